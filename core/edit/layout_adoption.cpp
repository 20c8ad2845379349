#include "edit/layout_adoption.h"

#include "base/typed_text.h"
#include "edit/names.h"
#include "model/layout_choice.h"

namespace hexwright {
namespace {

/// What the printing of the other scenarios depends on.
struct LayoutClaims {
    NameSet names;
    std::set<AnyKind> kinds;
};

LayoutClaims claimsOfOthers(const Project& project, const std::string& imported)
{
    LayoutClaims claims;
    for (const Shared<ProjectScenario>& other : project.scenarios) {
        if (other->name == imported)
            continue;
        const Scenario whole = resolve(project, *other);
        claims.names.merge(namesIn(whole.layouts, &CardLayout::name));
        for (const Card& card : whole.cards) {
            claims.names.insert(card.layout);
            if (card.layout.empty() || findLayout(card.layout, whole.layouts) == nullptr)
                claims.kinds.insert(card.exactKind());
        }
    }
    return claims;
}

bool printAlike(CardLayout a, const CardLayout& b)
{
    a.name = b.name;
    a.kinds = b.kinds;
    return a == b;
}

/// Cards name their layouts in any case of letters.
std::string freeLayoutNameLike(const std::string& stem, const NameSet& taken)
{
    std::string name = stem;
    const auto isIt = [&](const std::string& known) { return sameIgnoringCase(known, name); };
    for (int number = 2; std::ranges::any_of(taken, isIt); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

/// Returns its name in the project. `own` are those that only the scenario had that is replaced.
std::string adoptLayout(std::vector<CardLayout>& layouts, CardLayout layout, const LayoutClaims& claims,
                        const NameSet& own)
{
    const auto namesake = std::ranges::find(layouts, layout.name, &CardLayout::name);
    const bool replaces = own.contains(layout.name);
    if (!replaces && namesake != layouts.end()) {
        const auto isAlike = [&](const CardLayout& known) { return printAlike(layout, known); };
        if (const auto alike = isAlike(*namesake) ? namesake : std::ranges::find_if(layouts, isAlike);
            alike != layouts.end())
            return alike->name;
    }
    if (replaces)
        namesake->kinds.clear();
    std::erase_if(layout.kinds, [&](AnyKind kind) {
        return claims.kinds.contains(kind) ||
               &layoutOf({.kind = kind.playsAs, .ownKind = kind.own}, layouts) != &shippedLayouts().front();
    });
    if (replaces)
        return (*namesake = std::move(layout)).name;
    NameSet taken = namesIn(layouts, &CardLayout::name);
    taken.insert(claims.names.begin(), claims.names.end());
    layout.name = freeLayoutNameLike(layout.name, taken);
    return layouts.emplace_back(std::move(layout)).name;
}

} // namespace

std::vector<Card> adoptLayouts(Project& project, const Scenario& scenario)
{
    std::vector<Card> cards = scenario.cards;
    if (scenario.layouts.empty())
        return cards;
    const LayoutClaims claims = claimsOfOthers(project, scenario.name);
    NameSet own;
    if (const ProjectScenario* replaced = project.findScenario(scenario.name))
        own = namesIn(resolve(project, *replaced).layouts, &CardLayout::name);
    std::erase_if(own, [&](const std::string& name) { return claims.names.contains(name); });

    std::map<const CardLayout*, std::string> names;
    for (const CardLayout& layout : scenario.layouts)
        names[&layout] = adoptLayout(project.layouts.edit(), layout, claims, own);
    for (Card& card : cards) {
        const auto wanted = names.find(&layoutOf(card, scenario.layouts));
        if (wanted != names.end() && &layoutOf(card, *project.layouts) != findLayout(wanted->second, *project.layouts))
            card.layout = wanted->second;
    }
    return cards;
}

} // namespace hexwright
