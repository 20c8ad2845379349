#pragma once

#include "base/error.h"

#include <list>

namespace hexwright::tiled {

enum class MapSyntax : std::uint8_t { Either, Xml, Json };

struct ElementAttribute {
    /// What JSON has for it.
    enum class Form : std::uint8_t {
        ByName, ///< it came from XML or from us
        Text,
        Number,
        Switch,  ///< the value is 0 or 1
        JsonOnly ///< the value is JSON, for which TMX has no place
    };

    std::string name;
    std::string value;
    Form form = Form::ByName;
};

/// A part of a Tiled file, whole and in its order, under the names that TMX gives it whichever syntax it came in.
struct Element {
    using Children = std::list<Element>; ///< so that an edit leaves pointers to the others valid

    std::string name;
    std::vector<ElementAttribute> attributes;
    std::string data; ///< its text. A layer's tiles are base64, or numbers with commas between
    Children children;
    Message place;
    MapSyntax syntax = MapSyntax::Either; ///< that it was read from

    /// One without a name if there is none.
    [[nodiscard]] const Element& child(std::string_view wanted) const;
    /// Null if there is none.
    [[nodiscard]] Element* find(std::string_view wanted);
    [[nodiscard]] bool has(std::string_view wanted) const { return !child(wanted).name.empty(); }
    Element& add(std::string childName, std::vector<ElementAttribute> childAttributes = {});

    /// Null if there is none. This alone sees those that only JSON has.
    [[nodiscard]] const ElementAttribute* attribute(std::string_view key) const;
    [[nodiscard]] bool states(std::string_view key) const;
    // A missing attribute is empty, or 0. A number that is none, or out of range, throws an Error.
    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] double real(std::string_view key, double missing = 0) const;
    [[nodiscard]] int integer(std::string_view key, int min, int max) const;
    /// A number that is `typed` as a part of an attribute.
    [[nodiscard]] double realIn(std::string_view key, std::string_view typed) const;

    void set(std::string_view key, std::string value);
    void set(std::string_view key, double value);
    /// Leaves out a value that a reader would assume, unless the attribute is there already.
    void setUnlessDefault(std::string_view key, double value, double assumed = 0);
    void remove(std::string_view key);

    /// Calls visit(Element&) for all below it, parents first.
    template <typename Visit>
    void forEachBelow(const Visit& visit)
    {
        for (Element& each : children) {
            visit(each);
            each.forEachBelow(visit);
        }
    }

    /// Of all that it says.
    [[nodiscard]] std::uint64_t hash() const;
};

/// Without needless digits.
std::string attributeNumber(double value);

/// Whether an element of this name is a layer of any kind, or a group.
bool isLayerName(std::string_view name);

} // namespace hexwright::tiled
