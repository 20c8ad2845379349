#include "rules/arena/spare_tokens.h"

#include <set>

namespace hexwright::arena {

void addSpareTokens(TokenSupply& supply, const Scenario& scenario)
{
    constexpr int wildSpares = 6;
    constexpr int sparesOfASeat = 2;
    constexpr int eggTokens = 6;
    constexpr int radTokens = 10;
    const auto nextStageOf = [&](const Card* card) {
        const Card* next = card == nullptr ? nullptr : supply.cardCalled(card->evolvesTo);
        if (next != nullptr)
            supply.copies[{TokenKind::Egg, wildSeat, {}}] = eggTokens;
        return next;
    };
    std::set<std::pair<const Card*, int>> spared;
    const auto addSparesOf = [&](const Card* card, int seat) {
        for (; card != nullptr && spared.emplace(card, seat).second; card = nextStageOf(card))
            supply.addFigure(card->id, seat, seat == wildSeat ? wildSpares : sparesOfASeat);
    };

    std::vector<const Card*> forSale;
    for (const auto& [sort, copies] : std::map(supply.copies)) {
        const auto& [kind, seat, id] = sort;
        const Card* card = supply.cardCalled(id);
        if (kind == TokenKind::Breeder && card != nullptr)
            addSparesOf(forSale.emplace_back(supply.cardCalled(card->spawns)), wildSeat);
        else
            addSparesOf(nextStageOf(card), seat);
    }
    for (const Card& card : scenario.cards) {
        if (card.kind == CardKind::Drone && supply.copies.contains({TokenKind::Synthesizer, wildSeat, {}}))
            forSale.push_back(&card);
    }
    for (const Piece& piece : scenario.piecesOf(PieceKind::Start)) {
        for (const Card* card : forSale)
            addSparesOf(card, piece.seat);
        supply.copies[{TokenKind::Rad, wildSeat, {}}] = radTokens;
    }
}

} // namespace hexwright::arena
