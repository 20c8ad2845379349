#pragma once

#include "model/project.h"
#include "store/records.h"

#include <span>

namespace hexwright {

/// Where such records are kept, and how one joins a project. `read` throws an Error for one that makes no sense.
struct RecordKind {
    const RecordTables* tables;
    void (*read)(Database& database, const Record& record, Project& project);
};

/// In the order in which a revision's hash takes them.
std::span<const RecordKind> recordKinds();

std::vector<qint64> versionsIn(Database& database, const RecordTables& tables, qint64 revision);

/// The versions that a revision holds, kind by kind.
class RevisionContents {
public:
    void add(const RecordTables& tables, qint64 version, const QString& hash);
    [[nodiscard]] QString hash() const { return contentHash(m_hashes); }
    void insertAs(Database& database, qint64 revision) const;

private:
    std::map<QString, std::vector<qint64>> m_versions;
    QByteArray m_hashes;
};

} // namespace hexwright
