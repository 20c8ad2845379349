#include "render/token_painter.h"

#include "qtbase/text.h"
#include "render/colors.h"
#include "render/height_painter.h"
#include "render/icons.h"
#include "render/labels.h"
#include "render/marks_painter.h"
#include "render/pictures.h"
#include "render/shapes.h"
#include "render/troops_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

constexpr QColor spawnPointColor{0xc8, 0x37, 0x2d};
constexpr QColor spentGrey{0x48, 0x4a, 0x50};

/// Of a unit that is spent. It stays opaque, or the ground would show through it.
QColor dulled(const QColor& color)
{
    return blend(color, spentGrey, 0.7F);
}

/// What stands for a token when it is too small for its icon.
QColor spotColor(const Token& token)
{
    switch (token.kind) {
    case TokenKind::SpawnPoint: return spawnPointColor;
    case TokenKind::Breeder: return {0x7b, 0x2f, 0x8e};
    case TokenKind::Synthesizer: return {0x14, 0x70, 0x7c};
    case TokenKind::Rad: return {0xe3, 0xf2, 0x3c};
    case TokenKind::RedStone: return redSideColor;
    case TokenKind::BlueStone: return blueSideColor;
    default: return seatColor(token.seat);
    }
}

/// Its picture, in a ring that tells whose it is. An egg keeps its icon.
bool paintPortrait(QPainter& painter, const Token& token)
{
    if (token.kind == TokenKind::Egg || imageOf(token.picture, 1).isNull())
        return false;
    const double radius = !isUnit(token.kind) ? 0.72 : 0.62;
    painter.setPen(QPen(boardInk, 0.05));
    painter.setBrush(token.spent ? dulled(spotColor(token)) : spotColor(token));
    painter.drawEllipse(QPointF(), radius, radius);
    QPainterPath disc;
    disc.addEllipse(QPointF(), radius - 0.1, radius - 0.1);
    painter.fillPath(disc, Qt::white);
    const bool painted = paintPicture(painter, token.picture, disc);
    if (token.spent)
        painter.fillPath(disc, withAlpha(spentGrey, 150));
    return painted;
}

void paintTokenBar(QPainter& painter, QRectF bar, int value, int most, const QColor& color)
{
    const double radius = bar.height() / 3;
    painter.setPen(Qt::NoPen);
    painter.setBrush(boardInk);
    painter.drawRoundedRect(grown(bar, 0.035), radius, radius);
    bar.setWidth(bar.width() * std::clamp(static_cast<double>(value) / most, 0.0, 1.0));
    painter.setBrush(color);
    painter.drawRoundedRect(bar, 0.7 * radius, 0.7 * radius);
}

bool isBadlyHurt(const Token& token)
{
    return token.hp <= 0.34 * token.maxHp;
}

void paintEnergy(QPainter& painter, const Token& token)
{
    constexpr int mostNotches = 12;
    constexpr QRectF bar(healthBar.left(), healthBar.bottom() + 0.04, healthBar.width(), 0.12);
    constexpr QColor color{0xff, 0xd2, 0x3c};
    paintTokenBar(painter, bar, token.energy, token.maxEnergy, color);
    painter.setPen(QPen(boardInk, 0.025));
    for (int notch = 1; notch < token.maxEnergy && token.maxEnergy <= mostNotches; ++notch) {
        const double x = bar.left() + bar.width() * notch / token.maxEnergy;
        painter.drawLine(QLineF(x, bar.top(), x, bar.bottom()));
    }
    paintBadge(painter, QString::number(token.energy), {bar.right() + 0.2, bar.center().y() - 0.05}, 0.3, color);
}

bool paintHealth(QPainter& painter, const Token& token, Detail detail)
{
    // In a crowd seen from afar, only the wounded have a bar.
    if (token.maxHp <= 0 || token.kind == TokenKind::Egg || (detail != Detail::Full && token.hp >= token.maxHp))
        return false;
    if (detail != Detail::Full) {
        paintTokenBar(painter, {-0.55, 0.55, 1.1, 0.24}, token.hp, token.maxHp,
                      isBadlyHurt(token) ? hostileMark : QColor(0x58, 0xd8, 0x78));
        return true;
    }
    if (token.maxEnergy > 0) {
        // Both bars stay in the cell.
        painter.translate(0, -0.14);
        paintEnergy(painter, token);
    }
    paintTokenBar(painter, healthBar, token.hp, token.maxHp,
                  isBadlyHurt(token) ? QColor(0xc9, 0x30, 0x25) : QColor(0x27, 0x80, 0x45));
    const QString text =
        token.maxHp < 100 ? QStringLiteral("%1/%2").arg(token.hp).arg(token.maxHp) : QString::number(token.hp);
    paintText(painter, text, healthBar.center(), 0.25, Qt::white);
    return true;
}

void paintCaptions(QPainter& painter, const Token& token)
{
    // A stone belongs to its colour, whichever seat plays that.
    if (token.kind == TokenKind::RedStone || token.kind == TokenKind::BlueStone)
        return;
    const QColor seat = seatColor(token.seat);
    const bool showsIcon = imageOf(token.picture, 1).isNull();
    if (token.kind == TokenKind::Start && showsIcon) {
        paintText(painter, QString::number(token.seat), {0.11, -0.27}, token.seat < 10 ? 0.56 : 0.42, inkOn(seat));
        return;
    }
    if (token.kind == TokenKind::SpawnPoint) {
        if (const QString name = qstring(token.label); name.size() <= 2 && showsIcon)
            paintText(painter, name, {0, 0}, name.size() == 1 ? 0.44 : 0.32, Qt::white);
        else if (!name.isEmpty())
            paintNameBadge(painter, name, {0, 0.56}, 0.38, spawnPointColor.darker(220));
        return;
    }

    paintMarks(painter, token);
    if (token.kind == TokenKind::Synthesizer && !token.making.empty())
        paintBadge(painter, qstring(token.making), {0, 0.62}, 0.38, seat);
    if (token.seat != wildSeat)
        paintBadge(painter, QString::number(token.seat), {-0.48, -0.5}, 0.42, seat);
    if (token.kind == TokenKind::Rad)
        paintBadge(painter, QString::number(token.count), {0.36, 0.32}, 0.46, boardInk);
    else if (token.count > 1)
        paintBadge(painter, QStringLiteral("×%1").arg(token.count), {0.38, -0.52}, 0.46, Qt::white);
}

void paintTokenBody(QPainter& painter, const Token& token, Detail detail)
{
    if (token.active) {
        // From afar it needs more of a rim to be seen at all.
        const bool near = detail == Detail::Full;
        const double radius = near ? 0.8 : 1.05;
        painter.setPen(QPen(boardInk, near ? 0.06 : 0.14));
        painter.setBrush(withAlpha(Qt::white, near ? 220 : 255));
        painter.drawEllipse(QPointF(), radius, radius);
    }
    const QColor seat = seatColor(token.seat);
    const QColor upright = token.spent ? dulled(seat) : seat;
    if (!paintPortrait(painter, token))
        paintIcon(painter, iconOf(token), token.downed ? blend(seat, Qt::gray, 0.7F) : upright);
    if (token.downed)
        paintIcon(painter, "downed");
    if (token.disrupted)
        paintIcon(painter, "disrupted");
    if (token.flipped)
        paintIconAt(painter, "flipped", {0.48, -0.5}, 0.27);
    if (!token.badge.empty()) {
        constexpr QPointF shoulder(0.54, -0.52);
        paintBadge(painter, {}, shoulder, 0.66, Qt::white);
        paintIconAt(painter, token.badge, shoulder, 0.3, seat);
    }
    if (detail == Detail::Full)
        paintCaptions(painter, token);
}

bool paintStack(QPainter& painter, Tiling tiling, std::span<const Token> stack, Detail detail, TokenPart part)
{
    bool painted = false;
    for (std::size_t i = 0; i < stack.size(); ++i) {
        const StackPlace place = placeInStack(stack, i);
        if (place.size == 0)
            continue;
        painter.save();
        painter.translate(place.offset);
        painter.scale(place.size, place.size);
        painted |= paintToken(painter, stack[i], detail, part);
        painter.restore();
    }
    if (part == TokenPart::Body)
        paintFacing(painter, tiling, stack.back(), detail);
    return painted;
}

} // namespace

std::string_view iconOf(const Token& token)
{
    constexpr auto critters = std::to_array<std::string_view>({"critter-0", "critter-1", "critter-2"});
    switch (token.kind) {
    case TokenKind::Start: return "start";
    case TokenKind::SpawnPoint: return "spawn";
    case TokenKind::Breeder: return token.flipped ? "breeder-flipped" : "breeder";
    case TokenKind::Synthesizer: return token.flipped ? "synthesizer-flipped" : "synthesizer";
    case TokenKind::Rad: return "rad";
    case TokenKind::Egg: return token.flipped ? "egg-flipped" : "egg";
    case TokenKind::Critter: return critters[std::clamp(token.stage, 0, 2)];
    case TokenKind::Drone: return "drone";
    case TokenKind::Hero: return "hero";
    case TokenKind::RedStone: return "stone-red";
    case TokenKind::BlueStone: return "stone-blue";
    case TokenKind::Pawn: return "pawn";
    case TokenKind::Gunner: return "gunner";
    case TokenKind::Figure: return token.emblem.empty() ? "pawn" : token.emblem;
    case TokenKind::Column:
    case TokenKind::Garrison: break;
    }
    return {};
}

void sortIntoStacks(std::vector<Token>& tokens)
{
    std::ranges::sort(tokens, {}, [](const Token& token) { return std::tuple(token.at, token.kind, token.id); });
}

std::span<const Token> stackAt(const std::vector<Token>& sorted, Cell cell)
{
    const auto [first, last] = std::ranges::equal_range(sorted, cell, {}, &Token::at);
    return {first, last};
}

StackPlace placeInStack(std::span<const Token> stack, std::size_t index)
{
    constexpr auto behind = std::to_array<QPointF>({{-0.38, -0.33}, {0.36, -0.48}, {-0.52, 0.3}});
    // A garrison has the foot of its cell to itself.
    if (stack[index].kind == TokenKind::Garrison)
        return {{0, 0.6}, 0.86};
    if (stack.back().kind == TokenKind::Garrison)
        stack = stack.first(stack.size() - 1);
    const std::size_t depth = stack.size() - 1 - index;
    if (depth == 0)
        return stack.size() == 1 ? StackPlace{} : StackPlace{{0.25, 0.2}, 0.8};
    if (depth > behind.size())
        return {.size = 0};
    return {behind[depth - 1], isSpawner(stack[index].kind) ? 0.66 : 0.56};
}

void paintFacing(QPainter& painter, Tiling tiling, const Token& token, Detail detail)
{
    if (detail != Detail::Full || (!isSpawner(token.kind) && token.kind != TokenKind::SpawnPoint))
        return;
    painter.save();
    painter.rotate(tiling.degreesOf(token.facing));
    painter.setPen(QPen(Qt::white, 0.035, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(spotColor(token).darker(130));
    painter.drawPolygon(QPolygonF({{0, -0.97}, {0.18, -0.77}, {-0.18, -0.77}}));
    painter.restore();
}

void paintToken(QPainter& painter, const Token& token, Detail detail)
{
    paintToken(painter, token, detail, TokenPart::Body);
    paintToken(painter, token, detail, TokenPart::Health);
}

bool paintToken(QPainter& painter, const Token& token, Detail detail, TokenPart part)
{
    if (detail == Detail::Far) {
        if (part == TokenPart::Health)
            return false;
        QPen spot(spotColor(token), 6, Qt::SolidLine, Qt::RoundCap);
        spot.setCosmetic(true);
        painter.setPen(spot);
        painter.drawPoint(QPointF());
        return true;
    }

    // The number that fills them is their health.
    if (token.kind == TokenKind::Column || token.kind == TokenKind::Garrison) {
        if (part == TokenPart::Health)
            paintTroops(painter, token, detail);
        return part == TokenPart::Health;
    }

    painter.save();
    painter.translate(0, -towerRise * token.lift / 180);
    if (part == TokenPart::Body)
        paintTokenBody(painter, token, detail);
    const bool painted = part == TokenPart::Body || paintHealth(painter, token, detail);
    painter.restore();
    return painted;
}

std::vector<QRectF> TokenPainter::show(Tiling tiling, std::vector<Token> tokens)
{
    sortIntoStacks(tokens);
    for (Token& token : tokens)
        token.id = 0; // it does not show, and removing one piece renumbers the rest

    std::vector<QRectF> changed;
    const auto compare = [&](Tiling itsTiling, const std::vector<Token>& these, const std::vector<Token>& others) {
        for (auto next = these.begin(); next != these.end();) {
            const auto stack = stackAt(these, next->at);
            if (tiling != m_tiling || !std::ranges::equal(stack, stackAt(others, next->at)))
                changed.push_back(paintBoundsOf(itsTiling, next->at));
            next += std::ssize(stack);
        }
    };
    compare(m_tiling, m_tokens, tokens);
    compare(tiling, tokens, m_tokens);
    m_tiling = tiling;
    m_tokens = std::move(tokens);
    return changed;
}

bool TokenPainter::paint(QPainter& painter, const QRectF& region, Detail detail, TokenPart part) const
{
    // A spot has a size in pixels, so far out it covers many cells.
    const QRectF near = grown(region, std::max(paintReach, 4 / painter.transform().m11()));
    const CellBox box = cellBoxOver(m_tiling, near);
    bool painted = false;
    auto next = std::ranges::lower_bound(m_tokens, box.min, {}, &Token::at);
    while (next != m_tokens.end() && next->at <= box.max) {
        const auto stack = stackAt(m_tokens, next->at);
        if (const QPointF centre = pointOf(m_tiling, next->at); near.contains(centre)) {
            painter.save();
            painter.translate(centre);
            painted |= paintStack(painter, m_tiling, stack, detail, part);
            painter.restore();
        }
        next += std::ssize(stack);
    }
    return painted;
}

} // namespace hexwright
