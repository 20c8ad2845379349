#pragma once

#include "canvas/board_controller.h"
#include "models/form_model.h"
#include "models/row_list.h"
#include "tools/tool.h"

namespace hexwright {

/// The board while editing: shows the scenario on view, and gives the pointer to the chosen tool.
class EditController : public hexwright::BoardController {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the controllers")
    Q_PROPERTY(hexwright::RowList* tools READ tools CONSTANT)
    Q_PROPERTY(hexwright::RowList* tileTypes READ tileTypes CONSTANT)
    Q_PROPERTY(hexwright::FormModel* settings READ settings CONSTANT)
    Q_PROPERTY(QString hint READ hint NOTIFY toolChanged)
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY selectionChanged)

public:
    EditController(Document& document, Selection& selection);

    [[nodiscard]] const BoardView& board() const override { return m_board; }
    [[nodiscard]] const BoardOverlay& overlay() const override { return m_overlay; }
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void pointerLeft() override;

    RowList* tools() { return &m_toolRows; }
    RowList* tileTypes() { return &m_tileTypeRows; }
    FormModel* settings() { return &m_settings; }
    [[nodiscard]] QString tool() const { return m_tool->info().id; }
    [[nodiscard]] QString hint() const;
    [[nodiscard]] bool hasSelection() const { return !m_context.selection.part().empty(); }

    Q_INVOKABLE void chooseTool(const QString& id);
    /// Also takes up the brush.
    Q_INVOKABLE void chooseTileType(const QString& id);
    Q_INVOKABLE void clearSelection();
    Q_INVOKABLE void deleteSelection();

    /// Selects what is on the first of the cells, and brings it into view.
    void reveal(const std::vector<Cell>& cells);

signals:
    void toolChanged();
    void selectionChanged();

private:
    void refreshBoard();
    void refreshOverlay();
    void refreshPalette();

    ToolContext m_context;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool* m_tool = nullptr;
    std::optional<Pointer> m_pointer;
    std::optional<Cell> m_strokeAt; ///< while the button is held
    bool m_replaced = false;
    BoardView m_board;
    BoardOverlay m_overlay;
    RowList m_toolRows;
    RowList m_tileTypeRows;
    FormModel m_settings;
};

} // namespace hexwright
