#pragma once

#include "links/references.h"
#include "model/project.h"

#include <set>
#include <utility>

namespace hexwright {

using NameSet = std::set<std::string, std::less<>>;

template <typename Range, typename Projection>
NameSet namesIn(Range&& things, Projection name)
{
    NameSet names;
    for (const auto& thing : things)
        names.emplace(std::invoke(name, thing));
    return names;
}

/// `stem`, or else the first of "stem 2", "stem 3" and so on that is not taken.
std::string freeName(const NameSet& taken, const std::string& stem, std::string_view separator = " ");

/// The first of A to Z, AA, AB and so on that is not taken.
std::string freeLetters(const NameSet& taken);

/// Throws an Error if `name` is empty or taken.
void checkNewName(const NameSet& taken, const std::string& name);

/// Those that a reference of this kind can name. Any name makes a counter, so that kind has none.
NameSet namesOfKind(const Scenario& scenario, ReferenceKind kind);

/// `cause`, and the known name nearest to `typed` or else, if they are few, all of them.
Error unknownName(Message cause, std::string_view typed, std::span<const std::string_view> known);

/// A visitor that turns each reference of this kind to `from` into one to `to`.
EditReference renaming(ReferenceKind kind, std::string from, std::string to);

/// Renames in the scenario and in the cards that it uses. Where another scenario uses such a card too, this one gets
/// an override, so that the other stays as it is.
void followRename(Project& project, const std::string& scenario, const EditReference& rename);

/// Renames in every card, deck, scenario and override.
void followRenameEverywhere(Project& project, const EditReference& rename);

/// Throws an Error that says what names it, if anything does. It is a card or a deck.
void checkNotNamed(const Scenario& scenario, ReferenceKind kind, const std::string& name, const Message& place = {});
/// The same in the project's cards, and in every scenario.
void checkNotNamed(const Project& project, ReferenceKind kind, const std::string& name);

/// Renames a lane or an area. A file may give two of them one name, and then references stay with the other.
template <typename Region>
void renameRegion(Project& project, const std::string& scenario, std::vector<Region> ScenarioBody::* list, int index,
                  ReferenceKind kind, const std::string& name)
{
    std::vector<Region>& regions = project.editScenario(scenario).*list;
    if (regions.at(index).name == name)
        return;
    checkNewName(namesIn(regions, &Region::name), name);
    const std::string old = std::exchange(regions[index].name, name);
    if (!namesIn(regions, &Region::name).contains(old))
        followRename(project, scenario, renaming(kind, old, name));
}

} // namespace hexwright
