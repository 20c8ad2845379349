#include "table/columns.h"

#include "base/spelling.h"
#include "table/workbook/workbook.h"

#include <set>

namespace hexwright {
namespace {

std::string labelsHolding(const ColumnMap& map, std::string_view field)
{
    std::vector<std::string_view> labels;
    for (const Column& column : map.columns) {
        if (column.field == field)
            labels.push_back(column.label);
    }
    return joined(labels);
}

} // namespace

std::optional<std::size_t> ColumnMap::placeOf(std::string_view field) const
{
    const auto found = std::ranges::find(columns, field, &Column::field);
    return found == columns.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - columns.begin()));
}

bool ColumnMap::isInDoubt(std::size_t column) const
{
    return std::ranges::any_of(
        doubts, [&](const ColumnDoubt& doubt) { return std::ranges::count(doubt.candidates, column) > 0; });
}

void refuseDoubts(const ColumnMap& map)
{
    if (map.doubts.empty())
        return;
    std::string options;
    for (const ColumnDoubt& doubt : map.doubts) {
        for (const std::size_t place : doubt.candidates) {
            options.append(options.empty() ? "" : ", ").append("--column \"").append(map.columns[place].label);
            options.append("=").append(doubt.field).append("\"");
        }
    }
    throw Error(
        Message::tr("it is not clear what some columns hold; add those of these options that fit: %1. For any that are "
                    "none of that, add --column \"*=%2\"")
            .arg(options)
            .arg(map.rest));
}

void checkCellFaults(Table& table, const ColumnMap& map)
{
    std::set<std::size_t> noticed;
    for (const CellFault& fault : table.faults) {
        const bool isHeading = fault.line == table.header.line;
        const std::string& field = isHeading ? map.rest : map.columns[fault.column].field;
        if (field == ignoredField)
            continue;
        const Message place = placeOfCell(table, {fault.line, {}, true}, fault.column);
        // Formulas are often copied down past the last row, where they fail.
        const bool isInRow = std::ranges::binary_search(table.rows, fault.line, {}, &TableRow::line);
        if (fault.error.empty() || isHeading || (isInRow && field != map.rest))
            throw Error(fault.cause(), place);
        if (noticed.insert(fault.column).second)
            table.notices.push_back({Message::tr("%1; such cells count as empty").arg(fault.cause()), place});
    }
}

Message columnsTaken(const ColumnMap& map)
{
    std::string taken;
    const auto add = [&](std::string_view labels, std::string_view field) {
        if (!labels.empty())
            taken.append(taken.empty() ? "" : "; ").append(labels).append(" → ").append(field);
    };
    for (const Column& column : map.columns) {
        if (column.field != map.rest && column.field != ignoredField)
            add(column.label, column.choice());
    }
    add(labelsHolding(map, map.rest), map.rest);
    add(labelsHolding(map, ignoredField), ignoredField);
    return Message::tr("columns: %1").arg(taken);
}

Message placeOfCell(const Table& table, const TableRow& row, std::size_t column)
{
    const std::string_view heading = table.header.cell(column);
    if (row.isOfSheet) {
        Message cell = Message::tr("cell %1").arg(cellName(row.line, column));
        return heading.empty() ? cell : Message::tr("%1, column “%2”").arg(std::move(cell)).arg(heading);
    }
    return heading.empty() ? row.place() : Message::tr("line %1, column “%2”").arg(row.line).arg(heading);
}

} // namespace hexwright
