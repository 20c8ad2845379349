#include "balance/tune/proposal.h"
#include "edit/named_numbers.h"
#include "grid/footprints.h"
#include "model/ability_kinds.h"
#include "model/game_type.h"
#include "model/limits.h"

#include <cmath>
#include <set>

namespace hexwright::balance {
namespace {

struct WeightedProposal {
    Proposal proposal;
    double weight = 1;
};

/// Edits of one sort: the moves of one piece, say.
using ProposalFamily = std::vector<WeightedProposal>;

/// Draws from each family by its members' weights, and takes turns among the families by theirs.
class ProposalMixer {
public:
    explicit ProposalMixer(Random& random) : m_random(random) {}

    void add(ProposalFamily family, double weight)
    {
        constexpr std::size_t mostOfFamily = 600;
        std::multimap<double, Proposal> drawn;
        for (WeightedProposal& member : family)
            drawn.emplace(fraction() / member.weight, std::move(member.proposal));
        std::size_t rank = 0;
        for (auto next = drawn.begin(); next != drawn.end() && rank < mostOfFamily; ++next)
            m_mixed.emplace((static_cast<double>(rank++) + fraction()) / weight, std::move(next->second));
    }

    std::vector<Proposal> take()
    {
        std::vector<Proposal> proposals;
        proposals.reserve(m_mixed.size());
        for (auto& [turn, proposal] : m_mixed)
            proposals.push_back(std::move(proposal));
        return proposals;
    }

private:
    /// Never near 0, so that luck alone does not put a poor edit first.
    double fraction() { return m_random.between(100, 1100) / 1000.0; }

    Random& m_random;
    std::multimap<double, Proposal> m_mixed;
};

/// What happened on a hex, for each game.
double activityAt(const Tally& tally, Cell cell)
{
    const auto found = tally.cells.find(cell);
    if (found == tally.cells.end())
        return 0;
    const CellCounts& counts = found->second;
    return static_cast<double>(counts.traffic + counts.deaths + counts.spawns) / static_cast<double>(tally.games);
}

double activityAround(GridKind grid, const Tally& tally, Cell cell)
{
    double bustle = activityAt(tally, cell);
    for (const Cell step : directions(grid))
        bustle += activityAt(tally, cell + step);
    return bustle;
}

ProposalFamily movesOf(const Scenario& scenario, int index, int span)
{
    constexpr int nearby = 8;
    const Piece& piece = scenario.pieces[index];
    std::vector<Cell> places = ringCells(scenario.grid, piece.at, nearby, nearby);
    for (int ring = nearby * 3 / 2; ring < span / 2; ring = ring * 3 / 2)
        std::ranges::copy(ringCorners(scenario.grid, piece.at, ring), std::back_inserter(places));
    ProposalFamily moves;
    for (const Cell to : places) {
        if (piece.kind == PieceKind::Start ? scenario.hasPlainRing(to) : scenario.hasGround(to)) {
            const int steps = std::clamp(distance(scenario.grid, piece.at, to), 1, nearby);
            moves.push_back({{TweakKind::MovePiece, index, 0, 0, {to}}, 1.0 / steps});
        }
    }
    return moves;
}

/// The starts of the best and the worst team come first, and the other pieces by how much happens round them.
void addMoves(ProposalMixer& mixer, const Scenario& scenario, const Evidence& evidence)
{
    constexpr std::size_t mostPieces = 32;
    const auto [fewest, most] = std::ranges::minmax(evidence.tally.wins);
    std::multimap<double, int, std::greater<>> others;
    const CellBox box = scenario.tiles.bounds();
    const int span = std::max(box.width(), box.height());
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        const Piece& piece = scenario.pieces[index];
        const auto seat = std::ranges::find(evidence.seats, piece.seat, &SeatTeam::seat);
        if (std::ranges::binary_search(scenario.locked, piece.at))
            continue;
        if (piece.kind == PieceKind::Start && seat != evidence.seats.end()) {
            const std::int64_t wins = evidence.tally.wins[seat - evidence.seats.begin()];
            mixer.add(movesOf(scenario, index, span),
                      wins == fewest || wins == most ? 1 : 2.0 / static_cast<double>(evidence.seats.size()));
        } else {
            others.emplace(activityAround(scenario.grid, evidence.tally, piece.at), index);
        }
    }
    const double each = std::min(1.5, 3.0 / static_cast<double>(std::clamp<std::size_t>(others.size(), 1, mostPieces)));
    std::size_t taken = 0;
    for (auto other = others.begin(); other != others.end() && taken++ < mostPieces; ++other)
        mixer.add(movesOf(scenario, other->second, span), other->first > 0 ? each : each / 4);
}

/// The busiest hexes, and their neighbours, which play may shun or be walled off from.
std::set<Cell> hexesInPlay(const Scenario& scenario, const Tally& tally)
{
    constexpr std::size_t mostHexes = 300;
    std::multimap<double, Cell, std::greater<>> busiest;
    for (const auto& [cell, counts] : tally.cells) {
        busiest.emplace(activityAt(tally, cell), cell);
        if (busiest.size() > mostHexes)
            busiest.erase(std::prev(busiest.end()));
    }
    std::set<Cell> cells;
    for (const auto& [bustle, cell] : busiest) {
        cells.insert(cell);
        for (const Cell step : directions(scenario.grid))
            cells.insert(cell + step);
    }
    std::erase_if(cells, [&](Cell cell) {
        return !scenario.tiles.contains(cell) || std::ranges::binary_search(scenario.locked, cell);
    });
    return cells;
}

/// An objective is what a game is about, and no small matter.
bool isClearable(const TileBehaviour& does)
{
    return !does.isPlain() && !does.objective;
}

/// The built-in hindrances, and what else lies on these cells.
std::set<TileTypeIndex> typesToLay(const Scenario& scenario, const std::set<Cell>& cells)
{
    std::set<TileTypeIndex> types;
    for (const TileTypeIndex type : allTileTypes({})) {
        if (const TileBehaviour does = behaviourOf({}, type); does.moveCost > 1 || does.blocksWalking || does.harmful)
            types.insert(type);
    }
    for (const Cell cell : cells) {
        if (isClearable(scenario.behaviourAt(cell)))
            types.insert(scenario.tiles.at(cell).type);
    }
    std::erase_if(types, [&](TileTypeIndex type) {
        return !behaviourMatters(scenario.rules, behaviourOf(scenario.tileTypes, type));
    });
    return types;
}

void addTileChanges(ProposalMixer& mixer, const Scenario& scenario, const Tally& tally)
{
    const std::set<Cell> cells = hexesInPlay(scenario, tally);
    const std::set<TileTypeIndex> types = typesToLay(scenario, cells);
    const bool hasLevels =
        std::ranges::any_of(cells, [&](Cell cell) { return scenario.tiles.at(cell).level != Tile{}.level; });
    ProposalFamily cleared;
    ProposalFamily laid;
    ProposalFamily levels;
    for (const Cell cell : cells) {
        const Tile tile = scenario.tiles.at(cell);
        const TileBehaviour does = scenario.behaviourAt(cell);
        const double bustle = activityAt(tally, cell);
        if (isClearable(does)) {
            cleared.push_back({Proposal{TweakKind::ChangeTile, 0, 0, plainType, {cell}},
                               bustle + activityAround(scenario.grid, tally, cell) / 6});
        }
        if (bustle == 0)
            continue;
        for (const TileTypeIndex type : types) {
            if (!does.objective && tile.owner == 0 && type != tile.type)
                laid.push_back({{TweakKind::ChangeTile, 0, 0, type, {cell}}, bustle});
        }
        for (const int step : {-3, -2, -1, 1, 2, 3}) {
            if (const int level = tile.level + step; hasLevels && level >= 1 && level <= limits::tileLevel)
                levels.push_back({{TweakKind::ChangeTile, 0, 1, level, {cell}}, bustle * tile.level / std::abs(step)});
        }
    }
    mixer.add(std::move(cleared), 1);
    mixer.add(std::move(laid), 1);
    mixer.add(std::move(levels), 1.5);
}

ProposalFamily stretchesOf(bool aboutLength)
{
    ProposalFamily stretches;
    for (int side = 0; side < std::ssize(namesOf(Side{})); ++side) {
        const bool allRound = static_cast<Side>(side) == Side::All;
        for (const int grow : {1, -1, 2, -2, 3, -3, 4, -4, 5, 6, -6, 8, -8, 10, 13, 16}) {
            if (aboutLength || std::abs(grow) <= 3)
                stretches.push_back({{TweakKind::Stretch, side, 0, grow}, (allRound ? 12.0 : 1.0) / std::abs(grow)});
        }
    }
    return stretches;
}

/// A small change keeps a thing what it is: none of these brings a cost or an amount to 0, or turns its sign.
void addChangesOf(ProposalFamily& family, const NamedNumber& number, int least, double weight)
{
    const int old = number.value;
    std::set<int> steps{1, -1};
    for (const int percent : {8, 15, 22, 30, 40, 50})
        steps.insert({old * percent / 100, -old * percent / 100});
    for (const int step : steps) {
        const int value = old + step;
        if (step != 0 && (old < 0 ? value < 0 && value >= number.min : value >= least) && value <= number.max)
            family.push_back({{TweakKind::CardNumber, number.holder, number.index, value}, weight});
    }
}

void addFieldChanges(ProposalFamily& family, const NamedNumber& number, bool ofFigure)
{
    static constexpr auto fields =
        std::to_array<std::string_view>({"hp", "ap", "armour", "minDamage", "maxDamage", "cost", "moveCost"});
    const bool isArmour = number.id == "armour";
    if (std::ranges::count(fields, number.id) > 0 && (number.value > 0 || (isArmour && ofFigure)))
        addChangesOf(family, number, isArmour ? 0 : 1, number.id == "hp" ? 2 : 1);
}

bool isWorthChanging(const NamedNumber& number, const Ability& ability)
{
    const bool mayGainCooldown = number.id == "cooldown" && ability.on == Occasion::Use;
    const bool isCertain = number.id == "chance" && number.value == number.max;
    return !number.isLeftOut && !isCertain && (number.value != 0 || mayGainCooldown);
}

/// Took part in a tenth of the games.
bool isCommon(std::int64_t games, const Tally& tally)
{
    return games * 10 >= tally.games;
}

/// Of those that are common. The more often one fires, the more its numbers are likely to matter.
std::map<const Ability*, double> weightsOfFired(const Scenario& scenario, const Tally& tally)
{
    std::map<const Ability*, double> weights;
    const std::vector<HeldAbility> abilities = abilitiesIn(scenario);
    for (const auto& [index, counts] : tally.ledger.abilities) {
        if (isCommon(counts.games, tally))
            weights[&abilities[index].ability] =
                std::sqrt(static_cast<double>(counts.firings) / static_cast<double>(tally.games));
    }
    return weights;
}

void addAbilityChanges(ProposalFamily& family, const NamedNumber& number, const Ability& ability,
                       const std::map<const Ability*, double>& fired)
{
    if (isWorthChanging(number, ability))
        addChangesOf(family, number, number.id == "cooldown" ? 0 : 1,
                     fired.contains(&ability) ? fired.at(&ability) : 1);
}

void addNumberChanges(ProposalMixer& mixer, const Scenario& scenario, const Tally& tally)
{
    const std::map<const Ability*, double> fired = weightsOfFired(scenario, tally);
    std::set<int> trodden;
    for (const auto& [cell, counts] : tally.cells)
        trodden.insert(static_cast<int>(scenario.cards.size()) + scenario.tiles.at(cell).type - firstCustomType);

    ProposalFamily fields;
    ProposalFamily abilities;
    for (int holder = 0; holder < holderCount(scenario); ++holder) {
        const bool isCard = holder < std::ssize(scenario.cards);
        const bool tookPart = isCard ? isCommon(tally.cardGames[holder], tally) : trodden.contains(holder);
        for (const NamedNumber& number : numbersOf(scenario, holder)) {
            const Ability* ability = abilityOf(scenario, number);
            const bool counts =
                fired.contains(ability) || (tookPart && (ability == nullptr || ability->on == Occasion::Always));
            if (counts && number.isField)
                addFieldChanges(fields, number, isCard && isFigure(scenario.cards[holder].kind));
            else if (counts && ability != nullptr)
                addAbilityChanges(abilities, number, *ability, fired);
        }
    }
    mixer.add(std::move(fields), 3);
    mixer.add(std::move(abilities), 3);
}

} // namespace

std::vector<Proposal> proposalsFor(const Scenario& scenario, const Evidence& evidence, const AllowedTweaks& allowed,
                                   Random& random)
{
    ProposalMixer mixer(random);
    if (allowed.pieces && !evidence.seats.empty())
        addMoves(mixer, scenario, evidence);
    if (allowed.tiles)
        addTileChanges(mixer, scenario, evidence.tally);
    if (allowed.stretch && allowed.pieces && allowed.tiles)
        mixer.add(stretchesOf(evidence.aboutLength), evidence.aboutLength ? 6 : 0.4);
    if (allowed.cards && scenario.rules->readsCards())
        addNumberChanges(mixer, scenario, evidence.tally);
    return mixer.take();
}

} // namespace hexwright::balance
