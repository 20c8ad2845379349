#pragma once

#include "balance/growing_batch.h"
#include "legend/badge.h"
#include "measure/readings.h"
#include "project/document.h"

namespace hexwright {

/// The games that are played of the scenario on view in the background.
struct GamesSoFar {
    std::shared_ptr<const balance::GrowingBatch> growingBatch; ///< null while an edit has outdated them
    bool moreToCome = false;
    bool unplayable = false;
};

/// Which figures are laid over the map on view: the map's own, or those of the meter's games. They follow every edit.
class MapOverlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The analysis owns it")
    Q_PROPERTY(QList<QString> titles READ titles CONSTANT)
    Q_PROPERTY(int kind READ kind NOTIFY chosen)
    Q_PROPERTY(int seat MEMBER m_seat NOTIFY chosen)
    Q_PROPERTY(QString meaning READ meaning NOTIFY read)
    Q_PROPERTY(QList<hexwright::Badge> legend READ legend NOTIFY read)

public:
    MapOverlay(Document& document, std::function<GamesSoFar()> games);

    /// One for each kind: those of Overlay, and then those of balance::Heat.
    [[nodiscard]] static QStringList titles();
    [[nodiscard]] int kind() const { return m_kind; }
    [[nodiscard]] QString meaning() const { return m_meaning; }
    [[nodiscard]] QList<Badge> legend() const { return m_legend; }
    Q_INVOKABLE void choose(int kind);
    /// Shows the distances from this seat or, the second time, from the nearest again.
    Q_INVOKABLE void measureFrom(int seat);
    /// For when there are more games, or others.
    void readGames();
    Job* job() { return &m_job; }

signals:
    void chosen();
    /// Whether the games should count what happens on each hex.
    void heatWanted(bool wanted);
    void read(const std::shared_ptr<const hexwright::MapReading>& reading);

private:
    void readMap();
    void show(const std::shared_ptr<const MapReading>& reading, const Message& meaning);

    Document& m_document;
    std::function<GamesSoFar()> m_games;
    int m_kind = 0;
    int m_seat = 0;
    QString m_meaning;
    QList<Badge> m_legend;
    Job m_job;
};

} // namespace hexwright
