#include "base/random.h"
#include "formats/formats.h"
#include "linked/table_import.h"
#include "support/scratch.h"
#include "support/test.h"
#include "table/workbook/number_format.h"
#include "table/workbook/sheet_builder.h"

#include <QtEndian>

using namespace hexwright;

class WorkbookTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) { return sourcePath("tests/data/workbooks/" + name); }

    static QString rowsOf(const QString& name, const std::string& sheet)
    {
        QStringList rows;
        const TableSource source = sheetNamed(tablesIn(pathOf(name)), sheet);
        for (const TableRow& row : source.sheet->rows) {
            QStringList cells;
            std::ranges::transform(row.cells, std::back_inserter(cells), QString::fromStdString);
            rows << QString::number(row.line) + ':' + cells.join('|');
        }
        return rows.join(" / ");
    }

    static QString errorIn(const QByteArray& bytes)
    {
        return errorOf([&] { tablesIn("a.xlsx", {}, bytes); });
    }

    static QString errorOfSheet(const std::string& sheet, const ColumnChoices& choices = {})
    {
        const TableSource source = sheetNamed(tablesIn(pathOf("faults.xlsx")), sheet);
        return errorOf([&] { readCardTable(openCardTable(source, choices), source.path); });
    }

private slots:
    void cellsAreWhatTheSheetShows()
    {
        for (const char* name : {"game.xlsx", "game1904.xlsx", "game.ods"}) {
            QCOMPARE(rowsOf(name, "Gear"),
                     "1:Gear, second draft / 3:Name|Copies|Cost|Text|Set|Chance|Weight|Added|Takes|Unique / "
                     "4:Sword|2|3|Deal 2 damage.\nThen  rest.|Core|25%|1.125|2024-03-01|1:30:00|TRUE / "
                     "5:Schild ü|3|1200|Block 2|Core|7.5%|0.67|2024-03-02 18:30:00|26:15:00|FALSE");
        }
        for (const char* name : {"game.xlsx", "inline.xlsx"})
            QCOMPARE(rowsOf(name, "Events"), "1:Name|Qty|Text / 2:Storm|4|a_x000D_b <&> / 3:Calm|1");
        VERIFY_CONTAINS(rowsOf("inline.xlsx", "Gear"), "Deal 2 damage.\nThen  rest.");
        QCOMPARE(rowsOf("repeats.ods", "Units"), "1:Name|Attack|Guard|Text|Flies|Takes / "
                                                 "2:Bat|2|2|One  two\nthree\nfour|TRUE|1:30:00 / "
                                                 "3:Rat|1|1 / 4:Rat|1|1 / 5:Rat|1|1");
    }

    void aFormatRoundsAndSaysWhatANumberIs()
    {
        const std::vector<std::tuple<QString, double, QString>> cases{{"General", 2.9999999999999996, "3"},
                                                                      {"General", 0.1 + 0.2 - 0.3, "0"},
                                                                      {"General", -1e-12, "0"},
                                                                      {"General", 123456789012, "123456789012"},
                                                                      {"0", 2.5, "3"},
                                                                      {"0.00", 1.005, "1.01"},
                                                                      {"000", 7, "007"},
                                                                      {R"(#,##0.0 "days";[Red]-0)", 1234.56, "1234.6"},
                                                                      {"[$€-407] #,##0", -3.2, "-3"},
                                                                      {"0.00E+00", 12345.678, "12345.678"},
                                                                      {"# ?/?", 1.25, "1.25"},
                                                                      {"0%", 0.07, "7%"},
                                                                      {"[$-F800]dddd, mmmm dd", 45352.4, "2024-03-01"},
                                                                      {"mm:ss", 45.5 / 24 / 60, "0:45:30"},
                                                                      {"[mm]", 1.5, "36:00:00"},
                                                                      {"yyyy", -4, "-4"}};
        for (const auto& [code, value, text] : cases)
            QCOMPARE(NumberFormat::ofCode(code).text(value, {1899, 12, 30}), text);
        QCOMPARE(NumberFormat::showing(1200.4, "1.200 €").text(1200.4), "1200");
        QCOMPARE(NumberFormat::showing(0.4, "###").text(0.4), "0.4");
    }

    void eachSheetOfCardsIsADeckAsItsCsvWouldBe()
    {
        const ReadScenario read = readScenarioFile(pathOf("game.xlsx"));
        const Scenario csv =
            readScenarioFile(Scratch().write("Gear.csv", "Name,Copies,Cost,Text,Set,Chance,Weight,Added,Takes,Unique\n"
                                                         "Sword,2,3,\"Deal 2 damage.\nThen  rest.\",Core,25%,1.125,"
                                                         "2024-03-01,1:30:00,TRUE\n"))
                .scenario;
        QCOMPARE(read.scenario.decks.size(), 2U);
        QCOMPARE(read.scenario.decks[0].name, "Gear");
        QCOMPARE(read.scenario.decks[1].copies(), 5);
        QVERIFY(read.scenario.cards.at(0) == csv.cards.at(0));
        VERIFY_CONTAINS(QString::fromStdString(read.notices.at(0).cause.english()), "“Read me” is left out");
        VERIFY_CONTAINS(QString::fromStdString(read.notices.at(1).cause.english()), "“Old” is left out: it is hidden");

        QVERIFY(tablesIn(pathOf("repeats.ods")).at(1).sheet->hidden);
    }

    void aCardMayBeOnTwoTablesAndNameOneOfALaterTable()
    {
        std::vector<DeckImport> imports;
        for (const char* text : {"Name,Kind,Evolves to\nGrub,critter,Great Moth\nWall,other,\n",
                                 "Name,Kind,Cost\nGreat Moth,critter,3\nWall,other,2\n"}) {
            const TableSource source = tablesIn("a.csv", {}, text).front();
            imports.push_back({source, readCardTable(openCardTable(source), {}), std::to_string(imports.size())});
        }
        Project project;
        importDecks(project, imports);
        QCOMPARE(project.cards->size(), 3U);
        QCOMPARE(project.findCard("grub")->evolvesTo, "great-moth");
        QVERIFY(imports[0].rows.notices.empty());
        QCOMPARE(imports[1].rows.notices.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(imports[1].rows.notices[0].cause.english()), "has “Wall” already");
    }

    void aCellWithoutAValueIsNamed()
    {
        VERIFY_CONTAINS(errorOfSheet("Unsaved"), "faults.xlsx[Unsaved]: cell B2, column “Copies”: the formula has no");
        VERIFY_CONTAINS(errorOfSheet("Broken"), "[Broken]: cell B3, column “Copies”: the cell has the error #DIV/0!");
        QCOMPARE(errorOfSheet("Broken", {{{"Copies", "property"}}}), "");
        QCOMPARE(errorOfSheet("Unsaved", {{{"Copies", "ignore"}}}), "");
        VERIFY_CONTAINS(errorOf([] { errorOfSheet("Gear"); }), "no sheet “Gear”; it has Unsaved, Broken");
    }

    void whatCannotBeReadIsRefused()
    {
        const QByteArray file = bytesOfFile(pathOf("game.xlsx"));
        const qsizetype entry = file.lastIndexOf("xl/worksheets/sheet2.xml") - 46;
        const auto withSize = [&](quint32 size) {
            QByteArray bytes = file;
            qToLittleEndian(size, &bytes[entry + 24]);
            return bytes;
        };
        VERIFY_CONTAINS(errorIn(withSize(1U << 30U)), "a.xlsx: unpacked, the workbook is larger than the limit");
        VERIFY_CONTAINS(errorIn(withSize(10)), "damaged");
        VERIFY_CONTAINS(errorIn(file.chopped(30)), "damaged or incomplete");
        VERIFY_CONTAINS(errorIn(QByteArray(file).replace(entry + 8, 1, "\x01")), "password");
        const QByteArray compound = "\xD0\xCF\x11\xE0";
        VERIFY_CONTAINS(errorIn(compound), "save it as .xlsx");
        QByteArray locked = compound;
        for (const char letter : std::string_view("EncryptedPackage"))
            locked.append(letter).append('\0');
        VERIFY_CONTAINS(errorIn(locked), "password");

        SheetBuilder sheets;
        sheets.begin("Wide", false);
        const auto fill = [&] {
            for (int line = 1; line < 10'000; ++line)
                sheets.put(line, 1000, {"x"});
        };
        VERIFY_CONTAINS(errorOf(fill), "more cells than the limit");
    }

    void damageIsFoundOrChangesNoCell()
    {
        Random random(5);
        for (const char* name : {"game.xlsx", "repeats.ods"}) {
            const QByteArray file = bytesOfFile(pathOf(name));
            const std::vector<TableSource> sound = tablesIn(name, {}, file);
            const auto cellsOf = [](const TableSource& source) { return source.sheet->rows.at(1).cells; };
            for (int round = 0; round < 200; ++round) {
                QByteArray bytes = file;
                bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
                std::vector<TableSource> read;
                if (errorOf([&] { read = tablesIn(name, {}, bytes); }).isEmpty())
                    QVERIFY(cellsOf(read.at(1)) == cellsOf(sound.at(1)));
            }
        }
    }
};

HEXWRIGHT_TEST(WorkbookTest)
