#pragma once

#include "formats/formats.h"
#include "host/host.h"
#include "support/scratch.h"
#include "support/web_client.h"

namespace hexwright {

inline TableRequest bridgeTable(std::vector<std::string> players = {})
{
    TableRequest request{readScenarioFile(sourcePath("scenarios/boards/bridge.json")).scenario};
    request.terms.players = std::move(players);
    request.terms.questions = {"Why?"};
    return request;
}

/// A host with tables of its own, which can be started again.
struct HostBench {
    HostBench() { restart(); }

    void restart()
    {
        host.reset();
        host.emplace(options, [this](const Replay& game) {
            if (refusesGames)
                throw Error(Message::verbatim("locked"));
            delivered.push_back(game);
        });
        QObject::connect(&*host, &Host::trouble, &*host, [this](const QString& cause) { troubles += cause + '\n'; });
    }

    [[nodiscard]] QString file() const { return QDir(options.folder).entryInfoList({"*.sqlite"}).front().filePath(); }

    Scratch folder;
    HostOptions options{.source = folder.path("game.hexw"), .port = 0, .folder = folder.path("tables")};
    bool refusesGames = false;
    std::vector<Replay> delivered;
    QString troubles;
    std::optional<Host> host;
};

} // namespace hexwright
