#include "store/revision_copier.h"

#include "store/contents.h"
#include "store/picture_records.h"
#include "store/playtest_records.h"
#include "store/revisions.h"
#include "store/scenario_records.h"

#include <QSet>

namespace hexwright {
namespace {

class RevisionCopier {
public:
    RevisionCopier(Database& from, Database& to) : m_from(from), m_to(to)
    {
        for (const Revision& revision : selectRevisions(to, {})) {
            m_standIns.emplace(revision.id, revision.id);
            m_known.emplace(revision.id, revision);
        }
    }

    [[nodiscard]] int leftOut() const { return m_leftOut; }

    void copy(Revision revision, const QString& usualName)
    {
        if (const auto known = m_known.find(revision.id); known != m_known.end()) {
            // A mailed copy may have named our own revisions after our file.
            if (known->second.name.isEmpty() && !revision.name.isEmpty() && usualName.isEmpty())
                setRevisionName(m_to, known->second, revision.name);
            copyResults(revision.number, known->second.number);
            return;
        }
        if (revision.name.isEmpty())
            revision.name = usualName;
        revision.parent = standInFor(revision.parent);
        revision.merged = standInFor(revision.merged);
        const std::optional<Reading> reading = read(revision);
        m_standIns[revision.id] = reading ? revision.id : revision.parent;
        if (reading)
            copyResults(revision.number, write(revision, *reading));
        else
            ++m_leftOut;
    }

private:
    using Place = std::pair<const RecordTables*, qint64>;

    struct Copied {
        qint64 version = 0;
        QString hash;
    };

    struct Reading {
        std::vector<Place> places;
        std::map<Place, Record> fresh; ///< those that have not been copied yet
        Project things;                ///< what those hold
    };

    [[nodiscard]] QString standInFor(const QString& id) const
    {
        const auto found = m_standIns.find(id);
        return found == m_standIns.end() ? QString() : found->second;
    }

    /// Nothing if it is damaged.
    std::optional<Reading> read(const Revision& revision)
    {
        Reading reading;
        RevisionContents contents;
        try {
            for (const auto& [tables, readRecord] : recordKinds()) {
                for (const qint64 version : versionsIn(m_from, *tables, revision.number)) {
                    const Place& place = reading.places.emplace_back(tables, version);
                    if (const auto copied = m_copied.find(place); copied != m_copied.end()) {
                        contents.add(*tables, version, copied->second.hash);
                        continue;
                    }
                    const Record& record = reading.fresh[place] = selectRecord(m_from, *tables, version);
                    readRecord(m_from, record, reading.things);
                    contents.add(*tables, version, record.hash());
                }
            }
            selectPictures(m_from, reading.things);
            m_replays.select(m_from, reading.things);
        } catch (const Error&) {
            return std::nullopt;
        }
        return contents.hash() == revision.hash ? std::optional(std::move(reading)) : std::nullopt;
    }

    /// Returns its new number.
    qint64 write(const Revision& revision, const Reading& reading)
    {
        for (const Shared<ProjectScenario>& scenario : reading.things.scenarios)
            insertTilesOf(m_to, *scenario, recordOf(*scenario));
        insertPictures(m_to, reading.things);
        m_replays.insert(m_to, reading.things);
        for (const auto& [place, record] : reading.fresh)
            m_copied[place] = {storeRecord(m_to, *place.first, record), record.hash()};
        RevisionContents contents;
        for (const Place& place : reading.places)
            contents.add(*place.first, m_copied.at(place).version, m_copied.at(place).hash);
        const qint64 number = insertRevision(m_to, revision);
        contents.insertAs(m_to, number);
        return number;
    }

    /// Each keeps its number, if that is free.
    void copyResults(qint64 oldRevision, qint64 newRevision)
    {
        const QString select = "SELECT number, CAST(scenario AS BLOB), kind, games, bots, kept_at, hash, "
                               "CAST(json AS BLOB) FROM results WHERE revision = ? ORDER BY number";
        const QString insert =
            "INSERT INTO results (revision, number, scenario, kind, games, bots, kept_at, hash, json) "
            "VALUES (?, ?, CAST(? AS TEXT), ?, ?, ?, ?, ?, CAST(? AS TEXT))";
        for (Row row : m_from.run(select, {oldRevision})) {
            if (m_to.value("SELECT 1 FROM results WHERE revision = ? AND hash = ?", {newRevision, row[6]}).isValid())
                continue;
            if (m_to.value("SELECT 1 FROM results WHERE number = ?", {row[0]}).isValid())
                row[0] = QVariant();
            if (contentHash(row[7].toByteArray()) == row[6].toString())
                m_to.run(insert, Row{newRevision} + row);
            else
                ++m_leftOut;
        }
    }

    Database& m_from;
    Database& m_to;
    ReplayTexts m_replays;
    std::map<Place, Copied> m_copied;
    std::map<QString, Revision> m_known;   ///< what `m_to` had before
    std::map<QString, QString> m_standIns; ///< a revision's id if `m_to` has it, or else its nearest parent's
    int m_leftOut = 0;
};

} // namespace

int copyRevisions(Database& from, Database& to, const QStringList& lineage, const Progress& progress,
                  const QString& usualName)
{
    const QSet<QString> wanted(lineage.begin(), lineage.end());
    const std::vector<Revision> revisions = selectRevisions(from, "ORDER BY number");
    RevisionCopier copier(from, to);
    for (const Revision& revision : revisions) {
        progress.report(&revision - revisions.data(), std::ssize(revisions));
        if (wanted.contains(revision.id))
            copier.copy(revision, usualName);
    }
    return copier.leftOut();
}

} // namespace hexwright
