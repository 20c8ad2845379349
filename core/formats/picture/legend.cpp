#include "formats/picture/legend.h"

#include "base/word_lists.h"
#include "qtbase/text.h"
#include "render/colors.h"
#include "render/height_painter.h"
#include "render/labels.h"
#include "render/letters.h"
#include "render/reading_painter.h"
#include "render/regions.h"
#include "render/shapes.h"
#include "render/sprite_painter.h"
#include "render/tile_painter.h"
#include "render/token_painter.h"
#include "view/tile_rules.h"

#include <QPainter>

#include <set>

namespace hexwright {
namespace {

/// A row is laid out this high and then scaled, since fonts have whole sizes.
constexpr double legendRow = 100;
constexpr std::size_t mostOfASort = 32;

std::size_t legendColumns(double width, double rowHeight)
{
    return static_cast<std::size_t>(std::max(1.0, width / rowHeight / 6.4));
}

void paintLegendText(QPainter& painter, const QString& text, double left, double right, double middle = 0,
                     int size = 42)
{
    QFont font;
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(boardInk);
    painter.drawText(QPointF(left, middle + metrics.capHeight() / 2),
                     metrics.elidedText(drawableText(text.simplified()), Qt::ElideRight, right - left));
}

QString legendNoteOn(const TileType& type)
{
    std::vector<Message> rules = groundRulesOf(type);
    for (const Ability& ability : type.abilities)
        rules.push_back(ability.name.empty() ? Message::tr("Ability") : Message::verbatim(ability.name));
    return translated(commaSeparated(rules));
}

} // namespace

Message titleOf(const Token& token)
{
    switch (token.kind) {
    case TokenKind::Start: return Message::tr("Start of seat %1").arg(token.seat);
    case TokenKind::SpawnPoint: return Message::tr("Spawn point");
    case TokenKind::Synthesizer: return Message::tr("Synthesizer");
    case TokenKind::Egg: return Message::tr("Egg");
    case TokenKind::Rad: return Message::tr("Rad");
    case TokenKind::Breeder: return token.card.empty() ? Message::tr("Breeder") : Message::verbatim(token.label);
    default: break;
    }
    if (Message title = boardPieceTitle(token); !title.empty())
        return title;
    return token.label.empty() ? Message::tr("Unit") : Message::verbatim(token.label);
}

std::vector<std::pair<int, QColor>> keyOf(const MapReading& reading)
{
    std::vector<std::pair<int, QColor>> key;
    const int steps = std::min(reading.most - reading.least, 7);
    for (int step = 0; step <= steps; ++step) {
        const int figure = reading.least + (reading.most - reading.least) * step / std::max(steps, 1);
        key.emplace_back(figure, colorOfFigure(reading, figure));
    }
    return key;
}

Legend::Legend(const BoardView& board)
{
    addTiles(board);
    cutDownTo(mostOfASort);
    const Tiling tiling = board.tiling();
    if (!board.lanes.empty()) {
        add(Message::tr("Lane"), [tiling, isWalked = !board.arrivals.empty()](QPainter& painter) {
            painter.scale(0.42, 0.42);
            const Cell step = directions(tiling.grid)[1];
            std::vector<LaneStep> steps{{Cell{} - step, {}}, {{}, step}};
            std::ranges::sort(steps);
            paintLane(painter, tiling, CellSet({Cell{} - step, Cell{}, step}),
                      std::span(steps).first(isWalked ? 2 : 0));
        });
    }
    if (!board.areas.empty())
        add(Message::tr("Area"), [tiling](QPainter& painter) { paintArea(painter, tiling, CellSet({Cell{}})); });
    const std::size_t before = m_entries.size();
    addTokens(board);
    cutDownTo(before + mostOfASort);
}

void Legend::addTiles(const BoardView& board)
{
    std::vector<bool> used(firstCustomType + board.tileTypes.size());
    std::optional<Tile> owned;
    std::optional<Tile> raised;
    board.tiles.forEach([&](Cell /*cell*/, Tile tile) {
        used[tile.type] = true;
        if (tile.owner != 0 && !owned)
            owned = {plainType, 1, tile.owner};
        if (tile.level > 1 && !raised && board.topLevel == 0)
            raised = {plainType, tile.level};
    });
    const auto addTile = [&](const Message& title, Tile tile) {
        add(title, [&board, tile](QPainter& painter) {
            if (!paintArtSample(painter, board.tiling(), board.tileTypes, tile))
                paintTile(painter, board.tiling(), board.tileTypes, tile, Detail::Full);
            else
                paintTileMarks(painter, board.tiling(), tile, Detail::Full);
        });
    };
    for (std::size_t i = 0; i < used.size(); ++i) {
        if (!used[i])
            continue;
        const auto type = static_cast<TileTypeIndex>(i);
        addTile(tileTypeTitle(board.tileTypes, type), {type});
        if (type >= firstCustomType)
            m_entries.back().note = legendNoteOn(board.tileTypes[type - firstCustomType]);
    }
    if (owned)
        addTile(Message::tr("Owned by a seat"), *owned);
    if (raised)
        addTile(Message::tr("The tile’s level"), *raised);
    if (board.topLevel == 0)
        return;
    for (const int level : std::set{board.topLevel / 2 + 1, board.topLevel}) {
        const bool isTop = level == board.topLevel;
        add((isTop ? Message::tr("Level %1, the top") : Message::tr("Built up to level %1")).arg(level),
            [&board, level](QPainter& painter) {
                paintHeight(painter, board.tiling(), level, board.topLevel, Detail::Full);
            });
    }
}

void Legend::addTokens(const BoardView& board)
{
    std::map<std::tuple<TokenKind, std::string, int, std::string_view>, Token> sorts;
    for (Token token : board.tokens) {
        if (token.kind == TokenKind::Start) {
            token.card.clear();
            token.emblem = {};
        } else {
            token.seat = wildSeat;
        }
        if (token.kind == TokenKind::SpawnPoint)
            token.label.clear();
        token.count = 1;
        token.flipped = false;
        token.lift = 0;
        sorts.try_emplace({token.kind, token.card, token.seat, token.emblem}, token);
    }
    for (const auto& sort : sorts) {
        add(titleOf(sort.second), [token = sort.second](QPainter& painter) {
            painter.scale(1.2, 1.2);
            paintToken(painter, token, Detail::Full);
        });
    }
}

void Legend::add(const Message& title, std::function<void(QPainter&)> paintSample)
{
    m_entries.push_back({translated(title), std::move(paintSample)});
}

void Legend::cutDownTo(std::size_t entries)
{
    if (m_entries.size() <= entries)
        return;
    const auto more = static_cast<std::int64_t>(m_entries.size() - entries + 1);
    m_entries.resize(entries - 1);
    add(Message::tr("and %1 more").arg(more), [](QPainter& /*painter*/) {});
}

void Legend::explain(const MapReading& reading, const Message& meaning)
{
    if (reading.empty())
        return;
    m_meaning = translated(meaning);
    m_figures = keyOf(reading);
}

double Legend::height(double width, double rowHeight) const
{
    const std::size_t columns = legendColumns(width, rowHeight);
    const std::size_t rows = (m_entries.size() + columns - 1) / columns + (m_figures.empty() ? 0 : 1);
    return static_cast<double>(rows) * rowHeight;
}

void Legend::paint(QPainter& painter, QPointF corner, double width, double rowHeight) const
{
    const std::size_t columns = legendColumns(width, rowHeight);
    const double whole = width / rowHeight * legendRow;
    const double column = whole / static_cast<double>(columns);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(corner + QPointF(0, rowHeight / 2));
    painter.scale(rowHeight / legendRow, rowHeight / legendRow);
    if (!m_figures.empty()) {
        double left = 0;
        for (const auto& [figure, color] : m_figures) {
            painter.save();
            painter.translate(left + legendRow / 2, 0);
            painter.scale(legendRow / 2, legendRow / 2);
            painter.fillRect(QRectF(-1, -0.7, 2, 1.4), color);
            paintText(painter, QString::number(figure), {}, 0.66, inkOn(color));
            painter.restore();
            left += legendRow;
        }
        paintLegendText(painter, m_meaning, left + 20, whole);
        painter.translate(0, legendRow);
    }
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        const std::size_t row = i / columns;
        painter.save();
        painter.translate(static_cast<double>(i % columns) * column + legendRow / 2,
                          static_cast<double>(row) * legendRow);
        const auto& [title, paintSample, note] = m_entries[i];
        const double left = legendRow * 0.62;
        const double right = column - legendRow * 0.6;
        paintLegendText(painter, title, left, right, note.isEmpty() ? 0 : -19);
        if (!note.isEmpty())
            paintLegendText(painter, note, left, right, 25, 31);
        painter.scale(legendRow * 0.46, legendRow * 0.46);
        paintSample(painter);
        painter.restore();
    }
    painter.restore();
}

} // namespace hexwright
