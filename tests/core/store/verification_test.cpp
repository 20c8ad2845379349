#include "edit/scenario_edits.h"
#include "store/database.h"
#include "store/results.h"
#include "store/verification.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QRegularExpression>

namespace hexwright {

class VerificationTest : public QObject {
    Q_OBJECT

    static Patch adding(const std::string& name)
    {
        Scenario scenario;
        scenario.name = name;
        scenario.tiles.set({static_cast<int>(name.size()), 0}, tileOf(Terrain::Loot));
        scenario.pieces = {{.name = name}};
        scenario.cards = {{.id = name}};
        return importScenario(scenario);
    }

private slots:
    /// A sync that stops halfway leaves some pages of one save, and some of the next.
    void aFileThatIsCalledWholeTakesASave()
    {
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        createProject(path, {});
        updateProject(path, adding("a"));
        const QByteArray before = bytesOfFile(path);
        updateProject(path, adding("bb"));
        const QByteArray after = bytesOfFile(path);
        const qsizetype page = Database(path).value("PRAGMA page_size").toInt();
        QCOMPARE(before.size(), after.size());
        QVERIFY(!verifyProject(path).any());

        int hidden = 0;
        for (qsizetype at = page; at < before.size(); at += page) {
            if (before.mid(at, page) == after.mid(at, page))
                continue;
            for (const QByteArray& mixed : {before.left(at) + after.mid(at), after.left(at) + before.mid(at),
                                            QByteArray(before).replace(at, page, after.mid(at, page))}) {
                folder.write("p.hexw", mixed);
                const ProjectDamage damage = verifyProject(path);
                QCOMPARE(damage.any(), mixed.mid(page) != before.mid(page) && mixed.mid(page) != after.mid(page));
                hidden += damage.tables && damage.revisions.empty() ? 1 : 0;
                try {
                    updateProject(path, adding("ccc"));
                    updateProject(path, adding("bb"));
                    QVERIFY(loadProject(path).findScenario("ccc") != nullptr);
                } catch (const Error& error) {
                    QVERIFY(damage.any());
                    VERIFY_CONTAINS(error.what(), "damaged");
                    QVERIFY2(!QString(error.what()).contains(QRegularExpression("constraint|no such|malformed")),
                             error.what());
                }
            }
        }
        QVERIFY(hidden > 0);
    }

    void whatNoRevisionReadsIsCheckedToo_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char* sql : {"UPDATE results SET json = '[]'", "DROP TABLE pictures", "PRAGMA user_version = 2",
                                "INSERT INTO revision_cards VALUES (3, 0, 1)", "UPDATE results SET revision = 9"})
            QTest::newRow(sql) << sql;
    }

    void whatNoRevisionReadsIsCheckedToo()
    {
        QFETCH(const QString, sql);
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        createProject(path, {});
        updateProject(path, adding("a"));
        keepResult(path, stampOf(listRevisions(path).back()), {"a", "balance", 1, "bot"}, "{}");
        Database(path).run(sql);
        QVERIFY(verifyProject(path).any());

        const Saved saved = loadNewest(path);
        saveProjectAs(folder.path("q.hexw"), IfFileExists::Refuse, path, saved.project, {.lineage = saved.lineage});
        QVERIFY(!verifyProject(folder.path("q.hexw")).any());
        QCOMPARE(listRevisions(folder.path("q.hexw")).size(), 2U);
    }
};

HEXWRIGHT_TEST(VerificationTest)

} // namespace hexwright
