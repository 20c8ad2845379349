#include "base/random.h"
#include "edit/card_edits.h"
#include "edit/scenario_edits.h"
#include "serial/scenario_json.h"
#include "store/database.h"
#include "store/open_clashes.h"
#include "store/project_copies.h"
#include "store/results.h"
#include "support/scratch.h"
#include "support/test.h"

namespace hexwright {

class ClashesTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Project&)>;

    /// A part of the project with a value from 1 to 3, which is 1 at first.
    struct Part {
        std::string inTitle; ///< of its clash
        std::function<void(Project&, int)> set;
    };

    std::optional<Scratch> m_folder;
    QString m_path;

    static Project nest()
    {
        Notices notices;
        Scenario scenario = readScenarioJson(
            scenarioWith(
                "'name': 'Nest', 'briefing': '1', 'options': {'income': 1},"
                "'pieces': [{'kind': 'spawn', 'at': [1, 1], 'name': 'A', 'facing': 1}],"
                "'waves': [{'round': 1, 'point': 'A', 'card': 'mite', 'every': 1},"
                "{'round': 1, 'point': 'A', 'card': 'wasp', 'every': 1}],"
                "'cards': [{'id': 'mite', 'kind': 'critter', 'hp': 1, 'ap': 1}, {'id': 'wasp', 'kind': "
                "'critter', 'hp': 1}], 'decks': [{'name': 'Shop', 'cards': [{'card': 'mite'}, {'card': 'wasp'}]}]")
                .toStdString(),
            notices);
        for (int index = 0; index < 36; ++index)
            scenario.tiles.set({index / 6, index % 6}, plainTile);
        scenario.lanes.push_back({.name = "Spine", .hexes = {{1, 1}, {1, 2}}});
        Project project;
        applyPatch(project, importScenario(scenario));
        project.cards.edit().push_back({.id = "spare", .hp = 1});
        project.settings.push_back({"size.small", "1"});
        return project;
    }

    static ProjectScenario& map(Project& project) { return project.scenarios[0].edit(); }

    static Edit painting(Cell cell, Terrain terrain)
    {
        return [=](Project& project) { map(project).tiles.set(cell, tileOf(terrain)); };
    }

    static std::vector<Part> parts()
    {
        std::vector<Part> all{
            {"briefing", [](Project& project, int value) { map(project).briefing = std::to_string(value); }},
            {"income", [](Project& project, int value) { map(project).options["income"] = value; }},
            {"spawn point", [](Project& project, int value) { map(project).pieces[0].facing = value; }},
            {"Spine", [](Project& project, int value) { map(project).lanes[0].width = value; }},
            {"size.small", [](Project& project, int value) { project.settings[0].value = std::to_string(value); }},
            {"“mite”: HP", [](Project& project, int value) { project.cards.edit()[0].hp = value; }},
            {"“mite”: AP", [](Project& project, int value) { project.cards.edit()[0].ap = value; }},
            {"spare",
             [](Project& project, int value) {
                 if (value == 3)
                     project.cards.edit().pop_back();
                 else
                     project.cards.edit().back().hp = value;
             }},
        };
        for (const std::size_t index : {0U, 1U}) {
            const std::string card = index == 0 ? "mite" : "wasp";
            all.push_back({card + "”: Copies",
                           [=](Project& project, int value) { project.decks.edit()[0].cards[index].copies = value; }});
            for (int Wave::* field : {&Wave::round, &Wave::count, &Wave::every})
                all.push_back(
                    {card + " at", [=](Project& project, int value) { map(project).waves[index].*field = value; }});
        }
        for (const Cell cell : {Cell{3, 0}, Cell{3, 3}, Cell{5, 5}}) {
            all.push_back(
                {"hex " + cellText(cell), [=](Project& project, int value) {
                     map(project).tiles.set(cell, value == 3 ? Tile() : value == 2 ? tileOf(Terrain::Loot) : plainTile);
                 }});
        }
        return all;
    }

    static Project nestWith(const std::vector<int>& values)
    {
        Project project = nest();
        for (std::size_t index = 0; const Part& part : parts())
            part.set(project, values[index++]);
        return project;
    }

    /// Merges two files with these edits, and gives the clashes.
    std::vector<OpenClash> merge(const Edit& mine, const Edit& theirs)
    {
        m_path = m_folder.emplace().path("game.hexw");
        createProject(m_path, nest());
        const QString copy = m_folder->write("anna.hexw", bytesOfFile(m_path));
        updateProject(m_path, {{}, mine});
        updateProject(copy, {{}, theirs});
        return loadClashes(m_path, mergeCopies(m_path, {copy}).saved.project);
    }

    [[nodiscard]] Project settled(const std::vector<OpenClash>& clashes, ClashChoice choice) const
    {
        Project project = loadProject(m_path);
        applyPatch(project, settleClashes(clashes, choice));
        return project;
    }

    static Project after(const Edit& edit)
    {
        Project project = nest();
        edit(project);
        return project;
    }

private slots:
    void noChangeIsLostWhicheverWayEachClashIsSettled()
    {
        const std::vector<Part> all = parts();
        Random random(22);
        for (int trial = 0; trial < 12; ++trial) {
            std::array<std::vector<int>, 2> sides;
            for (std::size_t index = 0; index < 2 * all.size(); ++index)
                sides.at(index % 2).push_back(random.between(1, 3));
            std::vector<OpenClash> clashes = merge([&](Project& project) { project = nestWith(sides[0]); },
                                                   [&](Project& project) { project = nestWith(sides[1]); });
            QVERIFY(!clashes.empty());
            std::vector<int> wanted(all.size());
            for (std::size_t index = 0; index < all.size(); ++index)
                wanted[index] = sides[0][index] == 1 ? sides[1][index] : sides[0][index];

            // In any order, and some are then settled once more.
            for (std::size_t again = clashes.size() / 2; again > 0; --again)
                clashes.push_back(clashes[random.below(static_cast<int>(clashes.size()))]);
            Project project = loadProject(m_path);
            for (; !clashes.empty(); clashes.pop_back()) {
                std::swap(clashes.back(), clashes[random.below(static_cast<int>(clashes.size()))]);
                const int side = random.below(2);
                applyPatch(project,
                           settleClashes({clashes.back()}, side == 0 ? ClashChoice::Mine : ClashChoice::Theirs));
                for (std::size_t index = 0; index < all.size(); ++index) {
                    if (sides[0][index] + sides[1][index] == 5 &&
                        clashes.back().title.english().find(all[index].inTitle) != std::string::npos)
                        wanted[index] = sides.at(side)[index];
                }
            }
            QVERIFY2(project == nestWith(wanted), qPrintable(QString::number(trial)));
            QVERIFY(loadRevision(m_path, 2) == nestWith(sides[0]) && loadRevision(m_path, 3) == nestWith(sides[1]));
        }
    }

    void eitherSideCanBeTakenOfAnyKindOfClash()
    {
        const auto shifting = [](Project& project) {
            for (int r = 0; r < 6; ++r)
                map(project).tiles.set({6, r}, plainTile);
            ++map(project).pieces[0].at.q;
        };
        const auto adding = [](int hp) -> Edit {
            return [=](Project& project) { project.cards.edit().push_back({.id = "boss", .hp = hp}); };
        };
        const std::vector<std::pair<Edit, Edit>> pairs{
            {shifting, painting({3, 3}, Terrain::Wall)},
            {renameCard("mite", "tick").change, renameCard("mite", "flea").change},
            {renameScenario("Nest", "Den").change, renameScenario("Nest", "Lair").change},
            {deleteScenario("Nest").change, painting({3, 3}, Terrain::Wall)},
            {[](Project& project) { map(project).waves.pop_back(); },
             [](Project& project) { map(project).waves.back().grows = 2; }},
            {adding(5), adding(6)}};
        for (const auto& [one, other] : pairs) {
            for (const auto& [mine, theirs] : {std::pair(one, other), std::pair(other, one)}) {
                const std::vector<OpenClash> clashes = merge(mine, theirs);
                QCOMPARE(clashes.size(), 1U);
                QVERIFY2(settled(clashes, ClashChoice::Mine) == after(mine), clashes[0].title.english().c_str());
                QVERIFY2(settled(clashes, ClashChoice::Theirs) == after(theirs), clashes[0].title.english().c_str());
            }
        }
        const Project both = settled(merge(adding(5), adding(6)), ClashChoice::Both);
        QCOMPARE(std::pair(both.findCard("boss")->hp, both.findCard("boss (2)")->hp), std::pair(5, 6));
    }

    void hexesThatTouchAreOneClashWithThreeSides()
    {
        const auto row = [](Terrain terrain) -> Edit {
            return [=](Project& project) {
                painting({3, 3}, terrain)(project);
                painting({3, 4}, terrain)(project);
            };
        };
        const std::vector<OpenClash> clashes = merge(row(Terrain::Wall), row(Terrain::Trap));
        QCOMPARE(clashes.size(), 1U);
        Project now = loadProject(m_path);
        painting({3, 4}, Terrain::Loot)(now);
        const SidesOfClash sides = sidesOf(clashes[0], now);
        QCOMPARE(sides.hexes.size(), 2U);
        QStringList told;
        for (const SideOfClash& side : sides.sides)
            told << QString::fromStdString(side.lines.at(1).text);
        QCOMPARE(told.join("; "), "The hex 3,4: Wall; The hex 3,4: Trap; The hex 3,4: Loot");
        QCOMPARE(*settled(clashes, ClashChoice::Both).findScenario("Nest (2)"), [&] {
            ProjectScenario theirs = *after(row(Terrain::Trap)).scenarios[0];
            theirs.name = "Nest (2)";
            return theirs;
        }());
    }

    void aSaveLeavesItsClashOpenAndSaveAsTakesItAlong()
    {
        m_path = m_folder.emplace().path("game.hexw");
        const Saved opened = createProject(m_path, nest());
        updateProject(m_path, {{}, painting({3, 3}, Terrain::Trap)});
        const Saved saved = saveProject(m_path, opened.project, after(painting({3, 3}, Terrain::Wall)),
                                        {.baseHash = opened.hash, .lineage = opened.lineage});
        const QString other = m_folder->path("other.hexw");
        saveProjectAs(other, IfFileExists::Refuse, m_path, saved.project, {.lineage = saved.lineage});
        QVERIFY(settled(loadClashes(other, saved.project), ClashChoice::Theirs) ==
                after(painting({3, 3}, Terrain::Trap)));

        Database(other).run("DELETE FROM revision_cards WHERE revision = 2");
        const std::vector<OpenClash> lost = loadClashes(other, saved.project);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = settled(lost, ClashChoice::Theirs); }), "no longer has both");
        QVERIFY(settled(lost, ClashChoice::AsItIs) == after(painting({3, 3}, Terrain::Wall)));
    }

    void wavesThatBothAddOrChangeInOtherFieldsAllLand()
    {
        const Edit mine = [](Project& project) {
            map(project).waves[0].round = 4;
            map(project).waves[0].until = 9;
            map(project).waves.push_back({.round = 7, .point = "A", .card = "mite"});
        };
        const Edit theirs = [](Project& project) {
            map(project).waves[0].grows = 2;
            map(project).waves.push_back({.round = 8, .point = "A", .card = "mite"});
        };
        QVERIFY(merge(mine, theirs).empty());
        const std::vector<Wave> waves = loadProject(m_path).scenarios[0]->waves;
        QCOMPARE(waves.size(), 4U);
        QCOMPARE(std::tuple(waves[0].round, waves[0].until, waves[0].grows), std::tuple(4, 9, 2));
    }

    void aConflictedCopyIsFoundUntilItIsMerged()
    {
        m_path = m_folder.emplace().path("game.hexw");
        createProject(m_path, nest());
        createProject(m_folder->path("game jam.hexw"), nest());
        m_folder->write("game (half).hexw", bytesOfFile(m_path).left(5000));
        for (const QString tail : {" (Anna's conflicted copy 2026-03-14)", " (conflicted copy 2026-03-14 093612)",
                                   ".sync-conflict-20260314-093612-ABCDEFG", "-LAPTOP", " (1)", " 2"}) {
            const QString copy = m_folder->write("game" + tail + ".hexw", bytesOfFile(m_path));
            QVERIFY(unmergedCopiesBeside(m_path).empty());
            if (tail == " 2")
                keepResult(copy, stampOf(listRevisions(copy).front()), {"Nest", "balance", 1, "bot"}, "{}");
            else
                updateProject(copy, addScenario(tail.toStdString()));
            QCOMPARE(unmergedCopiesBeside(m_path).at(0).path, copy);
            mergeCopies(m_path, {copy});
            QVERIFY(unmergedCopiesBeside(m_path).empty());
        }
        QCOMPARE(listResults(m_path).size(), 1U);
    }

    void ourFileThatASyncSetAsideBringsItsHistoryAndIsThenNoNews()
    {
        m_path = m_folder.emplace().path("game.hexw");
        createProject(m_path, nest());
        const QString theirs = m_folder->write("anna.hexw", bytesOfFile(m_path));
        updateProject(theirs, addScenario("Hers"));
        updateProject(m_path, addScenario("Mine"));
        nameRevision(m_path, 2, "Tuesday");
        const Saved opened = loadNewest(m_path);
        QVERIFY(QFile::rename(m_path, m_folder->path("game (1).hexw")) && QFile::rename(theirs, m_path));
        saveProject(m_path, opened.project, opened.project, {.baseHash = opened.hash, .lineage = opened.lineage});
        QCOMPARE(loadProject(m_path).scenarios.size(), 3U);
        QCOMPARE(findRevision(m_path, "Tuesday").id, opened.lineage.back());
        QVERIFY(unmergedCopiesBeside(m_path).empty());
    }

    void everyChangeShowsInTheTextAsALineOrTwo()
    {
        std::vector<Edit> edits{
            [](Project& project) { map(project).waves[0].until = 5; },
            [](Project& project) { map(project).waves[0].unknown["x"] = "1"; },
            [](Project& project) { map(project).tiles.set({2, 2}, {plainType, 2}); },
            [](Project& project) { map(project).tiles.setDetails({2, 2}, {.garrison = 3}); },
            [](Project& project) { map(project).triggers.push_back({.number = 2, .unknownInWhen = {{"x", "1"}}}); },
            [](Project& project) { map(project).triggers.push_back({.number = 2}); },
            [](Project& project) { map(project).targets.gap = 4; },
            [](Project& project) { project.cards.edit()[0].abilities.push_back({"Rest"}); },
            [](Project& project) {
                project.cards.edit()[0].abilities.push_back({.name = "Rest", .unknown = {{"x", "1"}}});
            },
            [](Project& project) { project.cards.edit()[0].text = "\x1b[2J"; },
            [](Project& project) {
                project.playtests.edit().push_back({.scenario = "Nest", .notes = "Long\nand dull"});
            }};
        for (const Part& part : parts()) {
            if (part.inTitle != "spare")
                edits.emplace_back([part](Project& project) { part.set(project, 2); });
        }
        const auto linesIn = [&](const Project& project) {
            createProject(m_folder.emplace().path("game.hexw"), project);
            const QStringList lines =
                QString::fromStdString(textOfProjectFile(m_folder->path("game.hexw"))).split('\n');
            return std::set(lines.begin(), lines.end());
        };
        const std::set<QString> before = linesIn(nest());
        std::set<QString> changes;
        for (const Edit& edit : edits) {
            QStringList changed;
            std::ranges::set_symmetric_difference(before, linesIn(after(edit)), std::back_inserter(changed));
            const QString text = changed.join('|');
            QVERIFY2(!changed.empty() && changed.size() <= 2 && changes.insert(text).second && !text.contains('\x1b'),
                     qPrintable(QString::number(&edit - edits.data()) + text));
        }
        QVERIFY(changes.contains("The scenario “Nest”: The hex 3,3: Loot"));
        QVERIFY(changes.contains("The card “mite”: HP 1|The card “mite”: HP 2"));
    }
};

HEXWRIGHT_TEST(ClashesTest)

} // namespace hexwright
