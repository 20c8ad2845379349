#include "rules/territory/territory_match.h"

#include "rules/territory/marshal.h"
#include "rules/territory/narration.h"
#include "rules/territory/orders.h"
#include "rules/territory/report.h"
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
    return infoOf(m_state, action);
}

void TerritoryMatch::offersFor(std::optional<Cell> chosen, std::vector<Action>& actions) const
{
    listOffers(m_state, chosen ? m_state.definition->graph.hexAt(*chosen) : noHex, actions);
}

std::optional<Action> TerritoryMatch::unlistedAction(Cell by, Cell at) const
{
    const Action path = orderOf(Verb::Path, m_state.seatToAct(), by, at);
    return judge(m_state, path) == Refusal::None ? std::optional(path) : std::nullopt;
}

std::vector<Cell> TerritoryMatch::routeOf(const Action& action) const
{
    if (static_cast<Verb>(action.verb) != Verb::Path)
        return {};
    // A copy of the dice chooses the very way that the order will.
    Random dice = m_state.dice;
    const HexGraph& graph = m_state.definition->graph;
    return cellsOf(m_state, *findRoute(*m_state.definition, graph.hexAt(action.by), graph.hexAt(action.at), dice));
}

TurnWords TerritoryMatch::turnWords(std::optional<Cell> chosen) const
{
    return turnWordsOf(m_state, chosen);
}

Message TerritoryMatch::whyNothingAt(Cell by, Cell at) const
{
    const Action path = orderOf(Verb::Path, m_state.seatToAct(), by, at);
    const Refusal refusal = judge(m_state, path);
    return refusal == Refusal::None ? Message() : narrate(m_state.settings(), refusalEvent(path, refusal));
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

std::vector<Standing> TerritoryMatch::standings() const
{
    return standingsOf(m_state);
}

std::vector<Facts> TerritoryMatch::factsAt(Cell cell) const
{
    return factsOf(m_state, cell);
}

} // namespace hexwright::territory
