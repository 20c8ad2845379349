#include "rules/frontline/battle/battle_match.h"

namespace hexwright::frontline::battle {
namespace {

void showUnit(BoardView& view, const BattleState& state, const Unit& unit)
{
    const Battlefield& field = *state.field;
    Token token = unit.isHeadquarters() ? field.headquartersToken(state.forceOf(unit.seat), unit.seat)
                                        : field.tokenOf(*unit.troop, unit.seat, unit.square);
    token.id = unit.id();
    token.hp = unit.hp;
    token.maxHp = unit.fullHp;
    token.spent = state.isFleeing(unit);
    view.tokens.push_back(std::move(token));

    const int goal = unit.latestOrder().goal;
    if (goal != unit.square && (unit.isHeadquarters() || !state.hasArrived(unit)))
        view.paths.push_back({unit.seat, field.route(unit.seat, unit.square, goal)});
}

void showSeat(SeatView& row, const BattleState& state)
{
    const Side& side = state.side(row.seat);
    row.hp = std::max(side.morale, 0);
    row.maxHp = state.fullMoraleOf(row.seat);
    row.counters = {{"drain", state.side(rivalOf(row.seat)).oreTiles},
                    {"income", state.incomeOf(row.seat)},
                    {"morale", side.morale},
                    {"ore", side.ore},
                    {"oreTiles", side.oreTiles},
                    {"secondsLeft", state.field->battle.totalSeconds - state.second},
                    {"troops", side.troopCount()}};
}

} // namespace

void BattleMatch::redrawHidden(int seat, std::uint64_t /*seed*/)
{
    for (const int other : {1, 2}) {
        if (other != seat)
            m_state.forgetSecretsOf(other);
    }
}

Moment BattleMatch::moment() const
{
    return {m_state.second, m_state.tick, seatBit(awaits(m_state, 1) ? 1 : 0) | seatBit(awaits(m_state, 2) ? 2 : 0),
            m_state.secondOver, m_state.side(1).hasActed || m_state.side(2).hasActed};
}

BoardView BattleMatch::view() const
{
    const Battlefield& field = *m_state.field;
    const int ticks = field.battle.ticksASecond;
    std::vector<int> owners(field.ground.ore.size());
    std::vector<TileSign> signs;
    for (std::size_t index = 0; index < field.mines.size(); ++index) {
        const Holding& holding = m_state.holdings[index];
        for (const int square : field.mines[index].squares) {
            owners[field.ground[square].ore] = holding.owner;
            if (holding.taker != 0)
                signs.push_back({.at = field.cellOf(square),
                                 .occupier = holding.taker,
                                 .timer = holding.ticks / ticks,
                                 .timerEnd = field.battle.takeSeconds});
        }
    }
    BoardView view = field.viewWith(*m_state.forces, owners);
    view.signs.insert(view.signs.end(), signs.begin(), signs.end());
    for (SeatView& row : view.seats) {
        showSeat(row, m_state);
        for (const Unit& unit : m_state.side(row.seat).units)
            showUnit(view, m_state, unit);
    }

    return view;
}

} // namespace hexwright::frontline::battle
