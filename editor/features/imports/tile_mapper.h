#pragma once

#include "formats/formats.h"
#include "lists/keyed_list.h"
#include "parts/exposed.h"
#include "preview/preview_board.h"

#include <deque>

namespace hexwright {

struct ForeignTile {
    Q_GADGET
    QML_VALUE_TYPE(foreignTile)

public:
    GADGET_PROPERTY(QString, key);
    GADGET_PROPERTY(QString, title);
    GADGET_PROPERTY(QString, detail);
    GADGET_PROPERTY(QString, picture);
    GADGET_PROPERTY(int, choice) = 0; ///< among TileMapper::choices()
};

/// Asks which of a foreign map's tiles is which type, for one file after another. A row is a tile, the commonest first.
class TileMapper : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The imports own the mapper")
    Q_PROPERTY(QString fileName READ fileName NOTIFY fileChanged)
    Q_PROPERTY(bool hasLayers READ hasLayers NOTIFY fileChanged)
    Q_PROPERTY(QList<QString> choices READ choices CONSTANT)
    Q_PROPERTY(bool keepsLooks MEMBER m_keepsLooks NOTIFY keepsLooksChanged)
    Q_PROPERTY(hexwright::PreviewBoard* board MEMBER m_board CONSTANT)

public:
    TileMapper();

    void offer(const QString& path, const ReadScenario& read);
    /// Empty while there is nothing to ask.
    [[nodiscard]] QString fileName() const;
    [[nodiscard]] bool hasLayers() const
    {
        return !m_waiting.empty() && !m_waiting.front().second.scenario.layers.empty();
    }
    /// The built-in types in their order, and then no tile.
    [[nodiscard]] static QStringList choices();

    Q_INVOKABLE void choose(const QString& id, int choice);
    Q_INVOKABLE void pointOut(const QString& id);
    Q_INVOKABLE void accept();
    Q_INVOKABLE void skip();

signals:
    void fileChanged();
    void keepsLooksChanged();
    void mapped(const QString& path, const hexwright::ReadScenario& read);

private:
    void begin();
    void refresh();
    [[nodiscard]] Scenario result() const;

    std::deque<std::pair<QString, ReadScenario>> m_waiting;
    std::vector<ForeignTile> m_rows;
    bool m_keepsLooks = true;
    Exposed<PreviewBoard> m_board;
};

} // namespace hexwright
