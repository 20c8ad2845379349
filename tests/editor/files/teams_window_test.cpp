#include "edit/card_edits.h"
#include "editor/lab/picture.h"
#include "support/git_repository.h"

namespace hexwright {

class TeamsWindowTest : public QObject {
    Q_OBJECT

    const Patch m_wall = GitRepository::painting({1, 1}, Terrain::Wall);
    const Patch m_trap = GitRepository::painting({1, 1}, Terrain::Trap);
    const Patch m_loot = GitRepository::painting({4, 4}, Terrain::Loot);
    const Patch m_kits = GitRepository::copies(0, 3);

    static bool appears(EditorFixture& editor, const QString& name)
    {
        const bool found = QTest::qWaitFor([&] { return editor.find(name) != nullptr; }, 30'000);
        editor.settle();
        return found;
    }

private slots:
    void aCleanMergeArrivesInTheOpenWindow()
    {
        GitRepository git(GitRepository::nest());
        git.run("hexwright git-setup");
        git.commit("anna", {m_loot, GitRepository::copies(1, 4)});
        git.run("git switch -q main");
        EditorFixture editor;
        editor.open(git.path());
        editor.document().apply(m_wall);
        editor.document().apply(m_kits);
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY2(git.run("git commit -qam Mine; git merge anna") == 0, qPrintable(git.output));
        QVERIFY(appears(editor, "keepBoth"));
        editor.click("keepBoth");
        QVERIFY(editor.project() == GitRepository::nestAfter({m_wall, m_kits, m_loot, GitRepository::copies(1, 4)}));
        QVERIFY(editor.find("clashNotice") == nullptr && !editor.document().modified());
    }

    void clashesAreSettledOverTwoSittings()
    {
        GitRepository git(GitRepository::nest());
        git.run("hexwright git-setup");
        git.commit("anna", {m_trap, m_loot, GitRepository::copies(0, 5)});
        git.commit("main", {m_wall, m_kits});
        QCOMPARE(git.run("git merge anna"), 1);
        EditorFixture editor;
        editor.open(git.path());
        QVERIFY(appears(editor, "result.0"));
        QVERIFY(editor.find("mineMap") != nullptr && editor.find("theirsMap") != nullptr);
        QCOMPARE(editor.textOf("theirs.0"), "The hex 1,1: Trap");
        QCOMPARE(editor.textOf("result.0"), "The hex 1,1: Wall");
        editor.click("takeAllTheirs");
        QCOMPARE(editor.textOf("result.0"), "The hex 1,1: Trap");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.textOf("result.0"), "The hex 1,1: Wall");
        editor.click("takeTheirs");
        editor.click("closeClashes");
        editor.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(editor.takeReport(), "");

        editor.open(git.path());
        QVERIFY(appears(editor, "editResult"));
        QVERIFY(editor.find("mineMap") == nullptr && editor.find("clashes.1") == nullptr);
        editor.click("editResult");
        QCOMPARE(editor.document().viewpoint().deck, "Shop");
        editor.document().apply(GitRepository::copies(0, 4));
        editor.click("saveSettled");
        const QString commands = editor.takeReport().section("\n\n", 1);
        QVERIFY2(git.run("cd lev*\n" + commands + "\ngit merge-base --is-ancestor anna main") == 0,
                 qPrintable(git.output));
        QVERIFY(loadProject(git.path()) == GitRepository::nestAfter({m_trap, m_loot, GitRepository::copies(0, 4)}));
        QVERIFY(editor.find("clashNotice") == nullptr);
    }

    void aSaveThatClashesShowsTheMapsAndTheCard()
    {
        EditorFixture editor;
        editor.saveAs(editor.path("game.hexw"));
        const auto rework = [](int hp, Terrain terrain, const std::vector<Cell>& cells) {
            return Patch{{}, [=](Project& project) {
                             changeCard("warden", {}, {}, [=](Card& card) { card.hp = hp; }).change(project);
                             for (const Cell cell : cells)
                                 project.editScenario("Duel").tiles.set(cell, tileOf(terrain));
                         }};
        };
        editor.document().apply(rework(40, Terrain::Wall, {{2, -1}, {3, -1}, {4, -1}}));
        updateProject(editor.path("game.hexw"), rework(30, Terrain::Trap, {{2, -1}, {3, -1}, {-3, 1}, {-2, 1}}));
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(appears(editor, "takeTheirs"));
        editor.click("takeTheirs");
        picture(editor, "clash.png");
        QCOMPARE(editor.textOf("result.0"), "The hex 3,-1: Trap");
        editor.click("confirmClashes");
        editor.click("takeMine");
        editor.click("confirmClashes");
        const Project saved = loadProject(editor.path("game.hexw"));
        QCOMPARE(saved.findCard("warden")->hp, 40);
        QVERIFY(saved.findScenario("Duel")->terrainAt({4, -1}) == Terrain::Wall && openClashCount(saved) == 0);
        QCOMPARE(editor.takeReport(), "");
    }

    void savingAfterACheckoutNeverJoinsTheBranches()
    {
        GitRepository git(GitRepository::nest());
        git.commit("anna", {m_loot});
        git.commit("main", {m_wall});
        EditorFixture editor;
        editor.open(git.path());
        editor.document().apply(m_kits);
        git.run("git switch -q anna");
        QVERIFY(appears(editor, "loadFromDisk"));
        VERIFY_CONTAINS(editor.textOf("diskNotice"), "checked out “anna”");
        editor.press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(editor.takeReport(), "another git branch");
        QCOMPARE(git.run("git diff --quiet"), 0);

        editor.click("loadFromDisk");
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(loadProject(git.path()) == GitRepository::nestAfter({m_loot, m_kits}));
    }

    void aConflictedCopyIsOfferedOnceAndNeverDeleted()
    {
        EditorFixture editor;
        createProject(editor.path("game.hexw"), GitRepository::nest());
        const auto addCopy = [&](const QString& name, const Patch& patch) {
            QFile::copy(editor.path("game.hexw"), editor.path("arriving"));
            updateProject(editor.path("arriving"), patch);
            QFile::rename(editor.path("arriving"), editor.path(name));
        };
        const QString conflicted = "game (Anna's conflicted copy 2026-03-14).hexw";
        addCopy(conflicted, m_trap);
        editor.open(editor.path("game.hexw"));
        editor.document().apply(m_wall);
        QVERIFY(appears(editor, "mergeCopy"));
        editor.click("mergeCopy");
        QVERIFY(appears(editor, "takeTheirs"));
        editor.click("takeTheirs");
        editor.click("confirmClashes");
        QVERIFY(loadProject(editor.path("game.hexw")) == GitRepository::nestAfter({m_trap}));

        // Each offer is of the first by name, so those before it are no longer offered.
        for (const QString name : {"game 2.hexw", "game 3.hexw"}) {
            addCopy(name, m_loot);
            QVERIFY(appears(editor, "ignoreCopy"));
            VERIFY_CONTAINS(editor.textOf("diskNotice"), name);
            editor.click("ignoreCopy");
        }
        QVERIFY(QFile::exists(editor.path(conflicted)));
    }
};

HEXWRIGHT_TEST(TeamsWindowTest)

} // namespace hexwright
