#include "base/word_lists.h"
#include "edit/changed_cells.h"
#include "edit/difference_list.h"
#include "links/references.h"

#include <utility>

namespace hexwright {
namespace {

bool numberTypesAlike(const ScenarioBody& from, const ScenarioBody& to)
{
    return std::ranges::equal(from.tileTypes, to.tileTypes, {}, &TileType::id, &TileType::id);
}

/// Either may be no tile.
bool areOfOneType(const ScenarioBody& from, Tile was, const ScenarioBody& to, Tile now)
{
    if (!was.exists() || !now.exists())
        return was.exists() == now.exists();
    return tileTypeId(from.tileTypes, was.type) == tileTypeId(to.tileTypes, now.type);
}

std::vector<Message> changedFields(const Piece& from, const Piece& to)
{
    std::vector<Message> parts;
    const auto number = [&](int Piece::* field, Message title) {
        if (from.*field != to.*field)
            parts.push_back(changeText(std::move(title), std::to_string(from.*field), std::to_string(to.*field)));
    };
    const auto text = [&](std::string Piece::* field, Message title) {
        if (from.*field != to.*field)
            parts.push_back(changeText(std::move(title), from.*field, to.*field));
    };
    const auto other = [&](auto field, Message title) {
        if (from.*field != to.*field)
            parts.push_back(std::move(title));
    };
    text(&Piece::name, Message::tr("Name"));
    text(&Piece::card, Message::tr("Card"));
    number(&Piece::seat, Message::tr("Seat"));
    number(&Piece::team, Message::tr("Team"));
    number(&Piece::rad, Message::tr("Rad"));
    number(&Piece::facing, Message::tr("Facing"));
    number(&Piece::count, Message::tr("Count"));
    other(&Piece::flipped, Message::tr("Flipped"));
    text(&Piece::lane, Message::tr("Lane"));
    other(&Piece::heroes, Message::tr("Heroes"));
    other(&Piece::loadout, Message::tr("Loadout"));
    other(&Piece::picture, Message::tr("Picture"));
    other(&Piece::properties, Message::tr("Properties"));
    return parts;
}

void describePair(const Piece& from, const Piece& to, const DifferenceList& list)
{
    if (from.at != to.at)
        list.add(Change::Changed, "piece", Message::tr("%1 moves to %2").arg(describe(from)).arg(cellText(to.at)),
                 {from.at, to.at});
    if (const std::vector<Message> fields = changedFields(from, to); !fields.empty())
        list.add(Change::Changed, "piece", Message::tr("%1 changes: %2").arg(describe(to)).arg(commaSeparated(fields)),
                 {to.at});
}

} // namespace

void compareTiles(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list)
{
    std::map<std::pair<TileTypeIndex, TileTypeIndex>, std::vector<Cell>> retyped;
    std::vector<Cell> adjusted;
    std::vector<Cell> restyled;
    forEachCellThatMayDiffer(from.tiles, to.tiles, numberTypesAlike(from, to), [&](Cell cell) {
        const Tile was = from.tiles.at(cell);
        const Tile now = to.tiles.at(cell);
        const bool both = was.exists() && now.exists();
        if (!areOfOneType(from, was, to, now))
            retyped[{was.type, now.type}].push_back(cell);
        else if (was.look != now.look)
            restyled.push_back(cell);
        // Tiles without details share one object, which saves comparing them.
        const TileDetails& had = from.tiles.detailsAt(cell);
        const TileDetails& has = to.tiles.detailsAt(cell);
        if (both && (was.level != now.level || was.owner != now.owner || (&had != &has && had != has)))
            adjusted.push_back(cell);
    });
    for (auto& [types, cells] : retyped) {
        const auto [was, now] = types;
        Message tiles = Message::tr("%2 × %1")
                            .arg(was == noTile ? tileTypeTitle(to.tileTypes, now) : tileTypeTitle(from.tileTypes, was))
                            .arg(std::ssize(cells));
        if (was == noTile || now == noTile)
            list.addOrRemove(was == noTile, "tile", std::move(tiles), std::move(cells));
        else
            list.add(Change::Changed, "tile",
                     Message::tr("%1 becomes %2").arg(std::move(tiles)).arg(tileTypeTitle(to.tileTypes, now)),
                     std::move(cells));
    }
    if (const auto count = std::ssize(adjusted); count > 0)
        list.add(Change::Changed, "tile",
                 Message::tr("the level, owner or properties change on %1 of the tiles").arg(count),
                 std::move(adjusted));
    if (const auto count = std::ssize(restyled); count > 0)
        list.add(Change::Changed, "look",
                 Message::tr("the variant, rotation or flip changes on %1 of the tiles").arg(count),
                 std::move(restyled));
}

void compareTilesOfLayers(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list)
{
    for (const DecorationLayer& after : to.layers) {
        const auto before = std::ranges::find(from.layers, after.name, &DecorationLayer::name);
        if (before == from.layers.end())
            continue;
        std::vector<Cell> cells;
        forEachCellThatMayDiffer(before->tiles, after.tiles, numberTypesAlike(from, to), [&](Cell cell) {
            const Tile was = before->tiles.at(cell);
            const Tile now = after.tiles.at(cell);
            if (was.look != now.look || !areOfOneType(from, was, to, now))
                cells.push_back(cell);
        });
        if (const auto count = std::ssize(cells); count > 0)
            list.add(Change::Changed, "layer",
                     Message::tr("the layer “%1” changes on %2 of its cells").arg(after.name).arg(count),
                     std::move(cells));
    }
}

void comparePieces(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list)
{
    const std::size_t foundBefore = list.found.size();
    Unpaired<Piece> pieces(from.pieces, to.pieces);
    const auto pairUpBy = [&](auto keyOf) {
        pieces.pairBy(keyOf, [&](const Piece& was, const Piece& now) { describePair(was, now, list); });
    };
    pairUpBy([](const Piece& piece) { return std::tuple(piece.kind, piece.at, piece.name, piece.seat, piece.card); });
    pairUpBy([](const Piece& piece) { return std::tuple(piece.kind, piece.name, piece.seat, piece.card); });
    pairUpBy([](const Piece& piece) { return std::tuple(piece.kind, piece.at); });
    for (const Piece* piece : pieces.gone)
        list.addOrRemove(false, "piece", describe(*piece), {piece->at});
    for (const Piece* piece : pieces.fresh)
        list.addOrRemove(true, "piece", describe(*piece), {piece->at});
    if (list.found.size() == foundBefore && from.pieces != to.pieces)
        list.add(Change::Changed, "piece", Message::tr("the order of the pieces changes"));
}

} // namespace hexwright
