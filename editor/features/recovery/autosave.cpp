#include "recovery/autosave.h"

#include "qtbase/text.h"
#include "store/recovery_file.h"

#include <QUuid>

namespace hexwright {

using namespace std::chrono_literals;

Autosave::Autosave(Document& document, FileActions& files) : m_document(document), m_files(files)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(3s);
    connect(&m_delay, &QTimer::timeout, this, [this] { m_job.whenIdle([this] { write(); }); });
    connect(&document, &Document::changed, this, &Autosave::noteChange);
    connect(&document, &Document::historyChanged, this, &Autosave::noteChange);
    connect(&files, &FileActions::pathChanged, this, [this] {
        m_written.reset();
        noteChange();
    });
    connect(&files, &FileActions::closeAgreed, this, [this] {
        m_folder.clear();
        dropSlot();
    });
}

Autosave::~Autosave()
{
    if (!m_document.modified())
        dropSlot();
}

void Autosave::start(const QString& folder)
{
    m_folder = folder;
    noteChange();
}

void Autosave::takeOver(std::shared_ptr<RecoverySlot> slot)
{
    dropSlot();
    m_slot = std::move(slot);
}

void Autosave::noteChange()
{
    if (!m_document.modified())
        dropSlot();
    else if (!m_delay.isActive()) // so that unbroken editing cannot put it off
        m_delay.start();
}

void Autosave::write()
{
    if (m_folder.isEmpty() || !m_document.modified() || m_written == m_document.project())
        return;
    if (!m_slot)
        m_slot = std::make_shared<RecoverySlot>(QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128)));
    m_written = m_document.project();
    const UnsavedWork unsaved{RecoveryLabel{m_files.path(), qstring(m_document.scenario().name)}, m_files.base(),
                              *m_written};
    const auto store = [](const std::shared_ptr<RecoverySlot>& slot, const QString& folder, const UnsavedWork& work,
                          const Progress& /*progress*/) {
        // The lock comes first, or another editor could take the new folder for a leftover.
        if (!QDir().mkpath(folder) || !slot->claim() || !QDir().mkpath(QFileInfo(slot->file()).path()))
            throw Error(Message::tr("the folder cannot be written to"), {}, folder.toStdString());
        writeRecoveryFile(slot->file(), work);
        return true;
    };
    const auto warn = [this](const QString& cause) {
        m_written.reset();
        m_delay.start();
        if (!std::exchange(m_warned, true))
            emit m_files.reported(tr("Autosave has failed, so save your work yourself"), cause);
    };
    m_job.start({}, store, std::tuple(m_slot, m_folder, unsaved), [this](bool /*written*/) { m_warned = false; }, warn);
}

void Autosave::dropSlot()
{
    m_written.reset();
    if (const auto slot = std::exchange(m_slot, nullptr))
        slot->discard();
}

} // namespace hexwright
