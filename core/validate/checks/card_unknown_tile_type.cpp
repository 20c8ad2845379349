#include "validate/unknown_names.h"

namespace hexwright::checks {

void cardUnknownTileType(const Scenario& scenario, const Report& report)
{
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        if (reference.kind == ReferenceKind::TileType && !findTileType(scenario.tileTypes, name)) {
            report(Message::tr("%1 names the tile type “%2”, which is not in the scenario")
                       .arg(reference.holderText())
                       .arg(name),
                   hexesOf(reference))
                .isAbout(subjectOf(reference, name));
        }
    });
}

} // namespace hexwright::checks
