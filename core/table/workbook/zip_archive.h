#pragma once

#include "base/error.h"

#include <QByteArray>
#include <QString>

#include <map>

namespace hexwright {

Error damagedWorkbook();
Error lockedWorkbook();

/// The files inside a workbook. Qt's reader is private, and neither it nor that of liborcus stops inflating at a limit.
class ZipArchive {
public:
    /// Throws an Error if it is damaged.
    explicit ZipArchive(QByteArray bytes);

    /// Case does not count in a name.
    [[nodiscard]] bool has(const QString& name) const { return m_entries.contains(name.toLower()); }
    /// Throws an Error if it is missing or damaged and, before inflating it, if all that was read passes the limit.
    QByteArray read(const QString& name);

private:
    struct Entry {
        std::uint64_t flags = 0;
        std::uint64_t method = 0;
        std::uint64_t checksum = 0;
        std::uint64_t packedSize = 0;
        std::uint64_t size = 0;
        std::uint64_t offset = 0;
    };

    [[nodiscard]] QByteArrayView bytesAt(std::uint64_t offset, std::uint64_t size) const;
    [[nodiscard]] std::uint64_t numberAt(std::uint64_t offset, std::uint64_t size) const;
    /// Returns where the next one begins.
    std::uint64_t listEntry(std::uint64_t at);

    QByteArray m_bytes;
    std::map<QString, Entry> m_entries;
    std::uint64_t m_inflated = 0;
};

} // namespace hexwright
