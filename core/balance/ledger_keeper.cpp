#include "balance/ledger_keeper.h"

#include "model/ability_kinds.h"
#include "model/game_type.h"

namespace hexwright::balance {

LedgerKeeper::LedgerKeeper(const Scenario& scenario)
    : m_hasWaves(scenario.rules->reads(ScenarioList::Waves)), m_abilities(abilitiesIn(scenario).size()),
      m_hasFired(m_abilities.size())
{
    const std::vector<std::string> counters = countersIn(scenario);
    m_counts.resize(counters.size());
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (held.effect.kind == EffectKind::Count && !held.effect.whose)
            m_gameCounters.insert(
                static_cast<int>(std::ranges::lower_bound(counters, held.effect.name) - counters.begin()));
    }
    m_seats = std::max(m_seats, scenario.rules->fixedSeats + 1);
    for (const Piece& piece : scenario.pieces)
        m_seats = std::max(m_seats, piece.seat + 1);
    m_damage.resize((scenario.cards.size() + 1) * m_seats);
}

void LedgerKeeper::beginGame()
{
    m_entries.clear();
    std::ranges::fill(m_hasFired, 0);
    std::ranges::fill(m_counts, 0);
    m_lastWave = 0;
    m_rounds.clear();
    m_countsRound = m_hasToLook = false;
    m_triggered.clear();
    m_bred.clear();
}

void LedgerKeeper::beginRound()
{
    m_countsRound = m_hasToLook = m_hasWaves && std::ssize(m_rounds) < Ledger::mostRounds;
    if (m_countsRound)
        m_rounds.push_back({.games = 1});
}

void LedgerKeeper::noteWildForce(const Match& match)
{
    const WildForce force = match.wildForce();
    m_rounds.back().wildFigures = force.figures;
    m_rounds.back().wildHealth = force.health;
}

void LedgerKeeper::noteInRound(std::vector<Ledger::Pair>& happenings, int index) const
{
    if (m_countsRound && index >= 0)
        happenings.emplace_back(index, static_cast<int>(m_rounds.size()));
}

void LedgerKeeper::countRounds(const Outcome& outcome)
{
    if (m_countsRound && outcome.result == Result::Loss)
        m_rounds.back().lost = 1;
    m_ledger.rounds.resize(std::max(m_ledger.rounds.size(), m_rounds.size()));
    for (std::size_t round = 0; round < m_rounds.size(); ++round)
        m_ledger.rounds[round] += m_rounds[round];
    const auto countOnce = [](std::vector<Ledger::Pair>& happenings, std::map<Ledger::Pair, std::int64_t>& games) {
        std::ranges::sort(happenings);
        happenings.erase(std::ranges::unique(happenings).begin(), happenings.end());
        for (const Ledger::Pair& happening : happenings)
            ++games[happening];
    };
    countOnce(m_triggered, m_ledger.triggered);
    countOnce(m_bred, m_ledger.bred);
}

void LedgerKeeper::noteOther(const Event& event, unsigned eventTraits)
{
    if ((eventTraits & EventKind::Invokes) != 0 && event.ability >= 0) {
        AbilityCounts& ability = m_abilities[event.ability];
        m_entries.push_back({&ability.firings, 1});
        if (std::exchange(m_hasFired[event.ability], 1) == 0)
            m_entries.push_back({&ability.games, 1});
    } else if ((eventTraits & EventKind::Counts) != 0 && event.reason == 0) {
        m_counts[event.detail] += event.amount;
        if (event.wave > 0)
            m_entries.push_back({&m_ledger.countedByWave[{event.detail, event.wave}], event.amount});
    } else if ((eventTraits & EventKind::Fires) != 0) {
        noteInRound(m_triggered, event.detail);
    } else if ((eventTraits & EventKind::Spawns) != 0 && event.wave == 0 && event.subject.seat == wildSeat) {
        noteInRound(m_bred, event.detail);
    } else if ((eventTraits & EventKind::Spawns) != 0 && event.wave > 0 && !m_counts.empty()) {
        WaveCounts& wave = m_ledger.waves[event.wave];
        m_entries.push_back({&wave.figures, event.amount});
        if (std::exchange(m_lastWave, event.wave) != event.wave)
            m_entries.push_back({&wave.games, 1});
    }
}

void LedgerKeeper::endGame(const Match& match)
{
    look(match);
    countRounds(match.outcome());
    for (const Entry& entry : m_entries)
        *entry.sum += entry.amount;
    for (const int counter : m_gameCounters)
        m_ledger.counters[counter].add(
            static_cast<int>(std::clamp<std::int64_t>(m_counts[counter], -Ledger::mostCounted, Ledger::mostCounted)));

    m_survivors.clear();
    match.addSurvivors(m_survivors);
    // A piece may have left several of one card behind.
    const auto keyOf = [](const Survivor& survivor) { return Ledger::Pair(survivor.piece, survivor.card); };
    std::ranges::sort(m_survivors, {}, keyOf);
    for (const Survivor* last = nullptr; const Survivor& survivor : m_survivors) {
        const bool isFirst = last == nullptr || keyOf(*last) != keyOf(survivor);
        m_ledger.survivors[keyOf(survivor)] += {isFirst ? 1 : 0, survivor.health, survivor.fullHealth};
        last = &survivor;
    }
}

Ledger LedgerKeeper::finish()
{
    for (int index = 0; index < std::ssize(m_damage); ++index) {
        if (m_damage[index] != DamageCounts{})
            m_ledger.damage[{index % m_seats, index / m_seats - 1}] = m_damage[index];
    }
    for (int index = 0; index < std::ssize(m_abilities); ++index) {
        if (m_abilities[index] != AbilityCounts{})
            m_ledger.abilities[index] = m_abilities[index];
    }
    // A game that was cut short has made room for what it never added.
    std::erase_if(m_ledger.waves, [](const auto& wave) { return wave.second.games == 0; });
    std::erase_if(m_ledger.countedByWave, [](const auto& counted) { return counted.second == 0; });
    return std::move(m_ledger);
}

} // namespace hexwright::balance
