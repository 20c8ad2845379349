#pragma once

#include "links/references.h"
#include "validate/checks.h"

namespace hexwright::checks {

/// The hexes to mark for a finding about a reference.
std::vector<Cell> hexesOf(const Reference& reference);

/// What such a finding is about.
std::vector<std::string> subjectOf(const Reference& reference, const std::string& name);

/// Reports each reference of one kind to a name that is not `known`. `wording` takes the holder as %1 and the name
/// as %2. `wordingIfEmpty` takes the holder; without one, an empty name is not reported.
void reportUnknownNames(const Scenario& scenario, const Report& report, ReferenceKind kind,
                        std::vector<std::string_view> known, const Message& wording,
                        const Message& wordingIfEmpty = {});

/// The `name` of each item.
template <typename Item>
std::vector<std::string_view> namesIn(const std::vector<Item>& items, std::string Item::* name)
{
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const Item& item : items)
        names.push_back(item.*name);
    return names;
}

} // namespace hexwright::checks
