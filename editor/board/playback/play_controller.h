#pragma once

#include "canvas/board_controller.h"
#include "lists/row_list.h"
#include "playback/glide.h"
#include "playback/play_log.h"
#include "playback/seat_list.h"
#include "playback/stepper.h"
#include "playback/watched_cell.h"
#include "sentences/glossary.h"

#include <QTimer>

namespace hexwright {

class LiveCommand;

using BotGame = std::pair<std::shared_ptr<const RuleSet>, GameSetup>;

/// The simulator in the editor. It plays a copy, so the scenario never changes.
class PlayController : public BoardController {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the controllers")
    Q_MOC_INCLUDE("playback/live_command.h")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(QString seed READ seed NOTIFY seedChanged)
    Q_PROPERTY(bool running READ running WRITE setRunning NOTIFY runningChanged)
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(QString pace READ pace NOTIFY speedChanged)
    Q_PROPERTY(bool realTime READ realTime NOTIFY positionChanged)
    Q_PROPERTY(hexwright::LiveCommand* command READ command CONSTANT)
    Q_PROPERTY(int round READ round NOTIFY positionChanged)
    Q_PROPERTY(QString status READ status NOTIFY positionChanged)
    Q_PROPERTY(bool atStart READ atStart NOTIFY positionChanged)
    Q_PROPERTY(bool over READ over NOTIFY positionChanged)
    Q_PROPERTY(QString haltCause READ haltCause NOTIFY positionChanged)
    Q_PROPERTY(bool foreign MEMBER m_foreign NOTIFY foreignChanged)
    Q_PROPERTY(bool hasNotes MEMBER m_hasNotes NOTIFY positionChanged)
    Q_PROPERTY(hexwright::RowList* notes READ notes CONSTANT)
    Q_PROPERTY(bool refereed READ refereed NOTIFY positionChanged)
    Q_PROPERTY(QString cellName READ cellName NOTIFY cellChanged)
    Q_PROPERTY(QString cellDescription READ cellDescription NOTIFY cellChanged)
    Q_PROPERTY(QString intent READ intent NOTIFY cellChanged)
    Q_PROPERTY(bool animated READ animated WRITE setAnimated NOTIFY animatedChanged)
    Q_PROPERTY(hexwright::Stepper* stepper READ stepper CONSTANT)
    Q_PROPERTY(hexwright::PlayLog* log READ log CONSTANT)
    Q_PROPERTY(hexwright::KeyedList* goals READ goals CONSTANT)
    Q_PROPERTY(hexwright::KeyedList* seats READ seats CONSTANT)

public:
    explicit PlayController(QObject* parent = nullptr);
    ~PlayController() override;

    /// With the default bots.
    void start(const std::shared_ptr<const RuleSet>& rules);
    void stop();
    [[nodiscard]] bool active() const { return m_game != nullptr; }

    /// Null unless active.
    [[nodiscard]] const Playback* game() const { return m_game.get(); }
    [[nodiscard]] const std::shared_ptr<const RuleSet>& rules() const { return m_rules; }
    /// Puts a game of `rules` on view, in place of any other.
    void adopt(std::shared_ptr<const RuleSet> rules, std::unique_ptr<Playback> game);
    /// The game on view is not on the map that is being edited. That holds until play stops.
    void markForeign();
    /// Of the game on view.
    [[nodiscard]] const Glossary& glossary() const { return m_glossary; }
    /// Starts over, with these players and picks. A person who plays against a bot's secret choices gets a new seed,
    /// unless they have just given one, or they would know those choices from the last game.
    void restart(std::vector<std::string> players, std::vector<SeatPick> picks);
    /// Pauses, lets `change` act on the game, and shows what came of it.
    void intervene(const std::function<void(Playback&)>& change);
    /// `handler` hears a left click first, and returns whether it has used it up.
    void setClickHandler(std::function<bool(const Pointer&)> handler) { m_clickHandler = std::move(handler); }
    /// `preview` adds what a click on the hex under the pointer would do.
    void setPreview(std::function<void(Cell, BoardOverlay&)> preview) { m_preview = std::move(preview); }
    /// While there is one, a person's actions go to it, and the game moves only by intervene(). A game in real time is
    /// played as ever, but cannot be stepped through.
    void setReferee(std::function<void(const Action&)> referee);
    [[nodiscard]] bool refereed() const { return m_referee != nullptr; }
    void submit(const Action& action) { m_referee(action); }
    /// Marks what a person may do.
    void showOffers(std::vector<CellMark> offers);

    [[nodiscard]] bool realTime() const { return active() && ticksASecondOf(m_rules->scenario()) > 0; }
    [[nodiscard]] LiveCommand* command() const { return m_command.get(); }
    /// In real time, and without a pause: plays what `actions` gives, unless the seat has to wait for the next tick.
    void playNow(int seat, const std::function<std::vector<Action>(const Match&)>& actions);
    /// Shows the game as it stands, while its units glide on.
    void showAgain() { showGame(m_shownSince); }
    void showCells();
    /// Where a token of the board is seen now.
    [[nodiscard]] QPointF placeOf(const Token& token) const { return m_glide.placeOf(token); }

    /// Text, since QML's numbers cannot hold 64 bits.
    [[nodiscard]] QString seed() const { return QString::number(m_seed); }
    /// Starts over with another seed. False, with nothing changed, for text that is not one.
    Q_INVOKABLE bool useSeed(const QString& text);
    Q_INVOKABLE void rollSeed();

    Q_INVOKABLE void stepAction() { step(Stride::Action); }
    Q_INVOKABLE void stepPhase() { step(Stride::Phase); }
    Q_INVOKABLE void stepRound() { step(Stride::Round); }
    Q_INVOKABLE void stepBack();
    Q_INVOKABLE void reset() { m_stepper.goToRound(0); }
    [[nodiscard]] Stepper* stepper() { return &m_stepper; }

    /// By the clock, or on the stepper's way somewhere.
    [[nodiscard]] bool running() const { return m_clock.isActive() || m_stepper.busy(); }
    void setRunning(bool running);
    /// Runs a new game. For a person in real time it waits at the first tick.
    void begin();
    /// Actions a second while running; in real time, quarters of the usual pace.
    [[nodiscard]] int speed() const { return m_speed; }
    void setSpeed(int speed);
    /// The speed in real time: "2×"
    [[nodiscard]] QString pace() const;
    [[nodiscard]] bool animated() const { return m_animated; }
    void setAnimated(bool animated);

    [[nodiscard]] int round() const { return active() ? m_game->roundAt(m_game->position()) : 0; }
    /// The round and phase, or the outcome.
    [[nodiscard]] QString status() const;
    [[nodiscard]] bool atStart() const { return !active() || m_game->position() == 0; }
    [[nodiscard]] bool over() const
    {
        return active() && (m_game->match().outcome().over() || m_game->halt() != nullptr);
    }
    /// Empty unless the rules have given up on the game here.
    [[nodiscard]] QString haltCause() const;

    [[nodiscard]] std::optional<Cell> hovered() const { return m_hovered; }
    /// As if the pointer had gone there.
    void hover(Cell cell);

    // Of the cell under the pointer, or else the selected one. Empty without either.
    [[nodiscard]] QString cellName() const;
    [[nodiscard]] QString cellDescription() const;
    /// Presenter::notesAt() that cell.
    [[nodiscard]] RowList* notes() { return &m_notes; }
    /// What the selected unit will do next, if the rules move it.
    [[nodiscard]] QString intent() const { return m_selected.intentText(); }

    [[nodiscard]] PlayLog* log() { return &m_log; }
    [[nodiscard]] KeyedList* goals() { return &m_goals; }
    [[nodiscard]] KeyedList* seats() { return &m_seats; }
    /// Selects it, and brings it into view.
    void pointAt(Cell cell);
    /// The same for the cell that a row of the log is about.
    Q_INVOKABLE void showLine(int row);

    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void pointerLeft() override;
    [[nodiscard]] bool followsClosely() const override;
    [[nodiscard]] bool pansByDragging() const override;

signals:
    void activeChanged();
    void gameReplaced();
    void foreignChanged();
    void seedChanged();
    void runningChanged();
    void speedChanged();
    void animatedChanged();
    void positionChanged();
    void cellChanged();

private:
    void reseed(std::uint64_t seed);
    void step(Stride stride);
    void tick();
    void tickInRealTime();
    void showGame(int since, bool animate = true);
    void watchCell(const Pointer& pointer);
    void showNotes();
    [[nodiscard]] std::optional<Cell> describedCell() const { return m_hovered ? m_hovered : m_selected.cell(); }

    std::shared_ptr<const RuleSet> m_rules;
    std::unique_ptr<Playback> m_game;
    std::uint64_t m_seed = 1;
    bool m_seedIsFresh = false; ///< it was typed or rolled, and no game has begun with it since
    QTimer m_clock;
    QTimer m_restOfTick; ///< runs while a bot still thinks about a tick of real time
    int m_speed = 0;
    Stepper m_stepper;
    bool m_animated;
    int m_shownPosition = 0;
    int m_shownSince = 0;
    Glide m_glide;

    std::optional<Cell> m_hovered;
    WatchedCell m_selected;
    PlayLog m_log;
    KeyedList m_goals;
    KeyedList m_seats;
    Glossary m_glossary;
    RowList m_notes;
    bool m_hasNotes = false; ///< its scenario has abilities, statuses or delayed effects
    bool m_foreign = false;
    std::function<bool(const Pointer&)> m_clickHandler;
    std::function<void(Cell, BoardOverlay&)> m_preview;
    std::function<void(const Action&)> m_referee;
    std::vector<CellMark> m_offers;
    std::unique_ptr<LiveCommand> m_command;
};

} // namespace hexwright
