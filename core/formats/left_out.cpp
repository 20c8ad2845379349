#include "formats/left_out.h"

#include "model/unknown_keys.h"
#include "view/tile_rules.h"

namespace hexwright {

Notices partsLeftOut(const Scenario& scenario, const std::set<ScenarioExtra>& held)
{
    Notices notices;
    const auto note = [&](ScenarioExtra part, bool absent, Message cause) {
        if (!absent && !held.contains(part))
            notices.push_back({std::move(cause)});
    };
    using enum ScenarioExtra;
    note(TileRules, std::ranges::none_of(scenario.tileTypes, hasOwnRules),
         Message::tr("the tile types’ own move costs, sight and abilities are left out"));
    note(Lanes, scenario.lanes.empty(), Message::tr("lanes are left out"));
    note(Areas, scenario.areas.empty(), Message::tr("areas are left out"));
    note(Waves, scenario.waves.empty(), Message::tr("waves are left out"));
    note(Triggers, scenario.triggers.empty(), Message::tr("triggers are left out"));
    note(Cards, scenario.cards.empty(), Message::tr("cards are left out"));
    note(Decks, scenario.decks.empty(), Message::tr("decks are left out"));
    note(Options, scenario.options.empty(), Message::tr("rule options are left out"));
    note(Briefing, scenario.briefing.empty(), Message::tr("the briefing is left out"));
    note(Properties, scenario.properties.empty(), Message::tr("the scenario's properties are left out"));
    note(Notes, scenario.targets.empty(), Message::tr("the balance targets are left out"));
    note(Notes,
         scenario.checks.empty() && scenario.sketch.picture.empty() && scenario.locked.empty() &&
             scenario.thresholds.empty() && scenario.accepted.empty(),
         Message::tr("what only the editor uses, such as saved checks, locks and the sketch, is left out"));
    if (hasUnknownKeys(scenario))
        notices.push_back({Message::tr("keys that Hexwright does not know are left out")});
    return notices;
}

} // namespace hexwright
