#pragma once

#include "base/random.h"
#include "model/scenario.h"
#include "render/shapes.h"

#include <QBuffer>
#include <QPainter>

/// Art for any map, with all that costs time: a sheet of variants, turns, blending, edges and a layer of tall trees.
namespace hexwright::dressed {

inline Picture pictureOf(const QImage& image)
{
    QBuffer png;
    image.save(&png, "png");
    return Picture::fromBytes(png.data().toStdString());
}

inline void paintGround(QPainter& painter, const QRect& part, const QColor& color, Random& random)
{
    painter.setClipRect(part);
    painter.fillRect(part, color);
    for (int speck = 0; speck < 90; ++speck) {
        painter.setBrush(color.lighter(85 + static_cast<int>(random.below(32))));
        const QPointF at(random.below(100), random.below(100));
        painter.drawEllipse(part.topLeft() + at * part.width() / 100, part.width() / 22.0, part.width() / 40.0);
    }
}

inline void paintTree(QPainter& painter, const QRect& part, int shade)
{
    painter.setClipRect(part);
    painter.save();
    painter.translate(part.topLeft());
    painter.scale(part.width(), part.width());
    painter.setBrush(QColor(0, 0, 0, 60));
    painter.drawEllipse(QPointF(0.5, 1.82), 0.4, 0.14);
    painter.fillRect(QRectF(0.44, 1.4, 0.12, 0.45), QColor(0x5a, 0x3c, 0x22));
    for (const double top : {0.75, 0.4, 0.02}) {
        painter.setBrush(QColor(0x1d, 0x5c, 0x34).lighter(shade - static_cast<int>(40 * top)));
        const double half = 0.28 + top / 4;
        painter.drawPolygon(QPolygonF({{0.5, top}, {0.5 + half, top + 0.8}, {0.5 - half, top + 0.8}}));
    }
    painter.restore();
}

/// A band along the side that faces direction 0.
inline void paintWallFoot(QPainter& painter, const QRect& part, Tiling tiling)
{
    painter.setClipRect(part);
    painter.save();
    painter.translate(QRectF(part).center());
    const QSizeF cell = cellShape(tiling, 1).boundingRect().size();
    const double scale = part.width() / std::max(cell.width(), cell.height());
    painter.scale(scale, scale);
    painter.rotate(tiling.pointy ? -30 : 0);
    painter.fillRect(QRectF(-1.2, -1.2, 2.4, 0.6), QColor(0x3a, 0x36, 0x40));
    painter.restore();
}

/// One type stands in for each built-in one, and the last is the tree. All are on a sheet of `side` pixels.
inline std::vector<TileType> tileTypes(Tiling tiling, int side)
{
    constexpr int variants = 8;
    constexpr std::array<QRgb, terrainCount> colors{0x6fa84b, 0x2f74b5, 0x8b8790, 0xc2542d,
                                                    0x3f7a45, 0xdcc682, 0x8d63b8};
    constexpr std::array<int, terrainCount> ranks{2, 0, 6, 3, 4, 1, 5};
    const int cell = side / 16;
    QImage sheet(side, side, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    Random random(7);
    const auto spriteAt = [](const QRect& part, Box place = {}) {
        return Sprite{.part = {part.left(), part.top(), part.width(), part.height()}, .place = place};
    };

    std::vector<TileType> types;
    for (int row = 0; row < std::ssize(colors); ++row) {
        TileType type{.id = "art" + std::to_string(row), .behavesAs = static_cast<Terrain>(row)};
        type.art = {.turns = row != 1, .rank = ranks[row], .blend = 40, .standsIn = true};
        for (int column = 0; column < variants; ++column) {
            const QRect part(column * cell, row * cell, cell, cell);
            paintGround(painter, part, colors[row], random);
            type.art.variants.push_back(spriteAt(part));
        }
        if (type.behavesAs == Terrain::Wall) {
            const QRect part(variants * cell, row * cell, cell, cell);
            paintWallFoot(painter, part, tiling);
            type.art.blend = 0;
            type.art.edges = {spriteAt(part)};
        }
        types.push_back(std::move(type));
    }
    TileType tree{.id = "tree", .art = {.decoration = true}};
    for (int column = 0; column < 4; ++column) {
        const QRect part(column * cell, 8 * cell, cell, 2 * cell);
        paintTree(painter, part, 120 + 14 * column);
        tree.art.variants.push_back(spriteAt(part, {-750, -2500, 1500, 3000}));
    }
    types.push_back(std::move(tree));
    painter.end();

    const Picture picture = pictureOf(sheet);
    for (TileType& type : types) {
        for (auto* sprites : {&type.art.variants, &type.art.edges}) {
            for (Sprite& sprite : *sprites)
                sprite.picture = picture;
        }
    }
    return types;
}

/// For a scenario without types of its own. Every sixth cell gets a tree.
inline void dress(ScenarioBody& scenario, int sheetSide)
{
    scenario.tileTypes = tileTypes(scenario.tiling(), sheetSide);
    DecorationLayer trees{"Trees"};
    Random random(2);
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        if (random.below(6) == 0)
            trees.tiles.set(cell, {firstCustomType + terrainCount});
    });
    scenario.layers = {trees};
}

} // namespace hexwright::dressed
