#include "arenas.h"
#include "balance/judging.h"
#include "catalog/catalog.h"
#include "generate/generate.h"
#include "support/test.h"

namespace hexwright::balance {

/// Nothing but the rules and the shape of the map decides who wins: no direction, and no place in a list.
class EvennessTest : public QObject {
    Q_OBJECT

    /// The seeds are fixed, and a sound engine passes all the comparisons for 99 choices of them in 100.
    static constexpr double z = 3.6;

    struct Subject {
        Scenario map;
        std::int64_t games;
        bool symmetric;
        /// Those that keep what the rules call forward, or an edge.
        std::vector<Isometry> ways;
    };

    static Scenario withBots(Scenario board, std::string bot)
    {
        board.targets.bots = {std::move(bot)};
        return board;
    }

    static Subject subjectOf(std::string_view rules)
    {
        const Cell far{-37, 51};
        const auto hex = [&](bool flipped, int turns) { return Isometry{GridKind::Hex, flipped, turns, far}; };
        const auto square = [&](bool flipped, int turns) { return Isometry{GridKind::Square, flipped, turns, far}; };
        const auto board = [](const QString& name) { return arenaAt("scenarios/boards/" + name + ".json"); };
        if (rules == "arena")
            return {arenaAt("scenarios/duel.json"), 3000, true, {hex(false, 1), hex(true, 3)}};
        if (rules == "territory")
            return {generate::generateMap({.seed = 8, .symmetry = SymmetryKind::Turn2}),
                    2000,
                    true,
                    {hex(false, 3), hex(true, 1)}};
        if (rules == "circuit")
            return {board("bridge"), 4000, false, {hex(false, 0), hex(false, 3)}};
        if (rules == "breach")
            return {board("crossfire"), 4000, false, {square(true, 0), square(false, 2)}};
        if (rules == "cache")
            return {board("reserve"), 4000, false, {square(false, 0), square(true, 3)}};
        if (rules == "barrage")
            return {board("barrage"), 600, false, {square(true, 0), square(false, 1)}};
        if (rules == "citadel")
            return {board("citadel"), 600, false, {square(true, 0), square(false, 1)}};
        if (rules == "frontline")
            return {withBots(board("frontline"), "novice"), 150, false, {square(true, 0), square(false, 1)}};
        if (rules == "gladius")
            return {withBots(board("gladius"), "novice"), 400, true, {square(true, 0), square(false, 1)}};
        return {};
    }

    static Scenario carried(const Scenario& map, const Isometry& way)
    {
        Scenario moved = map;
        moved.tiles = {};
        moved.options.erase("forward"); // the pieces then say which way that is
        map.tiles.forEach([&](Cell cell, Tile tile) { moved.tiles.set(way(cell), tile); });
        for (Piece& piece : moved.pieces) {
            piece.at = way(piece.at);
            piece.facing = way.facing(piece.facing);
        }
        for (Lane& lane : moved.lanes)
            std::ranges::transform(lane.hexes, lane.hexes.begin(), way);
        for (Area& area : moved.areas)
            std::ranges::transform(area.hexes, area.hexes.begin(), way);
        return moved;
    }

    static Tally played(const Scenario& map, std::int64_t games, std::uint64_t seed = 1)
    {
        return runBatch(withQuickBot(map), {seed, games}, {allThreads()}).tally;
    }

private slots:
    void noDirectionFavoursASeat_data()
    {
        QTest::addColumn<int>("rules");
        for (int rules = 0; allRules()[rules]->isPlayable(); ++rules)
            QTest::newRow(std::string(allRules()[rules]->name).c_str()) << rules;
    }

    void noDirectionFavoursASeat()
    {
        QFETCH(int, rules);
        const Subject subject = subjectOf(allRules()[rules]->name);
        const Tally original = played(subject.map, subject.games);
        QVERIFY(original.wins[0] > 0 && original.wins[1] > 0);
        const auto text = [](const Tally& tally) {
            return QStringLiteral("%1 : %2").arg(tally.wins[0]).arg(tally.wins[1]);
        };
        if (subject.symmetric)
            QVERIFY2(pairedChange(original.wins[0], original.wins[1], original.games, z).covers(0),
                     qPrintable(text(original)));
        std::uint64_t seed = 1;
        for (const Isometry& way : subject.ways) {
            const Tally moved = played(carried(subject.map, way), subject.games, ++seed);
            const QString both = text(original) + " became " + text(moved);
            QVERIFY2(differenceOf(rateOf(original.wins[0], original.games, z), rateOf(moved.wins[0], moved.games, z))
                         .covers(0),
                     qPrintable(both));
            QVERIFY2(differenceOf(original.rounds.mean(z), moved.rounds.mean(z)).covers(0), qPrintable(both));
        }
    }

    void theOrderOfPiecesAndWavesChangesNoGame()
    {
        for (const char* name : {"breeder-hunt", "crossroads", "duel", "last-light"}) {
            Scenario map = arenaAt(QStringLiteral("scenarios/%1.json").arg(name));
            const auto reversed = [&] {
                Scenario other = map;
                std::ranges::reverse(other.pieces);
                std::ranges::reverse(other.waves);
                return other;
            };
            const Tally drawn = played(map, 60);
            const Tally drawnReversed = played(reversed(), 60);
            QVERIFY2(drawn.events == drawnReversed.events && drawn.wins == drawnReversed.wins, name);

            setOption(map, "tieOrder=listed");
            QVERIFY2(played(map, 60).events != played(reversed(), 60).events, name);
        }
    }
};

HEXWRIGHT_TEST(EvennessTest)

} // namespace hexwright::balance
