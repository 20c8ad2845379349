#pragma once

#include "rules/circuit/fillings.h"
#include "rules/circuit/vocabulary.h"
#include "sim/intuition.h"
#include "sim/skill.h"

namespace hexwright::circuit {

/// A stone is worth the random fillings of the board that its colour then wins.
template <typename Game>
class CircuitIntuition final : public Intuition {
public:
    CircuitIntuition(const board::Layout& layout, Skill skill)
        : m_thought(thoughtOf(skill, layout.size())), m_fillings(layout, m_thought.batches), m_cells(layout.opening)
    {
    }

    [[nodiscard]] Reach reach() const override { return m_thought.reach; }

    void guess(const Match& match, Random dice, std::vector<Guess>& guesses) override
    {
        const Game& game = Game::of(match);
        for (int index = 0; index < std::ssize(m_cells); ++index)
            m_cells[index] = game.holds(index);
        m_fillings.fill(m_cells, dice);
        const int seat = game.mover();
        const int lead = game.colourOf(seat) == 0 ? m_fillings.redsLead() : -m_fillings.redsLead();
        const auto add = [&](const Action& action, int leadThen) {
            guesses.push_back({action, std::clamp(leadThen * (sureWorth / m_fillings.count()), -sureWorth, sureWorth)});
        };
        int bestGain = 0;
        for (int index = 0; index < std::ssize(m_cells) && game.swapComesNext(); ++index)
            bestGain = std::max(bestGain, m_fillings.gainOf(index));
        for (int index = 0; index < std::ssize(m_cells); ++index) {
            if (m_cells[index] != board::Occupant::Nothing)
                continue;
            const int then = lead + m_fillings.gainOf(index);
            // A stone that is taken over leaves its player only the next move.
            add(game.placing(index), game.swapComesNext() ? std::min(then, bestGain - then) : then);
        }
        if (game.canSwap())
            add(actionOf(swapVerb, seat), -lead);
    }

private:
    struct Thought {
        int batches = 0; ///< of fillings; a power of two, so that they divide sureWorth
        Reach reach;
    };

    /// On a larger board a stone decides fewer fillings, so more of those help more than looking further does.
    static Thought thoughtOf(Skill skill, int cells)
    {
        constexpr int solvable = 40;
        constexpr int large = 100;
        switch (skill) {
        case Skill::Novice: return {1, {0, 0}};
        case Skill::Regular: return cells < large ? Thought{2, {4, 4}} : Thought{4, {0, 0}};
        case Skill::Expert: break;
        }
        if (cells < solvable)
            return {4, {4, 16}};
        return cells < large ? Thought{8, {4, 24}} : Thought{32, {4, 4}};
    }

    Thought m_thought;
    Fillings m_fillings;
    std::vector<board::Occupant> m_cells;
};

} // namespace hexwright::circuit
