#include "store/past_playtests.h"

#include "store/playtest_records.h"
#include "store/transaction.h"

namespace hexwright {

std::vector<Playtest> pastPlaytests(const QString& path)
{
    Record games;
    readFrom(path, [&](Database& database) {
        games.parts.push_back(database.run(
            "SELECT DISTINCT date, CAST(scenario AS BLOB), revision, seats, ending, winner, rounds, seconds, "
            "CAST(notes AS BLOB), row_number() OVER (PARTITION BY version, date, scenario, revision, seats, ending, "
            "winner, rounds, seconds, notes) FROM playtest_version_games"));
    });
    return playtestsFrom(games);
}

} // namespace hexwright
