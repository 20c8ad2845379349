#include "rules/arena/appraisal.h"

#include "rules/arena/definition.h"

namespace hexwright::arena {
namespace {

/// So that worths can be multiplied by amounts.
Worth withinReason(Worth worth)
{
    return std::clamp(worth, -100 * worthOfGame, 100 * worthOfGame);
}

Worth worthOfARound(Stat stat)
{
    switch (stat) {
    case Stat::Hp:
    case Stat::Range: return 2;
    case Stat::Ap: return 5;
    case Stat::Armour:
    case Stat::Damage: return 6;
    case Stat::AttackAp: return -8;
    case Stat::Cost: break;
    }
    return -2;
}

Worth worthOfARound(Trait trait)
{
    switch (trait) {
    case Trait::Stunned: return -16;
    case Trait::Disarmed: return -12;
    case Trait::Rooted: return -6;
    case Trait::Hidden: return 4;
    default: return 2;
    }
}

/// Few fights last longer.
Worth roundsThatCount(const EffectRule& effect)
{
    return effect.rounds == 0 ? 4 : std::min(effect.rounds, 3);
}

/// 1 if it mostly falls on the bearer's side, and -1 if on enemies.
int sideOf(const Definition& definition, const EffectRule& effect, bool otherIsEnemy)
{
    if (effect.set == none)
        return effect.party == Party::Other && otherIsEnemy ? -1 : 1;
    const SetRule& set = definition.sets[effect.set];
    if (set.side != Allegiance::Both)
        return set.side == Allegiance::Allies ? 1 : -1;
    return set.around == Party::Self ? (set.centre ? 1 : -1) : (otherIsEnemy ? -1 : 1);
}

Worth worthToBearer(const Definition& definition, std::span<const EffectRule> effects, Occasion on, bool otherIsEnemy)
{
    constexpr int usualReading = 2;
    Worth sum = 0;
    for (const EffectRule& effect : effects) {
        const int amount =
            effect.reading ? usualReading * effect.reading->times : (effect.roll.least + effect.roll.most) / 2;
        const Worth worth = usualWorth(definition, effect, amount);
        switch (effect.kind) {
        case EffectKind::Cancel: sum += (on == Occasion::Attack ? -2 : 2) * worthOfHp; break;
        case EffectKind::Move:
        case EffectKind::Swap: sum += worthOfHp; break;
        case EffectKind::Summon: sum += worth; break;
        // These last for a round, or for one attack.
        case EffectKind::Bonus:
            sum += sideOf(definition, effect, otherIsEnemy) * worth /
                   (on == Occasion::Always || on == Occasion::Attack || on == Occasion::Defend ? roundsThatCount(effect)
                                                                                               : 1);
            break;
        default: sum += sideOf(definition, effect, otherIsEnemy) * worth;
        }
    }
    return withinReason(sum);
}

Worth worthOfFiring(const Definition& definition, const AbilityRule& ability)
{
    bool otherIsEnemy = ability.on != Occasion::Use || ability.aim == Aiming::Enemy || ability.aim == Aiming::Hex;
    if (ability.watch != none)
        otherIsEnemy = definition.sets[ability.watch].side != Allegiance::Allies;
    const bool isOnlyForTheWild = std::ranges::any_of(ability.conditions, [](const ConditionRule& condition) {
        return condition.reading.of == Quantity::Seat && condition.reading.whose != Party::Other &&
               condition.most <= wildSeat;
    });
    return isOnlyForTheWild
               ? 0
               : worthToBearer(definition, ability.effects, ability.on, otherIsEnemy) * ability.chance / 100;
}

void appraiseHolders(const Definition& definition, Appraisal& appraisal)
{
    const auto sumOf = [&](const AbilityList& list) {
        Worth sum = 0;
        for (int ability = list.first; ability < list.first + list.count; ++ability)
            sum += appraisal.abilities[ability] = worthOfFiring(definition, definition.abilities[ability]);
        return withinReason(sum);
    };
    for (std::size_t card = 0; card < definition.cards.size(); ++card) {
        const CardRule& rule = definition.cards[card];
        appraisal.cards[card] = sumOf(rule.abilities) + worthToBearer(definition, rule.effects, Occasion::Use, false);
    }
    std::ranges::transform(definition.tileAbilities, appraisal.tiles.begin(), sumOf);
    std::ranges::transform(definition.decks, appraisal.piles.begin(), [&](const DeckRule& pile) {
        Worth sum = 0;
        for (const CardIndex card : pile.cards)
            sum += appraisal.cards[card];
        return sum / std::max<Worth>(std::ssize(pile.cards), 1);
    });
}

void appraiseGoals(const Definition& definition, Appraisal& appraisal)
{
    for (const TriggerRule& trigger : definition.triggers) {
        appraisal.mustClear |= trigger.when == TriggerKind::Cleared;
        if (trigger.when != TriggerKind::Counter)
            continue;
        const Worth worth = worthToBearer(definition, trigger.effects, Occasion::Use, false);
        appraisal.counters[trigger.subject] = worth / std::max(trigger.number, 1);
        appraisal.isDefence |= std::ranges::count(trigger.effects, EffectKind::Lose, &EffectRule::kind) > 0;
    }
    // Only an ability can tell that such a unit has arrived.
    for (int piece = 0; !definition.abilities.empty() && piece < std::ssize(definition.pieces); ++piece) {
        const Piece& placed = definition.scenario.pieces[piece];
        if (placed.kind == PieceKind::Unit && placed.seat != wildSeat && definition.pieces[piece].origin.route != none)
            appraisal.escorted.push_back(piece);
    }
}

} // namespace

void appraise(Definition& definition)
{
    Appraisal& appraisal = definition.appraisal;
    appraisal.abilities.resize(definition.abilities.size());
    appraisal.cards.resize(definition.cards.size());
    appraisal.tiles.resize(definition.tileAbilities.size());
    appraisal.piles.resize(definition.decks.size());
    appraisal.counters.resize(definition.counters.size());
    appraiseGoals(definition, appraisal);
    // Each pass sees one link farther: to the status that a tile gives, and then to the card that lays that tile.
    for (int pass = 0; pass < 3; ++pass)
        appraiseHolders(definition, appraisal);
}

Worth usualWorth(const Definition& definition, const EffectRule& effect, int amount)
{
    const Appraisal& appraisal = definition.appraisal;
    const Worth ofCard = effect.card < 0 ? 0 : appraisal.cards[effect.card];
    switch (effect.kind) {
    case EffectKind::Damage: return -amount * worthOfHp;
    case EffectKind::Heal: return amount * worthOfHp;
    case EffectKind::Rad: return amount * worthOfRad;
    case EffectKind::Bonus: return amount * worthOfARound(effect.stat) * roundsThatCount(effect);
    case EffectKind::Trait: return worthOfARound(effect.trait);
    case EffectKind::Status: return ofCard * roundsThatCount(effect);
    case EffectKind::Cure: return effect.card < 0 ? worthOfHp : -ofCard;
    case EffectKind::Tile: return appraisal.tiles[effect.tileType];
    case EffectKind::Draw: return effect.pile == none ? 0 : appraisal.piles[effect.pile];
    case EffectKind::Count: return effect.needsNobody ? amount * appraisal.counters[effect.counter] : 0;
    case EffectKind::Push: return -std::min(std::abs(amount), 3) - effect.collide;
    case EffectKind::Attack: return -2 * worthOfHp;
    case EffectKind::Kill:
    case EffectKind::Control: return -8 * worthOfHp;
    case EffectKind::Summon: return 5 * worthOfHp * effect.count;
    case EffectKind::Spawn:
    case EffectKind::Breeder: return -5 * worthOfHp;
    case EffectKind::Win: return worthOfGame;
    case EffectKind::Lose: return -worthOfGame;
    default: return 0;
    }
}

} // namespace hexwright::arena
