#pragma once

#include "grid/tiling.h"
#include "model/card.h"
#include "model/card_layout.h"
#include "model/deck.h"
#include "model/decoration_layer.h"
#include "model/map_source.h"
#include "model/option.h"
#include "model/piece.h"
#include "model/recorded_game.h"
#include "model/restrictions.h"
#include "model/rules.h"
#include "model/sketch.h"
#include "model/targets.h"

#include <ranges>

namespace hexwright {

enum class LaneAxis { Vertical, Horizontal };

constexpr auto namesOf(LaneAxis /*tag*/)
{
    return std::to_array<std::string_view>({"vertical", "horizontal"});
}

struct Lane {
    std::string name;
    LaneAxis axis = LaneAxis::Vertical;
    std::vector<Cell> hexes;
    // How it was drawn, so that it can be reshaped. The rules know only the hexes, and a lane need have no waypoints.
    std::vector<Cell> waypoints;
    int width = 1;
    UnknownKeys unknown;

    bool operator==(const Lane&) const = default;
};

struct Area {
    std::string name;
    std::vector<Cell> hexes;
    UnknownKeys unknown;

    bool operator==(const Area&) const = default;
};

struct Wave {
    int round = 0;
    int every = 0; ///< rounds until it comes again; 0 for never
    std::string point;
    std::string card;
    int count = 1;
    std::string lane;
    int until = 0; ///< the last round in which it may come again; 0 for the game's end
    int grows = 0; ///< how many more come each time
    UnknownKeys unknown;

    [[nodiscard]] bool isDue(int inRound) const
    {
        const bool repeats = every > 0 && inRound > round && (until == 0 || inRound <= until);
        return inRound == round || (repeats && (inRound - round) % every == 0);
    }

    /// How many come in a round in which it is due.
    [[nodiscard]] std::int64_t countIn(int inRound) const
    {
        return count + (every > 0 ? std::int64_t{grows} * ((inRound - round) / every) : 0);
    }

    bool operator==(const Wave&) const = default;
};

enum class TriggerKind {
#define HEXWRIGHT_TRIGGER(Enumerator, ...) Enumerator,
#include "model/trigger_list.h"
};

constexpr auto namesOf(TriggerKind /*tag*/)
{
    return std::to_array<std::string_view>({
#define HEXWRIGHT_TRIGGER(Enumerator, id, ...) id,
#include "model/trigger_list.h"
    });
}

/// In files, `when` is such as {"round": 3}, {"kills": 5, "card": "spider"} or {"cleared": true}.
struct Trigger {
    TriggerKind when = TriggerKind::Round;
    int number = 0;      ///< the round, how many kills, or what the counter must reach
    std::string subject; ///< the area, the piece's name, the card killed, or the counter
    std::vector<Effect> effects;
    bool repeat = false;
    std::vector<Condition> conditions; ///< "if" in files
    UnknownKeys unknown;
    UnknownKeys unknownInWhen;

    bool operator==(const Trigger&) const = default;
};

/// A finding that the designer means to live with. See validate/acceptance.h.
struct Acceptance {
    std::string check;
    std::vector<Cell> at;
    std::string message; ///< in English, as it read when it was accepted
    std::string reason;
    // As the Finding had them. Without `about`, the message says which one is meant.
    std::vector<std::string> about;
    std::vector<int> extent;
    UnknownKeys unknown;

    bool operator==(const Acceptance&) const = default;
};

/// All of a scenario but its cards, decks and layouts, which a project shares between its scenarios.
struct ScenarioBody {
    std::string name;
    Rules rules;
    GridKind grid = GridKind::Hex;
    bool pointy = false; ///< see Tiling
    std::string briefing;
    Options options;
    std::vector<TileType> tileTypes;
    TileMap tiles;
    std::vector<Piece> pieces; ///< the order counts: units are placed, and so age, in it
    std::vector<Lane> lanes;
    std::vector<Area> areas;
    std::vector<Wave> waves;
    std::vector<Trigger> triggers;
    std::vector<SavedCheck> checks;
    Properties properties;
    Sketch sketch;
    std::vector<DecorationLayer> layers; ///< from the bottom up
    MapSource source;
    std::vector<Cell> locked; ///< sorted; the generator leaves their tiles and pieces alone
    Options thresholds;       ///< of the checks
    std::vector<Acceptance> accepted;
    Targets targets;
    UnknownKeys unknown;
    std::map<std::string, UnknownKeys, std::less<>> unknownOfPictures; ///< by Picture::key()

    [[nodiscard]] Tiling tiling() const { return {grid, pointy}; }

    /// Nothing where there is no tile.
    [[nodiscard]] std::optional<Terrain> terrainAt(Cell cell) const
    {
        const Tile tile = tiles.at(cell);
        return tile.exists() ? std::optional(terrainOf(tileTypes, tile.type)) : std::nullopt;
    }

    [[nodiscard]] TileBehaviour behaviourAt(Cell cell) const { return behaviourOf(tileTypes, tiles.at(cell).type); }
    /// A tile that can be walked on, so that a piece or a lane can lie on it.
    [[nodiscard]] bool hasGround(Cell cell) const { return !behaviourAt(cell).blocksWalking; }
    /// A tile that cannot.
    [[nodiscard]] bool hasObstacle(Cell cell) const { return !hasGround(cell) && tiles.contains(cell); }
    /// Plain tiles under and all round it, as a start wants.
    [[nodiscard]] bool hasPlainRing(Cell cell) const
    {
        const auto isPlain = [&](Cell step) { return behaviourAt(cell + step).isPlain(); };
        return isPlain({}) && std::ranges::all_of(directions(grid), isPlain);
    }

    [[nodiscard]] auto piecesOf(PieceKind kind) const
    {
        return std::views::filter(pieces, [kind](const Piece& piece) { return piece.kind == kind; });
    }

    bool operator==(const ScenarioBody&) const = default;
};

/// A scenario that stands alone: what a file holds, and what is checked, played and exported.
struct Scenario : ScenarioBody {
    std::vector<Card> cards;
    std::vector<Deck> decks;
    std::vector<CardLayout> layouts;
    Restrictions restrictions;

    bool operator==(const Scenario&) const = default;
};

} // namespace hexwright
