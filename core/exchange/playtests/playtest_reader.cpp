#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "exchange/files.h"
#include "exchange/playtests/cell_text.h"
#include "exchange/playtests/known_rows.h"
#include "exchange/playtests/playtest_cells.h"
#include "exchange/playtests/playtest_columns.h"
#include "exchange/playtests/playtest_json.h"
#include "exchange/playtests/playtest_table.h"
#include "exchange/table/table_text.h"
#include "model/limits.h"

#include <QFileInfo>

namespace hexwright {
namespace {

/// What the dates that can be read only one way say of the others.
DateOrder dateOrderIn(const Table& table, const PlaytestColumns& columns)
{
    DateOrder order = DateOrder::Unknown;
    const TableRow* proof = nullptr;
    for (const TableRow& row : table.rows) {
        const DateOrder own = dateOrderOf(columns.cell(row, PlaytestField::Date));
        if (own == DateOrder::Unknown || own == order)
            continue;
        if (proof != nullptr) {
            throw Error(Message::tr("“%1” has day and month the other way round from “%2” in line %3")
                            .arg(columns.cell(row, PlaytestField::Date))
                            .arg(columns.cell(*proof, PlaytestField::Date))
                            .arg(proof->line),
                        row.place());
        }
        order = own;
        proof = &row;
    }
    return order;
}

std::string scenarioAmong(const NameSet& names, std::string_view typed)
{
    if (names.contains(typed))
        return std::string(typed);
    const auto folded = [](std::string_view name) {
        return qstring(name).normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
    };
    if (std::ranges::count(names, folded(typed), folded) == 1)
        return *std::ranges::find(names, folded(typed), folded);
    const std::vector<std::string_view> known(names.begin(), names.end());
    if (const std::optional<std::string_view> nearest = nearestName(typed, known))
        throw Error(Message::tr("there is no scenario “%1”; did you mean “%2”?").arg(typed).arg(*nearest));
    throw Error(known.empty() ? Message::tr("there is no scenario “%1”").arg(typed)
                              : Message::tr("there is no scenario “%1”; it has %2").arg(typed).arg(joined(known)));
}

class PlaytestRowReader {
public:
    PlaytestRowReader(Table& table, const PlaytestContext& context)
        : m_header(table.header), m_context(context), m_columns(playtestColumnsOf(table)),
          m_dateOrder(dateOrderIn(table, m_columns)), m_scenarios(scenarioNames(context.project))
    {
        for (const Playtest& playtest : *context.project.playtests)
            m_scenarios.insert(playtest.scenario);
        if (!context.scenario.empty())
            m_usualScenario = scenarioAmong(m_scenarios, context.scenario);
        else if (context.project.scenarios.size() == 1)
            m_usualScenario = context.project.scenarios.front()->name;
    }

    /// Not a row of totals, nor one with nothing but dashes, a note or a running number.
    [[nodiscard]] bool isGame(const TableRow& row) const
    {
        static const QRegularExpression total(
            "^((grand |sub)?totals?|sum|average|avg|mean|median|summe|gesamt|durchschnitt|mittelwert):?$");
        const std::string& first = *std::ranges::find_if(row.cells, std::not_fn(&std::string::empty));
        const bool isOwnText = first == cell(row, PlaytestField::Notes) || m_scenarios.contains(first);
        if (!isOwnText && plainCell(first).contains(total))
            return false;
        return std::ranges::any_of(m_columns.fields, [&](const auto& field) {
            return field.first != PlaytestField::Notes && !plainCell(row.cell(field.second)).isEmpty();
        });
    }

    PlaytestRow read(const TableRow& row)
    {
        using enum PlaytestField;
        const auto parsed = [&](PlaytestField field, const auto& parse) {
            try {
                return parse(cell(row, field));
            } catch (const Error& error) {
                const std::string_view heading = cell(m_header, field);
                throw Error(error.diagnostic().cause,
                            heading.empty() ? row.place()
                                            : Message::tr("line %1, column “%2”").arg(row.line).arg(heading));
            }
        };
        Playtest game;
        game.date = parsed(Date, [&](std::string_view text) { return dateOfCell(text, m_dateOrder); });
        game.scenario = parsed(Scenario, [&](std::string_view text) { return scenarioOf(text); });
        game.revision = parsed(Revision, [&](std::string_view text) { return stampFor(text); });
        const SeatsCell seats = parsed(Seats, seatsOfCell);
        const SeatsCell players = parsed(Players, seatsOfCell);
        game.seats = seats.seats > 0 ? seats.seats : players.seats;
        const std::vector<std::string>& names = seats.players.empty() ? players.players : seats.players;
        const auto winner = parsed(Winner, [&](std::string_view text) { return winnerOfCell(text, names); });
        game.ending = winner.ending;
        game.winners = winner.seats;
        game.rounds = parsed(Rounds, roundsOfCell);
        game.seconds = parsed(Minutes, [&](std::string_view text) { return secondsOfMinutesCell(withUnit(text)); });
        game.notes = trimmedText(cell(row, Notes));
        if (!names.empty())
            addToNotes(game.notes, row, m_columns.fields.at(seats.players.empty() ? Players : Seats));
        for (const std::size_t column : m_columns.extra)
            addToNotes(game.notes, row, column);
        parsed(Winner, [&](std::string_view /*text*/) { checkPlaytest(m_context.project, game); });
        return {std::move(game), trimmedText(cell(row, Revision)).empty()};
    }

private:
    [[nodiscard]] std::string_view cell(const TableRow& row, PlaytestField field) const
    {
        return m_columns.cell(row, field);
    }

    [[nodiscard]] std::string scenarioOf(std::string_view text) const
    {
        if (!trimmedText(text).empty())
            return scenarioAmong(m_scenarios, text);
        if (m_usualScenario.empty())
            throw Error(Message::tr("the row names no scenario; name it in a column “scenario”, or with --scenario"));
        return m_usualScenario;
    }

    const std::string& stampFor(std::string_view text)
    {
        const auto known = m_stamps.find(text);
        return known != m_stamps.end() ? known->second : m_stamps.emplace(text, findStamp(text)).first->second;
    }

    [[nodiscard]] std::string findStamp(std::string_view text) const
    {
        static const QRegularExpression stamp(R"(^\d+ [0-9a-f]{8}$)");
        static const QRegularExpression numbered(R"(^(?:revision|rev\.?|r)? ?#?0*(\d+)(?:[.,]00?)?$)");
        const std::vector<Revision>& revisions = m_context.revisions;
        const QString typed = qstring(text).trimmed();
        const QString plain = plainCell(text);
        if (typed.isEmpty())
            return revisions.empty() ? std::string() : stampOf(revisions.back());
        // A stamp says what was played, even where this file does not have it.
        if (plain.isEmpty() || plain.contains(stamp))
            return plain.toStdString();
        if (revisions.empty())
            throw Error(Message::tr("there is no revision “%1”, as the project has never been saved").arg(text));
        const bool isNameOrId = std::ranges::any_of(revisions, [&](const Revision& revision) {
            return revision.name.compare(typed, Qt::CaseInsensitive) == 0 ||
                   (typed.size() >= 6 && revision.id.startsWith(typed));
        });
        const QRegularExpressionMatch number = numbered.match(plain);
        return stampOf(findRevision(revisions, number.hasMatch() && !isNameOrId ? number.captured(1) : typed));
    }

    [[nodiscard]] std::string withUnit(std::string_view text) const
    {
        static const QRegularExpression bare(R"(^\d+([.,:]\d+)?$)");
        const bool needsIt = !m_columns.lengthUnit.empty() && plainCell(text).contains(bare);
        return std::string(text) + (needsIt ? ' ' + m_columns.lengthUnit : "");
    }

    void addToNotes(std::string& notes, const TableRow& row, std::size_t column) const
    {
        const std::string text = trimmedText(row.cell(column));
        const std::string heading = trimmedText(m_header.cell(column));
        if (!text.empty())
            notes.append(notes.empty() ? "" : "; ").append(heading).append(heading.empty() ? "" : ": ").append(text);
    }

    const TableRow& m_header;
    const PlaytestContext& m_context;
    PlaytestColumns m_columns;
    DateOrder m_dateOrder;
    NameSet m_scenarios;
    std::string m_usualScenario;
    std::map<std::string, std::string, std::less<>> m_stamps;
};

void tellOfRevisions(std::span<const PlaytestRow> rows, std::span<const Revision> revisions, Notices& notices)
{
    if (const auto assumed = std::ranges::count_if(rows, &PlaytestRow::revisionAssumed); assumed > 0) {
        notices.push_back(
            {revisions.empty()
                 ? Message::tr("games tied to no revision, as the project has never been saved: %1").arg(assumed)
                 : Message::tr("no revision is named for %1 of the games, so they are tied to the newest, revision %2")
                       .arg(assumed)
                       .arg(revisions.back().number)});
    }
    std::map<std::string, std::int64_t> gamesOfStamp;
    for (const PlaytestRow& row : rows)
        ++gamesOfStamp[row.playtest.revision];
    std::int64_t foreign = 0;
    for (const auto& [stamp, games] : gamesOfStamp)
        foreign += stamp.empty() || revisionStamped(revisions, stamp) != nullptr ? 0 : games;
    if (foreign > 0)
        notices.push_back({Message::tr("games of a revision that this project does not have: %1").arg(foreign)});
}

} // namespace

PlaytestImport readPlaytestTable(const QByteArray& bytes, const PlaytestContext& context, const QString& encoding)
{
    Table table = readTable(bytes, encoding, {judgePlaytestHeading, limits::playtests});
    PlaytestRowReader reader(table, context);
    std::vector<PlaytestRow> rows;
    std::vector<const TableRow*> others;
    for (const TableRow& row : table.rows) {
        if (reader.isGame(row))
            rows.push_back(reader.read(row));
        else
            others.push_back(&row);
    }
    if (rows.empty())
        throw Error(Message::tr("the table has no games below its header"), table.header.place());

    PlaytestImport result{.skipped = static_cast<int>(rows.size()), .notices = table.notices};
    if (!others.empty()) {
        result.notices.push_back(
            {Message::tr("rows skipped as totals or remarks, from this one on: %1").arg(std::ssize(others)),
             others.front()->place()});
    }
    dropKnownRows(rows, *context.project.playtests);
    result.skipped -= static_cast<int>(rows.size());
    if (result.skipped > 0)
        result.notices.push_back({Message::tr("rows skipped, since the project has them: %1").arg(result.skipped)});
    checkPlaytestCount(context.project.playtests->size() + rows.size());
    tellOfRevisions(rows, context.revisions, result.notices);
    for (PlaytestRow& row : rows)
        result.playtests.push_back(std::move(row.playtest));
    return result;
}

PlaytestImport readPlaytestFile(const QString& path, const PlaytestContext& context, const QString& encoding)
{
    refuseWorkbook(path);
    PlaytestImport result;
    readFileWith(path, result.notices, [&](const QByteArray& bytes) {
        result = path.endsWith(".json", Qt::CaseInsensitive) ? readPlaytestJson(bytes.toStdString(), context.project)
                                                             : readPlaytestTable(bytes, context, encoding);
    });
    return result;
}

bool holdsPlaytests(const QString& path)
{
    constexpr qint64 largestToLookAt = 16 << 20;
    if (const QFileInfo file(path); !file.isFile() || file.size() > largestToLookAt)
        return false;
    try {
        Table table = readTable(readFile(path), {}, {judgePlaytestHeading, limits::playtests});
        const auto fields = playtestColumnsOf(table).fields;
        return fields.contains(PlaytestField::Winner) &&
               (fields.contains(PlaytestField::Rounds) || fields.contains(PlaytestField::Minutes));
    } catch (const Error&) {
        return false;
    }
}

} // namespace hexwright
