#include "base/random.h"
#include "drawn_exports.h"
#include "view/token_supply.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace hexwright;

class PrintTest : public QObject {
    Q_OBJECT

    const Scenario m_duel = drawn::scenarioAt("scenarios/duel.json");
    const Scratch m_scratch;

    WrittenScenario print(const Scenario& scenario, const Options& options, const std::string& deck = {}) const
    {
        WrittenScenario written =
            prepareExport(scenario, m_scratch.path("a.pdf"), {.deck = deck, .options = options}, "7 3fa2b1c4");
        writeFiles(written.files);
        return written;
    }

    static QByteArray outputOf(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    [[nodiscard]] QStringList pageTexts() const
    {
        QStringList pages = QString(outputOf("pdftotext", {"-raw", m_scratch.path("a.pdf"), "-"})).split('\f');
        pages.removeLast();
        return pages;
    }

    /// Five pixels to a millimetre.
    [[nodiscard]] QImage pageImage(int page) const
    {
        const QString number = QString::number(page);
        return QImage::fromData(
            outputOf("pdftoppm", {"-r", "127", "-f", number, "-l", number, m_scratch.path("a.pdf")}));
    }

    /// In points, from the page's corner.
    [[nodiscard]] QList<QPointF> centresOfWord(const QString& word) const
    {
        const QRegularExpression box(R"re(xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="\S+">)re" + word + '<');
        QList<QPointF> centres;
        for (const auto& match : box.globalMatch(outputOf("pdftotext", {"-bbox", m_scratch.path("a.pdf"), "-"})))
            centres << QPointF((match.captured(1).toDouble() + match.captured(3).toDouble()) / 2,
                               match.captured(2).toDouble());
        return centres;
    }

    /// Each card has a layout of its own: plain paper, and a plain back.
    static Scenario plainCards(std::initializer_list<std::tuple<QSize, QRgb, int>> cards)
    {
        Scenario scenario;
        for (const auto& [size, color, copies] : cards) {
            const std::string name = QColor(color).name().toStdString();
            scenario.layouts.push_back({.name = name,
                                        .width = size.width() * 10,
                                        .height = size.height() * 10,
                                        .paper = name,
                                        .backColor = name});
            scenario.cards.push_back({.id = name, .layout = name});
            scenario.decks.push_back({.name = "D" + std::to_string(scenario.decks.size()), .cards = {{name, copies}}});
        }
        return scenario;
    }

    static QPointF middleOf(const QImage& page, QRgb color) { return QRectF(drawn::boundsOf(page, color)).center(); }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pdftoppm").isEmpty())
            QSKIP("poppler-utils is not installed");
    }

    void aFaceShowsAllThatItsCardHas()
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.cards = {{.id = "potion", .kind = CardKind::Item, .properties = {{"Use", R"("Drink it")"}}},
                          {.id = "club", .kind = CardKind::Item, .hp = 41, .minDamage = 7, .maxDamage = 9},
                          {.id = "imp", .kind = CardKind::Critter, .properties = {{"Tags", R"(["small",3])"}}}};
        QCOMPARE(drawn::causesOf(print(scenario, {{"part", "cards"}})), "");
        for (const char* part : {"Use: Drink it", "41", "7–9", "Tags: small, 3"})
            VERIFY_CONTAINS(pageTexts().value(0), part);

        scenario.cards = {{.id = "pebble", .kind = CardKind::Item}};
        print(scenario, {{"part", "cards"}});
        QVERIFY(drawn::boundsOf(pageImage(1), qRgb(0xfb, 0xf8, 0xf0)).isEmpty()); // no blank paper where text would be
    }

    void abilitiesAreOnTheCardsAndTheSheetAndHaveMarkers()
    {
        const Scenario scenario = drawn::scenarioAt("tests/data/everything.json");
        const auto textOf = [&](const char* part) {
            const QString causes = drawn::causesOf(print(scenario, {{"part", part}}));
            return causes.contains("does not fit") ? causes : pageTexts().join(' ').simplified();
        };
        const QString cards = textOf("cards");
        for (const char* part : {"Venom. On hit: give Poison to the victim for 2 rounds.", "Feast.", "Poison Status"})
            VERIFY_CONTAINS(cards, part);
        const QString sheet = textOf("sheet");
        for (const char* part : {"heroes and drones 3 AP, and critters 1. It blocks sight. Slip.",
                                 "3 AP to enter, Blocks sight", "is disarmed”: It makes no attack"})
            VERIFY_CONTAINS(sheet, part);
        const QString tokens = textOf("tokens");
        for (const char* marker : {"Poison", "falls", "Cooldown", "Delay"})
            QCOMPARE(tokens.count(marker), 2 * 6);
    }

    void aTerritoryHasItsRulesOnTheSheetAndTokensToPlayThem()
    {
        Scenario scenario = drawn::scenarioAt("scenarios/m0.json");
        scenario.options["trapLoss"] = std::int64_t{40};
        scenario.tiles.set({4, 4}, tileOf(Terrain::Trap));
        scenario.tiles.setDetails({4, 3}, {.config = R"("gatherer")"});
        print(scenario, {{"part", "sheet"}});
        for (const char* part : {"kills 40% of a force", "Generic: On (4,3) · Unit: Gatherer"})
            VERIFY_CONTAINS(pageTexts().join(' ').simplified(), part);
        print(scenario, {{"part", "tokens"}});
        const QString tokens = pageTexts().join(' ').simplified();
        QCOMPARE(tokens.count("Army"), 2 * 21);
        QCOMPARE(tokens.count("Garrison"), 2 * (21 + 3 * 6));
        QCOMPARE(tokens.count("Stockpile"), 2 * 2 * 9);
    }

    void summonedFiguresAreOfTheirSummonersSeat()
    {
        const auto bringing = [](EffectKind kind, const char* card, int count) {
            return std::vector{Ability{.effects = {Effect{.kind = kind, .card = card, .count = count}}}};
        };
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.cards = {
            {.id = "mage", .kind = CardKind::Hero, .abilities = bringing(EffectKind::Summon, "imp", 3)},
            {.id = "imp", .kind = CardKind::Drone, .abilities = bringing(EffectKind::Transform, "fiend", 1)},
            {.id = "fiend", .kind = CardKind::Drone}};
        scenario.pieces = {{.kind = PieceKind::Start, .card = "mage", .seat = 1},
                           {.kind = PieceKind::Start, .seat = 2}};
        const decltype(TokenSupply::copies) expected{{{TokenKind::Rad, wildSeat, ""}, 10},
                                                     {{TokenKind::Hero, 1, "mage"}, 1},
                                                     {{TokenKind::Drone, 1, "imp"}, 3},
                                                     {{TokenKind::Drone, 1, "fiend"}, 2}};
        QVERIFY(TokenSupply(scenario).copies == expected);
    }

    void longTextShrinksAndBelowSixPointsIsNamed()
    {
        const auto saidOf = [&](int words) {
            Scenario scenario{{.rules = rulesNamed("arena")}};
            scenario.cards = {{.id = "Tome", .text = QByteArray("word ").repeated(words).toStdString() + "end"}};
            return drawn::causesOf(print(scenario, {{"part", "cards"}}));
        };
        QCOMPARE(saidOf(180), "");
        QCOMPARE(centresOfWord("word").size(), 180);
        VERIFY_CONTAINS(saidOf(600), "“Tome” does not fit on its card at 6 pt, and is set at 3.");
        QCOMPARE(centresOfWord("word").size(), 600);
        QCOMPARE(centresOfWord("end").size(), 1);
        VERIFY_CONTAINS(saidOf(5000), "“Tome” does not fit on its card at any size, and is cut off");
    }

    void aLetterWithoutAFontIsNamedAndIsNoBox()
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.briefing = "Find \U0010FFF1";
        scenario.cards = {{.id = "rare", .properties = {{"Sign", "\"\U0010FFF0\""}}}};
        const QString said = drawn::causesOf(print(scenario, {}));
        VERIFY_CONTAINS(said, QString("on the card “rare”, no installed font has letters such as “\U0010FFF0”"));
        VERIFY_CONTAINS(said, QString("“\U0010FFF1”"));
        VERIFY_CONTAINS(pageTexts().value(0), "Find [U+10FFF1]");
        VERIFY_CONTAINS(pageTexts().join(' '), "Sign: [U+10FFF0]");
    }

    void hexesHaveTheAskedSize()
    {
        // A green and a magenta cell, three apart.
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.tileTypes = {{.id = "a", .color = "#00ff00"}, {.id = "b", .color = "#ff00ff"}};
        scenario.tiles.set({-5, -2}, {firstCustomType});
        scenario.tiles.set({-5, 1}, {firstCustomType + 1});
        for (const auto& [grid, paper, size, width] : {std::tuple(GridKind::Hex, "a4", 25, 210.0),
                                                       {GridKind::Hex, "letter", 40, 215.9},
                                                       {GridKind::Square, "a4", 19, 210.0}}) {
            scenario.grid = grid;
            print(scenario, {{"part", "board"}, {"paper", paper}, {"hex-size", std::int64_t{size}}});
            const QImage page = pageImage(1);
            QVERIFY(std::abs(page.width() - width * 5) <= 1);
            const QRect first = drawn::boundsOf(page, qRgb(0, 255, 0));
            const QRect last = drawn::boundsOf(page, qRgb(255, 0, 255));
            QVERIFY(std::abs(last.top() - first.top() - 3 * size * 5) <= 1);
            QVERIFY(first.height() > size * 5 * 0.85 && first.height() < size * 5); // within its rim
        }
    }

    void artIsOnTheBoardAndInTheLegendUnlessTheRulesViewIsAskedFor()
    {
        Scenario scenario{{.rules = rulesNamed("arena"), .pointy = true}};
        scenario.tileTypes = {{.id = "a", .art = {.variants = {Sprite{.picture = drawn::twoColorPicture()}}}}};
        for (int r = 0; r < 5; ++r)
            scenario.tiles.set({-r / 2, r}, {firstCustomType});
        scenario.lanes = {{.name = "Road", .hexes = {{0, 0}, {0, 1}}}};
        print(scenario, {{"part", "sheet"}});
        const QRect withLegend = drawn::boundsOf(pageImage(1), qRgb(255, 0, 0));
        QVERIFY(!withLegend.isEmpty() && withLegend.left() < 20 * 5);

        print(scenario, {{"part", "board"}});
        // Pointy rows are 1.5 radii apart.
        const double height = (4 * 1.5 + 2) * 25 / std::sqrt(3.0) * 5;
        QVERIFY(std::abs(drawn::boundsOf(pageImage(1), qRgb(0, 0, 255)).height() - height) < 20);
        print(scenario, {{"part", "board"}, {"rules-view", true}});
        QVERIFY(drawn::boundsOf(pageImage(1), qRgb(0, 0, 255)).isEmpty());
    }

    void emptyPagesAreSkipped()
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.tiles.set({0, 0}, tileOf(Terrain::Generic));
        scenario.tiles.set({900, 0}, tileOf(Terrain::Generic));
        print(scenario, {{"part", "board"}});
        const QStringList pages = pageTexts();
        QVERIFY(pages.size() >= 2 && pages.size() <= 8);
        VERIFY_CONTAINS(pages.first(), "Board A1");
        VERIFY_CONTAINS(pages.last(), "50 mm");
    }

    void neighbouringPagesOverlap()
    {
        print(m_duel, {{"part", "board"}});
        QCOMPARE(pageTexts().size(), 2);
        const QImage left = pageImage(1);
        const QRect strip(52, 60, 36, 1200); // within the 8 mm that follow the margin
        const QImage repeated = left.copy(strip.translated(left.width() - 140, 0));
        QVERIFY(drawn::shareUnlike(pageImage(2).copy(strip), repeated) < 0.02);
        QVERIFY(drawn::shareUnlike(pageImage(2).copy(strip.translated(20, 0)), repeated) > 0.05);
    }

    void tooManyPagesAreRefused()
    {
        Scenario scenario = m_duel;
        scenario.decks[0].cards[0].copies = 5000;
        VERIFY_CONTAINS(errorOf([&] { print(scenario, {}); }), "300 pages");
        for (int i = 0; i < 40'000; ++i)
            scenario.tiles.set({i / 200, i % 200}, tileOf(Terrain::Generic));
        VERIFY_CONTAINS(errorOf([&] { print(scenario, {{"part", "board"}}); }), "300 pages");
        QCOMPARE(errorOf([&] { print(scenario, {{"part", "sheet"}}); }), "");
    }

    void theSheetHasAllItsText()
    {
        Scenario scenario = drawn::scenarioAt("tests/data/everything.json");
        scenario.name = R"(<b>%1</b> \) Tj &amp; fin)";
        for (int i = 0; i < 3000; ++i)
            scenario.briefing += " word" + std::to_string(i);
        print(scenario, {{"part", "sheet"}});
        QVERIFY(pageTexts().size() > 3);
        const QString text = pageTexts().join(' ').simplified();
        QCOMPARE(text.count("word"), 3000);
        for (const char* part : {scenario.name.c_str(), "Hold the bridge.", "Lava", "2 × spider: On (1,1)",
                                 "From round 2: 5 × spider at A", "every 3 rounds", "Revision 7 3fa2b1c4"})
            VERIFY_CONTAINS(text, part);
    }

    void backsLieBehindTheirFronts()
    {
        print(drawn::scenarioAt("tests/data/everything.json"), {});
        const QStringList pages = pageTexts();
        QCOMPARE(pages.size() % 2, 0);
        VERIFY_CONTAINS(pages.at(pages.size() - 2), "long edge · Tokens");
        for (const auto& [paper, width] : {std::pair("a4", 595), {"letter", 612}}) {
            print(drawn::scenarioAt("tests/data/everything.json"), {{"part", "tokens"}, {"paper", paper}});
            for (const char* word : {"Synthesizer", "Warden"}) {
                const QList<QPointF> sides = centresOfWord(word);
                QCOMPARE(sides.size(), 2);
                QVERIFY(std::abs(sides[0].x() + sides[1].x() - width) < 0.5);
                QCOMPARE(sides[0].y(), sides[1].y());
            }
            const QRgb flipped = qRgb(0xff, 0xe9, 0xa8);
            QVERIFY(drawn::boundsOf(pageImage(2), flipped).width() > 500);
        }
    }

    void cardsHavePokerSizeAndTheirCopies()
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.cards = {{.id = "Alpha"}, {.id = "Beta"}, {.id = "Loose", .text = std::string(2000, 'x')}};
        scenario.decks = {{.name = "One", .cards = {{"Alpha", 10}, {"Beta", 1}, {"lost", 1}}},
                          {.name = "Two", .cards = {{"Beta", 2}}}};
        const QString causes = drawn::causesOf(print(scenario, {{"part", "cards"}}));
        VERIFY_CONTAINS(causes, "“lost” in the deck “One”");
        VERIFY_CONTAINS(causes, "“Loose” does not fit");
        const QList<QPointF> alphas = centresOfWord("Alpha");
        QCOMPARE(alphas.size(), 10);
        const QRectF spread = QPolygonF(alphas).boundingRect();
        QCOMPARE((spread.size() * 25.4 / 72).toSize(), QSize(2 * 65, 2 * 90)); // with their bleed
        QCOMPARE(centresOfWord("Beta").size(), 3);
        QCOMPARE(centresOfWord("Loose").size(), 1);

        print(scenario, {{"backs", "none"}}, "Two");
        QCOMPARE(pageTexts().size(), 1);
        QCOMPARE(centresOfWord("Beta").size(), 2);
        QCOMPARE(centresOfWord("Alpha").size(), 0);
        VERIFY_CONTAINS(errorOf([&] { print(scenario, {{"part", "board"}}, "Two"); }), "only cards");
    }

    void mixedSizesShareAPageAndNoMarkCrossesACard()
    {
        constexpr QRgb green = 0xff00ff00;
        constexpr QRgb cyan = 0xff00ffff;
        constexpr QRgb magenta = 0xffff00ff;
        const Scenario scenario = plainCards({{{63, 88}, green, 1}, {{88, 63}, cyan, 1}, {{40, 40}, magenta, 8}});
        print(scenario, {{"part", "cards"}, {"bleed", std::int64_t{3}}, {"backs", "none"}});
        QCOMPARE(pageTexts().size(), 1);
        const QImage page = pageImage(1);
        for (const auto& [color, size] :
             {std::pair(green, QSize(69, 94)), {cyan, {69, 94}}, {magenta, {4 * 46, 2 * 46}}}) {
            const QRect cards = drawn::boundsOf(page, color);
            QVERIFY(
                (QPoint(cards.width(), cards.height()) - QPoint(size.width(), size.height()) * 5).manhattanLength() <=
                4);
            QImage plain(cards.size() - QSize(2, 2), QImage::Format_RGB32);
            plain.fill(color);
            QCOMPARE(drawn::shareUnlike(page.copy(cards.adjusted(1, 1, -1, -1)), plain), 0.0);
            const auto darkNear = [&](int x) {
                const int y = cards.top() - 10;
                return std::min({qGray(page.pixel(x - 1, y)), qGray(page.pixel(x, y)), qGray(page.pixel(x + 1, y))}) <
                       160;
            };
            QVERIFY(darkNear(cards.left() + 15) && darkNear(cards.right() - 15) && !darkNear(cards.left() + 25));
        }
    }

    void cardsFillTheirPaper()
    {
        for (const auto& [size, paper, bleed, onAPage] : {std::tuple(QSize(63, 88), "a4", 1, 9),
                                                          {{88, 63}, "a4", 1, 9},
                                                          {{63, 88}, "a4", 3, 8},
                                                          {{63, 88}, "letter", 0, 9},
                                                          {{63, 88}, "letter", 1, 8},
                                                          {{200, 200}, "a4", 5, 1}}) {
            for (const int more : {0, 1}) {
                print(plainCards({{size, 0xff00ff00, onAPage + more}}),
                      {{"part", "cards"}, {"paper", paper}, {"bleed", std::int64_t{bleed}}});
                QCOMPARE(pageTexts().size(), 2 * (1 + more));
            }
        }
    }

    void backsOfCardsLineUpOnEitherEdgeAndCanBeShifted()
    {
        constexpr std::array colors{QRgb{0xff008000}, QRgb{0xff800080}};
        const Scenario scenario = plainCards({{{63, 88}, colors[0], 2}, {{30, 50}, colors[1], 3}});
        for (const bool shortEdge : {false, true}) {
            print(scenario, {{"part", "cards"},
                             {"backs", shortEdge ? "short-edge" : "long-edge"},
                             {"shift-right", "1,4"},
                             {"shift-down", "-2"}});
            const QImage front = pageImage(1);
            // As it lies behind the front, once the sheet has been flipped.
            const QImage back = pageImage(2).mirrored(!shortEdge, shortEdge);
            for (const QRgb color : colors)
                QVERIFY((middleOf(back, color) - middleOf(front, color) - QPointF(-7, -10)).manhattanLength() <= 3);
        }
        for (const char* bad : {"left", "11", "nan"})
            VERIFY_CONTAINS(errorOf([&] { print(scenario, {{"shift-down", bad}}); }), "not a number from -10 to 10");
    }

    void aTurnedCardHasItsTopAtOneEdgeOnBothSides()
    {
        Scenario scenario = plainCards({{{63, 88}, 0xff00ff00, 1}, {{88, 63}, 0xffffffff, 1}});
        scenario.layouts[1].frame = scenario.layouts[1].back = drawn::twoColorPicture();
        print(scenario, {{"part", "cards"}});
        const auto redToBlue = [&](int page) {
            const QImage image = pageImage(page).convertToFormat(QImage::Format_RGB32);
            int sum = 0;
            for (int y = 0; y < image.height(); y += 8) {
                for (int x = 0; x < image.width(); x += 8)
                    sum += (qBlue(image.pixel(x, y)) - qRed(image.pixel(x, y))) / 200 * y;
            }
            return sum;
        };
        // Its left side lies behind its right.
        QVERIFY(redToBlue(1) > 50'000 && redToBlue(2) < -50'000);
    }

    void theWholeFileCanBePrintedOnBothSides()
    {
        print(m_duel, {});
        const QStringList pages = pageTexts();
        QCOMPARE(pages.size() % 2, 0);
        int fronts = 0;
        for (int i = 0; i < pages.size(); ++i) {
            for (const auto& [front, back] :
                 {std::pair("· Board ", "Blank"), {"· Cards ·", "Cards, backs"}, {"· Tokens ·", "Tokens, backs"}}) {
                if (pages[i].contains(front)) {
                    QCOMPARE(i % 2, 0);
                    VERIFY_CONTAINS(pages[i + 1], back);
                    ++fronts;
                }
            }
        }
        QVERIFY(fronts > 5);

        print(m_duel, {{"backs", "none"}});
        const QString oneSided = pageTexts().join(' ');
        QVERIFY(!oneSided.contains("Blank") && !oneSided.contains("backs"));
        print(drawn::scenarioAt("scenarios/m0.json"), {{"part", "tokens"}, {"backs", "none"}});
        QCOMPARE(pageTexts().join(' ').count("Garrison"), 2 * (21 + 3 * 6));
    }

    void aPictureIsInTheFileOnce()
    {
        QImage noise(400, 400, QImage::Format_RGB32);
        Random random(1);
        for (int i = 0; i < 400 * 400; ++i)
            noise.setPixel(i % 400, i / 400, static_cast<QRgb>(random.between(0, 0xffffff)));
        QBuffer png;
        noise.save(&png, "png");
        Scenario scenario;
        scenario.cards = {{.id = "a", .picture = Picture::fromBytes(png.data().toStdString())}};
        const auto bytesWith = [&](int copies) {
            scenario.decks = {{.name = "D", .cards = {{"a", copies}}}};
            return print(scenario, {{"part", "cards"}}).files.front().bytes.size();
        };
        QVERIFY(bytesWith(18) < 2 * bytesWith(1));
    }

    void whatHeroesCarryIsPrintedBesideTheDecks()
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.cards = {{.id = "Sword", .kind = CardKind::Equipment}};
        scenario.decks = {{.name = "Shop", .cards = {{"Sword", 1}}}};
        scenario.pieces = {{.kind = PieceKind::Start, .seat = 1, .loadout = {"Sword"}},
                           {.kind = PieceKind::Start, .seat = 2, .loadout = {"Sword"}}};
        print(scenario, {{"part", "cards"}});
        QCOMPARE(centresOfWord("Sword").size(), 3);
    }

    void anEmptyMapHasOnlyItsSheet()
    {
        print({}, {});
        QCOMPARE(pageTexts().size(), 1);
        VERIFY_CONTAINS(errorOf([&] { print({}, {{"part", "tokens"}}); }), "nothing to print");
    }
};

HEXWRIGHT_TEST(PrintTest)
