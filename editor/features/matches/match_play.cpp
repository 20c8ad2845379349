#include "matches/match_play.h"

#include "model/game_type.h"
#include "qtbase/text.h"
#include "sim/real_time.h"
#include "sim/time_control.h"

#include <QLocale>
#include <QRandomGenerator>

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
    m_breather.setSingleShot(true);
    connect(&m_breather, &QTimer::timeout, this, [this] {
        if (asking())
            askMover();
        else
            rule([this](Playback& /*onView*/) { m_referee->goOn(m_now()); });
    });
    connect(&play, &PlayController::positionChanged, this, &MatchPlay::followLiveGame);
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
    if (live())
        return tr("Best of three, changing seats each game. The games run in real time, so there are no clocks for "
                  "thinking.");
    const TimeControl control = timeControlOf(m_play.rules()->scenario());
    return tr("Best of three, changing seats each game. Each player has %1 s for a game, and at most %2 s for a turn. "
              "The scenario's options set these clocks.")
        .arg(control.bankSeconds)
        .arg(control.turnSeconds);
}

std::vector<std::string> MatchPlay::heroIds() const
{
    return m_play.active() && available() ? heroesOfBothSeats(*m_play.rules()) : std::vector<std::string>();
}

QStringList MatchPlay::heroes() const
{
    QStringList titles;
    for (const std::string& id : heroIds())
        titles.append(qstring(std::ranges::find(m_play.rules()->scenario().cards, id, &Card::id)->title()));
    return titles;
}

QString MatchPlay::heroKind() const
{
    const OwnKind* kind = m_play.active() ? m_play.rules()->scenario().rules->ownKindAs(CardKind::Hero) : nullptr;
    return translated(kind == nullptr ? Message::tr("Hero") : kind->title);
}

int MatchPlay::heroOnView() const
{
    const std::vector<std::string> ids = heroIds();
    if (ids.empty() || m_play.game()->setup().picks.empty())
        return 0;
    return static_cast<int>((std::ranges::find(ids, m_play.game()->setup().picks.front().hero) - ids.begin()) %
                            std::ssize(ids));
}

QString MatchPlay::whyNotAgainst(const QString& opponent) const
{
    const std::array players{std::string(personPlayer), opponent.toStdString()};
    const Message cause = m_play.active() ? whyNotAtOneScreen(*m_play.rules(), players) : Message();
    return cause.empty() ? QString() : sentence(cause);
}

void MatchPlay::start(const QString& opponent, bool opponentOpens, int ownHero, int opponentsHero)
{
    if (!m_play.active() || !available() || !whyNotAgainst(opponent).isEmpty())
        return;
    const int own = opponentOpens ? 1 : 0;
    m_players.at(own) = personPlayer;
    m_players.at(opponentOf(own)) = opponent.toStdString();
    MatchSeries series = MatchSeries::bestOfThree(m_play.rules());
    const std::vector<std::string> ids = heroIds();
    for (const auto& [player, hero] : {std::pair(own, ownHero), std::pair(opponentOf(own), opponentsHero)}) {
        if (hero >= 0 && hero < std::ssize(ids))
            series.bring(player, ids[hero]);
    }
    leave();
    m_play.setReferee([this](const Action& action) { play(action); });
    m_referee.emplace(std::move(series), m_play.game()->setup().seed, QRandomGenerator::global()->generate64());
    m_referee->lingerAfterRounds();
    nextGame();
}

void MatchPlay::nextGame()
{
    if (!paused())
        return;
    auto game = std::make_unique<Playback>(m_referee->nextGame(m_players));
    m_game = game.get();
    m_bots.clear();
    m_play.adopt(m_play.rules(), std::move(game));
    rule([this](Playback& onView) { m_referee->begin(onView, m_now()); });
}

void MatchPlay::giveUp()
{
    if (canGiveUp())
        rule([this](Playback& /*onView*/) { m_referee->forfeit(inCharge(), GameEnd::Resigned, {}, m_now()); });
}

void MatchPlay::leave()
{
    if (!active())
        return;
    m_thinking.cancel();
    m_ticker.stop();
    m_breather.stop();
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
    if (playing() && !asking())
        return tr("Game %1 is under way.").arg(gameOnView() + 1);
    const Message news = playing() ? Message::tr("%1 is to move").arg(names().at(m_referee->mover()))
                                   : series.results().back().describe(names());
    const Message game = Message::tr("Game %1: %2.").arg(gameOnView() + 1).arg(news);
    return translated(over() ? Message::tr("%1 %2.").arg(game).arg(series.describe(names())) : game);
}

bool MatchPlay::live() const
{
    return m_play.active() && isRealTime(*m_play.rules());
}

int MatchPlay::inCharge() const
{
    if (live())
        return m_players[0] == personPlayer ? 0 : 1;
    return m_referee->mover();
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
            .toMove = asking() && m_referee->mover() == player};
}

void MatchPlay::followView()
{
    if (m_play.game() != m_game)
        leave();
    emit availableChanged();
}

void MatchPlay::followLiveGame()
{
    if (!playing() || !live() || m_play.game() != m_game)
        return;
    m_referee->noteEnd(m_now());
    if (!playing()) {
        emit changed();
        emit ticked();
    }
}

void MatchPlay::play(const Action& action)
{
    if (playing())
        rule([&](Playback& /*onView*/) {
            m_referee->play(MatchSeries::playerAt(action.seat, gameOnView()), action, m_now());
        });
}

void MatchPlay::readClock()
{
    const Clocks::Time now = m_now();
    if (now >= m_referee->clocks().deadline(m_referee->mover()))
        rule([&](Playback& /*onView*/) { m_referee->callTime(now); });
    else
        emit ticked();
}

void MatchPlay::rule(const std::function<void(Playback&)>& ruling)
{
    m_thinking.cancel();
    m_ticker.stop();
    m_breather.stop();
    const int lastMover = asking() ? m_referee->mover() : -1;
    m_play.intervene(ruling);
    if (playing() && live())
        m_play.setRunning(true);
    else if (playing() && !asking())
        m_breather.start(Tenths(20));
    else if (playing() && m_referee->mover() == lastMover && !canGiveUp() && m_play.animated())
        m_breather.start(Tenths(7));
    else if (playing())
        askMover();
    emit changed();
    emit ticked();
}

void MatchPlay::askMover()
{
    const int mover = m_referee->mover();
    m_referee->ask(mover, m_now());
    m_ticker.start();
    if (m_players.at(mover) == personPlayer) {
        if (const auto pass = forcedPassOf(m_game->rules(), m_game->match(), m_referee->seatOf(mover)))
            play(*pass);
        return;
    }
    const ClockedBot& bot = m_bots.try_emplace(mover, *m_referee, mover, m_players.at(mover)).first->second;
    m_thinking.start(
        {},
        [](const ClockedBot::Question& question, const Progress& progress) {
            return question.answer([&] { return progress.cancelled(); });
        },
        std::tuple(bot.question(*m_referee, m_now())), [this](const Action& action) { play(action); });
}

} // namespace hexwright
