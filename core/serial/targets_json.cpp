#include "serial/targets_json.h"

#include "serial/json_fields.h"
#include "serial/json_writer.h"

namespace hexwright {
namespace {

constexpr int wholeShare = 100;

Band readBand(const JsonValue& value, int highest)
{
    std::vector<int> ends;
    for (const JsonValue end : value.items())
        ends.push_back(end.integer(0, highest));
    if (ends.size() != 2 || ends[0] > ends[1])
        value.fail(Message::tr("a target is two numbers, the lower first, as in [45, 55]"));
    return {ends[0], ends[1]};
}

std::string bandJson(const Band& band)
{
    return jsonList(std::array{band.least, band.most}, [](int end) { return std::to_string(end); });
}

} // namespace

Targets readTargets(const JsonValue& value)
{
    JsonFields fields(value);
    Targets targets;
    const auto band = [&](std::string_view key, int highest) {
        const auto found = fields.find(key);
        return found ? std::optional(readBand(*found, highest)) : std::nullopt;
    };
    const auto share = [&](std::string_view key) {
        const auto found = fields.find(key);
        return found ? std::optional(found->integer(0, wholeShare)) : std::nullopt;
    };
    fields.read("bots", targets.bots);
    targets.winRate = band("winRate", wholeShare);
    if (const auto seats = fields.find("seats")) {
        for (const JsonValue item : seats->items()) {
            JsonFields own(item);
            const int seat = own.require("seat").integer(1, limits::seats);
            if (!targets.seatWinRates.emplace(seat, readBand(own.require("winRate"), wholeShare)).second)
                item.fail(Message::tr("seat %1 has a target already").arg(seat));
            UnknownKeys unknown;
            own.finish(unknown);
            if (!unknown.empty())
                targets.unknownOfSeats.emplace(seat, std::move(unknown));
        }
    }
    targets.gap = share("gap");
    targets.rounds = band("rounds", limits::number);
    targets.minutes = band("minutes", limits::number);
    targets.noWinner = share("noWinner");
    fields.finish(targets.unknown);
    return targets;
}

std::string targetsJson(const Targets& targets)
{
    JsonLine line;
    line.unlessDefault("bots", targets.bots);
    if (targets.winRate)
        line.raw("winRate", bandJson(*targets.winRate));
    if (!targets.seatWinRates.empty()) {
        line.raw("seats", jsonList(targets.seatWinRates, [&](const auto& own) {
                     const auto unknown = targets.unknownOfSeats.find(own.first);
                     return JsonLine()
                         .add("seat", own.first)
                         .raw("winRate", bandJson(own.second))
                         .json(unknown == targets.unknownOfSeats.end() ? UnknownKeys() : unknown->second);
                 }));
    }
    if (targets.gap)
        line.add("gap", *targets.gap);
    if (targets.rounds)
        line.raw("rounds", bandJson(*targets.rounds));
    if (targets.minutes)
        line.raw("minutes", bandJson(*targets.minutes));
    if (targets.noWinner)
        line.add("noWinner", *targets.noWinner);
    return line.json(targets.unknown);
}

} // namespace hexwright
