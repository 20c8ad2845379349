#include "balance/result.h"

#include "model/unknown_keys.h"
#include "serial/scenario_json.h"
#include "sim/editions.h"

namespace hexwright::balance {

std::vector<SeatTeam> seatTeamsOf(const RuleSet& rules)
{
    std::vector<SeatTeam> seats;
    for (const SeatInfo& seat : rules.seats())
        seats.push_back({seat.seat, seat.team});
    return seats;
}

Scenario asPlayed(Scenario scenario)
{
    dropUnknownKeys(scenario);
    scenario.briefing.clear();
    scenario.checks.clear();
    scenario.properties.clear();
    scenario.sketch = {};
    scenario.locked.clear();
    scenario.thresholds.clear();
    scenario.accepted.clear();
    for (TileType& type : scenario.tileTypes)
        type.picture = {};
    for (Piece& piece : scenario.pieces)
        piece.properties.clear();
    for (Card& card : scenario.cards) {
        card.text.clear();
        card.picture = {};
        card.properties.clear();
    }
    return scenario;
}

std::uint64_t fingerprintOf(const Scenario& scenario)
{
    Scenario played = asPlayed(scenario);
    played.name.clear();
    played.targets = {};
    Hasher hasher;
    // As text, a million tiles would take a second.
    std::exchange(played.tiles, {}).forEach([&](Cell cell, Tile tile) {
        hasher.add(cell.q, cell.r, (tile.type * 256 + tile.level) * 256 + tile.owner);
    });
    for (const char letter : writeScenarioJson(played))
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
    return {.scenario = played,
            .fingerprint = fingerprintOf(*played),
            .plan = batch.plan(),
            .shard = shard,
            .seats = seatTeamsOf(*batch.rules()),
            .tally = batch.play(shard.of(plan.games), options)};
}

std::int64_t gameOf(const Tally& tally, ExampleGame example)
{
    return tally.firstGameOfLength.at(tally.rounds.percentile(static_cast<int>(example) / 2.0));
}

} // namespace hexwright::balance
