#include "formats/cards/card_import.h"
#include "formats/cards/effect_text.h"
#include "formats/formats.h"
#include "measured_files.h"
#include "serial/json_writer.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QStringEncoder>

using namespace hexwright;

class CardTablesTest : public QObject {
    Q_OBJECT

    static CardRows rowsAt(const QString& path) { return readCardTable(openCardTable(tablesIn(path).front()), path); }

    static Scenario read(const QByteArray& text, const QString& encoding = {})
    {
        return readScenarioFile(Scratch().write("deck.csv", text), encoding).scenario;
    }

    static QString errorIn(const QByteArray& text)
    {
        return errorOf([&] { read(text); });
    }

    static void update(Project& project, const QByteArray& text, const std::string& scenario = {})
    {
        applyPatch(project, importCardTable(rowsAt(Scratch().write("t.csv", text)), "D", scenario));
    }

    using Entries = std::vector<DeckEntry>;

private slots:
    void tablesHaveTheirCopies_data() { addMeasuredFiles("cards"); }

    void tablesHaveTheirCopies()
    {
        QFETCH(const QString, path);
        QTEST(QString("copies=%1").arg(readScenarioFile(path).scenario.decks.at(0).copies()), "expected");
    }

    void howeverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("mark and CRLF", "\xEF\xBB\xBFQty,Name,Text\r\n3,Drone,a;b;c;d\r\n1,Queen,\r\n");
        row("CR", "Qty,Name,Text\r3,Drone,a;b;c;d\r1,Queen");
        row("semicolons", "Qty;Name;Text\n3,0;Drone;\"a;b;c;d\"\n1;Queen;\n");
        row("tabs", "Text\tTitle\tCount\na;b;c;d\tDrone\t3\n\tQueen\t\n");
        row("sep", "sep=:\nCopies:Name:Text\n3:Drone:a;b;c;d\n1:Queen\n");
        row("title", "My \"best\" cards,,\n,,\n\nNAME,QUANTITY,TEXT\nDrone,3.0,a;b;c;d\n,,\nQueen,1,\nTotal,4,\n");
        row("comments", "# v2\nQty,Name,Text\n# a 5\" one, later\n3,Drone,a;b;c;d\nQty,Name,Text\n1,Queen\n");
        row("fenced", "```csv\nQty,Name,Text\n3,Drone,a;b;c;d\n1,Queen\n```\n");
        row("scientific", "Name,Qty,Text\nDrone,3.00E+00,a;b;c;d\n#later\nQueen,1\n,4\n");
        row("padded", ", Duplication (x) , Card name* ,Description:,,\n, 3 , Drone , a;b;c;d,,\n,1,Queen,,,\n");
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                          QString("Qty\tName\tText\n3\tDrone\ta;b;c;d\n1\tQueen\n")));
    }

    void howeverItWasSaved()
    {
        QFETCH(const QByteArray, text);
        const Scenario table = read(text);
        QVERIFY((table.cards == std::vector<Card>{{.id = "drone", .name = "Drone", .text = "a;b;c;d"},
                                                  {.id = "queen", .name = "Queen"}}));
        QVERIFY((table.decks.at(0).cards == Entries{{"drone", 3}, {"queen", 1}}));
        QCOMPARE(table.decks.at(0).name, "deck");
    }

    void aQuoteInsideACellIsALetter()
    {
        const Scenario table = read("Name,Text\nA,Move 6\" on\n\"B, \"\"b\"\"\",Say \"hi\"\n");
        QCOMPARE(table.cards.at(0).text, "Move 6\" on");
        QCOMPARE(table.cards.at(1).name, "B, \"b\"");
        QCOMPARE(table.cards.at(1).text, "Say \"hi\"");
        VERIFY_CONTAINS(errorIn("Name,Text\nA,\"open\nB,\"x\"\n"), "line 2: a quote opens");
    }

    void copiesAreNeverGuessed()
    {
        QVERIFY((read("Id,Name\n174430,Drone\n").decks.at(0).cards == Entries{{"174430", 1}}));
    }

    void onlyATrueTotalIsSkipped()
    {
        QCOMPARE(read("Name,Cost\nA,1\nB,2\nTotal,3\n").cards.size(), 2U);
        QCOMPARE(read("Name,Cost,Text\nA,1\nTotal,4,Sum up\nB,2\n").cards.size(), 3U);
        QCOMPARE(read("Name,Qty\n1,1\n2,1\n3,2\n").cards.size(), 3U);
    }

    void rowsThatAreNoCardsAreSkipped()
    {
        const Scenario table = read("Name,Qty,Done\nA,2\nB,3\nSubtotal,5\nC,1\nTotal cards,6\n,,FALSE\n,,FALSE\n");
        QVERIFY((table.decks.at(0).cards == Entries{{"a", 2}, {"b", 3}, {"c", 1}}));
    }

    void oneKnownWordMakesNoHeader()
    {
        QCOMPARE(read("Character,Faction,Cost\nKing,Red,5\nCount,Red,3\nDuke,Blue,2\n").cards.size(), 3U);
        QCOMPARE(read("Title,My game\nAuthor,Bob\n\nName,Flavour\nA,x\nB,y\n").cards.size(), 2U);
        QCOMPARE(read("Card #,Monster,# of Copies\n1,Orc,2\n").cards.at(0).name, "Orc");
    }

    void oneTableDoesNotQuietlyOverwriteAnother()
    {
        Project project;
        update(project, "Id,Name,Cost\n1,Orc,1\n");
        const Project before = project;
        const auto other = [](const QByteArray& text) { return rowsAt(Scratch().write("u.csv", text)); };
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, importCardTable(other("Id,Name\n1,Sword\n"), "E")); }),
                        "“Orc”");
        const CardRows namesake = other("Name,Cost\nOrc,2\n");
        applyPatch(project, importCardTable(namesake, "E"));
        QCOMPARE(remarksOnImport(namesake, before, project, "E").size(), 1U);
    }

    void aLaterImportMendsAnEarlierOne()
    {
        Project project;
        update(project, "Name,Cost,Effect\nZap,X,damage 2\n");
        update(project, "Name,Cost,Effect\nZap,2,damage 5\nZip,1,damge 1\n");
        QVERIFY(project.findCard("zap")->properties.empty());
        QCOMPARE(project.findCard("zap")->effects.at(0).amount, Amount(5));

        project = {};
        for (const char* file : {"ev.csv", "ev (1).csv"})
            applyPatch(project, importCardTable(rowsAt(Scratch().write(file, "Count,Text\n2,Do x\n")), "E"));
        QCOMPARE(project.findDeck("E")->copies(), 2);
    }

    void repeatedNamesLoseNoRow()
    {
        const QByteArray text = "Name,Cost\nOre,1\nOre,2\nOre,1\n";
        Project project;
        update(project, text);
        QVERIFY((project.findDeck("D")->cards == Entries{{"ore", 1}, {"ore-2", 1}, {"ore", 1}}));
        QCOMPARE(project.findCard("ore-2")->cost, 2);
        const Project once = project;
        update(project, text);
        QVERIFY(project == once);
    }

    void otherGamesValuesAreKept()
    {
        const Scenario table = read("Monster;Type;Cost;Effect;Odds;Saying\n"
                                    "Imp;Creature;X;Draw a card;0,5;\"\"\"Boo\"\"\"\nOrb;Item;2;;;\n");
        QCOMPARE(jsonProperties(table.cards.at(0).properties), jsonProperties({{"Cost", "\"X\""},
                                                                               {"Effect", "\"Draw a card\""},
                                                                               {"Odds", "0.5"},
                                                                               {"Saying", jsonText("\"Boo\"")},
                                                                               {"Type", "\"Creature\""}}));
        QCOMPARE(table.cards.at(1).name, "Orb");
        QCOMPARE(table.cards.at(1).cost, 2);
    }

    void badTablesNameThePlace()
    {
        VERIFY_CONTAINS(errorIn("Name,Text\nA,\"a\na\"\nB,\"b\nC,c\n"), "deck.csv: line 4: a quote opens here");
        VERIFY_CONTAINS(errorIn("Name,Text\nB,\"b\nC,\"c\"\n"), "line 2: a quote opens here");
        VERIFY_CONTAINS(errorIn("Name,Text\nA,one, two\n"), "line 2: “two” is under no heading");
        VERIFY_CONTAINS(errorIn("Name,Qty\nA,1.000\n"), "line 2, column “Qty”: “1.000”");
        VERIFY_CONTAINS(errorIn("Name,Qty\nA,100000\nB,1\n"), "limit");
        VERIFY_CONTAINS(errorIn("Id,Kind,HP\na,hero,1O\n"), "line 2, column “HP”");
        VERIFY_CONTAINS(errorIn("Id,Kind,Effects\na,item,heel 2\n"), "“heel” is not one of");
        VERIFY_CONTAINS(errorIn("Id,Cost\na,1\na,2\n"), "line 3: line 2 gives the id");
        VERIFY_CONTAINS(errorIn("3,Drone\n1,Queen\n"), "no header");
        VERIFY_CONTAINS(errorIn("PK\x03\x04"), "the workbook is damaged");
        VERIFY_CONTAINS(errorIn("\n"), "empty");
    }

    void otherEncodingsMustBeNamed()
    {
        const QByteArray text = "Name\n\x80 Caf\xE9";
        VERIFY_CONTAINS(errorIn(text), "line 2: this is not text in UTF-8");
        VERIFY_CONTAINS(errorIn("Name\nCaf\xE9"), "--encoding");
        VERIFY_CONTAINS(errorIn(QByteArray("Name\nA\0\nB", 9)), "line 2: this is not text in UTF-8");
        for (const QString encoding : {"GB18030", "Shift_JIS", "EUC-KR"}) {
            VERIFY_CONTAINS(errorOf([&] { read("Name\nA\nB\xE3", encoding); }),
                            "line 3: this is not text in " + encoding);
            VERIFY_CONTAINS(errorOf([&] { read("Name\nA\xFF\nB", encoding); }),
                            "line 2: this is not text in " + encoding);
        }
        QCOMPARE(read(text, "windows-1252").cards.at(0).name, "€ Café");
        VERIFY_CONTAINS(errorOf([&] { read(text, "runes"); }), "knows no “runes”");
    }

    void aLongTableIsDecodedLikeAShortOne()
    {
        const QByteArray text = QByteArray("€😀").repeated(500'000);
        QCOMPARE(read("Name,Text\nA," + text).cards.at(0).text, text.toStdString());
        // The second MiB begins in the middle of a letter.
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(read(utf16(QString("Name,Text\nAnt," + text))).cards.at(0).text, text.toStdString());
        VERIFY_CONTAINS(errorIn("Name,Text\nA," + text + "\nCaf\xE9\n"), "line 3: this is not text");
    }

    void anUpdateTouchesOnlyWhatTheTableHas()
    {
        Project project;
        project.scenarios.emplace_back(ProjectScenario{{.name = "S"}});
        update(project, "Qty,Id,Name,HP,Cost,Art,Set\n2,a,Ant,1,1,x,1\n3,b,Bee,2,2,y,1\n", "S");
        update(project, "Name,HP,Art,Evolves to\nANT,7,,Cat\nCat,4,z\n");
        QVERIFY((*project.findCard("a") ==
                 Card{.id = "a", .name = "ANT", .cost = 1, .hp = 7, .evolvesTo = "cat", .properties{{"Set", "1"}}}));
        QCOMPARE(project.findCard("b")->hp, 2);
        QVERIFY((project.findDeck("D")->cards == Entries{{"a", 2}, {"b", 3}, {"cat", 1}}));
        QCOMPARE(project.findScenario("S")->cardUses.size(), 3U);
    }

    void effectsCanBeTyped()
    {
        QCOMPARE(effectsText(effectsOfText("Bonus HP +2 Rounds = 3\nmessage “Run; now”;tile ice at=-1,2; win;"), {}),
                 "bonus hp 2 rounds=3; message \"Run; now\"; tile ice at=-1,2; win");
        QVERIFY((tempersOfText("Cross anger=2 hp=-1") == std::vector<Temper>{{"Cross", 2, -1}}));
    }

    void everyCardComesBackAndNoneIsAFormula()
    {
        Scenario scenario = readScenarioFile(sourcePath("tests/data/everything.json")).scenario;
        for (const std::string text : {"=1+1", "'=1", "+a", "-2+3", "@x", " =1", "\t=1", "# a", "// b", "a,\"b\"\nc",
                                       "12", "\"12\"", "TRUE", " ä ", "Name", "cost"}) {
            scenario.cards.push_back({.id = text,
                                      .name = text + "!",
                                      .text = text,
                                      .push = -1,
                                      .tempers{{text}, {}},
                                      .effects{{.text = text}, {.kind = EffectKind::Tile, .at = Cell{-1, 2}}},
                                      .properties{{text, jsonText(text)}, {"empty", "\"\""}, {"list", "[1,2]"}}});
        }
        const Scratch folder;
        for (const char* name : {"all.csv", "all.tsv"}) {
            writeScenarioFile(scenario, folder.path(name));
            const std::vector<Card> cards = readScenarioFile(folder.path(name)).scenario.cards;
            QCOMPARE(cards.size(), scenario.cards.size());
            for (std::size_t place = 0; place < cards.size(); ++place)
                QVERIFY2(cards[place] == scenario.cards[place], cards[place].id.c_str());
        }
        VERIFY_CONTAINS(bytesOfFile(folder.path("all.csv")), "\n'=1+1,'=1+1!,other,'=1+1,");

        writeScenarioFile(scenario, folder.path("deck.csv"), {.deck = scenario.decks.at(0).name});
        QVERIFY(readScenarioFile(folder.path("deck.csv")).scenario.decks.at(0).cards == scenario.decks.at(0).cards);
    }
};

HEXWRIGHT_TEST(CardTablesTest)
