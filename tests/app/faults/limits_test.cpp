#include "app/cli/program.h"
#include "support/test.h"

#include <sys/resource.h>

namespace hexwright {

/// Under a cap on memory, so that a refusal that comes after a large allocation reads "not enough memory" and fails.
class LimitsTest : public QObject {
    Q_OBJECT

    static ProgramRun runCapped(const Scratch& folder, const QString& commandLine)
    {
        QProcess process;
#ifndef HEXWRIGHT_SANITIZED // sanitizers reserve terabytes
        process.setChildProcessModifier([] {
            const rlimit cap{1'000'000'000, 1'000'000'000};
            setrlimit(RLIMIT_AS, &cap);
        });
#endif
        startProgram(process, folder, QProcess::splitCommand(commandLine));
        return finishProgram(process);
    }

    static QByteArray numbered(int count, const QByteArray& pattern, char separator)
    {
        QByteArrayList items;
        for (int number = 1; number <= count; ++number)
            items.append(QByteArray(pattern).replace("#", QByteArray::number(number)));
        return items.join(separator);
    }

    static QByteArray tiledMap(const QByteArray& size, const QByteArray& inside)
    {
        return "<map orientation='hexagonal' staggeraxis='x' staggerindex='odd' tilewidth='60' tileheight='52' "
               "hexsidelength='30' " +
               size + ">" + inside + "</map>";
    }

    static QByteArray packedLayer(const QByteArray& size, int bytes)
    {
        return "<layer " + size + "><data encoding='base64' compression='zlib'>" +
               qCompress(QByteArray(bytes, '\0'), 1).sliced(4).toBase64() + "</data></layer>";
    }

private slots:
    void aFilePastALimitIsRefusedByName_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("limit");
        const auto add = [](const char* file, const QByteArray& bytes, const char* limit) {
            QTest::newRow(file) << file << bytes << limit;
        };
        add("wide.json", scenarioWith("'tiles': [{'at': [0, 0]}, {'at': [1024, 0]}]"), "1024");
        add("far.json", scenarioWith("'tiles': [{'at': [-999999, -999999]}, {'at': [999999, 999999]}]"), "1024");
        add("wide.txt", QByteArray(1025, 'x'), "1024");
        add("high.txt", QByteArray("x\n").repeated(5'000'000), "1024");
        add("wide.map", (QByteArray("Gg, ").repeated(1400) + "Gg\n").repeated(3), "1024");
        add("high.map", QByteArray("Gg\n").repeated(60'000'000), "1024");
        add("wide.tmx", tiledMap("width='60000' height='60000'", packedLayer("width='60000' height='60000'", 400)),
            "1024");
        add("seats.json", scenarioWith("'pieces': [{'kind': 'start', 'at': [0, 0], 'seat': 25}]"), "24");
        add("seats.txt", QByteArray("Sxxx").repeated(25), "24");
        add("cards.json", scenarioWith("'cards': [" + numbered(10'001, "{'id': 'c#'}", ',') + "]"), "10000");
        add("cards.csv", "Name\n" + numbered(10'001, "Card #", '\n'), "10000");
        add("copies.json", scenarioWith("'decks': [{'name': 'D', 'cards': [{'card': 'a', 'copies': 100001}]}]"),
            "100000");
        add("copies.csv", "Name,Qty\nA,60000\nB,60000\n", "100000");
        add("deep.json", scenarioWith("'properties': {'a': " + QByteArray(5'000'000, '[')), "64");
        add("deep.tmj", "{\"layers\": " + QByteArray(5'000'000, '['), "64");
        add("deep.tmx", tiledMap("width='2' height='2'", QByteArray("<group>").repeated(1'000'000)), "64");
        add("waves.json", scenarioWith("'waves': [" + QByteArray("{},").repeated(20'000'000) + "{}]"),
            "8000000 values");
        add("text.json", scenarioWith("'briefing': '" + QByteArray(33 << 20, 'a') + "'"), "32 MiB of text");
        add("wide-letters.json", "\xFF\xFE" + QByteArray(65 << 20, ' '), "64 MiB");
        add("hex.map", QByteArray(2000, 'G'), "1000 letters");
        add("elements.tmx", tiledMap("width='2' height='2'", QByteArray("<a/>").repeated(10'000'000)),
            "8000000 values");
        add("attribute.tmx", tiledMap("a='" + QByteArray(50 << 20, 'a') + "'", {}), "32 MiB of text");
        add("entity.tmx", "<!DOCTYPE map [<!ENTITY a 'b'>]>" + tiledMap("width='2' height='2'", {}), "entity");
        add("inherited.tmx",
            tiledMap("width='2' height='2'",
                     "<tileset firstgid='1'><tile id='0'><properties><property name='a' value='" +
                         QByteArray(1 << 20, 'a') + "'/></properties></tile></tileset><objectgroup>" +
                         QByteArray("<object gid='1'/>").repeated(5000) + "</objectgroup>"),
            "32 MiB of text");
        add("bomb.tmx", tiledMap("width='2' height='2'", packedLayer("width='2' height='2'", 270 << 20)), "layer");
    }

    void aFilePastALimitIsRefusedByName()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, limit);
        const Scratch folder;
        folder.write(file, bytes);
        QCOMPARE(runProgram(folder, "new p.hexw").status, 0);
        const QByteArray before = bytesOfFile(folder.path("p.hexw"));
        const ProgramRun run = runCapped(folder, "import p.hexw " + file);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, file);
        VERIFY_CONTAINS(run.errors, limit);
        QCOMPARE(bytesOfFile(folder.path("p.hexw")), before);
    }

    void aFileJustBelowTheLimitOfItsSizeIsRead_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("end");
        QTest::newRow("json") << "a.json" << scenarioWith("'tiles': [{'at': [0, 0]}]").chopped(1) << QByteArray("}");
        QTest::newRow("tmj") << "a.tmj"
                             << requoted("{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 8, "
                                         "'tileheight': 8, 'layers': []")
                             << QByteArray("}");
        QTest::newRow("tmx") << "a.tmx" << tiledMap("width='2' height='2'", {}).chopped(6) << QByteArray("</map>");
    }

    void aFileJustBelowTheLimitOfItsSizeIsRead()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, start);
        QFETCH(const QByteArray, end);
        const Scratch folder;
        folder.write(file, start + QByteArray(255 << 20, ' ') + end);
        QCOMPARE(runProgram(folder, "new p.hexw").status, 0);
        const ProgramRun run = runCapped(folder, "import p.hexw " + file);
        QVERIFY2(run.status == 0, qPrintable(run.errors));
    }

    void anArgumentOrAFileSizePastALimitIsRefusedByName()
    {
        const Scratch folder;
        folder.write("m0.txt", bytesOfFile(sourcePath("scenarios/m0.txt")));
        QVERIFY(QFile::resize(folder.write("huge.json", {}), qint64{2} << 30));
        for (const auto& [commandLine, limit] : {std::pair("validate huge.json", "256 MiB"),
                                                 {"replay huge.json", "256 MiB"},
                                                 {"merge huge.json", "256 MiB"},
                                                 {"simulate m0.txt --script huge.json", "256 MiB"},
                                                 {"generate --size 100000x100000 -o out.json", "1024"},
                                                 {"generate --players 25 -o out.json", "24"},
                                                 {"resize m0.txt --grow 1000 -o out.json", "1024"}}) {
            const ProgramRun run = runCapped(folder, commandLine);
            VERIFY_CONTAINS(run.errors, limit);
            QCOMPARE(run.status, 2);
        }
    }
};

HEXWRIGHT_TEST(LimitsTest)

} // namespace hexwright
