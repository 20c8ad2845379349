#include "forms/wave_fields.h"

#include "edit/card_uses.h"
#include "edit/timeline_edits.h"
#include "samples/samples.h"

namespace hexwright {
namespace {

/// A number whose 0 is an empty field, which reads as `none`.
Field& addWaveNumber(const Binder<Wave>& wave, const QString& name, const Message& label, const Message& none,
                     int Wave::* member, void (*set)(Wave&, int))
{
    const int value = (*wave).*member;
    const auto enter = [change = wave.changing(label, set)](std::optional<int> typed) { change(typed.value_or(0)); };
    Field& field = wave.add(optionalNumberField(wave.key(name), label, value == 0 ? std::nullopt : std::optional(value),
                                                0, limits::number, enter));
    field.preview = translated(none);
    return field.mixIf(wave.differ(member));
}

} // namespace

const Shared<std::vector<Card>>& waveStock()
{
    static const Shared<std::vector<Card>> stock = sampleProject().cards;
    return stock;
}

Choices waveCardChoices(const Document& document)
{
    const Project& project = document.project();
    Choices choices;
    for (const Card* card : cardsOnOffer(project, *document.heldScenario(), std::array{AnyKind(CardKind::Critter)}, {}))
        choices.add(card->id, qstring(card->title()));
    for (const Card& card : *waveStock()) {
        if (card.exactKind() == AnyKind(CardKind::Critter) && project.findCard(card.id) == nullptr)
            choices.add(card.id, qstring(card.title()));
    }
    const Choices drones = cardChoices(*project.cards, {CardKind::Drone});
    return {choices.keys + drones.keys, choices.titles + drones.titles};
}

void changeSelectedWaves(Document& document, Selection& selection, const Message& title,
                         const std::function<void(Wave&)>& change)
{
    const std::string& scenario = document.viewpoint().scenario;
    selection.applyOnTimeline(bringingWaveCards(
        scenario, changeWaves(scenario, selection.onTimeline().waves, title, change, document.symmetry()),
        waveStock()));
}

Binder<Wave> selectedWavesBinder(Fields& fields, Document& document, Selection& selection, QString keyPrefix)
{
    std::vector<const Wave*> waves;
    for (const int index : selection.onTimeline().waves)
        waves.push_back(&document.scenario().waves.at(index));
    return {fields, std::move(waves), std::bind_front(changeSelectedWaves, std::ref(document), std::ref(selection)),
            std::move(keyPrefix)};
}

void addWaveFields(const Binder<Wave>& wave, const Document& document, bool withLane)
{
    const Scenario& scenario = document.scenario();
    wave.choice("card", Message::tr("Card"), &Wave::card, waveCardChoices(document));
    wave.number("count", Message::tr("Count"), &Wave::count, 1);
    wave.choice("point", Message::tr("Spawn point"), &Wave::point, pointChoices(scenario));
    if (withLane) {
        wave.choice("lane", Message::tr("Lane"), &Wave::lane, withNone(laneChoices(scenario)))
            .explain(Message::tr("Wild units walk along it before they hunt."));
    }
    const Message round = Message::tr("In round");
    const auto begin = [](Wave& edited, int first) {
        edited.round = first;
        if (edited.every > 0)
            endWave(edited, edited.until);
    };
    wave.add(numberField(wave.key("round"), round, wave->round, 1, limits::number, wave.changing(round, begin)))
        .mixIf(wave.differ(&Wave::round));
    addWaveNumber(wave, "every", Message::tr("Rounds between"), Message::tr("Only once"), &Wave::every, spaceWave)
        .explain(Message::tr("With 2, a wave of round 3 comes again in rounds 5, 7 and so on."));
    addWaveNumber(wave, "grows", Message::tr("More each time"), Message::tr("None"), &Wave::grows, raiseWave)
        .explain(Message::tr("With 2, a wave of 3 comes again with 5, then with 7, and so on."));
    addWaveNumber(wave, "until", Message::tr("Until round"), Message::tr("The end"), &Wave::until, endWave)
        .explain(Message::tr("The last round in which it may come again."));
}

} // namespace hexwright
