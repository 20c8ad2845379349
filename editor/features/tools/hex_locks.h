#pragma once

#include "canvas/ghost.h"
#include "tools/tool.h"

namespace hexwright {

/// Locks hexes against the generator, and shows which are locked.
class HexLocks : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The edit controller owns it")
    Q_PROPERTY(bool any READ any NOTIFY changed)

public:
    explicit HexLocks(ToolContext& context) : m_context(context) {}

    [[nodiscard]] bool any() const { return m_sheet->size() > 0; }

    /// Of the hexes under the selection, and their twins.
    Q_INVOKABLE void setLocked(bool locked);
    Q_INVOKABLE void unlockAll();

    void scenarioChanged();
    void show(BoardOverlay& overlay) const;

signals:
    void changed();

private:
    ToolContext& m_context;
    std::shared_ptr<const CellSheet> m_sheet = sheetOf({});
};

} // namespace hexwright
