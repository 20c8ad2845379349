#include "edit/piece_edits.h"

#include "base/error.h"
#include "edit/card_uses.h"
#include "edit/copies.h"
#include "edit/lane_taking.h"
#include "edit/tile_edits.h"
#include "model/known_properties.h"
#include "model/limits.h"

#include <utility>

namespace hexwright {
namespace {

int lowestFreeSeat(const ScenarioBody& scenario)
{
    int seat = 1;
    while (std::ranges::count(scenario.piecesOf(PieceKind::Start), seat, &Piece::seat) > 0)
        ++seat;
    return seat;
}

void bringDrone(Project& project, const std::string& scenario, std::span<const Card> stock)
{
    const auto drones =
        cardsOnOffer(project, project.editScenario(scenario), std::array{AnyKind(CardKind::Drone)}, stock);
    if (!drones.empty())
        bringCard(project, scenario, std::string(drones.front()->id), stock);
}

void addWithCopies(ScenarioBody& scenario, const Piece& piece, const Symmetry& symmetry)
{
    const bool onAxis = std::ssize(symmetry.spread(std::array{piece.at})) < symmetry.count();
    for (int copy = 0; copy < symmetry.count(); ++copy) {
        if (!isFirstImage(symmetry, copy, piece.at))
            continue;
        Piece image = symmetricCopy(scenario, piece, symmetry, copy);
        // On an axis there are fewer starts than copies, and their seats should have no gaps.
        if (onAxis && piece.kind == PieceKind::Start)
            image.seat = piece.seat;
        addCopy(scenario, std::move(image));
    }
}

} // namespace

std::vector<int> piecesAt(const ScenarioBody& scenario, Cell cell)
{
    std::vector<int> found;
    for (std::size_t i = 0; i < scenario.pieces.size(); ++i) {
        if (scenario.pieces[i].at == cell)
            found.push_back(static_cast<int>(i));
    }
    std::ranges::sort(found, {}, [&](int index) {
        const PieceKind kind = scenario.pieces[index].kind;
        return std::tuple(kind != PieceKind::Unit, !isSpawner(kind), kind != PieceKind::Spawn, index);
    });
    return found;
}

std::optional<Message> whyNotPlace(const ScenarioBody& scenario, PieceKind kind, Cell cell, int moving)
{
    if (auto cause = whyNoGround(scenario, cell))
        return cause;
    for (const int index : piecesAt(scenario, cell)) {
        const Piece& other = scenario.pieces[index];
        if (index != moving && (other.kind == kind || !canShareHex(other.kind, kind)))
            return Message::tr("%1 is in the way").arg(describe(other));
    }
    const int seats = scenario.rules->reads(PieceKind::Start) ? scenario.rules->mostSeats() : limits::seats;
    if (kind == PieceKind::Start && moving < 0 && lowestFreeSeat(scenario) > seats)
        return Message::tr("all %1 seats have a start").arg(seats);
    return std::nullopt;
}

Piece nextPiece(const ScenarioBody& scenario, PieceKind kind, Cell cell)
{
    constexpr int startingRad = 10;
    Piece piece{.kind = kind, .at = cell};
    if (kind == PieceKind::Start) {
        piece.seat = lowestFreeSeat(scenario);
        piece.rad = scenario.rules->reads(kind, PieceField::Rad) ? startingRad : 0;
        // On a board both sides have the same choice.
        for (const Piece& other : scenario.piecesOf(kind))
            piece.heroes = scenario.rules->board && !other.heroes.empty() ? heroesOf(other) : piece.heroes;
    } else if (kind == PieceKind::Spawn) {
        piece.name = freeLetters(namesIn(scenario.pieces, &Piece::name));
    } else if (kind == PieceKind::Unit && isCatalogueBoard(scenario)) {
        piece.seat = 1;
    }
    return piece;
}

Patch placePiece(std::string scenario, Piece piece, Shared<std::vector<Card>> stock, Symmetry symmetry)
{
    Message title = Message::tr("Place %1").arg(describe(piece));
    return {std::move(title), [scenario = std::move(scenario), piece = std::move(piece), stock = std::move(stock),
                               symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const LaneTaking taking(edited);
                addWithCopies(edited, piece, symmetry);
                taking.finish(edited);
                if (piece.kind == PieceKind::Synthesizer)
                    bringDrone(project, scenario, *stock);
                else if (!piece.card.empty())
                    bringCard(project, scenario, piece.card, *stock);
            }};
}

Patch renamePiece(std::string scenario, int piece, std::string name)
{
    return {Message::tr("Rename a piece"),
            [scenario = std::move(scenario), piece, name = std::move(name)](Project& project) {
                std::vector<Piece>& pieces = project.editScenario(scenario).pieces;
                const bool isPoint = pieces.at(piece).kind == PieceKind::Spawn;
                if (pieces[piece].name == name)
                    return;
                if (isPoint || !name.empty())
                    checkNewName(namesIn(pieces, &Piece::name), name);
                const std::string old = std::exchange(pieces[piece].name, name);
                // A file may give two pieces one name. Then references stay with the other.
                if (namesIn(pieces, &Piece::name).contains(old))
                    return;
                followRename(project, scenario, renaming(ReferenceKind::Piece, old, name));
                if (isPoint)
                    followRename(project, scenario, renaming(ReferenceKind::SpawnPoint, old, name));
            }};
}

Patch deletePieces(std::string scenario, const std::vector<int>& pieces)
{
    return {Message::tr("Delete pieces"), [scenario = std::move(scenario), pieces](Project& project) {
                eraseIndices(project.editScenario(scenario).pieces, pieces);
            }};
}

} // namespace hexwright
