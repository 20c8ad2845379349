#include "edit/card_edits.h"
#include "edit/scenario_edits.h"
#include "model/limits.h"
#include "render/painter.h"
#include "render/pictures.h"
#include "serial/scenario_json.h"
#include "store/database.h"
#include "store/project_file.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class PicturesTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    QString pictureFile(const QString& name, const QColor& color, QSize size = {12, 8})
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(color);
        image.save(m_folder.path(name));
        return m_folder.path(name);
    }

    Picture pictureIn(const QColor& color) { return readPictureFile(pictureFile("plain.png", color)); }

    static Scenario scenarioShowing(const Picture& picture)
    {
        Scenario scenario;
        scenario.name = "Den";
        scenario.tileTypes = {{.id = "lava", .picture = picture}};
        scenario.cards = {{.id = "mite", .kind = CardKind::Critter, .picture = picture}};
        return scenario;
    }

    static Scenario fromJson(const QByteArray& json)
    {
        Notices notices;
        return readScenarioJson(json.toStdString(), notices);
    }

private slots:
    void jsonHoldsEachPictureOnceInBase64()
    {
        for (const char* ending : {"", "\xff", "\xfe\x01"}) {
            const std::string bytes = std::string(pictureIn(Qt::red).bytes()) + ending;
            const auto json = QByteArray::fromStdString(writeScenarioJson(scenarioShowing(Picture::fromBytes(bytes))));
            QCOMPARE(json.count('"' + QByteArray::fromStdString(bytes).toBase64() + '"'), 1);
            QVERIFY(fromJson(json).cards[0].picture.bytes() == bytes);
            QVERIFY(fromJson(json).tileTypes[0].picture.bytes() == bytes);
        }
    }

    void badPicturesInJsonAreRefusedWithTheirPlace()
    {
        const auto errorFor = [](const QByteArray& fields) { return errorOf([&] { fromJson(scenarioWith(fields)); }); };
        QCOMPARE(errorFor("'cards': [{'id': 'a', 'picture': 'x'}]"), "pictures: there is no picture “x”");
        for (const QByteArray data : {"*", "AA=A", "AAAA*", "AAä"})
            QCOMPARE(errorFor("'pictures': [{'id': 'x', 'data': '" + data + "'}]"),
                     "pictures[0].data: this is not Base64");
        QCOMPARE(errorFor("'pictures': [{'id': 'x', 'data': 'AAAA'}]"),
                 "pictures[0].data: this is not a PNG or JPEG picture");
    }

    void aProjectStoresEachOnceAndMergesThem()
    {
        const Picture red = pictureIn(Qt::red);
        const Picture blue = pictureIn(Qt::blue);
        const QString path = m_folder.path("pictures.hexw");
        Project base;
        applyPatch(base, importScenario(scenarioShowing(red)));
        createProject(path, base);

        updateProject(path, changeCard("mite", "Den", {}, [&](Card& card) { card.picture = blue; }));
        Project ours = base;
        ours.cards.edit()[0].hp = 3;
        saveProject(path, base, ours);

        QCOMPARE(Database(path).value("SELECT count(*) FROM revisions").toInt(), 3);
        QCOMPARE(Database(path).value("SELECT count(*) FROM pictures").toInt(), 2);
        const Project merged = loadProject(path);
        const Scenario den = resolve(merged, *merged.scenarios[0]);
        QCOMPARE(den.cards[0].hp, 3);
        QVERIFY(den.cards[0].picture.bytes() == blue.bytes());
        QVERIFY(den.tileTypes[0].picture.bytes() == red.bytes());
        QVERIFY(merged.findCard("mite")->picture.bytes() == red.bytes());

        Database(path).run("UPDATE pictures SET bytes = substr(bytes, 1, 20)");
        VERIFY_CONTAINS(errorOf([&] { loadProject(path); }), "is not as it was saved");
    }

    void aFileThatWillNotDoSaysWhy()
    {
        const auto errorFor = [](const QString& path) { return errorOf([&] { readPictureFile(path); }); };
        const QByteArray png = bytesOfFile(pictureFile("png.png", Qt::red));
        VERIFY_CONTAINS(errorFor(m_folder.write("notes.png", "notes")), "notes.png: this is not a PNG or JPEG");
        VERIFY_CONTAINS(errorFor(m_folder.write("cut.png", png.left(40))), "cut.png: the picture is damaged");
        VERIFY_CONTAINS(errorFor(pictureFile("wide.png", Qt::red, {4097, 1})), "4097 × 1 pixels");
        VERIFY_CONTAINS(errorFor(m_folder.write("big.png", QByteArray(png).append(limits::pictureBytes, 0))), "8 MiB");
        QCOMPARE(errorFor(pictureFile("photo.jpg", Qt::red, {4096, 1})), "");
    }

    void tilesAndFiguresWearTheirPictures()
    {
        Scenario scenario = scenarioShowing(pictureIn(Qt::green));
        scenario.pieces = {{.kind = PieceKind::Unit, .card = "mite"}};
        const QImage tile = tileImage(Tiling(), scenario.tileTypes, {firstCustomType}, 64);
        QCOMPARE(tile.pixelColor(32, 32), QColor(Qt::green));
        QCOMPARE(tile.pixelColor(2, 2).alpha(), 0);
        QCOMPARE(tokenImage(viewOf(scenario).tokens[0], 64).pixelColor(32, 32), QColor(Qt::green));
    }
};

HEXWRIGHT_TEST(PicturesTest)
