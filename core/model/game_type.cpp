#include "model/game_type.h"

namespace hexwright {

Rules::Rules()
{
    static const GameType layout{.samples = {"boards/citadel.json", "boards/frontline.json", "boards/imperium.json",
                                             "boards/imperium-battle.json", "boards/gladius.json"}};
    m_type = &layout;
}

bool behaviourMatters(Rules rules, const TileBehaviour& behaviour)
{
    return rules->offers(TileField::Type) || behaviour.isPlain() || behaviour.blocksWalking;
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
