#include "formats/cards/filler_rows.h"

#include "base/spelling.h"
#include "formats/cards/section_rows.h"
#include "formats/cards/total_rows.h"

namespace hexwright {
namespace {

Message sectionsTaken(const Sections& sections)
{
    constexpr std::size_t mostToName = 20;
    std::vector<std::string_view> names;
    for (auto section = sections.begin(); section != sections.end() && names.size() < mostToName; ++section)
        names.push_back(section->second);
    return Message::tr("headings of sections, which become a property of their cards: %1").arg(joined(names));
}

} // namespace

Sections dropFillerRows(Table& table, const ColumnMap& map)
{
    TableShape shape = shapeOf(table, map);
    findHeadings(shape);
    std::ranges::move(findTotals(shape), std::back_inserter(table.notices));
    Sections sections = sectionsOf(shape);
    if (!sections.empty())
        table.notices.push_back({sectionsTaken(sections)});

    std::vector<TableRow> cards;
    std::int64_t blanks = 0;
    for (std::size_t place = 0; place < shape.rows.size(); ++place) {
        const RowShape& row = shape.rows[place];
        if (row.role != RowShape::Role::Card)
            continue;
        if (row.lacksName && row.lacksCopies)
            ++blanks;
        else
            cards.push_back(std::move(table.rows[place]));
    }
    table.rows = std::move(cards);
    if (blanks > 0)
        table.notices.push_back(
            {Message::tr("rows skipped, since they have neither a name nor copies: %1").arg(blanks)});
    return sections;
}

} // namespace hexwright
