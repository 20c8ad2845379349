#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "playlog/playtest_cells.h"
#include "playlog/playtest_table.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class PlaytestTableTest : public QObject {
    Q_OBJECT

    static PlaytestContext twoRevisions()
    {
        PlaytestContext context;
        applyPatch(context.project, addScenario("Duel", defaultRules()));
        applyPatch(context.project, addScenario("Brücke", defaultRules()));
        context.revisions = {{1, "abcdef0123", {}, "First draft", "1111111199"},
                             {2, "fedcba0123", {}, {}, "2222222299"}};
        context.scenario = "duel";
        return context;
    }

    static PlaytestImport read(const QByteArray& table, const PlaytestContext& context)
    {
        return readPlaytestFile(Scratch().write("games.csv", table), context);
    }

    /// The games as they are written, without the header.
    static QString rewritten(const QByteArray& table, const PlaytestContext& context = twoRevisions())
    {
        const QString written = playtestTableBytes(read(table, context).playtests);
        return written.section("\r\n", 1).trimmed().remove('\r');
    }

    static QString refusal(const QByteArray& table, const PlaytestContext& context = twoRevisions())
    {
        return errorOf([&] { read(table, context); });
    }

    static QString noticesOf(const PlaytestImport& table)
    {
        QStringList lines;
        for (const Diagnostic& notice : table.notices)
            lines << QString::fromStdString(notice.message().english());
        return lines.join('\n');
    }

private slots:
    void datesAreRead()
    {
        for (const char* cell :
             {"2026-03-14", "14.03.2026", "14.3.26", "14/3/26", "3/14/2026", "14-03-2026", "14 Mar 2026", "14-Mar-26",
              "March 14, 2026", "Saturday, March 14th, 2026", "Sa., 14. März 2026", "2026/3/14", "20260314", "46095",
              "2026-03-14T19:30:00Z", "2026-03-14 19:30:00+01:00", "3/14/2026 7:30 PM", "14.03.2026, 19:30 Uhr"})
            QCOMPARE(dateOfCell(cell), "2026-03-14");
        QCOMPARE(dateOfCell("04.03.2026"), "2026-03-04");
        QCOMPARE(dateOfCell("3/3/26"), "2026-03-03");
        QCOMPARE(dateOfCell(" ? "), "");
        for (const char* cell : {"30.02.2026", "14 Mar", "soon", "26-03-14", "14/14/26", "19:30"})
            VERIFY_CONTAINS(errorOf([&] { dateOfCell(cell); }), "is not a date");
    }

    void theColumnDecidesBetweenDayAndMonth()
    {
        QVERIFY(rewritten("date,winner\n3/4/26,1\n14/4/26,1").startsWith("2026-04-03"));
        QVERIFY(rewritten("date,winner\n3/4/26,1\n4/14/26,1").startsWith("2026-03-04"));
        VERIFY_CONTAINS(refusal("date,winner\n3/3/26,1\n3/4/26,1"),
                        "line 3, column “date”: “3/4/26” could be 2026-04-03 or 2026-03-04");
        VERIFY_CONTAINS(refusal("date,winner\n14/4/26,1\n4/14/26,1"), "line 3: “4/14/26” has day and month the other");
    }

    void minutesAreRead()
    {
        for (const char* cell : {"75", "75.0", "75 min", "75'", "~75", "1h 15", "1h15m", "1 Std. 15 Min.", "1,25 h",
                                 "1:15:00", "1:15 h", "75:00 min", "4500 s", "7.5E+01"})
            QCOMPARE(secondsOfMinutesCell(cell).value(), 4500);
        for (const char* cell : {"42.5", "42,5", "42 min 30 s", "0:42:30"})
            QCOMPARE(secondsOfMinutesCell(cell).value(), 2550);
        QVERIFY(!secondsOfMinutesCell("n/a"));
        VERIFY_CONTAINS(errorOf([] { secondsOfMinutesCell("1:15"); }), "write “1:15 h” or “1:15 min”");
        VERIFY_CONTAINS(errorOf([] { secondsOfMinutesCell("1.200"); }), "thousands");
        for (const char* cell : {"0", "42:30:00", "99999999999999999999"})
            VERIFY_CONTAINS(errorOf([&] { secondsOfMinutesCell(cell); }), "24 hours");
        for (const char* cell : {"-5", "40-50", "long", "1 15", "1.2.3"})
            VERIFY_CONTAINS(errorOf([&] { secondsOfMinutesCell(cell); }), "is not a length");
        for (int seconds = 1; seconds <= longestPlaytestSeconds; seconds += 97)
            QCOMPARE(secondsOfMinutesCell(minutesCell(seconds)).value(), seconds);
    }

    void winnersAreRead()
    {
        for (const char* cell : {"2", "2.0", "Seat 2", "P2", "player #2", "Spieler 2", "BO"})
            QVERIFY2(winnerOfCell(cell, {"Ann", "Bo"}) == Winner({Ending::Win, {2}}), cell);
        for (const char* cell : {"1+3", "1, 3", "3,1", "Seats 1 and 3", "P1 & P3", "Cy + Ann"})
            QVERIFY2(winnerOfCell(cell, {"Ann", "Bo", "Cy"}) == Winner({Ending::Win, {1, 3}}), cell);
        QCOMPARE(winnerOfCell("Unentschieden").ending, Ending::Draw);
        QCOMPARE(winnerOfCell("Round limit").ending, Ending::Limit);
        QCOMPARE(winnerOfCell("LOSS").ending, Ending::Loss);
        QCOMPARE(winnerOfCell("").ending, Ending::Unknown);
        for (const char* cell : {"0", "25", "1.3", "Ann", "Team 1", "+"})
            VERIFY_CONTAINS(errorOf([&] { winnerOfCell(cell); }), "is not a winner");
    }

    void seatsAreRead()
    {
        for (const char* cell : {"4", "4 players", "4p", "four", "2v2", "Ann, Bo Li, Cy and Di", "A vs B vs C vs D"})
            QCOMPARE(seatsOfCell(cell).seats, 4);
        for (const char* cell : {"0", "25", "2-4", "1, 2", "Ann Bo", "2.5"})
            VERIFY_CONTAINS(errorOf([&] { seatsOfCell(cell); }), "neither a number of seats");
    }

    void aTableIsReadAsPeopleKeepIt()
    {
        const QByteArray table = "Testpartien im März;;\n\nSieger;DAUER (Std.);Karte;Ort;Spieler;Datum;Bemerkung\n"
                                 "Bo;1:15;BRÜCKE;Café;Ann, Bo;14.03.2026;knapp\n;;;;;;\nRemis;0,5;;;3;;\nSumme;1,75\n";
        QCOMPARE(rewritten(table), "2026-03-14,Brücke,2 22222222,2,2,,75,\"knapp; Spieler: Ann, Bo; Ort: Café\"\n"
                                   ",Duel,2 22222222,3,draw,,30,");
        const QString notices = noticesOf(read(table, twoRevisions()));
        VERIFY_CONTAINS(notices, "line 7: rows skipped as totals");
        VERIFY_CONTAINS(notices, "for 2 of the games, so they are tied to the newest, revision 2");
        QCOMPARE(rewritten("Length (rounds)\tTime\n12\t40"), ",Duel,2 22222222,,,12,40,");
        QCOMPARE(rewritten("rounds,minutes\n-,n/a\n12,40"), ",Duel,2 22222222,,,12,40,");
    }

    void revisionsAreFound()
    {
        for (const QByteArray cell : {"1", "1.0", "r1", "Rev. 1", "first DRAFT", "abcdef01", "1 11111111"})
            QCOMPARE(rewritten("revision,rounds\n" + cell + ",9"), ",Duel,1 11111111,,,9,,");
        VERIFY_CONTAINS(noticesOf(read("revision,rounds\n7 33333333,9", twoRevisions())), "does not have");
        PlaytestContext unsaved = twoRevisions();
        unsaved.revisions.clear();
        QCOMPARE(rewritten("rounds\n9", unsaved), ",Duel,unknown,,,9,,");
        VERIFY_CONTAINS(refusal("revision,rounds\n1,9", unsaved), "never been saved");
    }

    void aBadRowIsNamed()
    {
        VERIFY_CONTAINS(refusal("scenario,rounds\nDuel,9\n\nDule,9"),
                        "line 4, column “scenario”: there is no scenario “Dule”; did you mean “Duel”?");
        VERIFY_CONTAINS(refusal("seats,winner\n2,3"), "line 2, column “winner”: seat 3 cannot have won");
        VERIFY_CONTAINS(refusal("revision,rounds\n3,9"), "line 2, column “revision”: there is no revision “3”");
        VERIFY_CONTAINS(refusal("rounds,Rounds\n9,8"), "\"Rounds=rounds\"");
        VERIFY_CONTAINS(refusal("name,cost\nSpider,2"), "no table of playtests");
        VERIFY_CONTAINS(refusal("date,winner\n"), "no games");
        VERIFY_CONTAINS(refusal("rounds\n" + QByteArray("9\n").repeated(100'001)), "limit of 100000");
        PlaytestContext context = twoRevisions();
        context.scenario.clear();
        VERIFY_CONTAINS(refusal("rounds\n9", context), "line 2: the row names no scenario");
        applyPatch(context.project, deleteScenario("Duel"));
        QCOMPARE(rewritten("rounds\n9", context), ",Brücke,2 22222222,,,9,,");
    }

    void aLongerTableAddsOnlyItsNewRows()
    {
        const QByteArray table = "date,winner,minutes,notes\n2026-03-14,1,40,\n2026-03-14,1,40,\n,2,,close\n";
        PlaytestContext context = twoRevisions();
        applyPatch(context.project, addPlaytests(read(table, context).playtests));
        QCOMPARE(context.project.playtests->size(), 3U);
        context.revisions.push_back({3, "0123456789", {}, {}, "3333333399"});
        QCOMPARE(read(table, context).skipped, 3);
        QCOMPARE(rewritten(QByteArray(table).replace("40,", "40,noted later"), context), "");
        QCOMPARE(rewritten(table + "2026-03-14,1,40,\n,2,,easy\n", context),
                 "2026-03-14,Duel,3 33333333,,1,,40,\n,Duel,3 33333333,,2,,,easy");
        QCOMPARE(read("date,revision,winner,minutes\n2026-03-14,1,1,40", context).skipped, 0);
    }

    void whatIsWrittenReadsBack()
    {
        const std::vector<Playtest> games{
            {"2026-03-04", "Brücke", "1 11111111", 4, Ending::Win, {1, 3}, 12, 2551, "=1+1; \"so\"\nand, so on"},
            {.scenario = "Duel"},
            {.scenario = "Duel", .revision = "9 abcdef12", .ending = Ending::Loss, .notes = "Total"},
            {.scenario = "Duel", .ending = Ending::Limit, .seconds = longestPlaytestSeconds}};
        const QByteArray bytes = playtestTableBytes(games);
        QVERIFY(bytes.contains("\"'=1+1"));
        QVERIFY(read(bytes, twoRevisions()).playtests == games);
    }
};

HEXWRIGHT_TEST(PlaytestTableTest)
