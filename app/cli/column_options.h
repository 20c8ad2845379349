#pragma once

#include "cli/command.h"
#include "table/columns.h"

namespace hexwright::cli {

/// Follows `--column` through the tables of one import, and tells which column was taken for what.
class ColumnOptions {
public:
    /// Throws an Error for one that is not HEADING=FIELD.
    explicit ColumnOptions(std::span<const std::string> assignments);

    [[nodiscard]] const std::map<std::string, std::string>& chosen() const { return m_chosen; }
    /// Prints a notice.
    void report(const QString& file, const ColumnMap& map);
    /// Throws an Error if a chosen heading was missing from every table that was reported.
    void checkHeadings() const;
    /// For all that were reported.
    [[nodiscard]] std::string json() const;

private:
    std::map<std::string, std::string> m_chosen;
    std::optional<std::vector<std::string>> m_missing; ///< from every table so far
    std::string m_lastFile;
    std::string m_lastHeadings;
    std::vector<std::string> m_json;
};

} // namespace hexwright::cli
