#include "exchange/replay_file.h"

#include "exchange/files.h"
#include "qtbase/paths.h"

#include <QFileInfo>

namespace hexwright {

Replay readReplayFile(const QString& path, Notices& notices)
{
    Replay replay;
    readFileWith(path, notices,
                 [&](const QByteArray& bytes) { replay = readReplayJson(stringView(utf8Text(bytes)), notices); });
    return replay;
}

void writeReplayFile(const Replay& replay, const QString& path)
{
    namingFile(path, [&] {
        checkFolderOf(path);
        const QFileInfo file(path);
        writeFiles(file.path(),
                   std::array{NamedBytes{file.fileName(), QByteArray::fromStdString(writeReplayJson(replay))}});
    });
}

} // namespace hexwright
