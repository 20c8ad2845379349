#pragma once

#include "rules/board/square_match.h"

namespace hexwright::barrage {

constexpr board::Verb volleyVerb{"move", 3, 0, "shoot"};
enum class BarrageEvent : std::uint8_t { Shot = board::firstGameEvent };
constexpr board::Refusal noFreeLine = board::ownRefusal(0);
constexpr board::Refusal noFreeShot = board::ownRefusal(1);

/// The game of the Amazons. A move and its shot are one action.
class BarrageMatch final : public board::CopyableMatch<BarrageMatch, board::SquareMatch> {
public:
    static constexpr std::array verbs{board::moveVerb, volleyVerb};

    explicit BarrageMatch(const board::Layout& layout) : CopyableMatch(layout) {}

    [[nodiscard]] BoardView view() const override { return viewWith(TokenKind::Gunner, tileOf(Terrain::Wall)); }
    /// Without their shots.
    [[nodiscard]] int movesOf(int seat) const;
    /// Any move, and then any shot.
    [[nodiscard]] Action anyMoveAndShot(Random& random) const;

private:
    void addLegalActions(int seat, std::vector<Action>& actions) const override;
    [[nodiscard]] board::Refusal judge(const Action& action) const override;
    void play(const Action& action, EventSink* sink) override;
    [[nodiscard]] std::optional<int> decidedWinner() const override;

    /// Calls visit(Cell) for each that a free line from `from` reaches. `left` counts as free.
    template <typename Visit>
    void forEachReached(Cell from, Cell left, Visit visit) const;
    /// Calls visit(from, to).
    template <typename Visit>
    void forEachMove(int seat, Visit visit) const;
    [[nodiscard]] bool reaches(Cell from, Cell left, Cell to) const;
};

} // namespace hexwright::barrage
