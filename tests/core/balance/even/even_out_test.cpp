#include "../../generate/maps.h"
#include "balance/even/even_out.h"
#include "balance/seat_verdict.h"
#include "sim/editions.h"
#include "support/test.h"

namespace hexwright::balance {
namespace {

MapRating ratingOfWins(const std::vector<std::int64_t>& wins)
{
    MapRating rating;
    for (const std::int64_t own : wins) {
        rating.sides.push_back({{static_cast<int>(rating.sides.size()) + 1}, own});
        rating.games += own;
    }
    return rating;
}

/// A hexagon on which the land of those in the north costs more.
Scenario dearInTheNorth(const std::vector<Piece>& starts)
{
    Scenario map;
    map.rules = rulesNamed("territory");
    map.options["highestLevel"] = std::int64_t{8};
    for (const Cell cell : hexagon({}, 6))
        map.tiles.set(cell, {plainType, static_cast<std::uint8_t>(2 * cell.r + cell.q < 0 ? 2 : 1)});
    for (Piece start : starts) {
        start.kind = PieceKind::Start;
        for (const Cell cell : hexagon(start.at, 1))
            map.tiles.set(cell, plainTile);
        map.tiles.set(start.at, {plainType, 6, static_cast<std::uint8_t>(start.seat)});
        map.pieces.push_back(start);
    }
    return map;
}

Scenario lopsidedDuel()
{
    return dearInTheNorth({{.at = {0, -4}, .seat = 1}, {.at = {0, 4}, .seat = 2}});
}

MapRating onFreshSeeds(const Scenario& map)
{
    return playRating(map, 77, {0, 1500}, 2, {});
}

class EvenOutTest : public QObject {
    Q_OBJECT

private slots:
    void aRatingKnowsItsBands()
    {
        QVERIFY(ratingOfWins({40, 60}).isFair() && !ratingOfWins({39, 61}).isFair());
        QVERIFY(ratingOfWins({45, 55}).isWellInside() && !ratingOfWins({44, 56}).isWellInside());
        QVERIFY(ratingOfWins({10, 40, 15, 15}).isFair());
        QVERIFY(!ratingOfWins({9, 40, 16, 15}).isFair() && !ratingOfWins({10, 41, 14, 15}).isFair());
        QVERIFY(!ratingOfWins({37, 63}).isLopsided() && ratingOfWins({370, 630}).isLopsided());
        QVERIFY(!ratingOfWins({0, 0}).isFair());
        QCOMPARE(ratingOfWins({7, 7, 7}).evenness(), 100);
        QCOMPARE(ratingOfWins({40, 60}).evenness(), 80);
        QCOMPARE(ratingOfWins({9, 0, 0}).evenness(), 0);
        QCOMPARE(ratingOfWins({1, 1, 1}).text().english(), "33 : 34 : 33");
        QCOMPARE(ratingOfWins({1, 2, 2, 2, 3}).text().english(), "10% to 30%");
    }

    void aDrawnMapBecomesFairAlikeOnAnyThreads()
    {
        Scenario map = lopsidedDuel();
        map.locked = {{0, -2}, {2, 2}};
        QVERIFY(onFreshSeeds(map).isLopsided());
        const EvenedMap evened = evenOut(map, 1, {2});
        QCOMPARE(evened.verdict, EvenVerdict::Evened);
        QVERIFY(onFreshSeeds(evened.map).isFair());
        map.tiles.forEach([&](Cell cell, Tile tile) {
            const bool changed = evened.map.tiles.at(cell) != tile;
            QCOMPARE(std::ranges::binary_search(evened.changedCells, cell), changed);
            QVERIFY(!changed || !std::ranges::binary_search(map.locked, cell));
        });
        const EvenedMap again = evenOut(map, 1, {3});
        QVERIFY(again.map == evened.map && again.after == evened.after);
    }

    void teamsAreSides()
    {
        const EvenedMap evened = evenOut(dearInTheNorth({{.at = {-2, -2}, .seat = 1, .team = 1},
                                                         {.at = {-2, 4}, .seat = 2, .team = 2},
                                                         {.at = {2, -4}, .seat = 3, .team = 1},
                                                         {.at = {2, 2}, .seat = 4, .team = 2}}),
                                         1, {2});
        QCOMPARE(evened.verdict, EvenVerdict::Evened);
        QCOMPARE(evened.after.sides.size(), 2U);
        QCOMPARE(evened.after.sides[1].seats, (std::vector{2, 4}));
    }

    void whatIsFairOrCannotBeMendedStaysAsItIs()
    {
        const Scenario m0 = sampleFor(rulesNamed("territory"));
        Scenario locked = lopsidedDuel();
        locked.locked = locked.tiles.cells();
        Scenario tooShort = lopsidedDuel();
        tooShort.options["roundLimit"] = std::int64_t{3};
        for (const auto& [map, verdict] : {std::pair(m0, EvenVerdict::AlreadyFair),
                                           {locked, EvenVerdict::NothingHelps},
                                           {tooShort, EvenVerdict::NoWinners}}) {
            const EvenedMap evened = evenOut(map, 1, {2});
            QCOMPARE(evened.verdict, verdict);
            QVERIFY(evened.map == map && evened.changedCells.empty());
        }
    }

    void aMapThatIsFairAlreadyLosesTheGuessAgainstIt()
    {
        const auto isGuessedUnfair = [](const Scenario& map) {
            return std::ranges::count(reviewHeedingMark(map), "seat.unfair", &Finding::check) > 0;
        };
        const Scenario map = generate::generateMap({.seed = 10}, sampleFor(rulesNamed("territory")));
        QVERIFY(isGuessedUnfair(map));
        const EvenedMap evened = evenOut(map, 1, {2});
        QCOMPARE(evened.verdict, EvenVerdict::AlreadyFair);
        QVERIFY(!isGuessedUnfair(evened.map));
    }

    void aSavedCheckThatObjectsIsNamed()
    {
        Scenario map = lopsidedDuel();
        const RecordedRound first{{{1, "path 0,-4 0,0"}, {1, "end"}, {2, "end"}}};
        const RecordedRound idle{{{1, "end"}, {2, "end"}}};
        SavedCheck check{"Slow north", {1, {{1}, {2}}, {first, idle, idle}, editionOf(map.rules)}};
        check.expectations.push_back({.round = 3, .claim = Claim::Event, .negated = true, .count = 3, .event = "tile"});
        map.checks.push_back(check);
        const EvenedMap evened = evenOut(map, 1, {2});
        QVERIFY(evened.map == map);
        QVERIFY(verdictOf(evened).text.english().find("Slow north") != std::string::npos);
    }

    void aHopelessLayoutGivesWayToAnother()
    {
        const generate::Recipe recipe{2, 3, 17, 17};
        const EvenedMap evened = generateFairMap(recipe, sampleFor(recipe.rules), {}, {2});
        QVERIFY(evened.otherLayout && evened.isFair() && onFreshSeeds(evened.map).isFair());
        const Scenario layout = generate::generatedWithSample({*evened.otherLayout, 3, 17, 17});
        layout.tiles.forEach([&](Cell cell, Tile tile) {
            QVERIFY(evened.map.tiles.at(cell) == tile || std::ranges::binary_search(evened.changedCells, cell));
        });
        QCOMPARE(evened.map.properties.at("generator.layoutSeed"), '"' + std::to_string(*evened.otherLayout) + '"');
        QVERIFY(generate::storedRecipe(evened.map) == recipe);
        QVERIFY(reviewHeedingMark(evened.map).empty());
    }

    void itRefusesWhatHasNoSidesAndHearsOfCancel()
    {
        Scenario map = lopsidedDuel();
        const Progress progress;
        QVERIFY(progress.cancel());
        QVERIFY_THROWS_EXCEPTION(Cancelled, evenOut(map, 1, {2, progress}));
        map.pieces.pop_back();
        VERIFY_CONTAINS(errorOf([&] { evenOut(map, 1); }), "two sides");
        map.rules = rulesNamed("none");
        VERIFY_CONTAINS(errorOf([&] { rateMap(map); }), "without rules");
    }
};

} // namespace

HEXWRIGHT_TEST(EvenOutTest)

} // namespace hexwright::balance
