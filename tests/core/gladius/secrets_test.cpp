#include "../sitting/seated_game.h"
#include "duel.h"
#include "sim/bots.h"
#include "sim/offers.h"
#include "sim/recording.h"
#include "view/fact_line.h"

namespace hexwright::gladius {

/// One seat makes each choice that it has, and all that the others get is compared.
class GladiusSecretsTest : public QObject {
    Q_OBJECT

    static Scenario faceToFace() { return drawnFloor({"...", "12.", "..."}); }

    static std::vector<std::string> choicesOf(const Playback& game, int seat)
    {
        std::vector<Action> actions;
        game.match().legalActions(seat, actions);
        std::vector<std::string> texts(actions.size());
        std::ranges::transform(actions, texts.begin(),
                               [&](const Action& each) { return game.rules().actionText(each); });
        return texts;
    }

    static std::string wordsFor(const Playback& game, const Match& match, int seat)
    {
        const Presenter& presenter = game.rules().presenter();
        std::string words = game.status().english();
        for (const LogEntry& entry : game.logSeenBy(seat))
            words += game.rules().describe(entry.event).english();
        for (const Standing& standing : presenter.standings(match))
            words += standing.title.english() + standing.figures.english();
        for (const Token& token : match.view().tokens) {
            for (const Facts& facts : presenter.factsAt(match, token.at))
                words += factLine(facts).english();
            for (const Note& note : presenter.notesAt(match, token.at))
                words += note.title.english() + note.text.english();
        }
        return words + std::to_string(game.rules().hints().prospects(match, 1).value());
    }

    static std::string offersFor(const RuleSet& rules, const Match& match, int seat)
    {
        const Presenter& presenter = rules.presenter();
        const TurnWords turn = presenter.turnWords(match, seat, {});
        std::string words = turn.prompt.english() + turn.points.english();
        for (const OfferedAction& offer : offersOf(presenter, match, seat, {}))
            words += rules.actionText(offer.action) + offer.info.label.english() + offer.info.help.english();
        for (const AbilityOffer& ability : presenter.abilityOffers(match, seat, {}))
            words += ability.whyNot.english() + std::to_string(ability.aims.size());
        for (const Cell cell : rules.scenario().tiles.cells())
            words += presenter.whyNothingAt(match, seat, {}, cell).english();
        return words;
    }

private slots:
    /// Also of the true match, which the editor shows to both at one screen.
    void nothingShownChangesWithTheChoice()
    {
        for (const int chooser : {1, 2}) {
            const int other = 3 - chooser;
            const Duel before(faceToFace(), "dimachaerus", "retiarius");
            const std::vector<std::string> choices = choicesOf(before.game, chooser);
            std::set<std::uint64_t> ownHashes;
            std::set<std::string> shown;
            for (const std::string& choice : choices) {
                Duel duel(faceToFace(), "dimachaerus", "retiarius");
                QCOMPARE(duel.choose(chooser, choice), "");
                const Match& match = duel.game.match();
                QVERIFY(match.view() == before.game.match().view());
                std::string words = offersFor(duel.game.rules(), match, other);
                for (const int viewer : {other, watcher}) {
                    QCOMPARE(match.seenBy(viewer)->hash(), before.game.match().hash());
                    words += wordsFor(duel.game, *match.seenBy(viewer), viewer) + wordsFor(duel.game, match, viewer);
                }
                words += duel.choose(other, "move(0,0,2,2)");
                words += duel.choose(chooser, "guard");
                shown.insert(words);
                ownHashes.insert(match.seenBy(chooser)->hash());
            }
            QCOMPARE(shown.size(), 1U);
            QVERIFY(choices.size() > 7 && ownHashes.size() == choices.size());
        }
    }

    void noBotAnswersTheChoice()
    {
        for (const BotInfo& bot : botsFor(rulesNamed("gladius"))) {
            const std::string name = bot.name == "search" ? "search:20" : bot.name;
            std::set<std::string> answers;
            Duel duel(faceToFace());
            // The bot has watched a beat, and so has habits to go by.
            const auto earlier = duel.game.match().clone();
            duel.beat("strike", "guard");
            for (const std::string& choice : choicesOf(duel.game, 1)) {
                const auto match = duel.game.match().clone();
                QVERIFY(match->apply(*duel.game.rules().parseAction(1, choice), nullptr));
                std::string answer;
                for (std::uint64_t seed = 1; seed <= 3; ++seed) {
                    const auto agent = makeBot(duel.game.rules(), name, seed);
                    agent->ask(*earlier, 2, earlier->moment());
                    answer += duel.game.rules().actionText(agent->ask(*match, 2, match->moment()));
                }
                answers.insert(answer);
            }
            QVERIFY2(answers.size() == 1, name.c_str());
        }
    }

    void aTableSendsTheChoiceToItsSeatAlone()
    {
        std::set<std::string> toOthers;
        std::set<std::string> toChooser;
        const std::vector<std::string> choices = choicesOf(Duel(faceToFace()).game, 1);
        for (const std::string& choice : choices) {
            SeatedGame game(faceToFace());
            QCOMPARE(game.act(1, QString::fromStdString(choice)), 200);
            const std::string sent = game.allThatIsSent({watcher, 2});
            QVERIFY(game.act(2, "move(1,1,0,1)") != 200);
            toOthers.insert(sent + game.error.toStdString());
            toChooser.insert(game.get(1, "log").json + game.get(1, "view").json);

            QVERIFY(game.canUndo(1) && !game.canUndo(2));
            QCOMPARE(game.act(2, "guard"), 200);
            QVERIFY(!game.canUndo(1) && !game.canUndo(2));
        }
        QCOMPARE(toOthers.size(), 1U);
        // Its two steps aside read alike.
        QCOMPARE(toChooser.size(), choices.size() - 1);
    }

    void resigningEndsTheDuelWithoutShowingTheChoice()
    {
        std::set<std::uint64_t> hashes;
        for (const char* choice : {"strike", "dodge"}) {
            Duel duel(faceToFace());
            QCOMPARE(duel.choose(1, choice), "");
            QCOMPARE(duel.choose(2, "resign"), "");
            QVERIFY(duel.game.match().outcome().wonBy(1) && !duel.game.match().moment().secretChoices);
            hashes.insert(duel.game.match().hash());
            const RecordedGame record = recordOf(duel.game);
            Playback replay(makeRuleSet(faceToFace()), setupOf(duel.game.rules(), record));
            QVERIFY(!verify(replay, record));
        }
        QCOMPARE(hashes.size(), 1U);
    }
};

HEXWRIGHT_TEST(GladiusSecretsTest)

} // namespace hexwright::gladius
