#include "formats/cards/card_import.h"
#include "formats/formats.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QImage>

using namespace hexwright;

class TableColumnsTest : public QObject {
    Q_OBJECT

    using Chosen = std::map<std::string, std::string>;

    static QByteArray sample(const QString& name) { return bytesOfFile(sourcePath("tests/data/tables/" + name)); }

    /// Imports into the deck “D”, and returns the notices.
    static QString import(Project& project, const QByteArray& text, const Chosen& chosen = {})
    {
        const Scratch folder;
        const QString path = folder.write("t.csv", text);
        const ColumnChoices choices{chosen, project.settings};
        const CardRows rows = readCardTable(openCardTable(tablesIn(path).front(), choices), path);
        applyPatch(project, importCardTable(rows, "D"));
        QStringList lines;
        for (const Diagnostic& notice : rows.notices)
            lines << QString::fromStdString(notice.message().english());
        return lines.join('\n');
    }

    static Project imported(const QByteArray& text, const Chosen& chosen = {})
    {
        Project project;
        import(project, text, chosen);
        return project;
    }

    /// "a 2, b 3"
    static QString entries(const Project& project)
    {
        QStringList list;
        for (const DeckEntry& entry : project.findDeck("D")->cards)
            list << QString::fromStdString(entry.card + ' ' + std::to_string(entry.copies));
        return list.join(", ");
    }

    static QString refusal(const QByteArray& text, const Chosen& chosen = {})
    {
        return errorOf([&] { imported(text, chosen); });
    }

    static std::string gold(const QByteArray& text) { return imported(text).findCard("a")->properties.at("Gold"); }

private slots:
    void copiesAreFoundUnderManyHeadings()
    {
        QCOMPARE(entries(imported(sample("cards-amount.csv"))), "scout 4, wall 2, moat 3");
        for (const QByteArray heading : {"# in deck", "Number of cards", "Quantité", "No. of copies", "Anzahl"})
            QCOMPARE(entries(imported("Name," + heading + "\nA,4x\nB,2\n")), "a 4, b 2");
        QCOMPARE(entries(imported("Name,Amount,Qty\nA,5,2\nB,7,1\n")), "a 2, b 1");
        VERIFY_CONTAINS(refusal("Name,Amount\nLoan,500\n"), "\"Amount=copies\"");
    }

    void aColumnThatCouldBeTheCopiesIsAskedAbout()
    {
        const QByteArray table = "Name,Stk,Luck,Attack\nA,4,1,3\nB,2,0,3\n";
        const QString question = refusal(table);
        VERIFY_CONTAINS(question, "--column \"Stk=copies\", --column \"Luck=copies\"");
        QVERIFY(!question.contains("Attack"));
        QCOMPARE(entries(imported(table, {{"stk", "Qty"}})), "a 4, b 2");
        QCOMPARE(imported(table, {{"*", "property"}}).findCard("a")->properties.size(), 3U);
        QCOMPARE(imported(table, {{"Stk", "ignore"}, {"Luck", "cost"}}).findCard("a")->properties.size(), 1U);
        VERIFY_CONTAINS(refusal("Name,Qty (2p),Qty (4p)\nA,2,4\n"),
                        "\"Qty (2p)=copies\", --column \"Qty (4p)=copies\"");
        VERIFY_CONTAINS(refusal(table, {{"Stk", "colour"}}), "cannot hold “colour”");
        VERIFY_CONTAINS(refusal(table, {{"Stk", "copies"}, {"Luck", "copies"}}), "only one column");
        VERIFY_CONTAINS(errorOf([&] { readScenarioFile(Scratch().write("t.csv", table)); }), "\"Stk=copies\"");
        QCOMPARE(entries(imported("#,Name\n1,A\n2,B\n3,C\n4,D\n")), "a 1, b 1, c 1, d 1");
    }

    void oneWordOfAHeadingRulesNothingOut()
    {
        for (const QByteArray heading : {"Cards in set", "Cards per set", "Per set", "Deck size", "x"})
            VERIFY_CONTAINS(refusal("Name," + heading + "\nA,4\nB,2\n"), QString('"' + heading + "=copies\""));
        QCOMPARE(entries(imported("Name,Victory points,Mana cost\nA,4,1\nB,2,1\n")), "a 1, b 1");
    }

    void aColumnOfWhichFewCellsWouldBePlayedIsAskedAbout()
    {
        const QByteArray events =
            "Name,Qty,Type,Effect\nStorm,4,Event,damage 2\nB,1,Event,Draw two cards\nC,1,Event,Skip a turn\n";
        VERIFY_CONTAINS(refusal(events), "\"Effect=effects\"");
        VERIFY_CONTAINS(refusal(events, {{"Effect", "effects"}}), "“B” cannot be played");
        QCOMPARE(imported(events, {{"*", "property"}}).findCard("storm")->properties.at("Effect"), "\"damage 2\"");
        VERIFY_CONTAINS(refusal("Name,Type,HP\nOrc,critter,3\nB,Spell,\nC,Spell,\n"), "\"Type=kind\"");
        QCOMPARE(entries(imported("Name,Type,Effect\nA,Spell,Heal 2\nB,Spell,Draw\nC,Item,Skip\n")), "a 1, b 1, c 1");
    }

    void aChoiceIsRememberedForTablesLikeItsOwn()
    {
        Project project = imported("Name,Stk,Cost\nA,4,1\n", {{"Stk", "copies"}});
        import(project, "Name,Stk,Cost,Text\nA,5,1,x\n");
        QCOMPARE(entries(project), "a 5");
        import(project, "Title,Stk,HP,AP,Range\nA,6,1,1,1\n");
        QCOMPARE(entries(project), "a 6");
        import(project, "Name,Stk,Cost,Qty\nA,9,1,2\n");
        QCOMPARE(entries(project), "a 2");
        import(project, "Name,Stk,Cost\nA,9,1\n", {{"Stk", "ignore"}});
        import(project, "Name,Stk,Cost\nA,8,1\n");
        QCOMPARE(entries(project), "a 2");
        QCOMPARE(project.settings.size(), 1U);
    }

    void anExportAsksNothing()
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        scenario.cards = {{.id = "a",
                           .properties{{"Luck", "2"},
                                       {"Amount", "3"},
                                       {"Image", "\"a.png\""},
                                       {"Odds", "1.250"},
                                       {"Price tag", "\"1,200\""}}},
                          {.id = "total", .properties{{"Odds", "2"}}}};
        const Scratch folder;
        for (const char* name : {"all.csv", "all.tsv"}) {
            writeScenarioFile(scenario, folder.path(name));
            QVERIFY(readScenarioFile(folder.path(name)).scenario.cards == scenario.cards);
        }
    }

    void aTotalIsNoCard()
    {
        Project project;
        VERIFY_CONTAINS(import(project, sample("cards-stale-total.csv")), "line 4: this total says 7");
        QCOMPARE(entries(project), "strike 4, bash 2");
        for (const QByteArray last : {"TOTAL:,9,should be 60", ",9,", "Attack total,6,", "Gesamt,9,"})
            QCOMPARE(entries(imported("Name,Qty,Text\nA,4,x\nB,2,y\n" + last)), "a 4, b 2");
        QCOMPARE(entries(imported("Name,Qty\nA,4\nSum,1\nTotal Eclipse,2\n")), "a 4, sum 1, total-eclipse 2");
    }

    void aSectionsHeadingIsNoCard()
    {
        const Project project = imported(sample("cards-sections.csv"));
        QCOMPARE(entries(project), "strike 4, bash 2, guard 3");
        QCOMPARE(project.findCard("guard")->properties.at("Section"), "\"SKILL CARDS\"");
        for (const char* table : {"Name,Qty,Cost\nAttacks\nA,4,1\nSkills\nB,2,1\n", "Qty,Name\nAttacks\n4,A\n2,B\n",
                                  "Name,Qty\nA,4\n-- Skills --\nB,2\n", "Name,Qty\nAttacks:\nA,4\nB,2\n",
                                  "Name,Qty,Done\nAttack cards,,FALSE\nA,4\nB,2\n"})
            QCOMPARE(entries(imported(table)), "a 4, b 2");
        QCOMPARE(entries(imported("Name,Qty\nA,4\nEMP\nB,2\n")), "a 4, emp 1, b 2");
        VERIFY_CONTAINS(refusal("Name,Qty\nQueen\nA,4\nKing\nB,2\n"), "line 2: “Queen” could be a card or the heading");
    }

    void thousandsAreNoFractions()
    {
        const Project german = imported(sample("cards-thousands-de.csv"));
        QCOMPARE(german.findCard("castle")->properties.at("Gold"), "1200");
        QCOMPARE(german.findCard("castle")->properties.at("Weight"), "2.5");
        QCOMPARE(imported(sample("cards-thousands-en.csv")).findCard("castle")->cost, 1200);
        QCOMPARE(imported("Name\tCost\nA\t1.200\n").findCard("a")->cost, 1200);
        VERIFY_CONTAINS(refusal("Name,Qty,Weight\nCastle,1,1.250\nHut,2,2\n"), "“1.250” could be thousands");
        QCOMPARE(gold("Name,Gold\nA,1.250\nB,2.5\n"), "1.250");
        Project project;
        VERIFY_CONTAINS(import(project, "Name;Gold\nA;1.200\nB;80\n"), "“1.200” is read as 1200");
        QCOMPARE(gold("Name,Gold\nA,\"1,200.5\"\n"), "1200.5");
        QCOMPARE(gold("Name;Gold\nA;1\u202F200,5\n"), "1200.5");
        QCOMPARE(gold("Name,Gold\nA,1.125\n"), "1.125");
        QCOMPARE(gold("Name;Gold\nA;1,125\nB;0,5\n"), "1.125");
        QCOMPARE(gold("Name;Gold\nA;1.125\nB;0.5\n"), "1.125");
        VERIFY_CONTAINS(refusal("Name,Gold\nA,1.200\n"), "line 2, column “Gold”: “1.200” could be thousands");
    }

    void anImageColumnGivesThePictures()
    {
        const Scratch folder;
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(folder.path("a.png")));
        const auto cards = readScenarioFile(folder.write("t.csv", "Name,Image\nA,a.png\nB,gone.png\n")).scenario.cards;
        QVERIFY(!cards.at(0).picture.empty() && cards.at(0).properties.empty());
        QCOMPARE(cards.at(1).properties.at("Image"), "\"gone.png\"");
    }

    void noCardPlaysWithADefaultInPlaceOfItsCell()
    {
        const QByteArray table = "Name,Type,HP,Cost\nOrc,critter,3+,-\n";
        VERIFY_CONTAINS(refusal(table), "line 2, column “HP”: “3+” is not a whole number");
        QCOMPARE(imported(table, {{"HP", "property"}}).findCard("orc")->properties.at("HP"), "\"3+\"");
        VERIFY_CONTAINS(refusal("Name,Type,HP\nOrc,critter,3\nImp,criter,2\n"), "line 3, column “Type”");
        Project project = imported("Name,Type,HP\nOrc,critter,3\n");
        VERIFY_CONTAINS(errorOf([&] { import(project, "Name,Cost\nOrc,X\n"); }), "“Orc” cannot be played");
    }

    void anOversizedTableIsRefusedByItsLimit()
    {
        VERIFY_CONTAINS(refusal(QByteArray((16 << 20) + 1, 'a')), "limit of 16 MB");
        const QByteArray wide = QByteArray(999, ',') + "a\n";
        VERIFY_CONTAINS(refusal("Name" + wide + ('b' + wide).repeated(501)), "cells than the limit of 500000");
        VERIFY_CONTAINS(refusal("Name," + QByteArray(10'000, 'h') + '\n' + QByteArray("a,b\n").repeated(2000)),
                        "the headings, counted once for each cell");
        VERIFY_CONTAINS(refusal("Name\n" + QByteArray(100'001, '\1')), "control characters than the limit");
        VERIFY_CONTAINS(refusal("Id,Kind,Effects\na,item," + QByteArray("win;").repeated(100'001)), "limit of 100000");
    }
};

HEXWRIGHT_TEST(TableColumnsTest)
