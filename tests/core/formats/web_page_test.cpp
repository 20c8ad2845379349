#include "formats/web/page.h"
#include "sitting/page_words.h"
#include "sitting/picture_name.h"
#include "support/art_scenarios.h"
#include "support/test.h"
#include "view/board_view.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace hexwright;

class WebPageTest : public QObject {
    Q_OBJECT

    static Scenario sample(const QString& file) { return readScenarioFile(sourcePath("scenarios/" + file)).scenario; }

    static QImage imageAt(const QJsonValue& url)
    {
        return QImage::fromData(QByteArray::fromBase64(url.toString().section(u',', 1).toLatin1()));
    }

private slots:
    void thePageAndItsWordsAgree()
    {
        const QString html = QString::fromUtf8(webPage().html);
        const std::map<std::string, Message> words = pageWords();
        for (const auto& [key, message] : words)
            VERIFY_CONTAINS(html, QString::fromStdString('"' + key + '"'));
        const QRegularExpression use(R"re((?:say\(|data-word=|data-label=)"(\w+)"[,)> ])re");
        for (const QRegularExpressionMatch& match : use.globalMatch(html))
            QVERIFY2(words.contains(match.captured(1).toStdString()), qPrintable(match.captured(1)));
    }

    void onlyASingleFileMayRunWebAssembly()
    {
        const WebPage hosted = webPage();
        QVERIFY(!hosted.policy.contains("unsafe") && hosted.policy.contains("connect-src 'self'"));
        QVERIFY(!hosted.html.contains("<script src") && !hosted.html.contains("stylesheet"));
        QVERIFY(!hosted.html.contains("innerHTML"));

        const WebPage single = webPage("var first;", "<i>data</i>");
        QVERIFY(single.policy.contains("'wasm-unsafe-eval'") && !single.policy.contains("connect-src"));
        QVERIFY(single.html.contains("<i>data</i><script>var first;</script>"));
    }

    void aKitHasEveryPictureAndNoOrderOfADeck()
    {
        Scenario duel = sample("duel.json");
        const QByteArray bytes = kitJson(duel);
        QVERIFY(bytes.size() < 900'000);
        const QJsonDocument kit = QJsonDocument::fromJson(bytes);
        for (const Token& token : viewOf(duel).tokens) {
            QCOMPARE(imageAt(kit["portraits"][QString::fromStdString(pictureName(token.picture))]).isNull(),
                     token.picture.empty());
        }
        QCOMPARE(kit["cards"].toObject().size(), std::ssize(duel.cards));
        const QImage mask = imageAt(kit["ground"]["mask"]);
        QCOMPARE(mask.size(), imageAt(kit["ground"]["picture"]).size());
        QCOMPARE(mask.pixelColor(0, 0).alpha(), 0);
        QCOMPARE(mask.pixelColor(mask.rect().center()).alpha(), 255);

        std::ranges::reverse(duel.cards);
        for (Deck& deck : duel.decks)
            std::ranges::reverse(deck.cards);
        QVERIFY(kitJson(duel) == bytes);
    }

    void onlyALargePlainBoardHasAGround()
    {
        Scenario board = sample("boards/relay.json");
        QVERIFY(QJsonDocument::fromJson(kitJson(board))["ground"].isUndefined());
        for (int i = 0; i < 300 * 300; ++i)
            board.tiles.set({i / 300, i % 300}, plainTile);
        const QSize size = imageAt(QJsonDocument::fromJson(kitJson(board))["ground"]["picture"]).size();
        QVERIFY(size.width() > 1000 && size.width() * size.height() < 3'100'000);
    }
};

HEXWRIGHT_TEST(WebPageTest)
