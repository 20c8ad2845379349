#include "base/random.h"
#include "catalog/catalog.h"
#include "catalog/review.h"
#include "generate/generate.h"
#include "inspection.h"
#include "model/card_fields.h"
#include "model/game_type.h"
#include "samples/samples.h"
#include "sim/bots.h"
#include "support/games.h"

using namespace hexwright;

class ReviewTest : public QObject {
    Q_OBJECT

    using Mistake = std::function<void(Scenario&)>;

    const Project m_samples = sampleProject();

    [[nodiscard]] Scenario sample(std::string_view name) const
    {
        return resolve(m_samples, *m_samples.findScenario(name));
    }

    static Scenario firstBoardOf(Rules rules)
    {
        const std::vector<Scenario> boards = boardCatalogue();
        return *std::ranges::find(boards, rules, &Scenario::rules);
    }

    [[nodiscard]] std::vector<Scenario> oneOfEachRules() const
    {
        std::vector<Scenario> scenarios{sample("Duel"), sample("Last Light"), sample("M0")};
        for (const Rules rules : allRules()) {
            if (rules->board)
                scenarios.push_back(firstBoardOf(rules));
        }
        return scenarios;
    }

    static Card& cardOf(Scenario& scenario, CardKind kind)
    {
        return *std::ranges::find(scenario.cards, kind, &Card::kind);
    }

    static Piece& pieceOf(Scenario& scenario, PieceKind kind)
    {
        return *std::ranges::find(scenario.pieces, kind, &Piece::kind);
    }

    static Cell anyTile(const Scenario& scenario, Random& random)
    {
        std::vector<Cell> cells;
        scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) { cells.push_back(cell); });
        return cells.empty() ? Cell() : cells[random.below(static_cast<int>(cells.size()))];
    }

    static decltype(auto) anyOf(auto&& list, Random& random)
    {
        return list[random.below(static_cast<int>(list.size()))];
    }

    /// One change of the kind that a hand-written file may hold.
    static void spoil(Scenario& s, Random& random)
    {
        const Cell somewhere = random.below(3) == 0 ? Cell{random.between(-1200, 1200), 3} : anyTile(s, random);
        const std::array<OptionValue, 5> values{true, std::int64_t{-1}, std::int64_t{3}, 2.5, std::string("survival")};
        const auto& options = s.rules->options;
        const std::vector<std::function<void()>> changes{
            [&] { s.options[std::string(anyOf(options, random).id)] = anyOf(values, random); },
            [&] { s.grid = s.grid == GridKind::Hex ? GridKind::Square : GridKind::Hex; },
            [&] { s.rules = allRules()[random.below(static_cast<int>(allRules().size()) - 1)]; },
            [&] { s.tiles.set(anyTile(s, random), random.below(2) == 0 ? Tile{} : tileOf(Terrain::Wall)); },
            [&] { s.tiles = {}, s.pieces = {}, s.waves = {}; },
            [&] { s.triggers.push_back({.number = 1, .effects = {{.kind = EffectKind::Tile, .at = somewhere}}}); },
            [&] { s.pieces.push_back({.kind = static_cast<PieceKind>(random.below(5)), .at = somewhere}); },
            [&] { s.pieces.empty() ? void() : void(anyOf(s.pieces, random).seat = random.below(4)); },
            [&] { s.cards.empty() ? void() : void(anyOf(s.cards, random).kind = CardKind(random.below(10))); },
            [&] { s.cards.empty() ? void() : s.cards.pop_back(); },
            [&] { s.waves.push_back({.round = 1, .point = "A", .card = s.cards.empty() ? "x" : s.cards[0].id}); },
            [&] {
                if (!s.cards.empty())
                    s.decks.insert(s.decks.end(), 2, {"Big", DeckRole::Trap, true, {{s.cards[0].id, 60'000}}});
            },
        };
        anyOf(changes, random)();
    }

    /// Sets one field of one thing, whether or not it means anything there.
    static void embellish(Scenario& s, Random& random)
    {
        const Effect harm{.kind = EffectKind::Damage, .amount = 3};
        const Card rich{.hp = 7,
                        .ap = 2,
                        .armour = 1,
                        .minDamage = 1,
                        .maxDamage = 4,
                        .range = 3,
                        .attackAp = 2,
                        .push = 1,
                        .bounty = 5,
                        .tempers = {{.hp = 9}},
                        .genus = "odd",
                        .swarm = true,
                        .effects = {harm}};
        const Cell cell = anyTile(s, random);
        Piece spare;
        Piece& piece = s.pieces.empty() ? spare : anyOf(s.pieces, random);
        const std::vector<std::function<void()>> changes{
            [&] {
                const CardField& field = anyOf(cardFields(), random);
                if (!s.cards.empty() && !field.sameIn(rich, Card()))
                    field.copy(rich, anyOf(s.cards, random));
            },
            [&] { piece.rad = 50, piece.team = piece.kind == PieceKind::Start ? piece.team : 2; },
            [&] { piece.flipped = true, piece.count = 3, piece.facing = 2; },
            [&] { piece.lane = s.lanes.emplace_back(Lane{.name = "Road", .hexes = {cell}}).name; },
            [&] { s.tiles.set(cell, {s.tiles.at(cell).type, 4, 1}); },
            [&] { s.tiles.setDetails(cell, {TileRule::Spawn, "1", 30, 30}); },
            [&] {
                s.triggers.push_back(
                    {.number = 1,
                     .effects = {{.kind = EffectKind::Rad, .amount = 4, .rounds = 1, .count = 2, .at = cell}}});
            },
            [&] { s.options["swap"] = false, s.options["income"] = std::int64_t{5}; },
        };
        anyOf(changes, random)();
    }

    static std::vector<std::string> storyOf(const Scenario& scenario)
    {
        const Playback game = playedOut(makeRuleSet(scenario), {1, {quickBotOf(scenario.rules)}});
        std::vector<std::string> lines;
        for (const LogEntry& entry : game.log())
            lines.push_back(game.rules().describe(entry.event).english());
        return lines;
    }

    static void verifyOnlyFinding(Scenario scenario, const Mistake& plant, const QString& wanted)
    {
        plant(scenario);
        const std::vector<Finding> findings = butForSymmetry(review(scenario));
        QVERIFY2(findings.size() == 1 && linesOf(findings).startsWith(wanted),
                 qPrintable(wanted + " / " + linesOf(findings)));
        if (findings[0].fix)
            QCOMPARE(linesOf(butForSymmetry(review(afterFix(scenario, findings[0])))), "");
    }

private slots:
    void whatShipsAndWhatIsGeneratedIsFreeOfFindings()
    {
        std::vector<Scenario> scenarios = boardCatalogue();
        for (const auto& held : m_samples.scenarios)
            scenarios.push_back(resolve(m_samples, *held));
        for (const Rules rules : {rulesNamed("arena"), rulesNamed("territory")}) {
            generate::Recipe recipe{3};
            recipe.rules = rules;
            // Without a symmetry, a territory map is fair only once it is evened out.
            recipe.symmetry = rules->seatWeights == nullptr ? SymmetryKind::None : SymmetryKind::Turn2;
            scenarios.push_back(generate::generateMap(recipe, sampleFor(rules)));
        }
        for (const Scenario& scenario : scenarios)
            QVERIFY2(review(scenario).empty(), qPrintable(scenario.name.c_str() + linesOf(review(scenario))));
    }

    void whatCanHaveNoEffectIsFound()
    {
        const std::vector<std::pair<Mistake, QString>> mistakes{
            {[](Scenario& s) { cardOf(s, CardKind::Hero).cost = 3; },
             "field.ignored warning: the rules ignore “cost” on a card of the kind Hero: "},
            {[](Scenario& s) { s.options["heroLives"] = std::int64_t{2}; }, "ignore “heroLives” unless"},
            {[](Scenario& s) { s.options["holdRounds"] = std::int64_t{2}; }, "ignore “holdRounds” under"},
            {[](Scenario& s) { s.options["trapDamage"] = std::int64_t{5}; }, "ignore “trapDamage” where"},
            {[](Scenario& s) { cardOf(s, CardKind::Drone).range = 0; }, "0 for “range”, and so plays with 1"},
            {[](Scenario& s) { cardOf(s, CardKind::Drone).attackAp = 9; }, "costs 9 AP, but it has"},
            {[](Scenario& s) { cardOf(s, CardKind::Hero).ap = 0; }, "AP, but it has 0"},
            {[](Scenario& s) {
                 cardOf(s, CardKind::Event).effects = {{.kind = EffectKind::Evolve, .genus = "spiders"}};
             },
             "the genus “spiders”, which no card has"},
            {[](Scenario& s) {
                 s.pieces.push_back({.kind = PieceKind::Unit, .at = {0, 0}, .card = "lancer", .seat = 5});
             },
             "seat 5 has no start"},
            {[](Scenario& s) {
                 s.triggers = {{.when = TriggerKind::Destroyed, .subject = pieceOf(s, PieceKind::Spawn).name}};
             },
             "cannot be destroyed"},
            {[](Scenario& s) {
                 s.areas = {{"Far", {{90, 90}}}};
                 s.triggers = {{.when = TriggerKind::Area, .subject = "Far"}};
             },
             "“Far” has no hex that a hero can enter"},
            {[](Scenario& s) { s.areas.assign(2, {"Twin", {{0, 0}}}); }, "2 areas are named “Twin”"},
        };
        for (const auto& [mistake, finding] : mistakes) {
            Scenario scenario = sample("Duel");
            mistake(scenario);
            VERIFY_CONTAINS(linesOf(review(scenario)), finding);
        }
        Scenario land = sample("M0");
        land.tiles.set({3, 6}, {typeIndexOf(Terrain::Generic), 1, 7});
        VERIFY_CONTAINS(linesOf(review(land)), "seat 7 has no start, so its tiles are nobody's @3,6");
    }

    void aFindingStopsPlayIfAndOnlyIfNoGameCanBegin()
    {
        const std::vector<Scenario> sound = oneOfEachRules();
        std::map<bool, int> verdicts;
        for (int seed = 0; seed < 350; ++seed) {
            Random random(seed);
            Scenario scenario = sound[seed % sound.size()];
            for (int changes = random.between(1, 2); changes > 0; --changes)
                spoil(scenario, random);
            const QString refusal = errorOf([&] { std::ignore = makeRuleSet(scenario)->start(1, {}); });
            const std::vector<Finding> findings = butForSymmetry(review(scenario));
            const bool stopped = std::ranges::any_of(findings, [](const Finding& finding) {
                return finding.stopsPlay && finding.severity == Severity::Error;
            });
            QVERIFY2(stopped != refusal.isEmpty(), qPrintable(QString::number(seed) + refusal + linesOf(findings)));
            ++verdicts[stopped];
        }
        QVERIFY(verdicts[true] > 80 && verdicts[false] > 80);
    }

    void clearingWhatIsIgnoredLeavesTheGameAsItWas()
    {
        const std::vector<Scenario> sound = oneOfEachRules();
        int cleared = 0;
        for (int seed = 0; seed < 42; ++seed) {
            Random random(seed);
            Scenario scenario = sound[seed % 2 == 0 ? seed / 2 % 2 : seed % sound.size()];
            for (int changes = 0; changes < 25; ++changes)
                embellish(scenario, random);
            const std::vector<std::string> story = storyOf(scenario);
            for (;; ++cleared) {
                const std::vector<Finding> findings = butForSymmetry(review(scenario));
                const auto ignored = std::ranges::find(findings, "field.ignored", &Finding::check);
                if (ignored == findings.end())
                    break;
                const Scenario mended = afterFix(scenario, *ignored);
                QVERIFY2(mended != scenario, qPrintable(linesOf({*ignored})));
                scenario = mended;
            }
            QVERIFY2(storyOf(scenario) == story, QByteArray::number(seed));
        }
        QVERIFY(cleared > 200);
    }

    void whatIsNotReportedChangesTheGame()
    {
        const auto verify = [](Scenario scenario, const Mistake& change) {
            const std::vector<std::string> story = storyOf(scenario);
            change(scenario);
            QCOMPARE(linesOf(review(scenario)).contains("field.ignored"), storyOf(scenario) == story);
        };
        const auto onEveryTile = [](Tile values, const TileDetails& details) -> Mistake {
            return [=](Scenario& s) {
                TileMap(s.tiles).forEach([&](Cell cell, Tile tile) {
                    s.tiles.set(cell,
                                {tile.type, std::max(tile.level, values.level), std::max(tile.owner, values.owner)});
                    s.tiles.setDetails(cell, details);
                });
            };
        };
        for (const Scenario& scenario : oneOfEachRules()) {
            verify(scenario, onEveryTile({.level = 3}, {}));
            verify(scenario, onEveryTile({.owner = 1}, {}));
            verify(scenario, onEveryTile({}, {.rule = TileRule::Produce}));
            verify(scenario, onEveryTile({}, {.config = R"("defender")"}));
            verify(scenario, onEveryTile({}, {.garrison = 9}));
            verify(scenario, [](Scenario& s) { s.triggers.push_back({.number = 1, .effects = {{.text = "Run"}}}); });
        }
        for (const PieceKind kind : {PieceKind::Start, PieceKind::Breeder, PieceKind::Synthesizer, PieceKind::Spawn}) {
            verify(sample("Duel"), [&](Scenario& s) { pieceOf(s, kind).rad += 90; });
            verify(sample("Duel"), [&](Scenario& s) { pieceOf(s, kind).flipped = !pieceOf(s, kind).flipped; });
        }
        for (const CardKind kind : {CardKind::Hero, CardKind::Critter, CardKind::Breeder, CardKind::Event}) {
            const auto onEveryCard = [kind](const std::function<void(Card&)>& change) -> Mistake {
                return [=](Scenario& s) {
                    for (Card& card : s.cards)
                        card.kind == kind ? change(card) : void();
                };
            };
            verify(sample("Duel"), onEveryCard([](Card& card) { card.effects.push_back({.text = "Hi"}); }));
            verify(sample("Duel"), onEveryCard([](Card& card) { card.armour += 2; }));
            verify(sample("Duel"), onEveryCard([](Card& card) { card.tempers.push_back({.hp = 5}); }));
        }
    }

    void eachMistakeInAnArenaGivesOneFinding()
    {
        const Effect far{.kind = EffectKind::Tile, .at = Cell{5000, 0}};
        const std::vector<std::pair<Mistake, QString>> mistakes{
            {[](Scenario& s) { s.options["goal"] = "survival"; },
             "option.refused error stops: option goal: “survival”"},
            {[](Scenario& s) { s.options["incme"] = true; }, "field.ignored warning: the Arena rules have no option"},
            {[&](Scenario& s) { s.triggers.push_back({.effects = {far}}); }, "effect.too-far error stops: trigger 1"},
            {[](Scenario& s) {
                 s.decks.insert(s.decks.end(),
                                {{"A", DeckRole::Event, true, {{cardOf(s, CardKind::Event).id, 99'999}}}});
             },
             "rules.refused error stops: the decks of the role"},
            {[](Scenario& s) { s.waves[0].round = s.waves[0].every = 0; },
             "wave.incomplete error: wave 1 has no round"},
            {[](Scenario& s) { s.waves[0].count = 0; }, "wave.incomplete error: wave 1 has a count of 0"},
            {[](Scenario& s) { s.waves[0].round = 999; }, "wave.too-late warning: wave 1 comes in round 999"},
            {[](Scenario& s) { cardOf(s, CardKind::Critter).hp = 0; }, "card.no-hp error"},
            {[](Scenario& s) { cardOf(s, CardKind::Breeder).spawns.clear(); }, "card.spawns-nothing warning"},
            {[](Scenario& s) { s.pieces.push_back({.at = s.pieces[0].at, .name = "Z"}); },
             "piece.unused-point warning"},
            {[](Scenario& s) { pieceOf(s, PieceKind::Start).team = 2; }, "goal.unreachable warning: the goal is to be"},
            {[](Scenario& s) { s.targets.seatWinRates[3] = {40, 60}; }, "target.unusable error: seat 3"},
            {[](Scenario& s) { s.targets.bots = {"marshal"}; },
             "target.unusable error: the games for the targets cannot"},
            {[](Scenario& s) { cardOf(s, CardKind::Hero).effects = {{.kind = EffectKind::Win}}; },
             "field.ignored warning: the rules ignore “effects” on a card of the kind Hero: “warden”"},
            {[](Scenario& s) { s.cards.push_back({.id = "scope", .kind = CardKind::Equipment, .range = 3}); },
             "field.ignored warning: the rules ignore “range” on a card of the kind Equipment without “maxDamage”"},
            {[](Scenario& s) { s.triggers.push_back({.effects = {{.kind = EffectKind::Damage, .rounds = 2}}}); },
             "field.ignored warning: “rounds” means nothing to that kind of effect, in trigger 1"},
            {[](Scenario& s) { pieceOf(s, PieceKind::Breeder).seat = 1; },
             "field.ignored warning: the Arena rules ignore “seat” on the breeder at"},
            {[](Scenario& s) { s.decks.push_back({"Foes", DeckRole::Event, true, {{"warden"}}}); },
             "card.wrong-kind warning: the deck “Foes”"},
        };
        for (const auto& [mistake, finding] : mistakes)
            verifyOnlyFinding(sample("Duel"), mistake, finding);
    }

    void whatIsOnlyForPrintIsLeftAlone()
    {
        Scenario map = sample("M0");
        map.cards = {{.id = "idle", .kind = CardKind::Item}, {.id = "aid", .kind = CardKind::Item}, {.id = "note"}};
        map.decks = {{.name = "Handout", .cards = {{"aid"}}}};
        const std::vector<Finding> findings = butForSymmetry(review(map));
        QCOMPARE(linesOf(findings),
                 "field.ignored warning: the Territory rules ignore “cards”, of which the scenario has 1");
        const Scenario fixed = afterFix(map, findings[0]);
        map.cards.erase(map.cards.begin());
        QVERIFY(fixed == map);
    }

    void whatOtherRulesLackIsFound()
    {
        verifyOnlyFinding(
            sample("M0"), [](Scenario& s) { s.pieces.push_back({PieceKind::Synthesizer, {4, 5}}); },
            "field.ignored warning: the Territory rules ignore the synthesizer at 4,5");
        verifyOnlyFinding(
            sample("M0"), [](Scenario& s) { s.pieces[1].seat = s.pieces[0].seat = 1; },
            "start.seats error stops: seat 1 has 2 starts");
        verifyOnlyFinding(
            firstBoardOf(rulesNamed("circuit")), [](Scenario& s) { s.tiles.set({1, 1}, tileOf(Terrain::Trap)); },
            "field.ignored warning: the Circuit rules ignore “type” on the tile at 1,1");
        verifyOnlyFinding(
            firstBoardOf(rulesNamed("cache")), [](Scenario& s) { s.decks.push_back({"Events", DeckRole::Event}); },
            "field.ignored warning: the Cache rules ignore “decks”");

        Scenario cache = firstBoardOf(rulesNamed("cache"));
        cache.pieces.push_back({.kind = PieceKind::Unit, .at = {1, 1}, .seat = 1, .count = 2});
        const QString lines = linesOf(butForSymmetry(review(cache)));
        QVERIFY2(lines.contains("ignore “count” on the unit at 1,1") && !lines.contains("“seat”"), qPrintable(lines));
    }
};

HEXWRIGHT_TEST(ReviewTest)
