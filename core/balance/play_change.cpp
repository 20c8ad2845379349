#include "balance/play_change.h"

#include "balance/result_json.h"
#include "balance/wording.h"

namespace hexwright::balance {
namespace {

struct PlayedVersion {
    TargetCheck check;
    std::vector<Outcome> outcomes; ///< by game
};

PlayedVersion playVersion(const Scenario& scenario, const Plan& plan, RunOptions options,
                          const std::optional<Pace>& pace)
{
    std::vector<Outcome> outcomes(plan.games);
    options.finished = [&](std::int64_t game, const Outcome& outcome) { outcomes[game] = outcome; };
    TargetCheck check = checkTargets(scenario, plan, options, pace);
    options.progress.check();
    return {std::move(check), std::move(outcomes)};
}

Estimate changeByGame(const FigureChange& figure, std::span<const Outcome> before, std::span<const Outcome> after,
                      double z)
{
    const auto valueIn = [&](const Outcome& outcome) {
        if (figure.figure == "winRate")
            return static_cast<int>(outcome.wonBy(figure.seat));
        if (figure.figure == "noWinner")
            return static_cast<int>(outcome.result == Result::Draw || outcome.result == Result::Limit);
        return outcome.rounds;
    };
    Histogram steps;
    for (std::size_t game = 0; game < after.size(); ++game)
        steps.add(valueIn(after[game]) - valueIn(before[game]));
    std::map<int, std::int64_t> counts = steps.counts();
    if (figure.share)
        return pairedChange(counts[1], counts[-1], steps.total(), z);
    // A histogram takes values that are all above 0 for a length, whose interval it ends there.
    const Estimate mean = steps.mean(z);
    return {mean.value, mean.value - mean.margin(), mean.value + mean.margin()};
}

std::vector<FigureChange> figuresByGame(const PlayedVersion& before, const PlayedVersion& after,
                                        const std::optional<Pace>& pace)
{
    const BatchResult& was = before.check.played;
    const BatchResult& is = after.check.played;
    std::vector<FigureChange> figures = changesBetween(was, is);
    // An outcome does not hold it.
    std::erase_if(figures, [](const FigureChange& figure) { return figure.figure == "firstContact"; });
    if (was.seats == is.seats) {
        for (const TeamWins& team : teamWinsOf(is.tally, is.seats)) {
            std::ranges::find(figures, team.seats.front(), &FigureChange::seat)->title = seatsText(team.seats);
            std::erase_if(figures, [&](const FigureChange& figure) {
                return std::ranges::count(team.seats, figure.seat) > 0 && figure.seat != team.seats.front();
            });
        }
    }
    const double z = zForTests(static_cast<int>(figures.size()));
    for (FigureChange& figure : figures) {
        figure.change = changeByGame(figure, before.outcomes, after.outcomes, z);
        if (figure.seat != 0)
            figure.title = Message::tr("%1, win rate").arg(figure.title);
    }
    const auto rounds = std::ranges::find(figures, "rounds", &FigureChange::figure);
    if (pace && !pace->exact) {
        const FigureChange minutes{"minutes",
                                   0,
                                   Message::tr("Minutes at %1").arg(pace->origin()),
                                   false,
                                   pace->minutesFor(rounds->before),
                                   pace->minutesFor(rounds->after),
                                   rounds->change.value_or(Estimate()).times(pace->minutesFor({1, 1, 1}).value)};
        figures.insert(rounds + 1, minutes);
    }
    return figures;
}

bool playsAlike(const PlayChange& change)
{
    return change.before && !change.figures.empty() &&
           change.before->played.fingerprint == change.after.played.fingerprint;
}

/// "before → after", or only the one where they read alike.
Message fromTo(const PlayChange& change, const std::function<Message(const TargetCheck&)>& textOf)
{
    Message is = textOf(change.after);
    const Message was = change.before ? textOf(*change.before) : is;
    return was.english() == is.english() ? is : Message::tr("%1 → %2").arg(was).arg(is);
}

Statement effectOf(const PlayChange& change)
{
    if (!change.after.problem.empty())
        return {Message::tr("It cannot be played"), Tone::Bad};
    if (!change.before)
        return {Message::tr("It is new")};
    if (change.figures.empty())
        return {Message::tr("It can be played now"), Tone::Good};
    if (playsAlike(change))
        return {Message::tr("It plays as before")};
    return std::ranges::all_of(change.figures, &FigureChange::withinNoise)
               ? Statement{Message::tr("No clear change")}
               : Statement{Message::tr("It plays differently"), Tone::Doubtful};
}

std::vector<Statement> glanceRow(const PlayChange& change)
{
    const auto figure = [&](Message (*textOf)(const BatchResult&)) {
        return Statement{fromTo(change, [&](const TargetCheck& check) {
            return check.problem.empty() ? textOf(check.played) : Message::verbatim("–");
        })};
    };
    return {
        {Message::verbatim(change.after.scenario)},
        effectOf(change),
        figure([](const BatchResult& played) { return winRatesText(played.tally, played.seats); }),
        figure([](const BatchResult& played) {
            return LengthWords(*played.scenario).of(played.tally.rounds.mean().value);
        }),
        {fromTo(change, [](const TargetCheck& check) { return verdictOf(check).text; }), verdictOf(change.after).tone}};
}

} // namespace

PlayChange playBoth(const Scenario* before, const Scenario& after, const Plan& plan, const RunOptions& options,
                    const std::optional<Pace>& pace)
{
    const auto half = [&](int which) { return RunOptions{options.threads, options.progress.part(which, 2)}; };
    const PlayedVersion is = playVersion(after, plan, half(0), pace);
    PlayChange change{.after = is.check};
    if (before == nullptr)
        return change;
    // Its targets may name other bots, and a change of players is not the scenario's.
    Plan samePlayers = plan;
    if (before->rules == after.rules)
        samePlayers.lineup.bots = is.check.played.plan.lineup.bots;
    const bool areTheSameGames = is.check.problem.empty() && fingerprintOf(*before) == is.check.played.fingerprint &&
                                 before->targets.heroWinRate.has_value() == after.targets.heroWinRate.has_value();
    const PlayedVersion was = areTheSameGames ? PlayedVersion{judgedAnew(is.check, *before, pace), is.outcomes}
                                              : playVersion(*before, samePlayers, half(1), pace);
    change.before = was.check;
    if (!was.check.problem.empty() || !is.check.problem.empty())
        return change;
    change.figures = figuresByGame(was, is, pace);
    for (std::size_t game = 0; game < is.outcomes.size(); ++game)
        change.turned += static_cast<int>(was.outcomes[game].winners != is.outcomes[game].winners);
    return change;
}

ReportSection glanceSection(std::span<const PlayChange* const> changes)
{
    ReportSection section{Message::tr("What the change does")};
    section.table.headings = {Message::tr("Scenario"), Message::tr("Effect"), Message::tr("Win rates"),
                              Message::tr("Average length"), Message::tr("Targets")};
    for (const PlayChange* change : changes)
        section.table.rows.push_back(glanceRow(*change));
    return section;
}

std::vector<ReportSection> playChangeSections(const PlayChange& change)
{
    const BatchResult& played = change.after.played;
    ReportSection games{Message::tr("The games of “%1”").arg(change.after.scenario)};
    if (change.before && !change.before->problem.empty())
        games.statements.push_back({Message::tr("It could not be played before: %1").arg(change.before->problem)});
    if (!change.after.problem.empty()) {
        games.statements.push_back({Message::tr("It cannot be played: %1").arg(change.after.problem), Tone::Bad});
        return {games};
    }
    if (playsAlike(change)) {
        games.statements.push_back({Message::tr("Nothing that decides a game differs between the two scenarios.")});
    } else if (!change.figures.empty()) {
        games.statements.push_back(
            {Message::tr("Another side wins in %2 of the same %1 games.").arg(played.tally.games).arg(change.turned)});
        games.table = changesTable(change.figures);
    }
    games.statements.push_back({basisText(played.plan, played.tally.games)});
    if (change.after.judgements.empty())
        return {games};
    ReportSection targets = targetsSection(change.after.judgements);
    targets.title = Message::tr("Targets of “%1”").arg(change.after.scenario);
    return {games, targets};
}

std::string playChangeJson(const PlayChange& change)
{
    return JsonLine()
        .add("name", change.after.scenario)
        .raw("before", change.before ? checkJson(*change.before) : "null")
        .raw("after", checkJson(change.after))
        .add("turned", change.turned)
        .raw("changes", jsonList(change.figures, figureChangeJson))
        .json();
}

} // namespace hexwright::balance
