#include "model/game_type.h"
#include "rules/territory/events.h"
#include "rules/territory/options.h"
#include "rules/territory/territory.h"
#include "validate/checks.h"

namespace hexwright::territory {

GameType gameType()
{
    GameType type{.name = "territory", .title = Message::tr("Territory"), .grid = GridKind::Hex, .hasChance = true};
    // The facing is not played, but it is how every start is drawn, and it turns with the map.
    type.pieces[PieceKind::Start] = {PieceField::Seat, PieceField::Team, PieceField::Facing};
    type.tileFields = {TileField::Type, TileField::Level,     TileField::Owner,
                       TileField::Rule, TileField::Stockpile, TileField::Garrison};
    type.lists = {ScenarioList::Lanes};
    type.options = optionTable().specs;
    type.walkUnit = WalkUnit::Rounds;
    type.speedsIn = [](const Options& options) {
        const Settings settings = optionTable().readUsable(options);
        return Speeds{settings.speed, settings.laneSpeed};
    };
    type.checks = {
        {"lane.count", CheckWeight::Warning, checks::laneCount, "seat.unfair"},
        {"lane.nexus-missing", CheckWeight::Warning, checks::laneNexusMissing, "seat.unfair"},
    };
    type.bots.push_back(
        {"marshal", Message::tr("Spawns on every tile, takes cheap nexuses, and marches on the nearest home base."),
         makeMarshal});
    type.changes.push_back({Message::tr("the oldest units march first, and no longer those at one end of the map")});
    type.samples = {"M0.txt"};
    type.events = std::make_shared<EventTable>(eventTable());
    type.makeRules = makeRules;
    return type;
}

} // namespace hexwright::territory
