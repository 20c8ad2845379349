#pragma once

#include "model/scenario.h"

#include <QBuffer>
#include <QImage>

namespace hexwright {

/// Its upper half has the one colour, and its lower half the other.
inline Picture twoTonePicture(Qt::GlobalColor upper, Qt::GlobalColor lower)
{
    QImage image(64, 64, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 64 * 64; ++pixel)
        image.setPixelColor(pixel % 64, pixel / 64, pixel < 32 * 64 ? upper : lower);
    QBuffer png;
    image.save(&png, "png");
    return Picture::fromBytes(png.data().toStdString());
}

/// A plain tile, a road that is flipped and turned, a tall tree beside them, and a piece with a picture.
inline Scenario pointyMapWithArt()
{
    Scenario map{{.name = "Grove", .pointy = true, .tileTypes = {{.id = "road"}, {.id = "tree"}}}};
    map.tileTypes[0].art = {.variants = {{}, {.picture = twoTonePicture(Qt::red, Qt::blue)}}, .blend = 20};
    map.tileTypes[1].art.variants = {
        {.picture = twoTonePicture(Qt::green, Qt::black), .place = {-500, -3000, 1000, 3000}}};
    map.tiles.set({0, 0}, plainTile);
    map.tiles.set({0, 1}, {.type = firstCustomType, .look = {.variant = 2, .flippedDown = 1, .turn = 1}});
    map.layers = {{.name = "Trees", .opacity = 50}};
    map.layers[0].tiles.set({-1, -1}, {firstCustomType + 1});
    map.pieces = {{.kind = PieceKind::Synthesizer, .facing = 2, .picture = twoTonePicture(Qt::cyan, Qt::yellow)}};
    map.source = {.format = "tiled", .files = {{"grove.tmx", Asset::fromBytes("<map secret>")}}};
    return map;
}

} // namespace hexwright
