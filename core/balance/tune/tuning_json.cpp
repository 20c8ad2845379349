#include "balance/tune/tuning_json.h"

#include "balance/explain/explain_json.h"
#include "balance/result_json.h"

namespace hexwright::balance {
namespace {

std::string tunedOutcomesJson(const Tally& tally, std::span<const SeatTeam> seats)
{
    JsonLine line;
    writeOutcomes([&](std::string_view key, std::string_view json) { line.raw(key, json); }, tally, seats);
    return line.json();
}

std::string beforeAndAfterJson(const BeforeAndAfter& games, std::span<const SeatTeam> seats)
{
    return JsonLine()
        .add("seed", std::to_string(games.plan.seed))
        .add("bots", games.plan.lineup.bots)
        .raw("before", tunedOutcomesJson(games.before, seats))
        .raw("after", tunedOutcomesJson(games.after, seats))
        .json();
}

std::string tweakJson(const Tweak& tweak)
{
    const auto numberJson = [](const ChangedNumber& number) {
        return JsonLine().add("path", number.path).add("from", number.from).add("to", number.to).json();
    };
    JsonLine line;
    line.add("kind", tweak.kind).add("title", tweak.title.english());
    return line.add("from", tweak.from).add("to", tweak.to).raw("numbers", jsonList(tweak.numbers, numberJson)).json();
}

void writeSuggestion(const auto& field, const Suggestion& suggestion)
{
    const auto englishJson = [](const Message& text) { return jsonText(text.english()); };
    field("edits", jsonList(suggestion.tweaks, tweakJson));
    field("newWarnings", jsonList(suggestion.newWarnings, englishJson));
    field("oldErrors", jsonList(suggestion.oldErrors, englishJson));
    field("confirmed", beforeAndAfterJson(suggestion.games, suggestion.seats));
    field("secondBot", suggestion.expertGames ? beforeAndAfterJson(*suggestion.expertGames, suggestion.seats) : "null");
    field("experts", jsonText(nameOf(suggestion.experts)));
}

std::string lengthTrialJson(const LengthTrial& trial)
{
    return JsonLine().raw("edit", tweakJson(trial.tweak)).raw("rounds", estimateJson(trial.rounds)).json();
}

std::string otherSuggestionJson(const Suggestion& suggestion)
{
    JsonLine line;
    writeSuggestion([&](std::string_view key, std::string_view json) { line.raw(key, json); }, suggestion);
    return line.json();
}

} // namespace

std::string tuningJson(const Tuning& tuning, const std::string& scenario, const std::string& file)
{
    JsonLines json;
    json.field("scenario", jsonText(scenario));
    json.field("verdict", jsonText(nameOf(tuning.verdict)));
    json.field("summary", jsonText(tuning.summary.text.english()));
    json.field("file", file.empty() ? "null" : jsonText(file));
    json.field("editsTried", std::to_string(tuning.editsTried));
    json.field("gamesPlayed", std::to_string(tuning.gamesPlayed));
    json.field("cutShort", tuning.cutShort ? "true" : "false");
    json.field("bots", jsonList(tuning.plan.lineup.bots, jsonText));
    json.field("asItIs", tunedOutcomesJson(tuning.before, tuning.seats));
    json.field("causes", tuning.diagnosis.ofWins ? causesJson(*tuning.diagnosis.ofWins) : "[]");
    json.field("setsLength", jsonList(tuning.diagnosis.lengthTrials, lengthTrialJson));
    if (tuning.suggestions.empty())
        json.field("edits", "[]");
    else
        writeSuggestion([&](std::string_view key, std::string_view value) { json.field(key, value); },
                        tuning.suggestions.front());
    const auto others = std::span(tuning.suggestions).subspan(tuning.suggestions.empty() ? 0 : 1);
    json.field("others", jsonList(others, otherSuggestionJson));
    return json.finish();
}

} // namespace hexwright::balance
