#pragma once

#include "balance/ledger.h"
#include "sim/rule_set.h"

#include <set>

namespace hexwright::balance {

/// Fills a Ledger from the events of one game after another. A game counts only once it is over.
class LedgerKeeper {
public:
    /// Of the events that note() wants.
    static constexpr unsigned traits =
        EventKind::Wounds | EventKind::Invokes | EventKind::Counts | EventKind::Spawns | EventKind::Fires;

    explicit LedgerKeeper(const Scenario& scenario);

    void beginGame();
    /// Without these two, it counts nothing by round.
    void beginRound();
    /// Call it whenever a seat is to act and as a round ends. The first call of each round counts.
    void look(const Match& match)
    {
        if (std::exchange(m_hasToLook, false))
            noteWildForce(match);
    }
    void note(const Event& event, unsigned eventTraits)
    {
        if ((eventTraits & EventKind::Wounds) != 0)
            noteWound(event);
        else
            noteOther(event, eventTraits);
    }
    void endGame(const Match& match);
    Ledger finish();

private:
    struct Entry {
        std::int64_t* sum = nullptr;
        int amount = 0;
    };

    void noteWound(const Event& event)
    {
        m_entries.push_back({&damageOf(event.subject).taken, event.healthLost});
        m_entries.push_back({&damageOf(event.dealer).dealt, event.healthLost});
        if (event.ability >= 0)
            m_entries.push_back({&m_abilities[event.ability].damage, event.healthLost});
        if (m_countsRound && event.subject.seat != wildSeat && event.dealer.seat == wildSeat)
            m_rounds.back().healthLost += event.healthLost;
    }
    void noteWildForce(const Match& match);
    void noteInRound(std::vector<Ledger::Pair>& happenings, int index) const;
    void countRounds(const Outcome& outcome);
    void noteOther(const Event& event, unsigned eventTraits);
    DamageCounts& damageOf(const Actor& actor) { return m_damage[(actor.card + 1) * m_seats + actor.seat]; }

    Ledger m_ledger;
    int m_seats = 1;
    bool m_hasWaves = false;
    // Maps would be too slow for these.
    std::vector<DamageCounts> m_damage;
    std::vector<AbilityCounts> m_abilities;
    std::set<int> m_gameCounters; ///< those that are not only units' own

    // The game in hand.
    std::vector<Entry> m_entries;
    std::vector<std::uint8_t> m_hasFired;
    std::vector<std::int64_t> m_counts;
    int m_lastWave = 0;
    std::vector<Survivor> m_survivors;
    std::vector<RoundCounts> m_rounds;
    bool m_countsRound = false; ///< the last of m_rounds is the one in hand
    bool m_hasToLook = false;
    std::vector<Ledger::Pair> m_triggered;
    std::vector<Ledger::Pair> m_bred;
};

} // namespace hexwright::balance
