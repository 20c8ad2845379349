#pragma once

#include "sim/replay.h"
#include "sitting/terms.h"

#include <QObject>
#include <QStringList>

namespace hexwright {

struct HostOptions {
    QString source;          ///< the project or scenario file whose tables it holds
    QString address;         ///< to listen on; empty for loopback
    std::optional<int> port; ///< 0 for a free one; without it, the one that the links have, or else the usual one
    QString publicUrl;       ///< by which players reach it through a proxy; empty if they come directly
};

struct TableRequest {
    Scenario scenario;      ///< with its art. The table keeps a copy
    SittingTerms terms;     ///< an empty id is drawn by chance
    bool seedGiven = false; ///< if not, that is drawn too
};

struct SeatLink {
    int seat = 0;
    QString url;
    QString name; ///< that its player gave
};

struct TableInfo {
    QString id;
    QString scenario;
    QString revision;
    std::vector<SeatLink> seats; ///< those of people
    QString watchUrl;
    Message status;
    bool begun = false;
    bool ended = false;
};

/// Serves the tables of one source over HTTP, on threads of its own. Those of earlier runs go on under their old links.
class Host : public QObject {
    Q_OBJECT

public:
    /// Stores an ended game, on the host's own thread (QObject::thread()). It is called again when a note or an answer
    /// follows, and later again if it throws.
    using Deliver = std::function<void(const Replay& game)>;

    /// It listens when this returns. Throws an Error if it cannot, or if another host has the source's tables.
    Host(const HostOptions& options, Deliver deliver);
    ~Host() override;

    /// Throws an Error for a scenario that cannot be played, unknown bots, or too many tables.
    TableInfo open(const TableRequest& request);
    /// Oldest first.
    [[nodiscard]] std::vector<TableInfo> tables() const;
    /// Its links stop working. A game that has begun is delivered as it stands.
    void close(const QString& id);

signals:
    void tablesChanged();
    /// Something that the designer should know, such as a full disk.
    void trouble(const QString& cause);

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace hexwright
