#include "balance/result.h"

#include "catalog/catalog.h"
#include "links/needs.h"
#include "model/tile_numbering.h"
#include "model/unknown_keys.h"
#include "model/without_art.h"
#include "serial/scenario_json.h"
#include "sim/editions.h"
#include "sim/study.h"

namespace hexwright::balance {

namespace {

/// Roughly, in games of a bot that does not look ahead.
std::int64_t effortOfPlan(const Plan& plan)
{
    constexpr std::array<std::int64_t, allSkills.size()> ofGame{8, 10, 1000};
    const std::optional<Skill> skill = lineupSkill(plan.lineup);
    return std::max<std::int64_t>(plan.games, 1) * (skill ? ofGame[static_cast<int>(*skill)] : 1);
}

/// Those that are there only for their art: no tile has them, nothing names them, and they do nothing.
void dropIdleTileTypes(Scenario& played)
{
    if (played.tileTypes.empty())
        return;
    const std::vector<bool> used = tileTypesInUse(played);
    const std::vector<NamedThing> named = thingsNamedBy(played);
    std::vector<TileType> kept;
    for (std::size_t number = firstCustomType; const TileType& type : played.tileTypes) {
        if (used[number++] || !type.abilities.empty() ||
            std::ranges::count(named, NamedThing(ReferenceKind::TileType, type.id)) > 0)
            kept.push_back(type);
    }
    adoptTileTypes(played, std::move(kept));
}

} // namespace

bool BatchResult::complete() const
{
    const auto isPlayed = [&](const auto& other) {
        return skills.at(other.first).games == shard.of(other.second.games).size();
    };
    return tally.games == shard.of(plan.games).size() && std::ranges::all_of(otherSkillsOf(plan), isPlayed);
}

std::vector<SeatTeam> seatTeamsOf(const RuleSet& rules)
{
    std::vector<SeatTeam> seats;
    for (const SeatInfo& seat : rules.seats())
        seats.push_back({seat.seat, seat.team});
    return seats;
}

Scenario asPlayed(Scenario scenario)
{
    scenario = withoutArt(std::move(scenario));
    dropUnknownKeys(scenario);
    scenario.briefing.clear();
    scenario.checks.clear();
    scenario.properties.clear();
    scenario.locked.clear();
    scenario.thresholds.clear();
    scenario.accepted.clear();
    for (Piece& piece : scenario.pieces)
        piece.properties.clear();
    for (Card& card : scenario.cards) {
        card.text.clear();
        card.properties.clear();
    }
    return scenario;
}

std::uint64_t fingerprintOf(const Scenario& scenario)
{
    Scenario played = asPlayed(scenario);
    played.name.clear();
    played.targets = {};
    played.pointy = false;
    dropIdleTileTypes(played);
    Hasher hasher;
    // As text, a million tiles would take a second.
    const TileMap tiles = std::exchange(played.tiles, {});
    tiles.forEach(
        [&](Cell cell, Tile tile) { hasher.add(cell.q, cell.r, (tile.type * 256 + tile.level) * 256 + tile.owner); });
    std::string text = writeScenarioJson(played);
    for (const auto& [cell, held] : tiles.details()) {
        if (held.rule == TileRule::None && held.config.empty() && held.stockpile == 0 && held.garrison == 0)
            continue;
        hasher.add(cell.q, cell.r, static_cast<int>(held.rule), held.stockpile, held.garrison, held.config.size());
        text += held.config;
    }
    for (const char letter : text)
        hasher.add(static_cast<unsigned char>(letter));
    return hasher.value();
}

std::optional<Statement> warningOfOldEdition(const Scenario& scenario, const Plan& plan)
{
    const std::optional<Message> remark = editionRemark(scenario.rules, plan.edition);
    if (!remark)
        return std::nullopt;
    return Statement{Message::tr("%1 Play it again for today's figures.").arg(*remark), Tone::Doubtful};
}

BatchResult runBatch(const Scenario& scenario, const Plan& plan, const RunOptions& options, Shard shard)
{
    const auto played = std::make_shared<const Scenario>(asPlayed(scenario));
    const Batch batch(*played, plan);
    const std::map<Skill, Plan> others = otherSkillsOf(batch.plan());
    std::int64_t allEffort = effortOfPlan(batch.plan());
    for (const auto& [skill, other] : others)
        allEffort += effortOfPlan(other);
    std::int64_t spent = 0;
    const auto play = [&](const Batch& part, RunOptions running) {
        const std::int64_t before = std::exchange(spent, spent + effortOfPlan(part.plan()));
        running.progress = options.progress.between(before, spent, allEffort);
        return part.play(shard.of(part.plan().games), running);
    };

    BatchResult result{.scenario = played,
                       .fingerprint = fingerprintOf(*played),
                       .plan = batch.plan(),
                       .shard = shard,
                       .seats = seatTeamsOf(*batch.rules()),
                       .tally = play(batch, options)};
    for (const auto& [skill, other] : others)
        result.skills[skill] = play(Batch(*played, other), {options.threads});
    return result;
}

BatchResult withSolution(BatchResult result, const Progress& progress)
{
    if (result.scenario->rules->board && !progress.cancelled())
        result.solvedWinner =
            winnerSolvedInASecond(*makeRuleSet(*result.scenario), [&] { return progress.cancelled(); });
    return result;
}

Statement solutionStatement(int winner)
{
    return {solvedBoardText(winner), winner == 0 ? Tone::Plain : Tone::Doubtful};
}

std::int64_t gameOf(const Tally& tally, ExampleGame example)
{
    return tally.firstGameOfLength.at(tally.rounds.percentile(static_cast<int>(example) / 2.0));
}

} // namespace hexwright::balance
