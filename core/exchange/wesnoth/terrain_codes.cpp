#include "exchange/wesnoth/terrain_codes.h"

#include "qtbase/text.h"

#include <QRegularExpression>

namespace hexwright::wesnoth {
namespace {

/// The codes that begin alike. The first that fits counts.
struct TerrainFamily {
    std::string_view prefix;
    std::string_view name;
    std::string_view color;
    Terrain behavesAs = Terrain::Generic;
};

constexpr auto baseFamilies = std::to_array<TerrainFamily>({
    {"A", "Snow", "#dfe9ee", Terrain::Difficult},
    {"C", "Castle", "#a9a39a"},
    {"D", "Sand", "#dcc788"},
    {"G", "Grass", "#8db360"},
    {"H", "Hills", "#a59a5b", Terrain::Difficult},
    {"I", "Floor", "#a8825a"},
    {"K", "Keep", "#cfc4ae"},
    {"M", "Mountains", "#857563", Terrain::Difficult},
    {"Ql", "Lava", "#c8502a", Terrain::Wall},
    {"Q", "Chasm", "#2b2833", Terrain::Wall},
    {"R", "Road", "#b9a27e"},
    {"S", "Swamp", "#5f7f66", Terrain::Difficult},
    {"T", "Mushrooms", "#8f6f96", Terrain::Difficult},
    {"Uh", "Rocky cave", "#66605e", Terrain::Difficult},
    {"U", "Cave", "#7d7672"},
    {"Wo", "Deep water", "#2f5c96", Terrain::Wall},
    {"Wwf", "Ford", "#86b4c4"},
    {"W", "Water", "#5a95c9", Terrain::Difficult},
    {"X", "Impassable", "#3d3a3a", Terrain::Wall},
});

constexpr auto overlayFamilies = std::to_array<TerrainFamily>({
    {"B", "Bridge", "#9b7647"},
    {"F", "Forest", "#3f7a45", Terrain::Difficult},
    {"Q", "Unwalkable", "#2b2833", Terrain::Wall},
    {"T", "Mushrooms", "#8f6f96", Terrain::Difficult},
    {"Uf", "Mushrooms", "#8f6f96", Terrain::Difficult},
    {"V", "Village", "#c9855a"},
    {"X", "Impassable", "#3d3a3a", Terrain::Wall},
});

const TerrainFamily* familyOf(std::string_view layer, std::span<const TerrainFamily> families)
{
    const auto found = std::ranges::find_if(families, [&](const auto& each) { return layer.starts_with(each.prefix); });
    return found == families.end() ? nullptr : &*found;
}

} // namespace

bool isTerrainCode(std::string_view text)
{
    static const QRegularExpression code(R"(\A[A-Z_][\w/|\\]{1,3}(\^[A-Z_][\w/|\\]{1,3})?\z)");
    return code.match(qstring(text)).hasMatch();
}

TileType typeOfCode(std::string_view code)
{
    static constexpr TerrainFamily unknown{{}, "Terrain"};
    const std::size_t caret = code.find('^');
    const TerrainFamily* family =
        caret == std::string_view::npos ? nullptr : familyOf(code.substr(caret + 1), overlayFamilies);
    if (family == nullptr || code.starts_with('X'))
        family = familyOf(code, baseFamilies);
    if (family == nullptr)
        family = &unknown;
    const std::string id(code);
    return {id, std::string(family->name) + " (" + id + ')', std::string(family->color), family->behavesAs};
}

bool standsForCode(const TileType& type)
{
    const bool isItsOwnName = type.name.empty() || sameIgnoringCase(type.name, type.id);
    const bool couldBeWord = type.id.size() > 2 && type.id.find('^') == std::string::npos;
    return isTerrainCode(type.id) && !(couldBeWord && isItsOwnName);
}

std::string_view codeOf(Terrain terrain)
{
    switch (terrain) {
    case Terrain::Generic: break;
    case Terrain::Difficult: return "Hh";
    case Terrain::Wall: return "Xu";
    case Terrain::Trap: return "Ss";
    case Terrain::Concealed: return "Gg^Fp";
    case Terrain::Loot: return "Gg^Vh";
    case Terrain::Nexus: return "Ch";
    }
    return "Gg";
}

} // namespace hexwright::wesnoth
