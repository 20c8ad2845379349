#include "edit/scenario_edits.h"
#include "model/effect_kinds.h"
#include "model/limits.h"
#include "model/waves.h"
#include "rules/arena/checks/foresight.h"
#include "rules/arena/options.h"

#include <set>

namespace hexwright::arena {

void waveIncomplete(const Scenario& scenario, const Report& report)
{
    for (int index = 0; index < std::ssize(scenario.waves); ++index) {
        const Wave& wave = scenario.waves[index];
        const std::string number = std::to_string(index + 1);
        if (wave.round < 1) {
            const int first = std::max(wave.every, 1);
            report(wave.every > 0
                       ? Message::tr("wave %1 has no round, and so first comes in round %2").arg(number).arg(first)
                       : Message::tr("wave %1 has no round, and so never comes").arg(number),
                   {},
                   changeScenario(scenario.name, Message::tr("Let it come in round %1").arg(first),
                                  [index, first](ProjectScenario& edited) { edited.waves.at(index).round = first; }))
                .isAbout({"round", number});
        }
        if (wave.count < 1 && !(repeats(wave) && wave.grows > 0))
            report(Message::tr("wave %1 has a count of 0, and so brings nothing").arg(number), {})
                .isAbout({"count", number});
    }
}

void waveComesOnce(const Scenario& scenario, const Report& report)
{
    for (int index = 0; index < std::ssize(scenario.waves); ++index) {
        const Wave& wave = scenario.waves[index];
        if (repeats(wave) || (wave.until == 0 && wave.grows == 0))
            continue;
        const bool endsEarly = wave.every > 0;
        const auto mend = [index, endsEarly](ProjectScenario& edited) {
            Wave& mended = edited.waves.at(index);
            mended.until = 0;
            mended.grows = endsEarly ? mended.grows : 0;
        };
        Finding& finding =
            endsEarly ? report(Message::tr("wave %1 comes only in round %2, since it may not come again after round %3")
                                   .arg(index + 1)
                                   .arg(wave.round)
                                   .arg(wave.until),
                               {}, changeScenario(scenario.name, Message::tr("Let it come until the game ends"), mend))
                      : report(Message::tr("wave %1 is set to grow or to end, but comes only once").arg(index + 1), {},
                               changeScenario(scenario.name, Message::tr("Clear its growth and last round"), mend));
        finding.isAbout({std::to_string(index + 1)}).holder = {Holder::Kind::Wave, index};
    }
}

void waveTooLarge(const Scenario& scenario, const Report& report)
{
    const Settings settings = optionTable().read(scenario.options);
    for (int index = 0; index < std::ssize(scenario.waves); ++index) {
        const Wave& wave = scenario.waves[index];
        const int last = lastRoundOf(wave, settings.roundLimit);
        if (wave.grows <= 0 || last <= wave.round || wave.countIn(last) <= settings.wildCap)
            continue;
        const int fitting = wave.count > settings.wildCap ? 0 : (settings.wildCap - wave.count) / wave.grows + 1;
        const int round = wave.round + fitting * wave.every;
        std::optional<Patch> fix;
        if (const int until = round - wave.every; fitting > 1)
            fix = changeScenario(scenario.name, Message::tr("Let it end with round %1").arg(until),
                                 [index, until](ProjectScenario& edited) { edited.waves.at(index).until = until; });
        report(Message::tr("wave %1 grows to %2 in round %3, but “Most wild figures” allows only %4 on the board")
                   .arg(index + 1)
                   .arg(wave.countIn(round))
                   .arg(round)
                   .arg(settings.wildCap),
               {}, std::move(fix))
            .isAbout({std::to_string(index + 1)})
            .holder = {Holder::Kind::Wave, index};
    }
}

namespace {

/// Those without a hex that can be walked on, or on which an effect lays a tile.
std::set<std::string_view> shutAreas(const Scenario& scenario)
{
    std::set<Cell> laid;
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (const std::optional<Cell> hex = hexLaidBy(held.effect))
            laid.insert(*hex);
        else if (held.effect.kind == EffectKind::Tile && !fallsOn(held.effect, Party::Self))
            return {};
    }
    std::set<std::string_view> shut;
    for (const Area& area : scenario.areas) {
        if (std::ranges::none_of(area.hexes,
                                 [&](Cell cell) { return scenario.hasGround(cell) || laid.contains(cell); }))
            shut.insert(area.name);
    }
    return shut;
}

} // namespace

void triggerNeverFires(const Scenario& scenario, const Report& report)
{
    // An effect can raise a breeder that takes its spawn point's name.
    std::set<std::string_view> mortal;
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (held.effect.kind == EffectKind::Breeder)
            mortal.insert(held.effect.point);
    }
    std::set<std::string_view> lasting;
    for (const Piece& piece : scenario.pieces)
        (piece.kind == PieceKind::Spawn || piece.kind == PieceKind::Synthesizer ? lasting : mortal).insert(piece.name);
    const std::set<std::string_view> shut = shutAreas(scenario);

    const std::vector<Site> sites = sitesIn(scenario);
    const Foresight foresight(scenario, sites);
    for (const Site& site : std::span(sites).first(scenario.triggers.size())) {
        const Trigger& trigger = *site.trigger;
        const std::string& name = trigger.subject;
        Message cause;
        if (trigger.when == TriggerKind::Area && shut.contains(name))
            cause = Message::tr("trigger %1 never fires: the area “%2” has no hex that a hero can enter");
        else if (trigger.when == TriggerKind::Destroyed && lasting.contains(name) && !mortal.contains(name))
            cause = Message::tr("trigger %1 never fires: “%2” cannot be destroyed");
        else if (trigger.when == TriggerKind::Counter && trigger.number > 0 && foresight.neverRises({name, false}))
            cause = Message::tr("trigger %1 never fires: the counter “%2” never rises");
        if (!name.empty() && !cause.empty())
            reportAt(report, site, std::move(cause).arg(site.holder.index + 1).arg(name), {}).isAbout({name});
        else if (Message why = foresight.whyNeverHold(site.conditions, site); !why.empty())
            reportAt(report, site, Message::tr("%1 never fires: %2").arg(site.title()).arg(std::move(why)), "if");
    }
}

void effectTooFar(const Scenario& scenario, const Report& report)
{
    // An effect may lay a tile where there is none, so the arena keeps room for them all.
    MapSizeGuard room(scenario.grid);
    const auto fits = [&](Cell cell) {
        try {
            MapSizeGuard wider = room;
            wider.include(cell);
            room = wider;
            return true;
        } catch (const Error&) {
            return false;
        }
    };
    scenario.tiles.forEachOutermost(fits);

    for (const HeldEffect& held : effectsIn(scenario)) {
        if (const std::optional<Cell> hex = hexLaidBy(held.effect); hex && !fits(*hex)) {
            report(Message::tr("%1 lays a tile at %2, which would take the map past the limit of %3 × %3 cells")
                       .arg(held.holder())
                       .arg(cellText(*hex))
                       .arg(limits::mapSide),
                   {});
        }
    }
}

} // namespace hexwright::arena
