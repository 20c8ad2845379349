#pragma once

#include "cli/command.h"
#include "table/columns.h"

namespace hexwright::cli {

/// Follows `--column` through the tables of one import, and tells which column was taken for what.
class ColumnOptions {
public:
    /// Throws an Error for one that is not HEADING=FIELD.
    ColumnOptions(std::span<const std::string> assignments, std::size_t files);

    [[nodiscard]] const std::map<std::string, std::string>& chosen() const { return m_chosen; }
    /// Prints a notice. Throws an Error once a chosen heading has been missing from every file.
    void report(const QString& file, const ColumnMap& map);
    /// For all that were reported.
    [[nodiscard]] std::string json() const;

private:
    std::map<std::string, std::string> m_chosen;
    std::size_t m_files;
    std::map<std::string, std::size_t> m_misses;
    std::vector<std::string> m_json;
};

} // namespace hexwright::cli
