#include "catalog/rule_checks.h"

#include "catalog/catalog.h"
#include "edit/scenario_edits.h"
#include "model/board_games.h"
#include "rules/arena/options.h"
#include "sim/bots.h"
#include "validate/checks.h"

namespace hexwright {
namespace {

bool hasEffect(const Scenario& scenario, const std::function<bool(const Effect&)>& isOne)
{
    const auto hasOne = [&](const auto& holder) { return std::ranges::any_of(holder.effects, isOne); };
    return std::ranges::any_of(scenario.triggers, hasOne) || std::ranges::any_of(scenario.cards, hasOne);
}

bool hasNexus(const Scenario& scenario)
{
    const auto isNexus = [&](TileTypeIndex type) { return terrainOf(scenario.tileTypes, type) == Terrain::Nexus; };
    bool found = hasEffect(scenario, [&](const Effect& effect) {
        const auto type = findTileType(scenario.tileTypes, effect.type);
        return effect.kind == EffectKind::Tile && type && isNexus(*type);
    });
    scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) { found = found || isNexus(tile.type); });
    return found;
}

/// Empty if a team can.
Message whyNoTeamCanWin(const Scenario& scenario, arena::Goal goal)
{
    const auto does = [](EffectKind kind) { return [kind](const Effect& effect) { return effect.kind == kind; }; };
    const std::size_t teams = teamsOf(scenario).size();
    if (teams == 0 || hasEffect(scenario, does(EffectKind::Win)))
        return {};
    if (goal == arena::Goal::LastStanding && teams == 1)
        return Message::tr("the goal is to be the last team standing, but there is only one team");
    if (goal == arena::Goal::HoldNexus && !hasNexus(scenario))
        return Message::tr("the goal is to hold a nexus, but the map has none");
    if (goal == arena::Goal::DestroyBreeders && !hasEffect(scenario, does(EffectKind::Breeder)) &&
        std::ranges::count(scenario.pieces, PieceKind::Breeder, &Piece::kind) == 0)
        return Message::tr("the goal is to destroy the breeders, but the map has none");
    return {};
}

void reportLateComers(const Scenario& scenario, int lastRound, const checks::Report& report)
{
    const auto look = [&](int round, const char* list, Message holder, int number) {
        if (round > lastRound) {
            report(Message::tr("%1 comes in round %2, but the game ends with round %3")
                       .arg(std::move(holder).arg(number))
                       .arg(round)
                       .arg(lastRound),
                   {})
                .isAbout({list, std::to_string(number)});
        }
    };
    for (int number = 1; const Wave& wave : scenario.waves)
        look(wave.round, "wave", Message::tr("wave %1"), number++);
    for (int number = 1; const Trigger& trigger : scenario.triggers)
        look(trigger.when == TriggerKind::Round ? trigger.number : 0, "trigger", Message::tr("trigger %1"), number++);
}

Patch removalOfOption(const Scenario& scenario, const std::string& id)
{
    return changeScenario(scenario.name, Message::tr("Remove “%1”").arg(id),
                          [id](ProjectScenario& edited) { edited.options.erase(id); });
}

void reportIdleOptions(const Scenario& scenario, const arena::Settings& settings, const checks::Report& report)
{
    const auto look = [&](const std::string& id, bool isRead, const Message& wording) {
        if (!isRead && scenario.options.contains(id))
            report(Message(wording).arg(id), {}, removalOfOption(scenario, id)).isAbout({"option", id});
    };
    const auto isTrapDeck = [](const Deck& deck) { return deck.role == DeckRole::Trap && deck.copies() > 0; };
    look("holdRounds", settings.goal == arena::Goal::HoldNexus, Message::tr("the rules ignore “%1” under this goal"));
    look("heroLives", settings.recovery == arena::Recovery::Respawn,
         Message::tr("the rules ignore “%1” unless heroes respawn"));
    look("trapDamage", std::ranges::none_of(scenario.decks, isTrapDeck),
         Message::tr("the rules ignore “%1” where there is a trap deck"));
}

} // namespace

void checkOptions(const Scenario& scenario, std::vector<Finding>& findings)
{
    const checks::Report refused{{.check = "option.refused", .stopsPlay = true}, findings};
    const checks::Report ignored{{.check = "field.ignored", .severity = Severity::Warning}, findings};
    for (const auto& option : scenario.options) {
        const std::string& id = option.first;
        if (const std::optional<Diagnostic> fault = faultOfOption(scenario, id)) {
            const bool known = std::ranges::count(optionsOf(scenario.rules), id, &OptionSpec::id) > 0;
            (known ? refused : ignored)(fault->message(), {}, removalOfOption(scenario, id)).isAbout({"option", id});
        }
    }
}

void checkArenaGoal(const Scenario& scenario, std::vector<Finding>& findings)
{
    const arena::Settings settings = arena::readSettings(scenario.options);
    if (Message cause = whyNoTeamCanWin(scenario, settings.goal); !cause.empty()) {
        checks::Report{{.check = "goal.unreachable", .severity = Severity::Warning}, findings}(std::move(cause), {})
            .isAbout({"goal", std::to_string(static_cast<int>(settings.goal))});
    }
    reportIdleOptions(scenario, settings, {{.check = "field.ignored", .severity = Severity::Warning}, findings});
    reportLateComers(scenario, settings.roundLimit,
                     {{.check = "wave.too-late", .severity = Severity::Warning}, findings});
}

void checkTargetSeatsAndBots(const RuleSet& rules, std::vector<Finding>& findings)
{
    const checks::Report report{{.check = "target.unusable"}, findings};
    const Scenario& scenario = rules.scenario();
    for (const auto& target : scenario.targets.seatWinRates) {
        const int seat = target.first;
        if (std::ranges::count(rules.seats(), seat, &SeatInfo::seat) == 0) {
            report(Message::tr("seat %1 has a target, but no start").arg(seat), {},
                   changeScenario(scenario.name, Message::tr("Remove the target"),
                                  [seat](ProjectScenario& edited) { edited.targets.seatWinRates.erase(seat); }))
                .isAbout({"seat", std::to_string(seat)});
        }
    }
    if (scenario.targets.winRate && rules.seats().empty())
        report(Message::tr("the seats have a target, but there is no start"), {}).isAbout({"seats"});
    for (const std::string& bot : scenario.targets.bots) {
        try {
            makeBot(rules, bot, 0);
        } catch (const Error& error) {
            report(Message::tr("the games for the targets cannot be played: %1").arg(error.message()), {})
                .isAbout({"bot", bot});
        }
    }
}

} // namespace hexwright
