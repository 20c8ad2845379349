#include "edit/names.h"
#include "edit/scenario_edits.h"
#include "edit/tile_edits.h"
#include "links/references.h"
#include "measure/walk_map.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {
namespace {

void renameLaterPoints(ScenarioBody& scenario, const std::string& name)
{
    NameSet taken = namesIn(scenario.pieces, &Piece::name);
    int seen = 0;
    for (Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn && piece.name == name && ++seen > 1)
            piece.name = *taken.insert(freeName(taken, name + ' ' + std::to_string(seen))).first;
    }
}

} // namespace

void pieceOffMap(const Scenario& scenario, const Report& report)
{
    for (const Piece& piece : scenario.pieces) {
        if (!scenario.tiles.contains(piece.at))
            report(Message::tr("%1 has no tile under it").arg(describe(piece)), {piece.at},
                   moveToFreeGround(scenario, piece));
        else if (!scenario.hasGround(piece.at))
            report(Message::tr("%1 stands on a wall").arg(describe(piece)), {piece.at},
                   moveToFreeGround(scenario, piece));
    }
}

void pieceOverlap(const Scenario& scenario, const Report& report)
{
    std::map<Cell, std::vector<const Piece*>> standing; // at most a spawner and a unit each
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn)
            continue;
        std::vector<const Piece*>& there = standing[piece.at];
        const auto rival =
            std::ranges::find_if(there, [&](const Piece* other) { return !canShareHex(piece.kind, other->kind); });
        if (rival == there.end())
            there.push_back(&piece);
        else
            report(Message::tr("%1 cannot share a tile with %2").arg(describe(piece)).arg(describe(**rival)),
                   {piece.at}, moveToFreeGround(scenario, piece));
    }
}

void pieceDuplicateName(const Scenario& scenario, const Report& report)
{
    std::map<std::string_view, std::vector<Cell>> points;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn && !piece.name.empty())
            points[piece.name].push_back(piece.at);
    }
    for (const auto& [name, hexes] : points) {
        if (hexes.size() > 1)
            report(Message::tr("%1 spawn points are named “%2”").arg(std::ssize(hexes)).arg(name), hexes,
                   changeScenario(
                       scenario.name, Message::tr("Rename all but the first"),
                       [shared = std::string(name)](ProjectScenario& edited) { renameLaterPoints(edited, shared); }))
                .isAbout({std::string(name)});
    }
}

void pieceNotASwarm(const Scenario& scenario, const Report& report)
{
    const auto indexOfCard = indexById(scenario.cards);
    for (const Piece& piece : scenario.pieces) {
        const auto card = indexOfCard.find(piece.card);
        if (piece.kind == PieceKind::Unit && piece.count > 1 && card != indexOfCard.end() &&
            !scenario.cards[card->second].swarm && scenario.cards[card->second].ownKind == nullptr)
            report(Message::tr("%1 is a swarm of %2, but “%3” does not swarm")
                       .arg(describe(piece))
                       .arg(piece.count)
                       .arg(piece.card),
                   {piece.at},
                   changeScenario(scenario.name, Message::tr("Make it a single figure"),
                                  [index = indexOfPiece(scenario, piece)](ProjectScenario& edited) {
                                      edited.pieces.at(index).count = 1;
                                  }))
                .isAbout({piece.card}, {piece.count});
    }
}

void spawnerBoxedIn(const Scenario& scenario, const Report& report)
{
    const WalkMap map(scenario);
    const auto touchesOpenGround = [&](Cell cell) {
        return std::ranges::any_of(directions(scenario.grid), [&](Cell step) { return map.isOpen(cell + step); });
    };
    for (const Piece& piece : scenario.pieces) {
        if (!isSpawner(piece.kind) || !scenario.tiles.contains(piece.at) || touchesOpenGround(piece.at))
            continue;
        // A door is of use only if it leads somewhere.
        std::optional<Patch> fix;
        for (const Cell step : directions(scenario.grid)) {
            if (const Cell door = piece.at + step; !fix && whyNoGround(scenario, door) && touchesOpenGround(door))
                fix = layTiles(scenario, Message::tr("Open a way at %1").arg(cellText(door)), {door});
        }
        report(Message::tr("%1 is boxed in: nothing can walk to it or away from it").arg(describe(piece)), {piece.at},
               std::move(fix))
            .isAbout({std::string(nameOf(piece.kind))});
    }
}

} // namespace hexwright::checks
