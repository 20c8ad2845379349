#pragma once

#include "edit/patch.h"
#include "generate/recipe.h"

namespace hexwright::generate {

struct SizePreset {
    std::string name;
    std::string size; ///< "WxH"

    bool operator==(const SizePreset&) const = default;
};

using SizePresets = std::vector<SizePreset>;

/// The project's settings "size.NAME", or the four usual sizes if it has none.
SizePresets sizePresetsOf(const Project& project);

/// "WxH"
std::string sizeText(const Recipe& recipe);
/// Takes a preset's name or "WxH". Throws an Error for anything else.
void setSize(Recipe& recipe, std::string_view text, const SizePresets& presets = sizePresetsOf({}));

/// The side of the smallest square map for so many seats.
int smallestSide(int players);
/// Throws an Error that names the smallest size, if the lanes and seats do not fit.
void checkFit(const Recipe& recipe, const SizePresets& presets = sizePresetsOf({}));

/// Adds a preset, or changes the one of that name.
Patch setSizePreset(std::string name, std::string size);
Patch renameSizePreset(std::string name, std::string newName);
Patch removeSizePreset(std::string name);

} // namespace hexwright::generate
