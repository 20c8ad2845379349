#include "store/card_records.h"

#include "model/card_fields.h"
#include "model/limits.h"
#include "serial/card_json.h"
#include "serial/json_document.h"

namespace hexwright {
namespace {

/// The card's columns between `id` and `json`. Every other field, and any that is added later, goes into `json`.
const std::vector<const CardField*>& columnFields()
{
    static const auto fields = [] {
        std::vector<const CardField*> found;
        for (const QString& column : cardTables().versions.columns) {
            if (const CardField* field = findCardField(column.toStdString()))
                found.push_back(field);
        }
        return found;
    }();
    return fields;
}

template <typename Enum>
Enum keywordOf(const QVariant& value)
{
    if (const std::optional<Enum> keyword = fromName<Enum>(textOf(value)))
        return *keyword;
    throw damaged(Message::tr("“%1” is not one of %2").arg(textOf(value)).arg(joined(namesOf(Enum{}))));
}

template <typename Field>
QVariant columnValue(const Field& field)
{
    if constexpr (std::is_same_v<Field, std::string>)
        return textValue(field);
    else if constexpr (std::is_enum_v<Field>)
        return textValue(nameOf(field));
    else if constexpr (std::is_integral_v<Field>)
        return static_cast<int>(field);
    else
        return {}; // lists have no column
}

template <typename Field>
void readColumn(const QVariant& value, Field& field)
{
    if constexpr (std::is_same_v<Field, std::string>)
        field = textOf(value);
    else if constexpr (std::is_enum_v<Field>)
        field = keywordOf<Field>(value);
    else if constexpr (std::is_integral_v<Field>)
        field = static_cast<Field>(value.toInt());
}

} // namespace

const RecordTables& cardTables()
{
    static const RecordTables tables{
        "revision_cards",
        {"card_versions",
         {"id", "name", "kind", "text", "cost", "hp", "ap", "armour", "minDamage", "maxDamage", "range", "attackAp",
          "push", "bounty", "genus", "swarm", "evolvesTo", "spawns", "json"}},
        {}};
    return tables;
}

Record recordOf(const Card& card)
{
    Row row{textValue(card.id)};
    Card rest = card;
    rest.id.clear();
    for (const CardField* field : columnFields()) {
        if (field->holds<CardKind>() && card.ownKind != nullptr) {
            // It stays in `json` too, where it gives the stats their meaning.
            row += textValue(card.ownKind->id);
            continue;
        }
        row += field->visit(card, [](const auto& value) { return columnValue(value); });
        field->copy(Card{}, rest);
    }
    return {row << textValue(cardJson(rest)), {}};
}

Card cardFrom(const Record& record)
{
    Card card = readOwnJson(textOf(record.row.last()), readCard);
    auto column = record.row.begin();
    card.id = textOf(*column++);
    for (const CardField* field : columnFields()) {
        if (!field->holds<CardKind>() || card.ownKind == nullptr)
            field->visit(card, [&](auto& value) { readColumn(*column, value); });
        ++column;
    }
    return card;
}

const RecordTables& deckTables()
{
    static const RecordTables tables{
        "revision_decks",
        {"deck_versions", {"name", "role", "shuffle"}},
        {{"deck_version_cards", {"card", "copies"}}, {"deck_version_json", {"json"}, true}}};
    return tables;
}

Record recordOf(const Deck& deck)
{
    Rows entries;
    for (const DeckEntry& entry : deck.cards)
        entries.push_back({textValue(entry.card), entry.copies});
    Record record{Row{textValue(deck.name), columnValue(deck.role), columnValue(deck.shuffle)}, {}};
    record.parts.push_back(std::move(entries));
    if (!deck.unknown.empty() ||
        std::ranges::any_of(deck.cards, [](const DeckEntry& entry) { return !entry.unknown.empty(); }))
        record.parts.push_back(Rows{Row{textValue(deckJson(deck))}});
    return record;
}

Deck deckFrom(const Record& record)
{
    if (record.parts.size() > 1)
        return readOwnJson(textOf(record.parts.back().front().front()), readDeck);
    Deck deck{textOf(record.row[0]), keywordOf<DeckRole>(record.row[1]), record.row[2].toBool()};
    for (const Row& entry : record.parts.front())
        deck.cards.push_back({textOf(entry[0]), entry[1].toInt()});
    checkDeckSize(deck);
    return deck;
}

} // namespace hexwright
