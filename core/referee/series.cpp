#include "referee/series.h"

#include "sim/real_time.h"
#include "sim/time_control.h"

namespace hexwright {

bool choosesAtOnce(const ScenarioBody& scenario)
{
    return scenario.rules->turns == TurnOrder::Simultaneous || ticksASecondOf(scenario) > 0;
}

bool hasSecrets(const ScenarioBody& scenario)
{
    return choosesAtOnce(scenario) || scenario.rules->hasChance;
}

std::vector<std::string> heroesOfBothSeats(const RuleSet& rules)
{
    std::vector<std::string> heroes = rules.seats().front().heroes;
    std::erase_if(heroes,
                  [&](const std::string& hero) { return std::ranges::count(rules.seats().back().heroes, hero) == 0; });
    return heroes;
}

Message GameResult::describe(const PlayerNames& names) const
{
    if (!winner && ending == GameEnd::Time)
        return Message::tr("Drawn, as both ran out of time at once");
    if (!winner)
        return ending == GameEnd::Void ? Message::tr("Void: %1").arg(cause) : Message::tr("Drawn");
    const Message& name = names.at(*winner);
    const Message& loser = names.at(opponentOf(*winner));
    switch (ending) {
    case GameEnd::Time: return Message::tr("%1 wins, as %2 ran out of time").arg(name).arg(loser);
    case GameEnd::Illegal:
        return Message::tr("%1 wins, as %2 made an illegal move: %3").arg(name).arg(loser).arg(cause);
    case GameEnd::Resigned: return Message::tr("%1 wins, as %2 gave up").arg(name).arg(loser);
    case GameEnd::Quit: return Message::tr("%1 wins, as %2 left the game: %3").arg(name).arg(loser).arg(cause);
    default: break;
    }
    if (toldIn == Unit::Moves)
        return Message::tr("%1 wins in move %2").arg(name).arg(moves);
    return toldIn == Unit::Rounds ? Message::tr("%1 wins in round %2").arg(name).arg(rounds)
                                  : Message::tr("%1 wins at %2").arg(name).arg(gameTimeText(rounds));
}

MatchSeries::MatchSeries(Boards boards) : m_boards(std::move(boards))
{
    for (const auto& rules : m_boards) {
        if (!hasClocks(rules->scenario().rules))
            throw Error(Message::tr("“%1” is not a board game, so it has no matches").arg(rules->scenario().name));
    }
}

std::string MatchSeries::heroOf(int player, int game) const
{
    const std::vector<std::string> offered = heroesOfBothSeats(*rulesOf(game));
    for (const int bringer : {player, opponentOf(player)}) {
        const std::vector<std::string>& brought = m_brought.at(bringer);
        if (const auto hero = std::ranges::find_first_of(brought, offered); hero != brought.end())
            return *hero;
    }
    return offered.empty() ? std::string() : offered.front();
}

int MatchSeries::winsOf(int player) const
{
    return static_cast<int>(std::ranges::count(m_results, std::optional(player), &GameResult::winner));
}

bool MatchSeries::over() const
{
    return isVoid() || m_results.size() == m_boards.size() || std::max(winsOf(0), winsOf(1)) > mostGames / 2;
}

std::optional<int> MatchSeries::winner() const
{
    if (!over() || isVoid() || winsOf(0) == winsOf(1))
        return std::nullopt;
    return winsOf(0) > winsOf(1) ? 0 : 1;
}

Message MatchSeries::describe(const PlayerNames& names) const
{
    if (const std::optional<int> player = winner()) {
        return Message::tr("%1 wins the match, %2 to %3")
            .arg(names.at(*player))
            .arg(winsOf(*player))
            .arg(winsOf(opponentOf(*player)));
    }
    return isVoid() ? Message::tr("The match is void") : Message::tr("The match is drawn, %1 to %1").arg(winsOf(0));
}

} // namespace hexwright
