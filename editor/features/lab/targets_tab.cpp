#include "lab/targets_tab.h"

#include "lab/target_fields.h"
#include "qtbase/text.h"
#include "report/summary_forms.h"

namespace hexwright {

TargetsTab::TargetsTab(LabContext& context)
    : LabTab(context,
             {Message::tr("Targets"), {}, Message::tr("Every scenario of the project is played against its targets.")})
{
}

TargetsTab::Checked TargetsTab::checkAll(const LabSubject& subject, const Checks& known, const Progress& progress)
{
    Checked checked;
    std::vector<balance::TargetCheck> rows;
    for (const auto& held : subject.project.scenarios) {
        const Scenario scenario = resolve(subject.project, *held);
        const Progress part = progress.part(std::ssize(rows), std::ssize(subject.project.scenarios));
        // A stopped run still tells what it has, so the study must not hear of that.
        const std::optional<balance::Pace> pace =
            scenario.targets.minutes ? subject.studyOf(scenario, {}).pace : std::nullopt;
        const Checks::key_type key(balance::fingerprintOf(scenario), scenario.targets.bots);
        const auto found = known.find(key);
        rows.push_back(found != known.end() ? judgedAnew(found->second, scenario, pace)
                                            : checkTargets(scenario, {}, {balance::allThreads(), part}, pace));
        if (rows.back().complete())
            checked.checks[key] = rows.back();
    }
    checked.forms = std::make_shared<const ResultForms>(overviewForms(rows));
    return checked;
}

Fields TargetsTab::fields()
{
    return targetFields(document());
}

void TargetsTab::catchUp()
{
    if (m_begunFor == document().project())
        return;
    m_begunFor = document().project();
    job()->start(
        translated(Message::tr("Playing…")), checkAll, std::tuple(LabSubject(document(), files()), m_known),
        [this](Checked checked) {
            m_known = std::move(checked.checks);
            show(checked.forms);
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
