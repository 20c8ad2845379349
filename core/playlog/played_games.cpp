#include "playlog/played_games.h"

#include "balance/result.h"
#include "catalog/catalog.h"
#include "edit/playtest_edits.h"
#include "qtbase/text.h"
#include "serial/account_json.h"
#include "serial/kept_replay.h"
#include "sim/recording.h"

#include <QStringList>

namespace hexwright {
namespace {

static_assert(mostQuestions == limits::questions);

constexpr std::string_view questionsSetting = "questions";

Ending endingOfResult(Result result)
{
    return fromName<Ending>(nameOf(result)).value_or(Ending::Unknown);
}

/// Null unless there is just one.
const ProjectScenario* onlyScenarioThat(const Project& project, Rules rules,
                                        const std::function<bool(const ProjectScenario&)>& fits)
{
    std::vector<const ProjectScenario*> found;
    for (const Shared<ProjectScenario>& scenario : project.scenarios) {
        if (scenario->rules == rules && fits(*scenario))
            found.push_back(&*scenario);
    }
    return found.size() == 1 ? found.front() : nullptr;
}

/// A game that was kept unfinished may have gone on since. What the designer has entered for it stays.
void bringUpToDate(Playtest& kept, const Playtest& game)
{
    if (isFuller(kept.replay, game.replay))
        return;
    if (kept.replay.moves != game.replay.moves) {
        if (kept.date == accountOf(kept.replay).date)
            kept.date = game.date;
        if (kept.ending == Ending::Unknown) {
            kept.ending = game.ending;
            kept.winners = game.winners;
        }
        kept.rounds = kept.rounds ? kept.rounds : game.rounds;
        kept.seconds = kept.seconds ? kept.seconds : game.seconds;
    }
    kept.replay = game.replay;
}

} // namespace

Patch addPlayedGame(const Replay& replay)
{
    return {Message::tr("Add a playtest"), [replay, played = playtestOf(replay)](Project& project) {
                Playtest game = played;
                game.scenario = presentNameOf(replay, project);
                keepPlayedGames(project, {game});
            }};
}

Playtest playtestOf(const Replay& replay, const Progress& progress)
{
    if (!replay.account || replay.account->id.empty())
        throw Error(Message::tr("“%1” is missing").arg("account"));
    const GameAccount& account = *replay.account;
    if (!account.date.empty() && !isIsoDate(account.date)) {
        throw Error(Message::tr("“%1” is not a date; write it as 2026-03-14").arg(account.date),
                    Message::verbatim("account.date"));
    }
    const std::shared_ptr<const RuleSet> rules = makeRuleSet(replay.scenario);
    checkReadable(*rules, replay.game);
    Playback game(rules, setupOf(*rules, replay.game));
    if (const std::optional<Divergence> divergence = verify(game, replay.game, progress))
        throw Error(divergence->describe());

    const Outcome outcome = game.match().outcome();
    Playtest playtest{.date = account.date,
                      .scenario = replay.scenario.name,
                      .revision = account.revision,
                      .seats = static_cast<int>(rules->seats().size()),
                      .ending = endingOfResult(outcome.result),
                      .replay = keptFormOf(replay)};
    if (outcome.result == Result::Win)
        playtest.winners = outcome.winningSeats();
    if (outcome.over())
        playtest.rounds = std::max(outcome.rounds, 1);
    if (outcome.over() && account.seconds <= longestPlaytestSeconds)
        playtest.seconds = std::max(account.seconds, 1);
    // Seats need not be numbered without gaps.
    if (!playtest.winners.empty() && playtest.winners.back() > playtest.seats)
        playtest.seats = 0;
    return playtest;
}

std::string presentNameOf(const Replay& replay, const Project& project)
{
    const Scenario& played = replay.scenario;
    // Earlier games of this very version have followed every renaming.
    if (replay.account) {
        const Asset version = keptFormOf(replay).scenario;
        const auto& games = *project.playtests;
        const auto isOfVersion = [&](const Playtest& game) { return game.replay.scenario == version; };
        if (const auto last = std::find_if(games.rbegin(), games.rend(), isOfVersion); last != games.rend())
            return last->scenario;
    }
    const std::uint64_t fingerprint = balance::fingerprintOf(played);
    const std::array<std::function<bool(const ProjectScenario&)>, 4> signs{
        [&](const ProjectScenario& now) { return now.name == played.name; },
        [&](const ProjectScenario& now) { return balance::fingerprintOf(resolve(project, now)) == fingerprint; },
        [&](const ProjectScenario& now) { return !now.pieces.empty() && now.pieces == played.pieces; },
        [&](const ProjectScenario& now) { return !now.briefing.empty() && now.briefing == played.briefing; }};
    // Playtests would have followed a renaming, so a scenario that has left some behind was deleted.
    if (std::ranges::count(*project.playtests, played.name, &Playtest::scenario) > 0)
        return played.name;
    for (const auto& sign : signs) {
        if (const ProjectScenario* scenario = onlyScenarioThat(project, played.rules, sign))
            return scenario->name;
    }
    return played.name;
}

void keepPlayedGames(Project& project, const std::vector<Playtest>& games)
{
    std::map<std::string, std::size_t> places = placesOfReplays(*project.playtests);
    for (const Playtest& game : games) {
        const auto [place, isNew] = places.emplace(game.replay.id, project.playtests->size());
        if (isNew)
            project.playtests.edit().push_back(game);
        else if ((*project.playtests)[place->second].replay != game.replay)
            bringUpToDate(project.playtests.edit()[place->second], game);
    }
    checkPlaytestCount(project.playtests->size());
}

std::optional<Replay> replayOf(const Playtest& playtest)
{
    return playtest.replay.empty() ? std::nullopt : std::optional(replayOf(playtest.replay));
}

const Playtest* findPlayedGame(const Project& project, std::string_view id)
{
    const auto found =
        std::ranges::find_if(*project.playtests, [&](const Playtest& game) { return game.replay.id == id; });
    return id.empty() || found == project.playtests->end() ? nullptr : &*found;
}

std::vector<std::string> defaultQuestions()
{
    return {translated(Message::tr("What did you enjoy most?")).toStdString(),
            translated(Message::tr("What was confusing, or felt unfair?")).toStdString(),
            translated(Message::tr("What one thing would you change?")).toStdString()};
}

std::vector<std::string> questionsOf(const Project& project)
{
    const auto setting = std::ranges::find(project.settings, questionsSetting, &Setting::name);
    if (setting == project.settings.end())
        return defaultQuestions();
    std::vector<std::string> questions;
    for (const QString& line : qstring(setting->value).split(u'\n', Qt::SkipEmptyParts).mid(0, mostQuestions))
        questions.push_back(line.toStdString());
    return questions;
}

Patch setQuestions(std::vector<std::string> questions)
{
    const auto change = [questions = std::move(questions)](Project& project) {
        QStringList lines;
        for (const std::string& question : questions)
            lines << qstring(question).simplified();
        lines.removeAll(QString());
        if (lines.size() > mostQuestions)
            throw Error(Message::tr("players are asked at most %1 questions").arg(mostQuestions));
        if (std::ranges::any_of(lines, [](const QString& line) { return line.toUcs4().size() > longestQuestion; }))
            throw Error(Message::tr("a question has at most %1 characters").arg(longestQuestion));
        std::erase_if(project.settings, [](const Setting& setting) { return setting.name == questionsSetting; });
        // The usual ones are not stored, and so follow the language.
        if (!std::ranges::equal(lines, defaultQuestions(), {}, &QString::toStdString))
            project.settings.push_back({std::string(questionsSetting), lines.join(u'\n').toStdString()});
    };
    return {Message::tr("Change the questions"), change};
}

} // namespace hexwright
