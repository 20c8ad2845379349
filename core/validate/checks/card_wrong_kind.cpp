#include "validate/unknown_names.h"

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
        std::vector<std::string_view> fitting(reference.cardKinds.size());
        std::ranges::transform(reference.cardKinds, fitting.begin(), nameOf<CardKind>);
        report(Message::tr("%1 names “%2”, a card of the kind %3; what fits there is: %4")
                   .arg(reference.holder())
                   .arg(name)
                   .arg(nameOf(kind))
                   .arg(joined(fitting)),
               hexesOf(reference));
    });
}

} // namespace hexwright::checks
