#pragma once

#include "serial/json_writer.h"

namespace hexwright {

/// Writes a file's top object: a line for each field, and one for each item of a list.
class JsonLines {
public:
    void field(std::string_view key, std::string_view json)
    {
        m_json.append(m_json.empty() ? "{\n  " : ",\n  ").append(jsonText(key)).append(": ").append(json);
    }

    void item(std::string_view json) { m_json.append(m_json.back() == '[' ? "\n    " : ",\n    ").append(json); }
    void endList() { m_json += "\n  ]"; }

    template <typename Item>
    void list(std::string_view key, const std::vector<Item>& items, std::string (*toJson)(const Item&))
    {
        if (items.empty())
            return;
        field(key, "[");
        for (const Item& each : items)
            item(toJson(each));
        endList();
    }

    std::string finish() { return std::move(m_json += "\n}\n"); }

private:
    std::string m_json;
};

} // namespace hexwright
