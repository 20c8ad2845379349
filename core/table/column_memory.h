#pragma once

#include "table/columns.h"

namespace hexwright {

/// Choices by heading. An empty one is a column that was there, and needed none.
using ColumnLayout = std::map<std::string, std::string>;

/// The choices that earlier imports made for one kind of table. Each belongs to the headings that stood round it, since
/// “Amount” may be the copies in one sheet and the damage in the next.
class ColumnMemory {
public:
    ColumnMemory(std::string_view kind, std::span<const Setting> settings);

    /// The one that shares most of its headings with these columns, if that is at least half.
    [[nodiscard]] ColumnLayout layoutLike(std::span<const Column> columns) const;
    /// The last choice for this heading in any table, or an empty one.
    [[nodiscard]] std::string lastChoiceFor(const std::string& label) const;

private:
    std::vector<ColumnLayout> m_layouts; ///< the oldest first
};

/// Changes nothing unless a column was chosen for this import.
void rememberColumns(Project& project, const ColumnMap& map);

} // namespace hexwright
