#include "app/cli/program.h"
#include "edit/scenario_edits.h"
#include "editor/generator/small_maps.h"
#include "editor/support/editor_fixture.h"
#include "formats/formats.h"
#include "generate/seeds.h"
#include "qtbase/text.h"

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

/// At the fourth step, so that no games are played for maps on the way.
void beginSmallest(EditorFixture& editor)
{
    editor.press(generateKeys);
    editor.click("generatorStep.4");
    editor.enter("recipe.width", "15");
    editor.enter("recipe.height", "15");
}

void finishEvening(EditorFixture& editor)
{
    editor.workspace().generator.evening()->job()->wait();
    editor.settle();
}

class GeneratorWindowTest : public QObject {
    Q_OBJECT

    /// A new map takes up the art of its project.
    static Scenario withoutStandIns(Scenario map)
    {
        std::erase_if(map.tileTypes, [](const TileType& type) { return type.art.standsIn; });
        return map;
    }

private slots:
    void addingEarlyWaitsForTheMapThatTheCommandLineWrites()
    {
        EditorFixture editor;
        const Project before = editor.project();
        beginSmallest(editor);
        editor.click("generatorStep.5");
        editor.type("recipe.seed", "77");
        const MapGenerator& generator = editor.workspace().generator;
        QString remark;
        connect(&generator, &MapGenerator::changed, this, [&] { remark += generator.remark(); });
        editor.click("confirmGenerate");
        finishEvening(editor);
        generator.disconnect(this);
        VERIFY_CONTAINS(remark, "as soon as it is evened out");

        const Scratch folder;
        QCOMPARE(runProgram(folder, "generate --size 15x15 --seed 77 -o map.json").status, 0);
        QVERIFY(withoutStandIns(editor.scenario()) == readScenarioFile(folder.path("map.json")).scenario);
        QVERIFY(editor.find("finding.seat.unfair") == nullptr);
        editor.press(generateKeys);
        QCOMPARE(editor.textOf("field.recipe.seed"), "77");
        editor.press(Qt::Key_Escape);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project() == before);
    }

    void theFifthStepShowsWhatItChangedAndCanBeCancelled()
    {
        EditorFixture editor;
        MapGenerator& generator = editor.workspace().generator;
        const Scenario lopsided = lopsidedMap();
        beginSmallest(editor);
        editor.enter("recipe.seed", QString::number(generate::storedRecipe(lopsided).value().seed));
        editor.click("generatorStep.5");
        finishEvening(editor);
        const balance::EvenedMap evened = generator.evening()->result().value();
        QVERIFY(generator.board()->board() == viewOf(evened.map) && evened.map.tiles != lopsided.tiles);
        QCOMPARE(generator.board()->overlay().marks.size(), evened.changedCells.size());
        VERIFY_CONTAINS(editor.textOf("eveningVerdict"), translated(evened.after.text()));
        editor.click("generatorStep.4");
        QVERIFY(generator.board()->board() == viewOf(lopsided) && editor.find("eveningVerdict") == nullptr);

        // Its games outlast any click.
        editor.click("generatorStep.5");
        editor.enter("recipe.width", "80");
        editor.enter("recipe.players", "24");
        editor.click("confirmGenerate");
        QVERIFY(!editor.document().modified());
        editor.click("cancelEvening");
        QVERIFY(!editor.document().modified() && editor.find("generatorStep.4")->property("checked").toBool());
        VERIFY_CONTAINS(editor.textOf("generatorRemark"), "not evened out");
        editor.click("confirmGenerate");
        QVERIFY(withoutStandIns(editor.scenario()) ==
                generatedUnevened(generate::storedRecipe(editor.scenario()).value()));
    }

    void gamesRankTheSeedsButNotUnderThePointer()
    {
        EditorFixture editor;
        beginSmallest(editor);
        SeedSheet& sheet = *editor.workspace().generator.sheet();
        const auto moveTo = [&](const QString& name) {
            QTest::mouseMove(&editor.window(), editor.find(name)->mapToScene({9, 9}).toPoint());
            editor.settle();
        };
        editor.type("recipe.seed", "77");
        moveTo("seed.1");
        editor.press(Qt::Key_Return);
        sheet.job()->wait();
        const std::vector<std::uint64_t> seeds = generate::seedsFrom(77, 12);
        for (int row = 0; row < 12; ++row)
            QCOMPARE(sheet.at<BoardEntry>(row).key, QString::number(seeds[row]));
        QCOMPARE(editor.textOf("seedsTitle"), "Seeds");

        moveTo("generatorSummary");
        QCOMPARE(editor.textOf("seedsTitle"), "Seeds, the fairest first");
        const auto mapAt = [&](int row) { return smallestMap(sheet.at<BoardEntry>(row).key.toULongLong()); };
        const balance::MapRating best = balance::rateMap(mapAt(0));
        const balance::MapRating worst = balance::rateMap(mapAt(11));
        QCOMPARE(sheet.at<BoardEntry>(0).title, translated(best.text()));
        QCOMPARE(sheet.at<BoardEntry>(11).title, translated(worst.text()));
        QVERIFY(best.isFair() && !worst.isFair());
        const Scenario last = mapAt(11);
        editor.click("seed." + sheet.at<BoardEntry>(11).key);
        editor.click("confirmGenerate");
        QVERIFY(withoutStandIns(editor.scenario()) == last);
    }

    void minutesPickTheSizeUntilOneIsChosen()
    {
        EditorFixture editor;
        editor.press(generateKeys);
        editor.click("generatorStep.4");
        editor.enter("recipe.minutes", "soon");
        VERIFY_CONTAINS(editor.textOf("problem.recipe.minutes"), "“soon”");
        editor.enter("recipe.minutes", "40");
        const Scratch folder;
        const ProgramRun run = runProgram(folder, "generate --minutes 40 --steps 4 --json -o map.json");
        QCOMPARE(editor.textOf("field.recipe.width"), QString::number(run["width"].toInt()));
        VERIFY_CONTAINS(editor.textOf("label.recipe.length"), "assum");
        editor.enter("recipe.height", "16");
        QCOMPARE(editor.textOf("field.recipe.minutes"), "");
        QVERIFY(editor.find("label.recipe.length") == nullptr);
    }

    void aMapWithoutRulesHasFourSteps()
    {
        EditorFixture editor;
        editor.press(generateKeys);
        editor.choose("recipe.rules", "Layout only");
        QVERIFY(!editor.find("generatorStep.5")->isEnabled());
        editor.click("confirmGenerate");
        QVERIFY(withoutStandIns(editor.scenario()) ==
                generatedUnevened(generate::storedRecipe(editor.scenario()).value()));
    }

    void aMapOfOnesOwnIsEvenedRoundTheStartsThatAreKept()
    {
        EditorFixture editor;
        const Scenario before = lopsidedMap();
        QVERIFY(editor.document().apply(importScenario(before), {before.name}));
        editor.press(generateAgainKeys);
        editor.click("field.recipe.keepStarts");
        finishEvening(editor);
        const balance::EvenedMap evened = editor.workspace().generator.evening()->result().value();
        QVERIFY(!evened.changedCells.empty());
        editor.click("confirmGenerate");
        QVERIFY(editor.scenario() == evened.map);
        QVERIFY(editor.scenario().pieces == before.pieces && editor.scenario().locked.empty());
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.scenario() == before);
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
        VERIFY_CONTAINS(editor.textOf("problem.recipe.seed"), "is not a seed");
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
        editor.click("generatorStep.4");
        editor.type("recipe.players", "5");
        editor.click("confirmGenerate");
        QCOMPARE(editor.project().scenarios.size(), 1U);
        QVERIFY(withoutStandIns(editor.scenario()) == generatedUnevened({1, 5}));
        QVERIFY(editor.find("welcome") == nullptr);
    }

    void presetsAreEditedAndUndone()
    {
        EditorFixture editor;
        editor.press(generateKeys);
        editor.click("generatorStep.4");
        editor.enter("recipe.width", "40");
        editor.click("field.sizes");
        editor.click("field.sizes:add");
        editor.enter("name.sizes.size", "wide");
        editor.enter("sizes.small", "17x19");
        editor.click("remove.sizes.large");
        editor.enter("sizes.medium", "huge");
        VERIFY_CONTAINS(editor.textOf("problem.sizes.medium"), "is not a size");
        const generate::SizePresets presets{
            {"small", "17x19"}, {"medium", "33x33"}, {"marathon", "89x89"}, {"wide", "40x21"}};
        QVERIFY(generate::sizePresetsOf(editor.project()) == presets);
        editor.choose("recipe.size", "small");
        QCOMPARE(editor.textOf("field.recipe.height"), "19");
        editor.press(Qt::Key_Escape); // drops what was refused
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
            return shown.look == PlacedSheet::Look::Locked && shown.sheet->at({9, 8}).exists();
        }));

        const Scenario before = editor.scenario();
        editor.press(generateAgainKeys);
        QVERIFY(editor.find("field.recipe.holes") == nullptr);
        editor.click("generatorStep.4");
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
