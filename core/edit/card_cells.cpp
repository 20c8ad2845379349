#include "edit/card_cells.h"

#include "base/error.h"
#include "base/typed_numbers.h"
#include "base/typed_text.h"
#include "base/word_lists.h"
#include "edit/ability_edits.h"
#include "edit/card_edits.h"
#include "edit/card_uses.h"
#include "edit/names.h"
#include "edit/part_counter.h"
#include "edit/recorded_abilities.h"
#include "model/limits.h"
#include "view/descriptions.h"

#include <cmath>

namespace hexwright {
namespace {

int numberInCell(std::string_view text, const CardField& column)
{
    const TypedUnit unit = unitNamedIn(column.title.english());
    const int number = readWhole(text, column.min, column.max, unit);
    // A spreadsheet may be showing three decimals.
    if (const std::optional<double> fraction = typedDecimal(text, unit);
        fraction && std::abs(*fraction) >= 1 && std::lround(*fraction) != number)
        throw Error(Message::tr("“%1” could be %2 or %3").arg(text).arg(shownDecimal(*fraction)).arg(number));
    return number;
}

bool switchInCell(std::string_view text)
{
    const auto isOneOf = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return sameIgnoringCase(word, text); });
    };
    if (isOneOf({"true", "yes", "1", "x", "✓", "wahr", "ja"}))
        return true;
    if (isOneOf({"false", "no", "0", "falsch", "nein"}))
        return false;
    throw Error(Message::tr("“%1” is neither true nor false").arg(text));
}

/// A choice may be given by its title.
OptionValue wordInCell(std::string_view text, const OptionSpec& stat)
{
    for (std::size_t place = 0; place < stat.choiceTitles.size(); ++place) {
        if (sameIgnoringCase(stat.choiceTitles[place].english(), text))
            return std::string(stat.choices[place]);
    }
    try {
        return stat.parse(text);
    } catch (const Error& error) {
        throw Error(error.diagnostic().cause);
    }
}

/// "Acid rain" gives "acid-rain".
std::string idFromName(std::string_view name)
{
    std::string id;
    for (const char letter : name)
        id += letter == ' ' ? '-' : lowered(letter);
    return id.empty() ? "card" : id;
}

/// Writes one block into a draft of the project: first the ids, then the fields, then the cards that those name.
class CellWriter {
public:
    CellWriter(Project& project, CardCells block) : m_project(project), m_block(std::move(block))
    {
        std::vector<CardRow> rows;
        for (std::int64_t number = m_block.firstRow; CardRow & row : m_block.rows) {
            if (!row.card.empty() || !row.cells.empty()) {
                rows.push_back(std::move(row));
                m_numbers.push_back(number);
            }
            ++number;
        }
        m_block.rows = std::move(rows);
    }

    void write()
    {
        settleIds();
        const std::map<std::string_view, int> indexOfCard = indexById(m_project.cards.edit());
        const auto uses = overridesById();
        std::vector<Card> edited;
        for (std::size_t row = 0; row < m_ids.size(); ++row) {
            const Card& shared = (*m_project.cards)[indexOfCard.at(m_ids[row])];
            const auto use = uses.find(shared.id);
            edited.push_back(use == uses.end() ? shared : withOverrides(shared, *use->second));
            writeRow(row, edited.back(), Pass::Kind);
            writeRow(row, edited.back(), Pass::Values);
        }
        indexNames(edited);
        for (std::size_t row = 0; row < m_ids.size(); ++row)
            writeRow(row, edited[row], Pass::Names);
        writeAbilities(edited);

        for (const Card& card : edited) {
            Card& shared = m_project.cards.edit()[indexOfCard.at(card.id)];
            if (const auto use = uses.find(card.id); use != uses.end()) {
                *use->second = useOf(shared, card);
                continue;
            }
            for (const CardField& field : fieldsOf(card))
                field.copy(card, shared);
        }
        useAddedCards();
        useNamedCardsEverywhere(m_project);
    }

private:
    /// The kind says which stats there are, and cards are named by the titles that the block gives them.
    enum class Pass { Kind, Values, Names };

    static Pass passOf(const CardField& column)
    {
        if (column.holds<CardKind>())
            return Pass::Kind;
        return column.names ? Pass::Names : Pass::Values;
    }

    void inCell(std::size_t row, const CardField& column, const std::function<void()>& work) const
    {
        try {
            work();
        } catch (const Error& error) {
            throw Error(error.diagnostic().cause,
                        Message::tr("row %1, column “%2”").arg(m_numbers[row]).arg(column.title));
        }
    }

    /// Past the last column if the block lacks it.
    [[nodiscard]] std::size_t placeOf(const CardField& column) const
    {
        return static_cast<std::size_t>(std::ranges::find(m_block.columns, &column) - m_block.columns.begin());
    }

    [[nodiscard]] std::string_view typedIn(std::size_t row, const CardField& column) const
    {
        const std::size_t place = placeOf(column);
        const std::vector<std::string>& cells = m_block.rows[row].cells;
        return place < std::min(cells.size(), m_block.columns.size()) ? withoutOuterBlanks(cells[place]) : "";
    }

    /// Renames and adds cards. An empty cell leaves an id as it is.
    void settleIds()
    {
        checkCardCount(m_project.cards->size() +
                       static_cast<std::size_t>(std::ranges::count(m_block.rows, "", &CardRow::card)));
        NameSet taken = namesIn(*m_project.cards, &Card::id);
        for (const CardRow& row : m_block.rows)
            taken.erase(row.card);
        for (std::size_t row = 0; row < m_block.rows.size(); ++row) {
            const std::string& old = m_block.rows[row].card;
            const std::string_view typed = typedIn(row, idColumn());
            const std::string& id = m_ids.emplace_back(typed.empty() || typed == withoutOuterBlanks(old) ? old : typed);
            if (id.empty())
                continue;
            inCell(row, idColumn(), [&] { checkNewName(taken, id); });
            taken.insert(id);
            if (!old.empty() && id != old)
                m_renamed.emplace(old, id);
        }
        if (!m_renamed.empty())
            renameCards(m_project, m_renamed);

        std::map<std::string, int> lastNumber;
        for (std::size_t row = 0; row < m_ids.size(); ++row) {
            if (m_ids[row].empty()) {
                const std::string stem = idFromName(typedIn(row, *findCardField("name")));
                for (m_ids[row] = stem; !taken.insert(m_ids[row]).second;)
                    m_ids[row] = stem + '-' + std::to_string(++lastNumber[stem] + 1);
            }
            if (m_block.rows[row].card.empty())
                m_project.cards.edit().emplace_back(Card{.id = m_ids[row]}).setKind(m_block.newKind);
        }
    }

    std::map<std::string, CardUse*> overridesById()
    {
        std::map<std::string, CardUse*> uses;
        if (m_block.asOverrides) {
            for (CardUse& use : m_project.editScenario(m_block.scenario).cardUses)
                uses.emplace(use.id, &use);
        }
        return uses;
    }

    void indexNames(const std::vector<Card>& edited)
    {
        m_known = namesIn(*m_project.cards, &Card::id);
        for (const std::vector<Card>* cards : {&*m_project.cards, &edited}) {
            for (const Card& card : *cards)
                m_idsByName[card.title()].insert(card.id);
        }
    }

    [[nodiscard]] std::string idMeantBy(const std::string& text) const
    {
        if (text.empty() || m_known.contains(text))
            return text;
        if (const auto renamed = m_renamed.find(text); renamed != m_renamed.end())
            return renamed->second;
        const auto named = m_idsByName.find(text);
        if (named == m_idsByName.end())
            throw Error(Message::tr("there is no card “%1”").arg(text));
        if (named->second.size() > 1)
            throw Error(Message::tr("several cards are called “%1”; give the id of one").arg(text));
        return *named->second.begin();
    }

    void writeRow(std::size_t row, Card& card, Pass pass) const
    {
        const std::vector<std::string>& cells = m_block.rows[row].cells;
        for (std::size_t place = 0; place < std::min(cells.size(), m_block.columns.size()); ++place) {
            const CardField& column = m_block.columns[place]->on(card.exactKind());
            if (&column == &idColumn() || column.holds<std::vector<Ability>>() || passOf(column) != pass ||
                cells[place] == cellOf(card, column))
                continue;
            inCell(row, column, [&] {
                writeCell(card, column,
                          pass == Pass::Names ? idMeantBy(std::string(withoutOuterBlanks(cells[place]))) : cells[place],
                          m_block.kinds);
            });
        }
    }

    /// Last, since they name cards by the titles that the same block may give them.
    void writeAbilities(std::vector<Card>& edited) const
    {
        const CardField& column = *findCardField("abilities");
        const std::size_t place = placeOf(column);
        if (place == m_block.columns.size())
            return;
        const Glossary glossary = glossaryOf(m_project, m_block.scenario, edited);
        PartCounter parts;
        for (std::size_t row = 0; row < edited.size(); ++row) {
            std::vector<Ability>& abilities = edited[row].abilities;
            const std::string_view typed = typedIn(row, column);
            if (place >= m_block.rows[row].cells.size() || typed == textOf(abilities, glossary))
                continue;
            inCell(row, column, [&] {
                abilities = withUnknownKeysOf(abilities, readAbilities(typed, glossary));
                parts.add(abilities);
            });
        }
    }

    void useAddedCards()
    {
        if (m_project.findScenario(m_block.scenario) == nullptr)
            return;
        for (std::size_t row = 0; row < m_ids.size(); ++row) {
            if (m_block.rows[row].card.empty())
                m_project.editScenario(m_block.scenario).cardUses.push_back({m_ids[row]});
        }
    }

    Project& m_project;
    CardCells m_block;
    std::vector<std::int64_t> m_numbers; ///< what errors call each row
    std::vector<std::string> m_ids;      ///< of each row's card, once renamed or added
    std::map<std::string, std::string> m_renamed;
    NameSet m_known;
    std::map<std::string, NameSet> m_idsByName;
};

} // namespace

const CardField& idColumn()
{
    static const CardField id{
        CardParameter{"id", &Card::id, Message::tr("Id"),
                      Message::tr("What files call it, in every scenario. Whatever names the card follows.")}};
    return id;
}

std::vector<const CardField*> cardColumns(std::span<const AnyKind> kinds)
{
    std::vector<const CardField*> columns{&idColumn()};
    for (const CardField* field : fieldsAmong(kinds)) {
        if (field->isPlain() && field->id != "text" && field->id != "layout")
            columns.push_back(field);
    }
    // The widest come last.
    columns.insert(columns.end(), {findCardField("layout"), findCardField("abilities"), findCardField("text")});
    std::erase_if(columns, [&](const CardField* column) {
        return std::ranges::none_of(kinds, [&](AnyKind kind) { return column->usedBy(kind); });
    });
    return columns;
}

std::string cellOf(const Card& card, const CardField& column)
{
    return column.usedBy(card.exactKind()) || column.isSetIn(card) ? optionText(column.valueIn(card)) : std::string();
}

std::string cellOf(const Card& card, const CardField& column, const Glossary& glossary)
{
    return column.holds<std::vector<Ability>>() ? textOf(card.abilities, glossary) : cellOf(card, column);
}

void writeCell(Card& card, const CardField& column, const std::string& cell, std::span<const AnyKind> kinds)
{
    const std::string_view text = withoutOuterBlanks(cell);
    const CardField& field = column.on(card.exactKind());
    if (text.empty())
        field.copy(Card(), card);
    else if (field.stat != nullptr && !field.usedBy(card.exactKind()))
        throw Error(Message::tr("a card of the kind %1 has no “%2”").arg(titleOf(card.exactKind())).arg(field.title));
    else if (field.holds<int>())
        field.set(card, std::int64_t{numberInCell(text, field)});
    else if (field.holds<bool>())
        field.set(card, switchInCell(text));
    else if (field.stat != nullptr)
        field.set(card, wordInCell(text, *field.stat));
    else if (field.holds<std::string>())
        field.set(card, field.id == "text" ? cell : std::string(text));
    else
        card.setKind(kindNamed(text, kinds));
}

Patch setCardCells(Message title, CardCells block)
{
    return keepingChecks(bringingStatuses(
        {std::move(title), [block = std::move(block)](Project& project) { CellWriter(project, block).write(); }}));
}

} // namespace hexwright
