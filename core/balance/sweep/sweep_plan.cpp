#include "balance/sweep/sweep_plan.h"

#include "balance/batch.h"
#include "catalog/catalog.h"
#include "edit/resize.h"
#include "generate/generate.h"
#include "generate/seeds.h"
#include "model/limits.h"

namespace hexwright::balance {
namespace {

/// Rising.
std::vector<int> seatsWithStarts(const ScenarioBody& scenario)
{
    std::set<int> seats;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Start)
            seats.insert(piece.seat);
    }
    return {seats.begin(), seats.end()};
}

/// A plan may come from a file, so its values are read with care.
int numberOfValue(std::string_view axis, const std::string& value, int min, int max)
{
    return static_cast<int>(std::get<std::int64_t>(OptionSpec{axis, std::int64_t{0}, {}, {}, min, max}.parse(value)));
}

int seatCountOf(const std::string& value)
{
    return numberOfValue("seats", value, 1, limits::seats);
}

void keepFirstSeats(ScenarioBody& scenario, int count)
{
    const std::vector<int> seats = seatsWithStarts(scenario);
    if (count >= std::ssize(seats))
        return;
    const int firstAbsent = seats[count];
    std::erase_if(scenario.pieces, [&](const Piece& piece) { return piece.seat >= firstAbsent; });
    TileMap(scenario.tiles).forEach([&](Cell cell, Tile tile) {
        if (tile.owner >= firstAbsent)
            scenario.tiles.set(cell, {tile.type, tile.level, 0, tile.look});
    });
}

/// Each seat keeps its team. If all are one team, so are the seats that the source lacks.
void copyTeams(const ScenarioBody& source, ScenarioBody& map)
{
    std::map<int, int> teams;
    std::set<int> distinct;
    for (const Piece& piece : source.pieces) {
        if (piece.kind == PieceKind::Start) {
            teams[piece.seat] = piece.team;
            distinct.insert(piece.teamOrSeat());
        }
    }
    const int others = teams.size() > 1 && distinct.size() == 1 ? *distinct.begin() : 0;
    for (Piece& piece : map.pieces) {
        if (piece.kind == PieceKind::Start)
            piece.team = teams.try_emplace(piece.seat, others).first->second;
    }
}

Scenario generatedForPoint(const Scenario& source, const SweepPlan& plan, std::size_t point, int map)
{
    generate::Recipe recipe = *plan.recipe;
    recipe.seed = map == 0 ? plan.batch.seed : generate::derivedSeed(plan.batch.seed, map);
    if (const auto size = plan.valueAt(point, AxisKind::Size))
        setSize(recipe, *size, plan.presets);
    if (const auto seats = plan.valueAt(point, AxisKind::Seats))
        recipe.players = seatCountOf(*seats);
    Scenario scenario = generateMap(recipe, source);
    scenario.name = source.name;
    scenario.targets = source.targets;
    // What the generator set for the source's size, it has now set for this one.
    const Options ofSourceSize = optionsForMap(*plan.recipe);
    for (const auto& [id, value] : source.options) {
        if (const auto set = ofSourceSize.find(id); set == ofSourceSize.end() || set->second != value)
            scenario.options[id] = value;
    }
    copyTeams(source, scenario);
    return scenario;
}

void seatHeroes(ScenarioBody& scenario, const std::vector<std::string>& heroes)
{
    const std::vector<int> seats = seatsWithStarts(scenario);
    for (Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Start && !heroes.empty())
            piece.card = heroes[(std::ranges::find(seats, piece.seat) - seats.begin()) % heroes.size()];
    }
}

/// Without one of its pieces, ways or walls it would be another level, and its figures would mislead.
void resizeForPoint(Scenario& scenario, const Resize& resize, const Progress& progress)
{
    Resized stretched = resized(scenario, resize, progress);
    if (const auto lost = std::ranges::find(stretched.losses, true, &Loss::changesTheLevel);
        lost != stretched.losses.end())
        throw Error(Message::tr("at this size there is no room for %1").arg(lost->what));
    scenario = std::move(stretched.scenario);
}

BoardSize boardSizeOfPoint(const ScenarioBody& source, const SweepPlan& plan, std::size_t point)
{
    const auto both = plan.valueAt(point, AxisKind::Size);
    BoardSize size = both ? readBoardSize(*both) : boardSizeOf(source);
    if (const auto width = plan.valueAt(point, AxisKind::Width))
        size.width = numberOfValue("width", *width, 1, limits::mapSide);
    if (const auto height = plan.valueAt(point, AxisKind::Height))
        size.height = numberOfValue("height", *height, 1, limits::mapSide);
    return size;
}

void checkBoardSweep(const SweepPlan& plan, const SweepRequest& request)
{
    if (request.maps > 0)
        throw Error(Message::tr("a board is resized and not generated, so it takes no number of maps"));
    if (plan.valueAt(0, AxisKind::Size) && (plan.valueAt(0, AxisKind::Width) || plan.valueAt(0, AxisKind::Height)))
        throw Error(Message::tr("the size sets both sides; vary either it, or the width and the height"));
}

generate::Recipe recipeForSweep(const Scenario& source, const SweepRequest& request)
{
    std::optional<generate::Recipe> recipe = generate::storedRecipe(source);
    if (!recipe) {
        recipe.emplace().players = std::clamp(static_cast<int>(seatsWithStarts(source).size()), 2, limits::seats);
        if (!request.presets.empty())
            setSize(*recipe, request.presets.front().name, request.presets);
    }
    recipe->rules = source.rules;
    recipe->seed = request.batch.seed;
    return *recipe;
}

void checkSeatValues(const Scenario& source, const SweepAxis& axis, bool generated)
{
    const auto starts = std::ssize(seatsWithStarts(source));
    const Message place = Message::tr("axis %1").arg(axis.id);
    for (const std::string& value : axis.values) {
        if (generated && seatCountOf(value) < 2)
            throw Error(Message::tr("a generated map has at least two seats"), place);
        if (!generated && seatCountOf(value) > starts) {
            throw Error(Message::tr("the starts of this map number %1; %2 seats need generated maps, as with --maps 10")
                            .arg(starts)
                            .arg(value),
                        place);
        }
    }
}

/// With its bots and heroes checked and named, as a batch names them.
Lineup lineupForSweep(const Scenario& source, const SweepPlan& plan)
{
    Plan probe = plan.batch;
    const bool paired = plan.valueAt(0, AxisKind::Heroes).has_value();
    if (paired && !probe.lineup.heroes.empty())
        throw Error(Message::tr("the heroes are varied, so they cannot be named for all variations too"));
    probe.lineup.rotateHeroes = probe.lineup.rotateHeroes && !paired;
    // A list that rotates may be longer than the source's seats, as it must be if points have more.
    if (plan.valueAt(0, AxisKind::Seats)) {
        probe.lineup.rotateBots = true;
        probe.lineup.rotateHeroes = probe.lineup.rotateHeroes || !probe.lineup.heroes.empty();
    }
    Lineup lineup;
    try {
        lineup = Batch(source, probe).plan().lineup;
    } catch (const Error&) {
        // A generated map needs nothing of the drawn one.
        if (!plan.recipe || !source.rules->isPlayable())
            throw;
        lineup = Batch(scenarioOfPoint(source, plan, 0), probe).plan().lineup;
    }
    lineup.rotateBots = plan.batch.lineup.rotateBots;
    // The targets may have set them rotating.
    lineup.rotateHeroes =
        plan.batch.lineup.rotateHeroes || (plan.batch.lineup.heroes.empty() && lineup.rotateHeroes && !paired);
    lineup.pairHeroes = lineup.pairHeroes && lineup.rotateHeroes && !paired;
    if (paired)
        lineup.heroes.clear();
    return lineup;
}

} // namespace

std::size_t SweepPlan::points() const
{
    std::size_t count = 1;
    for (const SweepAxis& axis : axes)
        count *= axis.values.size();
    return count;
}

std::vector<std::string> SweepPlan::valuesAt(std::size_t point) const
{
    std::vector<std::string> values(axes.size());
    for (std::size_t axis = axes.size(); axis-- > 0; point /= axes[axis].values.size())
        values[axis] = axes[axis].values[point % axes[axis].values.size()];
    return values;
}

std::optional<std::string> SweepPlan::valueAt(std::size_t point, AxisKind kind) const
{
    const auto axis = std::ranges::find(axes, kind, &SweepAxis::kind);
    return axis == axes.end() ? std::nullopt : std::optional(valuesAt(point)[axis - axes.begin()]);
}

GameRange SweepPlan::gamesOn(int map, Shard shard) const
{
    const GameRange onMap = Shard{map, maps}.of(batch.games);
    const GameRange inShard = shard.of(batch.games);
    const std::int64_t first = std::max(onMap.first, inShard.first);
    return {first, std::max(first, std::min(onMap.end, inShard.end))};
}

SweepPlan planSweep(const Scenario& source, const SweepRequest& request)
{
    SweepPlan plan{request.batch};
    for (const std::string_view assignment : request.vary) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos)
            throw Error(Message::tr("“%1” is not of the form AXIS=VALUES, such as grow=-1..4").arg(assignment));
        SweepAxis axis = readAxis(source, request.presets, assignment.substr(0, equals), assignment.substr(equals + 1));
        if (std::ranges::find(plan.axes, axis.id, &SweepAxis::id) != plan.axes.end())
            throw Error(Message::tr("“%1” is varied twice; list its values together").arg(axis.id));
        plan.axes.push_back(std::move(axis));
    }
    checkSweepSize(plan);

    const auto sizes = std::ranges::find(plan.axes, AxisKind::Size, &SweepAxis::kind);
    if (sizes != plan.axes.end()) {
        std::ranges::copy_if(request.presets, std::back_inserter(plan.presets),
                             [&](const auto& preset) { return std::ranges::count(sizes->values, preset.name) > 0; });
    }
    if (hasBoardSize(source)) {
        checkBoardSweep(plan, request);
    } else if (sizes != plan.axes.end() || request.maps > 0) {
        plan.recipe = recipeForSweep(source, request);
        const std::int64_t wanted = request.maps > 0 ? request.maps : usualMaps;
        plan.maps = static_cast<int>(std::min(wanted, plan.batch.games));
        checkSweepSize(plan);
    }
    if (const auto seats = std::ranges::find(plan.axes, AxisKind::Seats, &SweepAxis::kind); seats != plan.axes.end())
        checkSeatValues(source, *seats, plan.recipe.has_value());
    plan.batch.lineup = lineupForSweep(source, plan);
    return plan;
}

void checkSweepSize(const SweepPlan& plan)
{
    std::int64_t points = plan.axes.empty() ? 0 : 1;
    for (const SweepAxis& axis : plan.axes) {
        points *= std::ssize(axis.values);
        checkPointCount(points);
    }
    if (points == 0)
        throw Error(Message::tr("a sweep needs something to vary"));
    if (plan.maps < 1 || plan.maps > mostMaps || points * plan.maps > mostMapsInAll) {
        throw Error(Message::tr("a variation can have 1 to %1 maps, and all variations together %2")
                        .arg(mostMaps)
                        .arg(mostMapsInAll));
    }
}

Scenario scenarioOfPoint(const Scenario& source, const SweepPlan& plan, std::size_t point, int map,
                         const Progress& progress)
{
    Scenario scenario = plan.recipe ? generatedForPoint(source, plan, point, map) : source;
    if (hasBoardSize(source))
        resizeForPoint(scenario, {.size = boardSizeOfPoint(source, plan, point)}, progress);
    if (const auto seats = plan.valueAt(point, AxisKind::Seats))
        keepFirstSeats(scenario, seatCountOf(*seats));
    const std::vector<std::string> values = plan.valuesAt(point);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const SweepAxis& axis = plan.axes[index];
        const std::string& value = values[index];
        switch (axis.kind()) {
        case AxisKind::Grow:
            if (const int grow = numberOfValue(axis.id, value, -limits::mapSide, limits::mapSide); grow != 0)
                resizeForPoint(scenario, {grow, Side::All, true}, progress);
            break;
        case AxisKind::Heroes: seatHeroes(scenario, heroesOfPairing(value)); break;
        case AxisKind::Option:
        case AxisKind::CardNumber: setOptionOrNumber(scenario, axis.id + '=' + value); break;
        case AxisKind::Size:
        case AxisKind::Width:
        case AxisKind::Height:
        case AxisKind::Seats: break;
        }
    }
    return scenario;
}

Plan batchPlanOfPoint(const SweepPlan& plan, std::size_t point)
{
    Plan batch = plan.batch;
    Lineup& lineup = batch.lineup;
    if (const auto pairing = plan.valueAt(point, AxisKind::Heroes))
        lineup.heroes = heroesOfPairing(*pairing);
    if (const auto seats = plan.valueAt(point, AxisKind::Seats)) {
        const auto count = static_cast<std::size_t>(seatCountOf(*seats));
        if (!lineup.rotateBots)
            lineup.bots.resize(std::min(lineup.bots.size(), count));
        if (!lineup.rotateHeroes)
            lineup.heroes.resize(std::min(lineup.heroes.size(), count));
    }
    return batch;
}

} // namespace hexwright::balance
