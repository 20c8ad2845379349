#include "cli/diff_review.h"

#include "cli/console.h"
#include "cli/difference_printer.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "files/files.h"
#include "qtbase/text.h"

namespace hexwright::cli {
namespace {

void playParts(Review& review, const std::optional<Project>& project, const Arguments& arguments)
{
    balance::Plan plan = planFrom(arguments);
    plan.games = arguments.integer(gamesOption, 1, balance::PlayChange::mostGames).value_or(plan.games);
    const int threads = threadsFrom(arguments);
    const LongRun run(LongRun::KeepsNothing);
    for (std::int64_t done = 0; ReviewPart & part : review.parts) {
        const Progress progress = run.progress().part(done++, std::ssize(review.parts));
        if (part.scenario.empty())
            continue;
        const std::optional<balance::Pace> pace =
            paceOf({part.after, {}, project}, arguments, balance::PacedGames::OfVariants, progress.between(0, 0, 1));
        part.play = playBoth(part.before ? &*part.before : nullptr, part.after, plan, {threads, progress}, pace);
    }
}

} // namespace

void checkReviewFile(const Arguments& arguments, const QStringList& inputs)
{
    if (!arguments.has(reviewOption)) {
        for (const CliParameter* option : {&gamesOption, &seedOption, &botsOption, &threadsOption, &paceOption}) {
            if (arguments.has(*option))
                throw Error(Message::tr("%1 goes with %2").arg(option->names).arg("-o"));
        }
        return;
    }
    if (!arguments.path(reviewOption).endsWith(".html", Qt::CaseInsensitive))
        throw Error(Message::tr("a review is written as .html"), {}, arguments.text(reviewOption));
    checkResultFile(arguments, inputs);
}

void deliverReview(Review review, const std::optional<Project>& project, const Arguments& arguments)
{
    playParts(review, project, arguments);
    const NamedBytes page{arguments.path(reviewOption), htmlReview(review)};
    writeFiles(std::span(&page, 1));
    if (arguments.has(jsonFlag)) {
        std::vector<std::string> played;
        for (const ReviewPart& part : review.parts) {
            if (part.play)
                played.push_back(playChangeJson(*part.play));
        }
        printJson(JsonLine()
                      .raw("differences", differencesJson(review.differences))
                      .raw("scenarios", jsonList(played, std::identity())));
        return;
    }
    printDifferences(review.differences);
    if (!review.differences.empty())
        printSection(glanceSection(review));
}

} // namespace hexwright::cli
