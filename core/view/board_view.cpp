#include "view/board_view.h"

#include "model/game_type.h"
#include "model/tile_config.h"
#include "view/lane_signs.h"

namespace hexwright {
namespace {

TokenKind tokenKindOf(Rules rules, const Piece& piece, const Card* card)
{
    switch (piece.kind) {
    case PieceKind::Start: return TokenKind::Start;
    case PieceKind::Breeder: return TokenKind::Breeder;
    case PieceKind::Synthesizer: return TokenKind::Synthesizer;
    case PieceKind::Spawn: return TokenKind::SpawnPoint;
    case PieceKind::Unit: break;
    }
    if (card == nullptr ? !rules->ownKinds.empty() : card->ownKind != nullptr)
        return TokenKind::Figure;
    if ((rules->board && !rules->readsCards()) || (!rules->isPlayable() && card == nullptr && piece.seat != wildSeat))
        return TokenKind::Pawn;
    return card == nullptr ? TokenKind::Critter : tokenKindOf(card->kind);
}

/// The card of a start is that of the hero who will stand on it.
Picture pictureOf(const Piece& piece, const Card* card)
{
    return piece.picture.empty() && card != nullptr && piece.kind != PieceKind::Start ? card->picture : piece.picture;
}

std::vector<TileSign> signsOfRules(const Scenario& scenario)
{
    const UnitIndex units(scenario.cards);
    std::vector<TileSign> signs;
    for (const auto& [cell, details] : scenario.tiles.details()) {
        TileSign sign{
            .at = cell, .spawns = details.rule == TileRule::Spawn, .produces = details.rule == TileRule::Produce};
        if (const Card* unit = units.chosenBy(details.config)) {
            sign.emblem = emblemOf(*unit);
            sign.picture = unit->picture;
        }
        if (sign != TileSign{cell})
            signs.push_back(std::move(sign));
    }
    return signs;
}

} // namespace

TokenKind tokenKindOf(CardKind figure)
{
    if (figure == CardKind::Hero)
        return TokenKind::Hero;
    return figure == CardKind::Drone ? TokenKind::Drone : TokenKind::Critter;
}

std::string_view emblemOf(const Card& unit)
{
    if (unit.ownKind != nullptr)
        return unit.ownKind->emblemOf == nullptr ? "pawn" : unit.ownKind->emblemOf(unit);
    if (unit.builds > 0)
        return "unit-engineer";
    if (unit.carries > 0)
        return "unit-gatherer";
    if (unit.speed > Card().speed)
        return "unit-runner";
    return unit.hp > 1 ? "unit-defender" : "unit-army";
}

Message boardPieceTitle(const Token& token)
{
    switch (token.kind) {
    case TokenKind::Figure: return token.title == nullptr ? Message() : token.title();
    case TokenKind::RedStone: return Message::tr("Red stone");
    case TokenKind::BlueStone: return Message::tr("Blue stone");
    case TokenKind::Pawn: return Message::tr("Pawn");
    case TokenKind::Gunner: return Message::tr("Gunner");
    default: return {};
    }
}

Token figureOf(const Card& card, int seat)
{
    return {.kind = TokenKind::Figure,
            .seat = seat,
            .card = card.id,
            .label = card.title(),
            .picture = card.picture,
            .emblem = emblemOf(card)};
}

void showHeights(BoardView& view, int topLevel)
{
    view.topLevel = std::max(topLevel, 2);
    for (Token& token : view.tokens)
        token.lift = std::clamp(100 * (view.tiles.at(token.at).level - 1) / (view.topLevel - 1), 0, 100);
}

BoardView groundOf(const ScenarioBody& scenario)
{
    return {.grid = scenario.grid,
            .tileTypes = scenario.tileTypes,
            .tiles = scenario.tiles,
            .lanes = scenario.lanes,
            .areas = scenario.areas,
            .pointy = scenario.pointy,
            .layers = scenario.layers};
}

BoardView viewOf(const Scenario& scenario)
{
    const auto indexOfCard = indexById(scenario.cards);
    const std::vector<int> stages = evolutionStages(scenario.cards);

    BoardView view = groundOf(scenario);
    view.sketch = scenario.sketch;
    view.arrivals = laneArrivalsOf(scenario);
    for (const Piece& piece : scenario.pieces) {
        const auto index = indexOfCard.find(piece.card);
        const Card* card = index == indexOfCard.end() ? nullptr : &scenario.cards[index->second];
        view.tokens.push_back({.kind = tokenKindOf(scenario.rules, piece, card),
                               .at = piece.at,
                               .id = static_cast<int>(view.tokens.size()),
                               .seat = piece.seat,
                               .facing = piece.facing,
                               .card = piece.card,
                               .label = card == nullptr ? piece.name : card->title(),
                               .count = piece.count,
                               .stage = card == nullptr ? 0 : stages[index->second],
                               .flipped = piece.flipped,
                               .picture = pictureOf(piece, card)});
        if (card != nullptr && card->ownKind != nullptr)
            view.tokens.back().emblem = emblemOf(*card);
    }
    if (scenario.rules->reads(TileField::Rule))
        view.signs = signsOfRules(scenario);
    if (scenario.rules->addToView != nullptr)
        scenario.rules->addToView(view, scenario);
    return view;
}

} // namespace hexwright
