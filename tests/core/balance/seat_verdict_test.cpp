#include "balance/seat_verdict.h"
#include "catalog/all_rules.h"
#include "edit/scenario_edits.h"
#include "support/test.h"
#include "validate/acceptance.h"

#include <numeric>

namespace hexwright::balance {

class SeatVerdictTest : public QObject {
    Q_OBJECT

    using Wins = std::vector<std::int64_t>;

    static Scenario mapFor(int seats)
    {
        Scenario map;
        map.name = "Map";
        map.rules = rulesNamed("territory");
        for (int seat = 1; seat <= seats; ++seat)
            map.pieces.push_back({.kind = PieceKind::Start, .at = {4 * seat, 0}, .seat = seat});
        return map;
    }

    static std::optional<SeatVerdict> verdictOn(const Wins& wins, const Targets& targets = {},
                                                const Lineup& lineup = {{"regular"}})
    {
        BatchResult result{.scenario = std::make_shared<const Scenario>(mapFor(static_cast<int>(wins.size()))),
                           .plan = Plan{.lineup = lineup},
                           .tally = Tally{std::accumulate(wins.begin(), wins.end(), std::int64_t{0}), wins}};
        result.tally.rounds.add(10, result.tally.games);
        for (const Piece& start : result.scenario->pieces)
            result.seats.push_back({start.seat, start.seat});
        return seatVerdictOf(result, Fairness(result), targets);
    }

    static std::string textOf(const std::optional<SeatVerdict>& verdict)
    {
        if (!verdict)
            return "open";
        return verdict->unfair ? verdict->unfair->message.english() : "fair";
    }

    static Finding guessAbout(const std::string& what)
    {
        return {.check = "seat.unfair", .at = {{8, 0}, {4, 0}}, .about = {what, "2"}, .extent = {4}};
    }

    static Scenario accepting(const Finding& finding)
    {
        Project project;
        applyPatch(project, importScenario(mapFor(2)));
        applyPatch(project, acceptFinding("Map", finding, "So"));
        return resolve(project, *project.scenarios.front());
    }

    static bool isAccepted(const Scenario& map, const std::vector<Finding>& guesses, const Wins& wins)
    {
        return acceptanceOf(map, withSeatVerdict(guesses, map, verdictOn(wins).value()).at(0)) != nullptr;
    }

private slots:
    void onlyAClearAnswerIsAVerdict()
    {
        QCOMPARE(textOf(verdictOn({30, 70})), "in games of regular players, seat 2 wins 70%, but seat 1 only 30%");
        QCOMPARE(textOf(verdictOn({7, 3})), "open");
        QCOMPARE(textOf(verdictOn({505, 495})), "fair");
        QCOMPARE(textOf(verdictOn({2650, 2350})), "fair");
        Wins many(20, 100);
        QCOMPARE(textOf(verdictOn(many)), "fair");
        many[3] = 160;
        many[4] = 40;
        QCOMPARE(textOf(verdictOn(many)), "in games of regular players, seat 4 wins 8%, but seat 5 only 2%");
    }

    void unlikePlayersSayNothingOfTheSeats()
    {
        QCOMPARE(textOf(verdictOn({90, 10}, {}, {{"expert", "novice"}})), "open");
        QCOMPARE(textOf(verdictOn({90, 10}, {}, {{"random"}})), "open");
        QVERIFY(verdictOn({90, 10}, {}, {.bots = {"expert", "novice"}, .rotateBots = true}).value().unfair);
    }

    void aLeadThatTheTargetsWantIsFair()
    {
        const Targets handicap{.seatWinRates = {{1, {60, 80}}}};
        QCOMPARE(textOf(verdictOn({700, 300}, handicap)), "fair");
        QVERIFY(verdictOn({950, 50}, handicap).value().unfair);
        QVERIFY(verdictOn({700, 300}, {.rounds = Band{5, 15}}).value().unfair);
    }

    void itReplacesTheGuessesAlone()
    {
        const std::vector<Finding> found{guessAbout("nexus"), Finding{.check = "lane.count"}, guessAbout("tiles")};
        const std::vector<Finding> even = withSeatVerdict(found, mapFor(2), verdictOn({500, 500}).value());
        QCOMPARE(even.size(), 1U);
        QCOMPARE(even[0].check, "lane.count");
        const std::vector<Finding> uneven = withSeatVerdict(found, mapFor(2), verdictOn({70, 30}).value());
        QCOMPARE(uneven.size(), 2U);
        QCOMPARE(uneven[1].at, (std::vector<Cell>{{4, 0}, {8, 0}}));
    }

    void aMarkSilencesTheGuessUntilTheGamesChange()
    {
        Scenario map = mapFor(2);
        for (int q = 3; q < 60; ++q)
            map.tiles.set({q, 0}, tileOf(q == 20 ? Terrain::Nexus : Terrain::Generic));
        const auto isGuessedAt = [&] {
            return std::ranges::count(reviewHeedingMark(map), seatUnfairCheck, &Finding::check) > 0;
        };
        QVERIFY(isGuessedAt());
        markAsFair(map);
        map.name = "Renamed";
        QVERIFY(!isGuessedAt());
        map.tiles.set({60, 0}, tileOf(Terrain::Generic));
        QVERIFY(isGuessedAt());
    }

    void acceptedGuessesAcceptTheVerdict()
    {
        const Scenario map = accepting(guessAbout("nexus"));
        QVERIFY(isAccepted(map, {guessAbout("nexus")}, {70, 30}));
        QVERIFY(!isAccepted(map, {guessAbout("nexus"), guessAbout("tiles")}, {70, 30}));
        QVERIFY(!isAccepted(map, {}, {70, 30}));
    }

    void anAcceptedVerdictOutlastsChanceAndCoversTheGuesses()
    {
        const Scenario map = accepting(verdictOn({70, 30}).value().unfair.value());
        QVERIFY(acceptanceOf(map, guessAbout("nexus")) != nullptr);
        QVERIFY(isAccepted(map, {guessAbout("nexus")}, {750, 250}));
        QVERIFY(!isAccepted(map, {guessAbout("nexus")}, {950, 50}));
        QVERIFY(!isAccepted(map, {guessAbout("nexus")}, {300, 700}));
    }
};

HEXWRIGHT_TEST(SeatVerdictTest)

} // namespace hexwright::balance
