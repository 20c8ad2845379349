#include "catalog/all_rules.h"
#include "catalog/catalog.h"
#include "edit/card_uses.h"
#include "edit/field_edits.h"
#include "edit/scenario_edits.h"
#include "inspector/forms.h"
#include "model/known_properties.h"
#include "samples/given_rules.h"
#include "samples/samples.h"
#include "serial/typed_value.h"
#include "validate/thresholds.h"

namespace hexwright {
namespace {

Field optionField(const Binder<Options>& options, const OptionSpec& spec, const OptionValue& value)
{
    const QString key = options.key(qstring(spec.id));
    // A scenario holds only the options that differ from their defaults.
    const auto set = options.changing(spec.title, [&spec](Options& edited, const OptionValue& entered) {
        if (entered == spec.defaultValue)
            edited.erase(std::string(spec.id));
        else
            edited[std::string(spec.id)] = entered;
    });
    return specField(key, spec, value, set);
}

Field& addDeclaredField(const Binder<Options>& options, const OptionSpec& spec)
{
    OptionValue value = spec.defaultValue;
    try {
        value = spec.valueIn(*options);
    } catch (const Error& error) {
        options.add(noteField(options.key("refused." + qstring(spec.id)), error.message(), true));
    }
    return options.add(optionField(options, spec, value));
}

void addGoalOption(const ScenarioBinder& scenario)
{
    const OptionSpec* goal = findParameter(scenario->rules->options, goalOption);
    if (goal == nullptr)
        return;
    const Binder<Options> options = scenario.inside("options", &ScenarioBody::options);
    Field& field = addDeclaredField(options, *goal);
    if (field.control == Field::Control::Choice && isWonByTriggersAlone(*scenario))
        field.choices.titles[field.number()] = translated(Message::tr("As the triggers say"));
}

void addOptionFields(const ScenarioBinder& scenario)
{
    const Binder<Options> options = scenario.inside("options", &ScenarioBody::options);
    if (isCatalogueBoard(*scenario))
        scenario.add(sectionField("settings", Message::tr("Settings")));
    else
        scenario.add(sectionField("options", Message::tr("Rule options"), false));
    for (const OptionSpec& spec : scenario->rules->options) {
        if (spec.id != goalOption && (!isIdleOptionOf(*scenario, spec.id) || scenario->options.contains(spec.id)))
            addDeclaredField(options, spec);
    }
    addOtherOptionRows(options, scenario->rules->options);
}

void addJudgingFields(const ScenarioBinder& scenario)
{
    if (!scenario->rules->board || !scenario->thresholds.empty()) {
        scenario.add(sectionField("thresholds", Message::tr("Thresholds of the checks"), false));
        for (const OptionSpec& spec : thresholdSpecs())
            addDeclaredField(scenario.inside("thresholds", &ScenarioBody::thresholds), spec);
    }
    if (scenario->accepted.empty())
        return;
    scenario.add(
        sectionField("accepted", Message::tr("Accepted findings (%1)").arg(std::ssize(scenario->accepted)), false));
    scenario.foldedList(
        "accepted", &ScenarioBody::accepted,
        [](const Acceptance& accepted) { return Message::verbatim(accepted.check); },
        [](const Binder<Acceptance>& accepted) {
            accepted.add(noteField(accepted.key("message"), Message::verbatim(accepted->message)));
            accepted.longText("reason", Message::tr("Reason"), &Acceptance::reason);
        });
}

/// Each leads to its lane or area on the map.
template <typename Item>
void addMapLinks(Fields& fields, Selection& selection, const QString& key, const Message& title,
                 const std::vector<Item>& items, std::vector<int> MapPart::* list)
{
    if (!items.empty())
        fields.push_back(sectionField(key, Message(title).arg(std::ssize(items)), false));
    for (int index = 0; index < std::ssize(items); ++index) {
        const Message name = items[index].name.empty() ? Message::tr("Unnamed") : Message::verbatim(items[index].name);
        fields.emplace_back(noteField(key + QStringLiteral(".%1").arg(index), name)).open = [&selection, list, index] {
            MapPart part;
            part.*list = {index};
            selection.selectPart(std::move(part));
        };
    }
}

Field useSwitch(Document& document, const QString& key, const std::string& name, const std::string& title, bool used,
                Patch (*setUsed)(std::string, std::string, bool))
{
    return switchField(key + qstring(name), Message::verbatim(title), used, [&document, name, setUsed](bool on) {
        document.apply(setUsed(document.viewpoint().scenario, name, on));
    });
}

Fields deckUseFields(Document& document)
{
    const NameSet used = namesIn(document.heldScenario()->deckUses, &DeckUse::name);
    Fields fields;
    for (const Deck& deck : *document.project().decks)
        fields.push_back(useSwitch(document, "decks.", deck.name, deck.name, used.contains(deck.name), setDeckUsed));
    return fields;
}

Fields cardUseFields(Document& document)
{
    const NameSet used = namesIn(document.heldScenario()->cardUses, &CardUse::id);
    Fields fields;
    for (const Card& card : *document.project().cards)
        fields.push_back(useSwitch(document, "cards.", card.id, card.title(), used.contains(card.id), setCardUsed));
    return fields;
}

/// In the same step, a board gets what it needs to be played.
void applyAndReady(Document& document, const Patch& patch)
{
    document.applyLarge({patch.title,
                         [change = patch.change, name = document.viewpoint().scenario](Project& project) {
                             change(project);
                             if (std::optional<Scenario> ready =
                                     readiedForItsRules(resolve(project, project.editScenario(name))))
                                 importScenario(std::move(*ready)).change(project);
                         }},
                        document.scenario().tiles.size());
}

Field rulesField(Document& document)
{
    const Message label = Message::tr("Rules");
    const auto set = [&document, label](const std::string& name) {
        applyAndReady(document,
                      changeScenario(document.viewpoint().scenario, Message::tr("Change “%1”").arg(label),
                                     [rules = rulesNamed(name)](ProjectScenario& edited) { edited.rules = rules; }));
    };
    return choiceField("rules", label, document.scenario().rules->name, rulesChoices(), set);
}

Field gridField(Document& document)
{
    const auto set = [&document](const std::string& word) {
        const Patch patch = changeGrid(document.viewpoint().scenario, *fromName<GridKind>(word));
        if (document.scenario().rules->grid == fromName<GridKind>(word))
            applyAndReady(document, patch);
        else
            document.applyLarge(patch, document.scenario().tiles.size());
    };
    return choiceField("grid", Message::tr("Grid"), nameOf(document.scenario().grid), enumChoices<GridKind>(), set)
        .explain(Message::tr("Every tile keeps its coordinates, so its neighbours change."));
}

/// A board's category and engine. Returns the properties that hold them.
NameSet addCatalogueFields(const ScenarioBinder& scenario)
{
    NameSet shown;
    const auto add = [&](const std::string& name, const Message& label) {
        const auto held = scenario->properties.find(name);
        const auto write = [name](ProjectScenario& edited, const std::string& typed) {
            if (typed.empty())
                edited.properties.erase(name);
            else
                edited.properties[name] = jsonOfTyped(typed);
        };
        scenario.add(textField(qstring(name), label,
                               held == scenario->properties.end() ? "" : typedOfJson(held->second),
                               scenario.changing(label, write)));
        shown.insert(name);
    };
    if (isCatalogueBoard(*scenario)) {
        add(std::string(categoryProperty), Message::tr("Category"));
        add(std::string(engineProperty), Message::tr("Engine"));
    }
    return shown;
}

void addBoardNotes(const ScenarioBinder& scenario)
{
    if (const auto cause = wrongGridOf(*scenario))
        scenario.add(noteField("wrongGrid", Message::tr("%1. Change the grid to play it.").arg(*cause), true));
    if (isEngineLayout(*scenario))
        scenario.add(noteField(
            "layoutOnly", Message::tr("Until it has rules, a layout can be edited and exported, but not played.")));
}

} // namespace

void offerUnitCards(Fields& fields, Document& document)
{
    const Scenario& scenario = document.scenario();
    if (!scenario.rules->cardKinds.contains(CardKind::Unit) ||
        std::ranges::count(scenario.cards, CardKind::Unit, &Card::kind) > 0)
        return;
    const auto bring = [&document] {
        document.apply(bringUnits(document.viewpoint().scenario, *sampleProject().cards));
    };
    fields.push_back(buttonField("addUnits", Message::tr("Add the kinds of unit"), bring));
    fields.back().explain(
        Message::tr("Four cards that you can change: an army, a defender, a gatherer and an engineer."));
}

Fields scenarioForm(Document& document, Selection& selection, FormAids& aids)
{
    if (!document.hasScenario())
        return {};
    Fields fields;
    const ScenarioBinder scenario = scenarioBinder(fields, document);
    scenario.add(textField("scenarioName", Message::tr("Name"), scenario->name, [&document](const std::string& name) {
        document.apply(renameScenario(document.viewpoint().scenario, name), {name});
    }));
    scenario.add(rulesField(document));
    scenario.add(gridField(document));
    if (scenario->grid == GridKind::Hex) {
        scenario.toggle("pointy", Message::tr("Pointy tops"), &ScenarioBody::pointy)
            .explain(Message::tr(
                "Turns the board by 30°, so that its hexes lie in rows. Coordinates and rules stay as they are."));
    }
    addBoardNotes(scenario);
    const NameSet catalogued = addCatalogueFields(scenario);
    scenario.longText("briefing", Message::tr("Briefing"), &ScenarioBody::briefing);
    offerUnitCards(fields, document);
    addGoalOption(scenario);
    addGoalFields(fields, document, selection, aids);
    addCheckFields(scenario, document, aids.checks);
    addOptionFields(scenario);

    const auto addFolded = [&](const char* key, Message title, std::ptrdiff_t count,
                               const std::function<Fields(Document&)>& contents) -> Field& {
        return scenario.add(
            foldedSection(key, std::move(title).arg(count), [&document, contents] { return contents(document); }));
    };
    if (!isCatalogueBoard(*scenario) || scenario->rules->readsCards() || !scenario->deckUses.empty() ||
        !scenario->cardUses.empty()) {
        if (!scenario->rules->board || !scenario->deckUses.empty() || !document.project().decks->empty())
            addFolded("decks", Message::tr("Decks in use (%1)"), std::ssize(scenario->deckUses), deckUseFields);
        addFolded("cards", Message::tr("Cards in use (%1)"), std::ssize(scenario->cardUses), cardUseFields)
            .explain(
                scenario->rules->board
                    ? Message::tr("Cards that the scenario names are always in use.")
                    : Message::tr(
                          "Synthesizers offer every drone in use. Cards that the scenario names are always in use."));
    }
    addFolded("tileTypes", Message::tr("Tile types (%1)"), std::ssize(listedTileTypes(document)),
              [&aids](Document& shown) { return tileTypeFields(shown, aids); });
    addMapLinks(fields, selection, "lanes", Message::tr("Lanes (%1)"), scenario->lanes, &MapPart::lanes);
    addMapLinks(fields, selection, "areas", Message::tr("Areas (%1)"), scenario->areas, &MapPart::areas);
    addPropertyRows(scenario.inside("properties", &ScenarioBody::properties), "properties", true, catalogued);
    addJudgingFields(scenario);
    return fields;
}

} // namespace hexwright
