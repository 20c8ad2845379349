#include "formats/unreal/unreal_rows.h"

#include "catalog/all_rules.h"
#include "formats/picture_files.h"
#include "formats/unique_names.h"
#include "grid/geometry.h"
#include "model/card_fields.h"
#include "model/parameter_walk.h"
#include "qtbase/text.h"
#include "render/colors.h"
#include "sentences/sentences.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"
#include "view/art.h"

#include <QRegularExpression>

#include <tuple>

namespace hexwright::unreal {
namespace {

constexpr std::string_view rulesType = "EHexwrightRules";

template <typename Enum>
struct TypeName {
    std::string_view text;
};

/// In the order of the header.
constexpr std::tuple enumTypes{
    TypeName<GridKind>{"EHexwrightGrid"},         TypeName<Terrain>{"EHexwrightTerrain"},
    TypeName<TileRule>{"EHexwrightTileRule"},     TypeName<PieceKind>{"EHexwrightPieceKind"},
    TypeName<LaneAxis>{"EHexwrightLaneAxis"},     TypeName<TriggerKind>{"EHexwrightTriggerKind"},
    TypeName<EffectKind>{"EHexwrightEffectKind"}, TypeName<Stat>{"EHexwrightStat"},
    TypeName<CardKind>{"EHexwrightCardKind"},     TypeName<DeckRole>{"EHexwrightDeckRole"},
    TypeName<Occasion>{"EHexwrightOccasion"},     TypeName<Aiming>{"EHexwrightAim"},
    TypeName<Trait>{"EHexwrightTrait"},           TypeName<Party>{"EHexwrightParty"},
    TypeName<Allegiance>{"EHexwrightSide"},       TypeName<Pick>{"EHexwrightPick"},
    TypeName<Quantity>{"EHexwrightQuantity"}};

template <typename Enum>
Value keyword(Enum value)
{
    return enumValue(std::get<TypeName<Enum>>(enumTypes).text, nameOf(Enum{}), nameOf(value));
}

template <typename Enum>
Enumeration enumeration(TypeName<Enum> type)
{
    const auto names = namesOf(Enum{});
    return {type.text, {names.begin(), names.end()}};
}

/// As JSON, since a TMap would take keys that differ only in letter case for one.
Value propertiesValue(const Properties& properties)
{
    return valueOf(properties.empty() ? std::string() : jsonProperties(properties));
}

Value cellsValue(const std::vector<Cell>& cells)
{
    return arrayValue(cells, [](Cell cell) { return valueOf(cell); });
}

/// In the units of a position, from those of a sprite.
Value lengthsValue(double across, double down)
{
    return valueOf(Point{across / Sprite::fineness, down / Sprite::fineness});
}

std::vector<std::string> typeIdsOf(const Scenario& scenario)
{
    std::vector<std::string> ids;
    for (const TileTypeIndex type : allTileTypes(scenario.tileTypes))
        ids.emplace_back(tileTypeId(scenario.tileTypes, type));
    return ids;
}

/// "/Game/Tiles/Lava.Lava", from that, from "/Game/Tiles/Lava", or from what Copy Reference gives.
std::string objectPath(const std::string& type, const std::string& typed)
{
    static const QRegularExpression path(QRegularExpression::anchoredPattern(
        R"((?:[\w/.]+')?((?:/[^\s/.'"\\,:]+)+/([^\s/.'"\\,:]+))(\.[^\s/.'"\\,:]+)?'?)"));
    const QRegularExpressionMatch match = path.match(qstring(typed).trimmed());
    if (!match.hasMatch()) {
        throw Error(Message::tr("the mapping gives “%1” the asset “%2”, which is no path such as /Game/Tiles/Lava")
                        .arg(type)
                        .arg(typed));
    }
    return (match.captured(1) + (match.hasCaptured(3) ? match.captured(3) : '.' + match.captured(2))).toStdString();
}

} // namespace

std::vector<Enumeration> enumerations()
{
    const auto all = [](auto... types) {
        return std::vector{Enumeration{rulesType, namesOfAllRules()}, enumeration(types)...};
    };
    return std::apply(all, enumTypes);
}

RowNames::RowNames(const std::vector<std::string>& ids) : m_names(ids.size())
{
    UniqueNames names;
    names.take("None"); // Unreal's word for no name
    for (const bool valid : {true, false}) {
        for (std::size_t i = 0; i < ids.size(); ++i) {
            if ((UniqueNames::plain(ids[i]) == ids[i]) == valid) {
                m_names[i] = names.take(ids[i]);
                m_firstWithId.emplace(ids[i], i);
            }
        }
    }
}

Value RowNames::referenceTo(std::string_view id) const
{
    const auto found = m_firstWithId.find(id);
    return rowNameValue(id.empty() || found == m_firstWithId.end() ? std::string() : m_names[found->second]);
}

Rows::Rows(const WriteRequest& request)
    : m_request(request), m_scenario(request.scenario), m_types(typeIdsOf(m_scenario)),
      m_cards(idsOf(m_scenario.cards, &Card::id)), m_lanes(idsOf(m_scenario.lanes, &Lane::name)), m_glossary(m_scenario)
{
    const auto noteSet = [this]<typename Part>(const Part& part) {
        if constexpr (std::is_same_v<Part, UnitSet>) {
            m_sets.push_back(&part);
            m_setNames.emplace(&part, "Set" + std::to_string(m_sets.size()));
        }
    };
    forEachPart(m_scenario.triggers, noteSet);
    for (const Card& card : m_scenario.cards)
        forEachPart(card.effects, noteSet);
    for (const HeldAbility& held : abilitiesIn(m_scenario))
        forEachPart(held.ability, noteSet);

    for (const std::string& id : typeIdsOf(m_scenario)) {
        const auto asset = request.choices.assets.find(id);
        m_assets.push_back(asset == request.choices.assets.end() ? std::string() : objectPath(id, asset->second));
    }
}

template <typename Part>
Value Rows::structs(const std::vector<Part>& parts) const
{
    return arrayValue(parts, [this](const Part& part) { return valueOf(this->of(part)); });
}

Value Rows::cards(const std::vector<std::string>& ids) const
{
    return arrayValue(ids, [this](const std::string& id) { return m_cards.referenceTo(id); });
}

Value Rows::display(const std::string& key, const std::string& text) const
{
    return displayValue(m_request.stem().toStdString(), key, text);
}

Record Rows::scenario() const
{
    return {"FHexwrightScenarioRow",
            {{"Title", display("Title", m_scenario.name)},
             {"Revision", valueOf(m_request.revision)},
             {"Rules", enumValue(rulesType, defaultRules()->name, m_scenario.rules->name)},
             {"Grid", keyword(m_scenario.grid)},
             {"bPointy", valueOf(m_scenario.tiling().pointy)},
             {"Briefing", display("Briefing", m_scenario.briefing)},
             {"Options", valueOf(m_scenario.options.empty() ? std::string() : optionsJson(m_scenario.options))},
             {"Properties", propertiesValue(m_scenario.properties)}}};
}

Record Rows::tileType(TileTypeIndex type) const
{
    const std::vector<TileType>& own = m_scenario.tileTypes;
    static const TileType builtIn;
    const TileType& declared = type < firstCustomType ? builtIn : own[type - firstCustomType];
    const TileBehaviour behaviour = behaviourOf(own, type);
    const TileArt* art = artOf(own, type);
    return {"FHexwrightTileTypeRow",
            {{"Id", valueOf(std::string(tileTypeId(own, type)))},
             {"Title", display("TileType." + m_types.at(type - 1U), tileTypeTitle(own, type).english())},
             {"Terrain", keyword(terrainOf(own, type))},
             {"Color", valueOf(tileColor(own, type))},
             {"Asset", assetValue(m_assets[type - 1U])},
             {"PictureFile", valueOf(pictureFileName(m_request, declared.picture))},
             {"MoveCost", valueOf(int{behaviour.moveCost})},
             {"bBlocksSight", valueOf(behaviour.blocksSight)},
             {"Abilities", structs(declared.abilities)},
             {"Variants", structs((art == nullptr ? builtIn.art : *art).variants)}}};
}

Record Rows::tile(Cell cell, Tile tile) const
{
    const TileDetails& details = m_scenario.tiles.detailsAt(cell);
    Record record{"FHexwrightTileRow",
                  {{"At", valueOf(cell)},
                   {"Position", valueOf(centreOf(m_scenario.tiling(), cell))},
                   {"Type", rowNameValue(m_types.at(tile.type - 1U))},
                   {"Terrain", keyword(terrainOf(m_scenario.tileTypes, tile.type))},
                   {"Asset", assetValue(m_assets[tile.type - 1U])},
                   {"Level", valueOf(int{tile.level})},
                   {"Owner", valueOf(int{tile.owner})},
                   {"Rule", keyword(details.rule)},
                   {"Config", valueOf(details.config)},
                   {"Stockpile", valueOf(details.stockpile)},
                   {"Garrison", valueOf(details.garrison)},
                   {"Properties", propertiesValue(details.properties)}}};
    return withLook(std::move(record), cell, tile);
}

/// With what chance has picked, so that a client needs no dice of ours.
Record Rows::withLook(Record record, Cell cell, Tile tile) const
{
    const auto shown = shownSprite(m_scenario.tileTypes, m_scenario.grid, cell, tile);
    const Look look = shown ? shown->look : Look{};
    const int turn = look.turn * (m_scenario.grid == GridKind::Hex ? 60 : 90);
    // A flip top to bottom is one left to right and half a turn.
    record.members.insert(record.members.end(), {Member{"Variant", valueOf(look.variant - 1)},
                                                 Member{"bMirrored", valueOf(look.flippedAcross != look.flippedDown)},
                                                 Member{"Degrees", valueOf((turn + 180 * look.flippedDown) % 360)}});
    return record;
}

Record Rows::decoration(const std::string& layer, Cell cell, Tile tile) const
{
    Record record{"FHexwrightDecorationRow",
                  {{"Layer", rowNameValue(layer)},
                   {"At", valueOf(cell)},
                   {"Position", valueOf(centreOf(m_scenario.tiling(), cell))},
                   {"Type", rowNameValue(m_types.at(tile.type - 1U))}}};
    return withLook(std::move(record), cell, tile);
}

Record Rows::of(const DecorationLayer& layer)
{
    return {"FHexwrightLayerRow",
            {{"Id", valueOf(layer.name)},
             {"bVisible", valueOf(layer.visible)},
             {"bBelow", valueOf(layer.below)},
             {"Opacity", valueOf(layer.opacity)},
             {"Offset", lengthsValue(layer.left, layer.top)}}};
}

Record Rows::of(const Sprite& sprite) const
{
    return {"FHexwrightSprite",
            {{"PictureFile", valueOf(pictureFileName(m_request, sprite.picture))},
             {"PartCorner", valueOf(Cell{sprite.part.left, sprite.part.top})},
             {"PartSize", valueOf(Cell{sprite.part.width, sprite.part.height})},
             {"Corner", lengthsValue(sprite.place.left, sprite.place.top)},
             {"Size", lengthsValue(sprite.place.width, sprite.place.height)}}};
}

Record Rows::of(const Piece& piece) const
{
    return {"FHexwrightPieceRow",
            {{"Kind", keyword(piece.kind)},
             {"At", valueOf(piece.at)},
             {"Position", valueOf(centreOf(m_scenario.tiling(), piece.at))},
             {"Id", valueOf(piece.name)},
             {"Seat", valueOf(piece.seat)},
             {"Team", valueOf(piece.teamOrSeat())},
             {"Card", m_cards.referenceTo(piece.card)},
             {"Rad", valueOf(piece.rad)},
             {"Facing", valueOf(piece.facing)},
             {"Degrees", valueOf(m_scenario.tiling().degreesOf(piece.facing))},
             {"Count", valueOf(piece.count)},
             {"bFlipped", valueOf(piece.flipped)},
             {"Lane", m_lanes.referenceTo(piece.lane)},
             {"Heroes", cards(piece.heroes)},
             {"Loadout", cards(piece.loadout)},
             {"PictureFile", valueOf(pictureFileName(m_request, piece.picture))},
             {"Properties", propertiesValue(piece.properties)}}};
}

Record Rows::of(const Lane& lane)
{
    return {"FHexwrightLaneRow",
            {{"Id", valueOf(lane.name)}, {"Axis", keyword(lane.axis)}, {"Cells", cellsValue(lane.hexes)}}};
}

Record Rows::of(const Area& area)
{
    return {"FHexwrightAreaRow", {{"Id", valueOf(area.name)}, {"Cells", cellsValue(area.hexes)}}};
}

Record Rows::of(const Wave& wave) const
{
    return {"FHexwrightWaveRow",
            {{"Round", valueOf(wave.round)},
             {"Every", valueOf(wave.every)},
             {"Point", valueOf(wave.point)},
             {"Card", m_cards.referenceTo(wave.card)},
             {"Count", valueOf(wave.count)},
             {"Lane", m_lanes.referenceTo(wave.lane)},
             {"Until", valueOf(wave.until)},
             {"Grows", valueOf(wave.grows)}}};
}

Record Rows::of(const Trigger& trigger) const
{
    const bool ofKills = trigger.when == TriggerKind::Kills;
    return {"FHexwrightTriggerRow",
            {{"When", keyword(trigger.when)},
             {"Number", valueOf(trigger.number)},
             {"Subject", valueOf(ofKills ? std::string() : trigger.subject)},
             {"Card", m_cards.referenceTo(ofKills ? trigger.subject : std::string())},
             {"Effects", structs(trigger.effects)},
             {"bRepeat", valueOf(trigger.repeat)},
             {"If", structs(trigger.conditions)}}};
}

/// Adds the members for one parameter.
struct Rows::MemberAdder {
    const Rows& rows;
    std::vector<Member>& members;
    std::string name;
    const std::optional<Referent>& names;
    bool canBeNegative = false;

    void operator()(int number) const { members.push_back({name, valueOf(number)}); }
    void operator()(const std::optional<int>& number) const
    {
        if (canBeNegative)
            members.push_back({"bHas" + name, valueOf(number.has_value())});
        (*this)(number.value_or(canBeNegative ? 0 : -1));
    }
    void operator()(bool on) const { members.push_back({'b' + name, valueOf(on)}); }
    void operator()(const Properties& properties) const { members.push_back({name, propertiesValue(properties)}); }
    void operator()(const std::string& text) const
    {
        members.push_back({name, names ? rows.referenceTo(names->kind, text) : valueOf(text)});
    }
    void operator()(const Picture& picture) const
    {
        members.push_back({name + "File", valueOf(pictureFileName(rows.m_request, picture))});
    }
    void operator()(const std::optional<Cell>& at) const
    {
        members.push_back({"bHasCell", valueOf(at.has_value())});
        members.push_back({name, valueOf(at.value_or(Cell{}))});
    }
    void operator()(const UnitSet& set) const { members.push_back({name, rows.referenceTo(&set)}); }
    void operator()(const std::optional<UnitSet>& set) const
    {
        members.push_back({name, rows.referenceTo(set ? &*set : nullptr)});
    }
    void operator()(const Recipients& to) const
    {
        const auto* party = std::get_if<Party>(&to);
        (*this)(party != nullptr ? *party : Party::Self);
        members.push_back({name + "Set", rows.referenceTo(std::get_if<UnitSet>(&to))});
    }
    void operator()(const Amount& amount) const
    {
        const auto* reading = std::get_if<Reading>(&amount);
        Roll roll;
        if (const auto* number = std::get_if<int>(&amount))
            roll = {*number, *number};
        else if (reading == nullptr)
            roll = std::get<Roll>(amount);
        members.insert(members.end(), {Member{name, valueOf(roll.least)}, Member{name + "Most", valueOf(roll.most)},
                                       Member{"bHasReading", valueOf(reading != nullptr)},
                                       Member{"Reading", reading != nullptr ? valueOf(rows.of(*reading))
                                                                            : Value{"FHexwrightReading"}}});
    }
    template <typename Enum>
    void operator()(const std::optional<Enum>& word) const
    {
        members.push_back({"bHas" + name, valueOf(word.has_value())});
        (*this)(word.value_or(Enum{}));
    }
    template <typename Part>
    void operator()(const std::vector<Part>& parts) const
    {
        members.push_back({name, rows.structs(parts)});
    }
    void operator()(auto word) const { members.push_back({name, keyword(word)}); }
};

Record Rows::withParameters(Record record, const auto& thing, const auto& parameters) const
{
    for (const auto& parameter : parameters) {
        std::string name = capitalised(parameter.id);
        if (parameter.id == "name") // which is that of the row
            name = parameter.refersTo(ReferenceKind::Counter) ? "Counter" : "Title";
        parameter.visit(thing, MemberAdder{*this, record.members, name, parameter.names, parameter.min < 0});
    }
    return record;
}

Value Rows::referenceTo(ReferenceKind kind, const std::string& name) const
{
    if (kind == ReferenceKind::TileType) {
        const auto type = findTileType(m_scenario.tileTypes, name);
        return rowNameValue(type ? m_types.at(*type - 1U) : std::string());
    }
    if (kind == ReferenceKind::Card)
        return m_cards.referenceTo(name);
    return kind == ReferenceKind::Lane ? m_lanes.referenceTo(name) : valueOf(name);
}

Record Rows::of(const Effect& effect) const
{
    return withParameters({"FHexwrightEffect", {{"Kind", keyword(effect.kind)}}}, effect, effectParameters());
}

Value Rows::referenceTo(const UnitSet* set) const
{
    const auto found = m_setNames.find(set);
    return rowNameValue(found == m_setNames.end() ? std::string() : found->second);
}

Record Rows::of(const Ability& ability) const
{
    Record record{
        "FHexwrightAbility",
        {Member{"Sentence", valueOf(sentenceOf(ability, m_glossary).english())}, Member{"On", keyword(ability.on)}}};
    return withParameters(std::move(record), ability, abilityParameters());
}

Record Rows::of(const Reading& reading) const
{
    return withParameters({"FHexwrightReading", {{"Of", keyword(reading.of)}}}, reading, readingParameters());
}

Record Rows::of(const Condition& condition) const
{
    return withParameters({"FHexwrightCondition", {{"Reading", valueOf(of(condition.reading))}}}, condition,
                          conditionParameters());
}

Record Rows::of(const UnitSet& set) const
{
    return withParameters({"FHexwrightSetRow"}, set, setParameters());
}

Record Rows::of(const Temper& temper) const
{
    return withParameters({"FHexwrightTemper"}, temper, temperParameters());
}

Record Rows::of(const Card& card) const
{
    Record record = withParameters({"FHexwrightCardRow", {{"Id", valueOf(card.id)}}}, card, cardFields());
    Options stats;
    for (const CardField& field : fieldsOf(card)) {
        if (field.stat != nullptr)
            stats.emplace(field.id, field.valueIn(card));
    }
    record.members.push_back(
        {"OwnKind", valueOf(card.ownKind == nullptr ? std::string() : std::string(card.ownKind->id))});
    record.members.push_back({"Stats", valueOf(stats.empty() ? std::string() : optionsJson(stats))});
    const std::string key = "Card." + m_cards.referenceTo(card.id).text + '.';
    for (auto& [name, value] : record.members) {
        if (name == "Title" || name == "Text")
            value = display(key + name, name == "Title" ? card.title() : card.text);
    }
    return record;
}

Record Rows::of(const DeckEntry& entry) const
{
    return {"FHexwrightDeckEntry", {{"Card", m_cards.referenceTo(entry.card)}, {"Copies", valueOf(entry.copies)}}};
}

Record Rows::of(const Deck& deck) const
{
    return {"FHexwrightDeckRow",
            {{"Id", valueOf(deck.name)},
             {"Role", keyword(deck.role)},
             {"bShuffle", valueOf(deck.shuffle)},
             {"Cards", structs(deck.cards)}}};
}

} // namespace hexwright::unreal
