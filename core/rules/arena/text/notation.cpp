#include "rules/arena/text/notation.h"

#include <iomanip>
#include <sstream>

namespace hexwright::arena {

std::string notationOf(const Definition& definition, const Action& action)
{
    std::string text(nameOf(verbOf(action)));
    if (verbOf(action) == Verb::End)
        return text;
    text.append(" ").append(cellText(action.by)).append(" ").append(cellText(action.at));
    if (verbOf(action) == Verb::Ability) {
        std::ostringstream label;
        label << std::quoted(action.extra == none ? "?" : definition.abilityLabels[action.extra]);
        text.append(" ").append(label.str());
    }
    if (action.card != none)
        text.append(" ").append(action.card == unknownCard ? "?" : definition.scenario.cards[action.card].id);
    return text;
}

std::optional<Action> parseNotation(const Definition& definition, int seat, std::string_view text)
{
    std::istringstream words{std::string(text)};
    std::string word;
    words >> word;
    const auto verb = fromName<Verb>(word);
    if (!verb)
        return std::nullopt;
    Action action{static_cast<std::uint8_t>(*verb), static_cast<std::uint8_t>(seat)};
    if (*verb == Verb::End)
        return action;

    for (Cell* cell : {&action.by, &action.at}) {
        char comma = 0;
        if (!(words >> cell->q >> comma >> cell->r) || comma != ',')
            return std::nullopt;
    }
    if (*verb == Verb::Ability) {
        if (!(words >> std::quoted(word)))
            return std::nullopt;
        action.extra = definition.abilityLabel(word);
    }
    std::string card;
    std::getline(words.ignore(), card, '\0');
    action.card = definition.namedCard(card);
    return action;
}

} // namespace hexwright::arena
