#include "catalog/review.h"
#include "core/boards/boards.h"
#include "core/boards/former_layouts.h"
#include "edit/resize.h"
#include "edit/scenario_edits.h"
#include "samples/given_rules.h"
#include "sim/playback.h"
#include "support/test.h"

namespace hexwright {

class GivenRulesTest : public QObject {
    Q_OBJECT

    static QString errorsOf(const Scenario& board)
    {
        QStringList errors;
        for (const Finding& finding : review(board)) {
            if (finding.severity == Severity::Error)
                errors.append(QString::fromStdString(finding.message.english()));
        }
        return errors.join('\n');
    }

    static std::vector<Cell> objectivesOf(const Scenario& board)
    {
        std::vector<Cell> cells = board.tiles.cells();
        std::erase_if(cells, [&](Cell cell) { return !board.behaviourAt(cell).objective; });
        return cells;
    }

    static void addLayouts()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"citadel", "frontline", "imperium", "imperium-battle", "gladius"})
            QTest::newRow(name) << name;
    }

private slots:
    void anUntouchedLayoutBecomesItsSample_data() { addLayouts(); }

    void anUntouchedLayoutBecomesItsSample()
    {
        QFETCH(QString, name);
        const Scenario layout = formerLayout(name);
        QVERIFY(!layout.rules->isPlayable() && review(layout).empty());
        const Scenario given = withRulesGiven(layout).scenario;
        const Scenario sample = shippedBoard(name);
        QVERIFY(given.rules == sample.rules && given.cards == sample.cards && given.pieces == sample.pieces);
        QVERIFY(given.options == sample.options && given.properties == sample.properties);
        QVERIFY(given.briefing == sample.briefing && given.targets == sample.targets);
        QVERIFY(given.tileTypes == sample.tileTypes);
        QCOMPARE(given.tiles.cells(), layout.tiles.cells());
        const TileMap& ground = (layout.tileTypes.empty() ? sample : layout).tiles;
        QVERIFY(
            std::ranges::all_of(ground.cells(), [&](Cell cell) { return given.tiles.at(cell) == ground.at(cell); }));
        QVERIFY(review(given).empty());
        QVERIFY(sampleForLayout(given) == nullptr);
    }

    void aResizedAndCutLayoutPlays_data() { addLayouts(); }

    void aResizedAndCutLayoutPlays()
    {
        QFETCH(QString, name);
        for (const BoardSize size : {BoardSize{5, 5}, BoardSize{6, 8}, BoardSize{12, 11}}) {
            Scenario layout = resized(formerLayout(name), {.size = size}).scenario;
            layout.tiles.set({size.width / 2, 0}, {});
            layout.tiles.set({size.width / 2, size.height - 1}, tileOf(Terrain::Wall));
            const GivenRules given = withRulesGiven(layout);
            QCOMPARE(given.obstacle.english(), "");
            QCOMPARE(errorsOf(given.scenario), "");
            QCOMPARE(given.scenario.tiles.cells(), layout.tiles.cells());
            QCOMPARE(given.scenario.pieces.size(), shippedBoard(name).pieces.size());
            QCOMPARE(objectivesOf(given.scenario).empty(), objectivesOf(shippedBoard(name)).empty());
            Playback game(makeRuleSet(given.scenario), {1, {"novice"}});
            QVERIFY(game.step(Stride::Round));
        }
    }

    void whatTheDesignerMadeStays()
    {
        Scenario layout = formerLayout("frontline");
        layout.name = "Mine";
        layout.briefing = "Hold the pass.";
        layout.options["ordersPerTurn"] = std::int64_t{2};
        layout.options["weather"] = std::string("rain");
        layout.tileTypes.front().color = "#123456";
        layout.tiles.set({0, 0}, layout.tiles.at({4, 4}));
        layout.pieces = {{.kind = PieceKind::Start, .at = {8, 8}, .seat = 1},
                         {.kind = PieceKind::Unit, .at = {7, 7}, .name = "Guard", .seat = 1}};
        const Scenario given = withRulesGiven(layout).scenario;
        QVERIFY(given.name == "Mine" && given.briefing == "Hold the pass." && given.tiles == layout.tiles);
        QCOMPARE(optionText(given.options.at("ordersPerTurn")), "2");
        QCOMPARE(given.properties.at("weather"), "\"rain\"");
        QCOMPARE(given.tileTypes.front().color, "#123456");
        QCOMPARE(objectivesOf(given).size(), 6U);
        QVERIFY(given.pieces[0] == layout.pieces[0]);
        QVERIFY(given.pieces[1].name == "Guard" && given.pieces[1].card == "pikes");
        QCOMPARE(std::ranges::count(given.pieces, 1, &Piece::seat), 2);
        QCOMPARE(errorsOf(given), "");
    }

    void anEditedBriefingLosesOnlyItsClaimToBeALayout()
    {
        Scenario layout = formerLayout("citadel");
        layout.briefing.replace(0, 7, "Towers");
        QCOMPARE(withRulesGiven(layout).scenario.briefing, "Towers, built up to 7 levels high.");
    }

    void aPawnMarksWhereAGladiatorBegins()
    {
        Scenario layout = formerLayout("gladius");
        layout.pieces = {{.kind = PieceKind::Unit, .at = {0, 0}, .seat = 2}};
        const Scenario given = withRulesGiven(layout).scenario;
        QVERIFY(given.pieces.size() == 2 && given.pieces[0].kind == PieceKind::Start);
        QCOMPARE(given.pieces[0].heroes.size(), 3U);
        QCOMPARE(errorsOf(given), "");
    }

    void rulesChosenByHandBringTheSampleOfTheSameEngine()
    {
        Scenario layout = formerLayout("imperium");
        layout.rules = rulesNamed("frontline");
        QVERIFY(readiedForItsRules(layout).value_or(layout).cards == shippedBoard("imperium").cards);
    }

    void aCardOfTheProjectStaysAsItIs()
    {
        Project project;
        const Card own{.id = "pikes", .name = "A fish"};
        project.cards.edit().push_back(own);
        applyPatch(project, importScenario(withRulesGiven(formerLayout("frontline")).scenario));
        QVERIFY(project.cards->front() == own);
        QCOMPARE(errorsOf(resolve(project, *project.scenarios.front())), "");
    }

    void whatCannotBeGivenRulesSaysWhy()
    {
        const Scenario large = resized(formerLayout("citadel"), {.size = BoardSize{200, 5}}).scenario;
        QVERIFY_THROWS_EXCEPTION(Error, withRulesGiven(large));
        QVERIFY(!withRulesGiven(resized(formerLayout("gladius"), {.size = BoardSize{1, 1}}).scenario).obstacle.empty());
        Scenario other = formerLayout("citadel");
        other.properties["engine"] = "\"Chess\"";
        QVERIFY(sampleForLayout(other) == nullptr);
    }
};

HEXWRIGHT_TEST(GivenRulesTest)

} // namespace hexwright
