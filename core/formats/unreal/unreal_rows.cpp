#include "formats/unreal/unreal_rows.h"

#include "catalog/all_rules.h"
#include "formats/picture_files.h"
#include "formats/unique_names.h"
#include "grid/geometry.h"
#include "qtbase/text.h"
#include "render/colors.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"

#include <QRegularExpression>

namespace hexwright::unreal {
namespace {

constexpr std::string_view rulesType = "EHexwrightRules";

template <typename Enum>
constexpr std::string_view enumType;
template <>
constexpr std::string_view enumType<GridKind> = "EHexwrightGrid";
template <>
constexpr std::string_view enumType<Terrain> = "EHexwrightTerrain";
template <>
constexpr std::string_view enumType<TileRule> = "EHexwrightTileRule";
template <>
constexpr std::string_view enumType<PieceKind> = "EHexwrightPieceKind";
template <>
constexpr std::string_view enumType<LaneAxis> = "EHexwrightLaneAxis";
template <>
constexpr std::string_view enumType<TriggerKind> = "EHexwrightTriggerKind";
template <>
constexpr std::string_view enumType<EffectKind> = "EHexwrightEffectKind";
template <>
constexpr std::string_view enumType<Stat> = "EHexwrightStat";
template <>
constexpr std::string_view enumType<CardKind> = "EHexwrightCardKind";
template <>
constexpr std::string_view enumType<DeckRole> = "EHexwrightDeckRole";

template <typename Enum>
Value keyword(Enum value)
{
    return enumValue(enumType<Enum>, nameOf(Enum{}), nameOf(value));
}

template <typename Enum>
Enumeration enumeration()
{
    const auto names = namesOf(Enum{});
    return {enumType<Enum>, {names.begin(), names.end()}};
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
    return {Enumeration{rulesType, namesOfAllRules()},
            enumeration<GridKind>(),
            enumeration<Terrain>(),
            enumeration<TileRule>(),
            enumeration<PieceKind>(),
            enumeration<LaneAxis>(),
            enumeration<TriggerKind>(),
            enumeration<EffectKind>(),
            enumeration<Stat>(),
            enumeration<CardKind>(),
            enumeration<DeckRole>()};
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
      m_cards(idsOf(m_scenario.cards, &Card::id)), m_lanes(idsOf(m_scenario.lanes, &Lane::name))
{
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
             {"Briefing", display("Briefing", m_scenario.briefing)},
             {"Options", valueOf(m_scenario.options.empty() ? std::string() : optionsJson(m_scenario.options))},
             {"Properties", propertiesValue(m_scenario.properties)}}};
}

Record Rows::tileType(TileTypeIndex type) const
{
    const std::vector<TileType>& own = m_scenario.tileTypes;
    const Picture picture = type < firstCustomType ? Picture() : own[type - firstCustomType].picture;
    return {"FHexwrightTileTypeRow",
            {{"Id", valueOf(std::string(tileTypeId(own, type)))},
             {"Title", display("TileType." + m_types.at(type - 1U), tileTypeTitle(own, type).english())},
             {"Terrain", keyword(terrainOf(own, type))},
             {"Color", valueOf(tileColor(own, type))},
             {"Asset", assetValue(m_assets[type - 1U])},
             {"PictureFile", valueOf(pictureFileName(m_request, picture))}}};
}

Record Rows::tile(Cell cell, Tile tile) const
{
    const auto found = m_scenario.tiles.details().find(cell);
    const TileDetails details = found == m_scenario.tiles.details().end() ? TileDetails() : found->second;
    return {"FHexwrightTileRow",
            {{"At", valueOf(cell)},
             {"Position", valueOf(centreOf(m_scenario.grid, cell))},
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
}

Record Rows::of(const Piece& piece) const
{
    return {"FHexwrightPieceRow",
            {{"Kind", keyword(piece.kind)},
             {"At", valueOf(piece.at)},
             {"Position", valueOf(centreOf(m_scenario.grid, piece.at))},
             {"Id", valueOf(piece.name)},
             {"Seat", valueOf(piece.seat)},
             {"Team", valueOf(piece.teamOrSeat())},
             {"Card", m_cards.referenceTo(piece.card)},
             {"Rad", valueOf(piece.rad)},
             {"Facing", valueOf(piece.facing)},
             {"Count", valueOf(piece.count)},
             {"bFlipped", valueOf(piece.flipped)},
             {"Lane", m_lanes.referenceTo(piece.lane)},
             {"Heroes", cards(piece.heroes)},
             {"Loadout", cards(piece.loadout)},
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
             {"Lane", m_lanes.referenceTo(wave.lane)}}};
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
             {"bRepeat", valueOf(trigger.repeat)}}};
}

Record Rows::of(const Effect& effect) const
{
    return {"FHexwrightEffect",
            {{"Kind", keyword(effect.kind)},
             {"Amount", valueOf(effect.amount)},
             {"Stat", keyword(effect.stat)},
             {"Rounds", valueOf(effect.rounds)},
             {"Card", m_cards.referenceTo(effect.card)},
             {"Point", valueOf(effect.point)},
             {"Lane", m_lanes.referenceTo(effect.lane)},
             {"Genus", valueOf(effect.genus)},
             {"Count", valueOf(effect.count.value_or(-1))},
             {"bHasCell", valueOf(effect.at.has_value())},
             {"At", valueOf(effect.at.value_or(Cell{}))},
             {"Type", typeReference(effect.type)},
             {"Text", valueOf(effect.text)}}};
}

Value Rows::typeReference(const std::string& id) const
{
    const auto type = findTileType(m_scenario.tileTypes, id);
    return rowNameValue(type ? m_types.at(*type - 1U) : std::string());
}

Record Rows::of(const Temper& temper)
{
    return {"FHexwrightTemper",
            {{"Title", valueOf(temper.name)},
             {"Anger", valueOf(temper.anger)},
             {"Hp", valueOf(temper.hp)},
             {"Ap", valueOf(temper.ap)},
             {"Damage", valueOf(temper.damage)}}};
}

Record Rows::of(const Card& card) const
{
    const std::string key = "Card." + m_cards.referenceTo(card.id).text;
    return {"FHexwrightCardRow",
            {{"Id", valueOf(card.id)},
             {"Title", display(key + ".Title", card.title())},
             {"Kind", keyword(card.kind)},
             {"Text", display(key + ".Text", card.text)},
             {"PictureFile", valueOf(pictureFileName(m_request, card.picture))},
             {"Cost", valueOf(card.cost)},
             {"Hp", valueOf(card.hp)},
             {"Ap", valueOf(card.ap)},
             {"Armour", valueOf(card.armour)},
             {"MinDamage", valueOf(card.minDamage)},
             {"MaxDamage", valueOf(card.maxDamage)},
             {"Range", valueOf(card.range)},
             {"AttackAp", valueOf(card.attackAp)},
             {"Push", valueOf(card.push)},
             {"Bounty", valueOf(card.bounty)},
             {"Tempers", structs(card.tempers)},
             {"Genus", valueOf(card.genus)},
             {"bSwarm", valueOf(card.swarm)},
             {"EvolvesTo", m_cards.referenceTo(card.evolvesTo)},
             {"Spawns", m_cards.referenceTo(card.spawns)},
             {"Effects", structs(card.effects)},
             {"Properties", propertiesValue(card.properties)}}};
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
