#include "store/merge.h"

#include "base/word_lists.h"
#include "edit/card_uses.h"
#include "edit/difference_list.h"
#include "edit/names.h"
#include "edit/shared_tile_types.h"
#include "store/art_merge.h"
#include "store/art_records.h"
#include "store/card_merge.h"
#include "store/card_records.h"
#include "store/list_join.h"
#include "store/playtest_merge.h"
#include "store/scenario_merge.h"
#include "store/scenario_records.h"
#include "store/setting_records.h"
#include "store/shared_names.h"
#include "store/side_effects.h"

namespace hexwright {
namespace {

struct ScenarioMerging {
    using Item = Shared<ProjectScenario>;
    static const std::string& key(const Item& scenario) { return scenario->name; }
    static void rename(Item& scenario, std::string name) { scenario.edit().name = std::move(name); }
    static Record record(const Item& scenario) { return recordOf(*scenario); }
    static Message describe(std::string_view name) { return Message::tr("the scenario “%1”").arg(name); }
    static Item join(const Item& base, const Item& ours, const Item& theirs, Clashes& clashes)
    {
        return joinScenarios(*base, *ours, *theirs, clashes);
    }
};

struct CardMerging {
    using Item = Card;
    static const std::string& key(const Card& card) { return card.id; }
    static void rename(Card& card, std::string id) { card.id = std::move(id); }
    static Record record(const Card& card) { return recordOf(card); }
    static Message describe(std::string_view id) { return Message::tr("the card “%1”").arg(id); }
    static constexpr auto join = joinCards;
};

struct DeckMerging {
    using Item = Deck;
    static const std::string& key(const Deck& deck) { return deck.name; }
    static void rename(Deck& deck, std::string name) { deck.name = std::move(name); }
    static Record record(const Deck& deck) { return recordOf(deck); }
    static Message describe(std::string_view name) { return Message::tr("the deck “%1”").arg(name); }
    static constexpr auto join = joinDecks;
};

struct TileTypeMerging {
    using Item = TileType;
    static const std::string& key(const TileType& type) { return type.id; }
    /// Their version is only kept to look at, and must not dress new maps.
    static void rename(TileType& type, std::string id)
    {
        type.id = std::move(id);
        type.art.standsIn = false;
    }
    static Record record(const TileType& type) { return recordOf(type); }
    static Message describe(std::string_view id) { return Message::tr("the tile type “%1”").arg(id); }
    static constexpr auto join = joinTileTypes;
};

struct LayoutMerging {
    using Item = CardLayout;
    static const std::string& key(const CardLayout& layout) { return layout.name; }
    static void rename(CardLayout& layout, std::string name)
    {
        layout.name = std::move(name);
        layout.kinds.clear();
    }
    static Record record(const CardLayout& layout) { return recordOf(layout); }
    static Message describe(std::string_view name) { return Message::tr("the layout “%1”").arg(name); }
    static constexpr auto join = joinLayouts;
};

/// A setting's name means something, such as a file to write, so a second version cannot be kept under another.
struct SettingMerging {
    using Item = Setting;
    static const std::string& key(const Setting& setting) { return setting.name; }
    static Record record(const Setting& setting) { return recordOf(setting); }
    static Message describe(std::string_view name) { return Message::tr("the setting “%1”").arg(name); }
};

/// Imports remember these only to spare the user a question or a wait, so either side's will do.
bool isMemoryOfImport(std::string_view setting)
{
    return setting.starts_with("columns.") || setting.starts_with("playtests.");
}

/// The three versions of one of the project's lists.
template <typename Kind>
class ListMerge {
public:
    using Item = typename Kind::Item;
    using List = std::vector<Item>;

    ListMerge(const List& base, const List& ours, const List& theirs)
        : m_items(ListAlignment<Item>(base, ours, theirs, ItemKeys<Item>{{Kind::key}, {}}).items())
    {
        for (const List* list : {&base, &ours, &theirs})
            m_names.merge(namesIn(*list, Kind::key));
    }

    /// Nothing that is `needed` is deleted.
    List merged(const NameSet& needed, Notices& notices) const
    {
        List list;
        for (const Versions<Item>& versions : m_items) {
            const auto [base, ours, theirs] = versions;
            const std::string& key = Kind::key(versions.either());
            const bool weChanged = !same(base, ours);
            const bool bothChanged = weChanged && !same(base, theirs) && !same(ours, theirs);
            if (bothChanged && ours != nullptr && theirs != nullptr) {
                join(versions, list, notices);
            } else if (const Item* chosen = weChanged || same(ours, theirs) ? ours : theirs; chosen && !bothChanged) {
                list.push_back(*chosen);
            } else if (bothChanged || needed.contains(key)) {
                list.push_back(versions.either());
                notices.push_back({Message::tr("%1 is kept: one side deleted it while the other changed or used it")
                                       .arg(Kind::describe(key))});
            }
        }
        return list;
    }

private:
    /// What is held in memory may differ from what the file gives back in ways that mean nothing, such as a start
    /// whose team is its seat. Those are no change.
    static bool same(const Item* a, const Item* b)
    {
        if (a == nullptr || b == nullptr)
            return a == b;
        return *a == *b || Kind::record(*a).hash() == Kind::record(*b).hash();
    }

    void join(const Versions<Item>& versions, List& list, Notices& notices) const
    {
        const auto [base, ours, theirs] = versions;
        const std::string& key = Kind::key(*ours);
        if constexpr (requires { &Kind::rename; }) {
            Clashes clashes;
            list.push_back(base == nullptr ? *ours : Kind::join(*base, *ours, *theirs, clashes));
            if (base != nullptr && clashes.empty())
                return;
            const std::string name = unusedName(key);
            Kind::rename(list.emplace_back(*theirs), name);
            const Message clash =
                base == nullptr
                    ? Message::tr("both sides added %1").arg(Kind::describe(key))
                    : Message::tr("in %1, both sides changed %2").arg(Kind::describe(key)).arg(commaSeparated(clashes));
            notices.push_back(
                {Message::tr("%1. Yours stands, and their version is kept as “%2”").arg(clash).arg(name)});
        } else {
            list.push_back(*ours);
            if (!isMemoryOfImport(key))
                notices.push_back({Message::tr("both sides changed %1. Yours stands, and theirs stays in the history")
                                       .arg(Kind::describe(key))});
        }
    }

    [[nodiscard]] std::string unusedName(std::string_view key) const
    {
        for (int number = 2;; ++number) {
            std::string name = std::string(key).append(" (").append(std::to_string(number)).append(")");
            if (!m_names.contains(name))
                return name;
        }
    }

    std::vector<Versions<Item>> m_items;
    NameSet m_names;
};

/// Keeps each card and deck that the merged scenarios, decks or cards use or name.
void mergeCardsAndDecks(const ListMerge<CardMerging>& cards, const ListMerge<DeckMerging>& decks, Project& merged,
                        Notices& notices)
{
    std::map<ReferenceKind, NameSet> needed;
    const ReadReference need = [&](const std::string& name, const Reference& reference) {
        needed[reference.kind].insert(name);
    };
    for (const TileType& type : *merged.tileTypes)
        forEachReference(type, need);
    for (const Shared<ProjectScenario>& scenario : merged.scenarios) {
        forEachReference(*scenario, need);
        for (const CardUse& use : scenario->cardUses) {
            needed[ReferenceKind::Card].insert(use.id);
            forEachReference(use.values, need);
        }
        for (const DeckUse& use : scenario->deckUses) {
            needed[ReferenceKind::Deck].insert(use.name);
            forEachReference(use.own.value_or(Deck()), need);
        }
    }
    // One that is kept may name another.
    for (std::size_t known = 0;;) {
        Notices found;
        merged.decks = decks.merged(needed[ReferenceKind::Deck], found);
        for (const Deck& deck : *merged.decks)
            forEachReference(deck, need);
        merged.cards = cards.merged(needed[ReferenceKind::Card], found);
        for (const Card& card : *merged.cards)
            forEachReference(card, need);
        const std::size_t kept = merged.cards->size() + merged.decks->size();
        if (std::exchange(known, kept) == kept) {
            notices.insert(notices.end(), found.begin(), found.end());
            return;
        }
    }
}

/// Joins the scenarios and the tile types. The copies of each type first follow what it becomes, so that the scenarios
/// differ only in what they override.
void mergeScenariosAndTileTypes(Project base, Project ours, Project theirs, Project& merged, Notices& notices)
{
    const std::array lists{base.tileTypes, ours.tileTypes, theirs.tileTypes};
    const ListMerge<TileTypeMerging> types(*lists[0], *lists[1], *lists[2]);
    const NameSet known = namesIn(*lists[0], &TileType::id);
    Notices early;
    std::vector<TileType> joined = types.merged({}, early);
    std::erase_if(joined, [&](const TileType& type) { return !known.contains(type.id); });
    for (Project* side : {&base, &ours, &theirs})
        setSharedTileTypes(*side, joined);
    merged.scenarios = ListMerge<ScenarioMerging>(base.scenarios, ours.scenarios, theirs.scenarios).merged({}, notices);
    NameSet used;
    for (const Shared<ProjectScenario>& scenario : merged.scenarios)
        used.merge(namesIn(scenario->tileTypes, &TileType::id));
    merged.tileTypes = types.merged(used, notices);
    shareAllTileTypes(merged);
}

NameSet layoutsNamedIn(const Project& project)
{
    NameSet names = namesIn(*project.cards, &Card::layout);
    for (const Shared<ProjectScenario>& scenario : project.scenarios)
        names.merge(namesIn(scenario->cardUses, [](const CardUse& use) { return use.values.layout; }));
    return names;
}

} // namespace

Project mergeProjects(Project base, Project ours, Project theirs, Notices& notices, AlikePlaytests alike)
{
    if (theirs == base)
        return ours;
    if (ours == base)
        return theirs;
    for (Project* side : {&base, &ours, &theirs})
        shareAllTileTypes(*side);
    shareRenames(base, ours, theirs, notices);
    Project merged;
    mergeScenariosAndTileTypes(base, ours, theirs, merged, notices);
    mergeCardsAndDecks({*base.cards, *ours.cards, *theirs.cards}, {*base.decks, *ours.decks, *theirs.decks}, merged,
                       notices);
    merged.layouts =
        ListMerge<LayoutMerging>(*base.layouts, *ours.layouts, *theirs.layouts).merged(layoutsNamedIn(merged), notices);
    merged.settings = ListMerge<SettingMerging>(base.settings, ours.settings, theirs.settings).merged({}, notices);
    merged.playtests = mergePlaytests(base, ours, theirs, notices, alike);
    // One side's scenario may now play the other side's deck or card.
    useNamedCardsEverywhere(merged);
    noticeSideEffects(base, ours, theirs, merged, notices);
    return merged;
}

} // namespace hexwright
