#pragma once

#include "rules/board/turn_match.h"
#include "rules/circuit/rhombus.h"

namespace hexwright::circuit {

/// The game of Hex, on a board of up to `Most` cells. The designer's stones of seat 1 are red.
template <std::size_t Most>
class CircuitMatch final : public board::Copying<CircuitMatch<Most>> {
    using Base = board::Copying<CircuitMatch<Most>>;
    using Cells = typename Rhombus<Most>::Cells;
    using Verb = board::Verb;
    using Refusal = board::Refusal;

public:
    using Base::layout;
    using Base::mover;

    CircuitMatch(const board::Layout& layout, const Rhombus<Most>& shape, bool withSwap)
        : Base(layout), m_shape(&shape), m_withSwap(withSwap)
    {
        for (int index = 0; index < layout.size(); ++index) {
            if (const board::Holds holds = layout.opening[index]; holds == board::Holds::Nothing)
                m_free[m_freeCount++] = static_cast<std::uint16_t>(index);
            else if (holds != board::Holds::Blocked)
                joins(static_cast<int>(holds), index);
        }
    }

    /// 0 is Red, and 1 Blue.
    [[nodiscard]] int colourOf(int seat) const { return board::sideOf(seat) ^ (m_swapped ? 1 : 0); }
    [[nodiscard]] const Cells& stones(int colour) const { return m_stones[colour]; }
    /// Whether the mover may, also before its round has begun.
    [[nodiscard]] bool canSwap() const { return m_withSwap && this->movesMade() == 1; }

    void legalActions(std::vector<Action>& actions) const override
    {
        actions.clear();
        for (int index = 0; index < layout().size(); ++index) {
            if (isFree(index))
                actions.push_back(placing(index));
        }
        if (canSwap())
            actions.push_back(actionOf(Verb::Swap, mover()));
    }

    [[nodiscard]] Action randomAction(Random& random) const override
    {
        const int slot = random.below(m_freeCount + (canSwap() ? 1 : 0));
        return slot == m_freeCount ? actionOf(Verb::Swap, mover()) : placing(m_free[slot]);
    }

    bool playOutRandomly(std::span<Random, 2> dice, EventSink* sink) override
    {
        // The first round may find the game decided, and the second may be a swap.
        const int roundsToStep = m_withSwap ? 2 : 1;
        while (!this->outcome().over() && (this->moment().seat != 0 || this->movesMade() < roundsToStep)) {
            if (this->moment().seat == 0)
                this->advance(sink);
            else
                this->apply(randomAction(dice[board::sideOf(mover())]), sink);
        }
        if (this->outcome().over())
            return true;
        const int freeBefore = m_freeCount;
        for (int seat = mover();
             !placeFrom(dice[board::sideOf(seat)].below(m_freeCount), seat, sink) && m_freeCount > 0;)
            seat = board::rivalOf(seat);
        this->countMoves(freeBefore - m_freeCount);
        this->endIfDecided(sink);
        return true;
    }

    [[nodiscard]] ActionInfo info(const Action& action) const override
    {
        if (board::verbOf(action) == Verb::Place)
            return {.offer = Offer::Direct, .title = Message::tr("Place a stone at %1").arg(cellText(action.at))};
        return {.offer = Offer::Button,
                .title = Message::tr("Swap"),
                .help = Message::tr("You become Red, with the stone that was played. The opener moves next, as Blue.")};
    }

    [[nodiscard]] Message whyNothingAt(Cell /*by*/, Cell at) const override
    {
        return this->objectionTo(actionOf(Verb::Place, mover(), at, at));
    }

    [[nodiscard]] TurnWords turnWords(std::optional<Cell> /*chosen*/) const override
    {
        return {(colourOf(mover()) == 0 ? Message::tr("Seat %1: place a red stone")
                                        : Message::tr("Seat %1: place a blue stone"))
                    .arg(mover())};
    }

    [[nodiscard]] BoardView view() const override
    {
        BoardView view = this->bareView();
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

    [[nodiscard]] std::vector<Standing> standings() const override
    {
        const std::array<Standing, 2> colours{{{Message::tr("Red"), Message::tr("Joins top and bottom")},
                                               {Message::tr("Blue"), Message::tr("Joins left and right")}}};
        return {colours[colourOf(1)], colours[colourOf(2)]};
    }

private:
    [[nodiscard]] Refusal judge(const Action& action) const override
    {
        if (board::verbOf(action) == Verb::Swap)
            return canSwap() ? Refusal::None : Refusal::NoSwap;
        if (board::verbOf(action) != Verb::Place)
            return Refusal::NoSuchAction;
        const int index = layout().indexOf(action.at);
        if (index < 0 || layout().opening[index] == board::Holds::Blocked)
            return Refusal::NoCell;
        return isFree(index) ? Refusal::None : Refusal::Occupied;
    }

    void play(const Action& action, EventSink* sink) override
    {
        if (board::verbOf(action) == Verb::Place) {
            const auto slot = std::ranges::find(m_free, layout().indexOf(action.at)) - m_free.begin();
            placeFrom(static_cast<int>(slot), mover(), sink);
            return;
        }
        m_swapped = true;
        if (sink != nullptr)
            sink->record(board::eventOf(EventType::Swap, mover()));
    }

    [[nodiscard]] std::optional<int> verdict() const override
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
        return layout().opening[index] == board::Holds::Nothing && !m_stones[0][index] && !m_stones[1][index];
    }
    [[nodiscard]] bool hasJoined(int colour) const { return (m_reached[colour] & m_shape->farEdge(colour)).any(); }
    [[nodiscard]] Action placing(int index) const
    {
        return actionOf(Verb::Place, mover(), layout().cells[index], layout().cells[index]);
    }

    /// Adds a stone, and returns whether its colour has joined its edges.
    bool joins(int colour, int index)
    {
        Cells stone;
        stone[index] = true;
        m_stones[colour] |= stone;
        if ((stone & (m_shape->nearEdge(colour) | m_shape->withNeighbours(m_reached[colour]))).none())
            return false;
        m_reached[colour] = m_shape->flood(m_reached[colour] | stone, m_stones[colour]);
        return hasJoined(colour);
    }

    /// On the cell in that slot of m_free. Returns whether it wins.
    bool placeFrom(int slot, int seat, EventSink* sink)
    {
        const int index = std::exchange(m_free[slot], m_free[m_freeCount - 1]);
        --m_freeCount;
        if (sink != nullptr) {
            Event event = board::eventOf(EventType::Place, seat, layout().cells[index], layout().cells[index]);
            event.reason = static_cast<std::uint8_t>(colourOf(seat));
            sink->record(event);
        }
        return joins(colourOf(seat), index);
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
