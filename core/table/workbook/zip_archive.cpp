#include "table/workbook/zip_archive.h"

#define ZLIB_CONST
#include <zlib.h>

// The offsets are those of PKWARE's APPNOTE.TXT, sections 4.3 and 4.5.3.

namespace hexwright {
namespace {

/// In place of a number that is in a Zip64 record.
constexpr std::uint64_t inZip64 = 0xFFFFFFFF;

const Bytef* zlibBytes(QByteArrayView bytes)
{
    return reinterpret_cast<const Bytef*>(bytes.data());
}

QByteArray inflatedEntry(QByteArrayView packed, std::uint64_t size)
{
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = zlibBytes(packed);
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool isWhole = inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!isWhole || stream.avail_out != 0)
        throw damagedWorkbook();
    return bytes;
}

} // namespace

Error damagedWorkbook()
{
    return Error(Message::tr("the workbook is damaged or incomplete; open it in your spreadsheet program, and save it "
                             "again"));
}

Error lockedWorkbook()
{
    return Error(Message::tr("the workbook has a password; save a copy without one"));
}

ZipArchive::ZipArchive(QByteArray bytes) : m_bytes(std::move(bytes))
{
    const qsizetype found = m_bytes.lastIndexOf("PK\x05\x06");
    if (found < 0)
        throw damagedWorkbook();
    const auto end = static_cast<std::uint64_t>(found);
    std::uint64_t count = numberAt(end + 10, 2);
    std::uint64_t at = numberAt(end + 16, 4);
    if (at == inZip64 || count == 0xFFFF) {
        const std::uint64_t end64 = numberAt(end - 12, 8);
        count = numberAt(end64 + 32, 8);
        at = numberAt(end64 + 48, 8);
    }
    if (count > 0xFFFF)
        throw damagedWorkbook();
    for (; count > 0; --count)
        at = listEntry(at);
}

QByteArrayView ZipArchive::bytesAt(std::uint64_t offset, std::uint64_t size) const
{
    const auto all = static_cast<std::uint64_t>(m_bytes.size());
    if (offset > all || size > all - offset)
        throw damagedWorkbook();
    return QByteArrayView(m_bytes).sliced(static_cast<qsizetype>(offset), static_cast<qsizetype>(size));
}

std::uint64_t ZipArchive::numberAt(std::uint64_t offset, std::uint64_t size) const
{
    const QByteArrayView bytes = bytesAt(offset, size);
    std::uint64_t number = 0;
    for (qsizetype place = bytes.size(); place > 0; --place)
        number = number << 8U | static_cast<unsigned char>(bytes[place - 1]);
    return number;
}

std::uint64_t ZipArchive::listEntry(std::uint64_t at)
{
    if (!bytesAt(at, 4).startsWith("PK\x01\x02"))
        throw damagedWorkbook();
    Entry entry{numberAt(at + 8, 2),  numberAt(at + 10, 2), numberAt(at + 16, 4),
                numberAt(at + 20, 4), numberAt(at + 24, 4), numberAt(at + 42, 4)};
    const QByteArrayView name = bytesAt(at + 46, numberAt(at + 28, 2));
    const std::uint64_t extras = at + 46 + static_cast<std::uint64_t>(name.size());
    const std::uint64_t comment = extras + numberAt(at + 30, 2);
    for (std::uint64_t extra = extras; extra + 4 <= comment; extra += 4 + numberAt(extra + 2, 2)) {
        if (numberAt(extra, 2) != 1)
            continue;
        std::uint64_t next = extra + 4;
        for (std::uint64_t* number : {&entry.size, &entry.packedSize, &entry.offset}) {
            if (*number == inZip64)
                *number = numberAt(std::exchange(next, next + 8), 8);
        }
    }
    m_entries[QString::fromUtf8(name).replace(u'\\', u'/').toLower()] = entry;
    return comment + numberAt(at + 32, 2);
}

QByteArray ZipArchive::read(const QString& name)
{
    constexpr std::int64_t mostMegabytes = 256;
    constexpr std::uint64_t mostBytes = mostMegabytes << 20;
    if (!has(name))
        throw damagedWorkbook();
    const Entry& entry = m_entries.at(name.toLower());
    if ((entry.flags & 1U) != 0)
        throw lockedWorkbook();
    const std::uint64_t cost = std::max(entry.size, entry.packedSize);
    if (cost > mostBytes - m_inflated)
        throw Error(Message::tr("unpacked, the workbook is larger than the limit of %1 MB").arg(mostMegabytes));
    m_inflated += cost;
    const std::uint64_t start = entry.offset + 30 + numberAt(entry.offset + 26, 2) + numberAt(entry.offset + 28, 2);
    const QByteArrayView packed = bytesAt(start, entry.packedSize);
    QByteArray bytes = entry.method == Z_DEFLATED ? inflatedEntry(packed, entry.size) : packed.toByteArray();
    if (crc32(0, zlibBytes(bytes), static_cast<uInt>(bytes.size())) != entry.checksum)
        throw damagedWorkbook();
    return bytes;
}

} // namespace hexwright
