#include "formats/json/replay_file.h"

#include "files/files.h"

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
    writeFiles(std::array{NamedBytes{path, QByteArray::fromStdString(writeReplayJson(replay))}});
}

} // namespace hexwright
