#include "edit/ready_goals.h"

#include "edit/card_uses.h"
#include "edit/copies.h"
#include "edit/goal_ground.h"
#include "edit/names.h"
#include "edit/piece_edits.h"
#include "edit/tile_carrier.h"
#include "edit/tile_type_edits.h"
#include "edit/wave_edits.h"
#include "grid/footprints.h"
#include "model/game_type.h"

namespace hexwright {
namespace {

/// In place of a trigger that waits for the same, so that a goal can be set up again.
void endGameWhen(ScenarioBody& scenario, Trigger trigger, EffectKind ending)
{
    trigger.effects = {{.kind = ending}};
    const auto same = std::ranges::find_if(scenario.triggers, [&](const Trigger& other) {
        return other.when == trigger.when && other.subject == trigger.subject && other.effects == trigger.effects;
    });
    if (same == scenario.triggers.end())
        scenario.triggers.push_back(std::move(trigger));
    else
        same->number = trigger.number;
}

Effect countingOne(std::string counter)
{
    return {.kind = EffectKind::Count, .amount = 1, .name = std::move(counter)};
}

Lane laneNamed(const ScenarioBody& scenario, const std::string& name)
{
    const auto lane = std::ranges::find(scenario.lanes, name, &Lane::name);
    if (lane == scenario.lanes.end())
        throw Error(Message::tr("there is no lane “%1”").arg(name));
    return *lane;
}

Lane layLaneAlong(ScenarioBody& scenario, const std::vector<Cell>& walk)
{
    scenario.lanes.push_back({.name = freeName(namesIn(scenario.lanes, &Lane::name), "Road"),
                              .axis = longerAxis(scenario.tiling(), walk),
                              .hexes = sortedCells(walk)});
    return scenario.lanes.back();
}

/// One that is on the cell or next to it already, or else a new one.
Piece spawnPointAt(ScenarioBody& scenario, Cell cell)
{
    for (const Piece& point : scenario.piecesOf(PieceKind::Spawn)) {
        if (!point.name.empty() && distance(scenario.grid, point.at, cell) <= 1)
            return point;
    }
    return scenario.pieces.emplace_back(nextPiece(scenario, PieceKind::Spawn, cell));
}

/// Also leaves time to deal with the last.
void sendWaves(ScenarioBody& scenario, const GoalPlan& plan, const std::string& point, const std::string& lane)
{
    constexpr int firstRound = 2;
    constexpr int roundsBetween = 3;
    constexpr int roundsAfter = 30;
    for (int wave = 0; wave < plan.waves; ++wave)
        scenario.waves.push_back({firstRound + wave * roundsBetween, 0, point, plan.enemy, plan.count, lane});
    const int needed = plan.waves * roundsBetween + roundsAfter;
    const OptionSpec* limit = findParameter(scenario.rules->options, "roundLimit");
    if (limit != nullptr && limit->numberIn(scenario.options) < needed)
        scenario.options["roundLimit"] = std::int64_t{needed};
}

/// Gives it a free id like its own, and returns that.
std::string addGoalCard(Project& project, Card card)
{
    checkCardCount(project.cards->size() + 1);
    card.id = freeName(namesIn(*project.cards, &Card::id), card.id, "-");
    return project.cards.edit().emplace_back(std::move(card)).id;
}

void makeDefence(Project& /*project*/, ProjectScenario& scenario, const GoalPlan& plan)
{
    const Cell start = firstStart(scenario).at;
    const Lane lane = plan.lane.empty() ? layLaneAlong(scenario, walkAcross(scenario)) : laneNamed(scenario, plan.lane);
    auto [foot, head] = endsOf(scenario, lane, start);
    const auto hasPoint = [&](Cell end) {
        return std::ranges::any_of(scenario.piecesOf(PieceKind::Spawn),
                                   [&](const Piece& point) { return distance(scenario.grid, point.at, end) <= 1; });
    };
    const Piece point = spawnPointAt(scenario, !plan.lane.empty() && hasPoint(foot) && !hasPoint(head) ? foot : head);

    const TileTypeIndex gate = useReadyTileType(scenario, "gate", {});
    const auto stages = stagesOf(scenario, lane, point.at);
    const TileMap before = scenario.tiles;
    for (const Cell cell : stages.back()) {
        Tile tile = scenario.tiles.at(cell);
        tile.type = gate;
        scenario.tiles.set(cell, tile);
    }
    keepLooks(before, scenario);
    sendWaves(scenario, plan, point.name, lane.name);
    scenario.options["laneSight"] = std::int64_t{0};
    // The last leak may also clear the map, and is then a loss.
    endGameWhen(scenario, {TriggerKind::Counter, plan.leaks, "leaks"}, EffectKind::Lose);
    endGameWhen(scenario, {TriggerKind::Cleared}, EffectKind::Win);
}

Cell firstFreeOf(const ScenarioBody& scenario, const std::vector<std::vector<Cell>>& stages)
{
    for (const std::vector<Cell>& stage : std::span(stages).first(stages.size() - 2)) {
        for (const Cell cell : stage) {
            if (!whyNotPlace(scenario, PieceKind::Unit, cell))
                return cell;
        }
    }
    throw Error(Message::tr("the lane has no free hex to set out from"));
}

void makeEscort(Project& project, ProjectScenario& scenario, const GoalPlan& plan)
{
    const Piece start = firstStart(scenario);
    const Lane lane = plan.lane.empty() ? layLaneAlong(scenario, longestWalkFrom(scenario, start.at))
                                        : laneNamed(scenario, plan.lane);
    const auto stages = stagesOf(scenario, lane, endsOf(scenario, lane, start.at).first);
    const std::string haven = freeName(namesIn(scenario.areas, &Area::name), "Haven");
    scenario.areas.push_back({haven, sortedCells(stages.back())});

    // As a drone, it would be on sale at every synthesizer.
    const std::string card =
        addGoalCard(project, {.id = "traveller", .name = plan.name, .kind = CardKind::Critter, .hp = plan.hp, .ap = 1});
    const Reading there{.of = Quantity::Units, .set = {.area = haven, .card = card}};
    project.cards.edit().back().abilities = {
        {.name = "Arrival", .on = Occasion::Enter, .effects = {countingOne("rescued")}, .conditions = {{there, 1}}}};
    const std::string name = freeName(namesIn(scenario.pieces, &Piece::name), project.cards->back().title());
    scenario.pieces.push_back({.kind = PieceKind::Unit,
                               .at = firstFreeOf(scenario, stages),
                               .name = name,
                               .card = card,
                               .seat = start.seat,
                               .lane = lane.name});
    if (plan.waves > 0)
        sendWaves(scenario, plan, spawnPointAt(scenario, stages[stages.size() - 2].front()).name, {});
    endGameWhen(scenario, {TriggerKind::Destroyed, 0, name}, EffectKind::Lose);
    endGameWhen(scenario, {TriggerKind::Counter, 1, "rescued"}, EffectKind::Win);
}

Card bossCard(const std::string& name, int hp, int damage)
{
    Card boss{.id = "boss", .name = name, .kind = CardKind::Critter, .hp = hp, .ap = 2};
    boss.minDamage = (damage + 1) / 2;
    boss.maxDamage = damage;
    boss.attackAp = 2;
    return boss;
}

void joinOneTeam(ScenarioBody& scenario)
{
    const int team = firstStart(scenario).teamOrSeat();
    for (Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Start && piece.teamOrSeat() != team)
            piece.team = team;
    }
}

/// The second phase rises where the first falls, so no blow is hard enough to skip it.
void makeBossFight(Project& project, ProjectScenario& scenario, const GoalPlan& plan)
{
    const Cell lair = longestWalkFrom(scenario, firstStart(scenario).at).back();
    Card calm = bossCard(plan.name, plan.hp, plan.damage);
    Card enraged = calm;
    enraged.id = "boss-enraged";
    enraged.name = calm.title() + " II";
    enraged.ap = 4;
    enraged.abilities = {{.name = "Last breath", .on = Occasion::Death, .effects = {countingOne("bosses")}}};
    const Effect rise{.kind = EffectKind::Summon, .card = addGoalCard(project, std::move(enraged))};
    calm.abilities = {{.name = "Second phase", .on = Occasion::Death, .effects = {rise}}};
    const std::string name = freeName(namesIn(scenario.pieces, &Piece::name), calm.title());
    scenario.pieces.push_back(
        {.kind = PieceKind::Unit, .at = lair, .name = name, .card = addGoalCard(project, std::move(calm))});
    endGameWhen(scenario, {TriggerKind::Counter, 1, "bosses"}, EffectKind::Win);
}

std::vector<ReadyGoal> declareGoals()
{
    using Key = Parameter<GoalPlan>;
    constexpr int mostWaves = 100;
    constexpr int mostInAWave = 60;
    Key lane = Key{"lane", &GoalPlan::lane, Message::tr("Lane")}.naming({ReferenceKind::Lane}).optional();
    lane.noName = Message::tr("A new one");
    const Key enemy =
        Key{"enemy", &GoalPlan::enemy, Message::tr("Enemy")}.naming({.offered = {CardKind::Critter}}).required();
    const Key name{"name", &GoalPlan::name, Message::tr("Name")};
    const Key hp{"hp", &GoalPlan::hp, Message::tr("HP"), {}, 1};
    const Key damage{"damage", &GoalPlan::damage, Message::tr("Max damage"), {}, 1};
    const Key waves{"waves", &GoalPlan::waves, Message::tr("Waves"), Message::tr("One comes every third round."),
                    0,       mostWaves};
    const Key count{"count", &GoalPlan::count, Message::tr("Figures in each"), {}, 1, mostInAWave};
    const Key leaks{"leaks", &GoalPlan::leaks, Message::tr("Leaks that lose"), {}, 1};
    return {
        {"defence",
         Message::tr("Tower defence"),
         Message::tr("Waves walk down a lane to a gate. Too many leaks lose the game, and a cleared map wins it."),
         {},
         {lane, enemy, waves.from(1), count, leaks},
         {.waves = 5, .count = 7, .leaks = 5},
         makeDefence},
        {"escort",
         Message::tr("Escort"),
         Message::tr("A helpless figure must be led along a lane, past an ambush. Its arrival wins the game, and its "
                     "death loses it."),
         Message::tr("Traveller"),
         {name, hp, lane, enemy, waves, count},
         {.hp = 8, .waves = 3, .count = 6},
         makeEscort},
        {"boss",
         Message::tr("Boss with two phases"),
         Message::tr("A boss waits across the map. When it falls it rises again, twice as fast. Its second fall wins "
                     "the game."),
         Message::tr("Boss"),
         {name, hp.explained(Message::tr("In each phase.")), damage},
         {.hp = 25, .damage = 5},
         makeBossFight},
    };
}

} // namespace

const std::vector<ReadyGoal>& readyGoals()
{
    static const std::vector<ReadyGoal> goals = declareGoals();
    return goals;
}

Patch setUpGoal(std::string scenario, const ReadyGoal& goal, GoalPlan plan, Shared<std::vector<Card>> stock)
{
    Message title = Message::tr("Set up “%1”").arg(goal.title);
    return {std::move(title), [scenario = std::move(scenario), make = goal.make, plan = std::move(plan),
                               stock = std::move(stock)](Project& project) {
                if (plan.waves > 0)
                    bringCard(project, scenario, plan.enemy, *stock);
                if (plan.waves > 0 && project.findCard(plan.enemy) == nullptr)
                    throw Error(Message::tr("there is no card “%1”").arg(plan.enemy));
                ProjectScenario& edited = project.editScenario(scenario);
                make(project, edited, plan);
                joinOneTeam(edited);
                // Another goal would end the game before the triggers do.
                edited.options.erase("goal");
                edited.options.erase("holdRounds");
                useNamedCards(project, scenario);
            }};
}

Patch sendBoss(std::string scenario, BossPlan plan, std::string point, int round)
{
    return {Message::tr("Add a boss"), [scenario = std::move(scenario), plan = std::move(plan),
                                        point = std::move(point), round](Project& project) {
                const std::string card = addGoalCard(project, bossCard(plan.name, plan.hp, plan.damage));
                ProjectScenario& edited = project.editScenario(scenario);
                if (plan.wins)
                    endGameWhen(edited, {TriggerKind::Kills, 1, card}, EffectKind::Win);
                if (plan.together && teamsOf(edited).size() > 1)
                    joinOneTeam(edited);
                // There is one, whatever the symmetry.
                addWave(scenario, {.round = round, .point = point, .card = card}, Symmetry()).change(project);
            }};
}

} // namespace hexwright
