#include "formats/formats.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class FillerRowsTest : public QObject {
    Q_OBJECT

    /// A slash between spaces parts the rows.
    static ReadScenario read(QByteArray text)
    {
        return readScenarioFile(Scratch().write("t.csv", text.replace(" / ", "\n")));
    }

    /// "a 2, b 3"
    static QString entries(const QByteArray& text)
    {
        const Scenario scenario = read(text).scenario;
        QStringList list;
        for (const DeckEntry& entry : scenario.decks.at(0).cards)
            list << QString::fromStdString(entry.card + ' ' + std::to_string(entry.copies));
        return list.join(", ");
    }

    static void row(const char* table, const char* expected)
    {
        QTest::newRow(table) << QByteArray(table) << QString(expected);
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("expected");
    }

private slots:
    void onlyCardsBecomeCards_data()
    {
        addColumns();
        for (const char* table :
             {"Name,Qty / A,4 / B,2 / Total number of cards,7", "Name,Qty / A,4 / B,2 / Total cards in deck,7",
              "Name;Qty / A;4 / B;2 / Karten gesamt;7", "Name,Qty / A,4 / B,2 / Deck size,6",
              "Name,Qty / A,4 / B,2 / Итого,6", "Name;Qty / A;4 / B;2 / Razem;6", "Name,Qty / A,4 / B,2 / 合計,6",
              "Name,Qty / Total,6 / A,4 / B,2", "Name,Qty / Total,9 / A,4 / B,2", "Name,Qty / Deck size,6 / A,4 / B,2",
              "Type,Name,Qty / Red,A,4 / Red,B,2 / Red,Total,6", "Name,Qty,Cost / A,4,1 / B,2,1 / Total attacks,6,",
              "Name,Qty,Cost / ATTACKS,, / A,4,1 / B,2,1 / CURSES,,",
              "Name,Qty / A,4 / B,2 / Curses:", "Qty,Name / Attacks / 4,A / 2,B / Curses"})
            row(table, "a 4, b 2");
        for (const char* table :
             {"Name,Qty / A,4 / B,2 / Attack total,7 / C,3 / Skill total,3",
              "Name,Qty,Cost / ATTACKS,6, / A,4,1 / B,2,1 / SKILLS,3, / C,3,1",
              "Name,Qty,Cost / Attacks,6, / A,4,1 / B,2,1 / Skills,3, / C,3,1 / Total,9,",
              "Name,Qty / ATTACKS,6 / A,4 / B,2 / SKILLS,3 / C,3",
              "Name,Qty,Cost / A,4,1 / B,2,1 / ,6, / C,3,1 / ,3, / ,9,",
              "Name,Qty,Cost / ATTACKS,, / Common,, / A,4,1 / Rare,, / B,2,1 / SKILLS,, / Common,, / C,3,1"})
            row(table, "a 4, b 2, c 3");
        row("Name,Qty,Text / A,1,x / B,2,y / Total War,3,Fight", "a 1, b 2, total-war 3");
        row("Name,Qty / A,4 / B,2 / Total War,3", "a 4, b 2, total-war 3");
        row("Name,Qty / A,1 / B,1 / C,2", "a 1, b 1, c 2");
        row("Name,Qty / A,4 / B,2 / C,6x", "a 4, b 2, c 6");
        row("Name,Qty / A,4 / B,2 / C,6 / Total,12", "a 4, b 2, c 6");
        row("Name,Qty,Cost / A,4,1 / B,2,1 / C,6,3", "a 4, b 2, c 6");
        row("Name,Qty / A,4 / B,-", "a 4, b 1");
        row("Name,Qty,Cost / A,4,1 / Skills,-, / B,2,1", "a 4, skills 1, b 2");
        row("Name,Text / Bash,Deal 8 / Draw two cards, / Dodge,Evade / House of Cards, / X,y",
            "bash 1, draw-two-cards 1, dodge 1, house-of-cards 1, x 1");
    }

    void onlyCardsBecomeCards()
    {
        QFETCH(QByteArray, table);
        QFETCH(QString, expected);
        QCOMPARE(entries(table), expected);
    }

    void aRowThatCouldBeEitherIsAskedAbout_data()
    {
        addColumns();
        row("Name,Qty / A,4 / B,2 / Yhteensä,6", "line 4: this row could be a card, or count the copies");
        row("Name,Qty / Yhteensä,6 / A,4 / B,2", "line 2: this row could be a card");
        row("Name,Qty / A,4 / B,3 / C,4 / D,4 / Yhteensä,16", "write its copies as “16x”");
        row("Name,Qty / A,4 / B,2 / Ataki,6 / C,2 / D,1 / Obrona,3", "could be a card");
        row("Name,Qty / Attacks,6 / A,4 / B,2 / Skills,3 / C,3", "line 2: this row could be a card");
        row("Name,Qty,Cost / ATTACKS,7, / Axe,4,1 / Bow,2,1", "line 2: this row could be a card");
        row("Name,Qty / A,4 / B,2 / ,7 / C,3", "line 4: this row could be a card");
        row("Name,Qty / A,1 / B,2 / Total War,3", "line 4: this row could be a card");
        row("Name,Qty,Cost / A,4,1 / Skills,, / B,2,1", "line 3: “Skills” could be a card or the heading");
        row("Name,Text / Bash,x / FIREBALL, / Dodge,y", "line 3: “FIREBALL” could be a card or the heading");
    }

    void aRowThatCouldBeEitherIsAskedAbout()
    {
        QFETCH(QByteArray, table);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(errorOf([&] { read(table); }), expected);
    }

    void aSectionWithinAnotherHasBothNames()
    {
        const auto cards =
            read("Name,Qty,Cost / ATTACKS / Common / Axe,4,1 / Rare / Bow,2,1 / SKILLS / Cut,3,1").scenario.cards;
        QCOMPARE(cards.at(1).properties.at("Section"), "\"ATTACKS / Rare\"");
        QCOMPARE(cards.at(2).properties.at("Section"), "\"SKILLS\"");
    }
};

HEXWRIGHT_TEST(FillerRowsTest)
