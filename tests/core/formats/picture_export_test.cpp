#include "drawn_exports.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

using namespace hexwright;

class PictureExportTest : public QObject {
    Q_OBJECT

    const Scenario m_duel = drawn::scenarioAt("scenarios/duel.json");

    static WrittenScenario draw(const Scenario& scenario, const QString& name, Options options = {}, int size = 600)
    {
        options["size"] = std::int64_t{size};
        return prepareExport(scenario, Scratch().path(name), {.options = options}, "7 3fa2b1c4");
    }

    static QImage png(const Scenario& scenario, const Options& options = {}, int size = 600)
    {
        return QImage::fromData(draw(scenario, "a.png", options, size).files.at(0).bytes);
    }

private slots:
    void theLongerSideIsExact()
    {
        Scenario tall;
        for (int r = -300; r < 0; ++r)
            tall.tiles.set({-7, r}, tileOf(Terrain::Wall));
        for (const Scenario& scenario : {m_duel, tall, Scenario(), drawn::scenarioAt("tests/data/everything.json")}) {
            for (const int size : {16, 333}) {
                for (const bool legend : {false, true}) {
                    const QImage image = png(scenario, {{"legend", legend}}, size);
                    QCOMPARE(std::max(image.width(), image.height()), size);
                }
            }
        }
        QCOMPARE(png(m_duel).text("Revision"), "7 3fa2b1c4");
        VERIFY_CONTAINS(errorOf([&] { draw(m_duel, "a.png", {}, 8193); }), "8192");
    }

    void eachOptionShows()
    {
        const QImage plain = png(m_duel);
        QVERIFY(png(m_duel, {{"legend", true}}).height() > plain.height());
        QVERIFY(png(m_duel, {{"coordinates", true}}) != plain);
        QVERIFY(png(m_duel, {{"overlay", "none"}}) == plain);
        for (const char* overlay : {"distance", "areas", "levels"})
            QVERIFY2(png(m_duel, {{"overlay", overlay}}) != plain, overlay);
    }

    void itSaysWhatItCannotShow()
    {
        VERIFY_CONTAINS(drawn::causesOf(draw(m_duel, "a.png")), "waves are left out");
        VERIFY_CONTAINS(drawn::causesOf(draw(m_duel, "a.png", {{"coordinates", true}}, 100)), "too small");
        VERIFY_CONTAINS(drawn::causesOf(draw({}, "a.svg", {{"overlay", "chokes"}})), "nothing to show");
    }

    void theSvgLooksAsThePngDoes()
    {
        // Without art, since QSvgRenderer knows neither patterns nor clips.
        const Scenario plain = drawn::scenarioAt("tests/data/plain/duel.json");
        Scenario square = plain;
        square.grid = GridKind::Square;
        const Options options{{"legend", true}, {"coordinates", true}, {"overlay", "distance"}};
        for (const Scenario& scenario : {plain, square}) {
            const QImage wanted = png(scenario, options, 900);
            QSvgRenderer svg(draw(scenario, "a.svg", options, 900).files.at(0).bytes);
            QCOMPARE(svg.defaultSize(), wanted.size());
            QImage shown(wanted.size(), QImage::Format_RGB32);
            shown.fill(Qt::black);
            QPainter painter(&shown);
            svg.render(&painter);
            QVERIFY(drawn::shareUnlike(shown, wanted) < 0.005);
        }
    }

    void theDesignersPicturesAreUsed()
    {
        Scenario scenario;
        scenario.tileTypes = {{.id = "flag", .picture = drawn::twoColorPicture()}};
        for (int q = 0; q < 3; ++q)
            scenario.tiles.set({q, 0}, {firstCustomType});
        const QImage image = png(scenario);
        QVERIFY(drawn::boundsOf(image, qRgb(255, 0, 0)).left() < drawn::boundsOf(image, qRgb(0, 0, 255)).left());
        QCOMPARE(draw(scenario, "a.svg").files.at(0).bytes.count("data:image/png"), 1);
    }

    void namesStayTextInAnSvg()
    {
        Scenario scenario = drawn::scenarioAt("tests/data/everything.json");
        scenario.name = scenario.lanes[0].name = scenario.tileTypes[0].name = "</title><script>&\x01]]>\xEF\xBF\xBF";
        QXmlStreamReader xml(draw(scenario, "a.svg", {{"legend", true}}, 2048).files.at(0).bytes);
        QString title;
        while (!xml.atEnd()) {
            xml.readNext();
            QVERIFY(xml.name() != u"script");
            if (xml.isStartElement() && xml.name() == u"title")
                title = xml.readElementText();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(title, "</title><script>&]]>");
    }

    void anSvgTakesALineForATile()
    {
        Scenario scenario;
        for (int i = 0; i < 10'000; ++i)
            scenario.tiles.set({i / 100, i % 100}, tileOf(i % 3 == 0 ? Terrain::Wall : Terrain::Trap));
        const QByteArray svg = draw(scenario, "a.svg", {}, 4096).files.at(0).bytes;
        QVERIFY(svg.count("<use") > 10'000);
        QVERIFY(svg.size() < 600'000);
    }
};

HEXWRIGHT_TEST(PictureExportTest)
