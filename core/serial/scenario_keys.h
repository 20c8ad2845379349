#pragma once

#include "grid/hex.h"
#include "model/scenario.h"
#include "serial/ability_json.h"
#include "serial/art_keys.h"

#include <limits>

namespace hexwright {

void listKeys(const KeysOf<TileType> auto& json)
{
    json.required("id", &TileType::id);
    json.optional("name", &TileType::name);
    json.optional("color", &TileType::color);
    json.stated("behavesAs", &TileType::behavesAs);
    json.optional("picture", &TileType::picture);
    json.optional("moveCost", &TileType::moveCost, 1, limits::moveCost);
    json.optional("blocksSight", &TileType::blocksSight);
    json.optional("abilities", &TileType::abilities);
    json.newer("art", &TileType::art);
}

void listKeys(const KeysOf<Piece> auto& json)
{
    constexpr int largestSwarm = 3;
    json.required("kind", &Piece::kind);
    json.required("at", &Piece::at);
    json.optional("name", &Piece::name);
    json.optional("seat", &Piece::seat, 0, limits::seats);
    if (json.reads || json.thing.team != json.thing.seat)
        json.optional("team", &Piece::team, 0, limits::seats);
    json.optional("card", &Piece::card);
    json.optional("rad", &Piece::rad);
    json.optional("facing", &Piece::facing, 0, static_cast<int>(hexDirections.size()) - 1);
    json.optional("count", &Piece::count, 1, largestSwarm);
    json.optional("flipped", &Piece::flipped);
    json.optional("lane", &Piece::lane);
    json.optional("heroes", &Piece::heroes);
    json.optional("loadout", &Piece::loadout);
    json.newer("picture", &Piece::picture);
    json.optional("properties", &Piece::properties);
}

void listKeys(const KeysOf<Lane> auto& json)
{
    json.stated("name", &Lane::name);
    json.stated("axis", &Lane::axis);
    json.optional("width", &Lane::width, 1, limits::laneWidth);
    json.optional("waypoints", &Lane::waypoints);
    json.stated("hexes", &Lane::hexes);
}

void listKeys(const KeysOf<Area> auto& json)
{
    json.stated("name", &Area::name);
    json.stated("hexes", &Area::hexes);
}

void listKeys(const KeysOf<Wave> auto& json)
{
    json.stated("round", &Wave::round);
    json.optional("every", &Wave::every);
    json.newer("until", &Wave::until);
    json.stated("point", &Wave::point);
    json.stated("card", &Wave::card);
    json.optional("count", &Wave::count);
    json.newer("grows", &Wave::grows);
    json.optional("lane", &Wave::lane);
}

void listKeys(const KeysOf<Acceptance> auto& json)
{
    json.required("check", &Acceptance::check);
    json.stated("reason", &Acceptance::reason);
    json.stated("message", &Acceptance::message);
    json.optional("at", &Acceptance::at);
    json.optional("about", &Acceptance::about);
    json.optional("extent", &Acceptance::extent, 0, std::numeric_limits<int>::max());
}

void listKeys(const KeysOf<Sketch> auto& json)
{
    json.required("picture", &Sketch::picture);
    json.stated("left", &Sketch::left, -Sketch::farthest, Sketch::farthest);
    json.stated("top", &Sketch::top, -Sketch::farthest, Sketch::farthest);
    json.stated("width", &Sketch::width, 1);
    json.stated("height", &Sketch::height, 1);
    json.stated("opacity", &Sketch::opacity, 0, 100);
}

} // namespace hexwright
