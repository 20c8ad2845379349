#include "formats/tiled/tile_art.h"

#include "base/hash.h"
#include "files/files.h"
#include "render/pictures.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>

namespace hexwright::tiled {
namespace {

constexpr int largestTilePicture = 256;
constexpr int mostTilePictures = 4096;
constexpr std::int64_t mostTilePictureBytes = 64 << 20;
constexpr int tilesetSide = 8192;
constexpr std::int64_t mostTilesetBytes = 64 << 20;

/// Throws an Error that says why there is none.
QImage readTilesetImage(const QString& path)
{
    if (!QFileInfo(path).isFile())
        throw Error(Message::tr("there is no such file"));
    if (QFileInfo(path).size() > mostTilesetBytes)
        throw Error(Message::tr("the picture is past the limit of %1 MiB").arg(mostTilesetBytes >> 20));
    QImage image = decodeImage(readFile(path), [](QSize size) {
        if (std::int64_t{size.width()} * size.height() > std::int64_t{tilesetSide} * tilesetSide / 2) {
            throw Error(Message::tr("the picture has more pixels than the limit of %1 × %2")
                            .arg(tilesetSide)
                            .arg(tilesetSide / 2));
        }
    });
    if (image.isNull())
        throw Error(Message::tr("the picture is damaged"));
    if (image.depth() > 32)
        image.convertTo(QImage::Format_ARGB32);
    return image;
}

QColor colorForId(std::string_view id)
{
    Hasher hasher;
    for (const char letter : id)
        hasher.add(static_cast<unsigned char>(letter));
    const std::uint64_t hash = hasher.value();
    return QColor::fromHsv(static_cast<int>(hash % 360), 70 + static_cast<int>(hash / 360 % 60), 205);
}

/// Invalid if nothing shows.
QColor meanColor(const QImage& premultiplied)
{
    const QColor mean = premultiplied.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    return mean.alpha() == 0 ? QColor() : mean;
}

QImage withoutColor(QImage image, QColor color)
{
    image.convertTo(QImage::Format_ARGB32);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    std::replace(pixels, pixels + qsizetype{image.width()} * image.height(), color.rgb(), QRgb{0});
    return image;
}

} // namespace

QImage TileArt::imageFile(const QString& path, const Tileset& tileset)
{
    if (path.isEmpty() || m_unreadable.contains(path))
        return {};
    if (const QImage* kept = m_images.object(path))
        return *kept;
    QImage image;
    try {
        image = readTilesetImage(path);
    } catch (const Error& error) {
        m_unreadable.insert(path);
        if (m_noticed.insert(&tileset).second) {
            m_notices.push_back({Message::tr("the tileset “%1” lacks the picture %2, so plain colours stand in (%3)")
                                     .arg(tileset.name)
                                     .arg(path.toStdString())
                                     .arg(error.diagnostic().cause)});
        }
        return {};
    }
    if (tileset.transparent.isValid())
        image = withoutColor(std::move(image), tileset.transparent);
    m_images.insert(path, new QImage(image), image.sizeInBytes());
    return image;
}

QImage TileArt::imageOfTile(Gid gid)
{
    const Tileset* tileset = m_map.tilesetOf(gid);
    if (tileset == nullptr)
        return {};
    if (const TilesetTile& tile = m_map.tileOf(gid); !tile.image.isEmpty()) {
        const QImage image = imageFile(tile.image, *tileset);
        return tile.part.isEmpty() ? image : image.copy(tile.part & image.rect());
    }
    const QImage sheet = imageFile(tileset->image, *tileset);
    if (sheet.isNull() || tileset->tileSize.isEmpty())
        return {};
    const QSize step = tileset->tileSize + QSize(tileset->spacing, tileset->spacing);
    const int columns = (sheet.width() - tileset->margin + tileset->spacing) / step.width();
    const int rows = (sheet.height() - tileset->margin + tileset->spacing) / step.height();
    const auto index = static_cast<int>(gid - tileset->firstGid);
    if (columns <= 0 || index / columns >= rows)
        return {};
    return sheet.copy(tileset->margin + index % columns * step.width(),
                      tileset->margin + index / columns * step.height(), tileset->tileSize.width(),
                      tileset->tileSize.height());
}

void TileArt::dress(TileType& type, std::span<const Gid> stack)
{
    const QSize cell = m_map.layout.tileSize;
    const double scale = std::min(1.0, double{largestTilePicture} / std::max(cell.width(), cell.height()));
    QImage picture((cell * scale).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    for (const Gid gid : stack) {
        // Tiles of any size stand on the cell's lower left corner.
        if (const QImage image = imageOfTile(gid); !image.isNull())
            painter.drawImage(QPoint(0, cell.height() - image.height()) + m_map.tilesetOf(gid)->offset, image);
    }
    painter.end();

    const QColor mean = meanColor(picture);
    type.color = (mean.isValid() ? mean : colorForId(type.id)).name().toStdString();
    if (!mean.isValid())
        return;
    if (m_pictures < mostTilePictures && m_pictureBytes < mostTilePictureBytes) {
        QBuffer buffer;
        picture.save(&buffer, "PNG");
        type.picture = Picture::fromBytes(buffer.data().toStdString());
        ++m_pictures;
        m_pictureBytes += buffer.size();
    } else if (!std::exchange(m_full, true)) {
        m_notices.push_back({Message::tr("only the first %1 tile types get a picture").arg(m_pictures)});
    }
}

} // namespace hexwright::tiled
