#include "rules/board/notation.h"

#include "base/spelling.h"
#include "rules/board/typed_cells.h"

namespace hexwright::board {

std::string Notation::textOf(const Action& action) const
{
    const auto verb = std::ranges::find(verbs, action.verb, &Verb::code);
    if (verb == verbs.end())
        return std::string(resignVerb.word);
    std::string text(verb->word);
    if (verb->cells == 0)
        return text;
    text += '(' + (verb->cells > 1 ? cellText(action.by) + ',' : "") + cellText(action.at);
    if (verb->cells > 2)
        text += ',' + cellText(action.extra < 0 ? layout.box.min - Cell{1, 1} : layout.cells.at(action.extra));
    return text + ')';
}

std::optional<Action> Notation::parse(int seat, std::string_view text) const
{
    std::string compact(text);
    std::erase(compact, ' ');
    if (sameIgnoringCase(resignVerb.word, compact))
        return actionOf(resignVerb, seat);
    const auto cells = cellsTypedIn(compact.substr(std::min(compact.find('('), compact.size())));
    for (const Verb& verb : verbs) {
        const Action action = actionOf(verb, seat, cells[0], cells[verb.cells > 1 ? 1 : 0],
                                       verb.cells > 2 ? layout.indexOf(cells[2]) : 0);
        if (sameIgnoringCase(textOf(action), compact))
            return action;
    }
    return std::nullopt;
}

} // namespace hexwright::board
