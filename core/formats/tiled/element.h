#pragma once

#include "base/error.h"
#include "model/properties.h"
#include "serial/read_budget.h"

#include <QByteArray>

namespace hexwright::tiled {

/// A part of a Tiled file under the names that TMX gives it, whichever syntax it came in.
struct Element {
    std::string name;
    Message place;
    std::map<std::string, std::string, std::less<>> attributes;
    Properties properties;
    std::string data; ///< a layer's tiles: base64, or numbers with commas between
    std::vector<Element> children;

    /// One without a name if there is none.
    [[nodiscard]] const Element& child(std::string_view wanted) const;
    /// JSON has a switch where XML has an empty child, such as "ellipse".
    [[nodiscard]] bool has(std::string_view wanted) const
    {
        return !child(wanted).name.empty() || text(wanted) == "true";
    }

    // A missing attribute is empty, or 0. A number that is none, or out of range, throws an Error.
    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] double real(std::string_view key) const;
    [[nodiscard]] int integer(std::string_view key, int min, int max) const;
    /// A number that is `typed` as a part of an attribute.
    [[nodiscard]] double realIn(std::string_view key, std::string_view typed) const;
};

/// Reads XML or JSON: a map, a tileset or a template.
Element parseElement(const QByteArray& bytes, ReadBudget& budget);

/// For one more copy of it.
void charge(ReadBudget& budget, const Element& element);
void charge(ReadBudget& budget, const Properties& properties);

} // namespace hexwright::tiled
