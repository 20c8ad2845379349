#include "validate/unknown_names.h"

#include <set>

namespace hexwright::checks {

std::vector<Cell> hexesOf(const Reference& reference)
{
    return reference.at ? std::vector{*reference.at} : std::vector<Cell>{};
}

void reportUnknownNames(const Scenario& scenario, const Report& report, ReferenceKind kind,
                        std::vector<std::string_view> known, const Message& wording, const Message& wordingIfEmpty)
{
    std::ranges::sort(known);
    int suggestionsLeft = 20;                               // each one reads every known name
    std::set<std::pair<std::string, std::string>> reported; // a trigger's effects may all name the same thing
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        if (reference.kind != kind)
            return;
        if (name.empty()) {
            if (!wordingIfEmpty.empty())
                report(Message(wordingIfEmpty).arg(reference.holder()), hexesOf(reference));
        } else if (!std::ranges::binary_search(known, std::string_view(name)) &&
                   reported.emplace(reference.holder().english(), name).second) {
            Message message = Message(wording).arg(reference.holder()).arg(name);
            if (const auto nearest = suggestionsLeft-- > 0 ? nearestName(name, known) : std::nullopt)
                message = Message::tr("%1; did you mean “%2”?").arg(std::move(message)).arg(*nearest);
            report(std::move(message), hexesOf(reference));
        }
    });
}

} // namespace hexwright::checks
