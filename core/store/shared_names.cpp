#include "store/shared_names.h"

#include "edit/card_edits.h"
#include "edit/deck_edits.h"
#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "serial/card_json.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"

namespace hexwright {
namespace {

/// A thing that is gone was renamed if a new one is just like it.
template <typename Thing>
Renamings renamingsIn(const std::vector<Thing>& from, const std::vector<Thing>& to, std::string Thing::* name,
                      std::string (*json)(const Thing&))
{
    const auto content = [&](Thing thing) {
        if constexpr (std::is_same_v<Thing, Card>) // one may summon its like
            editReferences(thing, renaming(ReferenceKind::Card, thing.id, {}));
        (thing.*name).clear();
        return json(thing);
    };
    const NameSet before = namesIn(from, name);
    const NameSet after = namesIn(to, name);
    std::multimap<std::string, std::string> gone;
    for (const Thing& thing : from) {
        if (!(thing.*name).empty() && !after.contains(thing.*name))
            gone.emplace(content(thing), thing.*name);
    }
    Renamings renamings;
    for (const Thing& thing : to) {
        if ((thing.*name).empty() || before.contains(thing.*name))
            continue;
        if (const auto was = gone.extract(content(thing)))
            renamings[was.mapped()] = thing.*name;
    }
    return renamings;
}

struct NamedKind {
    std::function<NameSet(const Project&)> names;
    std::function<Renamings(const Project& from, const Project& to)> renamings;
    std::function<void(Project&, const Renamings&)> rename;
};

template <Patch (*rename)(std::string, std::string)>
void renameEach(Project& project, const Renamings& renamings)
{
    for (const auto& [was, now] : renamings)
        rename(was, now).change(project);
}

struct NameClashes {
    const Clashes& clashes;
    std::vector<std::pair<NamedKind, Renamings>> toTheirs;
};

/// Whether there were any.
bool shareNamesOf(const NamedKind& kind, Project& base, Project& ours, Project& theirs, NameClashes& names)
{
    const Renamings byUs = kind.renamings(base, ours);
    const Renamings byThem = kind.renamings(base, theirs);
    const NameSet ourNames = kind.names(ours);
    const NameSet theirNames = kind.names(theirs);
    Renamings inBase;
    Renamings inOurs;
    Renamings inTheirs;
    for (const auto& [was, now] : byUs) {
        const std::string there = byThem.contains(was) ? byThem.at(was) : was;
        if (there != now && (!theirNames.contains(there) || theirNames.contains(now)))
            continue;
        inBase[was] = inTheirs[there] = now;
        if (there == was || there == now)
            continue;
        const Message title =
            Message::tr("“%1” is renamed “%2” in mine and “%3” in theirs").arg(was).arg(now).arg(there);
        if (names.clashes.meet(title) == ClashChoice::Theirs)
            names.toTheirs.emplace_back(kind, Renamings{{now, there}});
    }
    for (const auto& [was, now] : byThem) {
        if (ourNames.contains(was) && !ourNames.contains(now))
            inBase[was] = inOurs[was] = now;
    }
    if (inBase.empty())
        return false;
    kind.rename(base, inBase);
    kind.rename(ours, inOurs);
    kind.rename(theirs, inTheirs);
    return true;
}

void renameLayoutsIn(Project& project, const Renamings& renamings)
{
    const auto follow = [&](std::string& name) {
        if (const auto found = renamings.find(name); found != renamings.end())
            name = found->second;
    };
    if (renamings.empty())
        return;
    for (CardLayout& layout : project.layouts.edit())
        follow(layout.name);
    for (Card& card : project.cards.edit())
        follow(card.layout);
    for (Shared<ProjectScenario>& scenario : project.scenarios) {
        for (CardUse& use : scenario.edit().cardUses)
            follow(use.values.layout);
    }
}

/// Layouts come before cards, and those before decks and scenarios, since each is known again by content that names
/// them.
std::vector<NamedKind> kindsOfProject()
{
    return {
        {[](const Project& project) { return namesIn(*project.layouts, &CardLayout::name); },
         [](const Project& from, const Project& to) {
             return renamingsIn(*from.layouts, *to.layouts, &CardLayout::name, cardLayoutJson);
         },
         renameLayoutsIn},
        {[](const Project& project) { return namesIn(*project.cards, &Card::id); },
         [](const Project& from, const Project& to) {
             return renamingsIn(*from.cards, *to.cards, &Card::id, cardJson);
         },
         renameCards},
        {[](const Project& project) { return namesIn(*project.decks, &Deck::name); },
         [](const Project& from, const Project& to) {
             return renamingsIn(*from.decks, *to.decks, &Deck::name, deckJson);
         },
         renameEach<renameDeck>},
        {[](const Project& project) { return namesIn(*project.tileTypes, &TileType::id); },
         [](const Project& from, const Project& to) {
             Renamings renamings = renamingsIn(*from.tileTypes, *to.tileTypes, &TileType::id, tileTypeJson);
             std::erase_if(renamings,
                           [](const auto& renamed) { return fromName<Terrain>(renamed.second).has_value(); });
             return renamings;
         },
         renameEach<renameSharedTileType>},
        {scenarioNames, renamingsBetween, renameEach<renameScenario>},
    };
}

/// One of a scenario's lists, whose things are named by references of these kinds.
template <typename Thing>
NamedKind kindIn(const std::string& scenario, std::vector<Thing> ScenarioBody::* list, std::string Thing::* name,
                 std::string (*content)(const Thing&), const std::vector<ReferenceKind>& references)
{
    NamedKind kind;
    kind.names = [=](const Project& project) { return namesIn(project.findScenario(scenario)->*list, name); };
    kind.renamings = [=](const Project& from, const Project& to) {
        return renamingsIn(from.findScenario(scenario)->*list, to.findScenario(scenario)->*list, name, content);
    };
    kind.rename = [=](Project& project, const Renamings& renamings) {
        const auto follow = [&](std::string& text) {
            if (const auto found = renamings.find(text); found != renamings.end())
                text = found->second;
        };
        for (Thing& thing : project.editScenario(scenario).*list)
            follow(thing.*name);
        followRename(project, scenario, [&](std::string& text, const Reference& reference) {
            if (std::ranges::count(references, reference.kind) != 0)
                follow(text);
        });
    };
    return kind;
}

template <typename Region>
std::string hexesText(const Region& region)
{
    return JsonLine().add("hexes", region.hexes).json();
}

std::string placeText(const Piece& piece)
{
    return pieceJson({piece.kind, piece.at});
}

std::string looksText(const TileType& type)
{
    return JsonLine().add("name", type.name).add("color", type.color).add("behavesAs", type.behavesAs).json();
}

std::vector<NamedKind> kindsIn(const std::string& scenario)
{
    using Kind = ReferenceKind;
    return {kindIn(scenario, &ScenarioBody::lanes, &Lane::name, hexesText<Lane>, {Kind::Lane}),
            kindIn(scenario, &ScenarioBody::areas, &Area::name, hexesText<Area>, {Kind::Area}),
            kindIn(scenario, &ScenarioBody::pieces, &Piece::name, placeText, {Kind::Piece, Kind::SpawnPoint}),
            kindIn(scenario, &ScenarioBody::tileTypes, &TileType::id, looksText, {Kind::TileType})};
}

bool shareEachKind(Project& base, Project& ours, Project& theirs, NameClashes& names)
{
    bool any = false;
    for (const NamedKind& kind : kindsOfProject())
        any = shareNamesOf(kind, base, ours, theirs, names) || any;
    for (const std::string& scenario : scenarioNames(base)) {
        if (ours.findScenario(scenario) == nullptr || theirs.findScenario(scenario) == nullptr)
            continue;
        for (const NamedKind& kind : kindsIn(scenario))
            any = shareNamesOf(kind, base, ours, theirs, names) || any;
    }
    return any;
}

} // namespace

std::function<void(Project&)> shareRenames(Project& base, Project& ours, Project& theirs, const Clashes& clashes)
{
    // A renamed card is known again only once the status, deck or area that it names has its new name too.
    constexpr int longestChain = 8;
    NameClashes names{clashes};
    for (int link = 0; link < longestChain; ++link) {
        if (!shareEachKind(base, ours, theirs, names))
            break;
    }
    return [toTheirs = std::move(names.toTheirs)](Project& merged) {
        // What lies in a scenario comes first, while that still has our name.
        for (const auto& [kind, renaming] : std::views::reverse(toTheirs)) {
            checkNewName(kind.names(merged), renaming.begin()->second);
            kind.rename(merged, renaming);
        }
    };
}

void takeRenames(Project& base, const Project& later, const Project& wanted)
{
    for (const NamedKind& kind : kindsOfProject()) {
        const NameSet names = kind.names(wanted);
        Renamings renamings = kind.renamings(base, later);
        std::erase_if(renamings, [&](const auto& renamed) { return !names.contains(renamed.second); });
        kind.rename(base, renamings);
    }
}

} // namespace hexwright
