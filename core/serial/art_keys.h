#pragma once

#include "serial/json_keys.h"

namespace hexwright {

// checkArt() has the limits of these numbers.

inline void readInto(const JsonValue& value, Box& target, int /*min*/, int /*max*/)
{
    std::vector<int> numbers;
    readInto(value, numbers, -limits::number, limits::number);
    if (numbers.size() != 4)
        value.fail(Message::tr("expected left, top, width and height, such as [0, 0, 64, 56]"));
    target = {numbers[0], numbers[1], numbers[2], numbers[3]};
}

void listKeys(const KeysOf<Sprite> auto& json)
{
    json.optional("picture", &Sprite::picture);
    json.optional("part", &Sprite::part);
    json.optional("place", &Sprite::place);
    json.optional("weight", &Sprite::weight);
    json.optional("origin", &Sprite::origin);
}

void listKeys(const KeysOf<TileArt> auto& json)
{
    json.optional("variants", &TileArt::variants);
    json.optional("turns", &TileArt::turns);
    json.optional("rank", &TileArt::rank, -limits::number);
    json.optional("blend", &TileArt::blend, 0, 100);
    json.optional("edges", &TileArt::edges);
    json.optional("standsIn", &TileArt::standsIn);
    json.optional("decoration", &TileArt::decoration);
}

/// All but its tiles.
void listKeys(const KeysOf<DecorationLayer> auto& json)
{
    json.required("name", &DecorationLayer::name);
    json.optional("visible", &DecorationLayer::visible);
    json.optional("opacity", &DecorationLayer::opacity, 0, 100);
    json.optional("left", &DecorationLayer::left, -limits::number);
    json.optional("top", &DecorationLayer::top, -limits::number);
    json.optional("below", &DecorationLayer::below);
}

void listKeys(const KeysOf<SourceFile> auto& json)
{
    json.required("name", &SourceFile::name);
    json.required("content", &SourceFile::content);
}

void listKeys(const KeysOf<MapSource> auto& json)
{
    json.required("format", &MapSource::format);
    json.optional("shift", &MapSource::shift);
    json.required("files", &MapSource::files);
}

void listKeys(const KeysOf<LayoutBox> auto& json)
{
    json.stated("kind", &LayoutBox::kind);
    json.optional("field", &LayoutBox::field);
    json.optional("text", &LayoutBox::text);
    json.optional("icon", &LayoutBox::icon);
    json.optional("picture", &LayoutBox::picture);
    json.required("place", &LayoutBox::place);
    json.optional("flows", &LayoutBox::flows);
    json.optional("shape", &LayoutBox::shape);
    json.optional("fill", &LayoutBox::fill);
    json.optional("outline", &LayoutBox::outline);
    json.optional("color", &LayoutBox::color);
    json.optional("font", &LayoutBox::font);
    json.optional("size", &LayoutBox::size);
    json.optional("bold", &LayoutBox::bold);
    json.optional("italic", &LayoutBox::italic);
    json.optional("across", &LayoutBox::across);
    json.optional("down", &LayoutBox::down);
}

void listKeys(const KeysOf<LayoutFile> auto& json)
{
    json.required("name", &LayoutFile::name);
    json.required("file", &LayoutFile::file);
}

void listKeys(const KeysOf<CardLayout> auto& json)
{
    json.required("name", &CardLayout::name);
    json.optional("kinds", &CardLayout::kinds);
    json.optional("width", &CardLayout::width);
    json.optional("height", &CardLayout::height);
    json.optional("paper", &CardLayout::paper);
    json.optional("frame", &CardLayout::frame);
    json.optional("back", &CardLayout::back);
    json.optional("backColor", &CardLayout::backColor);
    json.optional("font", &CardLayout::font);
    json.optional("fonts", &CardLayout::fonts);
    json.optional("icons", &CardLayout::icons);
    json.optional("boxes", &CardLayout::boxes);
}

} // namespace hexwright
