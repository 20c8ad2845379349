#include "formats/format.h"
#include "model/limits.h"
#include "serial/scenario_json.h"

namespace hexwright {
namespace {

ReadScenario readJsonFormat(const ReadRequest& request)
{
    ReadScenario read;
    read.scenario = readScenarioJson(stringView(utf8Text(request.bytes)), read.notices);
    return read;
}

/// Without the revision, so that the same scenario is always the same bytes.
WrittenScenario writeJsonFormat(const WriteRequest& request)
{
    const QByteArray json = QByteArray::fromStdString(writeScenarioJson(request.scenario));
    checkFileSize(json.size()); // many large pictures could make a file that will not open
    return {{{request.name, json}}, {}};
}

} // namespace

Format jsonFormat()
{
    return {"json", Message::tr("Hexwright scenario"), {"json"}, readJsonFormat, writeJsonFormat};
}

} // namespace hexwright
