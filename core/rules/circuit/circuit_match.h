#pragma once

#include "rules/board/turn_match.h"
#include "rules/circuit/rhombus.h"
#include "rules/circuit/vocabulary.h"

namespace hexwright::circuit {

/// The game of Hex, on a board of up to `Most` cells. The designer's stones of seat 1 are red.
template <std::size_t Most>
class CircuitMatch final : public board::CopyableMatch<CircuitMatch<Most>> {
    using Base = board::CopyableMatch<CircuitMatch<Most>>;
    using Cells = typename Rhombus<Most>::Cells;
    using Refusal = board::Refusal;

public:
    using Base::layout;
    using Base::mover;

    CircuitMatch(const board::Layout& layout, const Rhombus<Most>& shape, bool withSwap)
        : Base(layout), m_shape(&shape), m_withSwap(withSwap)
    {
        for (int index = 0; index < layout.size(); ++index) {
            if (const board::Occupant holds = layout.opening[index]; holds == board::Occupant::Nothing)
                m_free[m_freeCount++] = static_cast<std::uint16_t>(index);
            else if (holds != board::Occupant::Blocked)
                addStone(static_cast<int>(holds), index);
        }
    }

    /// 0 is Red, and 1 Blue.
    [[nodiscard]] int colourOf(int seat) const { return board::sideOf(seat) ^ (m_swapped ? 1 : 0); }
    [[nodiscard]] const Cells& stones(int colour) const { return m_stones[colour]; }
    /// Whether the mover may, also before its round has begun.
    [[nodiscard]] bool canSwap() const { return m_withSwap && this->movesMade() == 1; }
    [[nodiscard]] bool swapComesNext() const { return m_withSwap && this->movesMade() == 0; }
    /// Occupant::First is a red stone.
    [[nodiscard]] board::Occupant holds(int index) const
    {
        if (m_stones[0][index] || m_stones[1][index])
            return m_stones[0][index] ? board::Occupant::First : board::Occupant::Second;
        return layout().opening[index];
    }
    /// The fewest more that would join a colour's edges. Nothing if it is cut off.
    [[nodiscard]] std::optional<int> stonesToJoin(int colour) const
    {
        Cells free;
        for (int index = 0; index < layout().size(); ++index)
            free[index] = isFree(index);
        Cells reached = m_shape->reach(colour, m_stones[colour], {});
        int stones = 0;
        for (; (reached & m_shape->farEdge(colour)).none(); ++stones) {
            const Cells more = (m_shape->nearEdge(colour) | m_shape->withNeighbours(reached)) & free & ~reached;
            if (more.none())
                return std::nullopt;
            reached = m_shape->reach(colour, m_stones[colour] | reached | more, reached | more);
        }
        return stones;
    }
    [[nodiscard]] Action placing(int index) const
    {
        return actionOf(placeVerb, mover(), layout().cells[index], layout().cells[index]);
    }

    [[nodiscard]] Action randomAction(Random& random) const
    {
        const int slot = random.below(m_freeCount + (canSwap() ? 1 : 0));
        return slot == m_freeCount ? actionOf(swapVerb, mover()) : placing(m_free[slot]);
    }

    /// It fills the whole board without looking, and then finds the move that had won.
    void playOutRandomly(std::span<Random, 2> dice, EventSink* sink)
    {
        this->advance(sink);
        while (!this->outcome().over() && m_withSwap && this->movesMade() < 2) {
            this->apply(randomAction(dice[board::sideOf(mover())]), sink);
            this->advance(sink);
        }
        if (this->outcome().over())
            return;

        const int colour = colourOf(mover());
        const std::span<const std::uint16_t> filling = shuffleFree(dice[mover() - 1], dice[2 - mover()]);
        const std::span<const std::uint16_t> moves = filling.first(playUntilJoined(colour, filling));
        if (sink != nullptr) {
            thread_local std::array<Cell, Most> cells;
            std::ranges::transform(moves, cells.begin(),
                                   [all = layout().cells.data()](int index) { return all[index]; });
            sink->recordInTurn({placedEvent(mover(), {}), placedEvent(board::rivalOf(mover()), {})},
                               std::span(cells).first(moves.size()));
        }
        this->countMoves(static_cast<int>(moves.size()));
        this->endIfDecided(sink);
    }

    [[nodiscard]] BoardView view() const override
    {
        BoardView view = this->viewWithoutPieces();
        for (SeatView& seat : view.seats) {
            const int colour = colourOf(seat.seat);
            seat.role = colour == 0 ? "red" : "blue";
            const TokenKind kind = colour == 0 ? TokenKind::RedStone : TokenKind::BlueStone;
            for (int index = 0; index < layout().size(); ++index) {
                if (m_stones[colour][index])
                    view.tokens.push_back({.kind = kind, .at = layout().cells[index], .id = index, .seat = seat.seat});
            }
            if (hasJoined(colour)) {
                for (const int index : m_shape->shortestChain(colour, m_stones[colour]))
                    view.winningLine.push_back(layout().cells[index]);
            }
        }
        return view;
    }

private:
    void addLegalActions(int seat, std::vector<Action>& actions) const override
    {
        for (int index = 0; index < layout().size(); ++index) {
            if (isFree(index))
                actions.push_back(placing(index));
        }
        if (canSwap())
            actions.push_back(actionOf(swapVerb, seat));
    }

    [[nodiscard]] Refusal judge(const Action& action) const override
    {
        if (swapVerb.isOf(action))
            return canSwap() ? Refusal::None : noSwap;
        if (!placeVerb.isOf(action))
            return Refusal::NoSuchAction;
        const int index = layout().indexOf(action.at);
        if (index < 0 || layout().opening[index] == board::Occupant::Blocked)
            return Refusal::NoCell;
        return isFree(index) ? Refusal::None : Refusal::Occupied;
    }

    void play(const Action& action, EventSink* sink) override
    {
        if (placeVerb.isOf(action)) {
            const int index = layout().indexOf(action.at);
            std::swap(*std::ranges::find(m_free, index), m_free[--m_freeCount]);
            addStone(colourOf(mover()), index);
        } else {
            m_swapped = true;
        }
        if (sink != nullptr)
            sink->record(placeVerb.isOf(action) ? placedEvent(mover(), action.at)
                                                : board::eventOf(CircuitEvent::Swap, mover()));
    }

    [[nodiscard]] std::optional<int> decidedWinner() const override
    {
        for (const int seat : {1, 2}) {
            if (hasJoined(colourOf(seat)))
                return seat;
        }
        return m_freeCount == 0 ? std::optional(Base::nobody) : std::nullopt;
    }

    void hashBoard(Hasher& hasher) const override
    {
        constexpr std::size_t wordBits = 64;
        const Cells word(~std::uint64_t{0});
        for (std::size_t first = 0; first < layout().cells.size(); first += wordBits)
            hasher.add((m_stones[0] >> first & word).to_ullong(), (m_stones[1] >> first & word).to_ullong());
        hasher.add((m_swapped ? 2 : 0) + (canSwap() ? 1 : 0));
    }

    [[nodiscard]] bool isFree(int index) const
    {
        return layout().opening[index] == board::Occupant::Nothing && !m_stones[0][index] && !m_stones[1][index];
    }
    [[nodiscard]] bool hasJoined(int colour) const { return (m_reached[colour] & m_shape->farEdge(colour)).any(); }

    [[nodiscard]] Event placedEvent(int seat, Cell cell) const
    {
        Event event = board::eventOf(CircuitEvent::Place, seat, cell, cell);
        event.reason = static_cast<std::uint8_t>(colourOf(seat));
        return event;
    }

    void addStone(int colour, int index)
    {
        m_stones[colour][index] = true;
        if ((m_shape->nearEdge(colour) | m_shape->withNeighbours(m_reached[colour]))[index])
            m_reached[colour] = m_shape->reach(colour, m_stones[colour], m_reached[colour]);
    }

    /// Takes every free cell, in the order in which randomAction() would with these dice in turn.
    std::span<const std::uint16_t> shuffleFree(Random own, Random rivals)
    {
        const std::span free = std::span(m_free).first(std::exchange(m_freeCount, 0));
        for (int left = static_cast<int>(free.size()); left > 0; --left) {
            std::swap(free[own.below(left)], free[left - 1]);
            std::swap(own, rivals);
        }
        std::ranges::reverse(free);
        return free;
    }

    /// Adds the stones of `filling` in turn, from the colour `first` on, until they win. Returns how many those are.
    int playUntilJoined(int first, std::span<const std::uint16_t> filling)
    {
        int length = static_cast<int>(filling.size());
        for (const int turn : {0, 1}) {
            const int colour = first ^ turn;
            if (const int moves =
                    m_shape->movesToJoin(colour, m_stones[colour], filling.subspan(turn), m_reached[colour])) {
                length = 2 * moves - 1 + turn;
                break;
            }
        }
        m_stones[first] = Rhombus<Most>::withEverySecond(m_stones[first], filling.first(length));
        m_stones[first ^ 1] = Rhombus<Most>::withEverySecond(m_stones[first ^ 1], filling.first(length).subspan(1));
        return length;
    }

    const Rhombus<Most>* m_shape;
    bool m_withSwap;
    bool m_swapped = false;
    std::array<Cells, 2> m_stones;
    std::array<Cells, 2> m_reached;           ///< the stones that are joined to their near edge
    std::array<std::uint16_t, Most> m_free{}; ///< in no order
    int m_freeCount = 0;
};

} // namespace hexwright::circuit
