#include "base/spelling.h"
#include "edit/names.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "table/cell_text.h"
#include "table/column_memory.h"
#include "table/vocabulary.h"

namespace hexwright {
namespace {

QString foldedHeading(std::string_view heading)
{
    return qstring(heading).normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

/// The rows by which a column is judged: not totals, nor the headings of sections.
std::vector<const TableRow*> typicalRows(const Table& table)
{
    constexpr std::size_t enough = 1000;
    std::vector<const TableRow*> full;
    std::vector<const TableRow*> lone;
    for (std::size_t place = 0; place < table.rows.size(); place += table.rows.size() / enough + 1) {
        const TableRow& row = table.rows[place];
        if (!saysTotal(*std::ranges::find_if(row.cells, std::not_fn(&std::string::empty))))
            (row.filledCells() > 1 ? full : lone).push_back(&row);
    }
    return full.empty() ? lone : full;
}

/// Gives each column its field: by the designer's choice, then by its heading, and then by its cells.
class ColumnMapper {
public:
    ColumnMapper(const Table& table, const TableKind& kind, const HeadingVocabulary& words, const ColumnMemory& memory)
        : m_table(table), m_kind(kind), m_words(words), m_memory(memory), m_rows(typicalRows(table))
    {
    }

    ColumnMap map(std::map<std::string, std::string> chosen)
    {
        const auto forTheDoubtful = chosen.extract(std::string(doubtfulHeadings));
        mapWith(chosen);
        if (forTheDoubtful.empty())
            return m_map;
        for (const ColumnDoubt& doubt : m_map.doubts) {
            for (const std::size_t place : doubt.candidates)
                chosen.emplace(m_map.columns[place].label, forTheDoubtful.mapped());
        }
        mapWith(chosen);
        return m_map;
    }

private:
    using Reason = Column::Reason;
    using IfMissing = ColumnField::IfMissing;

    struct Fit {
        std::size_t filled = 0;
        std::size_t fitting = 0;
    };

    struct Claim {
        bool ambiguous = false;
        int rank = 0;
        std::size_t place = 0;

        auto operator<=>(const Claim&) const = default;
    };

    void mapWith(const std::map<std::string, std::string>& chosen)
    {
        m_map = {m_kind.id, m_kind.fields.back().id};
        m_meanings.clear();
        labelColumns();
        for (const auto& [heading, choice] : chosen)
            followChoice(heading, choice);
        followMemory();
        m_claims.assign(m_kind.fields.size(), {});
        for (std::size_t place = 0; place < m_map.columns.size(); ++place)
            claimByHeading(place);
        for (std::size_t field = 0; field + 1 < m_kind.fields.size(); ++field)
            settleClaims(field);
        for (std::size_t field = 0; field + 1 < m_kind.fields.size(); ++field)
            lookFor(field);
        for (std::size_t place = 0; place < m_map.columns.size(); ++place) {
            Column& column = m_map.columns[place];
            column.named = std::ranges::any_of(m_meanings[place], [&](const HeadingMeaning& meaning) {
                return m_kind.fields[meaning.field].id == column.field;
            });
        }
    }

    void labelColumns()
    {
        NameSet labels;
        for (std::size_t place = 0; place < m_table.header.cells.size(); ++place) {
            const std::string heading = qstring(m_table.header.cells[place]).simplified().toStdString();
            const std::string label = freeName(labels, heading.empty() ? '#' + std::to_string(place + 1) : heading);
            labels.insert(label);
            const auto isEmpty = [&](const TableRow& row) { return row.cell(place).empty(); };
            const bool isBlank = heading.empty() && std::ranges::all_of(m_table.rows, isEmpty);
            m_map.columns.push_back({label, isBlank ? std::string(ignoredField) : m_map.rest});
            m_meanings.push_back(m_words.meaningsOf(m_table.header.cells[place]));
        }
    }

    [[nodiscard]] const ColumnField* findField(std::string_view name) const
    {
        const auto field = std::ranges::find_if(
            m_kind.fields, [&](const ColumnField& each) { return sameIgnoringCase(each.id, name); });
        if (field != m_kind.fields.end())
            return &*field;
        const std::vector<HeadingMeaning> meanings = m_words.meaningsOf(name);
        return meanings.empty() ? nullptr : &m_kind.fields[meanings.front().field];
    }

    /// The field and the value that a choice names. Nothing if it names none.
    [[nodiscard]] std::optional<Column> parsed(std::string_view choice) const
    {
        if (sameIgnoringCase(choice, ignoredField))
            return Column{.field = std::string(ignoredField)};
        const std::size_t colon = choice.find(':');
        const ColumnField* field = findField(choice.substr(0, colon));
        if (field == nullptr || (colon != std::string_view::npos && !field->takesValue))
            return std::nullopt;
        return Column{.field = field->id,
                      .value = colon == std::string_view::npos ? "" : trimmedText(choice.substr(colon + 1))};
    }

    [[nodiscard]] bool isTaken(const std::string& field) const
    {
        return field != m_map.rest && field != ignoredField && m_map.placeOf(field);
    }

    static void take(Column& column, const Column& choice, Column::Reason reason)
    {
        column = {column.label, choice.field, choice.value, reason};
    }

    [[nodiscard]] Error noSuchField(std::string_view choice) const
    {
        std::vector<std::string_view> ids;
        for (const ColumnField& field : m_kind.fields) {
            if (field.offeredAfter.empty())
                ids.push_back(field.id);
        }
        ids.push_back(ignoredField);
        return Error(Message::tr("a column cannot hold “%1”; it can hold %2").arg(choice).arg(joined(ids)));
    }

    void followChoice(const std::string& heading, const std::string& choice)
    {
        const std::optional<Column> wanted = parsed(choice);
        if (!wanted)
            throw noSuchField(choice);
        auto column = std::ranges::find(m_map.columns, heading, &Column::label);
        if (column == m_map.columns.end())
            column = std::ranges::find(m_map.columns, foldedHeading(heading),
                                       [](const Column& each) { return foldedHeading(each.label); });
        if (column == m_map.columns.end())
            m_map.unmatched.push_back(heading);
        else if (isTaken(wanted->field))
            throw Error(Message::tr("only one column can hold “%1”").arg(wanted->field));
        else
            take(*column, *wanted, Reason::Chosen);
    }

    void followMemory()
    {
        const ColumnLayout layout = m_memory.layoutLike(m_map.columns);
        // A column that has been added for a field, under a plain heading, ends what was chosen in want of one.
        NameSet named;
        for (std::size_t place = 0; place < m_map.columns.size(); ++place) {
            for (const HeadingMeaning& meaning : m_meanings[place]) {
                if (!meaning.ambiguous && !layout.contains(m_map.columns[place].label))
                    named.insert(m_kind.fields[meaning.field].id);
            }
        }
        named.erase(m_map.rest);
        for (Column& column : m_map.columns) {
            const auto choice = layout.find(column.label);
            if (column.isSettled() || choice == layout.end())
                continue;
            if (const auto wanted = parsed(choice->second);
                wanted && !isTaken(wanted->field) && !named.contains(wanted->field))
                take(column, *wanted, Reason::Remembered);
        }
    }

    [[nodiscard]] Fit fitOf(std::size_t place, const ColumnField& field) const
    {
        Fit fit;
        for (const TableRow* row : m_rows) {
            if (plainCell(row->cell(place)).isEmpty())
                continue;
            ++fit.filled;
            fit.fitting += !field.fits || field.fits(*row, place) ? 1 : 0;
        }
        return fit;
    }

    void claimByHeading(std::size_t place)
    {
        if (m_map.columns[place].isSettled())
            return;
        std::vector<HeadingMeaning> meanings = m_meanings[place];
        // What the heading held in another table, it may hold here.
        if (const ColumnField* learnt = findField(m_memory.lastChoiceFor(m_map.columns[place].label)))
            meanings.push_back({static_cast<std::size_t>(learnt - m_kind.fields.data()), 0, true});
        for (const HeadingMeaning& meaning : meanings) {
            const ColumnField& field = m_kind.fields[meaning.field];
            const Fit fit = meaning.ambiguous ? fitOf(place, field) : Fit();
            // One slip is to be reported, and must not turn the whole column into something else.
            const bool oneIsEnough = field.ifMissing == IfMissing::Ask || field.oneFittingCellSuffices;
            if (2 * fit.fitting >= fit.filled || (oneIsEnough && fit.fitting > 0)) {
                m_claims[meaning.field].push_back({meaning.ambiguous, meaning.rank, place});
                return;
            }
        }
    }

    void settleClaims(std::size_t field)
    {
        std::vector<Claim>& claims = m_claims[field];
        std::ranges::sort(claims);
        if (!claims.empty() && !isTaken(m_kind.fields[field].id))
            take(m_map.columns[claims.front().place], {.field = m_kind.fields[field].id},
                 claims.front().ambiguous ? Reason::Cells : Reason::Heading);
    }

    [[nodiscard]] bool countsRows(std::size_t place) const
    {
        std::int64_t number = !m_rows.empty() && m_rows.front()->cell(place) == "0" ? -1 : 0;
        return m_rows.size() > 3 && std::ranges::all_of(m_rows, [&](const TableRow* row) {
                   return wholeNumberIn(row->cell(place)) == ++number;
               });
    }

    [[nodiscard]] bool couldHold(std::size_t place, std::size_t field) const
    {
        const Column& column = m_map.columns[place];
        const ColumnField& wanted = m_kind.fields[field];
        const auto claimsIt = [&](const Claim& claim) { return claim.place == place; };
        if (column.field != m_map.rest || column.isSettled() || std::ranges::any_of(m_claims.back(), claimsIt))
            return false;
        const Fit fit = fitOf(place, wanted);
        if (wanted.ifMissing == IfMissing::TakeFirst)
            return fit.fitting == m_rows.size();
        const bool hasWord =
            wanted.askedAboutByHeading && std::ranges::count(m_meanings[place], field, &HeadingMeaning::field) > 0;
        if (wanted.ifMissing == IfMissing::Nothing)
            return hasWord && fit.fitting > 0;
        if (hasWord)
            return true;
        const bool isKnown = !std::ranges::all_of(m_meanings[place], &HeadingMeaning::ambiguous);
        if (fit.fitting == 0 || isKnown || m_words.meansOwnData(column.label) || countsRows(place))
            return false;
        return wanted.oneFittingCellSuffices || 5 * fit.fitting >= 4 * fit.filled;
    }

    [[nodiscard]] std::vector<std::size_t> candidatesFor(std::size_t field) const
    {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < m_map.columns.size(); ++place) {
            if (couldHold(place, field))
                places.push_back(place);
        }
        return places;
    }

    /// The column that has the field by its heading and those that have as good a claim, or none if it is not in doubt.
    [[nodiscard]] std::vector<std::size_t> rivalsFor(std::size_t field) const
    {
        const Claim& best = m_claims[field].front();
        const Fit fit = fitOf(best.place, m_kind.fields[field]);
        const bool failed = fit.fitting == 0 && fit.filled > 0;
        std::vector<std::size_t> places = failed ? candidatesFor(field) : std::vector<std::size_t>();
        for (const Claim& claim : m_claims[field]) {
            const auto differs = [&](const TableRow* row) { return row->cell(claim.place) != row->cell(best.place); };
            if ((claim.ambiguous == best.ambiguous || fit.fitting == 0) && std::ranges::any_of(m_rows, differs) &&
                fitOf(claim.place, m_kind.fields[field]).fitting > 0 && std::ranges::count(places, claim.place) == 0)
                places.push_back(claim.place);
        }
        if (!places.empty() || (best.ambiguous && 5 * fit.fitting < 4 * fit.filled))
            places.push_back(best.place);
        std::ranges::sort(places);
        return places;
    }

    void lookFor(std::size_t field)
    {
        const ColumnField& wanted = m_kind.fields[field];
        const std::optional<std::size_t> holder = m_map.placeOf(wanted.id);
        if ((wanted.ifMissing == IfMissing::Nothing && !wanted.askedAboutByHeading) ||
            (holder && (wanted.ifMissing != IfMissing::Ask || m_map.columns[*holder].isSettled())) ||
            (!holder && !m_kind.isWorthSeeking(m_table, m_map, wanted.id)))
            return;
        std::vector<std::size_t> places = holder ? rivalsFor(field) : candidatesFor(field);
        if (places.empty())
            return;
        if (wanted.ifMissing == IfMissing::TakeFirst)
            take(m_map.columns[places.front()], {.field = wanted.id}, Reason::Cells);
        else
            m_map.doubts.push_back({wanted.id, std::move(places)});
    }

    const Table& m_table;
    const TableKind& m_kind;
    const HeadingVocabulary& m_words;
    const ColumnMemory& m_memory;
    std::vector<const TableRow*> m_rows;
    ColumnMap m_map;
    std::vector<std::vector<HeadingMeaning>> m_meanings; ///< by column
    std::vector<std::vector<Claim>> m_claims;            ///< by field
};

std::vector<ColumnField> fieldsOnOffer(const TableKind& kind, const ColumnMap& map)
{
    std::vector<ColumnField> fields;
    for (const ColumnField& field : kind.fields) {
        if (field.offeredAfter.empty() || map.placeOf(field.offeredAfter) || map.placeOf(field.id))
            fields.push_back({.id = field.id, .title = field.title, .takesValue = field.takesValue});
    }
    return fields;
}

} // namespace

MappedTable mapTable(const TableSource& source, const TableKind& kind, const ColumnChoices& choices)
{
    const HeadingVocabulary words(kind);
    const ColumnMemory memory(kind.id, choices.settings);
    const auto judge = [&](std::string_view cell) {
        const std::string heading = trimmedText(cell);
        if (choices.fields.contains(heading) || !memory.lastChoiceFor(heading).empty())
            return Heading::MarksHeader;
        const std::vector<HeadingMeaning> meanings = words.meaningsOf(cell);
        if (meanings.empty())
            return Heading::Unknown;
        return kind.fields[meanings.front().field].marksHeader ? Heading::MarksHeader : Heading::Known;
    };
    return namingFile(source.label(), [&] {
        MappedTable mapped{readTable(source, judge, kind.limits)};
        mapped.map = ColumnMapper(mapped.table, kind, words, memory).map(choices.fields);
        mapped.offered = fieldsOnOffer(kind, mapped.map);
        return mapped;
    });
}

} // namespace hexwright
