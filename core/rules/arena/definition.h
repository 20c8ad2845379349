#pragma once

#include "rules/arena/appraisal.h"
#include "rules/arena/options.h"
#include "rules/arena/route.h"

namespace hexwright::arena {

constexpr int largestSwarm = 3;
constexpr int orderAp = 2;
constexpr int reviveAp = 2;

struct Attack {
    int minDamage = 0;
    int maxDamage = 0;
    int range = 1;
    int ap = 1;
    int push = 0;
    bool blunted = false; ///< bonuses have brought its damage to 0, and it can still set off abilities

    [[nodiscard]] bool exists() const { return maxDamage > 0 || blunted; }
    bool operator==(const Attack&) const = default;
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
    std::uint32_t bannedSeats = 0; ///< bit n for seat n
    AbilityList abilities;
    std::vector<EffectRule> effects;

    /// Of a breeder, or of a unit without bonuses.
    [[nodiscard]] int fullHealth() const { return std::max(hp, 1); }
};

/// When it comes, and how many, is the Wave's own to say.
struct WaveRule {
    CardIndex card = none;
    Origin origin;
};

struct TriggerRule {
    TriggerKind when = TriggerKind::Round;
    int number = 0;
    int subject = none; ///< a card, an area, a counter, or a piece's name among Definition::texts
    std::vector<ConditionRule> conditions;
    std::vector<EffectRule> effects;
    bool repeat = false;
};

struct PieceRule {
    Origin origin;
    CardIndex card = none;
    int name = none;
};

/// All the scenario's decks of one role as one, or a deck that an effect draws from.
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
    /// `none` for an empty id, and unknownCard for an unknown one.
    [[nodiscard]] CardIndex namedCard(std::string_view id) const;
    /// However it is spaced or capitalised. `none` if no ability has it.
    [[nodiscard]] int abilityLabel(std::string_view name) const;
    void addCards(const Deck& deck, DeckRule& pile) const;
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
    std::vector<DeckRule> decks; ///< by DeckRole, and then those that only effects draw from
    std::vector<WaveRule> waves; ///< follows the scenario's
    std::vector<TriggerRule> triggers;
    std::vector<Route> routes;
    std::vector<AbilityRule> abilities;     ///< follows abilitiesIn()
    std::vector<AbilityList> tileAbilities; ///< by TileTypeIndex
    std::vector<std::string> abilityLabels;
    std::vector<std::string> counters; ///< as countersIn()
    std::vector<bool> isGameCounter;   ///< something counts it for the game, and not only for units
    std::vector<SetRule> sets;
    std::vector<std::vector<Hex>> areas; ///< each sorted
    AbilitySurvey survey;
    Appraisal appraisal;
    int lastWaveRound = 0;          ///< within the round limit
    std::vector<std::string> texts; ///< messages, genera and pieces' names
};

} // namespace hexwright::arena
