#include "base/random.h"
#include "edit/copies.h"
#include "formats/formats.h"
#include "inspection.h"
#include "support/scratch.h"
#include "validate/acceptance.h"

namespace hexwright {

/// A random map with a symmetry. Each copy has one thing of every sort, and all lists go by copy.
class TwinnedMap {
public:
    enum Flaw {
        Repainted,
        Holed,
        MovedStart,
        MovedPoint,
        OtherBreeder,
        ExtraUnit,
        ShortLane,
        GrownArea,
        LargerWave,
        LostWave,
        LaterTrigger,
        Flaws
    };

    TwinnedMap(GridKind grid, SymmetryKind kind, std::uint64_t seed)
        : m_random(seed),
          m_symmetry(Tiling(grid), kind, {m_random.below(20) / 10.0, m_random.below(20) / 10.0}, m_random.below(6))
    {
        map.name = "Twins";
        map.grid = grid;
        forEachCellIn({{-8, -8}, {8, 8}}, [&](Cell cell) { paint(cell, Terrain::Generic); });
        for (const Cell cell : map.tiles.cells()) {
            if (m_random.below(6 * m_symmetry.count()) == 0)
                paint(cell, m_random.below(2) == 0 ? Terrain::Wall : Terrain::Difficult);
        }
        for (Cell& spot : m_spots)
            spot = clearing();
        for (int copy = 0; copy < m_symmetry.count(); ++copy)
            furnish(copy);
    }

    /// Returns what a finding must mark for it.
    Cell spoil(Flaw flaw)
    {
        const int copy = m_random.below(m_symmetry.count());
        const auto at = [&](int spot, Cell step = {}) { return m_symmetry.copies()[copy](m_spots.at(spot) + step); };
        const auto piece = [&](int spot) -> Piece& { return *std::ranges::find(map.pieces, at(spot), &Piece::at); };
        const auto waveOf = [&](std::string_view card) {
            return std::ranges::find_if(
                map.waves, [&](const Wave& wave) { return wave.card == card && wave.point == named("Point", copy); });
        };
        const auto point = [&] { return std::ranges::find(map.pieces, named("Point", copy), &Piece::name)->at; };
        switch (flaw) {
        case Repainted: map.tiles.set(at(5), tileOf(Terrain::Trap)); return at(5);
        case Holed: map.tiles.set(at(5, south), {}); return at(5, south);
        case MovedStart: return piece(0).at = at(0, south);
        case MovedPoint: return piece(1).at = at(1, south);
        case OtherBreeder: piece(2).card = "hive"; return at(2);
        case ExtraUnit:
            return map.pieces.emplace_back(Piece{.kind = PieceKind::Unit, .at = at(2, south), .card = "grub"}).at;
        case ShortLane: map.lanes[copy].hexes.pop_back(); return at(3, south);
        case GrownArea: return map.areas[copy].hexes.emplace_back(at(4, south));
        case LargerWave: ++waveOf("grub")->grows; return point();
        case LostWave: map.waves.erase(waveOf("ogre")); return point();
        default: map.triggers[copy].effects.front().after = 2; return at(4);
        }
    }

    Scenario map;

private:
    static constexpr Cell south{0, 1};

    static std::string named(const char* sort, int copy) { return sort + std::to_string(copy); }

    void paint(Cell cell, Terrain terrain)
    {
        for (const Isometry& way : m_symmetry.copies())
            map.tiles.set(way(cell), tileOf(terrain));
    }

    /// Two plain tiles of its own, well away from their twins.
    Cell clearing()
    {
        for (;;) {
            const Cell cell{m_random.between(-7, 7), m_random.between(-7, 7)};
            const std::vector<Cell> all = m_symmetry.spread(std::array{cell, cell + south});
            const auto isNear = [&](const Isometry& way) { return distance(map.grid, way(cell), cell) < 5; };
            if (std::ranges::count_if(m_symmetry.copies(), isNear) > 1 ||
                std::ranges::any_of(all, [&](Cell each) { return m_used.contains(each); }))
                continue;
            m_used.insert(all.begin(), all.end());
            paint(cell, Terrain::Generic);
            paint(cell + south, Terrain::Generic);
            return cell;
        }
    }

    void furnish(int copy)
    {
        const Isometry& way = m_symmetry.copies()[copy];
        const std::string point = named("Point", copy);
        const std::string lane = named("Lane", copy);
        map.pieces.push_back(startOf(copy + 1, way(m_spots[0])));
        map.pieces.push_back({.kind = PieceKind::Spawn, .at = way(m_spots[1]), .name = point});
        map.pieces.push_back({.kind = PieceKind::Breeder, .at = way(m_spots[2]), .card = "nest", .lane = lane});
        map.lanes.push_back({.name = lane, .hexes = {way(m_spots[3]), way(m_spots[3] + south)}});
        map.areas.push_back({named("Area", copy), {way(m_spots[4])}});
        map.waves.push_back({.round = 2, .every = 3, .point = point, .card = "grub", .lane = lane});
        map.waves.push_back({.round = 9, .point = point, .card = "ogre", .count = 2});
        map.triggers.push_back({.when = TriggerKind::Area,
                                .subject = named("Area", copy),
                                .effects = {{.kind = EffectKind::Spawn, .card = "grub", .point = point}}});
    }

    Random m_random;
    Symmetry m_symmetry;
    std::array<Cell, 6> m_spots;
    std::set<Cell> m_used;
};

class NearSymmetryTest : public QObject {
    Q_OBJECT

    static std::vector<Finding> oddIn(const Scenario& scenario)
    {
        std::vector<Finding> findings = validate(scenario);
        std::erase_if(findings, [](const Finding& finding) { return finding.check != nearlySymmetricCheck; });
        return findings;
    }

    static Scenario duel() { return readScenarioFile(sourcePath("scenarios/duel.json")).scenario; }

    /// One team, and three lanes.
    static Scenario coop()
    {
        Scenario map = TwinnedMap(GridKind::Hex, SymmetryKind::Turn3, 1).map;
        for (Piece& piece : map.pieces)
            piece.team = piece.kind == PieceKind::Start ? 1 : 0;
        return map;
    }

private slots:
    void justWhatWasBrokenIsNamed_data()
    {
        QTest::addColumn<int>("grid");
        QTest::addColumn<int>("kind");
        using enum SymmetryKind;
        for (const GridKind grid : {GridKind::Hex, GridKind::Square}) {
            for (const SymmetryKind kind : {Mirror, TwoMirrors, Turn2, Turn3, Turn4, Turn6}) {
                if (gridAllows(grid, kind))
                    QTest::addRow("%s %s", std::string(nameOf(grid)).c_str(), std::string(nameOf(kind)).c_str())
                        << static_cast<int>(grid) << static_cast<int>(kind);
            }
        }
    }

    void justWhatWasBrokenIsNamed()
    {
        QFETCH(const int, grid);
        QFETCH(const int, kind);
        for (int seed = 0; seed < TwinnedMap::Flaws; ++seed) {
            TwinnedMap twinned(static_cast<GridKind>(grid), static_cast<SymmetryKind>(kind), 100 * kind + seed);
            QCOMPARE(linesOf(oddIn(twinned.map)), "");

            Random random(seed + 100 * kind + grid);
            std::set flaws{seed};
            for (int more = random.below(4); more > 0; --more)
                flaws.insert(random.below(TwinnedMap::Flaws));
            std::vector<Cell> spoiled;
            spoiled.reserve(flaws.size());
            for (const int flaw : flaws)
                spoiled.push_back(twinned.spoil(static_cast<TwinnedMap::Flaw>(flaw)));

            std::vector<Finding> findings = oddIn(twinned.map);
            const QByteArray found = QByteArray::number(seed) + ": " + linesOf(findings).toUtf8();
            QVERIFY2(findings.size() == flaws.size(), found);
            for (const Cell cell : spoiled) {
                QVERIFY2(
                    std::ranges::any_of(
                        findings, [&](const Finding& finding) { return std::ranges::count(finding.at, cell) > 0; }),
                    found);
            }
            for (Scenario mended = twinned.map; !findings.empty();) {
                const std::size_t before = findings.size();
                mended = afterFix(mended, findings.front());
                findings = oddIn(mended);
                QVERIFY2(findings.size() == before - 1, found + "\nthen\n" + linesOf(findings).toUtf8());
            }
        }
    }

    void itSaysWhatDiffersAndWhere()
    {
        Scenario map = duel();
        QCOMPARE(linesOf(oddIn(map)), "");
        map.waves[1].count = 3;
        map.tiles.set({1, 3}, tileOf(Terrain::Trap));
        const std::vector<Finding> findings = oddIn(map);
        VERIFY_CONTAINS(
            linesOf(findings),
            "warning: the map is nearly symmetric, but -1,-3 has “Generic” where its twin 1,3 has “Trap” @-1,-3 @1,3");
        VERIFY_CONTAINS(linesOf(findings), "but wave 2 at “B” differs from its twin, wave 1 at “A”");
        QVERIFY(findings.back().holder == (Holder{Holder::Kind::Wave, 1}));
        QVERIFY(afterFix(map, findings.front()).tiles.at({-1, -3}) == tileOf(Terrain::Trap));
        QVERIFY(afterFix(map, findings.back()).waves == duel().waves);
    }

    void theFixLaysNoWallUnderAPiece()
    {
        Scenario map = duel();
        const Cell under = map.piecesOf(PieceKind::Spawn).front().at;
        map.tiles.set(Cell{} - under, tileOf(Terrain::Wall));
        std::erase_if(map.pieces, [&](const Piece& piece) { return piece.at == Cell{} - under; });
        QVERIFY(afterFix(map, oddIn(map).at(0)).tiles == duel().tiles);
    }

    void mapsThatAreNotMeantToBeSymmetricAreLeftAlone()
    {
        Scenario map = duel();
        Random random(1);
        for (const Cell cell : map.tiles.cells()) {
            if (random.below(4) == 0)
                map.tiles.set(cell, tileOf(Terrain::Difficult));
        }
        QCOMPARE(linesOf(oddIn(map)), "");

        Scenario begun = openField(9);
        begun.pieces = {startOf(1, {2, 2}), startOf(2, {6, 6})};
        begun.tiles.set({3, 6}, tileOf(Terrain::Wall));
        QCOMPARE(linesOf(oddIn(begun)), "");
    }

    void twinsMayHaveTheirOwnWords()
    {
        Scenario map = TwinnedMap(GridKind::Hex, SymmetryKind::Turn2, 1).map;
        for (int seat = 1; Trigger & trigger : map.triggers) {
            trigger.effects.push_back({.kind = EffectKind::Message, .text = trigger.subject + " is lost"});
            trigger.effects.push_back({.kind = EffectKind::Count, .name = trigger.subject});
            trigger.conditions.push_back({.reading = {.of = Quantity::Seat}, .atLeast = seat, .atMost = seat});
            ++seat;
        }
        const auto spawnAt = [](const char* point) {
            return Effect{.kind = EffectKind::Spawn, .card = "ogre", .point = point};
        };
        map.triggers.push_back({.number = 5, .effects = {{.kind = EffectKind::Rad, .amount = 3}, spawnAt("Point0")}});
        VERIFY_CONTAINS(linesOf(oddIn(map)), "of trigger 3 has no twin at");
        QCOMPARE(linesOf(oddIn(afterFix(map, oddIn(map).at(0)))), "");
        map.triggers.push_back({.number = 5, .effects = {spawnAt("Point1")}});
        map.pieces.front().card = "another hero";
        QCOMPARE(linesOf(oddIn(map)), "");
    }

    void withoutRivalsABossAndStaggeredWavesAreTheDesign()
    {
        Scenario map = coop();
        map.waves.push_back({.round = 12, .point = "Point1", .card = "boss"});
        map.pieces.front().at = {};
        QCOMPARE(linesOf(oddIn(map)), "");

        map.waves[2].count = 9;
        QCOMPARE(oddIn(map).size(), 1U);
        VERIFY_CONTAINS(linesOf(oddIn(map)), "wave 3 at “Point1” differs from its twin");

        for (int round = 1; Wave & wave : map.waves)
            wave.round = round++;
        QCOMPARE(linesOf(oddIn(map)), "");
    }
};

HEXWRIGHT_TEST(NearSymmetryTest)

} // namespace hexwright
