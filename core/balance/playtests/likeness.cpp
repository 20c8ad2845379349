#include "balance/playtests/likeness.h"

#include "balance/result_json.h"
#include "balance/wording.h"
#include "model/game_type.h"

#include <cmath>

namespace hexwright::balance {
namespace {

/// Of a figure to whose error each round adds so much.
double reachOfErrors(std::span<const double> errors)
{
    if (errors.size() < 2)
        return 1;
    double squares = 0;
    for (const double error : errors)
        squares += error * error;
    const auto count = static_cast<double>(errors.size());
    return t95(std::ssize(errors) - 1) * std::sqrt(squares * count / (count - 1));
}

/// Also gives what each round adds to the error of the likeness, to the first order.
SkillLikeness likenessTo(Skill skill, std::span<const ChoicesOfRound> rounds, int choices, std::vector<double>& errors)
{
    const double all = static_cast<double>(choices) * Agreement::whole;
    SkillLikeness result{skill};
    for (const ChoicesOfRound& round : rounds) {
        result.withPeople += round.skills[static_cast<int>(skill)].withPerson / all;
        result.withItself += round.skills[static_cast<int>(skill)].withItself / all;
    }
    // A skill that varies much may never have repeated itself in a few tries.
    const double itself = std::max(result.withItself, 0.1 / choices);
    for (const ChoicesOfRound& round : rounds) {
        const Agreement& agreement = round.skills[static_cast<int>(skill)];
        const double share = static_cast<double>(round.choices) / choices;
        const double ofPeople = agreement.withPerson / all - result.withPeople * share;
        const double ofItself = agreement.withItself / all - result.withItself * share;
        errors.push_back((ofPeople - ofItself * result.withPeople / (2 * itself)) / std::sqrt(itself));
    }
    const double likeness = result.withPeople / std::sqrt(itself);
    result.likeness = {likeness, std::max(likeness - reachOfErrors(errors), 0.0), likeness + reachOfErrors(errors)};
    return result;
}

const SkillLikeness& nearestSkillOf(const PeoplesSkill& people)
{
    return *std::ranges::max_element(people.skills, {}, [](const SkillLikeness& each) { return each.likeness.value; });
}

Statement peoplesSkillVerdict(const PeoplesSkill& people)
{
    if (const std::optional<Skill> skill = people.skill()) {
        return {Message::tr("People play most like %1. That is more than chance, so minutes use that skill's rounds.")
                    .arg(playersText(*skill))};
    }
    std::vector<Message> left;
    for (const SkillLikeness& each : people.skills) {
        if (!each.ruledOut)
            left.push_back(playersText(each.skill));
    }
    const Message verdict = left.size() == 2 ? Message::tr("People play like %1 or like %2.").arg(left[0]).arg(left[1])
                                             : Message::tr("These replays do not tell which skill people play like.");
    return {Message::tr("%1 Until more replays settle it, minutes use the rounds of the bots that play.").arg(verdict),
            Tone::Doubtful};
}

/// Those with a replay, the latest first: of the scenario, or else of the others with its rules.
std::vector<const Playtest*> latestKeptGames(const Project& project, const Scenario& scenario, bool own)
{
    constexpr std::size_t mostGames = 12;
    std::vector<const Playtest*> games;
    for (auto game = project.playtests->rbegin(); game != project.playtests->rend() && games.size() < mostGames;
         ++game) {
        const ProjectScenario* played = game->replay.empty() ? nullptr : project.findScenario(game->scenario);
        if (played != nullptr && played->rules == scenario.rules && (played->name == scenario.name) == own)
            games.push_back(&*game);
    }
    return games;
}

void addKeptGames(std::vector<ComparedReplay>& replays, std::span<const Playtest* const> games, Rules rules,
                  const RunOptions& options, const Deadline& deadline)
{
    if (games.empty())
        return;
    const std::vector<ComparedReplay> imported = replays;
    // Half is left for the games that measure a length.
    TimeLimit limit(options.progress, deadline.shareOfRest(2));
    try {
        for (std::int64_t done = 0; const Playtest* game : games) {
            if (auto compared = compareKeptChoices(*game, rules, imported, limit.progress(), options.threads))
                replays.push_back(std::move(*compared));
            limit.noteShareDone(static_cast<double>(++done) / static_cast<double>(games.size()));
        }
    } catch (const Cancelled&) {
        options.progress.check();
    }
}

} // namespace

std::optional<Skill> PeoplesSkill::skill() const
{
    if (std::ranges::count(skills, false, &SkillLikeness::ruledOut) != 1)
        return std::nullopt;
    return std::ranges::find(skills, false, &SkillLikeness::ruledOut)->skill;
}

PeoplesSkill peoplesSkillOf(std::vector<ComparedReplay> replays)
{
    PeoplesSkill people{std::move(replays)};
    std::vector<ChoicesOfRound> rounds;
    for (const ComparedReplay& replay : people.replays) {
        rounds.insert(rounds.end(), replay.rounds.begin(), replay.rounds.end());
        people.choices += replay.choices();
    }
    if (rounds.empty())
        return {};
    std::map<Skill, std::vector<double>> errors;
    for (const Skill skill : allSkills)
        people.skills.push_back(likenessTo(skill, rounds, people.choices, errors[skill]));
    const SkillLikeness nearest = nearestSkillOf(people);
    for (SkillLikeness& other : people.skills) {
        // The skills met the same positions, so the luck of those cancels out.
        std::vector<double> ofDifference;
        std::ranges::transform(errors[nearest.skill], errors[other.skill], std::back_inserter(ofDifference),
                               std::minus());
        other.ruledOut = std::ssize(rounds) >= PeoplesSkill::fewestRounds &&
                         nearest.likeness.value - other.likeness.value > reachOfErrors(ofDifference);
    }
    return people;
}

PeoplesSkill peoplesSkillOf(const Project& project, const Scenario& scenario, const RunOptions& options,
                            const Deadline& deadline)
{
    for (const bool own : {true, false}) {
        std::vector<ComparedReplay> replays = comparedReplaysOf(project);
        std::erase_if(replays, [&](const ComparedReplay& replay) {
            return replay.rules != scenario.rules->name || (replay.scenario == scenario.name) != own;
        });
        addKeptGames(replays, latestKeptGames(project, scenario, own), scenario.rules, options, deadline);
        if (PeoplesSkill people = peoplesSkillOf(std::move(replays)); !people.replays.empty()) {
            people.borrowed = !own;
            return people;
        }
    }
    return {};
}

ReportSection peoplesSkillSection(const PeoplesSkill& people, int edition)
{
    ReportSection section{Message::tr("Replays: how well people play"), {peoplesSkillVerdict(people)}};
    const SkillLikeness& nearest = nearestSkillOf(people);
    // Its own games would have the root as their likeness.
    if (nearest.withPeople < 0.8 * nearest.withItself && nearest.likeness.high < std::sqrt(nearest.withItself)) {
        section.statements.push_back(
            {Message::tr("Even the nearest skill chooses as they do clearly less often than it repeats itself, so "
                         "they have a way of their own, which may be better or worse."),
             Tone::Doubtful});
    }
    section.statements.push_back({Message::tr("Each skill was asked what it would do wherever a person had a choice. "
                                              "Replays: %1. Choices: %2.")
                                      .arg(std::ssize(people.replays))
                                      .arg(people.choices)});
    if (people.borrowed) {
        section.statements.push_back(
            {Message::tr("This scenario has no replays, so these are of others with the same rules."), Tone::Doubtful});
    }
    const auto isOlder = [&](const ComparedReplay& replay) { return replay.edition != edition; };
    if (const std::int64_t older = std::ranges::count_if(people.replays, isOlder); older > 0) {
        section.statements.push_back(
            {Message::tr("Replays that were compared with another edition of the bots, until you add them again: %1.")
                 .arg(older),
             Tone::Doubtful});
    }
    section.table.headings = {Message::tr("Skill"), Message::tr("Chooses as people did"), Message::tr("Repeats itself"),
                              Message::tr("Likeness"), Message::tr("Verdict")};
    for (const SkillLikeness& each : people.skills) {
        const Message open = &each == &nearest ? Message::tr("Nearest") : Message::tr("Possible");
        section.table.rows.push_back({{playersTitle(each.skill)},
                                      {percentText(each.withPeople, 0)},
                                      {percentText(each.withItself, 0)},
                                      {meanText(each.likeness, 2)},
                                      {each.ruledOut ? Message::tr("Ruled out") : open}});
    }
    return section;
}

std::string peoplesSkillJson(const PeoplesSkill& people)
{
    if (people.replays.empty())
        return "null";
    const auto skillJson = [](const SkillLikeness& each) {
        return JsonLine()
            .add("skill", each.skill)
            .raw("withPeople", realJson(each.withPeople))
            .raw("withItself", realJson(each.withItself))
            .raw("likeness", estimateJson(each.likeness))
            .add("ruledOut", each.ruledOut)
            .json();
    };
    const std::optional<Skill> skill = people.skill();
    return JsonLine()
        .raw("skill", skill ? jsonText(nameOf(*skill)) : "null")
        .raw("replays", jsonList(people.replays, [](const ComparedReplay& replay) { return jsonText(replay.file); }))
        .add("borrowed", people.borrowed)
        .add("choices", people.choices)
        .raw("skills", jsonList(people.skills, skillJson))
        .json();
}

} // namespace hexwright::balance
