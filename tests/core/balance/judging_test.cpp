#include "arenas.h"
#include "balance/comparison.h"
#include "balance/overview.h"
#include "balance/wording.h"
#include "serial/scenario_json.h"
#include "support/test.h"

namespace hexwright::balance {

class JudgingTest : public QObject {
    Q_OBJECT

    static constexpr std::array<SeatTeam, 2> twoSeats{{{1, 1}, {2, 2}}};

    static Tally tallyOf(std::int64_t first, std::int64_t second, std::int64_t draws = 0)
    {
        Tally tally{first + second + draws, {first, second}, draws};
        tally.rounds.add(20, tally.games);
        return tally;
    }

    static QString verdicts(const Targets& targets, const Tally& tally, const std::optional<Pace>& pace = {})
    {
        QStringList words;
        for (const Judgement& judgement : judge(targets, tally, twoSeats, pace))
            words << QString::fromStdString(judgement.verdict().text.english());
        return words.join("; ");
    }

private slots:
    void aTargetIsMetOrMissedAndTheNoiseIsNamed()
    {
        const Targets even{.winRate = Band{45, 55}};
        QCOMPARE(verdicts(even, tallyOf(5000, 5000)), "Met; Met");
        QCOMPARE(verdicts(even, tallyOf(55, 45)), "Met, but not yet certain; Met, but not yet certain");
        QCOMPARE(verdicts(even, tallyOf(56, 44)), "Missed, but not yet certain; Missed, but not yet certain");
        QCOMPARE(verdicts(even, tallyOf(5000, 3000, 2000)), "Met; Missed");
        QCOMPARE(verdicts({.gap = 10, .noWinner = 25}, tallyOf(5000, 3000, 2000)), "Missed; Met");
    }

    void aSeatsOwnTargetComesFirst()
    {
        const Targets siege{.winRate = Band{60, 80}, .seatWinRates = {{2, {20, 40}}, {3, {0, 1}}}};
        QCOMPARE(verdicts(siege, tallyOf(7000, 3000)), "Met; Met; Missed: the seat has no start");
    }

    void minutesNeedAPace()
    {
        const Targets evening{.rounds = Band{5, 15}, .minutes = Band{30, 60}};
        QCOMPARE(verdicts(evening, tallyOf(50, 50)), "Missed; Not judged: too few playtests for a pace");
        QCOMPARE(verdicts(evening, tallyOf(50, 50), Pace{{2, 1.9, 2.1}, 9}), "Missed; Met");
        QCOMPARE(verdicts(evening, tallyOf(50, 50), Pace{{3.1, 2, 4}, 3}), "Missed; Missed, but not yet certain");
    }

    void evenSeatsAreSeldomCalledUneven()
    {
        Random random(3);
        for (const int count : {2, 8}) {
            std::vector<SeatTeam> seats;
            for (int seat = 1; seat <= count; ++seat)
                seats.push_back({seat, seat});
            int alarms = 0;
            for (int batch = 0; batch < 1000; ++batch) {
                Tally tally{400, std::vector<std::int64_t>(count)};
                for (int game = 0; game < tally.games; ++game)
                    ++tally.wins[random.below(count)];
                alarms += gapOf(tally, seats).low > 0 ? 1 : 0;
            }
            QVERIFY2(alarms > 10 && alarms < 70, qPrintable(QString::number(alarms)));
        }
    }

    void aSharedCardThatBreaksAScenarioIsSeen()
    {
        Scenario duel = duelWithAGiant();
        duel.targets.winRate = {40, 60};
        QVERIFY(checkTargets(duel, {.games = 200}, {}, {}).missed());
        duel.cards.back().hp = duel.cards.front().hp;
        QVERIFY(!checkTargets(duel, {.games = 200}, {}, {}).missed());
        duel.cards.pop_back();
        const TargetCheck broken = checkTargets(duel, {.games = 200}, {}, {});
        QVERIFY(broken.missed());
        QCOMPARE(overviewReport(std::array{broken}).sections[0].table.rows[0][1].text.english(), "Cannot be played");
    }

    void aComparisonTellsAChangeFromNoise()
    {
        const auto real = [](const Scenario& after, std::uint64_t seed) {
            QStringList figures;
            for (const FigureChange& shift :
                 changesBetween(runBatch(evenDuel(), {1, 300}, {}), runBatch(after, {seed, 300}, {}))) {
                if (!shift.withinNoise())
                    figures << QString::fromStdString(shift.figure);
            }
            return figures.join(' ');
        };
        QCOMPARE(real(evenDuel(), 1), "");
        VERIFY_CONTAINS(real(duelWithAGiant(), 1), "winRate winRate");
    }

    void targetsSurviveAFileAndBadOnesAreNamed()
    {
        Scenario duel = evenDuel();
        duel.targets = {{"rush"}, Band{45, 55}, {{2, {30, 40}}}, 8, Band{10, 20}, Band{30, 60}, 0};
        Notices notices;
        QVERIFY(readScenarioJson(writeScenarioJson(duel), notices).targets == duel.targets);
        const auto refusal = [&](const QByteArray& targets) {
            return errorOf([&] { readScenarioJson(scenarioWith("'targets': " + targets).toStdString(), notices); });
        };
        VERIFY_CONTAINS(refusal("{'winRate': [55, 45]}"), "targets.winRate: a target is two numbers, the lower first");
        VERIFY_CONTAINS(refusal("{'winRate': [0.45, 0.55]}"), "targets.winRate[0]");
    }

    void figuresReadAsPeopleWriteThem()
    {
        QCOMPARE(rateText(rateOf(81, 263)).english(), "30.8% (25.5 to 36.6)");
        QCOMPARE(decimalText(0.05, 2).english(), "0.05");
        QCOMPARE(signedText(-0.04).english(), "0.0");
        QCOMPARE(signedText(-1.26).english(), "−1.3");
        QCOMPARE(signedText(9.99).english(), "+10.0");
    }
};

HEXWRIGHT_TEST(JudgingTest)

} // namespace hexwright::balance
