#include "model/game_type.h"

namespace hexwright {

Rules::Rules()
{
    static const GameType layout;
    m_type = &layout;
}

bool GameType::reads(AnyKind kind) const
{
    return kind.own == nullptr ? cardKinds.contains(kind.playsAs) : std::ranges::count(ownKinds, kind.own) > 0;
}

std::vector<AnyKind> GameType::kinds() const
{
    std::vector<AnyKind> read(cardKinds.begin(), cardKinds.end());
    read.insert(read.end(), ownKinds.begin(), ownKinds.end());
    return read;
}

std::vector<AnyKind> GameType::kindsOn(PieceKind piece) const
{
    const auto ownOr = [&](CardKind role, const std::vector<AnyKind>& builtIn) {
        std::vector<AnyKind> own(ownKinds.begin(), ownKinds.end());
        std::erase_if(own, [role](AnyKind kind) { return kind.playsAs != role; });
        return own.empty() ? builtIn : own;
    };
    switch (piece) {
    case PieceKind::Start: return ownOr(CardKind::Hero, {CardKind::Hero});
    case PieceKind::Breeder: return {CardKind::Breeder};
    case PieceKind::Unit: return ownOr(CardKind::Unit, {CardKind::Critter, CardKind::Drone});
    default: return {};
    }
}

bool behaviourMatters(Rules rules, const TileBehaviour& behaviour)
{
    if (!rules->board || behaviour.isPlain() || behaviour.blocksWalking)
        return true;
    return rules->reads(TileField::Type) && (!behaviour.drawsFrom || rules->decks.contains(*behaviour.drawsFrom)) &&
           (!behaviour.givesRad || rules->reads(PieceKind::Start, PieceField::Rad));
}

std::map<int, std::set<int>> teamsOf(const ScenarioBody& scenario)
{
    std::map<int, std::set<int>> teams;
    for (int seat = 1; seat <= scenario.rules->fixedSeats; ++seat)
        teams[seat].insert(seat);
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Start && scenario.rules->fixedSeats == 0)
            teams[piece.teamOrSeat()].insert(piece.seat);
    }
    return teams;
}

std::optional<Message> wrongGridOf(const ScenarioBody& scenario)
{
    if (!scenario.rules->board || scenario.grid == scenario.rules->grid.value_or(scenario.grid))
        return std::nullopt;
    return (scenario.grid == GridKind::Hex ? Message::tr("%1 is played on squares, and this map has hexes")
                                           : Message::tr("%1 is played on hexes, and this map has squares"))
        .arg(scenario.rules->title);
}

} // namespace hexwright
