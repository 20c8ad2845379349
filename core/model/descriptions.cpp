#include "model/descriptions.h"

#include <memory>

namespace hexwright {
namespace {

std::string withSign(int number)
{
    return (number > 0 ? "+" : "") + std::to_string(number);
}

std::string orUnchosen(const std::string& name)
{
    return name.empty() ? "…" : name;
}

Message evolutionSummary(const Effect& effect, const CardTitle& title)
{
    const std::string which = effect.card.empty() ? effect.genus : title(effect.card);
    if (!effect.count)
        return which.empty() ? Message::tr("All wild critters evolve") : Message::tr("Each wild %1 evolves").arg(which);
    return which.empty() ? Message::tr("Evolve %1 × any wild critter").arg(*effect.count)
                         : Message::tr("Evolve %1 × wild %2").arg(*effect.count).arg(which);
}

Message bonusSummary(const Effect& effect)
{
    Message pattern = Message::tr("%1 %2 for good");
    if (effect.rounds > 0)
        pattern = effect.rounds == 1 ? Message::tr("%1 %2 for one round") : Message::tr("%1 %2 for %3 rounds");
    return std::move(pattern).arg(withSign(effect.amount)).arg(titleOf(effect.stat)).arg(effect.rounds);
}

} // namespace

Message titleOf(CardKind kind)
{
    switch (kind) {
    case CardKind::Hero: return Message::tr("Hero");
    case CardKind::Drone: return Message::tr("Drone");
    case CardKind::Critter: return Message::tr("Critter");
    case CardKind::Breeder: return Message::tr("Breeder");
    case CardKind::Equipment: return Message::tr("Equipment");
    case CardKind::Item: return Message::tr("Item");
    case CardKind::Event: return Message::tr("Event");
    case CardKind::Trap: return Message::tr("Trap");
    case CardKind::Loot: return Message::tr("Loot");
    case CardKind::Other: break;
    }
    return Message::tr("Other");
}

Message titleOf(DeckRole role)
{
    switch (role) {
    case DeckRole::Event: return Message::tr("Events");
    case DeckRole::Merchant: return Message::tr("Merchant's stock");
    case DeckRole::Trap: return Message::tr("Traps");
    case DeckRole::Concealed: return Message::tr("Concealed tiles");
    case DeckRole::Other: break;
    }
    return Message::tr("Other");
}

Message titleOf(GridKind grid)
{
    return grid == GridKind::Hex ? Message::tr("Hexes") : Message::tr("Squares");
}

Message titleOf(Stat stat)
{
    switch (stat) {
    case Stat::Hp: return Message::tr("HP");
    case Stat::Ap: return Message::tr("AP");
    case Stat::Armour: return Message::tr("Armour");
    case Stat::Damage: return Message::tr("Damage");
    case Stat::Range: break;
    }
    return Message::tr("Range");
}

CardTitle titlesIn(std::span<const Card> cards)
{
    // Most callers ask for few titles or none, so the index waits for the first.
    return [cards, index = std::make_shared<std::map<std::string_view, int>>()](const std::string& id) {
        if (index->empty())
            *index = indexById(cards);
        const auto found = index->find(id);
        return found == index->end() ? orUnchosen(id) : cards[found->second].title();
    };
}

Message summaryOf(const Effect& effect, const CardTitle& title)
{
    switch (effect.kind) {
    case EffectKind::Damage: return Message::tr("Deal %1 damage").arg(effect.amount);
    case EffectKind::Heal: return Message::tr("Heal %1 HP").arg(effect.amount);
    case EffectKind::Rad: return Message::tr("%1 Rad").arg(withSign(effect.amount));
    case EffectKind::Bonus: return bonusSummary(effect);
    case EffectKind::Spawn:
        return Message::tr("Spawn %1 × %2 at %3")
            .arg(effect.count.value_or(1))
            .arg(title(effect.card))
            .arg(orUnchosen(effect.point));
    case EffectKind::Breeder:
        return Message::tr("Place %1 at %2").arg(title(effect.card)).arg(orUnchosen(effect.point));
    case EffectKind::Evolve: return evolutionSummary(effect, title);
    case EffectKind::Tile:
        return effect.at
                   ? Message::tr("Lay a tile of “%1” at %2").arg(orUnchosen(effect.type)).arg(cellText(*effect.at))
                   : Message::tr("Lay a tile of “%1” under the unit").arg(orUnchosen(effect.type));
    case EffectKind::Message: return Message::tr("“%1”").arg(orUnchosen(effect.text));
    case EffectKind::Win: break;
    }
    return Message::tr("Win the game");
}

Message summaryOf(const Temper& temper)
{
    Message line = temper.name.empty() ? Message::tr("At anger %1").arg(temper.anger)
                                       : Message::tr("%1, at anger %2").arg(temper.name).arg(temper.anger);
    bool first = true;
    for (const auto& [stat, amount] :
         {std::pair(Stat::Hp, temper.hp), {Stat::Ap, temper.ap}, {Stat::Damage, temper.damage}}) {
        if (amount == 0)
            continue;
        Message pattern = first ? Message::tr("%1: %2 %3") : Message::tr("%1, %2 %3");
        line = std::move(pattern).arg(line).arg(withSign(amount)).arg(titleOf(stat));
        first = false;
    }
    return line;
}

Message summaryOf(const Wave& wave, const CardTitle& title)
{
    Message pattern =
        wave.every > 0 ? Message::tr("From round %1: %2 × %3 at %4") : Message::tr("Round %1: %2 × %3 at %4");
    return std::move(pattern).arg(wave.round).arg(wave.count).arg(title(wave.card)).arg(orUnchosen(wave.point));
}

Message summaryOf(const Trigger& trigger, const CardTitle& title)
{
    switch (trigger.when) {
    case TriggerKind::Round: return Message::tr("Round %1 begins").arg(trigger.number);
    case TriggerKind::Area: return Message::tr("A hero enters %1").arg(orUnchosen(trigger.subject));
    case TriggerKind::Destroyed: return Message::tr("%1 falls").arg(orUnchosen(trigger.subject));
    case TriggerKind::Kills: break;
    }
    return trigger.subject.empty()
               ? Message::tr("Kills reach %1").arg(trigger.number)
               : Message::tr("Kills of %1 reach %2").arg(title(trigger.subject)).arg(trigger.number);
}

} // namespace hexwright
