#include "lab/meter.h"

#include "catalog/catalog.h"
#include "model/game_type.h"
#include "model/without_art.h"
#include "qtbase/text.h"
#include "sim/bots.h"
#include "sim/study.h"

namespace hexwright {
namespace {

/// It does not go through the tiles, so one whose look has changed counts as more than art.
bool differsOnlyInArt(const Scenario& one, const Scenario& other)
{
    const auto bare = [](Scenario scenario) {
        scenario.tiles = {};
        return withoutArt(std::move(scenario));
    };
    return one.tiles == other.tiles && one.areas == other.areas && (one == other || bare(one) == bare(other));
}

} // namespace

Meter::Meter(Document& document, FileActions& files) : m_document(document), m_files(files)
{
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, &m_job, &Job::stop);
    connect(&document, &Document::changed, this, &Meter::noteEdit);
    connect(&document, &Document::settled, this, &Meter::begin);
    connect(&document, &Document::scenarioReplaced, this, [this] {
        m_bot.clear();
        m_botNames.clear();
        emit botsChanged();
        m_face.showNothing();
        m_facts.reset();
        forgetGames();
    });
    connect(&files, &FileActions::gamesArrived, this, [this] {
        noteEdit();
        begin();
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

void Meter::setPressureWanted(bool wanted)
{
    if (std::exchange(m_pressureWanted, wanted) == wanted)
        return;
    emit wantedChanged();
    if (!m_wanted && !m_heatWanted)
        halt();
    begin();
}

std::shared_ptr<const balance::BatchResult> Meter::result() const
{
    if (outdated())
        return nullptr;
    return {m_now.own.batch, &m_now.own.batch->result()};
}

QStringList Meter::botTitles() const
{
    return QStringList{tr("Default bots")} + m_botNames;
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

void Meter::wait()
{
    m_job.wait([this] { return m_now.hasEnoughToShow() && m_factsAreFresh; });
}

void Meter::noteEdit()
{
    const Scenario& scenario = m_document.scenario();
    if (!m_begun || (differsOnlyInArt(scenario, m_measured) && PeoplesGames(m_document.project()) == m_peoplesGames))
        return;
    halt();
}

void Meter::halt()
{
    m_patience.stop();
    m_job.cancel();
    m_begun = false;
    m_factsAreFresh = false;
    if (m_facts)
        m_facts->solvedWinner.reset();
    if (m_now.own.batch)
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
    if (m_begun || !(m_wanted || m_heatWanted || m_pressureWanted) || m_document.inGesture())
        return;
    const Scenario& scenario = m_document.scenario();
    if (scenario.rules != m_measured.rules)
        m_bot.clear();
    if (scenario.rules != m_measured.rules || scenario.targets.bots != m_measured.targets.bots ||
        scenario.targets.heroWinRate.has_value() != m_measured.targets.heroWinRate.has_value())
        forgetGames();
    m_begun = true;
    m_measured = scenario;
    m_peoplesGames = PeoplesGames(m_document.project());
    if (!m_document.hasScenario()) {
        fail(tr("The project has no scenario."));
        return;
    }
    if (scenario.rules->isPlayable() && teamsOf(scenario).empty()) {
        fail(tr("Place a start for each seat, and their win rates appear here."));
        return;
    }
    // The saved version's games have no heat.
    const std::array earlier{m_beforeEdit, m_heatWanted ? MeterGames() : m_saved.value_or(MeterGames())};
    m_job.start(
        {},
        [](const Scenario& measured, const balance::Lineup& lineup, const std::array<MeterGames, 2>& known,
           const Progress& /*progress*/) {
            const MeterGames fresh{MeterSeries{std::make_shared<const balance::GrowingBatch>(measured, lineup)}};
            const auto same = std::ranges::find_if(known, std::bind_front(&MeterGames::isOfSameScenario, &fresh));
            return same == known.end() ? fresh : *same;
        },
        std::tuple(scenario, balance::Lineup{bots()}, earlier), [this](MeterGames games) { arrive(std::move(games)); },
        [this](const QString& cause) { fail(cause); });
}

void Meter::fail(const QString& cause)
{
    m_problem = cause;
    m_now = {};
    m_face.showNothing();
    emit measured();
}

void Meter::arrive(MeterGames games)
{
    m_now = std::move(games);
    m_problem.clear();
    for (const Skill skill : allSkills) {
        if (m_wanted && m_bot.isEmpty() && skill != lineupSkill(m_now.own.batch->result().plan.lineup))
            m_now.skills.try_emplace(skill);
    }
    QStringList names;
    for (const BotInfo& bot : botsFor(m_measured.rules))
        names << qstring(bot.name);
    if (std::exchange(m_botNames, names) != names)
        emit botsChanged();
    goOn();
}

void Meter::goOn()
{
    m_patience.stop();
    if (!m_wanted && !m_heatWanted) {
        playForPressure();
        return;
    }
    const bool unchanged = m_saved && m_now.isOfSameScenario(*m_saved);
    if (unchanged && m_now.own.games() >= m_saved->own.games())
        m_saved = m_now;
    show();
    const balance::Lineup lineup = m_now.own.batch->result().plan.lineup;
    const bool hurries = !m_now.hasEnoughToShow();
    const bool savedLags = m_saved && !unchanged && m_saved->own.batch &&
                           m_saved->own.shareOf(MeterGames::ownSeconds) < 1 && m_saved->own.games() < m_now.own.games();
    // Once the answer is clearly no, suggestions are worth more than another digit.
    const std::optional<MeterGames::Turn> turn = m_now.nextTurn(m_face.offAim());
    if (!hurries && !m_factsAreFresh) {
        study();
    } else if (!hurries && !m_saved) {
        beginSaved();
    } else if (!hurries && savedLags) {
        extend(m_saved->own, lineup);
    } else if (turn && turn->skill) {
        extend(m_now.skills.at(*turn->skill), lineupAt(lineup, *turn->skill));
        m_patience.start(static_cast<int>(turn->secondsLeft * 1000));
    } else if (turn) {
        extend(m_now.own, lineup);
    }
    emit measured();
    if (!m_job.running())
        emit cameToRest(m_face.wantsSuggestions());
}

void Meter::playForPressure()
{
    constexpr std::int64_t enoughGames = 200;
    constexpr double mostSeconds = 3;
    if (m_now.own.games() < enoughGames && m_now.own.shareOf(mostSeconds) < 1)
        extend(m_now.own, m_now.own.batch->result().plan.lineup);
    emit measured();
}

void Meter::study()
{
    const auto goOnWith = [this](const MeterFacts& facts) {
        m_facts = facts;
        m_factsAreFresh = true;
        if (facts.pace && !facts.pace->exact && facts.peoplesSkill &&
            facts.peoplesSkill != lineupSkill(m_now.own.batch->result().plan.lineup))
            m_now.skills.try_emplace(*facts.peoplesSkill);
        goOn();
    };
    m_job.start(
        {},
        [](const LabSubject& subject, const MeterSeries& series, const Progress& progress) {
            const balance::PlaytestStudy studied = subject.study(progress);
            return MeterFacts{studied.pace ? studied.pace : balance::assumedPaceOf(subject.scenario),
                              studied.people.skill(),
                              winnerSolvedInASecond(series.batch->rules(), [&] { return progress.cancelled(); })};
        },
        std::tuple(LabSubject(m_document, m_files), m_now.own), goOnWith,
        [goOnWith](const QString& /*cause*/) { goOnWith({}); });
}

void Meter::beginSaved()
{
    const auto goOnWith = [this](MeterSeries series) {
        m_saved = MeterGames{std::move(series)};
        goOn();
    };
    m_job.start(
        {},
        [](const Project& project, const std::string& name, const balance::Lineup& lineup,
           const Progress& /*progress*/) {
            const ProjectScenario* saved = project.findScenario(name);
            const bool comparable = saved != nullptr && !teamsOf(*saved).empty();
            return MeterSeries{
                comparable ? std::make_shared<const balance::GrowingBatch>(resolve(project, *saved), lineup) : nullptr};
        },
        std::tuple(m_baseline, m_measured.name, m_now.own.batch->result().plan.lineup), goOnWith,
        [goOnWith](const QString& /*cause*/) { goOnWith({}); });
}

void Meter::extend(MeterSeries& series, const balance::Lineup& lineup)
{
    const bool isOwn = &series == &m_now.own;
    const balance::TallyDetail ownDetail = m_heatWanted ? balance::TallyDetail::Full : balance::TallyDetail::Rounds;
    m_job.start(
        {},
        [](MeterSeries shorter, const std::shared_ptr<const Scenario>& scenario, const balance::Lineup& players,
           balance::TallyDetail detail, const Progress& progress) {
            if (!shorter.batch)
                shorter.batch = std::make_shared<const balance::GrowingBatch>(*scenario, players);
            try {
                return shorter.extended({spareThreads(), progress, detail});
            } catch (const Cancelled&) {
                // After an edit nobody gets this, so its time has run out.
                shorter.seconds = std::numeric_limits<double>::infinity();
                return shorter;
            }
        },
        std::tuple(series, m_now.own.batch->result().scenario, lineup,
                   isOwn ? ownDetail : balance::TallyDetail::Outcomes),
        [this, &series](MeterSeries longer) {
            series = std::move(longer);
            goOn();
        },
        [this, &series, isOwn](const QString& runaway) {
            series = {.problem = runaway};
            if (isOwn)
                fail(runaway);
            else
                goOn();
        });
}

void Meter::show()
{
    if (m_now.hasFigure())
        m_face.show({m_now, m_saved ? m_saved->own.batch.get() : nullptr, !m_files.path().isEmpty(), m_measured.targets,
                     m_facts});
}

} // namespace hexwright
