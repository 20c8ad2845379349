#include "view/descriptions.h"

#include "model/waves.h"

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
    case CardKind::Unit: return Message::tr("Unit");
    case CardKind::Status: return Message::tr("Status");
    case CardKind::Other: break;
    }
    return Message::tr("Other");
}

Message titleOf(AnyKind kind)
{
    return kind.own == nullptr ? titleOf(kind.playsAs) : kind.own->title;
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
    case Stat::AttackAp: return Message::tr("Attack AP");
    case Stat::Cost: return Message::tr("Cost");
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

Message roundsOf(const Wave& wave)
{
    if (!repeats(wave))
        return Message::tr("Round %1").arg(wave.round);
    if (wave.until == 0)
        return Message::tr("From round %1").arg(wave.round);
    return Message::tr("Rounds %1 to %2").arg(wave.round).arg(lastRoundOf(wave, wave.until));
}

Message summaryOf(const Wave& wave, const CardTitle& title)
{
    Message pattern = repeats(wave) && wave.grows > 0 ? Message::tr("%1: %2 × %3 at %4, %5 more each time")
                                                      : Message::tr("%1: %2 × %3 at %4");
    return std::move(pattern)
        .arg(roundsOf(wave))
        .arg(wave.count)
        .arg(title(wave.card))
        .arg(orUnchosen(wave.point))
        .arg(wave.grows);
}

} // namespace hexwright
