#include "edit/tile_type_edits.h"
#include "inspector/forms.h"
#include "inspector/parameter_fields.h"
#include "model/game_type.h"
#include "samples/samples.h"

namespace hexwright {
namespace {

bool endsBy(const Trigger& trigger, EffectKind ending)
{
    return std::ranges::count(trigger.effects, ending, &Effect::kind) > 0;
}

/// Each leads to its trigger.
void addEndings(const ScenarioBinder& scenario, const NameChoices& names, Selection& selection)
{
    for (std::size_t index = 0; index < scenario->triggers.size(); ++index) {
        const Trigger& trigger = scenario->triggers[index];
        const bool wins = endsBy(trigger, EffectKind::Win);
        if (!wins && !endsBy(trigger, EffectKind::Lose))
            continue;
        const Message label =
            (wins ? Message::tr("Won: %1") : Message::tr("Lost: %1")).arg(sentenceOf(trigger, *names.glossary()));
        Field& ending = scenario.add(noteField(QStringLiteral("ending.%1").arg(index), label));
        ending.open = [&selection, index] { selection.selectOnTimeline({.triggers = {static_cast<int>(index)}}); };
        ending.remove = scenario.removing(label, &ScenarioBody::triggers, index);
    }
}

void beginGoal(GoalDraft& draft, const ReadyGoal& goal, Document& document)
{
    draft = {&goal, goal.usual, sampleProject().cards};
    draft.plan.name = translated(goal.figure).toStdString();
    if (!document.scenario().lanes.empty())
        draft.plan.lane = document.scenario().lanes.back().name;
    NameChoices(document, draft.stock).complete(draft.plan, goal.questions);
}

void addGoalQuestions(Fields& fields, Document& document, GoalDraft& draft)
{
    const NameChoices names(document, draft.stock);
    const Binder<GoalPlan> plan = settingsBinder(fields, draft.plan, "plan.");
    plan.add(headingField("plan.heading", draft.goal->title, [&draft] { draft = {}; }));
    plan.add(noteField("plan.help", draft.goal->help));
    addParameterFields(plan, draft.goal->questions, {names});
    const Scenario& scenario = document.scenario();
    if (scenario.piecesOf(PieceKind::Start).empty())
        plan.add(noteField(
            "plan.needs",
            Message::tr("First place a start on the map, for the hero: press S, click a hex and press Esc."), true));
    else if (teamsOf(scenario).size() > 1)
        plan.add(noteField("plan.needs", Message::tr("All starts will play as one team.")));
    plan.add(buttonField("plan.make", Message::tr("Set it up"), [&document, &draft] {
        if (document.apply(setUpGoal(document.viewpoint().scenario, *draft.goal, draft.plan, draft.stock)))
            draft = {};
    }));
}

} // namespace

bool isWonByTriggersAlone(const ScenarioBody& scenario)
{
    return teamsOf(scenario).size() == 1 && !scenario.options.contains(goalOption) &&
           std::ranges::any_of(scenario.triggers, [](const Trigger& each) { return endsBy(each, EffectKind::Win); });
}

void addGoalFields(Fields& fields, Document& document, Selection& selection, FormAids& aids)
{
    if (!playsAbilities(document.scenario().rules))
        return;
    addEndings(scenarioBinder(fields, document), NameChoices(document), selection);
    if (aids.goal.goal != nullptr) {
        addGoalQuestions(fields, document, aids.goal);
        return;
    }
    Choices goals;
    for (const ReadyGoal& goal : readyGoals())
        goals.add(goal.id, translated(goal.title));
    const auto begin = [&document, &aids](const std::string& id) {
        beginGoal(aids.goal, *findParameter(readyGoals(), id), document);
    };
    fields.push_back(adderField("readyGoal", Message::tr("Set up a defence, escort or boss…"), goals, begin));
    fields.back().reveals = "plan.make";
}

} // namespace hexwright
