#include "exports/exports.h"

#include "file_menu/file_kinds.h"
#include "linked/edited_tables.h"
#include "preferences/preferences.h"
#include "qtbase/text.h"
#include "store/file_header.h"
#include "store/history.h"

#include <QFileInfo>
#include <QUrl>

namespace hexwright {
namespace {

struct ExportOutcome {
    Notices leftOut;
    std::vector<OutsidePlace> outside;
    QStringList toAllow; ///< if there are any, nothing was written
};

ExportOutcome writeTargets(const std::vector<ExportTarget>& targets, const Project& project, const QString& path,
                           const QString& hash, bool edited, bool chosen, const Progress& progress)
{
    // Work must come out even when the project's file has gone.
    std::string revision = QFileInfo::exists(path) ? revisionStamp(path, hash) : std::string();
    if (edited && !revision.empty())
        revision += '+';
    const PreparedTargets written = prepareTargets(project, path, targets, revision, progress);
    for (const NamedBytes& file : written.files)
        refuseToOverwriteProject(file.name);
    const QStringList toAllow = placesToAllow(path, written.outside, chosen);
    if (toAllow.empty()) {
        refuseToOverwriteEdits(written.files);
        progress.commit();
        writeFiles(written.files);
        noteWrittenTables(written.files);
    }
    return {written.leftOut, written.outside, toAllow};
}

} // namespace

Exports::Exports(Document& document, FileActions& files) : m_document(document), m_files(files)
{
    connect(&document, &Document::settled, this, &Exports::listTargets);
    connect(&files, &FileActions::adopted, this, [this] {
        m_exports = remembered();
        m_afterConsent = {};
        emit changed();
    });
    connect(&files, &FileActions::pathChanged, this, &Exports::remember);

    std::vector<Row> rows;
    for (const Format& format : formats()) {
        if (format.write != nullptr)
            rows.push_back({.key = format.id, .title = translated(format.title)});
    }
    m_formats.setRows(rows);
}

QString Exports::memoryKey() const
{
    return QStringLiteral("exports/") + QUrl::toPercentEncoding(m_files.path());
}

QVariantMap Exports::remembered() const
{
    return Preferences().value(memoryKey(), QVariantMap()).toMap();
}

void Exports::remember() const
{
    if (!m_files.path().isEmpty() && m_exports != remembered())
        Preferences().setValue(memoryKey(), m_exports);
}

std::optional<ExportTarget> Exports::lastExport() const
{
    const std::string& scenario = m_document.scenario().name;
    const QStringList last = m_exports.value(qstring(scenario)).toStringList();
    if (last.size() != 3)
        return std::nullopt;
    return targetOf({last[0].toStdString(), last[1].toStdString(), scenario, last[2].toStdString()});
}

void Exports::noteExport(const ExportTarget& target)
{
    const Setting setting = settingOf(target);
    // The file is now this scenario's alone.
    m_exports.removeIf(
        [&](QVariantMap::iterator last) { return last->toStringList().value(0) == qstring(setting.name); });
    if (!target.scenario.empty())
        m_exports[qstring(target.scenario)] =
            QStringList{qstring(setting.name), qstring(setting.value), qstring(setting.deck)};
    remember();
    emit changed();
}

QString Exports::lastExportName() const
{
    return QFileInfo(lastExport().value_or(ExportTarget()).file).fileName();
}

void Exports::exportAs(const QString& format)
{
    m_document.commitDraft();
    m_files.choose(
        {tr("Export Scenario"), true, FileActions::fileNameFor(m_document.scenario().name), kindsToExport(format)},
        [this, format](const QString& path) {
            m_files.attempt(tr("Could not export the scenario"),
                            [&] { offer(QFileInfo(path).absoluteFilePath(), format); });
        });
}

void Exports::offer(const QString& path, const QString& format)
{
    const Format& chosen = formatToWrite(path, format);
    ExportTarget target{path, m_document.scenario().name, {chosen.id}};
    if (format.isEmpty() && chosen.options.empty() && !chosen.assetHelp && !chosen.takesDeck) {
        exportOne(target, {.chosen = true});
        return;
    }
    if (const auto last = lastExport(); last && last->choices.format == chosen.id)
        target.choices = last->choices;
    bool kept = false;
    for (const ExportTarget& known : exportTargets(m_document.project())) {
        if (pathOfTarget(m_files.path(), known) == path && known.scenario == target.scenario &&
            known.choices.format == chosen.id) {
            target.choices = known.choices;
            kept = true;
        }
    }
    m_formIsChosen = true;
    m_form.begin(target, m_files.path().isEmpty() ? std::nullopt : std::optional(kept));
}

void Exports::editTarget(const QString& file)
{
    for (ExportTarget target : exportTargets(m_document.project())) {
        if (target.file != file)
            continue;
        target.file = pathOfTarget(m_files.path(), target);
        m_formIsChosen = false;
        m_files.attempt(tr("Could not export the scenario"), [&] { m_form.begin(target, true); });
    }
}

void Exports::confirm()
{
    m_document.commitDraft();
    ExportTarget kept = m_form.target();
    kept.file = targetFileFor(m_files.path(), kept.file);
    if (m_form.keeps())
        m_document.apply(rememberTarget(kept));
    else if (m_form.wasKept())
        forget(kept.file);
    exportOne(m_form.target(), {.chosen = m_formIsChosen, .kept = m_form.keeps()});
}

void Exports::forget(const QString& file)
{
    m_document.apply(forgetTarget(file));
}

void Exports::exportAgain()
{
    m_document.commitDraft();
    if (const auto last = lastExport())
        exportOne(*last, {.chosen = true, .routine = true});
    else
        exportScenario();
}

void Exports::exportOne(const ExportTarget& target, Occasion occasion)
{
    const QString name = QFileInfo(target.file).fileName();
    write({target}, tr("Exporting %1…").arg(name), occasion, [this, target, name] {
        noteExport(target);
        const std::string& what = target.choices.deck.empty() ? target.scenario : target.choices.deck;
        emit m_files.done(tr("Exported “%1” to %2").arg(qstring(what), name));
    });
}

void Exports::exportAll()
{
    m_document.commitDraft();
    const int count = m_targets.rowCount({});
    m_files.attempt(tr("Could not export the scenario"), [&] {
        write(exportTargets(m_document.project()), tr("Exporting all targets…"), {.routine = true},
              [this, count] { emit m_files.done(tr("Exported %n target(s)", nullptr, count)); });
    });
}

void Exports::allowAndExport()
{
    if (const auto next = std::exchange(m_afterConsent, {}))
        next();
}

void Exports::write(const std::vector<ExportTarget>& targets, const QString& title, Occasion occasion,
                    const std::function<void()>& then)
{
    const auto arrive = [=, this, path = m_files.path()](ExportOutcome outcome) {
        if (!outcome.toAllow.empty()) {
            m_afterConsent = [=, this, outside = outcome.outside] {
                allowPlaces(path, outside);
                write(targets, title, occasion, then);
            };
            emit consentNeeded(outcome.toAllow.join(u'\n'));
            return;
        }
        if (occasion.kept)
            allowPlaces(path, outcome.outside);
        std::erase_if(outcome.leftOut, [&](const Diagnostic& loss) {
            const QString text = translated(loss.message());
            const bool told = m_toldLosses.contains(text);
            m_toldLosses.insert(text);
            return occasion.routine && told;
        });
        m_files.report(tr("Exported, but not all of it"), outcome.leftOut);
        then();
    };
    const std::tuple inputs(targets, m_document.project(), m_files.path(), m_files.base().hash, m_document.modified(),
                            occasion.chosen);
    m_files.enqueue(title, writeTargets, inputs, arrive, tr("Could not export the scenario"));
}

void Exports::listTargets()
{
    std::vector<Row> rows;
    for (const ExportTarget& target : exportTargets(m_document.project())) {
        const int format = m_formats.rowOf(target.choices.format);
        rows.push_back({.key = target.file,
                        .title = target.file,
                        .detail = tr("“%1”, as %2")
                                      .arg(qstring(target.choices.deck.empty() ? target.scenario : target.choices.deck),
                                           format < 0 ? target.choices.format : m_formats.row(format).title)});
    }
    m_targets.setRows(rows);
    emit changed();
}

} // namespace hexwright
