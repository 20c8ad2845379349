#include "rules/gladius/options.h"

namespace hexwright::gladius {

const OptionTable<Settings>& optionTable()
{
    static const OptionTable<Settings> options{
        numberOption("rounds", &Settings::rounds, {1, 9}, Message::tr("Rounds"),
                     Message::tr("A duel is the best of so many.")),
        numberOption("beatsPerRound", &Settings::beatsPerRound, {1, 200}, Message::tr("Beats a round"),
                     Message::tr("After so many, a round goes to the healthier gladiator.")),
        numberOption("strikeCost", &Settings::strikeCost, {0, 100}, Message::tr("Cost of a strike"),
                     Message::tr("The stamina that a strike takes.")),
        numberOption("heavyCost", &Settings::heavyCost, {0, 100}, Message::tr("Cost of a heavy blow"),
                     Message::tr("The stamina that a heavy blow takes.")),
        numberOption("dodgeCost", &Settings::dodgeCost, {0, 100}, Message::tr("Cost of a dodge"),
                     Message::tr("The stamina that a dodge takes.")),
        numberOption("retreatCost", &Settings::retreatCost, {0, 100}, Message::tr("Cost of giving ground"),
                     Message::tr("The stamina that a step away from the rival takes.")),
        numberOption("guardRest", &Settings::guardRest, {0, 100}, Message::tr("Rest on guard"),
                     Message::tr("The stamina that a guard gives back, unless it is broken.")),
        numberOption("advanceRest", &Settings::advanceRest, {0, 100}, Message::tr("Rest on advancing"),
                     Message::tr("The stamina that a step towards the rival gives back, unless a blow hits.")),
        numberOption("heavyPush", &Settings::heavyPush, {0, 9}, Message::tr("Throw of a heavy blow"),
                     Message::tr("The cells that a heavy blow throws the rival back.")),
        numberOption("wallDamage", &Settings::wallDamage, {0, 1000}, Message::tr("Wall damage"),
                     Message::tr("What a gladiator loses on being thrown against a wall or the floor's edge.")),
        numberOption("minutesPerRound", &Settings::minutesPerRound, {1, 1000}, Message::tr("Minutes a round"),
                     Message::tr("Turns rounds into an estimate of a real match's length.")),
    };
    return options;
}

} // namespace hexwright::gladius
