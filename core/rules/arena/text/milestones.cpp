#include "rules/arena/text/milestones.h"

namespace hexwright::arena {

std::span<const MilestoneKind> milestones()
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

std::optional<int> milestoneOf(const Event& event)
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

} // namespace hexwright::arena
