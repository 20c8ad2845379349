#include "balance/batch_report.h"
#include "balance/explain/explain_report.h"
#include "balance/explain/explain_sections.h"
#include "balance/judging.h"
#include "balance/wording.h"

#include <cmath>

namespace hexwright::balance {
namespace {

/// A sentence's subject, which is always singular.
Message sideOfSeat(std::span<const SeatTeam> seats, int seat)
{
    const auto found = std::ranges::find(seats, seat, &SeatTeam::seat);
    const auto members = found == seats.end() ? 1 : std::ranges::count(seats, found->team, &SeatTeam::team);
    if (members == 1)
        return Message::tr("Seat %1").arg(seat);
    return members == std::ssize(seats) ? Message::tr("The team") : Message::tr("Seat %1’s team").arg(seat);
}

/// Whole points, unless they are few.
Message pointsText(double share)
{
    return decimalText(share * 100, std::abs(share) < 0.025 ? 1 : 0);
}

Estimate sizeOfChange(const Estimate& change)
{
    return change.value < 0 ? Estimate{-change.value, -change.high, -change.low} : change;
}

/// Fills in three arguments: the points, and the ends of their interval.
Message withPoints(Message pattern, const Estimate& share)
{
    return std::move(pattern).arg(pointsText(share.value)).arg(pointsText(share.low)).arg(pointsText(share.high));
}

std::shared_ptr<const Evidence> evidenceFor(const Explanation& explanation, const Cause& cause)
{
    Evidence evidence{cause.phrase, cause.thing.at};
    if (cause.game) {
        const Lineup& lineup = explanation.plan.lineup;
        const SeatAssignment seated = assignmentOfGame(lineup, explanation.seats.size(), *cause.game);
        evidence.game = {Message::tr("A typical game in which it mattered"),
                         deriveSeed(explanation.plan.seed, *cause.game), lineup.rotateBots ? seated.bots : lineup.bots};
        for (const SeatPick& pick : seated.picks)
            evidence.game->heroes.push_back(pick.hero);
    }
    return std::make_shared<const Evidence>(std::move(evidence));
}

/// Tells who wins and why, a sentence at a time.
class CauseTeller {
public:
    CauseTeller(const Explanation& explanation, bool ended)
        : m_explanation(explanation), m_ended(ended),
          m_tally{.games = explanation.tally.games, .wins = explanation.tally.wins, .watched = !ended},
          m_teams(teamWinsOf(m_tally, explanation.seats)), m_best(std::ranges::max(m_teams, {}, &TeamWins::wins)),
          m_gap(gapOf(m_tally, explanation.seats)), m_causes(causesOf(explanation)), m_coverage(coverageOf(explanation))
    {
    }

    std::vector<Statement> tell()
    {
        tellWhoWins();
        if (m_teams.size() > 1 && !uneven() && !m_causes.empty() && m_ended)
            say(Message::tr("Some things do favour a side, but others may make up for them."));
        for (const Cause& cause : m_causes)
            m_told.push_back({textOf(cause), Tone::Plain, evidenceFor(m_explanation, cause)});
        if (!m_ended) {
            say(m_coverage.open > 0
                    ? Message::tr("Things still to be settled: %1 of %2.").arg(m_coverage.open).arg(m_coverage.suspects)
                    : Message::tr("No cause is left open. The further figures are on their way."));
            return std::move(m_told);
        }
        if (m_causes.empty())
            tellOfNoCause();
        else if (uneven())
            tellWhatIsLeft();
        tellWhatIsOpen();
        if (const std::optional<int> winner = m_explanation.baseline().solvedWinner)
            m_told.push_back(solutionStatement(*winner));
        tellWhoPlayed();
        return std::move(m_told);
    }

private:
    [[nodiscard]] bool uneven() const { return m_gap.low > 0; }
    [[nodiscard]] Estimate bestRate() const { return m_tally.winRate(m_best.index); }
    [[nodiscard]] Message bestSide() const { return sideOfSeat(m_explanation.seats, m_best.seats.front()); }
    void say(Message text, Tone tone = Tone::Plain) { m_told.push_back({std::move(text), tone}); }

    template <typename Figure>
    [[nodiscard]] double meanOfTeams(const Figure& figureOf) const
    {
        double sum = 0;
        for (const TeamWins& team : m_teams)
            sum += figureOf(team.index);
        return sum / static_cast<double>(m_teams.size());
    }

    [[nodiscard]] double evenShare() const
    {
        return meanOfTeams([&](std::size_t seat) { return m_tally.winRate(seat).value; });
    }

    void tellWhoWins()
    {
        if (m_teams.size() == 1) {
            say(Message::tr("%1 wins %2.").arg(bestSide()).arg(roughRateText(bestRate())));
        } else if (m_best.wins == 0) {
            say(Message::tr("No seat won a game, so nothing can be said of fairness."), Tone::Doubtful);
        } else if (uneven()) {
            say(Message::tr("%1 wins %2, where an even share would be %3.")
                    .arg(bestSide())
                    .arg(roughRateText(bestRate()))
                    .arg(percentText(evenShare(), 0)),
                m_gap.value > 0.1 ? Tone::Bad : Tone::Plain);
        } else if (m_gap.high <= 0.15) {
            say(Message::tr("The seats look even. None wins more than %1, and the true gap is at most %2 points.")
                    .arg(percentText(bestRate().value, 0))
                    .arg(pointsText(m_gap.high)),
                Tone::Good);
        } else {
            say(Message::tr("%1 wins %2. These games are too few to tell whether that is luck.")
                    .arg(bestSide())
                    .arg(roughRateText(bestRate())),
                Tone::Doubtful);
        }
    }

    /// Only what follows the leader's win rate at once can speak of "that".
    [[nodiscard]] Message textOf(const Cause& cause)
    {
        const bool helpsBest = uneven() && cause.change.value > 0 && std::ranges::count(m_best.seats, cause.seat) > 0;
        m_stillOnBest = m_stillOnBest && helpsBest;
        if (!m_stillOnBest)
            return causeText(m_explanation, cause);
        return withPoints(&cause == m_causes.data() ? Message::tr("About %1 points of that (%2 to %3) come from %4.")
                                                    : Message::tr("Another %1 (%2 to %3) come from %4."),
                          cause.change)
            .arg(cause.phrase);
    }

    void tellOfNoCause()
    {
        if (m_coverage.suspects == 0 && m_teams.size() > 1) {
            say(uneven() ? Message::tr("Nothing that can be taken away explains that. Look at the map’s shape, at "
                                       "where the seats start, and at the rules.")
                         : Message::tr("Everything that can be taken away is the same for each side."));
        }
        if (m_coverage.suspects == m_coverage.untried)
            return;
        if (m_coverage.open > 0) {
            say(Message::tr("No cause has been found so far."));
            return;
        }
        if (m_coverage.mostOverlooked > 0.15) {
            say(Message::tr("No cause was found, but so few games could miss one of %1 points. Ask with more games.")
                    .arg(pointsText(m_coverage.mostOverlooked)),
                Tone::Doubtful);
            return;
        }
        say((uneven() ? Message::tr("No single thing explains that: nothing that was tried moves a win rate by more "
                                    "than %1 points. It may be many small things, or the map’s shape.")
                      : Message::tr("No single thing decides it: nothing that was tried moves a win rate by more than "
                                    "%1 points."))
                .arg(pointsText(m_coverage.mostOverlooked)));
        if (const double rate = bestRate().value; rate > 0.97 || rate < 0.03)
            say(Message::tr("Where nearly every game ends alike, taking one thing away seldom turns one. Bring the "
                            "sides closer, and ask again."));
    }

    /// Sets the causes against the best side's lead over an even share.
    void tellWhatIsLeft()
    {
        const double lead = bestRate().value - evenShare();
        double left = lead;
        double doubt = bestRate().margin();
        for (const Cause& cause : m_causes) {
            const Estimate& change = cause.changes[m_best.index];
            left -= change.value - meanOfTeams([&](std::size_t seat) { return cause.changes[seat].value; });
            doubt = std::hypot(doubt, change.margin());
        }
        if (std::abs(left) <= doubt) {
            say(Message::tr("That accounts for the lead of %1 points, as far as these games can tell.")
                    .arg(pointsText(lead)));
        } else if (left > 0 && m_coverage.open > 0) {
            say(Message::tr("That leaves about %1 points to be explained.").arg(pointsText(left)));
        } else if (left >= lead) {
            say(Message::tr("That does not explain the lead of %1 points. It may come from many small things, or from "
                            "the map’s shape.")
                    .arg(pointsText(lead)));
        } else if (left > 0) {
            say(Message::tr("That leaves about %1 of the lead’s %2 points, which no single thing explains: "
                            "causes can stand in for each other, and small ones add up.")
                    .arg(pointsText(left))
                    .arg(pointsText(lead)));
        } else {
            say(Message::tr("That is more than the lead of %1 points, so taking all of it away may favour another "
                            "side. Change one thing, and ask again.")
                    .arg(pointsText(lead)));
        }
    }

    void tellWhatIsOpen()
    {
        const Scenario seated = withHeroesSeated(*m_explanation.scenario, m_explanation.plan.lineup);
        std::vector<Message> unplayable;
        for (const Trial& trial : m_explanation.trials) {
            if (!trial.problem.empty() && trial.thing.isSuspect())
                unplayable.push_back(phraseOf(trial.thing, seated));
        }
        if (!unplayable.empty())
            say(Message::tr("Not tried, since the scenario cannot be played without: %1.")
                    .arg(shortListText(unplayable)));
        if (m_explanation.shard != Shard{}) {
            say(Message::tr("This shard tried only some things. Merge all shards for the answer."), Tone::Doubtful);
            return;
        }
        const Message ending = m_explanation.timedOut ? Message::tr("Time ran out") : Message::tr("It was stopped");
        if (m_coverage.open > 0) {
            say(Message::tr("%1 with %2 of %3 things still open, so there may be more causes.")
                    .arg(ending)
                    .arg(m_coverage.open)
                    .arg(m_coverage.suspects),
                Tone::Doubtful);
        } else if (!m_explanation.complete() && m_explanation.focus == Focus::Everything) {
            say(Message::tr(
                    "%1 with no cause left open. The further figures rest on fewer games, and some may be missing.")
                    .arg(ending),
                Tone::Doubtful);
        }
    }

    void tellWhoPlayed()
    {
        const Lineup& lineup = m_explanation.plan.lineup;
        if (std::optional<Statement> warning = warningOfOldEdition(*m_explanation.scenario, m_explanation.plan))
            m_told.push_back(std::move(*warning));
        if (std::optional<Statement> warning = warningOfRandomBots(lineup))
            m_told.push_back(std::move(*warning));
        else if (!lineup.rotateBots &&
                 std::ranges::adjacent_find(lineup.bots, std::not_equal_to()) != lineup.bots.end())
            say(Message::tr("The seats have different bots (%1), which may be the reason.").arg(botsText(lineup)),
                Tone::Doubtful);
        else
            say(Message::tr("All this holds for %1. For others it may differ.").arg(playersText(lineup)));
    }

    const Explanation& m_explanation;
    bool m_ended;
    Tally m_tally;
    std::vector<TeamWins> m_teams;
    TeamWins m_best;
    Estimate m_gap;
    std::vector<Cause> m_causes;
    Coverage m_coverage;
    bool m_stillOnBest = true;
    std::vector<Statement> m_told;
};

Message lengthCauseText(const Cause& cause, LengthWords words)
{
    const Estimate rounds = sizeOfChange(cause.rounds);
    return (cause.rounds.value > 0 ? Message::tr("Games are about %1 longer because of %2.")
                                   : Message::tr("Games are about %1 shorter because of %2."))
        .arg((words.isTime ? Message::tr("%1 seconds (%2 to %3)") : Message::tr("%1 rounds (%2 to %3)"))
                 .arg(decimalText(rounds.value))
                 .arg(decimalText(rounds.low))
                 .arg(decimalText(rounds.high)))
        .arg(cause.phrase);
}

} // namespace

Message roughRateText(const Estimate& rate)
{
    return Message::tr("%1 (%2 to %3)")
        .arg(percentText(rate.value, 0))
        .arg(decimalText(rate.low * 100, 0))
        .arg(decimalText(rate.high * 100, 0));
}

Message causeText(const Explanation& explanation, const Cause& cause)
{
    return withPoints(cause.change.value > 0 ? Message::tr("%4 gets about %1 points (%2 to %3) from %5.")
                                             : Message::tr("%4 loses about %1 points (%2 to %3) to %5."),
                      sizeOfChange(cause.change))
        .arg(sideOfSeat(explanation.seats, cause.seat))
        .arg(cause.phrase);
}

ReportSection causeSection(const Explanation& explanation, bool ended)
{
    ReportSection section{Message::tr("Who wins, and why")};
    if (!explanation.seats.empty())
        section.statements = CauseTeller(explanation, ended).tell();
    return section;
}

std::optional<ReportSection> lengthCauseSection(const Explanation& explanation, const std::optional<Pace>& pace)
{
    constexpr std::size_t mostAsAnAside = 3;
    const bool asked = explanation.focus == Focus::Length;
    const Estimate rounds = explanation.tally.meanRounds();
    std::vector<Cause> causes = causesOfLengthOf(explanation);
    if (!asked) {
        std::erase_if(causes, [&](const Cause& cause) { return std::abs(cause.rounds.value) < rounds.value / 20; });
        causes.resize(std::min(causes.size(), mostAsAnAside));
    }
    if (causes.empty() && !asked)
        return std::nullopt;
    ReportSection section{Message::tr("What sets the length")};
    const LengthWords words(*explanation.scenario);
    const Message lasts =
        words.isTime ? Message::tr("A game lasts %1 on average.") : Message::tr("A game lasts %1 rounds on average.");
    section.statements.push_back({pace && !words.isTime
                                      ? Message::tr("A game lasts %1 rounds on average, or about %2 minutes.")
                                            .arg(decimalText(rounds.value))
                                            .arg(decimalText(pace->minutesFor(rounds).value, 0))
                                      : Message(lasts).arg(words.of(rounds.value))});
    for (const Cause& cause : causes) {
        section.statements.push_back({lengthCauseText(cause, words), Tone::Plain,
                                      std::make_shared<const Evidence>(Evidence{cause.phrase, cause.thing.at})});
    }
    if (causes.empty())
        section.statements.push_back({Message::tr("Nothing that was tried changes that by more than chance.")});
    if (asked && !explanation.complete())
        section.statements.push_back(
            {Message::tr("Not everything was tried in full, so there may be more causes."), Tone::Doubtful});
    return section;
}

} // namespace hexwright::balance
