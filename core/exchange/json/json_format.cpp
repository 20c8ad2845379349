#include "exchange/json/json_format.h"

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
    return {{{name, QByteArray::fromStdString(writeScenarioJson(scenario))}}, {}};
}

} // namespace hexwright
