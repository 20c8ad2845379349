#include "rules/frontline/battle/options.h"

#include "rules/frontline/battle/battle.h"

namespace hexwright::frontline::battle {

const OptionTable<BattleSettings>& battleOptions()
{
    using Values = BattleSettings;
    static const OptionTable<Values> options{
        switchOption("realTime", &Values::realTime, Message::tr("Real time"),
                     Message::tr("A battle: both sides act at once, and orders stand until they are changed.")),
        numberOption("totalSeconds", &Values::totalSeconds, {10, 3600}, Message::tr("Time limit (s)"),
                     Message::tr("A battle ends after this much game time, and the side with more morale wins.")),
        numberOption("ticksASecond", &Values::ticksASecond, {1, 10}, Message::tr("Ticks a second"),
                     Message::tr("How often a battle takes orders and moves on.")),
        numberOption("morale", &Values::morale, {1, 1'000'000}, Message::tr("Morale"),
                     Message::tr("What a side begins a battle with. Each second it loses 1 for each ore tile that the "
                                 "other side holds.")),
        numberOption("takeSeconds", &Values::takeSeconds, {1, 120}, Message::tr("Time to take a mine (s)"),
                     Message::tr("In a battle, how long troops must be alone at a mine to take it.")),
        numberOption("paySeconds", &Values::paySeconds, {1, 120}, Message::tr("Time between payments (s)"),
                     Message::tr("In a battle, ore is paid this often.")),
        numberOption("reserves", &Values::reserves, {0, 100}, Message::tr("Reserves"),
                     Message::tr("In a battle, the ore that each payment adds for every 100 morale that a side has "
                                 "lost more than the other.")),
        numberOption("mostTroops", &Values::mostTroops, {1, troopLimit}, Message::tr("Most troops"),
                     Message::tr("In a battle, a side that has so many builds no more.")),
        numberOption("toughness", &Values::toughness, {1, 20}, Message::tr("Toughness"),
                     Message::tr("In a battle, troops have this many times the health of their cards.")),
        numberOption("headquartersAttack", &Values::headquartersAttack, {0, 1000}, Message::tr("Headquarters’ attack"),
                     Message::tr("In a battle, the damage that a headquarters shoots each second.")),
    };
    return options;
}

const std::vector<OptionSpec>& ownOptions()
{
    return battleOptions().specs;
}

int ticksASecond(const Options& options)
{
    const BattleSettings settings = battleOptions().readUsable(options);
    return settings.realTime ? settings.ticksASecond : 0;
}

} // namespace hexwright::frontline::battle
