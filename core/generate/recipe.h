#pragma once

#include "grid/symmetry.h"
#include "model/scenario.h"

namespace hexwright::generate {

/// All that decides a generated map. parameterSpecs() says what each number means.
struct Recipe {
    std::uint64_t seed = 1;
    int players = 2;
    int width = 21;
    int height = 21;
    Rules rules = Rules::Territory;
    SymmetryKind symmetry = SymmetryKind::None;
    int roughness = 60;
    int holes = 60;
    int laneWidth = 3;
    int nexusTiles = 2;
    int specialsNear = 6;
    int specialsFar = 50;
    int topLevel = 6;

    bool operator==(const Recipe&) const = default;
};

/// Every field of a recipe but its seed, for forms, `--set` and the manual.
std::span<const OptionSpec> parameterSpecs();
Options parametersOf(const Recipe& recipe);
/// Throws an Error for an unknown id, or a value out of range.
void setParameter(Recipe& recipe, std::string_view id, std::string_view text);

struct SizePreset {
    std::string_view name;
    int side = 0;
};

constexpr std::array<SizePreset, 4> sizePresets{{{"small", 21}, {"medium", 31}, {"large", 45}, {"marathon", 65}}};

/// Takes a preset's name or "WxH". Throws an Error for anything else.
void setSize(Recipe& recipe, std::string_view text);

/// The side of the smallest square map for so many seats.
int smallestSide(int players);

/// Throws an Error for a parameter out of range, or a symmetry that the seats cannot have.
void checkParameters(const Recipe& recipe);
/// Throws an Error that names the smallest size, if the lanes and seats do not fit.
void checkFit(const Recipe& recipe);

/// Writes the recipe to the properties "generator.seed", "generator.players" and so on.
void remember(ScenarioBody& scenario, const Recipe& recipe);
/// Nothing if the map was not generated. Throws an Error if a property was changed to something unusable.
std::optional<Recipe> rememberedRecipe(const ScenarioBody& scenario);

} // namespace hexwright::generate
