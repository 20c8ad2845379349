#include "analysis/solution_overlay.h"

#include "analysis/solution_signs.h"
#include "catalog/catalog.h"
#include "qtbase/text.h"
#include "sim/solution_text.h"

namespace hexwright {
namespace {

/// A large board gets a quick answer, and then better ones.
constexpr auto secondsOfAttempts = std::to_array<double>({1, 10, 120});

} // namespace

SolutionOverlay::SolutionOverlay(Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &SolutionOverlay::forget);
    connect(&document, &Document::settled, this, &SolutionOverlay::begin);
}

void SolutionOverlay::setShown(bool shown)
{
    if (shown == m_shown)
        return;
    forget();
    m_shown = shown;
    emit shownChanged();
    begin();
}

void SolutionOverlay::wait()
{
    m_job.wait([this] { return !m_legend.isEmpty(); });
}

/// An answer for the board as it was would mislead.
void SolutionOverlay::forget()
{
    if (!m_shown)
        return;
    m_job.cancel();
    show(tr("Solving…"));
}

void SolutionOverlay::begin()
{
    forget();
    if (m_shown && m_document.hasScenario())
        attempt(0);
}

void SolutionOverlay::attempt(std::size_t number)
{
    m_job.start(
        tr("Looking further…"),
        [](const Scenario& scenario, double seconds, const Progress& progress) {
            refuseUnsolvable(scenario);
            return solve(*makeRuleSet(scenario), {.seconds = seconds, .progress = progress});
        },
        std::tuple(m_document.scenario(), secondsOfAttempts.at(number)),
        [this, number](const Solution& solution) {
            show(translated(headlineOf(solution)), legendOf(solution), signsOf(solution));
            if (!solution.complete() && number + 1 < secondsOfAttempts.size())
                attempt(number + 1);
        },
        [this](const QString& cause) { show(cause); });
}

void SolutionOverlay::show(const QString& headline, const QList<Badge>& legend, const std::vector<OpeningSign>& signs)
{
    m_headline = headline;
    m_legend = legend;
    emit answered(signs);
}

} // namespace hexwright
