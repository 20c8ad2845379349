#pragma once

#include "tools/tool.h"

namespace hexwright {

/// A tool that covers cells with a brush: freehand, along a line, round a ring or all over a hexagon.
class StrokeTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QList<ToolVariant> variants() const override
    {
        return {ToolVariant::Freehand, ToolVariant::Line, ToolVariant::Ring, ToolVariant::Hexagon};
    }
    [[nodiscard]] Message hint() const override;
    void preview(const Pointer& pointer, bool dragging, BoardOverlay& overlay) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void resize(int by) override;
    void putDown() override { m_last.reset(); }

protected:
    [[nodiscard]] Field sizeField();

    /// A stroke begins here, or would. What it does is settled now.
    virtual void aim(const Pointer& /*pointer*/) {}
    // The cells are sorted, and the symmetry's copies are not among them.
    virtual void show(const std::vector<Cell>& cells, BoardOverlay& overlay) const = 0;
    virtual void cover(std::vector<Cell> cells) = 0;
    /// For Document::applyLarge(). A job would end a freehand stroke, whose steps are small anyway.
    [[nodiscard]] std::size_t workOn(const std::vector<Cell>& cells) const
    {
        return isFreehand() ? 0 : cells.size() * symmetry().count();
    }

    [[nodiscard]] bool isFreehand() const { return variant() == ToolVariant::Freehand; }

private:
    /// Where the stroke that a press here begins would come from.
    [[nodiscard]] Cell origin(const Pointer& pointer) const;
    /// `to`, brought near enough for the shape to stay within a map's size.
    [[nodiscard]] Cell withinReach(Cell from, Cell to) const;
    [[nodiscard]] std::vector<Cell> shape(Cell from, Cell to) const;
    [[nodiscard]] std::size_t roughSize(Cell from, Cell to) const;
    void showOutline(Cell from, Cell to, BoardOverlay& overlay) const;

    int m_size = 1;
    Cell m_from;
    std::optional<Cell> m_last; ///< where the last stroke ended
};

} // namespace hexwright
