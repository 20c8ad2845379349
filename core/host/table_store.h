#pragma once

#include <QString>

#include <condition_variable>
#include <functional>
#include <future>
#include <map>
#include <span>
#include <thread>

namespace hexwright {

class Database;

/// What a list shows of a table, so that it need not be loaded for that.
struct TableSummary {
    QString status;
    bool begun = false;
    bool ended = false;
    std::map<int, QString> names; ///< by seat

    bool operator==(const TableSummary&) const = default;
};

struct StoredTable {
    QString id;
    QString scenario; ///< its name
    QString version;  ///< the key of its copy
    std::string terms;
    std::map<int, QString> secrets; ///< by seat, with the watcher's. A closed table has none
    /// Nothing is owed: no bot's move, no timer and no delivery. Only then is `summary` up to date.
    bool settled = false;
    TableSummary summary;
};

/// How the last host was reached.
struct StoredReach {
    QString address;
    std::optional<int> port;
    QString publicUrl;
};

/// The tables of one source, in a SQLite file that only this user can read and only this host has open.
/// Any thread may call. A call returns once its change is on disk, or throws an Error; calls that come together share
/// one commit.
class TableStore {
public:
    /// Without a folder, it is among the user's data. Throws an Error if another host has the file.
    TableStore(const QString& source, const QString& folder);
    ~TableStore();
    Q_DISABLE_COPY_MOVE(TableStore)

    static QString fileOf(const QString& source, const QString& folder);

    [[nodiscard]] StoredReach reach();
    void rememberReach(const StoredReach& reach);

    /// Oldest first.
    [[nodiscard]] std::vector<StoredTable> tables();
    [[nodiscard]] QByteArray scenarioJson(const QString& version);
    [[nodiscard]] std::vector<std::string> journal(const QString& id);

    void add(const StoredTable& table, const QByteArray& scenarioJson, std::span<const std::string> journal = {});
    /// After the `count` lines that its journal has.
    void append(const QString& id, std::size_t count, std::span<const std::string> lines);
    void removeLinks(const QString& id);
    void remove(const QString& id);
    /// It does not wait: if this is lost, the table is only loaded once more.
    void settle(const QString& id, const TableSummary& summary);

private:
    using Work = std::function<void(Database&)>;
    struct Errand {
        Work work;
        std::promise<void> done;
    };

    std::future<void> post(Work work);
    void serve(const std::stop_token& stop, std::promise<void> opened, const QString& source);
    void commit(Database& database, std::span<Errand> errands) const;

    QString m_path;
    std::mutex m_mutex;
    std::condition_variable_any m_posted;
    std::vector<Errand> m_errands;
    std::jthread m_thread; ///< Qt ties a connection to one
};

} // namespace hexwright
