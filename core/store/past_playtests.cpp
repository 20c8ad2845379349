#include "store/past_playtests.h"

#include "store/playtest_records.h"
#include "store/transaction.h"

namespace hexwright {

std::vector<Playtest> pastPlaytests(const QString& path)
{
    Record games;
    readFrom(path, [&](Database& database) {
        games.parts.push_back(database.run(
            "WITH r AS MATERIALIZED (SELECT version, game AS position, id FROM playtest_version_replays) "
            "SELECT DISTINCT date, CAST(scenario AS BLOB), revision, seats, ending, winner, rounds, seconds, "
            "CAST(notes AS BLOB), row_number() OVER (PARTITION BY version, date, scenario, revision, seats, ending, "
            "winner, rounds, seconds, notes, id), id FROM playtest_version_games LEFT JOIN r USING (version, "
            "position)"));
    });
    std::vector<Playtest> playtests = playtestsFrom(games);
    for (std::size_t place = 0; place < playtests.size(); ++place)
        playtests[place].replay.id = textOf(games.parts.front()[place].back());
    return playtests;
}

} // namespace hexwright
