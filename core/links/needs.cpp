#include "links/needs.h"

#include "model/tile_config.h"

#include <set>

namespace hexwright {
namespace {

/// Those of one kind that are still to be had.
template <typename Thing>
class Shelf {
public:
    Shelf(std::span<const Thing> stock, std::span<const Thing> held, std::string Thing::* name)
    {
        for (const Thing& thing : stock)
            m_left.emplace(thing.*name, &thing);
        for (const Thing& thing : held)
            m_left.erase(thing.*name);
    }

    /// Returns what it names.
    std::vector<NamedThing> take(std::string_view name, std::vector<Thing>& taken)
    {
        const auto found = m_left.extract(name);
        return found ? thingsNamedBy(taken.emplace_back(*found.mapped())) : std::vector<NamedThing>();
    }

private:
    std::map<std::string_view, const Thing*> m_left;
};

} // namespace

std::vector<NamedThing> unitsChosenIn(const TileMap& tiles, std::span<const Card> stock, std::span<const Card> held)
{
    const UnitIndex offered(stock);
    const UnitIndex known(held);
    std::set<NamedThing> chosen;
    for (const auto& [cell, details] : tiles.details()) {
        if (const Card* unit = offered.chosenBy(details.config);
            unit != nullptr && known.chosenBy(details.config) == nullptr)
            chosen.emplace(ReferenceKind::Card, unit->id);
    }
    return {chosen.begin(), chosen.end()};
}

Needs needsFrom(const Stock& stock, std::vector<NamedThing> wanted, const Stock& held)
{
    Shelf<Card> cards(stock.cards, held.cards, &Card::id);
    Shelf<Deck> decks(stock.decks, held.decks, &Deck::name);
    Shelf<TileType> tileTypes(stock.tileTypes, held.tileTypes, &TileType::id);
    Needs needs;
    const auto take = [&](const NamedThing& thing) -> std::vector<NamedThing> {
        switch (thing.first) {
        case ReferenceKind::Card: return cards.take(thing.second, needs.cards);
        case ReferenceKind::Deck: return decks.take(thing.second, needs.decks);
        case ReferenceKind::TileType: return tileTypes.take(thing.second, needs.tileTypes);
        default: return {};
        }
    };
    while (!wanted.empty()) {
        for (const NamedThing& thing : std::exchange(wanted, {}))
            std::ranges::move(take(thing), std::back_inserter(wanted));
    }
    return needs;
}

} // namespace hexwright
