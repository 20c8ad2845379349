#pragma once

#include "formats/tiled/layout.h"
#include "formats/tiled/map_files.h"
#include "formats/tiled/tileset.h"

#include <deque>

namespace hexwright::tiled {

/// A layer of any kind, with what it takes from its groups.
struct LayerInGroups {
    Element::Children::iterator element;
    std::vector<Element*> parents; ///< the map, and then each group

    [[nodiscard]] Element::Children& siblings() const { return parents.back()->children; }
    [[nodiscard]] QPointF offset() const;
    [[nodiscard]] double opacity() const;
    [[nodiscard]] bool isVisible() const;
    [[nodiscard]] bool shows() const { return isVisible() && opacity() > 0; }
};

struct TileLayer : LayerInGroups {
    enum class Role {
        Ground,     ///< the scenario's tiles
        Higher,     ///< decoration. Where it shows above the ground, its tiles also make hexes and give them behaviours
        Decoration, ///< and nothing else
        Rules,      ///< see rulesProperty
        ClientArt   ///< see artProperty
    };

    Role role = Role::Higher;
    GidGrid grid;
    std::string name;    ///< of its DecorationLayer, once it is imported
    bool edited = false; ///< its element does not have these tiles yet

    [[nodiscard]] bool decorates() const { return role == Role::Higher || role == Role::Decoration; }
};

/// A map's elements, and what TMX and TMJ both say with them. It points into itself.
struct Map {
    /// Throws an Error with the place and the cause.
    Map(Element parsed, MapFiles& itsFiles, Notices& notices);
    Map(const Map&) = delete;
    Map& operator=(const Map&) = delete;

    Element root;
    MapFiles& files;
    Layout layout;
    QSize size{0, 0}; ///< of one that is finite
    bool infinite = false;
    bool isOurs = false; ///< Hexwright laid it out, and its own layers hold the scenario
    Properties properties;
    std::deque<Tileset> tilesets; ///< by firstGid
    std::vector<TileLayer> tileLayers;
    std::deque<LayerInGroups> objectLayers; ///< those that are read

    /// Null if there is none for it. Flags do not count.
    [[nodiscard]] const Tileset* tilesetOf(Gid gid) const;
    /// Null if there is none.
    [[nodiscard]] TileLayer* layerWith(TileLayer::Role role);
    /// Where the ground is drawn. Objects and decoration count from there.
    [[nodiscard]] QPointF groundOffset() const;
    /// The pictures that an export paints again.
    [[nodiscard]] QStringList ownImages() const;
    /// Whether it holds a part of the scenario, and is hidden only to see past it.
    [[nodiscard]] bool isOurLayer(const Element& layer) const;

    /// An empty layer with a new id, before `next` among the children of the last of `parents`.
    LayerInGroups addLayer(std::string kind, const std::string& name, std::vector<Element*> parents,
                           Element::Children::iterator next);
    /// Counts up "nextlayerid" or "nextobjectid".
    int takeId(bool ofObject);

private:
    std::array<int, 2> m_nextIds{};
};

/// Of a layer, a group or an object.
bool isSwitchedOff(const Element& element);

} // namespace hexwright::tiled
