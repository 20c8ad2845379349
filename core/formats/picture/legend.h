#pragma once

#include "view/board_view.h"
#include "view/map_reading.h"

#include <QColor>
#include <QPointF>
#include <QString>

#include <functional>

class QPainter;

namespace hexwright {

/// What a token is, in a word or two.
Message titleOf(const Token& token);

/// Up to eight figures from the least to the most, with their colours.
std::vector<std::pair<int, QColor>> keyOf(const MapReading& reading);

/// Explains what a board shows, in as many columns as fit.
class Legend {
public:
    Legend() = default;
    /// `board` must outlive it.
    explicit Legend(const BoardView& board);

    /// Adds a row with the colours of an overlay.
    void explain(const MapReading& reading, const Message& meaning);

    [[nodiscard]] bool empty() const { return m_entries.empty(); }
    [[nodiscard]] double height(double width, double rowHeight) const;
    void paint(QPainter& painter, QPointF corner, double width, double rowHeight) const;

private:
    struct Entry {
        QString title;
        std::function<void(QPainter&)> paintSample; ///< round the origin, in board units
        QString note;                               ///< in small letters under the title
    };

    void addTiles(const BoardView& board);
    void addTokens(const BoardView& board);
    void add(const Message& title, std::function<void(QPainter&)> paintSample);
    void cutDownTo(std::size_t entries);

    std::vector<Entry> m_entries;
    std::vector<std::pair<int, QColor>> m_figures;
    QString m_meaning;
};

} // namespace hexwright
