#include "base/random.h"
#include "core/edit/two_scenarios.h"
#include "edit/box_drag.h"
#include "edit/card_edits.h"
#include "edit/layout_edits.h"
#include "model/layout_choice.h"
#include "support/test.h"

namespace hexwright {

class LayoutEditsTest : public QObject {
    Q_OBJECT

    static Patch forCritters(const std::string& layout)
    {
        return changeLayout(layout, {}, [](CardLayout& edited) { edited.kinds.push_back(CardKind::Critter); });
    }

    static std::string layoutIn(const Project& project, const std::string& card)
    {
        return layoutOf(*project.findCard(card), *project.layouts).name;
    }

private slots:
    void aCardHasTheLayoutThatItNamesOrThatOfItsKind()
    {
        Project project = twoScenarios();
        applyPatch(project, copyLayout("Full art", "Beasts"));
        applyPatch(project, copyLayout("Beasts", "Bugs"));
        QCOMPARE(layoutIn(project, "spider"), "Classic");
        applyPatch(project, forCritters("Beasts"));
        applyPatch(project, giveLayout("LANDSCAPE", {"widow"}));
        QCOMPARE(layoutIn(project, "spider"), "Beasts");
        QCOMPARE(layoutIn(project, "widow"), "Landscape");
        QCOMPARE(layoutIn(project, "nest"), "Classic");
        applyPatch(project, forCritters("Bugs"));
        QCOMPARE(layoutIn(project, "spider"), "Bugs");
        QCOMPARE(layoutOf({.kind = CardKind::Critter, .layout = "lost"}, *project.layouts).name, "Bugs");
    }

    void cardsAndOverridesFollowALayout()
    {
        Project project = twoScenarios();
        applyPatch(project, copyLayout("Classic", "Mine"));
        applyPatch(project, giveLayout("mine", {"spider"}));
        applyPatch(project, changeCard("widow", "Two", {}, [](Card& card) { card.layout = "Mine"; }));
        const auto widowOfTwo = [&] { return resolved(project, "Two").cards.at(2).layout; };

        QVERIFY_THROWS_EXCEPTION(Error, applyPatch(project, renameLayout("Mine", "full ART")));
        QVERIFY_THROWS_EXCEPTION(Error, applyPatch(project, renameLayout("Mine", "")));
        applyPatch(project, renameLayout("Mine", "Ours"));
        QCOMPARE(project.findCard("spider")->layout, "Ours");
        QCOMPARE(widowOfTwo(), "Ours");
        applyPatch(project, deleteLayout("Ours"));
        QCOMPARE(project.findCard("spider")->layout, "");
        QCOMPARE(widowOfTwo(), "");
    }

    void resizingKeepsBoxesAtTheEdges()
    {
        CardLayout layout{.boxes = {{.place = {0, 0, 630, 131}}, {.place = {0, 131, 630, 749}}}};
        layout.boxes.push_back({.kind = BoxKind::Number, .place = {530, 0, 100, 100}});
        resizeLayout(layout, 445, 683);
        QVERIFY(layout.boxes[2].place == Box({371, 2, 74, 74}));
        QCOMPARE(layout.boxes[0].place.width, 445);
        QCOMPARE(layout.boxes[1].place.top, layout.boxes[0].place.height);
        QCOMPARE(layout.boxes[1].place.top + layout.boxes[1].place.height, 683);
    }

    void aDraggedBoxSnaps()
    {
        const CardLayout layout{.boxes = {{.place = {100, 100, 100, 50}}, {.place = {403, 600, 80, 80}}}};
        const DraggedBox beside = dragBox(layout, 0, {}, 198, 52, 8);
        QVERIFY(beside.place == Box({303, 150, 100, 50}));
        QCOMPARE(beside.x, 403);
        QVERIFY(!beside.y);
        QVERIFY(dragBox(layout, 0, {}, 198, 52, 0).place == Box({298, 152, 100, 50}));
        QVERIFY(dragBox(layout, 0, {-1, 0}, -66, 52, 8).place == Box({cardSafeMargin, 100, 170, 50}));
    }

    void aDraggedBoxStaysOnTheCard()
    {
        CardLayout layout = shippedLayouts().front();
        Random random(1);
        for (int drag = 0; drag < 2000; ++drag) {
            const auto box = static_cast<std::size_t>(random.between(0, 7));
            const BoxGrip grip{random.between(-1, 1), random.between(-1, 1)};
            const int right = random.between(-900, 900);
            const Box place = dragBox(layout, box, grip, right, random.between(-900, 900), drag % 20).place;
            QVERIFY(!place.empty() && place.left >= 0 && place.top >= 0);
            QVERIFY(place.left + place.width <= layout.width && place.top + place.height <= layout.height);
            layout.boxes[box].place = place;
        }
    }
};

HEXWRIGHT_TEST(LayoutEditsTest)

} // namespace hexwright
