#include "exchange/formats.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class TiledHabitsTest : public QObject {
    Q_OBJECT

private slots:
    void aWallUnderADecorationAndASeatAsTextCount()
    {
        const QByteArray map = R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="t" tilewidth="8" tileheight="8">
              <tile id="0"><properties><property name="tileType" value="wall"/></properties></tile></tileset>
            <layer width="1" height="1"><data encoding="csv">1</data></layer>
            <layer width="1" height="1"><data encoding="csv">2</data></layer>
            <objectgroup><object id="1" type="start" x="4" y="4"><point/>
              <properties><property name="seat" value="2"/></properties></object></objectgroup></map>)";
        const Scenario scenario = readScenarioFile(Scratch().write("a.tmx", map)).scenario;
        QVERIFY(scenario.terrainAt({0, 0}) == Terrain::Wall);
        QVERIFY(scenario.pieces.at(0).kind == PieceKind::Start);
        QCOMPARE(scenario.pieces[0].seat, 2);
    }
};

HEXWRIGHT_TEST(TiledHabitsTest)

#include "tiled_habits_test.moc"
