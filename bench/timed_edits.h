#pragma once

#include "dressed_map.h"
#include "edit/card_edits.h"
#include "edit/shared_tile_types.h"
#include "model/limits.h"
#include "timed_designer.h"

#include <QUuid>

namespace hexwright {
namespace timed {

inline void paintHexagon(Designer& designer, const QString& tool)
{
    designer.take(tool, ToolVariant::Hexagon);
    designer.drag({designer.at.middle, designer.at.rim});
}

inline void resize(Designer& designer, bool stretch)
{
    Resizer& resizer = designer.workspace.resizer;
    designer.invoke("ResizeDialog", "open");
    designer.step([&] { resizer.preview(-8, 0, stretch); }, [&] { return !resizer.job()->running(); });
    designer.invoke("ResizeDialog", "confirmed");
}

inline void fill(Designer& designer)
{
    designer.take("fill");
    designer.step([&] { designer.edit.chooseTileType("loot"); });
    designer.drag({designer.at.middle});
}

inline void select(Designer& designer)
{
    designer.selectAll();
    designer.take("select", ToolVariant::SameType);
    designer.drag({designer.at.middle}, Qt::ControlModifier);
    designer.drag({designer.at.middle}, Qt::ShiftModifier);
    designer.step([&] { designer.edit.clearSelection(); });
    designer.drag({designer.at.middle});
    designer.step([&] { designer.edit.clearSelection(); });
    designer.take("select", ToolVariant::Box);
    designer.drag({designer.at.first, designer.at.last});
}

inline void cutAndPaste(Designer& designer)
{
    designer.selectAll();
    designer.step([&] { designer.edit.clips()->cut(); });
    designer.step([&] { designer.edit.clips()->paste(); });
    designer.step([&] { designer.edit.turn(3); });
    designer.drag({designer.at.middle});
}

inline void move(Designer& designer)
{
    designer.selectAll();
    designer.take("select");
    designer.drag({designer.at.middle, designer.at.middle + Cell{2, 0}, designer.at.middle + Cell{4, 1}});
}

inline void flipAndTurn(Designer& designer)
{
    designer.take("select");
    designer.selectAll();
    designer.step([&] { designer.edit.flip(true); });
    designer.step([&] { designer.edit.turn(3); });
}

inline void remove(Designer& designer)
{
    designer.selectAll();
    designer.step([&] { designer.edit.deleteSelection(); });
}

inline void makeSymmetric(Designer& designer)
{
    designer.selectAll();
    designer.step([&] { designer.edit.symmetry()->choose("turn2"); });
    designer.step([&] { designer.edit.symmetry()->makeSymmetric(); });
}

inline void strokeWithSymmetry(Designer& designer)
{
    designer.step([&] { designer.edit.symmetry()->choose("turn6"); });
    designer.step([&] { designer.edit.chooseTileType("difficult"); });
    designer.step([&] { designer.edit.resize(30); });
    designer.drag({designer.at.middle, designer.at.middle + Cell{8, 0}, designer.at.middle + Cell{8, -16}});
    designer.step([&] { designer.edit.resize(-30); });
}

inline void stamp(Designer& designer)
{
    designer.take("select");
    designer.drag({designer.at.middle + Cell{4, 4}, designer.at.middle + Cell{24, 16}});
    designer.step([&] { designer.edit.symmetry()->choose("turn6"); });
    designer.step([&] { designer.edit.clips()->duplicate(); });
    designer.drag({designer.at.middle + Cell{-20, 0}, designer.at.middle + Cell{-22, 0}});
}

inline void paintAndErase(Designer& designer)
{
    designer.step([&] { designer.edit.chooseTileType("loot"); });
    paintHexagon(designer, "brush");
    paintHexagon(designer, "eraser");
}

inline void paintArea(Designer& designer)
{
    paintHexagon(designer, "area");
    designer.take("area", ToolVariant::Freehand);
    designer.drag({designer.at.first, designer.at.first + Cell{4, 0}});
}

inline void drawLane(Designer& designer)
{
    designer.take("lane");
    designer.drag({designer.at.first, designer.at.last});
    designer.step([&] { designer.edit.resize(2); });
    designer.step([&] { designer.edit.clearSelection(); });
    designer.step([&] { designer.edit.resize(-2); });
}

inline void lock(Designer& designer)
{
    designer.selectAll();
    designer.step([&] { designer.edit.property("locks").value<HexLocks*>()->setLocked(true); });
}

inline void retype(Designer& designer)
{
    designer.selectAll();
    designer.enter("tile.type", "loot");
}

inline void generateMap(Designer& designer)
{
    MapGenerator& generator = designer.workspace.generator;
    const int side = designer.at.last.q + 2;
    FormModel& form = *generator.property("form").value<FormModel*>();
    designer.step([&] { generator.begin(false); }, [&] { return form.isComplete(); });
    designer.step([&] { generator.showStep(3); });
    designer.step([&] { form.set("recipe.width", side); });
    designer.step([&] { form.set("recipe.height", side); },
                  [&] { return !generator.property("job").value<Job*>()->running(); });
    designer.step([&] { generator.apply(); });
}

inline void changeType(Designer& designer)
{
    designer.enter("tileTypes", true);
    designer.enter("tileTypes.0.heading", true);
    designer.enter("tileTypes.0.color", "#406080");
    designer.enter("tileTypes.0.moveCost", 2);
    designer.enter("tileTypes.0.heading", false);
    designer.step([&] { designer.workspace.inspector.form()->remove("tileTypes.0.heading"); });
    designer.enter("tileTypes", false);
}

/// With a sheet that the editor has not seen.
inline void changeArt(Designer& designer)
{
    static const Picture sheet = dressed::tileTypes(Tiling(), limits::pictureSide).front().art.variants.front().picture;
    const Picture unseen =
        Picture::fromBytes(std::string(sheet.bytes()) + QUuid::createUuid().toString().toStdString());
    const auto dress = [&](TileType& type) {
        type.art = {.variants = {{.picture = unseen, .part = {0, 0, 256, 256}}}, .standsIn = true};
    };
    designer.step([&] {
        designer.document.apply(changeTileType(designer.document.scenario().tileTypes.front().id, {}, {}, dress));
    });
}

inline void changeGridAndRules(Designer& designer)
{
    designer.enter("pointy", true);
    designer.step([&] { designer.document.undo(); });
    designer.enter("rules", "territory");
}

inline void changeScenarios(Designer& designer)
{
    const QString first = qstring(designer.document.scenario().name);
    designer.step([&] { designer.workspace.outline.duplicateScenario(); });
    designer.enter("scenarioName", "Another name");
    designer.step([&] { designer.workspace.navigator.showScenario(first); });
    designer.step([&] { designer.workspace.outline.deleteScenario(); });
}

inline void changeCardField(Designer& designer)
{
    const auto rename = [](Card& card) { card.name += " II"; };
    designer.step(
        [&] { designer.document.apply(changeCard(designer.document.scenario().cards.front().id, {}, {}, rename)); });
}

inline void fixFinding(Designer& designer)
{
    Findings& findings = designer.workspace.analysis.findings;
    designer.step([] {}, [&] { return !findings.isBehind(); });
    for (int row = 0; row < findings.rowCount(); ++row) {
        if (const auto entry = findings.at<FindingEntry>(row);
            entry.check != "seat.unfair" && !entry.fixTitle.isEmpty()) {
            designer.step([&] { findings.fix(row); });
            return;
        }
    }
}

} // namespace timed

inline std::vector<TimedEdit> timedEdits()
{
    return {{"Fill the map", timed::fill},
            {"Select all, by type, and in a box", timed::select, false},
            {"Cut all, and paste it", timed::cutAndPaste},
            {"Move all", timed::move},
            {"Flip all, and turn it", timed::flipAndTurn},
            {"Delete all", timed::remove},
            {"Make it symmetric", timed::makeSymmetric},
            {"Stroke with the largest brush, 6-fold", timed::strokeWithSymmetry},
            {"Stamp, 6-fold", timed::stamp},
            {"Paint the largest hexagon, and erase it", timed::paintAndErase},
            {"Area of that size, and a stroke in it", timed::paintArea},
            {"Lane from corner to corner", timed::drawLane},
            {"Lock all", timed::lock},
            {"Retype all in the inspector", timed::retype},
            {"Resize", [](Designer& designer) { timed::resize(designer, false); }, true, true},
            {"Stretch", [](Designer& designer) { timed::resize(designer, true); }, true, true},
            {"Generate", timed::generateMap, true, true},
            {"Tile type: change it, and remove it", timed::changeType},
            {"Art from another sheet", timed::changeArt},
            {"Grid (pointy tops) and rules", timed::changeGridAndRules},
            {"Scenario: duplicate, rename, switch, delete", timed::changeScenarios},
            {"Card's field", timed::changeCardField},
            {"Check's fix", timed::fixFinding}};
}

} // namespace hexwright
