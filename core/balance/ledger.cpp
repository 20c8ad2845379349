#include "balance/ledger.h"

namespace hexwright::balance {
namespace {

void addByKey(auto& sums, const auto& more)
{
    for (const auto& [key, counts] : more)
        sums[key] += counts;
}

} // namespace

AbilityCounts& AbilityCounts::operator+=(const AbilityCounts& other)
{
    return *this = {firings + other.firings, games + other.games, damage + other.damage};
}

DamageCounts& DamageCounts::operator+=(const DamageCounts& other)
{
    return *this = {dealt + other.dealt, taken + other.taken};
}

WaveCounts& WaveCounts::operator+=(const WaveCounts& other)
{
    return *this = {games + other.games, figures + other.figures};
}

HealthLeft& HealthLeft::operator+=(const HealthLeft& other)
{
    return *this = {games + other.games, health + other.health, fullHealth + other.fullHealth};
}

RoundCounts& RoundCounts::operator+=(const RoundCounts& other)
{
    return *this = {games + other.games, lost + other.lost, wildFigures + other.wildFigures,
                    wildHealth + other.wildHealth, healthLost + other.healthLost};
}

Ledger& Ledger::operator+=(const Ledger& other)
{
    addByKey(abilities, other.abilities);
    addByKey(damage, other.damage);
    addByKey(counters, other.counters);
    addByKey(waves, other.waves);
    addByKey(countedByWave, other.countedByWave);
    std::erase_if(countedByWave, [](const auto& counted) { return counted.second == 0; });
    addByKey(survivors, other.survivors);
    rounds.resize(std::max(rounds.size(), other.rounds.size()));
    for (std::size_t round = 0; round < other.rounds.size(); ++round)
        rounds[round] += other.rounds[round];
    addByKey(triggered, other.triggered);
    addByKey(bred, other.bred);
    return *this;
}

} // namespace hexwright::balance
