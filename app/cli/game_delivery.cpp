#include "cli/game_delivery.h"

#include "cli/console.h"
#include "formats/json/replay_file.h"
#include "playlog/played_games.h"
#include "store/file_header.h"
#include "store/project_file.h"

#include <QDir>

namespace hexwright::cli {
namespace {

bool holdsGame(const QString& path, const std::string& id)
{
    try {
        Notices notices;
        return readReplayFile(path, notices).account.value_or(GameAccount()).id == id;
    } catch (const Error&) {
        return false;
    }
}

/// A name that is free, or that has an earlier state of this game.
QString replayPathBeside(const QFileInfo& source, const GameAccount& account)
{
    const QString stem =
        source.dir().filePath(source.completeBaseName()) + QString::fromStdString('-' + account.id.substr(0, 8));
    QString path = stem + ".replay.json";
    for (int number = 2; QFileInfo(path).isSymLink() || (QFileInfo::exists(path) && !holdsGame(path, account.id));)
        path = stem + QStringLiteral("-%1.replay.json").arg(number++);
    return path;
}

} // namespace

Host::Deliver deliveryFor(const QString& source)
{
    if (isProjectPath(source)) {
        return [source](const Replay& game) {
            updateProject(source, addPlayedGame(game));
            printNotices({{Message::tr("a game of “%1” is kept as a playtest").arg(game.scenario.name)}}, source);
        };
    }
    return [source](const Replay& game) {
        const QString path = replayPathBeside(QFileInfo(source), *game.account);
        writeReplayFile(game, path);
        printNotices({{Message::tr("a game is kept in this file, which “hexwright import --playtests” takes")}}, path);
    };
}

} // namespace hexwright::cli
