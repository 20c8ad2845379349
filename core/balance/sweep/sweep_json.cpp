#include "balance/sweep/sweep_json.h"

#include "balance/count_json.h"
#include "balance/result_json.h"
#include "balance/sweep/point_figures.h"
#include "serial/file_header.h"
#include "serial/game_json.h"
#include "serial/scenario_json.h"

namespace hexwright::balance {
namespace {

void writeSweepPlan(const AddField& add, const SweepResult& result)
{
    const SweepPlan& plan = result.plan;
    writePlan(add, plan.batch, result.shard);
    add("axes", jsonList(plan.axes, [](const SweepAxis& axis) {
            return JsonLine().add("id", axis.id).add("values", axis.values).json();
        }));
    if (!plan.recipe)
        return;
    JsonLine sizes;
    for (const generate::SizePreset& preset : plan.presets)
        sizes.add(preset.name, preset.size);
    add("generator", JsonLine()
                         .add("maps", plan.maps)
                         .raw("recipe", optionsJson(parametersOf(*plan.recipe)))
                         .raw("sizes", sizes.json())
                         .json());
}

void readSweepPlan(JsonFields& fields, SweepResult& result)
{
    SweepPlan& plan = result.plan;
    std::tie(plan.batch, result.shard) = readPlan(fields);
    const JsonValue axes = fields.require("axes");
    for (const JsonValue item : axes.items()) {
        JsonFields axis(item);
        plan.axes.push_back({std::string(axis.require("id").text())});
        axis.read("values", plan.axes.back().values);
    }
    if (const auto found = fields.find("generator")) {
        JsonFields generator(*found);
        plan.maps = generator.require("maps").integer(1, mostMaps);
        plan.recipe = generate::Recipe{plan.batch.seed};
        for (const JsonValue parameter : generator.require("recipe").members())
            parameter.check([&] { setParameter(*plan.recipe, parameter.key(), optionText(readOption(parameter))); });
        for (const JsonValue size : generator.require("sizes").members())
            plan.presets.push_back({std::string(size.key()), std::string(size.text())});
    }
    axes.check([&] { checkSweepSize(plan); });
}

std::string gamesOnMapJson(int map, const GamesOnMap& play)
{
    JsonLine line;
    line.add("map", map);
    if (!play.problem.empty())
        return line.add("problem", play.problem.english()).json();
    line.add("tiles", play.tiles)
        .add("games", play.games)
        .raw("wins", countsJson(play.wins))
        .add("noWinner", play.noWinner)
        .add("roundsInAll", play.rounds);
    JsonLine heroes;
    for (const auto& [hero, wins] : play.heroWins)
        heroes.add(hero, wins);
    return (play.heroWins.empty() ? line : line.raw("heroWins", heroes.json())).json();
}

GamesOnMap readGamesOnMap(JsonFields& fields, std::size_t seats, std::int64_t mostGames)
{
    if (const auto problem = fields.find("problem"))
        return {Message::verbatim(std::string(problem->text()))};
    GamesOnMap play{.tiles = readCount(fields.require("tiles")),
                    .games = readCount(fields.require("games"), mostGames)};
    play.wins = readCounts(fields.require("wins"), seats, play.games);
    play.noWinner = readCount(fields.require("noWinner"), play.games);
    play.rounds = readCount(fields.require("roundsInAll"));
    if (const auto heroes = fields.find("heroWins")) {
        for (const JsonValue wins : heroes->members())
            play.heroWins[std::string(wins.key())] = readCount(wins, play.games);
    }
    return play;
}

std::string figuresJson(const PointFigures& figures)
{
    JsonLine line;
    line.raw("winRates", jsonList(figures.winRates, estimateJson))
        .raw("gap", estimateJson(figures.gap))
        .raw("noWinner", estimateJson(figures.noWinner))
        .raw("rounds", estimateJson(figures.rounds));
    return (figures.minutes ? line.raw("minutes", estimateJson(*figures.minutes)) : line).json();
}

std::string sweepPointJson(const SweepResult& result, std::size_t index, const std::optional<PointFigures>& figures)
{
    const SweepPoint& point = result.points[index];
    JsonLine values;
    for (std::size_t axis = 0; const std::string& value : result.plan.valuesAt(index))
        values.add(result.plan.axes[axis++].id, value);
    JsonLine line;
    line.raw("values", values.json()).add("tiles", point.tiles()).unlessDefault("problem", point.problem().english());
    if (figures) {
        line.add("verdict", verdictOfPoint(figures->judgements))
            .raw("figures", figuresJson(*figures))
            .raw("targets", jsonList(figures->judgements, judgementJson));
    }
    writeOutcomes([&](std::string_view key, std::string_view json) { line.raw(key, json); }, point.tally, point.seats);
    return line.raw("maps", jsonList(point.maps, [](const auto& map) { return gamesOnMapJson(map.first, map.second); }))
        .json();
}

SweepPoint readSweepPoint(const JsonValue& value, const SweepPlan& plan, Shard shard)
{
    JsonFields fields(value);
    SweepPoint point;
    point.tally = readOutcomes(fields, point.seats);
    std::int64_t games = 0;
    const JsonValue maps = fields.require("maps");
    for (const JsonValue item : maps.items()) {
        JsonFields play(item);
        const int map =
            play.require("map").integer(point.maps.empty() ? 0 : point.maps.rbegin()->first + 1, plan.maps - 1);
        games += (point.maps[map] = readGamesOnMap(play, point.seats.size(), plan.gamesOn(map, shard).size())).games;
    }
    if (games != point.tally.games)
        maps.fail(Message::tr("these counts do not add up to the number of games"));
    return point;
}

} // namespace

std::string writeSweepJson(const SweepResult& result, const std::optional<Pace>& pace)
{
    JsonLines lines;
    const AddField add = [&](std::string_view key, std::string_view json) { lines.field(key, json); };
    add("format", jsonText(sweepJsonFormat));
    add("version", std::to_string(sweepJsonVersion));
    writeOrigin(add, *result.scenario, result.fingerprint, result.revision);
    writeSweepPlan(add, result);
    writePace(add, pace);
    add("complete", result.complete() ? "true" : "false");
    add("games", std::to_string(result.games()));
    add("hash", jsonText(hashText(result.hash())));
    const SweepFigures figures = figuresOf(result, pace);
    add("points", "[");
    for (std::size_t point = 0; point < figures.size(); ++point)
        lines.item(sweepPointJson(result, point, figures[point]));
    lines.endList();
    add("scenario", nestedScenarioJson(*result.scenario));
    return lines.finish();
}

SweepResult readSweepJson(const JsonValue& root)
{
    JsonFields fields = readFileHeader(root, {sweepJsonFormat, sweepJsonVersion, Message::tr("sweep result")});
    SweepResult result{std::make_shared<const Scenario>(readScenario(fields.require("scenario"))),
                       readHash(fields.require("fingerprint"))};
    fields.read("revision", result.revision);
    readSweepPlan(fields, result);
    for (const JsonValue& point : partsOf(fields.require("points"), result.plan.points()))
        result.points.push_back(readSweepPoint(point, result.plan, result.shard));
    return result;
}

} // namespace hexwright::balance
