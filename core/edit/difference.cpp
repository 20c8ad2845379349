#include "edit/difference.h"

#include "base/word_lists.h"
#include "edit/ability_difference.h"
#include "edit/clash_marks.h"
#include "edit/difference_list.h"
#include "edit/names.h"
#include "edit/playtest_edits.h"
#include "edit/shared_tile_types.h"
#include "model/card_fields.h"
#include "model/game_type.h"
#include "view/descriptions.h"

namespace hexwright {
namespace {

/// For whatever has no words of its own here, so that two things that differ are never called the same.
Message otherChange()
{
    return Message::tr("some detail changes");
}

template <typename Thing>
std::vector<Cell> hexesIn(const Thing& thing)
{
    if constexpr (requires { thing.hexes; })
        return thing.hexes;
    return {};
}

std::vector<Cell> cellsInOneOnly(std::vector<Cell> a, std::vector<Cell> b)
{
    std::ranges::sort(a);
    std::ranges::sort(b);
    std::vector<Cell> cells;
    std::ranges::set_symmetric_difference(a, b, std::back_inserter(cells));
    return cells;
}

/// On one line, with little of its first `same` bytes, and cut short.
std::string shortened(std::string text, std::size_t same)
{
    constexpr std::size_t context = 20;
    constexpr std::size_t longest = 70;
    const auto letterAt = [&](std::size_t place) {
        while (place < text.size() && (static_cast<unsigned char>(text[place]) & 0xC0U) == 0x80U)
            ++place;
        return place;
    };
    std::ranges::replace(text, '\n', ' ');
    if (same > 2 * context)
        text.replace(0, letterAt(same - context), "…");
    if (const std::size_t end = letterAt(longest); end < text.size())
        text.replace(end, std::string::npos, "…");
    return text;
}

/// Shows where two texts of any length begin to differ.
Message changeOfText(Message title, const std::string& from, const std::string& to)
{
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin());
    return changeText(std::move(title), shortened(from, same), shortened(to, same));
}

void addChangedProperties(Properties from, Properties to, std::vector<Message>& parts)
{
    Properties all = from;
    all.insert(to.begin(), to.end());
    for (const auto& [key, json] : all) {
        if (from[key] != to[key])
            parts.push_back(changeOfText(Message::verbatim(key), from[key], to[key]));
    }
}

std::vector<Message> detailsOf(const Card& from, const Card& to)
{
    const auto quoted = [](const std::string& text) { return text.empty() ? text : '"' + text + '"'; };
    std::vector<Message> parts;
    for (const CardField& field : fieldsOf(to)) {
        if (field.sameIn(from, to) || field.holds<std::vector<Ability>>())
            continue;
        if (field.id == "text")
            parts.push_back(changeOfText(field.title, quoted(from.text), quoted(to.text)));
        else if (field.holds<int>() || field.holds<std::string>())
            parts.push_back(changeText(field.title, optionText(field.valueIn(from)), optionText(field.valueIn(to))));
        else if (field.holds<CardKind>())
            parts.push_back(changeText(field.title, titleOf(from.exactKind()), titleOf(to.exactKind())));
        else if (field.holds<Properties>())
            addChangedProperties(from.properties, to.properties, parts);
        else
            parts.push_back(field.title);
    }
    return parts;
}

std::vector<Message> detailsOf(const Deck& from, const Deck& to)
{
    constexpr std::size_t mostNamed = 12;
    std::map<std::string, std::pair<int, int>> copies;
    for (const DeckEntry& entry : from.cards)
        copies[entry.card].first += entry.copies;
    for (const DeckEntry& entry : to.cards)
        copies[entry.card].second += entry.copies;
    std::erase_if(copies, [](const auto& card) { return card.second.first == card.second.second; });

    std::vector<Message> parts;
    if (from.role != to.role)
        parts.push_back(changeText(Message::tr("Role"), titleOf(from.role), titleOf(to.role)));
    if (from.shuffle != to.shuffle)
        parts.push_back(Message::tr("Shuffle"));
    if (copies.size() > mostNamed) {
        parts.push_back(Message::tr("the copies of %1 cards").arg(std::ssize(copies)));
        return parts;
    }
    for (const auto& [card, counts] : copies)
        parts.push_back(
            changeText(Message::verbatim(card), std::to_string(counts.first), std::to_string(counts.second)));
    return parts;
}

std::vector<Message> detailsOf(const TileType& from, const TileType& to)
{
    const auto cost = [](const TileType& type) { return type.moveCost ? std::to_string(*type.moveCost) : ""; };
    const auto sight = [](const TileType& type) {
        if (!type.blocksSight)
            return Message();
        return *type.blocksSight ? Message::tr("Yes") : Message::tr("No");
    };
    std::vector<Message> parts;
    if (from.name != to.name)
        parts.push_back(changeText(Message::tr("Name"), from.name, to.name));
    if (from.color != to.color)
        parts.push_back(Message::tr("Colour"));
    if (from.picture != to.picture)
        parts.push_back(Message::tr("Picture"));
    if (from.behavesAs != to.behavesAs)
        parts.push_back(changeText(Message::tr("Behaves as"), titleOf(from.behavesAs), titleOf(to.behavesAs)));
    if (from.moveCost != to.moveCost)
        parts.push_back(changeText(Message::tr("Move cost"), cost(from), cost(to)));
    if (from.blocksSight != to.blocksSight)
        parts.push_back(changeText(Message::tr("Blocks sight"), sight(from), sight(to)));
    const TileType oldArt{.art = from.art};
    const TileType newArt{.art = to.art};
    for (const TileTypeMember& member : tileTypeMembers()) {
        if (!member.sameIn(oldArt, newArt))
            parts.push_back(member.title);
    }
    return parts;
}

std::vector<Message> detailsOf(const CardLayout& from, const CardLayout& to)
{
    std::vector<Message> parts;
    const auto any = [&](Message title, auto... members) {
        if (((from.*members != to.*members) || ...))
            parts.push_back(std::move(title));
    };
    any(Message::tr("the kinds of card"), &CardLayout::kinds);
    any(Message::tr("the size"), &CardLayout::width, &CardLayout::height);
    any(Message::tr("the paper"), &CardLayout::paper);
    any(Message::tr("the frame"), &CardLayout::frame);
    any(Message::tr("the back"), &CardLayout::back, &CardLayout::backColor);
    any(Message::tr("the font"), &CardLayout::font, &CardLayout::fonts);
    any(Message::tr("the icons"), &CardLayout::icons);
    any(Message::tr("the boxes"), &CardLayout::boxes);
    return parts;
}

std::vector<Message> detailsOf(const DecorationLayer& from, const DecorationLayer& to)
{
    std::vector<Message> parts;
    if (from.visible != to.visible)
        parts.push_back(to.visible ? Message::tr("it is shown") : Message::tr("it is hidden"));
    if (from.opacity != to.opacity)
        parts.push_back(changeText(Message::tr("Opacity"), std::to_string(from.opacity), std::to_string(to.opacity)));
    if (from.left != to.left || from.top != to.top)
        parts.push_back(Message::tr("it is shifted"));
    if (from.below != to.below)
        parts.push_back(to.below ? Message::tr("it lies under the tiles") : Message::tr("it lies over the tiles"));
    return parts;
}

std::vector<Message> detailsOf(const Lane& from, const Lane& to)
{
    std::vector<Message> parts;
    if (from.hexes != to.hexes)
        parts.push_back(Message::tr("Hexes"));
    if (from.waypoints != to.waypoints)
        parts.push_back(Message::tr("Waypoints"));
    if (from.width != to.width)
        parts.push_back(changeText(Message::tr("Width"), std::to_string(from.width), std::to_string(to.width)));
    if (from.axis != to.axis)
        parts.push_back(Message::tr("Axis"));
    return parts;
}

template <typename Thing>
std::vector<Message> detailsOf(const Thing& /*from*/, const Thing& /*to*/)
{
    return {};
}

template <typename Thing>
Message changeOf(const Thing& from, const Thing& to, Message thing, const Glossary& glossary)
{
    std::vector<Message> details = detailsOf(from, to);
    if constexpr (requires { from.abilities; })
        std::ranges::move(changesOfAbilities(from.abilities, to.abilities, glossary), std::back_inserter(details));
    return changeWithDetails(std::move(thing), details);
}

/// Things that go by a name. `noun` takes it.
template <typename Thing>
void compareNamed(const std::vector<Thing>& from, const std::vector<Thing>& to, std::string Thing::* name,
                  std::string_view what, const Message& noun, const DifferenceList& list)
{
    const std::size_t foundBefore = list.found.size();
    std::multimap<std::string_view, const Thing*> fresh;
    for (const Thing& thing : to)
        fresh.emplace(thing.*name, &thing);
    for (const Thing& was : from) {
        const auto twin = fresh.lower_bound(was.*name);
        if (twin == fresh.end() || twin->first != was.*name) {
            list.addOrRemove(false, what, Message(noun).arg(was.*name), hexesIn(was));
        } else if (const Thing& now = *fresh.extract(twin).mapped(); now != was) {
            list.add(Change::Changed, what, changeOf(was, now, Message(noun).arg(now.*name), list.glossary),
                     cellsInOneOnly(hexesIn(was), hexesIn(now)));
        } else {
            continue;
        }
        list.found.back().name = was.*name;
    }
    for (const auto& [key, thing] : fresh) {
        list.addOrRemove(true, what, Message(noun).arg(key), hexesIn(*thing));
        list.found.back().name = key;
    }
    if (list.found.size() == foundBefore && from != to)
        list.add(Change::Changed, what,
                 Message::tr("%1 changes its place in the list")
                     .arg(Message(noun).arg((*std::ranges::mismatch(from, to).in1).*name)));
}

void compareSettings(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list)
{
    const auto word = [&](std::string_view what, Message title, const Message& was, const Message& now) {
        if (was.english() != now.english())
            list.add(Change::Changed, what, changeText(std::move(title), was, now));
    };
    word("scenario", Message::tr("Name"), Message::verbatim(from.name), Message::verbatim(to.name));
    word("scenario", Message::tr("Rules"), from.rules->title, to.rules->title);
    word("scenario", Message::tr("Grid"), titleOf(from.grid), titleOf(to.grid));
    const auto whole = [&](auto member, Message text, std::string_view what = "scenario") {
        if (from.*member != to.*member)
            list.add(Change::Changed, what, std::move(text));
    };
    whole(&ScenarioBody::pointy,
          to.pointy ? Message::tr("the hexes get pointy tops") : Message::tr("the hexes get flat tops"));
    whole(&ScenarioBody::source, Message::tr("the files that it was imported from change"));
    whole(&ScenarioBody::briefing, Message::tr("the briefing changes"));
    whole(&ScenarioBody::sketch, Message::tr("the sketch changes"), "sketch");
    whole(&ScenarioBody::locked, Message::tr("other hexes are locked"));
    whole(&ScenarioBody::thresholds, Message::tr("the thresholds of the checks change"));
    whole(&ScenarioBody::targets, Message::tr("the balance targets change"));
    whole(&ScenarioBody::accepted, Message::tr("the accepted findings change"));
    whole(&ScenarioBody::properties, Message::tr("the scenario's properties change"));

    std::map<std::string, std::pair<std::string, std::string>> options;
    for (const auto& [id, value] : from.options)
        options[id].first = optionText(value);
    for (const auto& [id, value] : to.options)
        options[id].second = optionText(value);
    for (const auto& [id, values] : options)
        word("option", Message::tr("option %1").arg(id), Message::verbatim(values.first),
             Message::verbatim(values.second));
}

/// Each layer as it would be without a tile.
std::vector<DecorationLayer> blankLayersOf(const ScenarioBody& scenario)
{
    std::vector<DecorationLayer> layers = scenario.layers;
    for (DecorationLayer& layer : layers)
        layer.tiles = {};
    return layers;
}

void compareTileTypes(const std::vector<TileType>& from, const std::vector<TileType>& to, const DifferenceList& list)
{
    compareNamed(from, to, &TileType::id, "tileType", Message::tr("the tile type “%1”"), list);
}

void compareLayouts(const std::vector<CardLayout>& from, const std::vector<CardLayout>& to, const DifferenceList& list)
{
    compareNamed(from, to, &CardLayout::name, "layout", Message::tr("the layout “%1”"), list);
}

void compareBodies(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list)
{
    compareSettings(from, to, list);
    compareTileTypes(from.tileTypes, to.tileTypes, list);
    compareTiles(from, to, list);
    compareNamed(blankLayersOf(from), blankLayersOf(to), &DecorationLayer::name, "layer", Message::tr("the layer “%1”"),
                 list);
    compareTilesOfLayers(from, to, list);
    comparePieces(from, to, list);
    compareNamed(from.lanes, to.lanes, &Lane::name, "lane", Message::tr("the lane “%1”"), list);
    compareNamed(from.areas, to.areas, &Area::name, "area", Message::tr("the area “%1”"), list);
    compareWaves(from, to, list);
    compareTriggers(from, to, list);
    compareNamed(from.checks, to.checks, &SavedCheck::name, "check", Message::tr("the saved check “%1”"), list);
}

void compareCardsAndDecks(const std::vector<Card>& fromCards, const std::vector<Card>& toCards,
                          const std::vector<Deck>& fromDecks, const std::vector<Deck>& toDecks,
                          const DifferenceList& list)
{
    compareNamed(fromCards, toCards, &Card::id, "card", Message::tr("the card “%1”"), list);
    compareNamed(fromDecks, toDecks, &Deck::name, "deck", Message::tr("the deck “%1”"), list);
}

void compareInProjects(const ProjectScenario& from, const ProjectScenario& to, const Project& project,
                       const DifferenceList& list)
{
    const std::size_t foundBefore = list.found.size();
    compareBodies(from, to, list);
    // Both with the later project's cards, which leaves only what this scenario does differently.
    if (from.cardUses != to.cardUses || from.deckUses != to.deckUses) {
        const Scenario before = resolve(project, from);
        const Scenario after = resolve(project, to);
        compareCardsAndDecks(before.cards, after.cards, before.decks, after.decks, list);
        if (list.found.size() == foundBefore)
            list.add(Change::Changed, "scenario", Message::tr("the scenario's cards, decks or overrides change"));
    }
    if (list.found.size() == foundBefore && from != to)
        list.add(Change::Changed, "scenario", otherChange());
}

/// The later project's tile types, without the new ones that are told with a scenario.
std::vector<TileType> typesToTell(const Project& from, const Project& to)
{
    const NameSet known = namesIn(*from.tileTypes, &TileType::id);
    NameSet used;
    for (const Shared<ProjectScenario>& scenario : to.scenarios)
        used.merge(namesIn(scenario->tileTypes, &TileType::id));
    std::vector<TileType> types = *to.tileTypes;
    std::erase_if(types, [&](const TileType& type) { return !known.contains(type.id) && used.contains(type.id); });
    return types;
}

void compareSettingsOfProjects(Project from, Project to, const DifferenceList& list)
{
    const auto clashesBefore = std::erase_if(from.settings, isClashMark);
    if (const auto clashes = std::erase_if(to.settings, isClashMark); clashes != clashesBefore) {
        list.add(Change::Changed, "project",
                 changeText(Message::tr("Open clashes"), std::to_string(clashesBefore), std::to_string(clashes)));
    }
    compareNamed(from.settings, to.settings, &Setting::name, "setting", Message::tr("the setting “%1”"), list);
}

/// Counted for each scenario. One that was corrected is removed and added.
void comparePlaytests(const Project& from, const Project& to, const DifferenceList& list)
{
    if (from.playtests == to.playtests)
        return;
    Shared<std::vector<Playtest>> before = from.playtests;
    followRenamings(before, renamingsBetween(from, to));
    const auto tell = [&](Change change, const Message& text, const std::vector<Playtest>& playtests) {
        std::map<std::string, int> counts;
        for (const Playtest& playtest : playtests)
            ++counts[playtest.scenario];
        for (const auto& [scenario, count] : counts)
            list.add(change, "playtest", Message(text).arg(scenario).arg(count));
    };
    tell(Change::Removed, Message::tr("playtests of “%1” removed: %2"), playtestsWithout(*before, *to.playtests));
    tell(Change::Added, Message::tr("playtests of “%1” added: %2"), playtestsWithout(*to.playtests, *before));
    const auto places = placesOfReplays(*before);
    std::vector<Playtest> changed;
    std::ranges::copy_if(*to.playtests, std::back_inserter(changed), [&](const Playtest& game) {
        const auto place = places.find(game.replay.id);
        return place != places.end() && (*before)[place->second] != game;
    });
    tell(Change::Changed, Message::tr("playtests of “%1” changed: %2"), changed);
}

} // namespace

const ProjectScenario* earlierVersion(const Project& from, const Project& to, std::string_view scenario)
{
    if (const ProjectScenario* same = from.findScenario(scenario))
        return same;
    for (std::size_t index = 0; index < std::min(from.scenarios.size(), to.scenarios.size()); ++index) {
        if (to.scenarios[index]->name == scenario && to.findScenario(from.scenarios[index]->name) == nullptr)
            return &*from.scenarios[index];
    }
    return nullptr;
}

std::vector<Difference> differences(const Scenario& from, const Scenario& to)
{
    std::vector<Difference> found;
    Glossary glossary(to);
    glossary.add(from.cards);
    const DifferenceList list{found, glossary, to.name};
    compareBodies(from, to, list);
    compareCardsAndDecks(from.cards, to.cards, from.decks, to.decks, list);
    compareLayouts(from.layouts, to.layouts, list);
    if (found.empty() && from != to)
        list.add(Change::Changed, "scenario", otherChange());
    return found;
}

std::vector<Difference> differences(const Project& from, const Project& to)
{
    std::vector<Difference> found;
    Glossary glossary(*to.cards);
    glossary.add(*from.cards);
    for (const Shared<ProjectScenario>& scenario : to.scenarios)
        glossary.add(*scenario);
    const DifferenceList shared{found, glossary};
    compareCardsAndDecks(*from.cards, *to.cards, *from.decks, *to.decks, shared);
    compareTileTypes(*from.tileTypes, typesToTell(from, to), shared);
    compareLayouts(*from.layouts, *to.layouts, shared);
    compareSettingsOfProjects(from, to, shared);
    comparePlaytests(from, to, shared);

    std::vector<const ProjectScenario*> kept;
    for (const Shared<ProjectScenario>& now : to.scenarios) {
        if (const ProjectScenario* was = earlierVersion(from, to, now->name))
            kept.push_back(was);
        else
            shared.addOrRemove(true, "scenario", Message::tr("the scenario “%1”").arg(now->name));
    }
    std::vector<const ProjectScenario*> keptInOldOrder;
    for (const Shared<ProjectScenario>& was : from.scenarios) {
        if (std::ranges::find(kept, &*was) != kept.end())
            keptInOldOrder.push_back(&*was);
        else
            shared.addOrRemove(false, "scenario", Message::tr("the scenario “%1”").arg(was->name));
    }
    if (kept != keptInOldOrder)
        shared.add(Change::Changed, "scenario", Message::tr("the order of the scenarios changes"));

    // With the later project's tile types, which leaves only what a scenario does differently.
    Project followed = from;
    setSharedTileTypes(followed, *to.tileTypes);
    for (const Shared<ProjectScenario>& now : to.scenarios) {
        if (const ProjectScenario* was = earlierVersion(followed, to, now->name))
            compareInProjects(*was, *now, to, {found, glossary, now->name});
    }
    if (found.empty() && from != to)
        shared.add(Change::Changed, "project", otherChange());
    return found;
}

} // namespace hexwright
