#include "cli/command.h"
#include "cli/console.h"
#include "model/game_type.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"
#include "store/project_file.h"
#include "view/descriptions.h"

#include <QStringList>

#include <set>

namespace hexwright::cli {
namespace {

std::int64_t distinctCards(const Deck& deck)
{
    std::set<std::string_view> cards;
    for (const DeckEntry& entry : deck.cards)
        cards.insert(entry.card);
    return std::ssize(cards);
}

void printListJson(const Project& project)
{
    const auto scenarioJson = [](const Shared<ProjectScenario>& scenario) {
        return JsonLine()
            .add("name", scenario->name)
            .add("rules", scenario->rules->name)
            .add("tiles", scenario->tiles.size())
            .json();
    };
    const auto deckJson = [](const Deck& deck) {
        return JsonLine()
            .add("name", deck.name)
            .add("role", deck.role)
            .add("cards", distinctCards(deck))
            .add("copies", deck.copies())
            .json();
    };
    printJson(JsonLine()
                  .raw("scenarios", jsonList(project.scenarios, scenarioJson))
                  .raw("decks", jsonList(*project.decks, deckJson)));
}

void printListText(const Project& project)
{
    std::vector<QStringList> scenarios;
    scenarios.reserve(project.scenarios.size());
    for (const Shared<ProjectScenario>& scenario : project.scenarios) {
        scenarios.push_back({qstring(scenario->name), translated(scenario->rules->title),
                             QString::number(scenario->tiles.size()), QString::number(scenario->pieces.size())});
    }
    if (project.scenarios.empty())
        printLine(Message::tr("The project has no scenarios."));
    else
        printTable({Message::tr("Scenario"), Message::tr("Rules"), Message::tr("Tiles"), Message::tr("Pieces")},
                   scenarios);

    if (project.decks->empty())
        return;
    std::vector<QStringList> decks;
    for (const Deck& deck : *project.decks) {
        decks.push_back({qstring(deck.name), translated(titleOf(deck.role)), QString::number(distinctCards(deck)),
                         QString::number(deck.copies())});
    }
    printLine();
    printTable({Message::tr("Deck"), Message::tr("Role"), Message::tr("Cards"), Message::tr("Copies")}, decks);
}

ExitStatus runList(const Arguments& arguments)
{
    const Project project = loadProject(arguments.path(projectArgument));
    if (arguments.has(jsonFlag))
        printListJson(project);
    else
        printListText(project);
    return ExitStatus::Done;
}

} // namespace

Command listCommand()
{
    return {"list", Message::tr("Name a project's scenarios and decks"), "game.hexw", {projectArgument}, runList};
}

} // namespace hexwright::cli
