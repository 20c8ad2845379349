#include "model/layout_choice.h"

#include "base/typed_text.h"

#include <algorithm>

namespace hexwright {

const CardLayout* findLayout(std::string_view name, std::span<const CardLayout> layouts)
{
    if (const auto same = std::ranges::find(layouts, name, &CardLayout::name); same != layouts.end())
        return &*same;
    for (const std::span<const CardLayout> list : {layouts, shippedLayouts()}) {
        for (const CardLayout& layout : list) {
            if (sameIgnoringCase(layout.name, name))
                return &layout;
        }
    }
    return nullptr;
}

const CardLayout& layoutOf(const Card& card, std::span<const CardLayout> layouts)
{
    if (const CardLayout* named = card.layout.empty() ? nullptr : findLayout(card.layout, layouts))
        return *named;
    for (const CardLayout& layout : layouts) {
        if (std::ranges::count(layout.kinds, card.exactKind()) > 0)
            return layout;
    }
    return shippedLayouts().front();
}

} // namespace hexwright
