#include "referee/referee.h"

namespace hexwright {

Playback Referee::nextGame(const std::array<std::string, 2>& players) const
{
    const int game = m_series.gamesPlayed();
    // Short enough to note down.
    const std::uint64_t seed = deriveSeed(m_seed, game) % 1'000'000'000;
    return {m_series.rulesOf(game),
            {seed, {players.at(MatchSeries::playerAt(1, game)), players.at(MatchSeries::playerAt(2, game))}}};
}

void Referee::begin(Playback& game, Time now)
{
    m_game = &game;
    m_moves = 0;
    m_clocks = Clocks(timeControlOf(game.rules().scenario()));
    startTurn(now);
}

void Referee::play(const Action& action, Time now)
{
    if (callTime(now))
        return;
    if (action == resignation()) {
        forfeit(GameEnd::Resigned, {}, now);
    } else if (const std::optional<Message> refusal = m_game->play(action)) {
        forfeit(GameEnd::Illegal, Message::tr("“%1”. %2").arg(m_game->rules().actionText(action)).arg(*refusal), now);
    } else {
        ++m_moves;
        startTurn(now);
    }
}

void Referee::play(std::string_view answer, Time now)
{
    if (const std::optional<Action> action = m_game->rules().parseAction(m_game->nextSeat(), answer))
        play(*action, now);
    else if (!callTime(now))
        forfeit(GameEnd::Illegal, Message::tr("“%1” is not an action of these rules").arg(answer), now);
}

bool Referee::callTime(Time now)
{
    const bool late = m_clocks.ranOut(now);
    if (late)
        forfeit(GameEnd::Time, {}, now);
    return late;
}

void Referee::declareVoid(Message cause, Time now)
{
    finish(GameEnd::Void, std::move(cause), now);
}

void Referee::startTurn(Time now)
{
    while (m_game->nextSeat() == 0 && m_game->stepOnce()) {
    }
    if (m_game->match().outcome().over())
        finish(GameEnd::Played, {}, now);
    else
        m_clocks.start(mover(), now);
}

void Referee::forfeit(GameEnd ending, Message cause, Time now)
{
    m_game->play(resignation());
    finish(ending, std::move(cause), now);
}

void Referee::finish(GameEnd ending, Message cause, Time now)
{
    GameResult result{.ending = ending, .cause = std::move(cause), .moves = m_moves};
    for (const int seat : m_game->match().outcome().winningSeats())
        result.winner = MatchSeries::playerAt(seat, m_series.gamesPlayed());
    m_series.add(std::move(result));
    m_clocks.stop(now);
    m_game = nullptr;
}

} // namespace hexwright
