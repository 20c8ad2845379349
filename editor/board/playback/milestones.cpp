#include "playback/milestones.h"

#include "edit/timeline.h"
#include "model/game_type.h"

namespace hexwright {

int sliderRounds(const Playback& game)
{
    const int seen = game.roundAt(game.length());
    const auto log = game.wholeLog();
    if (!log.empty() && log.back().event.type == CommonEvent::End)
        return std::max(seen, 1);
    // A game that is meant to be short gets no room that it would never fill.
    constexpr int usual = 20;
    const Scenario& scenario = game.rules().scenario();
    const std::optional<Band>& meant = scenario.targets.rounds;
    int rounds = meant ? std::clamp(meant->most + meant->most / 2, 4, usual) : usual;
    while (rounds * 4 < seen * 5)
        rounds *= 2;
    const OptionSpec* limit = ticksASecondOf(scenario) > 0 ? nullptr : roundLimitOption(scenario);
    return limit == nullptr ? rounds : std::max(std::min(rounds, limit->numberIn(scenario.options)), seen);
}

double timeAt(const Playback& game, int position)
{
    const int round = game.roundAt(position);
    if (round == 0)
        return 0;
    const int start = game.endOfRound(round - 1);
    int steps = game.endOfRound(round) - start;
    // A round that has been seen only in part is taken to be as long as the one before, or half over.
    const bool wholeRoundKnown = game.wholeSteps()[start + steps - 1].endsRound;
    if (!wholeRoundKnown)
        steps = std::max(steps * 2, start - game.endOfRound(round - 2));
    return round - 1 + static_cast<double>(position - start) / steps;
}

std::vector<MilestoneGroup> groupMilestones(const Playback& game, double spacing)
{
    std::vector<MilestoneGroup> groups;
    std::vector<std::optional<std::size_t>> latest(game.rules().events().milestones.size());
    const auto log = game.wholeLog();
    for (std::size_t index = 0; index < log.size(); ++index) {
        const auto kind = log[index].kind->milestone;
        if (!kind)
            continue;
        const double time = timeAt(game, log[index].position);
        auto& group = latest[*kind];
        if (!group || time >= groups[*group].time + spacing) {
            group = groups.size();
            groups.push_back({*kind, time});
        }
        groups[*group].entries.push_back(index);
    }
    return groups;
}

} // namespace hexwright
