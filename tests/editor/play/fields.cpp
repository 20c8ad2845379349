#include "editor/play/fields.h"

#include "catalog/all_rules.h"
#include "grid/hex.h"
#include "serial/scenario_json.h"

#include <QFile>

namespace hexwright {

Scenario fieldWith(std::vector<Piece> pieces)
{
    Scenario scenario{{.rules = rulesNamed("arena")}};
    scenario.name = "field";
    for (const Cell cell : hexagon({0, 0}, 4))
        scenario.tiles.set(cell, tileOf(Terrain::Generic));
    scenario.cards = {
        {.id = "Warden", .kind = CardKind::Hero, .hp = 6, .ap = 2, .minDamage = 2, .maxDamage = 2},
        {.id = "Spider", .kind = CardKind::Critter, .hp = 2, .ap = 2, .swarm = true},
        {.id = "Nest", .kind = CardKind::Breeder, .hp = 5, .spawns = "Spider"},
    };
    scenario.pieces = std::move(pieces);
    return scenario;
}

Scenario loneNest()
{
    return fieldWith({{.kind = PieceKind::Breeder, .card = "Nest"}});
}

Scenario twoWardens(int hp)
{
    Scenario scenario = fieldWith({{.kind = PieceKind::Start, .at = {0, -2}, .card = "Warden", .seat = 1},
                                   {.kind = PieceKind::Start, .at = {0, 2}, .card = "Warden", .seat = 2}});
    scenario.cards.front().hp = hp;
    return scenario;
}

void openScenario(EditorFixture& editor, const Scenario& scenario)
{
    QFile file(editor.path("field.json"));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(writeScenarioJson(scenario).c_str());
    file.close();
    editor.open(file.fileName());
    QCOMPARE(editor.scenario().pieces, scenario.pieces);
}

} // namespace hexwright
