#include "balance/seat_verdict.h"

#include "balance/batch_report.h"
#include "balance/wording.h"
#include "catalog/review.h"
#include "sim/editions.h"
#include "validate/acceptance.h"

#include <cmath>
#include <ranges>

namespace hexwright::balance {
namespace {

constexpr const char* fairMarkProperty = "evenOut.foundFair";

std::string fairMarkOf(const Scenario& map)
{
    return '"' + std::to_string(fingerprintOf(map)) + '/' + std::to_string(editionOf(map.rules)) + '"';
}

bool tellsOfSeats(const Lineup& lineup)
{
    const bool mixed = std::ranges::adjacent_find(lineup.bots, std::not_equal_to()) != lineup.bots.end();
    return (!mixed || lineup.rotateBots) && lineup.heroes.empty() && !warningOfRandomBots(lineup);
}

bool targetsAllowLead(const Targets& targets, const BatchResult& result)
{
    const Targets ofSeats{.winRate = targets.winRate, .seatWinRates = targets.seatWinRates, .gap = targets.gap};
    const auto surelyMissed = [](const Judgement& judgement) { return judgement.missed() && !judgement.withinNoise(); };
    return !ofSeats.empty() && std::ranges::none_of(judge(ofSeats, result.tally, result.seats), surelyMissed);
}

/// Among many teams, a gap of a few points can be all that one of them has.
bool anyHasUnderHalfItsShare(std::span<const TeamWins> teams)
{
    std::int64_t wins = 0;
    for (const TeamWins& team : teams)
        wins += team.wins;
    return std::ranges::any_of(teams, [&](const TeamWins& team) { return 2 * team.wins * std::ssize(teams) < wins; });
}

Finding findingOfWins(const BatchResult& result, std::span<const TeamWins> teams, const Estimate& gap)
{
    const auto [worst, best] = std::ranges::minmax(teams, {}, &TeamWins::wins);
    const auto rate = [&](const TeamWins& team) { return percentText(result.tally.winRate(team.index).value, 0); };
    Finding finding{.check = seatUnfairCheck,
                    .severity = Severity::Warning,
                    .message = Message::tr("in games of %1, seat %2 wins %3, but seat %4 only %5")
                                   .arg(playersText(result.plan.lineup))
                                   .arg(best.seats.front())
                                   .arg(rate(best))
                                   .arg(worst.seats.front())
                                   .arg(rate(worst)),
                    .about = {std::string(aboutWins)},
                    .extent = {static_cast<int>(std::floor(gap.low * 100))},
                    .extentAtMost = {static_cast<int>(std::ceil(gap.high * 100))}};
    // Of more teams, chance decides which come out best and worst, and an acceptance must outlast that.
    if (teams.size() == 2)
        finding.about.push_back(std::to_string(worst.seats.front()));
    for (const Piece& start : result.scenario->piecesOf(PieceKind::Start))
        finding.at.push_back(start.at);
    return finding;
}

} // namespace

std::optional<SeatVerdict> seatVerdictOf(const BatchResult& result, const Fairness& fairness, const Targets& targets)
{
    const std::optional<Statement> said = fairness.verdictFor({result.plan.lineup, &result.tally});
    const bool hasTheCheck = result.scenario->rules->walkUnit != WalkUnit::Steps;
    if (!said || said->tone == Tone::Doubtful || !hasTheCheck || !tellsOfSeats(result.plan.lineup))
        return std::nullopt;
    const std::vector<TeamWins> teams = teamWinsOf(result.tally, result.seats);
    const Estimate gap = fairness.gapFor(result.tally);
    const bool uneven = said->tone == Tone::Bad || (gap.low > 0 && anyHasUnderHalfItsShare(teams));
    SeatVerdict verdict{result.fingerprint, targets};
    if (uneven && !targetsAllowLead(targets, result))
        verdict.unfair = findingOfWins(result, teams, gap);
    return verdict;
}

std::vector<Finding> withSeatVerdict(std::vector<Finding> findings, const Scenario& scenario,
                                     const SeatVerdict& verdict)
{
    const auto isGuess = [](const Finding& finding) { return finding.check == seatUnfairCheck; };
    const auto isAcceptedAsSuch = [&](const Finding& guess) {
        const Acceptance* acceptance = acceptanceOf(scenario, guess);
        return acceptance != nullptr && !isOfWins(acceptance->about);
    };
    std::optional<Finding> unfair = verdict.unfair;
    auto guesses = findings | std::views::filter(isGuess);
    if (unfair && !guesses.empty() && std::ranges::all_of(guesses, isAcceptedAsSuch)) {
        // The designer has answered for this imbalance, and the games only put a figure on it.
        Finding accepted = guesses.front();
        accepted.message = unfair->message;
        unfair = std::move(accepted);
    }
    std::erase_if(findings, isGuess);
    if (unfair)
        findings.push_back(std::move(*unfair));
    return findings;
}

void markAsFair(Scenario& map)
{
    std::string mark = fairMarkOf(map);
    map.properties[fairMarkProperty] = std::move(mark);
}

std::vector<Finding> reviewHeedingMark(const Scenario& scenario)
{
    const auto mark = scenario.properties.find(fairMarkProperty);
    const bool holds = mark != scenario.properties.end() && mark->second == fairMarkOf(scenario);
    return holds ? withSeatVerdict(review(scenario), scenario, {}) : review(scenario);
}

} // namespace hexwright::balance
