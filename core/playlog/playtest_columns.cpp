#include "playlog/playtest_columns.h"

#include "model/limits.h"
#include "playlog/playtest_cells.h"
#include "qtbase/text.h"
#include "table/cell_text.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

using IfMissing = ColumnField::IfMissing;

/// A cell that could be two values is one of the right kind.
template <typename Read>
bool readsAs(const Read& read)
{
    try {
        return read();
    } catch (const AmbiguousCell&) {
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool couldBeDate(const TableRow& row, std::size_t column)
{
    return !wholeNumberIn(row.cell(column)) && readsAs([&] { return !dateOfCell(row.cell(column)).empty(); });
}

bool couldBeLength(const TableRow& row, std::size_t column)
{
    return !couldBeTimeOfDay(row.cell(column)) &&
           readsAs([&] { return saysZero(row.cell(column)) || secondsOfMinutesCell(row.cell(column)); });
}

bool couldBeRounds(const TableRow& row, std::size_t column)
{
    constexpr int mostThatIsLikely = 500;
    return readsAs([&] { return saysZero(row.cell(column)) || roundsOfCell(row.cell(column)) <= mostThatIsLikely; });
}

bool isRunningNumber(const TableRow& row, std::size_t column)
{
    static const QRegularExpression numbered(R"(^(game|play|test|spiel|partie)? ?#?\d+\.?$)");
    return plainCell(row.cell(column)).contains(numbered);
}

bool couldBePlayer(const TableRow& row, std::size_t column)
{
    static const QRegularExpression name(R"(^\P{N}{0,40}\p{L}.{0,40}$)");
    return plainCell(row.cell(column)).contains(name);
}

bool couldBeFlag(const TableRow& row, std::size_t column)
{
    return flagOfCell(row.cell(column)).has_value();
}

bool couldBeWinner(const TableRow& row, std::size_t column)
{
    constexpr int mostThatIsLikely = 8;
    const auto isSeatOrEnding = [&] {
        const Winner winner = winnerOfCell(row.cell(column));
        return winner.seats.empty() || winner.seats.back() <= mostThatIsLikely;
    };
    if (verdictOfCell(row.cell(column)) || readsAs(isSeatOrEnding))
        return true;
    const std::string name = trimmedText(row.cell(column));
    const auto mentions = [&](const std::string& cell) { return cell.find(name) != std::string::npos; };
    return couldBePlayer(row, column) && std::ranges::count_if(row.cells, mentions) > 1;
}

bool couldBeRank(const TableRow& row, std::size_t column)
{
    return rankOfCell(row.cell(column)) > 0;
}

/// The one place that a cell gives by number, as “Player 2” does. Otherwise 0.
int numberedPlayerIn(std::string_view cell)
{
    std::vector<int> seats;
    readsAs([&] {
        seats = winnerOfCell(cell).seats;
        return true;
    });
    return seats.size() == 1 ? seats.front() : 0;
}

bool couldBeFirst(const TableRow& row, std::size_t column)
{
    constexpr int mostThatIsLikely = 8;
    if (const int number = numberedPlayerIn(row.cell(column)); number > 0)
        return number <= mostThatIsLikely;
    const auto lists = [&](const std::string& cell) { return listsName(cell, row.cell(column)); };
    return couldBePlayer(row, column) && std::ranges::count_if(row.cells, lists) > 1;
}

std::vector<std::string> namesInRow(const TableRow& row, std::span<const std::size_t> places)
{
    std::vector<std::string> names;
    for (const std::size_t place : places) {
        std::vector<std::string> listed;
        readsAs([&] {
            listed = seatsOfCell(row.cell(place)).players;
            return true;
        });
        if (listed.empty() && couldBePlayer(row, place))
            listed.emplace_back(row.cell(place));
        std::ranges::move(listed, std::back_inserter(names));
    }
    return names;
}

/// A column of no known use picks one of each row's players, and so may say who began.
bool hasPickOfPlayers(const Table& table, const ColumnMap& map)
{
    constexpr std::size_t enough = 200;
    std::vector<std::size_t> ofPlayers;
    for (std::size_t place = 0; place < map.columns.size(); ++place) {
        if (map.columns[place].field.starts_with("player") || map.columns[place].field == "seats")
            ofPlayers.push_back(place);
    }
    std::vector<int> balance(map.columns.size());
    std::vector<bool> changesSeats(map.columns.size());
    for (const TableRow& row : std::span(table.rows).first(std::min(enough, table.rows.size()))) {
        const std::vector<std::string> names = namesInRow(row, ofPlayers);
        for (std::size_t place = 0; place < row.cells.size() && names.size() > 1; ++place) {
            const QString cell = plainCell(row.cells[place]);
            if (map.columns[place].field != map.rest || cell.isEmpty())
                continue;
            const int number = numberedPlayerIn(row.cells[place]);
            const bool picks =
                std::ranges::count(names, cell, plainCell) > 0 || (number > 0 && number <= std::ssize(names));
            balance[place] += picks ? 1 : -4;
            changesSeats[place] = changesSeats[place] || number != 1;
        }
    }
    for (std::size_t place = 0; place < balance.size(); ++place) {
        if (changesSeats[place] && balance[place] >= 0)
            return true;
    }
    return false;
}

/// A winner goes by a name that only a column of no known use has.
bool hasUnseatedWinner(const Table& table, const ColumnMap& map)
{
    const std::optional<std::size_t> winner = map.placeOf("winner");
    if (!winner)
        return false;
    return std::ranges::any_of(table.rows, [&](const TableRow& row) {
        const std::string_view name = row.cell(*winner);
        bool isElsewhere = false;
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            const Column& column = map.columns[place];
            if (place == *winner || name.empty() || row.cells[place] != name)
                continue;
            if (column.field != map.rest)
                return false;
            isElsewhere = true;
        }
        return isElsewhere && couldBePlayer(row, *winner);
    });
}

bool seeksPlaytestField(const Table& table, const ColumnMap& map, std::string_view field)
{
    if (field == "winner")
        return !map.placeOf("win1") && !(map.placeOf("rank") && map.placeOf("player1") && !map.placeOf("player2"));
    if (field == "first")
        return (map.placeOf("winner") || map.placeOf("win1")) && !map.placeOf("seat1") && hasPickOfPlayers(table, map);
    if (field == "scenario")
        return !map.placeOf("game");
    if (!field.starts_with("player"))
        return true;
    int next = 1;
    while (map.placeOf(playerField("player", next)))
        ++next;
    return field == playerField("player", next) && !map.placeOf("players") && hasUnseatedWinner(table, map);
}

/// As play-logging apps head them: “player 2 name”, “player 2 startposition”, “player 2 win”.
void addPlayerFields(std::vector<ColumnField>& fields, int player)
{
    const auto words = [&](const char* patterns, const char* ofALonePlayer) {
        return (QString(patterns).arg(player) + ' ' + (player == 1 ? ofALonePlayer : "")).toStdString();
    };
    const std::string offeredAfter = player > 2 ? playerField("player", player - 1) : "";
    fields.push_back(
        {.id = playerField("player", player),
         .title = Message::tr("Player %1").arg(player),
         .words = words("player%1name p%1name seat%1name playername%1 spieler%1name player%1? p%1? seat%1? "
                        "spieler%1? name%1? player%1username?",
                        "playername? player?") +
                  (player == 2 ? " secondplayer 2ndplayer" : ""),
         .fits = couldBePlayer,
         .ifMissing = IfMissing::Ask,
         .offeredAfter = offeredAfter});
    fields.push_back({.id = playerField("seat", player),
                      .title = Message::tr("Seat of player %1").arg(player),
                      .words = words("player%1startposition player%1seat player%1seatorder player%1turnorder p%1seat "
                                     "p%1startposition startposition%1",
                                     "startposition? seatorder? turnorder? seat?"),
                      .fits = isRunningNumber,
                      .offeredAfter = offeredAfter});
    fields.push_back({.id = playerField("win", player),
                      .title = Message::tr("Player %1 won").arg(player),
                      .words = words("player%1win? player%1won? player%1winner? player%1wins? player%1result? p%1win? "
                                     "p%1won? seat%1win? seat%1won? win%1? won%1?",
                                     "win? won? victory? success? winloss? wl? sieg? gewonnen?"),
                      .fits = couldBeFlag,
                      .marksHeader = true,
                      .offeredAfter = offeredAfter});
}

std::vector<ColumnField> gameFields(const NameSet& scenarios)
{
    const auto namesScenario = [scenarios](const TableRow& row, std::size_t column) {
        return findScenarioName(scenarios, row.cell(column)) != nullptr;
    };
    return {
        {"date", Message::tr("Date"),
         "date dateplayed playdate playedon playedat gamedate testdate datetime datum spieldatum gespieltam timestamp? "
         "zeitstempel? when? played? day? tag?",
         couldBeDate, IfMissing::Ask},
        {.id = "scenario",
         .title = Message::tr("Scenario"),
         .words = "scenario scenarios scenarioname szenario map mapname level board mission karte spielplan",
         .fits = namesScenario,
         .ifMissing = IfMissing::Ask,
         .oneFittingCellSuffices = true},
        {.id = "game",
         .title = Message::tr("Game"),
         .words = "gamename gametitle boardgame objectname game? spiel?",
         .fits = std::not_fn(isRunningNumber),
         .takesValue = true},
        {"revision", Message::tr("Revision"),
         "revision rev revisionnumber revisionid stamp version fassung build stand"},
        {"seats", Message::tr("Seats"),
         "seats seatcount numberofseats playercount numberofplayers numberplayers numplayers noofplayers nplayers "
         "plätze plaetze sitze sitzplätze spielerzahl spieleranzahl anzahlspieler"},
        {"players", Message::tr("Players"), "players playernames spieler mitspieler spielerinnen teilnehmer testers"},
        {"first", Message::tr("First player"),
         "firstplayer startplayer startingplayer 1stplayer starter first wentfirst whowentfirst whostarted "
         "startspieler",
         couldBeFirst, IfMissing::Ask},
        {"winner", Message::tr("Winner"),
         "winner winners winningseat winnerseat winningplayer wonby whowon victor sieger siegerin gewinner gewinnerin "
         "result outcome ergebnis ausgang",
         couldBeWinner, IfMissing::Ask, true},
        {"rank", Message::tr("Rank"), "rank? place? placement? finish? rang? platzierung?", couldBeRank},
        {"rounds", Message::tr("Rounds"),
         "rounds round roundsplayed roundcount numberofrounds numberrounds numrounds noofrounds lengthrounds "
         "lengthinrounds gamelengthrounds durationrounds durationinrounds runden runde rundenzahl anzahlrunden "
         "dauerrunden dauerinrunden längerunden turns? züge?",
         couldBeRounds, IfMissing::Ask, true},
        {"minutes", Message::tr("Minutes"),
         "minutes mins min minutesplayed durationminutes durationmins durationmin durationinminutes lengthminutes "
         "lengthmin timemmss timesec timeseconds timehours timemin timeminutes minuten dauerinminuten dauermin "
         "duration playingtime dauer spieldauer hours "
         "stunden seconds sekunden playtime? gametime? spielzeit? gamelength? length? länge? time? zeit?",
         couldBeLength, IfMissing::Ask, true},
        {"id", Message::tr("Id"),
         "playid id uuid playnumber gamenumber testnumber number? no? nr? game? spiel? play? test?", isRunningNumber},
        {"incomplete", Message::tr("Not finished"), "incomplete? unfinished? abandoned? abgebrochen?", couldBeFlag},
        {"bots", Message::tr("With bots"), "withbots", couldBeFlag}};
}

} // namespace

TableKind playtestTableKind(const NameSet& scenarios)
{
    TableKind kind{"playtests", gameFields(scenarios)};
    for (int player = 1; player <= limits::seats; ++player)
        addPlayerFields(kind.fields, player);
    kind.fields.push_back({"notes", Message::tr("Notes"),
                           "notes note comments comment remarks remark feedback notizen notiz bemerkungen bemerkung "
                           "anmerkungen anmerkung kommentare kommentar"});
    kind.ownDataWords =
        "age bgg color colour cost count difficulty faction fun gameid hp id location loser new nowinstats objectid "
        "p place player points qty quantity rank rating score scores seed stars table userid venue vp "
        "weight year ort punkte spaß verlierer wertung";
    kind.isWorthSeeking = seeksPlaytestField;
    kind.limits = {.megabytes = 32, .rows = limits::playtests, .cells = 3'000'000};
    return kind;
}

std::string playerField(std::string_view what, int player)
{
    return std::string(what) + std::to_string(player);
}

std::string lengthUnitOf(std::string_view heading)
{
    static const QRegularExpression hours(R"(\b(hh?|hrs?|hours?|std|stunden)\b)");
    static const QRegularExpression minutesAndSeconds(R"(\b(mm?|min):(ss|sec|sek)\b)");
    static const QRegularExpression seconds(R"(\b(s|secs?|seconds?|sek|sekunden)\b)");
    const QString text = plainCell(heading);
    if (text.contains(hours))
        return "h";
    if (text.contains(minutesAndSeconds))
        return "min";
    return text.contains(seconds) ? "s" : "";
}

const std::string* findScenarioName(const NameSet& names, std::string_view typed)
{
    if (const auto same = names.find(typed); same != names.end())
        return &*same;
    const auto folded = [](std::string_view name) {
        return qstring(name).normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
    };
    const QString wanted = folded(typed);
    return std::ranges::count(names, wanted, folded) == 1 ? &*std::ranges::find(names, wanted, folded) : nullptr;
}

} // namespace hexwright
