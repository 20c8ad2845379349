#pragma once

#include "rules/arena/actions.h"
#include "sim/agent.h"
#include "sim/script.h"

namespace hexwright::arena {

/// Plays one seat's entries of a script, legal or not, and ends the turns between them.
class ScriptPlayer final : public Agent {
public:
    /// Throws an Error for an entry that is no action at all.
    ScriptPlayer(const Definition& definition, const Script& script, int seat);

    Action choose(const Match& match, int seat) override;
    std::optional<Action> overdue(const Match& match) override;

private:
    struct Line {
        int round = 0;
        Action action;
        bool byHero = false;   ///< it names no acting unit
        bool onItself = false; ///< and no hex to aim at
    };

    [[nodiscard]] const Unit* actorOfLine(const State& state, const Line& line) const;
    bool belongsToTurn(const State& state);
    Action takeNext(const State& state);

    int m_seat;
    std::vector<Line> m_lines;
    std::size_t m_next = 0;
    std::size_t m_nextWithActor = 0;
};

} // namespace hexwright::arena
