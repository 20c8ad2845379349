#include "rules/arena/checks/sites.h"
#include "validate/fixes.h"

#include <set>

namespace hexwright::arena {
namespace {

/// The figures that an ability lets attack for less, for nothing or with more AP. Null stands for any.
std::set<const Card*> helpedToAttack(const Scenario& scenario)
{
    std::set<const Card*> helped;
    for (const Site& site : sitesIn(scenario)) {
        const Card* bearer = site.card != nullptr && isFigure(site.card->kind) ? site.card : nullptr;
        for (const Effect& effect : site.ability != nullptr ? site.effects : std::span<const Effect>()) {
            const auto* amount = std::get_if<int>(&effect.amount);
            const bool eases = (effect.stat == Stat::Ap && (amount == nullptr || *amount > 0)) ||
                               (effect.stat == Stat::AttackAp && (amount == nullptr || *amount < 0));
            if (effect.kind == EffectKind::Attack || (effect.kind == EffectKind::Bonus && eases))
                helped.insert(effect.kind == EffectKind::Attack || fallsOn(effect, Party::Self) ? bearer : nullptr);
        }
    }
    return helped;
}

} // namespace

void cardNoHp(const Scenario& scenario, const Report& report)
{
    for (const Card& card : scenario.cards) {
        if ((isFigure(card.kind) || card.kind == CardKind::Breeder) && card.hp < 1) {
            report(
                Message::tr("the card “%1” has %2 HP, and so plays with 1").arg(card.id).arg(card.hp), {},
                checks::mendCard(scenario, Message::tr("Give it 1 HP"), card.id, [](Card& edited) { edited.hp = 1; }))
                .isAbout({card.id})
                .holder = holderOf(card);
        }
    }
}

void cardSpawnsNothing(const Scenario& scenario, const Report& report)
{
    std::map<std::string_view, std::vector<Cell>> breeders;
    for (const Piece& piece : scenario.piecesOf(PieceKind::Breeder))
        breeders[piece.card].push_back(piece.at);
    for (const Card& card : scenario.cards) {
        if (card.kind == CardKind::Breeder && card.spawns.empty() && card.abilities.empty())
            report(Message::tr("the breeder card “%1” spawns nothing").arg(card.id), breeders[card.id])
                .isAbout({card.id})
                .holder = holderOf(card);
    }
}

void cardCannotAttack(const Scenario& scenario, const Report& report)
{
    const std::set<const Card*> helped = helpedToAttack(scenario);
    for (const Card& card : scenario.cards) {
        const bool attacks = card.maxDamage > 0 && (isFigure(card.kind) || card.kind == CardKind::Equipment);
        for (const auto& [id, member] : {std::pair("range", &Card::range), {"attackAp", &Card::attackAp}}) {
            if (attacks && card.*member < 1) {
                report(Message::tr("the card “%1” has 0 for “%2”, and so plays with 1").arg(card.id).arg(id), {},
                       checks::mendCard(scenario, Message::tr("Make it 1"), card.id,
                                        [field = member](Card& edited) { edited.*field = 1; }))
                    .isAbout({card.id, id})
                    .holder = holderOf(card);
            }
        }
        // Any other figure without AP is a post or a turret, which hurts what it spawns on.
        const bool acts = isFigure(card.kind) && (card.ap > 0 || card.kind == CardKind::Hero);
        if (const int cost = std::max(card.attackAp, 1);
            attacks && acts && cost > card.ap && !helped.contains(&card) && !helped.contains(nullptr)) {
            report(Message::tr("the attack of “%1” costs %2 AP, but it has %3").arg(card.id).arg(cost).arg(card.ap), {})
                .isAbout({card.id, "ap"}, {cost - card.ap})
                .holder = holderOf(card);
        }
    }
}

} // namespace hexwright::arena
