#include "measure/advantages.h"
#include "model/design_aids.h"
#include "rules/territory/bots/skills.h"
#include "rules/territory/checks.h"
#include "rules/territory/events.h"
#include "rules/territory/marshal.h"
#include "rules/territory/notation.h"
#include "rules/territory/options.h"
#include "rules/territory/presenter.h"
#include "rules/territory/table_rules.h"
#include "rules/territory/table_tokens.h"
#include "rules/territory/territory_match.h"
#include "sim/rule_set.h"

namespace hexwright::territory {
namespace {

struct TerritoryHints final : SearchHints {
    [[nodiscard]] Action playoutAction(const Match& match, int /*seat*/, Random& random) const override
    {
        return marshalOrder(TerritoryMatch::stateOf(match), random);
    }
    [[nodiscard]] std::optional<int> prospects(const Match& match, int seat) const override
    {
        return prospectsOf(TerritoryMatch::stateOf(match), seat);
    }
};

class TerritoryRules final : public RuleSet {
public:
    explicit TerritoryRules(const Scenario& scenario) : m_definition(scenario), m_opening(m_definition) {}

    [[nodiscard]] const Scenario& scenario() const override { return m_definition.scenario; }
    [[nodiscard]] std::span<const SeatInfo> seats() const override { return m_definition.seats; }
    [[nodiscard]] const Presenter& presenter() const override { return m_presenter; }
    [[nodiscard]] const SearchHints& hints() const override { return m_hints; }
    [[nodiscard]] std::string actionText(const Action& action) const override
    {
        return notationOf(m_definition, action);
    }

    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t seed, std::span<const SeatPick> picks) const override
    {
        if (std::ranges::any_of(picks, [](const SeatPick& pick) { return !pick.hero.empty(); }))
            throw Error(Message::tr("the territory rules have no heroes to pick"));
        return std::make_unique<TerritoryMatch>(m_opening, seed);
    }

    [[nodiscard]] std::unique_ptr<Agent> makeSkilledBot(Skill skill, std::uint64_t seed,
                                                        const std::function<bool()>& /*mustStop*/) const override
    {
        return territory::makeSkilledBot(skill, seed);
    }

    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const override
    {
        return parseNotation(m_definition, seat, text);
    }

    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const override
    {
        return makeScriptedSeat(m_definition, script, seat);
    }

private:
    Definition m_definition;
    State m_opening;
    TerritoryPresenter m_presenter{m_definition};
    TerritoryHints m_hints;
};

std::unique_ptr<Agent> makeMarshal(const RuleSet& /*rules*/, std::uint64_t seed)
{
    return makePolicyBot(seed, [](const Match& match, int /*seat*/, Random& random) {
        return marshalOrder(TerritoryMatch::stateOf(match), random);
    });
}

PriceFactors pricesIn(const Options& options)
{
    const Settings settings = optionTable().readUsable(options);
    return {settings.specialFactor, settings.nexusFactor};
}

/// As bench/fit_unfairness prints them.
constexpr SeatWeights seatWeights{pricesIn, {{188, 71, 0}, 5250}, {{42, 31, 231}, 14500}};

/// Bases that rise without end outgrow every army, and a large map needs its time.
Options optionsAtScale(const MapScale& scale)
{
    return {{"highestLevel", std::int64_t{std::max(scale.topLevel, 8)}},
            {"roundLimit", std::int64_t{std::min(8 * (scale.width + scale.height) + 200, 10'000)}}};
}

} // namespace

GameType gameType()
{
    GameType type{.name = "territory", .title = Message::tr("Territory"), .grid = GridKind::Hex, .hasChance = true};
    // The facing is not played, but it is how every start is drawn, and it turns with the map.
    type.pieces[PieceKind::Start] = {PieceField::Seat, PieceField::Team, PieceField::Facing};
    type.tileFields = {TileField::Type,   TileField::Level,     TileField::Owner,   TileField::Rule,
                       TileField::Config, TileField::Stockpile, TileField::Garrison};
    type.lists = {ScenarioList::Lanes};
    type.cardKinds = {CardKind::Unit};
    type.options = optionTable().specs;
    type.optionsAtScale = optionsAtScale;
    type.paceOption = "minutesPerRound";
    type.walkUnit = WalkUnit::Rounds;
    type.speedsIn = [](const Options& options) {
        const Settings settings = optionTable().readUsable(options);
        return Speeds{settings.speed, settings.laneSpeed};
    };
    type.seatWeights = &seatWeights;
    if constexpr (withDesignAids)
        type.checks = ownChecks();
    type.bots.push_back(
        {"marshal", Message::tr("Spawns on every tile, takes cheap nexuses, and marches on the nearest home base."),
         makeMarshal});
    std::ranges::copy(plans(), std::back_inserter(type.bots));
    type.changes.push_back({Message::tr("the oldest units march first, and no longer those at one end of the map")});
    type.changes.push_back({Message::tr("traps hurt, difficult ground slows, and a tile’s config chooses its units")});
    type.samples = {"m0.json"};
    type.events = std::make_shared<EventTable>(eventTable());
    type.addTokens = addTableTokens;
    type.addRules = addTableRules;
    type.makeRules = makeRules<TerritoryRules>;
    return type;
}

} // namespace hexwright::territory
