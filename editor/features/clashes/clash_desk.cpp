#include "clashes/clash_desk.h"

#include "edit/names.h"
#include "qtbase/text.h"
#include "store/git_folder.h"

#include <QFileInfo>

namespace hexwright {

ClashDesk::ClashDesk(Document& document, FileActions& files, Navigator& navigator)
    : m_document(document), m_files(files), m_navigator(navigator)
{
    connect(&document, &Document::settled, this, &ClashDesk::refresh);
    connect(&document, &Document::refused, this, [this](const QString& cause) {
        m_problem = cause;
        emit changed();
    });
    connect(&files, &FileActions::pathChanged, this, &ClashDesk::followFile);
    connect(&files, &FileActions::adopted, this, [this] {
        m_marksInFile.clear();
        m_gitWaits = false;
    });
}

QString ClashDesk::notice() const
{
    if (openCount() > 0)
        return tr("A merge has left parts that both sides changed. Clashes still to settle: %1").arg(openCount());
    return m_marksInFile.empty() ? QString() : tr("Every clash is settled. Save to finish the merge.");
}

bool ClashDesk::isOpen(const OpenClash& clash) const
{
    return std::ranges::count(m_document.project().settings, clash.mark, &Setting::name) > 0;
}

void ClashDesk::followFile()
{
    std::set<std::string> marks;
    for (const Setting& setting : m_files.base().project.settings) {
        if (isClashMark(setting))
            marks.insert(setting.name);
    }
    const bool anyIsNew = !std::ranges::includes(m_marksInFile, marks);
    m_marksInFile = std::move(marks);
    m_clashes.clear();
    m_chosen = -1;
    refresh();
    if (m_marksInFile.empty() && std::exchange(m_gitWaits, false)) {
        const QFileInfo file(m_files.path());
        if (const QStringList commands = gitCommandsAfterSettling(file.filePath(), file.path()); !commands.empty()) {
            emit m_files.reported(tr("Every clash is settled"),
                                  tr("To finish in git, type this in %1:\n\n%2").arg(file.path(), commands.join('\n')));
        }
    }
    if ((anyIsNew || m_onView) && openCount() > 0)
        open();
}

void ClashDesk::open()
{
    m_document.interrupt();
    // With those that were settled since the last save, which may be settled otherwise.
    Project marked = m_document.project();
    const NameSet known = namesIn(marked.settings, &Setting::name);
    std::ranges::copy_if(m_files.base().project.settings, std::back_inserter(marked.settings),
                         [&](const Setting& setting) { return !known.contains(setting.name); });
    const auto arrive = [this](std::vector<OpenClash> clashes) {
        m_clashes = std::move(clashes);
        m_stepsBefore = m_document.history().index();
        m_onView = true;
        m_chosen = -1;
        m_scenarioOnView.clear();
        emit opened();
        chooseNext();
    };
    m_files.enqueue(
        tr("Finding the clashes…"),
        [](const QString& path, const Project& project, const Progress& /*progress*/) {
            return loadClashes(path, project);
        },
        std::tuple(m_files.path(), marked), arrive, tr("Could not read the clashes"));
}

void ClashDesk::close()
{
    m_onView = false;
    m_job.cancel();
    showSides({});
}

void ClashDesk::choose(int row)
{
    if (row < 0 || row >= std::ssize(m_clashes))
        return;
    m_chosen = row;
    m_hexes.clear();
    refresh();
}

void ClashDesk::chooseNext()
{
    const int count = static_cast<int>(m_clashes.size());
    for (int step = 1; step <= count; ++step) {
        if (const int row = (m_chosen + step) % count; isOpen(m_clashes[row])) {
            choose(row);
            return;
        }
    }
    choose(std::max(m_chosen, 0));
}

void ClashDesk::settle(Choice choice)
{
    if (m_chosen >= 0)
        apply({m_clashes[m_chosen]}, choice);
}

void ClashDesk::settleAll(Choice choice)
{
    std::vector<OpenClash> clashes;
    std::ranges::copy_if(m_clashes, std::back_inserter(clashes), [&](const OpenClash& clash) { return isOpen(clash); });
    apply(clashes, choice);
}

void ClashDesk::apply(const std::vector<OpenClash>& clashes, Choice choice)
{
    std::size_t cells = 0;
    for (const Shared<ProjectScenario>& scenario : m_document.project().scenarios)
        cells += choice == AsItIs ? 0 : scenario->tiles.size();
    m_document.applyLarge(settleClashes(clashes, static_cast<ClashChoice>(choice)), cells, [this, clashes, choice] {
        for (const OpenClash& clash : clashes) {
            m_choices[clash.mark] = choice;
            m_gitWaits = m_gitWaits || clash.byGit;
        }
        refresh();
    });
}

void ClashDesk::edit()
{
    if (m_chosen < 0)
        return;
    const MergeClash clash = m_clashes[m_chosen];
    const std::vector<Cell> hexes = m_hexes;
    if (isOpen(m_clashes[m_chosen]))
        settle(AsItIs);
    if (!clash.card.empty()) {
        m_navigator.showCard(qstring(clash.card));
    } else if (!clash.deck.empty()) {
        m_navigator.showDeck(qstring(clash.deck));
    } else if (!clash.scenario.empty()) {
        m_navigator.showMap();
        m_navigator.showScenario(qstring(clash.scenario));
        emit hexesWanted(hexes);
    }
}

void ClashDesk::undo()
{
    if (canUndo()) {
        m_choices.clear();
        m_document.undo();
    }
}

void ClashDesk::refresh()
{
    m_problem.clear();
    if (m_onView) {
        const std::array settledAs{tr("Settled"), tr("Settled with mine"), tr("Settled with theirs"),
                                   tr("Settled with both")};
        std::vector<Row> rows;
        rows.reserve(m_clashes.size());
        for (const OpenClash& clash : m_clashes) {
            rows.push_back({.key = qstring(clash.mark),
                            .title = sentence(clash.title),
                            .detail = isOpen(clash) ? tr("To settle") : settledAs.at(m_choices[clash.mark]),
                            .marked = isOpen(clash)});
        }
        setRows(rows);
    }
    if (m_onView && m_chosen >= 0) {
        const auto fail = [this](const QString& cause) {
            showSides({});
            m_problem = cause;
            emit changed();
        };
        m_job.start(
            tr("Comparing…"),
            [](const OpenClash& clash, const Project& now, const Progress& /*progress*/) {
                return sidesOf(clash, now);
            },
            std::tuple(m_clashes[m_chosen], m_document.project()),
            [this](const SidesOfClash& sides) { showSides(sides); }, fail);
    }
    emit changed();
}

void ClashDesk::showSides(const SidesOfClash& sides)
{
    constexpr std::size_t fewHexes = 200;
    m_hexes = sides.hexes;
    const QString scenario = onMap() ? qstring(m_clashes[m_chosen].scenario) : QString();
    const bool another = std::exchange(m_scenarioOnView, scenario) != scenario;
    for (std::size_t index = 0; index < m_sides.size(); ++index) {
        const SideOfClash& side = sides.sides.at(index);
        std::vector<Row> rows;
        for (std::string thing = onMap() && !side.lines.empty() ? side.lines.front().thing : "";
             const ProjectLine& line : side.lines) {
            const bool differs = !sides.agreed.contains(line.whole());
            const bool beginsThing = std::exchange(thing, line.thing) != line.thing;
            rows.push_back({.key = QString::number(rows.size()),
                            .title = qstring(line.text),
                            .detail = beginsThing ? qstring(line.thing) : QString(),
                            .current = differs,
                            .marked = differs});
        }
        m_sides.at(index).setRows(rows);
        BoardOverlay overlay;
        markCells(overlay, side.scenario.grid, sides.hexes, MarkKind::Problem);
        PreviewBoard& board = *m_sides.at(index).board();
        const bool wasEmpty = board.board().tiles.empty();
        board.show(side.scenario.name.empty() ? BoardView() : viewOf(side.scenario), std::move(overlay));
        if (another || wasEmpty)
            emit board.boardReplaced();
        emit m_sides.at(index).shown(!sides.hexes.empty() && sides.hexes.size() <= fewHexes);
        if (!sides.hexes.empty())
            emit board.revealRequested(sides.hexes.front());
    }
}

} // namespace hexwright
