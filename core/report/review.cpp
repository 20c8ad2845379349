#include "report/review.h"

namespace hexwright {
namespace {

Scenario sharedPartOf(const Project& project)
{
    Scenario shared;
    shared.cards = *project.cards;
    shared.decks = *project.decks;
    shared.layouts = *project.layouts;
    shared.tileTypes = *project.tileTypes;
    return shared;
}

} // namespace

Review reviewOf(const Scenario& before, const Scenario& after)
{
    Review review{.differences = differences(before, after)};
    if (!review.differences.empty())
        review.parts.push_back({after.name, before, after, review.differences});
    return review;
}

Review reviewOf(const Project& before, const Project& after)
{
    Review review{.differences = differences(before, after)};
    std::map<std::string, std::vector<Difference>> byScenario;
    for (const Difference& difference : review.differences)
        byScenario[difference.scenario].push_back(difference);
    if (byScenario.contains({}))
        review.parts.push_back({{}, sharedPartOf(before), sharedPartOf(after), byScenario[{}]});
    for (const Shared<ProjectScenario>& held : after.scenarios) {
        ReviewPart part{held->name, {}, resolve(after, *held), byScenario[held->name]};
        if (const ProjectScenario* earlier = earlierVersion(before, after, held->name))
            part.before = resolve(before, *earlier);
        if (!part.before || !part.differences.empty() ||
            balance::fingerprintOf(*part.before) != balance::fingerprintOf(part.after))
            review.parts.push_back(std::move(part));
    }
    return review;
}

ReportSection glanceSection(const Review& review)
{
    std::vector<const balance::PlayChange*> changes;
    for (const ReviewPart& part : review.parts) {
        if (part.play)
            changes.push_back(&*part.play);
    }
    ReportSection section = balance::glanceSection(changes);
    if (review.differences.empty())
        section.statements.push_back({Message::tr("There is no difference.")});
    else if (changes.empty())
        section.statements.push_back({Message::tr("It changes no scenario’s games.")});
    return section;
}

} // namespace hexwright
