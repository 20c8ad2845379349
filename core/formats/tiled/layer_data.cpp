#include "formats/tiled/layer_data.h"

#include "base/typed_text.h"
#include "model/limits.h"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>

namespace hexwright::tiled {
namespace {

constexpr std::int64_t mostLayerCells = std::int64_t{64} * limits::mapSide * limits::mapSide;
constexpr std::string_view csvSeparators = ", \t\r\n";

Error wrongTileCount(std::size_t count)
{
    return Error(Message::tr("its data does not hold the %1 cells that its size asks for").arg(std::int64_t(count)));
}

z_stream streamBetween(QByteArray& source, QByteArray& target)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(source.data());
    stream.avail_in = static_cast<uInt>(source.size());
    stream.next_out = reinterpret_cast<Bytef*>(target.data());
    stream.avail_out = static_cast<uInt>(target.size());
    return stream;
}

/// Of zlib or gzip. Returns how many bytes there were, or nothing if they are damaged or do not fit.
std::optional<std::size_t> inflateInto(QByteArray& target, QByteArray& packed)
{
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream = streamBetween(packed, target);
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

std::vector<Gid> decodeTiles(std::string_view text, const Element& coding, std::size_t count)
{
    const std::string encoding = coding.text("encoding");
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        throw Error(Message::tr("“%1” is not one of %2").arg(encoding).arg("csv, base64"));
    std::vector<Gid> gids =
        encoding == "base64" ? decodeBase64(text, coding.text("compression"), count) : decodeCsv(text);
    if (gids.size() != count)
        throw wrongTileCount(count);
    return gids;
}

QByteArray compressed(QByteArray bytes, std::string_view compression)
{
    if (compression.empty())
        return bytes;
    if (compression == "zlib")
        return qCompress(bytes).sliced(4); // Qt puts the length in front
    QByteArray result(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    if (compression == "zstd") {
        const std::size_t size = ZSTD_compress(result.data(), result.size(), bytes.data(), bytes.size(), 0);
        if (ZSTD_isError(size) != 0)
            throw std::bad_alloc();
        return result.first(static_cast<qsizetype>(size));
    }
    constexpr int gzipHeader = MAX_WBITS + 16;
    z_stream stream = streamBetween(bytes, result);
    const bool whole = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipHeader, MAX_MEM_LEVEL - 1,
                                    Z_DEFAULT_STRATEGY) == Z_OK &&
                       deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    if (!whole)
        throw std::bad_alloc();
    return result.first(static_cast<qsizetype>(stream.total_out));
}

std::string csvRows(std::span<const Gid> gids, std::size_t width)
{
    constexpr int mostDigits = 10;
    std::string row(width * (mostDigits + 1), ',');
    std::string text;
    text.reserve(3 * gids.size());
    for (; !gids.empty(); gids = gids.subspan(std::min(width, gids.size()))) {
        char* end = row.data();
        for (const Gid gid : gids.first(std::min(width, gids.size()))) {
            end = std::to_chars(end, end + mostDigits, gid).ptr;
            *end++ = ',';
        }
        text.append(1, '\n').append(row.data(), end);
    }
    if (!text.empty())
        text.back() = '\n';
    return text;
}

/// With the numbers that differ replaced, and all between them as it was.
std::string patchedCsv(std::string_view text, std::span<const Gid> old, std::span<const Gid> gids)
{
    std::string patched;
    std::size_t copied = 0;
    std::size_t end = 0;
    for (std::size_t i = 0; i < gids.size(); ++i) {
        const std::size_t start = text.find_first_not_of(csvSeparators, end);
        end = std::min(text.find_first_of(csvSeparators, start), text.size());
        if (old[i] != gids[i]) {
            patched.append(text.substr(copied, start - copied)).append(std::to_string(gids[i]));
            copied = end;
        }
    }
    return patched.append(text.substr(copied));
}

/// Into a layer's data or a chunk. `replaces` says that it holds tiles of the same area.
void encodeTiles(Element& tiles, const GidGrid& grid, const Element& coding, bool replaces)
{
    const std::vector<Gid> old = replaces ? decodeTiles(tiles.data, coding, grid.gids.size()) : std::vector<Gid>();
    if (old == grid.gids)
        return;
    if (coding.text("encoding") == "base64") {
        QByteArray bytes(std::ssize(grid.gids) * qsizetype{sizeof(Gid)}, Qt::Uninitialized);
        qToLittleEndian<Gid>(grid.gids.data(), std::ssize(grid.gids), bytes.data());
        const std::string_view text = withoutOuterBlanks(tiles.data);
        tiles.data.replace(text.data() - tiles.data.data(), text.size(),
                           compressed(std::move(bytes), coding.text("compression")).toBase64().toStdString());
    } else if (replaces) {
        tiles.data = patchedCsv(tiles.data, old, grid.gids);
    } else {
        tiles.data = csvRows(grid.gids, grid.area.width());
        tiles.syntax = MapSyntax::Either;
    }
}

void setAreaOfTiles(Element& frame, const QRect& area)
{
    frame.setUnlessDefault("x", area.x());
    frame.setUnlessDefault("y", area.y());
    frame.set("width", area.width());
    frame.set("height", area.height());
}

void writeChunks(Element& data, const GidGrid& grid)
{
    constexpr int usualSide = 16;
    GidGrid rest = grid;
    QSize size(usualSide, usualSide);
    for (Element& chunk : data.children) {
        if (chunk.name != "chunk")
            continue;
        const QRect area = areaOfTiles(chunk);
        encodeTiles(chunk, grid.over(area), data, true);
        rest.take(GidGrid(area));
        size = area.size().expandedTo({4, 4});
    }
    const auto aligned = [](int at, int step) { return at - (at % step + step) % step; };
    for (int y = aligned(grid.area.top(), size.height()); y <= grid.area.bottom(); y += size.height()) {
        for (int x = aligned(grid.area.left(), size.width()); x <= grid.area.right(); x += size.width()) {
            const QRect area(QPoint(x, y), size);
            if (rest.over(area).isBlank())
                continue;
            Element& chunk = data.add("chunk", {{"x", "0"}, {"y", "0"}});
            setAreaOfTiles(chunk, area);
            encodeTiles(chunk, grid.over(area), data, false);
            data.syntax = MapSyntax::Either;
        }
    }
}

} // namespace

void GidGrid::take(const GidGrid& other)
{
    if (gids.empty() || other.gids.empty())
        return;
    const QRect both = area & other.area;
    for (int y = both.top(); y <= both.bottom(); ++y)
        std::copy_n(&other.gids[other.indexOf({both.left(), y})], both.width(), &gids[indexOf({both.left(), y})]);
}

GidGrid GidGrid::over(const QRect& otherArea) const
{
    GidGrid grid(otherArea);
    grid.take(*this);
    return grid;
}

bool GidGrid::isBlank() const
{
    return std::ranges::all_of(gids, [](Gid gid) { return gid == 0; });
}

GidGrid GridReader::read(const Element& layer)
{
    const Element& data = layer.child("data");
    try {
        if (data.has("chunk") || (m_infinite && withoutOuterBlanks(data.data).empty()))
            return readChunks(data);
        return readPart(data, layer, data);
    } catch (const Error& error) {
        throw Error(error.diagnostic().cause, Message::tr("layer “%1”").arg(layer.text("name")));
    }
}

void GridReader::count(const QRect& area)
{
    m_cells += std::int64_t{area.width()} * area.height();
    if (m_cells > mostLayerCells)
        throw Error(Message::tr("the layers have more cells than the limit of %1").arg(mostLayerCells));
}

GidGrid GridReader::readPart(const Element& tiles, const Element& frame, const Element& coding)
{
    GidGrid grid;
    grid.area = areaOfTiles(frame);
    count(grid.area);
    const int cells = grid.area.width() * grid.area.height();
    if (!coding.text("compression").empty())
        m_budget.addFileBytes(std::int64_t{cells} * std::int64_t{sizeof(Gid)});
    grid.gids = decodeTiles(tiles.data, coding, cells);
    return grid;
}

GidGrid GridReader::readChunks(const Element& data)
{
    std::vector<GidGrid> chunks;
    QRect bounds;
    for (const Element& chunk : data.children) {
        if (chunk.name != "chunk")
            continue;
        if (GidGrid part = readPart(chunk, chunk, data); !part.isBlank())
            bounds |= chunks.emplace_back(std::move(part)).area;
    }
    if (std::max(bounds.width(), bounds.height()) > longestLayerSide)
        throw mapTooLarge();
    for (const GidGrid& chunk : chunks)
        m_cells -= std::ssize(chunk.gids);
    count(bounds);
    GidGrid grid(bounds);
    for (const GidGrid& chunk : chunks)
        grid.take(chunk);
    return grid;
}

void writeGrid(Element& layer, const GidGrid& grid, bool infinite)
{
    Element& data = layer.has("data") ? *layer.find("data") : layer.add("data", {{"encoding", "csv"}});
    const bool replaces = !withoutOuterBlanks(data.data).empty() && areaOfTiles(layer) == grid.area;
    if (data.has("chunk") || (infinite && !replaces)) {
        data.data.clear();
        writeChunks(data, grid);
    } else {
        setAreaOfTiles(layer, grid.area);
        encodeTiles(data, grid, data, replaces);
    }
}

QRect areaOfTiles(const Element& frame)
{
    if (std::max(frame.real("width"), frame.real("height")) > longestLayerSide)
        throw mapTooLarge();
    constexpr int farthest = 2 * limits::coordinate;
    return {frame.integer("x", -farthest, farthest), frame.integer("y", -farthest, farthest),
            frame.integer("width", 0, longestLayerSide), frame.integer("height", 0, longestLayerSide)};
}

std::vector<Gid> decodeCsv(std::string_view text)
{
    constexpr std::size_t most = std::size_t{longestLayerSide} * longestLayerSide;
    std::vector<Gid> gids;
    gids.reserve(std::min<std::size_t>(std::ranges::count(text, ',') + 1, most));
    const auto isSeparator = [](char c) { return c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t'; };
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end && gids.size() <= most;) {
        if (isSeparator(*next)) {
            ++next;
            continue;
        }
        const auto [after, error] = std::from_chars(next, end, gids.emplace_back());
        next = std::string_view(after, end).starts_with(".0") ? after + 2 : after; // scripts write 3.0 for 3
        if (error != std::errc() || (next != end && !isSeparator(*next)))
            throw Error(Message::tr("cell %1 of its data is no tile number").arg(std::ssize(gids)));
    }
    return gids;
}

std::string plainCsv(const Element& tiles, const Element& frame)
{
    return csvRows(decodeCsv(tiles.data), std::max(1, areaOfTiles(frame).width()));
}

} // namespace hexwright::tiled
