#include "canvas/animator.h"

namespace hexwright {
namespace {

/// A single action keeps its marks, or a running game would never show any. Only a move's arrow would be in the way.
BoardOverlay withoutOutcome(BoardOverlay overlay, bool oneAction)
{
    if (oneAction) {
        std::erase_if(overlay.arrows, [](const BoardArrow& arrow) { return arrow.kind == BoardArrow::Kind::Move; });
        return overlay;
    }
    overlay.arrows.clear();
    overlay.trails.clear();
    std::erase_if(overlay.marks, [](const CellMark& mark) {
        return mark.kind == MarkKind::Harmed || mark.kind == MarkKind::Healed || mark.kind == MarkKind::Changed ||
               mark.kind == MarkKind::Aim;
    });
    return overlay;
}

} // namespace

Animator::Animator()
{
    m_frames.setInterval(16);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        const qint64 passed = m_played + m_elapsed.elapsed();
        if (passed >= m_duration) {
            stop();
            emit finished();
            return;
        }
        m_share = static_cast<double>(passed) / m_duration;
        emit advanced();
    });
}

void Animator::play(const Animation& animation)
{
    if (animation.beats.empty())
        return;
    m_beats = animation.beats;
    m_atOnce = animation.atOnce || m_beats.size() == 1;
    m_shown = nullptr;
    m_length = 0;
    for (const Beat& beat : m_beats)
        m_length += beat.milliseconds;
    m_duration = std::min(m_length, animation.longest);
    m_played = animation.played;
    m_share = static_cast<double>(m_played) / m_duration;
    m_elapsed.start();
    m_frames.start();
}

void Animator::stop()
{
    m_frames.stop();
    m_beats.clear();
}

void Animator::holdAt(double share)
{
    m_frames.stop();
    m_share = share;
    emit advanced();
}

void Animator::applyTo(BoardScene& scene, const BoardView& board, const BoardOverlay& overlay)
{
    if (!playing()) {
        scene.showOverlay(board, overlay);
        return;
    }
    double time = m_share * m_length;
    const Beat* beat = m_beats.data();
    for (; beat != &m_beats.back() && time >= beat->milliseconds; ++beat)
        time -= beat->milliseconds;
    if (std::exchange(m_shown, beat) != beat)
        scene.showBeat(board.tiling(), *beat);
    scene.setBeatProgress(std::min(time / beat->milliseconds, 1.0));
    scene.showOverlay(board, withoutOutcome(overlay, m_atOnce));
}

} // namespace hexwright
