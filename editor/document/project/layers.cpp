#include "project/layers.h"

#include "base/error.h"
#include "qtbase/text.h"

namespace hexwright {
namespace {

constexpr QLatin1String decorationKey("layer.");

/// Empty for the key of any other layer.
std::string decorationOfKey(const QString& key)
{
    return key.startsWith(decorationKey) ? key.mid(decorationKey.size()).toStdString() : std::string();
}

} // namespace

Layers::Layers()
{
    refresh();
}

void Layers::checkEdit(const ScenarioBody& before, const ScenarioBody& after) const
{
    for (const MapLayer layer : m_locked) {
        if (isRearranged(layer, before, after))
            throw Error(Message::tr("that would change the locked layer “%1”").arg(titleOf(layer)));
    }
    for (const MapLayer layer : m_hidden) {
        if (isRearranged(layer, before, after))
            throw Error(Message::tr("that would change the hidden layer “%1”").arg(titleOf(layer)));
    }
}

void Layers::guard(LayerSet hidden, LayerSet locked)
{
    m_hidden = std::move(hidden);
    m_locked = std::move(locked);
    refresh();
}

void Layers::toggle(LayerSet& layers, const QString& key)
{
    if (const auto layer = fromName<MapLayer>(key.toStdString()); layer && layers.erase(*layer) == 0)
        layers.insert(*layer);
    refresh();
}

void Layers::toggleShown(const QString& key)
{
    if (key.startsWith(decorationKey))
        emit decorationToggled(decorationOfKey(key));
    else
        toggle(m_hidden, key);
}

void Layers::listDecorations(std::span<const DecorationLayer> layers)
{
    m_decorations.clear();
    for (const DecorationLayer& layer : layers)
        m_decorations.push_back({.name = layer.name, .visible = layer.visible, .below = layer.below});
    if (std::ranges::count(layers, m_current, &DecorationLayer::name) == 0)
        m_current.clear();
    listRows();
}

void Layers::setCurrent(const std::string& name)
{
    if (name == m_current)
        return;
    m_current = name;
    listRows();
    emit currentChanged();
}

void Layers::paintOn(const QString& key)
{
    setCurrent(decorationOfKey(key));
}

void Layers::refresh()
{
    listRows();
    emit changed();
}

void Layers::listRows()
{
    std::vector<LayerEntry> rows;
    const auto addDecorations = [&](bool below) {
        for (const DecorationLayer& layer : m_decorations) {
            if (layer.below == below) {
                rows.push_back({.key = decorationKey + qstring(layer.name),
                                .title = qstring(layer.name),
                                .shown = layer.visible,
                                .decoration = true,
                                .takesPaint = true,
                                .current = layer.name == m_current});
            }
        }
    };
    addDecorations(true);
    for (const std::string_view name : namesOf(MapLayer{})) {
        const MapLayer layer = *fromName<MapLayer>(name);
        const bool takesPaint = layer == MapLayer::Tiles && !m_decorations.empty();
        rows.push_back({.key = qstring(name),
                        .title = translated(titleOf(layer)),
                        .shown = !m_hidden.contains(layer),
                        .locked = m_locked.contains(layer),
                        .takesPaint = takesPaint,
                        .current = takesPaint && m_current.empty()});
        if (layer == MapLayer::Tiles)
            addDecorations(false);
    }
    std::ranges::reverse(rows);
    setEntries(rows);
}

} // namespace hexwright
