#include "edit/scenario_edits.h"
#include "samples/samples.h"
#include "store/history.h"
#include "store/recovery_file.h"
#include "store/transaction.h"
#include "support/scratch.h"
#include "support/test.h"

namespace hexwright {

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void aNameForAnUnchangedProjectReplacesNoOther()
    {
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        const Project project = createProject(path, sampleProject()).project;
        for (const char* name : {"Tuesday", "", "Wednesday"})
            saveProject(path, project, project, {name});
        QCOMPARE(listRevisions(path).size(), 2U);
        QCOMPARE(findRevision(path, "tuesday").number, 1);
        QCOMPARE(findRevision(path, listRevisions(path).back().id.left(8)).name, "Wednesday");
        nameRevision(path, 2, "Tuesday");
        VERIFY_CONTAINS(errorOf([&] { findRevision(path, "Tuesday"); }), "several");
        VERIFY_CONTAINS(errorOf([&] { nameRevision(path, 2, "1"); }), "taken for a revision's number");
    }

    void restoringMendsADamagedCopyOfTheSameContent()
    {
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        const Project project = createProject(path, sampleProject()).project;
        updateProject(path, addScenario("New"));
        restoreRevision(path, 1);
        writeInto(path, [](Database& database) { database.run("DELETE FROM revision_cards WHERE revision = 3"); });
        VERIFY_CONTAINS(errorOf([&] { loadProject(path); }), "damaged");
        restoreRevision(path, 1);
        QVERIFY(loadProject(path) == project);
    }

    void aCancelledWriteLeavesNoTrace()
    {
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        createProject(path, {});
        const QByteArray before = bytesOfFile(path);
        const Progress progress;
        QVERIFY(progress.cancel());
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveProject(path, {}, sampleProject(), {.progress = progress}));
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, saveProjectAs(path, IfFileExists::Replace, {}, sampleProject(), {.progress = progress}));
        QCOMPARE(bytesOfFile(path), before);
        QCOMPARE(folder.names(), QStringList{"p.hexw"});
    }

    void aRecoveryFileKnowsWhatTheEditsBeganFrom()
    {
        const Scratch folder;
        createProject(folder.path("p.hexw"), sampleProject());
        const Saved base = loadNewest(folder.path("p.hexw"));
        Project edited = base.project;
        applyPatch(edited, addScenario("New"));
        writeRecoveryFile(folder.path("r.hexw"), {{"p.hexw", "New"}, base, edited});
        const UnsavedWork work = readRecoveryFile(folder.path("r.hexw"));
        QCOMPARE(work.label.origin, "p.hexw");
        QCOMPARE(work.base.hash, base.hash);
        QVERIFY(work.base.project == base.project && work.edited == edited);
        QVERIFY(loadProject(folder.path("r.hexw")) == edited);
    }
};

HEXWRIGHT_TEST(HistoryTest)

} // namespace hexwright
