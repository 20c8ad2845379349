#pragma once

#include "jobs/job.h"
#include "lists/gadget.h"
#include "playback/play_controller.h"
#include "project/document.h"
#include "referee/clocked_bot.h"

namespace hexwright {

/// One player of a match, as the window shows them.
struct MatchSide {
    Q_GADGET
    QML_VALUE_TYPE(matchSide)

public:
    GADGET_PROPERTY(QString, name);
    GADGET_PROPERTY(QString, role);
    GADGET_PROPERTY(QString, bank);
    GADGET_PROPERTY(QString, turn);
    GADGET_PROPERTY(double, turnShare) = 0; ///< of the cap, that is left
    GADGET_PROPERTY(bool, toMove) = false;
};

/// A person's match against a bot or a friend, on the board that is being played.
class MatchPlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(bool available READ available NOTIFY availableChanged)
    Q_PROPERTY(QString terms READ terms NOTIFY availableChanged)
    Q_PROPERTY(QString heroKind READ heroKind NOTIFY availableChanged)
    Q_PROPERTY(QList<QString> heroes READ heroes NOTIFY availableChanged)
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(bool live READ live NOTIFY availableChanged)
    Q_PROPERTY(bool paused READ paused NOTIFY changed)
    Q_PROPERTY(bool over READ over NOTIFY changed)
    Q_PROPERTY(bool canGiveUp READ canGiveUp NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(hexwright::MatchSide first READ first NOTIFY ticked)
    Q_PROPERTY(hexwright::MatchSide second READ second NOTIFY ticked)

public:
    MatchPlay(Document& document, PlayController& play);

    void setClock(std::function<Clocks::Time()> now) { m_now = std::move(now); }

    /// The game on view, or else the scenario, is a board game.
    [[nodiscard]] bool available() const;
    /// The game on view runs in real time, which keeps its own pace, without the players' clocks.
    [[nodiscard]] bool live() const;
    /// The series and the clocks, of the game on view.
    [[nodiscard]] QString terms() const;
    /// The titles of what a player can bring to it, such as the nations.
    [[nodiscard]] QStringList heroes() const;
    /// "Nation"
    [[nodiscard]] QString heroKind() const;
    /// The one of heroes() that seat 1 has now, or else the first.
    Q_INVOKABLE int heroOnView() const;
    /// Empty if a match against that opponent can be played.
    Q_INVOKABLE QString whyNotAgainst(const QString& opponent) const;

    /// `opponent` is a bot's name, or personPlayer for a friend. The heroes are places in heroes(). With -1 a player
    /// has the same as the other.
    Q_INVOKABLE void start(const QString& opponent, bool opponentOpens, int ownHero = -1, int opponentsHero = -1);
    Q_INVOKABLE void nextGame();
    /// Loses the game for the person whose turn it is.
    Q_INVOKABLE void giveUp();
    /// The last game stays on view, as any other.
    Q_INVOKABLE void leave();

    /// From start() to leave(), or until another game is put on view.
    [[nodiscard]] bool active() const { return m_referee.has_value(); }
    /// Between two games.
    [[nodiscard]] bool paused() const { return active() && !playing() && !over(); }
    [[nodiscard]] bool over() const { return active() && m_referee->series().over(); }
    [[nodiscard]] bool canGiveUp() const
    {
        return (asking() || (playing() && live())) && m_players.at(inCharge()) == personPlayer;
    }
    [[nodiscard]] QString score() const;
    /// Whose turn it is, or how the game and the match have ended.
    [[nodiscard]] QString status() const;
    [[nodiscard]] MatchSide first() const { return sideOf(0); }
    [[nodiscard]] MatchSide second() const { return sideOf(1); }

signals:
    void availableChanged();
    void changed();
    void ticked();

private:
    [[nodiscard]] bool playing() const { return active() && m_referee->playing(); }
    [[nodiscard]] int gameOnView() const { return m_referee->series().gamesPlayed() - (playing() ? 0 : 1); }
    /// A player is to act, and under the clock.
    [[nodiscard]] bool asking() const { return playing() && !live() && !m_referee->lingering(); }
    /// While playing(): the mover, or in real time the person.
    [[nodiscard]] int inCharge() const;
    [[nodiscard]] std::vector<std::string> heroIds() const;
    [[nodiscard]] PlayerNames names() const;
    [[nodiscard]] MatchSide sideOf(int player) const;

    void followView();
    void followLiveGame();
    void play(const Action& action);
    void askMover();
    void readClock();
    /// Shows what the referee does to the game in `ruling`, and sets the next player going.
    void rule(const std::function<void(Playback&)>& ruling);

    Document& m_document;
    PlayController& m_play;
    std::function<Clocks::Time()> m_now = std::chrono::steady_clock::now;
    std::optional<Referee> m_referee;
    std::array<std::string, 2> m_players;
    const Playback* m_game = nullptr; ///< the one that this put on view
    std::map<int, ClockedBot> m_bots; ///< by player, for that game
    QTimer m_breather;                ///< so that each action of a bot, and the end of a round, can be seen
    QTimer m_ticker;
    Job m_thinking;
};

} // namespace hexwright
