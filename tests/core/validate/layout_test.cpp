#include "base/random.h"
#include "grid/hex.h"
#include "inspection.h"

using namespace hexwright;

class LayoutTest : public QObject {
    Q_OBJECT

    using Mistake = std::function<void(Scenario&)>;
    static constexpr Tile wall = tileOf(Terrain::Wall);

    /// Two seats, and lanes along 4, 7 and 10 each way. It is the same after a half turn.
    static Scenario soundLayout()
    {
        Scenario scenario = openField(15);
        scenario.pieces = {startOf(1, {7, 1}), startOf(2, {7, 13})};
        for (const int place : {4, 7, 10}) {
            Lane down{"V" + std::to_string(place), LaneAxis::Vertical};
            Lane across{"H" + std::to_string(place), LaneAxis::Horizontal};
            for (int along = 3; along <= 11; ++along) {
                down.hexes.push_back({place, along});
                across.hexes.push_back({along, place});
            }
            scenario.lanes.insert(scenario.lanes.end(), {down, across});
            for (const int row : {4, 7, 10})
                scenario.tiles.set({place, row}, tileOf(Terrain::Nexus));
        }
        return scenario;
    }

    static Scenario planted(const Mistake& plant)
    {
        Scenario scenario = soundLayout();
        plant(scenario);
        return scenario;
    }

    static void boxIn(Scenario& scenario, Cell cell)
    {
        scenario.pieces.push_back({PieceKind::Synthesizer, cell});
        for (const Cell step : hexDirections)
            scenario.tiles.set(cell + step, wall);
    }

    static void verifyFixed(const Mistake& plant, const QString& expected)
    {
        const Scenario scenario = planted(plant);
        const std::vector<Finding> findings = butForSymmetry(validate(scenario));
        QCOMPARE(linesOf(findings).left(expected.size()), expected);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(linesOf(butForSymmetry(validate(afterFix(scenario, findings.front())))), "");
    }

    static QString checksThatFind(const Scenario& scenario)
    {
        QStringList ids;
        for (const Finding& finding : butForSymmetry(validate(scenario)))
            ids += QString::fromStdString(std::string(finding.check));
        ids.removeDuplicates();
        return ids.join(' ');
    }

private slots:
    void aSoundLayoutHasNoFinding()
    {
        QCOMPARE(linesOf(validate(soundLayout())), "");
        QCOMPARE(linesOf(validate(openField(0))), "");
    }

    void islandsAreJoined()
    {
        verifyFixed([](Scenario& s) { s.tiles.set({-3, 5}, tileOf(Terrain::Loot)); },
                    "map.disconnected error: the map falls into 2 parts: no walk leads from the largest to -3,5 @-3,5");
        verifyFixed(
            [](Scenario& s) {
                s.tiles.set({-1, 7}, tileOf(Terrain::Generic));
                s.tiles.set({-2, 7}, tileOf(Terrain::Generic));
                s.pieces.push_back({PieceKind::Breeder, {-1, 7}});
                s.pieces.push_back({PieceKind::Breeder, {14, 7}});
            },
            "map.disconnected error");
    }

    void aBridgeLeavesTheMapsBoundsOnlyToPassASpawner()
    {
        Scenario scenario = openField(0);
        for (int r = 0; r < 5; ++r)
            scenario.tiles.set({0, r}, r == 2 ? wall : tileOf(Terrain::Generic));
        QCOMPARE(afterFix(scenario, butForSymmetry(validate(scenario)).at(0)).tiles.size(), 5);
        scenario.tiles.set({0, 2}, tileOf(Terrain::Generic));
        scenario.pieces.push_back({PieceKind::Synthesizer, {0, 2}});
        const Scenario fixed = afterFix(scenario, butForSymmetry(validate(scenario)).at(0));
        QCOMPARE(fixed.tiles.size(), 7);
        QCOMPARE(checksThatFind(fixed), "");
    }

    void anyScatterOfWallsIsJoinedInOneFix()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Scenario scenario = openField(20);
            scenario.grid = seed % 2 == 0 ? GridKind::Hex : GridKind::Square;
            for (int walls = 0; walls < 400; ++walls)
                scenario.tiles.set({random.below(20), random.below(20)}, walls % 2 == 0 ? wall : Tile());
            QCOMPARE(checksThatFind(scenario), "map.disconnected");
            QCOMPARE(checksThatFind(afterFix(scenario, butForSymmetry(validate(scenario)).front())), "");
        }
    }

    void aStartsRingIsMended()
    {
        verifyFixed([](Scenario& s) { s.tiles.set({7, 0}, {}); },
                    "start.near-edge error: the start at 7,1 is at the edge of the map: there is no tile at 7,0 @7,1");
        verifyFixed([](Scenario& s) { s.tiles.set({8, 1}, tileOf(Terrain::Trap)); },
                    "start.ring-special error: the start at 7,1 needs generic tiles under and round it, but 8,1 is of "
                    "the type Trap @8,1");
        verifyFixed([](Scenario& s) { s.tiles.set({7, 1}, tileOf(Terrain::Loot)); }, "start.ring-special error");
        const Scenario grassy = planted([](Scenario& s) {
            s.tileTypes.push_back({"grass"});
            s.tiles.set({7, 1}, {firstCustomType});
        });
        QCOMPARE(checksThatFind(grassy), "");
    }

    void startsNeedToBeThreeApart()
    {
        Scenario scenario = openField(9);
        scenario.pieces = {startOf(1, {3, 4}), startOf(2, {5, 4})};
        QCOMPARE(linesOf(butForSymmetry(validate(scenario))),
                 "start.too-close error: the start at 3,4 and the start at 5,4 are only 2 "
                 "apart; starts need at least 3 @3,4 @5,4");
        scenario.pieces[1].at = {5, 5};
        QCOMPARE(checksThatFind(scenario), "");
    }

    void seatsAreRenumbered()
    {
        verifyFixed([](Scenario& s) { s.pieces[1].seat = 1; }, "start.seats error: seat 1 has 2 starts @7,1 @7,13");
        verifyFixed([](Scenario& s) { s.pieces[1].seat = 0; }, "start.seats error: the start at 7,13 has no seat");
        verifyFixed([](Scenario& s) { s.pieces[1].seat = 3; },
                    "start.seats error: seat 3 has a start, but seat 2 has none @7,13");
    }

    void whatASeatHasFollowsItsNumber()
    {
        const Scenario scenario = planted([](Scenario& s) {
            s.pieces[0].team = s.pieces[1].seat = 5;
            s.pieces.push_back({.kind = PieceKind::Unit, .at = {2, 2}, .seat = 5});
            s.tiles.set({7, 13}, {typeIndexOf(Terrain::Generic), 6, 5});
        });
        const Scenario fixed = afterFix(scenario, butForSymmetry(validate(scenario)).at(0));
        QCOMPARE(fixed.pieces[0].team, 2);
        QCOMPARE(fixed.pieces[1].seat, 2);
        QCOMPARE(fixed.pieces[2].seat, 2);
        QVERIFY(fixed.tiles.at({7, 13}) == (Tile{typeIndexOf(Terrain::Generic), 6, 2}));
    }

    void aBoxedInSpawnerGetsADoor()
    {
        verifyFixed(
            [](Scenario& s) {
                s.pieces.clear();
                boxIn(s, {1, 1});
                s.tiles.set({0, 0}, wall);
            },
            "spawner.boxed-in error: the synthesizer at 1,1 is boxed in: nothing can walk to it or away from it @1,1");
    }

    void aBrokenLaneIsLedOverOpenGround()
    {
        verifyFixed([](Scenario& s) { s.tiles.set({4, 5}, wall); },
                    "lane.broken error: the lane “V4” runs into a wall at 4,5 @4,5");
        verifyFixed([](Scenario& s) { s.tiles.set({4, 3}, {}); },
                    "lane.broken error: the lane “V4” runs off the map at 4,3 @4,3");
        const Mistake cut = [](Scenario& s) { std::erase(s.lanes[0].hexes, Cell{4, 5}); };
        verifyFixed(cut, "lane.broken error: the lane “V4” is in 2 pieces @4,3");
        QVERIFY(afterFix(planted(cut), butForSymmetry(validate(planted(cut))).at(0)) == soundLayout());
    }

    void aLaneIsNotLedAcrossAGulf()
    {
        Scenario scenario = openField(3);
        scenario.tiles.set({9, 0}, tileOf(Terrain::Generic));
        scenario.lanes.push_back({"Far", LaneAxis::Horizontal, {{2, 0}, {9, 0}}});
        VERIFY_CONTAINS(errorOf([&] { afterFix(scenario, butForSymmetry(validate(scenario)).at(1)); }),
                        "no walk joins");
    }

    void lanesAreCountedOnlyIfThereAreAny()
    {
        VERIFY_CONTAINS(
            linesOf(butForSymmetry(validate(planted([](Scenario& s) { s.lanes.pop_back(); })))),
            "lane.count warning: the map should have 3 lanes each way, and has 3 vertical and 2 horizontal");
        QCOMPARE(checksThatFind(planted([](Scenario& s) { s.lanes.clear(); })), "");
    }

    void aCrossingGetsANexusButNotBesideAStart()
    {
        const Mistake bare = [](Scenario& s) { s.tiles.set({4, 7}, tileOf(Terrain::Generic)); };
        verifyFixed(bare, "lane.nexus-missing warning: the lanes “V4” and “H7” cross at 4,7 without a nexus @4,7");
        Scenario scenario = planted(bare);
        scenario.pieces = {startOf(1, {3, 7})};
        QCOMPARE(checksThatFind(scenario), "lane.nexus-missing");
        QVERIFY(!butForSymmetry(validate(scenario)).front().fix);
    }

    void unevenSeatsAreNamed()
    {
        const auto linesWith = [](const Piece& piece) {
            return linesOf(butForSymmetry(validate(planted([&](Scenario& s) { s.pieces.push_back(piece); }))));
        };
        QCOMPARE(
            linesWith({PieceKind::Synthesizer, {7, 5}}),
            "seat.unfair warning: the walk to the nearest synthesizer is 8 for seat 2, but 4 for seat 1 @7,13 @7,1");
        QCOMPARE(linesWith({PieceKind::Synthesizer, {7, 6}}), "");
        VERIFY_CONTAINS(linesWith({PieceKind::Breeder, {7, 5}}), "nearest breeder is 8 for seat 2");
        const QString crowded = linesWith(startOf(3, {12, 1}));
        VERIFY_CONTAINS(crowded, "nearest enemy is 12 for seat 2, but 5 for seat 1");
        VERIFY_CONTAINS(crowded, "tiles are nearest to seat 2, but only");
        VERIFY_CONTAINS(linesOf(validate(planted([](Scenario& s) { s.pieces[1].at = {13, 13}; }))),
                        "nearest nexus is 6 for seat 2, but 3 for seat 1");
        VERIFY_CONTAINS(linesOf(validate(planted([](Scenario& s) {
                            for (int q = 0; q < 15; ++q)
                                s.tiles.set({q, 3}, wall);
                        }))),
                        "seat 1 cannot walk to any nexus, but seat 2 can");
    }

    void alliesNeedNotBeEven()
    {
        QCOMPARE(checksThatFind(planted([](Scenario& s) { s.pieces[1] = startOf(2, {13, 13}, 1); })), "");
    }

    void eachRuleSetGetsItsChecksAndNoneStopsPlay()
    {
        Scenario scenario = planted([](Scenario& s) {
            boxIn(s, {4, 4});
            s.tiles.set({7, 7}, tileOf(Terrain::Generic));
            s.lanes.pop_back();
            s.cards.push_back({.id = "hero", .kind = CardKind::Hero, .hp = 1});
            s.pieces[0].at = {0, 0};
            s.pieces[0].card = s.pieces[1].card = "hero";
        });
        scenario.rules = rulesNamed("arena");
        QCOMPARE(checksThatFind(scenario), "start.near-edge spawner.boxed-in lane.broken seat.unfair");
        QVERIFY(!obstacleToPlay(scenario));
        scenario.rules = rulesNamed("territory");
        QCOMPARE(
            checksThatFind(scenario),
            "field.ignored map.disconnected start.near-edge lane.broken lane.count lane.nexus-missing seat.unfair");
        scenario.rules = rulesNamed("circuit");
        QCOMPARE(checksThatFind(scenario), "board.unused-pieces field.ignored");
    }
};

HEXWRIGHT_TEST(LayoutTest)
