#include "tools/tool.h"

#include "base/error.h"
#include "qtbase/text.h"

namespace hexwright {

MapPart ToolContext::unguarded(MapPart part) const
{
    const Layers& layers = *document.layers();
    if (layers.guards(MapLayer::Tiles))
        part.tiles = part.scenery = {};
    if (layers.guards(MapLayer::Lanes))
        part.lanes.clear();
    if (layers.guards(MapLayer::Areas))
        part.areas.clear();
    std::erase_if(part.pieces, [&](int piece) { return layers.guards(layerOf(scenario().pieces[piece].kind)); });
    return part;
}

std::optional<Scenario> Tool::foresee(const Patch& patch) const
{
    Project draft = m_context.document.project();
    try {
        patch.change(draft);
    } catch (const Error&) {
        return std::nullopt;
    }
    return resolve(draft, *draft.findScenario(scenario().name));
}

std::string inOwnLanguage(const Message& name)
{
    return translated(name).toStdString();
}

} // namespace hexwright
