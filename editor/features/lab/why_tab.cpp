#include "lab/why_tab.h"

#include "balance/explain/explain_report.h"
#include "forms/binder.h"
#include "qtbase/text.h"
#include "report/sweep_forms.h"

namespace hexwright {
namespace {

/// Nothing also if the time is too short for its games.
std::optional<balance::Pace> paceForWhy(const LabSubject& subject, const balance::Lineup& lineup, double seconds,
                                        const balance::RunOptions& options)
try {
    const balance::Deadline deadline = balance::deadlineForPace(seconds);
    return atPeoplesSkill(subject.studyOf(subject.scenario, options.progress, deadline).pace, subject.project,
                          subject.scenario, lineup, balance::PacedGames::OfScenario, options, deadline);
} catch (const Cancelled&) {
    options.progress.check();
    return std::nullopt;
}

} // namespace

WhyTab::WhyTab(LabContext& context)
    : LabTab(context, {Message::tr("Why"), Message::tr("Find the Causes"),
                       Message::tr("Takes each thing away in turn and plays the same games again, to tell what decides "
                                   "the scenario. It also weighs cards, heroes and plans.")})
{
}

void WhyTab::run()
{
    struct Played {
        balance::PacedResult paced;
        SharedForms forms;
    };
    document().commitDraft();
    const Scenario scenario = document().scenario();
    showNothing();
    m_asked = {scenario, m_question};
    const auto found = relayTo<SharedForms>([this, scenario](const SharedForms& soFar) { show(soFar, scenario); });
    const balance::ExplainOptions running{.threads = balance::allThreads(),

                                          .found = [found](const balance::Explanation& soFar) {
                                              found(
                                                  std::make_shared<const ResultForms>(ResultForms{reportSoFar(soFar)}));
                                          }};
    job()->start(
        translated(Message::tr("Looking for causes…")),
        [](const LabSubject& subject, const Question& question, balance::ExplainOptions options,
           const Progress& progress) {
            const balance::Deadline end(question.seconds);
            const std::optional<balance::Pace> pace = paceForWhy(subject, question.plan.lineup, question.seconds,
                                                                 {options.threads, progress.between(0, 0, 1)});
            options.maxSeconds = end.shareOfRest();
            options.progress = progress;
            const balance::Explanation result =
                explain(unplayedExplanation(subject.scenario, question.plan, question.focus), options);
            return Played{{result, pace}, std::make_shared<const ResultForms>(formsOf(result, pace))};
        },
        std::tuple(LabSubject(document(), files()), m_question, running),
        [this, scenario](const Played& played) {
            context().shelf.keep(played.paced);
            show(played.forms, scenario);
        },
        failing());
}

void WhyTab::explainMeter()
{
    m_question.plan.lineup = {context().meter.bots()};
    m_question.focus = balance::Focus::Everything;
    if (m_asked != std::pair(document().scenario(), m_question) || !(job()->running() || exportable()))
        run();
    form()->refresh();
}

Fields WhyTab::fields()
{
    using balance::Focus;
    Fields rows;
    Choices questions;
    for (const auto& [focus, title] : {std::pair{Focus::Everything, Message::tr("Everything")},
                                       {Focus::Causes, Message::tr("Only who wins")},
                                       {Focus::Length, Message::tr("Only the length")}})
        questions.add(std::string(nameOf(focus)), translated(title));
    rows.push_back(choiceField("focus", Message::tr("Explain"), nameOf(m_question.focus), questions,
                               [this](const std::string& name) { m_question.focus = *fromName<Focus>(name); }));
    constexpr int secondsADay = 86'400;
    settingsBinder(rows, m_question)
        .number("seconds", Message::tr("Seconds at most"), &Question::seconds, 1, secondsADay)
        .explain(Message::tr("More time finds smaller causes. Stop keeps what has been found."));
    const std::size_t gamesRow = rows.size();
    addPlanFields(rows, m_question.plan, document().scenario(), balance::mostExplainGames);
    rows[gamesRow].label = translated(Message::tr("Games at most"));
    rows[gamesRow].explain(Message::tr("For each thing that is tried. One whose answer is clear gets fewer."));
    return rows;
}

void WhyTab::catchUp()
{
    fitLineup(m_question.plan.lineup, document().scenario());
}

void WhyTab::forget()
{
    m_asked.reset();
}

} // namespace hexwright
