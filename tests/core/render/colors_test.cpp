#include "render/colors.h"
#include "support/test.h"

#include <QVector3D>

#include <cmath>

using namespace hexwright;

class ColorsTest : public QObject {
    Q_OBJECT

    using Rows = std::array<QVector3D, 3>;

    static QVector3D times(const Rows& rows, QVector3D color)
    {
        return {QVector3D::dotProduct(rows[0], color), QVector3D::dotProduct(rows[1], color),
                QVector3D::dotProduct(rows[2], color)};
    }

    /// CIE L*a*b*, as seen through a matrix on linear sRGB.
    static QVector3D seen(const QColor& color, const Rows& vision)
    {
        QVector3D light(color.redF(), color.greenF(), color.blueF());
        for (int i = 0; i < 3; ++i)
            light[i] = light[i] <= 0.04045F ? light[i] / 12.92F : std::pow((light[i] + 0.055F) / 1.055F, 2.4F);
        light = times(vision, light);
        for (int i = 0; i < 3; ++i)
            light[i] = std::clamp(light[i], 0.0F, 1.0F);
        const Rows toXyz{{{0.4124F, 0.3576F, 0.1805F}, {0.2126F, 0.7152F, 0.0722F}, {0.0193F, 0.1192F, 0.9505F}}};
        QVector3D xyz = times(toXyz, light) / QVector3D(0.9505F, 1, 1.089F);
        for (int i = 0; i < 3; ++i)
            xyz[i] = xyz[i] > 0.008856F ? std::cbrt(xyz[i]) : 7.787F * xyz[i] + 16.0F / 116;
        return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
    }

    static void verifyApart(const std::vector<QColor>& colors)
    {
        // Normal vision, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes (2009).
        const std::array<Rows, 4> visions{{
            {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
            {{{0.1523F, 1.0526F, -0.2049F}, {0.1145F, 0.7863F, 0.0992F}, {-0.0039F, -0.0481F, 1.0520F}}},
            {{{0.3673F, 0.8606F, -0.2280F}, {0.2801F, 0.6725F, 0.0474F}, {-0.0118F, 0.0429F, 0.9689F}}},
            {{{1.2555F, -0.0767F, -0.1788F}, {-0.0784F, 0.9308F, 0.1476F}, {0.0047F, 0.6914F, 0.3039F}}},
        }};
        for (const Rows& vision : visions) {
            for (std::size_t a = 0; a < colors.size(); ++a) {
                for (std::size_t b = 0; b < a; ++b) {
                    QVERIFY2(seen(colors[a], vision).distanceToPoint(seen(colors[b], vision)) >= 15,
                             qPrintable(colors[a].name() + " and " + colors[b].name()));
                }
            }
        }
    }

private slots:
    void terrainsDifferForColourBlindEyes()
    {
        std::vector<QColor> colors;
        for (TileTypeIndex type = 1; type < firstCustomType; ++type)
            colors.push_back(tileColor({}, type));
        verifyApart(colors);
    }

    void eightSeatsAndTheWildDifferForColourBlindEyes()
    {
        std::vector<QColor> colors;
        for (int seat = 0; seat <= 8; ++seat)
            colors.push_back(seatColor(seat));
        verifyApart(colors);
    }
};

HEXWRIGHT_TEST(ColorsTest)
