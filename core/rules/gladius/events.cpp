#include "rules/gladius/events.h"

namespace hexwright::gladius {

EventTable eventTable()
{
    using enum EventType;
    using enum EventKind::Trait;
    enum Milestone { Slams, Falls };
    EventTable table{
        {Advance, "advance", Message::tr("Advance"), IsAction | Walks | Enters},
        {Retreat, "retreat", Message::tr("Ground given"), IsAction | Walks | Enters},
        {Strike, "strike", Message::tr("Strike"), IsAction | Strikes},
        {Heavy, "heavy", Message::tr("Heavy blow"), IsAction | Strikes},
        {Guard, "guard", Message::tr("Guard"), IsAction},
        {Dodge, "dodge", Message::tr("Dodge"), IsAction},
        {Special, "special", Message::tr("Own move"), IsAction | Strikes},
        {Stance, "special", Message::tr("Own move"), IsAction},
        {Halted, "halted", Message::tr("Step stopped"), IsAction},
        {Choose, "choose", Message::tr("Secret choice"), Secret | Routine},
        {Leap, "move", Message::tr("Movement"), Walks | Enters | Routine},
        {Wound, "damage", Message::tr("Damage"), Harms | Wounds},
        {Thrown, "push", Message::tr("Throw"), Walks | Enters | Routine},
        {Slam, "slam", Message::tr("Throw against a wall"), Harms | Wounds, Slams},
        {OffBalance, "offBalance", Message::tr("Loss of balance")},
        {Fall, "death", Message::tr("Fall"), Kills, Falls},
        {RoundBegins, "begin", Message::tr("Start of a round"), Routine},
        {RoundEnds, "verdict", Message::tr("End of a round")},
        {Resign, "resign", Message::tr("Game given up")},
    };
    table.milestones = {
        {"mark-disrupt", 0xf2c14e, 0x9a6700, Message::tr("Run until a gladiator is thrown against a wall"),
         Message::tr("The game ended before another gladiator was thrown against a wall."),
         Message::tr("A person must play before a gladiator is thrown against a wall.")},
        {"mark-death", 0xff7d70, 0xc22a20, Message::tr("Run until a gladiator falls"),
         Message::tr("The game ended before another gladiator fell."),
         Message::tr("A person must play before a gladiator falls.")},
    };
    table.reported = {{Advance, Message::tr("Advances")},  {Retreat, Message::tr("Steps back")},
                      {Strike, Message::tr("Strikes")},    {Heavy, Message::tr("Heavy blows")},
                      {Guard, Message::tr("Guards")},      {Dodge, Message::tr("Dodges")},
                      {Special, Message::tr("Own moves")}, {Slam, Message::tr("Times thrown against a wall")},
                      {Fall, Message::tr("Falls")}};
    table.worthChecking = {Slam, Fall};
    return table;
}

} // namespace hexwright::gladius
