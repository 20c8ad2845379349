#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "formats/art/art_files.h"
#include "formats/art/art_names.h"
#include "render/cutout.h"
#include "render/pictures.h"
#include "support/drawn_art.h"
#include "support/scratch.h"
#include "support/test.h"
#include "view/art.h"

namespace hexwright {

class ArtLoadingTest : public QObject {
    Q_OBJECT

    static Project blank()
    {
        Project project;
        applyPatch(project, addScenario("Map", defaultRules()));
        return project;
    }

    static ArtReading read(const QString& path, const Project& project = {}, Tiling tiling = {})
    {
        return readArt({QStringList(path), tiling, defaultRules()}, project);
    }

    static void load(Project& project, const QString& path)
    {
        applyPatch(project, loadArt(read(path, project).plan, "Map"));
    }

    static Sprite fitted(const QImage& image, Tiling tiling = {})
    {
        const Scratch scratch;
        return read(savedPicture(image, scratch.path("one.png")), {}, tiling).plan.pictures.at(0).sprite;
    }

    static bool isAbout(const QRectF& a, const QRectF& b)
    {
        return QLineF(a.topLeft(), b.topLeft()).length() < 0.08 &&
               QLineF(a.bottomRight(), b.bottomRight()).length() < 0.08;
    }

private slots:
    void namesSayTheTypeAndItsRole()
    {
        for (const char* name : {"grass-1", "grass_02", "Grass 3", "hexGrass4", "tile_grass_b", "grass@2x", "01_grass"})
            QCOMPARE(readArtName(name).type, "Grass");
        QCOMPARE(readArtName("deepWater_edge_ne").type, "Deep water");
        QVERIFY(readArtName("deepWater_edge_ne").edge);
        QVERIFY(!readArtName("border").edge);
        QCOMPARE(readArtName("tile_017").type, "");
        QCOMPARE(readArtName("森-2").type, "森");
        QCOMPARE(guessRole("Stone walls")->role, "wall");
        QCOMPARE(guessRole("Forest floor")->role, "generic");
        QVERIFY(!guessRole("Wallaby"));
    }

    void aHexFitsTheCellAtAnySizeAndSquash()
    {
        for (const bool pointy : {false, true}) {
            const Tiling tiling(GridKind::Hex, pointy);
            for (const QSize size : {QSize(18, 18), QSize(32, 28), QSize(72, 72), QSize(120, 104), QSize(256, 200)}) {
                QImage image = clearCanvas(size.width(), size.height());
                drawHexIn(image, image.rect(), Qt::red, pointy);
                const Sprite sprite = fitted(image, tiling);
                QVERIFY2(!sprite.place.empty() &&
                             placeOf(tiling, sprite).contains(cellShape(tiling, 0.98).boundingRect()) &&
                             cellShape(tiling, 1.15).boundingRect().contains(placeOf(tiling, sprite)),
                         qPrintable(QString::number(size.width())));
            }
        }
    }

    void aTallPictureStandsAndAnOpaqueOneIsCut()
    {
        for (const bool pointy : {false, true}) {
            const Tiling tiling(GridKind::Hex, pointy);
            const QRectF cell = placeOf(tiling, {});
            const Sprite tower = fitted(withBlock(hexPicture(Qt::red, pointy, 56), {20, 0, 20, 80}, Qt::red), tiling);
            QVERIFY(isAbout(placeOf(tiling, tower), cell.adjusted(0, -cellPitch, 0, 0)));
        }
        QVERIFY(fitted(withBlock(clearCanvas(50, 50), {0, 0, 50, 50}, Qt::red)).place.empty());
    }

    void aHexWithOtherTopsIsCutWithoutAGap()
    {
        for (const Tiling tiling : {Tiling(), Tiling(GridKind::Square)}) {
            const Sprite sprite = fitted(hexPicture(Qt::red, true), tiling);
            QVERIFY(sprite.place.empty());
            QVERIFY(cutoutOf(tiling, sprite, Qt::black)->solid);
        }
    }

    void aSheetIsCutByItsHexes()
    {
        for (const SheetCut cut :
             {SheetCut{32, 28}, SheetCut{32, 48}, SheetCut{64, 56, 0, 2}, SheetCut{60, 52, 1, 1}}) {
            QImage sheet = clearCanvas(2 * cut.margin + 5 * (cut.width + cut.spacing) - cut.spacing,
                                       2 * cut.margin + 3 * (cut.height + cut.spacing) - cut.spacing);
            const std::vector<QRect> parts = cut.partsOf(sheet.size());
            for (const QRect& part : std::span(parts).first(13))
                drawHexIn(sheet, part.adjusted(0, cut.height - cut.width * 7 / 8, 0, 0), Qt::red);
            const Scratch scratch;
            const ArtReading reading = read(savedPicture(sheet, scratch.path("ground.png")));
            QVERIFY2(reading.cut == cut, qPrintable(QString::number(cut.height)));
            QCOMPARE(typeNamesIn(reading.plan).size(), 13U);
        }
        QVERIFY(!guessSheetCut("grass_64x56", hexPicture(Qt::red)));
        QVERIFY(guessSheetCut("ground_16x16", clearCanvas(64, 32)) == (SheetCut{16, 16}));
    }

    void whatStandsTallIsNotBlended()
    {
        const Scratch scratch;
        savedPicture(hexPicture(Qt::green, false, 0), scratch.path("grass.png"));
        savedPicture(withBlock(hexPicture(Qt::red, false, 56), {20, 0, 20, 80}, Qt::red), scratch.path("tower.png"));
        Project project = blank();
        ArtPlan plan = read(scratch.path(), project).plan;
        plan.blends = true;
        applyPatch(project, loadArt(plan, "Map"));
        QVERIFY(findSharedTileType(project, "grass")->art.blend > 0);
        QCOMPARE(findSharedTileType(project, "tower")->art.blend, 0);
    }

    void aFolderBecomesTypesThatStandIn()
    {
        const Scratch scratch;
        Project project = blank();
        load(project, savedMeadowArt(scratch.path()));
        QCOMPARE(project.tileTypes->size(), 5U);
        const TileType& grass = *findSharedTileType(project, "grass");
        QCOMPARE(grass.art.variants.size(), 3U);
        const TileType& water = *findSharedTileType(project, "water");
        QVERIFY(behaviourOf({&water, 1}, firstCustomType) == TileBehaviour{.blocksWalking = true});
        QCOMPARE(water.art.edges.size(), 1U);
        QVERIFY(water.art.edges[0].place == water.art.variants[0].place && water.art.rank > grass.art.rank);
        QVERIFY(findSharedTileType(project, "tree")->art.decoration);

        const std::vector<TileType>& used = project.scenarios[0]->tileTypes;
        QCOMPARE(used.size(), 2U);
        QCOMPARE(tileTypeId(used, artTypeOf(used, plainType)), "grass");
        QCOMPARE(tileTypeId(used, artTypeOf(used, typeIndexOf(Terrain::Wall))), "mountains");
    }

    void loadingAgainUpdatesAndKeepsWhatWasEdited()
    {
        const Scratch scratch;
        Project project = blank();
        load(project, savedMeadowArt(scratch.path()));
        applyPatch(project, changeTileType("grass", {}, {}, [](TileType& type) {
                       type.name = "Lawn";
                       type.behavesAs = Terrain::Difficult;
                       type.art.variants[0].weight = 7;
                       type.art.variants[0].place.top -= 100;
                   }));
        applyPatch(project, renameSharedTileType("grass", "lawn"));
        const Project edited = project;
        load(project, scratch.path());
        QVERIFY(project == edited);

        const QString changed = savedPicture(hexPicture(Qt::red), scratch.path("grass-1.png"));
        load(project, changed);
        TileType expected = *findSharedTileType(edited, "lawn");
        expected.art.variants[0].picture = readPictureFile(changed);
        QVERIFY(*findSharedTileType(project, "lawn") == expected);
        QCOMPARE(project.tileTypes->size(), 5U);
    }

    void edgesAreKnownByTheSideThatTheyLieOn()
    {
        const Scratch scratch;
        savedPicture(hexPicture(Qt::blue), scratch.path("sea.png"));
        const auto saveEdge = [&](int side, const QString& name) {
            const QPoint middle = (QPointF(32, 28) + 13 * pointOf({}, directions(GridKind::Hex)[side])).toPoint();
            savedPicture(withBlock(clearCanvas(64, 56), QRect(middle - QPoint(4, 4), QSize(8, 8)), Qt::cyan),
                         scratch.path(name));
        };
        saveEdge(2, "sea-edge-5.png");
        Project project = blank();
        load(project, scratch.path());
        const QImage turned = imageOf(project.tileTypes->at(0).art.edges.at(0).picture, 1024);
        const double units = placeOf({}, project.tileTypes->at(0).art.edges[0]).height();
        QCOMPARE(turned.pixelColor(turned.width() / 2, qRound(turned.height() * (0.5 - 0.7 / units))),
                 QColor(Qt::cyan));

        for (int side = 0; side < 6; ++side)
            saveEdge(side, QStringLiteral("sea-edge-%1.png").arg(5 - side));
        load(project, scratch.path());
        for (int side = 0; side < 6; ++side)
            QVERIFY(project.tileTypes->at(0).art.edges.at(side).origin.ends_with(std::to_string(5 - side) + ".png"));
    }

    void aTilesetInAFolderSpeaksForItsSheet()
    {
        const Scratch scratch;
        QImage sheet = clearCanvas(128, 56);
        drawHexIn(sheet, {0, 0, 64, 56}, Qt::red);
        drawHexIn(sheet, {64, 0, 64, 56}, Qt::blue);
        savedPicture(sheet, scratch.path("sheet.png"));
        scratch.write("land.tsx",
                      requoted("<tileset name='land' tilewidth='64' tileheight='56' tilecount='2' columns='2'>"
                               "<image source='sheet.png' width='128' height='56'/>"
                               "<tile id='1' probability='0.5'><properties>"
                               "<property name='tileType' value='trap'/></properties></tile></tileset>"));
        Project project = blank();
        load(project, scratch.path());
        QCOMPARE(project.tileTypes->size(), 2U);
        QVERIFY(project.tileTypes->at(1).behavesAs == Terrain::Trap);
        QVERIFY(project.tileTypes->at(1).art.variants.at(0).part == (Box{64, 0, 64, 56}));
    }

    void badFilesAreNamed()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(errorOf([&] { read(scratch.path()); }), "no PNG or JPEG picture");
        const QString good = savedPicture(hexPicture(Qt::red), scratch.path("good.png"));
        const QString cut = scratch.write("cut.png", bytesOfFile(good).left(60));
        VERIFY_CONTAINS(errorOf([&] { read(cut); }), "cut.png: the picture is damaged");
        savedPicture(clearCanvas(4097, 1), scratch.path("wide.png"));
        const ArtReading reading = read(scratch.path());
        QCOMPARE(reading.plan.pictures.size(), 1U);
        QCOMPARE(reading.skipped.size(), 2U);

        const QString sheet = savedPicture(clearCanvas(100, 100), scratch.path("sheet.png"));
        const ArtReading fine = readArt({.paths = {sheet}, .guessesCut = false, .cut = SheetCut{1, 1}}, {});
        QVERIFY(fine.notices.at(0).cause.english().find("limit of 5") != std::string::npos);
    }
};

HEXWRIGHT_TEST(ArtLoadingTest)

} // namespace hexwright
