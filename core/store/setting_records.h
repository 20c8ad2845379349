#pragma once

#include "model/project.h"
#include "store/records.h"

namespace hexwright {

inline const RecordTables& settingTables()
{
    static const RecordTables tables{"revision_settings", {"setting_versions", {"name", "value", "scenario", "deck"}}};
    return tables;
}

inline Record recordOf(const Setting& setting)
{
    return {{textValue(setting.name), textValue(setting.value), textValue(setting.scenario), textValue(setting.deck)}};
}

inline Setting settingFrom(const Record& record)
{
    return {textOf(record.row[0]), textOf(record.row[1]), textOf(record.row[2]), textOf(record.row[3])};
}

} // namespace hexwright
