#include "rules/territory/notation.h"

#include "base/spelling.h"

#include <sstream>

namespace hexwright::territory {

std::string notationOf(const Action& order)
{
    const auto verb = static_cast<Verb>(order.verb);
    std::string text(nameOf(verb));
    if (verb != Verb::End)
        text += ' ' + cellText(order.by);
    if (verb == Verb::Path)
        text += ' ' + cellText(order.at);
    return text;
}

std::optional<Action> parseNotation(int seat, std::string_view text)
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
    const Action order = orderOf(*verb, seat, by, verb == Verb::Path ? readCell() : by);
    // Whatever was misread or left over shows as a difference.
    return sameIgnoringCase(notationOf(order), text) ? std::optional(order) : std::nullopt;
}

} // namespace hexwright::territory
