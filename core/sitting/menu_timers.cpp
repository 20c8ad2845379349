#include "sitting/menu_timers.h"

#include "sitting/sitting_limits.h"

namespace hexwright {

std::optional<WallTime> MenuTimers::deadline() const
{
    std::optional<WallTime> first;
    for (const auto& [seat, count] : m_counts) {
        if (countOf(seat) != nullptr)
            first = std::min(count.deadline, first.value_or(count.deadline));
    }
    return first;
}

std::optional<int> MenuTimers::secondsLeft(int seat, WallTime now) const
{
    const Count* count = countOf(seat);
    if (count == nullptr)
        return std::nullopt;
    return std::max(static_cast<int>(std::chrono::ceil<std::chrono::seconds>(count->deadline - now).count()), 0);
}

void MenuTimers::open(const Action& offered, WallTime now)
{
    const SittingGame& game = m_proceedings.game();
    const Presenter& presenter = game.rules().presenter();
    const int seat = offered.seat;
    if (!m_proceedings.terms().timed || presenter.menuSeconds() == 0 ||
        presenter.info(game.match(), offered).offer != Offer::TimedMenu)
        return;
    if (countOf(seat) != nullptr) {
        m_counts[seat].offered = offered;
        return;
    }
    m_proceedings.enter({JournalEntry::Kind::Menu, now, seat});
    m_counts[seat] = {game.stepOf(seat), now + std::chrono::seconds(presenter.menuSeconds()), offered};
}

void MenuTimers::tick(WallTime now)
{
    const SittingGame& game = m_proceedings.game();
    for (auto& [seat, count] : m_counts) {
        if (countOf(seat) == nullptr || now < count.deadline)
            continue;
        // So late a tick means that the machine has slept, and nobody could have chosen.
        const std::optional<Action> timeout = now - count.deadline > limits::silence
                                                  ? std::nullopt
                                                  : game.rules().presenter().timeoutOf(game.match(), count.offered);
        if (!timeout || !m_proceedings.play(JournalEntry::Kind::Timeout, {&*timeout, 1}, now))
            m_proceedings.enter({JournalEntry::Kind::Menu, now, seat});
        count.step = -1;
    }
}

const MenuTimers::Count* MenuTimers::countOf(int seat) const
{
    const auto count = m_counts.find(seat);
    return count != m_counts.end() && count->second.step == m_proceedings.game().stepOf(seat) ? &count->second
                                                                                              : nullptr;
}

} // namespace hexwright
