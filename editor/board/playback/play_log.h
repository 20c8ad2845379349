#pragma once

#include "lists/entry_list.h"
#include "sim/playback.h"

namespace hexwright {

struct LoggedEvent {
    Q_GADGET
    QML_VALUE_TYPE(loggedEvent)

public:
    GADGET_PROPERTY(QString, text);
    GADGET_PROPERTY(QString, roundHeading); ///< empty unless it is its round's first
    GADGET_PROPERTY(QString, phaseHeading); ///< the same for its phase
    GADGET_PROPERTY(bool, latest) = false;  ///< it happened in the last step
    GADGET_PROPERTY(bool, routine) = false; ///< a move or the like, which a reader skims
};

/// A game's log, a row an event. A sentence is made only when a view asks for it. In real time the routine has
/// no rows, since it would leave no time to read the rest.
class PlayLog : public hexwright::EntryList {
    Q_OBJECT
    QML_ANONYMOUS

public:
    /// The game, which may be null, must live until the next call.
    void setGame(const Playback* game);
    /// Catches up with the game. What happened after position `since` is the latest.
    void follow(int since);
    [[nodiscard]] std::span<const LogEntry> latest() const;
    [[nodiscard]] const LogEntry& entryOf(int row) const
    {
        return m_game->wholeLog()[m_places.empty() ? row : m_places[row]];
    }

private:
    [[nodiscard]] QVariant entryAt(int row) const override;

    /// How many there are for so many entries.
    [[nodiscard]] int rowsFor(int entries) const;

    const Playback* m_game = nullptr;
    std::vector<int> m_places; ///< in real time, of each row in the whole log, and then its size
    int m_firstLatest = 0;
};

} // namespace hexwright
