#include "edit/card_cells.h"
#include "edit/names.h"
#include "exchange/cards/card_columns.h"
#include "exchange/cards/card_table.h"
#include "exchange/cards/effect_text.h"
#include "exchange/cards/filler_rows.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "render/pictures.h"

#include <QDir>

namespace hexwright {
namespace {

struct CardColumn {
    std::size_t place = 0;
    std::string heading;
    const CardField* field = nullptr; ///< null for a property
    std::string property;             ///< also takes the cells that do not fit the field
    bool noticed = false;
};

/// Turns a table's rows into cards.
class CardTableReader {
public:
    explicit CardTableReader(const ReadRequest& request)
        : m_table(readTable(request.bytes, request.encoding, {judgeCardHeading, limits::deckCopies})),
          m_file(request.path)
    {
    }

    CardRows read()
    {
        assignColumns();
        dropFillerRows(m_table, namingColumns(), m_copies);
        if (columnOf("id") == nullptr && columnOf("name") == nullptr)
            chooseNameColumn();
        m_isOurs = columnOf("id") != nullptr && columnOf("kind") != nullptr;
        for (const CardColumn& column : m_columns) {
            // An earlier import may have kept a field's cell as a property.
            if (column.field == nullptr || !m_isOurs)
                m_cards.properties.push_back(column.property);
            if (column.field != nullptr && column.field != &idColumn())
                m_cards.fields.push_back(column.field);
        }
        m_cards.hasCopies = m_copies.has_value();
        for (const TableRow& row : m_table.rows)
            m_cards.entries.push_back({cardOf(row), copiesIn(row)});
        return {std::make_shared<const ParsedCardTable>(std::move(m_cards)), std::move(m_table.notices)};
    }

private:
    [[nodiscard]] const CardColumn* columnOf(std::string_view field) const
    {
        const auto found = std::ranges::find_if(
            m_columns, [&](const CardColumn& column) { return column.field != nullptr && column.field->id == field; });
        return found == m_columns.end() ? nullptr : &*found;
    }

    [[nodiscard]] Message placeOf(const TableRow& row, std::size_t column) const
    {
        return Message::tr("line %1, column “%2”").arg(row.line).arg(m_table.header.cells[column]);
    }

    /// The column of each field, and under null that of the copies.
    std::map<const CardField*, std::size_t> bestColumns()
    {
        std::map<const CardField*, std::size_t> best;
        std::map<const CardField*, int> ranks;
        for (std::size_t place = 0; place < m_table.header.cells.size(); ++place) {
            const auto meaning = meaningOfHeading(m_table.header.cells[place]);
            if (!meaning || (ranks.contains(meaning->field) && ranks[meaning->field] <= meaning->rank) ||
                (meaning->loose && !mostFit(place, *meaning->field)))
                continue;
            best[meaning->field] = place;
            ranks[meaning->field] = meaning->rank;
        }
        return best;
    }

    /// So that one slip is reported, and does not turn the whole column into a property.
    bool mostFit(std::size_t place, const CardField& field)
    {
        Card card;
        std::ptrdiff_t lead = 0;
        for (const TableRow& row : m_table.rows) {
            if (!trimmedText(row.cell(place)).empty())
                lead += misfit(card, field, row.cell(place)) ? -1 : 1;
        }
        return lead >= 0;
    }

    void assignColumns()
    {
        const auto best = bestColumns();
        NameSet keys;
        for (std::size_t place = 0; place < m_table.header.cells.size(); ++place) {
            const std::string& heading = m_table.header.cells[place];
            const auto chosen = std::ranges::find_if(best, [&](const auto& entry) { return entry.second == place; });
            if (trimmedText(heading).empty()) {
                if (std::ranges::any_of(m_table.rows, [&](const TableRow& row) { return !row.cell(place).empty(); }))
                    note(Message::tr("column %1 has no heading, and is skipped").arg(std::int64_t(place) + 1));
            } else if (chosen == best.end()) {
                const std::string key = freeName(keys, propertyOfHeading(heading));
                keys.insert(key);
                m_columns.push_back({place, heading, nullptr, key});
                noteRival(heading, best);
            } else if (chosen->first == nullptr) {
                m_copies = place;
            } else {
                m_columns.push_back({place, heading, chosen->first, propertyOfHeading(heading)});
            }
        }
    }

    void noteRival(const std::string& heading, const std::map<const CardField*, std::size_t>& best)
    {
        if (const auto meaning = meaningOfHeading(heading); meaning && best.contains(meaning->field)) {
            note(Message::tr("two columns mean the same; “%1” counts, and “%2” is kept as a property")
                     .arg(m_table.header.cells[best.at(meaning->field)])
                     .arg(heading));
        }
    }

    void chooseNameColumn()
    {
        const auto holdsNames = [&](const CardColumn& column) {
            return column.field == nullptr && std::ranges::all_of(m_table.rows, [&](const TableRow& row) {
                       return !row.cell(column.place).empty() && !wholeNumberIn(row.cell(column.place));
                   });
        };
        if (const auto column = std::ranges::find_if(m_columns, holdsNames); column != m_columns.end()) {
            column->field = findCardField("name");
            note(Message::tr("no column is called Name, Title or Id, so “%1” names the cards").arg(column->heading));
        } else {
            m_cards.fields.push_back(findCardField("name"));
        }
    }

    [[nodiscard]] std::vector<std::size_t> namingColumns() const
    {
        std::vector<std::size_t> places;
        for (const CardColumn* column : {columnOf("id"), columnOf("name")}) {
            if (column != nullptr)
                places.push_back(column->place);
        }
        return places;
    }

    int copiesIn(const TableRow& row)
    {
        if (!m_copies)
            return 1;
        if (trimmedText(row.cell(*m_copies)).empty()) {
            if (!std::exchange(m_noticedNoCopies, true))
                note(Message::tr("rows without copies, such as this one, count as one card each"), row.place());
            return 1;
        }
        try {
            return wholeNumberIn(row.cell(*m_copies), 0, limits::deckCopies);
        } catch (const Error& error) {
            throw Error(error.diagnostic().cause, placeOf(row, *m_copies));
        }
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
        const std::string_view cell = row.cell(column.place);
        if (cell.empty())
            return;
        if (column.field != nullptr) {
            const std::optional<Message> cause = misfit(card.values, *column.field, cell);
            if (!cause)
                return;
            // A table may well travel without its pictures.
            if (m_isOurs && column.field->id != "picture")
                throw Error(*cause, placeOf(row, column.place));
            card.unread.push_back(column.field);
            if (!std::exchange(column.noticed, true)) {
                note((m_isOurs ? Message::tr("%1; such cells are skipped")
                               : Message::tr("%1; such cells are kept as properties"))
                         .arg(*cause),
                     placeOf(row, column.place));
            }
            if (m_isOurs)
                return;
        }
        card.values.properties[column.property] = propertyOfCell(cell, m_table.separator == ';');
    }

    /// Sets the field, or says why not.
    std::optional<Message> misfit(Card& card, const CardField& field, std::string_view cell)
    {
        try {
            if (const auto* words = std::get_if<std::string Card::*>(&field.member))
                card.** words = cell;
            else if (const std::string text = trimmedText(cell); !text.empty())
                setField(card, field, text);
            return std::nullopt;
        } catch (const Error& error) {
            return error.message();
        }
    }

    void setField(Card& card, const CardField& field, const std::string& text)
    {
        if (const auto* number = std::get_if<int Card::*>(&field.member))
            card.** number = wholeNumberIn(text, field.min, field.max);
        else if (field.id == "effects")
            card.effects = effectsOfText(text);
        else if (field.id == "tempers")
            card.tempers = tempersOfText(text);
        else if (field.id == "picture")
            card.picture = pictureAt(m_file.dir().filePath(qstring(text).replace('\\', '/')));
        else
            writeCell(card, field, text);
    }

    Picture pictureAt(const QString& path)
    {
        Picture& picture = m_pictures[path];
        if (picture.empty()) {
            if (!QFileInfo(path).isFile())
                throw Error(Message::tr("there is no picture %1").arg(path.toStdString()));
            picture = readPictureFile(path);
        }
        return picture;
    }

    void note(Message cause, Message place = {}) { m_table.notices.push_back({std::move(cause), std::move(place)}); }

    Table m_table;
    QFileInfo m_file;
    std::vector<CardColumn> m_columns; ///< all but that of the copies
    std::optional<std::size_t> m_copies;
    bool m_isOurs = false; ///< so a cell that does not fit its field is a slip, not another game's value
    ParsedCardTable m_cards;
    std::map<std::vector<std::string_view>, std::size_t> m_cardOfCells;
    std::map<std::string, int> m_lineOfId;
    std::map<std::string, int> m_timesNamed;
    int m_nameless = 0;
    bool m_noticedNoCopies = false;
    std::map<QString, Picture> m_pictures;
};

} // namespace

CardRows readCardRows(const ReadRequest& request)
{
    return CardTableReader(request).read();
}

} // namespace hexwright
