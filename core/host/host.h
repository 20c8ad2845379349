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
    QString folder;          ///< in which the tables are kept; empty for the user's data folder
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
    bool outdated = false; ///< only from resume(): it plays another version of the scenario than was asked for
};

/// What earlier hosts of a source have left.
struct KeptTables {
    HostOptions options; ///< by which their links work again
    int unfinished = 0;  ///< with those whose games have yet to be delivered
    bool held = false;   ///< another host has them, so nothing else is known
};

// Neither needs a host. Each may wait a second for one to end, and throws an Error. `folder` is as in HostOptions.

/// It makes no file.
KeptTables keptTables(const QString& source, const QString& folder = {});
/// For a project that has got a new path. They join any that this path has, and keep their links.
void moveTables(const QString& from, const QString& to, const QString& folder = {});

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
    /// So many alike, for a request without an id.
    std::vector<TableInfo> open(const TableRequest& request, int count);
    /// The newest unfinished tables that were opened for the same scenario's name, players and terms, oldest first.
    /// One of another version counts only if its game has begun.
    std::vector<TableInfo> resume(const TableRequest& request, int most);
    /// Oldest first.
    [[nodiscard]] std::vector<TableInfo> tables() const;
    /// Its links stop working. A game that has begun is delivered as it stands. Throws an Error if the disk fails.
    void close(const QString& id);
    /// Delivers what would have waited a little longer. Whatever is left at the end comes with the next host.
    void deliverNow();

signals:
    void tablesChanged();
    /// Something that the designer should know, such as a full disk.
    void trouble(const QString& cause);

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace hexwright
