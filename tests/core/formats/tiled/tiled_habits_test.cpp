#include "formats/formats.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QImage>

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

    void aTilesetsPicturePastTheLimitIsNamedAndNotDecoded()
    {
        const Scratch folder;
        QImage huge(8192, 4097, QImage::Format_Mono);
        huge.fill(0);
        QVERIFY(huge.save(folder.path("t.png")));
        const ReadScenario read = readScenarioFile(
            folder.write("a.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                                  "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='t.png'/></tileset>"
                                  "<layer width='1' height='1'><data encoding='csv'>1</data></layer></map>"));
        QVERIFY(read.scenario.tileTypes.at(0).art.variants.at(0).picture.empty());
        VERIFY_CONTAINS(QString::fromStdString(read.notices.at(0).cause.english()), "8192 × 4096");
    }
};

HEXWRIGHT_TEST(TiledHabitsTest)
