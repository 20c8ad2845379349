#include "rules/frontline/battle/battle.h"

#include "rules/frontline/battle/field.h"
#include "validate/checks.h"

namespace hexwright::frontline::battle {

Check tooManyTroops()
{
    return {"frontline.too-many-troops", CheckWeight::StopsPlay,
            [](const Scenario& scenario, const checks::Report& report) {
                for (const int seat : {1, 2}) {
                    if (const auto cause = tooManyTroopsOf(scenario, seat); cause && ticksASecondOf(scenario) > 0)
                        report(*cause, {}).isAbout({std::to_string(seat)});
                }
            }};
}

} // namespace hexwright::frontline::battle
