#include "rules/arena/definition.h"

#include "base/error.h"
#include "model/effect_kinds.h"
#include "model/limits.h"
#include "view/board_view.h"
#include "view/descriptions.h"

namespace hexwright::arena {
namespace {

/// The map's hexes, and those that a `tile` effect can add.
HexGraph graphOf(const Scenario& scenario)
{
    TileMap tiles = scenario.tiles;
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (const std::optional<Cell> hex = hexLaidBy(held.effect))
            tiles.set(*hex, plainTile);
    }
    checkMapSize(GridKind::Hex, tiles);

    std::vector<Cell> cells;
    cells.reserve(tiles.size());
    tiles.forEach([&](Cell cell, Tile /*tile*/) { cells.push_back(cell); });
    return HexGraph(cells);
}

std::vector<int> startsBySeat(const Scenario& scenario)
{
    std::map<int, int> pieceOfSeat;
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        const Piece& piece = scenario.pieces[index];
        if (piece.kind == PieceKind::Start)
            pieceOfSeat.emplace(piece.seat, index);
    }
    std::vector<int> starts;
    starts.reserve(pieceOfSeat.size());
    for (const auto& [seat, piece] : pieceOfSeat)
        starts.push_back(piece);
    return starts;
}

template <typename Named>
std::map<std::string_view, int> indexByName(const std::vector<Named>& things, auto wanted)
{
    std::map<std::string_view, int> index;
    for (int i = 0; i < std::ssize(things); ++i) {
        if (wanted(things[i]))
            index.emplace(things[i].name, i);
    }
    return index;
}

/// Turns the model's names into the definition's indexes.
class Compiler {
public:
    explicit Compiler(Definition& definition)
        : m_to(definition), m_scenario(definition.scenario),
          m_points(indexByName(m_scenario.pieces, [](const Piece& piece) { return piece.kind == PieceKind::Spawn; })),
          m_lanes(indexByName(m_scenario.lanes, [](const Lane& lane) { return !lane.name.empty(); })),
          m_areas(indexByName(m_scenario.areas, [](const Area& /*area*/) { return true; }))
    {
    }

    CardRule card(const Card& from, int stage)
    {
        const bool critter = from.kind == CardKind::Critter;
        return {.kind = from.kind,
                .cost = from.cost,
                .hp = from.hp,
                .ap = from.ap,
                .armour = from.armour,
                .bounty = from.bounty,
                .spawnDamage = from.minDamage,
                .attack = {std::min(from.minDamage, from.maxDamage), from.maxDamage, from.range,
                           std::max(from.attackAp, 1), from.push},
                .swarm = critter && from.swarm,
                .genus = text(from.genus),
                .stage = stage,
                .evolvesTo = critter ? m_to.cardIndex(from.evolvesTo) : CardIndex{none},
                .spawns = m_to.cardIndex(from.spawns),
                .effects = effects(from.effects)};
    }

    PieceRule piece(int index)
    {
        const Piece& from = m_scenario.pieces[index];
        return {origin(index, from.lane), m_to.cardIndex(from.card), text(from.name)};
    }

    WaveRule wave(const Wave& from)
    {
        return {from.round, from.every, m_to.cardIndex(from.card), from.count,
                origin(m_points.at(from.point), from.lane)};
    }

    TriggerRule trigger(const Trigger& from)
    {
        TriggerRule rule{.when = from.when,
                         .number = std::max(from.number, 1),
                         .effects = effects(from.effects),
                         .repeat = from.repeat};
        rule.subject = from.when == TriggerKind::Kills ? m_to.cardIndex(from.subject) : text(from.subject);
        if (const auto area = m_areas.find(from.subject); from.when == TriggerKind::Area && area != m_areas.end()) {
            for (const Cell cell : m_scenario.areas[area->second].hexes)
                rule.area.push_back(m_to.graph.hexAt(cell));
            std::ranges::sort(rule.area);
        }
        return rule;
    }

private:
    int text(const std::string& words)
    {
        if (words.empty())
            return none;
        const auto [known, added] = m_texts.emplace(words, static_cast<int>(m_to.texts.size()));
        if (added)
            m_to.texts.push_back(words);
        return known->second;
    }

    Origin origin(int pieceIndex, const std::string& laneName)
    {
        const Piece& from = m_scenario.pieces[pieceIndex];
        Origin result{m_to.graph.hexAt(from.at), from.facing, none, pieceIndex};
        if (const auto lane = m_lanes.find(laneName); lane != m_lanes.end()) {
            const auto [route, added] =
                m_routes.emplace(std::pair(lane->second, result.hex), static_cast<int>(m_to.routes.size()));
            if (added)
                m_to.routes.emplace_back(m_to.graph, lane->second, m_scenario.lanes[lane->second].hexes, from.at);
            result.route = route->second;
        }
        return result;
    }

    EffectRule effect(const Effect& from)
    {
        EffectRule rule{.kind = from.kind,
                        .amount = from.amount,
                        .stat = from.stat,
                        .rounds = from.rounds,
                        .card = m_to.cardIndex(from.card),
                        .genus = text(from.genus),
                        .count = from.count.value_or(from.kind == EffectKind::Evolve ? limits::number : 1),
                        .tileType = findTileType(m_scenario.tileTypes, from.type).value_or(plainType),
                        .text = text(from.text)};
        if (takes(from.kind, "point"))
            rule.origin = origin(m_points.at(from.point), from.lane);
        if (from.at)
            rule.at = m_to.graph.hexAt(*from.at);
        return rule;
    }

    std::vector<EffectRule> effects(const std::vector<Effect>& from)
    {
        std::vector<EffectRule> rules;
        rules.reserve(from.size());
        for (const Effect& one : from)
            rules.push_back(effect(one));
        return rules;
    }

    Definition& m_to;
    const Scenario& m_scenario;
    std::map<std::string_view, int> m_points;
    std::map<std::string_view, int> m_lanes;
    std::map<std::string_view, int> m_areas;
    std::map<std::string_view, int> m_texts;
    std::map<std::pair<int, Hex>, int> m_routes;
};

void addDeck(Definition& definition, const Deck& deck)
{
    if (deck.role == DeckRole::Other)
        return;
    DeckRule& rule = definition.decks[static_cast<int>(deck.role)];
    if (std::ssize(rule.cards) + deck.copies() > limits::deckCopies)
        throw Error(Message::tr("the decks of the role “%1” together are past the limit of %2 copies")
                        .arg(titleOf(deck.role))
                        .arg(limits::deckCopies));
    rule.shuffle = rule.shuffle || deck.shuffle;
    for (const DeckEntry& entry : deck.cards)
        rule.cards.insert(rule.cards.end(), entry.copies, definition.cardIndex(entry.card));
}

} // namespace

Definition::Definition(Scenario source)
    : scenario(std::move(source)), settings(optionTable().read(scenario.options)), graph(graphOf(scenario)),
      cardIndexes(indexById(scenario.cards)), starts(startsBySeat(scenario))
{
    if (scenario.grid != GridKind::Hex)
        throw Error(Message::tr("the arena is played on hexes, and this map has squares"));

    tileBehaviours.push_back(behaviourOf({}, noTile));
    for (const TileTypeIndex type : allTileTypes(scenario.tileTypes))
        tileBehaviours.push_back(behaviourOf(scenario.tileTypes, type));

    Compiler compile(*this);
    const std::vector<int> stages = evolutionStages(scenario.cards);
    for (const Card& card : scenario.cards) {
        if (card.kind == CardKind::Drone)
            drones.push_back(static_cast<CardIndex>(cards.size()));
        cards.push_back(compile.card(card, stages[cards.size()]));
    }
    for (int piece = 0; piece < std::ssize(scenario.pieces); ++piece)
        pieces.push_back(compile.piece(piece));
    for (const Wave& wave : scenario.waves)
        waves.push_back(compile.wave(wave));
    for (const Trigger& trigger : scenario.triggers)
        triggers.push_back(compile.trigger(trigger));
    for (const Deck& one : scenario.decks)
        addDeck(*this, one);
}

CardIndex Definition::cardIndex(std::string_view id) const
{
    const auto found = cardIndexes.find(id);
    return static_cast<CardIndex>(found == cardIndexes.end() ? none : found->second);
}

} // namespace hexwright::arena
