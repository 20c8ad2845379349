#include "rules/territory/notation.h"

#include "base/spelling.h"

#include <sstream>

namespace hexwright::territory {

std::string notationOf(const Definition& definition, const Action& order)
{
    const auto verb = static_cast<Verb>(order.verb);
    std::string text(nameOf(verb));
    if (verb != Verb::End)
        text += ' ' + cellText(order.by);
    if (verb == Verb::Path)
        text += ' ' + cellText(order.at);
    if (order.card >= 0)
        text += ' ' + definition.scenario.cards[order.card].id;
    return text;
}

std::optional<Action> parseNotation(const Definition& definition, int seat, std::string_view text)
{
    std::istringstream words{std::string(text)};
    const auto readCell = [&] {
        Cell cell;
        char comma = 0;
        words >> cell.q >> comma >> cell.r;
        return cell;
    };
    std::string name;
    words >> name;
    const std::optional<Verb> verb = fromName<Verb>(name);
    if (!verb)
        return std::nullopt;
    const Cell by = verb == Verb::End ? Cell{} : readCell();
    Action order = orderOf(*verb, seat, by, verb == Verb::Path ? readCell() : by);
    if (std::string id; verb < Verb::Path && std::getline(words >> std::ws, id))
        order.card = definition.unitCardNamed(id);
    // Whatever was misread or left over shows as a difference.
    return sameIgnoringCase(notationOf(definition, order), text) ? std::optional(order) : std::nullopt;
}

} // namespace hexwright::territory
