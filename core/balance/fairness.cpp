#include "balance/fairness.h"

#include "balance/wording.h"
#include "base/word_lists.h"

#include <cmath>

namespace hexwright::balance {
namespace {

/// A gap or a difference of win rates that a designer would want to mend.
constexpr double largeGap = 0.1;

int pairsAmong(std::size_t count)
{
    return static_cast<int>(count * (count - 1) / 2);
}

Message allPlayersText(std::span<const Players* const> players)
{
    std::vector<Message> names;
    for (const Players* each : players.first(players.size() - 1))
        names.push_back(playersText(each->lineup));
    const Message last = playersText(players.back()->lineup);
    return names.empty() ? last : Message::tr("%1 and %2").arg(commaSeparated(names)).arg(last);
}

} // namespace

Fairness::Fairness(std::vector<Players> players, std::span<const SeatTeam> seats, std::optional<int> solvedWinner)
    : m_players(std::move(players)), m_seats(seats), m_teams(teamWinsOf(*m_players.front().tally, seats)),
      m_hasForcedWin(solvedWinner > 0)
{
}

Estimate Fairness::gapFor(const Tally& tally) const
{
    return gapOf(tally, m_seats, static_cast<int>(m_players.size()));
}

Fairness::Finding Fairness::findingFor(const Tally& tally) const
{
    const std::vector<TeamWins> teams = teamWinsOf(tally, m_seats);
    const auto best = std::ranges::max_element(teams, {}, &TeamWins::wins);
    const Estimate gap = gapFor(tally);
    if (gap.low > 0)
        return {Standing::Favoured, static_cast<std::size_t>(best - teams.begin())};
    if (best->wins == 0 && tally.games > 0)
        return {Standing::NoWinner};
    return {gap.high <= evenGap ? Standing::Even : Standing::Open};
}

Statement Fairness::wordsFor(Finding finding, Message whom, double gap) const
{
    switch (finding.standing) {
    case Standing::NoWinner: return {Message::tr("No seat has won a game for %1").arg(std::move(whom)), Tone::Doubtful};
    case Standing::Even:
        return {Message::tr("The seats are about even for %1").arg(std::move(whom)),
                m_hasForcedWin ? Tone::Plain : Tone::Good};
    case Standing::Open: return {Message::tr("Too few games to tell for %1").arg(std::move(whom)), Tone::Doubtful};
    case Standing::Favoured: break;
    }
    const std::vector<int>& seats = m_teams[finding.team].seats;
    return {(seats.size() == 1 ? Message::tr("%1 is favoured for %2") : Message::tr("%1 are favoured for %2"))
                .arg(seatsText(seats))
                .arg(std::move(whom)),
            gap > largeGap ? Tone::Bad : Tone::Plain};
}

std::vector<Statement> Fairness::verdicts() const
{
    if (m_teams.size() < 2)
        return {};
    std::map<Finding, std::vector<const Players*>> findings;
    for (const Players& players : m_players)
        findings[findingFor(*players.tally)].push_back(&players);
    std::vector<Statement> verdicts;
    for (const auto& [finding, players] : findings) {
        Message whom = allPlayersText(players);
        if (finding.standing == Standing::Favoured && favoursOnly(finding.team, players))
            whom = Message::tr("%1 only").arg(std::move(whom));
        double widest = 0;
        for (const Players* each : players)
            widest = std::max(widest, gapFor(*each->tally).value);
        const Statement verdict = wordsFor(finding, std::move(whom), widest);
        const auto isMilder = [&](const Statement& other) {
            return verdict.tone == Tone::Bad && other.tone != Tone::Bad;
        };
        verdicts.insert(std::ranges::find_if(verdicts, isMilder), verdict);
    }
    return verdicts;
}

std::optional<Statement> Fairness::verdictFor(const Players& players) const
{
    if (m_teams.size() < 2)
        return std::nullopt;
    const Finding finding = findingFor(*players.tally);
    const Estimate gap = gapFor(*players.tally);
    Statement verdict = wordsFor(finding, playersText(players.lineup), gap.value);
    if (finding.standing == Standing::Favoured) {
        const TeamWins worst = std::ranges::min(teamWinsOf(*players.tally, m_seats), {}, &TeamWins::wins);
        verdict.text = Message::tr("%1, by %2 points over %3. That is more than chance.")
                           .arg(verdict.text)
                           .arg(meanText(gap.times(100)))
                           .arg(seatsText(worst.seats));
    } else if (finding.standing == Standing::NoWinner) {
        verdict.text = Message::tr("%1, so nothing can be said of fairness.").arg(verdict.text);
    } else {
        verdict.text =
            Message::tr("%1: the gap between the seats, %2 points, could be chance. The true one is at most %3.")
                .arg(verdict.text)
                .arg(decimalText(gap.value * 100))
                .arg(decimalText(gap.high * 100));
    }
    return verdict;
}

Estimate Fairness::differenceFor(std::size_t team, const Tally& one, const Tally& other) const
{
    const int tests = pairsAmong(m_players.size()) * static_cast<int>(m_teams.size());
    const auto rate = [&](const Tally& tally) {
        return rateOf(tally.wins[m_teams[team].index], tally.games, tally.z(tests));
    };
    return differenceOf(rate(one), rate(other));
}

bool Fairness::favoursOnly(std::size_t team, std::span<const Players* const> favouring) const
{
    const auto isRuledOut = [&](const Players& other) {
        if (std::ranges::count(favouring, &other) > 0)
            return true;
        const Tally& tally = *other.tally;
        const int tests = pairsAmong(m_teams.size()) * static_cast<int>(m_players.size());
        const auto hasLittleLeadOver = [&](const TeamWins& rival) {
            return &rival == &m_teams[team] ||
                   leadOf(tally, tally.wins[m_teams[team].index], tally.wins[rival.index], tests).high <= evenGap;
        };
        const auto differs = [&](const Players* each) { return differenceFor(team, tally, *each->tally).low > 0; };
        return std::ranges::all_of(m_teams, hasLittleLeadOver) && std::ranges::any_of(favouring, differs);
    };
    return m_players.size() >= allSkills.size() && favouring.size() < m_players.size() &&
           std::ranges::all_of(m_players, isRuledOut);
}

std::optional<Statement> Fairness::disagreement() const
{
    std::optional<Statement> gravest;
    std::pair widest(false, 0.0);
    const auto compare = [&](std::size_t team, const Players& lower, const Players& higher) {
        const Estimate difference = differenceFor(team, *lower.tally, *higher.tally);
        const double width = std::abs(difference.value);
        const bool isFault = m_teams.size() > 1 || (difference.value < 0 && lineupSkill(lower.lineup));
        // Of two teams, the second mirrors the first but for rounding.
        constexpr double rounding = 1e-9;
        if (difference.covers(0) || std::pair(isFault, width - rounding) <= widest)
            return;
        widest = {isFault, width};
        const Tone ofFault = width > largeGap ? Tone::Bad : Tone::Doubtful;
        const auto rate = [&](const Players& players) {
            return percentText(players.tally->winRate(m_teams[team].index).value, 0);
        };
        gravest = {Message::tr("It depends on who plays: the win rate of %1 is %2 for %3, but %4 for %5")
                       .arg(seatsText(m_teams[team].seats))
                       .arg(rate(lower))
                       .arg(playersText(lower.lineup))
                       .arg(rate(higher))
                       .arg(playersText(higher.lineup)),
                   isFault ? ofFault : Tone::Plain};
    };
    for (std::size_t team = 0; team < m_teams.size(); ++team) {
        for (std::size_t higher = 1; higher < m_players.size(); ++higher) {
            for (std::size_t lower = 0; lower < higher; ++lower)
                compare(team, m_players[lower], m_players[higher]);
        }
    }
    return gravest;
}

} // namespace hexwright::balance
