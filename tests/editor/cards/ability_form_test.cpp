#include "edit/card_edits.h"
#include "editor/cards/den_fixture.h"

namespace hexwright {

/// The window on the spider's card, which has one ability.
class SpiderFixture : public DenFixture {
public:
    static constexpr auto bite = "Bite. On hit: deal 1 damage to the victim.";

    SpiderFixture()
    {
        const Effect damage{.kind = EffectKind::Damage, .amount = 1, .to = Party::Other};
        document().apply(changeCard("spider", {}, {}, [&](Card& spider) {
            spider.abilities = {{.name = "Bite", .on = Occasion::Hit, .effects = {damage}}};
        }));
        click("allCards");
        click("cards.spider");
    }

    const Ability& ability(int index = 0) { return card("spider").abilities.at(index); }
    QString sentenceShown() { return textOf("field.abilities.0.sentence"); }
    int steps() { return document().history().index(); }

    void typeSentence(const QString& text)
    {
        type("abilities.0.sentence", text);
        QVERIFY(QTest::qWaitFor([this] { return find("reading") != nullptr; }));
    }

    void empty(const QString& field)
    {
        type(field, {});
        press(Qt::Key_Delete);
        press(Qt::Key_Return);
    }
};

class AbilityFormTest : public QObject {
    Q_OBJECT

private slots:
    void aStatusChosenForAHitFallsOnTheVictim()
    {
        SpiderFixture editor;
        editor.enter("abilities.0.sentence", "On hit: heal 1 HP");
        editor.click("field.abilities.0.heading");
        editor.choose("abilities.0.effects.0.do", "Give a status");
        QCOMPARE(editor.ability().effects.at(0).kind, EffectKind::Status);
        QVERIFY(editor.ability().effects.at(0).to == Recipients(Party::Other));
    }

    void abilitiesComeBeforeTempers()
    {
        SpiderFixture editor;
        editor.document().apply(
            changeCard("spider", {}, {}, [](Card& spider) { spider.tempers = {{.name = "Grim"}}; }));
        const auto topOf = [&](const QString& name) {
            const QQuickItem* item = editor.find(name);
            return item == nullptr ? qQNaN() : item->mapToScene({}).y();
        };
        QTRY_VERIFY(topOf("field.tryIt") < topOf("field.tempers.0.name"));
    }

    void aSentenceSetsTheDropDownsAndBringsItsStatus()
    {
        SpiderFixture editor;
        const Project before = editor.project();
        QCOMPARE(editor.sentenceShown(), SpiderFixture::bite);
        editor.typeSentence("Venom. when hit: give  poison to the attacker for 2 rounds");
        const QString venom = "Venom. When struck: give Poison to the attacker for 2 rounds.";
        QCOMPARE(editor.textOf("reading"), "✓ " + venom);
        QVERIFY(editor.project() == before);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.sentenceShown(), venom);
        const Effect poison{.kind = EffectKind::Status, .rounds = 2, .card = "poison", .to = Party::Other};
        QVERIFY(editor.ability() == Ability("Venom", Occasion::Struck, {poison}));
        for (const char* scenario : {"One", "Two"})
            QCOMPARE(resolved(editor.project(), scenario).cards.back().kind, CardKind::Status);

        editor.click("field.abilities.0.heading");
        QCOMPARE(editor.find("field.abilities.0.effects.0.to")->property("displayText"), "The attacker");
        QCOMPARE(editor.textOf("field.abilities.0.effects.0.rounds"), "2");
        editor.undo();
        QVERIFY(editor.project() == before);
    }

    void theDropDownsRewriteTheSentence()
    {
        SpiderFixture editor;
        editor.click("field.abilities.0.heading");
        QVERIFY(editor.find("field.abilities.0.cooldown") == nullptr);
        const int steps = editor.steps();
        editor.choose("abilities.0.more", "Cooldown");
        QCOMPARE(editor.steps(), steps);
        editor.enter("abilities.0.cooldown", "2");
        editor.choose("abilities.0.effects.0.more", "Amount from");
        editor.choose("abilities.0.effects.0.source", "A roll");
        editor.enter("abilities.0.effects.0.source.least", "4");
        editor.choose("abilities.0.effects.0.to", "All that fit:");
        editor.choose("abilities.0.effects.0.to.side", "Enemies");
        editor.enter("abilities.0.effects.0.to.within", "2");
        QCOMPARE(editor.steps(), steps + 6);
        QCOMPARE(editor.sentenceShown(), "Bite. On hit (cooldown 2): deal 4 to 4 damage to each enemy within 2.");

        editor.choose("abilities.0.effects.0.to.more", "Add a condition");
        editor.empty("abilities.0.effects.0.to.if.0.atLeast");
        VERIFY_CONTAINS(editor.textOf("toast"), "needs “At least” or “At most”");
        editor.enter("abilities.0.effects.0.to.if.0.atMost", "0");
        editor.empty("abilities.0.effects.0.to.if.0.atLeast");
        editor.empty("abilities.0.effects.0.to.within");
        const UnitSet expected{.side = Allegiance::Enemies, .conditions = {{{.whose = Party::Other}, {}, 0}}};
        QVERIFY(editor.ability().effects.at(0).to == Recipients(expected));

        editor.choose("abilities.0.on", "Always");
        QCOMPARE(editor.ability().cooldown, 0);
    }

    void everyChoiceGivesASentenceThatReadsBack()
    {
        SpiderFixture editor;
        FormModel& form = *editor.workspace().inspector.form();
        form.set("abilities.0.heading", true);
        form.set("abilities.0.effects.0.more", 0);
        form.set("abilities.0.effects.0.source", 1);
        for (const char* key : {"abilities.0.effects.0.source", "abilities.0.effects.0.do"}) {
            const auto choices = form.at<Field>(form.rowOf(key)).choices.keys.size();
            QVERIFY(choices > 10);
            for (int choice = 0; choice < choices; ++choice) {
                form.set(key, choice);
                const auto shown = form.at<Field>(form.rowOf("abilities.0.sentence")).text();
                QVERIFY2(readAbility(shown.toStdString(), Glossary(editor.scenario())) == editor.ability(),
                         qPrintable(shown));
            }
        }
    }

    void aWordIsCompletedByKeysAndByMouse()
    {
        SpiderFixture editor;
        editor.typeSentence("Brood. On death: summon Wi");
        VERIFY_CONTAINS(editor.textOf("reading"), "Not finished");
        editor.press(Qt::Key_Tab);
        QCOMPARE(editor.sentenceShown(), "Brood. On death: summon widow");

        editor.press(Qt::Key_Escape);
        editor.typeSentence("Brood. On dea");
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        editor.typeKeys(": summon sp");
        QTRY_VERIFY(editor.find("offer.spider") != nullptr);
        editor.click("offer.spider");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.sentenceShown(), "Brood. On death: summon spider.");
        QCOMPARE(editor.ability().effects.at(0).card, "spider");
    }

    void whatIsNotUnderstoodStaysAsTypedAndOffTheCard()
    {
        SpiderFixture editor;
        const Project before = editor.project();
        const QString typed = "Bite. On hit: deal 3 damgae to the victim.";
        editor.typeSentence(typed);
        VERIFY_CONTAINS(editor.textOf("reading"), "“damgae”");
        VERIFY_CONTAINS(editor.textOf("reading"), "“damage”");
        editor.click("cards.widow");
        editor.click("cards.spider");
        QVERIFY(editor.project() == before);
        QCOMPARE(editor.sentenceShown(), typed);
        VERIFY_CONTAINS(editor.textOf("remark.abilities.0.sentence"), "Not applied");

        editor.click("remove.abilities.0.heading");
        QCOMPARE(editor.textOf("field.unread.0"), typed);
        editor.undo();
        editor.click("field.abilities.0.sentence");
        editor.press(Qt::CTRL | Qt::Key_End);
        editor.press(Qt::CTRL | Qt::Key_Space);
        editor.press(Qt::Key_Tab);
        editor.press(Qt::Key_Return);
        QVERIFY(editor.ability().effects.at(0).amount == Amount(3));

        editor.enter("abilities.0.sentence", "Bite. On");
        editor.click("discard.abilities.0.sentence");
        QCOMPARE(editor.sentenceShown(), "Bite. On hit: deal 3 damage to the victim.");
    }

    void theLibraryAddsAnAbilityInOneStep()
    {
        SpiderFixture editor;
        const Project before = editor.project();
        editor.click("field.addAbility");
        editor.typeKeys("poison");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.ability(1).effects.at(0).card, "poison");
        QCOMPARE(editor.scenario().cards.back().id, "poison");
        QVERIFY(editor.find("field.abilities.1.sentence")->hasActiveFocus());
        editor.press(Qt::Key_Escape);
        editor.undo();
        QVERIFY(editor.project() == before);

        editor.click("field.addAbility");
        editor.typeKeys("summon");
        editor.choose("libraryFigure", "widow");
        editor.click("addChosenAbility");
        QCOMPARE(editor.ability(1).effects.at(0).card, "widow");

        editor.click("field.addAbility");
        editor.click("addOwnAbility");
        QCOMPARE(editor.ability(2).name, "New ability");
    }

    void aScenarioOverridesAbilities()
    {
        SpiderFixture editor;
        editor.choose("scope", "Only “One”");
        editor.enter("abilities.0.sentence", "Omen. On a kill: draw from the deck Events.");
        QCOMPARE(editor.ability().name, "Bite");
        QCOMPARE(editor.scenario().cards.at(1).abilities.at(0).effects.at(0).deck, "Events");
        editor.click("field.dropOverride");
        QCOMPARE(editor.sentenceShown(), SpiderFixture::bite);
    }

    void theSheetHoldsTheSameSentences()
    {
        SpiderFixture editor;
        QCOMPARE(editor.textOf("cards.spider.abilities"), SpiderFixture::bite);
        editor.click("cards.widow");
        editor.press(Qt::Key_End);
        editor.press(Qt::Key_Left);
        editor.typeKeys("Venom. On hit: give poison to the victim. Hide. Always: this unit is hidden");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.card("widow").abilities.size(), 2U);
        QCOMPARE(editor.card("poison").kind, CardKind::Status);
        editor.enter("cardFilter", "bite");
        QCOMPARE(editor.textOf("cardTally"), "1 of 5");
    }

    void aTriggerWaitsForACounterUnderACondition()
    {
        DenFixture editor;
        editor.click("addTrigger");
        editor.choose("triggers.0.when", "A counter is reached");
        editor.enter("triggers.0.counter", "alarms");
        editor.enter("triggers.0.atLeast", "3");
        editor.choose("triggers.0.more", "Add a condition");
        editor.choose("triggers.0.if.0.of", "Round");
        editor.choose("triggers.0.effects.0.do", "Lose the game");
        const Trigger expected{TriggerKind::Counter, 3,     "alarms",
                               {{EffectKind::Lose}}, false, {{{Quantity::Round}, 1}}};
        QVERIFY(editor.scenario().triggers == std::vector{expected});
        editor.choose("triggers.0.when", "The map is cleared");
        QCOMPARE(editor.scenario().triggers.at(0).subject, "");
    }

    void readyTerrainIsOneClickAwayAndCanBeChanged()
    {
        DenFixture editor;
        editor.click("tile.water");
        editor.clickCell({2, 5});
        QVERIFY(editor.scenario().behaviourAt({2, 5}) == TileBehaviour{.blocksWalking = true});
        editor.click("tile.water");
        QCOMPARE(editor.scenario().tileTypes.size(), 1U);

        editor.click("field.tileTypes");
        editor.choose("addTerrain", "Forest");
        editor.enter("tileTypes.1.moveCost", "3");
        editor.click("field.tileTypes.1.blocksSight");
        editor.click("field.tileTypes.1.addAbility");
        editor.click("addOwnAbility");
        editor.enter("tileTypes.1.abilities.0.sentence", "Ivy. On enter: gain poison");
        const TileBehaviour ivy{.moveCost = 3, .hasAbilities = true};
        QVERIFY(behaviourOf(editor.scenario().tileTypes, firstCustomType + 1) == ivy);
        QCOMPARE(editor.scenario().cards.back().id, "poison");
    }
};

HEXWRIGHT_TEST(AbilityFormTest)

} // namespace hexwright
