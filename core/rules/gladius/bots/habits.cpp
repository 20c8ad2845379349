#include "rules/gladius/bots/habits.h"

namespace hexwright::gladius {
namespace {

bool canStrike(const Ring& ring, int side)
{
    const Gladiator& kind = *ring.fighters[side].kind;
    return std::ranges::any_of(ring.plansOf(side), [&](const Plan& plan) { return kind[plan.choice].isBlow(); });
}

int situationOf(const Ring& ring, int side)
{
    return (canStrike(ring, side) ? 2 : 0) + (canStrike(ring, 1 - side) ? 1 : 0);
}

} // namespace

void Habits::note(const Ring& before, int side, Choice choice)
{
    Record& record = m_records[situationOf(before, side)];
    const auto counts = countsOf(before.plansOf(side));
    for (std::size_t each = 0; each < counts.size(); ++each)
        record.possible[each] += counts[each] > 0 ? 1 : 0;
    ++record.chosen[static_cast<int>(choice)];
    ++record.beats;
}

Habits::Guess Habits::guess(const Ring& ring, int side, const Plans& plans) const
{
    const Record& record = m_records[situationOf(ring, side)];
    const auto counts = countsOf(plans);
    Guess guess{.beats = record.beats};
    for (int index = 0; index < plans.size; ++index) {
        // What has never been possible is taken to be chosen one time in four.
        const auto choice = static_cast<int>(plans.list[index].choice);
        guess.mix[index] = 1 + (4 * record.chosen[choice] + 1) * 1024 / (record.possible[choice] + 1) / counts[choice];
    }
    return guess;
}

std::array<int, allChoices.size()> countsOf(const Plans& plans)
{
    std::array<int, allChoices.size()> counts{};
    for (const Plan& plan : plans)
        ++counts[static_cast<int>(plan.choice)];
    return counts;
}

} // namespace hexwright::gladius
