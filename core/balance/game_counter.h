#pragma once

#include "balance/batch.h"
#include "balance/ledger_keeper.h"
#include "grid/cell_table.h"
#include "model/limits.h"

namespace hexwright::balance {

/// Plays games of a batch on one thread and counts them. A game is noted apart, and counts only once it is over.
class GameCounter final : private EventSink {
public:
    GameCounter(const Batch& batch, const RunOptions& options);

    /// False if the work was cancelled first.
    bool play(std::int64_t game);
    /// Counts a finished game of the batch's rules, but for its leads and for what the units of some seats did.
    void follow(const Playback& game, std::uint32_t ignoredSeats);
    Tally finish();

private:
    struct Counter {
        unsigned traits = 0;
        std::int64_t CellCounts::* onCell = nullptr; ///< null if it adds nothing to its hex
        std::int64_t inGame = 0;
        std::int64_t inAll = 0;
        bool isDeed = false;
    };

    struct Visit {
        std::int64_t* count = nullptr; ///< in m_cells
        int times = 1;
    };

    void beginGame();
    void endGame(std::int64_t game, const Match& match, const std::vector<SeatPick>& picks);
    /// Null if the rules have no such shortcut.
    std::unique_ptr<Match> playOutRandomly(std::int64_t game);
    /// Null if the work was cancelled first.
    std::unique_ptr<Match> stepThrough(std::int64_t game);
    void record(const Event& event) override;
    void recordInTurn(const std::array<Event, 2>& patterns, std::span<const Cell> cells) override;
    void noteLead(const Match& match, int round);
    void countOutcome(std::int64_t game, const Match& match);
    void countHeroes(const std::vector<SeatPick>& picks, const Outcome& outcome);
    void countDetail(const Outcome& outcome);
    void countDeeds(const std::vector<SeatPick>& picks);
    [[nodiscard]] bool rivals(int seat, int other) const;

    const Batch& m_batch;
    const RuleSet& m_rules;
    const RunOptions& m_options;
    std::span<const SeatInfo> m_seats;
    std::array<int, limits::seats + 1> m_teams{};
    bool m_oneTeam = true;
    bool m_detailed;
    bool m_countsDeeds = m_detailed && !m_rules.scenario().rules->ownKinds.empty();
    bool m_hasPlayout = true; ///< until the rules say otherwise
    Tally m_tally;
    std::vector<Counter> m_events; ///< by row of the EventTable
    CellBox m_box;
    CellTable<CellCounts> m_cells;
    std::optional<LedgerKeeper> m_ledger; ///< if the detail has it

    // The game in hand.
    int m_round = 0;
    int m_contactRound = 0;
    std::vector<Visit> m_visits;
    std::vector<std::pair<EventCode, Actor>> m_deeds;
    std::vector<std::uint8_t> m_cardsSeen; ///< one place on, so that "no card" has the first
    std::vector<int> m_leadingTeams;       ///< by round; 0 for none
};

} // namespace hexwright::balance
