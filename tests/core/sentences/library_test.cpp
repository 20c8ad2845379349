#include "catalog/catalog.h"
#include "core/arena/table.h"
#include "sentences/library.h"
#include "sentences/sentences.h"
#include "support/test.h"

#include <set>

using namespace hexwright;

class LibraryTest : public QObject {
    Q_OBJECT

    /// A game on one row of hexes, each of which goes by its q.
    struct Trial {
        std::string name;
        QString pieces; ///< "CARD Q", and "+" for one of seat 1. The first bears the ability
        QString script; ///< "ROUND VERB FROM TO", and the seat if it is not 1
        int rounds;
        QString result; ///< with " | " between those that chance allows
        std::string row = ".......";
    };

    static const ReadyAbility& ready(std::string_view name)
    {
        return *std::ranges::find(readyAbilities(), name, &ReadyAbility::name);
    }

    static void give(Scenario& scenario, const std::string& card, std::string_view name)
    {
        const AdoptedAbility adopted = adopt(ready(name), scenario.cards, "post");
        std::ranges::find(scenario.cards, card, &Card::id)->abilities = adopted.abilities;
        scenario.cards.insert(scenario.cards.end(), adopted.newCards.begin(), adopted.newCards.end());
    }

    static Scenario ringOf(const Trial& trial)
    {
        const QString pieces = QString(trial.pieces + ',').replace(",", ",0;").replace("+,0", ",0 seat=1").chopped(1);
        Scenario scenario = scenarioOf({{trial.row}, pieces.toStdString(), R"(
            'tileTypes': [{'id': 'water'}, {'id': 'forest'}, {'id': 'lava'}, {'id': 'road'}, {'id': 'gate'}], 'cards': [
            {'id': 'bowman', 'kind': 'hero', 'hp': 20, 'ap': 4, 'minDamage': 2, 'maxDamage': 2, 'range': 3},
            {'id': 'archer', 'kind': 'critter', 'hp': 4, 'ap': 1, 'minDamage': 1, 'maxDamage': 1, 'range': 3},
            {'id': 'adder', 'kind': 'critter', 'hp': 2, 'ap': 1, 'minDamage': 1, 'maxDamage': 1},
            {'id': 'ram', 'kind': 'critter', 'hp': 2, 'ap': 1, 'minDamage': 1, 'maxDamage': 1, 'push': 1},
            {'id': 'crab', 'kind': 'critter', 'hp': 5, 'armour': 2},
            {'id': 'mite', 'kind': 'critter', 'hp': 1}])"});
        give(scenario, "adder", "Venom");
        for (TileType& type : scenario.tileTypes)
            type = std::ranges::find(readyTileTypes(), type.id, [](const auto& each) { return each.type.id; })->type;
        return scenario;
    }

    static QString resultOf(const Scenario& scenario, const Trial& trial, std::uint64_t seed)
    {
        Script script;
        for (const QString& line : trial.script.split(", ", Qt::SkipEmptyParts)) {
            const QStringList words = line.split(' ');
            script.push_back({words[0].toInt(), words.value(4, "1").toInt(), words[1].toStdString(),
                              Cell{words[2].toInt(), 0}, Cell{words[3].toInt(), 0}});
            script.back().ability = words[1] == "ability" ? trial.name : "";
        }
        Playback game(makeRuleSet(scenario), {.seed = seed, .script = script});
        while (game.match().moment().round < trial.rounds && game.step(Stride::Round)) {
        }
        BoardView view = game.match().view();
        std::ranges::sort(view.tokens, {}, &Token::at);
        QStringList words;
        for (const Token& token : view.tokens) {
            if (!isUnit(token.kind))
                continue;
            words << QString("%1@%2:%3").arg(token.card.c_str()).arg(token.at.q).arg(token.hp);
            for (const StatusView& status : token.statuses)
                words.back() += '+' + QString::fromStdString(status.card);
        }
        for (const CounterView& counter : view.counters) {
            if (counter.value != 0)
                words << QString("%1=%2").arg(counter.name.c_str()).arg(counter.value);
        }
        if (view.seats.front().rad > 0)
            words << QString("rad=%1").arg(view.seats.front().rad);
        return view.seats.front().out ? "out" : words.join(' ');
    }

    static std::vector<Trial> trials()
    {
        const QString hit = "1 attack 0 1";
        return {
            {"Venom", "hero 0, post 1", hit, 5, "hero@0:20 post@1:1"},
            {"Ignite", "hero 0, post 1", hit, 2, "hero@0:20 post@1:1+burning | hero@0:20 post@1:3"},
            {"Rend", "hero 1, stalker 2", "1 attack 1 2, 1 move 1 0", 1, "hero@0:18 stalker@1:3+bleeding"},
            {"Stunning blow", "hero 0, stalker 1", hit, 2, "hero@0:16 stalker@1:4"},
            {"Chill", "hero 0, stalker 1", hit, 1, "hero@0:18 stalker@1:4+slow"},
            {"Lifesteal", "hero 0, stalker 1", "2 attack 0 1", 2, "hero@0:14 stalker@1:4"},
            {"Knockback", "hero 0, post 1", hit, 1, "hero@0:20 post@2:3"},
            {"Splash", "hero 0, post 1, post 2", hit, 1, "hero@0:20 post@1:3 post@2:4"},
            {"Double strike", "hero 0, post 1", hit, 1, "hero@0:20 post@1:1"},
            {"Critical hit", "hero 0, post 1", hit, 1, "hero@0:20 | hero@0:20 post@1:3"},
            {"Flank", "hero 1, post 0, post 2, lancer 3+", "1 attack 1 0, 1 attack 1 2", 1,
             "post@0:3 hero@1:20 post@2:1 lancer@3:5"},
            {"Charge", "hero 0, crab 3", "1 move 0 1, 1 move 1 2, 1 attack 2 3, 1 attack 2 3", 1, "hero@2:20 crab@3:3"},
            {"Execute", "hero 1, post 0, spider 2", "1 attack 1 0, 1 attack 1 2", 1, "post@0:3 hero@1:20"},
            {"Pierce", "hero 0, crab 1", hit, 1, "hero@0:20 crab@1:3"},
            {"Lob", "bowman 0, post 2", "1 attack 0 2", 1, "bowman@0:20 post@2:3", ".#."},
            {"Berserk", "hero 1, post 0, archer 2", "1 attack 1 2, 2 attack 1 0", 2, "post@0:1 hero@1:18 archer@2:2"},
            {"Bloodlust", "hero 1, mite 0, post 2", "1 attack 1 0, 2 attack 1 2", 2, "hero@1:20 post@2:2"},
            {"Plunder", "hero 0, mite 1", hit, 1, "hero@0:20 rad=1"},
            {"Overwatch", "bowman 0, stalker 4", "", 1, "bowman@0:20 stalker@2:4"},
            {"Retaliate", "hero 0, stalker 1", "", 1, "hero@0:16 stalker@1:2"},
            {"Thorns", "hero 2, archer 0, stalker 3", "", 1, "archer@0:4 hero@2:15 stalker@3:4"},
            {"Dodge", "hero 0, archer 1", "", 1, "hero@0:19 archer@1:4 | hero@0:20 archer@1:4"},
            {"Barrier", "hero 0, stalker 1", "1 ability 0 0", 1, "hero@0:18 stalker@1:6"},
            {"Taunt", "hero 0, stalker 1, lancer 2+", "", 1, "hero@0:16 stalker@1:6 lancer@2:5"},
            {"Zone of control", "hero 0, frail 2", "1 move 2 1 2, 1 move 1 2 2", 1, "hero@0:20 frail@1:2"},
            {"Stealth", "hero 0, archer 3", "", 1, "hero@0:20 archer@2:4"},
            {"Steadfast", "hero 1, ram 0", "", 1, "ram@0:2 hero@1:19"},
            {"Immunity", "hero 0, adder 1", "", 2, "hero@0:18 adder@1:2"},
            {"Regenerate", "hero 0, stalker 1", "", 2, "hero@0:13 stalker@1:6"},
            {"Flight", "hero 0", "1 move 0 1", 1, "hero@1:20", ".^."},
            {"Blink", "hero 0", "1 ability 0 3", 1, "hero@3:20"},
            {"Sprint", "hero 0", "1 ability 0 0, 1 move 0 1, 1 move 1 2, 1 move 2 3, 1 move 3 4", 1, "hero@3:20",
             ".~~~~"},
            {"Switch", "hero 0, lancer 2+", "1 ability 0 2", 1, "lancer@0:5 hero@2:20"},
            {"Hook", "hero 0, post 3", "1 ability 0 3", 1, "hero@0:20 post@1:5"},
            {"Shockwave", "hero 0, post 1", "1 ability 0 0", 1, "hero@0:20 post@3:5"},
            {"Snipe", "hero 0, crab 5", "1 ability 0 5", 1, "hero@0:20 crab@5:2"},
            {"Grenade", "hero 0, lancer 2+, post 3, post 5", "1 ability 0 3", 1,
             "hero@0:20 lancer@2:3 post@3:3 post@5:5"},
            {"Beam", "hero 0, post 1, post 4, post 5", "1 ability 0 1", 1, "hero@0:20 post@1:3 post@4:3 post@5:5"},
            {"Airstrike", "hero 0, stalker 6", "1 ability 0 3", 2, "hero@0:20 stalker@2:2"},
            {"Chain lightning", "hero 0, post 2, post 3, post 4", "1 ability 0 2", 1,
             "hero@0:20 post@2:3 post@3:4 post@4:4"},
            {"Net", "hero 0, stalker 3", "1 ability 0 3", 1, "hero@0:20 stalker@3:6+root"},
            {"Disarm", "hero 0, stalker 1", "1 ability 0 1", 1, "hero@0:20 stalker@1:6+unarmed"},
            {"Curse", "hero 0, stalker 1", "1 ability 0 1", 1, "hero@0:20 stalker@1:6+weakness"},
            {"Mind control", "hero 0, stalker 1", "1 ability 0 1", 3, "hero@0:16 stalker@1:6"},
            {"Barricade", "hero 0, stalker 2", "1 ability 0 1", 1, "hero@0:20 stalker@2:6"},
            {"Lay trap", "hero 0", "1 ability 0 1, 1 move 0 1", 1, "hero@1:18"},
            {"Mend", "hero 0, lancer 1+, stalker 2", "2 ability 0 1, 2 attack 1 2, 2 attack 1 2, 2 attack 1 2", 2,
             "hero@0:20 lancer@1:4"},
            {"Cleanse", "bowman 0, lancer 1+, adder 2", "2 attack 0 2, 2 ability 0 1", 2, "bowman@0:20 lancer@1:3"},
            {"Leadership", "hero 0, lancer 1+, post 2", "1 attack 1 2", 1, "hero@0:20 lancer@1:5 post@2:2"},
            {"Bulwark", "hero 0, lancer 1+, stalker 2", "", 1, "hero@0:20 lancer@1:3 stalker@2:6"},
            {"Harvest", "hero 0", "", 3, "hero@0:20 rad=2"},
            {"Summon", "hero 0", "1 ability 0 1", 1, "hero@0:20 post@1:5"},
            {"Split", "mite 1, hero 0", hit, 1, "hero@0:20 post@1:5 post@2:5"},
            {"Explode", "mite 1, hero 0", hit, 1, "hero@0:18"},
            {"Avenger", "hero 1, post 0, mite 2+, archer 3", "2 attack 1 0", 2, "post@0:2 hero@1:19 archer@3:4"},
            {"Second phase", "stalker 1, hero 0", hit, 1, "hero@0:20 post@1:5"},
            {"Precious", "mite 1+, hero 0, archer 2", "", 1, "out"},
        };
    }

    static QString found(std::string_view query, const Message::Translator& translate = {})
    {
        QStringList names;
        for (const ReadyAbility* each : searchAbilities(query, translate))
            names << QString::fromStdString(each->name);
        return names.join(", ");
    }

private slots:
    void eachDoesWhatItSays_data()
    {
        QTest::addColumn<QString>("name");
        for (const ReadyAbility& each : readyAbilities())
            QTest::newRow(each.name.c_str()) << QString::fromStdString(each.name);
    }

    void eachDoesWhatItSays()
    {
        QFETCH(const QString, name);
        const std::vector<Trial> all = trials();
        const auto trial = std::ranges::find(all, name.toStdString(), &Trial::name);
        QVERIFY(trial != all.end());
        const Scenario without = ringOf(*trial);
        Scenario with = without;
        give(with, trial->pieces.section(' ', 0, 0).toStdString(), trial->name);
        std::set<QString> results;
        for (std::uint64_t seed = trial->result.contains('|') ? 16 : 1; seed > 0; --seed)
            results.insert(resultOf(with, *trial, seed));
        QCOMPARE(QStringList(results.begin(), results.end()).join(" | "), trial->result);
        QVERIFY(resultOf(without, *trial, 1) != trial->result);
    }

    void tileTypesDoWhatTheySay()
    {
        const std::vector<Trial> games{
            {"", "bowman 0, post 2", "1 attack 0 2, 1 move 0 1", 1, "bowman@0:20 post@2:3", ".W."},
            {"", "bowman 0, post 2", "1 attack 0 2", 1, "bowman@0:20 post@2:5", ".F."},
            {"", "hero 0, stalker 4", "1 move 0 1, 1 move 1 2, 1 move 2 3", 1, "hero@2:19 stalker@3:6", ".FF.."},
            {"", "hero 0", "1 move 0 1", 2, "hero@1:16", ".L"},
            {"", "hero 0", "1 move 0 1, 1 move 1 2, 1 move 2 3, 1 move 3 4", 1, "hero@3:20", "R~~.."},
            {"", "hero 0, stalker 4", "1 move 0 1", 1, "hero@1:20 leaks=1", ".G.G."}};
        for (const Trial& game : games)
            QCOMPARE(resultOf(ringOf(game), game, 1), game.result);
    }

    void playersWordsFindThem()
    {
        QVERIFY(readyAbilities().size() >= 40);
        QCOMPARE(searchAbilities(" ").size(), readyAbilities().size());
        const std::map<std::string, QString> firstFound{
            {"poison", "Venom"},         {"OVERWATCH", "Overwatch"},   {"taunts", "Taunt"},
            {"life steal", "Lifesteal"}, {"lifesteel", "Lifesteal"},   {"knockback", "Knockback"},
            {"knock-back", "Knockback"}, {"summon", "Summon"},         {"second phase", "Second phase"},
            {"tele", "Blink"},           {"armor piercing", "Pierce"}, {"xylophone", ""}};
        for (const auto& [query, name] : firstFound)
            QCOMPARE(found(query).section(", ", 0, 0), name);
        const auto german = [](const char* text) {
            return std::string(text == std::string("It strikes back.") ? "Schlägt zurück." : text);
        };
        QCOMPARE(found("ZURÜCK", german), "Retaliate");
    }

    void itFitsTheCardsThatThereAre()
    {
        const std::vector<Card> cards{{.id = "shield", .kind = CardKind::Equipment},
                                      {.id = "toxin", .name = "poison", .kind = CardKind::Status}};
        const AdoptedAbility venom = adopt(ready("Venom"), cards);
        QVERIFY(venom.newCards.empty());
        QCOMPARE(venom.abilities.at(0).effects.at(0).card, "toxin");

        const AdoptedAbility barrier = adopt(ready("Barrier"), cards);
        QCOMPARE(barrier.abilities.at(0).effects.at(0).card, "shield-2");
        QCOMPARE(barrier.newCards.at(0).id, "shield-2");
        QCOMPARE(barrier.newCards.at(0).abilities.at(0).effects.at(1).card, "shield-2");

        for (const ReadyAbility& each : readyAbilities())
            QCOMPARE(each.needs.empty(), adopt(each, {}, "ogre").abilities == each.abilities);
    }
};

HEXWRIGHT_TEST(LibraryTest)
