#include "editor/support/editor_fixture.h"
#include "formats/formats.h"
#include "support/scratch.h"
#include "support/web_engine.h"

#include <QImage>

namespace hexwright {

class TransfersTest : public QObject {
    Q_OBJECT

    static void import(EditorFixture& editor, const QString& name, const QByteArray& bytes)
    {
        writeFiles(std::array{NamedBytes{editor.path(name), bytes}});
        editor.willChoose(editor.path(name));
        editor.press(Qt::CTRL | Qt::Key_I);
    }

    static QByteArray tiledRow()
    {
        return R"(<map orientation="hexagonal" staggeraxis="x" staggerindex="odd" width="4" height="1" tilewidth="60"
                   tileheight="52" hexsidelength="30"><tileset firstgid="1" name="land" tilecount="3" tilewidth="60" tileheight="52"/>
                   <layer name="Ground" width="4" height="1"><data encoding="csv">1,1,2,3</data></layer></map>)";
    }

private slots:
    void everyFormatIsInTheMenuAndWrites()
    {
        EditorFixture editor;
        for (const Format& format : formats()) {
            if (format.write == nullptr || (format.id == "html" && !hasWebEngine()))
                continue;
            const QString path = editor.path(format.id + '.' + format.extensions.front());
            editor.willChoose(path);
            editor.useMenu(Qt::Key_F, {"menu.Export As", "exportAs." + format.id});
            editor.click("confirmExport");
            editor.takeReport();
            QVERIFY2(!bytesOfFile(path).isEmpty(), qPrintable(format.id));
        }
        QVERIFY(!editor.document().modified());
    }

    void aTargetKeepsItsChoices()
    {
        EditorFixture editor;
        const auto longerSide = [&] {
            const QImage picture(editor.path("map.png"));
            return std::max(picture.width(), picture.height());
        };
        editor.saveAs(editor.path("game.hexw"));
        editor.willChoose(editor.path("map.png"));
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        editor.type("export.size", "300");
        editor.click("field.keepTarget");
        editor.click("confirmExport");
        editor.takeReport();
        QCOMPARE(longerSide(), 300);

        editor.enter("scenarioName", "Renamed");
        editor.press(Qt::CTRL | Qt::Key_S);
        editor.open(editor.path("game.hexw"));
        QVERIFY(QFile::remove(editor.path("map.png")));
        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_E);
        QCOMPARE(editor.takeReport(), "");
        QCOMPARE(longerSide(), 300);

        editor.useMenu(Qt::Key_F, {"targetsEntry", "editTarget.map.png"});
        editor.enter("export.size", "200");
        editor.takeReport();
        QCOMPARE(longerSide(), 200);
        editor.click("forgetTarget.map.png");
        QVERIFY(exportTargets(editor.project()).empty());
    }

    void foreignTilesAreGivenTypes()
    {
        EditorFixture editor;
        const Project before = editor.project();
        import(editor, "row.tmx", tiledRow());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find("confirmMapping") == nullptr);
        QVERIFY(editor.project() == before);

        import(editor, "row.tmx", tiledRow());
        const TileMapper& rows = *editor.workspace().imports.tiles();
        QCOMPARE(rows.at<ForeignTile>(0).detail, "2 tiles");
        editor.choose("tile." + rows.at<ForeignTile>(1).key, "Wall");
        editor.choose("tile." + rows.at<ForeignTile>(2).key, "No tile");
        editor.click("confirmMapping");
        editor.takeReport();
        std::vector<std::optional<Terrain>> terrains;
        editor.scenario().tiles.forEach(
            [&](Cell cell, Tile /*tile*/) { terrains.push_back(editor.scenario().terrainAt(cell)); });
        QVERIFY(terrains == decltype(terrains)({Terrain::Generic, Terrain::Generic, Terrain::Wall}));
        QCOMPARE(editor.scenario().layers.at(0).tiles.size(), 1); // what is no tile keeps its picture
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project() == before);
    }

    void aDoubtfulColumnIsChosenInThePreview()
    {
        EditorFixture editor;
        import(editor, "bugs.csv", "Name,Stk\nAnt,4\nBee,2\n");
        VERIFY_CONTAINS(editor.textOf("importProblem"), "Which column holds “Copies”?");
        QVERIFY(!editor.find("confirmTable")->isEnabled());
        editor.choose("column1", "Copies");
        editor.click("confirmTable");
        QCOMPARE(editor.project().findDeck("bugs")->copies(), 6);
    }

    void aCardTableShowsItsChangesFirst()
    {
        EditorFixture editor;
        const Project before = editor.project();
        import(editor, "bugs.csv", "Qty;Name;HP\r\n3;K\344fer;4\r\n");
        VERIFY_CONTAINS(editor.textOf("importProblem"), "encoding");
        QVERIFY(!editor.find("confirmTable")->isEnabled());
        editor.choose("importEncoding", "windows-1252");
        editor.enter("importDeck", "Vermin");
        VERIFY_CONTAINS(editor.textOf("tableChanges.0") + editor.textOf("tableChanges.1"), "Vermin");
        QVERIFY(editor.project() == before);
        editor.click("confirmTable");
        const Deck& deck = *editor.project().findDeck("Vermin");
        QCOMPARE(deck.copies(), 3);
        QCOMPARE(editor.project().findCard(deck.cards.at(0).card)->title(), "Käfer");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project() == before);
    }
};

HEXWRIGHT_TEST(TransfersTest)

} // namespace hexwright
