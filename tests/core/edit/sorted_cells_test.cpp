#include "base/random.h"
#include "grid/footprints.h"
#include "support/test.h"

#include <set>

namespace hexwright {

class SortedCellsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithASetHoweverDenseTheCells()
    {
        Random random(1);
        for (const int side : {1, 3, 20, 100, 1'000'000}) {
            std::vector<Cell> cells(300);
            const auto any = [&] { return static_cast<int>(random.below(side)) - side / 2; };
            std::ranges::generate(cells, [&] { return Cell{any(), any()}; });
            QVERIFY(std::ranges::equal(sortedCells(cells), std::set(cells.begin(), cells.end())));
        }
        QVERIFY(sortedCells({}).empty());
    }
};

HEXWRIGHT_TEST(SortedCellsTest)

} // namespace hexwright
