#include "formats/format.h"
#include "links/picture_uses.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "serial/scenario_json.h"

#include <QFileInfo>

namespace hexwright {
namespace {

ReadSideFile sideFilesOf(const QString& path)
{
    if (!path.startsWith(":/"))
        return filesBeside(path.toStdString());
    // It is built in.
    return [folder = QFileInfo(path).path()](std::string_view name) {
        return readFile(folder + u'/' + qstring(name)).toStdString();
    };
}

ReadScenario readJsonFormat(const ReadRequest& request)
{
    ReadScenario read;
    read.scenario = readScenarioJson(stringView(utf8Text(request.bytes)), read.notices, sideFilesOf(request.path));
    return read;
}

/// Without the revision, so that the same scenario is always the same bytes.
WrittenScenario writeJsonFormat(const WriteRequest& request)
{
    WrittenScenario written;
    written.files.push_back(
        {request.name, QByteArray::fromStdString(writeScenarioJson(request.scenario, PictureBytes::Beside))});
    // Past these limits it would not open again.
    checkFileSize(written.files.front().bytes.size());
    std::int64_t beside = 0;
    for (const auto& [key, asset] : assetsOf(request.scenario)) {
        checkFileSize(beside += std::ssize(asset.bytes()));
        written.files.push_back({qstring(sideFileOf(asset)), QByteArrayView(asset.bytes()).toByteArray(), true});
    }
    return written;
}

} // namespace

Format jsonFormat()
{
    return {"json", Message::tr("Hexwright scenario"), {"json"}, readJsonFormat, writeJsonFormat};
}

} // namespace hexwright
