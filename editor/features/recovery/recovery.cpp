#include "recovery/recovery.h"

#include "store/recovery_file.h"

#include <QLocale>
#include <QStandardPaths>

namespace hexwright {
namespace {

Row leftoverRow(const QString& file)
{
    Row row{.key = file, .detail = QLocale().toString(QFileInfo(file).lastModified(), QLocale::ShortFormat)};
    try {
        const RecoveryLabel label = readRecoveryLabel(file);
        row.title = label.origin.isEmpty() ? Recovery::tr("“%1”, in a project that was never saved").arg(label.scenario)
                                           : QFileInfo(label.origin).fileName();
        row.text = QDir::toNativeSeparators(label.origin);
    } catch (const Error&) {
        row.title = Recovery::tr("A recovery file that cannot be read");
        row.text = causeOfThrow();
        row.marked = true;
    }
    return row;
}

} // namespace

Recovery::Recovery(Document& document, FileActions& files) : m_files(files), m_autosave(document, files) {}

QString Recovery::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/recovery");
}

void Recovery::start(const QString& folder)
{
    m_folder = folder;
    m_autosave.start(folder);
    if (findLeftovers())
        emit offered();
}

void Recovery::offer()
{
    if (!m_folder.isEmpty() && findLeftovers())
        emit offered();
    else
        emit m_files.done(tr("There is no unsaved work to recover."));
}

bool Recovery::findLeftovers()
{
    m_leftovers.clear();
    for (const QFileInfo& folder : QDir(m_folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const auto slot = std::make_shared<RecoverySlot>(folder.filePath());
        if (!slot->claim())
            continue;
        if (QFile::exists(slot->file()))
            m_leftovers.push_back({slot, leftoverRow(slot->file())});
        else
            slot->discard(); // its editor died during the first write
    }
    showRows();
    return !m_leftovers.empty();
}

void Recovery::recover(const QString& key)
{
    // Only this one stays claimed. If the recovery comes to nothing, offer() finds it again.
    std::erase_if(m_leftovers, [&](const Leftover& leftover) { return leftover.row.key != key; });
    emit exhausted();
    const auto read = [](const QString& file) {
        const UnsavedWork work = readRecoveryFile(file);
        return FileActions::Opened{work.edited, work.label.origin, work.base, true, work.label.scenario};
    };
    m_files.afterQuestion([this, key, read] {
        m_files.replaceWith(tr("Recovering…"), {read, std::tuple(key)}, [this, key] {
            m_autosave.takeOver(take(key));
            emit m_files.done(tr("The work is recovered. Save it to keep it."));
        });
    });
}

void Recovery::discard(const QString& key)
{
    if (const std::shared_ptr<RecoverySlot> slot = take(key))
        slot->discard();
    showRows();
}

void Recovery::putOff()
{
    m_leftovers.clear();
    showRows();
}

std::shared_ptr<RecoverySlot> Recovery::take(const QString& key)
{
    const auto found = std::ranges::find(m_leftovers, key, [](const Leftover& leftover) { return leftover.row.key; });
    if (found == m_leftovers.end())
        return nullptr;
    std::shared_ptr<RecoverySlot> slot = std::move(found->slot);
    m_leftovers.erase(found);
    return slot;
}

void Recovery::showRows()
{
    std::vector<Row> rows;
    std::ranges::transform(m_leftovers, std::back_inserter(rows), &Leftover::row);
    setRows(rows);
    if (rows.empty())
        emit exhausted();
}

} // namespace hexwright
