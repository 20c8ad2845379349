#include "formats/formats.h"
#include "inspection.h"
#include "samples/samples.h"
#include "support/scratch.h"

using namespace hexwright;

class ChecksTest : public QObject {
    Q_OBJECT

    using Mistake = std::function<void(Scenario&)>;
    enum Piece { Unit, Start, Breeder, Synthesizer, Point };
    enum Card { Warden, Spider, Stalker };

    const Scenario m_sound = readScenarioFile(sourcePath("tests/data/everything.json")).scenario;

    /// That file is a heap of every feature and no sound map, so the checks of the layout and of what is idle
    /// are left out.
    static std::vector<Finding> findingsIn(const Scenario& scenario)
    {
        std::vector<Finding> findings = validate(scenario);
        std::erase_if(findings, [](const Finding& finding) {
            return std::ranges::any_of(
                std::array{"map.", "start.", "spawner.", "field.", "piece.unused", "ability.never"},
                [&](const char* group) { return finding.check.starts_with(group); });
        });
        return findings;
    }

    QString findingsAfter(const Mistake& plant) const
    {
        Scenario scenario = m_sound;
        plant(scenario);
        return linesOf(findingsIn(scenario));
    }

private slots:
    void soundScenariosHaveNoFindings()
    {
        QCOMPARE(findingsAfter([](Scenario&) {}), "");
        const Project samples = sampleProject();
        QVERIFY(samples.findScenario("M0") != nullptr);
        for (const auto& sample : samples.scenarios)
            QVERIFY2(validate(resolve(samples, *sample)).empty(), sample->name.c_str());
    }

    void aUnitMayStandOnASpawnerAndASpawnPoint()
    {
        QCOMPARE(findingsAfter([](Scenario& s) { s.pieces[Unit].at = s.pieces[Point].at = s.pieces[Breeder].at; }), "");
    }

    void eachMistakeGivesOneFinding()
    {
        const std::vector<std::pair<Mistake, QString>> mistakes{
            {[](Scenario& s) { s.pieces[Unit].at = {9, 9}; },
             "piece.off-map error stops: the unit at 9,9 has no tile under it @9,9"},
            {[](Scenario& s) { s.pieces[Point].at = {2, 0}; },
             "piece.off-map error stops: the spawn point at 2,0 stands on a wall @2,0"},
            {[](Scenario& s) { s.pieces[Unit].at = {0, 0}; },
             "piece.overlap error stops: the start at 0,0 cannot share a tile with the unit"},
            {[](Scenario& s) { s.pieces[Synthesizer].at = {1, 0}; },
             "piece.overlap error stops: the synthesizer at 1,0"},
            {[](Scenario& s) {
                 s.pieces[Unit].count = 2;
                 std::ranges::find(s.cards, s.pieces[Unit].card, &hexwright::Card::id)->swarm = false;
             },
             "piece.not-a-swarm warning: the unit at 1,1"},
            {[](Scenario& s) { s.pieces[Unit].card = ""; }, "piece.no-card error stops: the unit at 1,1"},
            {[](Scenario& s) { s.pieces.push_back({PieceKind::Spawn, {1, 1}, "A"}); },
             "piece.duplicate-name warning: 2 spawn points are named “A” @-40,3 @1,1"},
            {[](Scenario& s) { s.waves[0].card = "spidr"; }, "card.unknown error stops: wave 1 names the card “spidr”, "
                                                             "which is not in the scenario; did you mean “spider”?"},
            {[](Scenario& s) { s.decks[0].cards[0].card = "x"; }, "card.unknown error stops: the deck “Shop”"},
            {[](Scenario& s) { s.pieces[Breeder].card = ""; },
             "card.unknown error stops: the breeder at 1,0 names no card"},
            {[](Scenario& s) { s.pieces[Breeder].card = "warden"; }, "card.wrong-kind warning: the breeder at 1,0"},
            {[](Scenario& s) { s.cards[Stalker].evolvesTo = "spider"; },
             "card.evolution-cycle error: the card “spider” evolves back into itself: spider → stalker → spider"},
            {[](Scenario& s) { s.cards[Stalker].evolvesTo = "stalker"; },
             "card.evolution-cycle error: the card “stalker”"},
            {[](Scenario& s) { s.cards[Warden].minDamage = 4; }, "card.damage-range warning: the card “warden”"},
            {[](Scenario& s) { s.triggers[3].effects[0].type = "mud"; }, "card.unknown-tile-type error: trigger 4"},
            {[](Scenario& s) { s.waves[0].point = "Queen"; }, "wave.unknown-point error stops: wave 1"},
            {[](Scenario& s) { s.waves[0].lane = "East"; }, "wave.unknown-lane error: wave 1"},
            {[](Scenario& s) { s.areas.clear(); }, "trigger.unknown-subject error: trigger 2"},
            {[](Scenario& s) { s.pieces[Breeder].name = ""; }, "trigger.unknown-subject error: trigger 3"},
        };
        for (const auto& [mistake, finding] : mistakes) {
            const QString found = findingsAfter(mistake);
            QVERIFY2(found.startsWith(finding) && !found.contains('\n'), qPrintable(finding + " / " + found));
        }
    }

    void aFixLeavesNothingToFind()
    {
        const std::vector<Mistake> mistakes{
            [](Scenario& s) { s.pieces[Unit].at = {9, 9}; },
            [](Scenario& s) { s.pieces[Start].at = {2, 0}; },
            [](Scenario& s) { s.pieces[Synthesizer].at = {1, 0}; },
            [](Scenario& s) { s.cards[Spider].swarm = false; },
            [](Scenario& s) { s.pieces.push_back({PieceKind::Spawn, {1, 1}, "A"}); },
            [](Scenario& s) { s.waves[0].card = "spidr"; },
            [](Scenario& s) { s.cards[Spider].evolvesTo = "stalkr"; },
            [](Scenario& s) { s.decks[0].cards[0].card = "Kit"; },
            [](Scenario& s) { s.cards[Stalker].evolvesTo = "spider"; },
            [](Scenario& s) { s.cards[Warden].minDamage = 4; },
            [](Scenario& s) { s.waves[0].point = "a"; },
            [](Scenario& s) { s.waves[0].lane = "Wst"; },
            [](Scenario& s) { s.triggers[1].subject = "Brige"; },
        };
        for (const Mistake& plant : mistakes) {
            Scenario scenario = m_sound;
            plant(scenario);
            const std::vector<Finding> findings = findingsIn(scenario);
            QVERIFY2(findings.size() == 1 && findings.front().fix, qPrintable(linesOf(findings)));
            QCOMPARE(linesOf(findingsIn(afterFix(scenario, findings.front()))), "");
        }
    }

    void aStrayStartMovesToWhereItsRingIsWhole()
    {
        Scenario scenario = openField(5);
        scenario.pieces = {startOf(1, {-2, 2})};
        QCOMPARE(linesOf(validate(afterFix(scenario, validate(scenario).at(0)))), "");
    }
};

HEXWRIGHT_TEST(ChecksTest)
