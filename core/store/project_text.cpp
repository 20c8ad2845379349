#include "store/project_text.h"

#include "edit/clash_marks.h"
#include "edit/shared_tile_types.h"
#include "links/references.h"
#include "model/card_fields.h"
#include "model/game_type.h"
#include "qtbase/text.h"
#include "sentences/sentences.h"
#include "serial/ability_json.h"
#include "serial/card_json.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"
#include "serial/tile_json.h"
#include "store/results.h"
#include "store/revision_merge.h"
#include "view/descriptions.h"

#include <bit>

// Whatever has no words of its own here is told by the keys of its JSON, so that no change goes unseen.

namespace hexwright {
namespace {

using JsonKeys = std::initializer_list<std::string_view>;

std::string worded(const Message& message)
{
    return sentence(message).toStdString();
}

bool holdsObjects(const JsonValue& value)
{
    return value.type() == JsonType::List && value.items().begin() != value.items().end() &&
           (*value.items().begin()).type() == JsonType::Object;
}

std::string wordsOfJson(const JsonValue& value, JsonKeys without = {})
{
    if (value.type() == JsonType::Text)
        return "“" + std::string(value.text()) + "”";
    if (value.type() != JsonType::List && value.type() != JsonType::Object)
        return value.compact();
    std::string words;
    for (const JsonValue part : value.type() == JsonType::List ? value.items() : value.members()) {
        if (std::ranges::count(without, part.key()) > 0)
            continue;
        words.append(words.empty() ? "" : ", ");
        if (value.type() == JsonType::Object)
            words.append(part.key()).append(" ");
        const bool nests = part.type() == JsonType::List || part.type() == JsonType::Object;
        words.append(nests ? '(' + wordsOfJson(part) + ')' : wordsOfJson(part));
    }
    return words;
}

/// `start`, and then those keys of the JSON that it has not told.
std::string withOtherKeys(std::string start, const std::string& json, JsonKeys told)
{
    const std::string rest = readOwnJson(json, [&](const JsonValue& value) { return wordsOfJson(value, told); });
    return rest.empty() ? start : start.append(", ").append(rest);
}

/// A sentence has no place for unknown keys, on which a reader remarks.
std::string withUnknownKeys(std::string sentence, const std::string& json, const std::function<void(JsonValue)>& read)
{
    Notices notices;
    read(JsonDocument(json, notices, {}, JsonOrigin::Own).root());
    return notices.empty() ? sentence : withOtherKeys(std::move(sentence), json, {});
}

class ProjectTeller {
public:
    using Sink = std::function<void(const std::string& thing, const std::string& text)>;

    ProjectTeller(const Project& project, std::optional<std::span<const Cell>> hexes, Sink sink)
        : m_project(project), m_hexes(hexes), m_sink(std::move(sink)), m_glossary(*project.cards)
    {
        std::map<std::string_view, int> bearers;
        for (const Card& card : *project.cards)
            ++bearers[card.title()];
        for (const Card& card : *project.cards)
            m_titles[card.id] = bearers[card.title()] == 1 ? card.title() : card.title() + " (" + card.id + ')';
    }

    void tellAll()
    {
        for (const Shared<ProjectScenario>& scenario : m_project.scenarios)
            tellScenario(*scenario);
        for (const Card& card : *m_project.cards) {
            begin(Message::tr("the card “%1”"), titleOfCard(card.id));
            tellCard(card);
        }
        for (const Deck& deck : *m_project.decks) {
            begin(Message::tr("the deck “%1”"), deck.name);
            tellDeck(deck);
        }
        for (const TileType& type : *m_project.tileTypes) {
            begin(Message::tr("the tile type “%1”"), type.id);
            tellTileType(type);
        }
        for (const CardLayout& layout : *m_project.layouts) {
            begin(Message::tr("the layout “%1”"), layout.name);
            tellKeys(cardLayoutJson(layout), {});
        }
        std::ranges::for_each(m_project.settings, [this](const Setting& setting) { tellSetting(setting); });
        std::ranges::for_each(*m_project.playtests, [this](const Playtest& game) { tellPlaytest(game); });
    }

private:
    void begin(Message noun, const std::string& name) { m_thing = worded(std::move(noun).arg(name)); }
    void tell(const std::string& text) const { m_sink(m_thing, text); }

    /// Runs `work` on a part of the present thing.
    void within(Message noun, const std::string& name, const std::function<void()>& work)
    {
        const std::string outer = m_thing;
        m_thing += ", " + translated(std::move(noun).arg(name)).toStdString();
        work();
        m_thing = outer;
    }

    [[nodiscard]] std::string titleOfCard(const std::string& id) const
    {
        const auto found = m_titles.find(id);
        return found == m_titles.end() ? id : found->second;
    }

    void tellText(const std::string& title, std::string_view text) const
    {
        for (const QString& line : qstring(text).split('\n'))
            tell(title + " “" + line.toStdString() + "”");
    }

    /// A line for each line of a text, each key of an object and each object of a list.
    void tellValue(const std::string& title, const JsonValue& value) const
    {
        if (value.type() == JsonType::Text) {
            tellText(title, value.text());
        } else if (holdsObjects(value)) {
            for (const JsonValue item : value.items())
                tell(title + ": " + wordsOfJson(item));
        } else if (value.type() == JsonType::Object && value.members().begin() != value.members().end()) {
            for (const JsonValue member : value.members())
                tellValue(title + ": " + std::string(member.key()), member);
        } else {
            tell(title + ' ' + (value.type() == JsonType::List ? '(' + wordsOfJson(value) + ')' : value.compact()));
        }
    }

    void tellKeys(const std::string& json, JsonKeys without, const std::vector<CardField>& fields = {}) const
    {
        readOwnJson(json, [&](const JsonValue& object) {
            for (const JsonValue member : object.members()) {
                const CardField* field = findParameter(fields, member.key());
                if (std::ranges::count(without, member.key()) == 0)
                    tellValue(worded(field == nullptr ? Message::verbatim(std::string(member.key())) : field->title),
                              member);
            }
        });
    }

    void tellAbilities(const std::vector<Ability>& abilities) const
    {
        for (const Ability& ability : abilities) {
            tell(withUnknownKeys(worded(sentenceOf(ability, m_glossary)), objectJson(ability), [](JsonValue value) {
                Ability read;
                readInto(value, read, 0, 0);
            }));
        }
    }

    void tellCard(Card card) const
    {
        const std::vector<Ability> abilities = std::exchange(card.abilities, {});
        tellKeys(cardJson(card), {}, fieldsOf(card));
        tellAbilities(abilities);
    }

    void tellTileType(TileType type) const
    {
        const std::vector<Ability> abilities = std::exchange(type.abilities, {});
        tellKeys(tileTypeJson(type), {});
        tellAbilities(abilities);
    }

    void tellDeck(const Deck& deck) const
    {
        tellKeys(deckJson(deck), {"cards"});
        for (const DeckEntry& entry : deck.cards) {
            tell(withOtherKeys(worded(Message::tr("%2 × %1").arg(titleOfCard(entry.card)).arg(entry.copies)),
                               JsonLine().json(entry.unknown), {}));
        }
    }

    void tellSetting(const Setting& setting)
    {
        if (isClashMark(setting)) {
            m_thing = worded(Message::tr("an open clash"));
            tell(clashMarkIn(setting).title);
            return;
        }
        begin(Message::tr("the setting “%1”"), setting.name);
        const JsonLine about =
            JsonLine().unlessDefault("scenario", setting.scenario).unlessDefault("deck", setting.deck);
        tellText(withOtherKeys(worded(Message::tr("Value")), about.json(), {}), setting.value);
    }

    void tellPlaytest(const Playtest& game)
    {
        constexpr std::array<std::string_view, 5> endings{"unknown", "win", "loss", "draw", "limit"};
        JsonLine line;
        line.unlessDefault("date", game.date)
            .unlessDefault("revision", game.revision)
            .unlessDefault("seats", game.seats);
        line.add("ending", endings.at(static_cast<std::size_t>(game.ending))).unlessDefault("winners", game.winners);
        line.unlessDefault("rounds", game.rounds.value_or(-1), -1)
            .unlessDefault("seconds", game.seconds.value_or(-1), -1);
        line.unlessDefault("notes", game.notes);
        if (const KeptReplay& replay = game.replay; !replay.empty())
            line.add("replay", replay.id)
                .add("scenario", replay.scenario)
                .add("moves", replay.moves)
                .add("account", replay.account);
        begin(Message::tr("a playtest of “%1”"), game.scenario);
        tell(readOwnJson(line.json(), [](const JsonValue& value) { return wordsOfJson(value); }));
    }

    void tellScenario(const ProjectScenario& scenario)
    {
        begin(Message::tr("the scenario “%1”"), scenario.name);
        Scenario rest{ScenarioBody(scenario)};
        rest.tiles = {};
        rest.pieces.clear();
        rest.waves.clear();
        rest.triggers.clear();
        for (DecorationLayer& layer : rest.layers)
            layer.tiles = {};
        tellKeys(writeScenarioJson(rest, PictureBytes::Apart), {"format", "version", "name", "options", "tileTypes"});
        for (const auto& [id, value] : scenario.options) {
            const auto spec = std::ranges::find(scenario.rules->options, id, &OptionSpec::id);
            tell((spec == scenario.rules->options.end() ? id : worded(spec->title)) + ' ' + optionText(value));
        }
        tellUses(scenario);
        tellEvents(scenario);
        for (const Piece& piece : scenario.pieces)
            tell(withOtherKeys(worded(describe(piece)), pieceJson(piece), {"kind", "at"}));
        tellTiles(scenario, scenario.tiles, true);
        for (const DecorationLayer& layer : scenario.layers)
            within(Message::tr("the layer “%1”"), layer.name, [&] { tellTiles(scenario, layer.tiles, false); });
    }

    void tellUses(const ProjectScenario& scenario)
    {
        const auto use = [&](const Message& noun, const std::string& name, bool isOwn,
                             const std::function<void()>& own) {
            tell(worded(Message::tr("uses %1").arg(Message(noun).arg(name))));
            if (isOwn)
                within(noun, name, own);
        };
        for (const CardUse& card : scenario.cardUses) {
            use(Message::tr("the card “%1”"), titleOfCard(card.id), !card.overridden.empty(), [&] {
                tell(worded(
                    Message::tr("sets for itself: %1")
                        .arg(joined(std::vector<std::string_view>(card.overridden.begin(), card.overridden.end())))));
                tellCard(card.values);
            });
        }
        for (const DeckUse& deck : scenario.deckUses)
            use(Message::tr("the deck “%1”"), deck.name, deck.own.has_value(),
                [&] { tellDeck(deck.own.value_or(Deck())); });
        for (const TileType& type : scenario.tileTypes) {
            const TileType* shared = findSharedTileType(m_project, type.id);
            use(Message::tr("the tile type “%1”"), type.id, shared == nullptr || *shared != type,
                [&] { tellTileType(type); });
        }
    }

    void tellEvents(const ScenarioBody& scenario) const
    {
        for (const Wave& wave : scenario.waves) {
            const Wave once{.round = wave.round, .point = wave.point, .card = wave.card, .count = wave.count};
            const Message summary = summaryOf(once, [this](const std::string& id) { return titleOfCard(id); });
            tell(withOtherKeys(worded(Message::tr("the wave “%1”").arg(summary)), waveJson(wave),
                               {"round", "point", "card", "count"}));
        }
        for (const Trigger& trigger : scenario.triggers) {
            std::string text = worded(Message::tr("the trigger “%1”").arg(sentenceOf(trigger, m_glossary)));
            for (const Effect& effect : trigger.effects)
                text += "; " + translated(phraseOf(effect, m_glossary)).toStdString();
            const std::string json = triggerJson(trigger);
            tell(withUnknownKeys(withOtherKeys(text, json, {"when", "if", "effects"}), json, readTrigger));
        }
    }

    /// A map's plain hexes are told only by its outline, a line for each column.
    void tellTiles(const ScenarioBody& scenario, const TileMap& tiles, bool isMap) const
    {
        const std::string hex = worded(Message::tr("the hex %1").arg("%1"));
        const std::size_t gap = hex.find("%1");
        std::map<std::tuple<TileTypeIndex, int, int, std::uint16_t>, std::string> known;
        std::map<std::string, int> bearers;
        for (const TileTypeIndex type : allTileTypes(scenario.tileTypes))
            ++bearers[worded(tileTypeTitle(scenario.tileTypes, type))];
        const auto wordsOf = [&](Cell cell, Tile tile) {
            const std::string title = worded(tileTypeTitle(scenario.tileTypes, tile.type));
            return withOtherKeys(title, tileJson(scenario.tileTypes, tiles, cell, tile),
                                 {"at", bearers[title] == 1 ? "type" : "at"});
        };
        const auto tellTile = [&](Cell cell, Tile tile) {
            std::string& usual = known[{tile.type, tile.level, tile.owner, std::bit_cast<std::uint16_t>(tile.look)}];
            const bool hasDetails = tiles.details().contains(cell);
            if (usual.empty() && !hasDetails)
                usual = tile.exists() ? wordsOf(cell, tile) : worded(Message::tr("No tile"));
            tell(std::string(hex).replace(gap, 2, cellText(cell)) + ": " + (hasDetails ? wordsOf(cell, tile) : usual));
        };
        if (m_hexes) {
            for (const Cell cell : *m_hexes)
                tellTile(cell, tiles.at(cell));
            return;
        }
        std::map<int, std::vector<std::pair<int, int>>> columns;
        tiles.forEach([&](Cell cell, Tile tile) {
            auto& runs = columns[cell.q];
            if (runs.empty() || runs.back().second != cell.r - 1)
                runs.emplace_back(cell.r, cell.r);
            runs.back().second = cell.r;
            if (!isMap || tile != plainTile || tiles.details().contains(cell))
                tellTile(cell, tile);
        });
        if (isMap)
            tellOutline(columns);
    }

    void tellOutline(const std::map<int, std::vector<std::pair<int, int>>>& columns) const
    {
        for (const auto& [column, runs] : columns) {
            std::string spans;
            for (const auto& [first, last] : runs)
                spans.append(spans.empty() ? "" : "; ")
                    .append(cellText({column, first}))
                    .append(" – ")
                    .append(cellText({column, last}));
            tell(worded(Message::tr("has the hexes %1").arg(spans)));
        }
    }

    const Project& m_project;
    std::optional<std::span<const Cell>> m_hexes;
    Sink m_sink;
    Glossary m_glossary;
    std::map<std::string, std::string> m_titles; ///< of the cards, by their ids, and no two alike
    std::string m_thing;
};

/// A designer's text must neither break its line nor steer the terminal.
void appendOnOneLine(std::string& out, std::string_view text)
{
    constexpr std::string_view digits = "0123456789abcdef";
    for (std::size_t index = 0; index < text.size(); ++index) {
        auto byte = static_cast<unsigned char>(text[index]);
        const auto next = static_cast<unsigned char>(index + 1 < text.size() ? text[index + 1] : '\xff');
        const bool isHighControl = byte == 0xC2U && next < 0xA0U;
        if (isHighControl)
            byte = static_cast<unsigned char>(text[++index]);
        if (isHighControl || byte < 0x20U || byte == 0x7FU)
            out.append("\\x").append(1, digits[byte / 16]).append(1, digits[byte % 16]);
        else
            out += text[index];
    }
}

} // namespace

std::vector<ProjectLine> linesOf(const Project& project, std::span<const Cell> hexes)
{
    std::vector<ProjectLine> lines;
    ProjectTeller(project, hexes, [&](const std::string& thing, const std::string& text) {
        ProjectLine& line = lines.emplace_back();
        appendOnOneLine(line.thing, thing);
        appendOnOneLine(line.text, text);
    }).tellAll();
    return lines;
}

std::string textOfProjectFile(const QString& path)
{
    std::string all;
    const auto add = [&](const std::string& thing, const std::string& text) {
        appendOnOneLine(all, thing);
        appendOnOneLine(all += ": ", text);
        all += '\n';
    };
    const Project project = loadProject(path);
    ProjectTeller(project, std::nullopt, add).tellAll();
    for (const KeptResult& result : listResults(path)) {
        add(worded(Message::tr("a result of “%1”").arg(result.scenario)),
            worded(Message::tr("%1, %2 games, %3, kept on %4")
                       .arg(result.kind)
                       .arg(result.games)
                       .arg(result.bots)
                       .arg(result.keptAt.toString(Qt::ISODate).toStdString())));
    }
    for (const Revision& revision : listRevisions(path)) {
        if (!revision.name.isEmpty())
            add(worded(Message::tr("a named revision")), revision.name.toStdString());
    }
    return all;
}

} // namespace hexwright
