#pragma once

#include "canvas/board_controller.h"
#include "forms/field.h"
#include "project/selection.h"
#include "tools/palette.h"

namespace hexwright {

namespace tool_variant {
Q_NAMESPACE
QML_NAMED_ELEMENT(ToolVariant)
/// How a tool picks the cells that it works on.
enum class Kind { None, Box, Lasso, SameType, Freehand, Line, Ring, Hexagon };
Q_ENUM_NS(Kind)
} // namespace tool_variant
using ToolVariant = tool_variant::Kind;

/// What the tools share.
struct ToolContext {
    Document& document;
    Selection& selection;
    /// Cards to fall back on where the project has none of a kind.
    Shared<std::vector<Card>> stock;
    /// Changes to the tool of this id or, without one, back to the tool before.
    std::function<void(const QString&)> takeUp;
    Palette palette;
    const Symmetry& symmetry = document.symmetry();
    bool showsArt = true; ///< decoration that is not on view is neither picked nor erased

    [[nodiscard]] const Scenario& scenario() const { return document.scenario(); }
    /// Without what is on hidden or locked layers.
    [[nodiscard]] MapPart unguarded(MapPart part) const;
};

/// A way of editing the map. A press, its drags and the release are one undo step. Undo or a key may cut a drag short,
/// and then no release follows.
class Tool {
public:
    struct Info {
        QString id;
        Message title;
        Message hint;
        bool turnsParts = false;   ///< it holds or selects a part of the map, which can be turned and flipped
        bool placesFacing = false; ///< what it places faces a way
    };

    Tool(ToolContext& context, Info info) : m_context(context), m_info(std::move(info)) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    [[nodiscard]] const Info& info() const { return m_info; }
    [[nodiscard]] virtual Message hint() const { return m_info.hint; }

    /// It is taken up with the first.
    [[nodiscard]] virtual QList<ToolVariant> variants() const { return {}; }
    [[nodiscard]] ToolVariant variant() const { return m_variant; }
    void setVariant(ToolVariant variant) { m_variant = variant; }
    /// The tool's own settings.
    [[nodiscard]] virtual Fields settings() { return {}; }

    /// Shows what a press would do here or, while `dragging`, what going on would.
    virtual void preview(const Pointer& pointer, bool dragging, BoardOverlay& overlay) = 0;
    /// Takes the place of preview() while the pointer is off the map.
    virtual void previewAway(BoardOverlay& /*overlay*/) {}
    /// Shows what is there wherever the pointer is.
    virtual void decorate(BoardOverlay& /*overlay*/) {}
    virtual void press(const Pointer& pointer) = 0;
    /// On entering another cell, which may be far from the last.
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Whether it wants to hear of moves within a cell too.
    [[nodiscard]] virtual bool followsClosely(bool /*dragging*/) const { return false; }

    // Each of these is false if the tool has no use for it.
    /// A right click.
    virtual bool dismissAt(Cell /*cell*/) { return cancel(); }
    /// Esc.
    virtual bool cancel() { return false; }
    /// Turns or flips what it holds.
    virtual bool turn(const Isometry& /*way*/) { return false; }
    virtual bool turnFacing(int /*turns*/) { return false; }

    /// From now on it places pieces like this one.
    virtual void adopt(const Piece& /*piece*/) {}
    virtual void resize(int /*by*/) {}

    /// The scenario, the selection or a setting has changed, so what it has worked out is out of date.
    virtual void forget() {}
    /// Another tool is taken up, or another scenario.
    virtual void putDown() {}

protected:
    [[nodiscard]] ToolContext& context() const { return m_context; }
    [[nodiscard]] const Scenario& scenario() const { return m_context.scenario(); }
    [[nodiscard]] const Symmetry& symmetry() const { return m_context.symmetry; }
    [[nodiscard]] const MapPart& selected() const { return m_context.selection.part(); }
    bool apply(const Patch& patch) { return m_context.document.apply(patch); }
    /// The scenario as the patch would leave it, or nothing if it would refuse.
    [[nodiscard]] std::optional<Scenario> foresee(const Patch& patch) const;

private:
    ToolContext& m_context;
    Info m_info;
    ToolVariant m_variant = ToolVariant::None;
};

#define HEXWRIGHT_TOOL(function, key) std::unique_ptr<Tool> function(ToolContext& context);
#include "tools/tool_list.h"

/// For a name that the project keeps.
std::string inOwnLanguage(const Message& name);

/// A setting with a few fixed choices, which are the values of `Enum` in their order.
template <typename Enum>
Field optionField(QString key, const Message& label, Enum& value, std::initializer_list<Message> titles)
{
    return indexField(std::move(key), label, static_cast<int>(value), titles,
                      [&value](int index) { value = static_cast<Enum>(index); });
}

} // namespace hexwright
