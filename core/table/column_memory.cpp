#include "table/column_memory.h"

#include "base/spelling.h"
#include "edit/names.h"
#include "qtbase/text.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace hexwright {
namespace {

std::string layoutPrefix(std::string_view kind)
{
    return "columns." + std::string(kind) + '.';
}

ColumnLayout layoutOfSetting(const Setting& setting)
{
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(setting.value)).object();
    ColumnLayout layout;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        layout.emplace(entry.key().toStdString(), entry.value().toString().toStdString());
    return layout;
}

std::size_t sharedHeadings(const ColumnLayout& layout, std::span<const Column> columns)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(columns, [&](const Column& column) { return layout.contains(column.label); }));
}

} // namespace

ColumnMemory::ColumnMemory(std::string_view kind, std::span<const Setting> settings)
{
    for (const Setting& setting : settings) {
        if (setting.name.starts_with(layoutPrefix(kind)))
            m_layouts.push_back(layoutOfSetting(setting));
    }
}

ColumnLayout ColumnMemory::layoutLike(std::span<const Column> columns) const
{
    ColumnLayout best;
    double bestShare = 0.5;
    for (const ColumnLayout& layout : m_layouts) {
        const std::size_t shared = sharedHeadings(layout, columns);
        const double share = static_cast<double>(shared) / static_cast<double>(layout.size() + columns.size() - shared);
        if (share >= bestShare) {
            best = layout;
            bestShare = share;
        }
    }
    return best;
}

std::string ColumnMemory::lastChoiceFor(const std::string& label) const
{
    for (std::size_t index = m_layouts.size(); index-- > 0;) {
        const auto& layout = m_layouts[index];
        if (const auto found = layout.find(label); found != layout.end() && !found->second.empty())
            return found->second;
    }
    return {};
}

void rememberColumns(Project& project, const ColumnMap& map)
{
    if (std::ranges::count(map.columns, Column::Reason::Chosen, &Column::reason) == 0)
        return;
    QJsonObject json;
    std::vector<std::string_view> labels;
    for (const Column& column : map.columns) {
        json.insert(qstring(column.label), qstring(column.isSettled() ? column.choice() : ""));
        labels.push_back(column.label);
    }
    const std::string value = QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
    const std::string prefix = layoutPrefix(map.kind);
    const auto old = std::ranges::find_if(project.settings, [&](const Setting& setting) {
        if (!setting.name.starts_with(prefix))
            return false;
        const ColumnLayout layout = layoutOfSetting(setting);
        return layout.size() == labels.size() && sharedHeadings(layout, map.columns) == labels.size();
    });
    if (old != project.settings.end()) {
        old->value = value;
        return;
    }
    constexpr qsizetype longestName = 60;
    const std::string stem = prefix + qstring(joined(labels)).left(longestName).toStdString();
    project.settings.push_back({freeName(namesIn(project.settings, &Setting::name), stem), value});
}

} // namespace hexwright
