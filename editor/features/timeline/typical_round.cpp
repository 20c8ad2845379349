#include "timeline/typical_round.h"

#include "qtbase/text.h"

namespace hexwright {

TypicalRound::TypicalRound(Document& document, Selection& selection, PressureGauge& gauge)
    : m_document(document), m_selection(selection), m_gauge(gauge)
{
    connect(&document, &Document::changed, this, [this] {
        m_job.cancel();
        m_boards = nullptr;
        m_problem.clear();
    });
    connect(&selection, &Selection::changed, this, &TypicalRound::refresh);
    connect(&gauge, &PressureGauge::changed, this, &TypicalRound::refresh);
}

QString TypicalRound::title() const
{
    return (hasBoard() ? tr("Round %1 of a typical game") : tr("Round %1")).arg(m_selection.round());
}

QString TypicalRound::notice() const
{
    if (hasBoard())
        return sentence(balance::describeRound(m_gauge.pressure(), m_selection.round()));
    if (m_boards)
        return tr("None of the bots' games lasted this long.");
    if (!m_gauge.problem().isEmpty())
        return m_gauge.problem();
    return m_problem.isEmpty() ? tr("The bots are playing…") : m_problem;
}

void TypicalRound::leave()
{
    if (picked())
        m_selection.selectRound(0);
}

void TypicalRound::refresh()
{
    const PressureGauge::Games games = m_gauge.games();
    // While they are looked at they stay, unless later games have come to a round that they lack.
    const bool lacksRound = m_boards && !hasBoard() && m_selection.round() <= std::ssize(m_gauge.pressure().rounds);
    const bool outgrown =
        games && (picked() ? lacksRound && games->tally.games > m_games : games->tally.games >= 2 * m_games);
    if (outgrown || (!picked() && !games))
        m_boards = nullptr;
    if (picked() && games && !m_boards && !m_job.running() && m_problem.isEmpty()) {
        m_games = games->tally.games;
        m_job.start(
            {},
            [](const PressureGauge::Games& played, const Scenario& withArt, const Progress& progress) {
                return std::make_shared<const balance::TypicalBoards>(*played, progress, &withArt);
            },
            std::tuple(games, m_document.scenario()),
            [this](std::shared_ptr<const balance::TypicalBoards> boards) {
                m_boards = std::move(boards);
                refresh();
            },
            [this](const QString& cause) {
                m_problem = cause;
                emit changed();
            });
    }
    const int round = hasBoard() ? m_selection.round() : 0;
    if (std::exchange(m_shown, round) != round && round > 0)
        show(*m_boards->boardIn(round), {});
    emit changed();
}

} // namespace hexwright
