#include "rules/territory/notation.h"

#include "base/spelling.h"
#include "base/word_lists.h"
#include "rules/territory/orders.h"
#include "rules/territory/territory_match.h"

namespace hexwright::territory {
namespace {

Action orderIn(const Definition& definition, const ScriptEntry& entry, const Message& place)
{
    const Verb verb = keywordIn<Verb>(entry.verb, place);
    const Cell home = definition.graph.cellOf(definition.homes[entry.seat]);
    if (verb != Verb::Path) {
        Action order = orderOf(verb, entry.seat, entry.at.value_or(entry.by.value_or(home)));
        if (verb < Verb::Path && !entry.card.empty()) {
            order.card = definition.unitCardNamed(entry.card);
            if (order.card < 0)
                throw Error(Message::tr("the scenario has no unit “%1”").arg(entry.card), place);
        }
        return order;
    }
    if (!entry.at)
        throw Error(Message::tr("“%1” needs the hex “at”").arg(entry.verb), place);
    return orderOf(verb, entry.seat, entry.by.value_or(home), entry.at);
}

class ScriptedSeat final : public Agent {
public:
    ScriptedSeat(const Definition& definition, const Script& script, int seat)
    {
        for (std::size_t index = 0; index < script.size(); ++index) {
            if (script[index].seat == seat)
                m_orders.emplace(script[index].round, orderIn(definition, script[index], scriptPlace(index)));
        }
    }

    Action choose(const Match& match, int seat) override { return takeDue(match).value_or(orderOf(Verb::End, seat)); }

    std::optional<Action> overdue(const Match& match) override
    {
        return TerritoryMatch::stateOf(match).phase == Phase::March ? takeDue(match) : std::nullopt;
    }

private:
    std::optional<Action> takeDue(const Match& match)
    {
        if (m_orders.empty() || m_orders.begin()->first > match.moment().round)
            return std::nullopt;
        return m_orders.extract(m_orders.begin()).mapped();
    }

    std::multimap<int, Action> m_orders; ///< by round
};

} // namespace

std::unique_ptr<Agent> makeScriptedSeat(const Definition& definition, const Script& script, int seat)
{
    return std::make_unique<ScriptedSeat>(definition, script, seat);
}

} // namespace hexwright::territory
