#include "imports/imports.h"

#include "edit/scenario_edits.h"
#include "file_menu/file_kinds.h"
#include "formats/cards/card_import.h"
#include "imports/project_import.h"
#include "linked/edited_tables.h"
#include "playlog/replay_import.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "store/file_header.h"
#include "store/overridden_values.h"

#include <QFileInfo>

namespace hexwright {

Imports::Imports(Document& document, FileActions& files) : m_document(document), m_files(files)
{
    connect(&m_tiles, &TileMapper::mapped, this, &Imports::add);
}

void Imports::chooseFile()
{
    m_files.choose({tr("Import"), false, {}, kindsToImport()}, [this](const QString& path) { importFile(path); });
}

void Imports::importFile(const QString& path)
{
    if (isProjectPath(path)) {
        importProject(path, m_document, m_files);
        return;
    }
    if (isCardTablePath(path)) {
        m_tables.offer(path);
        return;
    }
    const auto arrive = [this, path](const std::optional<ReadScenario>& read) {
        if (!read)
            emit replayChosen(path);
        else if (read->foreignTiles && !read->scenario.tileTypes.empty())
            m_tiles.offer(path, *read);
        else
            add(path, *read);
    };
    m_files.enqueue(
        tr("Importing %1…").arg(QFileInfo(path).fileName()),
        [](const QString& file, const Progress& /*progress*/) {
            return isReplayFile(file) ? std::nullopt : std::optional(readScenarioFile(file));
        },
        std::tuple(path), arrive, tr("Could not import the file"));
}

void Imports::add(const QString& path, const ReadScenario& read)
{
    m_document.commitDraft();
    const std::string& name = read.scenario.name;
    Project imported = m_document.project();
    const bool replaces = imported.findScenario(name) != nullptr;
    Notices notices = read.notices;
    std::ranges::move(valuesOverriddenBy(read.scenario, imported), std::back_inserter(notices));
    // A limit that only the whole project breaks is still reported against the file.
    const auto join = [&] { applyPatch(imported, importScenario(read.scenario)); };
    if (!m_files.attempt(tr("Could not import the file"), [&] { namingFile(path, join); }) ||
        !m_document.apply({Message::tr("Import “%1”").arg(name), [&](Project& project) { project = imported; }},
                          {name}))
        return;
    noteImportedMap(path);
    m_document.show({name});
    emit m_files.done(
        (replaces ? tr("Replaced “%1”. Undo brings the earlier one back.") : tr("Imported “%1”")).arg(qstring(name)));
    m_files.report(tr("Imported, with remarks"), notices);
}

} // namespace hexwright
