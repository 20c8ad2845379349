#include "exchange/playtests/playtest_cells.h"
#include "exchange/playtests/playtest_table.h"
#include "exchange/table/csv_writer.h"

namespace hexwright {

QByteArray playtestTableBytes(std::span<const Playtest> playtests)
{
    const auto countCell = [](int count) { return count > 0 ? std::to_string(count) : std::string(); };
    std::vector<CsvRow> rows{{"date", "scenario", "revision", "seats", "winner", "rounds", "minutes", "notes"}};
    for (const Playtest& game : playtests) {
        // An empty revision would be read as the newest.
        rows.push_back({game.date, game.scenario, game.revision.empty() ? "unknown" : game.revision,
                        countCell(game.seats), winnerCell(game), countCell(game.rounds.value_or(0)),
                        minutesCell(game.seconds), game.notes});
    }
    return csvBytes(rows);
}

} // namespace hexwright
