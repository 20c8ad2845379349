#include "canvas/board_canvas.h"
#include "edit/scenario_edits.h"
#include "editor/support/editor_fixture.h"

namespace hexwright {

class ArtViewTest : public QObject {
    Q_OBJECT

private slots:
    void oneKeySwitchesBetweenArtAndRules()
    {
        EditorFixture editor;
        editor.document().apply(changeScenario(editor.scenario().name, {}, [](ProjectScenario& scenario) {
            scenario.tileTypes = {{.id = "meadow", .color = "#ff00ff", .art = {.variants = {{}}, .standsIn = true}}};
            scenario.pieces = {};
            scenario.lanes = {};
            scenario.layers = {};
            scenario.tiles = {};
            scenario.tiles.set({}, plainTile);
        }));
        editor.press(Qt::CTRL | Qt::Key_0);
        const auto showsArt = [&] {
            editor.settle();
            const auto* canvas = editor.window().findChild<BoardCanvas*>("canvas");
            const QColor color =
                editor.window().grabWindow().pixel(canvas->mapToScene(canvas->positionOf({})).toPoint());
            return color.red() - color.green() > 120;
        };
        QVERIFY(showsArt());
        editor.press(Qt::Key_F9);
        QVERIFY(!showsArt());
        editor.press(Qt::Key_F9);
        QVERIFY(showsArt());
    }
};

HEXWRIGHT_TEST(ArtViewTest)

} // namespace hexwright
