#include "rules/gladius/beat_events.h"

namespace hexwright::gladius {
namespace {

Event eventOf(const BeatRecord& beat, int side, EventType type, Cell from, Cell at)
{
    return {.type = type,
            .onBoard = true,
            .at = at,
            .from = from,
            .subject = beat.actors[side],
            .detail = static_cast<int>(beat.plans[side].choice)};
}

Event choiceEvent(const BeatRecord& beat, int side)
{
    const Choice choice = beat.plans[side].choice;
    const Deed& deed = beat.deeds[side];
    const Cell from = beat.before[side].at;
    const auto type = static_cast<EventType>(firstOwnEvent + static_cast<int>(choice));
    if (deed.blow != BlowResult::None) {
        const bool quick = (*beat.before[side].kind)[choice].quick;
        Event blow = quick ? eventOf(beat, side, type, from, beat.before[1 - side].at)
                           : eventOf(beat, side, type, deed.stepped, beat.deeds[1 - side].stepped);
        blow.reason = static_cast<std::uint8_t>(deed.blow);
        blow.object = beat.actors[1 - side];
        return blow;
    }
    if (isStep(choice) && deed.stepped == from) {
        Event halted = eventOf(beat, side, EventType::Halted, from, beat.plans[side].to);
        halted.reason = beat.after[side].health == 0 ? 1 : 0;
        return halted;
    }
    Event event = eventOf(beat, side, choice == Choice::Special ? EventType::Stance : type, from, deed.stepped);
    event.amount = deed.regained;
    return event;
}

void tellHarm(const BeatRecord& beat, int side, EventSink& sink)
{
    const Deed& deed = beat.deeds[side];
    const Fighter& after = beat.after[side];
    const auto tellWound = [&](EventType type, int lost, int left) {
        Event event = eventOf(beat, side, type, after.at, after.at);
        event.amount = event.healthLost = lost;
        event.detail = left;
        event.dealer = beat.actors[1 - side];
        sink.record(event);
    };
    if (deed.wound > 0)
        tellWound(EventType::Wound, deed.wound, after.health + deed.wallWound);
    if (after.at != deed.stepped)
        sink.record(eventOf(beat, side, EventType::Thrown, deed.stepped, after.at));
    if (deed.wallWound > 0)
        tellWound(EventType::Slam, deed.wallWound, after.health);
    if (after.health == 0 || after.offBalance)
        sink.record(
            eventOf(beat, side, after.health == 0 ? EventType::Fall : EventType::OffBalance, after.at, after.at));
}

} // namespace

void BeatRecord::tell(EventSink& sink) const
{
    for (const int side : {0, 1})
        sink.record(choiceEvent(*this, side));
    for (const int side : {0, 1}) {
        if (!isStep(plans[side].choice) && deeds[side].stepped != before[side].at)
            sink.record(eventOf(*this, side, EventType::Leap, before[side].at, deeds[side].stepped));
    }
    for (const int side : {0, 1})
        tellHarm(*this, side, sink);
}

} // namespace hexwright::gladius
