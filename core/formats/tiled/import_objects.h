#pragma once

#include "formats/format.h"
#include "formats/tiled/map_object.h"

namespace hexwright::tiled {

struct DetailsOfCell {
    Cell at;
    TileDetails details;
};

/// What an object can be in a scenario.
using MapThing = std::variant<Piece, Lane, Area, DetailsOfCell>;

struct ReadThing {
    MapThing thing;
    bool ofOurClass = false; ///< only then are its properties our fields
};

/// Reads objects as things on these tiles.
class ThingReader {
public:
    ThingReader(Map& map, const TileMap& tiles, Notices& notices);

    /// Nothing, and a notice, for one that is none of ours. Throws an Error that names the object.
    std::optional<ReadThing> read(const Element& element, const LayerInGroups& layer);
    [[nodiscard]] int hiddenObjects() const { return m_hidden; }
    /// Of the last that was read.
    [[nodiscard]] const Message& place() const { return m_place; }

private:
    void notice(Message cause) { m_notices.push_back({std::move(cause), m_place}); }
    [[nodiscard]] Cell cellUnder(QPointF pixel) const;
    [[nodiscard]] Cell middleCell() const { return cellUnder(m_object.outline.boundingRect().center()); }
    [[nodiscard]] Properties namedFields(std::span<const std::string_view> known) const;
    [[nodiscard]] bool isUnchanged(const std::vector<Cell>& listed, const std::vector<Cell>& covered) const;
    std::vector<Cell> cellsCovered();
    ReadThing readPiece();
    [[nodiscard]] ReadThing readDetails() const;
    std::optional<ReadThing> readRegion();

    Map& m_map;
    const TileMap& m_tiles;
    Notices& m_notices;
    ObjectReader m_objects;
    QPointF m_ground;
    QRect m_bounds;      ///< of the places that a shape can cover
    ReadBudget m_budget; ///< of what a scenario keeps, which can be much more than the file says
    std::int64_t m_outlineCells = 0;
    int m_hidden = 0;
    bool m_noticedPicture = false;

    // Of the object in hand.
    MapObject m_object;
    Message m_place;
};

/// An object in its layer.
struct ObjectInLayer {
    Element::Children::iterator element;
    LayerInGroups* layer = nullptr;
};

/// Calls `visit` for each object that is a thing, in the order that a scenario has them.
void forEachThing(Map& map, const TileMap& tiles, Notices& notices,
                  const std::function<void(ReadThing&, ObjectInLayer)>& visit);

/// Adds the pieces, lanes, areas and tiles' details.
void importObjects(Map& map, ReadScenario& read);

} // namespace hexwright::tiled
