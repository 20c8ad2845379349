#pragma once

#include "forms/form_model.h"
#include "lists/row_list.h"
#include "parts/exposed.h"
#include "tools/tool.h"

namespace hexwright {

/// Sets the symmetry that every tool paints with. ViewMemory keeps it for each scenario.
class SymmetryControl : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The edit controller owns it")
    /// Keyed by what choose() takes.
    Q_PROPERTY(hexwright::RowList* kinds MEMBER m_kinds CONSTANT)
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(bool hasAxis READ hasAxis NOTIFY changed)
    Q_PROPERTY(bool onHexes READ onHexes NOTIFY changed)
    Q_PROPERTY(hexwright::FormModel* form READ form CONSTANT)

public:
    explicit SymmetryControl(ToolContext& context);

    [[nodiscard]] QString kind() const;
    [[nodiscard]] bool active() const { return m_context.symmetry.count() > 1; }
    [[nodiscard]] bool hasAxis() const { return active() && m_context.symmetry.copies()[1].flipped; }
    [[nodiscard]] bool onHexes() const { return m_context.scenario().grid == GridKind::Hex; }
    FormModel* form() { return &m_form; }

    Q_INVOKABLE void choose(const QString& kind);
    Q_INVOKABLE void turnAxis() { adjust(m_context.symmetry.kind(), m_context.symmetry.axis() + 1); }
    Q_INVOKABLE void centreOnMap();
    /// From the selection.
    Q_INVOKABLE void makeSymmetric();

    /// The tool that moves the centre.
    std::unique_ptr<Tool> makeCentreTool();
    void centreAt(Point near);

    /// Empty without a symmetry.
    [[nodiscard]] QVariantList state() const;
    /// What does not fit the scenario's grid gives no symmetry.
    void restore(const QVariantList& state);

signals:
    void changed();
    /// By the designer.
    void adjusted();

private:
    [[nodiscard]] std::vector<Row> kindRows() const;
    void adjust(SymmetryKind kind, int axis);
    void update(SymmetryKind kind, int axis);

    ToolContext& m_context;
    Tiling m_tiling;             ///< in which the centre and the axis are given
    std::optional<Point> m_near; ///< where the designer wants the centre, whichever kind allows it there
    Exposed<RowList> m_kinds;
    FormModel m_form;
};

/// Shows the centre, and the axes or the borders between the copies.
void showSymmetry(const Symmetry& symmetry, BoardOverlay& overlay);

} // namespace hexwright
