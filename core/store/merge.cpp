#include "store/merge.h"

#include "edit/card_uses.h"
#include "store/card_records.h"
#include "store/playtest_merge.h"
#include "store/scenario_records.h"
#include "store/setting_records.h"

#include <set>

namespace hexwright {
namespace {

struct ScenarioMerging {
    using Item = Shared<ProjectScenario>;
    static const std::string& key(const Item& scenario) { return scenario->name; }
    static void rename(Item& scenario, std::string name) { scenario.edit().name = std::move(name); }
    static Record record(const Item& scenario) { return recordOf(*scenario); }
    static Message describe(std::string_view name) { return Message::tr("the scenario “%1”").arg(name); }
};

struct CardMerging {
    using Item = Card;
    static const std::string& key(const Card& card) { return card.id; }
    static void rename(Card& card, std::string id) { card.id = std::move(id); }
    static Record record(const Card& card) { return recordOf(card); }
    static Message describe(std::string_view id) { return Message::tr("the card “%1”").arg(id); }
};

struct DeckMerging {
    using Item = Deck;
    static const std::string& key(const Deck& deck) { return deck.name; }
    static void rename(Deck& deck, std::string name) { deck.name = std::move(name); }
    static Record record(const Deck& deck) { return recordOf(deck); }
    static Message describe(std::string_view name) { return Message::tr("the deck “%1”").arg(name); }
};

/// A setting's name means something, such as a file to write, so a second version cannot be kept under another.
struct SettingMerging {
    using Item = Setting;
    static const std::string& key(const Setting& setting) { return setting.name; }
    static Record record(const Setting& setting) { return recordOf(setting); }
    static Message describe(std::string_view name) { return Message::tr("the setting “%1”").arg(name); }
};

/// The three versions of one list.
template <typename Kind>
class ListMerge {
public:
    using Item = typename Kind::Item;
    using List = std::vector<Item>;

    ListMerge(const List& base, const List& ours, const List& theirs)
    {
        for (const Item& item : base)
            m_versions[Kind::key(item)].base = &item;
        // Their order stands unless we changed the order ourselves. What only the other side has comes last.
        if (keepsOrder(ours)) {
            enter(theirs, &Versions::theirs);
            enter(ours, &Versions::ours);
        } else {
            enter(ours, &Versions::ours);
            enter(theirs, &Versions::theirs);
        }
    }

    /// Nothing that is `needed` is deleted.
    List merged(const std::set<std::string_view>& needed, Notices& notices)
    {
        List list;
        for (const std::string_view key : m_order) {
            const auto [base, ours, theirs] = m_versions.at(key);
            const bool weChanged = !same(base, ours);
            const bool bothChanged = weChanged && !same(base, theirs) && !same(ours, theirs);
            const Item* const either = ours != nullptr ? ours : theirs;
            if (bothChanged && ours != nullptr && theirs != nullptr) {
                list.push_back(*ours);
                notices.push_back({keepSecondVersion(key, *theirs, list)});
            } else if (const Item* chosen = weChanged || same(ours, theirs) ? ours : theirs; chosen && !bothChanged) {
                list.push_back(*chosen);
            } else if (bothChanged || needed.contains(key)) {
                list.push_back(*either);
                notices.push_back({Message::tr("%1 is kept: one save deleted it while another changed or used it")
                                       .arg(Kind::describe(key))});
            }
        }
        return list;
    }

private:
    struct Versions {
        const Item* base = nullptr;
        const Item* ours = nullptr;
        const Item* theirs = nullptr;
    };

    /// What is held in memory may differ from what the file gives back in ways that mean nothing, such as a start
    /// whose team is its seat. Those are no change.
    static bool same(const Item* a, const Item* b)
    {
        if (a == nullptr || b == nullptr)
            return a == b;
        return *a == *b || Kind::record(*a).hash() == Kind::record(*b).hash();
    }

    /// Returns what became of it.
    Message keepSecondVersion(std::string_view key, const Item& theirs, List& list) const
    {
        if constexpr (requires { &Kind::rename; }) {
            const std::string name = unusedName(key);
            Kind::rename(list.emplace_back(theirs), name);
            return Message::tr("%1 was also changed elsewhere; that version is kept as “%2”")
                .arg(Kind::describe(key))
                .arg(name);
        } else {
            return Message::tr("%1 was also changed elsewhere; that version stays in the history")
                .arg(Kind::describe(key));
        }
    }

    [[nodiscard]] bool keepsOrder(const List& list) const
    {
        std::vector<const Item*> inBase;
        for (const Item& item : list) {
            if (const auto found = m_versions.find(Kind::key(item)); found != m_versions.end())
                inBase.push_back(found->second.base);
        }
        return std::ranges::is_sorted(inBase);
    }

    void enter(const List& list, const Item* Versions::* side)
    {
        for (const Item& item : list) {
            Versions& versions = m_versions[Kind::key(item)];
            if (versions.ours == nullptr && versions.theirs == nullptr)
                m_order.push_back(Kind::key(item));
            versions.*side = &item;
        }
    }

    [[nodiscard]] std::string unusedName(std::string_view key) const
    {
        for (int number = 2;; ++number) {
            std::string name = std::string(key).append(" (").append(std::to_string(number)).append(")");
            if (!m_versions.contains(name))
                return name;
        }
    }

    std::map<std::string_view, Versions> m_versions;
    std::vector<std::string_view> m_order;
};

} // namespace

Project mergeProjects(const Project& base, const Project& ours, const Project& theirs, Notices& notices)
{
    if (theirs == base)
        return ours;
    Project merged;
    merged.scenarios = ListMerge<ScenarioMerging>(base.scenarios, ours.scenarios, theirs.scenarios).merged({}, notices);

    std::set<std::string_view> usedCards;
    std::set<std::string_view> usedDecks;
    for (const Shared<ProjectScenario>& scenario : merged.scenarios) {
        for (const CardUse& use : scenario->cardUses)
            usedCards.insert(use.id);
        for (const DeckUse& use : scenario->deckUses)
            usedDecks.insert(use.name);
    }
    merged.decks = ListMerge<DeckMerging>(*base.decks, *ours.decks, *theirs.decks).merged(usedDecks, notices);
    for (const Deck& deck : *merged.decks) {
        for (const DeckEntry& entry : deck.cards)
            usedCards.insert(entry.card);
    }
    merged.cards = ListMerge<CardMerging>(*base.cards, *ours.cards, *theirs.cards).merged(usedCards, notices);
    merged.settings = ListMerge<SettingMerging>(base.settings, ours.settings, theirs.settings).merged({}, notices);
    merged.playtests = mergePlaytests(base, ours, theirs, notices);
    // One side's scenario may now play the other side's deck or card.
    useNamedCardsEverywhere(merged);
    return merged;
}

} // namespace hexwright
