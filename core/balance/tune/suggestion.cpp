#include "balance/tune/suggestion.h"

#include "balance/charts.h"
#include "balance/tune/diagnosis.h"
#include "balance/wording.h"
#include "edit/card_edits.h"
#include "edit/deck_edits.h"
#include "edit/resize.h"

namespace hexwright::balance {
namespace {

bool sameGamesAndLocks(const Scenario& now, const Scenario& then)
{
    Scenario played = asPlayed(now);
    played.targets = then.targets;
    played.pointy = then.pointy;
    return now.locked == then.locked && played == asPlayed(then);
}

/// It makes the edits anew, so that notes and pictures that were added since are kept.
Patch patchOfChain(Shared<Scenario> original, Chain chain, Message title)
{
    return {std::move(title), [original = std::move(original), chain = std::move(chain)](Project& project) {
                Scenario scenario = resolve(project, project.editScenario(original->name));
                const std::vector<Card> cards = scenario.cards;
                const std::vector<Deck> decks = scenario.decks;
                if (!sameGamesAndLocks(scenario, *original) || !makeTweaks(scenario, chain))
                    throw Error(Message::tr("the scenario has changed since this suggestion was found"));
                takeResized(scenario).change(project);
                for (std::size_t index = 0; const Card& wanted : scenario.cards) {
                    if (wanted != cards[index++])
                        changeCard(wanted.id, scenario.name, {}, [&](Card& card) { card = wanted; }).change(project);
                }
                for (std::size_t index = 0; const Deck& wanted : scenario.decks) {
                    if (wanted != decks[index++])
                        changeDeck(wanted.name, scenario.name, {}, [&](Deck& deck) { deck = wanted; }).change(project);
                }
            }};
}

ReportSection comparisonSection(Message title, const BeforeAndAfter& games, const Aim& aim)
{
    ReportSection section{std::move(title)};
    Chart chart{.series = {{Message::tr("Before")}, {Message::tr("After")}},
                .valueTitle = Message::tr("Share of games"),
                .percent = true};
    const auto addShare = [&](const Message& name, std::int64_t before, std::int64_t after) {
        chart.categories.push_back(name);
        chart.series[0].data.push_back(rateDatum(rateOf(before, games.before.games)));
        chart.series[1].data.push_back(rateDatum(rateOf(after, games.after.games)));
    };
    for (const TeamWins& team : teamWinsOf(games.after, aim.seats()))
        addShare(seatsText(team.seats), games.before.wins[team.index], team.wins);
    if (games.before.losses + games.after.losses > 0)
        addShare(Message::tr("The wild side"), games.before.losses, games.after.losses);
    if (games.before.noWinner().value + games.after.noWinner().value > 0) {
        addShare(Message::tr("No winner"), games.before.draws + games.before.limits,
                 games.after.draws + games.after.limits);
    }
    section.table = tableOfBars(chart, Message::tr("Figure"));
    const Estimate was = games.before.rounds.mean();
    const Estimate is = games.after.rounds.mean();
    const LengthWords words(aim.pace() && aim.pace()->exact);
    section.table.rows.push_back({{words.meanTitle()}, {words.mean(was)}, {words.mean(is)}});
    if (const std::optional<Pace>& pace = aim.pace(); pace && !pace->exact) {
        section.table.rows.push_back(
            {{pace->borrowed > 0 ? Message::tr("Average minutes, at a borrowed pace") : Message::tr("Average minutes")},
             {meanText(pace->minutesFor(was))},
             {meanText(pace->minutesFor(is))}});
    }
    const Chart wins = winChart(games.after, aim.seats(), aim.targets());
    chart.reference = wins.reference;
    chart.band = wins.band;
    section.chart = std::move(chart);
    return section;
}

Statement firstBotVerdict(const Confirmation& confirmation, const Aim& aim)
{
    const DistanceFromAim after = aim.distanceFromAim(confirmation.games.after, confirmation.games.before);
    if (confirmation.proof == Proof::Met) {
        return after.inside(1) ? Statement{Message::tr("In new games it meets the aim."), Tone::Good}
                               : Statement{Message::tr("In new games it meets the aim, but that is not yet certain."),
                                           Tone::Doubtful};
    }
    if (const DistanceFromAim needed = after.withoutGuards(); !needed.figures().empty() && needed.inside(1)) {
        return {Message::tr("In new games it mends what was missed, but another figure may have suffered, such as how "
                            "even the seats are."),
                Tone::Doubtful};
    }
    return {after.inside(-1)
                ? Message::tr("In new games it comes closer. The games are too few to show that it meets the aim.")
                : Message::tr("In new games it comes closer, but falls short of the aim."),
            Tone::Doubtful};
}

std::optional<Statement> expertStatement(const Confirmation& confirmation)
{
    const auto counted = [&](Message text) { return std::move(text).arg(confirmation.expertGames->after.games); };
    switch (confirmation.experts) {
    case ExpertVerdict::NotAsked: return std::nullopt;
    case ExpertVerdict::Confirmed:
        return Statement{counted(Message::tr("Experts confirm it: it helps them too, and their %1 games show no miss. "
                                             "So few would show only a large one.")),
                         Tone::Good};
    case ExpertVerdict::Contradicted:
        return Statement{counted(Message::tr("Experts clearly contradict it, in their %1 games.")), Tone::Bad};
    case ExpertVerdict::TooFewGames: break;
    }
    return Statement{
        confirmation.expertGames
            ? counted(Message::tr("Experts neither confirm nor contradict it. Their games are too few to tell: %1."))
            : Message::tr("The run ended before experts could play it."),
        Tone::Doubtful};
}

Message basisOf(const BeforeAndAfter& games)
{
    Message basis = basisText(games.plan, games.after.games);
    if (games.before.games == games.after.games)
        return basis;
    return Message::tr("%1 · Before: the first %2").arg(std::move(basis)).arg(games.before.games);
}

std::vector<Statement> verdictsOn(const ConfirmedChain& confirmed, const Aim& aim)
{
    const RemainingFindings& remaining = confirmed.remaining;
    std::vector<Statement> statements{firstBotVerdict(confirmed.confirmation, aim)};
    if (std::optional<Statement> experts = expertStatement(confirmed.confirmation))
        statements.push_back(std::move(*experts));
    if (remaining.restoresSymmetry)
        statements.push_back({Message::tr("The map is then the same for every side."), Tone::Good});
    if (remaining.breaksSymmetry)
        statements.push_back(
            {Message::tr("It breaks the map’s symmetry, as no change that keeps it was enough."), Tone::Doubtful});
    for (const Message& warning : remaining.newWarnings)
        statements.push_back({Message::tr("It brings a new warning: %1.").arg(warning), Tone::Bad});
    for (const Message& error : remaining.oldErrors)
        statements.push_back({Message::tr("It leaves an error as it was: %1.").arg(error), Tone::Bad});
    return statements;
}

void addTargetsSection(Report& report, const Tally& tally, const Aim& aim)
{
    if (!aim.targets().empty())
        report.sections.push_back(targetsSection(judge(aim.targets(), tally, aim.seats(), aim.pace())));
}

Statement summaryOfTuning(const Tuning& tuning, const Aim& aim)
{
    const auto counted = [&](Message text) { return std::move(text).arg(tuning.editsTried); };
    switch (tuning.verdict) {
    case TuneVerdict::AlreadyFine:
        if (tuning.diagnosis.unevenForNovices)
            return {
                Message::tr("The scenario meets its aim for regular players, but its sides are uneven for novices."),
                Tone::Doubtful};
        return aim.distanceFromAim(tuning.before, tuning.before).inside(1)
                   ? Statement{Message::tr("The scenario already meets its aim."), Tone::Good}
                   : Statement{Message::tr("The scenario already meets its aim, but that is not yet certain."),
                               Tone::Doubtful};
    case TuneVerdict::Found: return {counted(Message::tr("A change meets the aim. Edits tried: %1.")), Tone::Good};
    case TuneVerdict::OnlyCloser:
        if (tuning.suggestions.front().experts == ExpertVerdict::Contradicted)
            return {counted(Message::tr("Experts contradict the best change that was found. Edits tried: %1.")),
                    Tone::Bad};
        return {counted(Message::tr("No change was shown to meet the aim, but one comes closer. Edits tried: %1.")),
                Tone::Doubtful};
    case TuneVerdict::NothingHelps: break;
    }
    return tuning.cutShort
               ? Statement{counted(Message::tr("Nothing was shown to help before the run ended. Edits tried: %1.")),
                           Tone::Doubtful}
               : Statement{counted(Message::tr("Nothing helps. Edits tried: %1.")), Tone::Bad};
}

} // namespace

Suggestion suggestionOf(const Scenario& original, ConfirmedChain confirmed, const Aim& aim, const Diagnosis& diagnosis)
{
    const auto& [games, proof, expertGames, experts] = confirmed.confirmation;
    Suggestion suggestion{.scenario = original,
                          .patch = Patch(),
                          .seats = aim.seats(),
                          .games = games,
                          .expertGames = expertGames,
                          .experts = experts,
                          .meetsAim = proof == Proof::Met && experts != ExpertVerdict::Contradicted,
                          .newWarnings = confirmed.remaining.newWarnings,
                          .oldErrors = confirmed.remaining.oldErrors};
    suggestion.tweaks = *makeTweaks(suggestion.scenario, confirmed.chain);
    Message title;
    for (const Tweak& tweak : suggestion.tweaks)
        title = title.empty() ? tweak.title : Message::tr("%1; %2").arg(std::move(title)).arg(tweak.title);

    suggestion.report = {title, basisOf(games), {comparisonSection(Message::tr("Before and after"), games, aim)}};
    std::vector<ReportSection>& sections = suggestion.report.sections;
    sections.back().statements = verdictsOn(confirmed, aim);
    if (const std::optional<BeforeAndAfter>& other = diagnosis.otherBot) {
        const Message players = playersText(other->plan.lineup);
        std::vector<Statement>& verdicts = sections.back().statements;
        verdicts.insert(verdicts.begin(),
                        {Message::tr("As it is, it meets the aim for regular players, but its sides are uneven for %1.")
                             .arg(players)});
        sections.push_back(comparisonSection(Message::tr("For %1").arg(players), *other, aim));
        sections.back().statements = {{basisOf(*other)}};
    }
    if (expertGames) {
        sections.push_back(comparisonSection(Message::tr("For %1").arg(playersText(Skill::Expert)), *expertGames, aim));
        sections.back().statements = {{basisOf(*expertGames)}};
    }
    std::ranges::move(sectionsOf(diagnosis, aim), std::back_inserter(sections));
    addTargetsSection(suggestion.report, games.after, aim);
    suggestion.patch = patchOfChain(original, std::move(confirmed.chain), std::move(title));
    return suggestion;
}

void sumUp(Tuning& tuning, const Scenario& scenario, const Aim& aim, const TuneRequest& request)
{
    tuning.summary = summaryOfTuning(tuning, aim);
    Report& report = tuning.report;
    report = {Message::tr("Suggestions for “%1”").arg(scenario.name), basisText(tuning.plan, tuning.before.games)};
    report.sections.push_back({Message::tr("Verdict"), {{aim.text()}, tuning.summary}});
    const bool fallsShort = tuning.verdict == TuneVerdict::OnlyCloser || tuning.verdict == TuneVerdict::NothingHelps;
    if (fallsShort && tuning.cutShort)
        report.sections.back().statements.push_back({Message::tr("A longer run may find more.")});
    else if (fallsShort && request.kept.contains(TunedPart::Cards) && !scenario.cards.empty())
        report.sections.back().statements.push_back({Message::tr("Card numbers were not allowed to change.")});
    if (const Shard shard = request.shard; shard != Shard{}) {
        report.sections.back().statements.push_back(
            {Message::tr("This is only shard %1/%2. “merge” gives the answer of all.")
                 .arg(shard.index)
                 .arg(shard.count)});
    } else if (request.shortlist && !tuning.suggestions.empty()) {
        report.sections.back().statements.push_back(
            {Message::tr("Its figures are from new games, which no shard played.")});
    }
    if (!tuning.suggestions.empty()) {
        const Suggestion& best = tuning.suggestions.front();
        report.basis = best.report.basis;
        ReportSection& edits = report.sections.emplace_back(ReportSection{Message::tr("The change")});
        for (const Tweak& tweak : best.tweaks)
            edits.statements.push_back({tweak.title});
        std::ranges::copy(best.report.sections, std::back_inserter(report.sections));
        // Later suggestions have added to what sets the length.
        for (const ReportSection& whole : sectionsOf(tuning.diagnosis, aim))
            std::ranges::replace_if(
                report.sections,
                [&](const ReportSection& each) { return each.title.english() == whole.title.english(); }, whole);
        for (const Suggestion& other : std::span(tuning.suggestions).subspan(1)) {
            ReportSection& section = report.sections.emplace_back(other.report.sections.front());
            section.title = Message::tr("Or: %1").arg(other.report.title);
            section.statements.push_back({other.report.basis});
        }
    } else if (tuning.before.games > 0) {
        ReportSection section{Message::tr("As it is"), {}, winChart(tuning.before, aim.seats(), aim.targets())};
        section.table = tableOfBars(*section.chart, Message::tr("Winner"));
        section.chartHasTable = true;
        report.sections.push_back(std::move(section));
        std::ranges::move(sectionsOf(tuning.diagnosis, aim), std::back_inserter(report.sections));
        addTargetsSection(report, tuning.before, aim);
    }
}

} // namespace hexwright::balance
