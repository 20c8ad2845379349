#include "catalog/catalog.h"
#include "measure/deck_odds.h"
#include "sim/playback.h"
#include "support/games.h"
#include "support/test.h"

using namespace hexwright;

class DeckOddsTest : public QObject {
    Q_OBJECT

    /// Two event decks, of which the first is not shuffled. Without starts, a game runs to its limit.
    static Scenario eventGame(std::int64_t every, std::int64_t rounds, bool shuffle)
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.tiles.set({0, 0}, tileOf(Terrain::Generic));
        scenario.options = {{"eventEvery", every}, {"roundLimit", rounds}};
        scenario.cards = {{.id = "storm", .kind = CardKind::Event}, {.id = "calm", .kind = CardKind::Event}};
        scenario.decks = {{"Top", DeckRole::Event, false, {{"storm", 0}, {"calm", 3}, {"storm", 1}}},
                          {"Traps", DeckRole::Trap, true, {{"storm", 9}}},
                          {"Rest", DeckRole::Event, shuffle, {{"calm", 5}, {"storm", 1}}}};
        return scenario;
    }

    static double shareOfGamesWithAStorm(const Scenario& scenario, int games)
    {
        const auto rules = makeRuleSet(scenario);
        int stormy = 0;
        for (int seed = 1; seed <= games; ++seed) {
            Playback game = playedOut(rules, {.seed = static_cast<std::uint64_t>(seed)});
            stormy += std::ranges::any_of(game.log(), [](const LogEntry& entry) {
                return entry.kind->id == "card" && entry.event.object.card == 0;
            });
        }
        return static_cast<double>(stormy) / games;
    }

    static double chanceOfAStorm(const Scenario& scenario)
    {
        const int draws = scenario.rules->decks.at(DeckRole::Event).drawnBy(scenario.options, 1000);
        return PileOdds(scenario.decks[0], scenario.decks).chanceWithin("storm", draws);
    }

private slots:
    void aPokerHandHasItsKnownChanceOfAnAce()
    {
        const PileOdds pile({"Poker", DeckRole::Other, true, {{"ace", 1}, {"other", 48}, {"ace", 3}}}, {});
        QCOMPARE(pile.chanceWithin("ace", 5), 1 - 1'712'304.0 / 2'598'960);
        QCOMPARE(pile.chanceWithin("ace", 0), 0);
        QVERIFY(pile.chanceWithin("ace", 48) < 1);
        QCOMPARE(pile.chanceWithin("ace", 49), 1);
        QCOMPARE(pile.chanceWithin("joker", 99), 0);
    }

    void stackedDecksAgreeWithTheEngineInEveryRound()
    {
        for (const int every : {0, 1, 3}) {
            for (int rounds = 1; rounds <= 12; ++rounds) {
                const Scenario scenario = eventGame(every, rounds, false);
                QCOMPARE(chanceOfAStorm(scenario), shareOfGamesWithAStorm(scenario, 1));
            }
        }
    }

    void shuffledDecksAgreeWithTheEngine()
    {
        // Three draws from ten cards, two of them storms. One draw more or less is off by over 0.13.
        const Scenario scenario = eventGame(2, 7, true);
        QCOMPARE(chanceOfAStorm(scenario), 8.0 / 15);
        QVERIFY(std::abs(shareOfGamesWithAStorm(scenario, 2000) - 8.0 / 15) < 0.04);
    }

    void theCostCurveCountsCopiesInBands()
    {
        const std::vector<Card> cards{{.id = "a", .cost = 1}, {.id = "b", .cost = 5}, {.id = "c", .cost = 90}};
        const Deck deck{.cards = {{"a", 2}, {"b", 3}, {"a", 1}, {"c", 0}, {"unknown", 4}}};
        QCOMPARE(costCurveOf(deck, cards, 11).size(), 6U);
        const std::vector<CostBand> wide{{0, 1, 3}, {2, 3, 0}, {4, 5, 3}};
        QVERIFY(costCurveOf(deck, cards, 3) == wide);
    }
};

HEXWRIGHT_TEST(DeckOddsTest)
