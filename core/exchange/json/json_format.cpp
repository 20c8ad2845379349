#include "exchange/json/json_format.h"

#include "model/limits.h"
#include "serial/scenario_json.h"

namespace hexwright {

ReadScenario readJsonFormat(const QByteArray& bytes, const QString& /*name*/)
{
    ReadScenario read;
    read.scenario = readScenarioJson(stringView(utf8Text(bytes)), read.notices);
    return read;
}

WrittenScenario writeJsonFormat(const Scenario& scenario, const QString& name)
{
    const QByteArray json = QByteArray::fromStdString(writeScenarioJson(scenario));
    checkFileSize(json.size()); // many large pictures could make a file that will not open
    return {{{name, json}}, {}};
}

} // namespace hexwright
