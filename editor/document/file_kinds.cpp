#include "document/file_kinds.h"

#include "exchange/formats.h"
#include "qtbase/text.h"

namespace hexwright {
namespace {

template <typename Function>
QList<FileKind> kindsThatCan(Function Format::* function)
{
    QList<FileKind> kinds;
    for (const Format& format : formats()) {
        if (format.*function != nullptr)
            kinds.append({translated(format.title), format.extensions});
    }
    return kinds;
}

QList<FileKind> withUnion(QList<FileKind> kinds)
{
    FileKind all{translated(Message::tr("All that Hexwright reads"))};
    for (const FileKind& kind : kinds)
        all.extensions += kind.extensions;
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
    return withUnion(QList{projectKind()} + kindsThatCan(&Format::read));
}

QList<FileKind> kindsToImport()
{
    return withUnion(kindsThatCan(&Format::read));
}

QList<FileKind> kindsToExport()
{
    return kindsThatCan(&Format::write);
}

} // namespace hexwright
