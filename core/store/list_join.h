#pragma once

#include "store/three_way.h"

#include <algorithm>
#include <utility>

namespace hexwright {

/// How to know an item again in another version of its list.
template <typename Item>
struct ItemKeys {
    using Key = std::function<std::optional<std::string>(const Item&)>;

    std::vector<Key> keys;    ///< the surest first; items with equal ones pair up in their order
    std::vector<Key> guesses; ///< tried on the rest, but never between two new items
    std::vector<Key> inPlace; ///< tried before the guesses, on items that have the same place in their lists
};

/// The versions of one item. Null where a list lacks it.
template <typename Item>
struct Versions {
    const Item* base = nullptr;
    const Item* ours = nullptr;
    const Item* theirs = nullptr;

    [[nodiscard]] const Item& either() const { return ours != nullptr ? *ours : *theirs; }

    /// Of one that a side has deleted and the other changed.
    [[nodiscard]] const Item* keptOrDeleted(const Clashes& clashes) const
    {
        switch (clashes.meet(ours == nullptr ? Message::tr("deleted in mine, changed in theirs")
                                             : Message::tr("changed in mine, deleted in theirs"))) {
        case ClashChoice::Mine: return ours;
        case ClashChoice::Theirs: return theirs;
        case ClashChoice::Neither: return base;
        default: return &either();
        }
    }
};

/// Pairs up the items of three versions of a list.
template <typename Item>
class ListAlignment {
public:
    using List = std::vector<Item>;

    ListAlignment(const List& base, const List& ours, const List& theirs, const ItemKeys<Item>& identity)
    {
        for (const Item& item : base)
            m_items.push_back({&item});
        m_ours = enter(ours, &Versions<Item>::ours, identity);
        m_theirs = enter(theirs, &Versions<Item>::theirs, identity);
    }

    /// Those that either side has. Their order stands unless we changed the order ourselves, and what only the other
    /// side has stays before the item that followed it there.
    [[nodiscard]] std::vector<Versions<Item>> items(bool theyLead = false) const
    {
        const bool weLead = !theyLead && !std::ranges::is_sorted(keptByBoth(m_ours));
        const auto leading = weLead ? &Versions<Item>::ours : &Versions<Item>::theirs;
        std::map<std::size_t, Places> before;
        Places waiting;
        for (const std::size_t place : weLead ? m_theirs : m_ours) {
            if (m_items[place].*leading == nullptr)
                waiting.push_back(place);
            else if (!waiting.empty())
                before[place] = std::exchange(waiting, {});
        }
        std::vector<Versions<Item>> ordered;
        const auto append = [&](const Places& places) {
            for (const std::size_t place : places)
                ordered.push_back(m_items[place]);
        };
        for (const std::size_t place : weLead ? m_ours : m_theirs) {
            append(before[place]);
            ordered.push_back(m_items[place]);
        }
        append(waiting);
        return ordered;
    }

    /// If both changed the order otherwise, the first item that they disagree on.
    [[nodiscard]] const Item* orderClash() const
    {
        const Places ours = keptByBoth(m_ours);
        const Places theirs = keptByBoth(m_theirs);
        if (ours == theirs || std::ranges::is_sorted(ours) || std::ranges::is_sorted(theirs))
            return nullptr;
        return m_items[*std::ranges::mismatch(ours, theirs).in1].ours;
    }

private:
    using Places = std::vector<std::size_t>;
    using Side = const Item* Versions<Item>::*;

    [[nodiscard]] Places keptByBoth(Places places) const
    {
        std::erase_if(places, [&](std::size_t place) {
            return m_items[place].base == nullptr || m_items[place].ours == nullptr || m_items[place].theirs == nullptr;
        });
        return places;
    }

    /// Gives the waiting items of `side` to those that have the same key in `other`.
    void pair(std::vector<const Item*>& waiting, Side side, Side other, const typename ItemKeys<Item>::Key& keyOf)
    {
        std::multimap<std::string, Versions<Item>*> free;
        for (Versions<Item>& versions : m_items) {
            const bool fits =
                versions.*side == nullptr && (versions.base != nullptr) == (other == &Versions<Item>::base);
            if (auto key = fits ? keyOf(*(versions.*other)) : std::nullopt)
                free.emplace(std::move(*key), &versions);
        }
        std::erase_if(waiting, [&](const Item* item) {
            const auto key = keyOf(*item);
            const auto found = key ? free.lower_bound(*key) : free.end();
            if (found == free.end() || found->first != key)
                return false;
            free.extract(found).mapped()->*side = item;
            return true;
        });
    }

    /// Gives the waiting items of `side` to those of the base that have the same place and the same key.
    void pairInPlace(std::vector<const Item*>& waiting, const List& list, Side side,
                     const typename ItemKeys<Item>::Key& keyOf)
    {
        // In a list that has become shorter, places have shifted.
        if (list.size() < m_items.size() && m_items[list.size()].base != nullptr)
            return;
        std::erase_if(waiting, [&](const Item* item) {
            const auto place = static_cast<std::size_t>(item - list.data());
            const bool isFree =
                place < m_items.size() && m_items[place].base != nullptr && m_items[place].*side == nullptr;
            if (!isFree || keyOf(*item) != keyOf(*m_items[place].base))
                return false;
            m_items[place].*side = item;
            return true;
        });
    }

    /// Returns the place of each of the list's items.
    Places enter(const List& list, Side side, const ItemKeys<Item>& identity)
    {
        std::vector<const Item*> waiting;
        for (const Item& item : list)
            waiting.push_back(&item);
        for (const auto& key : identity.keys)
            pair(waiting, side, &Versions<Item>::base, key);
        for (const auto& key : identity.inPlace)
            pairInPlace(waiting, list, side, key);
        for (const auto& key : identity.guesses)
            pair(waiting, side, &Versions<Item>::base, key);
        for (const auto& key : identity.keys)
            pair(waiting, side, &Versions<Item>::ours, key);
        for (const Item* item : waiting)
            m_items.emplace_back().*side = item;

        Places places(list.size());
        for (std::size_t place = 0; place < m_items.size(); ++place) {
            if (const Item* item = m_items[place].*side)
                places[item - list.data()] = place;
        }
        return places;
    }

    std::vector<Versions<Item>> m_items; ///< those of the base first, in its order
    Places m_ours;
    Places m_theirs;
};

/// Joins the versions of a list within a scenario or a deck.
template <typename Item>
struct ListJoin {
    ItemKeys<Item> identity;
    std::function<Message(const Item&)> describe;
    /// For an item that both changed. Without it, that is a clash.
    Item (*joinItem)(const Item& base, const Item& ours, const Item& theirs, const Clashes& clashes) = nullptr;

    std::vector<Item> operator()(const std::vector<Item>& base, const std::vector<Item>& ours,
                                 const std::vector<Item>& theirs, const Clashes& clashes) const
    {
        const ListAlignment<Item> alignment(base, ours, theirs, identity);
        const Item* misplaced = alignment.orderClash();
        const bool theyLead =
            misplaced != nullptr &&
            clashes.meet(Message::tr("the place of %1 in its list").arg(describe(*misplaced))) == ClashChoice::Theirs;
        std::vector<Item> list;
        for (const Versions<Item>& versions : alignment.items(theyLead)) {
            if (std::optional<Item> item = joined(versions, clashes))
                list.push_back(std::move(*item));
        }
        return list;
    }

    std::optional<Item> joined(const Versions<Item>& versions, const Clashes& clashes) const
    {
        const auto held = [](const Item* item) { return item != nullptr ? std::optional(*item) : std::nullopt; };
        const std::optional<Item> base = held(versions.base);
        const std::optional<Item> ours = held(versions.ours);
        const std::optional<Item> theirs = held(versions.theirs);
        if (!clashIn(base, ours, theirs))
            return ours == base ? theirs : ours;
        const Clashes within = clashes.in(describe(versions.either()));
        if (!ours || !theirs)
            return held(versions.keptOrDeleted(within));
        if (joinItem != nullptr && base)
            return joinItem(*base, *ours, *theirs, within);
        return within.pick(base, ours, theirs);
    }
};

/// For items that go by a name. `noun` takes it.
template <typename Item>
ListJoin<Item> joinByName(std::string Item::* name, const Message& noun,
                          decltype(ListJoin<Item>::joinItem) joinItem = nullptr)
{
    ListJoin<Item> join;
    join.identity.keys.emplace_back([name](const Item& item) { return item.*name; });
    join.describe = [name, noun](const Item& item) { return Message(noun).arg(item.*name); };
    join.joinItem = joinItem;
    return join;
}

/// The same for items that go by a card's id.
template <typename Item>
ListJoin<Item> joinByCard(std::string Item::* id, const Message& noun, decltype(ListJoin<Item>::joinItem) joinItem,
                          const Clashes& clashes)
{
    ListJoin<Item> join = joinByName(id, noun, joinItem);
    join.describe = [id, noun, &clashes](const Item& item) { return Message(noun).arg(clashes.titleOfCard(item.*id)); };
    return join;
}

} // namespace hexwright
