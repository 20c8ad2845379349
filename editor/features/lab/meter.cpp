#include "lab/meter.h"

#include "catalog/catalog.h"
#include "lab/lab_subject.h"
#include "model/game_type.h"
#include "qtbase/text.h"
#include "sim/bots.h"

#include <QElapsedTimer>

namespace hexwright {
namespace {

using balance::GrowingBatch;

constexpr double secondsASlice = 0.1;
/// A slow scenario must not keep a laptop's fan on for an hour.
constexpr double mostSecondsASeries = 30;

} // namespace

bool Meter::Series::wantsMore() const
{
    return growingBatch && growingBatch->games() < GrowingBatch::mostGames && seconds < mostSecondsASeries;
}

Meter::Series Meter::Series::extended(const balance::RunOptions& running) const
{
    const auto games = static_cast<double>(growingBatch->games());
    const double fitting = seconds > 0 ? std::min(games * secondsASlice / seconds, 30 * games) : 0;
    QElapsedTimer clock;
    clock.start();
    auto longer = std::make_shared<GrowingBatch>(*growingBatch);
    longer->extend(std::max<std::int64_t>(std::llround(fitting), running.threads), running);
    return {longer, seconds + static_cast<double>(clock.nsecsElapsed()) / 1e9};
}

Meter::Meter(Document& document, FileActions& files) : m_document(document), m_files(files)
{
    connect(&document, &Document::changed, this, &Meter::noteEdit);
    connect(&document, &Document::settled, this, &Meter::begin);
    connect(&document, &Document::scenarioReplaced, this, [this] {
        m_bot.clear();
        m_botNames.clear();
        emit botsChanged();
        m_face.showNothing();
        forgetGames();
    });
    connect(&files, &FileActions::pathChanged, this, [this] {
        m_baseline = m_files.path().isEmpty() ? m_document.project() : m_files.base().project;
        halt();
        m_saved.reset();
        begin();
    });
}

void Meter::setWanted(bool wanted)
{
    if (std::exchange(m_wanted, wanted) == wanted)
        return;
    emit wantedChanged();
    halt();
    begin();
}

void Meter::setHeatWanted(bool wanted)
{
    if (std::exchange(m_heatWanted, wanted) == wanted)
        return;
    if (wanted)
        forgetGames();
    else
        halt();
    begin();
}

QStringList Meter::botTitles() const
{
    return QStringList{tr("Usual bots")} + m_botNames;
}

void Meter::chooseBot(int choice)
{
    m_bot = m_botNames.value(choice - 1);
    emit botsChanged();
    forgetGames();
    begin();
}

std::vector<std::string> Meter::bots() const
{
    return m_bot.isEmpty() ? m_measured.targets.bots : std::vector{m_bot.toStdString()};
}

bool Meter::hasEnoughToShow() const
{
    return m_now.growingBatch && (m_now.growingBatch->games() >= GrowingBatch::gamesForVerdict || m_now.seconds >= 1);
}

void Meter::wait()
{
    m_job.wait([this] { return hasEnoughToShow(); });
}

void Meter::noteEdit()
{
    const Scenario& scenario = m_document.scenario();
    if (!m_begun || (scenario == m_measured && m_document.project().playtests == m_playtests))
        return;
    halt();
}

void Meter::halt()
{
    m_job.cancel();
    m_begun = false;
    if (m_now.growingBatch)
        m_beforeEdit = std::exchange(m_now, {});
    emit measured();
}

void Meter::forgetGames()
{
    halt();
    m_beforeEdit = {};
    m_saved.reset();
}

void Meter::begin()
{
    if (m_begun || !(m_wanted || m_heatWanted) || m_document.inGesture())
        return;
    const Scenario& scenario = m_document.scenario();
    if (scenario.rules != m_measured.rules)
        m_bot.clear();
    if (scenario.rules != m_measured.rules || scenario.targets.bots != m_measured.targets.bots)
        forgetGames();
    m_begun = true;
    m_measured = scenario;
    m_playtests = m_document.project().playtests;
    if (!m_document.hasScenario()) {
        fail(tr("The project has no scenario."));
        return;
    }
    if (scenario.rules->isPlayable() && teamsOf(scenario).empty()) {
        fail(tr("Place a start for each seat, and their win rates appear here."));
        return;
    }
    // The saved version's games have no heat.
    const std::array earlier{m_beforeEdit, m_heatWanted ? Series() : m_saved.value_or(Series())};
    m_job.start(
        {},
        [](const LabSubject& subject, const balance::Lineup& lineup, const std::array<Series, 2>& known,
           const Progress& progress) {
            Beginning beginning{Series{std::make_shared<const GrowingBatch>(subject.scenario, lineup)},
                                subject.study(progress).pace};
            for (const Series& series : known) {
                if (series.growingBatch &&
                    series.growingBatch->result().fingerprint == beginning.now.growingBatch->result().fingerprint)
                    beginning.now = series;
            }
            return beginning;
        },
        std::tuple(LabSubject(m_document, m_files), balance::Lineup{bots()}, earlier),
        [this](const Beginning& beginning) { arrive(beginning); }, [this](const QString& cause) { fail(cause); });
}

void Meter::fail(const QString& cause)
{
    m_problem = cause;
    m_now = {};
    m_face.showNothing();
    emit measured();
}

void Meter::arrive(const Beginning& beginning)
{
    m_now = beginning.now;
    m_pace = beginning.pace;
    m_problem.clear();
    QStringList names;
    for (const BotInfo& bot : botsFor(m_now.growingBatch->rules().scenario().rules))
        names << qstring(bot.name);
    if (std::exchange(m_botNames, names) != names)
        emit botsChanged();
    goOn();
}

void Meter::goOn()
{
    const bool unchanged = m_saved && m_saved->growingBatch &&
                           m_saved->growingBatch->result().fingerprint == m_now.growingBatch->result().fingerprint;
    if (unchanged && m_now.growingBatch->games() > m_saved->growingBatch->games())
        m_saved = m_now;
    const bool hurries = !hasEnoughToShow();
    const bool savedLags =
        m_saved && !unchanged && m_saved->wantsMore() && m_saved->growingBatch->games() < m_now.growingBatch->games();
    if (!hurries && !m_saved)
        beginSaved();
    else if (!hurries && savedLags)
        extend(*m_saved);
    else if (m_now.wantsMore())
        extend(m_now);
    show();
    if (!m_job.running())
        emit cameToRest(m_face.offAim());
}

void Meter::beginSaved()
{
    const auto goOnWith = [this](Series series) {
        m_saved = std::move(series);
        goOn();
    };
    m_job.start(
        {},
        [](const Project& project, const std::string& name, const balance::Lineup& lineup,
           const Progress& /*progress*/) {
            const ProjectScenario* saved = project.findScenario(name);
            const bool comparable = saved != nullptr && !teamsOf(*saved).empty();
            return Series{comparable ? std::make_shared<const GrowingBatch>(resolve(project, *saved), lineup)
                                     : nullptr};
        },
        std::tuple(m_baseline, m_measured.name, m_now.growingBatch->result().plan.lineup), goOnWith,
        [goOnWith](const QString& /*cause*/) { goOnWith({}); });
}

void Meter::extend(Series& series)
{
    const balance::TallyDetail detail =
        m_heatWanted && &series == &m_now ? balance::TallyDetail::Full : balance::TallyDetail::Outcomes;
    m_job.start(
        {},
        [](const Series& shorter, balance::TallyDetail wanted, const Progress& progress) {
            return shorter.extended({spareThreads(), progress, wanted});
        },
        std::tuple(series, detail),
        [this, &series](Series longer) {
            series = std::move(longer);
            goOn();
        },
        [this, &series](const QString& runaway) {
            series = {};
            if (m_now.growingBatch)
                goOn();
            else
                fail(runaway);
        });
}

void Meter::show()
{
    if (m_now.growingBatch->games() > 0)
        m_face.show({*m_now.growingBatch, m_saved ? m_saved->growingBatch.get() : nullptr, !m_files.path().isEmpty(),
                     m_measured.targets, m_pace});
    emit measured();
}

} // namespace hexwright
