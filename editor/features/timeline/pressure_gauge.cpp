#include "timeline/pressure_gauge.h"

#include "balance/any_result.h"
#include "edit/timeline.h"
#include "store/results.h"

namespace hexwright {

PressureGauge::PressureGauge(Document& document, FileActions& files) : m_document(document), m_files(files)
{
    connect(&document, &Document::scenarioReplaced, this, [this] {
        m_ofLab = nullptr;
        m_stale = true;
        show(nullptr);
        readKeptBatch();
    });
    connect(&files, &FileActions::pathChanged, this, &PressureGauge::readKeptBatch);
}

QString PressureGauge::basis() const
{
    if (!m_problem.isEmpty())
        return m_problem;
    if (m_stale)
        return known() ? tr("Out of date: the bots are playing again…") : tr("The bots are playing…");
    return tr("From %n game(s)", nullptr, static_cast<int>(m_pressure.games));
}

void PressureGauge::takeFromMeter(Games games, const QString& problem)
{
    m_stale = games == nullptr;
    m_problem = m_stale ? problem : QString();
    show(m_stale && problem.isEmpty() ? m_games : std::move(games));
}

void PressureGauge::takeFromLab(Games games)
{
    if (games == nullptr || balance::pressureOf(*games).rounds.empty())
        return;
    m_ofLab = std::move(games);
    show(m_games);
}

void PressureGauge::show(Games games)
{
    if (games && m_ofLab && m_ofLab->fingerprint == games->fingerprint && m_ofLab->plan.lineup == games->plan.lineup &&
        m_ofLab->tally.games > games->tally.games)
        games = m_ofLab;
    if (std::exchange(m_games, games) != games)
        m_pressure = games ? balance::pressureOf(*games) : balance::Pressure();
    emit changed();
}

void PressureGauge::readKeptBatch()
{
    m_job.cancel();
    if (m_files.path().isEmpty() || !hasTimeline(m_document.scenario()))
        return;
    m_job.start(
        {},
        [](const QString& path, const std::string& scenario, const Progress& /*progress*/) -> Games {
            const std::vector<KeptResult> results = listResults(path);
            const auto latest = std::find_if(results.rbegin(), results.rend(), [&](const KeptResult& kept) {
                return kept.kind == "balance" && kept.scenario == scenario && !kept.otherRules;
            });
            if (latest == results.rend())
                return nullptr;
            return std::make_shared<const balance::BatchResult>(std::get<balance::BatchResult>(
                balance::readResultJson(loadResultJson(path, latest->number), JsonOrigin::Own).result));
        },
        std::tuple(m_files.path(), m_document.scenario().name), [this](Games kept) { takeFromLab(std::move(kept)); },
        // The meter's games serve, and the lab's list of results says what is wrong.
        [](const QString& /*cause*/) {});
}

} // namespace hexwright
