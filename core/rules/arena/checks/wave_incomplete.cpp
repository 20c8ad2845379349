#include "edit/scenario_edits.h"
#include "rules/arena/checks/checks.h"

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
        if (wave.count < 1)
            report(Message::tr("wave %1 has a count of 0, and so brings nothing").arg(number), {})
                .isAbout({"count", number});
    }
}

} // namespace hexwright::arena
