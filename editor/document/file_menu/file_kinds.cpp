#include "file_menu/file_kinds.h"

#include "formats/formats.h"
#include "qtbase/text.h"

namespace hexwright {
namespace {

QList<FileKind> kindsWhere(const std::function<bool(const Format&)>& wanted)
{
    QList<FileKind> kinds;
    for (const Format& format : formats()) {
        if (wanted(format))
            kinds.append({translated(format.title), format.extensions});
    }
    return kinds;
}

bool isReadable(const Format& format)
{
    return format.read != nullptr;
}

QList<FileKind> withUnion(QList<FileKind> kinds)
{
    FileKind all{translated(Message::tr("All that Hexwright reads"))};
    for (const FileKind& kind : kinds)
        all.extensions += kind.extensions;
    all.extensions.removeDuplicates();
    kinds.prepend(all);
    return kinds;
}

} // namespace

FileKind projectKind()
{
    return {translated(Message::tr("Hexwright project")), {QStringLiteral("hexw")}};
}

QList<FileKind> kindsToOpen()
{
    return withUnion(QList{projectKind()} + kindsWhere(isReadable));
}

QList<FileKind> kindsToImport()
{
    return withUnion(kindsWhere(isReadable) + QList{projectKind()});
}

QList<FileKind> kindsToExport(const QString& format)
{
    return kindsWhere([&](const Format& each) {
        return each.write != nullptr && &formatToWrite("name." + each.extensions.front(), format) == &each;
    });
}

} // namespace hexwright
