#include "rules/frontline/notation.h"

#include "base/spelling.h"
#include "base/typed_text.h"
#include "base/word_lists.h"
#include "rules/board/typed_cells.h"

namespace hexwright::frontline {
namespace {

Action typedAction(const Definition& definition, int seat, Deed deed, Cell by, Cell at)
{
    Action action = actionOf(definition, seat, {deed});
    if (deed == Deed::Move || deed == Deed::Attack)
        action.by = by;
    if (deed < Deed::End)
        action.at = at;
    if (deed == Deed::Attack)
        action.extra = definition.ground.indexOf(by);
    return action;
}

std::int16_t troopCardCalled(const Definition& definition, std::string_view id)
{
    const int troop = definition.army.find(id);
    return static_cast<std::int16_t>(troop == none ? none : definition.army.troops[troop].card);
}

std::string withoutSpaces(std::string_view text)
{
    std::string compact(text);
    std::erase(compact, ' ');
    return compact;
}

Action scriptedAction(const Definition& definition, const ScriptEntry& entry, const Message& place)
{
    const auto deed = keywordIn<Deed>(entry.verb, place);
    const Cell by = deed < Deed::Build ? board::neededCell(entry, &ScriptEntry::by, place) : Cell();
    const Cell at = deed < Deed::End ? board::neededCell(entry, &ScriptEntry::at, place) : Cell();
    Action action = typedAction(definition, entry.seat, deed, by, at);
    if (deed == Deed::Build) {
        action.card = troopCardCalled(definition, entry.card);
        if (action.card == none)
            throw Error(Message::tr("the scenario has no troop “%1”").arg(entry.card), place);
    }
    return action;
}

class ScriptedSide final : public Agent {
public:
    ScriptedSide(const Definition& definition, const Script& script, int seat) : m_end(actionOf(definition, seat, {}))
    {
        for (std::size_t index = 0; index < script.size(); ++index) {
            if (script[index].seat == seat)
                m_due.emplace(script[index].round, scriptedAction(definition, script[index], scriptPlace(index)));
        }
    }

    Action choose(const Match& match, int /*seat*/) override { return takeUpTo(match.moment().round).value_or(m_end); }

    std::optional<Action> overdue(const Match& match) override
    {
        const Moment now = match.moment();
        return now.roundOver ? takeUpTo(now.round) : std::nullopt;
    }

private:
    std::optional<Action> takeUpTo(int round)
    {
        if (m_due.empty() || m_due.begin()->first > round)
            return std::nullopt;
        return m_due.extract(m_due.begin()).mapped();
    }

    Action m_end;
    std::multimap<int, Action> m_due; ///< by round
};

} // namespace

Action actionOf(const Definition& definition, int seat, const Command& command)
{
    const Ground& ground = definition.ground;
    Action action{static_cast<std::uint8_t>(command.deed), static_cast<std::uint8_t>(seat)};
    if (command.deed >= Deed::End)
        return action;
    const bool attacks = command.deed == Deed::Attack;
    action.card = static_cast<std::int16_t>(command.troop == nullptr ? none : command.troop->card);
    action.by = ground[command.deed == Deed::Build ? ground.headquarters.at(seat == 2 ? 1 : 0) : command.from].cell;
    action.at = ground[attacks ? command.target : command.to].cell;
    action.extra = attacks ? command.to : 0;
    return action;
}

Command commandOf(const Definition& definition, const Action& action)
{
    const Ground& ground = definition.ground;
    const auto deed = static_cast<Deed>(action.verb);
    const int at = ground.indexOf(action.at);
    if (deed == Deed::Attack)
        return {deed, ground.indexOf(action.by), std::clamp(action.extra, 0, ground.size() - 1), at};
    if (deed != Deed::Build)
        return {deed, ground.indexOf(action.by), at};
    const auto& troops = definition.army.troops;
    const auto troop = std::ranges::find(troops, action.card, &Troop::card);
    return {.deed = deed, .to = at, .troop = troop == troops.end() ? nullptr : &*troop};
}

std::string notationOf(const Definition& definition, const Action& action)
{
    const Command command = commandOf(definition, action);
    std::string name(nameOf(command.deed));
    if (command.deed >= Deed::End)
        return name;
    std::string first = cellText(action.by);
    if (command.deed == Deed::Build)
        first = command.troop == nullptr ? std::string() : definition.scenario.cards[command.troop->card].id;
    else if (command.deed == Deed::Attack && command.to != command.from)
        first += ',' + cellText(definition.ground[command.to].cell);
    return name + '(' + first + ',' + cellText(action.at) + ')';
}

std::optional<Action> parseNotation(const Definition& definition, int seat, std::string_view text)
{
    const std::size_t open = std::min(text.find('('), text.size());
    const std::size_t lastComma = text.rfind(',');
    // An id may hold commas and spaces, so it is all that comes before the last two numbers.
    const std::size_t idEnd = lastComma == std::string_view::npos ? open : text.rfind(',', lastComma - 1);
    const auto cellsAfter = [&](std::size_t start) {
        return board::cellsTypedIn(text.substr(std::min(start, text.size())));
    };
    const auto [first, second, third] = cellsAfter(open);
    Action charge = typedAction(definition, seat, Deed::Attack, first, third);
    charge.extra = definition.ground.indexOf(second);
    Action build = typedAction(definition, seat, Deed::Build, {}, cellsAfter(idEnd).front());
    if (open < idEnd && idEnd < text.size()) {
        const std::string_view id = text.substr(open + 1, idEnd - open - 1);
        build.card = troopCardCalled(definition, definition.army.find(id) == none ? withoutOuterBlanks(id) : id);
    }

    const std::string compact = withoutSpaces(text);
    for (const Action& action : {typedAction(definition, seat, Deed::Move, first, second),
                                 typedAction(definition, seat, Deed::Attack, first, second), charge, build,
                                 actionOf(definition, seat, {Deed::End}), actionOf(definition, seat, {Deed::Resign})}) {
        if (sameIgnoringCase(withoutSpaces(notationOf(definition, action)), compact))
            return action;
    }
    return std::nullopt;
}

std::unique_ptr<Agent> makeScriptedSide(const Definition& definition, const Script& script, int seat)
{
    return std::make_unique<ScriptedSide>(definition, script, seat);
}

} // namespace hexwright::frontline
