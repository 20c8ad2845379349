#include "store/scenario_merge.h"

#include "links/effect_lists.h"
#include "links/references.h"
#include "sentences/sentences.h"
#include "serial/card_json.h"
#include "serial/scenario_json.h"
#include "store/card_merge.h"
#include "store/list_join.h"
#include "store/tile_merge.h"
#include "view/descriptions.h"

#include <set>

namespace hexwright {
namespace {

Piece joinPieces(const Piece& base, const Piece& ours, const Piece& theirs, const Clashes& clashes)
{
    return MemberJoin<Piece>(base, ours, theirs, clashes)
        .each({}, &Piece::at, &Piece::name, &Piece::card, &Piece::seat, &Piece::team, &Piece::rad, &Piece::facing,
              &Piece::count, &Piece::flipped, &Piece::lane, &Piece::heroes, &Piece::loadout, &Piece::picture)
        .finish();
}

ListJoin<Piece> pieceListJoin()
{
    const auto byName = [](const Piece& piece) {
        return piece.name.empty() ? std::nullopt : std::optional(pieceJson({.kind = piece.kind, .name = piece.name}));
    };
    const auto bySeat = [](const Piece& piece) {
        return piece.kind == PieceKind::Start ? std::optional(std::to_string(piece.seat)) : std::nullopt;
    };
    const auto byHex = [](const Piece& piece) { return pieceJson({piece.kind, piece.at}); };
    const auto moved = [](Piece piece) {
        piece.at = {};
        return pieceJson(piece);
    };
    const auto movedAndChanged = [](const Piece& piece) {
        return pieceJson({.kind = piece.kind, .card = piece.card, .seat = piece.seat});
    };
    ListJoin<Piece> join;
    join.identity.keys = {pieceJson, byName, bySeat, byHex};
    join.identity.guesses = {moved, movedAndChanged};
    join.describe = [](const Piece& piece) { return describe(piece); };
    join.joinItem = joinPieces;
    return join;
}

Wave joinWaves(const Wave& base, const Wave& ours, const Wave& theirs, const Clashes& clashes)
{
    return MemberJoin<Wave>(base, ours, theirs, clashes)
        .each({}, &Wave::round, &Wave::every, &Wave::point, &Wave::card, &Wave::count, &Wave::lane, &Wave::until,
              &Wave::grows)
        .finish();
}

/// Waves have no names. One that was changed is known by its card, or else by its round and its point.
ListJoin<Wave> waveListJoin(const Clashes& clashes)
{
    const auto without = [](auto... members) {
        return [=](Wave wave) {
            ((wave.*members = Wave().*members), ...);
            return waveJson(wave);
        };
    };
    ListJoin<Wave> join;
    join.identity.keys = {waveJson};
    // Of several that were dragged together, one may have come to lie where another was.
    join.identity.inPlace = {without(&Wave::round, &Wave::until), without(&Wave::point, &Wave::lane)};
    join.identity.guesses = {without(&Wave::every, &Wave::count, &Wave::lane, &Wave::until, &Wave::grows),
                             without(&Wave::round, &Wave::until),
                             without(&Wave::card),
                             without(&Wave::point, &Wave::lane),
                             [](const Wave& wave) { return waveJson({.point = wave.point, .card = wave.card}); },
                             [](const Wave& wave) { return waveJson({.round = wave.round, .point = wave.point}); },
                             [](const Wave& wave) { return wave.card; }};
    join.describe = [&clashes](const Wave& wave) {
        const auto title = [&](const std::string& id) { return clashes.titleOfCard(id); };
        return Message::tr("the wave “%1”").arg(summaryOf(wave, title));
    };
    join.joinItem = joinWaves;
    return join;
}

/// One that was changed is known by a part that was not, or else by its order.
ListJoin<Trigger> triggerListJoin()
{
    const auto byWhen = [](const Trigger& trigger) {
        return triggerJson({trigger.when, trigger.number, trigger.subject});
    };
    const auto byEffects = [](const Trigger& trigger) { return triggerJson({.effects = trigger.effects}); };
    ListJoin<Trigger> join;
    join.identity.keys = {triggerJson};
    join.identity.inPlace = {byEffects};
    join.identity.guesses = {byWhen, byEffects, [](const Trigger& /*trigger*/) { return std::string(); }};
    join.describe = [](const Trigger& trigger) {
        return Message::tr("the trigger “%1”").arg(sentenceOf(trigger, Glossary()));
    };
    return join;
}

Targets joinTargets(const Targets& base, const Targets& ours, const Targets& theirs, const Clashes& clashes)
{
    return MemberJoin<Targets>(base, ours, theirs, clashes)
        .each(Message::tr("a balance target"), &Targets::bots, &Targets::winRate, &Targets::gap, &Targets::rounds,
              &Targets::minutes, &Targets::noWinner, &Targets::heroWinRate, &Targets::unknownOfSeats)
        .byKey(Message::tr("the target of seat %1"), &Targets::seatWinRates)
        .finish();
}

std::vector<Cell> joinLocks(const std::vector<Cell>& base, const std::vector<Cell>& ours,
                            const std::vector<Cell>& theirs, const Clashes& /*clashes*/)
{
    std::vector<Cell> cells;
    std::ranges::set_union(ours, theirs, std::back_inserter(cells));
    std::erase_if(cells, [&](Cell cell) {
        return std::ranges::binary_search(base, cell) &&
               !(std::ranges::binary_search(ours, cell) && std::ranges::binary_search(theirs, cell));
    });
    return cells;
}

/// What goes by coordinates throughout.
auto layoutOf(ScenarioBody& scenario)
{
    return std::tie(scenario.grid, scenario.tileTypes, scenario.tiles, scenario.pieces, scenario.lanes, scenario.areas,
                    scenario.locked, scenario.sketch, scenario.checks, scenario.layers, scenario.source);
}

std::vector<Cell> hexesOfOverrides(const ProjectScenario& scenario)
{
    std::vector<Cell> hexes;
    for (const CardUse& use : scenario.cardUses)
        std::ranges::copy(hexesNamedBy(use.values), std::back_inserter(hexes));
    return hexes;
}

/// Hexes of two layouts cannot be mixed. If both sides changed any, all three get one side's version of all that has
/// hexes.
void settleLayout(ProjectScenario& base, ProjectScenario& ours, ProjectScenario& theirs, const Clashes& clashes)
{
    const auto placed = [](ProjectScenario& side) {
        return std::make_tuple(layoutOf(side), hexesNamedBy(side.triggers), hexesOfOverrides(side));
    };
    if (!clashIn(placed(base), placed(ours), placed(theirs)) ||
        !(coordinatesHaveShifted(base, ours) || coordinatesHaveShifted(base, theirs)))
        return;
    const bool theyWin = clashes.meet(Message::tr("the map, which one side has laid out anew")) == ClashChoice::Theirs;
    ProjectScenario& winner = theyWin ? theirs : ours;
    ProjectScenario& loser = theyWin ? ours : theirs;
    layoutOf(base) = layoutOf(winner);
    layoutOf(loser) = layoutOf(winner);
    if (hexesNamedBy(loser.triggers) != hexesNamedBy(base.triggers))
        base.triggers = loser.triggers = winner.triggers;
    if (hexesOfOverrides(loser) != hexesOfOverrides(base))
        base.cardUses = loser.cardUses = winner.cardUses;
}

} // namespace

bool coordinatesHaveShifted(const ScenarioBody& before, const ScenarioBody& after)
{
    if (before.grid != after.grid || before.tiles.bounds() == after.tiles.bounds())
        return before.grid != after.grid;
    std::set<Cell> taken;
    for (const Piece& piece : after.pieces)
        taken.insert(piece.at);
    int leftLessStayed = 0;
    for (const Piece& piece : before.pieces)
        leftLessStayed += taken.contains(piece.at) ? -1 : 1;
    before.tiles.forEach([&](Cell cell, Tile tile) {
        if (tile.type != plainType)
            leftLessStayed += before.terrainAt(cell) == after.terrainAt(cell) ? -1 : 1;
    });
    return leftLessStayed > 0;
}

ProjectScenario joinScenarios(ProjectScenario base, ProjectScenario ours, ProjectScenario theirs,
                              const Clashes& clashes)
{
    // As the file spells it.
    for (ProjectScenario* side : {&base, &ours, &theirs}) {
        for (Piece& piece : side->pieces)
            piece.team = piece.team == piece.seat ? 0 : piece.team;
    }
    settleLayout(base, ours, theirs, clashes);
    joinTiles(base, ours, theirs, clashes);
    using Body = ScenarioBody;
    return MemberJoin<ProjectScenario>(base, ours, theirs, clashes)
        .each(Message::tr("the rules"), &Body::rules)
        .each(Message::tr("the grid"), &Body::grid, &Body::pointy)
        .each(Message::tr("the files that it was imported from"), &Body::source)
        .each(Message::tr("the briefing"), &Body::briefing)
        .each(Message::tr("the sketch"), &Body::sketch)
        .byKey(Message::tr("option %1"), &Body::options)
        .byKey(Message::tr("the threshold “%1”"), &Body::thresholds)
        .byKey(Message::tr("the picture %1"), &Body::unknownOfPictures)
        .with(&Body::targets, joinTargets)
        .with(&Body::locked, joinLocks)
        .with(&Body::pieces, pieceListJoin())
        .with(&Body::lanes, joinByName(&Lane::name, Message::tr("the lane “%1”")))
        .with(&Body::areas, joinByName(&Area::name, Message::tr("the area “%1”")))
        .with(&Body::waves, waveListJoin(clashes))
        .with(&Body::triggers, triggerListJoin())
        .with(&Body::checks, joinByName(&SavedCheck::name, Message::tr("the saved check “%1”")))
        .with(&Body::accepted, joinByName(&Acceptance::message, Message::tr("the accepted finding “%1”")))
        .with(&ProjectScenario::cardUses,
              joinByCard(&CardUse::id, Message::tr("its own version of the card “%1”"), joinCardUses, clashes))
        .with(&ProjectScenario::deckUses,
              joinByName(&DeckUse::name, Message::tr("its own version of the deck “%1”"), joinDeckUses))
        .finish();
}

} // namespace hexwright
