#include "model/effect_kinds.h"
#include "rules/arena/checks/checks.h"
#include "rules/arena/options.h"
#include "validate/fixes.h"

namespace hexwright::arena {
namespace {

bool hasEffect(const Scenario& scenario, const std::function<bool(const Effect&)>& isOne)
{
    return std::ranges::any_of(effectsIn(scenario), [&](const HeldEffect& held) { return isOne(held.effect); });
}

bool hasNexus(const Scenario& scenario)
{
    const auto isNexus = [&](TileTypeIndex type) { return behaviourOf(scenario.tileTypes, type).objective; };
    bool found = hasEffect(scenario, [&](const Effect& effect) {
        const auto type = findTileType(scenario.tileTypes, effect.type);
        return effect.kind == EffectKind::Tile && type && isNexus(*type);
    });
    scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) { found = found || isNexus(tile.type); });
    return found;
}

/// Empty if a team can.
Message whyNoTeamCanWin(const Scenario& scenario, Goal goal)
{
    const auto does = [](EffectKind kind) { return [kind](const Effect& effect) { return effect.kind == kind; }; };
    const std::size_t teams = teamsOf(scenario).size();
    if (teams == 0 || hasEffect(scenario, does(EffectKind::Win)))
        return {};
    if (goal == Goal::LastStanding && teams == 1)
        return Message::tr("the goal is to be the last team standing, but there is only one team");
    if (goal == Goal::HoldNexus && !hasNexus(scenario))
        return Message::tr("the goal is to hold a nexus, but the map has none");
    if (goal == Goal::DestroyBreeders && !hasEffect(scenario, does(EffectKind::Breeder)) &&
        std::ranges::count(scenario.pieces, PieceKind::Breeder, &Piece::kind) == 0)
        return Message::tr("the goal is to destroy the breeders, but the map has none");
    return {};
}

} // namespace

void goalUnreachable(const Scenario& scenario, const Report& report)
{
    const Goal goal = optionTable().read(scenario.options).goal;
    if (Message cause = whyNoTeamCanWin(scenario, goal); !cause.empty())
        report(std::move(cause), {}).isAbout({"goal", std::to_string(static_cast<int>(goal))});
}

void optionIdle(const Scenario& scenario, const Report& report)
{
    const Settings settings = optionTable().read(scenario.options);
    const auto look = [&](const std::string& id, bool isRead, const Message& wording) {
        if (!isRead && scenario.options.contains(id))
            report(Message(wording).arg(id), {}, checks::removalOfOption(scenario, id)).isAbout({"option", id});
    };
    const auto isTrapDeck = [](const Deck& deck) { return deck.role == DeckRole::Trap && deck.copies() > 0; };
    look("holdRounds", settings.goal == Goal::HoldNexus, Message::tr("the rules ignore “%1” under this goal"));
    look("heroLives", settings.recovery == Recovery::Respawn,
         Message::tr("the rules ignore “%1” unless heroes respawn"));
    look("trapDamage", std::ranges::none_of(scenario.decks, isTrapDeck),
         Message::tr("the rules ignore “%1” where there is a trap deck"));
}

void waveTooLate(const Scenario& scenario, const Report& report)
{
    const int lastRound = optionTable().read(scenario.options).roundLimit;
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

} // namespace hexwright::arena
