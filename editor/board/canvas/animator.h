#pragma once

#include "canvas/board_scene.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hexwright {

/// Runs an animation on a scene. The controller's board is already the one that the animation ends on, so it may stop
/// at any time. It is no QVariantAnimation, for which Qt 6.4 warns when a window closes just after one has started.
class Animator : public QObject {
    Q_OBJECT

public:
    Animator();

    void play(const Animation& animation);
    void stop();
    [[nodiscard]] bool playing() const { return !m_beats.empty(); }
    /// Freezes the animation at a share of its length, until resume().
    void holdAt(double share);
    void resume() { m_frames.start(); }

    /// Puts the present frame on a scene that has been shown `board`, with as much of the overlay as has happened.
    void applyTo(BoardScene& scene, const BoardView& board, const BoardOverlay& overlay);

signals:
    void advanced();
    void finished();

private:
    std::vector<Beat> m_beats;
    const Beat* m_shown = nullptr;
    int m_length = 0;   ///< of the beats, in milliseconds
    int m_duration = 0; ///< on screen
    int m_played = 0;   ///< of that, before m_elapsed began
    bool m_atOnce = false;
    double m_share = 0;
    QTimer m_frames;
    QElapsedTimer m_elapsed;
};

} // namespace hexwright
