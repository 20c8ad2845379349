#include "edit/tile_type_merge.h"
#include "grid/hex.h"
#include "support/test.h"
#include "view/art.h"

using namespace hexwright;

class TileTypeMergeTest : public QObject {
    Q_OBJECT

    static constexpr TileTypeIndex sand = firstCustomType;
    static constexpr TileTypeIndex rock = firstCustomType + 1;
    static constexpr TileTypeIndex pine = firstCustomType + 2;

    static Scenario speckled()
    {
        Scenario scenario;
        for (const std::string id : {"sand", "rock", "pine"})
            scenario.tileTypes.push_back(
                {.id = id, .art{.variants{{.origin = id + "#0"}, {.origin = id + "#1"}}, .turns = true}});
        scenario.layers.push_back({"Trees"});
        for (const Cell cell : hexagon({}, 3)) {
            scenario.tiles.set(cell, {cell.q < 0 ? sand : rock});
            scenario.layers[0].tiles.set(cell, {cell.r < 0 ? sand : pine});
        }
        return scenario;
    }

    static QStringList picturesShownBy(const Scenario& scenario)
    {
        QStringList pictures;
        for (const TileMap* tiles : {&scenario.tiles, &scenario.layers[0].tiles}) {
            tiles->forEach([&](Cell cell, Tile tile) {
                const ShownSprite shown = shownSprite(scenario.tileTypes, scenario.grid, cell, tile).value();
                pictures << QString::fromStdString(shown.sprite->origin) + ' ' + QString::number(shown.look.turn);
            });
        }
        return pictures;
    }

private slots:
    void everyTileKeepsItsPicture()
    {
        constexpr TileTypeIndex wall = typeIndexOf(Terrain::Wall);
        for (const auto& [merges, id] : {std::pair(TileTypeMerges{{sand, rock}}, "rock"),
                                         std::pair(TileTypeMerges{{sand, wall}, {rock, wall}}, "wall")}) {
            Scenario scenario = speckled();
            scenario.triggers = {{.effects{{.kind = EffectKind::Tile, .type = "sand"}}}};
            mergeTileTypes(scenario, merges);
            QCOMPARE(picturesShownBy(scenario), picturesShownBy(speckled()));
            QCOMPARE(scenario.tileTypes.size(), 2U);
            QCOMPARE(tileTypeId(scenario.tileTypes, scenario.tiles.at({-1, 0}).type), id);
            QCOMPARE(scenario.triggers[0].effects[0].type, id);
        }
    }

    void tooManyVariantsChangeNothing()
    {
        Scenario scenario = speckled();
        scenario.tileTypes[1].art.variants.resize(TileArt::mostVariants);
        const Scenario before = scenario;
        VERIFY_CONTAINS(errorOf([&] { mergeTileTypes(scenario, {{sand, rock}}); }), "1023");
        QVERIFY(scenario == before);
    }
};

HEXWRIGHT_TEST(TileTypeMergeTest)
