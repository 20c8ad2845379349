#include "generator/evening.h"

#include "balance/wording.h"
#include "canvas/ghost.h"
#include "qtbase/text.h"

namespace hexwright {

QString Evening::verdict() const
{
    return m_result ? translated(verdictOf(*m_result).text) : m_problem;
}

QString Evening::changes() const
{
    if (!m_result)
        return {};
    QStringList parts;
    for (const Message& change : m_result->changes)
        parts << translated(change);
    return parts.join(QStringLiteral(" · "));
}

void Evening::start(Run run)
{
    forget();
    m_job.start(
        tr("Playing games to even out the map…"),
        [](const Run& even, const Progress& progress) {
            return even({.threads = balance::allThreads(), .progress = progress});
        },
        std::tuple(std::move(run)), [this](balance::EvenedMap result) { end(std::move(result), {}); },
        [this](const QString& cause) { end({}, tr("The map cannot be evened out. %1").arg(cause)); });
}

void Evening::cancel()
{
    m_job.cancel();
    end({}, tr("Evening out was cancelled."));
}

void Evening::forget()
{
    m_job.cancel();
    m_result.reset();
    m_problem.clear();
    emit changed();
}

void Evening::end(std::optional<balance::EvenedMap> result, const QString& problem)
{
    m_result = std::move(result);
    m_problem = problem;
    emit changed();
    emit ended();
}

BoardOverlay overlayOfMap(const ScenarioBody& map, std::span<const Cell> changed, const TileMap& earlier)
{
    BoardOverlay overlay;
    if (!map.locked.empty())
        overlay.editMarks.sheets.push_back({sheetOf(map.locked), PlacedSheet::Look::Locked});
    for (const Cell cell : changed) {
        const int rise = earlier.contains(cell) ? map.tiles.at(cell).level - earlier.at(cell).level : 0;
        overlay.marks.push_back(
            {cell, MarkKind::Changed, rise == 0 ? QString() : translated(balance::signedText(rise, 0))});
    }
    return overlay;
}

} // namespace hexwright
