#include "catalog/catalog.h"
#include "catalog/expectations.h"
#include "edit/card_edits.h"
#include "edit/scenario_edits.h"
#include "random_abilities.h"
#include "sim/recording.h"
#include "support/test.h"
#include "table.h"

using namespace hexwright;

class PresentingTest : public QObject {
    Q_OBJECT

    /// A person plays the mage, which has these abilities, on 0,0 of an open field.
    static Playback mageWith(const std::string& abilities, const std::string& others = "; post 2,0",
                             std::uint64_t seed = 1)
    {
        const Scenario scenario =
            scenarioOf({{".....", ".....", ".....", "....."},
                        "mage 0,0 rad=1" + others,
                        "'cards': [{'id': 'mage', 'name': 'Mage', 'kind': 'hero', 'hp': 9, 'ap': 4, 'abilities': [" +
                            abilities + R"(]},
                {'id': 'poison', 'name': 'Poison', 'kind': 'status',
                 'abilities': [{'name': 'Sting', 'on': 'update', 'effects': [{'do': 'damage', 'amount': 1}]}]}])"});
        Playback game(makeRuleSet(scenario), {seed, {std::string(personPlayer)}});
        game.step(Stride::Round);
        return game;
    }

    static QString said(const Message& message) { return QString::fromStdString(message.english()); }

    static QString logOf(const Playback& game)
    {
        QStringList lines;
        for (const LogEntry& entry : game.log())
            lines << said(game.rules().describe(entry.event));
        return lines.join('\n');
    }

    static QString cellsText(const std::vector<Cell>& cells)
    {
        QStringList words;
        for (const Cell cell : cells)
            words << QString::fromStdString(cellText(cell));
        return words.join(' ');
    }

    static AbilityOffer offer(const Playback& game, int row = 0)
    {
        return game.rules().presenter().abilityOffers(game.match(), 1, {0, 0}).at(row);
    }

    static QString termsOf(const AbilityOffer& ability)
    {
        QStringList terms;
        std::ranges::transform(ability.terms, std::back_inserter(terms), said);
        return terms.join("; ");
    }

    static Action aimed(const Playback& game, Cell at, int row = 0)
    {
        Action action = offer(game, row).action;
        action.at = at;
        return action;
    }

    static QString reach(const Playback& game, Cell at, int row = 0)
    {
        return cellsText(game.rules().presenter().reachOf(game.match(), aimed(game, at, row)));
    }

    static void endRound(Playback& game)
    {
        QVERIFY(!game.play(game.rules().parseAction(1, "end").value()));
        while (game.stepOnce()) {
        }
    }

    static QString notesAt(const Playback& game, Cell cell)
    {
        QStringList titles;
        for (const Note& note : game.rules().presenter().notesAt(game.match(), cell))
            titles << said(note.title);
        return titles.join("; ");
    }

    static QString intentOf(const std::string& abilities, std::uint64_t seed = 1)
    {
        const ArenaTable table({{"....."},
                                "imp 0,0; hero 3,0",
                                "'cards': [{'id': 'imp', 'kind': 'critter', 'hp': 3, 'ap': 1, 'minDamage': 1, "
                                "'maxDamage': 1, 'abilities': [" +
                                    abilities + "]}]",
                                {},
                                seed});
        return said(table.intentAt({0, 0}).value().text);
    }

private slots:
    void anOfferTellsItsTermsItsAimsAndWhyNot()
    {
        Playback game = mageWith(R"(
            {'name': 'Zap', 'on': 'use', 'ap': 1, 'aim': 'enemy', 'range': 2, 'cooldown': 2, 'uses': 3,
             'effects': [{'do': 'damage', 'amount': 1, 'to': 'other'}]},
            {'name': 'Dear', 'on': 'use', 'rad': 2, 'effects': [{'do': 'heal', 'amount': 1}]},
            {'name': 'Mend', 'on': 'use', 'ap': 1, 'aim': 'ally', 'effects': [{'do': 'heal', 'amount': 1, 'to': 'other'}]},
            {'name': 'Late', 'on': 'use', 'ap': 1, 'if': [{'of': 'round', 'atLeast': 2}], 'effects': [{'do': 'heal', 'amount': 1}]})");
        QCOMPARE(termsOf(offer(game)), "1 AP; uses left: 3");
        QCOMPARE(cellsText(offer(game).aims), "2,0");
        VERIFY_CONTAINS(said(offer(game).text), "an enemy within 2 (1 AP, cooldown 2, 3 uses): deal 1 damage");
        QCOMPARE(said(offer(game, 1).whyNot), "that costs 2 Rad, and the seat has too little");
        QCOMPARE(said(offer(game, 2).whyNot), "there is nothing to aim it at, in range and in sight");
        QCOMPARE(said(offer(game, 3).whyNot), "that ability's conditions do not hold");
        QCOMPARE(said(game.play(aimed(game, {1, 0})).value()),
                 "seat 1's Mage cannot use “Zap” at 1,0: that ability must be aimed at an enemy");

        QVERIFY(!game.play(aimed(game, {2, 0})));
        QCOMPARE(termsOf(offer(game)), "1 AP; uses left: 2; ready in round 3");
        QCOMPARE(said(offer(game).whyNot), "that ability is cooling down");
        QVERIFY(offer(game).aims.empty());
    }

    void theReachHasEveryHexThatTheDiceCouldChoose()
    {
        const Playback game = mageWith(R"(
            {'name': 'Beam', 'on': 'use', 'aim': 'hex', 'range': 3, 'effects': [{'do': 'damage', 'amount': 1, 'to': {'line': 2}}]},
            {'name': 'Stomp', 'on': 'use', 'aim': 'free', 'range': 9,
             'effects': [{'do': 'move', 'to': 'other'}, {'do': 'damage', 'amount': 1, 'to': {'within': 1}}]},
            {'name': 'Bolt', 'on': 'use', 'effects': [{'do': 'damage', 'amount': 1, 'to': {'side': 'enemies', 'pick': 'random'}}]})",
                                       "; post 2,0; post 0,3");
        QCOMPARE(reach(game, {3, 0}), "1,0 2,0");
        QCOMPARE(reach(game, {1, 1}), "0,1 0,2 1,0 2,0");
        QCOMPARE(reach(game, {4, 3}, 1), "3,3 4,2 4,3");
        QCOMPARE(reach(game, {0, 0}, 2), "0,3 2,0");
    }

    void theLogTheViewAndTheNotesFollowAnAbility()
    {
        Playback game = mageWith(R"({'name': 'Hex', 'on': 'use', 'aim': 'enemy', 'range': 2, 'effects': [
            {'do': 'status', 'card': 'poison', 'rounds': 2, 'to': 'other'}, {'do': 'count', 'name': 'spells'},
            {'do': 'count', 'name': 'charge', 'amount': -2, 'whose': 'other'},
            {'do': 'damage', 'amount': 2, 'to': 'other', 'after': 2}]})");
        const BoardView before = game.match().view();
        QVERIFY((before.counters == std::vector<CounterView>{{"spells", 0}}));
        QVERIFY(!game.play(aimed(game, {2, 0})));
        QCOMPARE(logOf(game), "seat 1's Mage uses “Hex” on the post at 2,0\n"
                              "Hex: the post gets “Poison” for 2 rounds\n"
                              "Hex: the counter “spells” goes up by 1\n"
                              "Hex: the counter “charge” of the post goes down by 2\n"
                              "Hex: a delayed effect (Deal damage) will fall in 2 rounds");
        const BoardView view = game.match().view();
        QVERIFY((view.tokens.back().statuses == std::vector<StatusView>{{"poison", "Poison", 2}}));
        QVERIFY((view.tokens.back().counters == std::vector<CounterView>{{"charge", -2}}));
        QVERIFY((view.counters == std::vector<CounterView>{{"spells", 1}}));
        QVERIFY((view.signs == std::vector<TileSign>{{.at = {2, 0}, .strikeIn = 2}}));
        QCOMPARE(notesAt(game, {2, 0}), "Poison · until round 3 begins; Falls here when round 3 begins");
        VERIFY_CONTAINS(said(game.rules().presenter().notesAt(game.match(), {2, 0}).at(0).text), "1 damage");
        QCOMPARE(notesAt(game, {1, 0}), "");

        endRound(game);
        QCOMPARE(game.match().view().signs.at(0).strikeIn, 1);
        endRound(game);
        VERIFY_CONTAINS(logOf(game),
                        "“Sting” (Poison) fires for the post at 2,0\nSting: the post takes 1, leaving 3 HP");
        VERIFY_CONTAINS(logOf(game), "Hex: a delayed effect (Deal damage) falls\nHex: the post takes 2, leaving 1 HP");
        VERIFY_CONTAINS(logOf(game), "“Poison” on the post wears off");
        QVERIFY(game.match().view().signs.empty());
        game.seek(0);
        QVERIFY(game.match().view().counters == before.counters);
    }

    void anIntentNamesTheAbilityAndKeepsItsChanceSecret()
    {
        for (std::uint64_t seed = 1; seed <= 8; ++seed)
            QCOMPARE(intentOf("{'name': 'Spit', 'on': 'use', 'ap': 1, 'aim': 'enemy', 'range': 3, 'chance': 50,"
                              "'effects': [{'do': 'damage', 'amount': 1, 'to': 'other'}]}",
                              seed),
                     "it will aim “Spit” at 3,0. An ability that it can pay for and aim comes before its rules.");
        QCOMPARE(intentOf("{'name': 'A', 'on': 'always', 'effects': [{'do': 'trait', 'trait': 'stunned'}]}"),
                 "it will do nothing: it is stunned.");
        QCOMPARE(intentOf("{'name': 'A', 'on': 'always', 'effects': [{'do': 'trait', 'trait': 'rooted'}]}"),
                 "it will stay: it is rooted, and no enemy is in range.");
    }

    void aSavedCheckKeepsAnOddNameAndFollowsARenaming()
    {
        Playback game = mageWith("{'name': 'The \\'big\\' one \\\\ 2', 'on': 'use', 'aim': 'enemy', 'range': 2,"
                                 "'effects': [{'do': 'kill', 'to': 'other'}]}");
        QVERIFY(!game.play(aimed(game, {2, 0})));
        endRound(game);
        Scenario scenario = game.rules().scenario();
        scenario.checks.push_back({"Kill", recordOf(game), {{.negated = true, .card = "post"}}});
        QCOMPARE(scenario.checks[0].game.rounds[0].actions[0].text, "ability 0,0 2,0 \"The \\\"big\\\" one \\\\ 2\"");

        Project project;
        applyPatch(project, importScenario(scenario));
        applyPatch(project, renameCard("mage", "old wizard"));
        const Scenario renamed = resolve(project, *project.scenarios.front());
        QCOMPARE(renamed.checks[0].game.rounds[0].actions[0].card, "old wizard");
        QVERIFY(failuresOf(renamed.checks[0], makeRuleSet(renamed)).empty());
    }

    void anyGameCanBeToldAndItsOffersAreItsLegalActions()
    {
        Random random(5);
        int aims = 0;
        for (int number = 0; number < 15; ++number) {
            Playback game(makeRuleSet(randomScenarioWithAbilities(random)), {random.next(), {"random"}});
            const Presenter& presenter = game.rules().presenter();
            while (game.position() < 100 && game.stepOnce()) {
                std::vector<Action> legal;
                game.match().legalActions(legal);
                std::erase_if(legal, [&](const Action& action) {
                    return presenter.info(game.match(), action).offer != Offer::Aimed;
                });
                std::vector<Action> offered;
                for (const Token& token : game.match().view().tokens) {
                    std::ignore = presenter.notesAt(game.match(), token.at);
                    if (!isUnit(token.kind) || game.nextSeat() == 0)
                        continue;
                    for (AbilityOffer& ability : presenter.abilityOffers(game.match(), game.nextSeat(), token.at)) {
                        QCOMPARE(ability.aims.empty(), !ability.whyNot.empty());
                        for (const Cell aim : ability.aims) {
                            ability.action.at = aim;
                            offered.push_back(ability.action);
                            std::ignore = presenter.reachOf(game.match(), ability.action);
                        }
                    }
                }
                QVERIFY(std::ranges::is_permutation(offered, legal));
                aims += static_cast<int>(offered.size());
            }
            for (const LogEntry& entry : game.log())
                QVERIFY2(entry.kind->id == "message" || !said(game.rules().describe(entry.event)).isEmpty(),
                         entry.kind->id.data());
        }
        QVERIFY(aims > 100);
    }
};

HEXWRIGHT_TEST(PresentingTest)
