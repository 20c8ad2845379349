#include "editor/lab/picture.h"
#include "lab/plain_answers.h"

namespace hexwright {

class WantedLengthTest : public QObject {
    Q_OBJECT

    /// As the panel shows them, once it has played the map as it is.
    static int minutesOf(EditorFixture& editor)
    {
        editor.settle();
        return editor.textOf("meterMinutes").section(' ', 1, 1).toInt();
    }

    static balance::BatchResult gamesOf(std::vector<std::int64_t> wins, std::int64_t limits = 0)
    {
        balance::BatchResult result;
        for (int seat = 1; seat <= std::ssize(wins); ++seat)
            result.seats.push_back({seat, seat});
        result.tally.games = 1000;
        result.tally.wins = std::move(wins);
        result.tally.limits = limits;
        return result;
    }

private slots:
    void aMapForTwoIsBroughtTo45Minutes()
    {
#ifdef HEXWRIGHT_SANITIZED
        QSKIP("The search for a suggestion runs out of time");
#endif
        EditorFixture editor;
        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        editor.click("starter.skirmish");
        editor.click("endTour");
        // Experts would take three times as long as all the rest.
        editor.useMenu(Qt::Key_B, {"suggestionsEntry"});
        editor.enter("expertGames", "0");
        editor.click("editMode");
        editor.press(Qt::Key_F4);
        QVERIFY(minutesOf(editor) > 15 && minutesOf(editor) < 35);

        editor.click("field.wantedMinutes");
        editor.typeKeys("45");
        editor.press(Qt::Key_Return);
        VERIFY_CONTAINS(editor.textOf("meterVerdict"), "That is too short");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find("meterSuggest") != nullptr, 60'000);
        editor.click("meterSuggest");
        VERIFY_CONTAINS(editor.textOf("label.found.0"), "(about 4");
        picture(editor, "tutorial-length.png");
        editor.click("field.apply");

        QVERIFY(editor.workspace().navigator.editingMap());
        QCOMPARE(editor.textOf("field.wantedMinutes"), "45");
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(minutesOf(editor) - 45) <= 4, 60'000);
    }

    void theWantedLengthIsOneUndoStepAndAMistakeChangesNothing()
    {
        EditorFixture editor;
        editor.press(Qt::Key_F4);
        const Scenario duel = editor.scenario();
        QVERIFY(minutesOf(editor) > 0 && duel.targets.rounds);
        editor.enter("wantedMinutes", "soon");
        QVERIFY(editor.scenario() == duel);
        QCOMPARE(editor.textOf("field.wantedMinutes"), "soon");
        VERIFY_CONTAINS(editor.textOf("problem.wantedMinutes"), "“soon”");

        editor.enter("wantedMinutes", "40-60");
        QVERIFY((editor.scenario().targets.minutes == Band{40, 60}) && !editor.scenario().targets.rounds);
        QVERIFY(balance::orStatedPace({}, editor.scenario()));
        QCOMPARE(editor.textOf("field.wantedMinutes"), "40–60");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.scenario() == duel);
        QCOMPARE(editor.textOf("field.wantedMinutes"), "");
    }

    void theAnswersAreInPlainWords()
    {
        const auto fair = [](const balance::BatchResult& games) {
            return whetherItIsFair(games, {.winRate = Band{60, 90}}).text.english();
        };
        QCOMPARE(fair(gamesOf({510, 490})), "Yes. The sides win about equally often: 51%, 49%.");
        QCOMPARE(fair(gamesOf({300, 700})), "No, it favours Seat 2. The sides win 30%, 70%.");
        QCOMPARE(whetherItIsFair(gamesOf({300, 700}), {.seatWinRates = {{2, {60, 80}}}}).text.english(),
                 "Yes. The sides win 30%, 70%, as you want it.");
        QCOMPARE(fair(gamesOf({750})), "Yes. The players win 75%, and you want 60% to 90%.");
        QCOMPARE(fair(gamesOf({200})), "It is too hard. The players win 20%, and you want 60% to 90%.");
        QVERIFY(whetherItWorks(gamesOf({510, 490})).tone == Tone::Good);
        QCOMPARE(whetherItWorks(gamesOf({300, 300}, 400)).text.english(),
                 "Not always. 40% of the games end without a winner.");
        QVERIFY(whetherItWorks(gamesOf({0})).tone == Tone::Doubtful);
    }
};

HEXWRIGHT_TEST(WantedLengthTest)

} // namespace hexwright
