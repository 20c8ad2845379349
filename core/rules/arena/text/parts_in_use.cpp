#include "rules/arena/text/parts_in_use.h"

#include "view/token_supply.h"

namespace hexwright::arena {
namespace {

std::set<TileTypeIndex> tileTypesInUse(const Scenario& scenario)
{
    std::set<TileTypeIndex> types;
    scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) { types.insert(tile.type); });
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (held.effect.kind == EffectKind::Tile)
            types.insert(findTileType(scenario.tileTypes, held.effect.type).value_or(plainType));
    }
    return types;
}

} // namespace

PartsInUse::PartsInUse(const Scenario& scenario)
    : settings(optionTable().readUsable(scenario.options)), tileTypes(tileTypesInUse(scenario)),
      seats(static_cast<int>(std::ranges::count(scenario.pieces, PieceKind::Start, &Piece::kind))),
      synthesizers(std::ranges::count(scenario.pieces, PieceKind::Synthesizer, &Piece::kind) > 0)
{
    Notices ignored;
    std::set<std::string> brought;
    for (const TokenSort& sort : TokenSupply(scenario).sorts(ignored)) {
        brought.insert(sort.front.card);
        if (sort.front.kind == TokenKind::Critter || sort.front.kind == TokenKind::Drone)
            (sort.front.seat == wildSeat ? wildUnits : commandedUnits) = true;
    }
    const auto isInPlay = [&](const Card* card) {
        return card == nullptr || brought.contains(card->id) ||
               !(isFigure(card->kind) || card->kind == CardKind::Breeder);
    };
    for (const Card& card : scenario.cards) {
        if (isInPlay(&card))
            cards.push_back(&card);
    }
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (isInPlay(held.card))
            effects.push_back(&held.effect);
    }
    for (const HeldAbility& held : abilitiesIn(scenario)) {
        if (isInPlay(held.card))
            abilities.push_back(&held.ability);
    }
    for (const Deck& deck : scenario.decks) {
        if (deck.copies() > 0)
            decks.insert(deck.role);
    }

    commandedUnits = commandedUnits || has(EffectKind::Control);
    breeders = has(CardKind::Breeder);
    swarms = anyCard(&Card::swarm);
    evolution = anyCard([](const Card& card) { return !card.evolvesTo.empty(); });
    const auto hasLane = [](const auto& thing) { return !thing.lane.empty(); };
    lanes = std::ranges::any_of(scenario.waves, hasLane) || std::ranges::any_of(scenario.pieces, hasLane) ||
            anyEffect(hasLane);
}

} // namespace hexwright::arena
