#include "grid/hex.h"
#include "render/painter.h"
#include "support/test.h"

#include <QPainter>

namespace hexwright {
namespace {

QImage inGrey(const QImage& image)
{
    return image.convertToFormat(QImage::Format_Grayscale8);
}

/// Pixels that differ clearly, even to someone who sees no colour.
int greyDifference(const QImage& a, const QImage& b)
{
    const QImage first = inGrey(a);
    const QImage second = inGrey(b);
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x)
            count += std::abs(first.constScanLine(y)[x] - second.constScanLine(y)[x]) > 40 ? 1 : 0;
    }
    return count;
}

void verifyAllDiffer(const QList<QImage>& images, int pixels)
{
    for (int i = 0; i < images.size(); ++i) {
        for (int j = 0; j < i; ++j)
            QVERIFY2(greyDifference(images[i], images[j]) >= pixels, qPrintable(QString("%1 and %2").arg(j).arg(i)));
    }
}

} // namespace

class PainterTest : public QObject {
    Q_OBJECT

private slots:
    void statusesCountersAndStrikesShowAndLeaveTheHealthAlone()
    {
        BoardView board;
        board.tiles.set({0, 0}, plainTile);
        board.tokens = {{.kind = TokenKind::Hero, .seat = 1, .hp = 5, .maxHp = 9}};
        const auto picture = [&] {
            QImage image(300, 300, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            BoardPainter(board, {}).paint(painter, {-1.5, -1.5, 3, 3}, image.rect());
            return image;
        };
        QList<QImage> images{picture()};
        for (const char* label : {"Poison", "Stun", "Haste", "Ward"}) {
            board.tokens[0].statuses.push_back({label, label, 12});
            images << picture();
        }
        board.tokens[0].counters = {{"charge", 1000}};
        images << picture();
        for (const int updates : {1, 2}) {
            board.signs = {{.strikeIn = updates}};
            images << picture();
        }
        board.tokens.push_back({.kind = TokenKind::Figure, .at = {0, 1}, .active = true, .lift = 100});
        images << picture();
        verifyAllDiffer(images, 30);
        const QRect health = QRectF(healthBar.topLeft() * 100 + QPointF(150, 150), healthBar.size() * 100)
                                 .toRect()
                                 .adjusted(4, 0, -4, 0);
        QCOMPARE(greyDifference(images.front().copy(health), images.back().copy(health)), 0);
    }

    void aSpentTroopIsDullButHidesItsGround()
    {
        const QImage fresh = tokenImage({.kind = TokenKind::Figure, .seat = 1}, 64);
        const QImage spent = tokenImage({.kind = TokenKind::Figure, .seat = 1, .spent = true}, 64);
        QVERIFY(spent != fresh);
        QCOMPARE(spent.convertToFormat(QImage::Format_Alpha8), fresh.convertToFormat(QImage::Format_Alpha8));
    }

    void tokensDifferWithoutColor()
    {
        QList<QImage> images;
        for (int kind = 0; kind <= static_cast<int>(TokenKind::Hero); ++kind)
            images << tokenImage({.kind = static_cast<TokenKind>(kind)}, 32);
        for (const TokenKind kind : {TokenKind::Breeder, TokenKind::Synthesizer, TokenKind::Egg})
            images << tokenImage({.kind = kind, .flipped = true}, 32);
        // A seat's colour, since the wild one is as dark as the clear background turns.
        for (const TokenKind kind : {TokenKind::Column, TokenKind::Garrison})
            images << tokenImage({.kind = kind, .seat = 2}, 32);
        for (const int stage : {1, 2})
            images << tokenImage({.kind = TokenKind::Critter, .stage = stage}, 32);
        images << tokenImage({.kind = TokenKind::Breeder, .disrupted = true}, 32);
        verifyAllDiffer(images, 100);
    }

    void signsAndPathsDifferWithoutColor()
    {
        const auto picture = [](const TileSign& sign, std::vector<SeatPath> paths = {}) {
            BoardView board{.signs = {sign}, .paths = std::move(paths)};
            for (const Cell cell : {Cell{0, 0}, Cell{1, 0}})
                board.tiles.set(cell, tileOf(Terrain::Generic));
            QImage image(160, 160, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintBoard(painter, board, image.rect());
            painter.end();
            return image;
        };
        const auto timer = [&](int updates) {
            return picture({.dormant = true, .occupier = 1, .timer = updates, .timerEnd = 4});
        };
        verifyAllDiffer({picture({}), picture({.home = 1}), picture({.level = 3}), picture({.spawns = true}),
                         picture({.produces = true}), picture({.dormant = true}), timer(1), timer(3),
                         picture({.hp = 1, .maxHp = 4}), picture({}, {{1, {{0, 0}, {1, 0}}}}),
                         picture({}, {{1, {{1, 0}, {0, 0}}}})},
                        40);
    }

    void unitsShowCountHealthAndSeat()
    {
        const auto critter = [](int seat, int count, int hp) {
            return tokenImage({.kind = TokenKind::Critter, .seat = seat, .count = count, .hp = hp, .maxHp = 4}, 96);
        };
        verifyAllDiffer({critter(0, 1, 4), critter(0, 2, 4), critter(0, 3, 4), critter(0, 1, 3), critter(1, 1, 4)}, 10);
    }

    void aFigureShowsEachOfItsStates()
    {
        Token figure{.kind = TokenKind::Figure, .seat = 2, .hp = 4, .maxHp = 4};
        QList<QImage> images;
        for (const auto& change : std::vector<std::function<void()>>{
                 [] {}, [&] { figure.emblem = "gunner"; }, [&] { figure.hp = 1; }, [&] { figure.maxEnergy = 3; },
                 [&] { figure.energy = 2; }, [&] { figure.spent = true; }, [&] { figure.active = true; },
                 [&] { figure.badge = "summit"; }, [&] { figure.lift = 50; }}) {
            change();
            images << tokenImage(figure, 96);
        }
        verifyAllDiffer(images, 10);
    }

    void heightsDifferWithoutColorStayInTheirCellsAndAreRepainted()
    {
        BoardView board{.grid = GridKind::Square, .topLevel = 7};
        GroundPainter ground;
        QList<QImage> images;
        for (std::uint8_t level = 1; level <= 7; ++level) {
            board.tiles.set({0, 0}, {plainType, level});
            QVERIFY(!ground.show(board).empty());
            QImage& image = images.emplace_back(60, 60, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            BoardPainter(board, {}).paint(painter, {-1.5, -1.5, 3, 3}, image.rect());
            painter.end();
            QImage outside = image;
            QPainter(&outside).fillRect(12, 12, 36, 36, Qt::white);
            QVERIFY(outside.allGray() && outside.pixelColor(30, 11) == Qt::white);
        }
        verifyAllDiffer(images, 30);
        for (int below = 0; below < 5; ++below)
            QVERIFY(qGray(images[below].pixel(24, 28)) > qGray(images[below + 1].pixel(24, 28)) + 20);
        QVERIFY(ground.show(board).empty());
        board.topLevel = 9;
        QVERIFY(!ground.show(board).empty());
    }

    void customTypesOfOneColorKeepTheirPatterns()
    {
        QList<QImage> images;
        for (std::size_t terrain = 0; terrain < namesOf(Terrain{}).size(); ++terrain) {
            const std::vector<TileType> types{{"own", "", "#e0c0a0", static_cast<Terrain>(terrain)}};
            images << tileImage(Tiling(), types, {firstCustomType}, 48);
        }
        QCOMPARE(images[0].pixelColor(24, 24), QColor(0xe0, 0xc0, 0xa0));
        verifyAllDiffer(images, 40);
    }

    void everySeatHasItsOwnColor()
    {
        QSet<QRgb> colors;
        for (int seat = 0; seat <= 24; ++seat)
            colors << seatColor(seat).rgb();
        QCOMPARE(colors.size(), 25);
    }

    void bordersGoRoundHoles()
    {
        auto ring = hexagon({0, 0}, 1);
        std::erase(ring, Cell{0, 0});
        const auto hexes = CellSet(ring).borders(GridKind::Hex);
        QCOMPARE(hexes.size(), 2U);
        QCOMPARE(hexes[0].size(), 18U);
        QCOMPARE(hexes[1].size(), 6U);

        const auto corner = CellSet({{0, 0}, {1, 0}, {1, 1}, {0, 0}}).borders(GridKind::Square);
        QCOMPARE(corner.size(), 1U);
        QCOMPARE(corner[0].size(), 8U);
    }

    void aBoardKeepsItsPlaceAtEveryDetail_data()
    {
        QTest::addColumn<int>("pixels");
        QTest::newRow("far") << 100;
        QTest::newRow("stamped") << 500;
        QTest::newRow("drawn") << 1500;
    }

    void aBoardKeepsItsPlaceAtEveryDetail()
    {
        QFETCH(int, pixels);
        for (const GridKind grid : {GridKind::Hex, GridKind::Square}) {
            BoardView board{.grid = grid, .tileTypes = {{"red", "", "#ff0000"}}};
            for (const Cell cell : hexagon({-33, 31}, 9))
                board.tiles.set(cell, tileOf(Terrain::Generic));
            board.tiles.set({-33, 31}, {firstCustomType});

            QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            paintBoard(painter, board, image.rect());
            QVERIFY(image.pixelColor(pixels / 2, pixels / 2).green() < 20);
            QVERIFY(image.pixelColor(pixels / 2, pixels / 4).green() > 100);
            QCOMPARE(image.pixelColor(0, 0).alpha(), 0);
        }
    }
};

HEXWRIGHT_TEST(PainterTest)

} // namespace hexwright
