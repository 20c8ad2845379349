#include "formats/cards/row_shapes.h"

#include "catalog/card_kinds.h"
#include "formats/cards/card_columns.h"
#include "qtbase/text.h"
#include "table/cell_text.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

constexpr std::size_t longestLabel = 100;

bool isInCapitals(std::string_view label)
{
    const QString text = qstring(label.substr(0, longestLabel));
    return text.size() > 1 && text == text.toUpper() && text != text.toLower();
}

RowShape::Look lookOf(std::string_view label, bool namesShout)
{
    static const QRegularExpression ornament(R"(\A([-=*_~#>–—]{2,}|[#>–—-] |\[.*\]\z)|:\z)");
    static const QRegularExpression sortOfCards(R"(\A\S+ (cards|karten|cartes)\z)");
    const QString text = qstring(label).trimmed().toLower();
    if (text.contains(ornament))
        return RowShape::Look::Ornamented;
    return text.contains(sortOfCards) || (isInCapitals(label) && !namesShout) ? RowShape::Look::Marked
                                                                              : RowShape::Look::Plain;
}

RowShape::TotalWords saysOf(std::string_view label)
{
    using enum RowShape::TotalWords;
    static const QRegularExpression between(R"([^\p{L}\p{M}\p{N}]+)");
    static const QRegularExpression counting(
        R"(\A(cards?|deck|size|number|no|count|copies|qty|of|in|the|all|karten|anzahl|im|der|alle|de|cartes|cartas)\z)");
    static const QRegularExpression figure(R"(\A(sum|average|avg|mean|median|durchschnitt|mittelwert)\z)");
    QStringList words = plainCell(label).split(between, Qt::SkipEmptyParts);
    const qsizetype dropped = words.removeIf([](const QString& word) { return word.contains(counting); });
    if (words.empty())
        return dropped > 1 ? Figure : Nothing;
    if (saysTotal(label) || saysTotal(words.join(' ').toStdString()))
        return words.front().contains(figure) ? Figure : Total;
    const auto isTotal = [](const QString& word) { return saysTotal(word.toStdString()) && !word.contains(figure); };
    if (isTotal(words.back()))
        return TotalLast;
    return isTotal(words.front()) ? TotalFirst : Nothing;
}

bool isNumberLike(std::string_view cell)
{
    static const QRegularExpression figure(R"(\A[\s\d.,'%$€£+-]+\z)");
    return summandIn(cell) || plainCell(cell).contains(figure);
}

/// Counts the cells besides the id and the name, and returns the place of the last. It passes over what a formula or a
/// tick box puts into every row.
std::optional<std::size_t> countCells(RowShape& shape, const TableShape& table)
{
    std::optional<std::size_t> last;
    for (std::size_t place = 0; place < shape.row->cells.size(); ++place) {
        const std::string_view cell = shape.row->cells[place];
        const std::string text = trimmedText(cell);
        const bool isAutomatic = text == "FALSE" || text == "FALSCH" || (shape.lacksCopies && text == "0");
        if (text.empty() || (isAutomatic && table.copies) || std::ranges::count(table.naming, place) > 0)
            continue;
        last = place;
        if (isDash(text) || (place == table.copies && isNumberLike(cell)))
            continue;
        if (isNumberLike(cell))
            ++shape.figures;
        else if (shape.label.empty())
            shape.label = cell;
        else
            ++shape.words;
    }
    return last;
}

RowShape shapeOfRow(const TableRow& row, const TableShape& table, std::optional<std::size_t> kind)
{
    RowShape shape{&row};
    int names = 0;
    for (const std::size_t place : table.naming) {
        if (!trimmedText(row.cell(place)).empty()) {
            shape.label = row.cell(place);
            ++names;
        }
    }
    shape.lacksName = !table.naming.empty() && names == 0;
    const std::string copies = table.copies ? trimmedText(row.cell(*table.copies)) : "";
    shape.lacksCopies = table.copies && (copies.empty() || isDash(copies));
    shape.copies = summandIn(copies);
    const std::optional<std::size_t> last = countCells(shape, table);
    const bool hasKind = kind && findCardKind(trimmedText(row.cell(*kind)));
    shape.isSurelyCard = hasKind || names > 1 || (shape.copies && copiesInCell(copies) != copies);
    if (shape.label.empty() || shape.label.size() > longestLabel)
        return shape;
    shape.isLone = (shape.lacksName ? last == 0U : names == 1 && !last) && !summandIn(shape.label);
    const RowShape::TotalWords totalWords = hasKind ? RowShape::TotalWords::Nothing : saysOf(shape.label);
    if (!shape.isSurelyCard || totalWords == RowShape::TotalWords::Total)
        shape.totalWords = totalWords;
    return shape;
}

} // namespace

TableShape shapeOf(const Table& table, const ColumnMap& map)
{
    TableShape shape{.copies = map.placeOf(copiesField)};
    for (const std::string_view field : {"id", "name"}) {
        if (const std::optional<std::size_t> place = map.placeOf(field))
            shape.naming.push_back(*place);
    }
    const std::optional<std::size_t> kind = map.placeOf("kind");
    int shoutedLead = 0;
    int detailedLead = 0;
    for (const TableRow& row : table.rows) {
        const RowShape& each = shape.rows.emplace_back(shapeOfRow(row, shape, kind));
        if (each.isLone || each.mayBeTotal())
            continue;
        shoutedLead += isInCapitals(each.label) ? 1 : -1;
        detailedLead += each.isBare() ? -1 : 1;
    }
    shape.isDetailed = detailedLead >= 0;
    for (RowShape& each : shape.rows) {
        if (each.words == 0 && each.label.size() <= longestLabel)
            each.look = lookOf(each.label, shoutedLead > 0);
    }
    return shape;
}

std::optional<std::int64_t> summandIn(std::string_view cell)
{
    constexpr std::size_t longestNumber = 20;
    if (cell.size() > longestNumber || cell.find_first_of("0123456789") == std::string_view::npos)
        return std::nullopt;
    const auto number =
        wholeNumberIn(ungroupedNumber(cell, DecimalMark::Point).value_or(std::string(copiesInCell(cell))));
    constexpr std::int64_t most = 1'000'000'000'000; // so that no sum overflows
    return number && std::abs(*number) < most ? number : std::nullopt;
}

Error cardOrCount(const RowShape& shape)
{
    return Error(Message::tr("this row could be a card, or count the copies of other rows; for a card write its copies "
                             "as “%1x”, and otherwise call it “Total” or delete it")
                     .arg(shape.copies.value_or(1)),
                 shape.row->place());
}

} // namespace hexwright
