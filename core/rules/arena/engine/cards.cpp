#include "rules/arena/engine/cards.h"

#include "rules/arena/engine/recipients.h"
#include "rules/arena/engine/runaways.h"

namespace hexwright::arena {
namespace {

/// A shuffled pile is dealt one random card at a time, so it has no order that could be looked up.
CardIndex draw(DrawPile& pile, Random& shuffler)
{
    const auto size = static_cast<int>(pile.cards.size());
    if (pile.drawn == size)
        pile.drawn = 0;
    if (pile.shuffled)
        std::swap(pile.cards[pile.drawn], pile.cards[shuffler.between(pile.drawn, size - 1)]);
    return pile.cards[pile.drawn++];
}

} // namespace

void playCard(Game& game, CardIndex card, int unit, Reason why)
{
    --game.cardsLeft;
    noteFiring(game, {noBearer, card});
    const EventFields note{.why = why, .object = cardActor(card)};
    if (unit == none)
        game.log(EventType::Card, note);
    else
        game.log(EventType::Card, game.state.units[unit], note);
    applyEffects(game, game.state.card(card).effects, causeOnUnit(game.state, unit, card));
}

bool playFromPile(Game& game, int pile, int unit, Reason why)
{
    if (game.chance.piles[pile].cards.empty())
        return false;
    playCard(game, draw(game.chance.piles[pile], game.chance.shuffler), unit, why);
    return true;
}

bool playFromDeck(Game& game, DeckRole role, int unit)
{
    Reason why = Reason::Unstated;
    if (role != DeckRole::Event)
        why = role == DeckRole::Trap ? Reason::Trap : Reason::Concealed;
    return playFromPile(game, static_cast<int>(role), unit, why);
}

} // namespace hexwright::arena
