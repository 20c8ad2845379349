#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

// What abilities an occurrence sets off, and the order in which they run.

struct Occurrence {
    Occasion on = Occasion::Use;
    Spot subject; ///< to whom it happens
    Spot other;
    int dealt = 0;
    Clash* clash = nullptr;
    TileTypeIndex tile = noTile; ///< that the subject has entered, which a trap may have changed since
    int distance = 0;            ///< of an approach
};

void queueAbilities(Game& game, const Occurrence& what);
void runWaitingAbilities(Game& game);

/// The abilities that it sets off begin to wait.
inline void announce(Game& game, const Occurrence& what)
{
    if (game.state.anyoneHeeds(what.on))
        queueAbilities(game, what);
}

/// Runs those that wait and all that they set off, first in first out, unless they are held.
inline void settle(Game& game)
{
    if (game.waiting.size() > game.firstWaiting && game.holds == 0)
        runWaitingAbilities(game);
}

/// Runs what it sets off ahead of all that waits. What those set off in turn waits as usual.
void interrupt(Game& game, const Occurrence& what);

/// Pays for a use that judgeUse() allows, and runs it.
void useAbility(Game& game, int unit, int ability, Hex at);

/// While it lives, what is set off waits.
class Hold {
public:
    explicit Hold(Game& game) : m_game(game) { ++m_game.holds; }
    ~Hold() { --m_game.holds; }
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;

private:
    Game& m_game;
};

/// While it lives, what is set off can run at once, and what was waiting goes on waiting.
class Interlude {
public:
    explicit Interlude(Game& game)
        : m_game(game), m_firstWaiting(std::exchange(game.firstWaiting, game.waiting.size())),
          m_holds(std::exchange(game.holds, 0))
    {
    }
    ~Interlude()
    {
        m_game.firstWaiting = m_firstWaiting;
        m_game.holds = m_holds;
    }
    Interlude(const Interlude&) = delete;
    Interlude& operator=(const Interlude&) = delete;

private:
    Game& m_game;
    std::size_t m_firstWaiting;
    int m_holds;
};

} // namespace hexwright::arena
