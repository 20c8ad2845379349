#include "app/cli/program.h"
#include "app/manual/shell.h"
#include "support/test.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace hexwright {
namespace {

/// A duel in which seat 2's hero has a card of its own.
QByteArray reviewedDuel(int rivalHp, const QByteArray& middle = "generic", const QByteArray& rivalName = "Rival")
{
    QByteArray tiles;
    for (int q = -3; q <= 3; ++q) {
        for (int r = -2; r <= 2; ++r)
            tiles += QStringLiteral(R"({"at": [%1, %2], "type": "%3"},)")
                         .arg(q)
                         .arg(r)
                         .arg(q == 0 && r == 2 ? middle : QByteArray("generic"))
                         .toUtf8();
    }
    return R"({"format": "hexwright", "version": 1, "name": "Pit", "rules": "arena", "tiles": [)" + tiles.chopped(1) +
           R"(],
        "pieces": [{"kind": "start", "at": [-2, 1], "seat": 1, "card": "knight"},
                   {"kind": "start", "at": [2, -1], "seat": 2, "card": "rival"}],
        "cards": [{"id": "knight", "kind": "hero", "hp": 9, "ap": 3, "attackAp": 2, "range": 1, "minDamage": 1, "maxDamage": 4},
                  {"id": "rival", "name": ")" +
           rivalName + R"(", "kind": "hero", "hp": )" + QByteArray::number(rivalHp) +
           R"(, "ap": 3, "attackAp": 2, "range": 1, "minDamage": 1, "maxDamage": 4}],
        "targets": {"bots": ["rush"], "winRate": [25, 75]}})";
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void itsFiguresAreThoseOfEachVersionOnTheSameSeeds()
    {
        const Scratch folder;
        folder.write("a.json", reviewedDuel(9));
        folder.write("b.json", reviewedDuel(20, "wall", "<b>Ogre</b>"));
        const ProgramRun review = runProgram(folder, "diff a.json b.json -o review.html --games 200 --seed 5 --json");
        QVERIFY2(review.status == 0, qPrintable(review.errors));
        const QJsonValue pit = review["scenarios"][0];
        for (const auto& [version, file] : {std::pair("before", "a.json"), {"after", "b.json"}}) {
            const ProgramRun alone = runProgram(folder, QString("balance %1 --games 200 --seed 5 --json").arg(file));
            QVERIFY(!alone["seats"].toArray().isEmpty());
            QCOMPARE(pit[version]["seats"], alone["seats"]);
        }
        const QJsonValue firstSeat = pit["changes"][0];
        const double fall = firstSeat["before"]["value"].toDouble() - firstSeat["after"]["value"].toDouble();
        QVERIFY(fall > 0.2);
        QCOMPARE(firstSeat["change"]["value"].toDouble(), -fall);
        QVERIFY(pit["turned"].toInt() >= qRound(fall * 200));
        QCOMPARE(firstSeat["withinNoise"].toBool(true), false);

        const QString page = bytesOfFile(folder.path("review.html"));
        QCOMPARE(page.count("<img"), 4); // two maps and two faces
        VERIFY_CONTAINS(page, "HP 9 → 20");
        VERIFY_CONTAINS(page, "It plays differently");
        VERIFY_CONTAINS(page, "&lt;b&gt;Ogre");
        QVERIFY(!page.contains("<b>"));
    }

    void aSharedCardReachesOnlyTheScenariosThatUseIt()
    {
        const Scratch folder;
        for (const int hp : {9, 12}) {
            folder.write("pit.json", reviewedDuel(hp));
            QCOMPARE(runProgram(folder, QString("new %1.hexw").arg(hp)).status, 0);
            QCOMPARE(
                runProgram(folder, QString("import %1.hexw pit.json ").arg(hp) + sourcePath("scenarios/m0.txt")).status,
                0);
        }
        const QJsonArray played =
            runProgram(folder, "diff 9.hexw 12.hexw -o r.html --games 20 --json")["scenarios"].toArray();
        QCOMPARE(played.size(), 1);
        QCOMPARE(played[0]["name"].toString(), "Pit");
        QCOMPARE(runProgram(folder, "diff 9.hexw 9.hexw -o r.html").output, "There is no difference.\n");
    }

    void aVersionThatCannotBePlayedIsToldAndNotRefused()
    {
        const Scratch folder;
        folder.write("a.json", reviewedDuel(9));
        folder.write("b.json", reviewedDuel(9).replace(R"("card": "rival")", R"("card": "nobody")"));
        VERIFY_CONTAINS(runProgram(folder, "diff a.json b.json -o r.html --games 5").output, "It cannot be played");
        VERIFY_CONTAINS(QString(bytesOfFile(folder.path("r.html"))), "nobody");
        VERIFY_CONTAINS(runProgram(folder, "diff b.json a.json -o r.html --games 5").output, "It can be played now");
    }

    void badUsageWritesNothing()
    {
        const Scratch folder;
        folder.write("a.json", reviewedDuel(9));
        for (const auto& [options, cause] : {std::pair("-o a.json", ".html"),
                                             {"--games 5", "goes with -o"},
                                             {"-o r.html --games 1000001", "1000000"},
                                             {"-o gone/r.html", "gone"}}) {
            const ProgramRun refused = runProgram(folder, QString("diff a.json a.json ") + options);
            VERIFY_CONTAINS(refused.errors, cause);
            QCOMPARE(refused.status, 2);
        }
        QCOMPARE(folder.names(), QStringList{"a.json"});
    }

    void theManualsRecipeFailsOnlyAChangeThatMissesATarget()
    {
        const QString recipe = QRegularExpression("```sh\n(git show[^`]*)```")
                                   .match(bytesOfFile(sourcePath("docs/reviews.md")))
                                   .captured(1);
        Shell shell;
        const auto design = [&](int rivalHp) {
            shell.folder().write("pit.json", reviewedDuel(rivalHp));
            return shell.run(
                "rm -f game.hexw review.html; hexwright new game.hexw; hexwright import game.hexw pit.json");
        };
        QVERIFY(design(9));
        QVERIFY2(shell.commitAsMain("game.hexw"), shell.trace);
        QVERIFY(design(10));
        QVERIFY2(shell.run(recipe), shell.trace);
        QVERIFY(design(30));
        QVERIFY(!shell.run(recipe));
        VERIFY_CONTAINS(shell.output, "Missed");
        VERIFY_CONTAINS(QString(bytesOfFile(shell.folder().path("review.html"))), "HP 9 → 30");
    }
};

HEXWRIGHT_TEST(ReviewTest)

} // namespace hexwright
