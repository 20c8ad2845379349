#include "document/transfers.h"

#include "desktop/preferences.h"
#include "document/file_kinds.h"
#include "edit/scenario_edits.h"
#include "exchange/formats.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"

#include <QFileInfo>
#include <QUrl>

namespace hexwright {

Transfers::Transfers(Document& document, FileActions& files) : m_document(document), m_files(files)
{
    connect(&document, &Document::settled, this, &Transfers::lastExportChanged);
    connect(&files, &FileActions::adopted, this, [this] {
        m_exports = remembered();
        emit lastExportChanged();
    });
    connect(&files, &FileActions::pathChanged, this, &Transfers::remember);
}

QString Transfers::memoryKey() const
{
    return QStringLiteral("exports/") + QUrl::toPercentEncoding(m_files.path());
}

QVariantMap Transfers::remembered() const
{
    return Preferences().value(memoryKey(), QVariantMap()).toMap();
}

void Transfers::remember() const
{
    if (!m_files.path().isEmpty() && m_exports != remembered())
        Preferences().setValue(memoryKey(), m_exports);
}

QString Transfers::lastExport() const
{
    return m_exports.value(qstring(m_document.scenario().name)).toString();
}

QString Transfers::lastExportName() const
{
    return QFileInfo(lastExport()).fileName();
}

void Transfers::importScenario()
{
    m_files.choose({tr("Import Scenario"), false, {}, kindsToImport()},
                   [this](const QString& path) { importFile(path); });
}

void Transfers::importFile(const QString& path)
{
    const QString failure = tr("Could not import the file");
    const auto arrive = [this, path, failure](ReadScenario read) {
        m_document.commitDraft();
        const std::string name = read.scenario.name;
        Project imported = m_document.project();
        const bool replaces = imported.findScenario(name) != nullptr;
        // A limit that only the whole project breaks is still reported against the file.
        const auto add = [&] { applyPatch(imported, hexwright::importScenario(std::move(read.scenario))); };
        if (!m_files.attempt(failure, [&] { namingFile(path, add); }) ||
            !m_document.apply(
                {Message::tr("Import “%1”").arg(name), [imported](Project& project) { project = imported; }}, {name}))
            return;
        m_document.show({name});
        emit m_files.done((replaces ? tr("Replaced “%1”. Undo brings the earlier one back.") : tr("Imported “%1”"))
                              .arg(qstring(name)));
        m_files.report(tr("Imported, with remarks"), read.notices);
    };
    m_files.job()->whenIdle([this, path, failure, arrive] {
        m_files.job()->start(
            tr("Importing %1…").arg(QFileInfo(path).fileName()),
            [path](const Progress& /*progress*/) { return readScenarioFile(path); }, arrive,
            m_files.reporting(failure));
    });
}

void Transfers::exportScenario()
{
    m_document.commitDraft();
    m_files.choose({tr("Export Scenario"), true, FileActions::fileNameFor(m_document.scenario().name), kindsToExport()},
                   [this](const QString& path) { exportTo(QFileInfo(path).absoluteFilePath()); });
}

void Transfers::exportAgain()
{
    m_document.commitDraft();
    if (lastExport().isEmpty())
        exportScenario();
    else
        exportTo(lastExport());
}

void Transfers::exportTo(const QString& path)
{
    const Scenario& scenario = m_document.scenario();
    const auto write = [scenario, path](const Progress& progress) {
        const WrittenScenario written = prepareExport(scenario, path, {}, {}, progress);
        progress.commit();
        writeFiles(written.files);
        return written.leftOut;
    };
    const auto arrive = [this, path, name = qstring(scenario.name)](const Notices& leftOut) {
        // The file is now this scenario's alone.
        m_exports.remove(m_exports.key(path));
        m_exports[name] = path;
        remember();
        emit lastExportChanged();
        m_files.report(tr("Exported, but not all of it"), leftOut);
        emit m_files.done(tr("Exported “%1” to %2").arg(name, QFileInfo(path).fileName()));
    };
    m_files.job()->whenIdle([this, path, write, arrive] {
        m_files.job()->start(tr("Exporting %1…").arg(QFileInfo(path).fileName()), write, arrive,
                             m_files.reporting(tr("Could not export the scenario")));
    });
}

} // namespace hexwright
