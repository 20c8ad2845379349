#include "edit/playtest_edits.h"
#include "playlog/playtest_cells.h"
#include "playlog/playtest_table.h"
#include "samples/samples.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class PlayLogsTest : public QObject {
    Q_OBJECT

    using Chosen = std::map<std::string, std::string>;

    /// The samples, into which logs are imported.
    struct Logbook {
        PlaytestContext context{sampleProject(), std::vector<Revision>{{1, "abcdef0123", {}, {}, "1111111199"}},
                                "Duel"};
        QString notices;
        std::shared_ptr<Scratch> folder = std::make_shared<Scratch>();

        /// Returns all games, each as "winner/rounds/minutes".
        QString import(const QByteArray& text, const Chosen& chosen = {}, const QString& name = "log.csv")
        {
            const QString path = folder->write(name, text);
            const PlaytestImport read =
                readPlaytestTable(openPlaytestTable(tablesIn(path).front(), context.project, chosen), path, context);
            notices.clear();
            for (const Diagnostic& notice : read.notices)
                notices += QString::fromStdString(notice.message().english()) + '\n';
            applyPatch(context.project, importPlaytests(read));
            QStringList list;
            for (const Playtest& game : games()) {
                list << QString::fromStdString(winnerCell(game) + '/' +
                                               (game.rounds ? std::to_string(*game.rounds) : "") + '/' +
                                               minutesCell(game.seconds));
            }
            return list.join(' ');
        }

        [[nodiscard]] const std::vector<Playtest>& games() const { return *context.project.playtests; }
    };

    static QByteArray sample(const QString& name) { return bytesOfFile(sourcePath("tests/data/tables/" + name)); }

    static QString refusal(const QByteArray& text)
    {
        return errorOf([&] { Logbook().import(text); });
    }

private slots:
    void logsAreRead_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("games");
        const auto row = [](const char* name, const QByteArray& text, const QString& games) {
            QTest::newRow(name) << text << games;
        };
        row("plain", sample("plays-plain.csv"), "1/18/42 2/11/30 1/14/33");
        row("time of day", sample("plays-time-of-day.csv"), "1/18/ 2/11/");
        row("a column a player", sample("plays-column-a-player.csv"), "2//40 1//");
        row("first player", sample("plays-first-player.csv"), "1//40 2//35");
        row("named seats", sample("plays-named-seats.csv"), "2//40 1//35");
        row("time as a length", "Winner,Time\n1,0:42:00\n2,1:15:00\n", "1//42 2//75");
        row("time beside a length", "Time,Winner,Length\n19:30,1,40\n", "1//40");
        row("only starters", "Start player,Winner\nAnn,Ann\nBo,Ann\nBo,gave up\n", "1// 2// //");
        row("only the starter has a position",
            "player 1 username,player 1 name,player 1 startposition,player 1 score,player 1 win,"
            "player 2 name,player 2 startposition,player 2 win,player 3 name,player 3 win,length\n"
            "ann1,Ann,,12,1,Bo,1,0,,0,10\nann1,Ann,,9,1,Bo,,0,,0,20\nann1,Ann,1,9,1,Bo,2,1,,0,30\n",
            "2//10 //20 draw//30");
        row("a row a player",
            "play id,length,incomplete,player,start position,win\n"
            "7,40,0,Ann,2,TRUE\n7,40,0,Bo,1,FALSE\n8,40,0,Bo,1,TRUE\n8,40,0,Ann,2,FALSE\n9,5,1,Bo,1,FALSE\n",
            "2//40 1//40");
        row("free text", "Winner,Rounds,Minutes\nAnn gave up,about ten,40\n2,0,all evening\n", "//40 2//");
        row("whose win?", "Result,Minutes\nWin,40\nLoss,30\nwild,20\n", "//40 //30 wild//20");
        row("a heading among the games", "Date,Winner\nFirst evening\n2026-03-14,1\n", "1//");

        row("hours of the day", "Date,Time,Winner\n2026-03-14,19h30,1\n2026-03-15,20h,2\n", "1// 2//");
        row("times without a colon", "Date,Time,Winner\n2026-03-14,0930,1\n2026-03-15,1400,2\n", "1// 2//");
        row("short times", "Time,Winner\n1h30,1\n120,2\n", "1//90 2//120");
        row("too long for hours", "Duration,Winner\n45:00,1\n38:30,2\n18:15,1\n", "1//45 2//38.5 1//18.25");

        row("numbered players",
            "Player 1,Player 2,First player,Winner\nAnn,Bo,Player 2,Player 2\nAnn,Bo,Bo,Bo\nAnn,Bo,2,2\n"
            "Ann,Bo,Bo,P2\nAnn,Bo,Player 2,Ann\nAnn,Bo,Player 2,Seat 2\nAnn,Bo,Bo,2\nAnn,Bo,2,draw\n",
            "1// 1// 1// 1// 2// 2// 2// draw//");
        row("first and second", "First player,Second player,Winner\nAnn,Bo,Bo\nCy,Bo,Cy\n", "2// 1//");
        row("numbers for names", "First player,Winner\nP2,P2\nP2,P1\nP1,P2\n", "1// 2// 2//");
        row("all opponents win", "Winner,Rounds\n1/2,5\n1+2,6\n½-½,7\n", "draw/5/ draw/6/ draw/7/");
        row("some opponents win", "Seats,Winner\n3,1+2\n", "1+2//");

        row("a result a player",
            "Game "
            "#,Player,Result,Minutes\n1,Ann,Win,45\n1,Bo,Loss,45\n2,Ann,Loss,30\n2,Bo,Win,30\n3,Ann,Draw,9\n3,Bo,Draw,"
            "9\n",
            "1//45 2//30 draw//9");
        row("a cross a winner",
            "Date,Player,Score,Winner,Minutes\n2026-03-14,Ann,10,x,45\n2026-03-14,Bo,8,,45\n2026-03-15,Ann,1,,30\n2026-"
            "03-15,Bo,8,x,30\n",
            "1//45 2//30");
        row("a rank a player",
            "Game #,Player,Score,Rank,Minutes\n1,Ann,10,1,45\n1,Bo,8,2,45\n2,Ann,1,2,30\n2,Bo,8,1,30\n", "1//45 2//30");
        row("a cross a starter", "Game #,Player,First,Result\n1,Ann,,Loss\n1,Bo,x,Win\n", "1//");
        row("two tables in an evening",
            "Date,Player,Result\n2026-03-14,Ann,W\n2026-03-14,Bo,L\n2026-03-14,Cy,L\n2026-03-14,Di,W\n", "1// 2//");
        row("two who log", "Date,Player,Winner,Minutes\n2026-03-14,Ann,1,45\n2026-03-14,Bo,2,45\n", "1//45 2//45");

        const QByteArray two = "Date,Winner,Rounds,Minutes\n2026-03-14,1,10,45\n2026-03-15,2,12,41\n";
        row("sums", two + ",,22,86\n", "1/10/45 2/12/41");
        row("sums of all columns", two + ",3,22,86\n,,11,43\n", "1/10/45 2/12/41");
        row("stale sums", two + "2026-03-16,1,9,30\n,,22,86\n", "1/10/45 2/12/41 1/9/30");
        row("extremes", two + "Max,,12,45\nShortest,,10,41\nSpread,,2,4\n", "1/10/45 2/12/41");
        row("no sums", two + ",,12,45\n2026-03-16,,34,131\n", "1/10/45 2/12/41 /12/45 /34/131");
        row("a player called Max",
            "Winner,Players,Minutes\nAnn,\"Ann, Max\",30\nAnn,\"Ann, Max\",45\nMax,\"Ann, Max\",45\n",
            "1//30 1//45 2//45");
        row("a game like the shortest",
            "Notes,Date,Winner,Rounds,Minutes\n,2026-03-14,1,10,20\n,2026-03-15,2,12,41\nclose,,1,10,20\n",
            "1/10/20 2/12/41 1/10/20");
        row("bare numbers", "Rounds,Minutes\n10,20\n20,40\n30,60\n", "/10/20 /20/40 /30/60");
    }

    void logsAreRead()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, games);
        Logbook book;
        QCOMPARE(book.import(text), games);
        const Project once = book.context.project;
        book.import(text);
        QVERIFY(book.context.project == once);
    }

    void whatCannotBeReadIsKeptAndTold()
    {
        Logbook book;
        book.import("Winner,Rounds,Notes\n1,1O,close\n");
        QCOMPARE(book.games().at(0).notes, "close; Rounds: 1O");
        VERIFY_CONTAINS(book.notices, "line 2, column “Rounds”: “1O” cannot be taken for “rounds”");
        VERIFY_CONTAINS(refusal("Winner,Duration\n1,19:30:00\n"), "could be a time of day");
        VERIFY_CONTAINS(refusal("Winner,Time\n1,40\n1,41\n1,42\n1,43\n2,19h30\n"), "could be a time of day");
        VERIFY_CONTAINS(refusal("Winner,Duration\n1,45:00\n2,1:15\n"), "could be hours and minutes");
    }

    void aTeamWinsOrLoses()
    {
        Logbook book;
        book.context.scenario = "Last Light";
        QCOMPARE(book.import(sample("plays-co-op.csv")), "1+2//50 wild//35");
        QCOMPARE(book.games().at(0).notes, "Version: v0.3");
        QCOMPARE(book.games().at(0).revision, "");
        QCOMPARE(book.import("Players,Won?\n1,yes\n2,no\n", {}, "other.csv"), "1+2//50 wild//35 1// wild//");
    }

    void aTeamsRowsAreOneGameOnlyIfTheyAgree()
    {
        Logbook book;
        book.context.scenario = "Last Light";
        QCOMPARE(book.import("Player,Result,Minutes\nAnn,Win,40\nBo,Win,40\nCy,Loss,40\n"), "1+2//40 wild//40");
    }

    void aColumnThatPicksAPlayerMaySayWhoBegan()
    {
        for (const QByteArray heading : {"Goes first", "Who began", "Opener", "First turn"}) {
            for (const QByteArray cell : {"Bo", "Player 2", "2"}) {
                const QByteArray log =
                    "Date,Players," + heading + ",Winner,Rounds,Minutes\n2026-03-14,\"Ann, Bo\"," + cell + ",Bo,9,45\n";
                VERIFY_CONTAINS(refusal(log), QString(heading + "=first"));
                QCOMPARE(Logbook().import(log, {{heading.toStdString(), "first"}}), "1/9/45");
            }
        }
        QCOMPARE(Logbook().import("Players,Host,Winner\n\"Ann, Bo\",Cy,Bo\n"), "2//");
    }

    void aTableMayServeSeveralScenarios()
    {
        Logbook book;
        book.import(sample("plays-plain.csv"));
        book.context.scenario = "Crossroads";
        QCOMPARE(book.import(sample("plays-plain.csv")), "1/18/42 2/11/30 1/14/33 1/18/42 2/11/30 1/14/33");
        const QByteArray corrected = sample("plays-plain.csv").replace("11,30", "11,31");
        QCOMPARE(book.import(corrected), "1/18/42 2/11/30 1/14/33 1/18/42 2/11/31 1/14/33");
        book.context.scenario = "Duel";
        QCOMPARE(book.import(corrected), "1/18/42 2/11/31 1/14/33 1/18/42 2/11/31 1/14/33");

        Playtest moved = book.games().at(0);
        moved.scenario = "Last Light";
        applyPatch(book.context.project, replacePlaytest(0, moved));
        book.import(corrected);
        QCOMPARE(book.games().size(), 6U);
    }

    void aNewGameReplacesNone()
    {
        const QByteArray header = "Date,Winner,Minutes\n";
        for (const bool inOtherFolder : {true, false}) {
            Logbook book;
            book.import(header + "2026-03-14,1,45\n2026-03-15,2,40\n");
            if (inOtherFolder)
                book.folder = std::make_shared<Scratch>();
            QCOMPARE(book.import(header + "2026-03-14,1,60\n2026-03-20,2,25\n"), "1//45 2//40 1//60 2//25");
        }
        Logbook lone;
        lone.import(header + "2026-03-14,1,45\n");
        QCOMPARE(lone.import(header + "2026-03-14,1,50\n"), "1//50");
        lone.folder = std::make_shared<Scratch>();
        QCOMPARE(lone.import(header + "2026-03-14,1,60\n"), "1//50 1//60");
        QCOMPARE(lone.import(header + "2026-03-14,1,60\n2026-03-15,2,40\n"), "1//50 1//60 2//40");
        QCOMPARE(lone.import(header + "2026-03-13,1,60\n2026-03-15,2,40\n"), "1//50 1//60 2//40");
        QCOMPARE(lone.games().at(1).date, "2026-03-13");
    }

    void theLatestPlaysAddUp()
    {
        constexpr int plays = 12;
        for (const int kept : {2, 3, 4}) {
            for (const int kind : {0, 1, 2, 3}) {
                const bool newestFirst = kind % 2 == 1;
                const bool onOneDay = kind > 1;
                Logbook book;
                for (int oldest = 0; oldest + kept <= plays; ++oldest) {
                    QString log = "Date,Winner,Minutes\n";
                    for (int row = 0; row < kept; ++row) {
                        const int play = oldest + (newestFirst ? kept - 1 - row : row);
                        log += QString(onOneDay ? "2026-03-14,1,%1\n" : "2026-03-%1,1,45\n").arg(10 + play);
                    }
                    book.import(log.toUtf8());
                }
                QCOMPARE(std::ssize(book.games()), plays);
            }
        }
    }

    void oneOfTwinRowsCanBeCorrected()
    {
        Logbook book;
        book.import("winner,rounds\n1,9\n2,8\n1,9\n2,7\n");
        QCOMPARE(book.import("winner,rounds\n1,10\n2,8\n1,9\n2,7\n"), "1/9/ 2/8/ 1/10/ 2/7/");
    }

    void otherGamesStayOut()
    {
        Logbook book;
        book.import(sample("plays-column-a-player.csv"));
        VERIFY_CONTAINS(book.notices, "line 3: rows of other games (Some Other Game) skipped");
        const QByteArray log = "Game,Winner\nChess,1\nHexfall,2\n";
        VERIFY_CONTAINS(refusal(log), "names these games: Chess, Hexfall");
        Logbook own;
        QCOMPARE(own.import(log, {{"Game", "game:hexfall"}}), "2//");
        QCOMPARE(own.import(log + "Go,2\nHexfall,1\n"), "2// 1//");
        QCOMPARE(Logbook().import("Game,Board,Winner\nChess,,1\nHexfall,Duel,2\nHexfall,,1\n"), "2// 1//");
        QCOMPARE(Logbook().import("Game,Winner\nGame 1,1\nGame 2,2\n"), "1// 2//");
    }

    void aColumnThatCouldMatterIsAskedAbout()
    {
        const QByteArray log = "Gagnant,Durée,Score\n1,40,12\n2,35,9\n";
        const QString question = refusal(log);
        VERIFY_CONTAINS(question, "\"Gagnant=winner\"");
        VERIFY_CONTAINS(question, "\"Durée=minutes\"");
        QVERIFY(!question.contains("Score"));
        Logbook book;
        QCOMPARE(book.import(log, {{"Gagnant", "winner"}, {"Durée", "minutes"}}), "1//40 2//35");
        QCOMPARE(book.import(log + "1,50,3\n"), "1//40 2//35 1//50");

        const QByteArray colours = "Red,Blue,Winner\nAnn,Bo,Bo\nAnn,Bo,Ann\n";
        VERIFY_CONTAINS(refusal(colours), "\"Red=player1\"");
        QCOMPARE(Logbook().import(colours, {{"Red", "player1"}, {"Blue", "player2"}}), "2// 1//");
        VERIFY_CONTAINS(refusal("Winner,Hours,Minutes\n1,1,15\n"), "\"Hours=minutes\", --column \"Minutes=minutes\"");
    }

    void aCorrectedRowReplacesItsGame()
    {
        const QByteArray header = "winner,rounds,minutes\n";
        Logbook book;
        book.import(header + "1,18,42\n");
        book.context.revisions.push_back({2, "fedcba0123", {}, {}, "2222222299"});
        QCOMPARE(book.import(header + "2,18,42\n"), "2/18/42");
        QCOMPARE(book.games().at(0).revision, "1 11111111");
        book.import(header + "2,18,42\n2,11,30\n1,14,33\n");
        QCOMPARE(book.import(header + "1,9,9\n2,18,42\n2,12,31\n1,14,33\n"), "2/18/42 2/12/31 1/14/33 1/9/9");
        QCOMPARE(book.import(header + "1,14,35\n2,12,31\n2,18,42\n1,9,9\n", {}, "log (1).csv"),
                 "2/18/42 2/12/31 1/14/35 1/9/9");

        Logbook app;
        app.import("play ID,date,winner,length\n60623503,2026-03-14,1,40\n", {}, "march.csv");
        QCOMPARE(app.import("play ID,date,winner,length\n60623503,2026-03-15,2,45\n", {}, "april.csv"), "2//45");
    }

    void anExportCanBeCorrectedToo()
    {
        Logbook book;
        applyPatch(book.context.project, addPlaytests({{.scenario = "Duel", .rounds = 9, .seconds = 600}}));
        QCOMPARE(book.import(playtestTableBytes(book.games()).replace(",9,", ",8,")), "/8/10");
    }

    void aGameCorrectedInTheProjectStaysSo()
    {
        Logbook book;
        book.import(sample("plays-plain.csv"));
        Playtest game = book.games().at(1);
        game.rounds = 12;
        applyPatch(book.context.project, replacePlaytest(1, game));
        QCOMPARE(book.import(sample("plays-plain.csv")), "1/18/42 2/12/30 1/14/33");
    }

    void alikeGamesStayTwo()
    {
        const QByteArray header = "date,winner,minutes\n";
        Logbook book;
        book.import(header + "2026-03-14,1,40\n");
        QCOMPARE(book.import(header + "2026-03-14,1,40\n2026-03-14,2,40\n2026-03-14,1,40\n"), "1//40 2//40 1//40");
        QCOMPARE(book.import(header + "2026-03-14,1,45\n", {}, "bo.csv"), "1//40 2//40 1//40 1//45");
        // The same file, filled afresh.
        QCOMPARE(book.import(header + "2026-03-21,1,45\n", {}, "bo.csv"), "1//40 2//40 1//40 1//45 1//45");

        Logbook typed;
        typed.import(header + "2026-03-14,1,40\n");
        Playtest game = typed.games().at(0);
        game.seconds = 30 * 60;
        applyPatch(typed.context.project, addPlaytests({game}));
        QCOMPARE(typed.import(header + "2026-03-14,1,40\n2026-03-14,2,30\n"), "1//40 1//30 2//30");

        Logbook numbered;
        numbered.import("Game,Winner\nGame 1,1\n", {}, "ann.csv");
        QCOMPARE(numbered.import("Game,Winner\nGame 1,2\n", {}, "bo.csv"), "1// 2//");

        Logbook sparse;
        sparse.import("winner,rounds\n1,9\n2,8\n2,7\n", {}, "ann.csv");
        QCOMPARE(sparse.import("winner,rounds\n1,9\n1,12\n", {}, "bo.csv"), "1/9/ 2/8/ 2/7/ 1/9/ 1/12/");
    }
};

HEXWRIGHT_TEST(PlayLogsTest)
