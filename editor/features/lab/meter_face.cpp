#include "lab/meter_face.h"

#include "balance/batch_report.h"
#include "balance/fairness.h"
#include "balance/wording.h"
#include "lab/plain_answers.h"
#include "qtbase/text.h"
#include "render/colors.h"

namespace hexwright {
namespace {

/// A margin such as that of "100% ± 76" says nothing to anybody.
Message withMargin(Message rates, double margin, int places)
{
    constexpr double widestTold = 0.25;
    if (margin > widestTold)
        return Message::tr("%1 so far").arg(std::move(rates));
    return Message::tr("%1 ± %2").arg(std::move(rates)).arg(balance::decimalText(margin * 100, places));
}

/// "1, 2" or, where that is too long for a badge, "1, 2, 3…". Its tip names them all.
QString badgeText(const std::vector<int>& seats)
{
    constexpr std::size_t mostNamed = 3;
    QStringList numbers;
    for (const int seat : seats | std::views::take(mostNamed))
        numbers << QString::number(seat);
    return numbers.join(", ") + (seats.size() > mostNamed ? "…" : "");
}

/// In brackets if it is inside the noise.
Message meterChangeText(const balance::Estimate& change, double unit)
{
    const Message text = balance::signedText(change.value * unit);
    return change.covers(0) ? Message::tr("(%1)").arg(text) : text;
}

std::vector<MeterBar> meterBarsOf(const balance::GrowingBatch& now, const balance::GrowingBatch* earlier)
{
    const balance::Tally& tally = now.result().tally;
    const std::vector<balance::TeamWins> teams = teamWinsOf(tally, now.result().seats);
    // With many teams, each has little, so the bars' scale ends sooner.
    double scale = std::min(1.0, 3.0 / static_cast<double>(std::max<std::size_t>(teams.size(), 1)));
    std::int64_t wins = 0;
    for (const balance::TeamWins& team : teams) {
        scale = std::max(scale, tally.winRate(team.index).high);
        wins += team.wins;
    }
    std::vector<MeterBar> bars;
    for (const balance::TeamWins& team : teams) {
        const int seat = team.seats.front();
        const balance::Estimate rate = tally.winRate(team.index);
        Message help = Message::tr("%1 wins %2 of the games.").arg(balance::seatsText(team.seats)).arg(rateText(rate));
        MeterBar& bar = bars.emplace_back(MeterBar{
            .key = QString::number(seat),
            .seats = Badge{badgeText(team.seats), seatColor(seat)},
            .rate = rate.value / scale,
            .low = rate.low / scale,
            .high = rate.high / scale,
            .even = teams.size() > 1 ? balance::rateOf(wins, tally.games * std::ssize(teams)).value / scale : 0,
            .figure = translated(withMargin(balance::percentText(rate.value), rate.margin(), 1))});
        if (earlier != nullptr) {
            const balance::Estimate change = now.changeOfWinRate(*earlier, seat);
            bar.change = translated(meterChangeText(change, 100));
            bar.changeIsReal = !change.covers(0);
            help = (bar.changeIsReal ? Message::tr("%1 The change, %2 ± %3 points, is more than chance.")
                                     : Message::tr("%1 The change, %2 ± %3 points, could be chance."))
                       .arg(std::move(help))
                       .arg(balance::signedText(change.value * 100))
                       .arg(balance::decimalText(change.margin() * 100));
        }
        bar.help = translated(help);
    }
    return bars;
}

/// Nothing until the people's skill, if they have one, has played enough to tell its rounds.
std::optional<balance::Pace> meterPaceOf(const MeterFace::Measures& measures)
{
    constexpr std::int64_t fewestGames = 5;
    if (!measures.facts || !measures.facts->pace)
        return std::nullopt;
    balance::Pace pace = *measures.facts->pace;
    if (pace.exact)
        return pace;
    pace.skill = measures.facts->peoplesSkill;
    if (pace.skill && pace.skill != lineupSkill(measures.now.own.batch->result().plan.lineup)) {
        const auto found = measures.now.skills.find(*pace.skill);
        if (found == measures.now.skills.end() || found->second.games() < fewestGames)
            return std::nullopt;
        pace.skillRounds = found->second.batch->result().tally.meanRounds();
    }
    return pace;
}

Message meterLengthText(const MeterFace::Measures& measures, const balance::GrowingBatch* earlier)
{
    const balance::GrowingBatch& now = *measures.now.own.batch;
    const balance::Tally& tally = now.result().tally;
    const balance::Estimate rounds = tally.meanRounds();
    const balance::LengthWords words(*now.result().scenario);
    Message text = (words.isTime ? Message::tr("Time: %1") : Message::tr("Rounds: %1")).arg(words.of(rounds.value));
    if (earlier != nullptr && std::abs(now.changeOfRounds(*earlier).value) >= 0.05)
        text = Message::tr("%1 %2").arg(std::move(text)).arg(meterChangeText(now.changeOfRounds(*earlier), 1));
    if (const std::optional<balance::Pace> pace = meterPaceOf(measures); pace && !words.isTime) {
        const Message each = balance::decimalText(pace->minutesPerRound.value, pace->playtests > 0 ? 1 : 0);
        text = Message::tr("%1, at %2 min each").arg(std::move(text)).arg(each);
    }
    return Message::tr("%1 · No winner: %2").arg(std::move(text)).arg(balance::percentText(tally.noWinner().value, 0));
}

Message meterMinutesHelp(const balance::Pace& pace)
{
    if (pace.exact)
        return {};
    if (pace.playtests == 0) {
        return Message::tr(
            "How long people take for a round is a guess. Change “Minutes a round” under Rule options, or "
            "record three playtests in the lab.");
    }
    return pace.skill ? Message::tr("Minutes for %1, at %2.").arg(balance::playersText(*pace.skill)).arg(pace.origin())
                      : Message::tr("Minutes at %1.").arg(pace.origin());
}

Message meterSkillText(const MeterSeries& series)
{
    if (!series.problem.isEmpty())
        return Message::verbatim(series.problem.toStdString());
    if (series.games() == 0)
        return series.seconds > 0 ? Message::tr("too slow to play here") : Message::tr("not played yet");
    const balance::BatchResult& result = series.batch->result();
    double margin = 0;
    for (std::size_t seat = 0; seat < result.seats.size(); ++seat)
        margin = std::max(margin, result.tally.winRate(seat).margin());
    return Message::tr("%1 · Games: %2")
        .arg(withMargin(winRatesText(result.tally, result.seats), margin, 0))
        .arg(series.games());
}

/// A skill that is yet to play has `noGames`.
balance::Fairness meterFairnessOf(const MeterFace::Measures& measures, const balance::Tally& noGames)
{
    const balance::BatchResult& own = measures.now.own.batch->result();
    std::vector<balance::Players> players{{own.plan.lineup, &own.tally}};
    for (const auto& [skill, series] : measures.now.skills)
        players.push_back({lineupAt(own.plan.lineup, skill), series.batch ? &series.batch->result().tally : &noGames});
    sortBySkill(players);
    return {players, own.seats, measures.facts ? measures.facts->solvedWinner : std::nullopt};
}

/// Only a miss that is more than noise is bad, since the first few games miss any target.
Statement meterTargetsVerdict(const MeterFace::Measures& measures, const balance::BatchResult& result)
{
    const std::optional<balance::Pace> pace = meterPaceOf(measures);
    const std::vector<balance::Judgement> judgements = judge(measures.targets, result.tally, result.seats, pace);
    const balance::Judgement& gravest = worstOf(judgements);
    const Message players = playersText(result.plan.lineup);
    Statement verdict = gravest.verdict();
    if (verdict.tone == Tone::Good)
        return {Message::tr("Every target is met for %1").arg(players), Tone::Good};
    if (gravest.goal == balance::TargetKind::Minutes && gravest.missed())
        return howLongItPlays(result, measures.targets, pace);
    if (gravest.goal == balance::TargetKind::Minutes && !pace && (!measures.facts || measures.facts->pace))
        verdict.text = Message::tr("Not known yet");
    return {gravest.skill ? Message::tr("%1: %2").arg(gravest.title()).arg(verdict.text)
                          : Message::tr("%1, for %2: %3").arg(gravest.title()).arg(players).arg(verdict.text),
            gravest.withinNoise() ? Tone::Doubtful : verdict.tone};
}

bool novicesMissEvenSeats(const MeterFace::Measures& measures, const balance::Fairness& fairness)
{
    const Targets& targets = measures.targets;
    const auto novices = measures.now.skills.find(Skill::Novice);
    if (!(targets.empty() || targets.winRate || targets.gap) || novices == measures.now.skills.end() ||
        novices->second.games() == 0 || lineupSkill(measures.now.own.batch->result().plan.lineup) != Skill::Regular)
        return false;
    const balance::BatchResult& played = novices->second.batch->result();
    const std::optional<Statement> verdict = fairness.verdictFor({played.plan.lineup, &played.tally});
    return verdict && verdict->tone == Tone::Bad;
}

Statement meterWarning(const MeterFace::Measures& measures, const balance::Fairness& fairness)
{
    const std::optional<Statement> disagreement = fairness.disagreement();
    if (disagreement && disagreement->tone != Tone::Plain)
        return *disagreement;
    const std::optional<int> winner = measures.facts ? measures.facts->solvedWinner : std::nullopt;
    return winner ? balance::solutionStatement(*winner) : Statement();
}

} // namespace

void MeterFace::judgeGames(const Measures& measures)
{
    const balance::BatchResult& result = measures.now.own.batch->result();
    const balance::Tally noGames{.wins = std::vector<std::int64_t>(result.seats.size())};
    const balance::Fairness fairness = meterFairnessOf(measures, noGames);
    const Statement warning = meterWarning(measures, fairness);
    Statement verdict;
    m_offAim = false;
    if (!measures.targets.empty()) {
        verdict = meterTargetsVerdict(measures, result);
        m_offAim = verdict.tone == Tone::Bad;
    } else if (const auto own = fairness.verdictFor({result.plan.lineup, &result.tally})) {
        verdict = fairness.verdicts().front();
        m_offAim = own->tone == Tone::Bad;
    } else {
        // A lone team has no rival to be even with.
        verdict = whetherItIsFair(result, measures.targets);
    }
    if (verdict.tone != Tone::Bad && measures.now.skills.empty() && warningOfRandomBots(result.plan.lineup))
        verdict = {Message::tr("Random play says little about good play"), Tone::Doubtful};
    // The tick waits for all that could speak against it.
    if (verdict.tone == Tone::Good && (!measures.now.hasTriedAll() || !measures.facts || warning.tone != Tone::Plain))
        verdict.tone = Tone::Plain;
    m_unevenForNovices = novicesMissEvenSeats(measures, fairness);
    m_asksWhy = m_offAim || (measures.targets.empty() && gapOf(result.tally, result.seats).low > 0);
    m_seatVerdict = seatVerdictOf(result, fairness, measures.targets);
    m_verdict = TonedText(verdict);
    m_warning = TonedText(warning);
}

void MeterFace::show(const Measures& measures)
{
    const balance::GrowingBatch& now = *measures.now.own.batch;
    const balance::GrowingBatch* earlier = measures.earlier;
    if (earlier != nullptr &&
        (earlier->result().fingerprint == now.result().fingerprint || now.gamesInCommon(*earlier) < 30))
        earlier = nullptr;
    judgeGames(measures);
    QStringList skills;
    for (const auto& [skill, series] : measures.now.skills)
        skills << translated(Message::tr("%1: %2").arg(balance::playersTitle(skill)).arg(meterSkillText(series)));
    m_skills = skills.join(u'\n');
    const std::optional<balance::Pace> pace = meterPaceOf(measures);
    m_works = TonedText(whetherItWorks(now.result()));
    m_isFair = TonedText(whetherItIsFair(now.result(), measures.targets));
    m_lasts = TonedText(howLongItPlays(now.result(), measures.targets, pace));
    m_minutes =
        pace ? translated(aboutMinutesText(pace->minutesFor(now.result().tally.meanRounds()).value)) : QString();
    m_minutesHelp = pace ? translated(meterMinutesHelp(*pace)) : QString();
    m_length = translated(meterLengthText(measures, earlier));
    Message basis = Message::tr("Games: %1 · Bots: %2").arg(now.games()).arg(botsText(now.result().plan.lineup));
    if (earlier != nullptr) {
        basis = (measures.earlierIsSaved
                     ? Message::tr("%1. Changes are since the last save; those in brackets could be chance.")
                     : Message::tr("%1. Changes are since opening; those in brackets could be chance."))
                    .arg(std::move(basis));
    }
    m_basis = translated(basis);
    setEntries(meterBarsOf(now, earlier));
    emit changed();
}

void MeterFace::showNothing()
{
    m_verdict = m_warning = m_works = m_isFair = m_lasts = {};
    m_minutes.clear();
    m_skills.clear();
    m_length.clear();
    m_basis.clear();
    m_seatVerdict.reset();
    m_offAim = m_unevenForNovices = m_asksWhy = false;
    clear();
    emit changed();
}

} // namespace hexwright
