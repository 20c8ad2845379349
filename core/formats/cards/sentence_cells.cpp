#include "formats/cards/sentence_cells.h"

#include "edit/ability_edits.h"

namespace hexwright {
namespace {

Message placeOfSlip(const SentenceCell& cell, const SentenceError& error)
{
    return Message::tr("%1, %2").arg(cell.place).arg(error.diagnostic().place);
}

/// What reads as it did stays as it is, with whatever no sentence holds.
template <typename Item>
bool readsAlike(const std::vector<Item>& old, const std::vector<Item>& typed, const Glossary& glossary)
{
    return old.size() == typed.size() && (old == typed || textOf(old, glossary) == textOf(typed, glossary));
}

void readInto(Card& card, const SentenceCell& cell, const Glossary& glossary, PartCounter& parts)
{
    if (cell.field->holds<std::vector<Effect>>()) {
        std::vector<Effect> typed = readEffects(cell.text, glossary);
        parts.add(typed);
        if (!readsAlike(card.effects, typed, glossary))
            card.effects = std::move(typed);
        return;
    }
    std::vector<Ability> typed =
        readAbilities(cell.text, glossary, cell.mayBeProse ? Slips::Unexplained : Slips::Explained);
    parts.add(typed);
    if (!readsAlike(card.abilities, typed, glossary))
        card.abilities = withUnknownKeysOf(card.abilities, std::move(typed));
}

} // namespace

Glossary glossaryForTable(const Project& project, std::span<const std::string> ids)
{
    Glossary glossary = glossaryOf(project, {});
    glossary.add(std::span(*project.decks));
    for (const auto& scenario : project.scenarios)
        glossary.add(*scenario);
    for (const std::string& id : ids)
        glossary.prefer(id);
    return glossary;
}

void readSentenceCell(Card& card, const SentenceCell& cell, const ParsedCardTable& table, const Glossary& glossary,
                      PartCounter& parts)
{
    if (table.isStrict || cell.field->usedBy(card.exactKind())) {
        try {
            readInto(card, cell, glossary, parts);
            return;
        } catch (const SentenceError& error) {
            if (!cell.mayBeProse)
                throw Error(error.diagnostic().cause, placeOfSlip(cell, error));
        }
    }
    card.properties[cell.property] = cell.json;
}

Notices remarksOnSentences(const ParsedCardTable& table, const Project& project)
{
    constexpr int mostListed = 20;
    std::set<std::string_view> kept;
    for (const Card& card : *project.cards) {
        if (table.isStrict || findCardField("abilities")->usedBy(card.exactKind()))
            std::ranges::copy(card.properties | std::views::values, std::inserter(kept, kept.end()));
    }
    const Glossary glossary = glossaryForTable(project, {});
    Notices notices;
    int unread = 0;
    for (const TableCard& card : table.cards) {
        for (const SentenceCell& cell : card.sentenceCells) {
            if (!cell.mayBeProse || !kept.contains(cell.json) || ++unread > mostListed)
                continue;
            try {
                readAbilities(cell.text, glossary);
            } catch (const SentenceError& error) {
                notices.push_back({Message::tr("the cell is not played, and is kept as the property “%2”: %1")
                                       .arg(error.diagnostic().cause)
                                       .arg(cell.property),
                                   placeOfSlip(cell, error)});
            }
        }
    }
    if (unread > mostListed)
        notices.push_back({Message::tr("further cells that are no abilities, and are kept as properties: %1")
                               .arg(unread - mostListed)});
    return notices;
}

} // namespace hexwright
