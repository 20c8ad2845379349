#include "rules/barrage/barrage_match.h"
#include "rules/board/board_game.h"
#include "rules/board/board_rules.h"
#include "rules/board/checks.h"
#include "sim/time_control.h"

namespace hexwright::barrage {
namespace {

class BarrageRules final : public board::BoardRules {
public:
    explicit BarrageRules(const Scenario& scenario) : BoardRules(scenario), m_opening(layout()) {}

    [[nodiscard]] std::vector<Message> primer() const override
    {
        return {Message::tr(
            "Take turns to move a piece any distance along a free row, column or diagonal. From there it shoots in the "
            "same way, and the cell that it hits is blocked for good. Whoever cannot move loses.")};
    }

private:
    [[nodiscard]] std::unique_ptr<Match> opening() const override { return m_opening.clone(); }

    BarrageMatch m_opening;
};

} // namespace

GameType gameType()
{
    GameType type = board::boardGame("barrage", Message::tr("Barrage"), GridKind::Square);
    addClockOptions(type, {60, 10});
    type.checks.push_back(board::sideEmpty);
    type.samples = {"boards/barrage.json"};
    type.addToView = [](BoardView& view, const ScenarioBody& /*scenario*/) {
        board::showUnitsAs(TokenKind::Gunner, view);
    };
    type.addTokens = [](TokenSupply& supply, const Scenario& scenario) {
        board::addMarkers(supply, scenario, Message::tr("Blocked"));
    };
    type.makeRules = board::makeRules<BarrageRules>;
    return type;
}

} // namespace hexwright::barrage
