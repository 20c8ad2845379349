#include "catalog/all_rules.h"
#include "grid/footprints.h"
#include "serial/card_json.h"
#include "serial/file_header.h"
#include "serial/game_json.h"
#include "serial/json_document.h"
#include "serial/layer_json.h"
#include "serial/picture_json.h"
#include "serial/scenario_json.h"
#include "serial/scenario_keys.h"
#include "serial/target_keys.h"
#include "serial/tile_json.h"

#include <cmath>

namespace hexwright {
namespace {

JsonFields readHeader(const JsonValue& root)
{
    return readFileHeader(root, {scenarioJsonFormat, scenarioJsonVersion, Message::tr("scenario")});
}

std::vector<Cell> readRuns(const JsonValue& list)
{
    std::vector<Cell> cells;
    for (const JsonValue run : list.items()) {
        std::vector<int> numbers;
        for (const JsonValue number : run.items())
            numbers.push_back(numbers.size() < 2 ? number.integer(-limits::coordinate, limits::coordinate)
                                                 : number.integer(1, limits::mapSide));
        if (numbers.size() < 2 || numbers.size() > 3)
            run.fail(Message::tr("expected two coordinates, such as [4, 5]"));
        numbers.resize(3, 1);
        for (int down = 0; down < numbers[2]; ++down)
            cells.push_back({numbers[0], numbers[1] + down});
        if (cells.size() > std::size_t{limits::mapSide} * limits::mapSide)
            run.fail(mapTooLarge().diagnostic().cause);
    }
    return sortedCells(std::move(cells));
}

Options readOptions(JsonFields& fields, std::string_view key)
{
    Options options;
    if (const auto object = fields.find(key)) {
        for (const JsonValue option : object->members()) {
            if (option.type() != JsonType::Null)
                options.emplace(option.key(), readOption(option));
        }
    }
    return options;
}

/// Reads a list whose items each have an `identity` of their own.
template <typename Item>
void readDistinct(JsonFields& fields, std::string_view key, std::vector<Item>& target,
                  Item (*readItem)(const JsonValue&), std::string Item::* identity, void (*checkCount)(std::size_t))
{
    std::set<std::string> seen;
    fields.readList(key, target, [&](const JsonValue& value) {
        Item item = readItem(value);
        if (!seen.insert(item.*identity).second)
            value.fail(Message::tr("“%1” is there twice").arg(item.*identity));
        if (checkCount != nullptr)
            value.check([&] { checkCount(seen.size()); });
        return item;
    });
}

Card readCardWithId(const JsonValue& value)
{
    Card card = readCard(value);
    if (card.id.empty())
        value.fail(Message::tr("“%1” is missing").arg("id"));
    return card;
}

std::vector<CardLayout> readLayouts(const JsonValue& list)
{
    std::vector<CardLayout> layouts;
    std::set<std::string> seen;
    for (const JsonValue item : list.items()) {
        if (const std::string& name = layouts.emplace_back(readCardLayout(item)).name; !seen.insert(name).second)
            item.fail(Message::tr("“%1” is there twice").arg(name));
    }
    return layouts;
}

/// What was read while the text was parsed.
struct StreamedTiles {
    TileReader tiles;
    LayerReader layers;
    std::optional<Error> error;
};

/// Of the text that a file of version 1 has under a piece's "picture", what names none of its pictures.
void setAsideOlderPictures(const JsonValue& root, std::vector<Piece>& pieces)
{
    std::set<std::string_view> ids;
    if (const auto list = JsonFields(root).find("pictures")) {
        for (const JsonValue item : list->items())
            ids.insert(JsonFields(item).require("id").text());
    }
    for (Piece& piece : pieces) {
        if (!ids.contains(piece.picture.key()) && setAsideOlderPicture(piece))
            root.noticeOnce("older picture", [] {
                return Message::tr("a piece's “picture” names none of “pictures”, so it is kept as “%1”")
                    .arg(olderKeyFor("picture"));
            });
    }
}

Scenario readScenarioWith(const JsonValue& root, StreamedTiles& streamed, PictureBytes pictures,
                          const ReadSideFile& readSideFile)
{
    JsonFields fields = readHeader(root);
    if (streamed.error)
        throw Error(*streamed.error);

    Scenario scenario;
    fields.read("name", scenario.name);
    scenario.rules = defaultRules();
    if (const auto rules = fields.find("rules"))
        rules->check([&, name = rules->text()] { scenario.rules = rulesNamed(name); });
    fields.read("grid", scenario.grid);
    const KeyReader<Scenario> keys{fields, scenario};
    keys.newer("pointy", &Scenario::pointy);
    fields.read("briefing", scenario.briefing);
    scenario.options = readOptions(fields, "options");
    scenario.thresholds = readOptions(fields, "thresholds");
    fields.read("targets", scenario.targets);
    fields.read("properties", scenario.properties);
    readDistinct(fields, "tileTypes", scenario.tileTypes, readTileType, &TileType::id, checkTileTypeCount);
    if (const auto list = fields.find("tiles")) {
        for (const JsonValue tile : list->items())
            streamed.tiles.read(tile);
    }
    scenario.tiles = streamed.tiles.finish(scenario);
    fields.readNewer("layers",
                     [&](const JsonValue& list) { scenario.layers = streamed.layers.finish(list, scenario); });
    fields.readList("pieces", scenario.pieces, readPiece);
    fields.read("lanes", scenario.lanes);
    fields.read("areas", scenario.areas);
    fields.read("waves", scenario.waves);
    fields.readList("triggers", scenario.triggers, readTrigger);
    readDistinct(fields, "cards", scenario.cards, readCardWithId, &Card::id, checkCardCount);
    readDistinct(fields, "decks", scenario.decks, readDeck, &Deck::name, nullptr);
    fields.readList("checks", scenario.checks, readSavedCheck);
    fields.read("accepted", scenario.accepted);
    if (const auto locked = fields.find("locked"))
        scenario.locked = readRuns(*locked);
    fields.read("sketch", scenario.sketch);
    keys.newer("source", &Scenario::source);
    fields.readNewer("layouts", [&](const JsonValue& list) { scenario.layouts = readLayouts(list); });
    if (const auto version = JsonFields(root).find("version"); version && version->real() < 2)
        setAsideOlderPictures(root, scenario.pieces);
    else
        root.refuseMisfits();
    readPictures(fields, scenario, pictures, readSideFile);
    if (const auto schema = fields.find("$schema")) // text editors use it, so it gets no notice
        scenario.unknown.emplace("$schema", schema->compact());
    fields.finish(scenario.unknown);
    return scenario;
}

Scenario parseScenario(std::string_view json, Notices& notices, PictureBytes pictures, const ReadSideFile& readSideFile)
{
    StreamedTiles streamed;
    const auto readTile = [&](const JsonValue& tile, const JsonValue& rootSoFar) {
        if (streamed.error)
            return;
        try {
            streamed.tiles.read(tile);
        } catch (const Error& error) {
            // That the file is foreign or newer says more than a bad tile, so the error waits for the header.
            streamed.error = error;
            if (JsonFields header(rootSoFar); header.find("format") && header.find("version")) {
                readHeader(rootSoFar);
                throw;
            }
        }
    };
    JsonDocument::StreamedList lists{"tiles", readTile};
    const bool isOwn = pictures == PictureBytes::Apart;
    if (!isOwn)
        lists.visitOfLayer = std::bind_front(&LayerReader::readTile, &streamed.layers);
    JsonDocument document(json, notices, lists, isOwn ? JsonOrigin::Own : JsonOrigin::File);
    return readScenarioWith(document.root(), streamed, pictures, readSideFile);
}

} // namespace

TileType readTileType(const JsonValue& value)
{
    return readObject<TileType>(value);
}

CardLayout readCardLayout(const JsonValue& value)
{
    return readObject<CardLayout>(value);
}

Piece readPiece(const JsonValue& value)
{
    auto piece = readObject<Piece>(value);
    if (piece.team == piece.seat)
        piece.team = 0;
    return piece;
}

OptionValue readOption(const JsonValue& value)
{
    if (value.type() == JsonType::Switch)
        return value.boolean();
    if (value.type() == JsonType::Text)
        return std::string(value.text());
    if (value.type() != JsonType::Number)
        value.fail(Message::tr("an option is a number, text, true or false"));
    constexpr double largestExact = 0x1p53;
    const double number = value.real();
    if (number == std::floor(number) && std::abs(number) <= largestExact)
        return static_cast<std::int64_t>(number);
    return number;
}

Scenario readScenario(const JsonValue& value)
{
    StreamedTiles none;
    return readScenarioWith(value, none, PictureBytes::Inside, {});
}

Scenario readScenarioJson(std::string_view json, Notices& notices, PictureBytes pictures)
{
    return parseScenario(json, notices, pictures, {});
}

Scenario readScenarioJson(std::string_view json, Notices& notices, const ReadSideFile& readSideFile)
{
    return parseScenario(json, notices, PictureBytes::Beside, readSideFile);
}

} // namespace hexwright
