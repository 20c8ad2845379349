#include "boards.h"
#include "former_layouts.h"
#include "samples/samples.h"
#include "support/test.h"

#include <QDir>

namespace hexwright {

class CatalogueTest : public QObject {
    Q_OBJECT

    struct Mode {
        std::string name;
        std::string category;
        std::string engine;
        Rules rules;
        int width;
        int height;
        Options options;
    };

    static std::vector<Mode> modes()
    {
        const auto clocks = [](std::int64_t bank, std::int64_t turn, Options more = {}) {
            more.insert({{"bankSeconds", bank}, {"turnSeconds", turn}});
            return more;
        };
        const auto count = [](std::int64_t number) { return OptionValue(number); };
        const auto circuit = [&](const char* name, int side) {
            return Mode{
                name, "Connection", "Circuit", rulesNamed("circuit"), side, side, clocks(20, 5, {{"swap", true}})};
        };
        const auto breach = [&](const char* name, int width, int height) {
            const Options options = clocks(20, 5, {{"forward", std::string("down")}});
            return Mode{name, "Tactics", "Breach", rulesNamed("breach"), width, height, options};
        };
        const auto cache = [&](const char* name, int width, int height) {
            return Mode{name, "Resource planning", "Cache", rulesNamed("cache"), width, height, clocks(20, 5)};
        };
        const auto frontline = [&](const char* name) {
            return Mode{
                name, "Strategy", name, rulesNamed("frontline"), 9, 9, clocks(90, 20, {{"ordersPerTurn", count(3)}})};
        };
        return {circuit("Relay", 4),
                circuit("Bridge", 5),
                circuit("Nexus", 6),
                circuit("Overload", 7),
                circuit("Grid", 8),
                breach("Scout", 5, 5),
                breach("Widefront", 7, 5),
                breach("Crossfire", 5, 5),
                breach("Longmarch", 5, 7),
                cache("Stack", 5, 4),
                cache("Reserve", 6, 4),
                cache("Cascade", 7, 5),
                cache("Staircase", 6, 6),
                {"Barrage", "Territory", "Barrage", rulesNamed("barrage"), 8, 8, clocks(60, 10)},
                {"Citadel", "Siege", "Citadel", rulesNamed("citadel"), 5, 5, clocks(60, 10, {{"levels", count(7)}})},
                frontline("Frontline"),
                frontline("Imperium"),
                {"Imperium battle",
                 "Real-time",
                 "Imperium RTS",
                 rulesNamed("frontline"),
                 48,
                 32,
                 {{"totalSeconds", count(420)}}},
                {"Gladius",
                 "Duel",
                 "Gladius",
                 rulesNamed("gladius"),
                 0,
                 0,
                 {{"rounds", count(3)}, {"beatsPerRound", count(30)}}}};
    }

    static std::set<Cell> piecesOf(const Scenario& board, int seat)
    {
        std::set<Cell> cells;
        for (const Piece& piece : board.pieces) {
            if (piece.seat == seat)
                cells.insert(piece.at);
        }
        return cells;
    }

private slots:
    void holdsEveryModeWithItsCategoryBoardAndClocks()
    {
        const std::vector<Scenario> boards = boardCatalogue();
        QCOMPARE(boards.size(), modes().size());
        QCOMPARE(QDir(sourcePath("scenarios/boards")).entryList(QDir::Files).size(), std::ssize(boards));
        for (auto board = boards.begin(); const Mode& mode : modes()) {
            const char* const name = mode.name.c_str();
            QCOMPARE(board->name, mode.name);
            QVERIFY2(*board == shippedBoard(QString(name).toLower().replace(' ', '-')), name);
            QVERIFY2(board->rules == mode.rules && std::ranges::includes(board->options, mode.options), name);
            QCOMPARE(board->properties.at("category"), '"' + mode.category + '"');
            QCOMPARE(board->properties.at("engine"), '"' + mode.engine + '"');
            QVERIFY2(board->grid == (mode.rules == rulesNamed("circuit") ? GridKind::Hex : GridKind::Square), name);
            if (mode.width > 0) {
                QVERIFY2((board->tiles.bounds() == CellBox{{0, 0}, {mode.width - 1, mode.height - 1}}), name);
                QCOMPARE(board->tiles.size(), mode.name == "Staircase" ? 21 : mode.width * mode.height);
            }
            ++board;
        }
        shippedBoard("staircase").tiles.forEach([](Cell cell, Tile /*tile*/) { QVERIFY(cell.q + cell.r < 6); });
    }

    void setsThePiecesOfBreachAndBarrage()
    {
        const std::map<std::string, int> rowsOf{{"Scout", 1}, {"Widefront", 1}, {"Crossfire", 2}, {"Longmarch", 2}};
        for (const Scenario& board : boardCatalogue()) {
            if (board.rules->board->stretches)
                continue;
            std::set<Cell> first;
            std::set<Cell> second;
            const int rows = rowsOf.contains(board.name) ? rowsOf.at(board.name) : 0;
            board.tiles.forEach([&](Cell cell, Tile /*tile*/) {
                if (cell.r < rows)
                    first.insert(cell);
                if (cell.r > board.tiles.bounds().max.r - rows)
                    second.insert(cell);
            });
            if (board.rules == rulesNamed("barrage")) {
                first = {{0, 2}, {2, 0}, {5, 0}, {7, 2}};
                second = {{0, 5}, {2, 7}, {5, 7}, {7, 5}};
            }
            QVERIFY2(piecesOf(board, 1) == first && piecesOf(board, 2) == second, board.name.c_str());
            QCOMPARE(board.pieces.size(), first.size() + second.size());
        }
    }

    void bothSeatsChooseFromAllNationsAndGladiators()
    {
        const std::map<std::string, std::size_t> choices{{"Imperium", 7}, {"Imperium battle", 7}, {"Gladius", 4}};
        for (const Scenario& board : boardCatalogue()) {
            const auto rules = makeRuleSet(board);
            for (const SeatInfo& seat : rules->seats())
                QCOMPARE(seat.heroes.size(), choices.contains(board.name) ? choices.at(board.name) : 0);
            QCOMPARE(ticksASecondOf(board) > 0, board.name == "Imperium battle");
        }
    }

    void refusesToPlayALayout()
    {
        QCOMPARE(errorOf([] { makeRuleSet(formerLayout("citadel")); }),
                 "“Citadel” is a layout without rules, so it cannot be played");
    }
};

HEXWRIGHT_TEST(CatalogueTest)

} // namespace hexwright
