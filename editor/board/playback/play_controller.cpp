#include "playback/play_controller.h"

#include "base/typed_numbers.h"
#include "model/ability_kinds.h"
#include "playback/goal_list.h"
#include "playback/live_command.h"
#include "playback/step_animation.h"
#include "playback/step_overlay.h"
#include "preferences/preferences.h"
#include "qtbase/text.h"
#include "sim/offers.h"
#include "view/cell_facts.h"

#include <QLocale>
#include <QRandomGenerator>

namespace hexwright {

constexpr auto animationKey = "view/animate";
constexpr int usualSpeed = 4;
/// A bot that thinks longer answers later.
constexpr std::chrono::milliseconds patienceWithBots(15);

namespace {

/// Short enough to note down.
std::uint64_t anySeed()
{
    return QRandomGenerator::global()->bounded(1, 1'000'000);
}

} // namespace

PlayController::PlayController(QObject* parent)
    : BoardController(parent), m_animated(Preferences().value(animationKey, true).toBool()),
      m_command(std::make_unique<LiveCommand>(*this))
{
    setSpeed(usualSpeed);
    // It keeps to its beat, however long a tick's work takes.
    m_clock.setTimerType(Qt::PreciseTimer);
    m_restOfTick.setSingleShot(true);
    m_restOfTick.setInterval(5);
    connect(&m_restOfTick, &QTimer::timeout, this, &PlayController::tick);
    connect(&m_clock, &QTimer::timeout, this, &PlayController::tick);
    connect(&m_stepper, &Stepper::started, this, [this] { setRunning(false); });
    connect(&m_stepper, &Stepper::busyChanged, this, &PlayController::runningChanged);
    connect(&m_stepper, &Stepper::moved, this, &PlayController::showGame);
    connect(&m_stepper, &Stepper::pointedAt, this, &PlayController::pointAt);
}

PlayController::~PlayController() = default;

void PlayController::start(const std::shared_ptr<const RuleSet>& rules)
{
    adopt(rules, std::make_unique<Playback>(rules, GameSetup{m_seed}));
}

void PlayController::restart(std::vector<std::string> players, std::vector<SeatPick> picks)
{
    const auto persons = std::ranges::count(players, personPlayer);
    if (!m_seedIsFresh && choosesInSecret(*m_rules) && persons > 0 && persons < std::ssize(players))
        m_seed = anySeed();
    adopt(m_rules, std::make_unique<Playback>(m_rules, GameSetup{m_seed, std::move(players), std::move(picks)}));
}

void PlayController::reseed(std::uint64_t seed)
{
    m_seed = seed;
    m_seedIsFresh = true;
    restart(m_game->setup().players, m_game->setup().picks);
}

void PlayController::intervene(const std::function<void(Playback&)>& change)
{
    setRunning(false);
    const int before = m_game->position();
    change(*m_game);
    showGame(std::min(before, m_game->position()));
}

void PlayController::setReferee(std::function<void(const Action&)> referee)
{
    setRunning(false);
    m_referee = std::move(referee);
    m_stepper.setGame(refereed() ? nullptr : m_game.get());
    emit positionChanged();
}

void PlayController::playNow(int seat, const std::function<std::vector<Action>(const Match&)>& actions)
{
    if (m_restOfTick.isActive())
        return;
    m_stepper.stop();
    while (m_game->match().moment().seats == 0 && m_game->stepOnce()) {
    }
    if (!m_game->match().moment().awaits(seat))
        return;
    for (const Action& action : actions(m_game->match()))
        m_game->play(action);
}

void PlayController::showOffers(std::vector<CellMark> offers)
{
    if (offers == m_offers)
        return;
    m_offers = std::move(offers);
    showCells();
}

void PlayController::adopt(std::shared_ptr<const RuleSet> rules, std::unique_ptr<Playback> game)
{
    const bool wasActive = active();
    const bool wasRealTime = realTime();
    setRunning(false);
    m_log.setGame(game.get());
    m_stepper.setGame(refereed() ? nullptr : game.get());
    m_game = std::move(game);
    m_rules = std::move(rules);
    m_seed = m_game->setup().seed;
    setSpeed(realTime() == wasRealTime ? m_speed : usualSpeed);
    const Scenario& scenario = m_rules->scenario();
    m_glossary = Glossary(scenario);
    m_hasNotes =
        scenario.rules->readsFigures() &&
        (!abilitiesIn(scenario).empty() || std::ranges::any_of(effectsIn(scenario), [](const HeldEffect& held) {
            return held.effect.after > 0 || held.effect.kind == EffectKind::Status;
        }));
    m_hasNotes = m_hasNotes || m_rules->presenter().hasOwnAbilities();
    m_selected.select({});
    showGame(0, false);
    emit seedChanged();
    emit gameReplaced();
    if (!wasActive)
        emit activeChanged();
}

void PlayController::markForeign()
{
    m_foreign = true;
    emit foreignChanged();
    emit boardBorrowed();
}

void PlayController::stop()
{
    if (!active())
        return;
    const bool wasRealTime = realTime();
    setRunning(false);
    m_log.setGame(nullptr);
    m_stepper.setGame(nullptr);
    m_goals.clear();
    m_seats.clear();
    m_game.reset();
    m_rules.reset();
    setSpeed(wasRealTime ? usualSpeed : m_speed);
    m_board = {};
    m_hasNotes = m_foreign = false;
    m_hovered.reset();
    m_selected.select({});
    showCells();
    emit foreignChanged();
    emit activeChanged();
    emit boardChanged();
    emit positionChanged();
}

bool PlayController::useSeed(const QString& text)
{
    const std::optional<std::uint64_t> seed = typedLargeNumber(text.toStdString());
    if (!seed || !active())
        return false;
    if (*seed != m_seed)
        reseed(*seed);
    return true;
}

void PlayController::rollSeed()
{
    if (active())
        reseed(anySeed());
}

void PlayController::step(Stride stride)
{
    // A person gives no more orders in a tick that is stepped over.
    const bool waitsForOrders = m_command->seat() != 0 && m_game->position() == m_game->length();
    if (!realTime() || refereed() || (stride != Stride::Phase && !waitsForOrders)) {
        m_stepper.step(stride);
        return;
    }
    setRunning(false);
    tick();
}

void PlayController::tickInRealTime()
{
    m_restOfTick.stop();
    const bool known = m_game->position() < m_game->length();
    if (!known && m_command->anyPerson() && m_command->seat() == 0) {
        setRunning(false);
        return;
    }
    const TickEnd end = playTick(*m_game, patienceWithBots);
    if (end == TickEnd::Thinking) {
        m_restOfTick.start();
        return;
    }
    m_command->playOrders();
    showGame(m_shownPosition);
    // A person who has watched what was played is not thrown into the rest.
    if (end == TickEnd::Over || over() || (known && m_command->anyPerson() && m_game->position() == m_game->length()))
        setRunning(false);
}

void PlayController::tick()
{
    if (realTime()) {
        tickInRealTime();
        return;
    }
    const int before = m_game->position();
    bool ready = true;
    do {
        ready = m_game->isReadyWithin(patienceWithBots);
    } while (ready && m_game->stepOnce() && !m_game->completes(Stride::Action, before));
    const bool moved = m_game->position() > before;
    if (moved || over())
        showGame(before);
    if ((ready && !moved) || over())
        setRunning(false);
}

void PlayController::stepBack()
{
    setRunning(false);
    if (active() && !refereed() && m_game->stepBack(Stride::Action))
        showGame(std::max(0, m_game->position() - 1), false);
}

void PlayController::setRunning(bool running)
{
    if (!running)
        m_restOfTick.stop();
    if (running == this->running() || (running && (!active() || over() || (refereed() && !realTime()))))
        return;
    m_stepper.stop();
    if (running)
        m_clock.start();
    else
        m_clock.stop();
    if (running && realTime() && !m_glide.inFirstTick())
        m_restOfTick.start();
    emit runningChanged();
}

void PlayController::begin()
{
    if (m_command->anyPerson())
        tick();
    else
        setRunning(true);
}

void PlayController::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 1, 64);
    const int interval =
        realTime() ? 1000 * usualSpeed / (m_speed * ticksASecondOf(m_rules->scenario())) : 1000 / m_speed;
    m_clock.setInterval(std::max(interval, 1));
    emit speedChanged();
}

QString PlayController::pace() const
{
    return tr("%1×").arg(QLocale().toString(static_cast<double>(m_speed) / usualSpeed));
}

void PlayController::setAnimated(bool animated)
{
    if (std::exchange(m_animated, animated) == animated)
        return;
    Preferences().setValue(animationKey, animated);
    emit boardChanged();
    emit animatedChanged();
}

QString PlayController::status() const
{
    return active() ? sentence(m_game->status()) : QString();
}

QString PlayController::haltCause() const
{
    const Halt* halt = active() ? m_game->halt() : nullptr;
    return halt == nullptr ? QString() : sentence(halt->cause);
}

QString PlayController::cellName() const
{
    return describedCell() ? qstring(cellText(*describedCell())) : QString();
}

QString PlayController::cellDescription() const
{
    const std::optional<Cell> cell = describedCell();
    if (!cell || !active())
        return {};
    QStringList lines;
    for (const Message& line : cellFacts(m_board, *cell, m_game->rules().presenter().factsAt(m_game->match(), *cell)))
        lines.append(translated(line));
    return lines.join(u'\n');
}

void PlayController::showLine(int row)
{
    if (row < 0 || row >= m_log.rowCount())
        return;
    const Event event = m_log.entryOf(row).event;
    if (event.onBoard) {
        pointAt(event.at);
    } else {
        m_selected.select({});
        showCells();
    }
}

void PlayController::pointAt(Cell cell)
{
    m_selected.select(cell);
    showCells();
    emit revealRequested(cell);
}

void PlayController::hover(Cell cell)
{
    pointerMoved({cell});
    emit revealRequested(cell);
}

void PlayController::pointerPressed(const Pointer& pointer)
{
    if (!m_command->pointerPressed(pointer) &&
        !(pointer.button == Qt::LeftButton && m_clickHandler && m_clickHandler(pointer)))
        watchCell(pointer);
}

void PlayController::pointerReleased(const Pointer& pointer)
{
    if (m_command->pointerReleased(pointer))
        showCells();
    else
        watchCell(pointer);
}

bool PlayController::followsClosely() const
{
    return m_command->dragging();
}

bool PlayController::pansByDragging() const
{
    return !m_command->commanding();
}

void PlayController::watchCell(const Pointer& pointer)
{
    const bool selects =
        pointer.button == Qt::LeftButton && m_selected.cell() != pointer.cell && m_board.tiles.contains(pointer.cell);
    if (selects)
        m_selected.selectUnit(pointer.cell, m_board, *m_game);
    else
        m_selected.select({});
    showCells();
}

void PlayController::pointerMoved(const Pointer& pointer)
{
    m_command->pointerMoved(pointer);
    m_hovered = m_board.tiles.contains(pointer.cell) ? std::optional(pointer.cell) : std::nullopt;
    showCells();
}

void PlayController::pointerLeft()
{
    m_hovered.reset();
    showCells();
}

void PlayController::showGame(int since, bool animate)
{
    constexpr int longestAnimation = 3000;
    Animation animation{.longest = m_clock.isActive() ? m_clock.interval() : longestAnimation};
    const bool glides = animate && m_animated && since == m_shownPosition;
    if (animate && m_animated && !realTime())
        animation.beats = beatsSince(*m_game, since, since == m_shownPosition ? &m_board.tokens : nullptr);
    m_shownPosition = m_game->position();
    m_shownSince = since;
    m_board = m_game->match().view();
    m_selected.follow(m_board, *m_game);
    m_log.follow(since);
    m_command->follow(m_board);
    if (realTime()) {
        m_glide.follow(m_board, cuesOf(m_log.latest()), glides ? m_clock.interval() : 0);
        animation = m_glide.restOf(m_board.tokens);
    }
    m_seedIsFresh = m_seedIsFresh && atStart();
    m_goals.setEntries(goalEntriesOf(*m_game));
    m_seats.setEntries(seatEntriesOf(m_board.seats, *m_game));
    showCells();
    emit boardChanged();
    emit animationReady(animation);
    emit positionChanged();
}

void PlayController::showCells()
{
    m_overlay = stepOverlay(m_log.latest());
    // Units that keep to paths need no trails, which would hide those paths.
    if (!m_board.paths.empty() || realTime())
        m_overlay.trails.clear();
    m_overlay.marks.insert(m_overlay.marks.end(), m_offers.begin(), m_offers.end());
    m_selected.addTo(m_overlay);
    m_command->addTo(m_overlay);
    if (m_hovered)
        m_overlay.marks.push_back({*m_hovered, MarkKind::Hover});
    if (m_hovered && m_preview)
        m_preview(*m_hovered, m_overlay);
    showNotes();
    emit overlayChanged();
    emit cellChanged();
}

void PlayController::showNotes()
{
    std::vector<Row> rows;
    if (const std::optional<Cell> cell = describedCell(); cell && active()) {
        for (const Note& note : m_rules->presenter().notesAt(m_game->match(), *cell))
            rows.push_back(
                {.key = QString::number(rows.size()), .title = translated(note.title), .text = sentence(note.text)});
    }
    m_notes.setRows(rows);
}

} // namespace hexwright
