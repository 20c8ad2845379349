#pragma once

#include "base/error.h"
#include "grid/cell.h"

#include <cstdint>

namespace hexwright {

struct Deck;
class TileMap;
struct UnitSet;

namespace limits {
constexpr int mapSide = 1024;
/// Of a board game, either way.
constexpr int boardSide = 32;
constexpr int seats = 24;
constexpr int cards = 10'000;
constexpr int deckCopies = 100'000;
constexpr std::int64_t fileBytes = std::int64_t{256} << 20;
constexpr std::int64_t pictureBytes = std::int64_t{8} << 20;
constexpr int pictureSide = 4096;
constexpr int nesting = 64;
constexpr int customTileTypes = 60'000;
constexpr int tileLevel = 255;
constexpr int laneWidth = 9;
// These bound how long one turn can take.
constexpr int ap = 1000;
constexpr int reach = 100;
constexpr int moveCost = 99;
/// Of sets in the conditions of sets. Each level multiplies the work by the number of units.
constexpr int setNesting = 3;
constexpr int playtests = 100'000;
/// Of a batch, or of one point of a sweep.
constexpr std::int64_t games = 1'000'000'000;
/// Of a coordinate, either way from 0.
constexpr int coordinate = 1'000'000;
/// Of any other number in a scenario, so that the rules can add them up without overflow.
constexpr int number = 1'000'000;
} // namespace limits

/// Watches a map's size cell by cell, so that a reader can refuse before it has stored much.
/// A hex map may fill its box as a rhombus of axial coordinates or as a rectangle on screen, with either kind of top.
class MapSizeGuard {
public:
    explicit MapSizeGuard(GridKind grid) : m_grid(grid) {}

    /// Throws an Error that names the limit.
    void include(Cell cell);

private:
    GridKind m_grid;
    CellBox m_axial;
    std::array<CellBox, 4> m_onScreen; ///< with flat and pointy tops, and either stagger
};

Error mapTooLarge();

// Each throws an Error that names the limit.
void checkMapSize(GridKind grid, const TileMap& tiles);
void checkCardCount(std::size_t distinctCards);
void checkDeckSize(const Deck& deck);
void checkSetNesting(const UnitSet& set);
void checkTileTypeCount(std::size_t customTypes);
void checkPictureSize(std::int64_t bytes);
void checkFileSize(std::int64_t bytes);

} // namespace hexwright
