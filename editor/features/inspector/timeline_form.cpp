#include "inspector/effect_fields.h"
#include "inspector/forms.h"

namespace hexwright {

void addWaveSection(const ScenarioBinder& scenario, const Document& document)
{
    const std::vector<Card>& cards = *document.project().cards;
    const Choices figures = cardChoices(cards, {CardKind::Critter, CardKind::Drone});
    const Choices points = pointChoices(*scenario);
    const Choices lanes = withNone(laneChoices(*scenario));
    scenario.add(sectionField("waves", Message::tr("Waves (%1)").arg(std::ssize(scenario->waves))));
    const auto summary = [titles = titlesIn(cards)](const Wave& wave) { return summaryOf(wave, titles); };
    scenario.foldedList("waves", &ScenarioBody::waves, summary, [&](const Binder<Wave>& wave) {
        wave.number("round", Message::tr("In round"), &Wave::round, 1);
        wave.number("every", Message::tr("Then every"), &Wave::every, 0)
            .explain(Message::tr("Rounds until it comes again. 0 for never."));
        wave.choice("card", Message::tr("Card"), &Wave::card, figures);
        wave.choice("point", Message::tr("Spawn point"), &Wave::point, points);
        wave.choice("lane", Message::tr("Lane"), &Wave::lane, lanes)
            .explain(Message::tr("Wild units walk along it before they hunt."));
        wave.number("count", Message::tr("Count"), &Wave::count, 1);
    });
    if (points.keys.isEmpty() || figures.keys.isEmpty()) {
        scenario.add(noteField("noWaves", Message::tr("A wave needs a spawn point on the map and a critter card.")));
        return;
    }
    const Wave next{.round = 2,
                    .point = points.keys.front().toStdString(),
                    .card = cardChoices(cards, {CardKind::Critter}).keys.value(0, figures.keys.front()).toStdString()};
    scenario.appender("addWave", Message::tr("Add a wave"), "waves", &ScenarioBody::waves, next);
}

void addTriggerSection(const ScenarioBinder& scenario, Document& document)
{
    const NameChoices choices(document);
    scenario.add(sectionField("triggers", Message::tr("Triggers (%1)").arg(std::ssize(scenario->triggers))));
    const auto summary = [&](const Trigger& trigger) { return sentenceOf(trigger, *choices.glossary()); };
    scenario.foldedList("triggers", &ScenarioBody::triggers, summary,
                        [&](const Binder<Trigger>& trigger) { addTriggerFields(trigger, choices); });
    scenario.appender("addTrigger", Message::tr("Add a trigger"), "triggers", &ScenarioBody::triggers,
                      Trigger{.number = 2, .effects = {{.kind = EffectKind::Message}}});
}

} // namespace hexwright
