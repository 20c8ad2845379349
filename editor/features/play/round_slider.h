#pragma once

#include "playback/play_controller.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace hexwright {

/// For the button that runs a game until a kind of milestone.
struct MilestoneButton {
    Q_GADGET
    QML_VALUE_TYPE(milestoneButton)

public:
    GADGET_PROPERTY(QString, icon);
    GADGET_PROPERTY(QColor, color);
    GADGET_PROPERTY(QString, text);
};

/// A game's rounds from left to right, with a row of marks for each kind of milestone. The pointer scrubs along it.
class RoundSlider : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexwright::PlayController* play READ play WRITE setPlay NOTIFY playChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY styleChanged)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY styleChanged)
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY styleChanged)
    Q_PROPERTY(QString tip READ tip NOTIFY tipChanged)
    Q_PROPERTY(qreal tipX READ tipX NOTIFY tipChanged)
    Q_PROPERTY(QList<hexwright::MilestoneButton> kinds READ kinds NOTIFY styleChanged)

public:
    explicit RoundSlider(QQuickItem* parent = nullptr);

    [[nodiscard]] PlayController* play() const { return m_play; }
    void setPlay(PlayController* play);

    /// What the pointer is on.
    [[nodiscard]] QString tip() const;
    [[nodiscard]] qreal tipX() const { return m_pointer.value_or(QPointF()).x(); }
    [[nodiscard]] QList<MilestoneButton> kinds() const;

    /// `time` is in rounds.
    [[nodiscard]] double xOf(double time) const;
    [[nodiscard]] const std::vector<MilestoneGroup>& groups() const { return m_groups; }
    [[nodiscard]] QPointF centreOf(const MilestoneGroup& group) const;

    void paint(QPainter* painter) override;

signals:
    void playChanged();
    void styleChanged();
    void tipChanged();

protected:
    void geometryChange(const QRectF& geometry, const QRectF& old) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;

private:
    struct Drag {
        double startX = 0;
        std::optional<int> round; ///< the last one asked for
    };

    [[nodiscard]] const Playback* game() const { return m_play ? m_play->stepper()->game() : nullptr; }
    [[nodiscard]] double roundWidth() const;
    [[nodiscard]] int roundAt(double x) const;
    [[nodiscard]] const MilestoneGroup* groupAt(QPointF point) const;
    [[nodiscard]] QColor colorOf(const MilestoneKind& kind) const
    {
        return QColor::fromRgb(m_dark ? kind.onDark : kind.onLight);
    }
    void refresh();
    void scrubTo(double x);
    void paintRuler(QPainter& painter) const;

    QPointer<PlayController> m_play;
    bool m_dark = false;
    QColor m_ink;
    QColor m_accent;

    int m_rounds = 1;
    std::vector<MilestoneGroup> m_groups;
    std::optional<QPointF> m_pointer;
    std::optional<Drag> m_drag;
};

} // namespace hexwright
