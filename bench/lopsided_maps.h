#pragma once

#include "base/random.h"
#include "catalog/all_rules.h"
#include "grid/footprints.h"
#include "model/scenario.h"

namespace hexwright {

/// What is meant to make one seat's lot worse, or better, than the others'.
enum class Flaw { Traps, Difficult, Wave, Breeder, Maze, Loot, Hero, ThreeSeats, FourSeats };

constexpr auto namesOf(Flaw /*tag*/)
{
    return std::to_array<std::string_view>(
        {"traps", "difficult", "wave", "breeder", "maze", "loot", "hero", "threeSeats", "fourSeats"});
}

/// Makes a hexagon with evenly spread starts, and spoils it near one of them.
class LopsidedMaker {
public:
    static Scenario make(Flaw flaw, std::uint64_t seed)
    {
        LopsidedMaker maker(deriveSeed(seed, static_cast<int>(flaw)));
        maker.m_map.name = std::string(nameOf(flaw)) + '-' + std::to_string(seed);
        maker.layOut(flaw == Flaw::ThreeSeats ? 3 : flaw == Flaw::FourSeats ? 4 : 2);
        maker.spoil(flaw);
        return std::move(maker.m_map);
    }

private:
    explicit LopsidedMaker(std::uint64_t seed) : m_random(seed) {}

    void layOut(int seats)
    {
        const int radius = m_random.between(5, 7) + (seats > 2 ? 1 : 0);
        for (const Cell cell : ringCells(GridKind::Hex, {}, radius, radius + 1))
            m_map.tiles.set(cell, tileOf(Terrain::Generic));
        const int hp = m_random.between(18, 30);
        m_map.cards = {
            {.id = "warden", .kind = CardKind::Hero, .hp = hp, .ap = 3, .minDamage = 1, .maxDamage = 3},
            {.id = "spider", .kind = CardKind::Critter, .hp = 3, .ap = 2, .minDamage = 1, .maxDamage = 2},
            {.id = "stalker", .kind = CardKind::Critter, .hp = 6, .ap = 3, .minDamage = 1, .maxDamage = 3},
            {.id = "nest", .kind = CardKind::Breeder, .hp = 8, .spawns = "spider"},
        };
        const int turn = m_random.below(6);
        for (int seat = 1; seat <= seats; ++seat) {
            const int corner = (turn + (seat - 1) * 6 / seats) % 6;
            m_map.pieces.push_back({.kind = PieceKind::Start,
                                    .at = directions(GridKind::Hex)[corner] * (radius - 2),
                                    .card = "warden",
                                    .seat = seat,
                                    .facing = corner});
        }
        m_marked = m_random.below(seats);
    }

    /// The generic hexes at such distances from the marked start, in a random order.
    std::vector<Cell> around(int nearest, int farthest)
    {
        std::vector<Cell> cells = ringCells(GridKind::Hex, m_map.pieces[m_marked].at, farthest, farthest - nearest + 1);
        std::erase_if(cells, [&](Cell cell) { return !m_map.behaviourAt(cell).isPlain(); });
        m_random.shuffle(cells.begin(), cells.end());
        return cells;
    }

    void scatter(Terrain terrain, int nearest, int farthest, int percent)
    {
        for (const Cell cell : around(nearest, farthest)) {
            if (m_random.below(100) < percent)
                m_map.tiles.set(cell, tileOf(terrain));
        }
    }

    void addTraps()
    {
        scatter(Terrain::Trap, 2, 2, 100);
        scatter(Terrain::Trap, 3, 3, 30);
        m_map.options["trapDamage"] = std::int64_t{m_random.between(3, 7)};
    }

    void addWave()
    {
        m_map.pieces.push_back({.kind = PieceKind::Spawn, .at = around(1, 2).front(), .name = "A"});
        m_map.waves.push_back({.round = 1, .every = m_random.between(2, 4), .point = "A", .card = "stalker"});
    }

    /// A ring of walls with two gaps. Waves come from the middle, so that shelter counts.
    void addMaze()
    {
        std::vector<Cell> ring = around(2, 2);
        ring.resize(ring.size() - 2);
        for (const Cell cell : ring)
            m_map.tiles.set(cell, tileOf(Terrain::Wall));
        m_map.pieces.push_back({.kind = PieceKind::Spawn, .name = "A"});
        m_map.waves.push_back({.round = 1, .every = 2, .point = "A", .card = "stalker"});
    }

    /// Plain Rad counts only for a bot that buys, so this loot is concealed, and makes its finder tougher.
    void addLoot()
    {
        scatter(Terrain::Concealed, 2, 2, 80);
        const Effect bonus{.kind = EffectKind::Bonus, .amount = m_random.between(3, 6), .stat = Stat::Hp};
        m_map.cards.push_back({.id = "plating", .kind = CardKind::Loot, .effects = {bonus}});
        m_map.decks.push_back({.name = "Finds", .role = DeckRole::Concealed, .cards = {{"plating", 12}}});
    }

    void addHero()
    {
        Card champion = m_map.cards.front();
        champion.id = "champion";
        champion.hp += m_random.between(3, 8);
        m_map.cards.push_back(champion);
        m_map.pieces[m_marked].card = champion.id;
    }

    void spoil(Flaw flaw)
    {
        switch (flaw) {
        case Flaw::Traps: addTraps(); break;
        case Flaw::Difficult:
            scatter(Terrain::Difficult, 2, 3, 90);
            m_map.pieces.push_back({.kind = PieceKind::Spawn, .name = "A"});
            m_map.waves.push_back({.round = 1, .every = 2, .point = "A", .card = "stalker"});
            break;
        case Flaw::Wave: addWave(); break;
        case Flaw::Breeder:
            m_map.pieces.push_back(
                {.kind = PieceKind::Breeder, .at = around(2, 2).front(), .card = "nest", .flipped = true});
            break;
        case Flaw::Maze: addMaze(); break;
        case Flaw::Loot: addLoot(); break;
        case Flaw::Hero: addHero(); break;
        case Flaw::ThreeSeats:
        case Flaw::FourSeats: m_random.below(2) == 0 ? addTraps() : addWave(); break;
        }
    }

    Random m_random;
    Scenario m_map{{.rules = rulesNamed("arena")}};
    int m_marked = 0;
};

} // namespace hexwright
