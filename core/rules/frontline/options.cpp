#include "rules/frontline/options.h"

namespace hexwright::frontline {

const OptionTable<Settings>& optionTable()
{
    static const OptionTable<Settings> options{
        numberOption("headquartersHp", &Settings::headquartersHp, {1, 10'000}, Message::tr("Headquarters’ health"),
                     Message::tr("A side loses when its headquarters has none left.")),
        numberOption("startingOre", &Settings::startingOre, {0, 10'000}, Message::tr("Starting ore"),
                     Message::tr("What each side begins with.")),
        numberOption("baseIncome", &Settings::baseIncome, {0, 1000}, Message::tr("Base income"),
                     Message::tr("The ore that a headquarters yields each time that ore is paid.")),
        numberOption("oreIncome", &Settings::oreIncome, {0, 1000}, Message::tr("Ore income"),
                     Message::tr("What each ore tile that a side holds adds to that.")),
        numberOption("counterBonus", &Settings::counterBonus, {0, 1000}, Message::tr("Counter bonus (%)"),
                     Message::tr("How much more damage a troop deals to one that it beats.")),
        numberOption("ordersPerTurn", &Settings::ordersPerTurn, {1, 10}, Message::tr("Orders a turn"),
                     Message::tr("Each builds a troop, or lets one move and then attack.")),
        numberOption("strikeBack", &Settings::strikeBack, {0, 100}, Message::tr("Strike back (%)"),
                     Message::tr("Per cent of its damage that a surviving troop deals to an attacker beside it.")),
        numberOption("drain", &Settings::drain, {0, 100}, Message::tr("Drain"),
                     Message::tr("The health that a headquarters loses each round for each ore tile that the other "
                                 "side holds more.")),
        numberOption("roundLimit", &Settings::roundLimit, {1, 1000}, Message::tr("Round limit"),
                     Message::tr("After this round of a game of turns, the healthier headquarters wins.")),
        numberOption("secondOre", &Settings::secondOre, {0, 1000}, Message::tr("Ore for moving second"),
                     Message::tr("In a game of turns, more ore for the side that moves second to begin with.")),
        numberOption("minutesPerRound", &Settings::minutesPerRound, {1, 1000}, Message::tr("Minutes a round"),
                     Message::tr("Turns rounds into an estimate of a real match's length.")),
    };
    return options;
}

} // namespace hexwright::frontline
