#pragma once

#include "catalog/all_rules.h"
#include "grid/symmetry.h"
#include "model/scenario.h"

namespace hexwright::generate {

/// All that decides a generated map. parameterSpecs() says what each number means.
struct Recipe {
    std::uint64_t seed = 1;
    int players = 2;
    int width = 21;
    int height = 21;
    Rules rules = rulesNamed("territory");
    SymmetryKind symmetry = SymmetryKind::None;
    int roughness = 60;
    int holes = 60;
    int laneWidth = 3;
    int nexusTiles = 2;
    int specialsNear = 6;
    int specialsFar = 50;
    int topLevel = 6;
    bool pointy = false;

    /// Rules with cards take them from a sample.
    [[nodiscard]] bool needsSample() const { return rules->readsCards(); }

    bool operator==(const Recipe&) const = default;
};

/// Every field of a recipe but its seed, for forms, `--set` and the manual.
std::span<const OptionSpec> parameterSpecs();
Options parametersOf(const Recipe& recipe);
/// Throws an Error for an unknown id, or a value out of range.
void setParameter(Recipe& recipe, std::string_view id, std::string_view text);

/// Throws an Error for a parameter out of range, or a symmetry that the seats cannot have.
void checkParameters(const Recipe& recipe);

/// A map is generated whole once. Its later steps may be run again.
enum class RunKind { Whole, Again };

/// The parameters that shape the layout or choose the rules do not matter to a run on a map that exists.
bool affectsRun(std::string_view parameter, RunKind run);
/// Throws an Error for anything but a whole number of up to 64 bits.
std::uint64_t seedOf(std::string_view digits, const Message& place = {});

/// Writes the recipe to the properties "generator.seed" and so on, or to "generator.again.seed" and so on.
void storeRecipe(ScenarioBody& scenario, const Recipe& recipe, RunKind run = RunKind::Whole);
/// Nothing if the map had no such run. Throws an Error if a property was changed to something unusable.
std::optional<Recipe> storedRecipe(const ScenarioBody& scenario, RunKind run = RunKind::Whole);

} // namespace hexwright::generate
