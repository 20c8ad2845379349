#include "core/edit/two_scenarios.h"
#include "edit/card_cells.h"
#include "model/limits.h"
#include "support/test.h"

using namespace hexwright;

class CardCellsTest : public QObject {
    Q_OBJECT

    Project m_project;

    QString write(const std::vector<std::string_view>& columns, std::vector<CardRow> rows, bool asOverrides = false)
    {
        CardCells block{.rows = std::move(rows), .firstRow = 3, .scenario = "One", .asOverrides = asOverrides};
        for (const std::string_view id : columns)
            block.columns.push_back(id == std::string_view("id") ? &idColumn() : findCardField(id));
        return errorOf([&] { applyPatch(m_project, setCardCells({}, block)); });
    }

private slots:
    void retypedAbilitiesKeepTheirUnknownKeys()
    {
        const UnknownKeys sound{{"sound", "1"}};
        const Effect heal{.kind = EffectKind::Heal, .amount = 1, .unknown = sound};
        Project project;
        project.cards.edit() = {{.id = "medic", .abilities = {{.name = "Mend", .effects = {heal}, .unknown = sound}}}};
        const auto type = [&](const std::string& cell) {
            applyPatch(project, setCardCells({}, {{findCardField("abilities")}, {{"medic", {cell}}}}));
            return project.cards->front().abilities;
        };
        const std::vector<Ability> typed = type("Fly. Always: this unit flies.\nMend. When used: heal 2 HP.");
        QVERIFY(typed.at(0).unknown.empty());
        QVERIFY(typed.at(1).unknown == sound);
        const Effect stronger{.kind = EffectKind::Heal, .amount = 2, .unknown = sound};
        QVERIFY(typed.at(1).effects.at(0) == stronger);
        VERIFY_CONTAINS(errorOf([&] { type("Mend. When used: hael 2 HP."); }), "row 1, column “Abilities”: “hael”");
        QVERIFY(type(" ").empty());
    }

    void init() { m_project = twoScenarios(); }

    void cellsAreReadAsPeopleTypeThem()
    {
        QCOMPARE(write({"hp", "push", "swarm", "range", "kind"},
                       {{"spider", {" 7,00 ", "-2", "TRUE", "+3", "Drone"}}, {"widow", {"", "1.0", "no", ""}}}),
                 "");
        const Card& spider = *m_project.findCard("spider");
        QVERIFY(spider.hp == 7 && spider.push == -2 && spider.swarm && spider.range == 3 &&
                spider.kind == CardKind::Drone);
        const Card& widow = *m_project.findCard("widow");
        QVERIFY(widow.hp == 0 && widow.push == 1 && widow.range == 1 && widow.kind == CardKind::Critter);
    }

    void aBadCellRefusesTheWholeBlock()
    {
        QCOMPARE(write({"ap"}, {{"spider", {"4"}}, {"", {}}, {"widow", {"1.000"}}}),
                 "row 5, column “AP”: “1.000” could be 1 or 1000");
        VERIFY_CONTAINS(write({"cost"}, {{"spider", {"-1"}}}), "from 0 to 1000000");
        VERIFY_CONTAINS(write({"cost"}, {{"spider", {"2.5"}}}), "not a whole number");
        VERIFY_CONTAINS(write({"swarm"}, {{"spider", {"maybe"}}}), "neither true nor false");
        QCOMPARE(write({"evolvesTo"}, {{"widow", {"queen"}}}), "row 3, column “Evolves to”: there is no card “queen”");
        QCOMPARE(write({"id"}, {{"", {"mite"}}, {"widow", {"mite"}}}), "row 4, column “Id”: the name “mite” is taken");
        VERIFY_CONTAINS(write({"name", "evolvesTo"}, {{"spider", {"Twin"}}, {"widow", {"Twin", "Twin"}}}),
                        "several cards");
        VERIFY_CONTAINS(write({"hp"}, std::vector<CardRow>(limits::cards, {"", {"1"}})), "limit of 10000");
        QVERIFY(m_project == twoScenarios());
    }

    void idsCanSwapAndTheirReferencesFollow()
    {
        QCOMPARE(write({"id"}, {{"spider", {"widow"}}, {"widow", {"spider"}}}), "");
        QCOMPARE(m_project.findCard("widow")->hp, 2);
        QCOMPARE(m_project.findCard("widow")->evolvesTo, "spider");
        QCOMPARE(resolved(m_project, "Two").waves[0].card, "widow");
    }

    void newCardsGetIdsAndCanNameEachOther()
    {
        QCOMPARE(
            write({"name", "evolvesTo"}, {{"", {"Acid Mite", "Spider queen"}}, {"", {"Spider queen"}}, {"", {"Nest"}}}),
            "");
        QCOMPARE(m_project.findCard("acid-mite")->evolvesTo, "spider-queen");
        QCOMPARE(m_project.findCard("nest-2")->name, "Nest");
        QCOMPARE(resolved(m_project, "One").cards.size(), 7U);
        QCOMPARE(resolved(m_project, "Two").cards.size(), 4U);
    }

    void overridesLeaveOtherScenariosAlone()
    {
        QCOMPARE(write({"hp", "ap"}, {{"spider", {"9", "0"}}}, true), "");
        QCOMPARE(resolved(m_project, "One").cards[1].hp, 9);
        QCOMPARE(resolved(m_project, "Two").cards[1].hp, 2);
        QVERIFY(m_project.findScenario("One")->cardUses[1].overridden == std::vector<std::string>{"hp"});
    }
};

HEXWRIGHT_TEST(CardCellsTest)
