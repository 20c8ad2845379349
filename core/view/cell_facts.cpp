#include "view/cell_facts.h"

#include "view/fact_line.h"

namespace hexwright {
namespace {

Message tokenTitle(const Token& token)
{
    if (Message title = boardPieceTitle(token); !title.empty())
        return title;
    switch (token.kind) {
    case TokenKind::Start: return Message::tr("Start");
    case TokenKind::SpawnPoint: return Message::tr("Spawn point %1").arg(token.label);
    case TokenKind::Breeder: return Message::tr("Breeder: %1").arg(token.label);
    case TokenKind::Synthesizer: return Message::tr("Synthesizer");
    case TokenKind::Rad: return Message::tr("%1 Rad").arg(token.count);
    case TokenKind::Egg: return Message::tr("Egg: %1").arg(token.label);
    case TokenKind::Figure:
        if (token.label.empty())
            return Message::tr("Unit");
        return token.count > 1 ? Message::tr("%1 × %2").arg(token.count).arg(token.label)
                               : Message::verbatim(token.label);
    default:
        return token.count > 1 ? Message::tr("%1, a swarm of %2").arg(token.label).arg(token.count)
                               : Message::verbatim(token.label);
    }
}

std::vector<Message> tokenFacts(const Token& token)
{
    std::vector<Message> facts{tokenTitle(token)};
    if (token.seat != wildSeat)
        facts.push_back(Message::tr("seat %1").arg(token.seat));
    else if (isUnit(token.kind) || token.kind == TokenKind::Breeder)
        facts.push_back(Message::tr("wild"));
    if (token.maxHp > 0 && token.kind != TokenKind::Egg)
        facts.push_back(Message::tr("%1 of %2 HP").arg(token.hp).arg(token.maxHp));
    if (token.maxEnergy > 0)
        facts.push_back(Message::tr("%1 of %2 stamina").arg(token.energy).arg(token.maxEnergy));
    if (token.spent)
        facts.push_back(Message::tr("done for this turn"));
    if (!token.making.empty())
        facts.push_back(Message::tr("making %1").arg(token.making));
    if (token.flipped)
        facts.push_back(Message::tr("flipped"));
    if (token.disrupted)
        facts.push_back(Message::tr("disrupted"));
    if (token.downed)
        facts.push_back(Message::tr("downed"));
    for (const StatusView& status : token.statuses)
        facts.push_back(Message::verbatim(status.label));
    for (const CounterView& counter : token.counters)
        facts.push_back(Message::tr("%1: %2").arg(counter.name).arg(counter.value));
    return facts;
}

std::vector<Message> groundFacts(const BoardView& board, Cell cell, bool anyLevel)
{
    const Tile tile = board.tiles.at(cell);
    if (!tile.exists())
        return {Message::tr("No tile")};
    std::vector<Message> facts{Message::tr("Tile: %1").arg(tileTypeTitle(board.tileTypes, tile.type))};
    if (const TileBehaviour behaviour = behaviourOf(board.tileTypes, tile.type);
        tile.type >= firstCustomType && !behaviour.blocksWalking && behaviour.moveCost != 1)
        facts.push_back(Message::tr("a step costs %1").arg(behaviour.moveCost));
    if (board.topLevel > 0 && !behaviourOf(board.tileTypes, tile.type).blocksWalking)
        facts.push_back(Message::tr("level %1 of %2").arg(tile.level).arg(board.topLevel));
    else if (tile.level > 1 || anyLevel)
        facts.push_back(Message::tr("level %1").arg(tile.level));
    if (tile.owner != wildSeat)
        facts.push_back(Message::tr("seat %1").arg(tile.owner));
    for (const Lane& lane : board.lanes) {
        if (std::ranges::count(lane.hexes, cell) > 0)
            facts.push_back(Message::tr("lane %1").arg(lane.name));
    }
    for (const Area& area : board.areas) {
        if (std::ranges::count(area.hexes, cell) > 0)
            facts.push_back(Message::tr("area %1").arg(area.name));
    }
    return facts;
}

} // namespace

std::vector<Message> cellFacts(const BoardView& board, Cell cell, const std::vector<std::vector<Message>>& told)
{
    if (!told.empty()) {
        std::vector lines{factLine(groundFacts(board, cell, true))};
        std::ranges::transform(told, std::back_inserter(lines), factLine);
        return lines;
    }

    std::vector<Token> tokens;
    std::ranges::copy_if(board.tokens, std::back_inserter(tokens),
                         [&](const Token& token) { return token.at == cell; });
    std::ranges::sort(tokens, std::greater(), [](const Token& token) { return std::pair(token.kind, token.id); });

    std::vector<Message> lines;
    lines.reserve(tokens.size() + 1);
    for (const Token& token : tokens)
        lines.push_back(factLine(tokenFacts(token)));
    lines.push_back(factLine(groundFacts(board, cell, false)));
    return lines;
}

} // namespace hexwright
