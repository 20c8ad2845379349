#include "edit/card_edits.h"
#include "linked/refresh.h"
#include "linked/table_import.h"
#include "render/pictures.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class LinkedFilesTest : public QObject {
    Q_OBJECT

    /// A project that has imported and linked one table.
    struct Linked {
        Scratch folder;
        QString path = folder.path("game.hexw");
        Project project;
        LinkRefresh last;

        void import(const QByteArray& text)
        {
            const TableSource source = tablesIn(folder.write("D.csv", text)).front();
            std::vector imports{DeckImport{source, readCardTable(openCardTable(source), source.path), "D"}};
            const std::vector<FileLink> links = importLinkableDecks(project, imports, {});
            settleLinks(project, path, links, true);
            noteImported(path, links);
        }

        void refresh()
        {
            last = refreshLinks(project, path);
            project = last.project;
        }

        void save(const QByteArray& text)
        {
            folder.write("D.csv", text);
            refresh();
        }

        Picture paint(const QString& name, const QColor& color, int side = 4) const
        {
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(color);
            image.save(folder.path(name));
            return readPictureFile(folder.path(name));
        }

        Card& card(const std::string& id) { return *std::ranges::find(project.cards.edit(), id, &Card::id); }

        [[nodiscard]] QString deck() const
        {
            QStringList entries;
            for (const DeckEntry& entry : project.findDeck("D")->cards)
                entries << QString::number(entry.copies) + QString::fromStdString(entry.card);
            return entries.join(' ');
        }

        [[nodiscard]] QString changes() const
        {
            QStringList lines;
            for (const Difference& change : last.changes)
                lines << QString::fromStdString(change.text.english());
            return lines.join('\n');
        }
    };

    const QByteArray m_table = "Name,Qty,Cost,Text,Era\nAnt,2,1,Bites,1\nBee,3,2,Stings,1\nCrab,1,4,,2\n";

private slots:
    void aStatFollowsOnlyItsOwnCell()
    {
        Linked game;
        game.import("Id,Kind,Attack,Move\nram,troop,7,7\n");
        game.card("ram").setStat("move", std::int64_t{9});
        game.save("Id,Kind,Attack,Move\nram,troop,8,7\n");
        QVERIFY(game.card("ram").stats == Options({{"attack", std::int64_t{8}}, {"move", std::int64_t{9}}}));
    }

    void rowsAreAddedChangedAndRemoved()
    {
        Linked game;
        game.import(m_table);
        const Project imported = game.project;
        game.refresh();
        QVERIFY(game.project == imported && game.last.files.at(0).state == LinkState::Current);

        game.save("Name,Qty,Cost,Text,Era\nAnt,5,3,Nips,2\nAsp,1,9,Hisses,7\nCrab,1,4,,2\n");
        QCOMPARE(game.deck(), "5ant 1asp 1crab");
        QVERIFY(game.project.findCard("bee") == nullptr && game.last.overruled.empty());
        VERIFY_CONTAINS(game.changes(), R"(Text "Bites" → "Nips", Cost 1 → 3, Era 1 → 2)");
        VERIFY_CONTAINS(game.changes(), "“bee” is removed");
    }

    void anEditLastsUntilItsCellChanges()
    {
        Linked game;
        game.import(m_table);
        game.card("ant").cost = 7;
        game.card("ant").name = "Emmet";
        game.card("crab").text = "Pinches";
        game.card("crab").properties.erase("Era");
        applyPatch(game.project, deleteCard("bee"));
        game.project.decks.edit()[0].cards = {{"crab", 6}, {"ant", 2}};

        game.save(QByteArray(m_table).replace("Bites", "Nips"));
        QCOMPARE(game.changes(), R"(the card “ant” changes: Text "Bites" → "Nips")");
        QCOMPARE(game.deck(), "6crab 2ant");
        QVERIFY(game.last.overruled.empty());

        game.save(QByteArray(m_table).replace("Ant,2,1", "Ant,2,5").replace("Stings", "Hums"));
        QCOMPARE(game.card("ant").cost, 5);
        QCOMPARE(game.card("ant").name, "Emmet");
        QCOMPARE(game.card("bee").cost, 2);
        QCOMPARE(game.last.overruled.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(game.last.overruled[0].cause.english()), "“Cost” of “Ant”");
    }

    void aRenamedOrSortedRowKeepsItsCard()
    {
        Linked game;
        game.import(m_table + "Ant,1,8,Queen,3\n");
        game.card("bee").layout = game.card("crab").layout = "Wide";
        game.save("Name,Qty,Cost,Text,Era\nAnt,1,8,Queen,3\nWasp,3,2,Stings,1\nAnt,2,1,Bites,1\n");
        QCOMPARE(game.deck(), "1ant-2 3bee 2ant");
        QCOMPARE(game.card("bee").name, "Wasp");
        QCOMPARE(game.card("bee").layout, "Wide");
        QVERIFY(game.project.findCard("crab") != nullptr);
        VERIFY_CONTAINS(QString::fromStdString(game.last.remarks.back().cause.english()), "“Crab” has no row");
    }

    void aFileThatCannotBeReadChangesNothing()
    {
        Linked game;
        game.import(m_table);
        const Project imported = game.project;
        for (const char* text : {"", "Name,Qty,Cost,Text,Era\n", "Name,Qty\nAnt,\"2", "Name,Qty\nAnt,many\n"}) {
            game.save(text);
            QVERIFY2(game.project == imported && game.last.files.at(0).state == LinkState::Faulty, text);
        }
        QFile::remove(game.folder.path("D.csv"));
        game.refresh();
        QVERIFY(game.project == imported && game.last.files.at(0).state == LinkState::Missing);
    }

    void aTablesPicturesFollowTheirFiles()
    {
        Linked game;
        const Picture red = game.paint("a.png", Qt::red);
        game.paint("b.png", Qt::red);
        game.import("Name,Art\nAnt,a.png\nBee,b.png\nCrab,c.png\n");
        game.card("ant").picture.framing.zoom = 150;
        const Picture blue = game.paint("a.png", Qt::blue);
        const Picture green = game.paint("c.png", Qt::green);
        game.refresh();
        QCOMPARE(game.card("ant").picture.key(), blue.key());
        QCOMPARE(game.card("ant").picture.framing.zoom, 150);
        QVERIFY(game.card("bee").picture == red && game.card("crab").picture == green);
        QVERIFY(game.card("crab").properties.empty() && game.last.overruled.empty());
    }

    void aChosenPictureChangesWhereverItIs()
    {
        Linked game;
        Picture red = game.paint("a.png", Qt::red);
        const std::array links{linkOfPicture({game.folder.path("a.png"), red})};
        settleLinks(game.project, game.path, links, true);
        noteImported(game.path, links);
        QVERIFY(fileLinks(game.project).empty());
        game.project.tileTypes.edit().push_back({.id = "rock", .picture = red});
        red.framing.x = 10;
        game.project.cards.edit().push_back({.id = "ant", .picture = red});

        const Picture blue = game.paint("a.png", Qt::blue);
        game.refresh();
        QVERIFY(game.project.tileTypes->front().picture == blue);
        QCOMPARE(game.card("ant").picture.key(), blue.key());
        QCOMPARE(game.card("ant").picture.framing.x, 10);
        QCOMPARE(fileLinks(game.project).at(0).hash, blue.key());
    }

    void aPictureIsNotSwappedWhereThatWouldBeWrong()
    {
        Linked game;
        const Picture red = game.paint("sheet.png", Qt::red);
        game.paint("copy.png", Qt::red);
        game.import("Name,Art\nAnt,copy.png\n");
        const std::array links{linkOfPicture({game.folder.path("sheet.png"), red})};
        settleLinks(game.project, game.path, links, true);
        noteImported(game.path, links);
        game.project.tileTypes.edit().push_back({.id = "rock"});
        game.project.tileTypes.edit().back().art.variants.push_back({red, {0, 0, 2, 2}});
        const auto problem = [&] {
            game.refresh();
            return QString::fromStdString(game.last.files.back().problem.cause.english());
        };
        game.paint("sheet.png", Qt::blue, 8);
        VERIFY_CONTAINS(problem(), "copy.png had the same picture");
        game.save("Name,Art\nAnt,\n");
        VERIFY_CONTAINS(problem(), "another size");
        QVERIFY(game.project.tileTypes->back().art.variants.at(0).picture == red);
    }

    void aStrangersProjectReadsNothingNew()
    {
        Linked game;
        game.import(m_table);
        game.path = game.folder.path("theirs.hexw");
        game.refresh();
        QVERIFY(game.last.files.at(0).state == LinkState::Current);
        const Project theirs = game.project;
        game.save("Name,Qty\nSalary,1\n");
        QVERIFY(game.project == theirs && game.last.files.at(0).state == LinkState::NotAllowed);

        // An allowed table leads no farther than its own folder.
        const Linked elsewhere;
        elsewhere.paint("private.png", Qt::red);
        game.path = game.folder.path("game.hexw");
        game.save("Name,Art\nAnt," + elsewhere.folder.path("private.png").toUtf8());
        QVERIFY(game.project == theirs);
        QCOMPARE(game.last.files.at(0).toAllow, QStringList{elsewhere.folder.path("private.png")});
    }

    void aLinkMovesWithItsProject()
    {
        Linked game;
        game.import(m_table);
        QCOMPARE(fileLinks(game.project).at(0).file, "D.csv");
        moveLinks(game.project, game.path, game.folder.path("old/copy.hexw"));
        QCOMPARE(fileLinks(game.project).at(0).file, "../D.csv");
    }
};

HEXWRIGHT_TEST(LinkedFilesTest)
