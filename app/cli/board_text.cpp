#include "cli/board_text.h"

#include "cli/console.h"

namespace hexwright::cli {
namespace {

char letterOf(const Token& token)
{
    if (token.kind == TokenKind::RedStone || token.kind == TokenKind::BlueStone)
        return token.kind == TokenKind::RedStone ? 'R' : 'B';
    return token.seat == 1 ? '1' : '2';
}

char letterOf(const TileBehaviour& tile)
{
    if (tile.blocksWalking)
        return '#';
    if (tile.objective)
        return '*';
    return tile.moveCost > 1 ? '~' : '.';
}

/// To stand beside the board.
QString heightsOfRow(const BoardView& board, const CellBox& box, int r)
{
    QString heights(4, u' ');
    for (int q = box.min.q; q <= box.max.q; ++q) {
        const Tile tile = board.tiles.at({q, r});
        heights += (tile.exists() ? QString::number(tile.level) : QString())
                       .rightJustified(QString::number(board.topLevel).size() + 1);
    }
    return heights;
}

} // namespace

void printBoard(const BoardView& board, const CellBox& box, const std::map<Cell, char>& marks)
{
    std::map<Cell, char> letters = marks;
    if (board.poison)
        letters.emplace(*board.poison, '!');
    for (const Token& token : board.tokens) {
        if (isUnit(token.kind))
            letters[token.at] = letterOf(token);
    }
    for (int r = box.min.r; r <= box.max.r; ++r) {
        QString row(board.grid == GridKind::Hex ? r - box.min.r : 0, u' ');
        for (int q = box.min.q; q <= box.max.q; ++q) {
            const Tile tile = board.tiles.at({q, r});
            char letter = ' ';
            if (const auto found = letters.find({q, r}); found != letters.end())
                letter = found->second;
            else if (tile.exists())
                letter = letterOf(behaviourOf(board.tileTypes, tile.type));
            row.append(u' ').append(QLatin1Char(letter));
        }
        printLine(board.topLevel > 0 ? row + heightsOfRow(board, box, r) : row);
    }
}

} // namespace hexwright::cli
