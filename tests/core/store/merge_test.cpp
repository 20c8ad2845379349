#include "store/merge.h"
#include "support/test.h"

using namespace hexwright;

class MergeTest : public QObject {
    Q_OBJECT

    /// "a1 b2" is the cards a and b, with 1 and 2 HP.
    static Project withCards(const QString& cards)
    {
        Project project;
        for (const QString& card : cards.split(' '))
            project.cards.edit().push_back({.id = card.chopped(1).toStdString(), .hp = card.right(1).toInt()});
        return project;
    }

private slots:
    void cardsMerge_data()
    {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("merged");
        QTest::addColumn<int>("notices");
        QTest::newRow("different changes") << "a2 b1 c1" << "a1 b3 d1" << "a2 b3 d1 c1" << 0;
        QTest::newRow("the same change") << "a2 b1" << "a2 b1" << "a2 b1" << 0;
        QTest::newRow("both changed") << "a2 b1" << "a3 b1" << "a2 b1" << 1;
        QTest::newRow("both added") << "a1 b1 c1" << "a1 b1 c2" << "a1 b1 c1" << 1;
        QTest::newRow("each deleted one") << "a1 c1" << "b1" << "c1" << 0;
        QTest::newRow("we deleted, they changed") << "a1" << "a1 b2" << "a1 b2" << 1;
        QTest::newRow("we changed, they deleted") << "a1 b2" << "a1" << "a1 b2" << 1;
        QTest::newRow("we reordered") << "b1 a1" << "a2 b1" << "b1 a2" << 0;
        QTest::newRow("they reordered") << "a2 b1" << "b1 a1" << "b1 a2" << 0;
    }

    void cardsMerge()
    {
        QFETCH(const QString, ours);
        QFETCH(const QString, theirs);
        Notices notices;
        const Project merged = mergeProjects(withCards("a1 b1"), withCards(ours), withCards(theirs), notices);
        QStringList cards;
        for (const Card& card : *merged.cards)
            cards += QString::fromStdString(card.id) + QString::number(card.hp);
        QTEST(cards.join(' '), "merged");
        QTEST(static_cast<int>(notices.size()), "notices");
    }

    void settingsMergeOneByOne()
    {
        Notices notices;
        const Project merged =
            mergeProjects({.settings = {{"a", "1"}, {"b", "1"}}}, {.settings = {{"a", "2"}, {"b", "1"}}},
                          {.settings = {{"a", "1"}, {"c", "1"}}}, notices);
        QVERIFY(merged.settings == std::vector<Setting>({{"a", "2"}, {"c", "1"}}));
        QVERIFY(notices.empty());
        QVERIFY(mergeProjects({}, {.settings = {{"a", "1"}}}, {.settings = {{"a", "2"}}}, notices).settings ==
                std::vector<Setting>({{"a", "1"}}));
        QCOMPARE(notices.size(), 1U);
    }

    void aCardThatTheOtherSideBeganToUseIsNotDeleted()
    {
        const Project base = withCards("a1 b1");
        Project theirs = base;
        theirs.scenarios.emplace_back(ProjectScenario{{.name = "New"}, {{.id = "b"}}});
        Notices notices;
        QVERIFY(mergeProjects(base, withCards("a1"), theirs, notices).findCard("b") != nullptr);
        QCOMPARE(notices.size(), 1U);
    }

    void aScenarioGetsTheCardsThatTheOtherSideAddedToItsDeck()
    {
        Project base = withCards("a1");
        base.decks.edit().push_back({.name = "Shop", .cards = {{"a", 1}}});
        Project ours = base;
        ours.cards.edit().push_back({.id = "b"});
        ours.decks.edit()[0].cards.push_back({"b", 1});
        Project theirs = base;
        theirs.scenarios.emplace_back(ProjectScenario{{.name = "New"}, {{.id = "a"}}, {{.name = "Shop"}}});
        Notices notices;
        const Project merged = mergeProjects(base, ours, theirs, notices);
        QCOMPARE(resolve(merged, *merged.findScenario("New")).cards.size(), 2U);
    }

    void whatTheFileOnlySpellsOtherwiseIsNoConflict()
    {
        Project base;
        base.scenarios.emplace_back(ProjectScenario{{.name = "Map", .pieces = {{.seat = 1, .team = 1}}}});
        Project loaded = base;
        loaded.editScenario("Map").pieces[0].team = 0;
        Project ours = base;
        ours.editScenario("Map").briefing = "Ours";
        Notices notices;
        QVERIFY(mergeProjects(base, ours, loaded, notices) == ours);
        QVERIFY(notices.empty());
    }
};

HEXWRIGHT_TEST(MergeTest)
