#include "core/edit/den_of_asps.h"
#include "edit/card_edits.h"
#include "edit/deck_edits.h"
#include "edit/difference.h"
#include "edit/field_edits.h"
#include "edit/shared_tile_types.h"
#include "store/merge.h"
#include "support/test.h"

namespace hexwright {

class AbilityMergeTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Project&)>;

    Project m_merged;

    static Edit inAsp(const std::function<void(std::vector<Ability>&)>& edit,
                      const std::optional<std::string>& onlyIn = {})
    {
        return changeCard("asp", onlyIn, {}, [edit](Card& card) { edit(card.abilities); }).change;
    }

    static Edit inThinIce(const std::function<void(TileType&)>& edit)
    {
        return [edit](Project& project) { edit(project.editScenario("Den").tileTypes[0]); };
    }

    static Project after(Project project, const std::vector<Edit>& edits)
    {
        for (const Edit& edit : edits)
            edit(project);
        return project;
    }

    QString noticesOf(const std::vector<Edit>& ours, const std::vector<Edit>& theirs,
                      const Project& base = projectOfAsps())
    {
        Notices notices;
        m_merged = mergeProjects(base, after(base, ours), after(base, theirs), notices);
        std::string text;
        for (const Diagnostic& notice : notices)
            text += notice.cause.english();
        return QString::fromStdString(text);
    }

    static QString differencesAfter(const Edit& edit)
    {
        QStringList lines;
        for (const Difference& difference : differences(projectOfAsps(), after(projectOfAsps(), {edit})))
            lines << QString::fromStdString(difference.text.english());
        return lines.join('\n');
    }

private slots:
    void changesToDifferentPartsOfAbilitiesBothLand()
    {
        for (const std::optional<std::string>& onlyIn :
             {std::optional<std::string>(), std::optional<std::string>("Den")}) {
            const Project base = after(projectOfAsps(), {inAsp([](auto& all) { all[1].uses = 1; }, onlyIn)});
            const std::vector ours{inAsp([](auto& all) { all[0].chance = 50; }, onlyIn),
                                   inAsp([](auto& all) { all.pop_back(); }, onlyIn)};
            const std::vector theirs{inAsp([](auto& all) { all[0].name = "Bite"; }, onlyIn),
                                     inAsp([](auto& all) { all.push_back({"Rest"}); }, onlyIn)};
            QCOMPARE(noticesOf(ours, theirs, base), "");
            QVERIFY(m_merged == after(after(base, ours), theirs));
        }
    }

    void aClashNamesTheAbility()
    {
        VERIFY_CONTAINS(noticesOf({inAsp([](auto& all) { all[0].effects[0].rounds = 3; })},
                                  {inAsp([](auto& all) { all[0].effects[0].rounds = 4; })}),
                        "”: the ability “Venom”");
        QCOMPARE(m_merged.findCard("asp")->abilities[0].effects[0].rounds, 3);
    }

    void aTileTypeIsJoinedMemberByMember()
    {
        const std::vector ours{inThinIce([](TileType& type) { type.moveCost = 3; }),
                               inThinIce([](TileType& type) { type.abilities[0].chance = 10; })};
        const std::vector theirs{inThinIce([](TileType& type) { type.blocksSight = true; }),
                                 inThinIce([](TileType& type) { type.abilities[0].uses = 1; })};
        QCOMPARE(noticesOf(ours, theirs), "");
        QVERIFY(m_merged == after(after(projectOfAsps(), ours), theirs));
    }

    void theirNewAbilityFollowsOurRenamings()
    {
        const std::vector ours{renameCard("asp", "adder").change, renameCard("poison", "bane").change,
                               renameDeck("Depths", "Deep").change, renameArea("Den", 0, "Hole").change};
        const Edit theirs = inAsp([](std::vector<Ability>& all) {
            all.push_back(
                {.name = "Curse",
                 .effects = {Effect{
                     .kind = EffectKind::Draw, .deck = "Depths", .to = UnitSet{.area = "Pit", .status = "poison"}}}});
        });
        QCOMPARE(noticesOf(ours, {theirs}), "");
        QVERIFY(m_merged == after(after(projectOfAsps(), {theirs}), ours));
    }

    void aDeckThatTheirAbilityDrawsFromIsKeptWithItsCards()
    {
        const std::vector ours{deleteSharedTileType("pool").change, deleteDeck("Depths").change,
                               deleteCard("eel").change, deleteCard("wet").change};
        const Edit theirs = inAsp(
            [](std::vector<Ability>& all) { all[0].effects.push_back({.kind = EffectKind::Draw, .deck = "Depths"}); });
        VERIFY_CONTAINS(noticesOf(ours, {theirs}), "the deck “Depths” is kept");
        const Scenario den = resolved(m_merged, "Den");
        QCOMPARE(den.decks.size(), 1U);
        QCOMPARE(den.cards.size(), 5U);
    }

    void anAreaThatIsGoneUnderTheirAbilityIsNoticed()
    {
        const Edit dropCall = inAsp([](auto& all) { all.pop_back(); });
        const Edit dropArea = [](Project& project) { project.editScenario("Den").areas.clear(); };
        VERIFY_CONTAINS(noticesOf({dropCall, dropArea}, {inThinIce([](TileType& type) {
                                      type.abilities[0].watch = UnitSet{.area = "Pit"};
                                  })}),
                        "the ability “Crack” of the tile type “thin” names “Pit”, which is no longer there");
    }

    void aDifferenceIsToldInSentences()
    {
        QCOMPARE(differencesAfter(inAsp([](auto& all) { all[0].effects[0].rounds = 3; })),
                 "the card “asp” changes: “Venom. On hit: give Poison to the victim for 2 rounds.” → “Venom. On hit: "
                 "give Poison to the victim for 3 rounds.”");
        QCOMPARE(differencesAfter(inAsp([](auto& all) { all.erase(all.begin()); })),
                 "the card “asp” changes: loses “Venom. On hit: give Poison to the victim for 2 rounds.”");
        QCOMPARE(differencesAfter(inAsp([](auto& all) { std::ranges::reverse(all); })),
                 "the card “asp” changes: the order of its abilities");
        QCOMPARE(differencesAfter(inAsp([](auto& all) { all[0].unknown["art"] = "1"; })),
                 "the card “asp” changes: Abilities");
        QCOMPARE(differencesAfter(inThinIce([](TileType& type) {
                     type.moveCost = 3;
                     type.abilities.push_back(denOfAsps().cards[0].abilities[0]);
                 })),
                 "the tile type “thin” changes: Move cost none → 3, gains “Venom. On hit: give Poison to the victim "
                 "for 2 rounds.”");
    }
};

HEXWRIGHT_TEST(AbilityMergeTest)

} // namespace hexwright
