#include "catalog/catalog.h"
#include "drawn_exports.h"
#include "formats/print/sheet_text.h"
#include "model/game_type.h"
#include "qtbase/text.h"

using namespace hexwright;

class SheetTextTest : public QObject {
    Q_OBJECT

    static QString wordsOf(const Scenario& scenario)
    {
        QString words;
        for (const RuleSection& section : SheetText(scenario).sections) {
            words += translated(section.title) + '\n';
            for (const RuleEntry& entry : section.entries)
                words += leadOf(entry, 0) + ' ' + translated(entry.text) + '\n';
        }
        return words;
    }

    static Scenario smallArena()
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        for (int q = 0; q < 4; ++q)
            scenario.tiles.set({q, 0}, tileOf(Terrain::Generic));
        scenario.cards = {{.id = "knight", .kind = CardKind::Hero, .hp = 5, .ap = 3, .minDamage = 2, .maxDamage = 4},
                          {.id = "rat", .kind = CardKind::Critter, .hp = 1, .swarm = true}};
        scenario.pieces = {{.kind = PieceKind::Start, .at = {0, 0}, .card = "knight", .seat = 1},
                           {.kind = PieceKind::Start, .at = {3, 0}, .card = "knight", .seat = 2}};
        return scenario;
    }

private slots:
    void onlyThePartsInUseAreTold()
    {
        Scenario scenario = smallArena();
        const auto parts = {"Swarms:", "Hunt:", "Waves", "Breeders:", "Order, 2 AP", "Terrain"};
        for (const char* part : parts)
            QVERIFY2(!wordsOf(scenario).contains(part), part);

        scenario.cards.push_back({.id = "nest", .kind = CardKind::Breeder, .hp = 4, .spawns = "rat"});
        scenario.pieces.push_back({.kind = PieceKind::Breeder, .at = {1, 0}, .card = "nest"});
        scenario.waves = {{.round = 3, .point = "A", .card = "rat"}};
        scenario.tiles.set({2, 0}, tileOf(Terrain::Trap));
        for (const char* part : parts)
            VERIFY_CONTAINS(wordsOf(scenario), part);
    }

    /// So that a new option is not forgotten.
    void everyOptionOfPlayChangesTheWords()
    {
        Scenario arena = drawn::scenarioAt("scenarios/duel.json");
        arena.options = {{"goal", "holdNexus"}, {"recovery", "respawn"}};
        std::erase_if(arena.decks, [](const Deck& deck) { return deck.role == DeckRole::Trap; });
        arena.tiles.set({40, 0}, tileOf(Terrain::Trap));
        arena.tiles.set({41, 0}, tileOf(Terrain::Loot));
        arena.waves.push_back({.round = 2, .card = "spider", .lane = "Road"});
        Scenario territory = drawn::scenarioAt("scenarios/m0.json");
        territory.tiles.set({40, 0}, tileOf(Terrain::Trap));
        territory.pieces.push_back({.kind = PieceKind::Start, .seat = 3});
        territory.lanes.push_back({.name = "Road"});

        for (const Scenario& scenario : {arena, territory}) {
            const QString before = wordsOf(scenario);
            for (const OptionSpec& spec : scenario.rules->options) {
                Scenario changed = scenario;
                const OptionValue now = spec.valueIn(scenario.options);
                OptionValue& value = changed.options[std::string(spec.id)];
                if (const auto* number = std::get_if<std::int64_t>(&now))
                    value = *number + (*number < spec.max ? 1 : -1);
                else if (const auto* on = std::get_if<bool>(&now))
                    value = !*on;
                else
                    value = std::string(spec.choices[spec.choices[0] == optionText(now) ? 1 : 0]);
                QVERIFY2(wordsOf(changed) != before || spec.id == scenario.rules->paceOption, spec.id.data());
            }
        }
    }

    void rollsAreToldForCommonDice()
    {
        Scenario scenario = smallArena();
        for (const auto& [most, words] :
             {std::pair(3, "2–3: Roll a d6: the lowest value on 1–3, +1 on 4–6.\n"),
              {4, "2–4: Roll a d6: the lowest value on 1–2, +1 on 3–4, +2 on 5–6.\n"},
              {5, "2–5: Roll a d6, take off 1, and add that to the lowest value. Roll again on 5–6.\n"},
              {9, "2–9: Roll a d8, take off 1, and add that to the lowest value.\n"},
              {52, "2–52: Roll a d10 for each digit of 50"}}) {
            scenario.cards[0].maxDamage = most;
            VERIFY_CONTAINS(wordsOf(scenario), QString(words));
        }
        QVERIFY(SheetText(scenario).dice == std::set({6, 10}));
    }

    void theTerritoryCountsTheUnitsForAClaim()
    {
        const QString words = wordsOf(drawn::scenarioAt("scenarios/m0.json"));
        VERIFY_CONTAINS(words, "Plain ground: 1 at L1, 3 at L2, 6 at L3");
        VERIFY_CONTAINS(words.section("Home base:", 1), "105 at L6");
        VERIFY_CONTAINS(words, "Start of seat 1: On (3,3) · Level 6");
        QVERIFY(!words.contains("dormant")); // with two seats, the game is over by then
    }

    void everySampleHasAGoalAndATurn()
    {
        for (const char* rules : {"arena", "territory", "circuit", "breach", "cache", "barrage"}) {
            for (const std::string_view sample : rulesNamed(rules)->samples) {
                const QString words = wordsOf(drawn::scenarioAt("scenarios/" + qstring(sample)));
                QVERIFY2(words.contains("To win: ") || words.contains("Won when: "), sample.data());
                QVERIFY2(words.contains("\nA turn\n") || words.contains("\nA round\n"), sample.data());
            }
        }
        VERIFY_CONTAINS(wordsOf(drawn::scenarioAt("scenarios/floodgate.json")), "For how it counts, see Gate.");
        Scenario relay = drawn::scenarioAt("scenarios/boards/relay.json");
        VERIFY_CONTAINS(wordsOf(relay), "Swap: ");
        relay.options["swap"] = false;
        QVERIFY(!wordsOf(relay).contains("Swap: "));
    }
};

HEXWRIGHT_TEST(SheetTextTest)
