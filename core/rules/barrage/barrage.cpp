#include "model/design_aids.h"
#include "rules/barrage/barrage_intuition.h"
#include "rules/barrage/presenter.h"
#include "rules/board/board_game.h"
#include "rules/board/board_rules.h"
#include "rules/board/checks.h"
#include "sim/time_control.h"

namespace hexwright::barrage {
namespace {

struct BarrageHints final : SearchHints {
    [[nodiscard]] Action playoutAction(const Match& match, int /*seat*/, Random& random) const override
    {
        return BarrageMatch::of(match).anyMoveAndShot(random);
    }
    /// By how many more moves it has than its rival.
    [[nodiscard]] std::optional<int> prospects(const Match& match, int seat) const override
    {
        const BarrageMatch& game = BarrageMatch::of(match);
        const std::int64_t own = game.movesOf(seat) + 1;
        return static_cast<int>(own * fullProspects / (own + game.movesOf(board::rivalOf(seat)) + 1));
    }
};

struct BarrageRules final : board::RulesOf<BarrageMatch, BarragePresenter, BarrageHints> {
    using RulesOf::RulesOf;
    [[nodiscard]] std::unique_ptr<Intuition> makeIntuition(Skill skill) const override
    {
        return makeBarrageIntuition(layout(), skill);
    }
};

void addTableRules(Rulebook& book, const Scenario& scenario)
{
    board::addBoardRules(
        book, scenario, Message::tr("Leave the other side no move."),
        {RuleEntry{
             Message::tr("Move"),
             Message::tr("Move one piece any distance along a row, a column or a diagonal, over empty cells only.")},
         RuleEntry{Message::tr("Shoot"),
                   Message::tr("From where it stops, it must shoot in the same way, and may hit the cell "
                               "that it left. Mark that cell as blocked: no piece and no shot enters it again.")}});
}

} // namespace

GameType gameType()
{
    GameType type = board::boardGame(
        "barrage", Message::tr("Barrage"), GridKind::Square,
        board::eventTable({{BarrageEvent::Shot, "tile", Message::tr("Tile changed"), EventKind::Changes}}));
    addClockOptions(type, {60, 10});
    if constexpr (withDesignAids)
        type.checks.push_back(board::sideEmpty);
    type.samples = {"boards/barrage.json"};
    type.addToView = [](BoardView& view, const ScenarioBody& /*scenario*/) {
        for (Token& token : view.tokens)
            token.kind = token.kind == TokenKind::Pawn ? TokenKind::Gunner : token.kind;
    };
    type.addTokens = [](TokenSupply& supply, const Scenario& scenario) {
        board::addMarkers(supply, scenario, Message::tr("Blocked"));
    };
    type.addRules = addTableRules;
    type.makeRules = makeRules<BarrageRules>;
    return type;
}

} // namespace hexwright::barrage
