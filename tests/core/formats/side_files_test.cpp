#include "exporting/export_consent.h"
#include "links/picture_uses.h"
#include "support/art_scenarios.h"
#include "support/test.h"

using namespace hexwright;

class SideFilesTest : public QObject {
    Q_OBJECT

    const Scenario m_glade = gladeScenario();
    const QByteArray m_png = QByteArrayView(m_glade.cards[0].picture.bytes()).toByteArray();

    static QStringList sideFilesIn(const Scratch& folder)
    {
        return QDir(folder.path("pictures")).entryList(QDir::Files | QDir::Hidden);
    }

    /// What reading says of a scenario in "game" whose source is that file.
    static QString errorForSource(const Scratch& folder, const QString& file)
    {
        const QByteArray json = scenarioWith("'source': {'format': 'tiled', 'files': [{'name': 'a', 'content': 'a'}]},"
                                             "'pictures': [{'id': 'a', 'file': '" +
                                             file.toUtf8() + "'}]");
        return errorOf([&] { readScenarioFile(folder.write("game/a.json", json)); });
    }

private slots:
    void scenariosOfOneFolderShareTheirFiles()
    {
        const Scratch folder;
        writeScenarioFile(m_glade, folder.path("a.json"));
        const QStringList files = sideFilesIn(folder);
        QCOMPARE(files.size(), 3);
        QVERIFY(files.contains("e4fb6c9551c2fd0b.png"));
        writeScenarioFile(m_glade, folder.path("b.json"));
        QCOMPARE(sideFilesIn(folder), files);
        QVERIFY(!bytesOfFile(folder.path("b.json")).contains("\"data\""));
        const ReadScenario read = readScenarioFile(folder.path("b.json"));
        QVERIFY(read.scenario == m_glade && read.notices.empty());
        QCOMPARE(read.scenario.source.files[0].content.bytes(), "Gg, Ww\n");
    }

    void aScenarioWithoutPicturesIsOneFile()
    {
        const Scratch folder;
        writeScenarioFile({}, folder.path("a.json"));
        QVERIFY(!QFileInfo::exists(folder.path("pictures")));
    }

    void thereMayBeMoreFilesThanCanBeOpen()
    {
        const Scratch folder;
        Scenario scenario = m_glade;
        for (int index = 0; index < 1100; ++index)
            scenario.source.files.push_back({std::to_string(index), Asset::fromBytes(std::to_string(index))});
        writeScenarioFile(scenario, folder.path("a.json"));
        QVERIFY(readScenarioFile(folder.path("a.json")).scenario == scenario);
    }

    void aFailedExportLeavesNoFiles()
    {
        const Scratch folder;
        WrittenScenario written = prepareExport(m_glade, folder.path("a.json"));
        written.files.push_back({folder.path("missing/b.json"), "b"});
        QVERIFY(!errorOf([&] { writeFiles(written.files); }).isEmpty());
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void theyNeedNoConsentBesideAChosenFile()
    {
        const Scratch folder;
        const QString path = folder.path("a.json");
        const auto places = outsidePlaces({}, path, "json", prepareExport(m_glade, path).files);
        QCOMPARE(places.size(), 1U);
        QVERIFY(places[0].named);
    }

    void aHandWrittenFileNamesItsOwn()
    {
        const Scratch folder;
        QDir(folder.path()).mkdir("Kunst für alle");
        folder.write("Kunst für alle/grün.png", m_png);
        const QByteArray json = scenarioWith("'cards': [{'id': 'a', 'picture': {'id': 'grass', 'zoom': 300}}],"
                                             "'pictures': [{'id': 'grass', 'file': 'Kunst für alle/grün.png'}]");
        const Picture picture = readScenarioFile(folder.write("a.json", json)).scenario.cards[0].picture;
        QCOMPARE(picture.key(), "e4fb6c9551c2fd0b");
        QCOMPARE(picture.framing.zoom, 300);
    }

    void aMissingFileIsNamed()
    {
        const Scratch folder;
        writeScenarioFile(m_glade, folder.path("a.json"));
        QFile::remove(folder.path("pictures/e4fb6c9551c2fd0b.png"));
        const QString error = errorOf([&] { readScenarioFile(folder.path("a.json")); });
        VERIFY_CONTAINS(error, "a.json: pictures[");
        VERIFY_CONTAINS(error, "“pictures/e4fb6c9551c2fd0b.png” is missing");
    }

    void withoutAFolderTheGameIsStillThere()
    {
        Notices notices;
        const Scenario read = readScenarioJson(writeScenarioJson(m_glade, PictureBytes::Beside), notices);
        QCOMPARE(notices.size(), 1U);
        QVERIFY(assetsOf(read).empty() && read.source == MapSource() && read.tiles == m_glade.tiles);
    }

    void noOtherFileIsTakenIn()
    {
        const Scratch folder;
        QDir(folder.path()).mkpath("game/.hidden");
        folder.write("outside.png", m_png);
        folder.write("game/inside.png", m_png);
        folder.write("game/.hidden/a.png", m_png);
        folder.write("game/diary.txt", "Dear diary");
        folder.write("game/diary.png", "Dear diary");
        folder.write("game/diary.dat", QByteArray("\0\1\0\0Dear diary", 14));
        QCOMPARE(errorForSource(folder, "inside.png"), "");
        for (const QString& name : {folder.path("outside.png"), QString("../outside.png"), QString(".hidden/a.png"),
                                    QString("x/../../outside.png"), QString("C:/a.png"), QString("..\\\\outside.png")})
            VERIFY_CONTAINS(errorForSource(folder, name), "must be a path down from the scenario's folder");
        for (const char* name : {"diary.txt", "diary.png", "diary.dat"})
            VERIFY_CONTAINS(errorForSource(folder, name), "neither a PNG or JPEG picture nor a font");
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(folder.path("outside.png"), folder.path("game/link.png")));
        QVERIFY(QFile::link(folder.path(), folder.path("game/up")));
        for (const char* name : {"link.png", "up/outside.png"})
            VERIFY_CONTAINS(errorForSource(folder, name), "leads out of the scenario's folder");
#endif
    }
};

HEXWRIGHT_TEST(SideFilesTest)
