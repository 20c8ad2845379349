#pragma once

#include "model/project.h"
#include "store/records.h"

#include <set>
#include <span>

namespace hexwright {

const RecordTables& playtestTables();

/// A record holds a block of them, so that a revision lists few versions, and adding games rewrites only the last.
std::vector<Record> recordsOf(std::span<const Playtest> playtests);
/// The texts of their replays are only named.
std::vector<Playtest> playtestsFrom(const Record& record);

/// The texts of replays lie beside the blocks, each once. One object reads from one file and writes to one, and spares
/// itself those that it has met in other revisions.
class ReplayTexts {
public:
    /// Fills in those that the playtests name. Throws an Error for one that is missing or damaged.
    void select(Database& database, Project& project);
    /// Also mends those that are damaged.
    void insert(Database& database, const Project& project);

private:
    std::map<std::string, Asset, std::less<>> m_read;
    std::set<std::string> m_written;
};

} // namespace hexwright
