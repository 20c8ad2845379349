#include "exporting/export_target.h"
#include "samples/samples.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class SideFilesTest : public QObject {
    Q_OBJECT

    static Scenario oneTile(const std::string& color)
    {
        Scenario scenario;
        scenario.tileTypes = {{.id = "own", .color = color}};
        scenario.tiles.set({0, 0}, {firstCustomType});
        return scenario;
    }

    static QMap<QString, QByteArray> filesIn(const Scratch& folder)
    {
        QMap<QString, QByteArray> files;
        for (const QString& name : folder.names())
            files[name] = bytesOfFile(folder.path(name));
        return files;
    }

private slots:
    void anExportLeavesThePicturesOfItsNamesake_data()
    {
        QTest::addColumn<QStringList>("first"); // the file, its format and its picture
        QTest::addColumn<QStringList>("second");
        QTest::newRow("tmj after tmx") << QStringList{"x.tmx", "tmx", "x-hexwright.png"}
                                       << QStringList{"x.tmj", "tmj", "x.tmj-hexwright.png"};
        QTest::newRow("tmx after json") << QStringList{"x.json", "tmj", "x-hexwright.png"}
                                        << QStringList{"x.tmx", "tmx", "x.tmx-hexwright.png"};
        QTest::newRow("godot") << QStringList{"x.tscn", "godot4", "x_hexwright.png"}
                               << QStringList{"x.escn", "godot3", "x.escn_hexwright.png"};
        QTest::newRow("tabletop") << QStringList{"x.json", "tts", "x-board.png"}
                                  << QStringList{"x.old", "tts", "x.old-board.png"};
    }

    void anExportLeavesThePicturesOfItsNamesake()
    {
        QFETCH(const QStringList, first);
        QFETCH(const QStringList, second);
        const Scratch folder;
        folder.write("x.js", "load('" + first[2].toUtf8() + "')");
        writeScenarioFile(oneTile("#ff0000"), folder.path(first[0]), {first[1]});
        const QByteArray red = bytesOfFile(folder.path(first[2]));
        writeScenarioFile(oneTile("#0000ff"), folder.path(second[0]), {second[1]});
        const auto both = filesIn(folder);
        QVERIFY(!red.isEmpty() && both[first[2]] == red && both.contains(second[2]));
        QVERIFY(both[second[0]].contains(second[2].toUtf8()));

        writeScenarioFile(oneTile("#ff0000"), folder.path(first[0]), {first[1]});
        writeScenarioFile(oneTile("#0000ff"), folder.path(second[0]), {second[1]});
        QVERIFY(filesIn(folder) == both);
    }

    void targetsOfOneNameGetASheetEach()
    {
        const Scratch folder;
        const std::vector<ExportTarget> targets{{"x.tmx", "Duel"}, {"x.tmj", "M0"}};
        for (int run = 0; run < 2; ++run) {
            writeFiles(prepareTargets(sampleProject(), folder.path("p.hexw"), targets, {}).files);
            QCOMPARE(folder.names(), QStringList({"x-hexwright.png", "x.tmj", "x.tmj-hexwright.png", "x.tmx"}));
        }
    }

    void aFailureAtTheLastFilePutsTheOthersBack()
    {
        const Scratch folder;
        folder.write("changed", "old");
        folder.write("same", "new");
        const auto before = filesIn(folder);
        // A draft has no name, so one that is too long fails only when the others have theirs.
        const std::vector<NamedBytes> files{{folder.path("changed"), "new"},
                                            {folder.path("same"), "new"},
                                            {folder.path("fresh"), "new"},
                                            {folder.path(QString(300, 'x')), "new"}};
        VERIFY_CONTAINS(errorOf([&] { writeFiles(files); }), "xxx: the file cannot be written");
        QVERIFY(filesIn(folder) == before);
        writeFiles(std::span(files).first(3));
        QCOMPARE(filesIn(folder).values(), QByteArrayList(3, "new"));
    }
};

HEXWRIGHT_TEST(SideFilesTest)
