#include "formats/print/trait_lines.h"

#include "model/effect_kinds.h"
#include "qtbase/text.h"
#include "sentences/sentences.h"

#include <set>

namespace hexwright {
namespace {

/// Empty where the card's sentence says it all.
Message meaningOfTrait(Trait trait)
{
    switch (trait) {
    case Trait::Flies: return Message::tr("any step costs it 1 AP, and it sets off no tile");
    case Trait::Lobs: return Message::tr("it attacks without sight");
    case Trait::Pierces: return Message::tr("its attacks ignore armour");
    case Trait::Stunned:
        return Message::tr("it does nothing, and its abilities work only always, each update or on death");
    case Trait::Rooted: return Message::tr("it takes no step");
    case Trait::Disarmed: return Message::tr("it makes no attack");
    case Trait::Steady: return Message::tr("no push, pull or swap moves it");
    case Trait::Hidden: return Message::tr("an enemy can attack it or aim at it only from the next hex");
    case Trait::Taunts: return Message::tr("an enemy whose attack could reach it must attack no other");
    case Trait::Holds: return Message::tr("an enemy that has stepped next to it takes no more steps in that turn");
    case Trait::Immune: break;
    }
    return {};
}

} // namespace

QStringList traitLines(const Scenario& scenario)
{
    std::set<Trait> given;
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (held.effect.kind == EffectKind::Trait)
            given.insert(held.effect.trait);
    }
    QStringList lines;
    for (const Trait trait : given) {
        const Message words = phraseOf(Effect{.kind = EffectKind::Trait, .trait = trait}, Glossary());
        if (const Message meaning = meaningOfTrait(trait); !meaning.empty())
            lines << sentence(Message::tr("%1: %2").arg(words).arg(meaning));
    }
    return lines;
}

} // namespace hexwright
