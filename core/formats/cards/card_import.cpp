#include "formats/cards/card_import.h"

#include "edit/ability_edits.h"
#include "edit/card_uses.h"
#include "edit/names.h"
#include "edit/recorded_abilities.h"
#include "formats/cards/card_columns.h"
#include "formats/cards/card_table.h"
#include "formats/cards/sentence_cells.h"
#include "model/limits.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "table/column_memory.h"
#include "table/table.h"
#include "table/workbook/workbook.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <deque>

namespace hexwright {
namespace {

QString foldedName(const std::string& name)
{
    return qstring(name).simplified().normalized(QString::NormalizationForm_C).toLower();
}

/// "Acid rain!" gives "acid-rain".
std::string idForName(const std::string& name)
{
    static const QRegularExpression gaps(R"([^\p{L}\p{M}\p{N}]+)");
    const QString id = foldedName(name).split(gaps, Qt::SkipEmptyParts).join('-');
    return id.isEmpty() ? "card" : id.toStdString();
}

/// The cards that rows without an id may mean, by name: first those of the deck, in its order.
std::map<QString, std::deque<std::string>> idsByName(const Project& project, const Deck& deck, NameSet claimed)
{
    std::map<QString, std::deque<std::string>> ids;
    const auto offer = [&](const Card& card) {
        if (claimed.insert(card.id).second)
            ids[foldedName(card.title())].push_back(card.id);
    };
    const auto index = indexById(*project.cards);
    for (const DeckEntry& entry : deck.cards) {
        if (const auto found = index.find(entry.card); found != index.end())
            offer((*project.cards)[found->second]);
    }
    std::ranges::for_each(*project.cards, offer);
    return ids;
}

std::string nameOfRow(const TableCard& row, const std::string& deck)
{
    return row.number > 0 ? deck + ' ' + std::to_string(row.number) : row.values.name;
}

/// Whether the rules would play the card otherwise than its row says. They play no card of the kind “other”.
bool playsOtherwise(const Card& card, const CardField& unfit)
{
    if (card.exactKind() != CardKind::Other)
        return unfit.usedBy(card.exactKind()) && unfit.id != "picture" && unfit.id != "kind";
    return unfit.id == "kind" && std::ranges::any_of(cardFields(), [&](const CardField& field) {
               return !field.usedBy(card.exactKind()) && field.isSetIn(card);
           });
}

void updateProperties(Card& card, const TableCard& row, const ParsedCardTable& table)
{
    for (const std::string& key : table.properties) {
        if (!row.keptProperties.contains(key))
            card.properties.erase(key);
    }
    for (const auto& [key, json] : row.values.properties) {
        if (!row.keptProperties.contains(key))
            card.properties[key] = json;
    }
}

void updateCard(Card& card, const TableCard& row, const ParsedCardTable& table)
{
    const std::string oldName = card.name;
    const Framing framing = card.picture.framing;
    for (const CardField* field : table.fields) {
        if (!row.keptFields.contains(std::string(field->id)) &&
            std::ranges::count(row.unfitCells, field, &UnfitCell::field) == 0 &&
            std::ranges::count(row.sentenceCells, field, &SentenceCell::field) == 0)
            field->copy(row.values, card);
    }
    if (card.name == card.id && oldName != card.id)
        card.name.clear();
    if (!card.picture.empty())
        card.picture.framing = framing;
    updateProperties(card, row, table);
    for (const UnfitCell& unfit : row.unfitCells) {
        if (playsOtherwise(card, *unfit.field)) {
            throw Error(Message::tr("%1, so “%2” cannot be played as it is written; correct the cell, or import the "
                                    "column as a property")
                            .arg(unfit.cause.cause)
                            .arg(card.title()),
                        unfit.cause.place);
        }
    }
}

/// A designer may name a card where its id belongs.
void turnNamesIntoIds(std::vector<Card>& cards, const std::vector<std::size_t>& edited)
{
    const NameSet ids = namesIn(cards, &Card::id);
    std::map<QString, std::vector<std::string>> named;
    for (const Card& card : cards)
        named[foldedName(card.title())].push_back(card.id);
    for (const std::size_t place : edited) {
        editReferences(cards[place], [&](std::string& name, const Reference& reference) {
            if (reference.kind != ReferenceKind::Card || ids.contains(name))
                return;
            if (const auto& meant = named[foldedName(name)]; meant.size() == 1)
                name = meant.front();
        });
    }
}

/// Returns the place of each of the table's cards.
std::vector<std::size_t> updateCards(std::vector<Card>& cards, const ParsedCardTable& table,
                                     const std::vector<std::string>& ids)
{
    std::map<std::string, std::size_t> placeOfId;
    for (std::size_t place = 0; place < cards.size(); ++place)
        placeOfId.emplace(cards[place].id, place);
    std::vector<std::size_t> places;
    for (std::size_t row = 0; row < ids.size(); ++row) {
        const auto [found, isNew] = placeOfId.emplace(ids[row], cards.size());
        if (isNew)
            cards.push_back({.id = ids[row]});
        updateCard(cards[found->second], table.cards[row], table);
        places.push_back(found->second);
    }
    checkCardCount(cards.size());
    turnNamesIntoIds(cards, places);
    return places;
}

void readSentences(Project& project, const ParsedCardTable& table, const std::vector<std::string>& ids,
                   const std::vector<std::size_t>& places)
{
    const Glossary glossary = glossaryForTable(project, ids);
    PartCounter parts;
    for (std::size_t row = 0; row < places.size(); ++row) {
        for (const SentenceCell& cell : table.cards[row].sentenceCells)
            readSentenceCell(project.cards.edit()[places[row]], cell, table, glossary, parts);
    }
}

/// The rows take, in their order, the places that their cards had. Entries of other cards keep theirs.
std::vector<DeckEntry> updatedEntries(const Deck& deck, const ParsedCardTable& table,
                                      const std::vector<std::string>& ids)
{
    std::map<std::string, std::vector<DeckEntry>> oldEntries;
    for (const DeckEntry& entry : deck.cards)
        oldEntries[entry.card].push_back(entry);
    std::map<std::string, std::size_t> rowsTaken;
    std::map<std::string, int> rowCount;
    for (const TableEntry& entry : table.entries)
        ++rowCount[ids[entry.card]];

    std::vector<DeckEntry> entries;
    auto row = table.entries.begin();
    const auto takeRow = [&] {
        const std::string& id = ids[row->card];
        const std::vector<DeckEntry>& old = oldEntries[id];
        const std::size_t number = rowsTaken[id]++;
        entries.push_back(number < old.size() ? old[number] : DeckEntry{id});
        if (table.hasCopies || rowCount[id] != 1 || old.size() != 1)
            entries.back().copies = row->copies;
        ++row;
    };
    for (const DeckEntry& entry : deck.cards) {
        if (!rowCount.contains(entry.card))
            entries.push_back(entry);
        else if (row != table.entries.end())
            takeRow();
    }
    while (row != table.entries.end())
        takeRow();
    return entries;
}

DeckRole roleFor(const std::vector<Card>& cards, const std::vector<std::size_t>& places)
{
    const auto allAre = [&](std::initializer_list<CardKind> kinds) {
        return !places.empty() && std::ranges::all_of(places, [&](auto place) {
            return std::ranges::count(kinds, cards[place].kind) > 0;
        });
    };
    if (allAre({CardKind::Event}))
        return DeckRole::Event;
    if (allAre({CardKind::Trap}))
        return DeckRole::Trap;
    return allAre({CardKind::Equipment, CardKind::Item}) ? DeckRole::Merchant : DeckRole::Other;
}

/// Tables that each number their rows from 1 would otherwise overwrite each other's cards.
void checkNumberedIds(const Project& project, const ParsedCardTable& table, const Deck& deck)
{
    const NameSet own = namesIn(deck.cards, &DeckEntry::card);
    const auto index = indexById(*project.cards);
    for (const TableCard& row : table.cards) {
        const Card& card = row.values;
        const auto other = index.find(card.id);
        if (other == index.end() || own.contains(card.id) || card.name.empty() || !wholeNumberIn(card.id))
            continue;
        if (const std::string taken = (*project.cards)[other->second].title();
            foldedName(taken) != foldedName(card.name)) {
            throw Error(Message::tr("“%1” has the id %2, and so has “%3”, which is not in this deck; change the id, or "
                                    "call the column “property:id”")
                            .arg(card.name)
                            .arg(card.id)
                            .arg(taken));
        }
    }
}

void importDeck(Project& project, ParsedCardTable table, const std::string& name)
{
    for (TableCard& card : table.cards)
        card.values.name = nameOfRow(card, name);
    const bool isNew = project.findDeck(name) == nullptr;
    std::vector<Deck>& decks = project.decks.edit();
    if (isNew) {
        checkNewName({}, name);
        decks.push_back({name});
    }
    Deck& deck = *std::ranges::find(decks, name, &Deck::name);
    checkNumberedIds(project, table, deck);
    const std::vector<std::string> ids = idsOfRows(table, project, name);
    const std::vector<std::size_t> places = updateCards(project.cards.edit(), table, ids);
    readSentences(project, table, ids, places);
    deck.cards = updatedEntries(deck, table, ids);
    checkDeckSize(deck);
    if (isNew)
        deck.role = roleFor(*project.cards, places);
}

/// Gives the project the cards that the tables would add, as yet with only what other cards know them by. Returns their
/// ids.
NameSet declareCards(Project& project, std::span<const DeckImport> imports)
{
    NameSet declared;
    for (const DeckImport& each : imports) {
        const std::vector<TableCard>& rows = each.rows.table->cards;
        const std::vector<std::string> ids = idsOfRows(*each.rows.table, project, each.deck);
        const NameSet known = namesIn(*project.cards, &Card::id);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (!known.contains(ids[row]) && declared.insert(ids[row]).second) {
                const std::string name = nameOfRow(rows[row], each.deck);
                project.cards.edit().push_back({.id = ids[row], .name = name == ids[row] ? "" : name});
                project.cards.edit().back().setKind(rows[row].values.exactKind());
            }
        }
        namingFile(each.source.label(), [&] { checkCardCount(project.cards->size()); });
    }
    return declared;
}

/// Of those that would set a field of the cards' kinds, if the table said their kinds.
void remarkOnIdleColumns(const ColumnMap& map, std::span<const AnyKind> kinds, Notices& notices)
{
    for (const Column& column : map.columns) {
        const bool isLeft = column.field == map.rest && !column.isSettled();
        const CardField* field = particularFieldHeaded(isLeft ? column.label : column.field, kinds);
        if (field != nullptr && (isLeft || (field->stat != nullptr && !map.placeOf("kind"))))
            notices.push_back({Message::tr("the column “%1” is kept as a property; for it to set the cards’ “%2”, give "
                                           "the table the columns Id and Kind")
                                   .arg(column.label)
                                   .arg(field->id)});
    }
}

} // namespace

std::vector<std::string> idsOfRows(const ParsedCardTable& table, const Project& project, const std::string& deck)
{
    NameSet taken = namesIn(table.cards, [](const TableCard& card) { return card.values.id; });
    const Deck* held = project.findDeck(deck);
    auto named = idsByName(project, held == nullptr ? Deck() : *held, taken);
    taken.merge(namesIn(*project.cards, &Card::id));
    std::map<std::string, int> lastNumber;
    std::vector<std::string> ids;
    for (const TableCard& card : table.cards) {
        std::string& id = ids.emplace_back(card.values.id);
        if (!id.empty())
            continue;
        const std::string name = nameOfRow(card, deck);
        if (auto& namesakes = named[foldedName(name)]; !namesakes.empty()) {
            id = namesakes.front();
            namesakes.pop_front();
            continue;
        }
        const std::string stem = idForName(name);
        for (id = stem; !taken.insert(id).second;)
            id = stem + '-' + std::to_string(++lastNumber[stem] + 1);
    }
    return ids;
}

bool isCardTablePath(const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    return extension == "csv" || extension == "tsv" || isWorkbookPath(path);
}

void checkHoldsCards(const TableSource& source, const ColumnChoices& choices)
{
    const MappedTable mapped = openCardTable(source, choices);
    const auto isKnown = [&](const Column& column) {
        return column.isSettled() || (column.named && column.field != mapped.map.rest);
    };
    const auto isTelling = [&](const Column& column) {
        return isKnown(column) && (column.field == "name" || column.field == "id" || column.field == copiesField);
    };
    const std::vector<Column>& columns = mapped.map.columns;
    if (std::ranges::none_of(columns, isTelling) && (columns.size() < 2 || std::ranges::none_of(columns, isKnown)))
        throw Error(Message::tr("it has no heading such as Name or Copies"));
    if (mapped.table.rows.empty() && mapped.table.faults.empty())
        throw Error(Message::tr("it has no cards below its header"));
}

Patch importCardTable(CardRows table, std::string deck, std::string scenario)
{
    Message title = Message::tr("Import “%1”").arg(deck);
    const auto change = [table = std::move(table.table), deck = std::move(deck),
                         scenario = std::move(scenario)](Project& project) {
        importDeck(project, *table, deck);
        rememberColumns(project, table->columns);
        if (!scenario.empty())
            setDeckUsed(scenario, deck, true).change(project);
        useNamedCardsEverywhere(project);
    };
    return keepingChecks(bringingStatuses({std::move(title), change}));
}

std::string deckNameFor(const TableSource& source, bool alone)
{
    static const QRegularExpression unnamed(R"(\A(Sheet|Tabelle|Feuil|Feuille|Hoja|Foglio|Blad|Planilha|Лист) ?\d*\z)");
    if (source.sheet && !(alone && qstring(source.sheetName()).contains(unnamed)))
        return trimmedText(source.sheetName());
    return QFileInfo(source.path).completeBaseName().toStdString();
}

void importDecks(Project& project, std::span<DeckImport> imports, const std::string& scenario, const DeckImported& done)
{
    NameSet declared = imports.size() > 1 ? declareCards(project, imports) : NameSet();
    for (std::size_t place = 0; place < imports.size(); ++place) {
        DeckImport& each = imports[place];
        const std::vector<std::string> ids = idsOfRows(*each.rows.table, project, each.deck);
        Project before = project;
        std::erase_if(before.cards.edit(), [&](const Card& card) { return declared.contains(card.id); });
        namingFile(each.source.label(), [&] { importCardTable(each.rows, each.deck, scenario).change(project); });
        for (const Diagnostic& remark : remarksOnImport(each.rows, before, project, each.deck))
            each.rows.notices.push_back({remark.cause, remark.place, each.source.label().toStdString()});
        for (const std::string& id : ids)
            declared.erase(id);
        if (done)
            done(place, before, ids);
    }
}

Scenario scenarioOfCardTables(std::span<const TableSource> all, const ColumnChoices& choices, Notices& notices,
                              const ColumnsFound& found)
{
    const auto check = [&](const TableSource& source) { checkHoldsCards(source, choices); };
    const std::vector<TableSource> sources = chooseTables(all, {}, check, notices);
    std::vector<DeckImport> imports;
    for (const TableSource& source : sources) {
        MappedTable mapped = openCardTable(source, choices);
        found(source, mapped.map);
        CardRows rows = readCardTable(std::move(mapped), source.path);
        imports.push_back({source, std::move(rows), deckNameFor(source, sources.size() == 1)});
    }
    Project project;
    importDecks(project, imports);
    for (DeckImport& each : imports)
        std::ranges::move(each.rows.notices, std::back_inserter(notices));
    const std::string name = QFileInfo(all.front().path).completeBaseName().toStdString();
    return {ScenarioBody{.name = name}, *project.cards, *project.decks};
}

Notices remarksOnImport(const CardRows& table, const Project& before, const Project& after, const std::string& deck)
{
    Notices notices = remarksOnSentences(*table.table, after);
    const std::vector<DeckEntry>& entries = after.findDeck(deck)->cards;
    if (const std::int64_t kept = std::ssize(entries) - std::ssize(table.table->entries);
        kept > 0 && !table.table->isUpdate)
        notices.push_back(
            {Message::tr("cards that have no row, and stay in the deck: %1; 0 copies takes one out").arg(kept)});

    const Deck* earlier = before.findDeck(deck);
    NameSet known = earlier == nullptr ? NameSet() : namesIn(earlier->cards, &DeckEntry::card);
    const auto was = indexById(*before.cards);
    const auto now = indexById(*after.cards);
    std::set<AnyKind> kinds;
    for (const DeckEntry& entry : entries) {
        if (now.contains(entry.card))
            kinds.insert((*after.cards)[now.at(entry.card)].exactKind());
    }
    remarkOnIdleColumns(table.table->columns, std::vector(kinds.begin(), kinds.end()), notices);
    for (const DeckEntry& entry : entries) {
        if (!known.insert(entry.card).second || !was.contains(entry.card))
            continue;
        if (const Card& card = (*before.cards)[was.at(entry.card)]; card != (*after.cards)[now.at(entry.card)]) {
            notices.push_back(
                {Message::tr(
                     "the project has “%1” already, and it changes everywhere; give it another name or id to keep both")
                     .arg(card.title())});
        }
    }
    return notices;
}

} // namespace hexwright
