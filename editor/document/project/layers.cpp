#include "project/layers.h"

#include "base/error.h"
#include "qtbase/text.h"

namespace hexwright {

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

void Layers::refresh()
{
    std::vector<LayerEntry> rows;
    for (int index = std::ssize(namesOf(MapLayer{})) - 1; index >= 0; --index) {
        const auto layer = static_cast<MapLayer>(index);
        rows.push_back({.key = qstring(nameOf(layer)),
                        .title = translated(titleOf(layer)),
                        .shown = !m_hidden.contains(layer),
                        .locked = m_locked.contains(layer)});
    }
    setEntries(rows);
    emit changed();
}

} // namespace hexwright
