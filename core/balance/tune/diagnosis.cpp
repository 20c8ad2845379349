#include "balance/tune/diagnosis.h"

#include "balance/explain/explain.h"
#include "balance/explain/explain_report.h"
#include "balance/explain/explain_sections.h"
#include "balance/wording.h"
#include "model/limits.h"

namespace hexwright::balance {
namespace {

/// Nothing if its part of the games is too small to tell anything.
std::optional<Explanation> explainWithin(const Scenario& scenario, const Plan& plan, Focus focus, TuneBudget& budget,
                                         const TuneRequest& request)
{
    constexpr std::int64_t fewestEach = 16;
    constexpr std::int64_t mostEach = 512;
    constexpr double shareOfTime = 0.12;
    if (request.explanation && (request.explanation->focus == focus || request.explanation->focus == Focus::Everything))
        return request.explanation;
    const std::int64_t allowance = std::min<std::int64_t>(focus == Focus::Length ? 1200 : 3000, request.maxGames / 8);
    Explanation unplayed = unplayedExplanation(scenario, plan, focus);
    const std::int64_t batches = std::ssize(unplayed.trials) + 1;
    unplayed.plan.games = std::min(allowance / batches, mostEach);
    const std::int64_t granted = batches * unplayed.plan.games;
    const std::optional<double> seconds = request.maxSeconds && budget.lacksTimeFor(granted)
                                              ? std::optional(*request.maxSeconds * shareOfTime)
                                              : std::nullopt;
    if (batches == 1 || unplayed.plan.games < fewestEach || !budget.grant(granted, TunePhase::Search))
        return std::nullopt;
    Explanation explanation =
        explain(std::move(unplayed), {request.threads, budget.progressOf(TunePhase::Search), seconds});
    if (explanation.timedOut)
        budget.noteHurry();
    budget.refund(granted - explanation.games());
    return explanation;
}

bool isOfSize(const Tweak& tweak)
{
    return tweak.kind == TweakKind::Stretch;
}

ReportSection causesSection(const Diagnosis& diagnosis)
{
    constexpr int mostNamed = 3;
    ReportSection section{Message::tr("Why")};
    if (diagnosis.ofWins) {
        for (const Cause& cause : causesOf(*diagnosis.ofWins) | std::views::take(mostNamed))
            section.statements.push_back({causeText(*diagnosis.ofWins, cause)});
    }
    if (const auto length = diagnosis.ofLength ? lengthCauseSection(*diagnosis.ofLength, {}) : std::nullopt) {
        // Only its causes have evidence.
        for (const Statement& cause : length->statements | std::views::filter([](auto& each) {
                                          return each.evidence != nullptr;
                                      }) | std::views::take(mostNamed))
            section.statements.push_back({cause.text});
    }
    return section;
}

/// It names what does at least half as much as the first.
std::vector<Statement> whatSetsLength(const Diagnosis& diagnosis)
{
    const auto effectOf = [&](const LengthTrial& trial) { return differenceOf(diagnosis.rounds, trial.rounds); };
    const double most = effectOf(diagnosis.lengthTrials.front()).value;
    std::vector<Statement> statements;
    for (const LengthTrial& trial : diagnosis.lengthTrials) {
        if (const Estimate effect = effectOf(trial); !effect.covers(0) && effect.value / most >= 0.5) {
            statements.push_back(
                {(statements.empty() ? Message::tr("The length depends on %1.") : Message::tr("It also depends on %1."))
                     .arg(trial.tweak.subject)});
        } else if (isOfSize(trial.tweak) && !statements.empty()) {
            statements.push_back({Message::tr("The size of the board does much less.")});
        }
    }
    if (statements.empty())
        statements.push_back({Message::tr("Nothing that was tried changes the length by more than noise.")});
    statements.push_back({Message::tr("Numbers and sizes tried: %1.").arg(diagnosis.dialsTried)});
    return statements;
}

ReportSection lengthSection(const Diagnosis& diagnosis, const Aim& aim)
{
    ReportSection section{Message::tr("What sets the length"), whatSetsLength(diagnosis)};
    section.table.headings = {Message::tr("Edit"), Message::tr("Mean rounds")};
    if (aim.pace())
        section.table.headings.push_back(Message::tr("Mean minutes"));
    const auto addRow = [&](const Message& title, const Estimate& rounds) {
        section.table.rows.push_back({{title}, {meanText(rounds)}});
        if (const std::optional<Pace>& pace = aim.pace())
            section.table.rows.back().push_back({meanText(pace->minutesFor(rounds), 0)});
    };
    addRow(Message::tr("As it is"), diagnosis.rounds);
    for (const LengthTrial& trial : diagnosis.lengthTrials)
        addRow(trial.tweak.title, trial.rounds);
    return section;
}

} // namespace

Diagnosis diagnose(ContenderPool& pool, const Plan& plan, TuneBudget& budget, const TuneRequest& request)
{
    using About = DistanceFromAim::About;
    const Scenario scenario = pool.scenarioOf(pool.original());
    const DistanceFromAim figures = pool.distanceFromAim(pool.original());
    Diagnosis diagnosis;
    if (figures.misses(About::Rivals) || figures.misses(About::Other))
        diagnosis.ofWins = explainWithin(scenario, plan, Focus::Causes, budget, request);
    if (figures.misses(About::Length))
        diagnosis.ofLength = explainWithin(scenario, plan, Focus::Length, budget, request);
    return diagnosis;
}

void findWhatSetsLength(Diagnosis& diagnosis, Contenders probes, ContenderPool& pool, const Plan& plan,
                        TuneBudget& budget, int threads)
{
    constexpr std::int64_t games = 40;
    constexpr int mostNumbers = 3;
    const DistanceFromAim figures = pool.distanceFromAim(pool.original());
    const auto length =
        std::ranges::find(figures.figures(), DistanceFromAim::About::Length, &DistanceFromAim::BandedFigure::about);
    const double way = length->figure.value > length->most - length->halfWidth ? -1 : 1;
    std::erase_if(probes, [](const Contender* each) { return !each->remaining || each->last.subject.empty(); });
    std::multimap<double, const Contender*> byEffect;
    for (const Contender* probe : probes) {
        const auto includesIt = [&](const Contender* group) {
            return group->last.numbers.size() > probe->last.numbers.size() && overlap(group->chain[0], probe->chain[0]);
        };
        if (std::ranges::none_of(probes, includesIt))
            byEffect.emplace(-way * probe->tally.meanRounds().value, probe);
    }

    // The original is among them, so that it plays the same seeds.
    std::vector<const Contender*> chosen{&pool.original()};
    std::set<std::string> subjects;
    for (int numbers = 0; const auto& [effect, probe] : byEffect) {
        const bool isNew = subjects.insert(probe->last.subject.english()).second;
        if (isNew && !probe->idle && (isOfSize(probe->last) || numbers++ < mostNumbers))
            chosen.push_back(probe);
    }
    diagnosis.dialsTried = static_cast<int>(subjects.size());
    std::multimap<double, LengthTrial> trials;
    for (const Contender* each : chosen) {
        if (!budget.grant(games, TunePhase::Search))
            return;
        Tally tally;
        try {
            tally = Batch(pool.scenarioOf(*each), {deriveSeed(plan.seed, limits::games), games, plan.lineup})
                        .play({0, games}, {threads, budget.progressOf(TunePhase::Search)});
        } catch (const Error&) {
            continue; // a game ran away
        }
        if (tally.games < games)
            return;
        if (each->chain.empty())
            diagnosis.rounds = tally.meanRounds();
        else
            trials.emplace(-way * tally.meanRounds().value, LengthTrial{each->last, tally.meanRounds()});
    }
    std::ranges::copy(trials | std::views::values, std::back_inserter(diagnosis.lengthTrials));
}

std::vector<ReportSection> sectionsOf(const Diagnosis& diagnosis, const Aim& aim)
{
    std::vector<ReportSection> sections;
    if (!diagnosis.lengthTrials.empty())
        sections.push_back(lengthSection(diagnosis, aim));
    if (ReportSection causes = causesSection(diagnosis); !causes.statements.empty())
        sections.push_back(std::move(causes));
    return sections;
}

} // namespace hexwright::balance
