#include "linked/card_marks.h"

#include "edit/card_cells.h"
#include "formats/cards/card_columns.h"
#include "formats/cards/card_table.h"
#include "formats/cards/effect_text.h"

namespace hexwright {
namespace {

constexpr std::string_view propertyMark = "property:";

std::string markOfText(std::string text)
{
    constexpr std::size_t digits = 8;
    return std::string(Asset::fromBytes(std::move(text)).key().substr(0, digits));
}

std::string textToMark(const Card& card, const CardField& field)
{
    static const Glossary withoutNames;
    if (field.id == "picture")
        return std::string(card.picture.key());
    if (field.id == "effects")
        return effectsText(card.effects, withoutNames);
    return field.id == "tempers" ? tempersText(card.tempers) : cellOf(card, field, withoutNames);
}

Hashes marksOfCard(const Card& card)
{
    Hashes marks;
    for (const CardField& field : fieldsOf(card)) {
        if (field.id != "properties" && field.isSetIn(card))
            marks.emplace(field.id, markOfText(textToMark(card, field)));
    }
    for (const auto& [key, json] : card.properties)
        marks.emplace(markOfProperty(key), markOfText(json));
    return marks;
}

} // namespace

std::string markOfProperty(const std::string& key)
{
    return std::string(propertyMark) + key;
}

Message titleOfMark(const std::string& key)
{
    if (key.starts_with(propertyMark))
        return Message::verbatim(key.substr(propertyMark.size()));
    const CardField* field = findAnyCardField(key);
    return field == nullptr ? Message::tr("Copies") : field->title;
}

std::string_view markIn(const Hashes& marks, const std::string& key)
{
    const auto found = marks.find(key);
    return found == marks.end() ? std::string_view() : found->second;
}

std::vector<LinkedCard> marksOfRows(const ParsedCardTable& table)
{
    std::vector<std::int64_t> copies(table.cards.size());
    for (const TableEntry& entry : table.entries)
        copies[entry.card] += entry.copies;
    std::vector<LinkedCard> rows;
    for (const TableCard& card : table.cards) {
        Hashes cells = marksOfCard(card.values);
        for (const SentenceCell& cell : card.sentenceCells)
            cells[std::string(cell.field->id)] = cells[markOfProperty(cell.property)] = markOfText(cell.text);
        // Its name is then its deck's and a number.
        if (card.number > 0)
            cells["name"] = markOfText({});
        cells[std::string(copiesField)] = markOfText(std::to_string(copies[rows.size()]));
        rows.push_back({card.values.name, static_cast<int>(rows.size()), std::move(cells)});
    }
    return rows;
}

HeldMarks::HeldMarks(const Project& project, const std::string& deck) : m_owner(project.cards)
{
    for (const Card& card : *m_owner)
        m_cards.emplace(card.id, &card);
    if (const Deck* held = project.findDeck(deck)) {
        for (const DeckEntry& entry : held->cards)
            m_copies[entry.card] += entry.copies;
    }
}

Hashes HeldMarks::of(const std::string& id) const
{
    if (!has(id))
        return {};
    Hashes marks = marksOfCard(*m_cards.at(id));
    if (const auto copies = m_copies.find(id); copies != m_copies.end())
        marks.emplace(copiesField, markOfText(std::to_string(copies->second)));
    return marks;
}

} // namespace hexwright
