#include "matches/match_play.h"

#include "model/game_type.h"
#include "qtbase/text.h"
#include "referee/clocked_bot_turn.h"
#include "sim/time_control.h"

#include <QLocale>

namespace hexwright {
namespace {

using Seconds = std::chrono::duration<double>;
using Tenths = std::chrono::duration<int, std::deci>;

/// Rounded up, so that only a clock that has run out shows 0.
QString clockText(Clocks::Duration left)
{
    return MatchPlay::tr("%1 s").arg(QLocale().toString(Seconds(std::chrono::ceil<Tenths>(left)).count(), 'f', 1));
}

QString roleText(const Playback& game, int seat)
{
    const QString number = translated(Message::tr("Seat %1").arg(seat));
    const QString title = translated(game.rules().presenter().standings(game.match()).at(seat - 1).title);
    return title == number ? number : MatchPlay::tr("%1 · %2").arg(number, title);
}

} // namespace

MatchPlay::MatchPlay(Document& document, PlayController& play) : m_document(document), m_play(play)
{
    m_ticker.setInterval(Tenths(1));
    connect(&m_ticker, &QTimer::timeout, this, &MatchPlay::readClock);
    connect(&document, &Document::settled, this, &MatchPlay::availableChanged);
    connect(&play, &PlayController::gameReplaced, this, &MatchPlay::followView);
    connect(&play, &PlayController::activeChanged, this, &MatchPlay::followView);
}

bool MatchPlay::available() const
{
    if (m_play.active())
        return hasClocks(m_play.rules()->scenario().rules);
    return m_document.hasScenario() && hasClocks(m_document.scenario().rules);
}

QString MatchPlay::terms() const
{
    if (!m_play.active() || !available())
        return {};
    const TimeControl control = timeControlOf(m_play.rules()->scenario());
    return tr("Best of three, taking turns to open. Each player has %1 s for a game, and at most %2 s for a turn. "
              "The scenario's options set these clocks.")
        .arg(control.bankSeconds)
        .arg(control.turnSeconds);
}

void MatchPlay::start(const QString& opponent, bool opponentOpens)
{
    if (!m_play.active() || !available())
        return;
    m_players = {std::string(personPlayer), opponent.toStdString()};
    if (opponentOpens)
        std::ranges::reverse(m_players);
    leave();
    m_play.setReferee([this](const Action& action) { play(action); });
    m_referee.emplace(MatchSeries::bestOfThree(m_play.rules()), m_play.game()->setup().seed);
    nextGame();
}

void MatchPlay::nextGame()
{
    if (!paused())
        return;
    auto game = std::make_unique<Playback>(m_referee->nextGame(m_players));
    m_game = game.get();
    m_play.adopt(m_play.rules(), std::move(game));
    rule([this](Playback& onView) { m_referee->begin(onView, m_now()); });
}

void MatchPlay::giveUp()
{
    if (canGiveUp())
        play(m_referee->resignation());
}

void MatchPlay::leave()
{
    if (!active())
        return;
    m_thinking.cancel();
    m_ticker.stop();
    m_referee.reset();
    m_play.setReferee(nullptr);
    emit changed();
}

QString MatchPlay::score() const
{
    return active() ? tr("%1 : %2").arg(m_referee->series().winsOf(0)).arg(m_referee->series().winsOf(1)) : QString();
}

QString MatchPlay::status() const
{
    if (!active())
        return {};
    const MatchSeries& series = m_referee->series();
    const Message news = playing() ? Message::tr("%1 is to move").arg(names().at(m_referee->mover()))
                                   : series.results().back().describe(names());
    const Message game = Message::tr("Game %1: %2.").arg(gameOnView() + 1).arg(news);
    return translated(over() ? Message::tr("%1 %2.").arg(game).arg(series.describe(names())) : game);
}

PlayerNames MatchPlay::names() const
{
    // Letters, as the seats' numbers change hands from game to game.
    if (m_players[0] == m_players[1])
        return {Message::tr("Player A"), Message::tr("Player B")};
    const auto nameFor = [](const std::string& player) {
        return player == personPlayer ? Message::tr("Player") : Message::tr("Bot %1").arg(player);
    };
    return {nameFor(m_players[0]), nameFor(m_players[1])};
}

MatchSide MatchPlay::sideOf(int player) const
{
    if (!active())
        return {};
    const Clocks& clocks = m_referee->clocks();
    const int seat = MatchSeries::seatOf(player, gameOnView());
    const Clocks::Time now = m_now();
    const Clocks::Duration turn = clocks.turnLeft(player, now);
    return {.name = translated(names().at(player)),
            .role = roleText(*m_game, seat),
            .bank = clockText(clocks.bankLeft(player, now)),
            .turn = clockText(turn),
            .turnShare = Seconds(turn).count() / timeControlOf(m_game->rules().scenario()).turnSeconds,
            .toMove = clocks.running() == player};
}

void MatchPlay::followView()
{
    if (m_play.game() != m_game)
        leave();
    emit availableChanged();
}

void MatchPlay::play(const Action& action)
{
    rule([&](Playback& /*onView*/) { m_referee->play(action, m_now()); });
}

void MatchPlay::readClock()
{
    if (const Clocks::Time now = m_now(); m_referee->clocks().ranOut(now))
        rule([&](Playback& /*onView*/) { m_referee->callTime(now); });
    else
        emit ticked();
}

void MatchPlay::rule(const std::function<void(Playback&)>& ruling)
{
    m_thinking.cancel();
    m_play.intervene(ruling);
    if (playing())
        m_ticker.start();
    else
        m_ticker.stop();
    if (playing() && !canGiveUp()) {
        m_thinking.start(
            {},
            [](const ClockedBotTurn& turn, const Progress& progress) {
                return turn.think([&] { return progress.cancelled(); });
            },
            std::tuple(ClockedBotTurn(*m_referee, m_players.at(m_referee->mover()))),
            [this](const Action& action) { play(action); });
    }
    emit changed();
    emit ticked();
}

} // namespace hexwright
