#include "validate/unknown_names.h"

namespace hexwright::checks {

void triggerUnknownSubject(const Scenario& scenario, const Report& report)
{
    reportUnknownNames(scenario, report, ReferenceKind::Area, namesIn(scenario.areas, &Area::name),
                       Message::tr("%1 names the area “%2”, which is not on the map"), Message::tr("%1 names no area"));
    reportUnknownNames(scenario, report, ReferenceKind::Piece, namesIn(scenario.pieces, &Piece::name),
                       Message::tr("%1 names the piece “%2”, which is not on the map"),
                       Message::tr("%1 names no piece"));
}

} // namespace hexwright::checks
