#include "edit/piece_edits.h"
#include "model/descriptions.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {
namespace {

/// One finding for all units, or for all other pieces.
void reportStrayPieces(const Scenario& scenario, const Report& report, bool units, Message message)
{
    std::vector<int> strays;
    std::vector<Cell> cells;
    for (const Piece& piece : scenario.pieces) {
        if ((piece.kind == PieceKind::Unit) == units) {
            strays.push_back(indexOfPiece(scenario, piece));
            cells.push_back(piece.at);
        }
    }
    if (!strays.empty())
        report(std::move(message), std::move(cells), deletePieces(scenario.name, strays)).isAbout({"pieces"});
}

} // namespace

void boardCachePieces(const Scenario& scenario, const Report& report)
{
    if (scenario.rules == Rules::Cache)
        reportStrayPieces(scenario, report, true, Message::tr("Cache has no pieces; remove cells to shape its board"));
}

void boardUnusedPieces(const Scenario& scenario, const Report& report)
{
    reportStrayPieces(scenario, report, false,
                      Message::tr("%1 has no use for starts, spawners or spawn points").arg(titleOf(scenario.rules)));
}

} // namespace hexwright::checks
