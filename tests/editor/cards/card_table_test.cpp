#include "editor/cards/den_fixture.h"

#include <QClipboard>

namespace hexwright {

class CardTableTest : public QObject {
    Q_OBJECT

    static QString idsIn(DenFixture& editor)
    {
        const ShownCards& rows = editor.workspace().cardTable.sheet()->rows();
        QStringList ids;
        for (int row = 0; row < rows.size(); ++row)
            ids << qstring(rows[row].id);
        return ids.join(' ');
    }

    static void paste(DenFixture& editor, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        editor.press(Qt::CTRL | Qt::Key_V);
    }

private slots:
    void itSortsAndFilters()
    {
        DenFixture editor;
        editor.click("allCards");
        editor.click("column.hp");
        QCOMPARE(idsIn(editor), "nest spider widow ambush");
        editor.click("column.hp");
        QCOMPARE(idsIn(editor), "widow spider nest ambush");

        // The edited row stays under the hand.
        editor.click("cards.spider.hp");
        editor.typeKeys("10");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.textOf("cards.spider.hp"), "10");
        QCOMPARE(idsIn(editor), "widow spider nest ambush");

        editor.type("cardFilter", "WID");
        QCOMPARE(idsIn(editor), "spider widow");
        QCOMPARE(editor.textOf("cardTally"), "2 of 4");
        editor.press(Qt::Key_Escape);
        editor.choose("cardKind", "Event");
        QCOMPARE(idsIn(editor), "ambush");
        QVERIFY(editor.find("column.hp") == nullptr);
        QCOMPARE(editor.textOf("field.id"), "ambush");

        editor.choose("cardKind", "Critter");
        editor.click("cards.spider");
        editor.click("uses.0"); // the nest, which the filter would hide
        QCOMPARE(idsIn(editor), "spider widow nest ambush");
        QCOMPARE(editor.workspace().cardTable.cursor().y(), 2);
    }

    void ownKindsComeWithTheirRules()
    {
        DenFixture editor;
        editor.click("allCards");
        const CardTable& table = editor.workspace().cardTable;
        const auto hasColumn = [&](std::string_view id) {
            return std::ranges::count(editor.workspace().cardTable.sheet()->fields(), id, &CardField::id) > 0;
        };
        QVERIFY(!table.kinds().contains("Troop") && !hasColumn("attack"));

        Project project;
        applyPatch(project, addScenario("War", rulesNamed("frontline")));
        editor.document().reset(project, false);
        editor.settle();
        editor.click("allCards");
        QCOMPARE(table.kinds().join(", "), "All kinds, Other, Nation, Troop");
        QVERIFY(hasColumn("attack") && !hasColumn("ap"));

        editor.click("cards.");
        paste(editor, "id\tAttack\tkind\npikes\t7\tTroop\nriders\t\tTroop");
        editor.click("cards.pikes");
        QCOMPARE(editor.textOf("cards.pikes.attack"), "7");
        editor.enter("move", "9");
        editor.choose("beats", "riders");
        QVERIFY(editor.card("pikes").stats ==
                Options({{"attack", std::int64_t{7}}, {"beats", std::string("riders")}, {"move", std::int64_t{9}}}));
        editor.choose("kind", "Nation");
        QVERIFY(editor.card("pikes").stats.empty());
        QVERIFY(editor.find("field.mining") != nullptr && editor.find("field.hp") == nullptr);
    }

    void cellsAreEditedInPlaceByKeys()
    {
        DenFixture editor;
        editor.click("allCards");
        editor.click("cards.nest");
        editor.press(Qt::Key_Down);
        QCOMPARE(editor.textOf("field.id"), "spider");
        editor.typeKeys("brood"); // letters that are tools' keys elsewhere
        editor.press(Qt::Key_Tab);
        QCOMPARE(editor.scenario().waves[0].card, "brood");
        QCOMPARE(editor.textOf("field.id"), "brood");

        editor.typeKeys("Dropped");
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.card("brood").name, "");
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_F2);
        editor.click("choice.Drone");
        QCOMPARE(editor.card("brood").kind, CardKind::Drone);

        editor.press(Qt::Key_Right);
        editor.typeKeys("x");
        editor.press(Qt::Key_Return);
        VERIFY_CONTAINS(editor.textOf("toast"), "column “Cost”: “x” is not a whole number");
        editor.press(Qt::Key_Backspace);
        editor.typeKeys("4");
        editor.saveAs(editor.path("typed.hexw"));
        QCOMPARE(loadProject(editor.path("typed.hexw")).findCard("brood")->cost, 4);

        editor.click("cards.");
        editor.typeKeys("mite");
        editor.press(Qt::Key_Return);
        QCOMPARE(idsIn(editor), "nest brood widow ambush mite");
    }

    void aBlockIsCopiedPastedAndCleared()
    {
        DenFixture editor;
        editor.click("allCards");
        editor.click("cards.widow.name");
        paste(editor, "'=Widow\tcritter\t3\r\nTrap door\tTrap\t1\r\nMite\tCritter\t2\r\n");
        QCOMPARE(editor.card("widow").name, "=Widow");
        QCOMPARE(editor.card("ambush").kind, CardKind::Trap);
        QCOMPARE(editor.card("mite").cost, 2);

        editor.press(Qt::SHIFT | Qt::Key_Down);
        editor.press(Qt::SHIFT | Qt::Key_Right);
        editor.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), "'=Widow\tcritter\nTrap door\ttrap\n");
        editor.undo();
        QVERIFY(editor.project() == twoScenarios());

        editor.click("cards.nest.hp");
        paste(editor, "1\t2\n3\tmany\n");
        VERIFY_CONTAINS(editor.textOf("toast"), "Row 2, column “AP”: “many”");
        QVERIFY(editor.project() == twoScenarios());

        editor.press(Qt::SHIFT | Qt::Key_Down);
        paste(editor, "8\n");
        QVERIFY(editor.card("nest").hp == 8 && editor.card("spider").hp == 8 && editor.card("widow").hp == 5);
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.card("nest").hp == 0 && editor.card("spider").hp == 0);
    }

    void aRowOfTitlesFindsCardsByTheirIds()
    {
        DenFixture editor;
        editor.click("allCards");
        editor.click("cards.nest");
        paste(editor, "HP\tid\tMax damage\n6\twidow\t4\n\t\t\n1\tmite\t1\n");
        QCOMPARE(idsIn(editor), "nest spider widow ambush mite");
        QVERIFY(editor.card("widow").hp == 6 && editor.card("widow").maxDamage == 4);
        paste(editor, "id\tname\tMana\nnest\tDen\t1\n");
        VERIFY_CONTAINS(editor.textOf("toast"), "“Mana” is not the title of a column");
    }

    void aColumnIsPastedWithoutItsTitle()
    {
        DenFixture editor;
        editor.click("allCards");
        editor.click("cards.spider.hp");
        paste(editor, "HP\n20\n50\n");
        QVERIFY(editor.card("spider").hp == 20 && editor.card("widow").hp == 50);
    }

    void oneScenarioCanHaveItsOwnValues()
    {
        DenFixture editor;
        editor.click("allCards");
        editor.choose("cardScope", "Only for “One”");
        editor.click("cards.spider.hp");
        paste(editor, "20\n50\n");
        QCOMPARE(editor.textOf("field.hp"), "20");
        QCOMPARE(resolved(editor.project(), "One").cards[2].hp, 50);
        QCOMPARE(resolved(editor.project(), "Two").cards[2].hp, 5);
        editor.choose("cardScope", "For all scenarios");
        QCOMPARE(editor.textOf("cards.widow.hp"), "5");
        QVERIFY(editor.find("cards.widow.hp")->property("content").value<SheetCell>().overridden);
    }
};

HEXWRIGHT_TEST(CardTableTest)

} // namespace hexwright
