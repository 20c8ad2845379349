#include "render/card_painter.h"
#include "render/layout_style.h"
#include "render/pictures.h"
#include "samples/samples.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QBuffer>
#include <QPainter>

namespace hexwright {

class CardPainterTest : public QObject {
    Q_OBJECT

    /// Red above and blue below.
    static Picture halves(QSize size = {100, 400})
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(0, 0, size.width(), size.height() / 2, Qt::red);
        QBuffer file;
        image.save(&file, "PNG");
        return Picture::fromBytes(file.data().toStdString());
    }

    /// On green, with a pixel to a unit of the layout, and a margin of 50.
    static QImage imageOfCard(const Card& card, const CardLayout& layout, double bleed = 0, CardFit* fit = nullptr,
                              const Glossary& glossary = {})
    {
        QImage image(layout.width + 100, layout.height + 100, QImage::Format_RGB32);
        image.fill(Qt::green);
        QPainter painter(&image);
        const CardFit found =
            paintCard(painter, card, layout, glossary, QRect(50, 50, layout.width, layout.height), bleed);
        if (fit != nullptr)
            *fit = found;
        painter.end();
        return image;
    }

    static CardLayout layoutWith(LayoutBox box)
    {
        box.place = {50, 50, 500, 100};
        return {.boxes = {box}};
    }

    static QRectF placeOf(std::string_view field, const Card& card, const CardLayout& layout = shippedLayouts().front())
    {
        const auto box = std::ranges::find(layout.boxes, field, &LayoutBox::field);
        return CardFace(card, layout, Glossary()).places().at(box - layout.boxes.begin());
    }

private slots:
    void everySampleCardIsLegibleInEveryShippedLayout()
    {
        const Project samples = sampleProject();
        const Glossary glossary(*samples.cards);
        QImage scrap(1, 1, QImage::Format_RGB32);
        QPainter painter(&scrap);
        for (const CardLayout& layout : shippedLayouts()) {
            for (const Card& card : *samples.cards) {
                const CardFit fit = paintCard(painter, card, layout, glossary, scrap.rect());
                QVERIFY2(fit.whole && fit.points >= legiblePoints, (layout.name + ": " + card.id).c_str());
            }
        }
    }

    void textThatShrinksOrIsCutOffIsToldOf()
    {
        const auto fitOfWords = [](int words) {
            CardFit fit;
            imageOfCard({.text = QString("word ").repeated(words).toStdString()}, shippedLayouts().front(), 0, &fit);
            return fit;
        };
        QCOMPARE(fitOfWords(100).points, legiblePoints);
        QVERIFY(fitOfWords(400).whole && fitOfWords(400).points < legiblePoints);
        QVERIFY(!fitOfWords(2000).whole);
    }

    void whatHasABoxOfItsOwnIsNotRepeated()
    {
        const Card card{.kind = CardKind::Critter, .text = "Bites.", .cost = 2, .hp = 3, .properties = {{"Gold", "4"}}};
        const Glossary glossary;
        CardLayout layout;
        const CardContent content(card, layout, glossary, {});
        QCOMPARE(content.textOf({.field = "rules"}), "Bites.\n• Gold: 4");
        QCOMPARE(content.textOf({.field = "stats"}), "{cost}2  {hp}3  {ap}0");
        layout.boxes = {{.field = "properties.Gold"}, {.field = "hp"}};
        QCOMPARE(content.textOf(layout.boxes[0]), "4");
        QCOMPARE(content.textOf({.field = "rules"}), "Bites.");
        QCOMPARE(content.textOf({.field = "stats"}), "{cost}2  {ap}0");
    }

    void anEmptyBoxVanishesAndLongTextTakesThePicturesRoom()
    {
        const Card usual{.kind = CardKind::Hero, .text = "Short."};
        Card wordy = usual;
        wordy.text = QString("word ").repeated(90).toStdString();
        QVERIFY(placeOf("cost", usual).isNull() && placeOf("rules", {}).isNull());
        QVERIFY(placeOf("picture", {}).height() > placeOf("picture", usual).height());
        QVERIFY(placeOf("picture", wordy).height() < placeOf("picture", usual).height());
        QCOMPARE(placeOf("kindLine", wordy).top(), placeOf("picture", wordy).bottom());
        QCOMPARE(placeOf("rules", wordy).bottom(), placeOf("rules", usual).bottom());
        QCOMPARE(imageOfCard({}, layoutWith({.field = "text", .fill = "#ff0000"})), imageOfCard({}, {}));
    }

    void onlyTheNamesOfIconsBecomeIcons()
    {
        CardLayout layout = layoutWith({.field = "text", .size = 200});
        layout.icons = {{"Fire", halves({20, 20})}};
        const auto hasRed = [&](const std::string& text) {
            const QImage image = imageOfCard({.text = text}, layout);
            for (int x = 100; x < 600; ++x) {
                if (const QColor color = image.pixelColor(x, 130); color.red() > color.green() + 100)
                    return true;
            }
            return false;
        };
        QVERIFY(hasRed("a {hp} b") && hasRed("{HP}") && hasRed("{{fire}}"));
        QVERIFY(!hasRed("{hq}") && !hasRed("{hp") && !hasRed("<font color=red>HHHH"));
        QVERIFY(imageOfCard({.text = "{hq}"}, layout) != imageOfCard({.text = "hq"}, layout));
        for (const std::string_view name : builtInIconNames())
            QVERIFY(imageOfCard({}, layoutWith({.kind = BoxKind::Icon, .icon = std::string(name)})) !=
                    imageOfCard({}, {}));
    }

    void aBleedRunsOnAndMovesNothing()
    {
        const Card card{.id = "Asp", .kind = CardKind::Critter, .text = "Bites.", .picture = halves()};
        for (CardLayout layout : shippedLayouts()) {
            const QImage cut = imageOfCard(card, layout);
            const QImage bled = imageOfCard(card, layout, 3);
            const QRect inside = cut.rect().adjusted(62, 62, -62, -62);
            QCOMPARE(bled.copy(inside), cut.copy(inside));
            QCOMPARE(cut.pixelColor(51, 51), QColor(Qt::green));
            QCOMPARE(bled.pixelColor(18, 300), QColor(Qt::green));
            QCOMPARE(bled.pixelColor(21, 21), cut.pixelColor(65, 65));
            QCOMPARE(bled.pixelColor(21, 300), cut.pixelColor(55, 300));

            layout.frame = layout.back = halves();
            QCOMPARE(imageOfCard({}, layout, 3).pixelColor(21, layout.height + 78), QColor(Qt::blue));
            QImage back = cut;
            QPainter painter(&back);
            paintCardBack(painter, layout, {}, QRect(50, 50, layout.width, layout.height), 3);
            QCOMPARE(back.pixelColor(21, 21), QColor(Qt::red));
        }
    }

    void aPictureIsMovedAndZoomedInItsBox()
    {
        const CardLayout layout = layoutWith({.kind = BoxKind::Picture, .field = "picture"});
        Card card{.picture = halves()};
        QCOMPARE(imageOfCard(card, layout).pixelColor(300, 150), QColor(Qt::red));
        card.picture.framing = reframed(card.picture, {500, 100}, {40, -950}, 2);
        QVERIFY(card.picture.framing == Framing({50, 75, 121}));
        QCOMPARE(imageOfCard(card, layout).pixelColor(300, 150), QColor(Qt::blue));
        QVERIFY(reframed(card.picture, {500, 100}, {9999, -9999}, -99) == Framing({0, 100, 100}));
    }

    void aCrittersEmblemGoesByItsStage()
    {
        const std::vector<Card> cards{{.id = "a", .kind = CardKind::Critter, .evolvesTo = "b"},
                                      {.id = "b", .kind = CardKind::Critter}};
        const CardLayout layout = layoutWith({.kind = BoxKind::Picture, .field = "picture"});
        const QImage young = imageOfCard(cards[0], layout, 0, nullptr, Glossary(cards));
        QCOMPARE(imageOfCard(cards[1], layout), young);
        QVERIFY(imageOfCard(cards[1], layout, 0, nullptr, Glossary(cards)) != young);
    }

    void aLayoutBringsItsFont()
    {
        const Scratch folder;
        QVERIFY_THROWS_EXCEPTION(Error, readFontFile(folder.write("a.ttf", "OTTO and no more")));
        const QString path = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf";
        if (!QFile::exists(path))
            QSKIP("needs DejaVu's font files");
        const LayoutFile font = readFontFile(path);
        QCOMPARE(font.name, "DejaVu Sans Mono");
        CardLayout layout = layoutWith({.text = "Willing", .font = "Mine"});
        const QImage without = imageOfCard({}, layout);
        layout.fonts = {{"Mine", font.file}};
        QVERIFY(imageOfCard({}, layout) != without);
    }
};

HEXWRIGHT_TEST(CardPainterTest)

} // namespace hexwright
