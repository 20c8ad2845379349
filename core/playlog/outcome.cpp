#include "playlog/outcome.h"

#include "model/game_type.h"
#include "model/limits.h"
#include "playlog/playtest_columns.h"
#include "table/cell_text.h"

#include <QRegularExpression>

#include <numeric>

namespace hexwright {
namespace {

std::string_view cellAt(const TableRow& row, std::optional<std::size_t> place)
{
    return place ? row.cell(*place) : std::string_view();
}

std::optional<Winner> winnerIfAny(std::string_view cell, const std::vector<std::string>& names = {})
{
    try {
        return winnerOfCell(cell, names);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// The one seat or name that a cell gives, from 1. Otherwise 0.
int onePlaceIn(std::string_view cell, const std::vector<std::string>& names = {})
{
    const std::optional<Winner> named = winnerIfAny(cell, names);
    return named && named->seats.size() == 1 ? named->seats.front() : 0;
}

/// Nothing where players play each other, since it does not say whose win or loss it was.
std::optional<Winner> winnerOfVerdict(bool won, const Sides& sides, int seats)
{
    if (!sides.areOneTeam)
        return std::nullopt;
    if (!won)
        return Winner{Ending::Loss};
    std::vector<int> team = sides.seats;
    if (seats > 0) {
        team.resize(static_cast<std::size_t>(seats));
        std::iota(team.begin(), team.end(), 1);
    }
    return team.empty() ? std::nullopt : std::optional(Winner{Ending::Win, team});
}

std::optional<Winner> winnerOfSeats(std::vector<int> seats)
{
    std::ranges::sort(seats);
    return seats.empty() || seats.front() == 0 ? std::nullopt : std::optional(Winner{Ending::Win, std::move(seats)});
}

/// The first with something in that column, or else the first of all.
const TableRow& rowFilling(std::span<const TableRow> rows, std::optional<std::size_t> place)
{
    const auto found =
        std::ranges::find_if(rows, [&](const TableRow& row) { return !plainCell(cellAt(row, place)).isEmpty(); });
    return found == rows.end() ? rows.front() : *found;
}

int seatsPlayed(int given, const Sides& sides)
{
    return given > 0 ? given : std::max(2, static_cast<int>(sides.seats.size()));
}

template <typename Players>
std::vector<std::string> namesOfPlayers(const Players& players)
{
    std::vector<std::string> names;
    names.reserve(players.size());
    for (const auto& player : players)
        names.push_back(player.name);
    return names;
}

} // namespace

Sides::Sides(const ScenarioBody& scenario)
{
    std::set<int> numbers;
    std::set<int> teams;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Start) {
            numbers.insert(piece.seat);
            teams.insert(piece.teamOrSeat());
        }
    }
    seats.assign(numbers.begin(), numbers.end());
    // A board game has two sides, and no starts.
    areOneTeam = teams.size() == 1 || (teams.empty() && scenario.rules->playsAsOneTeam);
}

OutcomeReader::OutcomeReader(const Table& table, const ColumnMap& map)
    : m_seats(map.placeOf("seats")), m_list(map.placeOf("players")), m_first(map.placeOf("first")),
      m_winner(map.placeOf("winner")), m_rank(map.placeOf("rank")), m_id(map.placeOf("id"))
{
    for (int player = 1; player <= limits::seats; ++player) {
        const PlayerColumns columns{map.placeOf(playerField("player", player)),
                                    map.placeOf(playerField("seat", player)), map.placeOf(playerField("win", player))};
        if (columns.name || columns.seat || columns.won)
            m_players.push_back(columns);
    }
    for (const std::string_view field : {"id", "date", "game", "scenario", "rounds", "minutes"}) {
        if (const Place place = map.placeOf(field))
            m_ofTheGame.push_back(*place);
    }
    for (const std::string_view field : {"rounds", "minutes"}) {
        if (const Place place = map.placeOf(field))
            m_lengths.push_back(*place);
    }
    for (const TableRow& row : table.rows) {
        m_starters.insert(plainCell(cellAt(row, m_first)));
        const std::string_view winner = cellAt(row, m_winner);
        m_winnerHasFlags = m_winnerHasFlags || (m_players.size() == 1 && flagOfCell(winner) && onePlaceIn(winner) == 0);
    }
}

bool OutcomeReader::continues(std::span<const TableRow> rows, const TableRow& next, const Sides& sides) const
{
    if (m_players.size() != 1 || m_ofTheGame.empty() || rows.size() == limits::seats)
        return false;
    const std::string_view name = cellAt(next, m_players.front().name);
    const auto isAlike = [&](std::size_t place) {
        const QString cell = plainCell(next.cell(place));
        return cell.isEmpty() || cell == plainCell(rows.front().cell(place));
    };
    return !name.empty() && std::ranges::all_of(m_ofTheGame, isAlike) &&
           std::ranges::none_of(rows,
                                [&](const TableRow& row) { return cellAt(row, m_players.front().name) == name; }) &&
           areOfOneGame(rows, next, sides);
}

/// Rows of one day with different names may also be games that different people have logged.
bool OutcomeReader::areOfOneGame(std::span<const TableRow> rows, const TableRow& next, const Sides& sides) const
{
    if (!plainCell(cellAt(rows.front(), m_id)).isEmpty())
        return true;
    const Place won = m_players.front().won;
    const std::string_view ours = cellAt(rows.front(), won ? won : m_winner);
    const std::string_view theirs = cellAt(next, won ? won : m_winner);
    const bool agree = ours.empty() || theirs.empty() || plainCell(ours) == plainCell(theirs);
    const bool isTimedAlike = std::ranges::any_of(m_lengths, [&](std::size_t place) {
        return !plainCell(next.cell(place)).isEmpty() && !saysZero(next.cell(place));
    });
    if (sides.areOneTeam)
        return agree && (won || isTimedAlike);
    if (won || m_rank || m_winnerHasFlags)
        return isTimedAlike || sides.seats.empty() || rows.size() < sides.seats.size();
    const bool namesWinner = !ours.empty() && !winnerIfAny(ours);
    if (namesWinner && ours == theirs && std::ssize(rows) < seatsPlayed(0, sides))
        return true;
    return agree && isTimedAlike && (ours.empty() || theirs.empty() || onePlaceIn(ours) == 0);
}

bool OutcomeReader::flagsEachRow(std::span<const TableRow> rows) const
{
    const auto flag = [&](const TableRow& row) { return flagOfCell(cellAt(row, m_winner)).value_or(false); };
    return rows.size() > 1 && std::ranges::any_of(rows, flag) && (m_winnerHasFlags || !std::ranges::all_of(rows, flag));
}

LoggedOutcome OutcomeReader::read(std::span<const TableRow> rows, const Sides& sides) const
{
    const TableRow& row = rows.front();
    LoggedOutcome outcome;
    Players players = playersOf(rows, readSeats(row, outcome));
    // One of two opponents may be named only as the first player.
    if (const std::string_view first = cellAt(row, m_first);
        players.size() == 1 && !players.front().name.empty() && !sides.areOneTeam &&
        seatsPlayed(outcome.seats, sides) == 2 && !winnerIfAny(first, namesOfPlayers(players)) && !flagOfCell(first) &&
        !players.front().won.has_value())
        players.insert(players.begin(), Player{trimmedText(first)});
    // Some people log only themselves.
    if (outcome.seats == 0 && players.size() > 1)
        outcome.seats = static_cast<int>(players.size());
    if (players.empty() && onePlaceIn(cellAt(row, m_first)) > 0)
        players.resize(static_cast<std::size_t>(seatsPlayed(outcome.seats, sides)));
    seat(players, rows, sides);

    const TableRow& naming = rowFilling(rows, m_winner);
    const bool isNamed = !plainCell(cellAt(naming, m_winner)).isEmpty() && !flagsEachRow(rows);
    std::optional<Winner> winner = isNamed ? namedWinner(naming, players, sides, outcome.seats) : std::nullopt;
    if (isNamed && !winner)
        outcome.unread.push_back(*m_winner);
    if (!winner)
        winner = flaggedWinner(players, sides, outcome.seats);
    outcome.winner = winner.value_or(Winner());
    // Where all opponents have won, nobody has.
    if (const int seats = seatsPlayed(outcome.seats, sides); !sides.areOneTeam && seats > 1 &&
                                                             std::ssize(outcome.winner.seats) == seats &&
                                                             outcome.winner.seats.back() == seats)
        outcome.winner = {Ending::Draw};
    for (const PlayerColumns& columns : m_players) {
        const bool isFilled = columns.won && !plainCell(row.cell(*columns.won)).isEmpty();
        if (isFilled && (!winner || !flagOfCell(row.cell(*columns.won))))
            outcome.unread.push_back(*columns.won);
    }
    return outcome;
}

std::vector<std::string> OutcomeReader::readSeats(const TableRow& row, LoggedOutcome& outcome) const
{
    std::vector<std::string> names;
    for (const Place& place : {m_list, m_seats}) {
        if (!place)
            continue;
        try {
            SeatsCell cell = seatsOfCell(row.cell(*place));
            outcome.seats = cell.seats > 0 ? cell.seats : outcome.seats;
            if (!cell.players.empty()) {
                names = std::move(cell.players);
                outcome.listOfNames = place;
            }
        } catch (const Error&) {
            outcome.unread.push_back(*place);
        }
    }
    return names;
}

OutcomeReader::Players OutcomeReader::playersOf(std::span<const TableRow> rows,
                                                const std::vector<std::string>& names) const
{
    Players players;
    const bool areFlagged = flagsEachRow(rows);
    for (const TableRow& row : rows) {
        for (const PlayerColumns& columns : m_players) {
            Player player{trimmedText(cellAt(row, columns.name)), onePlaceIn(cellAt(row, columns.seat)),
                          flagOfCell(cellAt(row, columns.won))};
            if (areFlagged)
                player.won = flagOfCell(cellAt(row, m_winner));
            else if (const int rank = rankOfCell(cellAt(row, m_rank)); rank > 0 && rows.size() > 1 && !columns.won)
                player.won = rank == 1;
            // An export has columns for more players than most games, and may fill them with zeros.
            if (!columns.name || !plainCell(player.name).isEmpty() || player.seat > 0 || player.won.value_or(false))
                players.push_back(std::move(player));
        }
    }
    if (std::ranges::all_of(players, &std::string::empty, &Player::name) && !names.empty()) {
        players.resize(names.size());
        for (std::size_t place = 0; place < names.size(); ++place)
            players[place].name = names[place];
    }
    return players;
}

std::optional<int> OutcomeReader::firstPlayer(const Players& players, std::span<const TableRow> rows) const
{
    const auto began = [&](const TableRow& row) { return flagOfCell(cellAt(row, m_first)).value_or(false); };
    if (rows.size() > 1 && std::ranges::count_if(rows, began) == 1)
        return static_cast<int>(std::ranges::find_if(rows, began) - rows.begin()) + 1;
    const std::string_view cell = cellAt(rowFilling(rows, m_first), m_first);
    return plainCell(cell).isEmpty() ? std::nullopt : std::optional(onePlaceIn(cell, namesOfPlayers(players)));
}

void OutcomeReader::seat(Players& players, std::span<const TableRow> rows, const Sides& sides) const
{
    const auto count = static_cast<int>(players.size());
    std::set<int> given;
    for (const Player& player : players)
        given.insert(player.seat);
    if (!given.contains(0) && given.size() == players.size())
        return;
    // One player's seat gives those of the others, who are listed round the table.
    const auto isSeated = [](const Player& player) { return player.seat > 0; };
    std::optional<int> shift;
    if (const auto one = std::ranges::find_if(players, isSeated); std::ranges::count_if(players, isSeated) == 1)
        shift = one->seat - 1 - static_cast<int>(one - players.begin());
    else if (const std::optional<int> first = firstPlayer(players, rows); first && *first > 0 && *first <= count)
        shift = 1 - *first;
    else if (!first && std::ranges::none_of(m_players, [](const auto& columns) { return columns.seat.has_value(); }))
        shift = 0;
    const bool isAlone = count == 1 && !sides.areOneTeam;
    for (int place = 0; Player & player : players) {
        player.seat = shift && !isAlone ? (place + *shift + count) % count + 1 : 0;
        ++place;
    }
}

bool OutcomeReader::numbersPlayers(const TableRow& row) const
{
    static const QRegularExpression seat(R"(^(seat|sitz|pl[aä]tz|s ?\d))");
    static const QRegularExpression player(R"(^(player|spieler|p ?#?\d))");
    const QString winner = plainCell(cellAt(row, m_winner));
    if (onePlaceIn(cellAt(row, m_first)) > 0)
        return !winner.contains(seat) || plainCell(cellAt(row, m_first)).contains(seat);
    return m_players.size() > 1 && winner.contains(player);
}

std::optional<Winner> OutcomeReader::namedWinner(const TableRow& row, const Players& players, const Sides& sides,
                                                 int seats) const
{
    const std::string_view cell = cellAt(row, m_winner);
    const std::optional<Winner> bySeat = winnerIfAny(cell);
    std::optional<Winner> byName = winnerIfAny(cell, namesOfPlayers(players));
    if (const std::optional<bool> won = verdictOfCell(cell); won && byName == bySeat)
        return winnerOfVerdict(*won, sides, seats);
    if (!byName) {
        const QString name = plainCell(cell);
        const QString first = plainCell(cellAt(row, m_first));
        const bool isDuel = (seats > 0 ? seats : std::ssize(sides.seats)) == 2;
        if (name == first || (isDuel && !first.isEmpty() && m_starters.contains(name)))
            return Winner{Ending::Win, {name == first ? 1 : 2}};
    }
    const bool isListed = byName && !byName->seats.empty() && !sides.areOneTeam && numbersPlayers(row);
    if (!byName || (byName == bySeat && !isListed))
        return byName;
    if (sides.areOneTeam && !sides.seats.empty())
        return winnerOfVerdict(true, sides, seats);
    for (int& seat : byName->seats)
        seat = seat <= std::ssize(players) ? players[static_cast<std::size_t>(seat - 1)].seat : 0;
    return winnerOfSeats(byName->seats);
}

std::optional<Winner> OutcomeReader::flaggedWinner(const Players& players, const Sides& sides, int seats)
{
    if (std::ranges::none_of(players, [](const Player& player) { return player.won.has_value(); }))
        return std::nullopt;
    std::vector<int> winners;
    for (const Player& player : players) {
        if (player.won.value_or(false))
            winners.push_back(player.seat);
    }
    if (sides.areOneTeam && (!sides.seats.empty() || winners.empty()))
        return winnerOfVerdict(!winners.empty(), sides, seats);
    // Apps mark a tie as everybody's win.
    if (winners.size() > 1 && winners.size() == players.size())
        return Winner{Ending::Draw};
    return winnerOfSeats(winners);
}

} // namespace hexwright
