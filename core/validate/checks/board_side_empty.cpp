#include "validate/checks.h"

namespace hexwright::checks {

void boardSideEmpty(const Scenario& scenario, const Report& report)
{
    if (scenario.rules != Rules::Breach && scenario.rules != Rules::Barrage)
        return;
    for (const int seat : {1, 2}) {
        const auto isIts = [&](const Piece& piece) { return piece.kind == PieceKind::Unit && piece.seat == seat; };
        if (std::ranges::none_of(scenario.pieces, isIts))
            report(Message::tr("seat %1 has no piece, and so no move").arg(seat), {}).isAbout({std::to_string(seat)});
    }
}

} // namespace hexwright::checks
