#pragma once

#include "canvas/ghost.h"
#include "tools/stamp_shelf.h"
#include "tools/tool.h"

namespace hexwright {

/// Reading so much of a clip's JSON is about as much work as editing a cell.
constexpr int lettersACell = 8;

/// Holds a clip under the pointer, and lays it at a click.
class StampTool : public Tool {
public:
    explicit StampTool(ToolContext& context);

    /// Takes up the tool, unless the clip does not suit the map. A clip that is laid `once` is selected afterwards.
    /// `name` is the one that it has on the shelf.
    void hold(Shared<Scenario> clip, bool once, const Message& title, const QString& name = {});
    /// The clip, turned as it is held. Nothing if it holds none.
    [[nodiscard]] std::optional<Scenario> held() const;
    [[nodiscard]] bool holds() const { return m_ghost.has_value(); }
    [[nodiscard]] const StampShelf& shelf() const { return m_shelf; }
    /// Puts the clip on the shelf, and holds it. Throws an Error that says why not.
    void keep(const QString& name, const Scenario& clip);

    [[nodiscard]] Message hint() const override;
    Fields settings() override;
    void preview(const Pointer& pointer, bool dragging, BoardOverlay& overlay) override;
    /// The ghost stays where the pointer left it, so that the buttons can be seen to turn it.
    void previewAway(BoardOverlay& overlay) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    bool turn(const Isometry& way) override;
    void putDown() override;

private:
    void takeFromShelf(const QString& name);
    void removeFromShelf();

    [[nodiscard]] Isometry wayTo(Cell cell) const { return m_way.shiftedToSend({}, cell); }
    [[nodiscard]] Patch patchFor(Cell cell) const;
    /// A drag paints with a small clip that is only tiles. Any other is laid where the button is released.
    [[nodiscard]] bool paints() const;

    StampShelf m_shelf;
    Shared<Scenario> m_clip;
    std::optional<Ghost> m_ghost;
    Isometry m_way;
    std::optional<Cell> m_shownAt;
    bool m_once = false;
    Message m_title;
    QString m_name;               ///< on the shelf
    std::optional<Cell> m_laidAt; ///< not marked as refused, which would look as if the click had failed
};

} // namespace hexwright
