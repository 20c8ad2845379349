#include "rules/board/notation.h"
#include "rules/board/typed_cells.h"

namespace hexwright::board {
namespace {

using ActionsByRound = std::multimap<int, Action>;

std::string_view scriptWordOf(const Verb& verb)
{
    return verb.cells > 2 ? verb.sequel : verb.word;
}

void addEntry(ActionsByRound& actions, const Notation& notation, const ScriptEntry& entry, const Message& place)
{
    const auto verb = std::ranges::find(notation.verbs, entry.verb, scriptWordOf);
    if (verb == notation.verbs.end()) {
        std::string words;
        for (const Verb& known : notation.verbs)
            words.append(words.empty() ? "" : ", ").append(scriptWordOf(known));
        throw Error(Message::tr("“%1” is not one of %2").arg(entry.verb).arg(words), place);
    }
    const Cell at = verb->cells > 0 ? neededCell(entry, &ScriptEntry::at, place) : Cell();
    if (verb->cells <= 2) {
        actions.emplace(entry.round, actionOf(*verb, entry.seat,
                                              verb->cells == 2 ? neededCell(entry, &ScriptEntry::by, place) : at, at));
        return;
    }
    const auto [first, end] = actions.equal_range(entry.round);
    if (first == end || !moveVerb.isOf(std::prev(end)->second))
        throw Error(Message::tr("“%1” must follow a “move” of the same round").arg(entry.verb), place);
    Action& step = std::prev(end)->second;
    step = actionOf(*verb, step.seat, step.by, step.at, notation.layout.indexOf(at));
}

class ScriptedSeat final : public Agent {
public:
    explicit ScriptedSeat(ActionsByRound actions) : m_actions(std::move(actions)) {}

    Action choose(const Match& /*match*/, int seat) override
    {
        return m_actions.empty() ? actionOf(resignVerb, seat) : m_actions.extract(m_actions.begin()).mapped();
    }

private:
    ActionsByRound m_actions;
};

} // namespace

std::unique_ptr<Agent> makeScriptedSeat(const Notation& notation, const Script& script, int seat)
{
    ActionsByRound actions;
    for (std::size_t index = 0; index < script.size(); ++index) {
        if (script[index].seat == seat)
            addEntry(actions, notation, script[index], scriptPlace(index));
    }
    return std::make_unique<ScriptedSeat>(std::move(actions));
}

} // namespace hexwright::board
