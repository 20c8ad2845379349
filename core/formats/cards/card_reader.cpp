#include "catalog/card_kinds.h"
#include "edit/card_cells.h"
#include "edit/names.h"
#include "edit/part_counter.h"
#include "formats/cards/card_columns.h"
#include "formats/cards/card_table.h"
#include "formats/cards/effect_text.h"
#include "formats/cards/filler_rows.h"
#include "model/limits.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "render/pictures.h"
#include "serial/json_writer.h"
#include "table/cell_text.h"

#include <QDir>

#include <set>

namespace hexwright {
namespace {

struct CardColumn {
    std::size_t place = 0;
    const CardField* field = nullptr; ///< null for a property
    std::string property;             ///< also takes the cells that do not fit the field
    bool noticed = false;
};

/// Turns a table's rows into cards.
class CardTableReader {
public:
    CardTableReader(MappedTable mapped, const QString& path)
        : m_table(std::move(mapped.table)), m_map(std::move(mapped.map)), m_file(path),
          m_copies(m_map.placeOf(copiesField)), m_kinds(m_map.placeOf("kind")),
          m_isExported(isExportedCardTable(m_table)), m_hasParticularKinds(!particularKindsIn(m_table, m_map).empty())
    {
        m_cards.isStrict = m_map.placeOf("id") && m_map.placeOf("kind");
    }

    CardRows read()
    {
        refuseDoubts(m_map);
        checkCellFaults(m_table, m_map);
        m_sections = dropFillerRows(m_table, m_map);
        m_marks = m_isExported && m_table.separator != ';' ? std::vector(m_map.columns.size(), DecimalMark::Point)
                                                           : decimalMarksOf(m_table);
        listColumns();
        m_cards.hasCopies = m_copies.has_value();
        for (const TableRow& row : m_table.rows)
            m_cards.entries.push_back({cardOf(row), copiesIn(row)});
        m_cards.columns = m_map;
        return {std::make_shared<const ParsedCardTable>(std::move(m_cards)), std::move(m_table.notices)};
    }

private:
    void listColumns()
    {
        NameSet keys;
        std::vector<CardColumn> afterKind;
        for (std::size_t place = 0; place < m_map.columns.size(); ++place) {
            const Column& column = m_map.columns[place];
            if (column.field == ignoredField || column.field == copiesField)
                continue;
            const std::string& heading = m_table.header.cells[place];
            const CardField* field = column.field == "id" ? &idColumn() : findAnyCardField(column.field);
            std::string key = trimmedText(heading).empty() ? column.label : propertyOfHeading(heading);
            if (field == nullptr)
                key = *keys.insert(freeName(keys, key)).first;
            (field != nullptr && field->isParticular() ? afterKind : m_columns).push_back({place, field, key});
            // An earlier import may have kept a field's cell as a property.
            if (field == nullptr || (!m_isExported && column.field != "abilities"))
                m_cards.properties.push_back(key);
        }
        m_columns.insert(m_columns.end(), afterKind.begin(), afterKind.end());
        for (const CardColumn& column : m_columns) {
            if (column.field != nullptr && column.field != &idColumn())
                m_cards.fields.push_back(column.field);
        }
        // Even an export keeps abilities that cannot be read, under a key that is no other column's.
        if (const auto column = std::ranges::find(m_columns, findCardField("abilities"), &CardColumn::field);
            column != m_columns.end())
            column->property = m_cards.properties.emplace_back(freeName(keys, column->property));
        if (!m_map.placeOf("id") && !m_map.placeOf("name"))
            m_cards.fields.push_back(findCardField("name"));
        if (!m_sections.empty())
            m_sectionKey = m_cards.properties.emplace_back(freeName(keys, "Section"));
    }

    template <typename Read>
    auto inCell(const TableRow& row, std::size_t column, const Read& read) const
    {
        try {
            return read(row.cell(column));
        } catch (const Error& error) {
            throw Error(error.diagnostic().cause, placeOfCell(m_table, row, column));
        }
    }

    int copiesIn(const TableRow& row)
    {
        if (!m_copies)
            return 1;
        if (const std::string text = trimmedText(row.cell(*m_copies)); text.empty() || isDash(text)) {
            if (!std::exchange(m_noticedNoCopies, true))
                note(Message::tr("rows without copies, such as this one, count as one card each"), row.place());
            return 1;
        }
        noteThousands(row, *m_copies);
        return inCell(row, *m_copies, [&](std::string_view cell) {
            return groupedWholeNumberIn(copiesInCell(cell), m_marks[*m_copies], 0, limits::deckCopies);
        });
    }

    /// Its place among the cards, to which it is added unless an earlier row says the same.
    std::size_t cardOf(const TableRow& row)
    {
        std::vector<std::string_view> cells;
        cells.reserve(m_columns.size());
        for (const CardColumn& column : m_columns)
            cells.push_back(row.cell(column.place));
        const auto [known, isNew] = m_cardOfCells.emplace(std::move(cells), m_cards.cards.size());
        if (!isNew)
            return known->second;
        checkCardCount(m_cards.cards.size() + 1);
        TableCard& card = m_cards.cards.emplace_back();
        for (CardColumn& column : m_columns)
            readCell(card, column, row);
        if (const auto next = m_sections.upper_bound(row.line); next != m_sections.begin())
            card.values.properties[m_sectionKey] = jsonText(std::prev(next)->second);
        checkPictures(row);
        m_listEntries += std::ssize(card.values.effects) + std::ssize(card.values.tempers);
        checkListEntries(m_listEntries);
        checkIdentity(card, row);
        return known->second;
    }

    void checkIdentity(TableCard& read, const TableRow& row)
    {
        const Card& card = read.values;
        if (!card.id.empty()) {
            if (const auto [first, isNew] = m_lineOfId.emplace(card.id, row.line); !isNew)
                throw Error(Message::tr("line %1 gives the id “%2” to another card").arg(first->second).arg(card.id),
                            row.place());
        } else if (trimmedText(card.name).empty()) {
            read.number = ++m_nameless;
            if (m_nameless == 1)
                note(Message::tr("cards without a name get their deck’s, and a number"), row.place());
        } else if (++m_timesNamed[card.name] == 2) {
            note(Message::tr("several different cards are called “%1”; each is kept").arg(card.name), row.place());
        }
    }

    void readCell(TableCard& card, CardColumn& column, const TableRow& row)
    {
        if (column.field == nullptr || column.field->holds<int>())
            noteThousands(row, column.place);
        if (row.cell(column.place).empty() ||
            (isOfField(column, card.values) && (putOff(card, column, row) || readField(card, column, row))))
            return;
        card.values.properties[column.property] = inCell(row, column.place, [&](std::string_view cell) {
            return propertyOfCell(cell, m_marks[column.place], m_table.separator);
        });
    }

    /// Beside units or troops, the speed or the attack of another card is still the designer's own.
    [[nodiscard]] bool isOfField(const CardColumn& column, const Card& card) const
    {
        const CardField* field = column.field;
        return field != nullptr && (!field->isParticular() || field->usedBy(card.exactKind()) ||
                                    (field->stat == nullptr && (m_isExported || !m_kinds)));
    }

    void noteThousands(const TableRow& row, std::size_t column)
    {
        const std::optional<Message> remark = remarkOnThousands(row.cell(column), m_marks[column]);
        if (remark && m_noticedThousands.insert(column).second)
            note(*remark, placeOfCell(m_table, row, column));
    }

    /// False unless the cell holds sentences.
    bool putOff(TableCard& card, const CardColumn& column, const TableRow& row)
    {
        const std::string_view cell = row.cell(column.place);
        const bool isOfAbilities = column.field->id == "abilities";
        if ((!isOfAbilities && column.field->id != "effects") || saysNone(cell))
            return false;

        if (!isOfAbilities && !isSentenceOfEffects(cell))
            return false;
        // An ability has a colon, so a table that is far too long is refused before any is read.
        m_leastParts.add(isOfAbilities ? std::ranges::count(cell, ':') : 0);
        const bool mayBeProse = isOfAbilities && !m_map.columns[column.place].isSettled();
        const std::string json = inCell(row, column.place, [&](std::string_view text) {
            return propertyOfCell(text, m_marks[column.place], m_table.separator);
        });
        card.sentenceCells.push_back({column.field, std::string(cell), placeOfCell(m_table, row, column.place),
                                      mayBeProse, column.property, json});
        return true;
    }

    static bool saysNone(std::string_view cell)
    {
        const std::string text = trimmedText(cell);
        return text.empty() || isDash(text) || plainCell(text) == "none";
    }

    /// False if the cell is to be kept as a property.
    bool readField(TableCard& card, CardColumn& column, const TableRow& row)
    {
        try {
            setField(card.values, column, row.cell(column.place));
            return true;
        } catch (const Error& error) {
            const Message place = placeOfCell(m_table, row, column.place);
            // A table may well travel without its pictures.
            if (m_cards.isStrict && column.field->id != "picture")
                throw Error(error.message(), place);
            card.unfitCells.push_back({column.field, {error.message(), place}});
            if (!std::exchange(column.noticed, true)) {
                note((m_isExported ? Message::tr("%1; such cells are skipped")
                                   : Message::tr("%1; such cells are kept as properties"))
                         .arg(error.message()),
                     place);
            }
            return m_isExported;
        }
    }

    void setField(Card& card, const CardColumn& column, std::string_view cell)
    {
        const CardField& field = column.field->on(card.exactKind());
        const std::string text = trimmedText(cell);

        const bool keepsWords =
            field.holds<std::string>() && (m_isExported || field.id == "name" || field.id == "text" || !isDash(text));
        if (saysNone(cell) && !keepsWords)
            return;
        if (field.id == "kind" && !m_hasParticularKinds && isParticular(findCardKind(text).value_or(CardKind::Other)))
            throw Error(Message::tr("“%1” is a kind only in a table with a column of ids or of HP").arg(text));
        if (field.holds<int>())
            field.set(card, std::int64_t{groupedWholeNumberIn(text, m_marks[column.place], field.min, field.max)});
        else if (field.id == "picture")
            card.picture = pictureAt(qstring(text).replace('\\', '/'));
        else
            writeWordsCell(card, field, cell);
    }

    Picture pictureAt(const QString& name)
    {
        std::string& key = m_cards.pictures[QDir::cleanPath(name).toStdString()];
        const QString path = m_file.dir().filePath(name);
        const QFileInfo file(path);
        if (!file.isFile())
            throw Error(Message::tr("there is no picture %1").arg(path.toStdString()));
        Picture& picture = m_pictures[file.canonicalFilePath()];
        if (picture.empty()) {
            picture = readPictureFile(path);
            m_pictureBytes += std::ssize(picture.bytes());
        }
        key = picture.key();
        return picture;
    }

    void checkPictures(const TableRow& row) const
    {
        constexpr std::int64_t mostMegabytes = 128;
        if (m_pictureBytes > mostMegabytes << 20) {
            throw Error(Message::tr("the table’s pictures are larger than the limit of %1 MB; make them smaller, or "
                                    "import their column as a property")
                            .arg(mostMegabytes),
                        row.place());
        }
    }

    void note(Message cause, Message place = {}) { m_table.notices.push_back({std::move(cause), std::move(place)}); }

    Table m_table;
    ColumnMap m_map;
    QFileInfo m_file;
    std::optional<std::size_t> m_copies;
    std::optional<std::size_t> m_kinds;
    bool m_isExported;
    bool m_hasParticularKinds;
    PartCounter m_leastParts;
    std::vector<CardColumn> m_columns; ///< all but that of the copies
    std::vector<DecimalMark> m_marks;
    Sections m_sections;
    std::string m_sectionKey;
    ParsedCardTable m_cards;
    std::map<std::vector<std::string_view>, std::size_t> m_cardOfCells;
    std::map<std::string, int> m_lineOfId;
    std::map<std::string, int> m_timesNamed;
    int m_nameless = 0;
    bool m_noticedNoCopies = false;
    std::set<std::size_t> m_noticedThousands; ///< columns
    std::map<QString, Picture> m_pictures;
    std::int64_t m_pictureBytes = 0;
    std::int64_t m_listEntries = 0;
};

} // namespace

CardRows readCardTable(MappedTable table, const QString& path)
{
    const QString label = labelOfTable(path, table.table.sheet);
    CardRows rows = namingFile(label, [&] { return CardTableReader(std::move(table), path).read(); });
    for (Diagnostic& notice : rows.notices)
        notice.file = label.toStdString();
    return rows;
}

} // namespace hexwright
