#pragma once

#include "catalog/catalog.h"
#include "rules/territory/territory_match.h"
#include "sim/playback.h"
#include "support/test.h"

namespace hexwright::strips {

using territory::Plot;

/// One column of tiles from 0,0 down, with a level-1 home base for each seat in these rows.
inline Scenario strip(std::initializer_list<int> homes)
{
    Scenario map{{.rules = rulesNamed("territory")}};
    for (int row = 0; row <= std::max(homes); ++row)
        map.tiles.set({0, row}, tileOf(Terrain::Generic));
    for (const int row : homes)
        map.pieces.push_back(
            {.kind = PieceKind::Start, .at = {0, row}, .seat = static_cast<int>(map.pieces.size()) + 1});
    return map;
}

inline void lay(Scenario& map, int row, std::uint8_t owner, std::uint8_t level, const TileDetails& details = {},
                Terrain terrain = Terrain::Generic)
{
    map.tiles.set({0, row}, {typeIndexOf(terrain), level, owner});
    map.tiles.setDetails({0, row}, details);
}

inline ScriptEntry pathOrder(int seat, int from, int to, int round = 1)
{
    return {round, seat, "path", Cell{0, from}, Cell{0, to}};
}

class StripGame {
public:
    explicit StripGame(const Scenario& map, Script script = {}) : game(makeRuleSet(map), {.script = std::move(script)})
    {
    }

    StripGame& after(int round)
    {
        while (game.match().moment().round < round && game.step(Stride::Round)) {
        }
        return *this;
    }

    [[nodiscard]] const territory::State& state() const { return territory::TerritoryMatch::stateOf(game.match()); }
    [[nodiscard]] Hex hex(int row) const { return state().definition->graph.hexAt({0, row}); }
    [[nodiscard]] Plot plot(int row) const { return state().plots[hex(row)]; }
    [[nodiscard]] int claimHp(int row) const { return state().claimHp(hex(row)); }

    [[nodiscard]] int units(int row) const
    {
        int count = 0;
        for (const Token& token : game.match().view().tokens)
            count += isUnit(token.kind) && token.at.r == row ? token.count : 0;
        return count;
    }

    [[nodiscard]] QString story() const
    {
        std::string text;
        for (const LogEntry& entry : game.log())
            text += game.rules().describe(entry.event).english() + '\n';
        return QString::fromStdString(text);
    }

    Playback game;
};

/// Seat 1 takes seat 2's base, in row 3, in round 1, and has 4 units left there. Seat 3 is far away.
inline Scenario conquest()
{
    Scenario map = strip({0, 3, 20});
    lay(map, 2, 1, 1, {.garrison = 10});
    lay(map, 4, 2, 4, {TileRule::Produce, "{\"ore\":1}", 7, 9}, Terrain::Loot);
    lay(map, 8, 2, 2, {.rule = TileRule::Spawn});
    lay(map, 9, 2, 1);
    return map;
}

/// The shipped numbers, which the tests' values are worked out from.
inline std::vector<Card> fourUnits()
{
    using enum CardKind;
    return {{.id = "army", .name = "Army", .kind = Unit, .cost = 1, .hp = 1},
            {.id = "defender", .name = "Defender", .kind = Unit, .cost = 2, .hp = 3, .speed = 50},
            {.id = "gatherer", .name = "Gatherer", .kind = Unit, .cost = 1, .hp = 1, .carries = 5},
            {.id = "engineer", .name = "Engineer", .kind = Unit, .cost = 2, .hp = 1, .builds = 3}};
}

/// With those units. Seat 1 owns the rows up to 10, and seat 2 only its base in row 20.
inline Scenario road()
{
    Scenario map = strip({0, 20});
    map.name = "Road";
    map.cards = fourUnits();
    for (int row = 1; row <= 10; ++row)
        lay(map, row, 1, 1);
    return map;
}

inline TileDetails troopsOf(std::string_view unit, int garrison, int stockpile = 0)
{
    return {.config = configFor(unit), .stockpile = stockpile, .garrison = garrison};
}

} // namespace hexwright::strips
