#include "formats/left_out.h"
#include "formats/m0/m0_format.h"
#include "model/limits.h"

namespace hexwright {
namespace {

/// The text starts at 0,0, so a map keeps its coordinates unless they are negative or far from there.
Cell shiftIntoText(const CellBox& box)
{
    const auto shift = [](int least) { return least < 0 || least >= limits::mapSide ? -least : 0; };
    return {shift(box.min.q), shift(box.min.r)};
}

QByteArray m0Text(const Scenario& scenario, const CellBox& box, Cell shift)
{
    // A map with a margin gets one on the far sides too, as wide as the M0 board's.
    const int width = box.max.q + shift.q + 1 + std::min(box.min.q + shift.q, 2);
    const int height = box.max.r + shift.r + 1 + std::min(box.min.r + shift.r, 1);
    QByteArray text = (QByteArray(width, m0::gap) + '\n').repeated(height);
    const auto put = [&](Cell cell, char letter) {
        text[(cell.r + shift.r) * (width + 1) + cell.q + shift.q] = letter;
    };
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) { put(cell, m0::tile); });
    int starts = 0;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Start && scenario.tiles.contains(piece.at) && ++starts <= limits::seats)
            put(piece.at, m0::start);
    }
    return text;
}

/// `kept` is what reading the text gives.
Notices differencesFrom(const Scenario& scenario, const Scenario& kept, Cell shift)
{
    bool types = !scenario.tileTypes.empty();
    bool holdings = !scenario.tiles.details().empty();
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        const Tile read = kept.tiles.at(cell + shift);
        types = types || read.type != tile.type;
        holdings = holdings || read.level != tile.level || read.owner != tile.owner;
    });
    bool starts = false;
    bool pieces = false;
    for (Piece piece : scenario.pieces) {
        piece.at = piece.at + shift;
        if (std::ranges::find(kept.pieces, piece) == kept.pieces.end())
            (piece.kind == PieceKind::Start ? starts : pieces) = true;
    }

    Notices notices;
    const auto note = [&](bool lost, Message what) {
        if (lost)
            notices.push_back({std::move(what)});
    };
    note(shift != Cell{}, Message::tr("the map is moved by %1, since M0 text counts from 0,0").arg(cellText(shift)));
    note(scenario.rules != kept.rules, Message::tr("M0 text names no rules; it is read as a territory map"));
    note(scenario.grid != kept.grid, Message::tr("M0 text has no square grid; it is read as hexes"));
    note(scenario.tiling().pointy, Message::tr("M0 text has no pointy tops; it is read with flat ones"));
    note(!scenario.layers.empty(), Message::tr("decoration layers are left out"));
    note(types, Message::tr("tile types are left out; walls too become plain tiles"));
    note(holdings, Message::tr("tiles' levels, owners and other details are left out"));
    note(starts, Message::tr("starts keep only their hex, and are numbered in reading order"));
    note(pieces, Message::tr("pieces other than starts are left out"));
    std::ranges::copy(partsLeftOut(scenario, {}), std::back_inserter(notices));
    return notices;
}

} // namespace

WrittenScenario writeM0Format(const WriteRequest& request)
{
    const Scenario& scenario = request.scenario;
    if (scenario.tiles.empty())
        throw Error(Message::tr("the map has no tiles"));
    const CellBox box = scenario.tiles.bounds();
    const Cell shift = shiftIntoText(box);
    const QByteArray text = m0Text(scenario, box, shift);
    return {{{request.name, text}}, differencesFrom(scenario, readM0Format({text}).scenario, shift)};
}

} // namespace hexwright
