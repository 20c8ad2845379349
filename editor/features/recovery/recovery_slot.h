#pragma once

#include <QDir>
#include <QLockFile>

#include <atomic>

namespace hexwright {

/// A folder for one editor's recovery file. A lock tells other editors that it is in use, and dies with the process.
class RecoverySlot {
public:
    explicit RecoverySlot(const QString& folder) : m_folder(folder), m_lock(folder + QStringLiteral(".lock"))
    {
        m_lock.setStaleLockTime(0);
    }
    ~RecoverySlot()
    {
        if (m_discarded)
            m_folder.removeRecursively();
    }
    Q_DISABLE_COPY_MOVE(RecoverySlot)

    /// False if a running editor has it.
    [[nodiscard]] bool claim() { return m_lock.isLocked() || m_lock.tryLock(); }
    [[nodiscard]] QString file() const { return m_folder.filePath(QStringLiteral("unsaved.hexw")); }
    /// The folder goes with this object, so after any write that holds on to it.
    void discard() { m_discarded = true; }

private:
    QDir m_folder;
    QLockFile m_lock;
    std::atomic<bool> m_discarded = false;
};

} // namespace hexwright
