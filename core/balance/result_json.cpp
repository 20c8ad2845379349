#include "balance/result_json.h"

#include "balance/count_json.h"
#include "balance/ledger_json.h"
#include "balance/usage.h"
#include "catalog/event_kinds.h"
#include "serial/file_header.h"
#include "serial/game_json.h"
#include "serial/scenario_json.h"

#include <charconv>

#include <cmath>

namespace hexwright::balance {
namespace {

JsonLine& addRate(JsonLine& line, std::int64_t wins, std::int64_t games)
{
    const Estimate rate = rateOf(wins, games);
    return line.add("wins", wins)
        .raw("rate", realJson(rate.value))
        .raw("low", realJson(rate.low))
        .raw("high", realJson(rate.high));
}

/// Its "counts" are [round, games] or, with `firstGames`, [round, games, the first of them].
std::string histogramJson(const Histogram& histogram, const std::map<int, std::int64_t>* firstGames = nullptr)
{
    const Estimate mean = histogram.mean();
    return JsonLine()
        .raw("mean", realJson(mean.value))
        .raw("median", realJson(histogram.median()))
        .raw("low", realJson(mean.low))
        .raw("high", realJson(mean.high))
        .add("min", histogram.percentile(0))
        .add("max", histogram.percentile(1))
        .raw("counts", jsonList(histogram.counts(),
                                [&](const auto& entry) {
                                    std::vector<std::int64_t> row{entry.first, entry.second};
                                    if (firstGames != nullptr)
                                        row.push_back(firstGames->at(entry.first));
                                    return countsJson(row);
                                }))
        .json();
}

Histogram readHistogram(const JsonValue& value, std::map<int, std::int64_t>* firstGames = nullptr)
{
    Histogram histogram;
    for (const JsonValue entry : JsonFields(value).require("counts").items()) {
        const std::vector<JsonValue> row = partsOf(entry, firstGames == nullptr ? 2 : 3);
        const int round = row[0].integer(0, std::numeric_limits<int>::max() / 2);
        histogram.add(round, readCount(row[1], limits::games));
        if (firstGames != nullptr)
            (*firstGames)[round] = readCount(row[2], limits::games);
    }
    return histogram;
}

Course readCourse(const JsonValue& value, std::int64_t games)
{
    JsonFields fields(value);
    Course course{readHistogram(fields.require("settled"))};
    if (course.settled.total() > games)
        value.fail(Message::tr("these counts do not add up to the number of games"));
    course.trailing = readCount(fields.require("trailing"), games);
    course.comebacks = readCount(fields.require("comebacks"), course.trailing);
    return course;
}

std::string winRecordsJson(const std::map<std::string, WinRecord>& showings)
{
    return jsonList(showings, [](const auto& entry) {
        JsonLine line;
        line.add("name", entry.first).add("games", entry.second.games);
        return addRate(line, entry.second.wins, entry.second.games).json();
    });
}

std::map<std::string, WinRecord> readWinRecords(const std::optional<JsonValue>& list, std::int64_t mostGames)
{
    std::map<std::string, WinRecord> showings;
    if (!list)
        return showings;
    for (const JsonValue item : list->items()) {
        JsonFields fields(item);
        const std::int64_t games = readCount(fields.require("games"), mostGames);
        showings[std::string(fields.require("name").text())] = {games, readCount(fields.require("wins"), games)};
    }
    return showings;
}

std::string pairingJson(const std::pair<const std::pair<std::string, std::string>, PairingRecord>& pairing)
{
    const auto& [heroes, record] = pairing;
    return JsonLine()
        .add("heroes", std::vector{heroes.first, heroes.second})
        .add("games", record.games)
        .raw("wins", countsJson({record.wins[0], record.wins[1]}))
        .json();
}

void readPairing(const JsonValue& item, Tally& tally)
{
    JsonFields fields(item);
    const std::vector<JsonValue> heroes = partsOf(fields.require("heroes"), 2);
    const std::int64_t games = readCount(fields.require("games"), tally.games);
    const std::vector<std::int64_t> wins = readCounts(fields.require("wins"), 2, games);
    tally.pairings[{std::string(heroes[0].text()), std::string(heroes[1].text())}] = {games, {wins[0], wins[1]}};
}

void checkPairings(JsonFields& fields, const BatchResult& result)
{
    for (const auto& [heroes, record] : result.tally.pairings) {
        for (const std::string& hero : {heroes.first, heroes.second}) {
            if (std::ranges::count(result.plan.lineup.heroes, hero) == 0)
                fields.require("byPairing").fail(Message::tr("“%1” is not among those of the plan").arg(hero));
        }
    }
}

std::string deedsJson(const std::pair<const std::string, Deeds>& ofHero)
{
    const auto namedCounts = [](const std::map<std::string, std::int64_t>& counts) {
        return jsonList(
            counts, [](const auto& each) { return JsonLine().add("id", each.first).add("times", each.second).json(); });
    };
    const auto& [hero, deeds] = ofHero;
    return JsonLine()
        .add("hero", hero)
        .add("sides", deeds.sides)
        .raw("built", namedCounts(deeds.built))
        .raw("events", namedCounts(deeds.events))
        .json();
}

void readDeeds(const JsonValue& item, Tally& tally)
{
    JsonFields fields(item);
    Deeds& deeds = tally.deeds[std::string(fields.require("hero").text())];
    deeds.sides = readCount(fields.require("sides"), mostCount, 1);
    for (const auto& [key, counts] : {std::pair("built", &deeds.built), {"events", &deeds.events}}) {
        for (const JsonValue each : fields.require(key).items()) {
            JsonFields count(each);
            (*counts)[std::string(count.require("id").text())] = readCount(count.require("times"));
        }
    }
}

void writeDetail(JsonLines& lines, const BatchResult& result)
{
    const Tally& tally = result.tally;
    lines.field("neverPlayed", jsonList(cardsNeverPlayed(result), [](const Card* card) { return jsonText(card->id); }));
    lines.field("cardGames", countsJson(tally.cardGames));
    if (!tally.deeds.empty())
        lines.field("deeds", jsonList(tally.deeds, deedsJson));
    lines.field("leads", jsonList(tally.leads, [](const Lead& lead) {
                    return JsonLine().add("games", lead.games).raw("seats", countsJson(lead.seats)).json();
                }));
    lines.field("cells", jsonList(tally.cells, [](const auto& entry) {
                    const auto& [cell, counts] = entry;
                    return countsJson({cell.q, cell.r, counts.deaths, counts.traffic, counts.spawns});
                }));
}

void readDetail(JsonFields& fields, BatchResult& result)
{
    Tally& tally = result.tally;
    const JsonValue cards = fields.require("cardGames");
    // 1.0.0, which wrote no edition, missed every card that is no unit.
    if (fields.find("edition") && cards.items().begin() != cards.items().end())
        tally.cardGames = readCounts(cards, result.scenario->cards.size(), tally.games);
    if (const auto deeds = fields.find("deeds")) {
        for (const JsonValue item : deeds->items())
            readDeeds(item, tally);
    }
    for (const JsonValue item : fields.require("leads").items()) {
        JsonFields lead(item);
        const std::int64_t games = readCount(lead.require("games"), tally.games);
        tally.leads.push_back({games, readCounts(lead.require("seats"), result.seats.size(), games)});
    }
    const CellBox box = result.scenario->tiles.bounds();
    for (const JsonValue item : fields.require("cells").items()) {
        const std::vector<JsonValue> row = partsOf(item, 5);
        tally.cells[{row[0].integer(box.min.q, box.max.q), row[1].integer(box.min.r, box.max.r)}] = {
            readCount(row[2]), readCount(row[3]), readCount(row[4])};
    }
}

/// One for each seat, or the list that rotates.
std::string seatedBotsJson(const Lineup& lineup, std::size_t seats)
{
    std::vector<std::string> seated = lineup.bots;
    while (!lineup.rotateBots && !lineup.bots.empty() && seated.size() < seats)
        seated.push_back(lineup.bots[seated.size() % lineup.bots.size()]);
    return jsonList(seated, jsonText);
}

SkillTallies readSkills(JsonFields& fields, const BatchResult& result)
{
    SkillTallies skills;
    if (!result.plan.expertGames)
        return skills;
    const std::vector<JsonValue> items = partsOf(fields.require("skills"), allSkills.size());
    for (const auto& [skill, plan] : otherSkillsOf(result.plan)) {
        const JsonValue& item = items[static_cast<int>(skill)];
        JsonFields entry(item);
        Lineup lineup;
        entry.read("bots", lineup.bots);
        std::vector<SeatTeam> seats;
        skills[skill] = readOutcomes(entry, seats);
        if (lineupSkill(lineup) != skill || seats != result.seats)
            item.fail(Message::tr("these are not the games of “%1” in the result's seats").arg(nameOf(skill)));
    }
    return skills;
}

} // namespace

std::string realJson(double value)
{
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), std::round(value * 1e6) / 1e6 + 0.0).ptr};
}

std::string indentedJson(std::string_view json)
{
    std::string nested;
    for (const char letter : json.substr(0, json.rfind('}') + 1))
        nested.append(1, letter).append(letter == '\n' ? "  " : "");
    return nested;
}

std::string estimateJson(const Estimate& estimate)
{
    return JsonLine()
        .raw("value", realJson(estimate.value))
        .raw("low", realJson(estimate.low))
        .raw("high", realJson(estimate.high))
        .json();
}

std::string judgementJson(const Judgement& judgement)
{
    const char* const met = judgement.missed() ? "false" : "true";
    return JsonLine()
        .add("target", judgement.goal)
        .unlessDefault("seat", judgement.seat)
        .unlessDefault("hero", judgement.hero)
        .add("least", judgement.band.least)
        .add("most", judgement.band.most)
        .raw("found", judgement.figure ? estimateJson(*judgement.figure) : "null")
        .raw("met", judgement.figure || judgement.missed() ? met : "null")
        .add("withinNoise", judgement.withinNoise())
        .json();
}

void writeOrigin(const AddField& add, const Scenario& scenario, std::uint64_t fingerprint, const std::string& revision)
{
    add("name", jsonText(scenario.name));
    add("fingerprint", jsonText(hashText(fingerprint)));
    if (!revision.empty())
        add("revision", jsonText(revision));
}

void writePlan(const AddField& add, const Plan& plan, Shard shard)
{
    add("edition", std::to_string(plan.edition));
    add("seed", jsonText(std::to_string(plan.seed)));
    add("plan", JsonLine()
                    .add("games", plan.games)
                    .unlessDefault("expertGames", plan.expertGames.value_or(0))
                    .add("bots", plan.lineup.bots)
                    .unlessDefault("heroes", plan.lineup.heroes)
                    .unlessDefault("rotateBots", plan.lineup.rotateBots)
                    .unlessDefault("rotateHeroes", plan.lineup.rotateHeroes)
                    .unlessDefault("pairHeroes", plan.lineup.pairHeroes)
                    .json());
    if (shard != Shard{})
        add("shard", JsonLine().add("index", shard.index).add("count", shard.count).json());
}

std::pair<Plan, Shard> readPlan(JsonFields& fields)
{
    JsonFields planned(fields.require("plan"));
    Plan plan{readSeed(fields.require("seed")), readCount(planned.require("games"), limits::games)};
    fields.read("edition", plan.edition, 1);
    if (const auto expertGames = planned.find("expertGames"))
        plan.expertGames = readCount(*expertGames, limits::games, 1);
    planned.read("bots", plan.lineup.bots);
    planned.read("heroes", plan.lineup.heroes);
    planned.read("rotateBots", plan.lineup.rotateBots);
    planned.read("rotateHeroes", plan.lineup.rotateHeroes);
    planned.read("pairHeroes", plan.lineup.pairHeroes);
    Shard shard;
    if (const auto found = fields.find("shard")) {
        JsonFields part(*found);
        shard.count = part.require("count").integer(1, Shard::most);
        shard.index = part.require("index").integer(0, shard.count - 1);
    }
    return {plan, shard};
}

void writeOutcomes(const AddField& add, const Tally& tally, std::span<const SeatTeam> seats)
{
    add("games", std::to_string(tally.games));
    add("seats", jsonList(seats, [&](const SeatTeam& seat) {
            JsonLine line;
            line.add("seat", seat.seat).add("team", seat.team);
            return addRate(line, tally.wins[&seat - seats.data()], tally.games).json();
        }));
    add("draws", std::to_string(tally.draws));
    add("losses", std::to_string(tally.losses));
    add("limits", std::to_string(tally.limits));
    add("gap", estimateJson(gapOf(tally, seats)));
    add("rounds", histogramJson(tally.rounds, &tally.firstGameOfLength));
    add("firstContact", histogramJson(tally.firstContact));
    if (const Course& course = tally.course; !course.settled.empty()) {
        add("course", JsonLine()
                          .raw("settled", histogramJson(course.settled))
                          .add("trailing", course.trailing)
                          .add("comebacks", course.comebacks)
                          .json());
    }
    add("actions", std::to_string(tally.actions));
    JsonLine events;
    for (const EventKind& kind : allEventKinds())
        events.unlessDefault(kind.id, tally.count(kind.id));
    add("events", events.json());
    if (!tally.bots.empty())
        add("byBot", winRecordsJson(tally.bots));
    if (!tally.heroes.empty())
        add("byHero", winRecordsJson(tally.heroes));
    if (!tally.pairings.empty())
        add("byPairing", jsonList(tally.pairings, pairingJson));
    add("hash", jsonText(hashText(tally.hash)));
}

Tally readOutcomes(JsonFields& fields, std::vector<SeatTeam>& seats)
{
    Tally tally{readCount(fields.require("games"), limits::games)};
    seats.clear();
    for (const JsonValue item : fields.require("seats").items()) {
        JsonFields seat(item);
        seats.push_back({seat.require("seat").integer(seats.empty() ? 1 : seats.back().seat + 1, limits::seats),
                         seat.require("team").integer(0, limits::number)});
        tally.wins.push_back(readCount(seat.require("wins"), tally.games));
    }
    tally.draws = readCount(fields.require("draws"), tally.games);
    tally.losses = readCount(fields.require("losses"), tally.games - tally.draws);
    tally.limits = readCount(fields.require("limits"), tally.games - tally.draws - tally.losses);
    const JsonValue rounds = fields.require("rounds");
    tally.rounds = readHistogram(rounds, &tally.firstGameOfLength);
    if (tally.rounds.total() != tally.games)
        rounds.fail(Message::tr("these counts do not add up to the number of games"));
    tally.firstContact = readHistogram(fields.require("firstContact"));
    if (const auto course = fields.find("course"))
        tally.course = readCourse(*course, tally.games);
    if (const auto actions = fields.find("actions"))
        tally.actions = readCount(*actions);
    for (const JsonValue count : fields.require("events").members()) {
        if (const EventKind* kind = eventKindNamed(count.key()); kind != nullptr && readCount(count) != 0)
            tally.events[std::string(kind->id)] = readCount(count);
    }
    tally.bots = readWinRecords(fields.find("byBot"), tally.games);
    tally.heroes = readWinRecords(fields.find("byHero"), tally.games);
    if (const auto pairings = fields.find("byPairing")) {
        for (const JsonValue item : pairings->items())
            readPairing(item, tally);
    }
    tally.hash = readHash(fields.require("hash"));
    return tally;
}

void writeSolution(const AddField& add, const BatchResult& result)
{
    if (result.solvedWinner)
        add("solved", JsonLine().add("winner", *result.solvedWinner).json());
}

std::vector<std::string> skillsJson(const BatchResult& result)
{
    std::vector<std::string> entries;
    for (const Players& players : result.players()) {
        if (!result.plan.expertGames || !lineupSkill(players.lineup))
            continue;
        JsonLine line;
        line.raw("bots", seatedBotsJson(lineupAt({}, *lineupSkill(players.lineup)), result.seats.size()));
        writeOutcomes([&](std::string_view key, std::string_view json) { line.raw(key, json); }, *players.tally,
                      result.seats);
        entries.push_back(line.json());
    }
    return entries;
}

std::string writeBatchJson(const BatchResult& result, const std::optional<Pace>& pace)
{
    JsonLines lines;
    const AddField add = [&](std::string_view key, std::string_view json) { lines.field(key, json); };
    const Scenario& scenario = *result.scenario;
    add("format", jsonText(batchJsonFormat));
    add("version", std::to_string(batchJsonVersion));
    writeOrigin(add, *result.scenario, result.fingerprint, result.revision);
    writePlan(add, result.plan, result.shard);
    writePace(add, pace);
    add("complete", result.complete() ? "true" : "false");
    add("bots", seatedBotsJson(result.plan.lineup, result.seats.size()));
    writeOutcomes(add, result.tally, result.seats);
    if (pace)
        add("minutes", estimateJson(pace->minutesFor(result.tally.rounds.mean())));
    writeSolution(add, result);
    lines.list<std::string>("skills", skillsJson(result), [](const std::string& json) { return json; });
    lines.list("targets", judge(scenario.targets, result.tally, result.seats, pace), judgementJson);
    writeLedger(lines, result);
    writeDetail(lines, result);
    add("scenario", nestedScenarioJson(scenario));
    return lines.finish();
}

BatchResult readBatchJson(const JsonValue& root)
{
    JsonFields fields = readFileHeader(root, {batchJsonFormat, batchJsonVersion, Message::tr("balance result")});
    BatchResult result{std::make_shared<const Scenario>(readScenario(fields.require("scenario"))),
                       readHash(fields.require("fingerprint"))};
    fields.read("revision", result.revision);
    std::tie(result.plan, result.shard) = readPlan(fields);
    result.tally = readOutcomes(fields, result.seats);
    checkPairings(fields, result);
    result.skills = readSkills(fields, result);
    if (const std::optional<JsonValue> solved = fields.find("solved"))
        result.solvedWinner = JsonFields(*solved).require("winner").integer(0, limits::seats);
    readDetail(fields, result);
    result.tally.ledger = readLedger(fields, result);
    return result;
}

} // namespace hexwright::balance
