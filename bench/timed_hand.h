#pragma once

#include "canvas/board_canvas.h"

#include <QElapsedTimer>
#include <QQuickWindow>
#include <QTest>

#include <cstdio>

namespace hexwright {

constexpr int framesEach = 160;

/// Works the real window, and times its frames.
class Hand {
public:
    explicit Hand(QQuickWindow& window) : m_window(window), m_canvas(*window.findChild<BoardCanvas*>("canvas")) {}

    /// Milliseconds from the input to the finished picture.
    double frameAfter(const std::function<void()>& input)
    {
        QElapsedTimer clock;
        clock.start();
        input();
        QCoreApplication::sendPostedEvents();
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&m_window, &frame);
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }

    void zoomTo(double zoom)
    {
        m_canvas.fit();
        while (m_canvas.zoom() < zoom)
            m_canvas.zoomIn();
        QTest::qWait(500);
    }

    /// In a narrowing spiral that stays on the map, by some 20 pixels a frame, or a hex if that is more.
    std::vector<double> drag(Qt::MouseButton button)
    {
        const double hex = QLineF(m_canvas.positionOf({0, 0}), m_canvas.positionOf({0, 1})).length();
        const double step = std::max(20.0, 1.2 * hex) / (0.4 * m_canvas.height());
        const auto pointAt = [this, step](int frame) {
            const double angle = frame * step;
            return m_canvas
                .mapToScene({m_canvas.width() / 2 + m_canvas.height() * (0.38 - frame * 0.002) * std::cos(angle),
                             m_canvas.height() * (0.5 + 0.4 * std::sin(angle))})
                .toPoint();
        };
        QTest::mousePress(&m_window, button, {}, pointAt(0));
        std::vector<double> times;
        for (int frame = 1; frame <= framesEach; ++frame)
            times.push_back(frameAfter([&] { QTest::mouseMove(&m_window, pointAt(frame)); }));
        QTest::mouseRelease(&m_window, button, {}, pointAt(framesEach));
        return times;
    }

    /// Four notches in and four out, again and again.
    std::vector<double> wheel()
    {
        const QPointF centre = m_canvas.mapToScene(m_canvas.boundingRect().center());
        std::vector<double> times;
        for (int frame = 0; frame < framesEach; ++frame) {
            QWheelEvent notch(centre, centre, {}, {0, frame % 8 < 4 ? 120 : -120}, {}, {}, Qt::NoScrollPhase, false);
            times.push_back(frameAfter([&] { QCoreApplication::sendEvent(&m_window, &notch); }));
        }
        return times;
    }

    /// The frames that follow single notches, until the picture is sharp.
    std::vector<double> sharpen()
    {
        std::vector<double> times;
        for (int notch = 0; notch < 6; ++notch) {
            frameAfter([&] { notch % 2 == 0 ? m_canvas.zoomIn() : m_canvas.zoomOut(); });
            do
                times.push_back(frameAfter([] {}));
            while (!m_canvas.isSharp());
        }
        return times;
    }

    [[nodiscard]] double zoom() const { return m_canvas.zoom(); }

private:
    QQuickWindow& m_window;
    BoardCanvas& m_canvas;
};

inline void printFrames(const char* what, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("  %s %5.1f (%5.1f)", what, times[times.size() / 2], times[times.size() * 95 / 100]);
}

} // namespace hexwright
