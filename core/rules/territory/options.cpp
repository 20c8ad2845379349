#include "rules/territory/options.h"

#include "model/limits.h"

namespace hexwright::territory {

// The ranges keep the claim HP of a tile of the highest level within an int.
const OptionTable<Settings>& optionTable()
{
    static const OptionTable<Settings> options{
        numberOption("roundLimit", &Settings::roundLimit, {1, 10'000}, Message::tr("Round limit"),
                     Message::tr("The game stops after this round.")),
        numberOption("ordersPerRound", &Settings::ordersPerRound, {1, 100}, Message::tr("Orders a round"),
                     Message::tr("How many rules and paths a seat may set each round.")),
        numberOption("levelCost", &Settings::levelCost, {1, 1000}, Message::tr("Cost of a level"),
                     Message::tr("A producing tile spends this times its level to rise a level.")),
        numberOption("highestLevel", &Settings::highestLevel, {1, limits::tileLevel}, Message::tr("Highest level"),
                     Message::tr("No tile rises above this level in play. A low one keeps long games from stalling.")),
        numberOption("speed", &Settings::speed, {1, 20}, Message::tr("Marching speed"),
                     Message::tr("Hexes that units go in a round.")),
        numberOption("laneSpeed", &Settings::laneSpeed, {1, 20}, Message::tr("Speed on a lane"),
                     Message::tr("Hexes that units go in a round while they keep to a lane.")),
        numberOption("trapLoss", &Settings::trapLoss, {0, 100}, Message::tr("Loss in a trap"),
                     Message::tr("The per cent of a force that falls on entering a trap that is not its own.")),
        numberOption("claimDamage", &Settings::claimDamage, {1, 10'000}, Message::tr("Claim damage"),
                     Message::tr("What one unit takes off a tile's claim HP.")),
        numberOption("claimHp", &Settings::claimHp, {1, 1000}, Message::tr("Claim HP"),
                     Message::tr("A tile has this times (1 + … + its level).")),
        numberOption("specialFactor", &Settings::specialFactor, {1, 50}, Message::tr("Special tile factor"),
                     Message::tr("Multiplies the claim HP of a tile that is not generic.")),
        numberOption("nexusFactor", &Settings::nexusFactor, {1, 50}, Message::tr("Nexus factor"),
                     Message::tr("Multiplies the claim HP of a nexus.")),
        numberOption("homeFactor", &Settings::homeFactor, {1, 50}, Message::tr("Home base factor"),
                     Message::tr("Multiplies the claim HP of a home base.")),
        numberOption("occupyRounds", &Settings::occupyRounds, {1, 1000}, Message::tr("Rounds to occupy"),
                     Message::tr("Rounds in a row that a seat must stand on a dormant tile to gain it.")),
        numberOption("minutesPerRound", &Settings::minutesPerRound, {1, 1000}, Message::tr("Minutes a round"),
                     Message::tr("Turns rounds into an estimate of a real match's length.")),
    };
    return options;
}

} // namespace hexwright::territory
