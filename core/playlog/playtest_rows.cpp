#include "playlog/playtest_rows.h"

#include "base/spelling.h"
#include "edit/scenario_edits.h"
#include "playlog/outcome.h"
#include "playlog/playtest_cells.h"
#include "playlog/playtest_columns.h"
#include "playlog/summary_rows.h"
#include "qtbase/text.h"
#include "table/cell_text.h"

namespace hexwright {
namespace {

/// What the dates that can be read only one way say of the others.
DateOrder dateOrderIn(const Table& table, std::size_t column)
{
    DateOrder order = DateOrder::Unknown;
    const TableRow* proof = nullptr;
    for (const TableRow& row : table.rows) {
        const DateOrder own = dateOrderOf(row.cell(column));
        if (own == DateOrder::Unknown || own == order)
            continue;
        if (proof != nullptr) {
            throw Error(Message::tr("“%1” has day and month the other way round from “%2” in line %3")
                            .arg(row.cell(column))
                            .arg(proof->cell(column))
                            .arg(proof->line),
                        row.place());
        }
        order = own;
        proof = &row;
    }
    return order;
}

MinutesColumn minutesColumnOf(const Table& table, const Column& column, std::size_t place)
{
    const auto proves = [&](const TableRow& row) { return provesMinutesAndSeconds(row.cell(place)); };
    return {.label = column.label,
            .unit = lengthUnitOf(table.header.cell(place)),
            .hasMinutesAndSeconds = std::ranges::any_of(table.rows, proves),
            .isKnownByCells = column.reason == Column::Reason::Cells,
            .isSettled = column.isSettled()};
}

const std::string& scenarioAmong(const NameSet& names, std::string_view typed)
{
    if (const std::string* name = findScenarioName(names, typed))
        return *name;
    const std::vector<std::string_view> known(names.begin(), names.end());
    if (const std::optional<std::string_view> nearest = nearestName(typed, known))
        throw Error(Message::tr("there is no scenario “%1”; did you mean “%2”?").arg(typed).arg(*nearest));
    throw Error(known.empty() ? Message::tr("there is no scenario “%1”").arg(typed)
                              : Message::tr("there is no scenario “%1”; it has %2").arg(typed).arg(joined(known)));
}

/// The first few, with commas between them.
std::string firstFewOf(const NameSet& names)
{
    constexpr std::size_t most = 12;
    const std::vector<std::string_view> all(names.begin(), names.end());
    return joined(std::span(all).first(std::min(most, all.size()))) + (all.size() > most ? ", …" : "");
}

/// Rows or cells that one notice tells of.
struct Occurrences {
    std::int64_t count = 0;
    const TableRow* first = nullptr;

    void add(const TableRow& row)
    {
        first = count == 0 ? &row : first;
        ++count;
    }
};

class PlaytestRowReader {
public:
    PlaytestRowReader(const MappedTable& mapped, const PlaytestContext& context)
        : m_table(mapped.table), m_map(mapped.map), m_context(context), m_outcomes(m_table, m_map),
          m_scenarios(playtestScenarios(context.project))
    {
        for (std::size_t place = 0; place < m_map.columns.size(); ++place) {
            if (m_map.columns[place].field != m_map.rest || m_map.columns[place].named)
                m_places.emplace(m_map.columns[place].field, place);
        }
        m_places.erase(std::string(ignoredField));
        if (const Place date = placeOf("date"))
            m_dateOrder = dateOrderIn(m_table, *date);
        if (const Place minutes = placeOf("minutes"))
            m_minutes = minutesColumnOf(m_table, m_map.columns[*minutes], *minutes);
        for (const Shared<ProjectScenario>& scenario : context.project.scenarios)
            m_sides.emplace(scenario->name, Sides(*scenario));
        if (!context.scenario.empty())
            m_usualScenario = scenarioAmong(m_scenarios, context.scenario);
        else if (context.project.scenarios.size() == 1)
            m_usualScenario = context.project.scenarios.front()->name;
        findOurGames();
    }

    std::vector<PlaytestRow> read()
    {
        std::vector<PlaytestRow> games;
        SummaryRows summaries(m_map);
        for (std::span<const TableRow> rest = m_table.rows; !rest.empty();) {
            const TableRow& row = rest.front();
            const bool isPlayed = isGame(row) && !summaries.sumsUp(row, namedScenario(row) != nullptr);
            std::size_t size = 1;
            while (isPlayed && size < rest.size() &&
                   m_outcomes.continues(rest.first(size), rest[size], likelySides(row)))
                ++size;
            if (!isPlayed)
                m_remarks.add(row);
            else if (m_otherGames.contains(trimmedText(cell(row, "game"))))
                m_ofOtherGames.add(row);
            else if (flagOfCell(cell(row, "incomplete")).value_or(false))
                m_unfinished.add(row);
            else
                games.push_back(readGame(rest.first(size)));
            rest = rest.subspan(size);
        }
        return games;
    }

    [[nodiscard]] Notices skippedRows() const
    {
        Notices notices;
        const auto tell = [&](const Occurrences& rows, Message text) {
            if (rows.count > 0)
                notices.push_back({std::move(text).arg(rows.count), rows.first->place()});
        };
        tell(m_remarks, Message::tr("rows skipped as totals or remarks, from this one on: %1"));
        tell(m_ofOtherGames,
             Message::tr("rows of other games (%1) skipped, from this one on: %2").arg(firstFewOf(m_otherGames)));
        tell(m_unfinished, Message::tr("games skipped as not finished, from this one on: %1"));
        return notices;
    }

    [[nodiscard]] Notices unreadCells() const
    {
        Notices notices;
        for (const auto& [place, cells] : m_unread) {
            notices.push_back({Message::tr("“%1” cannot be taken for “%2”, so that stays unknown; cells like it, which "
                                           "go into the notes: %3")
                                   .arg(cells.first->cell(place))
                                   .arg(m_map.columns[place].field)
                                   .arg(cells.count),
                               placeOfCell(m_table, *cells.first, place)});
        }
        return notices;
    }

private:
    using Place = std::optional<std::size_t>;

    [[nodiscard]] Place placeOf(std::string_view field) const
    {
        const auto found = m_places.find(field);
        return found == m_places.end() ? Place() : found->second;
    }

    [[nodiscard]] std::string_view cell(const TableRow& row, std::string_view field) const
    {
        const Place place = placeOf(field);
        return place ? row.cell(*place) : std::string_view();
    }

    [[nodiscard]] const std::string* namedScenario(const TableRow& row) const
    {
        const std::string_view name =
            trimmedText(cell(row, "scenario")).empty() ? cell(row, "game") : cell(row, "scenario");
        return name.empty() ? nullptr : findScenarioName(m_scenarios, name);
    }

    /// Also for a row of another game, whose scenario is none of ours.
    const Sides& likelySides(const TableRow& row)
    {
        const std::string* name = namedScenario(row);
        return m_sides[name != nullptr ? *name : m_usualScenario];
    }

    /// A log may hold every game that its keeper has played. Ours are those named after a scenario, or played on one.
    void findOurGames()
    {
        const Place place = placeOf("game");
        if (!place)
            return;
        const Column& column = m_map.columns[*place];
        NameSet ours;
        std::set<std::pair<std::string, std::string_view>> pairs;
        for (const TableRow& row : m_table.rows) {
            if (!plainCell(row.cell(*place)).isEmpty() && isGame(row))
                pairs.emplace(trimmedText(row.cell(*place)), cell(row, "scenario"));
        }
        for (const auto& [game, scenario] : pairs) {
            m_otherGames.insert(game);
            if (column.value.empty() ? findScenarioName(m_scenarios, game) != nullptr ||
                                           findScenarioName(m_scenarios, scenario) != nullptr
                                     : plainCell(game) == plainCell(column.value))
                ours.insert(game);
        }
        if (ours.empty() && m_otherGames.size() > (column.value.empty() ? 1 : 0)) {
            throw Error(Message::tr("the column “%1” names these games: %2. Choose yours, as with --column "
                                    "\"%1=game:%3\"")
                            .arg(column.label)
                            .arg(firstFewOf(m_otherGames))
                            .arg(*m_otherGames.begin()));
        }
        std::erase_if(m_otherGames, [&](const std::string& game) { return ours.empty() || ours.contains(game); });
    }

    /// Not a row of totals, nor one with nothing but dashes, a remark or a running number.
    [[nodiscard]] bool isGame(const TableRow& row) const
    {
        const std::string& first = *std::ranges::find_if(row.cells, std::not_fn(&std::string::empty));
        const bool isOwnText = first == cell(row, "notes") || m_scenarios.contains(first);
        const bool isHeading = row.filledCells() == 1 && m_map.columns.size() > 1 && !isOwnText &&
                               first.find_first_of("0123456789") == std::string::npos && first != cell(row, "winner");
        if (isHeading || (!isOwnText && saysTotal(first)))
            return false;
        return std::ranges::any_of(m_places, [&](const auto& column) {
            return column.first != "notes" && column.first != "id" && column.first != "incomplete" &&
                   column.first != "rank" && !plainCell(row.cell(column.second)).isEmpty();
        });
    }

    template <typename Read>
    auto inCell(const TableRow& row, std::string_view field, const Read& read)
    {
        try {
            return read(cell(row, field));
        } catch (const Error& error) {
            const Place place = placeOf(field);
            throw Error(error.diagnostic().cause, place ? placeOfCell(m_table, row, *place) : row.place());
        }
    }

    /// Words that are no such value leave it unknown. Only a cell that could be two values is refused.
    template <typename Read>
    auto readOrNote(const TableRow& row, std::string_view field, std::vector<std::size_t>& unread, const Read& read)
    {
        return inCell(row, field, [&](std::string_view text) -> decltype(read(text)) {
            try {
                if (!saysZero(text))
                    return read(text);
            } catch (const AmbiguousCell&) {
                throw;
            } catch (const Error&) {
                unread.push_back(m_places.find(field)->second);
            }
            return {};
        });
    }

    PlaytestRow readGame(std::span<const TableRow> rows)
    {
        const TableRow& row = rows.front();
        Playtest game;
        game.scenario = inCell(row, "scenario", [&](std::string_view text) { return scenarioOf(text, row); });
        LoggedOutcome outcome = m_outcomes.read(rows, m_sides[game.scenario]);
        std::vector<std::size_t>& unread = outcome.unread;
        game.seats = outcome.seats;
        game.ending = outcome.winner.ending;
        game.winners = outcome.winner.seats;
        game.date =
            readOrNote(row, "date", unread, [&](std::string_view text) { return dateOfCell(text, m_dateOrder); });
        game.rounds = readOrNote(row, "rounds", unread, roundsOfCell);
        game.seconds = readOrNote(row, "minutes", unread,
                                  [&](std::string_view text) { return secondsOfMinutesCell(text, m_minutes); });
        const auto stamp = inCell(row, "revision", [&](std::string_view text) { return stampFor(text); });
        game.revision = stamp.value_or("");
        if (!stamp)
            unread.push_back(m_places.at("revision"));
        for (const std::size_t place : unread)
            m_unread[place].add(row);
        game.notes = notesOf(rows, outcome);
        inCell(row, "winner", [&](std::string_view /*text*/) { checkPlaytest(m_context.project, game); });
        return {std::move(game),
                trimmedText(cell(row, "revision")).empty(),
                trimmedText(cell(row, "id")),
                row.line,
                namedScenario(row) == nullptr,
                flagOfCell(cell(row, "bots")).value_or(false)};
    }

    [[nodiscard]] std::string scenarioOf(std::string_view text, const TableRow& row) const
    {
        if (!trimmedText(text).empty())
            return scenarioAmong(m_scenarios, text);
        if (const std::string* name = namedScenario(row))
            return *name;
        if (m_usualScenario.empty())
            throw Error(Message::tr("the row names no scenario; name it in a column “scenario”, or with --scenario"));
        return m_usualScenario;
    }

    std::optional<std::string> stampFor(std::string_view text)
    {
        if (const auto known = m_stamps.find(text); known != m_stamps.end())
            return known->second;
        const bool headedRevision = headingKey(cell(m_table.header, "revision")).starts_with("rev");
        return m_stamps.emplace(text, stampOfCell(text, m_context.revisions, headedRevision)).first->second;
    }

    [[nodiscard]] bool goesIntoNotes(const TableRow& row, std::size_t place, const LoggedOutcome& outcome) const
    {
        const std::string& field = m_map.columns[place].field;
        if (std::ranges::count(outcome.unread, place) > 0)
            return true;
        if (field == "game")
            return findScenarioName(m_scenarios, row.cell(place)) == nullptr;
        return field == "notes" ? place != placeOf("notes")
                                : field == "id" || field == "rank" || field == "first" ||
                                      (field.starts_with("player") && field != "players");
    }

    [[nodiscard]] std::string notesOf(std::span<const TableRow> rows, const LoggedOutcome& outcome) const
    {
        std::string notes;
        const auto add = [&](const TableRow& row, std::size_t place) {
            const std::string text = trimmedText(row.cell(place));
            if (text.empty() || (&row != &rows.front() && row.cell(place) == rows.front().cell(place)))
                return;
            const std::string heading = place == placeOf("notes") ? "" : trimmedText(m_table.header.cell(place));
            notes.append(notes.empty() ? "" : "; ").append(heading).append(heading.empty() ? "" : ": ").append(text);
        };
        for (const TableRow& row : rows) {
            for (const Place& place : {placeOf("notes"), outcome.listOfNames}) {
                if (place)
                    add(row, *place);
            }
            for (std::size_t place = 0; place < row.cells.size(); ++place) {
                if (!row.cells[place].empty() && goesIntoNotes(row, place, outcome))
                    add(row, place);
            }
        }
        return notes;
    }

    const Table& m_table;
    const ColumnMap& m_map;
    const PlaytestContext& m_context;
    OutcomeReader m_outcomes;
    NameSet m_scenarios;
    std::map<std::string, std::size_t, std::less<>> m_places; ///< by field; of the notes, the one that is headed so
    DateOrder m_dateOrder = DateOrder::Unknown;
    MinutesColumn m_minutes;
    std::map<std::string, Sides> m_sides;
    std::string m_usualScenario;
    NameSet m_otherGames;
    std::map<std::string, std::optional<std::string>, std::less<>> m_stamps;
    Occurrences m_remarks;
    Occurrences m_ofOtherGames;
    Occurrences m_unfinished;
    std::map<std::size_t, Occurrences> m_unread;
};

} // namespace

PlaytestRows playtestRowsOf(const MappedTable& table, const PlaytestContext& context, PlaytestImport& import)
{
    PlaytestRowReader reader(table, context);
    PlaytestRows rows;
    rows.rows = reader.read();
    if (!rows.rows.empty() && std::ranges::all_of(rows.rows, &PlaytestRow::scenarioAssumed))
        rows.scenario = rows.rows.front().playtest.scenario;
    rows.isExported = isExportedPlaytestTable(table.table);
    if (const std::optional<std::size_t> id = table.map.placeOf("id"))
        rows.idHeading = trimmedText(table.table.header.cell(*id));
    import.notices = table.table.notices;
    std::ranges::move(reader.skippedRows(), std::back_inserter(import.notices));
    import.isWhole = import.notices.empty() && !table.map.placeOf(ignoredField);
    std::ranges::move(reader.unreadCells(), std::back_inserter(import.notices));
    return rows;
}

NameSet playtestScenarios(const Project& project)
{
    NameSet names = scenarioNames(project);
    for (const Playtest& playtest : *project.playtests)
        names.insert(playtest.scenario);
    return names;
}

} // namespace hexwright
