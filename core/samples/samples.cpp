#include "samples/samples.h"

#include "catalog/all_rules.h"
#include "edit/scenario_edits.h"
#include "formats/formats.h"
#include "model/known_properties.h"
#include "qtbase/text.h"
#include "serial/typed_value.h"

namespace hexwright {

namespace {

Scenario readSample(std::string_view file)
{
    return readScenarioFile(":/samples/" + qstring(file)).scenario;
}

std::vector<Scenario> readSamples(bool ofCatalogue)
{
    std::vector<Scenario> samples;
    for (const Rules rules : allRules()) {
        for (const std::string_view file : rules->samples) {
            if (file.starts_with("boards/") == ofCatalogue)
                samples.push_back(readSample(file));
        }
    }
    return samples;
}

} // namespace

Project sampleProject()
{
    Project project;
    for (Scenario& sample : readSamples(false))
        applyPatch(project, importScenario(std::move(sample)));
    return project;
}

Scenario sampleFor(Rules rules)
{
    return rules->samples.empty() ? Scenario() : readSample(rules->samples.front());
}

std::vector<Scenario> boardCatalogue()
{
    return readSamples(true);
}

std::string engineOf(const ScenarioBody& board)
{
    const auto engine = board.properties.find(engineProperty);
    return engine == board.properties.end() ? std::string() : typedOfJson(engine->second);
}

} // namespace hexwright
