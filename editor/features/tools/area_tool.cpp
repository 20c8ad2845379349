#include "canvas/ghost.h"
#include "edit/area_painting.h"
#include "edit/compass_names.h"
#include "edit/tile_edits.h"
#include "qtbase/text.h"
#include "tools/stroke_tool.h"

namespace hexwright {
namespace {

/// Paints into the selected area, or else begins one and selects it.
class AreaTool : public StrokeTool {
public:
    explicit AreaTool(ToolContext& context)
        : StrokeTool(context, {"area", Message::tr("Area"),
                               Message::tr("Paint the selected area, or a new one, for triggers to watch. Ctrl takes "
                                           "cells out of it, and Esc lets go of it.")})
    {
    }

    Fields settings() override
    {
        Choices areas;
        areas.add("new", translated(Message::tr("New area")));
        for (std::size_t i = 0; i < scenario().areas.size(); ++i)
            areas.add(std::to_string(i), qstring(scenario().areas[i].name));
        const auto choose = [this](const std::string& key) {
            context().selection.selectPart(key == "new" ? MapPart() : MapPart{.areas = {std::stoi(key)}});
        };
        return {sizeField(),
                choiceField("toolArea", Message::tr("Area"), area() ? std::to_string(*area()) : "new", areas, choose),
                optionField("areaMode", Message::tr("Cells"), m_mode, {Message::tr("Add"), Message::tr("Subtract")})};
    }

private:
    enum class Mode { Add, Subtract };

    [[nodiscard]] std::optional<int> area() const
    {
        return selected().size() == 1 && !selected().areas.empty() ? std::optional(selected().areas.front())
                                                                   : std::nullopt;
    }

    void aim(const Pointer& pointer) override
    {
        m_trims = m_mode == Mode::Subtract || pointer.modifiers.testFlag(Qt::ControlModifier);
    }

    void show(const std::vector<Cell>& cells, BoardOverlay& overlay) const override
    {
        std::vector<Cell> all = symmetry().spread(cells);
        std::erase_if(all, [this](Cell cell) { return !scenario().tiles.contains(cell); });
        overlay.editMarks.sheets.push_back(
            {sheetOf(all), m_trims ? PlacedSheet::Look::Erase : PlacedSheet::Look::Preview});
    }

    void cover(std::vector<Cell> cells) override
    {
        const int index = area().value_or(static_cast<int>(scenario().areas.size()));
        const std::size_t work = workOn(cells);
        if (!m_trims) {
            Patch patch =
                paintArea(scenario().name, index, std::move(cells), inOwnLanguage(unplacedAreaName()), symmetry());
            if (!area())
                patch = namingByCompass(std::move(patch), scenario().name, inOwnLanguage);
            context().document.applyLarge(std::move(patch), work, [this, index] {
                if (index < std::ssize(scenario().areas))
                    context().selection.selectPart({.areas = {index}});
            });
        } else if (area()) {
            context().document.applyLarge(trimArea(scenario().name, index, std::move(cells), symmetry()), work);
        } else {
            context().document.refuse(Message::tr("choose the area to take cells out of"));
        }
    }

    Mode m_mode = Mode::Add;
    bool m_trims = false;
};

} // namespace

std::unique_ptr<Tool> makeAreaTool(ToolContext& context)
{
    return std::make_unique<AreaTool>(context);
}

} // namespace hexwright
