#pragma once

#include <QPaintDevice>
#include <QSize>
#include <QString>

#include <functional>
#include <memory>

namespace hexwright {

/// Turns painting into SVG. Each shape and image is defined once, and letters are outlines.
/// Gradients are ignored, and only images are clipped.
/// QSvgGenerator 6.4 drops pictures, does not escape the title, and takes 16 times the bytes for 128 × 128 hexes.
class SvgDevice : public QPaintDevice {
public:
    enum class Form {
        File,
        InPage, ///< an element for HTML: its letters are text, and its shapes have no ids that could meet another's
    };

    SvgDevice(QSize size, const QString& title, const QString& revision, Form form = Form::File);
    ~SvgDevice() override;
    Q_DISABLE_COPY_MOVE(SvgDevice)

    /// A PaintReuse.
    void repeat(quint64 key, const std::function<void()>& paint);
    /// Whole once the painter has ended.
    [[nodiscard]] QByteArray bytes() const;

    [[nodiscard]] QPaintEngine* paintEngine() const override;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;

    QSize m_size;
    std::unique_ptr<Engine> m_engine;
};

} // namespace hexwright
