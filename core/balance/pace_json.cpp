#include "balance/result_json.h"

#include <cmath>

namespace hexwright::balance {

namespace {

JsonLine exactFigureLine(std::string_view key, const Estimate& figure)
{
    JsonLine line;
    line.raw(key, optionText(figure.value)).raw("low", optionText(figure.low)).raw("high", optionText(figure.high));
    return line;
}

Estimate readExactFigure(const JsonValue& object, std::string_view key)
{
    JsonFields fields(object);
    const auto number = [&](std::string_view part) {
        constexpr double farAboveAny = 1e9;
        const JsonValue value = fields.require(part);
        if (std::abs(value.real()) > farAboveAny)
            value.fail(Message::tr("this is not a number of minutes"));
        return value.real();
    };
    return {number(key), number("low"), number("high")};
}

} // namespace

void writePace(const AddField& add, const std::optional<Pace>& pace)
{
    if (!pace)
        return;
    JsonLine line = exactFigureLine("minutesPerRound", pace->minutesPerRound);
    line.add("playtests", pace->playtests)
        .unlessDefault("borrowed", pace->borrowed)
        .unlessDefault("exact", pace->exact);
    if (pace->skill)
        line.add("skill", *pace->skill);
    if (pace->skillRounds)
        line.raw("skillRounds", exactFigureLine("value", *pace->skillRounds).json());
    else if (pace->skill)
        line.raw("stretch", exactFigureLine("value", pace->stretch).json());
    add("pace", line.json());
}

std::optional<Pace> readPace(JsonFields& fields)
{
    const std::optional<JsonValue> found = fields.find("pace");
    if (!found)
        return std::nullopt;
    JsonFields pace(*found);
    Pace read{readExactFigure(*found, "minutesPerRound"), pace.require("playtests").integer(0, limits::playtests)};
    pace.read("borrowed", read.borrowed, 0, read.playtests);
    pace.read("exact", read.exact);
    pace.read("skill", read.skill);
    if (const std::optional<JsonValue> rounds = pace.find("skillRounds"))
        read.skillRounds = readExactFigure(*rounds, "value");
    if (const std::optional<JsonValue> stretch = pace.find("stretch"))
        read.stretch = readExactFigure(*stretch, "value");
    return read;
}

} // namespace hexwright::balance
