#include "balance/result_json.h"

namespace hexwright::balance {

void writePace(const AddField& add, const std::optional<Pace>& pace)
{
    if (!pace)
        return;
    add("pace", JsonLine()
                    .raw("minutesPerRound", optionText(pace->minutesPerRound.value))
                    .raw("low", optionText(pace->minutesPerRound.low))
                    .raw("high", optionText(pace->minutesPerRound.high))
                    .add("playtests", pace->playtests)
                    .unlessDefault("borrowed", pace->borrowed)
                    .json());
}

std::optional<Pace> readPace(JsonFields& fields)
{
    const std::optional<JsonValue> found = fields.find("pace");
    if (!found)
        return std::nullopt;
    JsonFields pace(*found);
    const auto minutes = [&](std::string_view key) {
        constexpr double farAboveAny = 1e9;
        const JsonValue value = pace.require(key);
        if (std::abs(value.real()) > farAboveAny)
            value.fail(Message::tr("this is not a number of minutes"));
        return value.real();
    };
    Pace read{{minutes("minutesPerRound"), minutes("low"), minutes("high")},
              pace.require("playtests").integer(0, limits::playtests)};
    pace.read("borrowed", read.borrowed, 0, read.playtests);
    return read;
}

} // namespace hexwright::balance
