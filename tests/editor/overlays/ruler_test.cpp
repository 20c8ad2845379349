#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class RulerTest : public QObject {
    Q_OBJECT

private slots:
    void measuresWalksReachAndSight()
    {
        Scratch files;
        EditorFixture editor;
        editor.workspace().load(files.write("detour.json", scenarioWith(R"(
            'tiles': [{'at': [0, 0]}, {'at': [0, 1], 'type': 'wall'}, {'at': [0, 2]}, {'at': [1, 0]},
                      {'at': [1, 1], 'type': 'difficult'}, {'at': [3, 0]}])")));
        editor.settle();
        const EditController& edit = editor.workspace().edit;
        editor.press(Qt::Key_M);
        editor.clickCell({0, 0});
        const auto reached = [&] {
            return std::ranges::count(edit.overlay().marks, MarkKind::Reachable, &CellMark::kind);
        };
        QCOMPARE(reached(), 2);

        editor.hover({0, 2});
        QCOMPARE(editor.textOf("hint"), "Distance 2 · Steps 3, AP 4 · Sight blocked at 0,1");
        editor.hover({3, 0});
        QCOMPARE(editor.textOf("hint"), "Distance 3 · No way on foot · In sight");

        editor.choose("walker", "Critter");
        editor.hover({0, 2});
        QCOMPARE(editor.textOf("hint"), "Distance 2 · Steps 3, AP 3 · Sight blocked at 0,1");
        QCOMPARE(reached(), 3);
        editor.press(Qt::Key_Escape);
        QCOMPARE(reached(), 0);
        QVERIFY(!editor.document().canUndo());
    }

    void underTheTerritoryRulesItCountsRounds()
    {
        Scratch files;
        EditorFixture editor;
        editor.workspace().load(files.write("road.json", scenarioWith(R"('rules': 'territory',
            'tiles': [{'at': [0, 0]}, {'at': [0, 1], 'type': 'difficult'}, {'at': [0, 2]}, {'at': [0, 3]}],
            'lanes': [{'name': 'Road', 'hexes': [[0, 0], [0, 1], [0, 2]]}])")));
        editor.settle();
        editor.press(Qt::Key_M);
        editor.clickCell({0, 0});
        editor.hover({0, 3});
        QCOMPARE(editor.textOf("hint"), "Distance 3 · Steps 3, rounds 3 · In sight");
        QVERIFY(editor.find("walker") == nullptr);
    }
};

HEXWRIGHT_TEST(RulerTest)

} // namespace hexwright
