#include "play/round_slider.h"

#include "qtbase/text.h"
#include "render/colors.h"
#include "render/icons.h"
#include "sim/real_time.h"

#include <QCursor>
#include <QGuiApplication>
#include <QPainter>
#include <QStyleHints>
#include <QtMath>

#include <cmath>

namespace hexwright {
namespace {

constexpr double stripMargin = 14;
constexpr double rulerHeight = 17;
constexpr double markSide = 11;
constexpr std::size_t linesInTip = 4;

/// 1, 2, 5, 10, 20 and so on: the first that leaves room for a number.
int roundsBetweenLabels(double roundWidth)
{
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * power * roundWidth >= 26 + 4 * std::log10(power))
                return factor * power;
        }
    }
}

int secondsBetweenLabels(double secondWidth)
{
    for (const int seconds : {1, 2, 5, 10, 15, 30}) {
        if (seconds * secondWidth >= 40)
            return seconds;
    }
    return 60 * roundsBetweenLabels(45 * secondWidth);
}

} // namespace

RoundSlider::RoundSlider(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    connect(this, &RoundSlider::styleChanged, this, &RoundSlider::refresh);
}

void RoundSlider::setPlay(PlayController* play)
{
    if (m_play)
        m_play->disconnect(this);
    m_play = play;
    if (play != nullptr) {
        connect(play, &PlayController::positionChanged, this, &RoundSlider::refresh);
        connect(play, &PlayController::gameReplaced, this, &RoundSlider::styleChanged);
    }
    emit styleChanged();
    emit playChanged();
}

void RoundSlider::refresh()
{
    m_groups.clear();
    if (game() != nullptr) {
        // The scale must not slide under a held pointer.
        if (!m_drag)
            m_rounds = sliderRounds(*game());
        m_groups = groupMilestones(*game(), markSide / roundWidth());
    }
    update();
    emit tipChanged();
}

QString RoundSlider::tip() const
{
    if (!m_pointer || game() == nullptr)
        return {};
    const MilestoneGroup* group = m_drag ? nullptr : groupAt(*m_pointer);
    if (group == nullptr) {
        const int round = roundAt(m_pointer->x());
        const bool unseen = round > game()->roundAt(game()->length());
        if (m_play->realTime() && round > 0)
            return unseen ? tr("Play on to %1").arg(qstring(gameTimeText(round))) : qstring(gameTimeText(round));
        if (unseen)
            return tr("Play on to round %1").arg(round);
        return round == 0 ? tr("Setup") : tr("End of round %1").arg(round);
    }
    QStringList lines;
    for (const std::size_t index : std::span(group->entries).first(std::min(group->entries.size(), linesInTip))) {
        const LogEntry& entry = game()->wholeLog()[index];
        lines << tr("%1: %2").arg(translated(roundTitle(game()->rules().scenario(), entry.round)),
                                  sentence(game()->rules().describe(entry.event)));
    }
    if (group->entries.size() > linesInTip)
        lines << tr("and %1 more").arg(group->entries.size() - linesInTip);
    return lines.join(u'\n');
}

QList<MilestoneButton> RoundSlider::kinds() const
{
    QList<MilestoneButton> list;
    if (game() == nullptr)
        return list;
    for (const MilestoneKind& kind : game()->rules().events().milestones)
        list << MilestoneButton{qstring(kind.icon), colorOf(kind), sentence(kind.runUntil)};
    return list;
}

double RoundSlider::roundWidth() const
{
    return std::max(width() - 2 * stripMargin, 1.0) / m_rounds;
}

double RoundSlider::xOf(double time) const
{
    return stripMargin + time * roundWidth();
}

int RoundSlider::roundAt(double x) const
{
    return std::clamp(qCeil((x - stripMargin) / roundWidth()), 0, m_rounds);
}

QPointF RoundSlider::centreOf(const MilestoneGroup& group) const
{
    return {xOf(group.time), rulerHeight + 1 + (group.kind + 0.5) * markSide};
}

const MilestoneGroup* RoundSlider::groupAt(QPointF point) const
{
    const auto group = std::ranges::find_if(m_groups, [&](const MilestoneGroup& candidate) {
        const QPointF off = centreOf(candidate) - point;
        return std::max(std::abs(off.x()), std::abs(off.y())) <= markSide / 2;
    });
    return group == m_groups.end() ? nullptr : &*group;
}

void RoundSlider::paintRuler(QPainter& painter) const
{
    const auto band = [&](double until, const QColor& color) {
        painter.fillRect(QRectF(QPointF(xOf(0), rulerHeight), QPointF(xOf(until), height())), color);
    };
    band(m_rounds, withAlpha(m_ink, 14));
    band(timeAt(*game(), game()->length()), withAlpha(m_ink, 26));
    band(timeAt(*game(), game()->position()), withAlpha(m_accent, 30));

    QFont font = QGuiApplication::font();
    font.setPixelSize(10);
    painter.setFont(font);
    const bool byClock = m_play->realTime();
    const auto label = [&](int round) { return byClock ? qstring(gameTimeText(round)) : QString::number(round); };
    const auto labelBox = [&](int round) {
        const double half = painter.fontMetrics().horizontalAdvance(label(round)) / 2.0 + 5;
        const double centre = std::max(std::min(xOf(round - 0.5), width() - half), half);
        return QRectF(centre - half, 1, 2 * half, rulerHeight - 4);
    };
    const QRectF current = labelBox(m_play->round());
    const int gap = byClock ? secondsBetweenLabels(roundWidth()) : roundsBetweenLabels(roundWidth());
    painter.setPen(m_ink);
    for (int round = gap; round <= m_rounds; round += gap) {
        painter.fillRect(QRectF(std::round(xOf(round)), rulerHeight, 1, height()), withAlpha(m_ink, 40));
        if (!labelBox(round).intersects(current))
            painter.drawText(labelBox(round), Qt::AlignCenter, label(round));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_accent);
    painter.drawRoundedRect(current, 4, 4);
    painter.setPen(inkOn(m_accent));
    painter.drawText(current, Qt::AlignCenter, label(m_play->round()));
}

void RoundSlider::paint(QPainter* painter)
{
    if (game() == nullptr)
        return;
    paintRuler(*painter);

    const double now = std::round(xOf(timeAt(*game(), game()->position())));
    painter->fillRect(QRectF(now - 1, rulerHeight - 3, 2, height()), m_accent);

    for (const MilestoneGroup& group : m_groups) {
        const MilestoneKind& kind = game()->rules().events().milestones[group.kind];
        paintIconAt(*painter, kind.icon, centreOf(group), markSide / 2, colorOf(kind));
    }
}

void RoundSlider::geometryChange(const QRectF& geometry, const QRectF& old)
{
    QQuickPaintedItem::geometryChange(geometry, old);
    refresh();
}

void RoundSlider::hoverMoveEvent(QHoverEvent* event)
{
    if (std::exchange(m_pointer, event->position()) == m_pointer)
        return;
    setCursor(groupAt(*m_pointer) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    emit tipChanged();
}

void RoundSlider::hoverLeaveEvent(QHoverEvent* /*event*/)
{
    m_pointer.reset();
    emit tipChanged();
}

void RoundSlider::mousePressEvent(QMouseEvent* event)
{
    if (game() == nullptr)
        return;
    m_drag = Drag{event->position().x()};
    const MilestoneGroup* group = groupAt(event->position());
    if (group == nullptr) {
        scrubTo(event->position().x());
        return;
    }
    // Further clicks go through the group's events in turn.
    const auto log = game()->wholeLog();
    const auto next = std::ranges::upper_bound(group->entries, game()->position(), {},
                                               [&](std::size_t index) { return log[index].position; });
    m_play->stepper()->goTo(log[next == group->entries.end() ? group->entries.front() : *next]);
}

void RoundSlider::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    if (!m_drag ||
        (!m_drag->round && std::abs(x - m_drag->startX) < QGuiApplication::styleHints()->startDragDistance()))
        return;
    m_pointer = event->position();
    scrubTo(x);
}

void RoundSlider::scrubTo(double x)
{
    const int round = roundAt(x);
    if (std::exchange(m_drag->round, round) != round)
        m_play->stepper()->goToRound(round);
}

void RoundSlider::mouseReleaseEvent(QMouseEvent* event)
{
    if (!contains(event->position()))
        m_pointer.reset();
    mouseUngrabEvent();
}

void RoundSlider::mouseUngrabEvent()
{
    m_drag.reset();
    refresh();
}

} // namespace hexwright
