#include "catalog/all_rules.h"
#include "formats/m0/m0_format.h"
#include "grid/hex.h"
#include "model/limits.h"

#include <QStringDecoder>

namespace hexwright {
namespace {

/// Takes the text letter by letter, and knows where in it and where on the map it is.
class M0Reader {
public:
    void take(QChar letter)
    {
        ++m_column;
        if (letter.isSpace())
            endRow();
        else
            addCell(letter);
        if (letter == '\n') {
            ++m_line;
            m_column = 0;
        }
    }

    Scenario finish()
    {
        take(' ');
        if (m_scenario.tiles.empty())
            throw Error(m_width == 0 ? Message::tr("the file is empty") : Message::tr("the map has no tiles"));
        settleHomes();
        return std::move(m_scenario);
    }

private:
    [[noreturn]] void fail(Message cause) const
    {
        throw Error(std::move(cause), Message::tr("line %1, column %2").arg(m_line).arg(m_column));
    }

    void addCell(QChar letter)
    {
        const auto is = [&](char known) { return letter.toLower() == QChar(known).toLower(); };
        if (!is(m0::gap) && !is(m0::tile) && !is(m0::start)) {
            fail(
                Message::tr("“%1” does not belong in an M0 map, which has only 0 (no tile), x (a tile) and S (a start)")
                    .arg(QString(letter).toStdString()));
        }
        const Cell cell = m_next;
        ++m_next.q;
        if (is(m0::gap))
            return;
        m_guard.include(cell);
        m_scenario.tiles.set(cell, plainTile);
        if (!is(m0::start))
            return;
        const int seat = static_cast<int>(m_scenario.pieces.size()) + 1;
        if (seat > limits::seats)
            fail(Message::tr("there are more starts than the limit of %1 seats").arg(limits::seats));
        m_scenario.pieces.push_back({.kind = PieceKind::Start, .at = cell, .seat = seat});
    }

    void endRow()
    {
        if (m_next.q == 0)
            return;
        if (m_width != 0 && m_next.q != m_width) {
            fail(Message::tr("this row is %1 long and the first is %2; the file may be cut off, or lack a 0")
                     .arg(m_next.q)
                     .arg(m_width));
        }
        if (m_width == 1 && m_column == m_lastRowEnd + 2)
            fail(Message::tr("a space ends a row, so the letters of one row must have none between them"));
        m_width = m_next.q;
        m_lastRowEnd = m_column;
        m_next = {0, m_next.r + 1};
    }

    /// Each seat owns its base and the ring round it. Where rings meet, the lower seat has the tile.
    void settleHomes()
    {
        constexpr std::uint8_t baseLevel = 6;
        const auto own = [&](Cell cell, std::uint8_t level, int seat) {
            if (const Tile tile = m_scenario.tiles.at(cell); tile.exists() && tile.owner == 0)
                m_scenario.tiles.set(cell, {tile.type, level, static_cast<std::uint8_t>(seat)});
        };
        for (const Piece& start : m_scenario.pieces)
            own(start.at, baseLevel, start.seat);
        for (const Piece& start : m_scenario.pieces) {
            for (const Cell step : hexDirections)
                own(start.at + step, 1, start.seat);
        }
    }

    Scenario m_scenario{{.rules = rulesNamed("territory")}};
    MapSizeGuard m_guard{GridKind::Hex};
    Cell m_next;
    int m_width = 0;
    int m_line = 1;
    int m_column = 0;
    int m_lastRowEnd = 0;
};

} // namespace

ReadScenario readM0Format(const ReadRequest& request)
{
    const QByteArray text = utf8Text(request.bytes);
    QStringDecoder decoder(QStringConverter::Utf8);
    M0Reader reader;
    constexpr qsizetype piece = 1 << 20; // all at once would take twice the file's size
    for (qsizetype start = 0; start < text.size(); start += piece) {
        const QString letters = decoder(text.mid(start, piece));
        for (const QChar letter : letters)
            reader.take(letter);
    }
    return {reader.finish(), {}};
}

} // namespace hexwright
