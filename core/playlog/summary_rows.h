#pragma once

#include "table/columns.h"

namespace hexwright {

/// Knows a row of sums, means or extremes by its arithmetic, and by its lacking what the games above it have.
class SummaryRows {
public:
    explicit SummaryRows(const ColumnMap& map);

    /// Takes the rows from the top down. One that names a scenario is a game.
    [[nodiscard]] bool sumsUp(const TableRow& row, bool namesScenario);

private:
    struct Tally {
        std::size_t place = 0;
        std::string field;
        std::size_t filled = 0;
        std::size_t withDigits = 0;
        std::vector<double> sums; ///< after each number
        double least = 0;
        double most = 0;
        double sumAtLastSummary = 0;

        [[nodiscard]] bool isLength() const { return field == "rounds" || field == "minutes"; }
        [[nodiscard]] bool isNumeric() const
        {
            return isLength() || field == "winner" || field == "seats" || field == "players";
        }
    };

    /// What a row has in place of a game's cells.
    struct Shape {
        bool isOdd = false; ///< it lacks what most games have
        bool hasLabel = false;
        bool hasWinner = false;
        std::vector<std::pair<const Tally*, double>> numbers;
    };

    /// Nothing if it has what only a game would.
    [[nodiscard]] std::optional<Shape> shapeOf(const TableRow& row) const;
    [[nodiscard]] bool addsUp(const Shape& shape) const;
    void add(const TableRow& row);

    std::vector<Tally> m_tallies;
    std::size_t m_games = 0;
    bool m_followsSummary = false;
};

} // namespace hexwright
