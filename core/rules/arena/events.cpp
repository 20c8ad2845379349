#include "rules/arena/events.h"

namespace hexwright::arena {

EventTable eventTable()
{
    using enum EventType;
    using enum EventKind::Trait;
    enum Milestone { Flips, Merges, Hatchings, Disruptions, Deaths };
    EventTable table{
        {Initiative, "initiative", Message::tr("Initiative"), Routine},
        {Income, "income", Message::tr("Income"), Routine},
        {Flip, "flip", Message::tr("Flipping"), Changes, Flips},
        {Hatch, "hatch", Message::tr("Hatching"), Enters | Changes, Hatchings},
        {Spawn, "spawn", Message::tr("Spawning"), Spawns | Changes},
        {SpawnFailed, "spawn-failed", Message::tr("Failed spawning"), Fails},
        {Breeder, "breeder", Message::tr("New breeder"), Changes},
        {Disrupt, "disrupt", Message::tr("Disruption"), Changes, Disruptions},
        {Card, "card", Message::tr("Card played")},
        {Move, "move", Message::tr("Movement"), IsAction | Walks | Enters | Routine},
        {Push, "push", Message::tr("Push"), Walks | Enters},
        {Merge, "merge", Message::tr("Merge"), IsAction | Walks | Enters | Changes, Merges},
        {Wait, "wait", Message::tr("Waiting"), Routine},
        {Attack, "attack", Message::tr("Attack"), IsAction | Strikes},
        {Damage, "damage", Message::tr("Damage"), Harms | Wounds},
        {Heal, "heal", Message::tr("Healing"), Heals},
        {Death, "death", Message::tr("Death"), Kills | Losses | Wounds, Deaths},
        {Destroyed, "destroyed", Message::tr("Breeder destroyed"), Kills | Wounds, Deaths},
        {Downed, "downed", Message::tr("Hero downed"), Kills | Wounds, Deaths},
        {Revive, "revive", Message::tr("Revival")},
        {Out, "out", Message::tr("Seat out")},
        {Trap, "trap", Message::tr("Trap")},
        {Reveal, "reveal", Message::tr("Tile revealed")},
        {Rad, "rad", Message::tr("Rad")},
        {Bounty, "bounty", Message::tr("Bounty")},
        {Temper, "temper", Message::tr("Temper")},
        {Bonus, "bonus", Message::tr("Bonus")},
        {Order, "order", Message::tr("Order placed"), IsAction},
        {Timeout, "timeout", Message::tr("Out of time")},
        {Buy, "buy", Message::tr("Purchase")},
        {Evolve, "evolve", Message::tr("Evolution"), Changes},
        {EvolveFailed, "evolve-failed", Message::tr("Failed evolution"), Fails},
        {Tile, "tile", Message::tr("Tile changed"), Changes},
        {Trigger, "trigger", Message::tr("Trigger"), Fires},
        {Message, "message", Message::tr("Message")},
        {Hold, "hold", Message::tr("Nexus held")},
        {Ability, "ability", Message::tr("Ability"), Invokes},
        {AbilityFailed, "ability-failed", Message::tr("Failed ability"), Fails},
        {Status, "status", Message::tr("Status given"), Changes},
        {StatusFailed, "status-failed", Message::tr("Status resisted"), Fails},
        {StatusEnd, "status-end", Message::tr("Status ended")},
        {Count, "count", Message::tr("Counter changed"), Counts},
        {Cancel, "cancel", Message::tr("Attack or damage cancelled")},
        {Transform, "transform", Message::tr("Transformation"), Changes},
        {Control, "control", Message::tr("Change of seat"), Changes},
        {Delay, "delay", Message::tr("Delayed effect set")},
        {DelayOver, "delay-over", Message::tr("Delayed effect falls")},
    };
    table.milestones = {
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
    };
    table.reported = {{Merge, Message::tr("Swarms formed")}, {Evolve, Message::tr("Evolutions")},
                      {Order, Message::tr("Orders")},        {Disrupt, Message::tr("Disruptions")},
                      {Buy, Message::tr("Purchases")},       {Trap, Message::tr("Traps fired")},
                      {Death, Message::tr("Deaths")}};
    table.worthChecking = {Merge, Evolve, Hatch, Order, Disrupt, Trap, Trigger, Destroyed, Downed};
    return table;
}

} // namespace hexwright::arena
