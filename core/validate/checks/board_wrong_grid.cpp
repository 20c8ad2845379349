#include "edit/field_edits.h"
#include "model/board_facts.h"
#include "model/board_games.h"
#include "validate/checks.h"

namespace hexwright::checks {

void boardWrongGrid(const Scenario& scenario, const Report& report)
{
    if (const auto cause = wrongGridOf(scenario))
        report(*cause, {}, changeGrid(scenario.name, gridOfBoardGame(scenario.rules)));
}

} // namespace hexwright::checks
