#include "core/arena/random_abilities.h"
#include "model/parameter_walk.h"
#include "sentences/grammar.h"
#include "sentences/library.h"
#include "sentences/sentences.h"
#include "support/test.h"

using namespace hexwright;

class SentencesTest : public QObject {
    Q_OBJECT

    static const Glossary& names()
    {
        static const Glossary glossary = [] {
            Scenario scenario;
            scenario.cards = readyStatuses();
            scenario.cards.push_back({.id = "mite", .name = "Mite", .kind = CardKind::Critter, .genus = "Bug"});
            scenario.cards.push_back({.id = "gd", .name = "Guard Drone", .kind = CardKind::Drone});
            scenario.cards.push_back({.id = "twin-a", .name = "Twin", .kind = CardKind::Drone});
            scenario.cards.push_back({.id = "twin-b", .name = "Twin", .kind = CardKind::Drone});
            scenario.cards.push_back({.id = "vial", .name = "Poison", .kind = CardKind::Item});
            scenario.cards.push_back({.id = "foe", .name = "Enemy", .kind = CardKind::Critter});
            return Glossary(scenario);
        }();
        return glossary;
    }

    static QString said(const Message& message) { return QString::fromStdString(message.english()); }

    /// As it is printed, or the error.
    static QString reread(const std::string& text)
    {
        QString printed;
        const QString error =
            errorOf([&] { printed = QString::fromStdString(textOf(readAbilities(text, names()), names())); });
        return printed + error;
    }

    static QString completed(const std::string& text)
    {
        QStringList results;
        for (const Completion& each : completionsAt(text + "later words", text.size(), names()))
            results << QString::fromStdString(text.substr(0, each.start) + each.text);
        return results.join('|');
    }

    /// Gives every card a title, and some names a text, that could be taken for something else.
    static void makeAwkward(Scenario& scenario, Ability& ability, Random& random)
    {
        static const std::vector<std::string> texts{"Enemy",
                                                    "each ally",
                                                    "Two",
                                                    "2 Rad",
                                                    "The Victim",
                                                    "Mite",
                                                    "mites",
                                                    "MITE",
                                                    "Mr. X: \"the\" \\ one",
                                                    "a, b and c",
                                                    "Ärger",
                                                    " padded ",
                                                    "two\nlines",
                                                    "On hit: die",
                                                    "It's",
                                                    "(if",
                                                    "…",
                                                    "#",
                                                    "venom",
                                                    "Wall",
                                                    "Run-up 2",
                                                    "within 1",
                                                    "ward for 2 rounds",
                                                    "%1"};
        const auto any = [&] { return texts[random.below(static_cast<int>(texts.size()))]; };
        for (Card& card : scenario.cards)
            card.name = any();
        ability.name = any();
        forEachParameter(ability, [&](auto& thing, const auto& parameter) {
            if (parameter.template holds<std::string>() && parameter.isSetIn(thing) && random.below(4) == 0)
                parameter.textIn(thing) = any();
        });
    }

private slots:
    void aSentenceSaysItsData()
    {
        const Ability venom{
            .name = "Venom",
            .on = Occasion::Hit,
            .effects = {{.kind = EffectKind::Status, .rounds = 2, .card = "poison", .to = Party::Other}}};
        const std::string text = "Venom. On hit: give Poison to the victim for 2 rounds.";
        QCOMPARE(sentenceOf(venom, names()).english(), text);
        QVERIFY(readAbility(text, names()) == venom);
        QCOMPARE(said(rulesOf(venom, names())), "On hit: give Poison to the victim for 2 rounds.");
        QCOMPARE(said(phraseOf(venom.effects[0], names())), "give Poison to the other for 2 rounds");
        const auto german = [](const char* pattern) {
            return std::string(pattern == std::string("give %1 to %2") ? "%2 erhält %1" : pattern);
        };
        QCOMPARE(phraseOf(venom.effects[0], names()).render(german), "the other erhält Poison for 2 rounds");
    }

    void triggersAreWordedAlike()
    {
        using enum TriggerKind;
        QCOMPARE(said(sentenceOf(Trigger{Kills, 5}, names())), "5 figures are killed");
        QCOMPARE(said(sentenceOf(Trigger{Kills, 5, "mite"}, names())), "5 × Mite are killed");
        QCOMPARE(said(sentenceOf(Trigger{Kills, 1, "mite"}, names())), "Mite is killed");
        QCOMPARE(said(sentenceOf(Trigger{Counter, 5, "leaks"}, names())), "The counter leaks reaches 5");
        QCOMPARE(said(sentenceOf(Trigger{Area}, names())), "A hero enters …");
        const Condition few{.reading = {.of = Quantity::Counter, .name = "leaks"}, .atMost = 2};
        QCOMPARE(said(sentenceOf(Trigger{.when = Cleared, .conditions = {few}}, names())),
                 "The map is cleared, if the counter leaks is at most 2");
    }

    void randomAbilitiesReadBack()
    {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Random random(seed);
            Scenario scenario = randomScenarioWithAbilities(random);
            for (int number = 0; number < 12; ++number) {
                Ability ability = randomAbility(random, "Knack");
                if (number >= 6)
                    makeAwkward(scenario, ability, random);
                const Glossary glossary = number % 2 == 0 ? Glossary(scenario) : Glossary(scenario.cards);
                const std::string text = sentenceOf(ability, glossary).english();
                QVERIFY2(readAbilities(text, glossary) == std::vector{ability}, text.c_str());
                const std::string effects = textOf(ability.effects, glossary);
                QVERIFY2(readEffects(effects, glossary) == ability.effects, effects.c_str());
            }
        }
    }

    void namesAreQuotedOnlyWhereTheyMustBe()
    {
        for (const char* text :
             {"On death: summon Guard Drone.", "On death: summon twin-b.", "On death: summon “Ogre”.",
              "On death: summon #“Mite”.", "On death: summon Enemy.", "On death: kill each “Enemy”.",
              "Double strike. On hit: attack the victim.", "“Mr. X”. On hit: say “a \\“b\\”\\n”."})
            QCOMPARE(reread(text), text);
        QCOMPARE(readAbility("On hit: kill each “Enemy”", names()).effects[0].to, Recipients(UnitSet{.card = "foe"}));
        QCOMPARE(readAbility("On hit: kill each Enemy", names()).effects[0].to,
                 Recipients(UnitSet{.side = Allegiance::Enemies}));
    }

    void typingIsForgiven()
    {
        const std::map<std::string, QString> readings{
            {"Venom.  ON HIT :\u00a0Give \"poison\" to the VICTIM for two rounds",
             "Venom. On hit: give Poison to the victim for 2 rounds."},
            {"Venom: on hit, poison the victim for a turn!", "Venom. On hit: give Poison to the victim for 1 round."},
            {"on hit: give ‘Poison’ for 2 round to enemy", "On hit: give Poison to the victim for 2 rounds."},
            {"When this dies, summon two Mites", "On death: summon 2 × Mite."},
            {"Aura: adjacent allies get +1 armor", "Always: give +1 armour to each ally next to this unit."},
            {"Use, 2AP: deal 1–3 damage to all foes within 2 hexes. Heal 2.",
             "When used (2 AP): deal 1 to 3 damage to each enemy within 2 and heal 2 HP."},
            {"When attacked: 25% chance to block the attack", "Before being attacked (25% chance): cancel it."},
            {"When hit: if HP is less than 5, become a mite",
             "When struck, if this unit has at most 4 HP: become Mite."},
            {"On hit: heal the attacker by the victim’s wounds", "On hit: heal HP equal to the victim's wounds."},
            {"Each round: kill each unit of genus bug", "Each update: kill each unit of genus Bug."},
            {"A. On hit: die. B. Always: flying\r\n\r\n- On death:\n  count Leaks",
             "A. On hit: die.\nB. Always: this unit flies.\nOn death: add 1 to the counter leaks."}};
        for (const auto& [typed, printed] : readings)
            QCOMPARE(reread(typed), printed);
    }

    void theWordingsOfPrintedCardsAreRead()
    {
        const std::map<std::string, QString> readings{
            {"When this unit is attacked, gain +1 armour", "Before being attacked: gain +1 armour."},
            {"Whenever this hero kills an enemy, gain 1 Rad", "On a kill: gain 1 Rad."},
            {"When you are hit, gain +1 attack until end of turn", "When struck: gain +1 damage for 1 round."},
            {"After this unit attacks, heal 1", "On hit: heal 1 HP."},
            {"When this enters play, heal 1", "On arrival: heal 1 HP."},
            {"At the beginning of your turn, heal 2", "At turn start: heal 2 HP."},
            {"When an enemy moves next to this unit, attack it", "When an enemy comes within 1: attack that enemy."},
            {"While below 10 HP, gain +2 damage", "Always, if this unit has at most 9 HP: gain +2 damage."},
            {"Fireball (2 AP, cooldown 1): Deal 3 damage to an enemy within 3 hexes and push it",
             "Fireball. Use on an enemy within 3 (2 AP, cooldown 1): deal 3 damage to the target and push the target "
             "by 1 hex."},
            {"1 Rad: heal an adjacent ally for 2", "Use on an ally within 1 (1 Rad): heal the target by 2 HP."},
            {"Use on an adjacent enemy: kill it. Cooldown 2.",
             "Use on an enemy within 1 (cooldown 2): kill the target."}};
        for (const auto& [typed, printed] : readings)
            QCOMPARE(reread(typed), printed);
        VERIFY_CONTAINS(reread("Adjacent allies get +1 damage"), "say first when");
    }

    void aSlipIsNamed()
    {
        const std::map<std::string, QString> errors{
            {"On hit: give Poisn to the victim", "character 14: “Poisn” is not understood; did you mean “Poison”?"},
            {"Ärger. On hti: die", "character 11: “hti” is not understood; did you mean “hit”?"},
            {"On hit: die\nOn hit, kill the victm.",
             "line 2, character 18: “victm” is not understood; did you mean “victim”?"},
            {"On death: summon Gard Drone", "“Gard Drone” is not understood; did you mean “Guard Drone”?"},
            {"On death: summon Ogre", "“Ogre” is no known word or name"},
            {"On death: summon Twin", "“Twin” may be “twin-a” or “twin-b”"},
            {"On death: summon Shield", "the card “Shield” is not of a kind that fits here"},
            {"On hit: deal 2 damage", "the sentence stops too early; it can go on with “to”"},
            {"On hit: deal 2 damage to an enemy within 2", "character 26: only a use lets the player choose"},
            {"Use on an ally within 2: kill an enemy within 2", "a use has one aim"},
            {"On hit: deal 2 damage to heal", "“heal” is not understood here"},
            {"When struck: heal it by 2", "write “this unit” or “the attacker”"},
            {"Each update: kill the victim", "there is no such unit here"},
            {"On hit (1 AP): die", "character 9: an ability with this occasion cannot have that"},
            {"On hit (150% chance): die", "this number must be from 0 to 100"},
            {"On hit: take 99999999999 damage", "this number must be from"},
            {"On hit: take 3 to 1 damage", "the least first"},
            {"On hit (cooldown 1, cooldown 2): die", "“Cooldown” is given twice"},
            {"On hit: say “hello", "character 13: a quote is not closed"}};
        for (const auto& [typed, error] : errors)
            VERIFY_CONTAINS(reread(typed), error);
        VERIFY_CONTAINS(errorOf([] { readAbility("On hit: die. On death: win", names()); }), "a second ability");
        try {
            readAbilities("On hit: die\nOn hit: kil the victim", names());
            QFAIL("it was read");
        } catch (const SentenceError& error) {
            QCOMPARE(std::tuple(error.start, error.length, error.suggestion), std::tuple(20U, 3U, "kill"));
        }
    }

    void limitsHold()
    {
        const auto repeated = [](const char* text, int times) { return QString(text).repeated(times).toStdString(); };
        QCOMPARE(readAbility("On hit: die" + repeated(" and die", 1200), names()).effects.size(), 1201U);
        VERIFY_CONTAINS(reread("On hit: die" + repeated(" and die", 1250)), "longer than the limit of 10000 bytes");
        const auto nested = [&](int depth) {
            return "On hit: kill each unit" + repeated(" (if there is any unit", depth - 1) + repeated(")", depth - 1);
        };
        QCOMPARE(reread(nested(3)), QString::fromStdString(nested(3) + '.'));
        VERIFY_CONTAINS(reread(nested(4)), "past the limit of 3 deep");
        VERIFY_CONTAINS(reread(nested(400)), "brackets lie within one another");
    }

    void completionKnowsWhatCanFollow()
    {
        QVERIFY(completed("").startsWith("When used|Use on|Always|"));
        QCOMPARE(completed("Venom. On h"), "Venom. On hit");
        QCOMPARE(completed("On hit"), "On hit (|On hit, if|On hit:");
        QCOMPARE(completed("On hit: die\nOn hit: give po"), "On hit: die\nOn hit: give Poison");
        QVERIFY(completed("On hit: give ").startsWith("On hit: give Poison|"));
        QCOMPARE(completed("On hit: summon guard d"), "On hit: summon Guard Drone");
        QCOMPARE(completed("On hit: summon Tw"), "On hit: summon twin-a|On hit: summon twin-b");
        QCOMPARE(completed("On hit: kill vic"), "On hit: kill victim");
        QCOMPARE(completed("On hit: deal 2 "), "On hit: deal 2 to|On hit: deal 2 damage to");
        QCOMPARE(completed("Nonsense and more "), "");
        QVERIFY(!completed("On hit: kill the ").contains("attacker"));
        QVERIFY(completed("When struck: kill the ").contains("the attacker"));
    }

    void everyGroupThatAPhraseNamesIsDeclared()
    {
        for (const auto& [name, rules] : sentences::grammar().groups)
            QVERIFY2(!rules.empty(), std::string(name).c_str());
    }
};

HEXWRIGHT_TEST(SentencesTest)
