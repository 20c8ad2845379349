#include "arenas.h"
#include "balance/any_result.h"
#include "balance/batch_report.h"
#include "balance/result_json.h"
#include "balance/tune/tune.h"
#include "balance/usage.h"
#include "catalog/catalog.h"
#include "edit/named_numbers.h"
#include "edit/scenario_edits.h"
#include "report/result_files.h"
#include "serial/scenario_json.h"
#include "support/test.h"

namespace hexwright::balance {

class AbilityLabTest : public QObject {
    Q_OBJECT

    /// On a row of hexes from 0,0 to 5,0, with a gate at 2,0 that deals 1 damage and takes the rest away.
    static Scenario rowWith(const QByteArray& fields)
    {
        Notices notices;
        return readScenarioJson(scenarioWith(R"('name': 'Row', 'rules': 'arena', 'targets': {'bots': ['builder']},
            'tiles': [{'at': [0, 0]}, {'at': [1, 0]}, {'at': [2, 0], 'type': 'gate'}, {'at': [3, 0]}, {'at': [4, 0]}, {'at': [5, 0]}],
            'tileTypes': [{'id': 'gate', 'name': 'Gate', 'abilities': [{'name': 'Leak', 'on': 'enter',
                           'effects': [{'do': 'count', 'name': 'leaks'}, {'do': 'damage', 'amount': 1},
                                       {'do': 'kill'}]}]}], )" +
                                             fields)
                                    .toStdString(),
                                notices);
    }

    /// One runner comes in round 1 and leaks. Of the two of round 2, one holds up the other, which loses the game in
    /// round 3.
    static Scenario siege()
    {
        return rowWith(
            R"('pieces': [{'kind': 'start', 'at': [0, 0], 'seat': 1, 'card': 'keeper'}, {'kind': 'spawn', 'at': [5, 0], 'name': 'A'}],
            'cards': [{'id': 'keeper', 'name': 'Keeper', 'kind': 'hero', 'hp': 20, 'abilities': [
                          {'name': 'Ache', 'on': 'update', 'effects': [{'do': 'damage', 'amount': 3}]},
                          {'name': 'Last word', 'on': 'death', 'effects': [{'do': 'damage', 'amount': [1, 2], 'to': {'within': 2}}]},
                          {'name': 'Armour', 'on': 'always', 'effects': [{'do': 'bonus', 'stat': 'armour', 'amount': 1}]}]},
                      {'id': 'runner', 'name': 'Runner', 'kind': 'critter', 'hp': 5, 'ap': 4, 'maxDamage': 1}],
            'waves': [{'round': 1, 'point': 'A', 'card': 'runner'}, {'round': 2, 'point': 'A', 'card': 'runner', 'count': 2}],
            'triggers': [{'when': {'counter': 'leaks', 'atLeast': 3}, 'effects': [{'do': 'lose'}]}])");
    }

    /// The boss has that ability, and the game ends with round 2.
    static Scenario lair(const QByteArray& ability)
    {
        return rowWith(R"('options': {'roundLimit': 2},
            'pieces': [{'kind': 'start', 'at': [0, 0], 'seat': 1, 'card': 'keeper'}, {'kind': 'unit', 'at': [5, 0], 'name': 'Boss', 'card': 'calm'}],
            'decks': [{'name': 'D', 'cards': [{'card': 'echo'}]}],
            'cards': [{'id': 'keeper', 'kind': 'hero', 'hp': 20}, {'id': 'angry', 'kind': 'critter', 'hp': 7},
                      {'id': 'echo', 'kind': 'event', 'effects': [{'do': 'draw', 'deck': 'D'}]},
                      {'id': 'calm', 'kind': 'critter', 'hp': 4, 'abilities': [)" +
                       ability + "]}]");
    }

    static Scenario sometimesRunningAway()
    {
        return lair("{'name': 'Echo', 'on': 'update', 'chance': 5, 'effects': [{'do': 'draw', 'deck': 'D'}]}");
    }

    static BatchResult fullBatch(const Scenario& scenario, std::int64_t games = 10, int threads = 1, Shard shard = {})
    {
        return runBatch(scenario, {.games = games}, {threads, {}, TallyDetail::Full}, shard);
    }

    /// Its statements, and then its rows with bars between the cells.
    static QString textOfSection(const BatchResult& result, std::string_view title)
    {
        QStringList lines;
        for (const ReportSection& section : batchReport(result).sections) {
            if (section.title.english() != title)
                continue;
            for (const Statement& statement : section.statements)
                lines << QString::fromStdString(statement.text.english());
            for (const std::vector<Statement>& row : section.table.rows) {
                QStringList cells;
                for (const Statement& cell : row)
                    cells << QString::fromStdString(cell.text.english());
                lines << cells.join('|');
            }
        }
        return lines.join('\n');
    }

private slots:
    void noLeadIsShownWhereTriggersDecideForALoneTeam()
    {
        Scenario scenario = siege();
        QCOMPARE(textOfSection(fullBatch(scenario), "Who leads, round by round"), "");
        scenario.triggers.clear();
        VERIFY_CONTAINS(textOfSection(fullBatch(scenario), "Who leads, round by round"), "prospects");
    }

    void aSiegeIsReportedInItsOwnTerms()
    {
        const BatchResult result = fullBatch(siege());
        QCOMPARE(textOfSection(result, "The counter “leaks”, wave by wave"),
                 "At the end it averages 3.00 (3.00 to 3.00). It ends between 3 and 3, and at 0 in 0.0% of games.\n"
                 "1|1 × Runner|100.0% of games|1.00\n2|2 × Runner|100.0% of games|2.00");
        QCOMPARE(textOfSection(result, "Health left at the end"), "Seat 1|Keeper|100.0% of games|14.0 of 20");
        QCOMPARE(textOfSection(result, "Damage dealt and taken"),
                 "Tiles, statuses, events and triggers deal 3.0 per game.\nSeat 1|Keeper|6.0|6.0\nThe wild "
                 "side|Runner|0.0|3.0");
        QCOMPARE(textOfSection(result, "Abilities"),
                 "Left out, as they are always in effect: Armour (Keeper).\n"
                 "Keeper|Ache|2.00|100.0% of games|6.0\nGate|Leak|3.00|100.0% of games|3.0");
        VERIFY_CONTAINS(textOfSection(result, "Never used"), "\nAbilities never used: Last word (Keeper).\n");
    }

    void theSameFiguresAreInJsonAndCsv()
    {
        const ResultForms forms = formsOf(fullBatch(siege()), {});
        for (
            const char* part :
            {R"({'card': 'keeper', 'name': 'Ache', 'on': 'update', 'firings': 20, 'games': 10, 'damage': 60, 'perGame': 2, 'share': 1})",
             R"('neverUsed': [{'card': 'keeper', 'name': 'Last word'}])", R"({'round': 2, 'count': 20, 'mean': 2})"})
            VERIFY_CONTAINS(QString::fromStdString(forms.json), requoted(part));
        const Scratch folder;
        writeResultFile(forms, folder.path("r.csv"));
        for (const char* row :
             {",abilityFirings,gate,Leak,30,3,", ",neverUsed,keeper,Last word,0,", ",counterByWave,2,leaks,20,2,",
              ",damageTaken,0,runner,30,3,", ",healthLeft,1,keeper,140,14,"})
            VERIFY_CONTAINS(bytesOfFile(folder.path("r.csv")), row);
    }

    void aNamedPieceIsFollowedIntoItsNextForm()
    {
        const QString asAngry = "Seat 1|keeper|100.0% of games|20.0 of 20\nBoss|angry|100.0% of games|%1 of 7";
        QCOMPARE(textOfSection(fullBatch(lair("{'on': 'update', 'effects': [{'do': 'transform', 'card': 'angry'}, "
                                              "{'do': 'damage', 'amount': 2}]}")),
                               "Health left at the end"),
                 asAngry.arg("5.0"));
        QCOMPARE(textOfSection(fullBatch(lair("{'on': 'update', 'effects': [{'do': 'kill'}]}, {'on': 'death', "
                                              "'effects': [{'do': 'summon', 'card': 'angry'}]}")),
                               "Health left at the end"),
                 asAngry.arg("7.0"));
        VERIFY_CONTAINS(
            textOfSection(fullBatch(lair("{'on': 'update', 'effects': [{'do': 'kill'}]}")), "Health left at the end"),
            "Boss|calm|0.0% of games|–");
    }

    void anItemIsPlayedWhenItsAbilityFires()
    {
        Scenario scenario = siege();
        scenario.cards.push_back(
            {.id = "charm", .kind = CardKind::Item, .abilities = {scenario.cards[0].abilities[0]}});
        scenario.cards.push_back({.id = "urn", .kind = CardKind::Item, .abilities = {scenario.cards[0].abilities[1]}});
        scenario.pieces[0].loadout = {"charm", "urn"};
        const BatchResult result = fullBatch(scenario);
        QCOMPARE(cardsNeverPlayed(result), std::vector{&result.scenario->cards.back()});
    }

    void ledgersAddUpAndReadBack()
    {
        const Scenario scenario = arenaAt("scenarios/floodgate.json");
        const BatchResult whole = fullBatch(scenario, 12);
        const Ledger& ledger = whole.tally.ledger;
        QVERIFY(!ledger.abilities.empty() && !ledger.countedByWave.empty() && !ledger.survivors.empty());
        Tally sum;
        for (const int index : {2, 0, 1})
            sum += std::get<BatchResult>(readResultJson(writeBatchJson(fullBatch(scenario, 12, 2, {index, 3}))).result)
                       .tally;
        QVERIFY(sum == whole.tally);

        DamageCounts all;
        for (const auto& [whose, counts] : ledger.damage)
            all += counts;
        QVERIFY(all.dealt > 0 && all.dealt == all.taken);
    }

    void aLedgerThatDoesNotFitItsScenarioIsRefused()
    {
        const QString json = QString::fromStdString(writeBatchJson(fullBatch(siege())));
        const auto errorWith = [&](const char* sound, const char* spoilt) {
            return errorOf(
                [&] { readResultJson(QString(json).replace(requoted(sound), requoted(spoilt)).toStdString()); });
        };
        VERIFY_CONTAINS(errorWith("'card': 'runner', 'dealt'", "'card': 'ghost', 'dealt'"), "no card “ghost”");
        VERIFY_CONTAINS(errorWith("'name': 'leaks', 'mean'", "'name': 'drips', 'mean'"), "no counter “drips”");
        VERIFY_CONTAINS(errorWith("'piece': 0", "'piece': 2"), "healthLeft");
    }

    void aRunawayGameEndsABatchAndASweepAlikeOnAnyThreads()
    {
        const Scenario scenario = sometimesRunningAway();
        const Batch batch(scenario, {.games = 200});
        std::int64_t first = 0;
        while (errorOf([&] { std::ignore = batch.play({first, first + 1}); }).isEmpty())
            ++first;
        QVERIFY(first > 0);
        const QString expected = QStringLiteral("the game of seed %1: the game stops in round 2, since one action sets "
                                                "off more than 1000 abilities and cards: see “calm”, “echo”")
                                     .arg(batch.seedOf(first));
        const SweepPlan plan = planSweep(scenario, {{.games = 200}, {"calm.echo.chance=0,5,100"}});
        for (const int threads : {1, 4}) {
            QCOMPARE(errorOf([&] { fullBatch(scenario, 200, threads); }), expected);
            QCOMPARE(errorOf([&] { runSweep(scenario, plan, {threads}); }), "calm.echo.chance=5: " + expected);
        }
    }

    void aRunawayGameEndsATuning()
    {
        Scenario scenario = sometimesRunningAway();
        scenario.targets.rounds = Band{2, 3};
        const QString cause = errorOf([&] { tune(scenario, {.maxSeconds = std::nullopt}); });
        VERIFY_CONTAINS(cause, "the game of seed ");
        QCOMPARE(errorOf([&] { tune(scenario, {.threads = 3, .maxSeconds = std::nullopt}); }), cause);
    }

    void everyNumberHasAPath()
    {
        Scenario scenario = lair(
            R"({'name': 'King’s Wrath', 'on': 'use', 'aim': 'enemy', 'if': [{'of': 'hp', 'atMost': 3}], 'effects': [
            {'do': 'damage', 'amount': [1, 2], 'to': {'within': 2}}, {'do': 'damage', 'amount': {'of': 'wounds'}}, {'do': 'summon', 'card': 'angry'}]})");
        QStringList paths;
        for (const NamedNumber& number : numbersOf(scenario, holdersIn(scenario)[3])) {
            if (!number.isField)
                paths << QString::fromStdString(number.path).remove("calm.kings-wrath.");
        }
        QCOMPARE(
            paths.join(' '),
            "range ap rad chance cooldown uses if.atMost if.times damage.least damage.most damage.after damage.within "
            "damage2.after damage2.times summon.count summon.after");

        for (const char* assignment :
             {"Calm.King's wrath.COOLDOWN=2", "calm.kingswrath.if.atMost=1", "calm.kings-wrath.damage.most=5",
              "calm.kings-wrath.summon.count=3", "calm.hp=9", "gate.moveCost=4", "gate.leak.count.amount=2"})
            setOptionOrNumber(scenario, assignment);
        const Ability& wrath = scenario.cards[3].abilities[0];
        QCOMPARE(wrath.cooldown, 2);
        QCOMPARE(wrath.conditions[0].atMost, 1);
        QVERIFY(wrath.effects[0].amount == Amount(Roll{1, 5}));
        QCOMPARE(wrath.effects[2].count, 3);
        QCOMPARE(scenario.cards[3].hp, 9);
        QCOMPARE(scenario.tileTypes[0].moveCost, 4);
        QVERIFY(scenario.tileTypes[0].abilities[0].effects[0].amount == Amount(2));
    }

    void wavesTriggersDecksAndStartsHavePathsToo()
    {
        Scenario scenario = siege();
        scenario.decks = {{.name = "Gate", .cards = {{"runner", 2}, {"runner", 3}}}};
        for (const char* assignment : {"wave2.count=4", "Wave 1.every=3", "wave1.round=2", "trigger1.atLeast=7",
                                       "gate-deck.runner2.copies=0", "SEAT1.rad=6"})
            setOptionOrNumber(scenario, assignment);
        QVERIFY(scenario.waves[0] == (Wave{2, 3, "A", "runner", 1}));
        QVERIFY(scenario.waves[1] == (Wave{2, 0, "A", "runner", 4}));
        QCOMPARE(scenario.triggers[0].number, 7);
        QCOMPARE(scenario.decks[0].copies(), 2);
        QCOMPARE(scenario.pieces[0].rad, 6);
        QVERIFY(scenario.options.empty());
        setNumber(scenario, numberAt(scenario, "income"), 2);
        QVERIFY(scenario.options == (Options{{"income", std::int64_t{2}}}));
        VERIFY_CONTAINS(errorOf([&] { setOptionOrNumber(scenario, "wave3.count=1"); }), "“wave3”");
        VERIFY_CONTAINS(errorOf([&] { setOptionOrNumber(scenario, "gate-deck.runner2.copies=100000"); }), "100000");

        const SweepResult sweep = runSweep(siege(), planSweep(siege(), {{.games = 3}, {"trigger1.atLeast=1,3"}}), {});
        QCOMPARE(sweep.points[0].tally.rounds.median(), 1);
        QCOMPARE(sweep.points[1].tally.rounds.median(), 3);
    }

    void aWrongPathIsExplained()
    {
        Scenario scenario = siege();
        const auto errorFor = [&](const char* assignment) {
            return errorOf([&] { setOptionOrNumber(scenario, assignment); });
        };
        VERIFY_CONTAINS(errorFor("keper.hp=1"), "did you mean “keeper”?");
        VERIFY_CONTAINS(errorFor("keeper.ach.cooldown=1"), "did you mean “ache.cooldown”?");
        VERIFY_CONTAINS(errorFor("keeper.ache.amount=1"),
                        "there are ache.chance, ache.cooldown, ache.uses, ache.damage.amount, ache.damage.after");
        VERIFY_CONTAINS(errorFor("keeper.ache.chance=101"), "from 0 to 100");
        QVERIFY(scenario == siege());
    }

    void aSweepOffersAndPlaysAnAbilitysNumbers()
    {
        const Scenario scenario = siege();
        const std::vector<AxisChoice> axes = axesOf(scenario, generate::sizePresetsOf({}));
        for (const AxisChoice& axis : axes)
            QCOMPARE(readAxis(scenario, generate::sizePresetsOf({}), axis.id, axis.suggested).id, axis.id);
        const auto ache = std::ranges::find(axes, "keeper.ache.damage.amount", &AxisChoice::id);
        QVERIFY(ache != axes.end());
        QCOMPARE(ache->groupTitle.english(), "Keeper: Ache");
        QCOMPARE(ache->title.english(), "Deal damage, Amount");
        QCOMPARE(ache->suggested, "1..5");

        const SweepResult sweep =
            runSweep(scenario, planSweep(scenario, {{.games = 3}, {"gate.Leak.count.amount=1,3"}}), {});
        QCOMPARE(sweep.points[0].tally.rounds.median(), 3);
        QCOMPARE(sweep.points[1].tally.rounds.median(), 1);
    }

    void tuningChangesAnAbilityInItsOwnWords()
    {
        // The keeper burns for nine updates only at half the damage.
        Scenario scenario = lair("");
        scenario.options.clear();
        scenario.targets.rounds = Band{10, 10};
        scenario.tiles.set({0, 0}, {firstCustomType});
        scenario.tileTypes[0].abilities = {
            {.name = "Burn", .on = Occasion::Update, .effects = {{EffectKind::Damage, 2}}}};
        scenario.cards[0].hp = 9;
        // Each edit that gives it more makes the game run away, and is only dropped.
        scenario.cards[0].abilities = {
            {.on = Occasion::Update, .effects = scenario.cards[2].effects, .conditions = {{.atLeast = 10}}}};
        const Tuning tuning = tune(scenario, {.kept = {TunedPart::Pieces, TunedPart::Tiles, TunedPart::Options},
                                              .expertGames = 0,
                                              .maxSeconds = std::nullopt,
                                              .maxGames = 30'000});
        QCOMPARE(tuning.verdict, TuneVerdict::Found);
        const Suggestion& best = tuning.suggestions.front();
        QCOMPARE(best.report.title.english(),
                 "Let “Gate” read “Burn. Each update: take 1 damage.” (Deal damage, Amount was 2)");
        Project project;
        applyPatch(project, importScenario(scenario));
        applyPatch(project, best.patch);
        QVERIFY(project.scenarios.front()->tileTypes[0].abilities[0].effects[0].amount == Amount(1));
    }
};

HEXWRIGHT_TEST(AbilityLabTest)

} // namespace hexwright::balance
