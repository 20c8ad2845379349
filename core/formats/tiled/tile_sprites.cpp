#include "formats/tiled/tile_sprites.h"

#include "base/hash.h"
#include "model/limits.h"
#include "render/pictures.h"

#include <QBuffer>

namespace hexwright::tiled {
namespace {

// Of the pictures that are made anew, since the tileset's own cannot serve.
constexpr int mostTilePictures = 4096;
constexpr std::int64_t mostTilePictureBytes = 64 << 20;
constexpr int largestTilePicture = 1024;

void checkTilesetPixels(QSize size)
{
    constexpr int side = 8192;
    if (std::int64_t{size.width()} * size.height() > std::int64_t{side} * side / 2)
        throw Error(Message::tr("the picture has more pixels than the limit of %1 × %2").arg(side).arg(side / 2));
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

const TilesetImage& imageOfTile(const Tileset& tileset, Gid id)
{
    const TilesetImage& own = tileset.tile(id).image;
    return own.exists() ? own : tileset.image;
}

/// Its columns and rows.
QSize sheetOf(const Tileset& tileset, QSize pixels)
{
    if (tileset.tileSize.isEmpty() || pixels.isEmpty())
        return {0, 0};
    const QSize room = pixels + QSize(1, 1) * (tileset.spacing - tileset.margin);
    const QSize step = tileset.tileSize + QSize(1, 1) * tileset.spacing;
    return QSize(room.width() / step.width(), room.height() / step.height()).expandedTo({0, 0});
}

/// Tiles of any size stand on the cell's lower left corner.
Box placeOfTile(const Tileset& tileset, QSize natural, const Layout& layout)
{
    const QSizeF cell = layout.tileSize;
    const QSizeF size = tileset.fillsGrid ? cell : natural;
    const QRectF drawn = tileset.drawnIn({{-cell.width() / 2, cell.height() / 2 - size.height()}, size}, natural);
    const auto fine = [](double pixels, double unit) {
        return qRound(std::clamp<double>(pixels / unit, -Sprite::farthest, Sprite::farthest) * Sprite::fineness);
    };
    const QSizeF unit = layout.unit();
    const QPoint corner(fine(drawn.left(), unit.width()), fine(drawn.top(), unit.height()));
    return {corner.x(), corner.y(), fine(drawn.right(), unit.width()) - corner.x(),
            fine(drawn.bottom(), unit.height()) - corner.y()};
}

} // namespace

QImage TileSprites::imageOf(const TilesetImage& image, const Decoded& file)
{
    if (const QImage* kept = m_images.object(&file))
        return *kept;
    QImage pixels = decodeImage(bytesOfAsset(file.content), checkTilesetPixels);
    if (pixels.isNull())
        throw Error(Message::tr("the picture is damaged"));
    if (image.transparent.isValid())
        pixels = withoutColor(std::move(pixels), image.transparent);
    else if (pixels.depth() > 32)
        pixels.convertTo(QImage::Format_ARGB32);
    m_images.insert(&file, new QImage(pixels), pixels.sizeInBytes());
    return pixels;
}

TileSprites::Decoded& TileSprites::decoded(const TilesetImage& image, const Tileset& tileset)
{
    const QString transparent = image.transparent.isValid() ? image.transparent.name() : QString();
    const auto [entry, isNew] = m_decoded.try_emplace({image.name, image.embedded, transparent});
    Decoded& file = entry->second;
    if (!isNew || !image.exists())
        return file;
    try {
        if (image.embedded != nullptr) {
            const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(image.embedded->data));
            if (imageFormatOf(bytes).isEmpty())
                throw Error(Message::tr("the picture is damaged"));
            file.content = Asset::fromBytes(bytes.toStdString());
        } else if (const MapFiles::Linked& linked = m_files.get(image.name, MapLinkKind::Image);
                   linked.content.empty()) {
            throw Error(linked.failure);
        } else {
            file.content = linked.content;
        }
        file.size = imageOf(image, file).size();
    } catch (const Error& error) {
        if (m_noticed.insert(&tileset).second) {
            m_notices.push_back({Message::tr("the tileset “%1” lacks the picture %2, so plain colours stand in (%3)")
                                     .arg(tileset.name)
                                     .arg(image.name.isEmpty() ? "<image>" : m_files.pathOf(image.name).toStdString())
                                     .arg(error.diagnostic().cause)});
        }
    }
    return file;
}

Gid TileSprites::tilesOnSheet(const Tileset& tileset)
{
    const QSize sheet = sheetOf(tileset, decoded(tileset.image, tileset).size);
    return static_cast<Gid>(sheet.width() * sheet.height());
}

/// Empty if there is no such picture.
QRect TileSprites::partOf(const Tileset& tileset, Gid id)
{
    const QSize pixels = decoded(imageOfTile(tileset, id), tileset).size;
    if (pixels.isEmpty())
        return {};
    if (const TilesetTile& tile = tileset.tile(id); tile.image.exists())
        return tile.part.isEmpty() ? QRect({}, pixels) : tile.part & QRect({}, pixels);
    if (id >= tilesOnSheet(tileset))
        return {};
    const auto [row, column] = std::div(static_cast<int>(id), sheetOf(tileset, pixels).width());
    return {{tileset.margin + column * (tileset.tileSize.width() + tileset.spacing),
             tileset.margin + row * (tileset.tileSize.height() + tileset.spacing)},
            tileset.tileSize};
}

QImage TileSprites::pixelsOf(const Tileset& tileset, Gid id)
{
    const QRect part = partOf(tileset, id);
    const TilesetImage& image = imageOfTile(tileset, id);
    if (part.isEmpty())
        return {};
    return imageOf(image, decoded(image, tileset)).copy(part).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// Empty past a limit.
Picture TileSprites::newPicture(QImage image)
{
    if (m_pictures >= mostTilePictures || m_pictureBytes >= mostTilePictureBytes) {
        if (!std::exchange(m_full, true))
            m_notices.push_back({Message::tr("only the first %1 tile types get a picture").arg(m_pictures)});
        return {};
    }
    // Qt would write the resolution of the screen, and the same tile must always give the same bytes.
    constexpr int usualDotsPerMeter = 3780;
    image.setDotsPerMeterX(usualDotsPerMeter);
    image.setDotsPerMeterY(usualDotsPerMeter);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    if (buffer.size() > limits::pictureBytes)
        return {};
    ++m_pictures;
    m_pictureBytes += buffer.size();
    return Picture::fromBytes(buffer.data().toStdString());
}

Sprite TileSprites::spriteOf(const Tileset& tileset, Gid id, const Layout& layout)
{
    const double weight = std::ceil(tileset.tile(id).probability * tileset.weightOfOne - 1e-6);
    Sprite sprite{.weight = static_cast<int>(std::clamp<double>(weight, 0, limits::number)),
                  .origin = originOfTile(tileset, id)};
    const QRect part = partOf(tileset, id);
    if (part.isEmpty())
        return sprite;

    const TilesetImage& image = imageOfTile(tileset, id);
    Decoded& file = decoded(image, tileset);
    if (!file.picture) {
        const bool servesAsItIs = (file.content.extension() == "png" || file.content.extension() == "jpg") &&
                                  !image.transparent.isValid() &&
                                  std::ssize(file.content.bytes()) <= limits::pictureBytes;
        file.picture.emplace();
        if (std::max(file.size.width(), file.size.height()) <= limits::pictureSide)
            file.picture = servesAsItIs ? Picture{file.content} : newPicture(imageOf(image, file));
    }
    sprite.picture = *file.picture;
    if (sprite.picture.empty()) {
        const QSize size = part.size().boundedTo({largestTilePicture, largestTilePicture});
        sprite.picture =
            newPicture(pixelsOf(tileset, id).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else if (part.size() != file.size) {
        sprite.part = {part.x(), part.y(), part.width(), part.height()};
    }
    if (!sprite.picture.empty())
        sprite.place = placeOfTile(tileset, part.size(), layout);
    return sprite;
}

TileType TileSprites::typeOf(const Tileset& tileset, Gid id, const Layout& layout)
{
    TileType type{.id = tileset.prefix + '-' + std::to_string(id), .name = ownNameOfTile(tileset.tile(id))};
    if (type.name.empty())
        type.name = (tileset.name.empty() ? "" : tileset.name + ' ') + std::to_string(id);
    const QImage pixels = pixelsOf(tileset, id);
    const QColor mean = pixels.isNull() ? QColor() : meanColor(pixels);
    type.color = (mean.isValid() ? mean : colorForId(type.id)).name().toStdString();
    type.art.variants.push_back(spriteOf(tileset, id, layout));
    return type;
}

std::string ownNameOfTile(const TilesetTile& tile)
{
    return tile.type.empty() ? QFileInfo(tile.image.name).completeBaseName().toStdString() : tile.type;
}

std::string originOfTile(const Tileset& tileset, Gid id)
{
    return tileset.key + '#' + std::to_string(id);
}

} // namespace hexwright::tiled
