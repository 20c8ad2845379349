#include "balance/playtests/against_bots.h"

#include "balance/playtests/comparison.h"
#include "balance/wording.h"
#include "serial/json_writer.h"
#include "sim/bots.h"

#include <set>

namespace hexwright::balance {

std::vector<GamesAgainstBots> gamesAgainstBots(const PlaytestStudy& study, std::vector<Statement>& remarks)
{
    const auto counts = [](const StudiedGame& game) {
        return game.botSeats != 0 && game.playtest.ending != Ending::Unknown;
    };
    using RankedBot = std::pair<int, std::string>;
    std::map<std::set<RankedBot>, GamesAgainstBots> lineups;
    for (const StudiedGame* game : comparableGames(study, counts, remarks)) {
        std::set<RankedBot> bots;
        std::vector<int> people;
        for (const RecordedSeat& seat : game->account->seats) {
            const std::optional<Skill> skill = skillOf(seat.player);
            if ((game->botSeats & seatBit(seat.seat)) != 0)
                bots.emplace(skill ? static_cast<int>(*skill) : static_cast<int>(allSkills.size()), seat.player);
            else
                people.push_back(seat.seat);
        }
        if (people.empty())
            continue;
        WinRecord& record = lineups[bots].bySeats[people];
        ++record.games;
        record.wins += std::ranges::find_first_of(people, game->playtest.winners) != people.end() ? 1 : 0;
    }
    std::vector<GamesAgainstBots> all;
    for (auto& [bots, games] : lineups) {
        for (const RankedBot& bot : bots)
            games.bots.push_back(bot.second);
        all.push_back(std::move(games));
    }
    return all;
}

std::optional<ReportSection> againstBotsSection(const PlaytestStudy& study)
{
    ReportSection section{Message::tr("Playtests: people against bots")};
    section.table.headings = {Message::tr("Bots"), Message::tr("People"), Message::tr("Games"),
                              Message::tr("People win")};
    for (const GamesAgainstBots& games : gamesAgainstBots(study, section.statements)) {
        const auto addRow = [&](Message seats, const WinRecord& record) {
            section.table.rows.push_back({{playersTitle(Lineup{games.bots})},
                                          {std::move(seats)},
                                          {Message::verbatim(std::to_string(record.games))},
                                          {rateText(rateOf(record.wins, record.games))}});
        };
        WinRecord all;
        for (const auto& [seats, record] : games.bySeats) {
            addRow(seatsText(seats), record);
            all = {all.games + record.games, all.wins + record.wins};
        }
        if (games.bySeats.size() > 1)
            addRow(Message::tr("All together"), all);
    }
    return section.table.rows.empty() ? std::nullopt : std::optional(std::move(section));
}

std::string againstBotsJson(const PlaytestStudy& study)
{
    std::vector<Statement> remarks;
    std::vector<std::string> rows;
    for (const GamesAgainstBots& games : gamesAgainstBots(study, remarks)) {
        for (const auto& [seats, record] : games.bySeats) {
            JsonLine row;
            rows.push_back(row.add("bots", games.bots)
                               .add("seats", seats)
                               .add("games", record.games)
                               .add("wins", record.wins)
                               .json());
        }
    }
    return jsonList(rows, std::identity());
}

} // namespace hexwright::balance
