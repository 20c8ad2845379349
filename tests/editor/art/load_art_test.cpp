#include "editor/art/art_desk.h"
#include "support/scratch.h"

namespace hexwright {

class LoadArtTest : public QObject {
    Q_OBJECT

    static void addToSelection(ArtDesk& editor, const QString& name)
    {
        QTest::mouseClick(&editor.window(), Qt::LeftButton, Qt::ControlModifier,
                          editor.find(name)->mapToScene({20, 20}).toPoint());
        editor.settle();
    }

private slots:
    void aFolderDressesTheMapInOneStep()
    {
        ArtDesk editor;
        const Project before = editor.project();
        editor.offerMeadow();
        VERIFY_CONTAINS(editor.textOf("artSummary"), "5 new");
        editor.click("confirmArt");
        const QColor ground = editor.colorOn({4, 4});
        QVERIFY(ground.green() >= 100 && ground.red() == 0);
        QCOMPARE(editor.edit().tool(), "brush");
        editor.undo();
        QVERIFY(editor.project() == before);
    }

    void theDesignerSaysWhatEachPictureIs()
    {
        ArtDesk editor;
        editor.offerMeadow();
        editor.click("art.grass_02.png");
        editor.click("field.art.separate");
        editor.enter("art.type", "Reeds");
        addToSelection(editor, "art.desert.png");
        editor.choose("art.role", "Difficult");
        editor.click("field.art.join");
        editor.click("art.tree.png");
        editor.choose("art.use", "Leave out");
        editor.click("confirmArt");
        QCOMPARE(editor.shared("grass").art.variants.size(), 2U);
        QCOMPARE(editor.shared("desert").art.variants.size(), 2U);
        QVERIFY(editor.shared("desert").behavesAs == Terrain::Difficult && editor.shared("desert").art.standsIn);
        QCOMPARE(editor.project().tileTypes->size(), 4U);
    }

    void aDroppedSheetIsCutAsTold()
    {
        ArtDesk editor;
        const QString sheet =
            savedPicture(withBlock(clearCanvas(70, 36), {0, 0, 70, 36}, Qt::red), editor.path("floor.png"));
        editor.workspace().welcome.drop({QUrl::fromLocalFile(sheet)});
        editor.settle();
        editor.click("field.art.sheet");
        QVERIFY(!editor.find("confirmArt")->isEnabled());
        editor.enter("art.width", "32");
        editor.enter("art.height", "32");
        editor.enter("art.margin", "2");
        editor.type("art.spacing", "2");
        editor.click("confirmArt");
        QVERIFY(editor.shared("floor-2").art.variants.at(0).part == (Box{36, 2, 32, 32}));
    }

    void pointyPicturesOfferToTurnTheMap()
    {
        ArtDesk editor;
        editor.willChooseAll({savedPicture(hexPicture(Qt::red, true), editor.path("sand-1.png")),
                              savedPicture(hexPicture(Qt::blue, true), editor.path("sand-2.png"))});
        editor.click("loadArt");
        editor.click("field.art.tops");
        editor.click("confirmArt");
        QVERIFY(editor.scenario().pointy);
        QVERIFY(!editor.shared("sand").art.variants.at(1).place.empty());
    }

    void aDamagedPictureIsNamedAndCancelChangesNothing()
    {
        ArtDesk editor;
        const Scratch scratch;
        editor.willChoose(scratch.write("bad.png", "no picture"));
        editor.click("loadArt");
        VERIFY_CONTAINS(editor.takeReport(), "bad.png");
        editor.offerMeadow();
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find("confirmArt") == nullptr);
        QVERIFY(!editor.document().canUndo());
    }
};

HEXWRIGHT_TEST(LoadArtTest)

} // namespace hexwright
