#include "formats/tiled/layer_data.h"

#include "base/error.h"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace hexwright::tiled {
namespace {

Error wrongTileCount(std::size_t count)
{
    return Error(Message::tr("its data does not hold the %1 cells that its size asks for").arg(std::int64_t(count)));
}

std::vector<Gid> decodeCsv(std::string_view text, std::size_t count)
{
    std::vector<Gid> gids;
    gids.reserve(std::min(count, text.size()));
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end;) {
        if (*next == ',' || *next == ' ' || *next == '\n' || *next == '\r' || *next == '\t') {
            ++next;
            continue;
        }
        if (gids.size() == count)
            throw wrongTileCount(count);
        const auto [after, error] = std::from_chars(next, end, gids.emplace_back());
        if (error != std::errc())
            throw Error(Message::tr("cell %1 of its data is no tile number").arg(std::ssize(gids)));
        const std::string_view rest(after, end);
        next = rest.starts_with(".0,") || rest == ".0" ? after + 2 : after; // scripts write 3.0 for 3
    }
    return gids;
}

/// Of zlib or gzip. Returns how many bytes there were, or nothing if they are damaged or do not fit.
std::optional<std::size_t> inflateInto(QByteArray& target, QByteArray& packed)
{
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(target.data());
    stream.avail_out = static_cast<uInt>(target.size());
    const bool whole = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole ? std::optional<std::size_t>(stream.total_out) : std::nullopt;
}

QByteArray unpacked(QByteArray packed, std::string_view compression, std::size_t most)
{
    QByteArray bytes(static_cast<qsizetype>(most), Qt::Uninitialized);
    std::optional<std::size_t> size;
    if (compression == "zlib" || compression == "gzip") {
        size = inflateInto(bytes, packed);
    } else if (compression == "zstd") {
        const std::size_t result = ZSTD_decompress(bytes.data(), most, packed.constData(), packed.size());
        if (ZSTD_isError(result) == 0)
            size = result;
    } else {
        throw Error(Message::tr("“%1” is not one of %2").arg(compression).arg("zlib, gzip, zstd"));
    }
    if (!size)
        throw Error(Message::tr("its %1 data is cut short, damaged or too long").arg(compression));
    bytes.truncate(static_cast<qsizetype>(*size));
    return bytes;
}

std::vector<Gid> decodeBase64(std::string_view text, std::string_view compression, std::size_t count)
{
    QByteArray bytes = QByteArray::fromBase64(QByteArrayView(text).toByteArray());
    if (!compression.empty())
        bytes = unpacked(std::move(bytes), compression, count * sizeof(Gid));
    if (static_cast<std::size_t>(bytes.size()) != count * sizeof(Gid))
        throw wrongTileCount(count);
    std::vector<Gid> gids(count);
    qFromLittleEndian<Gid>(bytes.constData(), std::ssize(gids), gids.data());
    return gids;
}

} // namespace

std::vector<Gid> decodeTiles(std::string_view data, std::string_view encoding, std::string_view compression,
                             std::size_t count)
{
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        throw Error(Message::tr("“%1” is not one of %2").arg(encoding).arg("csv, base64"));
    std::vector<Gid> gids = encoding == "base64" ? decodeBase64(data, compression, count) : decodeCsv(data, count);
    if (gids.size() != count)
        throw wrongTileCount(count);
    for (Gid& gid : gids)
        gid &= gidMask;
    return gids;
}

std::string encodeTiles(const Chunk& chunk)
{
    constexpr int mostDigits = 10;
    const auto width = static_cast<std::size_t>(chunk.area.width());
    std::string row(width * (mostDigits + 1), ',');
    std::string text;
    text.reserve(3 * chunk.gids.size());
    for (std::size_t first = 0; first < chunk.gids.size(); first += width) {
        char* end = row.data();
        for (const Gid gid : std::span(chunk.gids).subspan(first, width)) {
            end = std::to_chars(end, end + mostDigits, gid).ptr;
            *end++ = ',';
        }
        text.append(1, '\n').append(row.data(), end);
    }
    text.back() = '\n';
    return text;
}

} // namespace hexwright::tiled
