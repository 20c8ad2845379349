#include "playlog/summary_rows.h"

#include "playlog/playtest_cells.h"
#include "table/cell_text.h"

#include <cmath>

namespace hexwright {
namespace {

bool hasAnyDigit(std::string_view cell)
{
    return cell.find_first_of("0123456789") != std::string_view::npos;
}

/// A length counts in minutes.
std::optional<double> amountInCell(std::string_view cell)
{
    bool isNumber = false;
    if (const double number = plainCell(cell).replace(',', '.').toDouble(&isNumber); isNumber)
        return std::isfinite(number) && number >= 0 ? std::optional(number) : std::nullopt;
    try {
        return hasAnyDigit(cell) ? std::optional(secondsOfMinutesCell(cell).value_or(0) / 60.0) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool saysHowItEnded(std::string_view cell)
{
    try {
        return flagOfCell(cell) || winnerOfCell(cell).ending != Ending::Unknown;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

SummaryRows::SummaryRows(const ColumnMap& map)
{
    for (const char* field :
         {"date", "id", "scenario", "game", "players", "player1", "win1", "seats", "winner", "rounds", "minutes"}) {
        if (const std::optional<std::size_t> place = map.placeOf(field))
            m_tallies.push_back({*place, field});
    }
}

bool SummaryRows::sumsUp(const TableRow& row, bool namesScenario)
{
    const std::optional<Shape> shape = m_games > 1 && !namesScenario ? shapeOf(row) : std::nullopt;
    m_followsSummary = shape && addsUp(*shape);
    if (!m_followsSummary) {
        add(row);
        return false;
    }
    for (Tally& tally : m_tallies)
        tally.sumAtLastSummary = tally.sums.empty() ? 0 : tally.sums.back();
    return true;
}

std::optional<SummaryRows::Shape> SummaryRows::shapeOf(const TableRow& row) const
{
    const auto first =
        static_cast<std::size_t>(std::ranges::find_if(row.cells, std::not_fn(&std::string::empty)) - row.cells.begin());
    Shape shape;
    const bool beginsWithWords = !hasAnyDigit(row.cell(first)) && !plainCell(row.cell(first)).isEmpty();
    for (const Tally& tally : m_tallies) {
        const std::string_view cell = row.cell(tally.place);
        if (plainCell(cell).isEmpty()) {
            shape.isOdd = shape.isOdd || (!tally.isLength() && 2 * tally.filled > m_games);
        } else if (const std::optional<double> number = tally.isNumeric() ? amountInCell(cell) : std::nullopt) {
            shape.numbers.emplace_back(&tally, *number);
            shape.hasWinner = shape.hasWinner || tally.field == "winner";
        } else if (tally.place == first && beginsWithWords && 2 * tally.withDigits > m_games && !saysHowItEnded(cell)) {
            shape.isOdd = true;
            shape.hasLabel = true;
        } else if (tally.place != first || tally.field != "scenario") {
            return std::nullopt;
        }
    }
    // In a column of words, they may as well be a game's own.
    shape.hasLabel = shape.hasLabel || (beginsWithWords && !shape.hasWinner && shape.numbers.size() > 1);
    return shape;
}

bool SummaryRows::addsUp(const Shape& shape) const
{
    const auto all = [&](const auto& holds) {
        return !shape.numbers.empty() && std::ranges::all_of(shape.numbers, [&](const auto& number) {
            return number.first->sums.size() > 1 && holds(*number.first, number.second);
        });
    };
    const auto isSum = [](const Tally& tally, double number) {
        // A sum may have been left as it was when more games were put in.
        const auto sum = std::lower_bound(tally.sums.begin() + 1, tally.sums.end(), number - 0.02);
        return (sum != tally.sums.end() && *sum < number + 0.02) ||
               std::abs(tally.sums.back() - tally.sumAtLastSummary - number) < 0.02;
    };
    const auto isMean = [](const Tally& tally, double number) {
        return std::abs(tally.sums.back() / static_cast<double>(tally.sums.size()) - number) <= 0.5;
    };
    // The fewer signs a row has, the more numbers must fit, since a game may fit by chance.
    const std::size_t count = shape.numbers.size();
    if (!shape.isOdd)
        return count > 1 && m_games > 2 && !shape.hasWinner &&
               all([](const Tally& tally, double number) { return std::abs(tally.sums.back() - number) < 0.02; });
    if (shape.hasWinner && count < 3)
        return false;
    if (all(isSum) || ((shape.hasLabel || (count > 1 && !shape.hasWinner)) && all(isMean)))
        return true;
    return (shape.hasLabel || (m_followsSummary && !shape.hasWinner)) &&
           ((shape.hasLabel && m_followsSummary && !shape.hasWinner) ||
            all([](const Tally& tally, double number) { return number == tally.most; }) ||
            all([](const Tally& tally, double number) { return number == tally.least; }));
}

void SummaryRows::add(const TableRow& row)
{
    ++m_games;
    for (Tally& tally : m_tallies) {
        const std::string_view cell = row.cell(tally.place);
        tally.filled += cell.empty() ? 0 : 1;
        tally.withDigits += hasAnyDigit(cell) ? 1 : 0;
        if (const std::optional<double> number = tally.isNumeric() ? amountInCell(cell) : std::nullopt) {
            tally.least = tally.sums.empty() ? *number : std::min(tally.least, *number);
            tally.most = std::max(tally.most, *number);
            tally.sums.push_back(*number + (tally.sums.empty() ? 0 : tally.sums.back()));
        }
    }
}

} // namespace hexwright
