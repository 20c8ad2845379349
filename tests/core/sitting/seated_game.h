#pragma once

#include "../arena/table.h"
#include "catalog/catalog.h"
#include "samples/samples.h"
#include "sitting/sitting.h"
#include "support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexwright {

/// A sitting with a journal and a clock, and the calls of a client.
class SeatedGame {
public:
    SeatedGame(SittingTerms terms, const Scenario& scenario) : rules(makeRuleSet(scenario)), m_terms(std::move(terms))
    {
        restart();
    }
    explicit SeatedGame(const Scenario& scenario, std::vector<std::string> players = {"person"}, std::uint64_t seed = 1)
        : SeatedGame(
              SittingTerms{.id = "game", .seed = seed, .players = std::move(players), .questions = {"Fun?", "Fair?"}},
              scenario)
    {
    }
    SeatedGame(const SeatedGame&) = delete;
    SeatedGame& operator=(const SeatedGame&) = delete;

    Sitting* operator->() { return m_sitting.get(); }

    void restart()
    {
        m_sitting = std::make_unique<Sitting>(rules, m_terms, journal, [this](std::span<const std::string> lines) {
            if (diskFull)
                throw Error(Message::verbatim("/home/designer is full"));
            journal.insert(journal.end(), lines.begin(), lines.end());
        });
    }

    SittingReply get(int seat, const std::string& path,
                     const std::map<std::string, std::string, std::less<>>& query = {})
    {
        return m_sitting->answer({seat, false, path, query, {}, now});
    }

    static QJsonObject parsed(const SittingReply& reply)
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(reply.json)).object();
    }

    QJsonObject view(int seat) { return parsed(get(seat, "view")); }
    int step(int seat) { return view(seat)["step"].toInt(); }
    bool canUndo(int seat) { return view(seat)["canUndo"].toBool(); }

    /// Returns the status.
    int send(int seat, const std::string& path, const std::string& body)
    {
        const SittingReply reply = m_sitting->answer({seat, true, path, {}, body, now});
        error = parsed(reply)["error"].toString();
        return reply.status;
    }

    /// With the seat's step, unless the body has one.
    int post(int seat, const std::string& path, QJsonObject body = {})
    {
        if (!body.contains("step"))
            body["step"] = step(seat);
        return send(seat, path, QJsonDocument(body).toJson().toStdString());
    }

    int act(int seat, const QString& action, const QJsonArray& then = {})
    {
        return post(seat, "act", {{"action", action}, {"then", then}});
    }

    void runBots()
    {
        while (std::unique_ptr<BotTurn> turn = m_sitting->takeBotTurn()) {
            turn->think({});
            m_sitting->finish(std::move(turn), now);
        }
    }

    /// The first that is to act, or 0. A watcher is not told who has chosen in secret.
    int seatToAct()
    {
        for (const QJsonValue seat : view(watcher)["turn"].toArray()) {
            if (view(seat.toInt())["turn"].toArray().contains(seat))
                return seat.toInt();
        }
        return 0;
    }

    /// "0,0"
    QString heroAt(int seat)
    {
        for (const QJsonValue token : view(seat)["board"].toObject()["tokens"].toArray()) {
            if (token["kind"] == "hero" && token["seat"] == seat)
                return QString("%1,%2").arg(token["at"][0].toInt()).arg(token["at"][1].toInt());
        }
        return {};
    }

    /// The bytes of every GET, for each seat and a watcher.
    std::string allThatIsSent(const std::vector<int>& seats)
    {
        std::string sent;
        for (const int seat : seats) {
            for (const char* path : {"about", "view", "log"})
                sent += get(seat, path).json;
            for (const Cell cell : rules->scenario().tiles.cells()) {
                sent += get(seat, "offers", {{"by", cellText(cell)}}).json;
                sent += get(seat, "hex", {{"at", cellText(cell)}, {"by", "0,0"}}).json;
            }
        }
        return sent;
    }

    std::shared_ptr<const RuleSet> rules;
    std::vector<std::string> journal;
    WallTime now = std::chrono::sys_days(std::chrono::year(2026) / 3 / 4);
    bool diskFull = false;
    QString error; ///< of the last POST

private:
    SittingTerms m_terms;
    std::unique_ptr<Sitting> m_sitting;
};

/// Two heroes at the ends of a field.
inline Scenario twoHeroField(const std::string& json = {}, const std::string& others = {})
{
    return scenarioOf({{"......", "......"}, "hero 0,0 rad=9; hero 5,1" + others, json});
}

/// One for each rule set that can be played, with a game that is soon over.
inline std::vector<Scenario> shortGameOfEachRuleSet()
{
    std::vector<Scenario> scenarios;
    const std::vector<Scenario> boards = boardCatalogue();
    for (const Rules rules : allRules()) {
        if (!rules->isPlayable())
            continue;
        Scenario scenario = sampleFor(rules);
        if (rules->board) {
            scenario = std::ranges::min(
                boards, {}, [&](const Scenario& board) { return std::pair(board.rules != rules, board.tiles.size()); });
        } else {
            scenario.options["roundLimit"] = std::int64_t{6};
        }
        scenarios.push_back(scenario);
    }
    return scenarios;
}

} // namespace hexwright
