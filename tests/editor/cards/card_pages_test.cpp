#include "editor/cards/den_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class CardPagesTest : public QObject {
    Q_OBJECT

private slots:
    void theChainAndTheUsesLeadThere()
    {
        DenFixture editor;
        editor.click("allCards");
        editor.click("cards.widow");
        editor.click("chain.spider");
        QCOMPARE(editor.textOf("field.id"), "spider");
        QCOMPARE(editor.workspace().cardTable.cursor().y(), 1);

        QCOMPARE(editor.textOf("uses.3"), "Wave 1");
        editor.click("uses.3");
        QCOMPARE(editor.scenario().name, "Two");
        QCOMPARE(editor.textOf("field.waves.0.round"), "2");

        editor.click("allCards");
        editor.click("cards.nest");
        editor.click("uses.0");
        QCOMPARE(editor.scenario().name, "One");
        QCOMPARE(editor.workspace().inspector.title(), "Breeder at 4,4");
    }

    void aCardShowsItsPicture()
    {
        DenFixture editor;
        const QPointF art(0.2, 0.3);
        editor.click("allCards");
        editor.click("cards.nest");
        editor.willChoosePicture(Qt::green);
        editor.click("field.picture");
        QCOMPARE(editor.colorIn("cardPreview", art), QColor(Qt::green));

        const Scratch folder;
        editor.willChoose(folder.write("notes.png", "notes"));
        editor.click("field.picture");
        VERIFY_CONTAINS(editor.takeReport(), "notes.png: this is not a PNG or JPEG picture");
        QCOMPARE(editor.colorIn("cardPreview", art), QColor(Qt::green));

        editor.click("remove.picture");
        QVERIFY(editor.card("nest").picture.empty());
        QVERIFY(editor.colorIn("cardPreview", art) != QColor(Qt::green));
    }

    void aDeckShowsItsCostsAndChances()
    {
        DenFixture editor;
        editor.click("decks.Events");
        editor.enter("cost", "2");
        editor.choose("addEntry", "widow");
        editor.enter("cards.1.copies", "6");
        QCOMPARE(editor.textOf("bar.0"), "×6");
        QCOMPARE(editor.textOf("bar.2"), "×2");
        editor.enter("horizon", "2");
        QCOMPARE(editor.textOf("field.odds.ambush"), "25.0%");
        editor.click("field.shuffle");
        QCOMPARE(editor.textOf("field.odds.ambush"), "100%");
        editor.click("raise.cards.1.copies");
        QCOMPARE(editor.textOf("field.odds.ambush"), "0%");
        editor.choose("role", "Merchant's stock");
        VERIFY_CONTAINS(editor.textOf("label.oddsNote"), "on sale from round 1");
    }
};

HEXWRIGHT_TEST(CardPagesTest)

} // namespace hexwright
