#include "balance/explain/thing_lists.h"
#include "model/effect_kinds.h"
#include "model/game_type.h"

namespace hexwright::balance {
namespace {

class CardLister {
public:
    CardLister(const Scenario& scenario, Forbidding forbidding)
        : m_scenario(scenario), m_goal(scenario), m_toEverybody(forbidding == Forbidding::Everybody),
          m_teams(teamsOf(scenario)), m_indexes(indexById(scenario.cards)), m_holders(scenario.cards.size()),
          m_forSale(scenario.cards.size())
    {
        for (const auto& [team, seats] : m_teams)
            m_seats.insert(seats.begin(), seats.end());
        if (!scenario.rules->readsFigures()) {
            sellOwnUnits();
            return;
        }
        giveWhatIsSetUp();
        if (std::ranges::count(scenario.pieces, PieceKind::Synthesizer, &Piece::kind) > 0)
            sellWhatSynthesizersHave();
    }

    std::vector<Thing> run() &&
    {
        for (std::size_t index = 0; index < m_scenario.cards.size(); ++index) {
            const Card& card = m_scenario.cards[index];
            if (m_forSale[index])
                add({ThingKind::Card, card.id}, m_seats, hasRivals());
            for (int ability = 0; ability < std::ssize(card.abilities); ++ability)
                addAbility(index, ability);
        }
        if (triesWildCards())
            addDeckCards();
        return std::move(m_things);
    }

private:
    [[nodiscard]] bool hasRivals() const { return m_teams.size() > 1; }
    /// Between rivals, what the wild side has and what is drawn bears only on the length.
    [[nodiscard]] bool triesWildCards() const { return !hasRivals() || m_toEverybody; }

    /// With all that it can become or bring.
    void give(const std::string& id, int seat)
    {
        for (std::vector<std::string_view> open{id}; !open.empty();) {
            const auto found = m_indexes.find(open.back());
            open.pop_back();
            if (found == m_indexes.end() || !m_holders[found->second].insert(seat).second)
                continue;
            const Card& card = m_scenario.cards[found->second];
            open.insert(open.end(), {card.spawns, card.evolvesTo});
            if (const auto next = m_indexes.find(card.evolvesTo); next != m_indexes.end() && seat != wildSeat)
                m_forSale[next->second] = true;
            for (const Ability& ability : card.abilities) {
                for (const Effect& effect : ability.effects) {
                    if (effect.kind == EffectKind::Summon || effect.kind == EffectKind::Transform)
                        open.emplace_back(effect.card);
                }
            }
        }
    }

    void sell(const std::string& id)
    {
        if (const auto found = m_indexes.find(id); found != m_indexes.end())
            m_forSale[found->second] = true;
        for (const int seat : m_seats)
            give(id, seat);
    }

    void sellOwnUnits()
    {
        for (std::size_t index = 0; index < m_scenario.cards.size(); ++index) {
            const Card& card = m_scenario.cards[index];
            m_forSale[index] = card.kind == CardKind::Unit && card.cost > 0 &&
                               std::ranges::count(m_scenario.rules->ownKinds, card.ownKind) > 0;
        }
    }

    void giveWhatIsSetUp()
    {
        for (const Piece& piece : m_scenario.pieces) {
            const auto card = m_indexes.find(piece.card);
            if (piece.kind == PieceKind::Start) {
                give(heroesOf(piece).front(), piece.seat);
                for (const std::string& gear : piece.loadout)
                    give(gear, piece.seat);
            } else if (piece.kind == PieceKind::Unit) {
                give(piece.card, piece.seat);
            } else if (piece.kind == PieceKind::Breeder && card != m_indexes.end()) {
                give(piece.card, wildSeat);
                sell(m_scenario.cards[card->second].spawns);
            }
        }
        for (const Wave& wave : m_scenario.waves)
            give(wave.card, wildSeat);
        for (const HeldEffect& held : effectsIn(m_scenario)) {
            if (held.effect.kind == EffectKind::Spawn || held.effect.kind == EffectKind::Breeder)
                give(held.effect.card, wildSeat);
        }
    }

    [[nodiscard]] const DeckRule* ruleOf(const Deck& deck) const
    {
        const auto found = m_scenario.rules->decks.find(deck.role);
        return found == m_scenario.rules->decks.end() ? nullptr : &found->second;
    }

    void sellWhatSynthesizersHave()
    {
        for (const Card& card : m_scenario.cards) {
            if (card.kind == CardKind::Drone)
                sell(card.id);
        }
        for (const Deck& deck : m_scenario.decks) {
            if (ruleOf(deck) == nullptr || !ruleOf(deck)->liesOpen)
                continue;
            for (const DeckEntry& entry : deck.cards)
                sell(entry.card);
        }
    }

    /// Of the sides that have it, the first goes without, unless everybody is to.
    void add(Thing thing, const std::set<int>& holders, bool isTheSameForAll)
    {
        thing.twins = isTheSameForAll ? Twins::Equal : Twins::None;
        thing.seats.assign(holders.begin(), holders.end());
        if (isTheSameForAll && !m_toEverybody) {
            const auto side =
                std::ranges::find_if(m_teams, [&](const auto& team) { return team.second.contains(*holders.begin()); });
            std::erase_if(thing.seats, [&](int seat) { return !side->second.contains(seat); });
        }
        m_things.push_back(std::move(thing));
    }

    [[nodiscard]] bool everySideHas(std::size_t card, const Ability& ability) const
    {
        const auto isOfEverySide = [&](const std::set<int>& holders) {
            return std::ranges::all_of(m_teams, [&](const auto& team) {
                return std::ranges::find_first_of(team.second, holders) != team.second.end();
            });
        };
        std::set<int> holders = m_holders[card];
        for (std::size_t other = 0; other < m_holders.size() && !isOfEverySide(holders); ++other) {
            if (std::ranges::count(m_scenario.cards[other].abilities, ability) > 0)
                holders.insert(m_holders[other].begin(), m_holders[other].end());
        }
        return isOfEverySide(holders);
    }

    void addAbility(std::size_t index, int position)
    {
        const Card& card = m_scenario.cards[index];
        if (m_goal.has(card.abilities[position].effects))
            return;
        const Thing thing{.kind = ThingKind::Ability, .id = card.id, .ability = position};
        std::set<int> players;
        std::ranges::set_intersection(m_holders[index], m_seats, std::inserter(players, players.end()));
        if (!players.empty())
            add(thing, players, hasRivals() && everySideHas(index, card.abilities[position]));
        if (m_holders[index].contains(wildSeat) && triesWildCards())
            add(thing, {wildSeat}, hasRivals());
    }

    void addDeckCards()
    {
        std::set<int> drawn;
        for (const Deck& deck : m_scenario.decks) {
            if (ruleOf(deck) == nullptr || ruleOf(deck)->liesOpen)
                continue;
            for (const DeckEntry& entry : deck.cards) {
                if (const auto found = m_indexes.find(entry.card); found != m_indexes.end())
                    drawn.insert(found->second);
            }
        }
        for (const int index : drawn) {
            if (const Card& card = m_scenario.cards[index]; !m_goal.has(card.effects))
                add({ThingKind::DeckCard, card.id}, {}, hasRivals());
        }
    }

    const Scenario& m_scenario;
    GoalParts m_goal;
    bool m_toEverybody;
    std::map<int, std::set<int>> m_teams;
    std::set<int> m_seats;
    std::map<std::string_view, int> m_indexes;
    std::vector<std::set<int>> m_holders; ///< by card, the seats that can come to have it
    std::vector<bool> m_forSale;          ///< by card: a seat can order it, buy it or evolve into it
    std::vector<Thing> m_things;
};

} // namespace

std::vector<Thing> cardsAndAbilities(const Scenario& scenario, Forbidding forbidding)
{
    const bool hasAny = scenario.rules->readsFigures() || !scenario.rules->ownKinds.empty();
    return hasAny ? CardLister(scenario, forbidding).run() : std::vector<Thing>();
}

} // namespace hexwright::balance
