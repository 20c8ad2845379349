#pragma once

#include "playlog/playtest_cells.h"
#include "table/columns.h"

#include <set>

namespace hexwright {

/// What a scenario's starts say about who can win.
struct Sides {
    Sides() = default;
    explicit Sides(const ScenarioBody& scenario);

    std::vector<int> seats; ///< rising; none if they are not known
    bool areOneTeam = true;
};

/// Who played a game, and who won.
struct LoggedOutcome {
    int seats = 0;
    Winner winner;
    std::optional<std::size_t> listOfNames; ///< the column that has it
    std::vector<std::size_t> unread;        ///< columns that say something which the rest does not
};

/// Reads the columns of players, seats and winners, in whichever way a table has them.
class OutcomeReader {
public:
    OutcomeReader(const Table& table, const ColumnMap& map);

    /// The table has a row for each player, and `next` is one more of the game that `rows` began.
    [[nodiscard]] bool continues(std::span<const TableRow> rows, const TableRow& next, const Sides& sides) const;
    [[nodiscard]] LoggedOutcome read(std::span<const TableRow> rows, const Sides& sides) const;

private:
    using Place = std::optional<std::size_t>;

    struct PlayerColumns {
        Place name;
        Place seat;
        Place won;
    };

    struct Player {
        std::string name;
        int seat = 0; ///< 0 if unknown
        std::optional<bool> won;
    };
    using Players = std::vector<Player>;

    std::vector<std::string> readSeats(const TableRow& row, LoggedOutcome& outcome) const;
    [[nodiscard]] Players playersOf(std::span<const TableRow> rows, const std::vector<std::string>& names) const;
    [[nodiscard]] bool areOfOneGame(std::span<const TableRow> rows, const TableRow& next, const Sides& sides) const;
    /// Whether the winner's column says of each row's player if they won.
    [[nodiscard]] bool flagsEachRow(std::span<const TableRow> rows) const;
    /// From 1, in the order of `players`. 0 if it cannot be told, and nothing if the table does not say.
    [[nodiscard]] std::optional<int> firstPlayer(const Players& players, std::span<const TableRow> rows) const;
    void seat(Players& players, std::span<const TableRow> rows, const Sides& sides) const;
    /// Whether a number for the winner counts along the list of players, and not along the seats.
    [[nodiscard]] bool numbersPlayers(const TableRow& row) const;
    [[nodiscard]] std::optional<Winner> namedWinner(const TableRow& row, const Players& players, const Sides& sides,
                                                    int seats) const;
    [[nodiscard]] static std::optional<Winner> flaggedWinner(const Players& players, const Sides& sides, int seats);

    Place m_seats;
    Place m_list;
    Place m_first;
    Place m_winner;
    Place m_rank;
    Place m_id;
    std::vector<std::size_t> m_lengths;
    bool m_winnerHasFlags = false;
    std::vector<PlayerColumns> m_players;
    std::vector<std::size_t> m_ofTheGame; ///< columns that all rows of one game have alike
    std::set<QString> m_starters;         ///< whoever has been the first player
};

} // namespace hexwright
