#include "catalog/catalog.h"
#include "formats/format.h"
#include "formats/web/page.h"
#include "formats/web/web_engine.h"
#include "model/without_art.h"
#include "qtbase/text.h"
#include "qtbase/translations.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"
#include "sim/bots.h"
#include "sitting/sitting.h"
#include "sitting/typed_player.h"
#include "view/rule_words.h"

#include <QCryptographicHash>

namespace hexwright {
namespace {

const OptionSpec firstPlayersOption{
    "bots", std::string(), Message::tr("Who plays"),
    Message::tr(
        "Who plays unless the player chooses otherwise, such as human,expert; by default only the first is human")};
const OptionSpec timedMenusOption{
    "timer", false, Message::tr("Timer"),
    Message::tr("Let the arena’s menus run out of time, unless the player chooses otherwise")};

std::string userText(const Message& message)
{
    return translated(message).toStdString();
}

std::string localWordsJson()
{
    const std::map<std::string_view, Message> words{
        {"whoPlays", Message::tr("Who plays?")},
        {"onePerson", Message::tr("Two persons cannot play in real time at one screen.")},
        {"timer", Message::tr("Menus run out of time")},
        {"notKept", Message::tr("This browser cannot keep the game, so it ends if you reload or close the page.")},
        {"start", Message::tr("Start the game")},
        {"handOver", Message::tr("It is this seat’s turn. Hand the device to its player.")},
        {"handOverToAnswer",
         Message::tr("The game is over. Hand the device to this seat’s player for a few questions.")},
        {"ready", Message::tr("I am ready")},
        {"saveReplay", Message::tr("Save the replay")},
        {"sendReplay", Message::tr("Please save the replay, and send that file to the game’s designer. It holds the "
                                   "moves, times, names, notes and answers.")},
        {"noFile", Message::tr("No file was saved?")},
        {"copyText", Message::tr("Copy this text, and send that instead.")},
        {"newGame", Message::tr("New game")},
        {"losesGame", Message::tr("This game will be gone, unless you have saved its replay.")},
        {"failed", Message::tr("The game cannot go on.")},
        {"reload", Message::tr("Try again")},
        {"cancel", Message::tr("Cancel")},
        {"close", Message::tr("Close")},
    };
    JsonLine json;
    for (const auto& [key, word] : words)
        json.add(key, userText(word));
    return json.json();
}

/// One for each seat, unless too many are named.
std::vector<std::string> firstPlayers(const WriteRequest& request, const RuleSet& rules)
{
    std::vector<std::string> named;
    for (const QString& word : qstring(request.word(firstPlayersOption)).toLower().split(u',')) {
        if (const std::string name = word.trimmed().toStdString(); !name.empty())
            named.push_back(playerTypedAs(name));
    }
    if (!named.empty())
        return playerOfEachSeat(rules, std::move(named));
    std::vector<std::string> players(rules.seats().size(), botOf(Skill::Regular));
    players.front() = personPlayer;
    return players;
}

/// A person, the skills, and any other bot that the designer has named.
std::string playersOnOfferJson(const std::vector<std::string>& named)
{
    using Player = std::pair<std::string, Message>;
    std::vector<Player> players;
    players.emplace_back(personPlayer, Message::tr("A person"));
    players.emplace_back(botOf(Skill::Novice), Message::tr("Novice bot"));
    players.emplace_back(botOf(Skill::Regular), Message::tr("Regular bot"));
    players.emplace_back(botOf(Skill::Expert), Message::tr("Expert bot"));
    for (const std::string& name : named) {
        if (std::ranges::count(players, name, &Player::first) == 0)
            players.emplace_back(name, Message::tr("Bot “%1”").arg(name));
    }
    return jsonList(players, [](const Player& player) {
        return JsonLine().add("name", player.first).add("title", userText(player.second)).json();
    });
}

std::string seatsToFillJson(const RuleSet& rules)
{
    const auto titleOfHero = [&](const std::string& id) {
        const auto& cards = rules.scenario().cards;
        const auto hero = std::ranges::find(cards, id, &Card::id);
        return hero == cards.end() ? id : hero->title();
    };
    const auto heroJson = [&](const std::string& id) {
        return JsonLine().add("name", id).add("title", titleOfHero(id)).json();
    };
    return jsonList(rules.seats(), [&](const SeatInfo& seat) {
        Message title = Message::tr("Seat %1").arg(seat.seat);
        if (seat.heroes.size() == 1)
            title = Message::tr("%1, %2").arg(std::move(title)).arg(titleOfHero(seat.heroes.front()));
        return JsonLine()
            .add("seat", seat.seat)
            .add("title", userText(title))
            .raw("heroes", seat.heroes.size() > 1 ? jsonList(seat.heroes, heroJson) : "[]")
            .json();
    });
}

/// Without art, but for the names by which a view asks the kit for portraits.
std::string scenarioForEngine(const Scenario& scenario)
{
    Scenario plain = withoutArt(scenario);
    plain.cards = scenario.cards;
    plain.pieces = scenario.pieces;
    return writeScenarioJson(plain, PictureBytes::Apart);
}

/// `LocalGame` in web/local.d.ts.
QByteArray localGameJson(const WriteRequest& request, const std::shared_ptr<const RuleSet>& rules,
                         const SittingTerms& terms)
{
    const Scenario& scenario = request.scenario;
    const std::string played = scenarioForEngine(scenario);
    const QByteArray key = QCryptographicHash::hash(
        QByteArray::fromStdString(webEngineStamp() + termsJson(terms) + played), QCryptographicHash::Sha256);
    JsonLine texts;
    for (const auto& [english, text] : translatedPatterns())
        texts.add(english, text);
    return QByteArray::fromStdString(
        JsonLine()
            .add("key", key.toHex().left(32).toStdString())
            .add("stem", request.stem().toStdString())
            .add("title", scenario.name)
            .raw("seats", seatsToFillJson(*rules))
            .add("heroTitle", userText(titleUnder(scenario.rules, CardKind::Hero)))
            .add("ticksASecond", ticksASecondOf(scenario))
            .raw("players", playersOnOfferJson(terms.players))
            .add("hasTimer", rules->presenter().menuSeconds() > 0)
            .add("secret", scenario.rules->hidesState || scenario.rules->turns == TurnOrder::Simultaneous)
            .raw("terms", termsJson(terms))
            .add("scenario", played)
            .raw("kit", kitJson(scenario).toStdString())
            .raw("words", localWordsJson())
            .raw("texts", texts.json())
            .json());
}

/// In Base64, so that no text can end it.
QByteArray dataBlock(const QByteArray& name, const QByteArray& bytes)
{
    constexpr qsizetype lengthThatQtPrepends = 4;
    return R"(<script type="text/plain" id="local-)" + name + "\">" +
           qCompress(bytes).sliced(lengthThatQtPrepends).toBase64() + "</script>\n";
}

WrittenScenario writeHtmlFormat(const WriteRequest& request)
{
    const std::shared_ptr<const RuleSet> rules = makeRuleSet(request.scenario);
    SittingTerms terms{.revision = request.revision, .timed = request.isOn(timedMenusOption), .hosted = false};
    terms.players = firstPlayers(request, *rules);
    terms.questions.assign(request.questions.begin(), request.questions.end());
    const Sitting trial(rules, terms, {},
                        [](std::span<const std::string> /*lines*/) {}); // refuses what the engine would

    const WebEngine engine = readWebEngine();
    QByteArray data = dataBlock("game", localGameJson(request, rules, terms)) + dataBlock("engine", engine.wasm) +
                      dataBlock("worker", engine.script + readFile(":/web/local_worker.js"));
    const QString tooOld = translated(Message::tr("This game needs a browser of 2023 or later."));
    data += R"(<p id="local-old" hidden>)" + tooOld.toHtmlEscaped().toUtf8() + "</p>\n";
    WrittenScenario written;
    written.files.push_back(
        {request.name, webPage(readFile(":/web/local_table.js") + readFile(":/web/local.js"), data).html});
    return written;
}

} // namespace

Format htmlFormat()
{
    Format format{"html", Message::tr("Game for a browser"), {"html"}, nullptr, writeHtmlFormat};
    format.options = {firstPlayersOption, timedMenusOption};
    return format;
}

} // namespace hexwright
