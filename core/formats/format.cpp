#include "formats/format.h"

#include "model/limits.h"
#include "store/file_header.h"

#include <QDir>

namespace hexwright {
namespace {

/// Whether `holds` is true of the bytes of a file that may be an export.
bool holdsForFile(const QFileInfo& info, const std::function<bool(QByteArrayView)>& holds)
{
    QFile file(info.filePath());
    if (info.size() > limits::fileBytes || isProjectPath(info.filePath()) || !file.open(QIODevice::ReadOnly))
        return false;
    const uchar* bytes = file.map(0, file.size());
    return bytes != nullptr && holds({bytes, file.size()});
}

} // namespace

QString WriteRequest::stem() const
{
    return QFileInfo(name).completeBaseName();
}

QString WriteRequest::sideFile(const QString& ending, QByteArrayView mark) const
{
    const QString ownStem = stem();
    const auto isSibling = [&](const QFileInfo& file) {
        return file.fileName() != name && file.completeBaseName() == ownStem;
    };
    const auto hasTakenIt = [&](const QFileInfo& file, QByteArrayView bytes) {
        return bytes.contains(mark) && !bytes.contains((u'.' + file.suffix() + ending).toUtf8());
    };
    QStringList replaced;
    for (const NamedBytes& other : pending) {
        const QFileInfo file(other.name);
        if (!isSibling(file) || file.dir() != QDir(folder))
            continue;
        if (hasTakenIt(file, other.bytes))
            return name + ending;
        replaced << file.fileName();
    }
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden, QDir::NoSort)) {
        if (isSibling(file) && !replaced.contains(file.fileName()) &&
            holdsForFile(file, [&](QByteArrayView bytes) { return hasTakenIt(file, bytes); }))
            return name + ending;
    }
    return ownStem + ending;
}

int WriteRequest::number(const OptionSpec& option) const
{
    return static_cast<int>(std::get<std::int64_t>(option.valueIn(choices.options)));
}

const Deck* WriteRequest::deck() const
{
    const auto found = std::ranges::find(scenario.decks, choices.deck, &Deck::name);
    return choices.deck.empty() || found == scenario.decks.end() ? nullptr : &*found;
}

} // namespace hexwright
