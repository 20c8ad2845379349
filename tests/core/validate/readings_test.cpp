#include "inspection.h"
#include "measure/readings.h"

using namespace hexwright;

class ReadingsTest : public QObject {
    Q_OBJECT

    static QString figuresOf(const Scenario& scenario, const MapReading& reading)
    {
        QStringList figures;
        scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
            figures << (reading.at(cell) == MapReading::none ? "." : QString::number(reading.at(cell)));
        });
        return figures.join("");
    }

private slots:
    void aCorridorIsRead()
    {
        Scenario scenario;
        for (int q = 0; q <= 8; ++q)
            scenario.tiles.set({q, 0}, {typeIndexOf(q == 7 ? Terrain::Wall : Terrain::Generic), std::uint8_t(q + 1)});
        scenario.pieces = {startOf(1, {1, 0}), startOf(2, {5, 0})};
        QCOMPARE(figuresOf(scenario, readingOf(scenario, Overlay::Distance)), "1012101..");
        QCOMPARE(figuresOf(scenario, readingOf(scenario, Overlay::Distance, 2)), "5432101..");
        QCOMPARE(figuresOf(scenario, readingOf(scenario, Overlay::Areas)), "111.222..");
        QCOMPARE(figuresOf(scenario, readingOf(scenario, Overlay::Levels)), "1234567.9");
        for (const std::string_view name : namesOf(Overlay{}))
            QVERIFY(readingOf({}, *fromName<Overlay>(name)).empty());
    }

    void aGapInALongWallIsAChokePointUpToThreeWide()
    {
        for (const GridKind grid : {GridKind::Hex, GridKind::Square}) {
            for (int width = 1; width <= 4; ++width) {
                Scenario scenario = openField(21);
                scenario.grid = grid;
                for (int r = 0; r < 21; ++r)
                    scenario.tiles.set({10, r}, tileOf(r >= 9 && r < 9 + width ? Terrain::Generic : Terrain::Wall));
                const MapReading chokes = readingOf(scenario, Overlay::Chokes);
                QCOMPARE(chokes.at({10, 9}), width < 4 ? width : MapReading::none);
                scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
                    QVERIFY(chokes.at(cell) == MapReading::none || distance(grid, cell, {10, 9}) <= 3);
                });
            }
        }
    }

    void whatCanBeWalkedRoundIsNone()
    {
        Scenario scenario = openField(21);
        for (const Cell pillar : {Cell{10, 9}, Cell{10, 11}})
            scenario.tiles.set(pillar, tileOf(Terrain::Wall));
        QVERIFY(readingOf(scenario, Overlay::Chokes).empty());
    }
};

HEXWRIGHT_TEST(ReadingsTest)
