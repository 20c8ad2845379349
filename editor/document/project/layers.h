#pragma once

#include "lists/keyed_list.h"
#include "view/layers.h"

namespace hexwright {

struct LayerEntry {
    Q_GADGET
    QML_VALUE_TYPE(layerEntry)

public:
    GADGET_PROPERTY(QString, key);
    GADGET_PROPERTY(QString, title);
    GADGET_PROPERTY(bool, shown) = true;
    GADGET_PROPERTY(bool, locked) = false;
    GADGET_PROPERTY(bool, decoration) = false;
    GADGET_PROPERTY(bool, takesPaint) = false;
    GADGET_PROPERTY(bool, current) = false;

    bool operator==(const LayerEntry&) const = default;
};

/// Which layers of the map are hidden or locked, and which the brush paints on. The top layer is listed first.
class Layers : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The document owns the layers")
    Q_PROPERTY(bool anyGuarded READ anyGuarded NOTIFY changed)

public:
    Layers();

    [[nodiscard]] const LayerSet& hidden() const { return m_hidden; }
    [[nodiscard]] const LayerSet& locked() const { return m_locked; }
    void guard(LayerSet hidden, LayerSet locked);
    /// What cannot be seen is as safe from edits as what is locked.
    [[nodiscard]] bool guards(MapLayer layer) const { return m_hidden.contains(layer) || m_locked.contains(layer); }
    [[nodiscard]] bool anyGuarded() const { return !m_hidden.empty() || !m_locked.empty(); }
    /// Throws an Error that names the layer if a guarded one was rearranged.
    void checkEdit(const ScenarioBody& before, const ScenarioBody& after) const;

    /// Those of the scenario on view.
    void listDecorations(std::span<const DecorationLayer> layers);
    /// A decoration layer's name, or empty for the tiles.
    [[nodiscard]] const std::string& current() const { return m_current; }
    void setCurrent(const std::string& name);

    Q_INVOKABLE void paintOn(const QString& key);
    Q_INVOKABLE void toggleShown(const QString& key);
    Q_INVOKABLE void toggleLocked(const QString& key) { toggle(m_locked, key); }
    Q_INVOKABLE void showAndUnlockAll() { guard({}, {}); }

signals:
    void changed();
    void currentChanged();
    /// Whether one is shown is part of the scenario, and so an edit.
    void decorationToggled(const std::string& name);

private:
    void toggle(LayerSet& layers, const QString& key);
    void refresh();
    void listRows();

    LayerSet m_hidden;
    LayerSet m_locked;
    std::vector<DecorationLayer> m_decorations; ///< without their tiles
    std::string m_current;
};

} // namespace hexwright
