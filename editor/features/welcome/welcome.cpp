#include "welcome/welcome.h"

#include "edit/board_size.h"
#include "edit/scenario_edits.h"
#include "file_menu/file_kinds.h"
#include "formats/art/art_files.h"
#include "model/known_properties.h"
#include "preview/thumbnail.h"
#include "qtbase/text.h"
#include "samples/starters.h"
#include "seating/seating.h"
#include "serial/typed_value.h"
#include "sim/time_control.h"
#include "store/file_header.h"

#include <QDir>
#include <QFileInfo>

namespace hexwright {
namespace {

Project projectOfScenario(Scenario scenario)
{
    Project project;
    applyPatch(project, importScenario(std::move(scenario)));
    return project;
}

BoardEntry sampleEntry(const Scenario& sample)
{
    const auto seats = std::ranges::count(sample.pieces, PieceKind::Start, &Piece::kind);
    return {.key = qstring(sample.name),
            .title = qstring(sample.name),
            .detail = Welcome::tr("%n seat(s)", nullptr, static_cast<int>(seats)),
            .text = qstring(sample.briefing).section(u'.', 0, 0, QString::SectionIncludeTrailingSep),
            .board = BoardSnapshot::of(sample)};
}

BoardEntry catalogueEntry(const Scenario& board)
{
    const auto property = [&](std::string_view name) {
        return qstring(typedOfJson(board.properties.find(name)->second));
    };
    const auto [width, height] = boardSizeOf(board);
    const Message clocks = clocksText(board.options);
    return {.key = qstring(board.name),
            .title = qstring(board.name),
            .detail = property(categoryProperty),
            .text = Welcome::tr("%1, %2 × %3").arg(property(engineProperty)).arg(width).arg(height) + u'\n' +
                    (clocks.empty() ? Welcome::tr("No clocks") : translated(clocks)),
            .board = BoardSnapshot::of(board)};
}

} // namespace

Welcome::Welcome(Document& document, FileActions& files, Navigator& navigator, Seating& seating)
    : m_navigator(navigator), m_files(files), m_seating(seating), m_starter(document, files, m_templates)
{
    std::vector<BoardEntry> starters;
    for (const Starter& starter : allStarters()) {
        starters.push_back({.key = qstring(starter.id),
                            .title = translated(starter.title),
                            .detail = translated(starter.players),
                            .text = translated(starter.pitch),
                            .board = BoardSnapshot::of(m_templates.starters.at(starter.id))});
    }
    m_starterRows.setEntries(starters);
    std::vector<BoardEntry> samples;
    samples.reserve(m_templates.samples.scenarios.size());
    for (const auto& sample : m_templates.samples.scenarios)
        samples.push_back(sampleEntry(resolve(m_templates.samples, *sample)));
    m_sampleRows.setEntries(samples);
    std::vector<BoardEntry> boards;
    std::ranges::transform(m_templates.boards, std::back_inserter(boards), catalogueEntry);
    m_boardRows.setEntries(boards);

    connect(&m_starter, &ScenarioStarter::starterTaken, this, &Welcome::starterOpened);
    connect(this, &Welcome::starterOpened, this,
            [this, &document] { m_seating.seatPersonIn(document.scenario().name); });
    connect(&navigator, &Navigator::welcomingChanged, this, [this] {
        if (m_navigator.welcoming())
            m_recent.refresh();
    });
    connect(&m_files, &FileActions::pathChanged, this, [this] {
        if (!m_files.path().isEmpty())
            m_recent.add(m_files.path());
    });
}

void Welcome::openStarter(const QString& id, bool plays)
{
    m_files.afterQuestion([this, id, plays] {
        m_files.adopt({.project = projectOfScenario(m_templates.starters.at(id.toStdString()))});
        emit starterOpened();
        m_navigator.setPlaying(plays);
        if (m_navigator.playing())
            m_seating.begin();
    });
}

void Welcome::openBoard(const QString& name)
{
    const Project project =
        projectOfScenario(*std::ranges::find(m_templates.boards, name.toStdString(), &Scenario::name));
    m_files.afterQuestion([this, project] { m_files.adopt({.project = project}); });
}

void Welcome::openSample(const QString& name)
{
    m_files.afterQuestion([this, name] {
        m_files.loadSamples();
        m_navigator.showScenario(name);
    });
}

void Welcome::openRecent(const QString& path)
{
    if (QFileInfo::exists(path)) {
        m_files.afterQuestion([this, path] { emit openRequested(path); });
        return;
    }
    m_recent.refresh();
    emit m_files.reported(tr("The project is not there"),
                          tr("%1 has been moved or deleted, or its drive is not connected. It stays among the recent "
                             "projects until you remove it on the welcome page.")
                              .arg(QDir::toNativeSeparators(path)));
}

void Welcome::drop(const QList<QUrl>& urls)
{
    const QString title = tr("Could not take the files");
    QStringList paths;
    for (const QUrl& url : urls) {
        if (!url.isLocalFile()) {
            emit m_files.reported(title, tr("%1 is not a file on this computer.").arg(url.toDisplayString()));
            return;
        }
        paths.append(url.toLocalFile());
    }
    if (!paths.isEmpty() && std::ranges::all_of(paths, isArtPath)) {
        m_navigator.setPlaying(false);
        emit artDropped(paths);
    } else if (paths.size() == 1 && isReplayPath(paths.front())) {
        if (m_navigator.welcoming())
            emit openRequested(paths.front());
        else
            emit replayDropped(paths.front());
    } else if (paths.size() == 1 && (m_navigator.welcoming() || isProjectPath(paths.front()))) {
        m_files.afterQuestion([this, paths] { emit openRequested(paths.front()); });
    } else if (std::ranges::any_of(paths, [](const QString& path) { return isProjectPath(path); })) {
        emit m_files.reported(title, tr("Drop one project, or any number of other files."));
    } else {
        m_navigator.setPlaying(false);
        for (const QString& path : paths)
            emit importRequested(path);
    }
}

} // namespace hexwright
