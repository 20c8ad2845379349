#include "rules/territory/advance.h"
#include "rules/territory/round.h"

namespace hexwright::territory {
namespace {

void setOut(State& state, Seat& seat)
{
    const auto kinds = static_cast<int>(state.definition->kinds.size());
    for (const SharedRoute& path : seat.paths) {
        const Hex from = path->hexes.front();
        Plot& plot = state.plots[from];
        for (int kind = 0; kind < kinds; ++kind) {
            if (const int health = std::exchange(plot.garrison.byKind[kind], 0); health > 0)
                seat.columns.push_back({++state.lastColumnId, kind, health, from, plot.goal, 0, 0, 0, path});
        }
    }
}

/// Columns that go on from one hex alike become the oldest of them, and spent ones go.
void regroup(const State& state, std::vector<Column>& columns)
{
    // Lists of the columns on each hex, by their places from 1. Kept between calls, so that a map's size costs nothing.
    thread_local std::vector<int> lastAt;
    thread_local std::vector<int> before;
    lastAt.resize(std::max(lastAt.size(), state.plots.size()));
    before.resize(std::max(before.size(), columns.size()));
    const auto marchOf = [](const Column& each) { return std::tuple(each.goal, each.kind, each.effort); };
    int kept = 0;
    for (Column& column : columns) {
        if (column.health == 0)
            continue;
        int place = lastAt[column.hex];
        while (place != 0 && marchOf(columns[place - 1]) != marchOf(column))
            place = before[place - 1];
        if (place != 0) {
            addCapped(columns[place - 1].health, column.health);
            addCapped(columns[place - 1].cargo, column.cargo);
            continue;
        }
        before[kept] = std::exchange(lastAt[column.hex], kept + 1);
        if (Column& slot = columns[kept++]; &slot != &column)
            slot = std::move(column);
    }
    columns.resize(kept);
    for (const Column& column : columns)
        lastAt[column.hex] = 0;
}

} // namespace

void march(const Game& game, int seat)
{
    State& state = game.state;
    Seat& own = state.seats[seat];
    state.lift(seat);
    setOut(state, own);
    regroup(state, own.columns);
    std::uint32_t struck = 0;
    for (Column& column : own.columns)
        struck |= advance(game, seat, column);
    regroup(state, own.columns);
    state.place(seat);
    for (; struck != 0; struck &= struck - 1) {
        const int enemy = std::countr_zero(struck);
        state.lift(enemy);
        std::erase_if(state.seats[enemy].columns, [](const Column& column) { return column.health == 0; });
        state.place(enemy);
    }
}

} // namespace hexwright::territory
