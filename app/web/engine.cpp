// One Sitting, for web/local_worker.js. `EngineOrder` and `EngineReport` in web/local.d.ts are its JSON.

#include "serial/game_json.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"
#include "sitting/sitting.h"

#include <emscripten.h>

namespace hexwright {
namespace {

using Texts = std::map<std::string, std::string, std::less<>>;

Texts readTexts(const JsonValue& object)
{
    Texts texts;
    for (const JsonValue member : object.members())
        texts.emplace(member.key(), member.text());
    return texts;
}

WallTime now()
{
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

class Engine {
public:
    std::string obey(std::string_view json)
    {
        JsonLine report;
        try {
            report.raw("result", readOwnJson(json, [this](const JsonValue& order) { return resultOf(order); }));
            report.add("version", m_sitting->version());
            if (const std::optional<WallTime> deadline = m_sitting->deadline())
                report.add("deadline", deadline->time_since_epoch().count());
        } catch (const Error& error) {
            report.add("error", error.message().render(translator()));
        }
        return report.add("kept", std::exchange(m_kept, {})).json();
    }

private:
    std::string resultOf(const JsonValue& value)
    {
        JsonFields order(value);
        const std::string_view verb = order.require("verb").text();
        if (verb == "open")
            return open(order);
        if (!m_sitting)
            throw Error(Message::verbatim("no game is open"));
        if (verb == "call")
            return call(order);
        return verb == "replay" ? jsonText(writeReplayJson(m_sitting->replay())) : goOn();
    }

    std::string open(JsonFields& order)
    {
        m_texts = readTexts(order.require("texts"));
        Notices notices;
        const Scenario scenario = readScenarioJson(order.require("scenario").text(), notices, PictureBytes::Apart);
        std::vector<std::string> journal;
        order.read("journal", journal);
        const auto keep = [this](std::span<const std::string> lines) {
            m_kept.insert(m_kept.end(), lines.begin(), lines.end());
        };
        // The export has made sure that it can be played.
        m_sitting.emplace(scenario.rules->makeRules(scenario), readTermsJson(order.require("terms").compact()), journal,
                          keep, translator());
        return "null";
    }

    std::string call(JsonFields& order)
    {
        SittingRequest request{.post = order.find("body").has_value(), .query = readTexts(order.require("query"))};
        order.read("seat", request.seat);
        order.read("path", request.path);
        order.read("body", request.body);
        request.now = now();
        const SittingReply reply = m_sitting->answer(request);
        return JsonLine().add("status", reply.status).raw("json", reply.json).json();
    }

    /// Whether a bot has chosen, so that another choice may follow.
    std::string goOn()
    {
        m_sitting->tick(now());
        std::unique_ptr<BotTurn> turn = m_sitting->takeBotTurn();
        if (!turn)
            return "false";
        turn->think([] { return false; });
        m_sitting->finish(std::move(turn), now());
        return "true";
    }

    [[nodiscard]] Message::Translator translator() const
    {
        return [this](const char* pattern) {
            const auto found = m_texts.find(std::string_view(pattern));
            return found == m_texts.end() ? std::string(pattern) : found->second;
        };
    }

    Texts m_texts; ///< by their English
    std::vector<std::string> m_kept;
    std::optional<Sitting> m_sitting;
};

} // namespace
} // namespace hexwright

/// The report stays until the next order.
extern "C" EMSCRIPTEN_KEEPALIVE const char* obey(const char* order)
{
    static hexwright::Engine engine;
    static std::string report;
    report = engine.obey(order);
    return report.c_str();
}
