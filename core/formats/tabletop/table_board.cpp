#include "formats/tabletop/table_board.h"

#include "formats/picture/picture_formats.h"
#include "formats/print/token_disc.h"
#include "model/game_type.h"
#include "qtbase/text.h"
#include "render/painter.h"
#include "render/shapes.h"
#include "view/art.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr int mostSnapPoints = 5000;
constexpr int mostLoosePieces = 2000;
/// The game advises no larger pictures.
constexpr double longestPictureSide = 4096;

/// Where the board's picture lies, in board units and on the table.
class BoardOnTable {
public:
    explicit BoardOnTable(const BoardView& view) : m_frame(frameOf(view))
    {
        // A tile's size is known for a picture that is at least as wide as it is high.
        const QPointF centre = m_frame.center();
        const double width = std::max(m_frame.width(), m_frame.height());
        const double resolution = std::min(128.0, longestPictureSide / width);
        m_pixels = {qRound(width * resolution), std::max(qRound(m_frame.height() * resolution), 1)};
        m_frame.setSize(QSizeF(m_pixels) / resolution);
        m_frame.moveCenter(centre);

        // Cells are 2 units wide while the board fits a usual table. Rather than go below 1, it takes a large one.
        const auto fitting = [&](double wide, double deep) {
            return std::min(wide / m_frame.width(), deep / m_frame.height());
        };
        m_unit = std::min(std::clamp(fitting(36, 22), 1 / cellPitch, 2 / cellPitch), fitting(60, 36));
    }

    [[nodiscard]] QSizeF size() const { return m_frame.size() * m_unit; }
    [[nodiscard]] double tileScale() const { return size().height() / 2; }
    /// Of a disc that fits a cell, unless that were too small to pick up.
    [[nodiscard]] double discScale() const { return std::max(discShareOfHex * cellPitch * m_unit, 0.2) / 2; }

    /// The picture's top lies away from the player.
    [[nodiscard]] TablePlace placeOf(QPointF point) const
    {
        const QPointF offset = (point - m_frame.center()) * m_unit;
        return {offset.x(), -offset.y()};
    }

    /// In the tile's own units, before its scale and its half turn.
    [[nodiscard]] QJsonObject snapPointAt(QPointF point) const
    {
        const TablePlace place = placeOf(point);
        const auto local = [&](double length) { return std::round(-length / tileScale() * 1e6) / 1e6; };
        return {
            {"Position", QJsonObject{{"x", local(place.x)}, {"y", SavedObject::tileThickness}, {"z", local(place.z)}}}};
    }

    [[nodiscard]] QImage picture(const BoardView& view, bool coordinates) const
    {
        QImage image(m_pixels, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        BoardPainter(view, {.coordinates = coordinates}).paint(painter, m_frame, image.rect());
        painter.end();
        return image;
    }

private:
    QRectF m_frame;
    QSize m_pixels;
    double m_unit = 1; ///< table units to a board unit
};

/// The tokens that print has, as they are handed out.
class TableTokens {
public:
    TableTokens(SavedObject& saved, const WriteRequest& request, double scale, Notices& notices)
        : m_saved(saved), m_request(request), m_sorts(TokenSupply(request.scenario).sorts(notices)),
          m_urls(m_sorts.size()), m_scale(scale)
    {
    }

    /// A start gets its first hero. False if the supply has no such token.
    bool setOut(Token token, TablePlace place)
    {
        if (token.kind == TokenKind::Start) {
            const std::vector<std::string> heroes = heroesOf(m_request.scenario.pieces[token.id]);
            token.kind = m_request.scenario.rules->ownKinds.empty() ? TokenKind::Hero : TokenKind::Figure;
            token.card = heroes.empty() ? std::string() : heroes.front();
        }
        const std::optional<std::size_t> sort = sortOf(token);
        if (!sort)
            return false;
        const bool isFigure = token.kind == TokenKind::Critter || token.kind == TokenKind::Drone;
        for (int i = 0; i < (isFigure ? std::clamp(token.count, 0, 3) : 1); ++i) {
            place.height = ++m_stacked[token.at] * 2 * SavedObject::tileThickness;
            place.faceDown = token.flipped;
            m_saved.add(disc(*sort, place));
            --m_sorts[*sort].copies;
        }
        return true;
    }

    /// One for each seat, and one for each sort that is nobody's.
    void addBags(double z)
    {
        std::map<std::pair<int, QString>, QJsonArray> bags;
        for (std::size_t i = 0; i < m_sorts.size(); ++i) {
            const int seat = m_sorts[i].front.seat;
            const Message name = seat == wildSeat ? nameOf(m_sorts[i]) : Message::tr("Seat %1").arg(seat);
            for (int copy = 0; copy < m_sorts[i].copies; ++copy)
                bags[{seat, translated(name)}] << disc(i, {});
        }
        for (int index = 0; const auto& [key, discs] : bags) {
            TablePlace place = placeInRows(index++, static_cast<int>(bags.size()), z, {2.6, 2.6});
            place.height = 0.5;
            QJsonObject bag = m_saved.object("Bag", key.second, place);
            const QColor color = seatColor(key.first);
            bag["ColorDiffuse"] = QJsonObject{{"r", color.redF()}, {"g", color.greenF()}, {"b", color.blueF()}};
            bag["ContainedObjects"] = discs;
            m_saved.add(bag);
        }
    }

private:
    /// Stones and spawners are nobody's in the supply. Of sorts that differ only in their pictures, its own is best.
    [[nodiscard]] std::optional<std::size_t> sortOf(const Token& token) const
    {
        const bool hasCard = boardPieceTitle(token).empty() && token.kind != TokenKind::Synthesizer;
        const bool hasSeat =
            !isSpawner(token.kind) && token.kind != TokenKind::RedStone && token.kind != TokenKind::BlueStone;
        std::optional<std::size_t> found;
        for (std::size_t i = 0; i < m_sorts.size(); ++i) {
            const Token& side = m_sorts[i].front;
            if (m_sorts[i].marker.empty() && side.kind == token.kind && (!hasSeat || side.seat == token.seat) &&
                (hasCard ? side.card == token.card : side.emblem == token.emblem) &&
                (!found || side.picture == token.picture))
                found = i;
        }
        return found;
    }

    QString addSide(std::size_t index, bool back)
    {
        constexpr int pixels = 256;
        m_request.progress.report(static_cast<std::int64_t>(index), std::ssize(m_sorts));
        const TokenSort& sort = m_sorts[index];
        QImage image(pixels, pixels, QImage::Format_RGB32);
        image.fill(discColor(back ? sort.back : sort.front));
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paintDisc(painter, sort, back, QRectF(image.rect()).center(), pixels / 2.0);
        painter.end();
        return m_saved.addImage(QStringLiteral("token-%1%2").arg(index + 1).arg(back ? "-back" : ""), image);
    }

    QJsonObject disc(std::size_t index, TablePlace place)
    {
        const TokenSort& sort = m_sorts[index];
        auto& [front, back] = m_urls[index];
        if (front.isEmpty()) {
            front = addSide(index, false);
            back = hasOwnBack(sort) ? addSide(index, true) : front;
        }
        place.scale = m_scale;
        return m_saved.tile(SavedObject::TileShape::Circle, translated(nameOf(sort)), place, front, back);
    }

    SavedObject& m_saved;
    const WriteRequest& m_request;
    std::vector<TokenSort> m_sorts; ///< their copies are those that are left
    std::vector<std::pair<QString, QString>> m_urls;
    std::map<Cell, int> m_stacked;
    double m_scale;
};

/// Those that can be moved leave the view.
void setOutPieces(TableTokens& tokens, BoardView& view, const BoardOnTable& board, Notices& notices)
{
    if (std::ssize(view.tokens) > mostLoosePieces) {
        notices.push_back(
            {Message::tr("the pieces are only drawn on the board, since there are more than %1").arg(mostLoosePieces)});
        return;
    }
    sortIntoStacks(view.tokens);
    std::vector<Token> drawn;
    for (const Token& token : view.tokens) {
        if (!tokens.setOut(token, board.placeOf(pointOf(view.tiling(), token.at))) || token.kind == TokenKind::Start)
            drawn.push_back(token);
    }
    view.tokens = std::move(drawn);
}

QJsonArray snapPointsOf(const Scenario& scenario, const BoardOnTable& board, Notices& notices)
{
    QJsonArray points;
    if (scenario.tiles.size() > mostSnapPoints) {
        notices.push_back(
            {Message::tr("the board has no snap points, since it has more than %1 cells").arg(mostSnapPoints)});
        return points;
    }
    scenario.tiles.forEach(
        [&](Cell cell, Tile /*tile*/) { points << board.snapPointAt(pointOf(scenario.tiling(), cell)); });
    return points;
}

} // namespace

QSizeF addBoardAndTokens(SavedObject& saved, const WriteRequest& request, Notices& notices)
{
    const Scenario& scenario = request.scenario;
    BoardView view = request.isOn(rulesViewOption) ? withoutArt(viewOf(scenario)) : viewOf(scenario);
    const BoardOnTable board(view);
    TableTokens tokens(saved, request, board.discScale(), notices);
    setOutPieces(tokens, view, board, notices);
    tokens.addBags(board.size().height() / 2 + 2);

    QJsonObject tile = saved.tile(SavedObject::TileShape::Box, qstring(scenario.name), {.scale = board.tileScale()},
                                  saved.addImage("board", board.picture(view, request.isOn(coordinatesOption))));
    tile["Locked"] = true;
    tile["Tooltip"] = false; // it would show wherever one points
    tile["AttachedSnapPoints"] = snapPointsOf(scenario, board, notices);
    saved.addUnderAll(tile);
    return board.size();
}

} // namespace hexwright
