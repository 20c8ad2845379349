#include "field.h"
#include "rules/frontline/battle/battle_match.h"
#include "sim/recording.h"
#include "support/games.h"
#include "support/test.h"

namespace hexwright::frontline::battle {

class BattleTest : public QObject {
    Q_OBJECT

    /// In real time. Troops have 50 health, walk a square a second and deal 4 each second, and no headquarters shoots.
    static Scenario battlefield(const std::vector<std::string>& rows, const Options& traitsOfFirst = {})
    {
        Scenario field = drawnField(rows, {"legion", ""});
        field.options = {{"realTime", true},
                         {"toughness", std::int64_t{5}},
                         {"headquartersAttack", std::int64_t{0}},
                         {"headquartersHp", std::int64_t{100}},
                         {"startingOre", std::int64_t{12}},
                         {"baseIncome", std::int64_t{10}}};
        for (Card& card : field.cards) {
            if (card.id == "legion")
                card.stats = traitsOfFirst;
            if (card.ownKind != &troopKind())
                continue;
            card.cost = 6;
            card.hp = 10;
            card.speed = 100;
            card.setStat("attack", std::int64_t{4});
            card.setStat("reload", std::int64_t{10});
        }
        return field;
    }

    struct Battle : BoardGame {
        using BoardGame::BoardGame;

        [[nodiscard]] const BattleState& state() const { return BattleMatch::stateOf(*match); }
        [[nodiscard]] std::vector<Unit> troopsOf(int seat) const
        {
            return {state().side(seat).units.begin() + 1, state().side(seat).units.end()};
        }
        bool order(int seat, const std::string& text) { return match->apply(*rules->parseAction(seat, text), nullptr); }
        void sendAll(int seat, Cell goal)
        {
            for (const Unit& unit : troopsOf(seat))
                QVERIFY(match->apply(orderOf(Command::Move, seat, unit.cell, goal), nullptr));
        }
        void wait(int seconds)
        {
            for (int tick = 0; tick < 2 * seconds && !match->outcome().over(); ++tick)
                QCOMPARE(play({"wait", "wait"}), QString());
        }
        [[nodiscard]] int count(EventType type) const
        {
            return static_cast<int>(std::ranges::count(events, EventCode(type), &Event::type));
        }
    };

    /// Any mix of walls, woods, ore and troops, alike after a half turn.
    static Scenario oddField(Random& random)
    {
        const int width = random.between(2, 16);
        std::vector<std::string> rows(static_cast<std::size_t>(2 * random.between(1, 5)), std::string(width, '.'));
        const auto put = [&](int q, int r, char letter) {
            rows[r][q] = letter;
            rows[rows.size() - 1 - r][width - 1 - q] = static_cast<char>(std::tolower(letter));
        };
        const std::string letters = std::string(random.between(0, 30), '.') + "##wwoPRAC";
        for (int r = 0; r < std::ssize(rows) / 2; ++r) {
            for (int q = 0; q < width; ++q)
                put(q, r, letters[random.below(static_cast<int>(letters.size()))]);
        }
        put(random.below(width), random.below(static_cast<int>(rows.size())), 'H');
        const std::string nation =
            std::to_array({"legion", "settlers", "northmen", "highlands", "khanate"}).at(random.below(5));
        Scenario field = drawnField(rows, {nation, nation});
        random.shuffle(field.pieces.begin(), field.pieces.end());
        field.options = {{"realTime", true},
                         {"headquartersHp", std::int64_t{random.between(1, 900)}},
                         {"ticksASecond", std::int64_t{random.between(1, 3)}},
                         {"startingOre", std::int64_t{40}}};
        return field;
    }

    static Action anyOrder(const BattleState& state, int seat, Random& random)
    {
        const CellBox box = state.field->ground.box;
        const auto unitOf = [&](int of) {
            return state.side(of).units[random.below(static_cast<int>(state.side(of).units.size()))].cell;
        };
        const auto command = static_cast<Command>(random.between(1, 5));
        if (command == Command::Build)
            return buildOrderOf(seat, random.below(12));
        const Cell by = unitOf(seat);
        const int q = random.between(0, box.max.q);
        const Cell at{q, random.between(0, box.max.r)};
        return orderOf(command, seat, by, command == Command::Attack ? unitOf(rivalOf(seat)) : at);
    }

private slots:
    void aCrowdPassesAGateAndComesToRestRoundItsGoal()
    {
        Battle battle(battlefield({"HPPP.#.................", "PPPP.#.................", "PPPP.#.................",
                                   "PPPP.#.................", "..####.................", "....P..................",
                                   "######................h"}));
        const Cell goal{10, 2};
        battle.sendAll(1, goal);
        battle.wait(45);
        for (const Unit& unit : battle.troopsOf(1))
            QVERIFY2(isWithin(unit.cell, goal, 3), cellText(unit.cell).c_str());
        const int steps = battle.count(EventType::Step);
        battle.wait(5);
        QCOMPARE(battle.count(EventType::Step), steps);
    }

    void friendsPassEachOtherInACorridor()
    {
        Battle battle(battlefield({"H#########h", "###########", "R...PP....A"}));
        QVERIFY(battle.order(1, "move(0,2,10,2)") && battle.order(1, "move(10,2,0,2)"));
        battle.wait(20);
        const auto cardAt = [&](int q) {
            const Unit* unit = battle.state().unitAt({q, 2});
            return unit == nullptr ? "" : battle.rules->scenario().cards[unit->troop->card].id;
        };
        QCOMPARE(cardAt(0) + cardAt(4) + cardAt(5) + cardAt(10), "archerspikespikesriders");
    }

    void aTroopWalksASquareASecondAndStopsAtAWall()
    {
        Battle battle(battlefield({"P.....#.", "########", "H######h"}));
        QVERIFY(battle.order(1, "move(0,0,7,0)"));
        battle.wait(3);
        QCOMPARE(battle.troopsOf(1)[0].cell, Cell(3, 0));
        battle.wait(9);
        QCOMPARE(battle.troopsOf(1)[0].cell, Cell(5, 0));
    }

    void countersWoodsWallsAndTraitsChangeTheDamage_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<int>("flanking");
        QTest::addColumn<int>("damage");
        QTest::newRow("plain") << "Pp" << 0 << 4;
        QTest::newRow("counter") << "Pr" << 0 << 8;
        QTest::newRow("shot") << "A   r" << 0 << 4;
        QTest::newRow("too far") << "A    r" << 0 << 0;
        QTest::newRow("wall") << "A # r" << 0 << 0;
        QTest::newRow("woods") << "A   rw" << 0 << 2;
        QTest::newRow("alone") << "Pp" << 3 << 4;
        QTest::newRow("flanked") << "PpP" << 3 << 14;
    }

    void countersWoodsWallsAndTraitsChangeTheDamage()
    {
        QFETCH(QString, row);
        QFETCH(int, flanking);
        QFETCH(int, damage);
        Scenario field =
            battlefield({row.toStdString(), " ", "H                   h"}, {{"flanking", std::int64_t{flanking}}});
        if (row.endsWith('w'))
            field.tiles.set({4, 0}, tileOf(Terrain::Difficult));
        Battle battle(field);
        battle.wait(1);
        QCOMPARE(50 - battle.troopsOf(2)[0].hp, damage);
    }

    void enemiesThatStepForOneSquareFallTogether()
    {
        Battle battle(battlefield({"H#P.p#h"}));
        battle.wait(14);
        QCOMPARE(battle.count(EventType::Step), 0);
        QCOMPARE(battle.count(EventType::Death), 2);
    }

    void aRetreatOutrunsTheFightAndHeals()
    {
        Battle battle(battlefield({"H...............Pp#######h"}));
        battle.wait(5);
        QCOMPARE(battle.troopsOf(1)[0].hp, 30);
        const auto retreat = battle.rules->presenter().unlistedAction(*battle.match, 1, {16, 0}, {0, 0});
        QCOMPARE(battle.rules->actionText(*retreat), "retreat(16,0)");
        QVERIFY(battle.match->apply(*retreat, nullptr));
        battle.wait(4);
        QCOMPARE(battle.troopsOf(1)[0].cell, Cell(10, 0));
        battle.wait(20);
        QCOMPARE(battle.troopsOf(1)[0].hp, 50);
        QCOMPARE(battle.troopsOf(2)[0].cell, Cell(17, 0));
    }

    void minesPayAndDrainUntilTheForecastComesTrue()
    {
        Scenario field = battlefield({"H.P.oo########h"});
        field.options["morale"] = std::int64_t{300};
        Battle battle(field);
        battle.wait(4);
        QCOMPARE(battle.state().side(1).oreTiles, 0);
        battle.wait(1);
        const Presenter& presenter = battle.rules->presenter();
        QCOMPARE(presenter.standings(*battle.match)[1].figures.english(), "298 morale · −2/s");
        QCOMPARE(presenter.turnWords(*battle.match, 2, {}).prompt.english(), "Take more mines, or you lose at 2:34.");
        battle.wait(15);
        QCOMPARE(battle.state().side(1).ore, 12 + 10 + 2);
        battle.wait(60);
        QCOMPARE(battle.state().incomeOf(2), 10 + 3); // reserves, for 152 morale
        battle.wait(420);
        QVERIFY((battle.match->outcome() == Outcome{Result::Win, seatBit(1), 154}));
    }

    void equalLossesBringNeitherSideReserves()
    {
        Scenario field = battlefield({"HPoo#########ooph"});
        field.options["reserves"] = std::int64_t{100};
        Battle battle(field);
        battle.wait(20);
        QCOMPARE(battle.state().side(1).ore, 12 + 10 + 2);
        QCOMPARE(battle.state().side(2).ore, 12 + 10 + 2);
    }

    void recruitsWalkToTheRallyPointOrAppearAtAnOutpost()
    {
        for (const bool outposts : {false, true}) {
            Scenario field = battlefield({"H.........oP..#######h"}, {{"outposts", outposts}});
            Battle battle(field);
            battle.wait(5);
            QVERIFY(battle.order(1, "rally(13,0)") && battle.order(1, "build(riders)") &&
                    battle.order(1, "build(pikes)"));
            QCOMPARE(battle.play({"build(pikes)"}), "Seat 1 has too little ore");
            QCOMPARE(battle.play({"build(axemen)"}), "Seat 1 cannot build that troop");
            battle.wait(1);
            QCOMPARE(battle.troopsOf(1)[1].cell.q > 8, outposts);
            battle.wait(20);
            QVERIFY(battle.state().unitAt({13, 0}) != nullptr);
        }
    }

    void theFallOfAHeadquartersOrTheClockEndsIt()
    {
        Battle siege(battlefield({"H....PPh"}));
        siege.wait(420);
        QVERIFY((siege.match->outcome() == Outcome{Result::Win, seatBit(1), 25}));
        Battle calm(battlefield({"H.h"}));
        calm.wait(500);
        QVERIFY((calm.match->outcome() == Outcome{Result::Draw, 0, 420}));
    }

    void aHeadquartersLuresNobodyWhoIsNotSentThere()
    {
        Battle battle(battlefield({"H..P....h"}));
        battle.wait(10);
        QCOMPARE(battle.count(EventType::Step), 0);
        QVERIFY(battle.order(1, "attack(3,0,8,0)"));
        battle.wait(40);
        QCOMPARE(battle.count(EventType::Fall), 1);
    }

    void ordersStaySecretUntilTheTickResolves()
    {
        Battle battle(battlefield({"HP.......ph"}));
        const std::uint64_t before = battle.match->hash();
        const BoardView view = battle.match->view();
        QCOMPARE(battle.play({"move(1,0,5,0)", "build(pikes)", "rally(2,0)", "wait"}), QString());
        QVERIFY(battle.match->moment().secretChoices);
        for (const int other : {2, watcher}) {
            QCOMPARE(battle.match->seenBy(other)->hash(), before);
            QVERIFY(battle.match->seenBy(other)->view() == view);
        }
        QCOMPARE(battle.match->seenBy(1)->hash(), battle.match->hash());
        QVERIFY(!battle.order(1, "wait"));
        QVERIFY(battle.order(2, "resign"));
        QCOMPARE(battle.winners(), std::vector{1});
    }

    void ordersAreReadAsTheyAreWritten()
    {
        const Battle battle(battlefield({"HP.......ph"}));
        for (const char* text :
             {"wait", "move(1,0,5,-2)", "attack(1,0,9,0)", "retreat(1,0)", "rally(3,0)", "build(pikes)"})
            QCOMPARE(battle.rules->actionText(*battle.rules->parseAction(1, text)), text);
        QVERIFY(battle.rules->parseAction(1, " Move (1, 0, 5, 0) ") == orderOf(Command::Move, 1, {1, 0}, Cell{5, 0}));
        for (const char* text : {"", "move(1,0)", "move(1,0,5,0)x", "wait()", "build(legion)", "rally(99999999999,0)"})
            QVERIFY2(!battle.rules->parseAction(1, text), text);
    }

    void mirroredOrdersKeepAnyFieldMirrored()
    {
        Random random(21);
        int deaths = 0;
        for (int trial = 0; trial < 25; ++trial) {
            Battle battle(oddField(random));
            const BattleState& state = battle.state();
            const Cell corner = state.field->ground.box.max;
            while (!state.outcome.over() && state.second < 40) {
                const Action order = anyOrder(state, 1, random);
                const Action twin{order.verb, 2, order.card, corner - order.by, corner - order.at};
                QCOMPARE(battle.match->apply(twin, nullptr), battle.match->apply(order, nullptr));
                QCOMPARE(battle.play({"wait", "wait"}), QString());
                const auto areTwins = [&](const Unit& a, const Unit& b) {
                    return a.cell + b.cell == corner && a.hp == b.hp;
                };
                QVERIFY2(std::ranges::equal(state.side(1).units, state.side(2).units, areTwins),
                         QByteArray::number(trial));
                QCOMPARE(state.side(1).morale, state.side(2).morale);
                QCOMPARE(state.side(1).ore, state.side(2).ore);
            }
            QCOMPARE(state.outcome.winners, 0U);
            deaths += battle.count(EventType::Death);
        }
        QVERIFY(deaths > 50);
    }

    void anyFieldIsOverInSevenMinutesWithOneUnitASquare()
    {
        Random random(7);
        for (int trial = 0; trial < 12; ++trial) {
            Battle battle(oddField(random));
            const BattleState& state = battle.state();
            const std::unique_ptr<Agent> bot = makeBot(*battle.rules, trial % 2 == 0 ? "regular" : "random", trial);
            while (!state.outcome.over()) {
                QVERIFY(state.second <= 420);
                battle.match->apply(anyOrder(state, 1, random), nullptr);
                QVERIFY(battle.order(1, "wait"));
                for (Action action = orderOf(Command::Move, 2); commandOf(action) != Command::Wait;) {
                    action = bot->ask(*battle.match, 2, battle.match->moment());
                    QVERIFY(battle.match->apply(action, nullptr));
                }
                battle.match->advance(nullptr);
                for (const int seat : {1, 2}) {
                    for (const Unit& unit : state.side(seat).units)
                        QVERIFY(state.unitAt(unit.cell) == &unit &&
                                (unit.isHeadquarters() || state.field->ground[unit.square].cost > 0));
                }
            }
        }
    }

    void tooManyTroopsAreRefused()
    {
        const std::string rank(51, 'P');
        const Scenario field = battlefield({rank, rank, "H.h"});
        VERIFY_CONTAINS(errorOf([&] { makeRuleSet(field); }), "seat 1 begins with 102 troops, and a battle allows 100");
    }

    void theSampleIsSymmetricAndItsGamesReplay()
    {
        const Scenario field = shippedBoard("imperium-battle");
        field.tiles.forEach([&](Cell cell, Tile tile) { QVERIFY(tile == field.tiles.at(Cell{47, 31} - cell)); });
        QVERIFY(field.cards == shippedBoard("imperium").cards);
        const auto rules = makeRuleSet(field);
        const Playback game = playedOut(rules, {.seed = 1, .players = {"regular", "novice"}});
        QCOMPARE(game.match().outcome().result, Result::Win);
        QVERIFY(std::ranges::none_of(game.steps(), &Step::refused));
        for (const LogEntry& entry : game.log())
            QVERIFY(!rules->describe(entry.event).empty());
        const RecordedGame record = recordOf(game);
        Playback again(rules, setupOf(*rules, record));
        QVERIFY(!verify(again, record, {}));
    }

    void aScriptGivesItsOrdersInTheirSeconds()
    {
        const Script script{{.round = 2, .seat = 1, .verb = "move", .by = Cell{1, 0}, .at = Cell{4, 0}},
                            {.round = 3, .seat = 2, .verb = "build", .card = "pikes"}};
        const Playback game = playedOut(makeRuleSet(battlefield({"HP..o#########.h"})), {.script = script});
        QCOMPARE(countOf(game, "spawn"), 1);
        QCOMPARE(game.match().outcome().winningSeats(), std::vector{1});
    }
};

HEXWRIGHT_TEST(BattleTest)

} // namespace hexwright::frontline::battle
