#include "model/effect_kinds.h"
#include "support/test.h"
#include "view/descriptions.h"

using namespace hexwright;

class EffectKindsTest : public QObject {
    Q_OBJECT

    static QString said(const auto& thing)
    {
        const std::array cards{Card{.id = "mite", .name = "Mite"}};
        return QString::fromStdString(summaryOf(thing, titlesIn(cards)).english());
    }

    template <typename Kind>
    static void verifyWordings()
    {
        for (const std::string_view name : namesOf(Kind{})) {
            const auto& kind = specOf(*fromName<Kind>(name));
            for (const Wording& wording : kind.wordings) {
                for (const std::string_view id : wording.arguments)
                    QVERIFY2(findParameter(kind.parameters, id) != nullptr, name.data());
            }
        }
    }

private slots:
    void rowsNameOnlyWhatIsDeclared()
    {
        verifyWordings<EffectKind>();
        verifyWordings<TriggerKind>();
        for (const std::string_view name : namesOf(EffectKind{})) {
            for (const Parameter<Effect>& parameter : specOf(*fromName<EffectKind>(name)).parameters)
                QVERIFY2(findParameter(effectParameters(), parameter.id) != nullptr, name.data());
        }
        for (const std::string_view name : namesOf(TriggerKind{}))
            QVERIFY2(specOf(*fromName<TriggerKind>(name)).parameters.at(0).id == name, name.data());
    }

    void aSentenceLeavesOutWhatIsNotSet()
    {
        using enum EffectKind;
        const std::vector<std::pair<Effect, QString>> sentences{
            {{.kind = Damage, .amount = 2}, "Deal 2 damage"},
            {{.kind = Rad, .amount = 2}, "+2 Rad"},
            {{.kind = Bonus, .amount = -1, .stat = Stat::Ap}, "-1 AP for good"},
            {{.kind = Bonus, .amount = 1, .rounds = 1}, "+1 HP for one round"},
            {{.kind = Bonus, .amount = 1, .rounds = 3}, "+1 HP for 3 rounds"},
            {{.kind = Spawn, .card = "mite"}, "Spawn 1 × Mite at …"},
            {{.kind = Evolve}, "All wild critters evolve"},
            {{.kind = Evolve, .card = "mite", .genus = "bug"}, "Each wild Mite evolves"},
            {{.kind = Evolve, .genus = "bug", .count = 2}, "Evolve 2 × wild bug"},
            {{.kind = Evolve, .count = 0}, "Evolve 0 × any wild critter"},
            {{.kind = Tile, .at = Cell{4, 5}, .type = "wall"}, "Lay a tile of “wall” at 4,5"},
            {{.kind = Tile}, "Lay a tile of “…” under the unit"},
            {{.kind = Win}, "Win the game"}};
        for (const auto& [effect, sentence] : sentences)
            QCOMPARE(said(effect), sentence);
        QCOMPARE(said(Trigger{TriggerKind::Kills, 5}), "Kills reach 5");
        QCOMPARE(said(Trigger{TriggerKind::Kills, 5, "mite"}), "Kills of Mite reach 5");
    }
};

HEXWRIGHT_TEST(EffectKindsTest)
