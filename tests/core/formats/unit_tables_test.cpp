#include "edit/scenario_edits.h"
#include "formats/cards/card_import.h"
#include "formats/formats.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class UnitTablesTest : public QObject {
    Q_OBJECT

    static std::vector<Card> cardsIn(const QByteArray& text)
    {
        return readScenarioFile(Scratch().write("deck.csv", text)).scenario.cards;
    }

    static QByteArray tableOf(const std::vector<Card>& cards)
    {
        const Scratch files;
        Scenario scenario;
        scenario.cards = cards;
        writeScenarioFile(scenario, files.path("cards.csv"));
        return bytesOfFile(files.path("cards.csv"));
    }

private slots:
    void anotherGamesUnitsAndSpeedStayItsOwn()
    {
        const auto propertiesIn = [](const QByteArray& text) {
            const Card card = cardsIn(text).at(0);
            return card.kind != CardKind::Unit && card.speed == Card().speed ? card.properties : Properties();
        };
        QVERIFY(propertiesIn("Name,Speed\nKnight,3\n") == Properties({{"Speed", "3"}}));
        QVERIFY(propertiesIn("Name,Kind,Speed\nKnight,Unit,3\n") == Properties({{"Kind", "\"Unit\""}, {"Speed", "3"}}));
        QVERIFY(propertiesIn("Name,Type,HP,Speed\nKnight,Unit,5,3\nBolt,Spell,,\n") ==
                Properties({{"Speed", "3"}, {"Type", "\"Unit\""}}));
        QVERIFY(propertiesIn("id,name,kind,hp,speed\nrat,Rat,critter,2,fast\n") == Properties({{"speed", "\"fast\""}}));
    }

    void aTableOfUnitsSetsTheirFieldsAndNoOtherCards()
    {
        const std::vector<Card> expected{
            {.id = "mule", .name = "Mule", .kind = CardKind::Unit, .hp = 2, .speed = 75, .carries = 9},
            {.id = "rat", .name = "Rat", .kind = CardKind::Critter, .hp = 1, .properties = {{"Speed (%)", "3"}}}};
        QVERIFY(cardsIn("Name,Speed (%),Kind,HP,CARRIES\nMule,75, Unit ,2,9\nRat,3,critter,1,\n") == expected);
        VERIFY_CONTAINS(errorOf([] { cardsIn("Name,Kind,HP,Speed\nMule,unit,2,slow\n"); }), "line 2, column “Speed”");
    }

    void anExportKeepsAPropertyApartFromTheField()
    {
        std::vector<Card> cards{{.id = "rat", .kind = CardKind::Critter, .properties = {{"speed", "3"}}}};
        VERIFY_CONTAINS(tableOf(cards), ",speed\r\n");
        QVERIFY(cardsIn(tableOf(cards)) == cards);
        cards.push_back({.id = "sapper", .kind = CardKind::Unit, .speed = 40, .builds = 3});
        VERIFY_CONTAINS(tableOf(cards), ",property:speed\r\n");
        QVERIFY(cardsIn(tableOf(cards)) == cards);
    }

    void aTableWithoutKindsSaysThatItSetsNoSpeed()
    {
        const Scratch files;
        const QString path = files.write("t.csv", "Id,Speed\nmule,60\n");
        Project before;
        before.cards.edit() = {{.id = "mule", .kind = CardKind::Unit}};
        Project after = before;
        const CardRows rows = readCardTable(openCardTable(tablesIn(path).front()), path);
        applyPatch(after, importCardTable(rows, "D"));
        VERIFY_CONTAINS(QString::fromStdString(remarksOnImport(rows, before, after, "D").at(0).cause.english()),
                        "“Speed” is kept as a property");

        const MappedTable chosen = openCardTable(tablesIn(path).front(), {{{"Speed", "speed"}}});
        applyPatch(after, importCardTable(readCardTable(chosen, path), "D"));
        QVERIFY(after.cards->front() == Card({.id = "mule", .kind = CardKind::Unit, .speed = 60}));
    }
};

HEXWRIGHT_TEST(UnitTablesTest)
