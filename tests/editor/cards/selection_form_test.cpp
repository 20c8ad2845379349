#include "editor/cards/den_fixture.h"

namespace hexwright {

class SelectionFormTest : public QObject {
    Q_OBJECT

    static void select(DenFixture& editor, const std::function<void(ProjectScenario&)>& prepare, MapPart part)
    {
        editor.document().apply(changeScenario("One", {}, prepare));
        editor.workspace().selection.selectPart(std::move(part));
        editor.settle();
    }

    static QString shownIn(DenFixture& editor, const QString& field, const char* property)
    {
        const QQuickItem* item = editor.find("field." + field);
        return item == nullptr ? QString() : item->property(property).toString();
    }

private slots:
    void severalPiecesChangeTogether()
    {
        DenFixture editor;
        const auto addBreeder = [](ProjectScenario& edited) {
            edited.pieces.push_back({.kind = PieceKind::Breeder,
                                     .at = {2, 5},
                                     .card = "nest",
                                     .flipped = true,
                                     .properties = {{"boss", "true"}}});
        };
        select(editor, addBreeder, {.pieces = {0, 1, 2}});
        const Project before = editor.project();
        QCOMPARE(shownIn(editor, "breeder.card", "displayText"), "nest");
        QCOMPARE(shownIn(editor, "breeder.lane", "displayText"), "Mixed");
        QCOMPARE(shownIn(editor, "breeder.properties.boss", "placeholderText"), "Mixed");

        editor.choose("breeder.lane", "West");
        QCOMPARE(editor.scenario().pieces[2].lane, "West");
        editor.undo();
        QVERIFY(editor.project() == before);

        editor.click("field.breeder.flipped");
        editor.enter("breeder.properties.boss", "2");
        editor.choose("breeder.facing", "South");
        for (const int index : {0, 2}) {
            const Piece& breeder = editor.scenario().pieces[index];
            QVERIFY(breeder.flipped && breeder.facing == 3 && breeder.properties.at("boss") == "2");
        }
        QVERIFY(editor.scenario().pieces[1] == before.scenarios[0]->pieces[1]);
    }

    void aTerritoryGetsTheShippedUnitsAndATileChoosesOne()
    {
        DenFixture editor;
        const auto toTerritory = [](ProjectScenario& edited) {
            edited.rules = rulesNamed("territory");
            edited.tiles.setDetails({2, 5}, {.rule = TileRule::Spawn});
        };
        select(editor, toTerritory, {.tiles = {{2, 5}}});
        QVERIFY(editor.find("field.tile.unit") == nullptr);
        editor.click("field.addUnits");
        QCOMPARE(shownIn(editor, "tile.unit", "displayText"), "Army");
        QVERIFY(editor.find("field.addUnits") == nullptr);
        editor.choose("tile.unit", "Engineer");
        QCOMPARE(editor.scenario().tiles.detailsAt({2, 5}).config, R"("engineer")");
        editor.choose("tile.unit", "Army");
        QCOMPARE(editor.scenario().tiles.detailsAt({2, 5}).config, "");
    }

    void tilesKeepWhatIsNotChanged()
    {
        DenFixture editor;
        const auto vary = [](ProjectScenario& edited) { edited.tiles.set({2, 5}, {typeIndexOf(Terrain::Loot), 4}); };
        select(editor, vary, {.tiles = {{2, 5}, {2, 6}}, .lanes = {0}});
        QCOMPARE(shownIn(editor, "tile.level", "placeholderText"), "Mixed");
        QCOMPARE(shownIn(editor, "tile.owner", "displayText"), "Nobody");
        editor.click("field.tile.level");
        editor.press(Qt::Key_Return);
        editor.choose("tile.owner", "Seat 2");
        QCOMPARE(editor.textOf("label.tileDetails"), "Territory");
        editor.enter("tile.garrison", "5");
        editor.choose("lane.axis", "Horizontal");

        const TileMap& tiles = editor.scenario().tiles;
        QVERIFY(tiles.at({2, 5}) == Tile(typeIndexOf(Terrain::Loot), 4, 2));
        QVERIFY(tiles.at({2, 6}) == Tile(typeIndexOf(Terrain::Generic), 1, 2));
        QCOMPARE(tiles.details().size(), 2U);
        QCOMPARE(tiles.details().at({2, 6}).garrison, 5);
        QCOMPARE(editor.scenario().lanes[0].axis, LaneAxis::Horizontal);
    }

    void aPieceHasItsKindPlaceAndOrder()
    {
        DenFixture editor;
        editor.clickCell({4, 4});
        editor.click("field.place");
        editor.enter("pieces.0.r", "99");
        VERIFY_CONTAINS(editor.textOf("toast"), "4,99");
        editor.enter("pieces.0.r", "6");
        editor.choose("pieces.0.kind", "Synthesizer");
        editor.enter("pieceOrder", "2");
        QVERIFY(editor.scenario().pieces.at(1) == Piece(PieceKind::Synthesizer, {4, 6}));
        QCOMPARE(editor.workspace().inspector.title(), "Synthesizer at 4,6");
    }
};

HEXWRIGHT_TEST(SelectionFormTest)

} // namespace hexwright
