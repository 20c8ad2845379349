#include "base/random.h"
#include "model/typed_values.h"
#include "support/test.h"

namespace hexwright {

class TypedNumbersTest : public QObject {
    Q_OBJECT

    using Spellings = std::initializer_list<const char*>;
    using enum TypedUnit;

    static void expect(int number, TypedUnit unit, Spellings spellings)
    {
        for (const char* text : spellings)
            QVERIFY2(typedWhole(text, unit) == number, text);
    }

    static QString refusal(const char* text, TypedUnit unit = None)
    {
        return errorOf([&] { readWhole(text, 0, 5000, unit); });
    }

private slots:
    void wholeNumbersAreReadAsPeopleTypeThem()
    {
        expect(3, None, {"3", " 3 ", "+3", "+ 3", "3.0", "3,00", "03", "3 rounds", "3 Runden", "3×", "\u00a03\t"});
        expect(-3, None, {"-3", "−3", "–3", "- 3"});
        expect(1000, None, {"1000", "1,000", "1.000", "1 000", "1\u202f000", "1'000", "1,000.00", "1.000,0", "1e3"});
        expect(1234567, None, {"1,234,567", "1.234.567"});
        expect(45, Percent, {"45", "45%", "45 %", "45 Prozent", "0.45", "0,45"});
        expect(1, Percent, {"1", "1%"});
        expect(45, Minutes,
               {"45", "45 min", "45min", "45 Min.", "45 Minuten", "45'", "0:45", "0,75 h", "45:00 min", "ca. 45"});
        expect(90, Minutes,
               {"1h30", "1h 30", "1 h 30 min", "1:30", "1:30 h", "1:30:00", "1.5h", "1,500 h", "1 Std. 30 Min."});
        expect(90, Seconds, {"90", "90 s", "1:30", "1m30", "1.5 min", "1 min 30 sek"});
    }

    void aLoneMarkIsAFractionWhereFractionsAreMeant()
    {
        QCOMPARE(readDecimal("0,5", 0, 9), 0.5);
        QCOMPARE(readDecimal(".5", 0, 9), 0.5);
        QCOMPARE(readDecimal("1,500", 0, 9), 1.5);
        QCOMPARE(readDecimal("1.500,5", 0, 9999), 1500.5);
        QCOMPARE(readDecimal("1:30", 0, 9, MinutesARound), 1.5);
        QCOMPARE(readDecimal("90 s", 0, 9, MinutesARound), 1.5);
        QCOMPARE(readDecimal("6,3 cm", 0, 99, Millimetres), 63.0);
    }

    void aRefusalNamesItsCause()
    {
        for (const char* text : {"x", "4o", "1,5", "1,00,0", "1.000,000.0", "1 2", "--3", "-1", "5001", "nan", "1e999",
                                 "99999999999999999999", "40-60", ","})
            VERIFY_CONTAINS(refusal(text), "is not a whole number from 0 to 5000");
        for (const char* text : {"soon", "1h90", "30 min 1 h", "1:75", "1:", "1:2:3:4", "h"})
            VERIFY_CONTAINS(refusal(text, Minutes), "is not a length of time");
        VERIFY_CONTAINS(refusal(" "), "a number is needed");
        VERIFY_CONTAINS(refusal("45%"), "unit");
        VERIFY_CONTAINS(refusal("5 rounds", Minutes), "unit");
        VERIFY_CONTAINS(refusal("0.5%", Percent), "not a whole number");
        VERIFY_CONTAINS(refusal("90 s", Minutes), "whole number of minutes");
        VERIFY_CONTAINS(refusal("45:00", Minutes), "write “45:00 h” or “45:00 min”");
    }

    void rangesAreReadAsPeopleTypeThem()
    {
        for (const char* text : {"40-60", "40–60", "40 - 60", "40..60", "40…60", "40 to 60", "von 40 bis 60",
                                 "between 40 and 60", "40-60 min", "40-1h", "0:40-1:00"})
            QVERIFY2(readBand(text, 100, Minutes) == (Band{40, 60}), text);
        for (const char* text : {"40-60%", "40% – 60%", "0.4-0.6"})
            QVERIFY2(readBand(text, 100, Percent) == (Band{40, 60}), text);
        QVERIFY(readBand("1-2 h", 999, Minutes) == (Band{60, 120}));
        QVERIFY(readBand("45", 999, Minutes) == (Band{41, 49}));
        QVERIFY(readBand("100", 100, Percent) == (Band{90, 100}));
        QVERIFY(typedRange("-4--2") == std::pair(-4, -2));
        VERIFY_CONTAINS(errorOf([] { readBand("60-40", 100, None); }), "smaller number first");
        VERIFY_CONTAINS(errorOf([] { readBand("40-160", 100, None); }), "between 0 and 100");
        VERIFY_CONTAINS(errorOf([] { readBand("40-", 100, None); }), "such as 40-60");
    }

    void sizesListsAndSeedsAreToo()
    {
        for (const char* text : {"40x30", "40 X 30", "40 × 30", "40 by 30", "40*30"})
            QVERIFY2(typedSize(text) == std::pair(40, 30), text);
        QVERIFY(typedList("1,2, 5;100,200,, 1,000") ==
                (std::vector<std::string>{"1", "2", "5", "100", "200", "1,000"}));
        QVERIFY(typedLargeNumber(" 18,446,744,073,709,551,615 ") == std::numeric_limits<std::uint64_t>::max());
        QVERIFY(!typedLargeNumber("18446744073709551616") && !typedLargeNumber("") && !typedLargeNumber("-1"));
    }

    void anOptionTakesTheUnitThatItNames()
    {
        const OptionSpec limit{"limit", std::int64_t{60}, Message::verbatim("Time limit (s)"), {}, 10, 3600};
        QVERIFY(readTypedOption(limit, " 2 min") == OptionValue(std::int64_t{120}));
        VERIFY_CONTAINS(errorOf([&] { readTypedOption(limit, "5%"); }), "option limit: “5%”");
    }

    void whatIsShownIsReadBackAndNoTextBreaksTheReader()
    {
        Random random(7);
        constexpr std::string_view letters = "0123456789.,:-+ ehm%x'";
        for (int round = 0; round < 3000; ++round) {
            const auto unit = static_cast<TypedUnit>(random.below(6));
            const int number = random.below(1'000'000);
            QCOMPARE(readDecimal(shownDecimal(number / 1000.0), 0, 1000, unit), number / 1000.0);
            QVERIFY(readBand(shownBand({number / 2, number}), 1'000'000, unit) == (Band{number / 2, number}));
            std::string text;
            while (random.below(7) != 0)
                text += letters[random.below(static_cast<int>(letters.size()))];
            errorOf([&] {
                const Band band = readBand(text, 100, unit);
                QVERIFY2(0 <= band.least && band.least <= band.most && band.most <= 100, text.c_str());
            });
        }
    }
};

HEXWRIGHT_TEST(TypedNumbersTest)

} // namespace hexwright
