#include "cards/card_sheet.h"

#include "catalog/card_kinds.h"
#include "forms/choices.h"
#include "qtbase/text.h"

#include <QFontMetrics>

namespace hexwright {
namespace {

constexpr int roomRoundCell = 16;

QFontMetrics sheetMetrics(int pixelSize)
{
    QFont font;
    font.setPixelSize(pixelSize);
    return QFontMetrics(font);
}

/// A title may take two lines.
int widthOfColumnTitle(const QString& title)
{
    const QFontMetrics metrics = sheetMetrics(12);
    int width = metrics.horizontalAdvance(title) / 2;
    for (const QString& word : title.split(u' '))
        width = std::max(width, metrics.horizontalAdvance(word));
    return width + roomRoundCell;
}

SheetColumn sheetColumnFor(const CardField& field)
{
    SheetColumn column{qstring(field.id), translated(field.title), translated(field.help), 84};
    if (field.id == "text" || field.id == "abilities") {
        column.width = 420;
    } else if (field.holds<std::string>()) {
        column.width = 124;
    } else if (!field.holds<CardKind>()) {
        column.width = 46;
        column.alignment = field.holds<int>() ? Qt::AlignRight : Qt::AlignHCenter;
    }
    column.width = std::max(column.width, widthOfColumnTitle(column.title));
    if (field.holds<CardKind>()) {
        for (const QString& kind : kindChoices(allCardKinds()).titles)
            column.width = std::max(column.width, sheetMetrics(12).horizontalAdvance(kind) + 2 * roomRoundCell);
    }
    return column;
}

QString sheetText(const ShownCards& rows, const Card& card, const CardField& field)
{
    constexpr int longestShown = 200;
    if (field.on(card.exactKind()).holds<bool>())
        return cellOf(card, field) == "true" ? QStringLiteral("✓") : QString();
    return rows.shownCell(card, field).left(longestShown).simplified();
}

} // namespace

QVariant CardSheet::entryAt(int row) const
{
    SheetLine line;
    if (row < m_rows.size()) {
        const Card& card = m_rows[row];
        line.card = qstring(card.id);
        for (const CardField* field : m_fields) {
            line.cells << SheetCell{.text = sheetText(m_rows, card, *field),
                                    .overridden = m_overridden.contains({card.id, std::string(field->id)}),
                                    .unused = !field->usedBy(card.exactKind())};
        }
    }
    return QVariant::fromValue(line);
}

int CardSheet::fittingWidth(int column) const
{
    const QFontMetrics metrics = sheetMetrics(13);
    int width = widthOfColumnTitle(m_columns.at(column).title);
    for (int row = 0; row < m_rows.size(); ++row) {
        const QString text = sheetText(m_rows, m_rows[row], *m_fields.at(column));
        width = std::max(width, metrics.horizontalAdvance(text) + roomRoundCell);
    }
    return width;
}

void CardSheet::showColumnsFor(std::span<const AnyKind> kinds)
{
    m_fields = cardColumns(kinds);
    m_columns.clear();
    for (const CardField* field : m_fields) {
        const AnyKind first = *std::ranges::find_if(kinds, [&](AnyKind kind) { return field->usedBy(kind); });
        m_columns.push_back(sheetColumnFor(field->on(first)));
    }
    announceReset(m_rows.size() + 1);
    emit columnsChanged();
}

void CardSheet::showRows(ShownCards rows, const ProjectScenario* scenario)
{
    m_overridden.clear();
    for (const CardUse& use : scenario == nullptr ? std::span<const CardUse>() : scenario->cardUses) {
        for (const std::string& field : use.overridden)
            m_overridden.emplace(use.id, field);
        // The id stands for the fields that have no column.
        if (!use.overridden.empty())
            m_overridden.emplace(use.id, idColumn().id);
    }
    m_rows = std::move(rows);
    // Not a reset, which would scroll to the top.
    announceCount(m_rows.size() + 1);
    announceChanged(0, rowCount());
}

} // namespace hexwright
