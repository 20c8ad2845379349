#include "store/merge.h"

#include "edit/card_uses.h"
#include "edit/clash_marks.h"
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
    static MergeClash place(const Item& scenario)
    {
        return {.title = Message::tr("the scenario “%1”").arg(scenario->name), .scenario = scenario->name};
    }
    static Item join(const Item& base, const Item& ours, const Item& theirs, const Clashes& clashes)
    {
        return joinScenarios(*base, *ours, *theirs, clashes);
    }
};

struct CardMerging {
    using Item = Card;
    static const std::string& key(const Card& card) { return card.id; }
    static void rename(Card& card, std::string id) { card.id = std::move(id); }
    static Record record(const Card& card) { return recordOf(card); }
    static MergeClash place(const Card& card)
    {
        return {.key = card.id, .title = Message::tr("the card “%1”").arg(card.title()), .card = card.id};
    }
    static constexpr auto join = joinCards;
};

struct DeckMerging {
    using Item = Deck;
    static const std::string& key(const Deck& deck) { return deck.name; }
    static void rename(Deck& deck, std::string name) { deck.name = std::move(name); }
    static Record record(const Deck& deck) { return recordOf(deck); }
    static MergeClash place(const Deck& deck)
    {
        return {.title = Message::tr("the deck “%1”").arg(deck.name), .deck = deck.name};
    }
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
    static MergeClash place(const TileType& type) { return {.title = Message::tr("the tile type “%1”").arg(type.id)}; }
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
    static MergeClash place(const CardLayout& layout)
    {
        return {.title = Message::tr("the layout “%1”").arg(layout.name)};
    }
    static constexpr auto join = joinLayouts;
};

/// A setting's name means something, such as a file to write, so a second version cannot be kept under another.
struct SettingMerging {
    using Item = Setting;
    static const std::string& key(const Setting& setting) { return setting.name; }
    static Record record(const Setting& setting) { return recordOf(setting); }
    static MergeClash place(const Setting& setting)
    {
        return {.title = Message::tr("the setting “%1”").arg(setting.name)};
    }
    /// Imports remember some only to spare the user a question or a wait.
    static bool eitherWillDo(const Setting& setting)
    {
        return setting.name.starts_with("columns.") || setting.name.starts_with("playtests.") || isClashMark(setting);
    }
};

/// The three versions of one of the project's lists.
template <typename Kind>
class ListMerge {
public:
    using Item = typename Kind::Item;
    using List = std::vector<Item>;

    ListMerge(const List& base, const List& ours, const List& theirs, ClashLog& clashes)
        : m_items(ListAlignment<Item>(base, ours, theirs, ItemKeys<Item>{{Kind::key}, {}, {}}).items()),
          m_clashes(clashes)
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
            const bool weChanged = !same(base, ours);
            const Item* chosen = weChanged || same(ours, theirs) ? ours : theirs;
            if (weChanged && !same(base, theirs) && !same(ours, theirs)) {
                if (eitherWillDo(versions.either())) {
                    chosen = &versions.either();
                } else if (ours == nullptr || theirs == nullptr) {
                    chosen = versions.keptOrDeleted(clashesIn(versions.either(), false));
                } else {
                    join(versions, list);
                    continue;
                }
            }
            if (chosen != nullptr) {
                list.push_back(*chosen);
            } else if (needed.contains(Kind::key(versions.either()))) {
                list.push_back(versions.either());
                notices.push_back({Message::tr("%1 is kept: one side deleted it while the other changed or used it")
                                       .arg(Kind::place(versions.either()).title)});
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
        if constexpr (requires { (*a)->tiles; }) { // which spares hashing a large map
            if ((*a)->tiles.chunks() != (*b)->tiles.chunks())
                return false;
        }
        return *a == *b || Kind::record(*a).hash() == Kind::record(*b).hash();
    }

    static bool eitherWillDo([[maybe_unused]] const Item& item)
    {
        if constexpr (requires { &Kind::eitherWillDo; })
            return Kind::eitherWillDo(item);
        return false;
    }

    [[nodiscard]] Clashes clashesIn(const Item& item, bool canKeepBoth) const
    {
        MergeClash place = Kind::place(item);
        place.key += place.title.english();
        place.canKeepBoth = canKeepBoth;
        return Clashes(m_clashes, std::move(place));
    }

    void join(const Versions<Item>& versions, List& list) const
    {
        const auto [base, ours, theirs] = versions;
        if constexpr (requires { &Kind::rename; }) {
            const Clashes clashes = clashesIn(*ours, true);
            const int chosenBefore = m_clashes.timesChosen;
            if (base != nullptr)
                list.push_back(Kind::join(*base, *ours, *theirs, clashes));
            else if (const Item* item = clashes.pick(base, ours, theirs, Message::tr("both sides added it")))
                list.push_back(*item);
            if (m_clashes.choice == ClashChoice::Both && m_clashes.timesChosen != chosenBefore)
                Kind::rename(list.emplace_back(*theirs), unusedName(Kind::key(*ours)));
        } else if (const Item* item = clashesIn(*ours, false).pick(base, ours, theirs)) {
            list.push_back(*item);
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
    ClashLog& m_clashes;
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
void mergeScenariosAndTileTypes(Project base, Project ours, Project theirs, Project& merged, Notices& notices,
                                ClashLog& clashes)
{
    const std::array lists{base.tileTypes, ours.tileTypes, theirs.tileTypes};
    const ListMerge<TileTypeMerging> types(*lists[0], *lists[1], *lists[2], clashes);
    const NameSet known = namesIn(*lists[0], &TileType::id);
    Notices early;
    std::vector<TileType> joined = types.merged({}, early);
    std::erase_if(joined, [&](const TileType& type) { return !known.contains(type.id); });
    for (Project* side : {&base, &ours, &theirs})
        setSharedTileTypes(*side, joined);
    merged.scenarios =
        ListMerge<ScenarioMerging>(base.scenarios, ours.scenarios, theirs.scenarios, clashes).merged({}, notices);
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

Project mergeProjects(Project base, Project ours, Project theirs, Notices& notices, ClashLog& clashes,
                      AlikePlaytests alike)
{
    if (theirs == base)
        return ours;
    if (ours == base)
        return theirs;
    for (Project* side : {&base, &ours, &theirs})
        shareAllTileTypes(*side);
    const auto takeTheirNames = shareRenames(base, ours, theirs, Clashes(clashes));
    for (const Project* side : {&ours, &theirs}) {
        for (const Card& card : *side->cards)
            clashes.cardTitles.emplace(card.id, card.title());
    }
    Project merged;
    mergeScenariosAndTileTypes(base, ours, theirs, merged, notices, clashes);
    mergeCardsAndDecks({*base.cards, *ours.cards, *theirs.cards, clashes},
                       {*base.decks, *ours.decks, *theirs.decks, clashes}, merged, notices);
    merged.layouts = ListMerge<LayoutMerging>(*base.layouts, *ours.layouts, *theirs.layouts, clashes)
                         .merged(layoutsNamedIn(merged), notices);
    merged.settings =
        ListMerge<SettingMerging>(base.settings, ours.settings, theirs.settings, clashes).merged({}, notices);
    merged.playtests = mergePlaytests(base, ours, theirs, notices, Clashes(clashes), alike);
    // One side's scenario may now play the other side's deck or card.
    useNamedCardsEverywhere(merged);
    // With a choice it is a second look at a merge whose side effects have been told.
    if (clashes.choice == ClashChoice::AsItIs)
        noticeSideEffects(base, ours, theirs, merged, notices);
    takeTheirNames(merged);
    return merged;
}

Project mergeProjects(Project base, Project ours, Project theirs, Notices& notices, AlikePlaytests alike)
{
    ClashLog clashes;
    Project merged = mergeProjects(std::move(base), std::move(ours), std::move(theirs), notices, clashes, alike);
    for (const MergeClash& clash : clashes.met)
        notices.push_back(
            {Message::tr("both sides changed %1. Yours stands, and theirs stays in the history").arg(clash.title)});
    return merged;
}

} // namespace hexwright
