#include "rules/board/notation.h"

namespace hexwright::board {
namespace {

using ActionsByRound = std::multimap<int, Action>;

void addEntry(ActionsByRound& actions, const Layout& layout, const ScriptEntry& entry, const Message& place)
{
    const auto cell = [&](const std::optional<Cell>& given, const char* key) {
        if (!given)
            throw Error(Message::tr("“%1” needs the cell “%2”").arg(entry.verb).arg(key), place);
        return *given;
    };
    const auto add = [&](Verb verb, Cell by, Cell at) {
        actions.emplace(entry.round, actionOf(verb, entry.seat, by, at));
    };
    if (entry.verb == "place" || entry.verb == "take") {
        add(entry.verb == "place" ? Verb::Place : Verb::Take, cell(entry.at, "at"), cell(entry.at, "at"));
    } else if (entry.verb == "swap") {
        add(Verb::Swap, {}, {});
    } else if (entry.verb == "move") {
        add(Verb::Step, cell(entry.by, "by"), cell(entry.at, "at"));
    } else if (entry.verb == "shoot") {
        const auto [first, end] = actions.equal_range(entry.round);
        if (first == end || verbOf(std::prev(end)->second) != Verb::Step)
            throw Error(Message::tr("“shoot” must follow a “move” of the same round"), place);
        Action& step = std::prev(end)->second;
        step = actionOf(Verb::Volley, step.seat, step.by, step.at, layout.indexOf(cell(entry.at, "at")));
    } else {
        throw Error(Message::tr("“%1” is not one of %2").arg(entry.verb).arg("place, swap, take, move, shoot"), place);
    }
}

class ScriptedSeat final : public Agent {
public:
    explicit ScriptedSeat(ActionsByRound actions) : m_actions(std::move(actions)) {}

    Action choose(const Match& /*match*/, int seat) override
    {
        return m_actions.empty() ? actionOf(Verb::Resign, seat) : m_actions.extract(m_actions.begin()).mapped();
    }

private:
    ActionsByRound m_actions;
};

} // namespace

std::unique_ptr<Agent> makeScriptedSeat(const Layout& layout, const Script& script, int seat)
{
    ActionsByRound actions;
    for (std::size_t index = 0; index < script.size(); ++index) {
        if (script[index].seat == seat)
            addEntry(actions, layout, script[index], scriptPlace(index));
    }
    return std::make_unique<ScriptedSeat>(std::move(actions));
}

} // namespace hexwright::board
