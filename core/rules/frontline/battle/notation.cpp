#include "rules/frontline/battle/notation.h"

#include "base/typed_text.h"
#include "base/word_lists.h"
#include "rules/board/typed_cells.h"

namespace hexwright::frontline::battle {
namespace {

constexpr bool namesTroop(Command command)
{
    return command == Command::Move || command == Command::Attack || command == Command::Retreat;
}

constexpr bool namesPlace(Command command)
{
    return command == Command::Move || command == Command::Attack || command == Command::Rally;
}

std::optional<Action> buildOrderNamed(const Battlefield& field, int seat, std::string_view id)
{
    const int troop = field.army.find(id);
    return troop == none ? std::nullopt : std::optional(buildOrderOf(seat, field.army.troops[troop].card));
}

Action scriptedOrder(const Battlefield& field, const ScriptEntry& entry, const Message& place)
{
    const auto command = keywordIn<Command>(entry.verb, place);
    if (command == Command::Build) {
        if (const std::optional<Action> order = buildOrderNamed(field, entry.seat, entry.card))
            return *order;
        throw Error(Message::tr("the scenario has no troop “%1”").arg(entry.card), place);
    }
    if (!namesTroop(command))
        return orderOf(command, entry.seat,
                       namesPlace(command) ? board::neededCell(entry, &ScriptEntry::at, place) : Cell{});
    const Cell by = board::neededCell(entry, &ScriptEntry::by, place);
    return orderOf(command, entry.seat, by,
                   namesPlace(command) ? board::neededCell(entry, &ScriptEntry::at, place) : by);
}

class ScriptedArmy final : public Agent {
public:
    ScriptedArmy(const Battlefield& field, const Script& script, int seat)
    {
        for (std::size_t index = 0; index < script.size(); ++index) {
            if (script[index].seat == seat)
                m_due.emplace(script[index].round, scriptedOrder(field, script[index], scriptPlace(index)));
        }
    }

    Action choose(const Match& match, int seat) override
    {
        if (m_due.empty() || m_due.begin()->first > match.moment().round)
            return orderOf(Command::Wait, seat);
        return m_due.extract(m_due.begin()).mapped();
    }

private:
    std::multimap<int, Action> m_due; ///< by second
};

} // namespace

std::string textOfOrder(const Battlefield& field, const Action& action)
{
    const Command command = std::min(commandOf(action), Command::Resign);
    std::string inside = namesTroop(command) ? cellText(action.by) : std::string();
    if (namesPlace(command))
        inside += (inside.empty() ? "" : ",") + cellText(action.at);
    if (command == Command::Build && action.card >= 0)
        inside = field.scenario.cards.at(action.card).id;
    return std::string(nameOf(command)) + (inside.empty() ? "" : '(' + inside + ')');
}

std::optional<Action> parseOrder(const Battlefield& field, int seat, std::string_view text)
{
    text = withoutOuterBlanks(text);
    const std::size_t open = std::min(text.find('('), text.size());
    const std::optional<Command> command = fromName<Command>(withoutOuterBlanks(text.substr(0, open)));
    if (!command)
        return std::nullopt;
    if (command == Command::Build && open < text.size() && text.ends_with(')')) {
        const std::string_view id = text.substr(open + 1, text.size() - open - 2);
        const std::optional<Action> exact = buildOrderNamed(field, seat, id);
        return exact ? exact : buildOrderNamed(field, seat, withoutOuterBlanks(id));
    }
    std::string compact(text);
    std::erase(compact, ' ');
    const auto cells = board::cellsTypedIn(text.substr(open));
    const Action action =
        orderOf(*command, seat, cells[0], namesTroop(*command) && namesPlace(*command) ? cells[1] : cells[0]);
    // Whatever was misread or left over shows as a difference.
    return sameIgnoringCase(textOfOrder(field, action), compact) ? std::optional(action) : std::nullopt;
}

std::unique_ptr<Agent> makeScriptedArmy(const Battlefield& field, const Script& script, int seat)
{
    return std::make_unique<ScriptedArmy>(field, script, seat);
}

} // namespace hexwright::frontline::battle
