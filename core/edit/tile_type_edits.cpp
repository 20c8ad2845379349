#include "edit/tile_type_edits.h"

#include "base/error.h"
#include "edit/ability_edits.h"
#include "edit/names.h"
#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "model/game_type.h"
#include "model/limits.h"

namespace hexwright {

Patch addTileType(std::string scenario, std::string name)
{
    return {Message::tr("Add a tile type"), [scenario = std::move(scenario), name = std::move(name)](Project& project) {
                // Unlike the built-in types, and unlike each other.
                constexpr auto colors = std::to_array({"#5f9ec9", "#c9785f", "#7fb069", "#a584c4", "#d6b656"});
                shareAllTileTypes(project);
                const std::vector<TileType>& types = *project.tileTypes;
                checkTileTypeCount(types.size() + 1);
                project.editScenario(scenario).tileTypes.push_back(
                    {.id = freeName(namesIn(types, &TileType::id), "type", "-"),
                     .name = freeName(namesIn(types, &TileType::name), name),
                     .color = colors[types.size() % colors.size()]});
            }};
}

bool playsAbilities(Rules rules)
{
    return rules->cardKinds.contains(CardKind::Status);
}

std::vector<const ReadyTileType*> tileTypesOnOffer(const ScenarioBody& scenario)
{
    std::vector<const ReadyTileType*> offer;
    for (const ReadyTileType& ready : readyTileTypes()) {
        if (playsAbilities(scenario.rules) && !findTileType(scenario.tileTypes, ready.type.id))
            offer.push_back(&ready);
    }
    return offer;
}

TileTypeIndex useReadyTileType(ScenarioBody& scenario, std::string_view id, const std::string& name)
{
    for (const ReadyTileType* ready : tileTypesOnOffer(scenario)) {
        if (ready->type.id != id)
            continue;
        checkTileTypeCount(scenario.tileTypes.size() + 1);
        scenario.tileTypes.emplace_back(ready->type).name = name.empty() ? ready->title.english() : name;
    }
    const auto type = findTileType(scenario.tileTypes, id);
    if (!type)
        throw Error(Message::tr("there is no tile type “%1”").arg(id));
    return *type;
}

Patch addReadyTileType(std::string scenario, std::string id, std::string name)
{
    Message title = Message::tr("Add “%1”").arg(name);
    const auto add = [scenario = std::move(scenario), id = std::move(id), name = std::move(name)](Project& project) {
        if (findSharedTileType(project, id) != nullptr)
            useTileType(project, scenario, id);
        else
            changeScenario(scenario, {}, [&](ProjectScenario& edited) {
                useReadyTileType(edited, id, name);
            }).change(project);
    };
    return bringingStatuses({std::move(title), add});
}

} // namespace hexwright
