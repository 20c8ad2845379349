#include "playback/watched_cell.h"

#include "qtbase/text.h"

namespace hexwright {

void WatchedCell::selectUnit(Cell cell, const BoardView& board, const Playback& game)
{
    select(cell);
    for (const Token& token : board.tokens) {
        if (token.at == cell && isUnit(token.kind))
            m_unit = token.id;
    }
    follow(board, game);
}

void WatchedCell::follow(const BoardView& board, const Playback& game)
{
    m_intent.reset();
    const auto unit = std::ranges::find_if(
        board.tokens, [this](const Token& token) { return isUnit(token.kind) && token.id == m_unit; });
    if (unit == board.tokens.end())
        return;
    m_cell = unit->at;
    if (game.match().outcome().over())
        return;
    // To one who plays, its path would give away the dice.
    const bool secret = std::ranges::count(game.setup().players, personPlayer) > 0;
    m_intent = game.rules().presenter().intentAt(secret ? *game.match().seenBy(watcher) : game.match(), unit->at);
}

QString WatchedCell::intentText() const
{
    return m_intent ? translated(m_intent->text) : QString();
}

void WatchedCell::addTo(BoardOverlay& overlay) const
{
    if (m_cell)
        overlay.marks.push_back({*m_cell, MarkKind::Selected});
    if (!m_intent)
        return;
    if (m_intent->target)
        overlay.marks.push_back({*m_intent->target, MarkKind::Aim});
    if (!m_intent->path.empty()) {
        BoardTrail trail{m_intent->path, true};
        trail.cells.insert(trail.cells.begin(), *m_cell);
        overlay.trails.push_back(std::move(trail));
    }
}

} // namespace hexwright
