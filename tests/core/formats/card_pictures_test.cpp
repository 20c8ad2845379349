#include "drawn_exports.h"

#include <QFileInfo>

using namespace hexwright;

class CardPicturesTest : public QObject {
    Q_OBJECT

    const Scratch m_scratch;

    [[nodiscard]] WrittenScenario exported(const Scenario& scenario, const Options& options = {},
                                           const QString& name = "shop.csv") const
    {
        return prepareExport(scenario, m_scratch.path(name), {.format = "card-png", .options = options});
    }

private slots:
    void picturesHaveTheShopsSizesAndSayTheirResolution()
    {
        Scenario scenario;
        scenario.layouts = {{.name = "Poker", .paper = "#00ff00"},
                            {.name = "Wide", .width = 880, .height = 630, .paper = "#00ff00"},
                            {.name = "Tarot", .width = 700, .height = 1200, .paper = "#00ff00"}};
        for (const auto& [layout, shop, dpi, size] : {std::tuple("Poker", "gamecrafter", 300, QSize(825, 1125)),
                                                      {"Poker", "makeplayingcards", 300, {822, 1122}},
                                                      {"Wide", "makeplayingcards", 600, {1644, 2244}},
                                                      {"Tarot", "gamecrafter", 300, {900, 1500}}}) {
            scenario.cards = {{.id = "a", .layout = layout}};
            const WrittenScenario written = exported(scenario, {{"shop", shop}, {"dpi", std::int64_t{dpi}}});
            QCOMPARE(written.files.size(), 3U);
            const QImage front = QImage::fromData(written.files[1].bytes);
            QCOMPARE(front.size(), size);
            QCOMPARE(QImage::fromData(written.files[2].bytes).size(), size);
            QCOMPARE(qRound(front.dotsPerMeterY() * 0.0254), dpi);
            QCOMPARE(front.pixel(0, 0), qRgb(0, 255, 0));
            QCOMPARE(front.pixel(front.rect().bottomRight()), qRgb(0, 255, 0));
        }
    }

    void namesAreSafeAndUniqueAndTheListHasTheCopies()
    {
        Scenario scenario;
        scenario.cards = {{.id = "a", .name = "../Back"},
                          {.id = "b", .name = "=1/back"},
                          {.id = "c", .name = "BACK"},
                          {.id = "d", .name = "back"},
                          {.id = "e", .name = QString(300, u'é').toStdString()}};
        scenario.decks = {{.name = "A:B", .cards = {{"a", 2}, {"b", 1}, {"a", 3}}}};
        const WrittenScenario written = exported(scenario, {{"dpi", std::int64_t{150}}});
        QSet<QString> names;
        for (const NamedBytes& file : written.files) {
            QCOMPARE(QFileInfo(file.name).absolutePath(), QFileInfo(m_scratch.path("x")).absolutePath());
            QVERIFY(QFileInfo(file.name).fileName().toUtf8().size() < 100);
            names << file.name.toLower();
        }
        QCOMPARE(names.size(), 1 + 5 + 2);
        const QString list = written.files.front().bytes;
        VERIFY_CONTAINS(list, "shop-A_B-___Back.png,shop-A_B-back.png,5,A:B,../Back,413,563");
        VERIFY_CONTAINS(list, ",'=1/back,");

        QVERIFY(
            exported(scenario, {{"dpi", std::int64_t{150}}}, "shop.png").files.front().name.endsWith("shop-list.csv"));
    }

    void theCardsOfADeckShareOneBack()
    {
        Scenario scenario;
        scenario.layouts = {{.name = "Red", .backColor = "#ff0000"}, {.name = "Blue", .backColor = "#0000ff"}};
        scenario.cards = {{.id = "a", .layout = "Red"}, {.id = "b", .layout = "Blue"}};
        scenario.decks = {{.name = "Mixed", .cards = {{"a"}, {"b"}}}};
        const WrittenScenario written = exported(scenario, {{"dpi", std::int64_t{150}}});
        QCOMPARE(written.files.size(), 1U + 2U + 1U);
        QCOMPARE(written.files.front().bytes.count("shop-Mixed-back.png"), 2);
    }

    void onlyTheFilesOfAnEarlierExportAreReplaced()
    {
        Scenario scenario;
        scenario.cards = {{.id = "a", .name = "Sword"}};
        const Options small{{"dpi", std::int64_t{150}}};
        const auto refusal = [&](const QString& name) {
            return errorOf([&] { std::ignore = exported(scenario, small, name); });
        };
        writeFiles(exported(scenario, small, "again.csv").files);
        QCOMPARE(exported(scenario, small, "again.csv").files.size(), 3U);

        writeFiles(std::array{NamedBytes{m_scratch.path("gear.csv"), "Name,Cost\nSword,2\n"}});
        VERIFY_CONTAINS(refusal("gear.csv"), "not from an earlier export");

        QImage art(4, 4, QImage::Format_RGB32);
        art.fill(Qt::red);
        QVERIFY(art.save(m_scratch.path("art-Sword.png")));
        VERIFY_CONTAINS(refusal("art.csv"), "art-Sword.png");
    }

    void noCardsAndTooManyAreRefused()
    {
        Scenario scenario;
        VERIFY_CONTAINS(errorOf([&] { std::ignore = exported(scenario); }), "no cards");
        for (int i = 0; i < 2200; ++i)
            scenario.cards.push_back({.id = std::to_string(i)});
        VERIFY_CONTAINS(errorOf([&] { std::ignore = exported(scenario); }),
                        "2200 cards would take more than the limit");
    }
};

HEXWRIGHT_TEST(CardPicturesTest)
