#include "edit/scenario_edits.h"
#include "support/test.h"

using namespace hexwright;

class ProjectTest : public QObject {
    Q_OBJECT

    static Scenario withSpider(const std::string& name, int hp)
    {
        return {{.name = name},
                {{.id = "spider", .kind = CardKind::Critter, .hp = hp, .ap = 2}},
                {{.name = "Brood", .cards = {{"spider", hp}}}}};
    }

private slots:
    void aDifferingImportChangesNoOtherScenario()
    {
        Project project;
        applyPatch(project, importScenario(withSpider("First", 3)));
        applyPatch(project, importScenario(withSpider("Second", 9)));
        QCOMPARE(project.cards->size(), 1U);
        QVERIFY(resolve(project, *project.findScenario("First")) == withSpider("First", 3));
        QVERIFY(resolve(project, *project.findScenario("Second")) == withSpider("Second", 9));
    }

    void fieldsThatAreNotOverriddenFollowTheProject()
    {
        Project project;
        applyPatch(project, importScenario(withSpider("First", 3)));
        applyPatch(project, importScenario(withSpider("Second", 9)));
        project.cards.edit()[0].ap = 5;
        project.cards.edit()[0].hp = 1;
        const Card seen = resolve(project, *project.findScenario("Second")).cards[0];
        QCOMPARE(seen.ap, 5);
        QCOMPARE(seen.hp, 9);
    }

    void aPatchIsAllOrNothingAndItsInverseUndoesIt()
    {
        Project project;
        const Patch undo = applyPatch(project, importScenario(withSpider("First", 3)));
        const Project imported = project;
        const Patch failing{{}, [](Project& draft) {
                                draft.editScenario("First").briefing = "changed";
                                draft.editScenario("Missing");
                            }};
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, failing); }), "Missing");
        QCOMPARE(project.findScenario("First")->briefing, "");

        const Patch redo = applyPatch(project, undo);
        QVERIFY(project == Project{});
        applyPatch(project, redo);
        QVERIFY(project == imported);
    }
};

HEXWRIGHT_TEST(ProjectTest)
