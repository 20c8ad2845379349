#include "lab/meter_face.h"

#include "balance/judging.h"
#include "balance/wording.h"
#include "qtbase/text.h"
#include "render/colors.h"
#include "sim/bots.h"

namespace hexwright {
namespace {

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
            .seats = Badge{QString::number(seat) + (team.seats.size() > 1 ? "+" : ""), seatColor(seat)},
            .rate = rate.value / scale,
            .low = rate.low / scale,
            .high = rate.high / scale,
            .even = teams.size() > 1 ? balance::rateOf(wins, tally.games * std::ssize(teams)).value / scale : 0,
            .figure = translated(Message::tr("%1 ± %2")
                                     .arg(balance::percentText(rate.value))
                                     .arg(balance::decimalText(rate.margin() * 100)))});
        if (earlier != nullptr) {
            const balance::Estimate change = now.changeOfWinRate(*earlier, seat);
            bar.change = translated(meterChangeText(change, 100));
            bar.changeIsReal = !change.covers(0);
            help = (bar.changeIsReal ? Message::tr("%1 The change, %2 ± %3 points, is more than noise.")
                                     : Message::tr("%1 The change, %2 ± %3 points, is inside the noise."))
                       .arg(std::move(help))
                       .arg(balance::signedText(change.value * 100))
                       .arg(balance::decimalText(change.margin() * 100));
        }
        bar.help = translated(help);
    }
    return bars;
}

Message meterLengthText(const MeterFace::Measures& measures, const balance::GrowingBatch* earlier)
{
    const balance::Tally& tally = measures.now.result().tally;
    const balance::Estimate rounds = tally.meanRounds();
    Message text = Message::tr("Rounds: %1").arg(balance::decimalText(rounds.value));
    if (earlier != nullptr)
        text = Message::tr("%1 %2").arg(std::move(text)).arg(meterChangeText(measures.now.changeOfRounds(*earlier), 1));
    if (measures.pace)
        text = (measures.pace->borrowed > 0 ? Message::tr("%1 · Minutes at a borrowed pace: %2")
                                            : Message::tr("%1 · Minutes: %2"))
                   .arg(std::move(text))
                   .arg(balance::decimalText(measures.pace->minutesFor(rounds).value, 0));
    return Message::tr("%1 · No winner: %2").arg(std::move(text)).arg(balance::percentText(tally.noWinner().value, 0));
}

Statement meterVerdict(const MeterFace::Measures& measures)
{
    const balance::BatchResult& result = measures.now.result();
    const std::vector<balance::Judgement> judgements =
        judge(measures.targets, result.tally, result.seats, measures.pace);
    if (judgements.empty() && result.plan.lineup.bots == std::vector{std::string(randomBotName)})
        return {Message::tr("Random play says little about good play"), Tone::Doubtful};
    if (judgements.empty())
        return briefFairnessOf(result.tally, result.seats);
    const balance::Judgement& gravest = worstOf(judgements);
    const Statement verdict = gravest.verdict();
    if (verdict.tone == Tone::Good)
        return {Message::tr("Every target is met"), Tone::Good};
    return {Message::tr("%1: %2").arg(gravest.title()).arg(verdict.text), verdict.tone};
}

} // namespace

void MeterFace::show(const Measures& measures)
{
    const balance::GrowingBatch& now = measures.now;
    const balance::GrowingBatch* earlier = measures.earlier;
    if (earlier != nullptr &&
        (earlier->result().fingerprint == now.result().fingerprint || now.gamesInCommon(*earlier) < 30))
        earlier = nullptr;
    const Statement verdict = meterVerdict(measures);
    m_verdict = TonedText(verdict);
    m_offAim = verdict.tone == Tone::Bad;
    m_length = translated(meterLengthText(measures, earlier));
    Message basis = Message::tr("Games: %1 · Bots: %2").arg(now.games()).arg(botsText(now.result().plan.lineup));
    if (earlier != nullptr) {
        basis =
            (measures.earlierIsSaved ? Message::tr("%1. Changes are since the last save; those in brackets are noise.")
                                     : Message::tr("%1. Changes are since opening; those in brackets are noise."))
                .arg(std::move(basis));
    }
    m_basis = translated(basis);
    setEntries(meterBarsOf(now, earlier));
    emit changed();
}

void MeterFace::showNothing()
{
    m_verdict = {};
    m_length.clear();
    m_basis.clear();
    m_offAim = false;
    clear();
    emit changed();
}

} // namespace hexwright
