#include "host/hosted_table.h"

#include "host/host_limits.h"
#include "qtbase/text.h"
#include "system/resources.h"

namespace hexwright {
namespace {

using namespace std::chrono_literals;

constexpr auto pauseAfterFailure = 3s;
constexpr auto unloadedAfter = 10min;

WallTime wallTimeNow()
{
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

Message causeOfFailure(const std::exception& failure)
{
    const auto* error = dynamic_cast<const Error*>(&failure);
    return error != nullptr ? error->message() : Message::verbatim(failure.what());
}

/// The first comes at once. Later ones gather what players add after the end, as each is a revision of the project.
std::chrono::seconds pauseBeforeDelivery(int earlier)
{
    return earlier == 0 ? 0s : std::min(60s, 5s * (1 << std::min(earlier - 1, 4)));
}

/// Each turn has a thread, so none queues behind another. It yields to answers, and after a moment to quicker bots too.
void thinkAside(BotTurn& turn, const std::function<bool()>& mustStop)
{
    std::async(std::launch::async, [&] {
        lowerThreadPriority(10);
        const auto longAt = HostedTable::Clock::now() + 50ms;
        bool isLong = false;
        turn.think([&] {
            if (!isLong && HostedTable::Clock::now() > longAt) {
                isLong = true;
                lowerThreadPriority(5);
            }
            return mustStop();
        });
    }).get();
}

std::optional<std::int64_t> versionAwaitedBy(const SittingRequest& request)
{
    const auto after = request.query.find("after");
    if (request.post || request.path != "view" || after == request.query.end())
        return std::nullopt;
    bool isNumber = false;
    const std::int64_t version = qstring(after->second).toLongLong(&isNumber);
    return isNumber ? std::optional(version) : std::nullopt;
}

} // namespace

std::string translatedForTable(const char* pattern)
{
    return translated(Message::tr(pattern)).toStdString();
}

HostedTable::HostedTable(StoredTable stored, TableServices services)
    : m_stored(std::move(stored)), m_services(std::move(services)), m_closed(m_stored.secrets.empty()),
      m_summary(m_stored.summary), m_settled(m_stored.settled)
{
}

HostedTable::~HostedTable()
{
    stop();
}

TableSummary HostedTable::summary() const
{
    const std::scoped_lock lock(m_summaryMutex);
    return m_summary;
}

bool HostedTable::wake()
{
    const Lock lock(m_mutex);
    return load();
}

std::shared_ptr<ShelvedScenario> HostedTable::scenario()
{
    const Lock lock(m_mutex);
    return !m_closed && load() ? m_scenario : nullptr;
}

std::optional<SittingReply> HostedTable::answer(SittingRequest request)
{
    Lock lock(m_mutex);
    if (const std::optional<std::int64_t> seen = versionAwaitedBy(request); seen && load())
        m_changed.wait_for(lock, hostLimits::longPoll, [&] { return m_version != seen || m_closed || m_stopped; });
    if (m_closed || !load())
        return std::nullopt;
    request.now = wallTimeNow();
    const std::size_t lines = m_lines;
    SittingReply reply = m_sitting->answer(request);
    if (m_lines != lines || m_version != m_sitting->version())
        noteChange(request.path == "name");
    return reply;
}

bool HostedTable::load()
{
    m_askedAt = Clock::now();
    if (m_sitting || m_askedAt < m_loadAgainAt)
        return m_sitting != nullptr;
    try {
        m_scenario = m_services.shelf.take(m_stored.version);
        const std::vector<std::string> journal = m_services.store.journal(m_stored.id);
        m_lines = journal.size();
        m_sitting = std::make_unique<Sitting>(m_scenario->rules(), readTermsJson(m_stored.terms), journal,
                                              std::bind_front(&HostedTable::keep, this), translatedForTable);
    } catch (const std::exception& failure) {
        m_loadAgainAt = Clock::now() + pauseAfterFailure;
        m_damaged = true;
        m_services.changed();
        report(failure);
        return false;
    }
    m_damaged = false;
    noteChange(true);
    return true;
}

void HostedTable::report(const std::exception& failure) const
{
    m_services.trouble(Message::tr("a table of “%1” cannot go on: %2")
                           .arg(m_stored.scenario.toStdString())
                           .arg(causeOfFailure(failure)));
}

void HostedTable::unload()
{
    m_turn.reset();
    m_sitting.reset();
    m_scenario.reset();
    m_version.reset();
}

void HostedTable::keep(std::span<const std::string> lines)
{
    try {
        m_services.store.append(m_stored.id, m_lines, lines);
    } catch (const Error& error) {
        m_services.trouble(Message::tr("games wait, as their moves cannot be stored: %1").arg(error.message()));
        throw;
    }
    m_lines += lines.size();
    m_settled = false;
}

bool HostedTable::owesGame() const
{
    return !m_settled && m_sitting->ended() && m_sitting->begun();
}

void HostedTable::noteChange(bool ofNames)
{
    m_version = m_sitting->version();
    m_ended = m_sitting->ended();
    m_changed.notify_all();
    if (owesGame() && !m_deliverAt)
        m_deliverAt = Clock::now() + pauseBeforeDelivery(m_deliveries);

    TableSummary now{sentence(m_sitting->status()), m_sitting->begun(), m_sitting->ended(), summary().names};
    if (ofNames) {
        const GameAccount account = m_sitting->replay().account.value_or(GameAccount());
        for (const PlayerAccount& player : account.players)
            now.names[player.seat] = qstring(player.name);
    }
    if (const std::scoped_lock lock(m_summaryMutex); std::exchange(m_summary, now) != now)
        m_services.changed();

    if (m_attended || m_stopped)
        return;
    if (!m_turn)
        m_turn = m_sitting->takeBotTurn();
    if (m_turn || m_sitting->deadline()) {
        m_attendant = std::jthread([this] { attend(); });
        m_attended = true;
    }
}

void HostedTable::attend()
{
    Lock lock(m_mutex);
    while (!m_stopped && load()) {
        try {
            if (!m_turn)
                m_turn = m_sitting->takeBotTurn();
            if (!m_turn && !m_sitting->deadline())
                break;
            attendOnce(lock);
        } catch (const std::exception& failure) {
            if (!lock.owns_lock())
                lock.lock();
            report(failure);
            m_changed.wait_for(lock, pauseAfterFailure, [this] { return m_stopped.load(); });
            unload(); // the lost turn is taken afresh
        }
    }
    m_attended = false;
}

void HostedTable::attendOnce(Lock& lock)
{
    if (std::unique_ptr<BotTurn> turn = std::move(m_turn)) {
        const auto mustStop = [this] { return m_stopped || m_ended; };
        lock.unlock();
        thinkAside(*turn, mustStop);
        lock.lock();
        if (mustStop())
            return;
        m_sitting->finish(std::move(turn), wallTimeNow());
    } else if (const WallTime deadline = *m_sitting->deadline(); wallTimeNow() < deadline) {
        m_changed.wait_until(lock, deadline);
        return;
    } else {
        m_sitting->tick(wallTimeNow());
    }
    noteChange();
}

bool HostedTable::tend(const std::function<void(const Replay&)>& deliver, Clock::time_point time)
{
    Lock lock(m_mutex, std::try_to_lock);
    if (!lock && time != Clock::time_point::max())
        return false; // it is being played
    if (!lock)
        lock.lock();
    if (m_deliverAt && *m_deliverAt <= time && load())
        deliverGame(deliver, lock);
    if (m_closed && !m_attended && (!m_deliverAt || m_damaged)) {
        m_services.store.remove(m_stored.id);
        unload();
        return true;
    }
    if (isQuiet() && Clock::now() > m_askedAt + unloadedAfter) {
        settle();
        unload();
    }
    return false;
}

void HostedTable::deliverGame(const std::function<void(const Replay&)>& deliver, Lock& lock)
{
    const Replay game = m_sitting->replay();
    const std::size_t lines = m_lines;
    bool arrived = false;
    lock.unlock();
    try {
        deliver(game);
        arrived = true;
    } catch (const std::exception& failure) {
        m_services.trouble(
            Message::tr("a game has not been saved yet, and is kept until it can be: %1").arg(causeOfFailure(failure)));
    }
    lock.lock();
    m_deliverAt = Clock::now() + pauseBeforeDelivery(++m_deliveries);
    if (arrived && lines == m_lines) {
        m_deliverAt.reset();
        settle();
    }
}

bool HostedTable::isQuiet() const
{
    return m_sitting && !m_attended && !m_turn && !m_deliverAt;
}

void HostedTable::settle()
{
    if (!std::exchange(m_settled, true))
        m_services.store.settle(m_stored.id, summary());
}

void HostedTable::close()
{
    const Lock lock(m_mutex);
    if (load() && !m_sitting->ended()) {
        m_sitting->breakOff(wallTimeNow());
        noteChange();
    }
    m_services.store.removeLinks(m_stored.id);
    m_closed = true;
    m_changed.notify_all();
}

void HostedTable::stop()
{
    const Lock lock(m_mutex);
    if (!m_stopped.exchange(true) && isQuiet())
        settle();
    m_changed.notify_all();
}

} // namespace hexwright
