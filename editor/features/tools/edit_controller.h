#pragma once

#include "lists/row_list.h"
#include "parts/exposed.h"
#include "tools/clip_actions.h"
#include "tools/decoration_actions.h"
#include "tools/hex_locks.h"
#include "tools/selection_marks.h"
#include "tools/swatches.h"
#include "tools/symmetry_control.h"

namespace hexwright {

/// What the tool in hand offers beside its settings.
struct ToolInHand {
    Q_GADGET
    QML_VALUE_TYPE(toolInHand)

public:
    GADGET_PROPERTY(QString, title);
    GADGET_PROPERTY(hexwright::tool_variant::Kind, variant) = ToolVariant::None;
    GADGET_PROPERTY(bool, turnsParts) = false;
    GADGET_PROPERTY(bool, placesFacing) = false;
    QList<ToolVariant> variants;

    Q_INVOKABLE bool has(hexwright::tool_variant::Kind wanted) const { return variants.contains(wanted); }
};

/// The board while editing: shows the scenario on view, and gives the pointer to the chosen tool.
class EditController : public hexwright::BoardController {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the controllers")
    Q_PROPERTY(hexwright::Swatches* swatches READ swatches CONSTANT)
    Q_PROPERTY(hexwright::DecorationActions* decorations MEMBER m_decorations CONSTANT)
    Q_PROPERTY(hexwright::FormModel* settings READ settings CONSTANT)
    Q_PROPERTY(hexwright::ClipActions* clips READ clips CONSTANT)
    Q_PROPERTY(hexwright::HexLocks* locks MEMBER m_locks CONSTANT)
    Q_PROPERTY(hexwright::SymmetryControl* symmetry READ symmetry CONSTANT)
    /// Those of tool_list.h, keyed by id, with the shortcut as the detail. One without a picture has an icon of its id.
    Q_PROPERTY(hexwright::RowList* tools MEMBER m_toolRows CONSTANT)
    Q_PROPERTY(hexwright::Row centreTool READ centreTool NOTIFY toolChanged)
    Q_PROPERTY(hexwright::ToolInHand inHand READ inHand NOTIFY toolChanged)
    Q_PROPERTY(bool onCatalogueBoard READ onCatalogueBoard NOTIFY stateChanged)
    Q_PROPERTY(bool offersStarts READ offersStarts NOTIFY stateChanged)
    Q_PROPERTY(QString hint READ hint NOTIFY hintChanged)
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY stateChanged)
    Q_PROPERTY(bool hasPieces READ hasPieces NOTIFY stateChanged)
    Q_PROPERTY(bool holdsClip READ holdsClip NOTIFY stateChanged)
    Q_PROPERTY(bool holdsArt READ holdsArt NOTIFY stateChanged)
    Q_PROPERTY(bool showsArt READ showsArt WRITE setShowsArt NOTIFY stateChanged)

public:
    EditController(Document& document, Selection& selection);

    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void pointerLeft() override;
    void modifiersChanged(Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] bool followsClosely() const override { return m_tool->followsClosely(m_dragging); }

    FormModel* settings() { return &m_settings; }
    Swatches* swatches() { return &m_swatches; }
    ClipActions* clips() { return &m_clips; }
    SymmetryControl* symmetry() { return &m_symmetry; }
    [[nodiscard]] Row centreTool() const { return rowFor(*m_tools.back(), "C"); }
    [[nodiscard]] QString tool() const { return m_tool->info().id; }
    [[nodiscard]] ToolInHand inHand() const;
    /// Its units are plain pieces.
    [[nodiscard]] bool onCatalogueBoard() const;
    [[nodiscard]] bool offersStarts() const { return !idleTools().contains(u"start"); }
    [[nodiscard]] QString hint() const;
    [[nodiscard]] bool hasSelection() const { return !m_context.selection.part().empty(); }
    [[nodiscard]] bool hasPieces() const { return !m_context.selection.part().pieces.empty(); }
    /// Whether a clip hangs from the pointer.
    [[nodiscard]] bool holdsClip() const { return m_tool == m_stamp && m_stamp->holds(); }
    /// Whether the brush or the fill is in hand with a picture, which can be turned.
    [[nodiscard]] bool holdsArt() const { return paints() && m_context.palette.art(m_context.document) != nullptr; }
    [[nodiscard]] bool showsArt() const { return m_context.showsArt; }
    void setShowsArt(bool shows);

    Q_INVOKABLE void chooseTool(const QString& id);
    /// Takes up the first tool that has this variant, unless the one in hand has it.
    Q_INVOKABLE void chooseVariant(hexwright::tool_variant::Kind variant);
    /// Also takes up the brush, unless the fill is in hand. A ready-made type joins the scenario first.
    Q_INVOKABLE void chooseTileType(const QString& id);
    /// From 1, or 0 for any at random.
    Q_INVOKABLE void chooseTileVariant(int variant);
    /// Of the brush, or the width of the lane.
    Q_INVOKABLE void resize(int by);

    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void clearSelection();
    /// Ends what the tool is in the middle of, or else lets go of the selection.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void deleteSelection();
    // These act on what the tool is about to place, or else on the selection. Turns are clockwise.
    Q_INVOKABLE void turn(int turns);
    Q_INVOKABLE void flip(bool topToBottom);
    Q_INVOKABLE void turnFacing(int turns);

    /// Selects what is on the first of the cells, and brings it into view.
    void reveal(const std::vector<Cell>& cells);
    /// These stay on the map, under whatever the tools show.
    void showFindings(std::vector<PlacedSheet> sheets);
    void showReading(std::shared_ptr<const MapReading> reading);
    void showOpenings(std::vector<OpeningSign> signs);

signals:
    void toolChanged();
    void stateChanged();
    void hintChanged();
    /// What is about to be painted shows only in the art view.
    void artWanted();

private:
    static std::vector<std::unique_ptr<Tool>> makeTools(ToolContext& context, SymmetryControl& symmetry);
    [[nodiscard]] Tool* findTool(const QString& id) const;
    /// Those that mean nothing under the scenario's rules, and cannot be taken up.
    [[nodiscard]] QStringList idleTools() const;
    [[nodiscard]] Row rowFor(const Tool& tool, const QString& shortcut) const;
    [[nodiscard]] bool paints() const { return tool() == u"brush" || tool() == u"fill"; }
    void takeUpBrush();
    void takeUp(Tool* tool, ToolVariant variant);
    /// Takes up the top piece or, the next time, what is under it.
    void pick(Cell cell);
    void turnBy(const Isometry& way);
    void refreshBoard();
    void refreshOverlay();
    void refreshPalette();
    void refreshTool();

    ToolContext m_context;
    SymmetryControl m_symmetry{m_context};
    std::vector<std::unique_ptr<Tool>> m_tools = makeTools(m_context, m_symmetry);
    Tool* m_tool = m_tools.front().get();
    Tool* m_earlierTool = m_tool;
    StampTool* m_stamp = static_cast<StampTool*>(findTool(QStringLiteral("stamp")));
    ClipActions m_clips{m_context, *m_stamp};
    Exposed<HexLocks> m_locks{m_context};
    SelectionMarks m_marks{m_context.document, m_context.selection};

    std::optional<Pointer> m_pointer;
    bool m_dragging = false;
    std::size_t m_picks = 0; ///< right clicks since the pointer came to its cell
    bool m_replaced = false;
    BoardOverlay m_lasting; ///< what each overlay begins as
    Exposed<RowList> m_toolRows;
    Swatches m_swatches{m_context};
    Exposed<DecorationActions> m_decorations{m_context.document};
    FormModel m_settings;
};

} // namespace hexwright
