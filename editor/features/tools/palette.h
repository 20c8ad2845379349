#pragma once

#include "canvas/edit_marks.h"
#include "edit/tile_edits.h"
#include "forms/field.h"

namespace hexwright {

class Document;

/// One of the scenario's own or, failing that, of the project's. Null for a built-in type.
const TileType* tileTypeOnOffer(const Document& document, std::string_view id);

/// What the brush and the fill paint with.
struct Palette {
    enum class Paints { Type, Level, Owner, All };

    Paints paints = Paints::Type;
    std::string type{nameOf(Terrain::Generic)}; ///< it joins the scenario with the first tile that is painted
    std::uint8_t level = 1;
    std::uint8_t owner = 0;
    Look look;
    int roll = 0;

    [[nodiscard]] bool paintsType() const { return paints == Paints::Type || paints == Paints::All; }
    /// What its tiles would show, or null.
    [[nodiscard]] const TileArt* art(const Document& document) const;
    /// The current layer or, for a type that is decoration, the top one. Empty for the tiles.
    [[nodiscard]] std::string layer(Document& document) const;

    /// Its type is only a placeholder if the scenario has yet to use it.
    [[nodiscard]] Ink ink(Document& document) const;
    [[nodiscard]] PlacedSheet ghost(Document& document, std::span<const Cell> cells, const Symmetry& symmetry) const;
    /// Makes the patch for any cells, and owns all that it reads.
    [[nodiscard]] std::function<Patch(std::vector<Cell>)> stroke(Document& document, const Symmetry& symmetry) const;

    /// From now on painting gives tiles like this one, or with its level or owner if only that is being painted.
    void pick(const ScenarioBody& scenario, Cell cell, Tile picked);
    /// Turns or flips the picture. False if there is none.
    bool turn(const Document& document, const Isometry& way);
    /// A second click on one cell has chance pick anew.
    void notePress(Cell cell);

    /// A board offers only what its rules read.
    [[nodiscard]] static bool offers(Rules rules, Paints paints);
    [[nodiscard]] Fields fields(Document& document);

private:
    std::optional<Cell> m_pressed;
};

/// Which layer takes the paint, while that is a decoration layer.
void addLayerChoice(Fields& fields, Document& document);

/// A choice between titles, by their index.
Field indexField(QString key, const Message& label, int value, std::initializer_list<Message> titles,
                 std::function<void(int)> set);

} // namespace hexwright
