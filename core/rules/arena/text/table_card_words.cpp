#include "rules/arena/text/table_rules.h"

#include "sentences/sentences.h"

namespace hexwright::arena {
namespace {

/// Empty where the card's sentence says it all.
Message meaningOfTrait(Trait trait)
{
    switch (trait) {
    case Trait::Flies: return Message::tr("Any step costs it 1 AP, and it sets off no tile. It crosses no wall.");
    case Trait::Lobs: return Message::tr("It attacks without sight.");
    case Trait::Pierces: return Message::tr("Its attacks ignore armour.");
    case Trait::Stunned:
        return Message::tr("It does nothing, and its abilities work only always, each update or on death.");
    case Trait::Rooted: return Message::tr("It takes no step.");
    case Trait::Disarmed: return Message::tr("It makes no attack.");
    case Trait::Steady: return Message::tr("No push, pull or swap moves it.");
    case Trait::Hidden: return Message::tr("An enemy can attack it or aim at it only from the next hex.");
    case Trait::Taunts: return Message::tr("An enemy whose attack could reach it must attack no other.");
    case Trait::Holds: return Message::tr("An enemy that has stepped next to it takes no more steps in that turn.");
    case Trait::Immune: break;
    }
    return {};
}

void addTraitWords(RuleSection& section, const PartsInUse& parts)
{
    std::set<Trait> given;
    for (const Effect* effect : parts.effects) {
        if (effect->kind == EffectKind::Trait)
            given.insert(effect->trait);
    }
    for (const Trait trait : given) {
        section.addIf(!meaningOfTrait(trait).empty(),
                      Message::tr("“%1”").arg(phraseOf(Effect{.kind = EffectKind::Trait, .trait = trait}, Glossary())),
                      meaningOfTrait(trait));
    }
}

void addEffectWords(RuleSection& section, const PartsInUse& parts)
{
    section.addIf(parts.has(EffectKind::Status), Message::tr("Statuses"),
                  Message::tr("Put its marker on the unit, and read its card. Count its rounds down in each update; "
                              "without any, it lasts until it is cured. Given twice, it is there once, for the longer "
                              "time. Skip the first count if it came too late for the unit’s turn in that round."));
    section.addIf(parts.has(EffectKind::Bonus), Message::tr("Bonuses"),
                  Message::tr("Note them. They add up, and their rounds count down in each update. More HP and AP "
                              "count at once, and more damage raises both ends of the roll."));
    section.addIf(parts.has(EffectKind::Heal), Message::tr("Healing"),
                  Message::tr("It takes wounds away, and never raises a unit above its HP."));
    section.addIf(parts.has(EffectKind::Count), Message::tr("Counters"),
                  Message::tr("Each starts at 0. Keep the game’s markers beside the board, and a unit’s with it."));
    section.addIf(parts.has(EffectKind::Summon), Message::tr("Summoning"),
                  Message::tr("The figures take the nearest free hexes, are of the summoner’s seat, and act from the "
                              "next round."));
    section.addIf(parts.has(EffectKind::Transform), Message::tr("Transforming"),
                  Message::tr("Swap the token. The unit is at full health, and keeps its age, statuses and bonuses."));
    section.addIf(parts.has(EffectKind::Control), Message::tr("Control"),
                  Message::tr("Mark the unit. It goes back when the time is up or its new seat is out. No hero can be "
                              "controlled."));
    section.addIf(parts.anyEffect([](const Effect& effect) { return effect.after > 0; }), Message::tr("Delays"),
                  Message::tr("Mark the hexes and fix the amount at once. Count down in each update; at 0 it falls on "
                              "whoever stands there then."));
}

} // namespace

RuleSection cardWordRules(const PartsInUse& parts)
{
    RuleSection section{Message::tr("Reading the cards")};
    section.addIf(!parts.effects.empty(), Message::tr("Effects"),
                  Message::tr("Unless it names others, an effect falls on the unit that used the card or set it off. "
                              "Where there is none, as with an event, it falls on each hero. An effect on all units "
                              "within a distance needs no sight, and armour does not help against it."));
    section.addIf(!parts.abilities.empty(), Message::tr("Abilities"),
                  Message::tr("A unit has those of its card, its gear, its statuses and the tile under it. Each fires "
                              "at most once for one action. Finish one before any that it sets off; of several units, "
                              "the one longest on the board goes first."));
    section.continueIf(parts.has(CardKind::Item) && !parts.abilities.empty(),
                       Message::tr("An item is spent when one of its abilities fires."));
    section.addIf(parts.anyAbility([](const Ability& ability) { return ability.cooldown > 0; }),
                  Message::tr("Cooldowns"),
                  Message::tr("After a use, mark the cooldown, and count it down in each update. At 0 the ability is "
                              "ready again."));
    section.addIf(parts.anyAbility([](const Ability& ability) { return ability.on >= Occasion::Attack; }),
                  Message::tr("In a fight"),
                  Message::tr("First come abilities on attacking, then those on being attacked, the roll, those just "
                              "before damage, and the damage. Then come those on a hit, on being struck or dying, and "
                              "on a kill."));
    addEffectWords(section, parts);
    addTraitWords(section, parts);
    return section;
}

} // namespace hexwright::arena
