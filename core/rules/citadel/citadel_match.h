#pragma once

#include "rules/board/turn_match.h"
#include "rules/citadel/tower.h"

namespace hexwright::citadel {

enum class CitadelEvent : std::uint8_t { Raise = board::firstGameEvent, Undermine, Rubble, Summit };

constexpr board::Refusal notBeside = board::ownRefusal(0);
constexpr board::Refusal tooSteep = board::ownRefusal(1);
constexpr board::Refusal workIsDue = board::ownRefusal(2);
constexpr board::Refusal workOnTop = board::ownRefusal(3);
constexpr board::Refusal cannotRaise = board::ownRefusal(4);
constexpr board::Refusal cannotUndermine = board::ownRefusal(5);

/// Makes the pawns climbers, on top of their heights.
void showClimbers(BoardView& view, int levels);

/// A step and its work are one action. Each adds a level to the board or spends a mine, so every game ends.
class CitadelMatch final : public board::CopyableMatch<CitadelMatch> {
public:
    /// By Work.
    static constexpr std::array verbs{board::moveVerb, board::Verb{"raise", 3, 0, "raise"},
                                      board::Verb{"undermine", 3, 1, "undermine"}};

    explicit CitadelMatch(const board::Layout& layout) : CopyableMatch(layout), m_tower(layout) {}

    [[nodiscard]] const Tower& tower() const { return m_tower; }
    [[nodiscard]] Action actionOf(int seat, const Turn& turn) const;
    [[nodiscard]] Turn turnOf(const Action& action) const;

    [[nodiscard]] BoardView view() const override;

private:
    void addLegalActions(int seat, std::vector<Action>& actions) const override;
    [[nodiscard]] board::Refusal judge(const Action& action) const override;
    void play(const Action& action, EventSink* sink) override;
    [[nodiscard]] std::optional<int> decidedWinner() const override;
    void hashBoard(Hasher& hasher) const override { m_tower.addTo(hasher); }

    Tower m_tower;
};

} // namespace hexwright::citadel
