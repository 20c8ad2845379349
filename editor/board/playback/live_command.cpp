#include "playback/live_command.h"

#include "playback/play_controller.h"
#include "qtbase/text.h"
#include "render/colors.h"

#include <QRectF>

#include <cmath>

namespace hexwright {
namespace {

/// Less than this is a hurried click.
constexpr double smallestBox = 0.6 * cellPitch;
constexpr double unitReach = 0.6 * cellPitch;

double gapBetween(Point a, QPointF b)
{
    return std::hypot(a.x - b.x(), a.y - b.y());
}

} // namespace

LiveCommand::LiveCommand(PlayController& play) : m_play(play)
{
    m_targetShown.setSingleShot(true);
    m_targetShown.setInterval(700);
    connect(&m_targetShown, &QTimer::timeout, &play, &PlayController::showCells);
    connect(&play, &PlayController::runningChanged, this, &LiveCommand::changed);
    connect(&play, &PlayController::positionChanged, this, &LiveCommand::changed);
    connect(play.stepper(), &Stepper::started, this, [this] { m_orders.clear(); });
    connect(&play, &PlayController::gameReplaced, this, [this] {
        m_orders.clear();
        letGo();
    });
}

bool LiveCommand::anyPerson() const
{
    if (!m_play.realTime())
        return false;
    // A game between two can be watched as far as it is known.
    const Playback& game = *m_play.game();
    const auto persons = std::ranges::count(game.setup().players, personPlayer);
    return persons == 1 || (persons > 1 && game.position() == game.length() && !m_play.over());
}

int LiveCommand::seat() const
{
    if (!m_play.realTime())
        return 0;
    const std::vector<std::string>& players = m_play.game()->setup().players;
    return std::ranges::count(players, personPlayer) == 1
               ? m_play.rules()->seats()[std::ranges::find(players, personPlayer) - players.begin()].seat
               : 0;
}

bool LiveCommand::commanding() const
{
    return seat() != 0 && !m_play.over();
}

QColor LiveCommand::tint() const
{
    return seatColor(seat());
}

QString LiveCommand::hint() const
{
    if (!anyPerson() || m_play.over())
        return m_play.status();
    if (seat() == 0)
        return sentence(whyNotAtOneScreen(*m_play.rules(), m_play.game()->setup().players));
    const QString next = m_selected.empty() ? tr("Drag round your units to select them, and right-click to send them.")
                                            : tr("Selected: %1. Right-click the ground or an enemy.").arg(selected());
    return m_play.running() ? next : tr("Paused: Space goes on. %1").arg(next);
}

void LiveCommand::press(int row)
{
    if (commanding() && row >= 0 && row < std::ssize(m_actions) && !m_buttons.row(row).inactive)
        give({.button = m_actions[row]});
}

void LiveCommand::stopSelected()
{
    if (commanding())
        give({{m_selected.begin(), m_selected.end()}});
}

void LiveCommand::follow(BoardView& board)
{
    const int own = commanding() ? seat() : 0;
    std::set<int> alive;
    for (Token& token : board.tokens) {
        if (own != 0 && isUnit(token.kind) && token.seat == own && m_selected.contains(token.id)) {
            token.active = true;
            alive.insert(token.id);
        }
    }
    m_selected = std::move(alive);
    if (own == 0) {
        m_points.clear();
        m_advice.clear();
        return;
    }
    std::erase_if(board.paths, [own](const SeatPath& path) { return path.seat != own; });
    readOffers(own);
}

void LiveCommand::readOffers(int seat)
{
    const RuleSet& rules = *m_play.rules();
    const std::unique_ptr<Match> match = m_play.game()->match().seenBy(seat);
    try {
        while (match->moment().seats == 0 && !match->outcome().over())
            match->advance(nullptr);
    } catch (const Error&) {
        return; // the game will halt there, and say why
    }
    if (!match->moment().awaits(seat))
        return;
    const std::vector<int> troops = troopsToSelect(rules.presenter(), *match, seat, match->view());
    m_troops = {troops.begin(), troops.end()};
    const TurnWords words = rules.presenter().turnWords(*match, seat, std::nullopt);
    m_points = translated(words.points);
    m_advice = translated(words.prompt);
    m_actions.clear();
    std::vector<Row> rows;
    for (const auto& [action, info, risky] : offersOf(rules.presenter(), *match, seat, std::nullopt)) {
        if (info.offer != Offer::Button)
            continue;
        m_actions.push_back(action);
        rows.push_back({.key = QString::number(rows.size()),
                        .title = translated(info.title),
                        .detail = translated(labelOf(info)),
                        .inactive = !whyRulesRefuse(rules, *match, action).empty(),
                        .text = translated(info.help)});
    }
    m_buttons.setRows(rows);
}

void LiveCommand::addTo(BoardOverlay& overlay) const
{
    if (m_targetShown.isActive())
        overlay.marks.push_back(m_target);
    if (m_drag && m_drag->isBox) {
        const auto [from, to, isBox] = *m_drag;
        overlay.editMarks.guides.push_back({BoardGuide::Kind::Band, {from, {to.x, from.y}, to, {from.x, to.y}}});
    }
}

void LiveCommand::playOrders()
{
    if (m_orders.empty() || !commanding())
        return;
    m_play.playNow(seat(), [this](const Match& match) {
        return actionsOfOrders(m_play.rules()->presenter(), match, seat(), std::exchange(m_orders, {}));
    });
}

bool LiveCommand::pointerPressed(const Pointer& pointer)
{
    if (!commanding())
        return false;
    if (pointer.button == Qt::LeftButton)
        m_drag = {pointer.point, pointer.point};
    else if (m_selected.empty())
        return false;
    else
        sendSelected(pointer);
    return true;
}

void LiveCommand::pointerMoved(const Pointer& pointer)
{
    if (m_drag)
        m_drag = {m_drag->from, pointer.point,
                  m_drag->isBox || gapBetween(m_drag->from, {pointer.point.x, pointer.point.y}) > smallestBox};
}

bool LiveCommand::pointerReleased(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton || !m_drag)
        return true;
    const Drag drag = *m_drag;
    m_drag.reset();
    const bool adds = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (drag.isBox)
        selectIn(drag, adds);
    else if (const Token* unit = unitNear(drag.from); unit != nullptr && unit->seat == seat())
        selectUnit(unit->id, adds);
    else if (!m_selected.empty())
        sendSelected(pointer);
    else
        return false;
    return true;
}

const Token* LiveCommand::unitNear(Point point) const
{
    const Token* nearest = nullptr;
    double least = unitReach;
    for (const Token& token : m_play.board().tokens) {
        if (const double gap = gapBetween(point, m_play.placeOf(token)); isUnit(token.kind) && gap < least) {
            least = gap;
            nearest = &token;
        }
    }
    return nearest;
}

void LiveCommand::select(std::set<int> units)
{
    if (std::exchange(m_selected, std::move(units)) != m_selected)
        m_play.showAgain();
}

void LiveCommand::selectIn(const Drag& box, bool adds)
{
    constexpr double rim = 0.3 * cellPitch;
    const QRectF inside = QRectF(QPointF(box.from.x, box.from.y), QPointF(box.to.x, box.to.y))
                              .normalized()
                              .adjusted(-rim, -rim, rim, rim);
    std::set<int> units;
    for (const Token& token : m_play.board().tokens) {
        if (isUnit(token.kind) && m_troops.contains(token.id) &&
            (inside.contains(m_play.placeOf(token)) || (adds && m_selected.contains(token.id))))
            units.insert(token.id);
    }
    select(std::move(units));
}

void LiveCommand::selectUnit(int unit, bool adds)
{
    std::set<int> units;
    if (adds && m_troops.contains(unit))
        std::ranges::set_intersection(m_selected, m_troops, std::inserter(units, units.end()));
    if (!units.insert(unit).second)
        units.erase(unit);
    select(std::move(units));
}

void LiveCommand::sendSelected(const Pointer& pointer)
{
    const Token* unit = unitNear(pointer.point);
    const Cell at = unit == nullptr ? pointer.cell : unit->at;
    if (!m_play.board().tiles.contains(at))
        return;
    m_target = {at, unit != nullptr && unit->seat != seat() ? MarkKind::Target : MarkKind::Aim};
    m_targetShown.start();
    give({{m_selected.begin(), m_selected.end()}, at});
}

void LiveCommand::give(LiveOrder order)
{
    m_orders.push_back(std::move(order));
    playOrders();
    m_play.showAgain();
}

} // namespace hexwright
