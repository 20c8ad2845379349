#include "serial/script_json.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class ScriptTest : public QObject {
    Q_OBJECT

    static Script read(const QByteArray& json)
    {
        Notices notices;
        return readScript(requoted(json).toStdString(), notices);
    }

private slots:
    void entriesKeepTheirOrderAndFields()
    {
        const Script script =
            read("[{'round': 2, 'seat': 1, 'by': [3, 4], 'do': 'Order', 'at': [2, 4], 'card': 'Lancer'},"
                 " {'round': 1, 'seat': 2, 'do': 'timeout'}]");
        QCOMPARE(script.size(), 2U);
        QCOMPARE(script[0].round, 2);
        QCOMPARE(script[0].verb, "order");
        QCOMPARE(*script[0].by, (Cell{3, 4}));
        QCOMPARE(*script[0].at, (Cell{2, 4}));
        QCOMPARE(script[0].card, "Lancer");
        QCOMPARE(script[1].seat, 2);
        QVERIFY(!script[1].at);
        QVERIFY(read("[]").empty());
    }

    void errorsNameTheEntry()
    {
        VERIFY_CONTAINS(errorOf([] { read("{}"); }), "not a script");
        VERIFY_CONTAINS(errorOf([] { read("[{'round': 1, 'seat': 1}]"); }), "[0]: “do” is missing");
        VERIFY_CONTAINS(errorOf([] { read("[{'round': 0, 'seat': 1, 'do': 'move'}]"); }), "[0].round");
    }
};

HEXWRIGHT_TEST(ScriptTest)
