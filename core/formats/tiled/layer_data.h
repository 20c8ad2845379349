#pragma once

#include "formats/tiled/element.h"
#include "serial/read_budget.h"

#include <QRect>

namespace hexwright::tiled {

/// A tile's number among all of a map's tilesets, under four bits that flip and turn it. 0 is no tile.
using Gid = std::uint32_t;

constexpr Gid gidMask = 0x0FFF'FFFF;

/// A rhombus of hexes takes more rows than it has on a side, and chunks round that up.
constexpr int longestLayerSide = 2048;

/// The tiles of a layer.
struct GidGrid {
    QRect area;
    std::vector<Gid> gids; ///< row by row

    GidGrid() = default;
    explicit GidGrid(const QRect& over) : area(over), gids(static_cast<std::size_t>(over.width()) * over.height()) {}

    [[nodiscard]] Gid& operator[](QPoint place) { return gids[indexOf(place)]; }
    /// 0 outside its area.
    [[nodiscard]] Gid at(QPoint place) const { return area.contains(place) ? gids[indexOf(place)] : 0; }
    /// Copies those of its tiles that lie in our area.
    void take(const GidGrid& other);
    [[nodiscard]] GidGrid over(const QRect& otherArea) const;
    [[nodiscard]] bool isBlank() const;

    /// Calls visit(QPoint, Gid) for each tile.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        auto gid = gids.begin();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x, ++gid) {
                if ((*gid & gidMask) != 0)
                    visit(QPoint(x, y), *gid);
            }
        }
    }

    bool operator==(const GidGrid&) const = default;

private:
    [[nodiscard]] std::size_t indexOf(QPoint place) const
    {
        return static_cast<std::size_t>(place.y() - area.top()) * area.width() + (place.x() - area.left());
    }
};

/// Reads layers in any encoding, within a limit on the cells of all. It never unpacks more than their sizes ask for.
class GridReader {
public:
    GridReader(bool infinite, ReadBudget& budget) : m_infinite(infinite), m_budget(budget) {}

    /// Throws an Error that names the layer.
    GidGrid read(const Element& layer);

private:
    void count(const QRect& area);
    GidGrid readPart(const Element& tiles, const Element& frame, const Element& coding);
    GidGrid readChunks(const Element& data);

    bool m_infinite;
    ReadBudget& m_budget;
    std::int64_t m_cells = 0;
};

/// Gives a layer these tiles in its own encoding, and leaves alone the chunks that have theirs.
void writeGrid(Element& layer, const GidGrid& grid, bool infinite);

/// Of a map, a layer or a chunk.
QRect areaOfTiles(const Element& frame);

/// Throws an Error without a place for what is no number.
std::vector<Gid> decodeCsv(std::string_view text);
/// The numbers of a layer's data or of a chunk as both syntaxes take them, in rows as wide as `frame`.
std::string plainCsv(const Element& tiles, const Element& frame);

} // namespace hexwright::tiled
