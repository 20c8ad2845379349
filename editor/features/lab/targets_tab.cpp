#include "lab/targets_tab.h"

#include "lab/target_fields.h"
#include "qtbase/text.h"
#include "report/summary_forms.h"

namespace hexwright {

namespace {

/// Of each scenario, so that the table need not wait for all games of all.
constexpr std::int64_t gamesOfFirstLook = 50;

std::optional<balance::Pace> paceForTargets(const LabSubject& subject, const Scenario& scenario,
                                            const Progress& progress)
try {
    if (!scenario.targets.minutes)
        return balance::exactPaceOr(scenario, {});
    return atPeoplesSkill(paceToAimBy(subject.studyOf(scenario, progress).pace, scenario), subject.project, scenario,
                          {}, balance::PacedGames::OfScenario, {balance::allThreads(), progress});
} catch (const Cancelled&) {
    return std::nullopt; // a stopped run still tells what it has
}

} // namespace

TargetsTab::TargetsTab(LabContext& context)
    : LabTab(context,
             {Message::tr("Targets"), {}, Message::tr("Every scenario of the project is played against its targets.")})
{
}

TargetsTab::Checked TargetsTab::checkAll(const LabSubject& subject, const Checks& known, const balance::Plan& plan,
                                         const Progress& progress)
{
    Checked checked;
    std::vector<balance::TargetCheck> rows;
    for (const auto& held : subject.project.scenarios) {
        const Scenario scenario = resolve(subject.project, *held);
        const Progress part = progress.part(std::ssize(rows), std::ssize(subject.project.scenarios));
        const std::optional<balance::Pace> pace = paceForTargets(subject, scenario, part.between(0, 0, 1));
        const Checks::key_type key(balance::fingerprintOf(scenario), scenario.targets.bots,
                                   scenario.targets.heroWinRate.has_value());
        const auto found = known.find(key);
        rows.push_back(found != known.end() ? judgedAnew(found->second, scenario, pace)
                                            : checkTargets(scenario, plan, {balance::allThreads(), part}, pace));
        if (rows.back().played.plan.games == gamesOfFirstLook)
            checked.isFirstLook = !progress.cancelled();
        else if (rows.back().complete())
            checked.checks[key] = rows.back();
    }
    checked.forms = std::make_shared<const ResultForms>(overviewForms(rows));
    return checked;
}

Fields TargetsTab::fields()
{
    Fields rows = targetFields(document());
    if (rows.empty())
        return rows;
    rows.push_back(switchField("skills", Message::tr("Try all three skills"), m_allSkills, [this](bool on) {
        m_allSkills = on;
        forget();
        catchUp();
    }));
    rows.back().explain(Message::tr("Shows whether novices and experts fare otherwise. Experts take far longer."));
    return rows;
}

void TargetsTab::catchUp()
{
    if (m_begunFor == document().project())
        return;
    m_begunFor = document().project();
    check({.games = gamesOfFirstLook});
}

balance::Plan TargetsTab::wholePlan() const
{
    balance::Plan plan;
    if (m_allSkills)
        plan.expertGames = balance::usualExpertGames(plan.games);
    return plan;
}

void TargetsTab::check(const balance::Plan& plan)
{
    job()->start(
        translated(Message::tr("Playing…")), checkAll, std::tuple(LabSubject(document(), files()), m_known, plan),
        [this](Checked checked) {
            m_known = std::move(checked.checks);
            show(checked.forms);
            if (checked.isFirstLook)
                check(wholePlan());
        },
        failing());
}

void TargetsTab::leave()
{
    if (job()->running())
        m_begunFor.reset();
    job()->cancel();
}

void TargetsTab::forget()
{
    m_begunFor.reset();
    m_known.clear();
}

} // namespace hexwright
