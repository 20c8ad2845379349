#include "validate/unknown_names.h"

namespace hexwright::checks {

void waveUnknownPoint(const Scenario& scenario, const Report& report)
{
    std::vector<std::string_view> points;
    for (const Piece& piece : scenario.piecesOf(PieceKind::Spawn))
        points.push_back(piece.name);
    reportUnknownNames(scenario, report, ReferenceKind::SpawnPoint, std::move(points),
                       Message::tr("%1 names the spawn point “%2”, which is not on the map"),
                       Message::tr("%1 names no spawn point"));
}

} // namespace hexwright::checks
