#include "base/random.h"
#include "core/edit/two_scenarios.h"
#include "edit/area_painting.h"
#include "edit/clip.h"
#include "edit/compass_names.h"
#include "edit/copies.h"
#include "edit/field_edits.h"
#include "edit/lane_edits.h"
#include "edit/part_edits.h"
#include "edit/piece_edits.h"
#include "edit/wave_edits.h"
#include "support/test.h"

#include <QRegularExpression>

namespace hexwright {

constexpr std::array allHexSymmetries{SymmetryKind::Mirror, SymmetryKind::TwoMirrors, SymmetryKind::Turn2,
                                      SymmetryKind::Turn3, SymmetryKind::Turn6};

Effect spawnEffectAt(std::string point, int count = 1)
{
    return {.kind = EffectKind::Spawn, .card = "spider", .point = std::move(point), .count = count};
}

/// A hexagon of radius 8 round 0,0, which is edited with a symmetry.
class WaveLevel {
public:
    explicit WaveLevel(SymmetryKind kind = SymmetryKind::None) : symmetry(Tiling(), kind, {})
    {
        Scenario scenario;
        scenario.name = "Map";
        scenario.rules = defaultRules();
        for (const Cell cell : brushCells(GridKind::Hex, {}, 17))
            scenario.tiles.set(cell, plainTile);
        apply(importScenario(scenario));
    }

    [[nodiscard]] Scenario map() const { return resolved(project, "Map"); }
    void apply(const Patch& patch) { applyPatch(project, patch); }

    void place(Cell cell, PieceKind kind = PieceKind::Spawn)
    {
        apply(placePiece("Map", nextPiece(map(), kind, cell), {}, symmetry));
    }

    [[nodiscard]] Patch lane(const std::string& name, Cell from, Cell to) const
    {
        LaneCourse course(from, 1);
        course.insert(1, to);
        return shapeLane("Map", static_cast<int>(map().lanes.size()), course, name, symmetry);
    }

    void wave(const std::string& point)
    {
        apply(addWave("Map", {.round = 2, .point = point, .card = "spider"}, symmetry));
    }
    void setLane(int wave, const std::string& name)
    {
        apply(changeWave("Map", wave, {}, [&](Wave& changed) { changed.lane = name; }, symmetry));
    }

    void move(int piece, Cell to)
    {
        apply(movePart("Map", {.pieces = {piece}}, {.shift = to - map().pieces[piece].at}, symmetry));
    }

    /// Points on a lane, beside it, on an axis and on the centre, and two areas.
    void furnish()
    {
        project.cards.edit().push_back({.id = "spider", .kind = CardKind::Critter, .hp = 2});
        apply(lane("Road", {2, -7}, {1, -3}));
        for (const Cell cell : {Cell{2, -7}, Cell{3, -5}, Cell{0, -6}, Cell{0, 0}})
            place(cell);
        for (const Cell cell : {Cell{2, -5}, Cell{0, 0}})
            apply(paintArea("Map", static_cast<int>(map().areas.size()), {cell}, "Zone", symmetry));
    }

    /// "A:Road B:"
    [[nodiscard]] QString waves() const
    {
        QStringList words;
        for (const Wave& each : project.findScenario("Map")->waves)
            words << QString::fromStdString(each.point + ':' + each.lane);
        return words.join(' ');
    }

    Project project;
    Symmetry symmetry;
};

/// What happens when and on which hexes, told without any name, once `way` has moved the map.
QStringList whatHappensWhere(const ScenarioBody& map, const Isometry& way = {})
{
    const auto cells = [&](std::span<const Cell> hexes) {
        std::string text;
        for (const Cell cell : sortedCells(transformed(hexes, way)))
            text += cellText(cell) + ' ';
        return QString::fromStdString(text);
    };
    const auto region = [&](const auto& regions, const std::string& name) {
        const auto found = std::ranges::find_if(regions, [&](const auto& each) { return each.name == name; });
        return name.empty() ? QString() : found == regions.end() ? QString("lost") : cells(found->hexes);
    };
    const auto from = [&](const auto& arrival) {
        const auto point = std::ranges::find(map.pieces, arrival.point, &Piece::name);
        return arrival.point.empty()       ? QString()
               : point == map.pieces.end() ? QString("lost")
                                           : cells(std::array{point->at}) + "along " + region(map.lanes, arrival.lane);
    };
    QStringList lines;
    for (const Wave& wave : map.waves)
        lines << QString("wave %1 %2 %3 %4 at %5")
                     .arg(wave.round)
                     .arg(wave.count)
                     .arg(wave.until)
                     .arg(wave.grows)
                     .arg(from(wave));
    for (const Trigger& trigger : map.triggers) {
        for (const Effect& effect : trigger.effects) {
            lines << QString("trigger %1 %2: %3 %4 at %5")
                         .arg(trigger.number)
                         .arg(region(map.areas, trigger.subject), QString::fromStdString(effect.text))
                         .arg(effect.count.value_or(0))
                         .arg(effect.at ? cells(std::array{*effect.at}) : from(effect));
        }
    }
    lines.sort();
    return lines;
}

const std::string& anyNameOf(const auto& things, Random& random)
{
    return things[random.below(static_cast<int>(things.size()))].name;
}

Wave anyWaveOn(const ScenarioBody& map, Random& random)
{
    return {.round = random.between(1, 3),
            .every = 2,
            .point = anyNameOf(map.pieces, random),
            .card = "spider",
            .count = random.between(1, 2),
            .until = 9 * random.below(2),
            .grows = random.below(2)};
}

Trigger anyTriggerOn(const ScenarioBody& map, Random& random)
{
    Trigger trigger{.number = random.between(1, 40)};
    if (random.below(2) == 0) {
        trigger.when = TriggerKind::Area;
        trigger.subject = anyNameOf(map.areas, random);
    }
    const std::array effects{Effect{.text = "Run"}, spawnEffectAt(anyNameOf(map.pieces, random)),
                             Effect{.kind = EffectKind::Tile, .at = Cell{1, -random.between(3, 5)}, .type = "wall"}};
    for (const Effect& effect : effects) {
        if (random.below(2) == 0 || (&effect == &effects.back() && trigger.effects.empty()))
            trigger.effects.push_back(effect);
    }
    return trigger;
}

Patch anyScheduleEdit(const ScenarioBody& map, Random& random, const Symmetry& symmetry)
{
    const Wave wave = anyWaveOn(map, random);
    const Trigger trigger = anyTriggerOn(map, random);
    const int someWave = random.below(std::max(1, static_cast<int>(map.waves.size())));
    const int someTrigger = random.below(std::max(1, static_cast<int>(map.triggers.size())));
    switch (map.waves.empty() ? 0 : map.triggers.empty() ? 1 : random.below(8)) {
    case 0: return addWave("Map", wave, symmetry);
    case 1: return addTrigger("Map", trigger, symmetry);
    case 2: return changeWave("Map", someWave, {}, [](Wave& changed) { ++changed.grows; }, symmetry);
    case 3: return moveWave("Map", someWave, wave.point, wave.round, symmetry);
    case 4: return copyWave("Map", someWave, wave.point, wave.round, symmetry);
    case 5: return removeWaves("Map", {someWave}, symmetry);
    case 6: return changeTrigger("Map", someTrigger, {}, [trigger](Trigger& changed) { changed = trigger; }, symmetry);
    default: return removeTriggers("Map", {someTrigger}, symmetry);
    }
}

/// With waves and triggers that heed no symmetry.
WaveLevel anyLevel(SymmetryKind kind, Random& random)
{
    WaveLevel level(kind);
    level.furnish();
    for (int count = 0; count < 6; ++count) {
        level.apply(addWave("Map", anyWaveOn(level.map(), random), Symmetry()));
        level.apply(addTrigger("Map", anyTriggerOn(level.map(), random), Symmetry()));
    }
    return level;
}

QStringList placelessLines(const ScenarioBody& map)
{
    return whatHappensWhere(map).filter(QRegularExpression("^trigger \\d+ : Run"));
}

class HappeningsTest : public QObject {
    Q_OBJECT

private slots:
    void aWaveTakesTheLaneOfItsPoint()
    {
        WaveLevel level;
        level.apply(level.lane("West", {-4, 0}, {-4, 5}));
        level.apply(level.lane("East", {4, -5}, {4, 0}));
        for (const Cell cell : {Cell{-4, 0}, Cell{4, -5}, Cell{0, -4}})
            level.place(cell);
        level.wave("A");
        level.wave("C");
        QCOMPARE(level.waves(), "A:West C:");
        level.apply(moveWave("Map", 0, "B", 3, Symmetry()));
        level.apply(copyWave("Map", 0, "C", 3, Symmetry()));
        QCOMPARE(level.waves(), "B:East C: C:");
        level.apply(addTrigger("Map", {.effects = {spawnEffectAt("C")}}, Symmetry()));
        level.apply(level.lane("Middle", {0, -6}, {0, 0}));
        QCOMPARE(level.waves(), "B:East C:Middle C:Middle");
        QCOMPARE(level.map().triggers[0].effects[0].lane, "Middle");
        level.move(2, {-4, 2});
        level.move(1, {5, -5});
        QCOMPARE(level.waves(), "B:East C:West C:West");
        level.apply(changeTrigger("Map", 0, {}, [](Trigger& changed) { changed.effects[0].point = "B"; }, Symmetry()));
        QCOMPARE(level.map().triggers[0].effects[0].lane, "");
        level.place({4, -1}, PieceKind::Breeder);
        level.place({4, -2}, PieceKind::Unit);
        QCOMPARE(level.map().pieces[3].lane, "East");
        QCOMPARE(level.map().pieces[4].lane, "");
    }

    void theChoiceOfNoLaneOrOfAnotherStays()
    {
        WaveLevel level;
        level.apply(level.lane("West", {-4, 0}, {-4, 5}));
        level.apply(level.lane("East", {4, -5}, {4, 0}));
        level.place({-4, 0});
        level.place({4, -5});
        level.wave("A");
        level.wave("A");
        level.setLane(0, "");
        level.setLane(1, "East");
        level.move(0, {-4, 1});
        level.apply(widenLanes("Map", {0}, 2));
        level.apply(level.lane("Cross", {-6, 1}, {0, 1}));
        level.apply(copyWave("Map", 0, "B", 4, Symmetry()));
        QCOMPARE(level.waves(), "A: A:East B:");
    }

    void twinsFollowAndGoWithTheirPoints()
    {
        WaveLevel level(SymmetryKind::Turn3);
        level.place({0, -7});
        level.wave("A");
        level.apply(namingByCompass(level.lane("Middle road", {0, -7}, {0, -1}), "Map", &Message::english));
        QCOMPARE(level.waves(), "A:North road B:South-east road C:South-west road");
        QCOMPARE(twinsOfWave(level.map(), 1, level.symmetry), (std::vector{0, 2}));
        level.setLane(1, "North road");
        QCOMPARE(level.waves(), "A:South-west road B:North road C:South-east road");
        level.apply(deletePart("Map", {.pieces = {1}}, Symmetry()));
        QCOMPARE(level.waves(), "A:South-west road C:South-east road");
    }

    void twinsInOneTriggerFollowEachOtherThere()
    {
        WaveLevel level(SymmetryKind::Turn3);
        level.place({0, -7});
        level.place({0, 0});
        const auto afterChange = [&](const std::function<void(Trigger&)>& how) {
            WaveLevel copy = level;
            copy.apply(changeTrigger("Map", 0, {}, how, level.symmetry));
            return copy.map().triggers;
        };
        const auto only = [](std::vector<Effect> effects) {
            effects.push_back({.text = "Run"});
            return std::vector{Trigger{.number = 5, .effects = std::move(effects)}};
        };
        level.apply(addTrigger("Map", only({spawnEffectAt("A"), spawnEffectAt("B"), spawnEffectAt("C")}).front(),
                               level.symmetry));
        QVERIFY(afterChange([](Trigger& changed) { changed.effects[1].count = 3; }) ==
                only({spawnEffectAt("A", 3), spawnEffectAt("B", 3), spawnEffectAt("C", 3)}));
        QVERIFY(afterChange([](Trigger& changed) { changed.effects[0].point = "D"; }) == only({spawnEffectAt("D")}));
        QVERIFY(afterChange([](Trigger& changed) { changed.effects.erase(changed.effects.begin()); }) == only({}));
    }

    void whatIsTheSameEverywhereIsNotDoubled()
    {
        WaveLevel level(SymmetryKind::Turn3);
        level.place({0, -7});
        level.apply(addTrigger("Map", {.number = 5, .effects = {{.text = "Run"}}}, level.symmetry));
        QCOMPARE(level.map().triggers.size(), 1U);
        const auto change = [&](int trigger, const std::function<void(Trigger&)>& how) {
            level.apply(changeTrigger("Map", trigger, {}, how, level.symmetry));
        };
        change(0, [](Trigger& changed) { changed.effects.push_back(spawnEffectAt("A")); });
        change(2, [](Trigger& changed) { changed.effects[0].count = changed.number = 7; });
        const std::vector<Trigger> expected{{.number = 7, .effects = {{.text = "Run"}, spawnEffectAt("A", 7)}},
                                            {.number = 7, .effects = {spawnEffectAt("B", 7)}},
                                            {.number = 7, .effects = {spawnEffectAt("C", 7)}}};
        QVERIFY(level.map().triggers == expected);
        level.apply(removeTriggers("Map", {1}, level.symmetry));
        QVERIFY(level.map().triggers == (std::vector<Trigger>{{.number = 7, .effects = {{.text = "Run"}}}}));
    }

    void seatsInConditionsAndPiecesInFormsFollowTheSymmetry()
    {
        WaveLevel level(SymmetryKind::Turn3);
        level.furnish();
        level.apply(addTrigger("Map",
                               {.when = TriggerKind::Area,
                                .subject = "Zone",
                                .effects = {{.kind = EffectKind::Win}},
                                .conditions = {{{.of = Quantity::Seat}, 2, 2}}},
                               level.symmetry));
        const Trigger third = level.map().triggers.at(2);
        QCOMPARE(std::tuple(third.subject, third.conditions[0].atLeast, third.conditions[0].atMost),
                 std::tuple("Zone 3", 1, 1));

        const auto first = static_cast<int>(level.map().pieces.size());
        level.place({0, -2}, PieceKind::Start);
        const auto change = [](Piece& start) { start.rad = start.facing = start.team = 3; };
        level.apply(changePieces("Map", {first}, {}, change, level.symmetry));
        const Piece twin = level.map().pieces.at(first + 1);
        QCOMPARE(std::tuple(twin.rad, twin.facing, twin.seat, twin.team), std::tuple(3, 5, 2, 0));
    }

    void randomEditsKeepWhatHappensSymmetric()
    {
        Random random(7);
        for (const SymmetryKind kind : allHexSymmetries) {
            WaveLevel level(kind);
            level.furnish();
            for (int step = 0; step < 50; ++step) {
                level.apply(anyScheduleEdit(level.map(), random, level.symmetry));
                const Scenario map = level.map();
                for (const Isometry& way : level.symmetry.copies())
                    QCOMPARE(whatHappensWhere(map, way), whatHappensWhere(map));
            }
            QVERIFY(!whatHappensWhere(level.map()).empty());
        }
    }

    void makingSymmetricRepeatsWhatHappensOnce()
    {
        Random random(11);
        for (int round = 0; round < 20; ++round) {
            const SymmetryKind kind = allHexSymmetries[round % allHexSymmetries.size()];
            WaveLevel level = anyLevel(round % 2 == 0 ? SymmetryKind::None : kind, random);
            const Symmetry symmetry(Tiling(), kind, {});
            std::vector<Cell> sector = level.map().tiles.cells();
            std::erase_if(sector, [](Cell cell) { return cell.q < 0 || cell.q + cell.r > 0; });
            if (kind != SymmetryKind::Turn6) {
                // Any part will do that reaches every orbit.
                sector = level.map().tiles.cells();
                std::erase_if(sector, [&](Cell cell) { return symmetry.spread(std::array{cell}).back() != cell; });
            }
            const QStringList placeless = placelessLines(level.map());
            level.apply(makeSymmetric("Map", partOn(level.map(), sector), symmetry));
            const Scenario once = level.map();
            for (const Isometry& way : symmetry.copies())
                QCOMPARE(whatHappensWhere(once, way), whatHappensWhere(once));
            QVERIFY(whatHappensWhere(once).filter("lost").empty());
            QCOMPARE(placelessLines(once), placeless);
            level.apply(makeSymmetric("Map", partOn(once, sector), symmetry));
            QVERIFY(level.map().waves == once.waves && level.map().triggers == once.triggers);
        }
    }

    void aPasteOrAMoveCarriesWhatHappensAndItsCards()
    {
        Random random(13);
        for (int round = 0; round < 12; ++round) {
            WaveLevel source = anyLevel(SymmetryKind::None, random);
            const Scenario map = source.map();
            const Isometry turn{GridKind::Hex, round % 2 == 0, round % 6};
            const Scenario clip = clipOf(map, wholeMap(map));
            const auto placed = [](QStringList lines) {
                lines.removeIf(
                    [](const QString& line) { return line.contains(QRegularExpression("^trigger \\d+ : Run")); });
                return lines;
            };

            // Its names are taken there.
            WaveLevel target;
            target.place({-7, 7});
            target.apply(target.lane("Road", {-8, 8}, {-8, 7}));
            const Isometry away = turn.then({.shift = {30, 0}});
            target.apply(pasteClip("Map", clip, away, Symmetry()));
            QCOMPARE(placed(whatHappensWhere(target.map())), placed(whatHappensWhere(map, away)));
            QCOMPARE(target.map().cards.at(0).id, "spider");

            source.apply(movePart("Map", wholeMap(map), turn, Symmetry()));
            QCOMPARE(whatHappensWhere(source.map()), whatHappensWhere(map, turn));
            source.apply(cutPart("Map", wholeMap(source.map()), Symmetry()));
            QCOMPARE(whatHappensWhere(source.map()), placelessLines(map));
            source.apply(pasteClip("Map", clip, {}, Symmetry()));
            QCOMPARE(whatHappensWhere(source.map()), whatHappensWhere(map));
        }
    }

    void aCopyKeepsToWhatWasNotCopiedIfThatIsThere()
    {
        WaveLevel source;
        source.furnish();
        source.apply(addTrigger(
            "Map", {.when = TriggerKind::Area, .subject = "Zone", .effects = {{.text = "Run"}, spawnEffectAt("A")}},
            Symmetry()));
        const Scenario clip = clipOf(source.map(), {.areas = {0}});
        source.apply(pasteClip("Map", clip, {.shift = {-3, 3}}, Symmetry()));
        Trigger expected = source.map().triggers[0];
        expected.subject = "Zone 3";
        QVERIFY(source.map().triggers.at(1) == expected);

        WaveLevel other(SymmetryKind::Turn2);
        other.apply(pasteClip("Map", clip, {.shift = {-3, 3}}, other.symmetry));
        QCOMPARE(whatHappensWhere(other.map()),
                 (QStringList{"trigger 0 -3,3 : Run 0 at ", "trigger 0 3,-3 : Run 0 at "}));
    }
};

HEXWRIGHT_TEST(HappeningsTest)

} // namespace hexwright
