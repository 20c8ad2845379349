#include "exchange/formats.h"

#include "exchange/json/json_format.h"
#include "exchange/m0/m0_format.h"
#include "qtbase/paths.h"

#include <QFileInfo>

namespace hexwright {
namespace {

/// The format that `id` names or, without one, that the extension implies, among those that have `function`.
const Format& formatFor(const QString& path, const QString& id, auto Format::* function)
{
    const QString extension = QFileInfo(path).suffix();
    QStringList ids;
    QStringList extensions;
    for (const Format& format : formats()) {
        if (format.*function == nullptr)
            continue;
        // A format answers to its extensions too.
        if (format.id == id.toLower() || format.extensions.contains(id.isEmpty() ? extension : id, Qt::CaseInsensitive))
            return format;
        ids += format.id;
        extensions += format.extensions;
    }
    if (!id.isEmpty()) {
        throw Error(Message::tr("there is no format “%1”; the formats are %2")
                        .arg(id.toStdString())
                        .arg(ids.join(", ").toStdString()));
    }
    throw Error(Message::tr("this is not a kind of scenario file that Hexwright knows; their names end in .%1")
                    .arg(extensions.join(", .").toStdString()));
}

} // namespace

std::span<const Format> formats()
{
    static const std::vector<Format> all{
        {"json", Message::tr("Hexwright scenario"), {"json"}, readJsonFormat, writeJsonFormat},
        {"m0", Message::tr("M0 text map"), {"txt"}, readM0Format, writeM0Format},
    };
    return all;
}

ReadScenario readScenarioFile(const QString& path)
{
    const QFileInfo file(path);
    ReadScenario read;
    readFileWith(path, read.notices, [&](const QByteArray& bytes) {
        read = formatFor(path, {}, &Format::read).read(bytes, file.fileName());
    });
    if (read.scenario.name.empty())
        read.scenario.name = file.completeBaseName().toStdString();
    return read;
}

Notices writeScenarioFile(const Scenario& scenario, const QString& path, const QString& formatId,
                          const Progress& progress)
{
    return namingFile(path, [&] {
        checkFolderOf(path);
        const QFileInfo file(path);
        WrittenScenario written = formatFor(path, formatId, &Format::write).write(scenario, file.fileName());
        progress.commit();
        writeFiles(file.path(), written.files);
        for (Diagnostic& notice : written.leftOut)
            notice.file = path.toStdString();
        return written.leftOut;
    });
}

} // namespace hexwright
