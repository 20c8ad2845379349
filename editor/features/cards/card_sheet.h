#pragma once

#include "cards/shown_cards.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <set>

namespace hexwright {

struct SheetColumn {
    Q_GADGET
    QML_VALUE_TYPE(sheetColumn)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString help MEMBER help CONSTANT)
    Q_PROPERTY(int x MEMBER x CONSTANT)
    Q_PROPERTY(int width MEMBER width CONSTANT)
    Q_PROPERTY(int alignment MEMBER alignment CONSTANT)

public:
    QString key;
    QString title;
    QString help;
    int x = 0;
    int width = 0;
    int alignment = Qt::AlignLeft;
};

/// The cells of the card table, a row for each card and an empty one after them, for a new card.
class CardSheet : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QVariantList columns READ columnLooks NOTIFY columnsChanged)
    Q_PROPERTY(int width READ width NOTIFY columnsChanged)

public:
    enum Role { CardRole = Qt::UserRole, CellsRole, OverriddenRole, UnusedRole };

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    [[nodiscard]] const ShownCards& rows() const { return m_rows; }
    [[nodiscard]] const std::vector<const CardField*>& fields() const { return m_fields; }
    [[nodiscard]] int columnTotal() const { return static_cast<int>(m_fields.size()); }
    [[nodiscard]] QVariantList columnLooks() const;
    [[nodiscard]] int width() const { return m_columns.empty() ? 0 : m_columns.back().x + m_columns.back().width; }
    /// The nearest, for a place beyond either end.
    Q_INVOKABLE int columnAt(double x) const;

    /// Where a column begins, or for the one after the last, where they end.
    Q_INVOKABLE int edgeOf(int column) const { return column < columnTotal() ? m_columns[column].x : width(); }

    /// Those that this kind of card uses, or all.
    void showColumnsFor(std::optional<CardKind> kind);
    /// `scenario` is the one whose overrides are marked, if any.
    void showRows(ShownCards rows, const ProjectScenario* scenario);

signals:
    void columnsChanged();

private:
    ShownCards m_rows;
    std::vector<const CardField*> m_fields;
    std::vector<SheetColumn> m_columns;
    std::set<std::pair<std::string, std::string>> m_overridden; ///< cards and their fields
};

} // namespace hexwright
