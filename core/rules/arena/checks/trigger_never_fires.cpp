#include "model/effect_kinds.h"
#include "rules/arena/checks/checks.h"

#include <set>

namespace hexwright::arena {

void triggerNeverFires(const Scenario& scenario, const Report& report)
{
    // Effects can lay tiles, and raise a breeder that takes its spawn point's name.
    std::set<std::string_view> mortal;
    std::set<Cell> laid;
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (held.effect.kind == EffectKind::Breeder)
            mortal.insert(held.effect.point);
        if (const std::optional<Cell> hex = hexLaidBy(held.effect))
            laid.insert(*hex);
    }

    std::set<std::string_view> lasting;
    for (const Piece& piece : scenario.pieces)
        (piece.kind == PieceKind::Spawn || piece.kind == PieceKind::Synthesizer ? lasting : mortal).insert(piece.name);
    std::set<std::string_view> shut;
    for (const Area& area : scenario.areas) {
        if (std::ranges::none_of(area.hexes,
                                 [&](Cell cell) { return scenario.hasGround(cell) || laid.contains(cell); }))
            shut.insert(area.name);
    }

    for (int number = 0; const Trigger& trigger : scenario.triggers) {
        ++number;
        const std::string& name = trigger.subject;
        Message cause;
        if (trigger.when == TriggerKind::Area && shut.contains(name))
            cause = Message::tr("trigger %1 never fires: the area “%2” has no hex that a hero can enter");
        else if (trigger.when == TriggerKind::Destroyed && lasting.contains(name) && !mortal.contains(name))
            cause = Message::tr("trigger %1 never fires: “%2” cannot be destroyed");
        if (!name.empty() && !cause.empty())
            report(std::move(cause).arg(number).arg(name), {}).isAbout({name});
    }
}

} // namespace hexwright::arena
