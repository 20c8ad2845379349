#include "links/picture_uses.h"

namespace hexwright {
namespace {

void walkBodyPictures(auto& body, const auto& visit)
{
    for (auto& type : body.tileTypes)
        visit(type.picture);
    visit(body.sketch.picture);
}

void walkHeldPictures(auto& scenario, const auto& visit)
{
    walkBodyPictures(scenario, visit);
    for (auto& use : scenario.cardUses)
        visit(use.values.picture);
}

void walkCardPictures(auto& cards, const auto& visit)
{
    for (auto& card : cards)
        visit(card.picture);
}

auto collectingPictures(Pictures& pictures)
{
    return [&pictures](const Picture& picture) {
        if (!picture.empty())
            pictures.emplace(picture.key(), picture);
    };
}

auto replacingPictures(const FindPicture& find)
{
    return [&find](Picture& picture) {
        if (!picture.empty())
            picture = find(picture.key());
    };
}

} // namespace

Pictures picturesOf(const Scenario& scenario)
{
    Pictures pictures;
    walkBodyPictures(scenario, collectingPictures(pictures));
    walkCardPictures(scenario.cards, collectingPictures(pictures));
    return pictures;
}

Pictures picturesOf(const Project& project)
{
    Pictures pictures;
    for (const Shared<ProjectScenario>& scenario : project.scenarios)
        walkHeldPictures(*scenario, collectingPictures(pictures));
    walkCardPictures(*project.cards, collectingPictures(pictures));
    return pictures;
}

void replacePictures(Scenario& scenario, const FindPicture& find)
{
    walkBodyPictures(scenario, replacingPictures(find));
    walkCardPictures(scenario.cards, replacingPictures(find));
}

void replacePictures(Project& project, const FindPicture& find)
{
    for (Shared<ProjectScenario>& scenario : project.scenarios)
        walkHeldPictures(scenario.edit(), replacingPictures(find));
    walkCardPictures(project.cards.edit(), replacingPictures(find));
}

} // namespace hexwright
