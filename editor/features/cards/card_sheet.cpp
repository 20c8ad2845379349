#include "cards/card_sheet.h"

#include "forms/choices.h"
#include "qtbase/text.h"

#include <QFontMetrics>

namespace hexwright {
namespace {

SheetColumn sheetColumnFor(const CardField& field, int x)
{
    constexpr int roomRoundTitle = 16;
    SheetColumn column{qstring(field.id), translated(field.title), translated(field.help), x, 84};
    if (std::holds_alternative<std::string Card::*>(field.member)) {
        column.width = field.id == "text" ? 420 : 124;
    } else if (!std::holds_alternative<CardKind Card::*>(field.member)) {
        column.width = 46;
        column.alignment = std::holds_alternative<int Card::*>(field.member) ? Qt::AlignRight : Qt::AlignHCenter;
    }
    QFont font;
    font.setPixelSize(12);
    // A title may take two lines.
    const QFontMetrics metrics(font);
    column.width = std::max(column.width, metrics.horizontalAdvance(column.title) / 2 + roomRoundTitle);
    for (const QString& word : column.title.split(u' '))
        column.width = std::max(column.width, metrics.horizontalAdvance(word) + roomRoundTitle);
    if (std::holds_alternative<CardKind Card::*>(field.member)) {
        for (const QString& kind : enumChoices<CardKind>().titles)
            column.width = std::max(column.width, metrics.horizontalAdvance(kind) + 2 * roomRoundTitle);
    }
    return column;
}

QString sheetText(const Card& card, const CardField& field)
{
    constexpr int longestShown = 200;
    if (const auto* on = std::get_if<bool Card::*>(&field.member))
        return card.**on ? QStringLiteral("✓") : QString();
    return shownCell(card, field).left(longestShown).simplified();
}

} // namespace

int CardSheet::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows.size() + 1;
}

QVariant CardSheet::data(const QModelIndex& index, int role) const
{
    const Card* card = index.row() >= 0 && index.row() < m_rows.size() ? &m_rows[index.row()] : nullptr;
    if (role == CardRole)
        return card == nullptr ? QString() : qstring(card->id);
    if (role == CellsRole) {
        QStringList cells;
        for (const CardField* field : m_fields)
            cells.append(card == nullptr ? QString() : sheetText(*card, *field));
        return cells;
    }
    int columns = 0; // a bit for each
    for (int column = 0; card != nullptr && column < columnTotal(); ++column) {
        const CardField& field = *m_fields[column];
        if (role == UnusedRole ? !field.usedBy(card->kind) : m_overridden.contains({card->id, std::string(field.id)}))
            columns |= 1 << column;
    }
    return columns;
}

QHash<int, QByteArray> CardSheet::roleNames() const
{
    return {{CardRole, "card"}, {CellsRole, "cells"}, {OverriddenRole, "overridden"}, {UnusedRole, "unused"}};
}

QVariantList CardSheet::columnLooks() const
{
    QVariantList looks;
    for (const SheetColumn& column : m_columns)
        looks.append(QVariant::fromValue(column));
    return looks;
}

int CardSheet::columnAt(double x) const
{
    const auto before = std::ranges::count_if(m_columns, [x](const SheetColumn& column) { return column.x <= x; });
    return std::max(0, static_cast<int>(before) - 1);
}

void CardSheet::showColumnsFor(std::optional<CardKind> kind)
{
    beginResetModel();
    m_fields.clear();
    m_columns.clear();
    for (const CardField* field : cardColumns()) {
        if (!kind || field->usedBy(*kind)) {
            m_fields.push_back(field);
            m_columns.push_back(sheetColumnFor(*field, width()));
        }
    }
    endResetModel();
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
    // Not a reset, which would scroll to the top.
    const int before = m_rows.size();
    const int after = rows.size();
    if (after > before)
        beginInsertRows({}, before + 1, after);
    else if (after < before)
        beginRemoveRows({}, after + 1, before);
    m_rows = std::move(rows);
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    emit dataChanged(index(0), index(after));
}

} // namespace hexwright
