#include "balance/playtests/choices.h"

#include "balance/batch.h"
#include "balance/count_json.h"
#include "balance/playtests/known_figures.h"
#include "catalog/catalog.h"
#include "edit/playtest_edits.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"
#include "serial/kept_replay.h"
#include "sim/bots.h"
#include "sim/editions.h"
#include "sim/recording.h"

#include <numeric>

namespace hexwright::balance {
namespace {

/// By skill. The weaker vary more, and cost less.
constexpr std::array<int, allSkills.size()> triesPerChoice{10, 6, 3};

/// As a replay tells actions apart.
std::string choiceKey(const RuleSet& rules, Action action)
{
    const int card = std::exchange(action.card, -1);
    return std::to_string(card) + ' ' + rules.actionText(action);
}

/// The positions before `endRound` at which a person took one of several legal actions.
std::vector<int> positionsOfChoices(Playback& game, std::uint32_t people, int endRound)
{
    std::vector<int> positions;
    std::vector<Action> legal;
    for (int position = 0; position < game.length(); ++position) {
        const Step step = game.wholeSteps()[position];
        if (!step.action || step.round >= endRound || (people & seatBit(step.action->seat)) == 0)
            continue;
        game.seek(position);
        game.match().legalActions(step.action->seat, legal);
        const std::string taken = choiceKey(game.rules(), *step.action);
        const auto isTaken = [&](const Action& action) { return choiceKey(game.rules(), action) == taken; };
        if (legal.size() > 1 && std::ranges::any_of(legal, isTaken))
            positions.push_back(position);
    }
    return positions;
}

void addAgreement(Agreement& sum, const Playback& game, const Action& taken, Skill skill, const RunOptions& options)
{
    const int tries = triesPerChoice[static_cast<int>(skill)];
    const std::uint64_t seed = deriveSeed(deriveSeed(~game.setup().seed, game.position()), static_cast<int>(skill));
    std::vector<std::string> chosen(tries);
    std::atomic<int> next = 0;
    runOnThreads(std::min(options.threads, tries), [&] {
        const std::unique_ptr<Match> match = game.match().clone();
        for (int attempt = 0; (attempt = next++) < tries;) {
            const std::unique_ptr<Agent> bot = makeBot(game.rules(), botOf(skill), deriveSeed(seed, attempt),
                                                       [&] { return options.progress.cancelled(); });
            chosen[attempt] = choiceKey(game.rules(), bot->ask(*match, taken.seat, match->moment()));
        }
    });
    int alike = 0;
    for (const std::string& choice : chosen)
        alike += static_cast<int>(std::ranges::count(chosen, choice)) - 1;
    const auto asPerson = static_cast<int>(std::ranges::count(chosen, choiceKey(game.rules(), taken)));
    sum.withPerson += Agreement::whole * asPerson / tries;
    sum.withItself += Agreement::whole * alike / (tries * (tries - 1));
}

std::uint32_t seatsOfPeople(const RecordedGame& game)
{
    std::uint32_t people = 0;
    for (const RecordedSeat& seat : game.seats)
        people |= sameIgnoringCase(seat.player, personPlayer) ? seatBit(seat.seat) : 0;
    if (people == 0)
        throw Error(Message::tr("no seat of this replay was played by a person"));
    return people;
}

ComparedReplay comparedReplayOf(const Setting& setting)
{
    Notices notices;
    JsonDocument document(setting.value, notices, {}, JsonOrigin::Own);
    JsonFields fields(document.root());
    ComparedReplay replay{setting.name, setting.scenario};
    fields.read("file", replay.file);
    fields.read("rules", replay.rules);
    fields.read("edition", replay.edition);
    for (const JsonValue item : fields.require("rounds").items()) {
        const std::vector<JsonValue> row = partsOf(item, 1 + 2 * allSkills.size());
        ChoicesOfRound& round =
            replay.rounds.emplace_back(ChoicesOfRound{row[0].integer(1, ComparedReplay::mostChoices)});
        const int most = round.choices * Agreement::whole;
        for (std::size_t skill = 0; skill < allSkills.size(); ++skill)
            round.skills[skill] = {row[1 + 2 * skill].integer(0, most), row[2 + 2 * skill].integer(0, most)};
    }
    return replay;
}

std::vector<int> figuresOfRound(const ChoicesOfRound& round)
{
    std::vector<int> row{round.choices};
    for (const Agreement& agreement : round.skills)
        row.insert(row.end(), {agreement.withPerson, agreement.withItself});
    return row;
}

std::vector<ChoicesOfRound> roundsOfFigures(std::span<const double> figures)
{
    std::vector<ChoicesOfRound> rounds;
    for (auto next = figures.begin(); next != figures.end();) {
        ChoicesOfRound& round = rounds.emplace_back(ChoicesOfRound{static_cast<int>(*next++)});
        for (Agreement& agreement : round.skills)
            agreement = {static_cast<int>(*next++), static_cast<int>(*next++)};
    }
    return rounds;
}

/// Empty if there is nothing to compare.
std::vector<double> figuresOfKeptChoices(const KeptReplay& replay, const Progress& progress, int threads)
try {
    constexpr int mostChoices = 30;
    Notices notices;
    std::vector<double> figures;
    for (const ChoicesOfRound& round : compareChoices(replayOf(replay), notices, progress, threads, mostChoices).rounds)
        std::ranges::copy(figuresOfRound(round), std::back_inserter(figures));
    return figures;
} catch (const Error&) {
    return {};
}

} // namespace

int ComparedReplay::choices() const
{
    return std::transform_reduce(rounds.begin(), rounds.end(), 0, std::plus(), std::mem_fn(&ChoicesOfRound::choices));
}

ComparedReplay compareChoices(const Replay& replay, Notices& notices, const Progress& progress, int threads,
                              int mostChoices)
{
    if (ticksASecondOf(replay.scenario) > 0)
        throw Error(Message::tr(
            "in real time people do not choose at the same moments as bots, so the two cannot be compared"));
    const std::shared_ptr<const RuleSet> rules = makeRuleSet(replay.scenario);
    checkReadable(*rules, replay.game);
    const std::uint32_t people = seatsOfPeople(replay.game);
    Playback game(rules, setupOf(*rules, replay.game));
    const std::optional<Divergence> divergence = verify(game, replay.game, progress.between(0, 0, 1));
    ComparedReplay compared{.setting = std::string(replaySettingPrefix) +
                                       (replay.account ? replay.account->id : hashText(game.gameHash())),
                            .scenario = replay.scenario.name,
                            .rules = std::string(replay.scenario.rules->name),
                            .edition = editionOf(replay.scenario.rules)};
    const std::vector<int> positions =
        positionsOfChoices(game, people, divergence ? divergence->round : std::numeric_limits<int>::max());
    if (positions.empty())
        throw Error(divergence ? divergence->describe() : Message::tr("no person had a choice in this replay"));
    if (divergence)
        notices.push_back({Message::tr("only the rounds before this count. %1").arg(divergence->describe())});

    std::map<int, ChoicesOfRound> rounds;
    const std::int64_t count = std::min<std::int64_t>(std::ssize(positions), mostChoices);
    for (std::int64_t index = 0; index < count; ++index) {
        game.seek(positions[index * std::ssize(positions) / count]);
        const Step step = game.wholeSteps()[game.position()];
        ChoicesOfRound& round = rounds[step.round];
        ++round.choices;
        for (const Skill skill : allSkills)
            addAgreement(round.skills[static_cast<int>(skill)], game, *step.action, skill, {threads, progress});
        progress.report(index + 1, count);
    }
    for (const auto& [number, round] : rounds)
        compared.rounds.push_back(round);
    return compared;
}

std::optional<ComparedReplay> compareKeptChoices(const Playtest& game, Rules rules,
                                                 std::span<const ComparedReplay> kept, const Progress& progress,
                                                 int threads)
{
    ComparedReplay compared{std::string(replaySettingPrefix) + game.replay.id, game.scenario, game.replay.id,
                            std::string(rules->name), editionOf(rules)};
    if (std::ranges::count(kept, compared.setting, &ComparedReplay::setting) > 0)
        return std::nullopt;
    const std::string key = "choices " + game.replay.id + ' ' + std::string(game.replay.moves.key());
    std::optional<std::vector<double>> figures = knownFigures(key);
    if (!figures) {
        figures = figuresOfKeptChoices(game.replay, progress, threads);
        rememberFigures({key, *figures});
    }
    compared.rounds = roundsOfFigures(*figures);
    return compared.rounds.empty() ? std::nullopt : std::optional(std::move(compared));
}

Setting settingOf(const ComparedReplay& replay)
{
    const auto roundJson = [](const ChoicesOfRound& round) { return jsonNumbers(figuresOfRound(round)); };
    JsonLine json;
    json.add("file", replay.file).add("rules", replay.rules).add("edition", replay.edition);
    return {replay.setting, json.raw("rounds", jsonList(replay.rounds, roundJson)).json(), replay.scenario};
}

std::vector<ComparedReplay> comparedReplaysOf(const Project& project)
{
    std::vector<ComparedReplay> replays;
    for (const Setting& setting : project.settings) {
        try {
            if (setting.name.starts_with(replaySettingPrefix))
                replays.push_back(comparedReplayOf(setting));
        } catch (const Error&) {
            continue; // it is a later version's, and stays in the project for that
        }
    }
    return replays;
}

} // namespace hexwright::balance
