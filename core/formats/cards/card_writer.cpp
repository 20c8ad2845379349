#include "edit/card_cells.h"
#include "edit/names.h"
#include "formats/cards/card_columns.h"
#include "formats/cards/card_table.h"
#include "formats/cards/effect_text.h"
#include "formats/left_out.h"
#include "formats/picture_files.h"
#include "qtbase/text.h"
#include "sentences/sentences.h"
#include "table/csv_writer.h"

namespace hexwright {
namespace {

struct WrittenRow {
    const Card* card = nullptr;
    int copies = 1;
};

std::vector<WrittenRow> rowsToWrite(const WriteRequest& request, Notices& leftOut)
{
    const std::vector<Card>& cards = request.scenario.cards;
    std::vector<WrittenRow> rows;
    if (request.deck() == nullptr) {
        for (const Card& card : cards)
            rows.push_back({&card});
        return rows;
    }
    const auto index = indexById(cards);
    for (const DeckEntry& entry : request.deck()->cards) {
        if (const auto found = index.find(entry.card); found != index.end())
            rows.push_back({&cards[found->second], entry.copies});
        else
            leftOut.push_back({Message::tr("there is no card “%1”").arg(entry.card)});
    }
    return rows;
}

std::vector<AnyKind> kindsToWrite(const std::vector<WrittenRow>& rows)
{
    std::set<AnyKind> kinds;
    for (const WrittenRow& row : rows)
        kinds.insert(row.card->exactKind());
    return {kinds.begin(), kinds.end()};
}

/// Those that one of the cards has or could use.
std::vector<const CardField*> fieldsToWrite(const std::vector<WrittenRow>& rows)
{
    std::vector<const CardField*> fields{&idColumn()};
    for (const CardField* each : fieldsAmong(kindsToWrite(rows))) {
        const CardField& field = *each;
        const auto needs = [&](const WrittenRow& row) {
            return field.isSetIn(*row.card) || (field.usedBy(row.card->exactKind()) && field.id != "picture" &&
                                                field.id != "layout" && field.id != "abilities");
        };
        if (field.id == "name" || (field.id != "properties" && std::ranges::any_of(rows, needs)))
            fields.push_back(&field);
    }
    return fields;
}

std::string fieldCell(const Card& card, const CardField& field, const WriteRequest& request, const Glossary& glossary)
{
    if (field.id == "name")
        return card.title();
    if (field.id == "effects")
        return effectsText(card.effects, glossary);
    if (field.id == "tempers")
        return tempersText(card.tempers);
    if (field.id == "picture")
        return pictureFileName(request, card.picture);
    return cellOf(card, field, glossary);
}

std::vector<CsvRow> cellsToWrite(const std::vector<WrittenRow>& rows, const WriteRequest& request)
{
    std::vector<CsvRow> table(rows.size() + 1);
    const auto addColumn = [&](std::string_view heading, const std::function<std::string(const WrittenRow&)>& cell) {
        request.progress.check();
        table.front().emplace_back(heading);
        for (std::size_t row = 0; row < rows.size(); ++row)
            table[row + 1].push_back(cell(rows[row]));
    };
    // CardMaker takes the first column for the copies.
    if (request.deck() != nullptr)
        addColumn("qty", [](const WrittenRow& row) { return std::to_string(row.copies); });
    // With only the cards, so that areas and tile types go by names that hold in any project.
    const Glossary glossary(request.scenario.cards);
    const std::vector<const CardField*> fields = fieldsToWrite(rows);
    const bool hasAbilities = std::ranges::count(fields, findCardField("abilities")) > 0;
    std::vector<AnyKind> kinds = kindsToWrite(rows);
    // Any card may have set a field of units.
    if (std::ranges::any_of(fields,
                            [](const CardField* field) { return field->isParticular() && field->stat == nullptr; }))
        kinds.emplace_back(CardKind::Unit);
    for (const CardField* field : fields)
        addColumn(field->id, [&](const WrittenRow& row) { return fieldCell(*row.card, *field, request, glossary); });
    NameSet keys;
    for (const WrittenRow& row : rows)
        keys.merge(namesIn(row.card->properties, &Properties::value_type::first));
    for (const std::string& key : keys) {
        const auto cell = [&](const WrittenRow& row) {
            const auto found = row.card->properties.find(key);
            return found == row.card->properties.end() ? std::string() : cellOfProperty(found->second);
        };
        const bool mayBeTaken = headingOfProperty(key, true, {}) != headingOfProperty(key, false, {}) &&
                                (hasAbilities || std::ranges::any_of(rows, looksLikeAbility, cell));
        addColumn(headingOfProperty(key, mayBeTaken, kinds), cell);
    }
    return table;
}

Notices leftOutOfTable(const WriteRequest& request)
{
    if (request.deck() != nullptr)
        return {{Message::tr("the deck's role, and whether it is shuffled, are left out")}};
    Notices notices = partsLeftOut(request.scenario, {ScenarioExtra::Cards});
    if (!request.scenario.tiles.empty() || !request.scenario.pieces.empty())
        notices.insert(notices.begin(), {Message::tr("the map and its pieces are left out")});
    return notices;
}

} // namespace

WrittenScenario writeCardTable(const WriteRequest& request, char separator)
{
    WrittenScenario written{{}, leftOutOfTable(request)};
    const std::vector<WrittenRow> rows = rowsToWrite(request, written.leftOut);
    QByteArray bytes = csvBytes(cellsToWrite(rows, request), separator);
    // Excel needs the mark to see UTF-8, and some scripts trip over it, so it is there only where it matters.
    if (std::ranges::any_of(bytes, [](char byte) { return static_cast<unsigned char>(byte) > 0x7F; }))
        bytes.prepend("\xEF\xBB\xBF");
    written.files.push_back({request.name, bytes});
    std::set<std::string_view> keys;
    for (const WrittenRow& row : rows) {
        if (const Picture& picture = row.card->picture; !picture.empty() && keys.insert(picture.key()).second)
            written.files.push_back(
                {qstring(pictureFileName(request, picture)), QByteArrayView(picture.bytes()).toByteArray()});
    }
    return written;
}

} // namespace hexwright
