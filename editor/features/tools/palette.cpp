#include "tools/palette.h"

#include "canvas/ghost.h"
#include "edit/decoration_edits.h"
#include "edit/shared_tile_types.h"
#include "edit/tile_turner.h"
#include "forms/choices.h"
#include "model/game_type.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "tools/tool.h"
#include "view/art.h"
#include "view/rule_words.h"

namespace hexwright {

const TileType* tileTypeOnOffer(const Document& document, std::string_view id)
{
    const std::vector<TileType>& own = document.scenario().tileTypes;
    const std::optional<TileTypeIndex> known = findTileType(own, id);
    if (!known)
        return findSharedTileType(document.project(), id);
    return *known < firstCustomType ? nullptr : &own[*known - firstCustomType];
}

const TileArt* Palette::art(const Document& document) const
{
    if (!paintsType())
        return nullptr;
    if (const TileType* own = tileTypeOnOffer(document, type))
        return own->art.variants.empty() ? nullptr : &own->art;
    return artOf(document.scenario().tileTypes, findTileType({}, type).value_or(noTile));
}

std::string Palette::layer(Document& document) const
{
    if (!paintsType())
        return {};
    const std::string& current = document.layers()->current();
    const TileType* own = tileTypeOnOffer(document, type);
    if (!current.empty() || own == nullptr || !own->art.decoration)
        return current;
    const DecorationLayer* top = topLayer(document.scenario());
    return top == nullptr ? translated(Message::tr("Decoration")).toStdString() : top->name;
}

Ink Palette::ink(Document& document) const
{
    Ink ink{.roll = roll, .layer = layer(document)};
    if (paintsType()) {
        ink.type = findTileType(document.scenario().tileTypes, type).value_or(firstCustomType);
        ink.look = look;
    }
    const auto lays = [&](Paints part) {
        return ink.layer.empty() && (paints == part || paints == Paints::All) &&
               offers(document.scenario().rules, part);
    };
    if (lays(Paints::Level))
        ink.level = level;
    if (lays(Paints::Owner))
        ink.owner = owner;
    return ink;
}

PlacedSheet Palette::ghost(Document& document, std::span<const Cell> cells, const Symmetry& symmetry) const
{
    const Scenario& scenario = document.scenario();
    const TileType* own = tileTypeOnOffer(document, type);
    if (!paintsType() || own == nullptr)
        return inkGhost(scenario, cells, ink(document), symmetry);
    // The ghost holds a copy of the types that it is given, and needs only this one.
    Ink alone = ink(document);
    alone.type = firstCustomType;
    return inkGhost(
        {.grid = scenario.grid, .pointy = scenario.pointy, .tileTypes = std::vector{*own}, .tiles = scenario.tiles},
        cells, alone, symmetry);
}

std::function<Patch(std::vector<Cell>)> Palette::stroke(Document& document, const Symmetry& symmetry) const
{
    return [name = document.scenario().name, id = type, laid = ink(document), symmetry](std::vector<Cell> cells) {
        return Patch{paintTiles(name, {}, laid).title, [=, cells = std::move(cells)](Project& project) {
                         Ink used = laid;
                         if (used.type)
                             used.type = useTileType(project, name, id);
                         paintTiles(name, cells, used, symmetry).change(project);
                     }};
    };
}

void Palette::pick(const ScenarioBody& scenario, Cell cell, Tile picked)
{
    type = tileTypeId(scenario.tileTypes, picked.type);
    level = picked.level;
    owner = picked.owner;
    picked.look.bare = 0;
    const std::optional<ShownSprite> shown = shownSprite(scenario.tileTypes, scenario.grid, cell, picked);
    look = shown ? shown->look : Look{};
    if (paints == Paints::Type && picked.withoutLook() != Tile{picked.type})
        paints = Paints::All;
}

bool Palette::turn(const Document& document, const Isometry& way)
{
    if (art(document) == nullptr)
        return false;
    // As a picture that lies flat, whatever it shows.
    const std::array flat{TileType{.art = {.variants = {Sprite()}}}};
    const Look chosen = look;
    look.variant = 0;
    look = TileTurner(flat, document.scenario().tiling(), way)({.type = firstCustomType, .look = look}).look;
    look.variant = chosen.variant;
    return true;
}

void Palette::notePress(Cell cell)
{
    constexpr int rolls = 1000;
    if (std::exchange(m_pressed, cell) == cell)
        roll = (roll + 1) % rolls;
}

bool Palette::offers(Rules rules, Paints paints)
{
    const bool level = rules->offers(TileField::Level);
    const bool owner = rules->offers(TileField::Owner);
    return std::array{true, level, owner, level || owner}.at(static_cast<std::size_t>(paints));
}

Fields Palette::fields(Document& document)
{
    Fields fields;
    if (paintsType())
        addLayerChoice(fields, document);
    const Rules rules = document.scenario().rules;
    if (!offers(rules, Paints::All) || !layer(document).empty())
        return fields;
    const bool three = offers(rules, Paints::Level) && offers(rules, Paints::Owner);
    const std::array titles{Message::tr("Type"), Message::tr("Level"), Message::tr("Owner"),
                            three ? Message::tr("All three") : Message::tr("Both")};
    Choices choices;
    for (std::size_t index = 0; index < titles.size(); ++index) {
        if (offers(rules, static_cast<Paints>(index)))
            choices.add(std::to_string(index), translated(titles[index]));
    }
    fields.push_back(choiceField("paints", Message::tr("Paint"), std::to_string(static_cast<int>(paints)), choices,
                                 [this](const std::string& index) { paints = static_cast<Paints>(std::stoi(index)); }));
    const Ink laid = ink(document);
    if (laid.level) {
        fields.push_back(numberField("inkLevel", Message::tr("Level"), level, 1, highestLevelOf(document.scenario()),
                                     [this](int entered) { level = static_cast<std::uint8_t>(entered); }));
    }
    if (laid.owner) {
        fields.push_back(choiceField(
            "inkOwner", Message::tr("Owner"), std::to_string(owner), seatChoices(rules, Message::tr("Nobody")),
            [this](const std::string& seat) { owner = static_cast<std::uint8_t>(std::stoi(seat)); }));
    }
    return fields;
}

void addLayerChoice(Fields& fields, Document& document)
{
    const std::string& current = document.layers()->current();
    if (current.empty())
        return;
    fields.push_back(choiceField(
        "inkLayer", Message::tr("Layer"), current,
        withNone(nameChoices(namesIn(document.scenario().layers, &DecorationLayer::name)), Message::tr("Tiles")),
        [&document](const std::string& name) { document.layers()->setCurrent(name); }));
    fields.back().explain(Message::tr("The rules ignore what is on a decoration layer."));
}

Field indexField(QString key, const Message& label, int value, std::initializer_list<Message> titles,
                 std::function<void(int)> set)
{
    Choices choices;
    for (const Message& title : titles)
        choices.add(std::to_string(choices.keys.size()), translated(title));
    return choiceField(std::move(key), label, std::to_string(value), choices,
                       [set = std::move(set)](const std::string& index) { set(std::stoi(index)); });
}

} // namespace hexwright
