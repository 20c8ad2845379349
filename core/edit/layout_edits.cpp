#include "edit/layout_edits.h"

#include "edit/names.h"
#include "model/layout_choice.h"

#include <cmath>

namespace hexwright {
namespace {

Error noSuchLayout(const std::string& name)
{
    return Error(Message::tr("there is no layout “%1”").arg(name));
}

std::vector<CardLayout>::iterator ownLayout(Project& project, const std::string& name)
{
    std::vector<CardLayout>& layouts = project.layouts.edit();
    const auto found = std::ranges::find(layouts, name, &CardLayout::name);
    if (found == layouts.end())
        throw noSuchLayout(name);
    return found;
}

/// Cards name a layout in any case of letters, so names must differ by more.
void checkLayoutName(const Project& project, const std::string& name, const CardLayout* renamed = nullptr)
{
    const CardLayout* taken = findLayout(name, *project.layouts);
    checkNewName(taken == nullptr || taken == renamed ? NameSet() : NameSet{name}, name);
}

void followLayout(Project& project, const CardLayout& layout, const std::string& newName)
{
    const auto follow = [&](Card& card) {
        if (!card.layout.empty() && findLayout(card.layout, *project.layouts) == &layout)
            card.layout = newName;
    };
    std::ranges::for_each(project.cards.edit(), follow);
    for (Shared<ProjectScenario>& scenario : project.scenarios) {
        for (CardUse& use : scenario.edit().cardUses)
            follow(use.values);
    }
}

} // namespace

std::string freeLayoutName(const Project& project, const std::string& stem)
{
    std::string name = stem;
    for (int number = 2; findLayout(name, *project.layouts) != nullptr; ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

Patch copyLayout(std::string original, std::string name)
{
    return {Message::tr("Add a layout"), [original = std::move(original), name = std::move(name)](Project& project) {
                checkLayoutName(project, name);
                const CardLayout* found = findLayout(original, *project.layouts);
                if (found == nullptr)
                    throw noSuchLayout(original);
                CardLayout copy = *found;
                copy.name = name;
                copy.kinds.clear();
                project.layouts.edit().push_back(std::move(copy));
            }};
}

Patch changeLayout(std::string name, Message title, std::function<void(CardLayout&)> change)
{
    return {std::move(title), [name = std::move(name), change = std::move(change)](Project& project) {
                CardLayout& layout = *ownLayout(project, name);
                const std::vector<AnyKind> before = layout.kinds;
                change(layout);
                const auto isNew = [&](AnyKind kind) {
                    return std::ranges::count(layout.kinds, kind) > std::ranges::count(before, kind);
                };
                for (CardLayout& other : project.layouts.edit()) {
                    if (&other != &layout)
                        std::erase_if(other.kinds, isNew);
                }
            }};
}

Patch renameLayout(std::string name, std::string newName)
{
    Message title = Message::tr("Rename “%1”").arg(name);
    return {std::move(title), [name = std::move(name), newName = std::move(newName)](Project& project) {
                CardLayout& layout = *ownLayout(project, name);
                checkLayoutName(project, newName, &layout);
                followLayout(project, layout, newName);
                layout.name = newName;
            }};
}

Patch deleteLayout(std::string name)
{
    Message title = Message::tr("Delete “%1”").arg(name);
    return {std::move(title), [name = std::move(name)](Project& project) {
                const auto layout = ownLayout(project, name);
                followLayout(project, *layout, {});
                project.layouts.edit().erase(layout);
            }};
}

Patch giveLayout(std::string name, std::set<std::string> cards)
{
    Message title = Message::tr("Give cards the layout “%1”").arg(name);
    return {std::move(title), [name = std::move(name), cards = std::move(cards)](Project& project) {
                if (findLayout(name, *project.layouts) == nullptr)
                    throw noSuchLayout(name);
                for (Card& card : project.cards.edit()) {
                    if (cards.contains(card.id))
                        card.layout = name;
                }
            }};
}

void resizeLayout(CardLayout& layout, int width, int height)
{
    // By their edges, so that boxes that touched still do.
    const auto scale = [](int& start, int& length, int from, int to) {
        const auto scaled = [&](int place) { return (2 * place * to + from) / (2 * from); };
        length = std::max(1, scaled(start + length) - scaled(start));
        start = scaled(start);
    };
    const double evenly = std::sqrt(static_cast<double>(width) * height / layout.width / layout.height);
    const auto refit = [evenly](int& start, int& length, int before, int side) {
        const int wanted = std::clamp(static_cast<int>(std::lround(before * evenly)), 1, side);
        start = std::clamp(start + (length - wanted) / 2, 0, side - wanted);
        length = wanted;
    };
    for (LayoutBox& box : layout.boxes) {
        const Box before = box.place;
        scale(box.place.left, box.place.width, layout.width, width);
        scale(box.place.top, box.place.height, layout.height, height);
        // A coin stays round.
        if ((box.kind == BoxKind::Number || box.kind == BoxKind::Icon) && box.field != "stats") {
            refit(box.place.left, box.place.width, before.width, width);
            refit(box.place.top, box.place.height, before.height, height);
        }
    }
    layout.width = width;
    layout.height = height;
}

} // namespace hexwright
