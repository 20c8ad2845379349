#include "balance/even/start_shifter.h"

#include "measure/walk_map.h"

#include <limits>

namespace hexwright::balance {

StartShifter::StartShifter(const MapDraft& draft, const MapImages& symmetry, const Progress& progress)
    : m_draft(draft), m_symmetry(symmetry)
{
    for (const Piece& start : draft.map().piecesOf(PieceKind::Start)) {
        m_choice.push_back(m_starts.size());
        m_places.push_back({start.at, m_starts.size()});
        m_starts.push_back(start);
        m_wanted.push_back(oneRival);
    }
    for (const std::size_t start : m_choice) {
        const Cell from = m_starts[start].at;
        for (const Cell to : hexagon(from, 2)) {
            if (to != from && MapDraft(draft).moveStart(from, to))
                m_places.push_back({to, start, hexDistance(from, to)});
        }
    }
    const WalkMap ground(draft.map());
    for (Place& place : m_places) {
        progress.check();
        const WalkMap::Walks walks = ground.walksFrom(place.cell, StepCost::ByRules);
        for (const Place& other : m_places) {
            const bool isRival = m_starts[other.start].teamOrSeat() != m_starts[place.start].teamOrSeat();
            place.ticks.push_back(isRival ? std::max(walks.ticksTo(other.cell), 0) : 0);
        }
    }
}

Scenario StartShifter::shifted()
{
    std::int64_t least = costOf(m_choice);
    for (bool gains = true; std::exchange(gains, false);) {
        for (const Place& place : m_places) {
            Choice tried = withTwinsAt(m_choice, place);
            if (const std::int64_t cost = costOf(tried); cost < least) {
                least = cost;
                m_choice = std::move(tried);
                gains = true;
            }
        }
    }
    // A start that has moved as another's twin is no longer found, and so is not moved twice.
    MapDraft draft = m_draft;
    for (const std::size_t index : m_choice) {
        if (const Place& place = m_places[index]; place.steps > 0)
            draft.moveStart(m_starts[place.start].at, place.cell);
    }
    return draft.map();
}

void StartShifter::learn(const std::map<int, int>& leads)
{
    // One more rival costs about 2.3 wholePushes. The even threat counts as one lesson, since a lead is partly luck.
    const std::vector<int> threats = threatsOf(m_choice);
    ++m_lessons;
    for (std::size_t start = 0; start < m_starts.size(); ++start) {
        const int bearable = threats[start] + leads.at(m_starts[start].teamOrSeat()) * 10 / 23;
        m_wanted[start] += (bearable - m_wanted[start]) / (m_lessons + 1);
    }
}

int StartShifter::worstMiss() const
{
    const auto [least, most] = std::ranges::minmax(threatsOf(m_choice));
    return std::max(oneRival - least, most - oneRival);
}

StartShifter::Choice StartShifter::withTwinsAt(Choice choice, const Place& place) const
{
    choice[place.start] = &place - m_places.data();
    for (const Likeness& image : m_symmetry) {
        const auto twin = std::ranges::find_if(m_places, [&](const Place& other) {
            return other.cell == image.motion(place.cell) &&
                   m_starts[other.start].at == image.motion(m_starts[place.start].at);
        });
        if (twin != m_places.end())
            choice[twin->start] = twin - m_places.begin();
    }
    return choice;
}

std::vector<int> StartShifter::threatsOf(const Choice& choice) const
{
    std::vector<int> threats(choice.size());
    std::vector<std::int64_t> odds(choice.size());
    for (const std::size_t from : choice) {
        const std::vector<int>& ticks = m_places[from].ticks;
        int nearest = std::numeric_limits<int>::max();
        for (const std::size_t to : choice)
            nearest = ticks[to] > 0 && ticks[to] < nearest ? ticks[to] : nearest;
        // The odds fall with the sixth power of the walk, which fits the games best.
        std::int64_t all = 1;
        for (std::size_t start = 0; start < choice.size(); ++start) {
            const int walk = ticks[choice[start]];
            const std::int64_t near = walk == 0 ? 0 : std::int64_t{256} * nearest / walk;
            all += odds[start] = near * near * near * near * near * near;
        }
        for (std::size_t start = 0; start < choice.size(); ++start)
            threats[start] += static_cast<int>(odds[start] * oneRival / all);
    }
    return threats;
}

std::int64_t StartShifter::costOf(const Choice& choice) const
{
    // A start stays unless moving it does some good.
    constexpr std::int64_t costOfAStep = 1500;
    // Beyond this, tiles hardly make up for a miss.
    constexpr std::int64_t grave = 300;
    const std::vector<int> threats = threatsOf(choice);
    std::int64_t cost = 0;
    for (std::size_t start = 0; start < choice.size(); ++start) {
        const std::int64_t miss = threats[start] - m_wanted[start];
        cost +=
            miss * miss * (grave * grave + miss * miss) / (grave * grave) + costOfAStep * m_places[choice[start]].steps;
    }
    return cost;
}

} // namespace hexwright::balance
