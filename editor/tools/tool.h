#pragma once

#include "canvas/board_controller.h"
#include "document/selection.h"
#include "models/field.h"

namespace hexwright {

/// What the tools share.
struct ToolContext {
    Document& document;
    Selection& selection;
    TileTypeIndex tileType = typeIndexOf(Terrain::Generic);
    /// Cards to fall back on where the project has none of a kind.
    Shared<std::vector<Card>> stock;

    [[nodiscard]] const Scenario& scenario() const { return document.scenario(); }
};

/// A way of editing the map. A press, its drags and the release are one undo step.
class Tool {
public:
    struct Info {
        QString id;
        Message title;
        QString key;
        Message hint;
    };

    Tool(ToolContext& context, Info info) : m_context(context), m_info(std::move(info)) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    [[nodiscard]] const Info& info() const { return m_info; }

    /// Shows what a press would do here or, while `dragging`, what going on would.
    virtual void preview(const Pointer& pointer, bool dragging, BoardOverlay& overlay) const = 0;
    virtual void press(const Pointer& pointer) = 0;
    /// `path` is every cell since the last call, however fast the pointer went.
    virtual void drag(const std::vector<Cell>& /*path*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// The tool's own settings.
    [[nodiscard]] virtual Fields settings() { return {}; }

protected:
    [[nodiscard]] ToolContext& context() const { return m_context; }
    [[nodiscard]] const Scenario& scenario() const { return m_context.scenario(); }
    bool apply(const Patch& patch) { return m_context.document.apply(patch); }

private:
    ToolContext& m_context;
    Info m_info;
};

std::unique_ptr<Tool> makeSelectTool(ToolContext& context);
std::unique_ptr<Tool> makeBrushTool(ToolContext& context);
std::unique_ptr<Tool> makeEraserTool(ToolContext& context);
std::unique_ptr<Tool> makeLaneTool(ToolContext& context);
std::unique_ptr<Tool> makePieceTool(ToolContext& context, PieceKind kind);

/// How the piece looks on the board.
Token tokenFor(const Piece& piece, const Card* card);

} // namespace hexwright
