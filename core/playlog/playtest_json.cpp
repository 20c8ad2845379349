#include "playlog/playtest_json.h"

#include "edit/playtest_edits.h"
#include "playlog/played_games.h"
#include "serial/account_json.h"
#include "serial/game_json.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"
#include "serial/kept_replay.h"
#include "serial/scenario_json.h"
#include "sim/editions.h"

#include <cmath>

namespace hexwright {
namespace {

using ScenariosByKey = std::map<std::string_view, Scenario>;

KeptReplay playedReplayOfJson(const JsonValue& value, const ScenariosByKey& versions)
{
    JsonFields fields(value);
    const JsonValue key = fields.require("scenario");
    const auto version = versions.find(key.text());
    if (version == versions.end())
        key.fail(Message::tr("there is no scenario “%1”").arg(key.text()));
    Replay replay;
    replay.game = readRecordedGame(fields);
    replay.scenario = asRecorded(version->second, replay.game.edition);
    replay.account = readCheckedAccount(fields.require("account"), replay.game);
    fields.finish();
    // A game of an earlier edition of the rules may no longer play, and its notes are still wanted.
    if (replay.game.edition == editionOf(replay.scenario.rules))
        value.check([&] { playtestOf(replay); });
    return keptFormOf(replay);
}

Playtest playtestOfJson(const JsonValue& value, std::string_view scenario, const ScenariosByKey& versions)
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
    if (const auto replay = fields.find("replay"))
        game.replay = playedReplayOfJson(*replay, versions);
    fields.finish();
    return game;
}

} // namespace

PlaytestImport readPlaytestJson(std::string_view text, const Project& project)
{
    PlaytestImport result;
    JsonDocument document(text, result.notices);
    std::vector<Playtest> games;
    JsonFields root(document.root());
    ScenariosByKey versions;
    if (const auto played = root.find("versions")) {
        for (const JsonValue version : played->members())
            versions.emplace(version.key(), readScenario(version));
    }
    for (const JsonValue scenario : root.require("scenarios").items()) {
        JsonFields fields(scenario);
        const std::string_view name = fields.require("name").text();
        for (const JsonValue item : fields.require("playtests").items()) {
            games.push_back(playtestOfJson(item, name, versions));
            item.check([&] { checkPlaytest(project, games.back()); });
            checkPlaytestCount(games.size());
        }
    }
    const auto known = placesOfReplays(*project.playtests);
    for (const Playtest& game : games) {
        if (const auto place = known.find(game.replay.id);
            place != known.end() && isFuller(game.replay, (*project.playtests)[place->second].replay))
            result.fuller.push_back(game);
    }
    // One that has lost its replay on the way is still the project's game.
    result.playtests = playtestsWithout(playtestsWithout(games, *project.playtests),
                                        withoutReplays(playtestsWithout(*project.playtests, games)));
    result.skipped = static_cast<int>(games.size() - result.playtests.size() - result.fuller.size());
    if (result.skipped > 0)
        result.notices.push_back({Message::tr("rows skipped, since the project has them: %1").arg(result.skipped)});
    checkPlaytestCount(project.playtests->size() + result.playtests.size());
    return result;
}

std::string playedReplayJson(const KeptReplay& replay)
{
    if (replay.empty())
        return "null";
    const RecordedGame game = recordOf(replay);
    return JsonLine()
        .add("scenario", replay.scenario)
        .add("edition", game.edition)
        .add("seed", std::to_string(game.seed))
        .raw("seats", recordedSeatsJson(game))
        .raw("account", accountJson(accountOf(replay)))
        .raw("rounds", recordedRoundsJson(game))
        .json();
}

std::string playedVersionsJson(std::span<const Playtest> playtests)
{
    std::set<std::string_view> keys;
    JsonLine json;
    for (const Playtest& game : playtests) {
        if (!game.replay.empty() && keys.insert(game.replay.scenario.key()).second)
            json.raw(game.replay.scenario.key(), nestedScenarioJson(scenarioOf(game.replay)));
    }
    return json.json();
}

} // namespace hexwright
