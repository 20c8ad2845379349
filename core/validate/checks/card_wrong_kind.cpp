#include "validate/unknown_names.h"
#include "view/descriptions.h"

namespace hexwright::checks {

void cardWrongKind(const Scenario& scenario, const Report& report)
{
    const auto indexOfCard = indexById(scenario.cards);
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        const auto index = indexOfCard.find(name);
        if (reference.cardKinds.empty() || index == indexOfCard.end())
            return;
        const CardKind kind = scenario.cards[index->second].kind;
        if (std::ranges::find(reference.cardKinds, kind) != reference.cardKinds.end())
            return;
        Message fitting;
        for (const CardKind each : reference.cardKinds)
            fitting = fitting.empty() ? titleOf(each) : Message::tr("%1 or %2").arg(fitting).arg(titleOf(each));
        report(Message::tr("%1 names “%2”, a card of the kind %3; what fits there is: %4")
                   .arg(reference.holderText())
                   .arg(name)
                   .arg(titleOf(kind))
                   .arg(fitting),
               hexesOf(reference))
            .isAbout(subjectOf(reference, name));
    });
}

} // namespace hexwright::checks
