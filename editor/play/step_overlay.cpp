#include "play/step_overlay.h"

#include <map>
#include <set>

namespace hexwright {

BoardOverlay stepOverlay(std::span<const LogEntry> step)
{
    struct Harm {
        int damage = 0;
        bool fatal = false;
    };

    BoardOverlay overlay;
    std::map<Cell, Harm> harms;
    std::set<Cell> changes;
    for (const LogEntry& entry : step) {
        const Event& event = entry.event;
        if (!event.onBoard)
            continue;
        switch (event.type) {
        case EventType::Move:
        case EventType::Push: overlay.arrows.push_back({event.from, event.at}); break;
        case EventType::Attack: overlay.arrows.push_back({event.from, event.at, true}); break;
        case EventType::Damage: harms[event.at].damage += event.amount; break;
        case EventType::Death:
        case EventType::Destroyed:
        case EventType::Downed: harms[event.at].fatal = true; break;
        case EventType::Merge: overlay.arrows.push_back({event.from, event.at}); [[fallthrough]];
        case EventType::Spawn:
        case EventType::Hatch:
        case EventType::Breeder:
        case EventType::Flip:
        case EventType::Evolve:
        case EventType::Disrupt: changes.insert(event.at); break;
        default: break;
        }
    }
    for (const Cell cell : changes)
        overlay.marks.push_back({cell, MarkKind::Path});
    for (const auto& [cell, harm] : harms) {
        const QString label = harm.fatal ? QStringLiteral("†") : QStringLiteral("−%1").arg(harm.damage);
        overlay.marks.push_back({cell, MarkKind::Target, label});
    }
    return overlay;
}

} // namespace hexwright
