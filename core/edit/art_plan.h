#pragma once

#include "edit/patch.h"

namespace hexwright {

/// One of the pictures that are being loaded, and what is to become of it.
struct ArtPicture {
    Sprite sprite;
    std::string title; ///< its file, or its place on a sheet
    std::string type;  ///< a name. Pictures that share it are variants of one type
    bool edge = false; ///< of that type, instead
    bool leftOut = false;
};

/// A role is the id of a built-in or a ready-made tile type, or this.
constexpr std::string_view decorationRole = "decoration";

struct ArtPlan {
    std::vector<ArtPicture> pictures;
    std::map<std::string, std::string> roles; ///< by the name of a type
    /// Names of types, the likeliest to stand in for a built-in one first. Others follow in their pictures' order.
    std::vector<std::string> typical;
    Tiling tiling;       ///< that the pictures are fitted to
    bool blends = false; ///< new types fade into each other
};

struct ArtRole {
    std::string id;
    Message title;
};

std::vector<ArtRole> artRolesUnder(Rules rules);
std::string roleOf(const TileType& type);

/// The project's type that gets the pictures of this name, or null if they make a new one.
const TileType* tileTypeCalled(const Project& project, std::string_view name);

/// The names of the types that get pictures, in their order.
std::vector<std::string> typeNamesIn(const ArtPlan& plan);

/// Adds the sprite, or renews the one that came from the same file.
void putVariant(TileType& type, Sprite sprite);

/// Adds the pictures to the project's types. Where no type stands in for a built-in one yet, a new one does, in
/// `scenario` and in those like it. That one gets the plan's tops. It may be empty.
Patch loadArt(ArtPlan plan, std::string scenario);

} // namespace hexwright
