#include "editor/support/editor_fixture.h"

namespace hexwright {
namespace {

constexpr QKeyCombination generateKeys = Qt::CTRL | Qt::Key_G;
constexpr QKeyCombination generateAgainKeys(Qt::ControlModifier | Qt::ShiftModifier, Qt::Key_G);

/// A hexagon of 15 across, round 7,7.
void addBlankHexagon(EditorFixture& editor)
{
    editor.press(Qt::CTRL | Qt::Key_T);
    editor.click("createNew");
}

class GeneratorWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedFromTheSheetIsAddedAsOneStep()
    {
        EditorFixture editor;
        const Project before = editor.project();
        editor.press(generateKeys);
        editor.enter("recipe.players", "3");
        editor.choose("recipe.size", "medium");
        editor.enter("recipe.seed", "77");
        editor.settle();

        const SeedSheet& sheet = *editor.workspace().generator.sheet();
        QCOMPARE(sheet.rowCount({}), 12);
        QVERIFY(sheet.rowOf("77") >= 0);
        generate::Recipe recipe{0, 3, 31, 31};
        for (int row = 0, above = 100; row < 12; ++row) {
            recipe.seed = sheet.at<BoardEntry>(row).key.toULongLong();
            const int fairness = generate::evennessOf(generateMap(recipe)).percent;
            QCOMPARE(sheet.at<BoardEntry>(row).title, QString::number(fairness) + '%');
            QVERIFY(fairness <= std::exchange(above, fairness));
        }
        editor.click("seed." + sheet.at<BoardEntry>(11).key);
        VERIFY_CONTAINS(editor.textOf("generatorSummary"), "Fairness " + sheet.at<BoardEntry>(11).title);
        QVERIFY(editor.project() == before);

        editor.click("confirmGenerate");
        QVERIFY(editor.scenario() == generateMap(recipe));
        editor.press(generateKeys);
        QCOMPARE(editor.textOf("field.recipe.seed"), QString::number(recipe.seed));
        QCOMPARE(editor.textOf("field.recipe.players"), "3");
        editor.click("confirmGenerate");
        QCOMPARE(editor.project().scenarios.size(), before.scenarios.size() + 2);
        editor.press(Qt::CTRL | Qt::Key_Z);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project() == before);
    }

    void eachStepIsShownAndAMisfitIsExplained()
    {
        EditorFixture editor;
        editor.press(generateKeys);
        for (int step = 0; step < 4; ++step) {
            editor.click(QStringLiteral("generatorStep.%1").arg(step + 1));
            QVERIFY(editor.workspace().generator.board()->board() ==
                    viewOf(generateMap({}, {}, static_cast<generate::Step>(step))));
        }
        editor.enter("recipe.seed", "abc");
        VERIFY_CONTAINS(editor.textOf("generatorSummary"), "is not a seed");
        editor.enter("recipe.players", "24");
        editor.settle();
        VERIFY_CONTAINS(editor.textOf("generatorSummary"), "35x35");
        QVERIFY(!editor.find("confirmGenerate")->isEnabled());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find("confirmGenerate") == nullptr && !editor.document().modified());
    }

    void theWelcomePageMakesAProjectWithWhatIsStillBeingTyped()
    {
        EditorFixture editor;
        editor.workspace().navigator.setWelcoming(true);
        editor.click("welcomeGenerate");
        editor.type("recipe.players", "5");
        editor.click("confirmGenerate");
        QCOMPARE(editor.project().scenarios.size(), 1U);
        QVERIFY(editor.scenario() == generate::generateMap({1, 5}));
        QVERIFY(editor.find("welcome") == nullptr);
    }

    void presetsAreEditedAndUndone()
    {
        EditorFixture editor;
        editor.press(generateKeys);
        editor.enter("recipe.width", "40");
        editor.click("field.sizes");
        editor.click("field.sizes:add");
        editor.enter("name.sizes.size", "wide");
        editor.enter("sizes.small", "17x19");
        editor.click("remove.sizes.large");
        editor.enter("sizes.medium", "huge");
        VERIFY_CONTAINS(editor.textOf("generatorSummary"), "is not a size");
        const generate::SizePresets presets{
            {"small", "17x19"}, {"medium", "31x31"}, {"marathon", "65x65"}, {"wide", "40x21"}};
        QVERIFY(generate::sizePresetsOf(editor.project()) == presets);
        editor.choose("recipe.size", "small");
        QCOMPARE(editor.textOf("field.recipe.height"), "19");
        editor.press(Qt::Key_Escape);
        for (int step = 0; step < 4; ++step)
            editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project().settings.empty() && !editor.document().canUndo());
    }

    void aHandDrawnMapGetsLanesAndSeatsRoundItsLocks()
    {
        EditorFixture editor;
        addBlankHexagon(editor);
        editor.useMenu(Qt::Key_M, {"addLanesEntry"});
        QCOMPARE(editor.scenario().lanes.size(), 6U);

        editor.workspace().edit.symmetry()->choose("turn2");
        editor.press(Qt::Key_R);
        editor.clickCell({5, 6});
        editor.press(Qt::Key_K);
        QCOMPARE(editor.scenario().locked, (std::vector<Cell>{{5, 6}, {9, 8}}));
        QVERIFY(std::ranges::any_of(editor.workspace().edit.overlay().editMarks.sheets, [](const PlacedSheet& shown) {
            return shown.look == PlacedSheet::Look::Locked && shown.sheet->tiles.contains({9, 8});
        }));

        const Scenario before = editor.scenario();
        editor.press(generateAgainKeys);
        QVERIFY(editor.find("field.recipe.holes") == nullptr);
        editor.enter("recipe.topLevel", "200");
        editor.settle();
        const BoardView preview = editor.workspace().generator.board()->board();
        editor.click("confirmGenerate");
        QVERIFY(viewOf(editor.scenario()) == preview);
        QCOMPARE(editor.scenario().pieces.size(), 2U);
        QVERIFY(editor.scenario().tiles.at({7, 7}).level > 1);
        QVERIFY(editor.scenario().tiles.at({9, 8}) == before.tiles.at({9, 8}));
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.scenario() == before);

        editor.clickCell({9, 8});
        editor.press(Qt::SHIFT | Qt::Key_K);
        QVERIFY(editor.scenario().locked.empty());
        editor.press(Qt::CTRL | Qt::Key_Z);
        editor.useMenu(Qt::Key_M, {"unlockAllEntry"});
        QVERIFY(editor.scenario().locked.empty());
    }
};

} // namespace

HEXWRIGHT_TEST(GeneratorWindowTest)

} // namespace hexwright
