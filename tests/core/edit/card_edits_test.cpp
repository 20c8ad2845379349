#include "core/edit/two_scenarios.h"
#include "edit/card_edits.h"
#include "edit/card_uses.h"
#include "edit/deck_edits.h"
#include "model/limits.h"
#include "support/test.h"

namespace hexwright {

class CardEditsTest : public QObject {
    Q_OBJECT

private slots:
    void anOverrideChangesOneScenarioAndGoesWhenItMatches()
    {
        Project project = twoScenarios();
        const Project before = project;
        applyPatch(project, changeCard("spider", "One", {}, [](Card& card) { card.hp = 9; }));
        QCOMPARE(resolved(project, "One").cards[1].hp, 9);
        QCOMPARE(resolved(project, "Two").cards[1].hp, 2);
        applyPatch(project, changeCard("spider", "One", {}, [](Card& card) { card.hp = 2; }));
        QVERIFY(project == before);
    }

    void renamingACardFollowsEveryReference()
    {
        Project project = twoScenarios();
        applyPatch(project, changeDeck("Events", "Two", {}, [](Deck& deck) { deck.cards.push_back({"spider"}); }));
        applyPatch(project, changeCard("ambush", "Two", {}, [](Card& card) { card.effects[0].count = 3; }));
        applyPatch(project, renameCard("spider", "mite"));
        int references = 0;
        forEachReference(resolved(project, "Two"), [&](const std::string& name, const Reference& /*reference*/) {
            QVERIFY(name != "spider");
            references += name == "mite" ? 1 : 0;
        });
        QCOMPARE(references, 4);
        QCOMPARE(resolved(project, "One").cards[1].id, "mite");
    }

    void aScenarioUsesWhateverItComesToName()
    {
        Project project = twoScenarios();
        applyPatch(project, addCard({.id = "queen", .kind = CardKind::Critter}, {}));
        QVERIFY(findCardUse(*project.findScenario("Two"), "queen") == nullptr);
        applyPatch(project, changeCard("widow", {}, {}, [](Card& card) { card.evolvesTo = "queen"; }));
        QVERIFY(findCardUse(*project.findScenario("Two"), "queen") != nullptr);
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, setCardUsed("Two", "queen", false)); }), "widow");
    }

    void aDeletedCardLeavesDecksButNotPieces()
    {
        Project project = twoScenarios();
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, deleteCard("nest")); }), "the breeder at 4,4");
        applyPatch(project, deleteCard("ambush"));
        QVERIFY(project.findDeck("Events")->cards.empty());
        QVERIFY(findCardUse(*project.findScenario("One"), "ambush") == nullptr);
    }

    void decksKeepTheirUsesWhenRenamedAndHoldTheirLimit()
    {
        Project project = twoScenarios();
        applyPatch(project, changeDeck("Events", "Two", {}, [](Deck& deck) { deck.cards[0].copies = 7; }));
        applyPatch(project, renameDeck("Events", "Fate"));
        QCOMPARE(resolved(project, "One").decks.at(0).copies(), 2);
        QCOMPARE(resolved(project, "Two").decks.at(0).copies(), 7);
        QCOMPARE(resolved(project, "Two").decks.at(0).name, "Fate");
        const auto overfill = [](Deck& deck) { deck.cards.push_back({"ambush", limits::deckCopies}); };
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, changeDeck("Fate", {}, {}, overfill)); }), "limit");
        applyPatch(project, deleteDeck("Fate"));
        QVERIFY(resolved(project, "Two").decks.empty());
    }
};

HEXWRIGHT_TEST(CardEditsTest)

} // namespace hexwright
