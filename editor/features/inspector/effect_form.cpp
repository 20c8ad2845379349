#include "inspector/forms.h"

namespace hexwright {
namespace {

/// The number `unset` stands for an effect without a count.
Field& addEffectCount(const Binder<Effect>& effect, int unset)
{
    const Message label = Message::tr("Count");
    const auto write = [unset](Effect& edited, int count) {
        edited.count = count == unset ? std::nullopt : std::optional(count);
    };
    return effect.add(numberField(effect.key("count"), label, effect->count.value_or(unset), unset, limits::number,
                                  effect.changing(label, write)));
}

} // namespace

void addEffectFields(const Binder<Effect>& effect, const ArrivalChoices& choices)
{
    const Message does = Message::tr("Does");
    // What another kind left behind would be saved, yet could not be seen.
    const auto restart = [](Effect& edited, const std::string& name) {
        if (const EffectKind kind = *fromName<EffectKind>(name); kind != edited.kind)
            edited = {.kind = kind};
    };
    effect.add(choiceField(effect.key("do"), does, nameOf(effect->kind), enumChoices<EffectKind>(),
                           effect.changing(does, restart)));
    const auto amount = [&](int min) { effect.number("amount", Message::tr("Amount"), &Effect::amount, min); };
    switch (effect->kind) {
    case EffectKind::Damage:
    case EffectKind::Heal: amount(0); break;
    case EffectKind::Rad: amount(-limits::number); break;
    case EffectKind::Bonus:
        effect.enumeration("stat", Message::tr("To"), &Effect::stat);
        amount(-limits::number);
        effect.number("rounds", Message::tr("Rounds"), &Effect::rounds, 0).explain(Message::tr("0 lasts for good."));
        break;
    case EffectKind::Spawn:
        addArrivalFields(effect, choices.figures, choices);
        addEffectCount(effect, 1);
        break;
    case EffectKind::Breeder: addArrivalFields(effect, choices.breeders, choices); break;
    case EffectKind::Evolve:
        effect.choice("card", Message::tr("Card"), &Effect::card, withNone(choices.critters, Message::tr("Any")));
        effect.text("genus", Message::tr("Genus"), &Effect::genus).explain(Message::tr("Empty for any."));
        addEffectCount(effect, 0).explain(Message::tr("The most figures that evolve. 0 for all."));
        break;
    case EffectKind::Tile:
        effect.choice("type", Message::tr("Type"), &Effect::type, choices.tileTypes);
        addOptionalPlace(effect.inside("at", &Effect::at), choices.grid,
                         Message::tr("Otherwise, the hex of the unit that set it off."));
        break;
    case EffectKind::Message: effect.longText("text", Message::tr("Text"), &Effect::text); break;
    case EffectKind::Win: break;
    }
}

} // namespace hexwright
