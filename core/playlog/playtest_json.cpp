#include "playlog/playtest_json.h"

#include "edit/playtest_edits.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"

#include <cmath>

namespace hexwright {
namespace {

Playtest playtestOfJson(const JsonValue& value, std::string_view scenario)
{
    JsonFields fields(value);
    Playtest game{.scenario = std::string(scenario)};
    fields.read("date", game.date);
    fields.read("revision", game.revision);
    fields.find("version"); // worked out from the revision
    fields.read("seats", game.seats, 1, limits::seats);
    fields.read("ending", game.ending);
    fields.read("winners", game.winners, 1, limits::seats);
    fields.read("rounds", game.rounds, 1);
    if (const auto minutes = fields.find("minutes"))
        game.seconds =
            static_cast<int>(std::lround(std::clamp(minutes->real() * 60, 0.0, longestPlaytestSeconds + 1.0)));
    fields.read("notes", game.notes);
    fields.finish();
    return game;
}

} // namespace

PlaytestImport readPlaytestJson(std::string_view text, const Project& project)
{
    PlaytestImport result;
    JsonDocument document(text, result.notices);
    std::vector<Playtest> games;
    for (const JsonValue scenario : JsonFields(document.root()).require("scenarios").items()) {
        JsonFields fields(scenario);
        const std::string_view name = fields.require("name").text();
        for (const JsonValue item : fields.require("playtests").items()) {
            games.push_back(playtestOfJson(item, name));
            item.check([&] { checkPlaytest(project, games.back()); });
            checkPlaytestCount(games.size());
        }
    }
    result.playtests = playtestsWithout(games, *project.playtests);
    result.skipped = static_cast<int>(games.size() - result.playtests.size());
    if (result.skipped > 0)
        result.notices.push_back({Message::tr("rows skipped, since the project has them: %1").arg(result.skipped)});
    checkPlaytestCount(project.playtests->size() + result.playtests.size());
    return result;
}

} // namespace hexwright
