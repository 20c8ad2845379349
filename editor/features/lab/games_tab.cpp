#include "lab/games_tab.h"

#include "balance/playtests/sections.h"
#include "qtbase/text.h"

namespace hexwright {

GamesTab::GamesTab(LabContext& context)
    : LabTab(context, {Message::tr("Games"), Message::tr("Play the Games"),
                       Message::tr("Bots play the scenario many times, to tell who wins and how long it takes.")})
{
}

void GamesTab::run()
{
    struct Played {
        SharedBatch result;
        std::optional<balance::Pace> pace;
        SharedForms forms;
    };
    document().commitDraft();
    m_unasked = false;
    m_begunFor = document().scenario();
    m_begunWith = document().project().playtests;
    job()->start(
        translated(Message::tr("Playing…")),
        [](const LabSubject& subject, const balance::Plan& plan, const Progress& progress) {
            const balance::PlaytestStudy study = subject.study(progress);
            const auto result = std::make_shared<const balance::BatchResult>(
                runBatch(subject.scenario, plan, {balance::allThreads(), progress, balance::TallyDetail::Full}));
            ResultForms forms = formsOf(*result, study.pace);
            if (!study.games.empty())
                std::ranges::move(playtestSections(study, result.get()), std::back_inserter(forms.report.sections));
            return Played{result, study.pace, std::make_shared<const ResultForms>(std::move(forms))};
        },
        std::tuple(LabSubject(document(), files()), m_plan),
        [this, scenario = document().scenario()](const Played& played) {
            m_result = played.result;
            context().shelf.keep({*played.result, played.pace});
            show(played.forms, scenario);
        },
        [this](const QString& cause) {
            m_result.reset();
            showNothing(cause);
        });
}

void GamesTab::leave()
{
    if (m_unasked && job()->running()) {
        job()->cancel();
        m_begunFor.reset();
    }
}

Fields GamesTab::fields()
{
    Fields rows;
    addPlanFields(rows, m_plan, document().scenario());
    context().addWatchButtons(rows, m_result);
    return rows;
}

void GamesTab::catchUp()
{
    fitLineup(m_plan.lineup, document().scenario());
    const bool busyAsAsked = job()->running() && !m_unasked;
    const bool outdated = m_begunFor != document().scenario() || m_begunWith != document().project().playtests;
    if (outdated && m_plan.games <= balance::GrowingBatch::mostGames && !busyAsAsked) {
        run();
        m_unasked = true;
    }
}

void GamesTab::forget()
{
    m_begunFor.reset();
    m_result.reset();
}

} // namespace hexwright
