#include "model/design_aids.h"
#include "rules/board/checks.h"
#include "rules/frontline/battle/battle.h"
#include "rules/frontline/bots.h"
#include "rules/frontline/checks.h"
#include "rules/frontline/events.h"
#include "rules/frontline/frontline_match.h"
#include "rules/frontline/notation.h"
#include "rules/frontline/presenter.h"
#include "rules/frontline/wording.h"
#include "sim/time_control.h"
#include "view/token_supply.h"

namespace hexwright::frontline {
namespace {

struct FrontlineHints final : SearchHints {
    [[nodiscard]] std::optional<int> prospects(const Match& match, int seat) const override
    {
        return prospectsOf(FrontlineMatch::stateOf(match), seat);
    }
};

class FrontlineRules final : public RuleSet {
public:
    explicit FrontlineRules(const Scenario& scenario) : m_definition(scenario) {}

    [[nodiscard]] const Scenario& scenario() const override { return m_definition.scenario; }
    [[nodiscard]] std::span<const SeatInfo> seats() const override { return m_definition.seats; }
    [[nodiscard]] const Presenter& presenter() const override { return m_presenter; }
    [[nodiscard]] const SearchHints& hints() const override { return m_hints; }

    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t seed, std::span<const SeatPick> picks) const override
    {
        const int first = scenario().restrictions.firstByLot ? 1 + Random(seed).below(2) : 1;
        return std::make_unique<FrontlineMatch>(State(m_definition, m_definition.forcesFor(picks), first));
    }
    [[nodiscard]] std::unique_ptr<Agent> makeSkilledBot(Skill skill, std::uint64_t seed,
                                                        const std::function<bool()>& mustStop) const override
    {
        return makeCommander(skill, seed, mustStop);
    }
    [[nodiscard]] std::string actionText(const Action& action) const override
    {
        return notationOf(m_definition, action);
    }
    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const override
    {
        return parseNotation(m_definition, seat, text);
    }
    [[nodiscard]] std::optional<Action> resignationOf(int seat) const override
    {
        return actionOf(m_definition, seat, {Deed::Resign});
    }
    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const override
    {
        return makeScriptedSide(m_definition, script, seat);
    }

private:
    Definition m_definition;
    FrontlinePresenter m_presenter{m_definition};
    FrontlineHints m_hints;
};

void addTroopTokens(TokenSupply& supply, const Scenario& scenario)
{
    constexpr int ofEachTroop = 4;
    const Army army(scenario, 0);
    int ore = 0;
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) { ore += scenario.behaviourAt(cell).objective ? 1 : 0; });
    for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
        const std::vector<std::string> nations = heroesOf(start);
        for (const Troop& troop : army.troops) {
            if (troop.stats.nation.empty() || std::ranges::count(nations, troop.stats.nation) > 0)
                supply.addFigure(scenario.cards[troop.card].id, start.seat, ofEachTroop);
        }
    }
    if (ore > 0)
        supply.markers.push_back(
            {.front = Token{.seat = 1}, .back = Token{.seat = 2}, .copies = ore, .marker = Message::tr("Ore held")});
}

bool isOfTheOtherWayToPlay(const Options& options, std::string_view id)
{
    constexpr auto ofTurns = std::to_array<std::string_view>(
        {"ordersPerTurn", "strikeBack", "drain", "roundLimit", "secondOre", "minutesPerRound"});
    if (battle::ticksASecond(options) > 0)
        return std::ranges::count(ofTurns, id) > 0;
    return id != "realTime" && std::ranges::count(battle::ownOptions(), id, &OptionSpec::id) > 0;
}

} // namespace

GameType gameType()
{
    GameType type{.name = "frontline",
                  .title = Message::tr("Frontline"),
                  .grid = GridKind::Square,
                  .board = BoardTraits{.longestSide = battle::longestSide, .stretches = true},
                  .fixedSeats = 2,
                  .walkUnit = WalkUnit::Steps};
    type.hasFirstMover = [](const Options& options) { return battle::ticksASecond(options) == 0; };
    type.ticksASecond = battle::ticksASecond;
    type.idleCardFields = [](const Options& options) {
        using Ids = std::vector<std::string_view>;
        return battle::ticksASecond(options) > 0 ? Ids{"move"} : Ids{"speed", "reload", "morale", "drill"};
    };
    type.pieces[PieceKind::Start] = {PieceField::Seat, PieceField::Card, PieceField::Heroes};
    type.pieces[PieceKind::Unit] = {PieceField::Seat, PieceField::Card};
    type.tileFields = {TileField::Type, TileField::Owner};
    type.ownKinds = {&troopKind(), &nationKind()};
    type.options = optionTable().specs;
    std::ranges::copy(battle::ownOptions(), std::back_inserter(type.options));
    type.isIdleOption = isOfTheOtherWayToPlay;
    addClockOptions(type, {90, 20});
    type.paceOption = "minutesPerRound";
    if constexpr (withDesignAids) {
        type.checks = {board::wrongGrid, board::tooLarge, board::pieceSeat, battle::tooManyTroops()};
        type.checksOfPlayable = checksOfArmyAndGround();
    }
    type.samples = {"boards/frontline.json", "boards/imperium.json", "boards/imperium-battle.json"};
    type.events = std::make_shared<EventTable>(eventTable());
    type.addTokens = addTroopTokens;
    type.addRules = [](Rulebook& book, const Scenario& scenario) {
        book = ticksASecondOf(scenario) > 0 ? battle::rulesOfBattle(scenario) : rulesOfTurns(scenario);
    };
    type.makeRules = [](const Scenario& scenario) {
        return ticksASecondOf(scenario) > 0 ? battle::makeBattle(scenario) : makeRules<FrontlineRules>(scenario);
    };
    return type;
}

} // namespace hexwright::frontline
