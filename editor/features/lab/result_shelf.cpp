#include "lab/result_shelf.h"

#include "report/sweep_forms.h"

namespace hexwright {
namespace {

/// False if the saved project plays other games.
bool keepIfSaved(const QString& path, const Saved& saved, balance::PacedResult played)
{
    const Scenario& scenario = scenarioOf(played.result);
    const ProjectScenario* held = saved.project.findScenario(scenario.name);
    if (held == nullptr || balance::fingerprintOf(resolve(saved.project, *held)) != balance::fingerprintOf(scenario))
        return false;
    const std::string revision = revisionStamp(path, saved.hash);
    std::visit([&](auto& result) { result.revision = revision; }, played.result);
    keepResult(path, revision, labelOf(played.result), writeResultJson(played.result, played.pace));
    return true;
}

} // namespace

ResultShelf::ResultShelf(FileActions& files) : m_files(files)
{
    connect(&files, &FileActions::adopted, this, [this] {
        m_job.cancel();
        m_waiting.clear();
        m_listing = {};
        m_problem.clear();
    });
    connect(&files, &FileActions::pathChanged, this, &ResultShelf::list);
    connect(&files, &FileActions::gamesArrived, this, &ResultShelf::list);
}

void ResultShelf::keep(balance::PacedResult played)
{
    constexpr std::size_t mostWaiting = 8;
    if (gamesOf(played.result) == 0)
        return;
    if (m_waiting.size() == mostWaiting)
        m_waiting.erase(m_waiting.begin());
    m_waiting.push_back(std::make_shared<const balance::PacedResult>(std::move(played)));
    if (const auto* batch = std::get_if<balance::BatchResult>(&m_waiting.back()->result))
        emit batchPlayed({m_waiting.back(), batch});
    list();
}

void ResultShelf::drop(qint64 number)
{
    m_job.whenIdle([this, number] { visitFile(number); });
}

void ResultShelf::list()
{
    m_job.whenIdle([this] { visitFile(std::nullopt); });
}

void ResultShelf::visitFile(std::optional<qint64> dropped)
{
    if (m_files.path().isEmpty()) {
        emit listed();
        return;
    }
    m_job.start(
        {},
        [](const QString& path, const Saved& saved, const Waiting& waiting, std::optional<qint64> unwanted,
           const Progress& /*progress*/) {
            if (unwanted)
                dropResult(path, *unwanted);
            Waiting kept;
            std::ranges::copy_if(waiting, std::back_inserter(kept),
                                 [&](const auto& played) { return keepIfSaved(path, saved, *played); });
            return Listing{listResults(path), listRevisions(path), kept};
        },
        std::tuple(m_files.path(), m_files.base(), m_waiting, dropped),
        [this](Listing listing) {
            for (const auto& played : std::exchange(listing.kept, {}))
                std::erase(m_waiting, played);
            m_listing = std::move(listing);
            m_problem.clear();
            emit listed();
        },
        [this](const QString& cause) {
            // Or a file that cannot be written could never be listed either.
            m_waiting.clear();
            m_problem = cause;
            emit listed();
        });
}

} // namespace hexwright
