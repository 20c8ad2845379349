#include "validate/unknown_names.h"

namespace hexwright::checks {

void cardUnknown(const Scenario& scenario, const Report& report)
{
    // A map whose rules have no cards may hold a breeder without saying what it breeds.
    reportUnknownNames(scenario, report, ReferenceKind::Card, namesIn(scenario.cards, &Card::id),
                       Message::tr("%1 names the card “%2”, which is not in the scenario"),
                       scenario.rules->readsCards() ? Message::tr("%1 names no card") : Message());
}

} // namespace hexwright::checks
