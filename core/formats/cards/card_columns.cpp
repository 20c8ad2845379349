#include "formats/cards/card_columns.h"

#include "catalog/card_kinds.h"
#include "edit/card_cells.h"
#include "formats/cards/card_import.h"
#include "formats/cards/effect_text.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "sentences/sentences.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"
#include "serial/typed_value.h"
#include "table/vocabulary.h"

#include <QRegularExpression>

#include <set>

namespace hexwright {
namespace {

constexpr std::string_view propertyPrefix = "property:";

bool couldBeCopies(const TableRow& row, std::size_t column)
{
    constexpr int mostThatIsLikely = 200;
    const std::optional<std::int64_t> copies = wholeNumberIn(copiesInCell(row.cell(column)));
    return copies && *copies >= 0 && *copies <= mostThatIsLikely;
}

bool couldBeName(const TableRow& row, std::size_t column)
{
    return !wholeNumberIn(row.cell(column));
}

bool namesPictureFile(const TableRow& row, std::size_t column)
{
    static const QRegularExpression ending(R"(\.(png|jpe?g)\s*$)", QRegularExpression::CaseInsensitiveOption);
    return qstring(row.cell(column)).contains(ending);
}

ColumnField columnFieldOf(const CardField& field)
{
    static const std::map<std::string_view, std::string> synonyms{
        {"id", "cardid"},
        {"name", "cardname title cardtitle card titel karte kartenname nom nome naam"},
        {"kind", "type? cardtype? typ?"},
        {"text", "cardtext rulestext description rules beschreibung kartentext texte texto"},
        {"picture", "image? img? art? artwork? illustration? imagefile? imagepath? artfile? graphic? photo? front? "
                    "file? filename? bild? imagen? immagine?"},
        {"cost", "price kosten preis coût prix costo coste"},
        {"hp", "health hitpoints"},
        {"ap", "actionpoints"},
        {"armour", "armor"},
        {"effects", "effect?"}};
    ColumnField column{std::string(field.id), field.title, headingKey(field.id)};
    if (const std::string title = headingKey(field.title.english()); title != column.words)
        column.words += ' ' + title;
    if (const auto more = synonyms.find(field.id); more != synonyms.end())
        column.words += ' ' + more->second;
    column.marksHeader = field.id == "id" || field.id == "name";
    column.askedAboutByHeading = field.id == "kind" || field.id == "effects";
    if (field.isParticular())
        column.words.clear(); // see takeParticularColumns()
    if (field.stat != nullptr)
        column.offeredAfter = "kind";
    if (field.id == "abilities") {
        // In another game's table, they are prose.
        column.words = "abilities? ability?";
        column.fits = [](const TableRow& row, std::size_t place) { return looksLikeAbility(row.cell(place)); };
        column.oneFittingCellSuffices = true;
    } else if (field.id == "name") {
        column.fits = couldBeName;
        column.ifMissing = ColumnField::IfMissing::TakeFirst;
    } else if (field.id == "picture") {
        column.fits = namesPictureFile;
        column.oneFittingCellSuffices = true;
    } else {
        column.fits = [&field](const TableRow& row, std::size_t place) {
            try {
                Card card;
                if (field.stat != nullptr)
                    card.setKind(
                        *std::ranges::find_if(allCardKinds(), [&](AnyKind kind) { return field.usedBy(kind); }));
                writeWordsCell(card, field, row.cell(place));
                return field.id != "kind" || !isParticular(card.exactKind());
            } catch (const Error&) {
                return false;
            }
        };
    }
    return column;
}

/// The types and effects of another game's cards are only words, so they are asked about where they would be played.
bool seeksCardField(const Table& table, const ColumnMap& map, std::string_view field)
{
    const auto hasHeading = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::any_of(table.header.cells, [&](const std::string& heading) {
            return std::ranges::count(keys, headingKey(heading)) > 0;
        });
    };
    if (field == "kind") {
        return std::ranges::any_of(cardFields(), [&](const CardField& each) {
            return !each.usedBy(CardKind::Other) && each.id != "cost" && each.id != "abilities" && map.placeOf(each.id);
        });
    }
    if (field == "effects") {
        // Without a column of kinds, the project's cards have theirs.
        return map.placeOf("kind") || !hasHeading({"type", "cardtype", "typ"});
    }
    return field != "name" || !map.placeOf("id");
}

TableKind declareCardTable()
{
    TableKind kind{"cards"};
    kind.fields.push_back(
        {.id = std::string(copiesField),
         .title = Message::tr("Copies"),
         .words = "qty copies quantity count duplication cardcount numberofcopies noofcopies numbercopies numcopies "
                  "qtyindeck copiesindeck countindeck numberindeck noindeck amountindeck quantityindeck deckcount "
                  "numberofcards noofcards numbercards numcards cardqty cardquantity anzahl stückzahl kopien exemplare "
                  "quantité quantite qté exemplaires cantidad copias quantità quantidade aantal antal ilość количество "
                  "数量 枚数 amount? amt? indeck? perdeck? cards? menge? stück?",
         .fits = couldBeCopies,
         .ifMissing = ColumnField::IfMissing::Ask,
         .marksHeader = true,
         .askedAboutByHeading = true});
    kind.fields.push_back(columnFieldOf(idColumn()));
    for (const CardField* field : fieldsAmong(allCardKinds())) {
        if (field->id != "properties")
            kind.fields.push_back(columnFieldOf(*field));
    }
    kind.fields.push_back({"property", Message::tr("Property"), "cardnumber"});
    kind.ownDataWords =
        "age atk attack bonus card coins cost damage def defence defense dmg energy era gold height index "
        "initiative level life lvl mana move movement odds page points power rank rarity score set "
        "speed strength tier toughness value version victory vp weight width xp y year angriff punkte "
        "stufe stärke wert";
    kind.isWorthSeeking = seeksCardField;
    kind.limits = {.megabytes = 16, .rows = limits::deckCopies, .cells = 500'000};
    return kind;
}

const TableKind& cardTableKind()
{
    static const TableKind kind = declareCardTable();
    return kind;
}

/// In any other table, a column such as “Speed” is the designer's own.
void takeParticularColumns(const Table& table, ColumnMap& map, std::span<const AnyKind> kinds)
{
    for (std::size_t place = 0; place < map.columns.size(); ++place) {
        Column& column = map.columns[place];
        const CardField* field = particularFieldHeaded(table.header.cells[place], kinds);
        if (field == nullptr || column.field != map.rest || column.isSettled() || map.placeOf(field->id))
            continue;
        column = {column.label, std::string(field->id), {}, Column::Reason::Heading, true};
        for (ColumnDoubt& doubt : map.doubts)
            std::erase(doubt.candidates, place);
    }
    std::erase_if(map.doubts, [](const ColumnDoubt& doubt) { return doubt.candidates.empty(); });
}

bool readsAsItself(const std::string& text)
{
    return !text.empty() && propertyOfCell(text) == jsonText(text);
}

} // namespace

MappedTable openCardTable(const TableSource& source, const ColumnChoices& choices)
{
    MappedTable mapped = mapTable(source, cardTableKind(), choices);
    const bool isExported = isExportedCardTable(mapped.table);
    if (isExported)
        mapped.map.doubts.clear();
    for (std::size_t place = 0; place < mapped.map.columns.size(); ++place) {
        Column& column = mapped.map.columns[place];
        if (column.reason == Column::Reason::Nothing && trimmedText(mapped.table.header.cells[place]).empty())
            column.field = ignoredField;
        if (column.field == "abilities" && column.reason == Column::Reason::Cells && column.named)
            column.reason = Column::Reason::Heading;
        // An export heads its own pictures “picture”.
        if (isExported && column.field == "picture" && column.reason == Column::Reason::Cells)
            column = {column.label, mapped.map.rest};
    }
    const std::vector<AnyKind> kinds = particularKindsIn(mapped.table, mapped.map);
    if (!kinds.empty())
        takeParticularColumns(mapped.table, mapped.map, kinds);
    const std::vector<const CardField*> fitting = fieldsAmong(kinds);
    std::erase_if(mapped.offered, [&](const ColumnField& field) {
        return findAnyCardField(field.id) != nullptr && !mapped.map.placeOf(field.id) &&
               std::ranges::count(fitting, field.id, &CardField::id) == 0;
    });
    return mapped;
}

bool isParticular(AnyKind kind)
{
    return kind.own != nullptr || kind == CardKind::Unit;
}

std::vector<AnyKind> particularKindsIn(const Table& table, const ColumnMap& map)
{
    const std::optional<std::size_t> place = map.placeOf("kind");
    if (!place || (!map.placeOf("id") && !map.placeOf("hp")))
        return {};
    std::set<AnyKind> kinds;
    for (const TableRow& row : table.rows) {
        if (const std::optional<AnyKind> kind = findCardKind(trimmedText(row.cell(*place)));
            kind && isParticular(*kind))
            kinds.insert(*kind);
    }
    return {kinds.begin(), kinds.end()};
}

const CardField* particularFieldHeaded(std::string_view heading, std::span<const AnyKind> kinds)
{
    const std::string key = headingKey(heading);
    for (const AnyKind kind : kinds) {
        for (const CardField& field : fieldsOf(kind)) {
            if (field.isParticular() && field.usedBy(kind) &&
                (headingKey(field.id) == key || headingKey(field.title.english()) == key))
                return findAnyCardField(field.id);
        }
    }
    return nullptr;
}

const CardField* findAnyCardField(std::string_view id)
{
    static const std::vector<const CardField*> fields = fieldsAmong(allCardKinds());
    const auto found = std::ranges::find(fields, id, &CardField::id);
    return found == fields.end() ? nullptr : *found;
}

bool isExportedCardTable(const Table& table)
{
    const std::size_t first = table.header.cell(0) == "qty" ? 1 : 0;
    return table.header.cell(first) == "id" && table.header.cell(first + 1) == "name" &&
           table.header.cell(first + 2) == "kind";
}

std::string_view copiesInCell(std::string_view cell)
{
    for (const std::string_view times : {"x", "X", "×"}) {
        if (cell.size() > times.size() && cell.starts_with(times))
            return cell.substr(times.size());
        if (cell.size() > times.size() && cell.ends_with(times))
            return cell.substr(0, cell.size() - times.size());
    }
    return cell;
}

void checkListEntries(std::int64_t effectsAndTempers)
{
    constexpr std::int64_t most = 100'000;
    if (effectsAndTempers > most)
        throw Error(Message::tr("there are more effects and tempers than the limit of %1").arg(most));
}

void writeWordsCell(Card& card, const CardField& field, std::string_view cell)
{
    if (field.id == "effects" || field.id == "tempers")
        checkListEntries(std::ranges::count(cell, ';') + std::ranges::count(cell, '\n'));
    if (field.holds<std::string>() && field.stat == nullptr)
        field.textIn(card) = cell;
    else if (field.id == "effects")
        card.effects = effectsOfText(trimmedText(cell));
    else if (field.id == "tempers")
        card.tempers = tempersOfText(trimmedText(cell));
    else
        writeCell(card, field, trimmedText(cell), allCardKinds());
}

std::string headingOfProperty(const std::string& key, bool couldPassForAbilities, std::span<const AnyKind> beside)
{
    static const HeadingVocabulary words(cardTableKind());
    // Templates for printing ask for such a column as “art” by its name.
    const auto isHarmless = [&](const HeadingMeaning& meaning) {
        const std::string& field = cardTableKind().fields[meaning.field].id;
        return meaning.ambiguous && (field == "picture" || (field == "abilities" && !couldPassForAbilities));
    };
    const bool isPlain = !key.empty() && particularFieldHeaded(key, beside) == nullptr &&
                         std::ranges::all_of(words.meaningsOf(key), isHarmless) && propertyOfHeading(key) == key;
    return isPlain ? key : std::string(propertyPrefix) + key;
}

std::string propertyOfHeading(const std::string& heading)
{
    return heading.starts_with(propertyPrefix) ? heading.substr(propertyPrefix.size()) : trimmedText(heading);
}

std::string cellOfProperty(const std::string& json)
{
    if (!json.starts_with('"'))
        return json;
    const std::string text = textOfJson(json);
    return readsAsItself(text) ? text : json;
}

std::string propertyOfCell(std::string_view cell, DecimalMark mark, char separator)
{
    static const QRegularExpression decimal(R"(\A-?(0|[1-9][0-9]*),[0-9]+\z)");
    if (const std::optional<std::string> number = ungroupedNumber(cell, mark))
        return *number;
    // Where commas may part the cells, 4,5 is as likely to be a pair.
    if (separator == ';' && decimal.match(qstring(cell)).hasMatch())
        return qstring(cell).replace(',', '.').toStdString();
    if (cell == "TRUE" || cell == "FALSE")
        return cell == "TRUE" ? "true" : "false";
    // Most cells are words, on which the JSON parser would be slow to fail.
    if (cell.find_first_of("\"[{-0123456789") != 0 && cell != "true" && cell != "false" && cell != "null")
        return jsonText(cell);
    const std::string json = jsonOfTyped(cell);
    // Quotes round a saying are part of it. Those round "12" make it text.
    const bool isSaying = cell.starts_with('"') && json != jsonText(cell) && readsAsItself(textOfJson(json));
    return isSaying ? jsonText(cell) : json;
}

} // namespace hexwright
