#include "store/overridden_values.h"

#include "edit/difference.h"

namespace hexwright {
namespace {

/// `things`, each as the last of the lists that has its name has it.
template <typename Thing>
std::vector<Thing> asKnown(std::vector<Thing> things, std::string Thing::* name, const std::vector<Thing>& shared,
                           const std::vector<Thing>& played)
{
    std::map<std::string_view, const Thing*> known;
    for (const std::vector<Thing>* list : {&shared, &played}) {
        for (const Thing& thing : *list)
            known[thing.*name] = &thing;
    }
    for (Thing& thing : things) {
        if (const auto found = known.find(thing.*name); found != known.end())
            thing = *found->second;
    }
    return things;
}

} // namespace

Notices valuesOverriddenBy(const Scenario& scenario, const Project& project)
{
    const ProjectScenario* replaced = project.findScenario(scenario.name);
    const Scenario played = replaced == nullptr ? Scenario() : resolve(project, *replaced);
    Scenario withOurs = scenario;
    withOurs.cards = asKnown(scenario.cards, &Card::id, *project.cards, played.cards);
    withOurs.decks = asKnown(scenario.decks, &Deck::name, *project.decks, played.decks);
    withOurs.tileTypes = asKnown(scenario.tileTypes, &TileType::id, *project.tileTypes, played.tileTypes);
    return changesBetween(withOurs, scenario);
}

Notices changesBetween(const Scenario& ours, const Scenario& imported)
{
    Notices notices;
    for (const Difference& difference : differences(ours, imported))
        notices.push_back(
            {Message::tr("in “%1”, the import overrides yours: %2").arg(imported.name).arg(difference.text)});
    return notices;
}

} // namespace hexwright
