#include "cli/generate_minutes.h"

#include "balance/result_json.h"
#include "base/typed_text.h"
#include "cli/lab/long_run.h"
#include "cli/lab/options.h"
#include "samples/samples.h"
#include "store/played_scenarios.h"

namespace hexwright::cli {
namespace {

bool setsASide(std::string_view assignment)
{
    const std::string_view id = assignment.substr(0, assignment.find('='));
    return sameIgnoringCase(id, "width") || sameIgnoringCase(id, "height");
}

} // namespace

void PickedSize::addTo(JsonLine& json) const
{
    json.add("minutes", size.minutes)
        .raw("minutesPerRound", balance::realJson(pace.pace.minutesPerRound.value))
        .add("pace", pace.originName);
}

std::optional<PickedSize> pickSize(generate::Recipe& recipe, const Options& ruleOptions, const Project& project,
                                   const QString& projectPath, const Arguments& arguments)
{
    if (!arguments.has(mapMinutesOption)) {
        if (arguments.has(paceOption))
            throw Error(Message::tr("%1 goes with %2").arg(paceOption.names).arg(mapMinutesOption.names));
        return std::nullopt;
    }
    if (arguments.has(sizeOption) || std::ranges::any_of(arguments.all(setOptions), setsASide))
        throw Error(Message::tr("--minutes picks the size, so give either it or a size"));
    const Band minutes = bandFrom(arguments, mapMinutesOption).value();
    const Scenario sample = sampleFor(recipe.rules);
    const LongRun run(LongRun::KeepsNothing);
    const balance::RunOptions running{threadsFrom(arguments), run.progress()};
    const balance::MapPace pace = balance::paceForMaps(recipe, sample, project, playedScenariosIn(projectPath, project),
                                                       running, ruleOptions, assumedPace(arguments));
    const balance::TimedSize size = balance::sizeForMinutes(recipe, sample, minutes, pace, running, ruleOptions);
    if (!size.fits)
        throw Error(size.text, Message::verbatim(mapMinutesOption.names));
    recipe.width = recipe.height = size.side;
    return PickedSize{size, pace};
}

} // namespace hexwright::cli
