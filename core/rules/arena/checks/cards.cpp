#include "rules/arena/checks/checks.h"
#include "validate/fixes.h"

namespace hexwright::arena {

void cardNoHp(const Scenario& scenario, const Report& report)
{
    for (const Card& card : scenario.cards) {
        if ((isFigure(card.kind) || card.kind == CardKind::Breeder) && card.hp < 1) {
            report(
                Message::tr("the card “%1” has %2 HP, and so plays with 1").arg(card.id).arg(card.hp), {},
                checks::mendCard(scenario, Message::tr("Give it 1 HP"), card.id, [](Card& edited) { edited.hp = 1; }))
                .isAbout({card.id});
        }
    }
}

void cardSpawnsNothing(const Scenario& scenario, const Report& report)
{
    std::map<std::string_view, std::vector<Cell>> breeders;
    for (const Piece& piece : scenario.piecesOf(PieceKind::Breeder))
        breeders[piece.card].push_back(piece.at);
    for (const Card& card : scenario.cards) {
        if (card.kind == CardKind::Breeder && card.spawns.empty())
            report(Message::tr("the breeder card “%1” spawns nothing").arg(card.id), breeders[card.id])
                .isAbout({card.id});
    }
}

void cardCannotAttack(const Scenario& scenario, const Report& report)
{
    for (const Card& card : scenario.cards) {
        const bool attacks = card.maxDamage > 0 && (isFigure(card.kind) || card.kind == CardKind::Equipment);
        for (const auto& [id, member] : {std::pair("range", &Card::range), {"attackAp", &Card::attackAp}}) {
            if (attacks && card.*member < 1) {
                report(Message::tr("the card “%1” has 0 for “%2”, and so plays with 1").arg(card.id).arg(id), {},
                       checks::mendCard(scenario, Message::tr("Make it 1"), card.id,
                                        [field = member](Card& edited) { edited.*field = 1; }))
                    .isAbout({card.id, id});
            }
        }
        // Any other figure without AP is a post or a turret, which hurts what it spawns on.
        const bool acts = isFigure(card.kind) && (card.ap > 0 || card.kind == CardKind::Hero);
        if (const int cost = std::max(card.attackAp, 1); attacks && acts && cost > card.ap) {
            report(Message::tr("the attack of “%1” costs %2 AP, but it has %3").arg(card.id).arg(cost).arg(card.ap), {})
                .isAbout({card.id, "ap"}, {cost - card.ap});
        }
    }
}

} // namespace hexwright::arena
