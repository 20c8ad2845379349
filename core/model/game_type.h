#pragma once

#include "model/limits.h"
#include "model/scenario.h"

#include <memory>
#include <set>

namespace hexwright {

class Agent;
class Rulebook;
class RuleSet;
struct BoardView;
struct EventTable;
struct SeatWeights;
class TokenSupply;
namespace checks {
struct Report;
}

enum class TurnOrder {
    Alternating, ///< a round is one move of one seat
    InPhases,    ///< in each phase of a round, one seat after another
    Simultaneous,
};

/// What the length of a walk is counted in.
enum class WalkUnit {
    Steps,        ///< nothing walks from place to place
    ActionPoints, ///< the ground decides how many
    Rounds,       ///< at GameType::speedsIn
};

/// Cells a round.
struct Speeds {
    int plain = 1;
    int onLane = 1;
};

/// A small board that the rules take as a whole, so that it is resized as one.
struct BoardTraits {
    int longestSide = limits::boardSide;
    bool hasRanks = false;           ///< rows of pieces, which keep to their edges and grow with the width
    bool sidesCross = false;         ///< each side has a pair of edges; else the two face each other across the rows
    std::vector<Message> sideTitles; ///< where they are not called by their seats
    bool stretches = false;          ///< its pieces and tiles keep their places in proportion, and their symmetry
    bool stepsDiagonally = false;    ///< a walk may pass between two walls that touch at a corner
};

// What a scenario holds, and rules may or may not read. Names, texts, pictures and properties are for people.
enum class PieceField { Card, Seat, Team, Rad, Facing, Count, Flipped, Lane, Heroes, Loadout };
enum class TileField { Type, Level, Owner, Rule, Config, Stockpile, Garrison };
enum class ScenarioList { Lanes, Areas, Waves, Triggers };

/// What the rules do with the decks of one role.
struct DeckRule {
    Message howDrawn; ///< unless it goes by rounds
    /// How many cards have been drawn by the end of a round. Throws an Error for an option that the rules refuse.
    int (*drawnBy)(const Options& options, int round) = nullptr;
    bool liesOpen = false; ///< nothing is drawn
};

enum class CheckWeight { Warning, Error, StopsPlay };

struct Check {
    std::string_view id; ///< stored with accepted findings, so it never changes
    CheckWeight weight = CheckWeight::Warning;
    void (*run)(const Scenario& scenario, const checks::Report& report) = nullptr;
    std::string_view before; ///< the one of validate/check_list.h whose findings come next; without one, it is last
};

struct BotInfo {
    std::string name;
    Message help;
    std::unique_ptr<Agent> (*make)(const RuleSet& rules, std::uint64_t seed) = nullptr;
};

/// A change to how a rule set or its bots play. See sim/editions.h.
struct RuleChange {
    Message what;   ///< ends the sentence "Since then, …"
    Options keptBy; ///< with these, an earlier record plays as it did; without any, it may not
};

/// What the generator was asked for.
struct MapScale {
    int width = 0;
    int height = 0;
    int topLevel = 0; ///< of its unowned tiles
};

/// What a designer wants to try out, by its id: a card, or else a tile type.
struct TrialSubject {
    std::string card;
    std::string tileType;
    /// For the names of what it is tried against.
    std::function<std::string(const Message&)> translate = &Message::english;
};

/// All that a rule set says of itself. The rest of the program asks this, and never which rules are played.
/// The defaults declare a layout.
struct GameType {
    std::string_view name = "none"; ///< in files
    Message title = Message::tr("Layout only");
    std::optional<GridKind> grid;
    std::optional<BoardTraits> board; ///< without it, a map of any size

    int fixedSeats = 0;          ///< 0 for one to each start
    bool playsAsOneTeam = false; ///< a game needs no rival seat
    TurnOrder turns = TurnOrder::InPhases;
    /// Whether the same seat begins every game. Rules that have it heed Restrictions::firstByLot.
    bool (*hasFirstMover)(const Options& options) = nullptr;
    /// 0 for a game of turns. In real time a round is one second, and each of its ticks is a phase in which all seats
    /// give any number of orders at once, and then an Offer::EndTurn.
    int (*ticksASecond)(const Options& options) = nullptr;
    bool hasChance = false;
    bool hidesState = false;

    std::map<PieceKind, std::set<PieceField>> pieces;
    std::set<TileField> tileFields; ///< without the type, they tell only ground from walls
    std::set<ScenarioList> lists;
    std::set<CardKind> cardKinds;
    std::vector<const OwnKind*> ownKinds; ///< rules that have some read no others
    /// The ids of the fields and stats that play no part under these options, and that players are not shown.
    std::vector<std::string_view> (*idleCardFields)(const Options& options) = [](const Options& /*options*/) {
        return std::vector<std::string_view>();
    };
    std::map<DeckRole, DeckRule> decks;
    std::vector<OptionSpec> options;
    /// Whether one does nothing while the others are as they are, so that it is not offered.
    bool (*isIdleOption)(const Options& options, std::string_view id) = nullptr;
    /// Those that a generated map needs, in place of the defaults.
    Options (*optionsAtScale)(const MapScale& scale) = nullptr;
    std::string_view paceOption; ///< the one that says how many minutes people take for a round, if any does

    WalkUnit walkUnit = WalkUnit::ActionPoints;
    Speeds (*speedsIn)(const Options& options) = nullptr;
    const SeatWeights* seatWeights = nullptr; ///< where games have shown what makes a seat win

    std::vector<Check> checks;             ///< besides those that suit what the rules read
    std::vector<Check> checksOfPlayable;   ///< run once a game can start, so they may trust the options
    std::vector<BotInfo> bots;             ///< styles of play; sim/bots.h adds the skills, and those for any rules
    std::vector<RuleChange> changes;       ///< oldest first; a released one is never changed or removed
    std::vector<std::string_view> samples; ///< files of scenarios/; those in boards/ make up the catalogue

    std::shared_ptr<const EventTable> events; ///< of rules that can be played

    /// Gives the pieces their looks, and marks what the rules make of the board.
    void (*addToView)(BoardView& view, const ScenarioBody& scenario) = nullptr;
    /// What a game at a table needs, besides what is set up or brought by waves and effects.
    void (*addTokens)(TokenSupply& supply, const Scenario& scenario) = nullptr;
    /// Its rules as people need them at a table, so far as the scenario uses them, be it playable or not.
    void (*addRules)(Rulebook& book, const Scenario& scenario) = nullptr;
    /// A small scenario in which seat 1 tries out one of the cards or tile types of `source`.
    Scenario (*makeTrial)(const Scenario& source, const TrialSubject& subject) = nullptr;
    /// The scenario has no finding that stops play. Throws an Error for what else cannot be played.
    std::shared_ptr<const RuleSet> (*makeRules)(const Scenario& scenario) = nullptr;

    [[nodiscard]] bool isPlayable() const { return makeRules != nullptr; }
    [[nodiscard]] int mostSeats() const { return fixedSeats == 0 ? limits::seats : fixedSeats; }
    [[nodiscard]] bool isSolvable() const
    {
        return fixedSeats == 2 && turns == TurnOrder::Alternating && !hasChance && !hidesState;
    }

    [[nodiscard]] bool reads(PieceKind kind) const { return pieces.contains(kind); }
    [[nodiscard]] bool reads(PieceKind kind, PieceField field) const
    {
        return reads(kind) && pieces.at(kind).contains(field);
    }
    [[nodiscard]] bool reads(TileField field) const { return tileFields.contains(field); }
    [[nodiscard]] bool reads(ScenarioList list) const { return lists.contains(list); }
    [[nodiscard]] bool reads(AnyKind kind) const;
    /// The kinds of card that it reads.
    [[nodiscard]] std::vector<AnyKind> kinds() const;
    /// Those that such a piece is offered.
    [[nodiscard]] std::vector<AnyKind> kindsOn(PieceKind piece) const;
    [[nodiscard]] bool readsCards() const { return !cardKinds.empty() || !ownKinds.empty(); }
    /// The first of its own kinds that plays as this one, or null.
    [[nodiscard]] const OwnKind* ownKindAs(CardKind kind) const
    {
        const auto found = std::ranges::find(ownKinds, kind, &OwnKind::playsAs);
        return found == ownKinds.end() ? nullptr : *found;
    }
    /// Cards that stand on the board one by one, and with them abilities and effects.
    [[nodiscard]] bool readsFigures() const { return std::ranges::any_of(cardKinds, isFigure); }
    /// Whether tools offer it. A map may yet get other rules, so only a board keeps to what its rules read.
    [[nodiscard]] bool offers(auto part) const { return !board || reads(part); }
};

/// Whether the rules read what such a tile does.
bool behaviourMatters(Rules rules, const TileBehaviour& behaviour);

/// See GameType::ticksASecond.
inline int ticksASecondOf(const ScenarioBody& scenario)
{
    return scenario.rules->ticksASecond == nullptr ? 0 : scenario.rules->ticksASecond(scenario.options);
}

/// See GameType::isIdleOption.
inline bool isIdleOptionOf(const ScenarioBody& scenario, std::string_view id)
{
    return scenario.rules->isIdleOption != nullptr && scenario.rules->isIdleOption(scenario.options, id);
}

/// The seats of each team.
std::map<int, std::set<int>> teamsOf(const ScenarioBody& scenario);

/// That the scenario's board is not on the grid of its rules, if so.
std::optional<Message> wrongGridOf(const ScenarioBody& scenario);

} // namespace hexwright
