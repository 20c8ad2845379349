#include "playback/goal_list.h"

#include "qtbase/text.h"
#include "sim/objectives.h"

namespace hexwright {
namespace {

Badge badgeOfSeats(const std::vector<int>& seats)
{
    QStringList numbers;
    for (const int seat : seats)
        numbers.append(QString::number(seat));
    return seats.empty() ? Badge() : Badge{numbers.join(u'+'), seatColor(seats.front())};
}

} // namespace

std::vector<GoalEntry> goalEntriesOf(const Playback& game)
{
    std::vector<GoalEntry> entries;
    for (const Objective& objective : game.rules().presenter().objectives(game.match())) {
        QString heading = translated(objective.heading());
        const auto add = [&](QString text) -> GoalEntry& {
            return entries.emplace_back(GoalEntry{.key = QString::number(entries.size()),
                                                  .kind = qstring(nameOf(objective.kind)),
                                                  .heading = std::exchange(heading, {}),
                                                  .text = std::move(text)});
        };
        if (!objective.text.empty())
            add(translated(objective.text));
        for (const Gauge& gauge : objective.gauges) {
            GoalEntry& entry = add(sentence(gauge.text));
            entry.isGauge = true;
            entry.percent = gauge.percent();
            entry.owner = badgeOfSeats(gauge.owners());
        }
    }
    return entries;
}

} // namespace hexwright
