#include "cli/column_options.h"

#include "base/spelling.h"
#include "cli/console.h"
#include "serial/json_writer.h"

namespace hexwright::cli {

ColumnOptions::ColumnOptions(std::span<const std::string> assignments)
{
    for (const std::string& assignment : assignments) {
        // A heading may have the sign in it, and so may the name after “game:”.
        const std::size_t sign = assignment.rfind('=', assignment.find("=game:"));
        if (sign == std::string::npos || sign == 0 || sign + 1 == assignment.size())
            throw Error(
                Message::tr("--column takes HEADING=FIELD, such as Amount=copies, and not “%1”").arg(assignment));
        m_chosen[trimmedText(assignment.substr(0, sign))] = trimmedText(assignment.substr(sign + 1));
    }
}

void ColumnOptions::report(const QString& file, const ColumnMap& map)
{
    constexpr auto reasons = std::to_array<std::string_view>({"default", "heading", "cells", "remembered", "option"});
    std::vector<std::string_view> labels;
    for (const Column& column : map.columns) {
        labels.push_back(column.label);
        m_json.push_back(JsonLine()
                             .add("file", file.toStdString())
                             .add("heading", column.label)
                             .add("field", column.choice())
                             .add("by", reasons.at(static_cast<std::size_t>(column.reason)))
                             .json());
    }
    std::erase_if(m_missing ? *m_missing : m_missing.emplace(map.unmatched),
                  [&](const std::string& heading) { return std::ranges::count(map.unmatched, heading) == 0; });
    m_lastFile = file.toStdString();
    m_lastHeadings = joined(labels);
    if (map.doubts.empty())
        printNotices({{columnsTaken(map), {}, file.toStdString()}});
}

void ColumnOptions::checkHeadings() const
{
    if (m_missing && !m_missing->empty()) {
        throw Error(Message::tr("there is no column “%1”; it has %2").arg(m_missing->front()).arg(m_lastHeadings), {},
                    m_lastFile);
    }
}

std::string ColumnOptions::json() const
{
    return jsonList(m_json, std::identity());
}

} // namespace hexwright::cli
