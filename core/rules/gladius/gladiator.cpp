#include "rules/gladius/gladiator.h"

namespace hexwright::gladius {
namespace {

struct GladiatorStats {
    int stamina = 8;
    int strike = 2;
    int heavy = 4;
    std::string moveName;
    int moveCost = 3;
    int moveSteps = 0;
    int moveReach = 1;
    int moveDamage = 0;
    int movePush = 0;
    bool moveQuick = false;
    bool moveBreaksGuard = false;
    bool moveUnbalances = false;
    bool moveGuards = false;
    bool moveDodges = false;
};

MemberOption<GladiatorStats> moveNameOption()
{
    return {OptionSpec{.id = "moveName",
                       .defaultValue = std::string(),
                       .title = Message::tr("Own move"),
                       .help = Message::tr("What its own move is called."),
                       .isWorthVarying = false},
            [](const GladiatorStats& from) { return OptionValue(from.moveName); },
            [](GladiatorStats& to, const OptionValue& value) { to.moveName = optionText(value); }};
}

const OptionTable<GladiatorStats>& statTable()
{
    using Stats = GladiatorStats;
    static const OptionTable<Stats> stats{
        numberOption("stamina", &Stats::stamina, {0, 100}, Message::tr("Stamina"),
                     Message::tr("What it begins a round with, and the most that it can have.")),
        numberOption("strike", &Stats::strike, {0, 1000}, Message::tr("Strike"),
                     Message::tr("The damage of its strike.")),
        numberOption("heavy", &Stats::heavy, {0, 1000}, Message::tr("Heavy blow"),
                     Message::tr("The damage of its heavy blow.")),
        moveNameOption(),
        numberOption("moveCost", &Stats::moveCost, {0, 100}, Message::tr("Move's cost"),
                     Message::tr("The stamina that its own move takes.")),
        numberOption("moveSteps", &Stats::moveSteps, {0, 9}, Message::tr("Move's steps"),
                     Message::tr("The cells that it goes with its own move, in a straight line.")),
        numberOption("moveReach", &Stats::moveReach, {0, 9}, Message::tr("Move's reach"),
                     Message::tr("How many steps away its own move hits. With 0 it is no blow.")),
        numberOption("moveDamage", &Stats::moveDamage, {0, 1000}, Message::tr("Move's damage"),
                     Message::tr("The damage of its own move.")),
        numberOption("movePush", &Stats::movePush, {-9, 9}, Message::tr("Move's throw"),
                     Message::tr("The cells that its own move throws the rival back, or pulls if negative.")),
        switchOption("moveQuick", &Stats::moveQuick, Message::tr("Quick"),
                     Message::tr("Its own move lands before the steps, and stops a slow blow.")),
        switchOption("moveBreaksGuard", &Stats::moveBreaksGuard, Message::tr("Breaks a guard"),
                     Message::tr("No guard blocks its own move.")),
        switchOption("moveUnbalances", &Stats::moveUnbalances, Message::tr("Unbalances"),
                     Message::tr("Its own move leaves the rival off balance.")),
        switchOption("moveGuards", &Stats::moveGuards, Message::tr("Guards"),
                     Message::tr("Its own move also blocks, as a guard does.")),
        switchOption("moveDodges", &Stats::moveDodges, Message::tr("Dodges"),
                     Message::tr("Its own move is also a dodge.")),
    };
    return stats;
}

/// The weapon that suits its way of fighting.
std::string_view weaponOf(const Card& card)
{
    const GladiatorStats stats = statTable().readUsable(card.stats);
    if (card.range > 1)
        return "gladius-trident";
    if (stats.moveGuards)
        return "gladius-shield";
    return stats.moveQuick ? "gladius-swords" : "gladius-sickle";
}

} // namespace

std::string_view iconOf(Choice choice)
{
    constexpr auto icons =
        std::to_array<std::string_view>({"gladius-advance", "gladius-retreat", "gladius-strike", "gladius-heavy",
                                         "gladius-guard", "gladius-dodge", "gladius-special"});
    return icons[static_cast<int>(choice)];
}

const OwnKind& gladiatorKind()
{
    static const OwnKind kind = [] {
        OwnKind gladiator{"gladiator", Message::tr("Gladiator"), Message::tr("Gladiators"), CardKind::Hero};
        gladiator.fields.push_back({"hp", Message::tr("Its health at the start of each round.")});
        gladiator.fields.push_back({"range", Message::tr("How many steps away its strike and its heavy blow hit.")});
        gladiator.stats = statTable().specs;
        gladiator.emblemOf = weaponOf;
        return gladiator;
    }();
    return kind;
}

Gladiator::Gladiator(const Card& card, const Settings& settings) : health(std::max(card.hp, 1))
{
    const GladiatorStats stats = statTable().readUsable(card.stats);
    const int reach = std::max(card.range, 1);
    stamina = stats.stamina;
    moveName = stats.moveName;
    moves = {Move{.rest = settings.advanceRest, .steps = 1},
             Move{.cost = settings.retreatCost, .steps = 1},
             Move{.cost = settings.strikeCost, .reach = reach, .damage = stats.strike, .quick = true},
             Move{.cost = settings.heavyCost,
                  .reach = reach,
                  .damage = stats.heavy,
                  .push = settings.heavyPush,
                  .breaksGuard = true},
             Move{.rest = settings.guardRest, .guards = true},
             Move{.cost = settings.dodgeCost, .dodges = true},
             Move{.cost = stats.moveCost,
                  .steps = stats.moveSteps,
                  .reach = stats.moveReach,
                  .damage = stats.moveDamage,
                  .push = stats.movePush,
                  .quick = stats.moveQuick,
                  .breaksGuard = stats.moveBreaksGuard,
                  .unbalances = stats.moveUnbalances,
                  .guards = stats.moveGuards,
                  .dodges = stats.moveDodges}};
}

Message Gladiator::titleOf(Choice choice) const
{
    switch (choice) {
    case Choice::Advance: return Message::tr("Advance");
    case Choice::Retreat: return Message::tr("Give ground");
    case Choice::Strike: return Message::tr("Strike");
    case Choice::Heavy: return Message::tr("Heavy blow");
    case Choice::Guard: return Message::tr("Guard");
    case Choice::Dodge: return Message::tr("Dodge");
    case Choice::Special: break;
    }
    return moveName.empty() ? Message::tr("Own move") : Message::verbatim(moveName);
}

void refuseBadStats(const Card& card)
{
    try {
        std::ignore = statTable().read(card.stats);
    } catch (const Error& error) {
        throw Error(error.message(), Message::tr("card “%1”").arg(card.id));
    }
}

} // namespace hexwright::gladius
