#include "rules/territory/territory_match.h"

#include "rules/territory/marshal.h"
#include "rules/territory/narration.h"
#include "rules/territory/orders.h"
#include "rules/territory/round.h"
#include "rules/territory/view.h"

namespace hexwright::territory {

Moment TerritoryMatch::moment() const
{
    return {m_state.round, static_cast<int>(m_state.phase), m_state.seatToAct(), m_state.phase == Phase::Update};
}

void TerritoryMatch::advance(EventSink* sink)
{
    if (!m_state.outcome.over() && m_state.seatToAct() == 0)
        advanceRound({m_state, sink});
}

void TerritoryMatch::legalActions(std::vector<Action>& actions) const
{
    listOrders(m_state, actions);
}

bool TerritoryMatch::apply(const Action& action, EventSink* sink)
{
    return giveOrder({m_state, sink}, action);
}

ActionInfo TerritoryMatch::info(const Action& action) const
{
    const auto verb = static_cast<Verb>(action.verb);
    if (verb == Verb::End)
        return {Offer::EndTurn, orderTitle(action)};
    const int owner = m_state.plots[m_state.definition->graph.hexAt(action.at)].owner;
    return {.offer = verb == Verb::Path ? Offer::OnHex : Offer::FromMenu,
            .title = orderTitle(action),
            .apCost = 1,
            .hostile = owner != wildSeat && !m_state.definition->allied(m_state.seatToAct(), owner)};
}

Message TerritoryMatch::whyNothingAt(Cell by, Cell at) const
{
    const Action path = orderOf(Verb::Path, m_state.seatToAct(), by, at);
    if (const Refusal refusal = judge(m_state, path); refusal != Refusal::None)
        return narrate(m_state.settings(), refusalEvent(path, refusal));
    if (const Hex from = m_state.definition->graph.hexAt(by);
        !m_state.spawns(from) && m_state.plots[from].garrison == 0)
        return Message::tr("%1 has no units to send; click it again to make it spawn").arg(cellText(by));
    return Message::tr("Choose a home base, a nexus, or a tile that is not yours within %1 hexes").arg(offeredReach);
}

Action TerritoryMatch::playoutAction(Random& random) const
{
    return marshalOrder(m_state, random);
}

std::optional<int> TerritoryMatch::prospects(int seat) const
{
    return prospectsOf(m_state, seat);
}

BoardView TerritoryMatch::view() const
{
    return viewOf(m_state);
}

} // namespace hexwright::territory
