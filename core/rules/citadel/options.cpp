#include "rules/citadel/options.h"

namespace hexwright::citadel {

const OptionTable<Settings>& optionTable()
{
    static const OptionTable<Settings> options{
        numberOption("levels", &Settings::levels, {2, 12}, Message::tr("Levels"),
                     Message::tr("The first to stand on this level wins. The ground is level 1.")),
        numberOption("climb", &Settings::climb, {1, 3}, Message::tr("Climb"),
                     Message::tr("The most levels that one step may go up.")),
        numberOption("reach", &Settings::reach, {0, 10}, Message::tr("Reach"),
                     Message::tr("A climber can raise a cell that is at most so many levels above its own.")),
        numberOption("mines", &Settings::mines, {0, 20}, Message::tr("Mines"),
                     Message::tr("How often each side may undermine in a game.")),
        numberOption("mineLead", &Settings::mineLead, {1, 10}, Message::tr("Lead to undermine"),
                     Message::tr("A rival can be undermined from at least so many levels below.")),
    };
    return options;
}

} // namespace hexwright::citadel
