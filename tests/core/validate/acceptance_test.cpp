#include "inspection.h"
#include "validate/acceptance.h"

namespace hexwright {

class AcceptanceTest : public QObject {
    Q_OBJECT

    /// Seat 2 starts at 12,6, and seat 1 at 2,6.
    static Scenario withNexusAt(int q, std::vector<Acceptance> accepted = {})
    {
        Scenario scenario = openField(15);
        scenario.pieces = {startOf(1, {2, 6}), startOf(2, {12, 6})};
        scenario.tiles.set({q, 6}, tileOf(Terrain::Nexus));
        scenario.accepted = std::move(accepted);
        return scenario;
    }

    static std::vector<Acceptance> accepting(const Scenario& scenario, const Finding& finding)
    {
        return afterFix(scenario, {.fix = acceptFinding("Field", finding, "A handicap")}).accepted;
    }

    static bool isAccepted(const Scenario& scenario)
    {
        return acceptanceOf(scenario, validate(scenario).at(0)) != nullptr;
    }

private slots:
    void aFindingComesBackOnlyWhenItIsWorse()
    {
        const std::vector<Acceptance> eightToTwo = accepting(withNexusAt(4), validate(withNexusAt(4)).at(0));
        QVERIFY(isAccepted(withNexusAt(4, eightToTwo)));
        QVERIFY(isAccepted(withNexusAt(5, eightToTwo)));
        QVERIFY(!isAccepted(withNexusAt(10, eightToTwo))); // the other seat's handicap

        const Scenario worse = withNexusAt(4, accepting(withNexusAt(5), validate(withNexusAt(5)).at(0)));
        QVERIFY(!isAccepted(worse));
        VERIFY_CONTAINS(messageOf(worse, validate(worse).at(0)).english().c_str(),
                        "worse than when it was accepted (reason: A handicap)");
        QVERIFY(accepting(worse, validate(worse).at(0)) == eightToTwo);
        QVERIFY(afterFix(worse, {.fix = withdrawAcceptance("Field", worse.accepted[0])}).accepted.empty());
    }

    void theWordsDoNotCountButTheSubjectDoes()
    {
        Scenario scenario = withNexusAt(4, accepting(withNexusAt(4), validate(withNexusAt(4)).at(0)));
        scenario.accepted[0].message = "put otherwise";
        QVERIFY(isAccepted(scenario));
        scenario.pieces.push_back({PieceKind::Synthesizer, {4, 4}});
        VERIFY_CONTAINS(validate(scenario).at(0).message.english().c_str(), "synthesizer");
        QVERIFY(!isAccepted(scenario));
    }

    void anotherHexIsNotAccepted()
    {
        Finding finding{.check = "map.disconnected", .at = {{1, 1}, {1, 2}}, .about = {"parts"}};
        const Scenario scenario = withNexusAt(7, accepting(withNexusAt(7), finding));
        finding.at = {{1, 2}};
        QVERIFY(acceptanceOf(scenario, finding) != nullptr);
        finding.at = {{1, 1}, {1, 2}, {1, 3}};
        QVERIFY(acceptanceOf(scenario, finding) == nullptr);
    }

    void aSentenceAloneHoldsAsFarAsItsFigures()
    {
        const std::vector<Cell> starts{{12, 6}, {2, 6}};
        const auto stored = [&](const char* sentence) {
            return std::vector<Acceptance>{{"seat.unfair", starts, sentence, "So"}};
        };
        const auto sevenToThree = stored("the walk to the nearest nexus is 7 for seat 2, but 3 for seat 1");
        QVERIFY(isAccepted(withNexusAt(5, sevenToThree)));
        QVERIFY(!isAccepted(withNexusAt(4, sevenToThree)));
        QVERIFY(isAccepted(withNexusAt(4, stored("the walk to the nearest nexus is 9 for seat 2, but 2 for seat 1"))));
        QVERIFY(
            !isAccepted(withNexusAt(4, stored("the walk to the nearest breeder is 9 for seat 2, but 2 for seat 1"))));

        Scenario crowded = withNexusAt(7, {{"start.too-close", starts, "", "So"}});
        crowded.thresholds["startDistance"] = 11;
        crowded.accepted[0].message = validate(crowded).at(0).message.english();
        QVERIFY(isAccepted(crowded));
        crowded.thresholds["startDistance"] = 12;
        QVERIFY(!isAccepted(crowded));
    }
};

HEXWRIGHT_TEST(AcceptanceTest)

} // namespace hexwright
