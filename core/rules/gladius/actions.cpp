#include "rules/gladius/actions.h"

#include "base/spelling.h"
#include "base/word_lists.h"
#include "rules/board/typed_cells.h"
#include "rules/gladius/duel_match.h"

namespace hexwright::gladius {
namespace {

// Both kinds of step are one verb, and the other verbs follow the choices.
static_assert(static_cast<int>(Verb::Special) + 1 == static_cast<int>(Choice::Special));

class ScriptedGladiator final : public Agent {
public:
    ScriptedGladiator(const Script& script, int seat)
    {
        for (std::size_t index = 0; index < script.size(); ++index) {
            const ScriptEntry& entry = script[index];
            if (entry.seat != seat)
                continue;
            if (keywordIn<Verb>(entry.verb, scriptPlace(index)) == Verb::Move)
                board::neededCell(entry, &ScriptEntry::at, scriptPlace(index));
            m_entries.emplace(entry.round, entry);
        }
    }

private:
    Action choose(const Match& match, int seat) override
    {
        const auto due = m_entries.lower_bound(match.moment().round);
        if (due == m_entries.end() || due->first != match.moment().round)
            return actionOf(Verb::Guard, seat);
        const ScriptEntry entry = m_entries.extract(due).mapped();
        const Verb verb = keywordIn<Verb>(entry.verb);
        const Cell here = DuelMatch::of(match).ring().fighters[sideOf(seat)].at;
        return entry.at && (verb == Verb::Move || verb == Verb::Special)
                   ? actionOf(verb, seat, entry.by.value_or(here), *entry.at)
                   : actionOf(verb, seat);
    }

    std::multimap<int, ScriptEntry> m_entries; ///< by round
};

} // namespace

Action actionOf(const Ring& ring, int side, const Plan& plan)
{
    const auto verb = static_cast<Verb>(std::max(static_cast<int>(plan.choice) - 1, 0));
    const Cell from = ring.fighters[side].at;
    return plan.to == from ? actionOf(verb, side + 1) : actionOf(verb, side + 1, from, plan.to);
}

Plan planOf(const Ring& ring, const Action& action)
{
    const int side = sideOf(action.seat);
    if (static_cast<Verb>(action.verb) == Verb::Move)
        return {ring.stepTo(side, action.at), action.at};
    const auto choice = static_cast<Choice>(action.verb + 1);
    const Fighter& fighter = ring.fighters[side];
    return {choice, (*fighter.kind)[choice].steps > 0 && action.by != action.at ? action.at : fighter.at};
}

std::string notationOf(const Action& action)
{
    const auto verb = static_cast<Verb>(action.verb);
    const std::string name(nameOf(verb));
    const bool hasCells = verb == Verb::Move || (verb == Verb::Special && action.by != action.at);
    return hasCells ? name + '(' + cellText(action.by) + ',' + cellText(action.at) + ')' : name;
}

std::optional<Action> parseNotation(int seat, std::string_view text)
{
    std::string compact(text);
    std::erase(compact, ' ');
    const auto cells = board::cellsTypedIn(compact.substr(std::min(compact.find('('), compact.size())));
    for (int verb = 0; verb <= static_cast<int>(Verb::Resign); ++verb) {
        const Action action = actionOf(static_cast<Verb>(verb), seat, cells[0], cells[1]);
        if (sameIgnoringCase(notationOf(action), compact))
            return action;
    }
    return std::nullopt;
}

std::unique_ptr<Agent> makeScriptedSeat(const Script& script, int seat)
{
    return std::make_unique<ScriptedGladiator>(script, seat);
}

} // namespace hexwright::gladius
