#include "links/picture_uses.h"

namespace hexwright {
namespace {

// Each calls visit() with every Picture and every other Asset. The types are parameters so that one walk serves reading
// and editing.

void walkTypeAssets(auto& types, const auto& visit)
{
    for (auto& type : types) {
        visit(type.picture);
        for (auto* sprites : {&type.art.variants, &type.art.edges}) {
            for (auto& sprite : *sprites)
                visit(sprite.picture);
        }
    }
}

void walkBodyAssets(auto& body, const auto& visit)
{
    walkTypeAssets(body.tileTypes, visit);
    for (auto& piece : body.pieces)
        visit(piece.picture);
    visit(body.sketch.picture);
    for (auto& file : body.source.files)
        visit(file.content);
}

void walkCardAssets(auto& cards, auto& layouts, const auto& visit)
{
    for (auto& card : cards)
        visit(card.picture);
    for (auto& layout : layouts) {
        visit(layout.frame);
        visit(layout.back);
        for (auto* files : {&layout.fonts, &layout.icons}) {
            for (auto& file : *files)
                visit(file.file);
        }
        for (auto& box : layout.boxes)
            visit(box.picture);
    }
}

void walkScenarioAssets(auto& scenario, const auto& visit)
{
    walkBodyAssets(scenario, visit);
    walkCardAssets(scenario.cards, scenario.layouts, visit);
}

/// `open` gives what a Shared holds.
void walkProjectAssets(auto& project, const auto& open, const auto& visit)
{
    for (auto& held : project.scenarios) {
        auto& scenario = open(held);
        walkBodyAssets(scenario, visit);
        for (auto& use : scenario.cardUses)
            visit(use.values.picture);
    }
    walkTypeAssets(open(project.tileTypes), visit);
    walkCardAssets(open(project.cards), open(project.layouts), visit);
}

/// Those that are a `Kind`.
template <typename Kind, typename Whole>
std::map<std::string_view, Kind> collectAssets(const Whole& whole)
{
    std::map<std::string_view, Kind> found;
    const auto collect = [&]<typename Met>(const Met& asset) {
        if (std::is_base_of_v<Kind, Met> && !asset.empty())
            found.try_emplace(asset.key(), Kind{static_cast<const Asset&>(asset)});
    };
    if constexpr (std::is_same_v<Whole, Project>)
        walkProjectAssets(whole, [](const auto& shared) -> auto& { return *shared; }, collect);
    else
        walkScenarioAssets(whole, collect);
    return found;
}

auto replacingAssets(const FindAsset& find)
{
    return [&find](Asset& asset) {
        if (!asset.empty())
            asset = find(asset.key());
    };
}

} // namespace

Pictures picturesOf(const Scenario& scenario)
{
    return collectAssets<Picture>(scenario);
}

Pictures picturesOf(const Project& project)
{
    return collectAssets<Picture>(project);
}

Assets assetsOf(const Scenario& scenario)
{
    return collectAssets<Asset>(scenario);
}

Assets assetsOf(const Project& project)
{
    return collectAssets<Asset>(project);
}

void replaceAssets(Scenario& scenario, const FindAsset& find)
{
    walkScenarioAssets(scenario, replacingAssets(find));
}

void replaceAssets(Project& project, const FindAsset& find)
{
    walkProjectAssets(project, [](auto& shared) -> auto& { return shared.edit(); }, replacingAssets(find));
}

} // namespace hexwright
