#include "formats/formats.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QStringEncoder>

using namespace hexwright;

class FormatsTest : public QObject {
    Q_OBJECT

    const QByteArray m_m0 = bytesOfFile(sourcePath("scenarios/m0.txt"));

    static Scenario readText(const QByteArray& text)
    {
        return readScenarioFile(Scratch().write("map.TXT", text)).scenario;
    }

private slots:
    void m0GivesEachSeatItsHome()
    {
        const Scenario map = readText(m_m0);
        QCOMPARE(map.name, "map");
        QCOMPARE(map.rules, rulesNamed("territory"));
        QCOMPARE(map.pieces.size(), 2U);
        QCOMPARE(map.pieces[0].at, (Cell{3, 3}));
        QCOMPARE(map.pieces[1].seat, 2);
        QCOMPARE(map.tiles.at({5, 8}).level, 6);
        std::array<int, 3> owned{};
        map.tiles.forEach([&](Cell /*cell*/, Tile tile) { ++owned.at(tile.owner); });
        QCOMPARE(owned, (std::array{12, 7, 7}));
    }

    void m0ReadsHoweverItWasSaved()
    {
        const auto with = [&](const char* from, const char* to) { return QByteArray(m_m0).replace(from, to); };
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(m_m0));
        for (const QByteArray& text : {with("\n", " "), with("\n", "\r\n\r\n"), with("\n", "\r"), m_m0.toUpper(),
                                       m_m0.toLower(), m_m0.trimmed(), m_m0.chopped(0).prepend("\xEF\xBB\xBF"), utf16})
            QVERIFY2(readText(text) == readText(m_m0), text.constData());
    }

    void badM0NamesThePlace()
    {
        VERIFY_CONTAINS(errorOf([&] { readText("My map\n" + m_m0); }),
                        "map.TXT: line 1, column 1: “M” does not belong");
        VERIFY_CONTAINS(errorOf([&] { readText(m_m0.left(34)); }), "line 4, column 5: this row is 4 long");
        VERIFY_CONTAINS(errorOf([] { readText("0 x x\nx S x"); }), "a space ends a row");
        VERIFY_CONTAINS(errorOf([] { readText(""); }), "empty");
        VERIFY_CONTAINS(errorOf([] { readText(QByteArray(25, 'S')); }), "limit of 24 seats");
        VERIFY_CONTAINS(errorOf([] { readText(QByteArray(1025, 'x')); }), "limit of 1024");
    }

    void m0IsWrittenBackWhole()
    {
        const Scratch folder;
        QVERIFY(writeScenarioFile(readText(m_m0), folder.path("out.txt")).empty());
        QCOMPARE(bytesOfFile(folder.path("out.txt")), m_m0);
    }

    void m0SaysWhatItLeftOut()
    {
        const Scratch folder;
        const Scenario rich = readScenarioFile(sourcePath("tests/data/everything.json")).scenario;
        QString said;
        for (const Diagnostic& notice : writeScenarioFile(rich, folder.path("out.any"), {"m0"}))
            said += QString::fromStdString(notice.cause.english());
        for (const char* loss :
             {"moved by 40,0", "tile types", "levels", "starts", "pieces", "lanes", "waves", "cards"})
            VERIFY_CONTAINS(said, loss);
        QCOMPARE(readText(bytesOfFile(folder.path("out.any"))).tiles.size(), rich.tiles.size());
    }

    void aFailedWriteLeavesEarlierFilesWhole()
    {
        const Scratch folder;
        const QString path = folder.write("old.txt", "old");
        const std::vector<NamedBytes> files{{path, "new"}, {folder.path("absent/second.txt"), "new"}};
        VERIFY_CONTAINS(errorOf([&] { writeFiles(files); }), "there is no folder");
        VERIFY_CONTAINS(errorOf([&] { writeScenarioFile({}, path); }), "old.txt: the map has no tiles");
        VERIFY_CONTAINS(errorOf([&] { writeScenarioFile({}, path, {"doc"}); }), "there is no format “doc”");
        QCOMPARE(bytesOfFile(path), "old");
        QCOMPARE(folder.names(), QStringList{"old.txt"});
    }
};

HEXWRIGHT_TEST(FormatsTest)
