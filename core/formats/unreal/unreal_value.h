#pragma once

#include "grid/cell.h"

#include <vector>

class QColor;

namespace hexwright {
struct Point;
}

namespace hexwright::unreal {

/// A value as Unreal imports it from text, with what the header needs to declare a member for it.
struct Value {
    std::string type;
    std::string initial; ///< C++, for a type that does not initialise itself
    std::string text;
    bool quoted = false; ///< inside a struct or an array. A whole cell is taken as it stands

    [[nodiscard]] std::string nested() const;
};

struct Member {
    std::string name;
    Value value;
};

/// A struct's members. The same list gives the header its declaration and the table its cells.
struct Record {
    std::string_view type;
    std::vector<Member> members;
};

/// "Start" for "start".
std::string capitalised(std::string_view word);

Value valueOf(int number);
Value valueOf(bool on);
Value valueOf(const std::string& text);
Value valueOf(Cell cell);
Value valueOf(Point point);
Value valueOf(const QColor& color);
Value valueOf(const Record& record);

/// Names a row of another table, or none if it is empty.
Value rowNameValue(const std::string& name);
Value assetValue(const std::string& path);
/// What players read. Unreal gathers it for translation under `space` and `key`.
Value displayValue(const std::string& space, const std::string& key, const std::string& text);

inline Value enumValue(std::string_view type, std::string_view first, std::string_view name)
{
    return {std::string(type), std::string(type) + "::" + capitalised(first), capitalised(name)};
}

/// convert(item) gives each item's Value.
template <typename Item, typename Convert>
Value arrayValue(const std::vector<Item>& items, Convert convert)
{
    Value array{"TArray<" + convert(Item{}).type + ">"};
    for (const Item& item : items)
        array.text.append(array.text.empty() ? "(" : ",").append(convert(item).nested());
    if (!items.empty())
        array.text += ')';
    return array;
}

} // namespace hexwright::unreal
