#include "../../../bench/dressed_map.h"
#include "../formats/drawn_exports.h"
#include "render/art_extent.h"
#include "render/painter.h"
#include "render/sprite_painter.h"

#include <QProcess>
#include <QStandardPaths>

namespace hexwright {

class ArtTest : public QObject {
    Q_OBJECT

    static constexpr std::array<Tiling, 3> tilings{Tiling(), Tiling(GridKind::Hex, true), Tiling(GridKind::Square)};
    static constexpr QRgb red = 0xffff0000;
    static constexpr QRgb green = 0xff00ff00;
    static constexpr QRgb blue = 0xff0000ff;
    static constexpr QRgb black = 0xff000000;
    static constexpr QRgb paper = 0xffffffff;
    static constexpr Box tall{-500, -4000, 1000, 4500};

    static Sprite filled(QRgb color, Box place = {})
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(color);
        return {.picture = dressed::pictureOf(image), .place = place};
    }

    /// Red and green above, blue and black below.
    static Sprite quartered(Box place)
    {
        QImage image(2, 2, QImage::Format_RGB32);
        for (int i = 0; i < 4; ++i)
            image.setPixel(i % 2, i / 2, std::array{red, green, blue, black}[i]);
        return {.picture = dressed::pictureOf(image), .place = place};
    }

    /// A black picture in the shape of the cell, as tilesets have them.
    static Sprite shaped(Tiling tiling, int pixels, bool placed)
    {
        QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        const double radius = tiling.grid == GridKind::Hex || placed ? 1 : cellPitch / 2;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(pixels / 2.0 / radius, pixels / 2.0 / radius);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        painter.drawPolygon(cellShape(tiling, 1).translated(radius, radius));
        painter.end();
        return {.picture = dressed::pictureOf(image), .place = placed ? Box{-1000, -1000, 2000, 2000} : Box{}};
    }

    /// Every cell up to `radius` from the origin has the first type.
    static BoardView boardOf(Tiling tiling, const std::vector<TileArt>& arts, int radius)
    {
        BoardView board{.grid = tiling.grid, .pointy = tiling.pointy};
        for (const TileArt& art : arts)
            board.tileTypes.push_back({.id = "t" + std::to_string(board.tileTypes.size()), .art = art});
        forEachCellIn({{-radius, -radius}, {radius, radius}},
                      [&](Cell cell) { board.tiles.set(cell, {firstCustomType}); });
        return board;
    }

    static Scenario dressedScenario(Tiling tiling)
    {
        Scenario scenario;
        scenario.grid = tiling.grid;
        scenario.pointy = tiling.pointy;
        Random random(3);
        forEachCellIn({{-6, -6}, {6, 6}}, [&](Cell cell) {
            if (random.below(12) != 0)
                scenario.tiles.set(cell, tileOf(static_cast<Terrain>(random.below(2) * random.below(7))));
        });
        dressed::dress(scenario, 1024);
        return scenario;
    }

    /// The origin is in the middle of the image.
    static bool paintOn(QImage& image, GroundPainter& ground, double scale, const QRect& pixels,
                        QDeadlineTimer deadline = QDeadlineTimer::Forever)
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(pixels);
        painter.fillRect(pixels, paper);
        painter.translate(QRectF(image.rect()).center());
        painter.scale(scale, scale);
        return ground.paint(painter, painter.transform().inverted().mapRect(QRectF(pixels)), detailAt(scale), deadline);
    }

    static QImage imageOfBoard(const BoardView& board, double scale = 30, const GroundStyle& style = {.grid = false})
    {
        GroundPainter ground;
        ground.setStyle(style);
        ground.show(board);
        QImage image(320, 320, QImage::Format_RGB32);
        paintOn(image, ground, scale, image.rect());
        return image;
    }

    static QRgb at(const QImage& image, QPointF point, double scale = 30)
    {
        const QPointF pixel = QRectF(image.rect()).center() + point * scale;
        return image.pixel(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
    }

    static int apart(QRgb a, QRgb b)
    {
        return std::max({qAbs(qRed(a) - qRed(b)), qAbs(qGreen(a) - qGreen(b)), qAbs(qBlue(a) - qBlue(b))});
    }

    static int mostApart(const QImage& a, const QImage& b)
    {
        int most = 0;
        for (int i = 0; i < a.width() * a.height(); ++i)
            most = std::max(most, apart(a.pixel(i % a.width(), i / a.width()), b.pixel(i % a.width(), i / a.width())));
        return most;
    }

private slots:
    void chanceFollowsTheWeightsAndCanBeFixed()
    {
        const TileArt art{.variants = {{.weight = 1}, {.weight = 0}, {.weight = 3}}, .turns = true};
        const VariantDice dice(art, GridKind::Hex);
        std::array<int, 4> variants{};
        std::array<int, 8> turns{};
        forEachCellIn({{-50, -50}, {49, 49}}, [&](Cell cell) {
            const Look look = dice.lookOn(cell);
            ++variants[look.variant];
            ++turns[look.turn];
            QVERIFY(dice.lookOn({7, 7}, look) == look);
        });
        QCOMPARE(variants[0] + variants[2] + turns[6] + turns[7], 0);
        QVERIFY(qAbs(variants[3] - 7500) < 200);
        QVERIFY(std::ranges::min(std::span(turns).first(6)) > 1500);
        QVERIFY(dice.lookOn({1, 2}, {.variant = 9}) == dice.lookOn({1, 2}));
    }

    void aTypeStandsInOnlyForTheBuiltInOne()
    {
        const std::vector<TileType> types{{.id = "plain"},
                                          {.id = "grass", .art = {.variants = {{}}, .standsIn = true}}};
        QCOMPARE(artTypeOf(types, plainType), firstCustomType + 1);
        QCOMPARE(artTypeOf(types, firstCustomType), noTile);
        QCOMPARE(artTypeOf(types, typeIndexOf(Terrain::Wall)), noTile);
    }

    void whatHasNoArtLooksAsInTheRulesView()
    {
        const BoardView plain = viewOf(drawn::scenarioAt("tests/data/plain/duel.json"));
        BoardView dressed = viewOf(dressedScenario({}));
        for (const double scale : {2.0, 30.0}) {
            QCOMPARE(imageOfBoard(plain, scale, {}), imageOfBoard(plain, scale, {.art = false}));
            QCOMPARE(imageOfBoard(dressed, scale, {.art = false}), imageOfBoard(withoutArt(dressed), scale, {}));
            QVERIFY(imageOfBoard(dressed, scale, {}) != imageOfBoard(dressed, scale, {.art = false}));
        }
        dressed.layers.clear();
        for (TileType& type : dressed.tileTypes)
            type.art.standsIn = false;
        QVERIFY(mostApart(imageOfBoard(dressed, 30, {}), imageOfBoard(dressed, 30, {.art = false})) < 8);
    }

    void noPaperShowsBetweenCells()
    {
        for (const Tiling tiling : tilings) {
            for (const Sprite& sprite : {filled(black), shaped(tiling, 32, false), shaped(tiling, 32, true),
                                         shaped(tiling, 300, false), shaped(tiling, 300, true)}) {
                for (const bool turns : {false, true}) {
                    const BoardView board = boardOf(tiling, {{.variants = {sprite}, .turns = turns}}, 36);
                    for (const double scale : {5.3, 11.0, 23.7, 64.0, 150.0}) {
                        QImage wanted(320, 320, QImage::Format_RGB32);
                        wanted.fill(black);
                        const int lightest = mostApart(imageOfBoard(board, scale), wanted);
                        QVERIFY2(lightest < 24, qPrintable(QString("%1 at %2").arg(lightest).arg(scale)));
                    }
                }
            }
        }
    }

    void aShadowBesideItsCellGetsNoDarker()
    {
        QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
        image.fill(QColor(0, 0, 0, 64));
        QPainter(&image).fillRect(0, 0, 200, 140, red);
        const Sprite sprite{.picture = dressed::pictureOf(image), .place = {-1000, -1000, 2000, 2700}};
        QVERIFY(apart(at(imageOfBoard(boardOf({}, {{.variants = {sprite}}}, 0)), {0, 1.08}), qRgb(191, 191, 191)) < 4);
    }

    void aPictureIsFlippedAndThenTurned()
    {
        const auto shown = [](Tiling tiling, Box place, Look look) {
            BoardView board = boardOf(tiling, {{.variants = {quartered(place)}}}, -1);
            board.tiles.set({}, {.type = firstCustomType, .look = look});
            return imageOfBoard(board);
        };
        const QPointF upperLeft(-0.3, -0.3);
        QCOMPARE(at(shown({}, {}, {}), upperLeft), red);
        QCOMPARE(at(shown({}, {}, {.flippedAcross = 1}), upperLeft), green);
        QCOMPARE(at(shown({}, {}, {.flippedDown = 1}), upperLeft), blue);
        QCOMPARE(at(shown({}, {}, {.turn = 1}), QTransform().rotate(60).map(upperLeft)), red);
        QCOMPARE(at(shown({}, {}, {.flippedAcross = 1, .turn = 2}), QTransform().rotate(120).map(upperLeft)), green);

        // On its side, it still has its bottom left corner at -1,1.
        const QImage lying = shown(tilings[2], {-1000, -3000, 2000, 4000}, {.turn = 1});
        QCOMPARE(at(lying, {-0.7, 0.7}), black);
        QCOMPARE(at(lying, {2.7, -0.7}), red);
        QCOMPARE(at(lying, {0, -2}), paper);
    }

    void pixelArtStaysCrispAndFineArtIsSmoothed()
    {
        const QImage large = imageOfBoard(boardOf({}, {{.variants = {quartered({})}}}, 0), 100);
        QCOMPARE(at(large, {-0.02, -0.4}, 100), red);
        QCOMPARE(at(large, {0.02, -0.4}, 100), green);

        QImage stripes(512, 512, QImage::Format_RGB32);
        for (int i = 0; i < 512 * 512; ++i)
            stripes.setPixel(i % 512, i / 512, i % 2 == 0 ? red : blue);
        const QImage small = imageOfBoard(boardOf({}, {{.variants = {{dressed::pictureOf(stripes)}}}}, 1), 13);
        for (const double x : {-0.5, -0.2, 0.0, 0.3})
            QVERIFY(apart(at(small, {x, 0}, 13), qRgb(128, 0, 128)) < 12);
    }

    void tallPicturesGoFromBackToFrontAndAreInTheFrame()
    {
        for (const Tiling tiling : tilings) {
            BoardView board =
                boardOf(tiling, {{.variants = {filled(red, tall)}}, {.variants = {filled(blue, tall)}}}, 0);
            const Cell front = tiling.pointy ? Cell{-1, 2} : Cell{0, 2};
            board.tiles.set(front, {firstCustomType + 1});
            const QImage image = imageOfBoard(board);
            QCOMPARE(at(image, {0, -3.8}), red);
            QCOMPARE(at(image, {0, 0}), blue);
            QCOMPARE(drawnExtentOf(board).top(), -4.0);
            QVERIFY(frameOf(board).contains(drawnExtentOf(board)));
            QVERIFY(frameOf(withoutArt(board)).top() > -2);
        }
    }

    void layersShowAsTheyAreSet()
    {
        BoardView board = boardOf({}, {{.variants = {filled(red)}}, {.variants = {filled(blue)}}}, 3);
        board.layers = {{"Over"}};
        DecorationLayer& layer = board.layers[0];
        forEachCellIn({{-1, -1}, {1, 1}}, [&](Cell cell) { layer.tiles.set(cell, {firstCustomType + 1}); });
        const auto shows = [&](QRgb color, QPointF point = {0.1, 0.1}) {
            return apart(at(imageOfBoard(board), point), color) < 4 &&
                   apart(at(imageOfBoard(board, 3), point, 3), color) < 4;
        };
        QVERIFY(shows(blue));
        layer.opacity = 25;
        QVERIFY(shows(qRgb(191, 0, 64)));
        layer.opacity = 100;
        layer.left = 3000;
        QVERIFY(shows(red) && shows(blue, {3, 0.1}));
        layer.left = 0;
        layer.below = true;
        QVERIFY(shows(red));
        board.tiles.set({}, {.type = firstCustomType, .look = {.bare = 1}});
        QVERIFY(shows(blue));
        layer.visible = false;
        QVERIFY(shows(paper));
    }

    void theFarViewHasEachCellInItsPlace()
    {
        for (const Tiling tiling : tilings) {
            BoardView board = boardOf(tiling, {{.variants = {filled(red), filled(blue)}}}, -1);
            board.tiles.set({9, -4}, {firstCustomType});
            board.tiles.set({-7, 12}, {.type = firstCustomType, .look = {.variant = 2}});
            const QImage image = imageOfBoard(board, 4);
            QVERIFY(apart(at(image, pointOf(tiling, {9, -4}), 4), qRgb(128, 0, 128)) < 3);
            QCOMPARE(at(image, pointOf(tiling, {-7, 12}), 4), blue);
            QCOMPARE(at(image, pointOf(tiling, {-6, 12}), 4), paper);
        }
    }

    void aBorderLiesOnlyOverLowerTiles()
    {
        for (const Tiling tiling : tilings) {
            const auto steps = directions(tiling.grid);
            const auto beyond = [&](std::size_t side) { return pointOf(tiling, steps[side]) * 0.56; };
            Sprite band = filled(green, {-400, -866, 800, 300});
            if (tiling.pointy)
                band.place = {-600, -850, 400, 400};
            for (const TileArt& high : {TileArt{.variants = {filled(green)}, .rank = 1, .blend = 50},
                                        TileArt{.variants = {filled(green)}, .rank = 1, .edges = {band}}}) {
                BoardView board =
                    boardOf(tiling, {{.variants = {filled(red)}}, high, {.variants = {filled(blue)}, .rank = 1}}, 2);
                board.tiles.set({}, {firstCustomType + 1});
                board.tiles.set(steps[2], {firstCustomType + 2});
                board.tiles.set(steps[3], {});
                const QImage image = imageOfBoard(board);
                QVERIFY(qGreen(at(image, beyond(0))) > 128 && qGreen(at(image, beyond(1))) > 128);
                QCOMPARE(at(image, beyond(2)), blue);
                QCOMPARE(at(image, beyond(3)), paper);
                QCOMPARE(at(image, pointOf(tiling, steps[0]) * 1.1), red);
            }
        }
    }

    void noBorderHidesATileWithoutArt()
    {
        BoardView board = boardOf({}, {{.variants = {filled(green)}, .rank = 1, .blend = 100}, {.variants = {{}}}}, 2);
        board.tiles.set({}, tileOf(Terrain::Trap));
        board.tiles.set({1, 0}, {firstCustomType + 1});
        const QRect middle(145, 145, 30, 30);
        QCOMPARE(imageOfBoard(board).copy(middle), imageOfBoard(withoutArt(board)).copy(middle));
    }

    void aPictureThatCannotBeShownLeavesTheTypesColor()
    {
        Sprite outside = filled(red);
        outside.part = {100, 100, 8, 8};
        for (const Sprite& sprite : {Sprite(), outside, Sprite{Picture::fromBytes("\x89PNG\r\n\x1a\nbroken")}}) {
            BoardView board = boardOf({}, {{.variants = {sprite}}}, 0);
            board.tileTypes[0].color = "#0000ff";
            QCOMPARE(at(imageOfBoard(board), {}), blue);
        }
    }

    void ownersLevelsAndTheGridShowOverDecoration()
    {
        BoardView board = boardOf({}, {{.variants = {filled(black)}}}, 1);
        board.layers = {{"Over", board.tiles}};
        const QImage unmarked = imageOfBoard(board);
        QVERIFY(mostApart(imageOfBoard(board, 30, {}), unmarked) > 8);
        for (const Tile tile : {Tile{plainType, 3}, Tile{firstCustomType, 1, 2}}) {
            board.tiles.set({}, tile);
            QVERIFY(mostApart(imageOfBoard(board), unmarked) > 150);
        }
    }

    void partsMakeTheWholeAndAnEditNamesAllThatChanged()
    {
        Random random(5);
        for (const Tiling tiling : tilings) {
            for (const double scale : {9.0, 25.0}) {
                BoardView board = viewOf(dressedScenario(tiling));
                GroundPainter ground;
                ground.show(board);
                QImage image(320, 320, QImage::Format_RGB32);
                for (int part = 0; part < 16; ++part)
                    paintOn(image, ground, scale, {part % 4 * 80, part / 4 * 80, 80, 80});
                for (int edit = 0; edit < 12; ++edit) {
                    const Cell cell{static_cast<int>(random.below(7)) - 3, static_cast<int>(random.below(7)) - 3};
                    if (edit % 3 == 0)
                        board.layers[0].tiles.set(cell, {firstCustomType + terrainCount});
                    else
                        board.tiles.set(cell, {static_cast<TileTypeIndex>(random.below(firstCustomType))});
                    for (const QRectF& region : ground.show(board)) {
                        QVERIFY(region.width() < 16);
                        const QRectF pixels(region.topLeft() * scale + QPointF(160, 160), region.size() * scale);
                        paintOn(image, ground, scale, pixels.toAlignedRect());
                    }
                }
                QVERIFY(mostApart(image, imageOfBoard(board, scale, {})) < 8);
            }
        }
    }

    void triesThatGiveUpComeToTheSamePicture()
    {
        const BoardView board = viewOf(dressedScenario({}));
        GroundPainter ground;
        ground.show(board);
        QImage image(320, 320, QImage::Format_RGB32);
        int tries = 1;
        while (!paintOn(image, ground, 30, image.rect(), QDeadlineTimer(0)))
            QVERIFY(++tries < 1000);
        QVERIFY(tries > 10);
        QCOMPARE(image, imageOfBoard(board, 30, {}));
    }

    void aTileThatAGameChangesLosesItsOldPictures()
    {
        BoardView board = boardOf({}, {{.variants = {filled(red)}}}, 0);
        board.layers = {{"Over", board.tiles}};
        board.tiles.set({}, {firstCustomType, 2, 1, {.bare = 1}});
        showChangedTile(board, {}, plainType);
        QVERIFY(board.tiles.at({}) == (Tile{plainType, 2, 1}));
        QVERIFY(board.layers[0].tiles.empty());
    }

    void aDrawingHoldsEachPictureOnceAndLooksAsThePngDoes()
    {
        const auto exported = [](const Scenario& scenario, const QString& name, Options options = {}) {
            options["size"] = std::int64_t{900};
            return prepareExport(scenario, Scratch().path(name), {.options = options}, "1").files.at(0).bytes;
        };
        Scenario plain;
        plain.tileTypes = {{.id = "a", .art = {.variants = {filled(red), quartered(tall)}, .turns = true}}};
        forEachCellIn({{}, {9, 9}}, [&](Cell cell) { plain.tiles.set(cell, {firstCustomType}); });
        QCOMPARE(exported(plain, "a.svg").count("data:image/png"), 3); // the colour under the tall one too
        QCOMPARE(exported(plain, "a.svg", {{"rules-view", true}}).count("data:image/png"), 0);
        QVERIFY(exported(plain, "a.png", {{"no-grid", true}}) != exported(plain, "a.png"));

        if (QStandardPaths::findExecutable("rsvg-convert").isEmpty())
            QSKIP("rsvg-convert is not installed");
        const Scenario scenario = dressedScenario(tilings[1]);
        const Scratch scratch;
        QProcess renderer;
        renderer.start("rsvg-convert", {scratch.write("a.svg", exported(scenario, "a.svg"))});
        QVERIFY(renderer.waitForFinished());
        const QImage wanted = QImage::fromData(exported(scenario, "a.png"));
        const QImage shown = QImage::fromData(renderer.readAllStandardOutput());
        QCOMPARE(shown.size(), wanted.size());
        QVERIFY(drawn::shareUnlike(shown, wanted) < 0.01);
    }
};

HEXWRIGHT_TEST(ArtTest)

} // namespace hexwright
