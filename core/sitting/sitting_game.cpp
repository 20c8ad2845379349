#include "sitting/sitting_game.h"

#include "sim/bots.h"
#include "sim/real_time.h"
#include "sim/recording.h"
#include "sitting/sitting_limits.h"

namespace hexwright {
namespace {

std::map<int, std::string> playersBySeat(const std::shared_ptr<const RuleSet>& rules, const SittingTerms& terms)
{
    if (const int tiles = rules->scenario().tiles.size(); tiles > limits::sittingTiles)
        throw Error(Message::tr("the map has %1 tiles, and a game in a browser takes at most %2")
                        .arg(tiles)
                        .arg(limits::sittingTiles));
    const std::vector<std::string> named = playerOfEachSeat(*rules, terms.players);
    if (const Message cause = whyNotAtOneScreen(*rules, named); !terms.hosted && !cause.empty())
        throw Error(cause);
    std::map<int, std::string> players;
    for (std::size_t index = 0; const SeatInfo& seat : rules->seats()) {
        const std::string& player = players[seat.seat] = named[index++];
        if (player != personPlayer)
            makeBot(*rules, player, 0); // refuses a name that is none
    }
    return players;
}

/// Deals their ids out again, in the order of their hexes.
std::map<int, int> idsByPlace(std::vector<Token> tokens)
{
    std::erase_if(tokens, [](const Token& token) { return !isUnit(token.kind); });
    std::ranges::sort(tokens, {}, [](const Token& token) { return std::pair(token.at, token.id); });
    std::vector<int> ids(tokens.size());
    std::ranges::transform(tokens, ids.begin(), &Token::id);
    std::ranges::sort(ids);
    std::map<int, int> shown;
    for (std::size_t index = 0; index < ids.size(); ++index)
        shown[tokens[index].id] = ids[index];
    return shown;
}

} // namespace

SittingGame::SittingGame(const std::shared_ptr<const RuleSet>& rules, const SittingTerms& terms)
    : m_players(playersBySeat(rules, terms)), m_playback(rules, {terms.seed, {std::string(personPlayer)}, terms.picks}),
      m_shownIds(idsByPlace(match().view().tokens)), m_secretSteps(limits::seats + 1)
{
    m_lines[watcher];
    for (const auto& [seat, player] : m_players)
        m_lines[seat];
    runRules();
    followLog();
}

int SittingGame::shownIdOf(int unit) const
{
    const auto shown = m_shownIds.find(unit);
    return shown == m_shownIds.end() ? unit : shown->second;
}

int SittingGame::unitShownAs(int shown) const
{
    const auto unit = std::ranges::find_if(m_shownIds, [shown](const auto& ids) { return ids.second == shown; });
    return unit == m_shownIds.end() ? shown : unit->first;
}

bool SittingGame::isPerson(int seat) const
{
    const auto player = m_players.find(seat);
    return player != m_players.end() && player->second == personPlayer;
}

bool SittingGame::ended() const
{
    return m_brokenOff || halt() != nullptr || match().outcome().over();
}

Message SittingGame::status() const
{
    const Moment now = match().moment();
    if (m_brokenOff)
        return isRealTime(rules()) ? Message::tr("Broken off at %1").arg(gameTimeText(now.round))
                                   : Message::tr("Broken off in round %1").arg(now.round);
    return ended() ? m_playback.status() : momentTitle(rules(), now.round, now.phase);
}

SittingGame::Move SittingGame::tryOut(std::span<const Action> actions)
{
    Move move{actions.front().seat, m_playback.position()};
    const std::uint64_t chance = match().chanceHash();
    move.row = playInARow(m_playback, actions);
    if (move.row.actions > 0) {
        move.secret = match().moment().secretChoices && halt() == nullptr;
        runRules();
        move.row.showedHidden = move.row.showedHidden || match().chanceHash() != chance;
    }
    return move;
}

void SittingGame::confirm(const Move& move, bool undoable)
{
    undoable = undoable && !move.row.showedHidden && !isRealTime(rules());
    if (!undoable || !canUndo(move.seat))
        m_undoable.clear();
    if (undoable)
        m_undoable.push_back(move);
    m_moveStarts.push_back(move.from);
    countStep(move);
}

Message SittingGame::whyRefused(const Action& action) const
{
    const Message cause = whyRulesRefuse(rules(), match(), action);
    return cause.empty() ? Message::tr("that is not allowed now") : cause;
}

void SittingGame::undo()
{
    goBackTo(m_undoable.back().from);
    countStep(m_undoable.back());
    m_undoable.pop_back();
    m_moveStarts.pop_back();
    ++m_undos;
}

void SittingGame::breakOff()
{
    m_brokenOff = true;
    ++m_openSteps;
}

Replay SittingGame::replay() const
{
    Replay replay = replayOf(m_playback);
    for (RecordedSeat& seat : replay.game.seats)
        seat.player = m_players.at(seat.seat);
    return replay;
}

std::vector<int> SittingGame::byRecordedAction(int seat, std::span<const int> byMove) const
{
    std::vector<int> numbers;
    std::size_t move = 0;
    const auto add = [&](const Step& step, int position) {
        if (step.action && step.action->seat == seat)
            numbers.push_back(std::ranges::binary_search(m_moveStarts, position) ? byMove[move++] : 0);
    };
    for (int position = 0; const Step& step : m_playback.steps())
        add(step, position++);
    if (halt() != nullptr)
        add(halt()->step, m_playback.position());
    return numbers;
}

void SittingGame::runRules()
{
    while (!ended()) {
        if (match().moment().seats == 0)
            m_playback.stepOnce();
        else if (!passForAPerson())
            return;
    }
}

/// A bot is asked even for a pass, since that may roll its dice.
bool SittingGame::passForAPerson()
{
    for (const auto& [seat, player] : m_players) {
        if (const auto pass = player == personPlayer ? forcedPassOf(rules(), match(), seat) : std::nullopt)
            return !m_playback.play(*pass);
    }
    return false;
}

void SittingGame::goBackTo(int position)
{
    while ((m_playback.position() > position || halt() != nullptr) && m_playback.takeBack()) {
    }
}

void SittingGame::countStep(const Move& move)
{
    ++(move.secret ? m_secretSteps[move.seat] : m_openSteps);
    followLog();
}

void SittingGame::followLog()
{
    const std::span<const LogEntry> log = m_playback.log();
    const auto size = static_cast<int>(log.size());
    // In real time they would crowd out all else, and a unit is followed by its id.
    const unsigned untold = isRealTime(rules()) ? EventKind::Walks : 0U;
    for (auto& [seat, lines] : m_lines) {
        lines.erase(std::ranges::lower_bound(lines, size), lines.end());
        for (int place = m_logFollowed; place < size; ++place) {
            if (log[place].isSeenBy(seat) && !log[place].kind->has(untold))
                lines.push_back(place);
        }
    }
    m_logFollowed = size;
}

} // namespace hexwright
