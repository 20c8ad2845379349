#pragma once

#include <QRgb>

#include <array>

namespace hexwright {

/// A share of a premultiplied colour, in 256ths.
constexpr QRgb fadedColor(QRgb color, unsigned share)
{
    return (((color & 0xff00ffU) * share >> 8U) & 0xff00ffU) | (((color >> 8U) & 0xff00ffU) * share & 0xff00ff00U);
}

/// Lays one premultiplied colour over another.
constexpr QRgb colorOver(QRgb top, QRgb bottom)
{
    return top + fadedColor(bottom, 256 - (top >> 24U));
}

/// For the mean of premultiplied colours.
struct ColorSum {
    std::array<double, 4> channels{};
    double weight = 0;

    void add(QRgb color, double times = 1)
    {
        channels = {channels[0] + qRed(color) * times, channels[1] + qGreen(color) * times,
                    channels[2] + qBlue(color) * times, channels[3] + qAlpha(color) * times};
        weight += times;
    }
    /// As many opaque pixels would have its alpha.
    [[nodiscard]] double cover() const { return channels[3] / 255; }
    [[nodiscard]] QRgb over(double count) const
    {
        return qRgba(qRound(channels[0] / count), qRound(channels[1] / count), qRound(channels[2] / count),
                     qRound(channels[3] / count));
    }
};

} // namespace hexwright
