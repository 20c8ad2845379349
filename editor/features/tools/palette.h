#pragma once

#include "edit/tile_edits.h"
#include "forms/field.h"

namespace hexwright {

/// What the brush and the fill paint with.
struct Palette {
    enum class Paints { Type, Level, Owner, All };

    Paints paints = Paints::Type;
    Tile tile = plainTile;

    [[nodiscard]] bool paintsType() const { return paints == Paints::Type || paints == Paints::All; }
    [[nodiscard]] Ink ink() const;
    /// From now on painting gives tiles like this one, or with its level or owner if only that is being painted.
    void pick(Tile picked);
    /// The rules are those of a board that reads no level or owner.
    [[nodiscard]] static bool paintsOnlyTypes(Rules rules);
    /// None if it paints only types.
    [[nodiscard]] Fields fields(Rules rules);
};

/// A choice between titles, by their index.
Field indexField(QString key, const Message& label, int value, std::initializer_list<Message> titles,
                 std::function<void(int)> set);

} // namespace hexwright
