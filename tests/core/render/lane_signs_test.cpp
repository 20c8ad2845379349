#include "grid/footprints.h"
#include "render/ground_painter.h"
#include "render/shapes.h"
#include "support/games.h"
#include "support/test.h"
#include "view/lane_signs.h"

namespace hexwright {
namespace {

/// A lane from 0,0 to 6,0, with the spawn point A on it and B beside its other end.
Scenario straightRoad()
{
    Scenario scenario;
    scenario.rules = defaultRules();
    for (const Cell cell : brushCells(GridKind::Hex, {3, 0}, 9))
        scenario.tiles.set(cell, plainTile);
    scenario.lanes = {{.name = "Road", .hexes = cellsAlong(GridKind::Hex, {0, 0}, {6, 0})}};
    scenario.pieces = {{.at = {2, 0}, .name = "A"}, {.at = {7, -1}, .name = "B"}};
    scenario.cards = {{.id = "spider", .kind = CardKind::Critter, .hp = 2, .ap = 1}};
    return scenario;
}

LaneSigns signsOfRoad(const Scenario& scenario)
{
    return LaneSigner().signsOf(viewOf(scenario)).at(0);
}

} // namespace

class LaneSignsTest : public QObject {
    Q_OBJECT

private slots:
    void theArrowsAreTheStepsThatUnitsTake()
    {
        Scenario scenario = straightRoad();
        QVERIFY(signsOfRoad(scenario).steps.empty());
        scenario.waves = {{.round = 1, .point = "A", .card = "spider", .lane = "Road"}};
        scenario.options["roundLimit"] = std::int64_t{9};

        Playback game(scenario.rules->makeRules(scenario), {});
        std::vector<LaneStep> taken;
        for (Cell at{2, 0}; game.stepOnce();) {
            const BoardView view = game.match().view();
            QVERIFY(view.arrivals == viewOf(scenario).arrivals);
            for (const Token& token : view.tokens) {
                if (isUnit(token.kind) && token.at != at)
                    taken.emplace_back(std::exchange(at, token.at), token.at);
            }
        }
        QCOMPARE(taken.size(), 4U);
        QVERIFY(signsOfRoad(scenario).steps == taken);
    }

    void aLaneThatIsWalkedBothWaysShowsBoth()
    {
        Scenario scenario = straightRoad();
        scenario.waves = {{.round = 1, .point = "A", .card = "spider", .lane = "Road"}};
        GroundPainter painter;
        painter.show(viewOf(scenario));
        scenario.cards.push_back(
            {.id = "raid",
             .kind = CardKind::Event,
             .effects = {{.kind = EffectKind::Spawn, .card = "spider", .point = "B", .lane = "Road"}}});
        const std::vector<LaneStep> steps = signsOfRoad(scenario).steps;
        QCOMPARE(steps.size(), 10U);
        QCOMPARE(std::ranges::count(steps, LaneStep({3, 0}, {4, 0})) +
                     std::ranges::count(steps, LaneStep({4, 0}, {3, 0})),
                 2);
        QVERIFY(painter.show(viewOf(scenario)).back().contains(pointOf(Tiling(), {3, 0})));
        QVERIFY(painter.show(viewOf(scenario)).empty());
    }

    void aLanesNameKeepsClearOfOtherNames()
    {
        Scenario scenario = straightRoad();
        QCOMPARE(signsOfRoad(scenario).nameAt, (Cell{3, 0}));
        scenario.pieces[0].at = {3, 0};
        QCOMPARE(signsOfRoad(scenario).nameAt, (Cell{4, 0}));
        scenario.pieces.clear();
        scenario.lanes.push_back({.name = "Cross", .hexes = cellsAlong(GridKind::Hex, {3, -4}, {3, 4})});
        const std::vector<LaneSigns> signs = LaneSigner().signsOf(viewOf(scenario));
        QCOMPARE(signs[0].nameAt, (Cell{2, 0}));
        QCOMPARE(signs[1].nameAt, (Cell{3, 1}));
    }
};

HEXWRIGHT_TEST(LaneSignsTest)

} // namespace hexwright
