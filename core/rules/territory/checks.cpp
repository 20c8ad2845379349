#include "rules/territory/checks.h"

#include "base/spelling.h"
#include "edit/card_uses.h"
#include "edit/scenario_edits.h"
#include "model/tile_config.h"
#include "rules/territory/unit_kind.h"
#include "validate/checks.h"

namespace hexwright::territory {
namespace {

Patch reconfigure(const Scenario& scenario, Message title, std::vector<Cell> cells, std::string config)
{
    return changeScenario(scenario.name, std::move(title),
                          [cells = std::move(cells), config = std::move(config)](ProjectScenario& edited) {
                              for (const Cell cell : cells) {
                                  TileDetails details = edited.tiles.detailsAt(cell);
                                  details.config = config;
                                  edited.tiles.setDetails(cell, std::move(details));
                              }
                          });
}

/// Without unit cards, any config is the designer's own data.
void configUnknownUnit(const Scenario& scenario, const checks::Report& report)
{
    const UnitIndex units(scenario.cards);
    if (units.all().empty())
        return;
    std::map<std::string, std::vector<Cell>> unknown;
    for (const auto& [cell, details] : scenario.tiles.details()) {
        const std::optional<std::string> name = nameInConfig(details.config);
        if (name && !name->empty() && units.named(*name) == nullptr && !sameIgnoringCase(*name, defaultUnitId))
            unknown[*name].push_back(cell);
    }
    std::vector<std::string_view> ids;
    for (const Card* unit : units.all())
        ids.push_back(unit->id);
    constexpr int mostFindings = 100;
    for (const auto& [name, cells] : unknown | std::views::take(mostFindings)) {
        Message message = Message::tr("“%1” is no unit of the scenario, so armies spawn on %2")
                              .arg(name)
                              .arg(cells.size() == 1 ? Message::tr("the tile at %1").arg(cellText(cells.front()))
                                                     : Message::tr("%1 tiles").arg(std::ssize(cells)));
        const std::optional<std::string_view> meant = nearestName(name, ids);
        if (meant)
            message = Message::tr("%1; did you mean “%2”?").arg(std::move(message)).arg(*meant);
        Message fix =
            meant ? Message::tr("Change “%1” to “%2”").arg(name).arg(*meant) : Message::tr("Clear “%1”").arg("config");
        report(std::move(message), cells, reconfigure(scenario, std::move(fix), cells, meant ? configFor(*meant) : ""))
            .isAbout({name});
    }
}

void unitNoArmy(const Scenario& scenario, const checks::Report& report)
{
    const UnitIndex units(scenario.cards);
    if (units.all().empty() || units.named(defaultUnitId) != nullptr)
        return;
    const Card army{.id = std::string(defaultUnitId), .name = "Army", .kind = CardKind::Unit, .cost = 1, .hp = 1};
    Patch fix = bringUnits(scenario.name, {army});
    fix.title = Message::tr("Add an army");
    report(Message::tr("no unit is called “%1”, so a tile that spawns another kind can never go back to armies")
               .arg(defaultUnitId),
           {}, std::move(fix))
        .isAbout({"army"});
}

void unitTooMany(const Scenario& scenario, const checks::Report& report)
{
    if (const std::optional<Message> cause = whyTooMany(unitKindsOf(scenario)))
        report(*cause, {}).holder = holderOf(*UnitIndex(scenario.cards).all().back());
}

} // namespace

std::vector<Check> ownChecks()
{
    return {
        {"lane.count", CheckWeight::Warning, checks::laneCount, "seat.unfair"},
        {"lane.nexus-missing", CheckWeight::Warning, checks::laneNexusMissing, "seat.unfair"},
        {"unit.too-many", CheckWeight::StopsPlay, unitTooMany},
        {"unit.no-army", CheckWeight::Warning, unitNoArmy},
        {"config.unknown-unit", CheckWeight::Warning, configUnknownUnit},
    };
}

} // namespace hexwright::territory
