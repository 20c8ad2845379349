#include "playback/stepper.h"

#include "qtbase/text.h"

#include <ctime>
#include <limits>

namespace hexwright {
namespace {

// Milliseconds of processor time, so that whether a step finishes within its call does not hang on other programs.
constexpr int firstSlice = 120;
constexpr int laterSlice = 25;

} // namespace

Stepper::Stepper()
{
    // Not 0, which would leave the window no idle time to draw in.
    m_slices.setInterval(5);
    m_slices.setSingleShot(true);
    connect(&m_slices, &QTimer::timeout, this, [this] { work(laterSlice); });
}

void Stepper::setGame(Playback* game)
{
    stop();
    m_game = game;
    m_fence = 0;
}

void Stepper::step(Stride stride)
{
    if (m_game == nullptr)
        return;
    const int from = m_game->position();
    run(
        from, [this, stride, from] { return m_game->completes(stride, from); },
        [this, from](bool /*arrived*/) {
            if (m_game->position() > from || m_game->halt() != nullptr)
                emit moved(from, !m_toldNews);
        });
}

void Stepper::goToRound(int round)
{
    if (m_game == nullptr)
        return;
    const int from = m_game->position();
    m_game->seek(m_game->endOfRound(round));
    run(
        from,
        [this, round] {
            const Moment now = m_game->match().moment();
            return round <= 0 || (now.roundOver && now.round >= round);
        },
        [this](bool arrived) {
            emit moved(m_game->endOfRound(m_game->roundAt(m_game->position()) - 1), false);
            if (!arrived && m_game->awaitsPerson())
                emit noticed(tr("The game goes no further until seat %1 has played.").arg(m_game->nextSeat()));
        });
}

void Stepper::goByRounds(int rounds)
{
    if (m_game != nullptr)
        goToRound(m_game->roundAt(m_game->position()) + rounds);
}

void Stepper::goTo(const LogEntry& entry)
{
    stop();
    emit started();
    m_game->seek(entry.position);
    showEntry(entry);
}

void Stepper::runUntil(int kind)
{
    if (m_game == nullptr || kind < 0 || kind >= std::ssize(m_game->rules().events().milestones))
        return;
    const auto inLastStep = [this, kind, from = m_game->position()]() -> const LogEntry* {
        const auto log = m_game->log();
        const int position = m_game->position();
        for (auto entry = log.rbegin(); position > from && entry != log.rend() && entry->position == position;
             ++entry) {
            if (entry->kind->milestone == kind)
                return &*entry;
        }
        return nullptr;
    };
    run(
        m_game->position(), [inLastStep] { return inLastStep() != nullptr; },
        [this, inLastStep, kind](bool arrived) {
            if (arrived) {
                showEntry(*inLastStep());
                return;
            }
            emit moved(std::max(m_game->position() - 1, 0), false);
            if (m_game->halt() != nullptr)
                return;
            const MilestoneKind& missed = m_game->rules().events().milestones[kind];
            emit noticed(sentence(m_game->awaitsPerson() ? missed.personFirst : missed.endFirst));
        });
}

void Stepper::stop()
{
    if (!busy())
        return;
    m_slices.stop();
    emit busyChanged();
}

void Stepper::run(int from, std::function<bool()> arrived, std::function<void(bool)> finish)
{
    // A drag along the round slider starts a new run at every round.
    const int slice = busy() ? laterSlice : firstSlice;
    stop();
    emit started();
    m_arrived = std::move(arrived);
    m_finish = std::move(finish);
    m_sliced = m_toldNews = false;
    m_firstEntry = m_game->log().size();
    m_fenced = from < m_fence;
    work(slice);
}

void Stepper::work(int milliseconds)
{
    const std::clock_t deadline = std::clock() + milliseconds * CLOCKS_PER_SEC / 1000;
    const int from = m_game->position();
    while (!m_arrived() && !(m_fenced && m_game->position() >= m_fence)) {
        if (m_game->isReadyWithin(std::chrono::milliseconds(1)) && !m_game->stepOnce())
            break;
        if (std::clock() < deadline || m_arrived())
            continue;
        m_slices.start();
        if (!std::exchange(m_sliced, true))
            emit busyChanged();
        m_toldNews = m_game->log().size() > m_firstEntry;
        if (m_game->position() > from)
            emit moved(m_game->position() - 1, false);
        return;
    }
    if (m_sliced)
        emit busyChanged();
    // Taken out, since whoever hears of the move may start another run.
    std::exchange(m_finish, {})(m_arrived());
}

void Stepper::showEntry(const LogEntry& entry)
{
    const Event event = entry.event;
    emit moved(entry.position - 1, true);
    if (event.onBoard)
        emit pointedAt(event.at);
}

} // namespace hexwright
