#include "edit/names.h"
#include "inspector/forms.h"

namespace hexwright {
namespace {

void addConditionFields(const Binder<Trigger>& trigger, const Document& document, const ArrivalChoices& choices)
{
    const Message when = Message::tr("When");
    const Choices areas = nameChoices(namesIn(document.scenario().areas, &Area::name));
    NameSet mortal;
    for (const Piece& piece : document.scenario().pieces) {
        // A breeder that an effect places takes its spawn point's name.
        if (piece.kind != PieceKind::Synthesizer)
            mortal.insert(piece.name);
    }
    const Choices pieces = nameChoices(mortal);
    const auto restart = [areas, pieces](Trigger& edited, const std::string& word) {
        const TriggerKind kind = *fromName<TriggerKind>(word);
        if (std::exchange(edited.when, kind) == kind)
            return;
        const bool counts = kind == TriggerKind::Round || kind == TriggerKind::Kills;
        edited.number = counts ? std::max(edited.number, 1) : 0;
        edited.subject = counts ? "" : (kind == TriggerKind::Area ? areas : pieces).keys.value(0).toStdString();
    };
    trigger.add(choiceField(trigger.key("when"), when, nameOf(trigger->when), enumChoices<TriggerKind>(),
                            trigger.changing(when, restart)));
    switch (trigger->when) {
    case TriggerKind::Round: trigger.number("round", Message::tr("Round"), &Trigger::number, 1); break;
    case TriggerKind::Area:
        trigger.choice("area", Message::tr("Area"), &Trigger::subject, areas);
        if (areas.keys.isEmpty())
            trigger.add(noteField(trigger.key("hint"), Message::tr("Paint an area on the map first."), true));
        break;
    case TriggerKind::Destroyed:
        trigger.choice("piece", Message::tr("Piece"), &Trigger::subject, pieces);
        if (pieces.keys.isEmpty())
            trigger.add(noteField(trigger.key("hint"), Message::tr("Give a breeder or a unit a name first."), true));
        break;
    case TriggerKind::Kills:
        trigger.number("kills", Message::tr("Kills"), &Trigger::number, 1);
        trigger.choice("card", Message::tr("Of"), &Trigger::subject, withNone(choices.figures, Message::tr("Any")));
        break;
    }
    trigger.toggle("repeat", Message::tr("Repeats"), &Trigger::repeat)
        .explain(Message::tr("It fires each time, or at each multiple of its number."));
}

} // namespace

void addWaveFields(const ScenarioBinder& scenario, const ArrivalChoices& choices)
{
    scenario.add(sectionField("waves", Message::tr("Waves (%1)").arg(std::ssize(scenario->waves))));
    const auto summary = [&](const Wave& wave) { return summaryOf(wave, choices.titleOfCard); };
    scenario.foldedList("waves", &ScenarioBody::waves, summary, [&](const Binder<Wave>& wave) {
        wave.number("round", Message::tr("In round"), &Wave::round, 1);
        wave.number("every", Message::tr("Then every"), &Wave::every, 0)
            .explain(Message::tr("Rounds until it comes again. 0 for never."));
        addArrivalFields(wave, choices.figures, choices);
        wave.number("count", Message::tr("Count"), &Wave::count, 1);
    });
    if (choices.points.keys.isEmpty() || choices.figures.keys.isEmpty()) {
        scenario.add(noteField("noWaves", Message::tr("A wave needs a spawn point on the map and a critter card.")));
        return;
    }
    const Wave next{.round = 2,
                    .point = choices.points.keys.front().toStdString(),
                    .card = choices.critters.keys.value(0, choices.figures.keys.front()).toStdString()};
    scenario.appender("addWave", Message::tr("Add a wave"), "waves", &ScenarioBody::waves, next);
}

void addTriggerFields(const ScenarioBinder& scenario, const Document& document, const ArrivalChoices& choices)
{
    scenario.add(sectionField("triggers", Message::tr("Triggers (%1)").arg(std::ssize(scenario->triggers))));
    const auto summary = [&](const Trigger& trigger) { return summaryOf(trigger, choices.titleOfCard); };
    scenario.foldedList("triggers", &ScenarioBody::triggers, summary, [&](const Binder<Trigger>& trigger) {
        addConditionFields(trigger, document, choices);
        addEffectList(trigger, &Trigger::effects, choices, {.kind = EffectKind::Message});
    });
    scenario.appender("addTrigger", Message::tr("Add a trigger"), "triggers", &ScenarioBody::triggers,
                      Trigger{.number = 2, .effects = {{.kind = EffectKind::Message}}});
}

} // namespace hexwright
