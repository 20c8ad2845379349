#include "balance/tally.h"

namespace hexwright::balance {
namespace {

void addEach(std::vector<std::int64_t>& sums, const std::vector<std::int64_t>& more)
{
    sums.resize(std::max(sums.size(), more.size()));
    std::ranges::transform(more, sums, sums.begin(), std::plus());
}

void addEach(std::map<std::string, WinRecord>& sums, const std::map<std::string, WinRecord>& more)
{
    for (const auto& [name, showing] : more) {
        sums[name].games += showing.games;
        sums[name].wins += showing.wins;
    }
}

template <typename Key, typename Sum>
void addEach(std::map<Key, Sum>& sums, const std::map<Key, Sum>& more)
{
    for (const auto& [key, sum] : more)
        sums[key] += sum;
}

} // namespace

PairingRecord& PairingRecord::operator+=(const PairingRecord& other)
{
    games += other.games;
    std::ranges::transform(wins, other.wins, wins.begin(), std::plus());
    return *this;
}

Deeds& Deeds::operator+=(const Deeds& other)
{
    sides += other.sides;
    addEach(built, other.built);
    addEach(events, other.events);
    return *this;
}

Tally& Tally::operator+=(const Tally& other)
{
    games += other.games;
    addEach(wins, other.wins);
    draws += other.draws;
    losses += other.losses;
    limits += other.limits;
    rounds += other.rounds;
    for (const auto& [length, game] : other.firstGameOfLength) {
        std::int64_t& first = firstGameOfLength.try_emplace(length, game).first->second;
        first = std::min(first, game);
    }
    firstContact += other.firstContact;
    for (const auto& [event, times] : other.events)
        events[event] += times;
    actions += other.actions;
    addEach(bots, other.bots);
    addEach(heroes, other.heroes);
    addEach(pairings, other.pairings);
    hash += other.hash;

    addEach(cardGames, other.cardGames);
    leads.resize(std::max(leads.size(), other.leads.size()));
    for (std::size_t round = 0; round < other.leads.size(); ++round) {
        leads[round].games += other.leads[round].games;
        addEach(leads[round].seats, other.leads[round].seats);
    }
    for (const auto& [cell, counts] : other.cells) {
        CellCounts& sums = cells[cell];
        sums.deaths += counts.deaths;
        sums.traffic += counts.traffic;
        sums.spawns += counts.spawns;
    }
    addEach(deeds, other.deeds);
    course += other.course;
    ledger += other.ledger;
    return *this;
}

std::int64_t Tally::count(std::string_view event) const
{
    const auto found = events.find(event);
    return found == events.end() ? 0 : found->second;
}

} // namespace hexwright::balance
