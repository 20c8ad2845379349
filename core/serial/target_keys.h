#pragma once

#include "serial/json_keys.h"

namespace hexwright {

inline void readInto(const JsonValue& value, Band& band, int min, int max)
{
    std::vector<int> ends;
    readInto(value, ends, min, max);
    if (ends.size() != 2 || ends[0] > ends[1])
        value.fail(Message::tr("a target is two numbers, the lower first, as in [45, 55]"));
    band = {ends[0], ends[1]};
}

constexpr int wholeShare = 100;

struct SeatTarget {
    int seat = 0;
    Band winRate;
    UnknownKeys unknown;
};

void listKeys(const KeysOf<SeatTarget> auto& json)
{
    json.required("seat", &SeatTarget::seat, 1, limits::seats);
    json.required("winRate", &SeatTarget::winRate, 0, wholeShare);
}

inline void listSeatTargets(const KeyReader<Targets>& json)
{
    const auto seats = json.fields.find("seats");
    if (!seats)
        return;
    for (const JsonValue item : seats->items()) {
        auto own = readObject<SeatTarget>(item);
        if (!json.thing.seatWinRates.emplace(own.seat, own.winRate).second)
            item.fail(Message::tr("seat %1 has a target already").arg(own.seat));
        if (!own.unknown.empty())
            json.thing.unknownOfSeats.emplace(own.seat, std::move(own.unknown));
    }
}

inline void listSeatTargets(const KeyWriter<Targets>& json)
{
    auto unknown = json.thing.unknownOfSeats;
    const auto ownJson = [&](const auto& own) {
        return objectJson(SeatTarget{own.first, own.second, unknown[own.first]});
    };
    if (!json.thing.seatWinRates.empty())
        json.line.raw("seats", jsonList(json.thing.seatWinRates, ownJson));
}

void listKeys(const KeysOf<Targets> auto& json)
{
    json.optional("bots", &Targets::bots);
    json.optional("winRate", &Targets::winRate, 0, wholeShare);
    listSeatTargets(json);
    json.optional("heroWinRate", &Targets::heroWinRate, 0, wholeShare);
    json.optional("gap", &Targets::gap, 0, wholeShare);
    json.optional("rounds", &Targets::rounds);
    json.optional("minutes", &Targets::minutes);
    json.optional("noWinner", &Targets::noWinner, 0, wholeShare);
}

} // namespace hexwright
