#include "rules/territory/options.h"

namespace hexwright::territory {
namespace {

struct NumberOption {
    int Settings::* member;
    OptionSpec spec;
};

NumberOption positive(std::string_view id, int Settings::* member, std::int64_t byDefault, int most, Message title,
                      Message help)
{
    return {member, {id, byDefault, std::move(title), std::move(help), 1, most}};
}

// The ranges keep the claim HP of a tile of the highest level within an int.
const std::vector<NumberOption>& numberOptions()
{
    static const std::vector<NumberOption> options{
        positive("roundLimit", &Settings::roundLimit, 500, 10'000, Message::tr("Round limit"),
                 Message::tr("The game stops after this round.")),
        positive("ordersPerRound", &Settings::ordersPerRound, 3, 100, Message::tr("Orders a round"),
                 Message::tr("How many rules and paths a seat may set each round.")),
        positive("levelCost", &Settings::levelCost, 10, 1000, Message::tr("Cost of a level"),
                 Message::tr("A producing tile spends this times its level to rise a level.")),
        positive("speed", &Settings::speed, 1, 20, Message::tr("Marching speed"),
                 Message::tr("Hexes that units go in a round.")),
        positive("laneSpeed", &Settings::laneSpeed, 2, 20, Message::tr("Speed on a lane"),
                 Message::tr("Hexes that units go in a round while they keep to a lane.")),
        positive("claimDamage", &Settings::claimDamage, 100, 10'000, Message::tr("Claim damage"),
                 Message::tr("What one unit takes off a tile's claim HP.")),
        positive("claimHp", &Settings::claimHp, 100, 1000, Message::tr("Claim HP"),
                 Message::tr("A tile has this times (1 + … + its level).")),
        positive("specialFactor", &Settings::specialFactor, 2, 50, Message::tr("Special tile factor"),
                 Message::tr("Multiplies the claim HP of a tile that is not generic.")),
        positive("nexusFactor", &Settings::nexusFactor, 3, 50, Message::tr("Nexus factor"),
                 Message::tr("Multiplies the claim HP of a nexus.")),
        positive("homeFactor", &Settings::homeFactor, 5, 50, Message::tr("Home base factor"),
                 Message::tr("Multiplies the claim HP of a home base.")),
        positive("occupyRounds", &Settings::occupyRounds, 2, 1000, Message::tr("Rounds to occupy"),
                 Message::tr("Updates in a row that a seat must stand on a dormant tile to gain it.")),
        positive("minutesPerRound", &Settings::minutesPerRound, 1, 1000, Message::tr("Minutes a round"),
                 Message::tr("Turns rounds into an estimate of a real match's length.")),
    };
    return options;
}

} // namespace

std::vector<OptionSpec> optionSpecs()
{
    std::vector<OptionSpec> specs;
    std::ranges::transform(numberOptions(), std::back_inserter(specs), &NumberOption::spec);
    return specs;
}

Speeds speedsIn(const Options& options)
{
    const auto speed = [&](int Settings::* member) {
        const OptionSpec& spec = std::ranges::find(numberOptions(), member, &NumberOption::member)->spec;
        try {
            return spec.numberIn(options);
        } catch (const Error&) {
            return spec.numberIn({}); // a finding says so, and the map can be measured meanwhile
        }
    };
    return {speed(&Settings::speed), speed(&Settings::laneSpeed)};
}

Settings readSettings(const Options& options)
{
    Settings settings;
    for (const auto& [member, spec] : numberOptions())
        settings.*member = spec.numberIn(options);
    return settings;
}

} // namespace hexwright::territory
