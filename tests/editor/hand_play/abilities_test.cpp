#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class AbilitiesByHandTest : public QObject {
    Q_OBJECT

    Scratch m_files;

    void openMage(EditorFixture& editor)
    {
        editor.workspace().load(m_files.write("mage.json", scenarioWith(R"(
            'name': 'Tower', 'tiles': [{'at': [0, 0]}, {'at': [1, 0]}],
            'tileTypes': [{'id': 'lava', 'name': 'Lava', 'color': '#e2571e',
                           'abilities': [{'name': 'Burn', 'on': 'enter', 'effects': [{'do': 'damage', 'amount': 2}]}]}],
            'pieces': [{'kind': 'start', 'at': [0, 0], 'seat': 1, 'card': 'mage'}, {'kind': 'unit', 'at': [1, 0], 'card': 'fury'}],
            'cards': [
                {'id': 'mage', 'name': 'Mage', 'kind': 'hero', 'hp': 900, 'ap': 4, 'abilities': [
                    {'name': '<b>Hex</b>', 'on': 'use', 'ap': 1, 'aim': 'enemy', 'range': 2, 'cooldown': 2, 'effects': [
                        {'do': 'status', 'card': 'poison', 'rounds': 2, 'to': 'other'}, {'do': 'count', 'name': 'spells'},
                        {'do': 'count', 'name': 'doom', 'amount': 3, 'whose': 'other'}]},
                    {'name': 'Meteor', 'on': 'use', 'ap': 2, 'rad': 3, 'aim': 'hex', 'range': 3, 'effects': [
                        {'do': 'damage', 'amount': 4, 'after': 2, 'to': {'within': 1, 'around': 'other', 'centre': true}}]},
                    {'name': 'Ward', 'on': 'always', 'effects': [{'do': 'bonus', 'stat': 'range', 'amount': 1}]}]},
                {'id': 'poison', 'name': 'Poison', 'kind': 'status',
                 'abilities': [{'name': 'Sting', 'on': 'update', 'effects': [{'do': 'damage', 'amount': 1}]}]},
                {'id': 'fury', 'kind': 'critter', 'hp': 900, 'ap': 1, 'minDamage': 1, 'maxDamage': 1, 'abilities': [
                    {'name': 'Frenzy', 'on': 'hit', 'effects': [{'do': 'bonus', 'stat': 'ap', 'amount': 1, 'rounds': 1}]}]}])")));
        editor.settle();
    }

    void tryMage(EditorFixture& editor)
    {
        openMage(editor);
        editor.workspace().navigator.showCard("mage");
        editor.settle();
        editor.press(Qt::Key_F8);
    }

    static int marksOf(EditorFixture& editor, MarkKind kind)
    {
        return static_cast<int>(std::ranges::count(editor.workspace().play.overlay().marks, kind, &CellMark::kind));
    }

private slots:
    void aKeyChoosesAnAbilityAsSoonAsTheGameBegins()
    {
        EditorFixture editor;
        openMage(editor);
        editor.press(Qt::Key_F5);
        editor.choose("player.1", "person");
        editor.click("beginGame");
        QTRY_VERIFY(editor.workspace().hand.awaited());
        editor.press(Qt::Key_1);
        QCOMPARE(editor.textOf("turnPrompt"), "<b>Hex</b>: click a marked hex");
    }

    void anAbilityIsChosenAimedAndUsed()
    {
        EditorFixture editor;
        tryMage(editor);
        QCOMPARE(editor.textOf("abilityTerms.0"), "1 AP");
        VERIFY_CONTAINS(editor.textOf("abilityText.0"), "an enemy within 2 (1 AP, cooldown 2): give Poison");
        QCOMPARE(editor.textOf("goal.count"), "spells: 0");
        editor.click("ability.0");
        QCOMPARE(editor.textOf("turnPrompt"), "<b>Hex</b>: click a marked hex");
        QCOMPARE(marksOf(editor, MarkKind::Target), 2);
        editor.clickCell({3, -3});
        VERIFY_CONTAINS(editor.textOf("toast"), "out of its range");
        editor.clickCell({1, -1});
        QCOMPARE(editor.textOf("goal.count"), "spells: 1");
        QCOMPARE(editor.textOf("abilityWhyNot.0"), "That ability is cooling down");
        QCOMPARE(editor.workspace().play.overlay().arrows.at(0).kind, BoardArrow::Kind::Ability);
        VERIFY_CONTAINS(editor.textOf("cellDescription"), "Poison · doom: 3");
        QCOMPARE(editor.textOf("noteTitle.0"), "Poison · until round 3 begins");
        editor.hover({0, 0});
        QCOMPARE(editor.textOf("noteText.0"), "+1 range");

        editor.click("ability.1");
        editor.hover({2, -1});
        QCOMPARE(marksOf(editor, MarkKind::Aim), 7);
        editor.clickCell({2, -1});
        QCOMPARE(editor.workspace().play.board().signs.size(), 7U);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.workspace().play.board().signs.size(), 0U);
    }

    void theKeysAloneAimAndUseOne()
    {
        EditorFixture editor;
        tryMage(editor);
        editor.press(Qt::Key_2);
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.textOf("turnPrompt"), "Seat 1, your turn: Mage");
        editor.press(Qt::Key_1);
        editor.press(Qt::Key_Down);
        const auto first = editor.workspace().play.hovered();
        editor.press(Qt::Key_Up);
        QVERIFY(editor.workspace().play.hovered() != first);
        QCOMPARE(marksOf(editor, MarkKind::Aim), 1);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.textOf("goal.count"), "spells: 1");
    }

    void aTrialChangesNothingAndLeadsBack()
    {
        EditorFixture editor;
        openMage(editor);
        const Project project = editor.project();
        editor.workspace().navigator.showCard("mage");
        editor.settle();
        editor.click("field.tryIt");
        editor.clickCell({-1, 0});
        QCOMPARE(editor.workspace().play.board().seats.at(0).ap, 3);
        editor.click("restartTrial");
        QCOMPARE(editor.workspace().play.board().seats.at(0).ap, 4);
        editor.click("offer.end");
        QTRY_VERIFY(editor.workspace().hand.awaited());
        editor.click("leaveTrial");
        QCOMPARE(editor.document().viewpoint().card, "mage");
        QVERIFY(editor.workspace().navigator.onCards());
        QVERIFY(editor.project() == project);
        QVERIFY(!editor.document().canUndo());
    }

    void aTileTypeIsTriedAndTheMapComesBackAsItWas()
    {
        EditorFixture editor;
        openMage(editor);
        editor.press(Qt::CTRL | Qt::Key_Minus);
        const QVariant view = editor.find("canvas")->property("zoom");
        QVERIFY(view.isValid());
        editor.workspace().trials.tryTileType(editor.scenario().tileTypes.at(0));
        editor.settle();
        editor.clickCell({-1, 0});
        QCOMPARE(editor.workspace().play.board().seats.at(0).hp, 18);
        QCOMPARE(editor.textOf("noteTitle.0"), "Burn (Lava)");
        editor.press(Qt::Key_F5);
        QCOMPARE(editor.find("canvas")->property("zoom"), view);
    }

    void aRunawayStopsWithItsCause()
    {
        EditorFixture editor;
        openMage(editor);
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_End);
        QTRY_COMPARE(editor.textOf("playStatus"), "Stopped in round 1");
        VERIFY_CONTAINS(editor.textOf("haltCause"), "“fury”");
        editor.press(Qt::Key_Left);
        QCOMPARE(editor.textOf("haltCause"), "");
        editor.press(Qt::Key_P);
        QTRY_VERIFY(!editor.workspace().play.running());
        VERIFY_CONTAINS(editor.textOf("haltCause"), "“fury”");
    }
};

HEXWRIGHT_TEST(AbilitiesByHandTest)

} // namespace hexwright
