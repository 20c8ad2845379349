#pragma once

#include "host/scenario_shelf.h"
#include "sitting/sitting.h"

namespace hexwright {

/// What a host lends its tables. They use it on any thread.
struct TableServices {
    TableStore& store;
    ScenarioShelf& shelf;
    std::function<void()> changed;
    std::function<void(const Message&)> trouble;
};

/// A Sitting on a host: it is locked, stored, loaded when needed, and has its bots and timers run. Any thread may call.
class HostedTable {
public:
    using Clock = std::chrono::steady_clock;

    HostedTable(StoredTable stored, TableServices services);
    ~HostedTable();
    Q_DISABLE_COPY_MOVE(HostedTable)

    /// As it was when this was made.
    [[nodiscard]] const StoredTable& stored() const { return m_stored; }
    /// These never wait for the game.
    [[nodiscard]] TableSummary summary() const;
    [[nodiscard]] bool closed() const { return m_closed; }
    [[nodiscard]] bool damaged() const { return m_damaged; }

    /// Loads it, so that its bots and timers go on. False if it cannot be.
    bool wake();
    /// It sets the request's time, and waits for a view's `after`. Nothing if the table is closed or cannot be loaded.
    std::optional<SittingReply> answer(SittingRequest request);
    /// Null likewise.
    [[nodiscard]] std::shared_ptr<ShelvedScenario> scenario();

    /// Delivers an ended game if that is due by `time`, and unloads a table that nobody has asked for.
    /// True once a closed table has left the store.
    bool tend(const std::function<void(const Replay&)>& deliver, Clock::time_point time);
    void close();
    /// For good: no call waits any longer, and bots stop thinking.
    void stop();

private:
    using Lock = std::unique_lock<std::mutex>;

    bool load();
    void keep(std::span<const std::string> lines);
    void noteChange(bool ofNames = false);
    void attend();
    void attendOnce(Lock& lock);
    void deliverGame(const std::function<void(const Replay&)>& deliver, Lock& lock);
    void settle();
    void report(const std::exception& failure) const;
    [[nodiscard]] bool isQuiet() const;
    void unload();
    [[nodiscard]] bool owesGame() const;

    const StoredTable m_stored;
    const TableServices m_services;
    std::atomic<bool> m_closed;
    std::atomic<bool> m_damaged = false;
    std::atomic<bool> m_stopped = false;
    std::atomic<bool> m_ended = false;

    mutable std::mutex m_summaryMutex;
    TableSummary m_summary;

    std::mutex m_mutex; ///< for all below. A bot never thinks under it
    std::condition_variable m_changed;
    std::shared_ptr<ShelvedScenario> m_scenario;
    std::unique_ptr<Sitting> m_sitting;
    std::size_t m_lines = 0;
    std::optional<std::int64_t> m_version;
    bool m_settled;
    Clock::time_point m_askedAt;
    Clock::time_point m_loadAgainAt;
    std::optional<Clock::time_point> m_deliverAt;
    int m_deliveries = 0;
    std::unique_ptr<BotTurn> m_turn;
    bool m_attended = false;
    std::jthread m_attendant; ///< lives while a bot is to choose or a timer runs
};

/// In the user's language, for a Sitting.
std::string translatedForTable(const char* pattern);

} // namespace hexwright
