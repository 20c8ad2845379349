#include "catalog/catalog.h"
#include "edit/card_uses.h"
#include "edit/scenario_edits.h"
#include "models/forms.h"

namespace hexwright {
namespace {

using ScenarioBinder = Binder<ProjectScenario>;

Field optionField(const ScenarioBinder& scenario, const OptionSpec& spec, const OptionValue& value)
{
    const QString key = "options." + qstring(spec.id);
    // A scenario holds only the options that differ from their defaults.
    const auto set = scenario.changing(spec.title, [&spec](ProjectScenario& edited, const OptionValue& entered) {
        if (entered == spec.defaultValue)
            edited.options.erase(std::string(spec.id));
        else
            edited.options[std::string(spec.id)] = entered;
    });
    if (const auto* on = std::get_if<bool>(&value))
        return switchField(key, spec.title, *on, set);
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        return numberField(key, spec.title, static_cast<int>(*number), spec.min, spec.max,
                           [set](int entered) { set(std::int64_t{entered}); });
    }
    Choices choices;
    for (std::size_t index = 0; index < spec.choices.size(); ++index)
        choices.add(spec.choices[index], translated(spec.choiceTitles.at(index)));
    return choiceField(key, spec.title, optionText(value), choices, set);
}

void addOptionFields(const ScenarioBinder& scenario)
{
    const std::span<const OptionSpec> specs = optionsOf(scenario->rules);
    if (!specs.empty())
        scenario.add(sectionField("options", Message::tr("Rule options"), false));
    for (const OptionSpec& spec : specs) {
        OptionValue value = spec.defaultValue;
        try {
            value = spec.valueIn(scenario->options);
        } catch (const Error& error) {
            scenario.add(noteField("options.refused." + qstring(spec.id), error.message(), true));
        }
        scenario.add(optionField(scenario, spec, value)).explain(spec.help);
    }
}

void addWaveFields(const ScenarioBinder& scenario, const Document& document)
{
    const ArrivalChoices choices(document);
    scenario.add(sectionField("waves", Message::tr("Waves")));
    scenario.list("waves", Message::tr("Wave %1"), &ScenarioBody::waves, [&](const Binder<Wave>& wave) {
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
    const Message add = Message::tr("Add a wave");
    const Wave next{.round = 2,
                    .point = choices.points.keys.front().toStdString(),
                    .card = choices.critters.keys.value(0, choices.figures.keys.front()).toStdString()};
    scenario.add(buttonField("addWave", add,
                             scenario.action(add, [next](ProjectScenario& edited) { edited.waves.push_back(next); })));
}

void addUseFields(const ScenarioBinder& scenario, Document& document)
{
    const auto addSwitch = [&](const char* prefix, const std::string& name, const std::string& title, bool used,
                               Patch (*setUsed)(std::string, std::string, bool)) {
        scenario.add(
            switchField(prefix + qstring(name), Message::verbatim(title), used, [&document, name, setUsed](bool on) {
                document.apply(setUsed(document.viewpoint().scenario, name, on));
            }));
    };
    const NameSet decks = namesIn(scenario->deckUses, &DeckUse::name);
    scenario.add(sectionField("decks", Message::tr("Decks in use (%1)").arg(std::ssize(decks)), false));
    for (const Deck& deck : *document.project().decks)
        addSwitch("decks.", deck.name, deck.name, decks.contains(deck.name), setDeckUsed);

    const NameSet cards = namesIn(scenario->cardUses, &CardUse::id);
    scenario.add(sectionField("cards", Message::tr("Cards in use (%1)").arg(std::ssize(cards)), false))
        .explain(
            Message::tr("Synthesizers offer every drone in use. Cards that the scenario names are always in use."));
    for (const Card& card : *document.project().cards)
        addSwitch("cards.", card.id, card.title(), cards.contains(card.id), setCardUsed);
}

} // namespace

Fields scenarioForm(Document& document, const CheckAccess& checks)
{
    if (!document.hasScenario())
        return {};
    Fields fields;
    const ScenarioBinder scenario = scenarioBinder(fields, document);
    scenario.add(textField("scenarioName", Message::tr("Name"), scenario->name, [&document](const std::string& name) {
        document.apply(renameScenario(document.viewpoint().scenario, name), {name});
    }));
    scenario.enumeration("rules", Message::tr("Rules"), &ScenarioBody::rules);
    scenario.longText("briefing", Message::tr("Briefing"), &ScenarioBody::briefing);
    addCheckFields(scenario, document, checks);
    addOptionFields(scenario);
    addUseFields(scenario, document);
    if (scenario->rules == Rules::Arena || !scenario->waves.empty())
        addWaveFields(scenario, document);
    addPropertyNotes(fields, scenario->properties);
    return fields;
}

} // namespace hexwright
