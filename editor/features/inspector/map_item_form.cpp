#include "catalog/all_rules.h"
#include "edit/field_edits.h"
#include "edit/lane_edits.h"
#include "edit/scenario_edits.h"
#include "edit/tile_carrier.h"
#include "inspector/forms.h"
#include "model/game_type.h"
#include "model/limits.h"
#include "model/tile_config.h"
#include "serial/typed_value.h"
#include "view/lane_signs.h"
#include "view/rule_words.h"

namespace hexwright {
namespace {

using Rename = Patch (*)(std::string scenario, int index, std::string name);

/// Names must differ, so each lane or area has a row of its own.
template <typename Item>
void addNameFields(Fields& fields, Document& document, const QString& key, const std::vector<Item>& items,
                   const std::vector<int>& indices, Rename rename)
{
    for (const int index : indices) {
        const auto set = [&document, index, rename](const std::string& name) {
            document.apply(rename(document.viewpoint().scenario, index, name));
        };
        fields.push_back(textField(indices.size() == 1 ? key : key + QString::number(index), Message::tr("Name"),
                                   items[index].name, set));
        fields.back().explain(Message::tr("Whatever names it follows when it is renamed."));
    }
}

Message walkersOf(const Scenario& scenario, int lane)
{
    if (std::ranges::count(laneArrivalsOf(scenario), lane, &LaneArrival::lane) > 0)
        return Message::tr("Units walk it as the arrows show, to the end that is farther from where they arrive.");
    return Message::tr("Nobody walks this lane yet. Put a breeder on it, or a spawn point with a wave.");
}

void addLaneFields(Fields& fields, Document& document, const std::vector<int>& indices)
{
    const ScenarioBinder scenario = scenarioBinder(fields, document);
    addNameFields(fields, document, "laneName", scenario->lanes, indices, renameLane);
    const Binder<Lane> lane = scenario.elements("lane", &ScenarioBody::lanes, indices);
    lane.enumeration("axis", Message::tr("Axis"), &Lane::axis);
    const auto widen = [&document, indices](int width) {
        const MapPart all = withTwins(document.scenario(), {.lanes = indices}, document.symmetry());
        document.apply(widenLanes(document.viewpoint().scenario, all.lanes, width));
    };
    const int width = lane->width;
    lane.add(numberField("lane.width", Message::tr("Width"), width, 1, limits::laneWidth, widen))
        .mixIf(std::ranges::any_of(indices, [&](int index) { return scenario->lanes[index].width != width; }));
    if (indices.size() == 1 && (scenario->rules->reads(ScenarioList::Waves) || !scenario->rules->isPlayable()))
        lane.add(noteField("laneHint", walkersOf(document.scenario(), indices.front())));
}

void addAreaFields(Fields& fields, Document& document, const std::vector<int>& indices)
{
    addNameFields(fields, document, "areaName", document.scenario().areas, indices, renameArea);
    fields.push_back(noteField("areaHint", Message::tr("A trigger can fire when a hero enters an area.")));
}

/// For the selected tiles, of which `values` has one of each sort.
template <typename T>
Binder<T> tileBinder(Fields& fields, Document& document, const Selection& selection, std::vector<const T*> values,
                     void (*changeAll)(TileMap&, std::span<const Cell>, const std::function<void(T&)>&))
{
    const auto commit = [&document, &selection, changeAll](const Message& title,
                                                           const std::function<void(T&)>& change) {
        const auto edit = [changeAll, change, cells = Shared(selection.part().tiles)](ProjectScenario& edited) {
            const TileMap before = edited.tiles;
            changeAll(edited.tiles, *cells, change);
            const auto isRetyped = [&](Cell cell) { return edited.tiles.at(cell).type != before.at(cell).type; };
            if (std::ranges::any_of(*cells, isRetyped))
                keepLooks(before, edited);
        };
        document.applyLarge(changeScenario(document.viewpoint().scenario, title, edit), selection.part().tiles.size());
    };
    return {fields, std::move(values), commit, "tile."};
}

void addUnitField(const Binder<TileDetails>& details, const std::vector<Card>& cards)
{
    const UnitIndex units(cards);
    if (units.all().empty())
        return;
    // The usual kind needs no config.
    const Card* usual = units.named(defaultUnitId);
    const auto keyOf = [&](const Card* unit) { return unit == nullptr || unit == usual ? std::string() : unit->id; };
    const auto chosen = [&](const TileDetails& each) { return keyOf(units.chosenBy(each.config)); };
    Choices choices;
    choices.add("", usual == nullptr ? translated(Message::tr("Army")) : qstring(usual->title()));
    for (const Card* unit : units.all()) {
        if (unit != usual)
            choices.add(unit->id, qstring(unit->title()));
    }
    const auto choose = [](TileDetails& edited, const std::string& id) {
        if (!id.empty() || nameInConfig(edited.config))
            edited.config = id.empty() ? "" : configFor(id);
    };
    details.choice("unit", Message::tr("Unit"), chosen(*details), choices, choose)
        .mixIf(details.differ(chosen))
        .explain(Message::tr("What it spawns, and what its garrison is made of."));
}

void addDetailFields(Fields& fields, Document& document, const Binder<TileDetails>& details, bool alone)
{
    const Rules rules = document.scenario().rules;
    const bool inUse = std::ranges::any_of(details.all(), [](const TileDetails* each) {
        return *each != TileDetails{.properties = each->properties, .unknown = each->unknown};
    });
    if (!rules->offers(TileField::Rule) && !inUse)
        return;
    const Message title =
        titlesOfRules([](Rules each) { return each->reads(TileField::Rule); }, Message::tr("%1 and %2"));
    details.add(alone ? sectionField("tileDetails", title, inUse) : headingField("tileDetails", title))
        .explain(Message::tr("For the territory rules. The arena does not read these."));
    details.enumeration("rule", Message::tr("Rule"), &TileDetails::rule);
    addUnitField(details, document.scenario().cards);
    offerUnitCards(fields, document);
    const Message config = Message::tr("Configuration");
    const auto configure = [](TileDetails& edited, const std::string& typed) {
        edited.config = typed.empty() || typed == "null" ? "" : jsonOfTyped(typed);
    };
    details
        .add(
            textField(details.key("config"), config, typedOfJson(details->config), details.changing(config, configure)))
        .mixIf(details.differ(&TileDetails::config))
        .explain(Message::tr("The id of the tile’s unit, or any data of your own."));
    details.number("stockpile", Message::tr("Stockpile"), &TileDetails::stockpile, 0);
    details.number("garrison", Message::tr("Garrison"), &TileDetails::garrison, 0);
}

void addTileFields(Fields& fields, Document& document, const Selection& selection, bool alone)
{
    const Scenario& scenario = document.scenario();
    const std::vector<Tile> distinct = distinctTiles(scenario.tiles, selection.part().tiles);
    if (distinct.empty())
        return;
    std::vector<const Tile*> values;
    values.reserve(distinct.size());
    for (const Tile& each : distinct)
        values.push_back(&each);
    const Binder<Tile> tile = tileBinder(fields, document, selection, std::move(values), changeTiles);
    const Message type = Message::tr("Type");
    const auto retype = [&document, set = tile.changing(type, [](Tile& edited, TileTypeIndex index) {
        edited.type = index;
    })](const std::string& id) {
        if (const auto index = findTileType(document.scenario().tileTypes, id))
            set(*index);
    };
    tile.add(choiceField(tile.key("type"), type, tileTypeId(scenario.tileTypes, tile->type), tileTypeChoices(scenario),
                         retype))
        .mixIf(tile.differ(&Tile::type));
    addLookFields(tile, scenario);
    // A value that the rules do not read still shows, or it could never be cleared.
    const auto shows = [&](TileField field, std::uint8_t Tile::* member) {
        return scenario.rules->offers(field) ||
               std::ranges::any_of(distinct, [&](Tile each) { return each.*member != plainTile.*member; });
    };
    if (shows(TileField::Level, &Tile::level))
        tile.number("level", Message::tr("Level"), &Tile::level, 0,
                    std::max<int>(highestLevelOf(scenario), tile->level));
    if (shows(TileField::Owner, &Tile::owner)) {
        const auto own = [](Tile& owned, const std::string& seat) {
            owned.owner = static_cast<std::uint8_t>(std::stoi(seat));
        };
        tile.choice("owner", Message::tr("Owner"), std::to_string(tile->owner),
                    seatChoices(scenario.rules, Message::tr("Nobody")), own)
            .mixIf(tile.differ(&Tile::owner));
    }
    const Binder<TileDetails> details =
        tileBinder(fields, document, selection, detailsAt(scenario.tiles, selection.part().tiles), changeDetails);
    addDetailFields(fields, document, details, alone);
    addPropertyFields(details, alone);
}

} // namespace

Fields selectionForm(Document& document, Selection& selection)
{
    const MapPart& part = selection.part();
    Fields fields;
    // Things of one sort need no section of their own.
    const auto begin = [&](const char* key, Message title, std::size_t count) {
        if (count > 0 && count < part.size())
            fields.push_back(sectionField(key, std::move(title).arg(static_cast<std::int64_t>(count))));
        return count > 0;
    };
    addPieceFields(fields, document, selection);
    if (begin("selectedLanes", Message::tr("Lanes (%1)"), part.lanes.size()))
        addLaneFields(fields, document, part.lanes);
    if (begin("selectedAreas", Message::tr("Areas (%1)"), part.areas.size()))
        addAreaFields(fields, document, part.areas);
    if (begin("selectedTiles", Message::tr("Tiles (%1)"), part.tiles.size()))
        addTileFields(fields, document, selection, part.tiles.size() == part.size());
    return fields;
}

} // namespace hexwright
