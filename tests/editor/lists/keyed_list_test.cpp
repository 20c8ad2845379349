#include "lists/row_list.h"
#include "support/test.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace hexwright {

class KeyedListTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheRowsWhoseKeysStay()
    {
        RowList list;
        const QAbstractItemModelTester tester(&list);
        list.setRows({{.key = "a"}, {.key = "b"}, {.key = "c"}});
        const QPersistentModelIndex first = list.index(0);
        const QPersistentModelIndex middle = list.index(1);
        const QPersistentModelIndex last = list.index(2);

        list.setRows({{.key = "a"}, {.key = "x"}, {.key = "y"}, {.key = "c", .title = "Renamed"}});
        QCOMPARE(first.row(), 0);
        QVERIFY(!middle.isValid());
        QCOMPARE(last.row(), 3);
        QCOMPARE(list.at<Row>(3).title, "Renamed");
        QVERIFY(list.at<Row>(4) == Row());
    }

    void tellsViewsOnlyOfAChange()
    {
        RowList list;
        list.setRows({{.key = "a"}});
        const QSignalSpy changes(&list, &RowList::dataChanged);
        list.setRows({{.key = "a"}});
        QCOMPARE(changes.size(), 0);
        list.setRows({{.key = "a", .current = true}});
        QCOMPARE(changes.size(), 1);
    }
};

HEXWRIGHT_TEST(KeyedListTest)

} // namespace hexwright
