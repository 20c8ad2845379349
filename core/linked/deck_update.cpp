#include "linked/deck_update.h"

#include "edit/names.h"
#include "formats/cards/card_columns.h"
#include "formats/cards/card_table.h"
#include "linked/card_marks.h"
#include "linked/row_matching.h"
#include "linked/table_import.h"

namespace hexwright {
namespace {

Deck& editDeckNamed(Project& project, const std::string& name)
{
    return *std::ranges::find(project.decks.edit(), name, &Deck::name);
}

/// The cards that a deck, another card or a scenario cannot do without.
NameSet cardsInUse(const Project& project)
{
    NameSet used;
    const ReadReference note = [&](const std::string& name, const Reference& reference) {
        if (reference.kind == ReferenceKind::Card)
            used.insert(name);
    };
    for (const Card& card : *project.cards)
        forEachReference(card, note);
    for (const Deck& deck : *project.decks)
        forEachReference(deck, note);
    for (const TileType& type : *project.tileTypes)
        forEachReference(type, note);
    for (const Shared<ProjectScenario>& scenario : project.scenarios) {
        forEachReference(resolve(project, *scenario), note);
        for (const CardUse& use : scenario->cardUses) {
            if (!use.overridden.empty())
                used.insert(use.id);
        }
    }
    return used;
}

/// Takes one table through an import in which only its changed cells count.
class DeckUpdate {
public:
    /// Cuts the import down to what has changed.
    DeckUpdate(const Project& project, DeckImport& import, const FileLink& old)
        : m_old(old), m_new(linkOfDeck(import)), m_label(import.source.label().toStdString()),
          m_rows(marksOfRows(*import.rows.table)), m_oldIds(matchLinkedCards(*import.rows.table, m_rows, old))
    {
        ParsedCardTable table = *import.rows.table;
        table.isUpdate = true;
        const HeldMarks held(project, import.deck);
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            if (held.has(m_oldIds[row]))
                table.cards[row].values.id = m_oldIds[row];
        }
        dropDeletedCards(table, held);
        const std::vector<std::string> ids = idsOfRows(table, project, import.deck);
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            if (!m_oldIds[row].empty() && held.has(ids[row]))
                keepUnchanged(table.cards[row], row, table);
        }
        import.rows.table = std::make_shared<const ParsedCardTable>(std::move(table));
    }

    void finish(Project& project, const Project& before, const std::vector<std::string>& ids, Notices& overruled)
    {
        if (const Deck* earlier = before.findDeck(m_new.deck))
            keepDeckEdits(editDeckNamed(project, m_new.deck), *earlier, ids);
        const HeldMarks was(before, m_new.deck);
        const HeldMarks now(project, m_new.deck);
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            for (const std::string& key : markValues(row, was.of(ids[row]), now.of(ids[row]))) {
                overruled.push_back({Message::tr("the table’s “%1” of “%2” replaces what the project had been given")
                                         .arg(titleOfMark(key))
                                         .arg(m_rows[row].name.empty() ? ids[row] : m_rows[row].name),
                                     {},
                                     m_label});
            }
            m_new.cards[ids[row]] = m_rows[row];
        }
    }

    /// Takes the cards whose rows have gone out of the deck. Adds their ids to one of the two sets.
    void dropCardsWithoutRows(Project& project, NameSet& untouched, NameSet& edited) const
    {
        const HeldMarks held(project, m_new.deck);
        NameSet gone;
        for (const auto& [id, card] : m_old.cards) {
            if (m_new.cards.contains(id) || !held.has(id))
                continue;
            gone.insert(id);
            (held.of(id) == card.values ? untouched : edited).insert(id);
        }
        std::erase_if(editDeckNamed(project, m_new.deck).cards,
                      [&](const DeckEntry& entry) { return gone.contains(entry.card); });
    }

    [[nodiscard]] const FileLink& link() const { return m_new; }

private:
    [[nodiscard]] bool isUnchanged(std::size_t row, const std::string& key) const
    {
        return !m_oldIds[row].empty() &&
               markIn(m_rows[row].cells, key) == markIn(m_old.cards.at(m_oldIds[row]).cells, key);
    }

    /// A card that was deleted in the project stays so, until its row changes.
    void dropDeletedCards(ParsedCardTable& table, const HeldMarks& held)
    {
        std::vector<std::size_t> dropped;
        std::map<std::size_t, std::size_t> newPlaces;
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            const std::string& id = m_oldIds[row];
            if (id.empty() || held.has(id) || m_old.cards.at(id).cells != m_rows[row].cells) {
                newPlaces[row] = row - dropped.size();
                continue;
            }
            dropped.push_back(row);
            (m_new.cards[id] = m_old.cards.at(id)).row = m_rows[row].row;
        }
        std::erase_if(table.entries, [&](const TableEntry& entry) { return !newPlaces.contains(entry.card); });
        for (TableEntry& entry : table.entries)
            entry.card = newPlaces[entry.card];
        eraseIndices(table.cards, dropped);
        eraseIndices(m_rows, dropped);
        eraseIndices(m_oldIds, dropped);
    }

    void keepUnchanged(TableCard& card, std::size_t row, const ParsedCardTable& table) const
    {
        for (const CardField* field : table.fields) {
            if (const std::string id(field->id); isUnchanged(row, id))
                card.keptFields.insert(id);
        }
        for (const std::string& key : table.properties) {
            if (isUnchanged(row, markOfProperty(key)))
                card.keptProperties.insert(key);
        }
        std::erase_if(card.sentenceCells,
                      [&](const SentenceCell& cell) { return card.keptFields.contains(std::string(cell.field->id)); });
    }

    /// The copies and the order that the project has given the deck, where the table's are as they were.
    void keepDeckEdits(Deck& deck, const Deck& earlier, const std::vector<std::string>& ids) const
    {
        NameSet kept;
        std::vector<int> oldRows;
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            if (isUnchanged(row, std::string(copiesField)) && ids[row] == m_oldIds[row])
                kept.insert(ids[row]);
            if (!m_oldIds[row].empty())
                oldRows.push_back(m_old.cards.at(m_oldIds[row]).row);
        }
        const auto isKept = [&](const DeckEntry& entry) { return kept.contains(entry.card); };
        std::map<std::string, std::vector<DeckEntry>> waiting;
        std::vector<std::string> order;
        for (const DeckEntry& entry : earlier.cards) {
            order.push_back(entry.card);
            if (isKept(entry))
                waiting[entry.card].push_back(entry);
        }
        const NameSet known(order.begin(), order.end());
        std::map<std::string, std::vector<std::string>> newAfter; // by the known card before them
        std::string last;
        std::vector<std::string> tableOrder;
        for (const DeckEntry& entry : deck.cards) {
            tableOrder.push_back(entry.card);
            if (!isKept(entry))
                waiting[entry.card].push_back(entry);
            if (known.contains(entry.card))
                last = entry.card;
            else
                newAfter[last].push_back(entry.card);
        }
        deck.cards = entriesInOrder(std::ranges::is_sorted(oldRows) ? withNewCards(order, newAfter) : tableOrder,
                                    std::move(waiting));
    }

    static std::vector<std::string> withNewCards(const std::vector<std::string>& order,
                                                 std::map<std::string, std::vector<std::string>> newAfter)
    {
        std::vector<std::string> all = newAfter[{}];
        for (const std::string& id : order) {
            all.push_back(id);
            std::ranges::move(std::exchange(newAfter[id], {}), std::back_inserter(all));
        }
        return all;
    }

    /// A card's entries take its places in turn, and its last place takes those that are left.
    static std::vector<DeckEntry> entriesInOrder(const std::vector<std::string>& order,
                                                 std::map<std::string, std::vector<DeckEntry>> waiting)
    {
        std::map<std::string, int> placesLeft;
        for (const std::string& id : order)
            ++placesLeft[id];
        std::map<std::string, std::size_t> taken;
        std::vector<DeckEntry> entries;
        for (const std::string& id : order) {
            const std::vector<DeckEntry>& own = waiting[id];
            const std::size_t end = --placesLeft[id] == 0 ? own.size() : std::min(own.size(), taken[id] + 1);
            for (std::size_t& next = taken[id]; next < end; ++next)
                entries.push_back(own[next]);
        }
        return entries;
    }

    /// Notes the values that the row's changed cells gave. Returns the keys of those that replaced an edit.
    std::vector<std::string> markValues(std::size_t row, const Hashes& was, const Hashes& now)
    {
        const bool isNew = m_oldIds[row].empty();
        const LinkedCard old = isNew ? LinkedCard() : m_old.cards.at(m_oldIds[row]);
        Hashes& values = m_rows[row].values = old.values;
        Hashes keys = old.cells;
        keys.insert(m_rows[row].cells.begin(), m_rows[row].cells.end());
        std::vector<std::string> replaced;
        for (const std::string& key : keys | std::views::keys) {
            if (isUnchanged(row, key))
                continue;
            if (!isNew && !was.empty() && markIn(was, key) != markIn(old.values, key) &&
                markIn(was, key) != markIn(now, key))
                replaced.push_back(key);
            values.erase(key);
            if (now.contains(key))
                values[key] = now.at(key);
        }
        return replaced;
    }

    const FileLink& m_old;
    FileLink m_new;
    std::string m_label;
    // For each of the table's cards.
    std::vector<LinkedCard> m_rows;
    std::vector<std::string> m_oldIds;
};

/// Deletes those of `untouched` that nothing needs, and tells of the others.
void deleteCardsWithoutRows(Project& project, NameSet untouched, NameSet edited, Notices& remarks)
{
    for (const std::string& id : cardsInUse(project))
        edited.insert(untouched.extract(id));
    NameSet inDecks;
    for (const Deck& deck : *project.decks)
        inDecks.merge(namesIn(deck.cards, &DeckEntry::card));
    for (const Card& card : *project.cards) {
        if (edited.contains(card.id) && !inDecks.contains(card.id)) {
            remarks.push_back({Message::tr("“%1” has no row any longer, and leaves its deck; it stays among the cards, "
                                           "since the project has edited it or names it")
                                   .arg(card.title())});
        }
    }
    const auto isDoomed = [&](const auto& card) { return untouched.contains(card.id) && !edited.contains(card.id); };
    std::erase_if(project.cards.edit(), isDoomed);
    for (Shared<ProjectScenario>& scenario : project.scenarios) {
        if (std::ranges::any_of(scenario->cardUses, isDoomed))
            std::erase_if(scenario.edit().cardUses, isDoomed);
    }
}

} // namespace

DeckUpdates updateDecks(Project& project, std::vector<DeckImport> imports, std::span<const FileLink> links)
{
    std::vector<DeckUpdate> updates;
    updates.reserve(imports.size());
    for (std::size_t place = 0; place < imports.size(); ++place)
        updates.emplace_back(project, imports[place], links[place]);
    DeckUpdates result;
    importDecks(project, imports, {},
                [&](std::size_t place, const Project& before, const std::vector<std::string>& ids) {
                    updates[place].finish(project, before, ids, result.overruled);
                    std::ranges::move(imports[place].rows.notices, std::back_inserter(result.remarks));
                });
    NameSet untouched;
    NameSet edited;
    for (const DeckUpdate& update : updates) {
        update.dropCardsWithoutRows(project, untouched, edited);
        result.links.push_back(update.link());
    }
    if (!untouched.empty() || !edited.empty())
        deleteCardsWithoutRows(project, std::move(untouched), std::move(edited), result.remarks);
    return result;
}

} // namespace hexwright
