#pragma once

#include "document/document.h"
#include "validate/readings.h"

namespace hexwright {

/// Which figures are laid over the map on view. They follow every edit.
class MapOverlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QStringList titles READ titles CONSTANT)
    Q_PROPERTY(int kind READ kind NOTIFY chosen)
    Q_PROPERTY(int seat MEMBER m_seat NOTIFY chosen)
    Q_PROPERTY(QString meaning MEMBER m_meaning NOTIFY read)
    Q_PROPERTY(QVariantList legend MEMBER m_legend NOTIFY read)

public:
    explicit MapOverlay(Document& document);

    /// One for each kind, in the order of Overlay.
    [[nodiscard]] static QStringList titles();
    [[nodiscard]] int kind() const { return static_cast<int>(m_kind); }
    Q_INVOKABLE void choose(int kind);
    /// Shows the distances from this seat or, the second time, from the nearest again.
    Q_INVOKABLE void measureFrom(int seat);
    Job* job() { return &m_job; }

signals:
    void chosen();
    void read(const std::shared_ptr<const hexwright::MapReading>& reading);

private:
    void refresh();
    void show(const std::shared_ptr<const MapReading>& reading);

    Document& m_document;
    Overlay m_kind = Overlay::None;
    int m_seat = 0;
    QString m_meaning;
    QVariantList m_legend; ///< maps with a `figure`, its `tint` and its `ink`
    Job m_job;
};

} // namespace hexwright
