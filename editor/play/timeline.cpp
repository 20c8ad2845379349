#include "play/timeline.h"

namespace hexwright {

std::span<const MilestoneKind> milestoneKinds()
{
    static const auto kinds = std::to_array<MilestoneKind>({
        {"mark-flip", 0xf2c14e, 0x9a6700, Message::tr("Run until the next flip"),
         Message::tr("The game ended before another flip."), Message::tr("A person must play before the next flip.")},
        {"mark-merge", 0xc09bff, 0x7438d1, Message::tr("Run until the next merge"),
         Message::tr("The game ended before another merge."), Message::tr("A person must play before the next merge.")},
        {"mark-hatch", 0x5fd08a, 0x1b7f46, Message::tr("Run until the next hatching"),
         Message::tr("The game ended before another hatching."),
         Message::tr("A person must play before the next hatching.")},
        {"mark-disrupt", 0x58d0e0, 0x0d7685, Message::tr("Run until the next disruption"),
         Message::tr("The game ended before another disruption."),
         Message::tr("A person must play before the next disruption.")},
        {"mark-death", 0xff7d70, 0xc22a20, Message::tr("Run until the next death"),
         Message::tr("The game ended before another death."), Message::tr("A person must play before the next death.")},
    });
    return kinds;
}

std::optional<int> milestoneKindOf(const Event& event)
{
    switch (event.type) {
    case EventType::Flip: return 0;
    case EventType::Merge: return 1;
    case EventType::Hatch: return 2;
    case EventType::Disrupt: return 3;
    case EventType::Death:
    case EventType::Destroyed:
    case EventType::Downed: return 4;
    default: return std::nullopt;
    }
}

int timelineRounds(const Playback& game)
{
    const int seen = game.roundAt(game.length());
    const auto log = game.wholeLog();
    if (!log.empty() && log.back().event.type == EventType::End)
        return std::max(seen, 1);
    int rounds = 20;
    while (rounds * 4 < seen * 5)
        rounds *= 2;
    return rounds;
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
    std::vector<std::optional<std::size_t>> latest(milestoneKinds().size());
    const auto log = game.wholeLog();
    for (std::size_t index = 0; index < log.size(); ++index) {
        const auto kind = milestoneKindOf(log[index].event);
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
