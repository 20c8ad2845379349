#include "edit/playtest_edits.h"
#include "store/project_copies.h"
#include "store/results.h"
#include "store/verification.h"
#include "support/git_repository.h"
#include "support/test.h"

#include <QStandardPaths>

#define VERIFY_RUNS(commands) QVERIFY2(m_git->run(commands) == 0, qPrintable(m_git->output))

namespace hexwright {

class GitTest : public QObject {
    Q_OBJECT

    std::optional<GitRepository> m_git;
    const Patch m_wall = GitRepository::painting({1, 1}, Terrain::Wall);
    const Patch m_trap = GitRepository::painting({1, 1}, Terrain::Trap);
    const Patch m_loot = GitRepository::painting({4, 4}, Terrain::Loot);
    const Patch m_kits = GitRepository::copies(0, 3);
    const Patch m_torches = GitRepository::copies(1, 4);

    [[nodiscard]] bool holds(const std::vector<Patch>& patches) const
    {
        return loadProject(m_git->path()) == GitRepository::nestAfter(patches);
    }

private slots:
    void init()
    {
        m_git.emplace(GitRepository::nest());
        VERIFY_RUNS("cd lev*; hexwright git-setup; git add ..; git commit -qm Setup");
    }

    void setupKeepsWhatIsThereAndWorksFromAnywhere()
    {
        VERIFY_RUNS("git clone -q . ../clone; cd ../clone; printf '*.png binary' >.gitattributes; git commit -qam Own;"
                    "git worktree add -q ../linked; cd ../linked/lev*; odd=\"$HOME/it's 100%A ü\"; mkdir \"$odd\";"
                    "cp \"$(command -v hexwright)\" \"$odd\"; \"$odd/hexwright\" git-setup");
        VERIFY_CONTAINS(m_git->output, "../.gitattributes\nEach teammate runs");
        const QByteArray attributes = bytesOfFile(m_git->path("../linked/.gitattributes"));
        QVERIFY(attributes.startsWith("*.png binary\n#") && attributes.endsWith("\n*.hexw binary\n"));
        VERIFY_RUNS("cd ../linked; \"$HOME\"/it*/hexwright git-setup");
        QCOMPARE(bytesOfFile(m_git->path("../linked/.gitattributes")), attributes);

        updateProject(m_git->path("../linked/" + GitRepository::project), m_wall);
        updateProject(m_git->path("../clone/" + GitRepository::project), m_loot);
        VERIFY_RUNS("git -C ../linked commit -qam Wall; cd ../clone; git commit -qam Loot; git merge -q linked; git "
                    "diff HEAD^");
        VERIFY_CONTAINS(m_git->output, "\n+The scenario “Nest”: The hex 1,1: Wall\n");
        QCOMPARE(m_git->run("cd; GIT_CEILING_DIRECTORIES=$(dirname \"$HOME\") hexwright git-setup"), 2);
    }

    void twoBranchesOfOneMapAndOneDeckMergeWithAllTheirWork()
    {
        const Patch herGame = addPlaytests({{.scenario = "Nest", .rounds = 7}});
        const Patch myGame = addPlaytests({{.scenario = "Nest", .rounds = 9}});
        m_git->commit("anna", {m_loot, m_torches, herGame});
        for (const Revision& revision : {listRevisions(m_git->path()).front(), listRevisions(m_git->path()).back()})
            keepResult(m_git->path(), stampOf(revision), {"Nest", "balance", 1, "bot"}, "{}");
        nameRevision(m_git->path(), 1, "First draft");
        VERIFY_RUNS("git commit -qam Results");
        m_git->commit("main", {m_wall, m_kits, myGame});
        VERIFY_RUNS("git merge anna");
        QVERIFY(holds({m_wall, m_kits, m_loot, m_torches, myGame, herGame}));
        QCOMPARE(loadNewest(m_git->path()).lineage.size(), 8);
        QCOMPARE(listResults(m_git->path()).size(), 2U);
        QCOMPARE(listRevisions(m_git->path()).front().name, "First draft");
        VERIFY_RUNS("git status --porcelain --ignored");
        QCOMPARE(m_git->output, "");
    }

    void aClashStopsTheMergeUntilItIsSettled()
    {
        m_git->commit("anna", {m_trap, m_loot, GitRepository::copies(0, 5)});
        m_git->commit("main", {m_wall, m_kits});
        QCOMPARE(m_git->run("git merge anna"), 1);
        VERIFY_CONTAINS(m_git->output, "  The scenario “Nest”: the hex 1,1\n  The deck “Shop”: the card “kit”: Copies "
                                       "(mine 3, theirs 5)\nTo settle them");
        QCOMPARE(m_git->run("hexwright validate \"$P\""), 1);
        QCOMPARE(m_git->run("hexwright clashes \"$P\" --mine 3"), 2);
        VERIFY_RUNS("hexwright clashes \"$P\" --mine 2");
        VERIFY_CONTAINS(m_git->output, "Mine    The hex 1,1: Wall\n    Theirs  The hex 1,1: Trap");
        VERIFY_RUNS("hexwright clashes \"$P\" --theirs all");
        VERIFY_RUNS(m_git->output.section('\n', 1));
        QVERIFY(holds({m_trap, m_loot, m_kits}));
        VERIFY_RUNS("hexwright validate \"$P\"; git merge-base --is-ancestor anna main");
    }

    void mineIsMyOwnWorkAlsoInARebaseAndAfterAStash()
    {
        m_git->commit("anna", {m_trap, m_loot});
        m_git->commit("main", {m_wall});
        m_git->commit("main", {m_kits});
        QCOMPARE(m_git->run("git rebase anna"), 1);
        VERIFY_RUNS("hexwright clashes \"$P\" --mine all");
        VERIFY_RUNS(m_git->output.section('\n', 1));
        QVERIFY(holds({m_wall, m_loot, m_kits}));

        updateProject(m_git->path(), GitRepository::copies(1, 9));
        VERIFY_RUNS("git stash");
        m_git->commit("main", {m_torches});
        QCOMPARE(m_git->run("git stash pop"), 1);
        VERIFY_CONTAINS(m_git->output, "(mine 9, theirs 4)");
    }

    void aPickOrARevertBringsOnlyItsOwnCommit()
    {
        m_git->commit("anna", {m_loot});
        m_git->commit("anna", {m_torches});
        const QString hers = m_git->path("../hers.hexw");
        QVERIFY(QFile::copy(m_git->path(), hers));
        m_git->commit("main", {m_wall});
        VERIFY_RUNS("git cherry-pick anna");
        QVERIFY(holds({m_wall, m_torches}));
        VERIFY_RUNS("git revert HEAD^");
        QVERIFY(holds({m_torches}));
        mergeCopies(m_git->path(), {hers});
        QVERIFY(holds({m_torches, m_loot}));
        VERIFY_RUNS("git checkout -- .; git merge anna");
        QVERIFY(holds({m_torches, m_loot}));
    }

    void aCrissCrossMeetsOnlyWhatWasSettledDifferently()
    {
        m_git->commit("anna", {m_trap, m_loot});
        m_git->commit("main", {m_wall, m_kits});
        VERIFY_RUNS("git tag sent; for pair in main:anna anna:sent; do git switch -q ${pair%:*};"
                    "git merge ${pair#*:} || hexwright clashes \"$P\" --mine all; git commit -qam Merge; done");
        m_git->commit("anna", {GitRepository::copies(0, 6)});
        QCOMPARE(m_git->run("git switch -q main; git merge anna"), 1);
        QCOMPARE(m_git->output.count("Both sides changed"), 1);
        VERIFY_RUNS("hexwright clashes \"$P\" --theirs 1");
        QVERIFY(holds({m_trap, m_loot, GitRepository::copies(0, 6)}));
    }

    void aFileOfTheFirstReleaseThatBothAddedLeavesNoLitter()
    {
        const QString add =
            "cp '" + sourcePath("tests/data/releases/1.0.0/project.hexw") + "' old.hexw; chmod u+w old.hexw";
        VERIFY_RUNS("git switch -qc anna;" + add);
        updateProject(m_git->path("old.hexw"), {{}, [](Project& project) { project.cards.edit()[0].hp = 77; }});
        VERIFY_RUNS("git add .; git commit -qm Hers; rm *-backup.hexw; git switch -q main;" + add +
                    "; git add .; git commit -qm Mine; git merge -q anna >/dev/null; git status --porcelain --ignored");
        QCOMPARE(m_git->output, "");
        QCOMPARE(loadProject(m_git->path("old.hexw")).cards->front().hp, 77);
        QVERIFY(!verifyProject(m_git->path("old.hexw")).any());
    }

    void aDamagedSideOrNoSetupLeavesOurFileAsItWas()
    {
        m_git->commit("anna", {m_loot});
        VERIFY_RUNS("git switch -qc damaged; truncate -s 9000 \"$P\"; git commit -qam Cut; git log -p");
        VERIFY_CONTAINS(m_git->output, "+This version cannot be read: the file is cut off");
        m_git->commit("main", {m_wall});
        const QByteArray ours = bytesOfFile(m_git->path());
        QCOMPARE(m_git->run("git merge damaged"), 1);
        VERIFY_CONTAINS(m_git->output, "the version to merge: the file is cut off");
        QCOMPARE(bytesOfFile(m_git->path()), ours);

        QCOMPARE(m_git->run("git merge --abort; git clone -q . ../clone; cd ../clone; git merge origin/anna"), 1);
        VERIFY_CONTAINS(m_git->output, "Cannot merge binary files");
        QCOMPARE(bytesOfFile(m_git->path("../clone/" + GitRepository::project)), ours);
    }

    void aProjectInLargeFileStorageMergesToo()
    {
        if (QStandardPaths::findExecutable("git-lfs").isEmpty())
            QSKIP("git-lfs is not installed");
        VERIFY_RUNS("git lfs install --local; git lfs track '*.hexw'; git add --renormalize .; git commit -qm LFS");
        m_git->commit("anna", {m_loot});
        m_git->commit("main", {m_wall});
        VERIFY_RUNS("git merge anna; git diff HEAD^; git cat-file -p \"HEAD:$P\"");
        VERIFY_CONTAINS(m_git->output, "+The scenario “Nest”: The hex 4,4: Loot");
        VERIFY_CONTAINS(m_git->output, "oid sha256:");
        QVERIFY(holds({m_wall, m_loot}));
    }
};

HEXWRIGHT_TEST(GitTest)

} // namespace hexwright

#undef VERIFY_RUNS
