#include "edit/settling.h"

#include "edit/shared_tile_types.h"
#include "model/art_limits.h"

namespace hexwright {
namespace {

/// Runs a check that knows no place, and gives its Error the thing's name.
void checkInThing(const Message& noun, const std::string& name, const auto& check)
{
    try {
        check();
    } catch (const Error& error) {
        throw Error(error.diagnostic().cause, Message(noun).arg(name));
    }
}

void checkArtOfTypes(const std::vector<TileType>& types)
{
    const Message noun = Message::tr("the tile type “%1”");
    for (const TileType& type : types) {
        checkInThing(noun, type.id, [&] {
            checkArt(type.picture.framing);
            checkArt(type.art);
        });
    }
}

void checkArtOfScenario(const ProjectScenario& scenario)
{
    checkArtOfTypes(scenario.tileTypes);
    checkInThing(Message::tr("the scenario “%1”"), scenario.name, [&] {
        checkLayers(scenario);
        checkArt(scenario.source);
        for (const Piece& piece : scenario.pieces)
            checkArt(piece.picture.framing);
    });
}

bool isHeldBy(const Project& project, const Shared<ProjectScenario>& scenario)
{
    return std::ranges::any_of(project.scenarios, [&](const auto& held) { return held.sharesWith(scenario); });
}

} // namespace

void checkArtOf(const Project& project, const Project& checked)
{
    for (const Shared<ProjectScenario>& scenario : project.scenarios) {
        if (!isHeldBy(checked, scenario))
            checkArtOfScenario(*scenario);
    }
    if (!project.tileTypes.sharesWith(checked.tileTypes))
        checkArtOfTypes(*project.tileTypes);
    if (!project.layouts.sharesWith(checked.layouts)) {
        for (const CardLayout& layout : *project.layouts)
            checkInThing(Message::tr("the layout “%1”"), layout.name, [&] { checkArt(layout); });
    }
}

void settleEdit(Project& project, const Project& before)
{
    for (const Shared<ProjectScenario>& scenario : project.scenarios) {
        const ProjectScenario* was = before.findScenario(scenario->name);
        if (was == nullptr || !project.tileTypes.sharesWith(before.tileTypes) ||
            !std::ranges::equal(was->tileTypes, scenario->tileTypes, {}, &TileType::id, &TileType::id))
            shareTileTypesOf(*scenario, project);
    }
    checkArtOf(project, before);
}

} // namespace hexwright
