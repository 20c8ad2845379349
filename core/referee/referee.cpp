#include "referee/referee.h"

#include "base/typed_text.h"
#include "sim/offers.h"

namespace hexwright {
namespace {

/// Enough of an answer to know it by.
std::string shortenedAnswer(std::string_view answer)
{
    std::size_t kept = 100;
    if (answer.size() <= kept)
        return std::string(answer);
    while (kept > 0 && (static_cast<unsigned char>(answer[kept]) & 0xC0U) == 0x80U)
        --kept;
    return std::string(answer.substr(0, kept)) + "…";
}

/// The first semicolon outside brackets, since a card's id may hold one.
std::size_t endOfFirstOrder(std::string_view answer)
{
    int depth = 0;
    for (std::size_t place = 0; place < answer.size(); ++place) {
        if (answer[place] == '(')
            ++depth;
        else if (answer[place] == ')')
            --depth;
        else if (answer[place] == ';' && depth <= 0)
            return place;
    }
    return std::string_view::npos;
}

} // namespace

std::uint64_t Referee::openSeed() const
{
    // Short enough to note down.
    return deriveSeed(m_seed, m_series.gamesPlayed()) % 1'000'000'000;
}

Playback Referee::nextGame(const std::array<std::string, 2>& players) const
{
    const int game = m_series.gamesPlayed();
    const std::shared_ptr<const RuleSet>& rules = m_series.rulesOf(game);
    GameSetup setup{hasSecrets(rules->scenario()) ? deriveSeed(m_secretSeed, game) : openSeed()};
    for (const int seat : {1, 2}) {
        const int player = MatchSeries::playerAt(seat, game);
        setup.players.push_back(players.at(player));
        setup.picks.push_back({m_series.heroOf(player, game)});
    }
    return {rules, std::move(setup)};
}

void Referee::begin(Playback& game, Time now)
{
    m_game = &game;
    m_earlier.clear();
    m_ofTurn.clear();
    m_clocks = Clocks(timeControlOf(scenario()));
    goOn(now);
}

std::vector<Action> Referee::historyFor(int player, std::size_t most) const
{
    const std::span<const Action> earlier = std::span(m_earlier).last(std::min(most, m_earlier.size()));
    std::vector<Action> known(earlier.begin(), earlier.end());
    const bool secret = choosesAtOnce(scenario());
    std::ranges::copy_if(m_ofTurn, std::back_inserter(known),
                         [&](const Action& action) { return !secret || action.seat == seatOf(player); });
    known.erase(known.begin(), known.end() - static_cast<std::ptrdiff_t>(std::min(most, known.size())));
    return known;
}

void Referee::play(int player, const Action& action, Time now)
{
    if (callTime(now))
        return;
    const RuleSet& rules = m_game->rules();
    if (action == rules.resignationOf(seatOf(player))) {
        forfeit(player, GameEnd::Resigned, {}, now);
    } else if (std::ranges::count(m_ofTurn, action.seat, &Action::seat) >= mostActionsATurn) {
        forfeit(player, GameEnd::Illegal, Message::tr("more than %1 actions in one turn").arg(mostActionsATurn), now);
    } else if (const std::optional<Message> refusal = m_game->play(action)) {
        forfeit(player, GameEnd::Illegal, Message::tr("“%1”. %2").arg(rules.actionText(action)).arg(*refusal), now);
    } else {
        m_clocks.stop(player, now);
        m_ofTurn.push_back(action);
        if (m_lingers && choosesInSecret(rules) && m_game->match().moment().roundOver)
            noteEnd(now);
        else
            goOn(now);
    }
}

void Referee::play(int player, std::string_view answer, Time now)
{
    const bool mayJoin = ticksASecondOf(scenario()) > 0;
    const std::pair turn = m_turn;
    do {
        const std::size_t end = mayJoin ? endOfFirstOrder(answer) : std::string_view::npos;
        playOne(player, withoutOuterBlanks(answer.substr(0, end)), now);
        answer = end == std::string_view::npos ? std::string_view() : answer.substr(end + 1);
    } while (!answer.empty() && playing() && awaits(player) && m_turn == turn);
}

void Referee::playOne(int player, std::string_view text, Time now)
{
    if (const std::optional<Action> action = m_game->rules().parseAction(seatOf(player), text)) {
        play(player, *action, now);
    } else if (!callTime(now)) {
        forfeit(player, GameEnd::Illegal,
                Message::tr("“%1” is not an action of these rules").arg(shortenedAnswer(text)), now);
    }
}

bool Referee::callTime(Time now)
{
    const std::array ends{m_clocks.deadline(0), m_clocks.deadline(1)};
    if (now < std::min(ends[0], ends[1]))
        return false;
    if (ends[0] == ends[1])
        finish({.ending = GameEnd::Time}, now);
    else
        forfeit(ends[0] < ends[1] ? 0 : 1, GameEnd::Time, {}, now);
    return true;
}

void Referee::forfeit(int player, GameEnd ending, Message cause, Time now)
{
    if (const std::optional<Action> resignation = m_game->rules().resignationOf(seatOf(player)))
        m_game->play(*resignation);
    finish({opponentOf(player), ending, std::move(cause)}, now);
}

void Referee::declareVoid(Message cause, Time now)
{
    finish({.ending = GameEnd::Void, .cause = std::move(cause)}, now);
}

void Referee::noteEnd(Time now)
{
    if (const Halt* halt = m_game->halt()) {
        declareVoid(halt->cause, now);
    } else if (const Outcome outcome = m_game->match().outcome(); outcome.over()) {
        GameResult result;
        for (const int seat : outcome.winningSeats())
            result.winner = MatchSeries::playerAt(seat, m_series.gamesPlayed());
        finish(std::move(result), now);
    }
}

void Referee::goOn(Time now)
{
    while (m_game->match().moment().seats == 0 && m_game->stepOnce()) {
    }
    const Moment moment = m_game->match().moment();
    if (const std::pair turn(moment.round, moment.phase); std::exchange(m_turn, turn) != turn) {
        if (choosesAtOnce(scenario())) {
            for (const int seat : {1, 2})
                std::ranges::copy_if(m_ofTurn, std::back_inserter(m_earlier),
                                     [seat](const Action& action) { return action.seat == seat; });
        } else {
            m_earlier.insert(m_earlier.end(), m_ofTurn.begin(), m_ofTurn.end());
        }
        m_ofTurn.clear();
        m_clocks.newTurn(now);
    }
    noteEnd(now);
}

void Referee::finish(GameResult result, Time now)
{
    result.moves = static_cast<int>(m_earlier.size() + m_ofTurn.size());
    result.rounds = m_game->match().moment().round;
    if (ticksASecondOf(scenario()) > 0)
        result.toldIn = GameResult::Unit::Seconds;
    else if (scenario().rules->turns != TurnOrder::Alternating)
        result.toldIn = GameResult::Unit::Rounds;
    m_series.add(std::move(result));
    m_clocks.newTurn(now);
    m_game = nullptr;
}

} // namespace hexwright
