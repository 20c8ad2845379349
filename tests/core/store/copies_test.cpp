#include "base/random.h"
#include "edit/card_edits.h"
#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "store/database.h"
#include "store/project_copies.h"
#include "store/recovery_file.h"
#include "store/results.h"
#include "store/verification.h"
#include "support/scratch.h"
#include "support/test.h"

namespace hexwright {

class CopiesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;
    QString m_mine;
    QString m_theirs;

    static void set(const QString& path, int Card::* field, int value)
    {
        updateProject(path, {{}, [&](Project& project) { project.cards.edit()[0].*field = value; }});
    }

    static QString figures(const Project& project)
    {
        QStringList cards;
        for (const Card& card : *project.cards)
            cards << QStringLiteral("%1 %2/%3").arg(card.id.c_str()).arg(card.hp).arg(card.ap);
        return cards.join(", ");
    }

    /// The cards afterwards, and then any clashes.
    static QString outcome(const QString& path, const MergedCopies& merged)
    {
        QString text = figures(loadProject(path));
        for (const MergeClash& clash : merged.merges.at(0).clashes)
            text += "; " + QString::fromStdString(clash.title.english());
        for (const Diagnostic& notice : merged.merges.at(0).notices)
            text += "; " + QString::fromStdString(notice.cause.english());
        return text;
    }

    static QString merge(const QString& path, const QString& copy) { return outcome(path, mergeCopies(path, {copy})); }

    static QString mergeDen(const QString& path, const QString& copy)
    {
        return outcome(path, mergeCopies(path, {copy}, {}, {}, {{copy, "Den"}}));
    }

    /// Each gets the file that the other has sent.
    QStringList swapCopiesWith(const QString& other) const
    {
        const QString sent = m_folder->write("sent.hexw", bytesOfFile(m_mine));
        return {merge(m_mine, other), merge(other, sent)};
    }

private slots:
    void init()
    {
        m_mine = m_folder.emplace().path("mine.hexw");
        Project project;
        project.cards.edit().push_back({.id = "mite", .hp = 1, .ap = 1});
        applyPatch(project, addScenario("Den"));
        project.editScenario("Den").cardUses.push_back({"mite"});
        createProject(m_mine, project);
        m_theirs = m_folder->write("theirs.hexw", bytesOfFile(m_mine));
    }

    void onlyWhatIsNewSinceTheLastMergeComes()
    {
        set(m_mine, &Card::hp, 2);
        set(m_theirs, &Card::ap, 2);
        QCOMPARE(merge(m_mine, m_theirs), "mite 2/2");
        set(m_mine, &Card::ap, 1);
        const QByteArray before = bytesOfFile(m_mine);
        QCOMPARE(merge(m_mine, m_theirs), "mite 2/1");
        QCOMPARE(bytesOfFile(m_mine), before);
        updateProject(m_theirs, addScenario("Nest"));
        QCOMPARE(merge(m_mine, m_theirs), "mite 2/1");
        QVERIFY(loadProject(m_mine).findScenario("Nest") != nullptr);
        QCOMPARE(merge(m_theirs, m_mine), "mite 2/1");
        QVERIFY(!verifyProject(m_mine).any() && !verifyProject(m_theirs).any());
    }

    void aClashIsNamedOnce()
    {
        set(m_mine, &Card::hp, 2);
        set(m_theirs, &Card::hp, 3);
        set(m_theirs, &Card::ap, 4);
        QCOMPARE(swapCopiesWith(m_theirs).front(), "mite 2/4; the card “mite”: HP (mine 2, theirs 3)");
        updateProject(m_theirs, addScenario("Nest"));
        QCOMPARE(merge(m_mine, m_theirs), "mite 2/4");
        QCOMPARE(loadProject(m_mine).settings.size(), 1U);
    }

    void copiesThatCrossInThePostRaiseNoClash()
    {
        for (const int value : {2, 3, 1, 4}) {
            set(m_mine, &Card::hp, value);
            set(m_theirs, &Card::ap, value);
            QCOMPARE(swapCopiesWith(m_theirs), QStringList(2, QStringLiteral("mite %1/%1").arg(value)));
        }
    }

    /// Each has a field of their own, and sends the file to anyone at any time. Its value often goes back to an old
    /// one.
    void threeDesignersAlwaysHaveTheLatestThatReachedThem()
    {
        constexpr std::array fields{&Card::hp, &Card::ap, &Card::cost};
        set(m_mine, &Card::cost, 1);
        const QStringList paths{m_mine, m_folder->write("b.hexw", bytesOfFile(m_mine)),
                                m_folder->write("c.hexw", bytesOfFile(m_mine))};
        struct Post {
            QByteArray file;
            std::array<int, 3> edits;
        };
        std::array<std::array<int, 3>, 3> edits{};
        std::vector<Post> post{{bytesOfFile(m_mine), {}}};
        Random random(7);
        for (int step = 0; step < 60; ++step) {
            const int who = random.below(3);
            if (random.below(3) == 0) {
                set(paths[who], fields[who], 1 + ++edits[who][who] % 3);
            } else {
                const Post& letter = post[post.size() - 1 - random.below(std::min<int>(std::ssize(post), 4))];
                const MergedCopies merged = mergeCopies(paths[who], {m_folder->write("letter.hexw", letter.file)});
                QVERIFY(merged.merges[0].clashes.empty());
                for (std::size_t field = 0; field < fields.size(); ++field) {
                    edits[who][field] = std::max(edits[who][field], letter.edits[field]);
                    QCOMPARE(merged.saved.project.cards->front().*fields[field], 1 + edits[who][field] % 3);
                }
            }
            post.push_back({bytesOfFile(paths[who]), edits[who]});
        }
    }

    void theirRevisionsAndResultsComeAlongAndAGameThatBothLoggedIsOne()
    {
        for (const QString& path : {m_mine, m_theirs})
            updateProject(path, addPlaytests({{.scenario = "Den", .rounds = 9}}));
        set(m_theirs, &Card::ap, 2);
        const std::string stamp = stampOf(listRevisions(m_theirs).back());
        keepResult(m_theirs, stamp, {"Den", "balance", 1, "bot"}, "{}");
        set(m_mine, &Card::hp, 2);
        QCOMPARE(merge(m_mine, m_theirs), "mite 2/2");
        QCOMPARE(loadProject(m_mine).playtests->size(), 1U);
        QCOMPARE(listResults(m_mine).at(0).revision.id, findRevision(m_mine, stamp.c_str()).id);
        QCOMPARE(listResults(m_mine).at(0).revision.name, "From theirs.hexw");

        // With the merge damaged, my own work is what opens, and the copy can be merged again.
        Database(m_mine).run("DELETE FROM revision_cards WHERE revision = (SELECT max(number) FROM revisions)");
        const Saved whole = loadNewestWhole(m_mine);
        QCOMPARE(figures(whole.project), "mite 2/1");
        saveProject(m_mine, whole.project, whole.project, {.baseHash = whole.hash, .lineage = whole.lineage});
        QCOMPARE(merge(m_mine, m_theirs), "mite 2/2");
    }

    void aFileThatASyncReplacedIsJoinedFromWhatBothShare()
    {
        set(m_mine, &Card::hp, 2);
        set(m_theirs, &Card::ap, 2);
        const Saved opened = loadNewest(m_mine);
        writeRecoveryFile(m_folder->path("r.hexw"), {{m_mine}, opened, opened.project});
        const Saved base = readRecoveryFile(m_folder->path("r.hexw")).base;
        m_folder->write("mine.hexw", bytesOfFile(m_theirs));
        const Saved saved =
            saveProject(m_mine, base.project, base.project, {.baseHash = base.hash, .lineage = base.lineage});
        QCOMPARE(figures(saved.project), "mite 2/2");
        QCOMPARE(saved.notices.size(), 1U);
        set(m_theirs, &Card::ap, 3);
        QCOMPARE(merge(m_mine, m_theirs), "mite 2/3");
    }

    void saveAsKeepsTheHistoryThatLeadsToTheOpenVersion()
    {
        set(m_mine, &Card::hp, 2);
        nameRevision(m_mine, 2, "Tuesday");
        for (const char* json : {"1", "2"})
            keepResult(m_mine, stampOf(listRevisions(m_mine).back()), {"Den", "balance", 1, "bot"}, json);
        dropResult(m_mine, 1);
        Saved opened = loadNewest(m_mine);
        opened.project.cards.edit()[0].hp = 3;
        set(m_mine, &Card::ap, 2); // by someone else, meanwhile

        const QString path = m_folder->path("new.hexw");
        QVERIFY(saveProjectAs(path, IfFileExists::Refuse, m_mine, opened.project, {.lineage = opened.lineage})
                    .notices.empty());
        QCOMPARE(listRevisions(path).size(), 3U);
        QCOMPARE(findRevision(path, "Tuesday").savedAt, findRevision(m_mine, "Tuesday").savedAt);
        QCOMPARE(loadResultJson(path, 2), "2");
        QCOMPARE(merge(path, m_mine), "mite 3/2");
    }

    void projectsThatBeganAlikeAreCopiesUnlessTheyBeganEmpty()
    {
        const QString twin = m_folder->path("twin.hexw");
        createProject(twin, loadProject(m_mine));
        set(m_mine, &Card::hp, 2);
        set(twin, &Card::ap, 2);
        QVERIFY(isCopyOf(m_mine, twin));
        QCOMPARE(mergeDen(m_mine, twin), "mite 2/2");
        set(twin, &Card::ap, 3);
        QCOMPARE(swapCopiesWith(twin), QStringList(2, "mite 2/3"));

        for (const char* name : {"one.hexw", "two.hexw"})
            createProject(m_folder->path(name), Project());
        QVERIFY(!isCopyOf(m_folder->path("one.hexw"), m_folder->path("two.hexw")));
    }

    /// Each has a field of their own, and takes the other's file whole or in part.
    void partsAndWholesInAnyOrderGiveTheLatest()
    {
        constexpr std::array fields{&Card::hp, &Card::ap};
        const QStringList paths{m_mine, m_theirs};
        std::array values{1, 1};
        Random random(3);
        for (int step = 0; step < 60; ++step) {
            const int who = random.below(2);
            const int deed = random.below(5);
            if (deed < 2) {
                values[who] = 1 + values[who] % 3;
                set(paths[who], fields[who], values[who]);
                continue;
            }
            QCOMPARE((deed == 2 ? merge : mergeDen)(paths[who], paths[1 - who]),
                     QStringLiteral("mite %1/%2").arg(values[0]).arg(values[1]));
        }
        QVERIFY(!verifyProject(m_mine).any() && !verifyProject(m_theirs).any());
    }

    void oneScenarioFollowsRenamingsAndComesBackIfWeDeletedIt()
    {
        set(m_mine, &Card::hp, 2);
        updateProject(m_theirs, renameCard("mite", "tick"));
        updateProject(m_mine, renameScenario("Den", "Lair"));
        QCOMPARE(mergeDen(m_mine, m_theirs), "tick 2/1");
        QCOMPARE(scenarioNames(loadProject(m_mine)), NameSet{"Lair"});
        updateProject(m_mine, deleteScenario("Lair"));
        VERIFY_CONTAINS(mergeDen(m_mine, m_theirs), "HP 2 → 1");
        QCOMPARE(scenarioNames(loadProject(m_mine)), NameSet{"Den"});
    }

    void aHistoryThatBeganFromOneOfOurRevisionsIsACopy()
    {
        set(m_mine, &Card::hp, 2);
        const QString branch = m_folder->path("branch.hexw");
        createProject(branch, loadProject(m_mine));
        set(m_mine, &Card::hp, 3);
        set(branch, &Card::ap, 2);
        QVERIFY(isCopyOf(m_mine, branch) && isCopyOf(branch, m_mine));
        QCOMPARE(swapCopiesWith(branch), QStringList(2, "mite 3/2"));
        set(branch, &Card::ap, 4);
        QCOMPARE(merge(m_mine, branch), "mite 3/4");
    }
};

HEXWRIGHT_TEST(CopiesTest)

} // namespace hexwright
