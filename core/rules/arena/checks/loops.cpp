#include "base/word_lists.h"
#include "rules/arena/checks/bearer_limits.h"

#include <numeric>
#include <set>
#include <utility>

namespace hexwright::arena {
namespace {

// An ability fires once for each bearer in an action. So a loop needs new bearers, new cards, or new actions.

constexpr std::int64_t certain = 100;

/// Nothing in it can stop it from firing, but its chance.
bool firesUnasked(const Site& site, std::initializer_list<Occasion> occasions)
{
    return site.firesOnOwn(occasions) && site.conditions.empty();
}

/// The arrivals of each card and the draws from each deck, and how many more of those each brings on average.
class ChainReactions {
public:
    ChainReactions(const Scenario& scenario, std::span<const Site> sites)
        : m_scenario(scenario), m_cards(indexById(scenario.cards)),
          m_nodes(scenario.cards.size() + scenario.decks.size())
    {
        for (int node = static_cast<int>(scenario.cards.size()); const Deck& deck : scenario.decks)
            m_decks.emplace(deck.name, node++);
        addArrivals(sites);
        addDraws(sites);
        dropWhatDiesOut();
    }

    void reportTo(const Report& report) const
    {
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            if (!m_nodes[node].dropped)
                reportNode(report, node);
        }
    }

private:
    struct Link {
        int from = 0;
        int to = 0;
        std::int64_t weight = 0;
        bool isDelayed = false;
        const Site* site = nullptr;
    };

    struct Node {
        std::int64_t whole = certain; ///< the weight of links by which one brings one more
        std::int64_t atOnce = 0;
        std::int64_t delayed = 0;
        int causes = 0;
        std::vector<Link> links; ///< from it and to it
        bool dropped = false;

        /// One that brings just one more a round later is a clock, and no harm.
        [[nodiscard]] bool goesOn() const { return causes > 0 && (atOnce >= whole || atOnce + delayed > whole); }
    };

    void weigh(const Link& link, int sign)
    {
        (link.isDelayed ? m_nodes[link.from].delayed : m_nodes[link.from].atOnce) += sign * link.weight;
        m_nodes[link.to].causes += sign;
    }

    void addLinks(int from, const Site& site, std::int64_t weight)
    {
        for (const Effect& effect : site.effects) {
            const bool draws = effect.kind == EffectKind::Draw;
            // The cap on figures ends delayed arrivals well before the limit of delayed effects.
            const bool brings =
                (effect.kind == EffectKind::Summon || effect.kind == EffectKind::Spawn) && effect.after == 0;
            const auto& nodes = draws ? m_decks : m_cards;
            const auto to = nodes.find(draws ? effect.deck : effect.card);
            if ((!draws && !brings) || to == nodes.end() || weight == 0)
                continue;
            const Link link{from, to->second, weight * (draws ? 1 : std::min(effect.count.value_or(1), limits::reach)),
                            effect.after > 0, &site};
            weigh(link, 1);
            m_nodes[from].links.push_back(link);
            if (link.to != from)
                m_nodes[link.to].links.push_back(link);
        }
    }

    void addArrivals(std::span<const Site> sites)
    {
        const auto killsSelf = [](const Effect& effect) {
            return effect.kind == EffectKind::Kill && fallsOn(effect, Party::Self) && effect.after == 0;
        };
        std::set<const Card*> dieOnArrival;
        for (const Site& site : sites) {
            if (firesUnasked(site, {Occasion::Arrive}) && site.ability->chance == certain &&
                std::ranges::any_of(site.effects, killsSelf))
                dieOnArrival.insert(site.card);
        }
        for (const Site& site : sites) {
            if (site.card != nullptr && (firesUnasked(site, {Occasion::Arrive}) ||
                                         (firesUnasked(site, {Occasion::Death}) && dieOnArrival.contains(site.card))))
                addLinks(m_cards.at(site.card->id), site, site.ability->chance);
        }
    }

    void addDraws(std::span<const Site> sites)
    {
        std::map<std::string_view, const Site*> played;
        for (const Site& site : sites) {
            if (site.card != nullptr && site.ability == nullptr)
                played.emplace(site.card->id, &site);
        }
        for (int node = static_cast<int>(m_scenario.cards.size()); const Deck& deck : m_scenario.decks) {
            m_nodes[node].whole = std::max<std::int64_t>(deck.copies(), 1);
            std::map<const Site*, std::int64_t> copies;
            for (const DeckEntry& entry : deck.cards) {
                if (const auto site = played.find(entry.card); site != played.end())
                    copies[site->second] += entry.copies;
            }
            for (const auto& [site, count] : copies)
                addLinks(node, *site, count);
            ++node;
        }
    }

    void dropWhatDiesOut()
    {
        std::vector<int> doubtful(m_nodes.size());
        std::iota(doubtful.begin(), doubtful.end(), 0);
        while (!doubtful.empty()) {
            Node& node = m_nodes[doubtful.back()];
            doubtful.pop_back();
            if (node.dropped || node.goesOn())
                continue;
            for (const Link& link : node.links) {
                if (isLive(link)) {
                    weigh(link, -1);
                    doubtful.insert(doubtful.end(), {link.from, link.to});
                }
            }
            node.dropped = true;
        }
    }

    [[nodiscard]] bool isLive(const Link& link) const
    {
        return !m_nodes[link.from].dropped && !m_nodes[link.to].dropped;
    }

    void reportNode(const Report& report, std::size_t index) const
    {
        constexpr std::size_t mostNamed = 5;
        const Node& node = m_nodes[index];
        std::vector<const Site*> culprits;
        std::vector<Message> titles;
        for (const Link& link : node.links) {
            if (std::cmp_equal(link.from, index) && isLive(link) && titles.size() < mostNamed &&
                std::ranges::count(culprits, link.site) == 0)
                titles.push_back(culprits.emplace_back(link.site)->title());
        }
        Message loop;
        if (index < m_scenario.cards.size()) {
            loop = Message::tr("each “%1” that arrives brings another, without end: see %2")
                       .arg(m_scenario.cards[index].id);
        } else {
            loop = (node.atOnce >= node.whole
                        ? Message::tr("each draw from the deck “%1” leads to another, without end: see %2")
                        : Message::tr("the delayed draws from the deck “%1” multiply without end: see %2"))
                       .arg(m_scenario.decks[index - m_scenario.cards.size()].name);
        }
        reportAt(report, *culprits.front(), std::move(loop).arg(commaSeparated(titles)), "chain");
    }

    const Scenario& m_scenario;
    std::map<std::string_view, int> m_cards;
    std::map<std::string_view, int> m_decks;
    std::vector<Node> m_nodes; ///< the cards, then the decks
};

/// The AP that its bearer pays each time to set it off, or 0 if that is not in the bearer's hands.
int apToSetOff(const Site& site)
{
    using enum Occasion;
    if (!firesUnasked(site, {Use, Enter, Hit}) || site.ability->cooldown > 0 || site.ability->uses > 0 ||
        site.isOf(CardKind::Item))
        return 0;
    if (site.ability->on == Use)
        return site.ability->rad > 0 ? 0 : site.ability->ap;
    if (site.ability->on == Hit)
        return site.card != nullptr && site.card->maxDamage > 0 ? std::max(site.card->attackAp, 1) : 0;
    return site.tileType == nullptr
               ? 1
               : site.tileType->moveCost.value_or(specOf(site.tileType->behavesAs).behaviour.moveCost);
}

/// In hundredths, on average. Nothing where it also does something to its bearer that may put an end to it.
std::int64_t apHandedBack(const Site& site)
{
    using enum EffectKind;
    std::int64_t ap = 0;
    for (const Effect& effect : site.effects) {
        if (!fallsOn(effect, Party::Self) || effect.after > 0)
            continue;
        if (std::ranges::count(std::array{Damage, Kill, Transform, Status, Cure, Tile}, effect.kind) > 0)
            return 0;
        if (const auto* amount = std::get_if<int>(&effect.amount);
            amount != nullptr && effect.kind == Bonus && effect.stat == Stat::Ap)
            ap += *amount;
    }
    return ap * site.ability->chance;
}

} // namespace

void abilityLoop(const Scenario& scenario, const Report& report)
{
    const std::vector<Site> sites = sitesIn(scenario);
    ChainReactions(scenario, sites).reportTo(report);

    const Bearers bearers(scenario, sites);
    for (const Site& site : sites) {
        const int price = apToSetOff(site);
        // A wild unit uses each ability once a turn.
        if (price == 0 || apHandedBack(site) < price * certain ||
            (site.firesOn({Occasion::Use}) && !bearers.of(site).hasRad))
            continue;
        Finding& finding = reportAt(
            report, site,
            Message::tr("%1 hands back the AP that set it off, so a turn can go on without end").arg(site.title()),
            "ap", mendAbility(scenario, site, Message::tr("Give it a cooldown of 1"), [](Ability& edited) {
                edited.cooldown = 1;
            }));
        // A walk has a goal and a victim dies, so those two mostly do end.
        finding.severity = site.firesOn({Occasion::Use}) ? Severity::Error : Severity::Warning;
    }
}

} // namespace hexwright::arena
