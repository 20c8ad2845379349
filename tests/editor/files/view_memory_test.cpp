#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class ViewMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void layersAndSymmetryAreThereAtTheNextStart()
    {
        const Scratch folder;
        QVariantList symmetry;
        {
            EditorFixture editor(folder.path());
            SymmetryControl& control = *editor.workspace().edit.symmetry();
            control.choose("mirror");
            control.turnAxis();
            control.centreAt({3, 4});
            symmetry = control.state();
            editor.document().show({editor.project().scenarios[1]->name});
            QCOMPARE(control.kind(), "none");
            editor.document().show({editor.project().scenarios[0]->name});
            QCOMPARE(control.state(), symmetry);
            editor.document().layers()->toggleLocked("tiles");
            editor.saveAs(folder.path("game.hexw"));
            editor.document().layers()->toggleShown("lanes");
            QVERIFY(!editor.document().modified());
        }
        EditorFixture editor(folder.path());
        const Layers& layers = *editor.document().layers();
        const SymmetryControl& control = *editor.workspace().edit.symmetry();
        QVERIFY(!layers.anyGuarded() && !control.active());
        editor.open(folder.path("game.hexw"));
        QCOMPARE(control.kind(), "mirror");
        QCOMPARE(control.state(), symmetry);
        QVERIFY(layers.locked() == LayerSet{MapLayer::Tiles} && layers.hidden() == LayerSet{MapLayer::Lanes});

        editor.workspace().files.newProject();
        QVERIFY(!layers.anyGuarded() && !control.active());
    }
};

HEXWRIGHT_TEST(ViewMemoryTest)

} // namespace hexwright
