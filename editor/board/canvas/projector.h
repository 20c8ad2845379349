#pragma once

#include "canvas/board_scene.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hexwright {

/// Runs a film on a scene. The controller's board is already the one that the film ends on, so it may stop at any time.
/// It is no QVariantAnimation, for which Qt 6.4 warns when a window closes just after one has started.
class Projector : public QObject {
    Q_OBJECT

public:
    Projector();

    void play(const Film& film);
    void stop();
    [[nodiscard]] bool playing() const { return !m_beats.empty(); }
    /// Freezes the film at a share of its length, until resume().
    void holdAt(double share);
    void resume() { m_frames.start(); }

    /// Puts the present frame on a scene that has been shown `board`, with as much of the overlay as has happened.
    void project(BoardScene& scene, const BoardView& board, const BoardOverlay& overlay);

signals:
    void advanced();
    void finished();

private:
    std::vector<Beat> m_beats;
    const Beat* m_shown = nullptr;
    int m_length = 0;   ///< of the beats, in milliseconds
    int m_duration = 0; ///< on screen
    double m_share = 0;
    QTimer m_frames;
    QElapsedTimer m_elapsed;
};

} // namespace hexwright
