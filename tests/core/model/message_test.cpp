#include "base/spelling.h"
#include "support/test.h"

using namespace hexwright;

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void aDesignersTextIsNeverAPattern()
    {
        QCOMPARE(Message::tr("%1 meets %2, 100%").arg("%2").arg(7).english(), "%2 meets 7, 100%");
    }

    void nestedMessagesAreTranslatedAndNamesAreNot()
    {
        const Message message = Message::tr("%1 and %2").arg(Message::tr("wall")).arg("wall");
        QCOMPARE(message.render([](std::string_view id) { return id == "wall" ? "Mauer" : "%2 und %1"; }),
                 "wall und Mauer");
    }

    void anErrorNamesFilePlaceAndCause()
    {
        const Error error(Message::tr("bad"), Message::tr("line %1").arg(3));
        QCOMPARE(error.inFile("a.json").inFile("outer.json").what(), "a.json: line 3: bad");
    }

    void onlyCloseNamesAreSuggested()
    {
        const auto known = std::to_array<std::string_view>({"tiles", "pieces", "lanes"});
        QCOMPARE(nearestName("Peices", known), "pieces");
        QVERIFY(!nearestName("weather", known));
    }
};

HEXWRIGHT_TEST(MessageTest)
