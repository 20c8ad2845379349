#include "rules/frontline/frontline_match.h"

#include "rules/frontline/events.h"
#include "rules/frontline/notation.h"

namespace hexwright::frontline {

Moment FrontlineMatch::moment() const
{
    const bool acting = m_state.stage == State::Stage::Acting;
    const bool roundOver = m_state.stage == State::Stage::RoundOver;
    return {m_state.round, m_state.mover == m_state.first ? 0 : 1, acting ? seatBit(m_state.mover) : 0, roundOver};
}

BoardView FrontlineMatch::view() const
{
    const State& state = m_state;
    const Definition& definition = *state.definition;
    BoardView view = definition.viewWith(*state.forces, state.oreOwners);
    for (SeatView& row : view.seats) {
        const Side& side = state.side(row.seat);
        row.hp = side.hp;
        row.out = side.hp == 0;
        row.counters = {{"drain", state.drainOf(row.seat)},
                        {"income", state.incomeOf(row.seat)},
                        {"orders", row.seat == state.mover ? state.ordersLeft : 0},
                        {"ore", side.ore}};
        Token& home = view.tokens.emplace_back(definition.headquartersToken(state.force(row.seat), row.seat));
        home.id = row.seat;
        home.hp = side.hp;
    }
    const auto attacks = [&](const Unit& unit) { return mayStillAttack(state, unit); };
    // With nothing else left to do, a person need not choose it first.
    const bool onlyOne = state.ordersLeft == 0 && std::ranges::count_if(state.units, attacks) == 1;
    for (const Unit& unit : state.units) {
        Token& token = view.tokens.emplace_back(definition.tokenOf(*unit.troop, unit.seat, unit.square));
        token.id = unit.id;
        token.hp = unit.hp;
        token.spent = unit.readiness != Readiness::Fresh && !attacks(unit);
        token.active = onlyOne && attacks(unit) && !state.outcome.over();
        if (unit.piece != none && !definition.scenario.pieces[unit.piece].picture.empty())
            token.picture = definition.scenario.pieces[unit.piece].picture;
    }
    return view;
}

void FrontlineMatch::addSurvivors(std::vector<Survivor>& survivors) const
{
    for (const Unit& unit : m_state.units) {
        if (unit.piece != none && !m_state.definition->scenario.pieces[unit.piece].name.empty())
            survivors.push_back({unit.piece, unit.troop->card, unit.hp, unit.troop->hp});
    }
}

std::uint64_t FrontlineMatch::hash() const
{
    const State& state = m_state;
    Hasher hasher;
    hasher.add(state.stage, state.first, state.mover, state.round, state.ordersLeft, state.outcome.winners);
    for (const int seat : {1, 2})
        hasher.add(state.force(seat).nation, state.side(seat).hp, state.side(seat).ore);
    for (const Unit& unit : state.units)
        hasher.add(unit.troop->card, unit.seat, unit.square, unit.hp, unit.readiness);
    for (const int owner : state.oreOwners)
        hasher.add(owner);
    return hasher.value();
}

void FrontlineMatch::advance(EventSink* sink)
{
    if (m_state.stage != State::Stage::Acting && !m_state.outcome.over())
        beginTurn(m_state, sink);
}

bool FrontlineMatch::apply(const Action& action, EventSink* sink)
{
    const Command command = commandOf(*m_state.definition, action);
    const bool mayAct =
        m_state.stage == State::Stage::Acting && action.seat == m_state.mover && command.deed <= Deed::Resign;
    const Hindrance hindrance = mayAct ? hindranceOf(m_state, command) : Hindrance::NotYourTurn;
    if (hindrance == Hindrance::None) {
        carryOut(m_state, command, sink);
    } else if (sink != nullptr) {
        sink->record({.reason = static_cast<std::uint8_t>(hindrance),
                      .onBoard = command.deed < Deed::End,
                      .at = action.at,
                      .from = action.by,
                      .subject = actorOf(action.seat)});
    }
    return hindrance == Hindrance::None;
}

void FrontlineMatch::addLegalActions(int seat, std::vector<Action>& actions) const
{
    for (const Command& command : commandsOf(m_state))
        actions.push_back(actionOf(*m_state.definition, seat, command));
}

} // namespace hexwright::frontline
