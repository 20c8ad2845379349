#include "core/formats/engine_art.h"
#include "formats/formats.h"
#include "model/card_fields.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QRegularExpression>

using namespace hexwright;

class UnrealTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    const Scenario m_everything = readScenarioFile(sourcePath("tests/data/everything.json")).scenario;
    Notices m_leftOut;

    Files exported(const Scenario& scenario, const QString& name = "Den.h", const TileMapping& assets = {})
    {
        const Scratch folder;
        const WrittenScenario written =
            prepareExport(scenario, folder.path(name), {.format = "unreal", .assets = assets}, "7 3fa2b1c4");
        m_leftOut = written.leftOut;
        Files files;
        for (const NamedBytes& file : written.files)
            files[QFileInfo(file.name).fileName()] = file.bytes;
        return files;
    }

    static QList<QStringList> rowsOf(const QByteArray& csv)
    {
        const QRegularExpression cell(
            R"(\G(?:\x22((?:[^\x22]|\x22\x22)*)\x22|([^\x22,\r]*))(,|\r\n))"); // moc trips on a bare quote
        QList<QStringList> rows{{}};
        for (const QRegularExpressionMatch& match : cell.globalMatch(QString::fromUtf8(csv.mid(3)))) {
            rows.last() << match.captured(1).replace("\"\"", "\"") + match.captured(2);
            if (match.captured(3) != ",")
                rows.emplace_back();
        }
        rows.removeLast();
        return rows;
    }

    static QString cellOf(const QByteArray& csv, const QString& name, const QString& column)
    {
        const QList<QStringList> rows = rowsOf(csv);
        const auto row = std::ranges::find(rows, name, [](const QStringList& cells) { return cells.first(); });
        return row == rows.end() ? "no row" : row->value(rows.first().indexOf(column), "no column");
    }

    static QStringList membersOf(const QString& header, const QString& type)
    {
        const QString body = header.section("struct " + type + " : public FTableRowBase\n", 1).section("};", 0, 0);
        QStringList members;
        for (const auto& member : QRegularExpression(R"(UPROPERTY\(.*\)\n\t\S+ (\w+))").globalMatch(body))
            members << member.captured(1);
        return members;
    }

private slots:
    void eachTablesColumnsAreItsStructsMembers()
    {
        for (const Scenario& scenario : {m_everything, Scenario()}) {
            const Files files = exported(scenario);
            for (const QString row : {"Scenario", "TileType", "Tile", "Piece", "Lane", "Area", "Wave", "Trigger",
                                      "Card", "Deck", "Set", "Layer", "Decoration"}) {
                const QList<QStringList> rows = rowsOf(files["Den_" + row + (row == "Scenario" ? ".csv" : "s.csv")]);
                QCOMPARE(rows.value(0), QStringList("Name") + membersOf(files["Den.h"], "FHexwright" + row + "Row"));
                for (const QStringList& cells : rows)
                    QCOMPARE(cells.size(), rows.first().size());
            }
        }
    }

    void theHeaderKeepsUnrealsRules()
    {
        const QString header = exported(m_everything)["Den.h"];
        QCOMPARE(header, exported({})["Den.h"]);
        QVERIFY(header.section("#include", -1).startsWith(" \"Den.generated.h\"\n"));
        QCOMPARE(header.count("USTRUCT("), header.count("{\n\tGENERATED_BODY()\n"));
        QVERIFY(!header.contains(QRegularExpression(R"(\t(int32|bool|E\w+|FIntPoint|FVector2D|FColor) \w+;)")));
        // Each type is declared before its use, and once, since Unreal drops the prefix.
        QStringList declared;
        for (const auto& use : QRegularExpression(R"((class |struct )?[EF](Hexwright\w+))").globalMatch(header)) {
            QVERIFY2(declared.contains(use.captured(2)) != use.hasCaptured(1), qPrintable(use.captured()));
            declared << use.captured(2);
        }
        const QStringList members = membersOf(header, "FHexwrightCardRow");
        QCOMPARE(members.size(), std::ssize(cardFields()) + 3);
        VERIFY_CONTAINS(errorOf([&] { exported({}, "a\"b.h"); }), "C++");
    }

    void cellsAreInUnrealsNotation()
    {
        const Files files = exported(m_everything);
        QCOMPARE(cellOf(files["Den_Scenario.csv"], "Scenario", "Revision"), "7 3fa2b1c4");
        QCOMPARE(cellOf(files["Den_Scenario.csv"], "Scenario", "Briefing"),
                 R"(NSLOCTEXT("Den", "Briefing", "Hold the bridge.\nThen leave."))");
        QCOMPARE(rowsOf(files["Den_Tiles.csv"]).value(1).join('|'),
                 "Q-40R3|(X=-40,Y=3)|(X=-60.000000,Y=-29.444864)|ice|Difficult|None|1|0|None||0|0||-1|False|0");
        QCOMPARE(cellOf(files["Den_Tiles.csv"], "Q0R0", "Config"), R"({"rate":2})");
        QCOMPARE(cellOf(files["Den_TileTypes.csv"], "lava", "Color"), "(R=255,G=68,B=0,A=255)");
        QCOMPARE(cellOf(files["Den_Pieces.csv"], "Piece2", "Loadout"), R"(("kit"))");
        QCOMPARE(cellOf(files["Den_Pieces.csv"], "Piece3", "bFlipped"), "True");
        QCOMPARE(cellOf(files["Den_Lanes.csv"], "West", "Cells"), "((X=1,Y=0),(X=0,Y=0))");
        QCOMPARE(cellOf(files["Den_Cards.csv"], "warden", "Push"), "-1");
        QCOMPARE(cellOf(files["Den_Cards.csv"], "warden", "Tempers"),
                 R"(((Title="Cross",Anger=2,Hp=1,Ap=2,Damage=3)))");
        QCOMPARE(cellOf(files["Den_Decks.csv"], "Shop", "Cards"), R"(((Card="kit",Copies=2),(Card="kit",Copies=1)))");
        QCOMPARE(files[cellOf(files["Den_Cards.csv"], "warden", "PictureFile")].toStdString(),
                 m_everything.cards[0].picture.bytes());
        QCOMPARE(m_leftOut.size(), 2U); // the targets, and what only the editor uses
    }

    void artComesWithItsLooksAndPointyPositions()
    {
        const Scenario map = pointyMapWithArt();
        const Files files = exported(map);
        QCOMPARE(cellOf(files["Den_Scenario.csv"], "Scenario", "bPointy"), "True");
        QCOMPARE(rowsOf(files["Den_Tiles.csv"]).value(2).join('|'),
                 "Q0R1|(X=0,Y=1)|(X=0.866025,Y=1.500000)|road|Generic|None|1|0|None||0|0||1|True|240");
        QCOMPARE(rowsOf(files["Den_Decorations.csv"]).value(1).join('|'),
                 "Layer1Q-1R-1|Layer1|(X=-1,Y=-1)|(X=-2.598076,Y=-1.500000)|tree|0|False|0");
        QCOMPARE(cellOf(files["Den_Layers.csv"], "Layer1", "Opacity"), "50");
        const QString picture = cellOf(files["Den_Pieces.csv"], "Piece1", "PictureFile");
        QCOMPARE(files[picture].toStdString(), map.pieces[0].picture.bytes());
        QCOMPARE(cellOf(files["Den_Pieces.csv"], "Piece1", "Degrees"), "90");
        const QString variants = cellOf(files["Den_TileTypes.csv"], "tree", "Variants");
        VERIFY_CONTAINS(variants, "Corner=(X=-0.500000,Y=-3.000000),Size=(X=1.000000,Y=3.000000)");
        QVERIFY(files.contains(variants.section('"', 1, 1)));
        QCOMPARE(m_leftOut.size(), 1U); // the border
        for (const QByteArray& bytes : files)
            QVERIFY(!bytes.contains("<map secret>"));
    }

    void abilitiesAreStructsAndTheirSetsRows()
    {
        const Files files = exported(m_everything);
        const QString abilities = cellOf(files["Den_Cards.csv"], "stalker", "Abilities");
        VERIFY_CONTAINS(
            abilities, "((Sentence=\"Venom. On hit: give Poison to the victim for 2 rounds.\",On=Hit,Title=\"Venom\",");
        VERIFY_CONTAINS(abilities, "Rounds=2,Card=\"poison\"");
        VERIFY_CONTAINS(abilities, "Set=\"Set2\",Times=1),bHasAtLeast=False,AtLeast=0,bHasAtMost=True,AtMost=0)");
        VERIFY_CONTAINS(abilities, "Amount=1,AmountMost=3,bHasReading=False,Stat=");
        VERIFY_CONTAINS(abilities, "To=Self,ToSet=\"Set3\",After=1");
        VERIFY_CONTAINS(abilities, "bHasReading=True,Reading=(Of=Wounds,");
        QVERIFY(!abilities.contains("=,"));
        QCOMPARE(cellOf(files["Den_Sets.csv"], "Set2", "Status"), "poison");
        QCOMPARE(rowsOf(files["Den_Sets.csv"]).value(3).join('|'),
                 "Set3|Other|1|True|-1||Enemies|False|Hero|None||None||Weakest|2");
        QCOMPARE(cellOf(files["Den_TileTypes.csv"], "ice", "MoveCost"), "3");
        QCOMPARE(cellOf(files["Den_TileTypes.csv"], "wall", "bBlocksSight"), "True");
        VERIFY_CONTAINS(cellOf(files["Den_TileTypes.csv"], "ice", "Abilities"), "Counter=\"falls\"");
        VERIFY_CONTAINS(cellOf(files["Den_Triggers.csv"], "Trigger5", "If"), "((Reading=(Of=Round,");
    }

    void hostileNamesStayText()
    {
        Scenario scenario;
        for (const char* id : {"a b", "a_b", "A_B", "none", "=1+1", "../x\"\n"})
            scenario.cards.push_back({.id = id, .text = "+1 \"HP\"\\", .evolvesTo = "A_B", .spawns = "a b"});
        scenario.cards[0].tempers = {{"\"),(x"}};
        const QByteArray cards = exported(scenario)["Den_Cards.csv"];
        QStringList names;
        for (const QStringList& row : rowsOf(cards))
            names << row.first();
        QCOMPARE(names, (QStringList{"Name", "a_b_3", "a_b", "A_B_2", "none_2", "_1_1", "___x__"}));
        QCOMPARE(cellOf(cards, "a_b", "EvolvesTo"), "A_B_2");
        QCOMPARE(cellOf(cards, "a_b", "Spawns"), "a_b_3");
        QCOMPARE(cellOf(cards, "a_b", "Text"), "NSLOCTEXT(\"Den\", \"Card.a_b.Text\", \"+1 \\\"HP\\\"\\\\\")");
        QVERIFY(cellOf(cards, "a_b_3", "Tempers").startsWith("((Title=\"\\\"),(x\",Anger"));
        QCOMPARE(cellOf(cards, "___x__", "Id"), "../x\"\n");
        QCOMPARE(cellOf(cards, "_1_1", "Id"), "=1+1");
        VERIFY_CONTAINS(QString::fromStdString(m_leftOut.at(0).cause.english()), "“=1+1”");
    }

    void theMappingGivesAssets()
    {
        const QByteArray tiles = exported(m_everything, "Den.h",
                                          {{"lava", "/Game/Tiles/Lava"},
                                           {"ice", "/Script/Engine.StaticMesh'/Game/Ice.Ice'"},
                                           {"wall", "/Game/BP_Wall.BP_Wall_C"}})["Den_Tiles.csv"];
        QCOMPARE(cellOf(tiles, "Q0R1", "Asset"), "/Game/Tiles/Lava.Lava");
        QCOMPARE(cellOf(tiles, "Q-40R3", "Asset"), "/Game/Ice.Ice");
        QCOMPARE(cellOf(tiles, "Q2R0", "Asset"), "/Game/BP_Wall.BP_Wall_C");
        VERIFY_CONTAINS(errorOf([&] { exported(m_everything, "Den.h", {{"lava", "Lava.uasset"}}); }), "“lava”");
    }

    void aCsvNameGetsTheTiles()
    {
        Files files = exported(m_everything, "Den.csv");
        files["Den_Tiles.csv"] = files.take("Den.csv");
        files["Den.h"] = files.take("HexwrightRows.h").replace("HexwrightRows.generated", "Den.generated");
        QVERIFY(files == exported(m_everything));
    }
};

HEXWRIGHT_TEST(UnrealTest)
