#pragma once

#include "rules/territory/bots/weights.h"
#include "rules/territory/state.h"

namespace hexwright::territory {

/// The bots count time in hundredths of a round.
constexpr int roundTime = 100;
/// In hundredths of a unit.
using Worth = std::int64_t;

/// An order, and what it seems to gain.
struct Idea {
    Action order;
    Worth gain = 0;
};

/// What a seat sees as it begins its orders: whom to fight, where its units flow, and what threatens its base.
class Survey {
public:
    /// Of one of its tiles.
    struct Stream {
        Hex end = noHex;       ///< where its units come to, by all the paths that follow each other
        int time = 0;          ///< until then
        std::int64_t flow = 0; ///< health a round that is spawned on it or led there
    };

    Survey(const Definition& definition, const Weights& weights, int seat);

    void take(const State& state, Random& random);
    /// The seat has given that order since, and the game has come to `state`.
    void noteOrder(const State& state, const Action& order);

    [[nodiscard]] const State& state() const { return *m_state; }
    [[nodiscard]] int seat() const { return m_seat; }
    [[nodiscard]] Hex home() const { return m_definition.homes[m_seat]; }
    [[nodiscard]] std::span<const Hex> tiles() const { return m_state->seats[m_seat].tiles; }
    /// The enemy that it goes for, or else the seat itself.
    [[nodiscard]] int foe() const { return m_foe; }
    [[nodiscard]] int timeOf(int ticks) const { return static_cast<int>(ticks * m_tickTime >> 10); }
    [[nodiscard]] int timeToFoe(Hex hex) const { return timeOf((*m_ticksToFoe)[hex]); }

    [[nodiscard]] const Stream& streamAt(Hex hex) const { return m_notes[hex].stream; }
    /// The units that a tile without a path has, and will soon be brought.
    [[nodiscard]] std::int64_t massAt(Hex hex) const;
    /// The tile without a path that has the most. noHex if every tile has a path.
    [[nodiscard]] Hex mainForce() const { return m_mainForce; }
    /// Whether a path or a force of another tile than `from` will take it.
    [[nodiscard]] bool isSpokenFor(Hex hex, Hex from) const
    {
        return m_notes[hex].round == m_state->round && m_notes[hex].takenFrom != from;
    }
    /// The health of the enemies that are about to fall on the base.
    [[nodiscard]] std::int64_t threat() const { return m_threat; }
    /// Whether an enemy's force is about to pass there.
    [[nodiscard]] bool isExposed(Hex hex) const { return m_notes[hex].roundExposed == m_state->round; }
    /// The health of the enemies' forces that stand there.
    [[nodiscard]] std::int64_t foesAt(Hex hex) const;
    /// How long the foe's tile that is nearest to its base is from there.
    [[nodiscard]] int timeToFront() const { return m_timeToFront; }
    [[nodiscard]] int idleTiles() const { return m_idleTiles; }

private:
    struct Note {
        Stream stream;
        int round = 0; ///< in which `takenFrom` was set
        Hex takenFrom = noHex;
        int roundExposed = 0;
    };

    void chooseFoe(Random& random);
    void traceStreams();
    void markWay(std::span<const Hex> way, Hex from);
    void watch(int enemy);

    const Definition& m_definition;
    const Weights& m_weights;
    int m_seat;
    std::int64_t m_tickTime; ///< in 1024ths
    const State* m_state = nullptr;
    std::vector<Note> m_notes; ///< by hex
    int m_foe = wildSeat;
    int m_roundOfChoice = 0;
    const std::vector<int>* m_ticksToFoe = nullptr;
    Hex m_mainForce = noHex;
    std::int64_t m_threat = 0;
    int m_timeToFront = 0;
    int m_idleTiles = 0;
};

} // namespace hexwright::territory
