#include "model/design_aids.h"
#include "rules/arena/arena_match.h"
#include "rules/arena/bots/bots.h"
#include "rules/arena/bots/strength.h"
#include "rules/arena/checks/checks.h"
#include "rules/arena/engine/setup.h"
#include "rules/arena/events.h"
#include "rules/arena/options.h"
#include "rules/arena/presenter.h"
#include "rules/arena/script_player.h"
#include "rules/arena/skills/skilled_bot.h"
#include "rules/arena/spare_tokens.h"
#include "rules/arena/text/notation.h"
#include "rules/arena/text/table_rules.h"
#include "rules/arena/trial_ring.h"
#include "sim/rule_set.h"

namespace hexwright::arena {
namespace {

/// A bot decides from the visible state and its own dice alone.
template <Action (*Decide)(const State&, Random&)>
std::unique_ptr<Agent> makeArenaBot(const RuleSet& /*rules*/, std::uint64_t seed)
{
    return makePolicyBot(seed, [](const Match& match, int /*seat*/, Random& random) {
        return Decide(ArenaMatch::stateOf(match), random);
    });
}

struct ArenaHints final : SearchHints {
    [[nodiscard]] Action playoutAction(const Match& match, int /*seat*/, Random& random) const override
    {
        return builderAction(ArenaMatch::stateOf(match), random);
    }
    [[nodiscard]] std::optional<int> prospects(const Match& match, int seat) const override
    {
        return prospectsOf(ArenaMatch::stateOf(match), seat);
    }
};

class ArenaRules final : public RuleSet {
public:
    explicit ArenaRules(const Scenario& scenario) : m_definition(scenario), m_board(emptyBoard(m_definition))
    {
        for (const int index : m_definition.starts) {
            const Piece& start = scenario.pieces[index];
            m_seats.push_back({start.seat, m_board.seats[start.seat].team, heroesOf(start), start.loadout});
        }
    }

    [[nodiscard]] const Scenario& scenario() const override { return m_definition.scenario; }
    [[nodiscard]] std::span<const SeatInfo> seats() const override { return m_seats; }
    [[nodiscard]] const Presenter& presenter() const override { return m_presenter; }
    [[nodiscard]] const SearchHints& hints() const override { return m_hints; }

    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t seed, std::span<const SeatPick> picks) const override
    {
        Chance chance = dealChance(m_definition, seed);
        State opening = setUp(m_board, chance, picks);
        return std::make_unique<ArenaMatch>(std::move(opening), std::move(chance));
    }

    [[nodiscard]] std::unique_ptr<Agent> makeSkilledBot(Skill skill, std::uint64_t seed,
                                                        const std::function<bool()>& mustStop) const override
    {
        return skills::makeSkilledBot(skill, seed, mustStop);
    }

    [[nodiscard]] std::string actionText(const Action& action) const override
    {
        return notationOf(m_definition, action);
    }

    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const override
    {
        return parseNotation(m_definition, seat, text);
    }

    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const override
    {
        return std::make_unique<ScriptPlayer>(m_definition, script, seat);
    }

private:
    Definition m_definition;
    State m_board;
    ArenaPresenter m_presenter{m_definition};
    ArenaHints m_hints;
    std::vector<SeatInfo> m_seats;
};

[[maybe_unused]] void addDesignAids(GameType& type)
{
    using enum CheckWeight;
    type.checks = {
        {"piece.no-card", StopsPlay, pieceNoCard, "piece.duplicate-name"},
        {"piece.unused-point", Warning, pieceUnusedPoint, "card.unknown"},
        {"card.no-hp", Error, cardNoHp, "seat.no-start"},
        {"card.spawns-nothing", Warning, cardSpawnsNothing, "seat.no-start"},
        {"card.attack", Warning, cardCannotAttack, "seat.no-start"},
        {"effect.no-target", Warning, effectNoTarget, "seat.no-start"},
        {"effect.misplaced", Warning, effectMisplaced, "seat.no-start"},
        {"ability.never-fires", Warning, abilityNeverFires, "seat.no-start"},
        {"ability.forbidden", Error, abilityForbidden, "seat.no-start"},
        {"ability.loop", Error, abilityLoop, "seat.no-start"},
        {"counter.never-counted", Warning, counterNeverCounted, "seat.no-start"},
        {"counter.misses-flier", Warning, counterMissesFlier, "seat.no-start"},
        {"counter.unused", Warning, counterUnused, "seat.no-start"},
        {"status.unused", Warning, statusUnused, "seat.no-start"},
        {"trigger.never-fires", Warning, triggerNeverFires, "seat.no-start"},
        {"lane.duplicate-name", Warning, laneDuplicateName, "seat.no-start"},
        {"effect.too-far", StopsPlay, effectTooFar, "wave.unknown-point"},
        {"wave.incomplete", Error, waveIncomplete, "wave.unknown-point"},
        {"wave.comes-once", Warning, waveComesOnce, "wave.unknown-point"},
    };
    type.checksOfPlayable = {
        {"goal.unreachable", Warning, goalUnreachable},
        {"field.ignored", Warning, optionIdle},
        {"wave.too-late", Warning, waveTooLate},
        {"wave.too-large", Warning, waveTooLarge},
    };
    type.addTokens = addSpareTokens;
    type.makeTrial = trialRing;
}

} // namespace

GameType gameType()
{
    using Field = PieceField;
    GameType type{.name = "arena",
                  .title = Message::tr("Arena"),
                  .grid = GridKind::Hex,
                  .playsAsOneTeam = true,
                  .hasChance = true,
                  .hidesState = true};
    type.pieces[PieceKind::Start] = {Field::Card,   Field::Seat,   Field::Team,   Field::Rad,
                                     Field::Facing, Field::Heroes, Field::Loadout};
    type.pieces[PieceKind::Breeder] = {Field::Card, Field::Facing, Field::Flipped, Field::Lane};
    type.pieces[PieceKind::Synthesizer] = {Field::Facing};
    type.pieces[PieceKind::Spawn] = {Field::Facing};
    type.pieces[PieceKind::Unit] = {Field::Card, Field::Seat, Field::Count, Field::Lane};
    type.tileFields = {TileField::Type};
    type.lists = {ScenarioList::Lanes, ScenarioList::Areas, ScenarioList::Waves, ScenarioList::Triggers};
    type.cardKinds = {CardKind::Hero, CardKind::Drone, CardKind::Critter, CardKind::Breeder, CardKind::Equipment,
                      CardKind::Item, CardKind::Event, CardKind::Trap,    CardKind::Loot,    CardKind::Status};
    type.decks[DeckRole::Event] = {.drawnBy = eventsDrawnBy};
    type.decks[DeckRole::Merchant] = {.howDrawn = Message::tr("Nothing is drawn: every copy is on sale from round 1."),
                                      .liesOpen = true};
    type.decks[DeckRole::Trap] = {
        Message::tr("A card is drawn whenever a trap goes off, so the chance goes by draws.")};
    type.decks[DeckRole::Concealed] = {
        Message::tr("A card is drawn whenever a concealed tile goes off, so the chance goes by draws.")};
    type.options = optionTable().specs;
    type.paceOption = "roundMinutes";
    type.optionsAtScale = [](const MapScale& scale) {
        return Options{{"roundLimit", std::int64_t{scale.width + scale.height + 20}}};
    };
    type.hasFirstMover = [](const Options& options) {
        return optionTable().read(options).initiative != Initiative::Roll;
    };
    if constexpr (withDesignAids)
        addDesignAids(type);
    type.bots.push_back({"builder", Message::tr("Earns Rad, orders and guards drones, buys, evolves, and then fights."),
                         makeArenaBot<builderAction>});
    type.bots.push_back({"rush", Message::tr("Goes for the nearest enemy."), makeArenaBot<rushAction>});
    type.changes.push_back({Message::tr("the seed orders what happens at once, and no longer the scenario's lists"),
                            Options{{"tieOrder", std::string("listed")}}});
    type.changes.push_back(
        {Message::tr("no effect lays a wall on a spawner, and a unit goes round ground that it could never pay for")});
    type.samples = {"duel.json",      "last-light.json",   "breeder-hunt.json", "crossroads.json",
                    "floodgate.json", "safe-passage.json", "cinder-queen.json"};
    type.addRules = addTableRules;
    type.events = std::make_shared<EventTable>(eventTable());
    type.makeRules = makeRules<ArenaRules>;
    return type;
}

} // namespace hexwright::arena
