#include "rules/arena/engine/ties.h"

#include <ranges>

namespace hexwright::arena {
namespace {

/// describe(index, hasher) adds what tells that thing from the others.
std::vector<int> inTieOrder(const State& state, const Chance& chance, std::size_t count, auto takesPart, auto describe)
{
    std::vector<int> order;
    for (int index = 0; std::cmp_less(index, count); ++index) {
        if (takesPart(index))
            order.push_back(index);
    }
    if (order.size() < 2 || state.settings().tieOrder == TieOrder::Listed)
        return order;
    std::vector<std::pair<std::uint64_t, int>> lots;
    lots.reserve(order.size());
    for (const int index : order) {
        Hasher lot;
        lot.add(chance.lots, state.round, state.stage);
        describe(index, lot);
        lots.emplace_back(lot.value(), index);
    }
    std::ranges::sort(lots);
    std::ranges::copy(std::views::values(lots), order.begin());
    return order;
}

} // namespace

std::vector<int> piecesToPlace(const State& state, const Chance& chance)
{
    const std::vector<Piece>& pieces = state.definition->scenario.pieces;
    return inTieOrder(
        state, chance, pieces.size(), [&](int index) { return pieces[index].kind != PieceKind::Spawn; },
        [&](int index, Hasher& lot) { lot.add(pieces[index].kind, pieces[index].at.q, pieces[index].at.r); });
}

std::vector<int> dueWaves(const State& state, const Chance& chance)
{
    const std::vector<WaveRule>& waves = state.definition->waves;
    const auto describe = [&](int index, Hasher& lot) {
        const Wave& wave = state.definition->scenario.waves[index];
        const Cell at = state.cellOf(waves[index].origin.hex);
        lot.add(at.q, at.r, waves[index].origin.facing, wave.countIn(state.round), wave.round, wave.every,
                wave.card.size());
        for (const char letter : wave.card + wave.lane)
            lot.add(static_cast<unsigned char>(letter));
    };
    return inTieOrder(
        state, chance, waves.size(),
        [&](int index) { return state.definition->scenario.waves[index].isDue(state.round); }, describe);
}

std::vector<int> finishedSpawners(const State& state, const Chance& chance, bool paid)
{
    const std::vector<Spawner>& spawners = state.spawners;
    return inTieOrder(
        state, chance, spawners.size(),
        [&](int index) { return spawners[index].finished && (spawners[index].order != none) == paid; },
        [&](int index, Hasher& lot) {
            const Cell at = state.cellOf(spawners[index].origin.hex);
            lot.add(at.q, at.r);
        });
}

} // namespace hexwright::arena
