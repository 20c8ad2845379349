#pragma once

#include "model/scenario.h"
#include "rules/arena/options.h"
#include "rules/arena/route.h"

namespace hexwright::arena {

/// Stands for a missing card, unit, spawner, route or name wherever one is given by its index.
constexpr int none = -1;

using CardIndex = std::int16_t;

constexpr int largestSwarm = 3;
constexpr int orderAp = 2;
constexpr int reviveAp = 2;

struct Attack {
    int minDamage = 0;
    int maxDamage = 0;
    int range = 1;
    int ap = 1;
    int push = 0;

    [[nodiscard]] bool exists() const { return maxDamage > 0; }
    bool operator==(const Attack&) const = default;
};

/// Where newcomers come from.
struct Origin {
    Hex hex = noHex;
    int facing = 0;
    int route = none;
    int piece = none; ///< the spawn point or start, for the log
};

struct EffectRule {
    EffectKind kind = EffectKind::Message;
    int amount = 0;
    Stat stat = Stat::Hp;
    int rounds = 0;
    CardIndex card = none;
    int genus = none;
    int count = 0;
    Origin origin;
    std::optional<Hex> at;
    TileTypeIndex tileType = noTile;
    int text = none;
};

struct CardRule {
    CardKind kind = CardKind::Other;
    int cost = 0;
    int hp = 0;
    int ap = 0;
    int armour = 0;
    int bounty = 0;
    int spawnDamage = 0;
    Attack attack;
    bool swarm = false;
    int genus = none;
    int stage = 0;
    CardIndex evolvesTo = none;
    CardIndex spawns = none;
    std::vector<EffectRule> effects;
};

struct WaveRule {
    int round = 0;
    int every = 0;
    CardIndex card = none;
    int count = 0;
    Origin origin;
};

struct TriggerRule {
    TriggerKind when = TriggerKind::Round;
    int number = 0;
    int subject = none;    ///< a card, or a piece's name among Definition::texts
    std::vector<Hex> area; ///< sorted
    std::vector<EffectRule> effects;
    bool repeat = false;
};

struct PieceRule {
    Origin origin;
    CardIndex card = none;
    int name = none;
};

/// All the scenario's decks of one role, as one.
struct DeckRule {
    std::vector<CardIndex> cards;
    bool shuffle = false;
};

/// A scenario with every name looked up, so that playing it needs no strings.
struct Definition {
    /// `source` has no finding that stops play. Throws an Error for what else the arena cannot play.
    explicit Definition(Scenario source);
    // cardIndexes points into the scenario.
    Definition(const Definition&) = delete;
    Definition& operator=(const Definition&) = delete;

    /// `none` for an unknown id.
    [[nodiscard]] CardIndex cardIndex(std::string_view id) const;
    [[nodiscard]] const DeckRule& deck(DeckRole role) const { return decks[static_cast<int>(role)]; }

    Scenario scenario;
    Settings settings;
    HexGraph graph;
    std::vector<TileBehaviour> tileBehaviours; ///< by TileTypeIndex
    std::map<std::string_view, int> cardIndexes;
    std::vector<CardRule> cards;   ///< follows the scenario's
    std::vector<PieceRule> pieces; ///< follows the scenario's
    std::vector<int> starts;       ///< pieces, by rising seat
    std::vector<CardIndex> drones;
    std::array<DeckRule, namesOf(DeckRole{}).size()> decks;
    std::vector<WaveRule> waves;
    std::vector<TriggerRule> triggers;
    std::vector<Route> routes;
    std::vector<std::string> texts; ///< messages, genera and pieces' names
};

} // namespace hexwright::arena
