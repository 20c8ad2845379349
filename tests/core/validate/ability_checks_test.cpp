#include "catalog/review.h"
#include "inspection.h"
#include "measure/walk_map.h"
#include "sentences/library.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/scenario_json.h"
#include "support/scratch.h"

#include <QRegularExpression>

using namespace hexwright;

class AbilityChecksTest : public QObject {
    Q_OBJECT

    /// A hero, a wild beast and a wild post without an attack. Each of `parts` is "slot=JSON", and they are parted by
    /// |.
    static Scenario arenaWith(const QByteArray& parts)
    {
        QByteArray json = R"('name': 'Field', 'rules': 'arena', 'options': {'goal': 'survive'},
            'pieces': [{'kind': 'start', 'at': [2, 2], 'seat': 1, 'card': 'hero'},
                       {'kind': 'unit', 'at': [5, 5], 'card': 'beast'}, {'kind': 'unit', 'at': [5, 3], 'card': 'post'}],
            'cards': [{'id': 'hero', 'kind': 'hero', 'hp': 9, 'ap': 3, 'maxDamage': 2, 'abilities': [<hero>]},
                      {'id': 'beast', 'kind': 'critter', 'hp': 4, 'ap': 2, 'maxDamage': 1, 'abilities': [<beast>]},
                      {'id': 'post', 'kind': 'critter', 'hp': 4, 'abilities': [<post>]} <cards>],
            'tileTypes': [{'id': 'lava', 'abilities': [<lava>]}, {'id': 'water', 'behavesAs': 'wall', 'abilities': [<water>]}],
            'triggers': [<triggers>], 'decks': [<decks>])";
        for (const QByteArray& part : parts.split('|')) {
            const QByteArray slot = part.left(part.indexOf('='));
            json.replace('<' + slot + '>', (slot == "cards" ? ", " : "") + part.mid(slot.size() + 1));
        }
        json = QString::fromUtf8(json).remove(QRegularExpression("<\\w+>")).toUtf8();
        json.replace("HEAL", "'effects': [{'do': 'heal', 'amount': 1}]");
        Notices notices;
        Scenario scenario = readScenarioJson(scenarioWith(json).toStdString(), notices);
        scenario.tiles = openField(7).tiles;
        return scenario;
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("parts");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("fix");
    }

    static void row(const char* name, const QByteArray& parts, const QString& expected = {}, const QString& fix = {})
    {
        QTest::newRow(name) << parts << expected << fix;
    }

    /// A fix must leave less to find of its check.
    static void compareFindings()
    {
        QFETCH(QByteArray, parts);
        QFETCH(QString, expected);
        QFETCH(QString, fix);
        const Scenario scenario = arenaWith(parts);
        const std::vector<Finding> findings = review(scenario);
        QCOMPARE(linesOf(findings), expected);
        if (findings.empty())
            return;
        const Finding& last = findings.back();
        QVERIFY(last.holder.kind != Holder::Kind::None);
        QCOMPARE(last.fix ? QString::fromStdString(last.fix->title.english()) : QString(), fix);
        if (last.fix)
            QCOMPARE(std::ranges::count(review(afterFix(scenario, last)), last.check, &Finding::check), 0);
    }

    static QString never(const char* card, const char* cause)
    {
        return QStringLiteral("ability.never-fires warning: the ability “A” of the card “%1” never fires: %2")
            .arg(card, cause);
    }

    static QString idle(const char* check, const char* effect, const char* cause)
    {
        return QStringLiteral(
                   "effect.%1 warning: in the ability “A” of the card “hero”, the effect “%2” does nothing: %3")
            .arg(check, effect, cause);
    }

    static QByteArray heroDoes(const QByteArray& on, const QByteArray& effect)
    {
        return "hero={'name': 'A', 'on': '" + on + "', 'effects': [" + effect + "]}";
    }

    static QString abilityLines(const Scenario& scenario)
    {
        std::vector<Finding> findings = validate(scenario);
        std::erase_if(findings, [](const Finding& finding) {
            return !QString::fromUtf8(finding.check)
                        .contains(QRegularExpression("^(ability|effect|counter|status|field|trigger)\\."));
        });
        return linesOf(findings);
    }

private slots:
    void aFlierIsNotCountedByATileThatIsLaid()
    {
        Scenario scenario =
            arenaWith("beast={'on': 'always', 'effects': [{'do': 'trait', 'trait': 'flies'}]}|"
                      "lava={'name': 'Leak', 'on': 'enter', 'effects': [{'do': 'count', 'name': 'leaks'}]}|"
                      "triggers={'when': {'counter': 'leaks', 'atLeast': 5}, 'effects': [{'do': 'lose'}]}");
        QVERIFY(!abilityLines(scenario).contains("flier"));
        scenario.tiles.set({3, 3}, {.type = findTileType(scenario.tileTypes, "lava").value_or(0)});
        VERIFY_CONTAINS(abilityLines(scenario), "counter.misses-flier warning: “beast” flies and so sets off no tile");
        QVERIFY(!abilityLines(afterFix(scenario, review(scenario).back())).contains("flier"));
    }

    void anAbilityThatNeverFires_data()
    {
        addColumns();
        row("AP", "hero={'name': 'A', 'on': 'use', 'ap': 4, HEAL}",
            never("hero", "it costs 4 AP, and its bearer has at most 3"), "Let it cost 3 AP");
        row("AP with gear",
            "hero={'name': 'A', 'on': 'use', 'ap': 4, HEAL}|cards={'id': 'boots', 'kind': 'equipment', 'ap': 1}");
        row("AP beyond gear",
            "hero={'name': 'A', 'on': 'use', 'ap': 5, HEAL}|cards={'id': 'boots', 'kind': 'equipment', 'ap': 1}",
            never("hero", "it costs 5 AP, and even with every bonus its bearer has 4"), "Let it cost 3 AP");
        row("AP of gear",
            "cards={'id': 'rod', 'kind': 'item', 'abilities': [{'name': 'A', 'on': 'use', 'ap': 4, HEAL}]}",
            never("rod", "it costs 4 AP, and its bearer has at most 3"), "Let it cost 3 AP");
        row("AP by an aura", "beast={'name': 'A', 'on': 'use', 'ap': 3, HEAL}|post={'on': 'always', 'effects': [{'do': "
                             "'bonus', 'stat': 'ap', 'amount': 1, 'to': {'within': 2}}]}");
        row("Rad", "beast={'name': 'A', 'on': 'use', 'rad': 1, HEAL}",
            never("beast", "it costs Rad, and its bearer is always wild and so has none"), "Let it cost no Rad");
        row("Rad, summoned",
            "beast={'name': 'A', 'on': 'use', 'rad': 1, HEAL}|" + heroDoes("use", "{'do': 'summon', 'card': 'beast'}"));
        row("Rad, tamed",
            "beast={'name': 'A', 'on': 'use', 'rad': 1, HEAL}|" + heroDoes("hit", "{'do': 'control', 'to': 'other'}"));
        row("breeder",
            "cards={'id': 'nest', 'kind': 'breeder', 'hp': 5, 'abilities': [{'name': 'A', 'on': 'turnStart', HEAL}]}",
            never("nest", "a breeder has no turn, and neither moves nor attacks"));
        row("totem",
            "cards={'id': 'nest', 'kind': 'breeder', 'hp': 5, 'abilities': [{'on': 'turnStart', 'watch': {}, HEAL}]}");
        row("no attack", "post={'name': 'A', 'on': 'hit', HEAL}", never("post", "its bearer has no attack"));
        row("no swarm", "beast={'name': 'A', 'on': 'merge', HEAL}", never("beast", "its bearer does not swarm"));
        row("setup", "beast={'name': 'A', 'on': 'arrive', HEAL}",
            never("beast", "its bearer is only placed in setup, which is no arrival"));
        row("chance", "hero={'name': 'A', 'on': 'hit', 'chance': 0, HEAL}", never("hero", "its chance is 0"),
            "Make the chance 100%");
        row("range", "hero={'name': 'A', 'on': 'use', 'aim': 'enemy', 'range': 0, HEAL}",
            never("hero", "its range is 0"), "Make it 1");
        row("no effects", "hero={'on': 'hit', 'effects': []}",
            "ability.never-fires warning: ability 1 of the card “hero” has no effects", "Remove the ability");
        row("wall", "water={'name': 'A', 'on': 'enter', HEAL}",
            "ability.never-fires warning: the ability “A” of the tile type “water” never fires: nobody can stand on "
            "such a tile");
        row("stunned",
            "beast={'on': 'always', 'effects': [{'do': 'trait', 'trait': 'stunned'}]}, {'name': 'A', 'on': 'struck', "
            "HEAL}",
            never("beast", "its bearer is always stunned"));
        row("bounds", "hero={'name': 'A', 'on': 'hit', 'if': [{'of': 'hp', 'atLeast': 5, 'atMost': 4}], HEAL}",
            never("hero", "its condition 1 never holds"));
        row("contradiction",
            "hero={'name': 'A', 'on': 'hit', 'if': [{'of': 'hp', 'atLeast': 5}, {'of': 'hp', 'whose': 'self', "
            "'atMost': 4}], HEAL}",
            never("hero", "its condition 2 contradicts an earlier one"));
        row("two units", "hero={'on': 'hit', 'if': [{'of': 'hp', 'atLeast': 5}, {'of': 'hp', 'whose': 'other', "
                         "'atMost': 4}], HEAL}");
        row("two sets", "hero={'on': 'hit', 'if': [{'of': 'units', 'set': {'within': 1}, 'atMost': 0}, {'of': 'units', "
                        "'set': {'within': 3}, 'atLeast': 1}], HEAL}");
        row("times", "hero={'on': 'hit', 'if': [{'of': 'figures', 'times': -2, 'atMost': -6}], HEAL}");
        row("status",
            "hero={'name': 'A', 'on': 'hit', 'if': [{'of': 'status', 'card': 'rage', 'atLeast': 1}], "
            "HEAL}|cards={'id': 'rage', 'kind': 'status'}",
            never("hero", "its condition 1 never holds, since nothing gives the status “rage”") +
                "\nstatus.unused warning: nothing gives the status “rage”");
        row("watch", "hero={'name': 'A', 'on': 'death', 'watch': {'genus': 'moth'}, HEAL}",
            never("hero", "it watches nobody, since no card has the genus “moth”"));
        row("trigger", "triggers={'when': {'round': 2}, 'if': [{'of': 'round', 'atMost': 0}], HEAL}",
            "trigger.never-fires warning: trigger 1 never fires: its condition 1 never holds");
    }
    void anAbilityThatNeverFires() { compareFindings(); }

    void anEffectThatDoesNothing_data()
    {
        addColumns();
        const QString remove = "Remove the effect";
        row("other", heroDoes("update", "{'do': 'damage', 'amount': 1, 'to': 'other'}"),
            idle("no-target", "Deal damage", "there is no other unit here"));
        row("watched other",
            "hero={'on': 'update', 'watch': {}, 'effects': [{'do': 'damage', 'amount': 1, 'to': 'other'}]}");
        row("other in a set",
            heroDoes("update",
                     "{'do': 'heal', 'amount': 1, 'to': {'if': [{'of': 'wounds', 'whose': 'other', 'atLeast': 1}]}}"));
        row("line", heroDoes("use", "{'do': 'damage', 'amount': 1, 'to': {'line': 3}}"),
            idle("no-target", "Deal damage", "a line needs an aim"));
        row("itself", heroDoes("hit", "{'do': 'push'}"),
            idle("no-target", "Push or pull", "it falls on the very unit that does it"), "Let it fall on the victim");
        row("dead", heroDoes("death", "{'do': 'heal', 'amount': 5}"),
            idle("no-target", "Heal", "its bearer has died by then"));
        row("unmade hero", heroDoes("hit", "{'do': 'transform', 'card': 'beast'}"),
            idle("no-target", "Transform",
                 "only a hero becomes a hero, and only a breeder a breeder, and neither becomes anything else"));
        row("cancel", heroDoes("hit", "{'do': 'cancel'}"),
            idle("misplaced", "Cancel", "only an attack or damage that is about to come can be cancelled"), remove);
        row("trait", heroDoes("use", "{'do': 'trait', 'trait': 'flies'}"),
            idle("misplaced", "Give a trait",
                 "a trait is given only by an ability that holds always, such as a status's"),
            remove);
        row("dealt", heroDoes("attack", "{'do': 'heal', 'amount': {'of': 'dealt'}}"),
            idle("misplaced", "Heal",
                 "its amount is always 0, since damage is dealt only on a hit, on a kill, when struck and before "
                 "taking damage"),
            remove);
        row("rounds", heroDoes("attack", "{'do': 'bonus', 'stat': 'damage', 'amount': 1, 'rounds': 2}"),
            "effect.misplaced warning: in the ability “A” of the card “hero”, a bonus lasts for that attack alone, "
            "whatever its rounds",
            "Clear “rounds”");
        row("distance", "hero={'name': 'A', 'on': 'update', 'if': [{'of': 'distance', 'atMost': 2}], HEAL}",
            "effect.misplaced warning: in the ability “A” of the card “hero”, condition 1 always holds, since there is "
            "no other unit here");
        row("ignored on an ability", "hero={'name': 'A', 'on': 'hit', 'ap': 2, HEAL}",
            "field.ignored warning: “ap” means nothing to the ability “A” of the card “hero”, by its occasion or its "
            "aim",
            "Clear “ap”");
        row("ignored in a set", "lava={'name': 'A', 'on': 'enter', 'effects': [{'do': 'kill', 'to': {'count': 2}}]}",
            "field.ignored warning: “count” means nothing to that kind of set, in the ability “A” of the tile type "
            "“lava”",
            "Clear “count”");
        row("ignored in a reading",
            "triggers={'when': {'round': 2}, 'if': [{'of': 'round', 'name': 'x', 'atLeast': 2}], HEAL}",
            "field.ignored warning: “name” means nothing to that kind of reading, in trigger 1", "Clear “name”");
    }
    void anEffectThatDoesNothing() { compareFindings(); }

    void whatAlwaysCannotHold_data()
    {
        addColumns();
        const auto without = [](const char* name, const QByteArray& effect, const char* title, const char* cause) {
            row(name, heroDoes("always", effect),
                QStringLiteral(
                    "ability.forbidden error: the ability “A” of the card “hero” plays without its effect “%1”: %2")
                    .arg(title, cause),
                "Remove the effect");
        };
        without("HP", "{'do': 'bonus', 'stat': 'hp', 'amount': 1}", "Give a bonus", "a bonus to HP cannot hold always");
        without("roll", "{'do': 'bonus', 'stat': 'ap', 'amount': [1, 2]}", "Give a bonus",
                "nothing random can hold always");
        without("pick", "{'do': 'trait', 'trait': 'lobs', 'to': {'pick': 'random'}}", "Give a trait",
                "nothing random can hold always");
        without("delay", "{'do': 'bonus', 'stat': 'ap', 'amount': 1, 'after': 1}", "Give a bonus",
                "nothing delayed can hold always");
        without("cancel", "{'do': 'cancel'}", "Cancel", "only bonuses and traits can hold always");
        row("uses", "hero={'name': 'A', 'on': 'always', 'uses': 2, 'effects': [{'do': 'trait', 'trait': 'lobs'}]}",
            "ability.forbidden error: the ability “A” of the card “hero” holds always, and so cannot have “uses”",
            "Clear “uses”");
        row("flying", "lava={'name': 'A', 'on': 'always', 'effects': [{'do': 'trait', 'trait': 'flies'}]}",
            "ability.forbidden error: the ability “A” of the tile type “lava” plays without its effect “Give a trait”: "
            "no tile can make a unit fly",
            "Remove the effect");
    }
    void whatAlwaysCannotHold() { compareFindings(); }

    void aLoop_data()
    {
        addColumns();
        const auto deck = [](const QByteArray& draws, int blanks) {
            return "cards={'id': 'echo', 'kind': 'event', 'effects': [" + draws +
                   "]}, {'id': 'calm', 'kind': 'event'}|"
                   "decks={'name': 'D', 'role': 'event', 'cards': [{'card': 'echo'}" +
                   QByteArray(", {'card': 'calm'}").repeated(blanks) + "]}";
        };
        const QByteArray draw = "{'do': 'draw', 'deck': 'D'}";
        const QByteArray later = "{'do': 'draw', 'deck': 'D', 'after': 1}";
        const QString endless =
            "ability.loop error: each draw from the deck “D” leads to another, without end: see the card “echo”";
        row("draws itself", deck(draw, 0), endless);
        row("draws again at times", deck(draw, 1));
        row("draws two at times", deck(draw + ',' + draw, 1), endless);
        row("a clock", deck(later, 0));
        row("delays multiply", deck(later + ',' + later, 0),
            "ability.loop error: the delayed draws from the deck “D” multiply without end: see the card “echo”");

        const auto summons = [](const QByteArray& holder, const QByteArray& card, const QByteArray& more = {}) {
            return holder + "={'name': 'A', 'on': 'arrive', " + more + "'effects': [{'do': 'summon', 'card': '" + card +
                   "'}]}";
        };
        const QString brings = "ability.loop error: each “%1” that arrives brings another, without end: see the "
                               "ability “A” of the card “%1”";
        row("summons itself", summons("beast", "beast"), brings.arg("beast"));
        row("summons each other", summons("beast", "post") + '|' + summons("post", "beast"),
            brings.arg("beast") + '\n' + brings.arg("post"));
        row("leads into a loop",
            summons("beast", "post") + '|' + summons("post", "post") + '|' +
                heroDoes("use", "{'do': 'summon', 'card': 'beast'}"),
            brings.arg("post"));
        row("summons at times", summons("beast", "beast", "'chance': 50, "));
        row("summons a few",
            summons("beast", "beast", "'if': [{'of': 'units', 'set': {'card': 'beast'}, 'atMost': 3}], "));

        const QByteArray refund = "'effects': [{'do': 'bonus', 'stat': 'ap', 'amount': 1, 'rounds': 1}]}";
        const QString handsBack = "ability.loop %1: the ability “A” of the %2 hands back the AP that set it off, so a "
                                  "turn can go on without end";
        row("AP back", "hero={'name': 'A', 'on': 'use', 'ap': 1, " + refund, handsBack.arg("error", "card “hero”"),
            "Give it a cooldown of 1");
        row("AP for a step", "lava={'name': 'A', 'on': 'enter', " + refund,
            handsBack.arg("warning", "tile type “lava”"), "Give it a cooldown of 1");
        row("AP once a turn", "hero={'on': 'use', " + refund);
        row("AP for Rad", "hero={'on': 'use', 'ap': 1, 'rad': 1, " + refund);
        row("AP for a kill", "hero={'on': 'kill', " + refund);
        row("AP of the wild", "beast={'on': 'use', 'ap': 1, " + refund);
    }
    void aLoop() { compareFindings(); }

    void aCounterThatIsNotBothCountedAndRead_data()
    {
        addColumns();
        const QByteArray counts = heroDoes("hit", "{'do': 'count', 'name': 'blows'}");
        const auto reads = [](const QByteArray& name) {
            return "|triggers={'when': {'counter': '" + name + "', 'atLeast': 3}, HEAL}";
        };
        row("both", counts + reads("blows"));
        row("unread", counts,
            "counter.unused warning: the ability “A” of the card “hero” counts “blows”, which no condition, amount or "
            "trigger reads");
        row("slip", counts + reads("blow"),
            "counter.never-counted warning: trigger 1 reads the counter “blow”, which nothing counts; did you mean "
            "“blows”?",
            "Change “blow” to “blows”");
        row("whose", heroDoes("hit", "{'do': 'count', 'name': 'blows', 'whose': 'self'}") + reads("blows"),
            "counter.never-counted warning: trigger 1 reads the game's counter “blows”, but only each unit's own is "
            "counted");
        row("down", heroDoes("hit", "{'do': 'count', 'name': 'blows', 'amount': -1}") + reads("blows"),
            "trigger.never-fires warning: trigger 1 never fires: the counter “blows” never rises");
        row("condition", "hero={'name': 'A', 'on': 'hit', 'if': [{'of': 'counter', 'name': 'x', 'atLeast': 1}], HEAL}",
            never("hero", "its condition 1 never holds, since nothing counts “x”") +
                "\ncounter.never-counted warning: the ability “A” of the card “hero” reads the counter “x”, which "
                "nothing counts");
    }
    void aCounterThatIsNotBothCountedAndRead() { compareFindings(); }

    void soundDesignsRaiseNoAlarm()
    {
        const QFileInfoList cases = QDir(sourcePath("tests/core/arena/cases/abilities")).entryInfoList({"*.json"});
        QVERIFY(cases.size() > 20);
        for (const QFileInfo& file : cases) {
            const std::string json = bytesOfFile(file.filePath()).toStdString();
            Notices notices;
            JsonDocument document(json, notices);
            QCOMPARE(abilityLines(readScenario(JsonFields(document.root()).require("scenario"))), "");
        }
        for (const ReadyAbility& ready : readyAbilities()) {
            Scenario scenario =
                arenaWith("cards={'id': 'new', 'kind': 'critter', 'hp': 9, 'ap': 4, 'maxDamage': 2, 'swarm': true}");
            const AdoptedAbility adopted = adopt(ready, scenario.cards, "post");
            scenario.cards.back().abilities = adopted.abilities;
            scenario.cards.insert(scenario.cards.end(), adopted.newCards.begin(), adopted.newCards.end());
            QCOMPARE(abilityLines(scenario), "");
        }
    }

    void olderChecksKnowOfAbilities()
    {
        Scenario scenario = arenaWith(
            "beast={'on': 'approach', 'effects': [{'do': 'attack', 'to': 'other'}]}|"
            "hero={'on': 'attack', 'effects': [{'do': 'bonus', 'stat': 'damage', 'amount': {'of': 'level'}}]}");
        scenario.cards[1].attackAp = 5;
        scenario.tiles.set({0, 0}, {plainType, 3});
        QCOMPARE(linesOf(review(scenario)), "");
        scenario.cards[0].abilities.clear();
        scenario.cards[1].abilities.clear();
        QCOMPARE(linesOf(review(scenario)),
                 "card.attack warning: the attack of “beast” costs 5 AP, but it has 2\n"
                 "field.ignored warning: the Arena rules ignore “level” on the tile at 0,0 @0,0");
    }

    void anIslandIsReachedByAJump()
    {
        const auto withIsland = [](const QByteArray& parts) {
            Scenario scenario = arenaWith(parts);
            for (const Cell shore : {Cell{1, 0}, Cell{0, 1}})
                scenario.tiles.set(shore, {*findTileType(scenario.tileTypes, "water")});
            scenario.areas = {{"Isle", {{0, 0}}}};
            return linesOf(review(scenario)).section(':', 0, 0);
        };
        QCOMPARE(withIsland(""), "map.disconnected error");
        QCOMPARE(
            withIsland("hero={'on': 'use', 'aim': 'free', 'range': 2, 'effects': [{'do': 'move', 'to': 'other'}]}"),
            "map.disconnected warning");
        QCOMPARE(withIsland("lava={'on': 'enter', 'effects': [{'do': 'move', 'to': {'area': 'Isle'}}]}"), "");
    }

    void aWalkPaysAnyMoveCost()
    {
        Scenario scenario = arenaWith("");
        scenario.tileTypes[0].moveCost = 40;
        scenario.tiles.set({1, 0}, {firstCustomType});
        const WalkMap map(scenario);
        QCOMPARE(map.walksFrom({0, 0}, StepCost::ByRules).costTo({1, 0}), 40);
    }
};

HEXWRIGHT_TEST(AbilityChecksTest)
