#pragma once

#include "lists/row_list.h"
#include "tools/tool.h"

namespace hexwright {

/// What the palette shows: the tile types that can be painted, and the variants of the chosen one.
class Swatches : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The edit controller owns the swatches")
    Q_PROPERTY(hexwright::RowList* types READ types CONSTANT)
    /// The first is for chance.
    Q_PROPERTY(hexwright::RowList* variants READ variants CONSTANT)
    Q_PROPERTY(QString filter MEMBER m_filter NOTIFY filterChanged)
    Q_PROPERTY(int total MEMBER m_total NOTIFY changed)
    Q_PROPERTY(bool anyArt MEMBER m_anyArt NOTIFY changed)
    /// The id of the type in hand, unless it is built in.
    Q_PROPERTY(QString ownType READ ownType NOTIFY changed)

public:
    explicit Swatches(const ToolContext& context);

    RowList* types() { return &m_types; }
    RowList* variants() { return &m_variants; }
    [[nodiscard]] QString ownType() const;
    [[nodiscard]] bool offers(const std::string& id) const;
    void refresh(bool painting);

signals:
    void changed();
    void filterChanged();
    /// Another type is in hand.
    void currentMoved(int row);

private:
    [[nodiscard]] std::vector<Row> typeRows() const;
    [[nodiscard]] std::vector<Row> variantRows() const;

    const ToolContext& m_context;
    RowList m_types;
    RowList m_variants;
    QString m_filter;
    std::string m_current;
    int m_total = 0;
    bool m_anyArt = false;
    bool m_painting = false;
};

} // namespace hexwright
