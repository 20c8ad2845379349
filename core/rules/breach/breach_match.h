#pragma once

#include "rules/board/square_match.h"

namespace hexwright::breach {

enum class BreachEvent : std::uint8_t { Capture = board::firstGameEvent };
constexpr board::Refusal notForward = board::ownRefusal(0);
constexpr board::Refusal noStraightCapture = board::ownRefusal(1);

/// Breakthrough.
class BreachMatch final : public board::CopyableMatch<BreachMatch, board::SquareMatch> {
public:
    static constexpr std::array verbs{board::moveVerb};

    explicit BreachMatch(const board::Layout& layout);

    /// 1 down the rows, or -1 up.
    [[nodiscard]] int forwardOf(int seat) const { return seat == 1 ? m_forward : -m_forward; }
    [[nodiscard]] int farRowOf(int seat) const { return forwardOf(seat) > 0 ? layout().box.max.r : layout().box.min.r; }

    [[nodiscard]] BoardView view() const override { return viewWith(TokenKind::Pawn, {}); }
    /// One that wins, else the capture of a piece that is about to, else any.
    [[nodiscard]] Action urgentStep(Random& random) const;

private:
    void addLegalActions(int seat, std::vector<Action>& actions) const override;
    [[nodiscard]] board::Refusal judge(const Action& action) const override;
    void play(const Action& action, EventSink* sink) override;
    [[nodiscard]] std::optional<int> decidedWinner() const override;

    /// Calls visit(Action) for each legal one until it returns true, and returns whether it did.
    template <typename Visit>
    bool anyStep(Visit visit) const;

    int m_forward;
};

} // namespace hexwright::breach
