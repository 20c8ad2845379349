#include "model/effect_kinds.h"

#include "model/ability_kinds.h"

namespace hexwright {
namespace {

struct DeclaredEffects {
    Parameters<Effect> parameters;
    std::vector<KindSpec<Effect>> kinds;
};

DeclaredEffects declareEffects()
{
    using Key = Parameter<Effect>;
    const Referent figure{.offered = {CardKind::Critter, CardKind::Drone},
                          .accepted = {CardKind::Critter, CardKind::Drone, CardKind::Hero}};
    const Key amount = Key{"amount", &Effect::amount, Message::tr("Amount"), {}, -limits::number}.keyless();
    const Key stat = Key{"stat", &Effect::stat, Message::tr("Stat")}.stated().keyless();
    const Key rounds =
        Key{"rounds", &Effect::rounds, Message::tr("Rounds"), Message::tr("0 lasts for good.")}.optional();
    const Key card = Key{"card", &Effect::card, Message::tr("Card")}.naming(figure).required().keyless();
    const Key point =
        Key{"point", &Effect::point, Message::tr("Spawn point")}.naming({ReferenceKind::SpawnPoint}).required();
    const Key lane =
        Key{"lane", &Effect::lane, Message::tr("Lane"), Message::tr("Wild units walk along it before they hunt.")}
            .naming({ReferenceKind::Lane})
            .optional();
    const Key genus = Key{"genus", &Effect::genus, Message::tr("Genus"), Message::tr("Empty for any.")}.optional();
    const Key count{"count", &Effect::count, Message::tr("Count")};
    const Key at = Key{"at", &Effect::at, Message::tr("At a fixed hex"),
                       Message::tr("Otherwise, the hex of the unit that set it off.")}
                       .optional();
    const Key type = Key{"type", &Effect::type, Message::tr("Type")}.naming({ReferenceKind::TileType}).keyless();
    const Key text = Key{"text", &Effect::text, Message::tr("Text")}.multiline().keyless();
    const Key status = card.naming({.offered = {CardKind::Status}});
    const Key deck = Key{"deck", &Effect::deck, Message::tr("Deck")}.naming({ReferenceKind::Deck}).required();
    const Key name = Key{"name", &Effect::name, Message::tr("Counter")}.naming({ReferenceKind::Counter}).required();
    const Key whose = Key{"whose", &Effect::whose, Message::tr("Whose"),
                          Message::tr("With no unit chosen, it is the counter of the whole game.")}
                          .optional();
    const Key trait = Key{"trait", &Effect::trait, Message::tr("Trait")}.stated();
    const Key collide = Key{"collide", &Effect::collide, Message::tr("Collision damage"),
                            Message::tr("Dealt to a unit that is pushed against something.")}
                            .rare();
    const Key to{"to", &Effect::to, Message::tr("Affects")};
    const Key after = Key{"after", &Effect::after, Message::tr("Delay"),
                          Message::tr("It happens so many rounds later, to whoever then stands on those hexes.")}
                          .optional()
                          .rare();

    DeclaredEffects declared;
    declared.parameters = {amount, stat, rounds, card, point, lane,  genus,   count, at,
                           type,   text, deck,   name, whose, trait, collide, to,    after};
#define HEXWRIGHT_EFFECT(Enumerator, id, ...) declared.kinds.push_back({__VA_ARGS__});
#include "model/effect_list.h"
    return declared;
}

const DeclaredEffects& declaredEffects()
{
    static const DeclaredEffects declared = declareEffects();
    return declared;
}

std::vector<KindSpec<Trigger>> declareTriggers()
{
    using Key = Parameter<Trigger>;
    const Referent anyCard{.offered = {CardKind::Critter, CardKind::Drone}, .accepted = {}};
    const Key round = Key{"round", &Trigger::number, Message::tr("Round")}.from(1);
    const Key area = Key{"area", &Trigger::subject, Message::tr("Area")}.naming({ReferenceKind::Area}).required();
    const Key destroyed =
        Key{"destroyed", &Trigger::subject, Message::tr("Piece")}.naming({ReferenceKind::Piece}).required();
    const Key kills = Key{"kills", &Trigger::number, Message::tr("Kills")}.from(1);
    const Key card = Key{"card", &Trigger::subject, Message::tr("Of")}.naming(anyCard);
    const Key counter =
        Key{"counter", &Trigger::subject, Message::tr("Counter")}.naming({ReferenceKind::Counter}).required();
    const Key atLeast = Key{"atLeast", &Trigger::number, Message::tr("At least"), {}, -limits::number}.from(1).stated();

    std::vector<KindSpec<Trigger>> kinds;
#define HEXWRIGHT_TRIGGER(Enumerator, id, ...) kinds.push_back({__VA_ARGS__});
#include "model/trigger_list.h"
    return kinds;
}

} // namespace

const KindSpec<Effect>& specOf(EffectKind kind)
{
    return declaredEffects().kinds[static_cast<std::size_t>(kind)];
}

const KindSpec<Trigger>& specOf(TriggerKind kind)
{
    static const std::vector<KindSpec<Trigger>> kinds = declareTriggers();
    return kinds[static_cast<std::size_t>(kind)];
}

Effect newEffect(EffectKind kind)
{
    return {kind, kind == EffectKind::Count || kind == EffectKind::Push ? 1 : 0};
}

bool takes(EffectKind kind, std::string_view parameter)
{
    return findParameter(specOf(kind).parameters, parameter) != nullptr;
}

const Parameters<Effect>& effectParameters()
{
    return declaredEffects().parameters;
}

const Parameters<Effect>& writtenEffectParameters()
{
    static const Parameters<Effect> written = movedToFront(effectParameters(), &Parameter<Effect>::holds<Stat>);
    return written;
}

std::optional<Cell> hexLaidBy(const Effect& effect)
{
    return effect.kind == EffectKind::Tile ? effect.at : std::nullopt;
}

Message describeHolder(const Card* card, const TileType* tileType, int trigger)
{
    if (tileType != nullptr)
        return Message::tr("the tile type “%1”").arg(tileType->id);
    return card == nullptr ? Message::tr("trigger %1").arg(trigger) : Message::tr("the card “%1”").arg(card->id);
}

std::vector<HeldEffect> effectsIn(const Scenario& scenario)
{
    std::vector<HeldEffect> held;
    for (int number = 1; const Trigger& trigger : scenario.triggers) {
        for (const Effect& effect : trigger.effects)
            held.push_back({effect, number});
        ++number;
    }
    for (const Card& card : scenario.cards) {
        for (const Effect& effect : card.effects)
            held.push_back({effect, 0, &card});
    }
    for (const HeldAbility& owner : abilitiesIn(scenario)) {
        for (const Effect& effect : owner.ability.effects)
            held.push_back({effect, 0, owner.card, owner.tileType, &owner.ability});
    }
    return held;
}

} // namespace hexwright
