#include "balance/batch_report.h"
#include "balance/sweep/sweep_report.h"
#include "balance/sweep/sweep_sections.h"
#include "balance/wording.h"
#include "base/word_lists.h"

namespace hexwright::balance {
namespace {

using PointList = std::vector<std::size_t>;

template <typename Test>
PointList pointsWhere(const SweepResult& result, Test test)
{
    PointList points;
    for (std::size_t point = 0; point < result.points.size(); ++point) {
        if (test(point))
            points.push_back(point);
    }
    return points;
}

/// `text` has a place for the list. Nothing is said of no points.
void addPointStatement(ReportSection& section, const SweepPlan& plan, const PointList& points, Message text, Tone tone)
{
    constexpr std::size_t mostNamed = 24;
    std::vector<Message> titles;
    for (const std::size_t point : std::span(points).first(std::min(points.size(), mostNamed)))
        titles.push_back(Message::verbatim(pointTitle(plan, point)));
    if (points.size() > mostNamed)
        titles.push_back(Message::tr("and %1 more").arg(static_cast<std::int64_t>(points.size() - mostNamed)));
    if (!titles.empty())
        section.statements.push_back({std::move(text).arg(commaSeparated(titles)), tone});
}

Message targetsText(Targets targets, const std::optional<Pace>& pace)
{
    std::vector<Message> parts;
    const auto add = [&](Message title, const Judgement& judgement) {
        parts.push_back(Message::tr("%1: %2").arg(std::move(title)).arg(judgement.bandText()));
    };
    if (const std::optional<Band> band = std::exchange(targets.winRate, {}))
        add(Message::tr("Win rate of each seat"), {TargetKind::WinRate, 0, *band});
    if (const std::optional<Band> band = std::exchange(targets.heroWinRate, {}))
        add(Message::tr("Each against all others"), {TargetKind::BestHero, 0, *band});
    for (const Judgement& judgement : judge(targets, {}, {}, pace && pace->exact ? pace : std::nullopt))
        add(judgement.title(), judgement);
    return Message::tr("Target · %1.").arg(commaSeparated(parts));
}

/// What can be judged of a point.
std::vector<Judgement> judgedOf(const std::optional<PointFigures>& figures)
{
    std::vector<Judgement> judged = figures ? figures->judgements : std::vector<Judgement>();
    std::erase_if(judged, [](const Judgement& judgement) { return !judgement.figure && !judgement.missed(); });
    return judged;
}

void addTargetStatements(ReportSection& section, const SweepResult& result, const SweepFigures& figures,
                         const std::optional<Pace>& pace)
{
    const Targets& targets = result.scenario->targets;
    if (targets.empty()) {
        section.statements.push_back({Message::tr("There is no target. With one, such as 30 to 60 minutes, the values "
                                                  "that meet it are named here.")});
        return;
    }
    section.statements.push_back({targetsText(targets, pace)});
    const bool partly = targets.minutes && !pace;
    if (partly) {
        section.statements.push_back({Message::tr("Minutes cannot be judged without playtests, or an assumed pace "
                                                  "(--minutes-per-round)."),
                                      Tone::Doubtful});
    }
    const auto standing = [&](PointVerdict wanted) {
        return pointsWhere(result,
                           [&](std::size_t point) { return verdictOfPoint(judgedOf(figures[point])) == wanted; });
    };
    const auto listPoints = [&](PointVerdict wanted, Message text, Tone tone) {
        addPointStatement(section, result.plan, standing(wanted), std::move(text), tone);
    };
    if (standing(PointVerdict::Unjudged).size() == figures.size())
        return;
    if (standing(PointVerdict::Met).empty() && standing(PointVerdict::MetInNoise).empty())
        section.statements.push_back({Message::tr("No value meets the target."), Tone::Bad});
    listPoints(PointVerdict::Met,
               partly ? Message::tr("The rest of the target is met by: %1.") : Message::tr("Met by: %1."),
               partly ? Tone::Plain : Tone::Good);
    listPoints(PointVerdict::MetInNoise,
               partly ? Message::tr("The rest of the target is met, but not yet certain, by: %1.")
                      : Message::tr("Met, but not yet certain, by: %1."),
               Tone::Doubtful);
    listPoints(PointVerdict::MissedInNoise, Message::tr("Missed, but not yet certain, by: %1."), Tone::Doubtful);
}

void addMapStatements(ReportSection& section, const SweepPlan& plan)
{
    const auto say = [&](Message text, Tone tone = Tone::Plain) {
        section.statements.push_back({std::move(text), tone});
    };
    if (plan.maps > 1)
        say(Message::tr("Each variation plays on %1 generated maps, which are not evened out. Its ranges allow for how "
                        "they differ.")
                .arg(plan.maps));
    else if (plan.recipe)
        say(Message::tr("Each variation plays on one generated map, which is not evened out, so its figures say little "
                        "of others."),
            Tone::Doubtful);
    if (plan.valueAt(0, AxisKind::Seats)) {
        say(plan.recipe ? Message::tr("The maps are generated for each number of seats.")
                        : Message::tr("With fewer seats, the first starts of the drawn map play."));
    }
}

} // namespace

ReportSection answerSection(const SweepResult& result, const SweepFigures& figures, const std::optional<Pace>& pace)
{
    ReportSection section{Message::tr("Answer")};
    const auto doubt = [&](Message text, auto test) {
        addPointStatement(section, result.plan, pointsWhere(result, test), std::move(text), Tone::Doubtful);
    };
    doubt(Message::tr("The sweep was stopped, and its finished games are kept. Not finished: %1."),
          [&](std::size_t point) { return !result.finished(point); });
    if (auto older = warningOfOldEdition(*result.scenario, result.plan.batch))
        section.statements.push_back(std::move(*older));
    addTargetStatements(section, result, figures, pace);
    doubt(Message::tr("Could not be played: %1."),
          [&](std::size_t point) { return !figures[point] && !result.points[point].problem().empty(); });
    doubt(Message::tr("The round limit ended over a tenth of the games, which would have been longer, at: %1."),
          [&](std::size_t point) { return result.points[point].tally.limits * 10 > result.points[point].tally.games; });
    if (pace && !pace->exact) {
        section.statements.push_back({Message::tr("Minutes a round, at %1: %2.")
                                          .arg(pace->origin())
                                          .arg(decimalText(pace->minutesPerRound.value, 2)),
                                      pace->borrowed > 0 ? Tone::Doubtful : Tone::Plain});
        if (auto remark = pace->remarkOnSkill())
            section.statements.push_back({std::move(*remark)});
    }
    addMapStatements(section, result.plan);
    if (auto caveat = warningOfRandomBots(result.plan.batch.lineup))
        section.statements.push_back(std::move(*caveat));
    else
        section.statements.push_back(
            {Message::tr("These verdicts hold for %1.").arg(playersText(result.plan.batch.lineup))});
    return section;
}

} // namespace hexwright::balance
