#include "core/arena/random_abilities.h"
#include "edit/part_counter.h"
#include "formats/cards/card_import.h"
#include "formats/formats.h"
#include "sentences/sentences.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class AbilityTablesTest : public QObject {
    Q_OBJECT

    /// Returns the remarks, or the error.
    static QString update(Project& project, const QByteArray& text, const ColumnChoices& choices = {})
    {
        QStringList remarks;
        const QString error = errorOf([&] {
            const Scratch folder;
            const QString path = folder.write("t.csv", text);
            const CardRows rows = readCardTable(openCardTable(tablesIn(path).front(), choices), path);
            const Project before = project;
            applyPatch(project, importCardTable(rows, "D"));
            for (const Diagnostic& remark : remarksOnImport(rows, before, project, "D"))
                remarks << QString::fromStdString(remark.message().english());
        });
        return error + remarks.join('\n');
    }

    static QString abilitiesOf(const Project& project, const char* card)
    {
        return QString::fromStdString(textOf(project.findCard(card)->abilities, Glossary(*project.cards)));
    }

    static QByteArray exported(const std::vector<Card>& cards, const Scratch& folder = {})
    {
        writeScenarioFile({{.name = "S"}, cards}, folder.path("all.csv"));
        return bytesOfFile(folder.path("all.csv"));
    }

private slots:
    void sentencesNameCardsOfTheTableTheProjectAndTheLibrary()
    {
        Project project;
        project.cards.edit() = {{.id = "m", .name = "Mite", .kind = CardKind::Critter},
                                {.id = "old", .name = "Deep rot", .kind = CardKind::Status}};
        QCOMPARE(update(project,
                        "Id,Name,Type,Abilities\n"
                        ",Adder,Critter,\"Bite. on hit: give deep rot to the victim\r\nOn death: summon two mites\"\n"
                        ",Toad,critter,When struck: poison the attacker. Always: flying\n"
                        "rot,Deep rot,Status,Each update: take 1 damage\n"),
                 "");
        const std::vector<Ability>& adder = project.findCard("adder")->abilities;
        QCOMPARE(adder.at(0).effects.at(0).card, "rot");
        QCOMPARE(adder.at(1).effects.at(0).card, "m");
        QCOMPARE(abilitiesOf(project, "toad"), "When struck: give Poison to the attacker.\nAlways: this unit flies.");
        QCOMPARE(abilitiesOf(project, "poison"), "Poisoned. Each update: take 1 damage.");
        QCOMPARE(project.findCard("rot")->kind, CardKind::Status);
        QVERIFY(project.findCard("adder")->properties.empty());
    }

    void proseStaysAPropertyAndStopsNothing()
    {
        Project project;
        update(project, "Id,Name,Kind,Abilities\nb,Bird,critter,Always: fly\n");
        QCOMPARE(
            update(project, "Id,Name,Kind,Abilities\na,Ant,hero,\"Trample, haste\"\nb,Bird,critter,\nc,Cat,hero,-\n"),
            "");
        QVERIFY((project.findCard("a")->properties == Properties{{"Abilities", "\"Trample, haste\""}}));
        QVERIFY((project.findCard("c")->properties == Properties{{"Abilities", "\"-\""}}));
        QCOMPARE(abilitiesOf(project, "b"), "Always: this unit flies.");
        VERIFY_CONTAINS(exported({*project.findCard("a")}), ",Abilities\r\n");

        QCOMPARE(
            update(project, "Name,Abilities,Effects\nElf,On death: gain 2 Rad,Take 2 damage\nOrc,On hit: daze them,\n")
                .count("property"),
            0);
        QVERIFY((project.findCard("elf")->properties ==
                 Properties{{"Abilities", "\"On death: gain 2 Rad\""}, {"Effects", "\"Take 2 damage\""}}));
        QCOMPARE(project.findCard("orc")->properties.at("Abilities"), "\"On hit: daze them\"");
    }

    void aSlipIsReportedAndLosesNothing()
    {
        Project project;
        update(project, "Name,Kind,Abilities\nAnt,critter,On hit: die\n");
        const QByteArray slip = "Name,Kind,Abilities\nAnt,critter,On hit: kil the victim\n";
        QCOMPARE(update(project, slip), "line 2, column “Abilities”, character 9: the cell is not played, and is kept "
                                        "as the property “Abilities”: “kil” is not understood; did you mean “kill”?");
        QCOMPARE(abilitiesOf(project, "ant"), "On hit: die.");
        QCOMPARE(project.findCard("ant")->properties.at("Abilities"), "\"On hit: kil the victim\"");
        QCOMPARE(update(project, slip, {{{"Abilities", "abilities"}}}),
                 "line 2, column “Abilities”, character 9: “kil” is not understood; did you mean “kill”?");

        update(project, "Name,Kind,Abilities\nAnt,critter,On hit: kill the victim\n");
        QCOMPARE(abilitiesOf(project, "ant"), "On hit: kill the victim.");
        QVERIFY(project.findCard("ant")->properties.empty());
        update(project, "Name,Kind,Abilities\nAnt,critter,\n");
        QCOMPARE(abilitiesOf(project, "ant"), "");
    }

    void tooManySentencesAreRefused()
    {
        Project project;
        QByteArray many = "Name,Kind,Abilities\n";
        for (int row = 0; row < 101; ++row)
            many += "Ant " + QByteArray::number(row) + ",critter," + QByteArray("On hit: die. ").repeated(1000) + '\n';
        VERIFY_CONTAINS(update(project, many), "more abilities, effects and conditions than the limit of 100");

        const QByteArray wordy =
            "Name,Kind,Abilities\nAnt,critter,\"" + QByteArray("On hit: die\n").repeated(9000) + "\"\n";
        VERIFY_CONTAINS(update(project, wordy, {{{"Abilities", "abilities"}}}),
                        "the text is longer than the limit of 100");
        QVERIFY(project.cards->empty());

        PartCounter parts;
        parts.add(99'996);
        parts.add(readAbilities("On hit, if the round is 2: die and kill each enemy.", {}));
        VERIFY_CONTAINS(errorOf([&] { parts.add(readEffects("Die.", {})); }), "than the limit");
    }

    void effectsAreShortWhereTheyCanBe()
    {
        Project project;
        QCOMPARE(update(project, "Name,Kind,Effects\nPit,trap,damage 2; heal 1\nBomb,item,deal 1-3 damage to enemies "
                                 "within 2\nFog,event,damage 1; gain Rot\nRot,status,\n"),
                 "");
        const QString table = exported(*project.cards);
        for (const char* cell :
             {",\"damage 2; heal 1\"", ",Deal 1 to 3 damage to each enemy within 2.", ",Take 1 damage and gain Rot."})
            VERIFY_CONTAINS(table, cell);
        QVERIFY(!table.contains("abilities"));
        VERIFY_CONTAINS(update(project, "Name,Kind,Effects\nPit,trap,Gain Rott\n"), "did you mean “Rot”?");
    }

    void anExportComesBackWhole()
    {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Random random(seed);
            std::vector<Card> cards = randomScenarioWithAbilities(random).cards;
            cards.back().properties = {{"abilities", "\"On hit: die\""}};
            Project project;
            QCOMPARE(update(project, exported(cards)), "");
            QVERIFY(*project.cards == cards);

            cards.back().abilities.front().unknown = {{"art", "1"}};
            project.cards.edit() = cards;
            update(project, exported(cards));
            QVERIFY(*project.cards == cards);
        }
    }
};

HEXWRIGHT_TEST(AbilityTablesTest)
