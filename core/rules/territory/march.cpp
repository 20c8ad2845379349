#include "rules/territory/round.h"

namespace hexwright::territory {
namespace {

void setOut(State& state, Seat& seat)
{
    for (const SharedRoute& path : seat.paths) {
        const Hex from = path->hexes.front();
        if (const int count = std::exchange(state.plots[from].garrison, 0); count > 0)
            seat.columns.push_back({++state.lastColumnId, count, from, 0, path});
    }
}

/// Columns on one hex with one goal become the oldest of them.
void regroup(std::vector<Column>& columns)
{
    std::ranges::sort(columns, {}, [](const Column& each) { return std::tuple(each.hex, each.goal(), each.id); });
    Column* leader = nullptr;
    for (Column& column : columns) {
        if (leader != nullptr && leader->hex == column.hex && leader->goal() == column.goal())
            addCapped(leader->count, std::exchange(column.count, 0));
        else if (column.count > 0)
            leader = &column;
    }
    std::erase_if(columns, [](const Column& column) { return column.count == 0; });
}

/// Columns are kept sorted by hex, and going by that would favour whoever marches against it.
std::vector<Column*> oldestFirst(std::span<Column> columns)
{
    std::vector<Column*> order;
    order.reserve(columns.size());
    for (Column& column : columns)
        order.push_back(&column);
    std::ranges::sort(order, {}, &Column::id);
    return order;
}

void eliminate(const Game& game, int seat)
{
    game.state.seats[seat] = {};
    int tiles = 0;
    for (Plot& plot : game.state.plots) {
        if (plot.owner == seat) {
            plot = {.level = plot.level, .dormant = true, .rule = plot.rule, .stockpile = plot.stockpile};
            ++tiles;
        }
    }
    game.log({.type = EventType::Out, .subject = actorOf(seat), .amount = tiles});
}

/// One column's round.
class Advance {
public:
    Advance(const Game& game, int seat, Column& column)
        : m_game(game), m_state(game.state), m_seat(seat), m_column(column)
    {
    }

    void run()
    {
        const int steps = stepsThisRound();
        for (int taken = 0; taken < steps && m_column.count > 0; ++taken)
            step();
        if (m_column.hex == m_column.goal() && m_state.isFriendly(m_column.hex, m_seat))
            addCapped(m_state.plots[m_column.hex].garrison, std::exchange(m_column.count, 0));
    }

private:
    [[nodiscard]] int stepsThisRound() const
    {
        const auto ahead = std::span(m_column.route->hexes).subspan(m_column.step);
        const int left = static_cast<int>(ahead.size()) - 1;
        const auto onLane = [&](int steps) { return m_state.definition->ground[ahead[steps]].lane; };
        int laneSteps = 0;
        while (laneSteps < std::min(left, m_state.settings().laneSpeed) && onLane(laneSteps) && onLane(laneSteps + 1))
            ++laneSteps;
        return std::max(laneSteps, std::min(left, m_state.settings().speed));
    }

    void step()
    {
        m_from = std::exchange(m_column.hex, m_column.route->hexes[++m_column.step]);
        m_game.logAt({.type = EventType::Move, .subject = actorOf(m_seat), .amount = m_column.count}, m_column.hex,
                     m_from);
        if (m_state.isFriendly(m_column.hex, m_seat))
            return;
        Plot& plot = m_state.plots[m_column.hex];
        for (const int enemy : m_state.seatOrder) {
            if (!m_state.definition->allied(m_seat, enemy))
                fight(enemy);
        }
        if (plot.owner == wildSeat)
            tellFight(wildSeat, trade(plot.garrison));
        if (m_column.count > 0 && !plot.dormant)
            claim(plot);
    }

    void fight(int enemy)
    {
        int losses = 0;
        for (Column* other :
             oldestFirst(std::ranges::equal_range(m_state.seats[enemy].columns, m_column.hex, {}, &Column::hex)))
            losses += trade(other->count);
        if (Plot& plot = m_state.plots[m_column.hex]; plot.owner == enemy)
            losses += trade(plot.garrison);
        tellFight(enemy, losses);
    }

    int trade(int& defenders)
    {
        const int losses = std::min(m_column.count, defenders);
        m_column.count -= losses;
        defenders -= losses;
        return losses;
    }

    void tellFight(int enemy, int losses) const
    {
        if (losses == 0)
            return;
        m_game.logAt(
            {.type = EventType::Attack, .subject = actorOf(m_seat), .object = actorOf(enemy), .amount = losses},
            m_column.hex, m_from);
        for (const int side : {m_seat, enemy})
            m_game.logAt({.type = EventType::Death, .subject = actorOf(side), .amount = losses}, m_column.hex);
    }

    void claim(Plot& plot)
    {
        const Hex hex = m_column.hex;
        if (const int needed = m_state.unitsToClaim(hex); m_column.count >= needed) {
            m_column.count -= needed;
            take(plot, needed);
            return;
        }
        const int damage = std::exchange(m_column.count, 0) * m_state.settings().claimDamage;
        plot.damage += damage;
        m_game.logAt(
            {.type = EventType::Damage, .subject = actorOf(m_seat), .amount = damage, .detail = m_state.claimHp(hex)},
            hex);
    }

    void take(Plot& plot, int spent)
    {
        const Hex hex = m_column.hex;
        const int loser = plot.owner;
        const bool home = m_state.isHome(hex);
        m_state.clearPath(hex);
        plot = {.owner = static_cast<std::uint8_t>(m_seat)};
        const EventType type = m_state.isNexus(hex) ? EventType::NexusTaken : EventType::TileTaken;
        m_game.logAt({.type = home ? EventType::HomeTaken : type,
                      .subject = actorOf(m_seat),
                      .object = actorOf(loser),
                      .amount = spent},
                     hex);
        if (home)
            eliminate(m_game, loser);
    }

    const Game& m_game;
    State& m_state;
    int m_seat;
    Column& m_column;
    Hex m_from = noHex;
};

} // namespace

void march(const Game& game, int seat)
{
    Seat& own = game.state.seats[seat];
    setOut(game.state, own);
    regroup(own.columns);
    for (Column* column : oldestFirst(own.columns))
        Advance(game, seat, *column).run();
    regroup(own.columns);
    for (Seat& each : game.state.seats)
        std::erase_if(each.columns, [](const Column& column) { return column.count == 0; });
}

} // namespace hexwright::territory
