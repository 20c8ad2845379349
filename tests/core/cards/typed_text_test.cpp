#include "base/random.h"
#include "serial/typed_value.h"
#include "support/test.h"
#include "table/cell_block.h"

using namespace hexwright;

class TypedTextTest : public QObject {
    Q_OBJECT

private slots:
    void blocksAreReadAsSpreadsheetsWriteThem()
    {
        QVERIFY(readCellBlock("a\t\r\n\tb\r\n") == CellBlock({{"a", ""}, {"", "b"}}));
        QVERIFY(readCellBlock("\"two\r\nlines \"\"x\"\"\"\t1\n") == CellBlock({{"two\nlines \"x\"", "1"}}));
        // A quote that is not closed, or not at the cell's end, swallows nothing.
        QVERIFY(readCellBlock("\"Hi\", she said\t\"open\nnext") ==
                CellBlock({{"\"Hi\", she said", "\"open"}, {"next"}}));
    }

    void copiedTextIsNoFormula()
    {
        QCOMPARE(writeCellBlock({{"=1+1", "+2 HP", "-3", "-1+1", " @x", "'tis"}}),
                 "'=1+1\t'+2 HP\t-3\t'-1+1\t' @x\t'tis\n");
    }

    void anyBlockComesBack()
    {
        constexpr std::string_view letters = "a1 \t\n\"'=-";
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            CellBlock block(random.between(1, 3), std::vector<std::string>(random.between(1, 3)));
            for (std::vector<std::string>& row : block) {
                for (std::string& cell : row) {
                    for (int length = random.between(0, 4); length > 0; --length)
                        cell += letters[random.between(0, static_cast<int>(letters.size()) - 1)];
                }
            }
            QVERIFY2(readCellBlock(writeCellBlock(block)) == block, writeCellBlock(block).c_str());
        }
    }

    void valuesKeepTheirTypes()
    {
        QCOMPARE(jsonOfTyped("2.50"), "2.50");
        QCOMPARE(jsonOfTyped("[1, true]"), "[1,true]");
        QCOMPARE(jsonOfTyped("007"), "\"007\"");
        QCOMPARE(jsonOfTyped("5 // or so"), "\"5 // or so\"");
        QCOMPARE(typedOfJson("\"home\""), "home");
        for (const char* json : {"\"\"", "\"5\"", "\"true\"", "\" x\"", "\"a\\nb\"", "\"[1\"", "null", "{\"a\":1}"})
            QCOMPARE(jsonOfTyped(typedOfJson(json)), json);
        QVERIFY(optionOfTyped("1.5") == OptionValue(1.5));
        QVERIFY(optionOfTyped("[1]") == OptionValue(std::string("[1]")));
    }
};

HEXWRIGHT_TEST(TypedTextTest)
