#include "balance/batch.h"
#include "balance/sweep/axis.h"
#include "boards.h"
#include "catalog/review.h"
#include "rules/board/board_game.h"
#include "rules/board/board_rules.h"
#include "rules/board/square_match.h"
#include "sim/bots.h"
#include "support/test.h"
#include "validate/checks.h"

// Summit, a rule set that nothing outside this file knows: take cells in turn, and whoever takes a peak wins.
namespace hexwright::summit {
namespace {

bool isPeak(const ScenarioBody& scenario, Cell cell)
{
    return scenario.tiles.at(cell).level >= scenario.rules->options.front().numberIn(scenario.options);
}

class SummitMatch final : public board::CopyableMatch<SummitMatch, board::SquareMatch> {
public:
    static constexpr std::array verbs{board::Verb{"scale", 1}};

    explicit SummitMatch(const board::Layout& layout) : CopyableMatch(layout) {}

    [[nodiscard]] BoardView view() const override { return viewWith(TokenKind::Pawn, {}); }

private:
    void addLegalActions(int seat, std::vector<Action>& actions) const override
    {
        anyHolding(board::Occupant::Nothing, [&](Cell cell) {
            actions.push_back(actionOf(verbs[0], seat, cell, cell));
            return false;
        });
    }

    [[nodiscard]] board::Refusal judge(const Action& action) const override
    {
        if (!verbs[0].isOf(action))
            return board::Refusal::NoSuchAction;
        return at(action.at) == board::Occupant::Nothing ? board::Refusal::None : board::Refusal::NoCell;
    }

    void play(const Action& action, EventSink* /*sink*/) override
    {
        block(action.at);
        if (isPeak(layout().scenario, action.at))
            m_winner = mover();
    }

    [[nodiscard]] std::optional<int> decidedWinner() const override { return m_winner; }

    std::optional<int> m_winner;
};

struct SummitPresenter final : board::BoardPresenter {
    [[nodiscard]] ActionInfo info(const Match& /*match*/, const Action& /*action*/) const override { return {}; }
};

struct Climber final : Agent {
    Action choose(const Match& match, int seat) override
    {
        std::vector<Action> actions;
        match.legalActions(seat, actions);
        const TileMap& tiles = SummitMatch::of(match).layout().scenario.tiles;
        return std::ranges::max(actions, {}, [&](const Action& action) { return tiles.at(action.at).level; });
    }
};

void reportNoPeak(const Scenario& scenario, const checks::Report& report)
{
    if (!viewOf(scenario).poison)
        report(Message::verbatim("there is no peak"), {});
}

GameType gameType()
{
    GameType type = board::boardGame("summit", Message::verbatim("Summit"), GridKind::Square);
    type.tileFields = {TileField::Level};
    type.options.push_back({"peak", std::int64_t{5}, {}, {}, 2, 9});
    type.checks.push_back({"summit.no-peak", CheckWeight::StopsPlay, reportNoPeak, "piece.overlap"});
    type.bots.push_back({"climber", {}, [](const RuleSet& /*rules*/, std::uint64_t /*seed*/) -> std::unique_ptr<Agent> {
                             return std::make_unique<Climber>();
                         }});
    type.addToView = [](BoardView& view, const ScenarioBody& scenario) {
        scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
            if (isPeak(scenario, cell))
                view.poison = cell;
        });
    };
    type.addTokens = [](TokenSupply& supply, const Scenario& scenario) {
        board::addMarkers(supply, scenario, Message::verbatim("Flag"));
    };
    type.makeRules = makeRules<board::RulesOf<SummitMatch, SummitPresenter, SearchHints>>;
    return type;
}

} // namespace

class NewRulesTest : public QObject {
    Q_OBJECT

    const GameType m_type = gameType();

    [[nodiscard]] Scenario hill() const
    {
        Scenario scenario = emptyBoard(Rules(m_type), 3, 3);
        scenario.tiles.set({2, 1}, {plainType, 5});
        return scenario;
    }

    static QString checksFailedBy(const Scenario& scenario)
    {
        QStringList ids;
        for (const Finding& finding : review(scenario))
            ids << QString::fromStdString(std::string(finding.check));
        return ids.join(' ');
    }

private slots:
    void areChecked()
    {
        Scenario scenario = hill();
        QCOMPARE(checksFailedBy(scenario), "");
        setOption(scenario, "peak=6");
        VERIFY_CONTAINS(errorOf([&] { makeRuleSet(scenario); }), "there is no peak");

        scenario.pieces.push_back({.kind = PieceKind::Unit, .at = {7, 7}, .seat = 1});
        scenario.tiles.set({0, 0}, {plainType, 1, 2});
        QCOMPARE(checksFailedBy(scenario), "piece.off-map summit.no-peak field.ignored");
        QCOMPARE(review(scenario).back().message.english(), "the Summit rules ignore “owner” on the tile at 0,0");
    }

    void areDrawn()
    {
        Scenario scenario = hill();
        scenario.pieces.push_back({.kind = PieceKind::Unit, .seat = 2});
        const BoardView view = viewOf(scenario);
        QVERIFY(view.poison == (Cell{2, 1}) && view.tokens.at(0).kind == TokenKind::Pawn);
    }

    void playInABatchWithTheirOwnBotAndAnyOther()
    {
        QCOMPARE(balance::Batch(hill(), {.lineup = {{"climber"}}}).play({0, 20}, {}).wins[0], 20);
        const balance::Tally byChance = balance::Batch(hill(), {.lineup = {{"random"}}}).play({0, 40}, {});
        QVERIFY(byChance.wins[1] > 0 && byChance.wins[0] + byChance.wins[1] == 40);
        QCOMPARE(balance::axesOf(hill(), {}).back().id, "peak");
    }

    void haveTheThreeSkillsAndAreSolved()
    {
        for (const Skill skill : allSkills)
            QCOMPARE(balance::Batch(hill(), {.lineup = {{botOf(skill)}}}).play({0, 20}, {}).wins[0], 20);
        QCOMPARE(winnerSolvedInASecond(*makeRuleSet(hill())), 1);
    }

    void arePrinted()
    {
        const Scenario scenario = hill();
        Notices notices;
        const std::vector<TokenSort> tokens = TokenSupply(scenario).sorts(notices);
        QVERIFY(tokens.size() == 1 && tokens[0].copies == 9 && tokens[0].marker.english() == "Flag");
        const Scratch scratch;
        writeScenarioFile(scenario, scratch.path("summit.pdf"));
        QVERIFY(bytesOfFile(scratch.path("summit.pdf")).startsWith("%PDF"));
    }

    /// A check that names no place would never run.
    void everyListedRuleSetPlacesItsChecks()
    {
        const std::set<std::string_view> places{
            "",
#define HEXWRIGHT_CHECK(function, id, weight, suits) id,
#include "validate/check_list.h"
        };
        for (const Rules rules : allRules()) {
            for (const Check& check : rules->checks)
                QVERIFY2(places.contains(check.before), std::string(check.id).c_str());
        }
    }
};

HEXWRIGHT_TEST(NewRulesTest)

} // namespace hexwright::summit
