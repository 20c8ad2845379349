#pragma once

#include "playlog/known_rows.h"

#include <QString>

#include <set>

namespace hexwright {

/// The same for alike games. It leaves out the scenario, which may be renamed, and the revision, which may be assumed.
std::uint64_t fingerprintOfGame(const Playtest& game);

using Fingerprints = std::multiset<std::uint64_t>;

/// Tells a file from one of the same name in another folder, without giving that folder away.
std::string sourceOfTable(const QString& path, const std::string& sheet);

/// The rows that a file had when it was last imported, beside those of the table at hand.
struct EarlierTable {
    std::string setting;
    std::vector<std::uint64_t> rows; ///< in their order
    std::string scenario;            ///< see PlaytestRows::scenario
    bool isSameFile = false;
    std::size_t shared = 0; ///< none, if it was imported for another scenario

    /// At least half of its rows are still there.
    [[nodiscard]] bool isKept() const { return shared > 0 && 2 * shared >= rows.size(); }
};

std::vector<EarlierTable> earlierTables(const Project& project, const PlaytestRows& table);

/// Has the project remember which games came from this table.
Patch rememberRows(const PlaytestRows& table);

} // namespace hexwright
