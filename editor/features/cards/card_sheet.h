#pragma once

#include "cards/shown_cards.h"
#include "lists/entry_list.h"

#include <set>

namespace hexwright {

struct SheetColumn {
    Q_GADGET
    QML_VALUE_TYPE(sheetColumn)

public:
    GADGET_PROPERTY(QString, key);
    GADGET_PROPERTY(QString, title);
    GADGET_PROPERTY(QString, help);
    GADGET_PROPERTY(int, width) = 0; ///< until it is dragged
    GADGET_PROPERTY(int, alignment) = Qt::AlignLeft;
};

struct SheetCell {
    Q_GADGET
    QML_VALUE_TYPE(sheetCell)

public:
    GADGET_PROPERTY(QString, text);
    GADGET_PROPERTY(bool, overridden) = false;
    GADGET_PROPERTY(bool, unused) = false; ///< by this kind of card
};

struct SheetLine {
    Q_GADGET
    QML_VALUE_TYPE(sheetLine)

public:
    GADGET_PROPERTY(QString, card); ///< empty in the last row
    QList<SheetCell> cells;

    Q_INVOKABLE hexwright::SheetCell cell(int column) const { return cells.value(column); }
};

/// The cells of the card table, a row for each card and an empty one after them, for a new card.
class CardSheet : public hexwright::EntryList {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QList<hexwright::SheetColumn> columns READ columns NOTIFY columnsChanged)

public:
    [[nodiscard]] const ShownCards& rows() const { return m_rows; }
    [[nodiscard]] const std::vector<const CardField*>& fields() const { return m_fields; }
    [[nodiscard]] int columnTotal() const { return static_cast<int>(m_fields.size()); }
    [[nodiscard]] QList<SheetColumn> columns() const { return m_columns; }
    /// In which its title and the cells of all rows show whole.
    Q_INVOKABLE int fittingWidth(int column) const;

    /// Those that these kinds of card use.
    void showColumnsFor(std::span<const AnyKind> kinds);
    /// `scenario` is the one whose overrides are marked, if any.
    void showRows(ShownCards rows, const ProjectScenario* scenario);

signals:
    void columnsChanged();

private:
    [[nodiscard]] QVariant entryAt(int row) const override;

    ShownCards m_rows;
    std::vector<const CardField*> m_fields;
    QList<SheetColumn> m_columns;
    std::set<std::pair<std::string, std::string>> m_overridden; ///< cards and their fields
};

} // namespace hexwright
