#include "editor/support/editor_fixture.h"

namespace hexwright {

class CardsTest : public QObject {
    Q_OBJECT

private slots:
    void aDeckIsBuiltFromANewCard()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("addDeck");
        editor.enter("deckName", "Fate");
        editor.click("addCard");
        editor.enter("name", "Acid rain");
        editor.click("field.addEffect");
        editor.choose("effects.0.do", "Heal");
        editor.enter("effects.0.amount", "4");
        editor.choose("addEntry", "Acid rain");
        editor.enter("cards.0.copies", "6");
        editor.click("more.cards.0.copies");
        editor.click("field.shuffle");
        editor.enter("id", "rain");

        const Deck expected{"Fate", DeckRole::Event, false, {{"rain", 7}}};
        QVERIFY(editor.scenario().decks == std::vector{expected});
        const Effect heal{.kind = EffectKind::Heal, .amount = 4};
        QVERIFY(editor.scenario().cards.at(0).effects == std::vector{heal});
        QCOMPARE(editor.textOf("label.cards.0.copies"), "Acid rain");

        editor.click("deleteCard");
        QVERIFY(editor.scenario().decks.at(0).cards.empty());
        editor.click("backToMap");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.textOf("field.cards.0.copies"), "7");
    }

    void aHeroGainsAndLosesATemper()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("allCards");
        editor.click("addCard");
        editor.choose("kind", "Hero");
        editor.click("field.addTemper");
        editor.enter("tempers.0.damage", "2");
        QCOMPARE(editor.project().cards->at(0).tempers.at(0).damage, 2);
        editor.click("remove.tempers.0.heading");
        QVERIFY(editor.project().cards->at(0).tempers.empty());
    }

    void anOverrideIsPlainToSee()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::Key_N);
        editor.clickCell({4, 4});
        const int sharedHp = editor.project().findCard("spider")->hp;
        editor.click("allCards");
        editor.click("cards.spider");
        editor.choose("scope", "Only “Scenario”");
        editor.enter("hp", "40");
        QCOMPARE(editor.project().findCard("spider")->hp, sharedHp);

        editor.click("cards.nest");
        QVERIFY(editor.find("label.overrideNote") == nullptr);
        editor.click("cards.spider");
        VERIFY_CONTAINS(editor.textOf("label.overrideNote"), "that “Scenario” plays");
        QCOMPARE(editor.textOf("field.hp"), "40");

        editor.choose("scope", "All scenarios");
        VERIFY_CONTAINS(editor.textOf("label.overrideNote"), "the project's version");
        QCOMPARE(editor.textOf("field.hp"), QString::number(sharedHp));
        editor.click("field.dropOverride");
        QVERIFY(editor.scenario().cards == *editor.project().cards);
    }

    void everySampleCardAndDeckOpensWithoutBeingChanged()
    {
        EditorFixture editor;
        const Project samples = editor.project();
        for (const Deck& deck : *samples.decks) {
            editor.click("decks." + qstring(deck.name));
            QCOMPARE(editor.textOf("field.deckName"), qstring(deck.name));
        }
        editor.click("allCards");
        editor.click("cards." + editor.textOf("field.id"));
        editor.press(Qt::CTRL | Qt::Key_Home);
        for (const Card& card : *samples.cards) {
            QCOMPARE(editor.textOf("field.id"), qstring(card.id));
            editor.press(Qt::Key_Down);
        }
        QVERIFY(!editor.document().canUndo());
    }
};

HEXWRIGHT_TEST(CardsTest)

} // namespace hexwright
