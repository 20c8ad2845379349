#pragma once

#include "playback/milestones.h"

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace hexwright {

/// Takes a game to where the user wants it. What is quick is done within the call; the rest goes on between frames.
class Stepper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlayController has one")
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)

public:
    Stepper();

    /// The game, which may be null, must live until the next call.
    void setGame(Playback* game);
    [[nodiscard]] const Playback* game() const { return m_game; }

    /// A run that begins before this position goes no further. It holds until the next setGame().
    void setFence(int position) { m_fence = position; }

    void step(Stride stride);
    /// To its end, playing on if it has not been seen yet. Round 0 is the setup.
    void goToRound(int round);
    Q_INVOKABLE void goByRounds(int rounds);
    Q_INVOKABLE void goToEnd() { goToRound(std::numeric_limits<int>::max()); }
    void goTo(const LogEntry& entry);
    /// `kind` is an index of EventTable::milestones.
    Q_INVOKABLE void runUntil(int kind);

    [[nodiscard]] bool busy() const { return m_slices.isActive(); }
    /// Stays where the game has got to.
    Q_INVOKABLE void stop();

signals:
    /// Before the game moves.
    void started();
    /// What happened after position `since` is worth showing.
    void moved(int since, bool animate);
    void pointedAt(hexwright::Cell cell);
    void noticed(const QString& text);
    void busyChanged();

private:
    void run(int from, std::function<bool()> arrived, std::function<void(bool arrived)> finish);
    void work(int milliseconds);
    void showEntry(const LogEntry& entry);

    Playback* m_game = nullptr;
    int m_fence = 0;
    bool m_fenced = false;
    QTimer m_slices;
    std::function<bool()> m_arrived;
    std::function<void(bool)> m_finish; ///< hears false if the game ended, or waits for a person, first
    bool m_sliced = false;              ///< the run has outlasted its call
    bool m_toldNews = false;            ///< it has already shown some of its events
    std::size_t m_firstEntry = 0;       ///< of the run, in the log
};

} // namespace hexwright
