#include "random_scenario.h"

#include "catalog/all_rules.h"
#include "grid/geometry.h"
#include "grid/hex.h"
#include "rules/arena/options.h"

namespace hexwright {
namespace {

// Draws are made in separate statements or in braces, whose order every compiler keeps.
class ScenarioDealer {
public:
    explicit ScenarioDealer(Random& random) : m_random(random) {}

    Scenario deal()
    {
        dealTiles();
        dealCards();
        dealPieces();
        dealSchedule();
        dealOptions();
        return m_scenario;
    }

private:
    int upTo(int most) { return m_random.between(0, most); }
    bool oneIn(int times) { return m_random.below(times) == 0; }
    Cell anyCell() { return m_cells[upTo(static_cast<int>(m_cells.size()) - 1)]; }
    std::string oneOf(std::vector<std::string> names) { return names[upTo(static_cast<int>(names.size()) - 1)]; }
    std::string anyFigure() { return oneOf({"young", "young", "grown", "old", "drone"}); }
    std::string anyLane() { return oneOf({"", "lane"}); }

    void dealTiles()
    {
        for (const Cell cell : hexagon({}, m_random.between(2, 4))) {
            const Terrain terrain = oneIn(3) ? static_cast<Terrain>(upTo(6)) : Terrain::Generic;
            if (oneIn(12))
                continue;
            m_scenario.tiles.set(cell, tileOf(terrain));
            if (terrain != Terrain::Wall)
                m_cells.push_back(cell);
        }
        m_random.shuffle(m_cells.begin(), m_cells.end());
        m_scenario.lanes = {{"lane", LaneAxis::Vertical, cellsAlong(GridKind::Hex, m_cells.front(), m_cells.back())}};
        m_scenario.areas = {{"area", hexagon(anyCell(), 1)}};
    }

    std::vector<Effect> effects()
    {
        std::vector<Effect> list;
        for (int left = upTo(3); left > 0; --left) {
            Effect effect{.kind = static_cast<EffectKind>(upTo(oneIn(10) ? 9 : 8)),
                          .amount = m_random.between(-2, 4),
                          .stat = static_cast<Stat>(upTo(4)),
                          .rounds = upTo(2),
                          .point = "point",
                          .lane = anyLane(),
                          .type = std::string(namesOf(Terrain{})[upTo(6)]),
                          .text = "Hark"};
            if (effect.kind == EffectKind::Spawn || effect.kind == EffectKind::Breeder)
                effect.card = effect.kind == EffectKind::Spawn ? anyFigure() : "nest";
            if (oneIn(2))
                effect.count = upTo(5);
            if (oneIn(2))
                effect.at = Cell{m_random.between(-5, 5), m_random.between(-5, 5)};
            list.push_back(effect);
        }
        return list;
    }

    Card fighter(const std::string& id, CardKind kind, int mostHp, const std::string& evolvesTo = {})
    {
        Card card{.id = id,
                  .kind = kind,
                  .cost = upTo(4),
                  .hp = upTo(mostHp),
                  .ap = upTo(4),
                  .armour = upTo(3) / 3,
                  .minDamage = upTo(2),
                  .maxDamage = upTo(4),
                  .range = oneIn(3) ? upTo(4) : 1,
                  .attackAp = upTo(2),
                  .push = oneIn(3) ? m_random.between(-2, 2) : 0,
                  .bounty = upTo(2),
                  .swarm = !oneIn(3),
                  .evolvesTo = evolvesTo};
        if (kind == CardKind::Hero) {
            card.hp += 4;
            card.ap += 2;
            card.tempers = {{"Cross", upTo(2), upTo(3), upTo(1), upTo(1)}};
        }
        return card;
    }

    void dealCards()
    {
        using enum CardKind;
        m_scenario.cards = {fighter("hero", Hero, 14),
                            fighter("rival", Hero, 14),
                            fighter("drone", Drone, 6),
                            fighter("young", Critter, 3, "grown"),
                            fighter("grown", Critter, 5, "old"),
                            fighter("old", Critter, 8),
                            fighter("gear", Equipment, 3),
                            {.id = "nest", .kind = Breeder, .hp = upTo(8), .spawns = "young"},
                            {.id = "item", .kind = Item, .effects = effects()},
                            {.id = "omen", .kind = Event, .effects = effects()},
                            {.id = "twist", .kind = Trap, .effects = effects()}};
        m_scenario.decks = {{"shop", DeckRole::Merchant, true, {{"gear", upTo(2)}, {"item", upTo(3)}}}};
        for (const DeckRole role : {DeckRole::Event, DeckRole::Trap, DeckRole::Concealed})
            m_scenario.decks.push_back(
                {std::string(nameOf(role)), role, oneIn(2), {{"omen", upTo(2)}, {"twist", upTo(1)}}});
    }

    void dealPieces()
    {
        const int seats = upTo(4);
        const int pieces = std::min(seats + m_random.between(1, 9), static_cast<int>(m_cells.size()));
        for (int index = 0; index < pieces; ++index) {
            Piece piece{
                .kind = PieceKind::Unit, .at = m_cells[index], .name = oneOf({"", "", "boss"}), .facing = upTo(5)};
            if (index < seats) {
                piece = {.kind = PieceKind::Start,
                         .at = piece.at,
                         .card = oneOf({"hero", "rival"}),
                         .seat = index + 1,
                         .team = upTo(2),
                         .rad = upTo(12),
                         .loadout = {oneOf({"gear", "item"})}};
            } else if (oneIn(4)) {
                piece.kind = PieceKind::Synthesizer;
            } else if (oneIn(3)) {
                piece = {.kind = PieceKind::Breeder,
                         .at = piece.at,
                         .name = piece.name,
                         .card = "nest",
                         .facing = piece.facing,
                         .flipped = oneIn(2),
                         .lane = anyLane()};
            } else {
                piece.card = anyFigure();
                piece.seat = oneIn(2) ? upTo(seats) : wildSeat;
                piece.count = piece.card == "young" ? m_random.between(1, 3) : 1;
            }
            m_scenario.pieces.push_back(piece);
        }
        m_scenario.pieces.push_back({.kind = PieceKind::Spawn, .at = anyCell(), .name = "point", .facing = upTo(5)});
    }

    void dealSchedule()
    {
        for (int left = upTo(2); left > 0; --left)
            m_scenario.waves.push_back({upTo(3), upTo(3), "point", anyFigure(), upTo(5), anyLane()});
        for (int left = upTo(3); left > 0; --left) {
            const int when = upTo(3);
            m_scenario.triggers.push_back({static_cast<TriggerKind>(when), upTo(3),
                                           std::array{"", "area", "boss", "young"}[when], effects(), oneIn(2)});
        }
    }

    void dealOptions()
    {
        for (const OptionSpec& option : rulesNamed("arena")->options) {
            OptionValue value = std::int64_t{option.min + upTo(3)};
            if (!option.choices.empty())
                value = std::string(option.choices[upTo(static_cast<int>(option.choices.size()) - 1)]);
            else if (std::holds_alternative<bool>(option.defaultValue))
                value = oneIn(2);
            m_scenario.options[std::string(option.id)] = value;
        }
        m_scenario.options["roundLimit"] = std::int64_t{m_random.between(3, 9)};
        m_scenario.options["wildCap"] = std::int64_t{upTo(20)};
    }

    Random& m_random;
    Scenario m_scenario{{.name = "random", .rules = rulesNamed("arena")}};
    std::vector<Cell> m_cells; ///< where a piece may stand
};

} // namespace

Scenario randomScenario(Random& random)
{
    return ScenarioDealer(random).deal();
}

} // namespace hexwright
