#include "lab/lab_context.h"

#include "balance/wording.h"
#include "lab/lab_subject.h"
#include "playlog/played_games.h"
#include "qtbase/text.h"
#include "sim/editions.h"
#include "store/played_scenarios.h"

namespace hexwright {
namespace {

/// A replay holds no art. It gets that of its revision or else of the scenario on view, if that plays the same.
Replay replayWithArt(const std::string& id, const LabSubject& subject)
{
    const Playtest* game = findPlayedGame(subject.project, id);
    if (game == nullptr)
        throw Error(Message::tr("that playtest is no longer there"));
    Replay replay = replayOf(*game).value();
    const Scenario withArt = asRecorded(
        playedScenariosIn(subject.path, subject.project)(game->revision, game->scenario).value_or(subject.scenario),
        replay.game.edition);
    if (balance::fingerprintOf(withArt) == balance::fingerprintOf(replay.scenario))
        replay.scenario = withArt;
    return replay;
}

} // namespace

void LabContext::addWatchButtons(Fields& fields, const SharedBatch& result)
{
    using balance::ExampleGame;
    // Its games are played anew from their seeds.
    if (!result || result->tally.games == 0 || warningOfOldEdition(*result->scenario, result->plan))
        return;
    fields.push_back(sectionField("watch", Message::tr("Watch a game")));
    for (const auto& [example, title] : {std::pair{ExampleGame::Shortest, Message::tr("The shortest game")},
                                         {ExampleGame::Typical, Message::tr("A typical game")},
                                         {ExampleGame::Longest, Message::tr("The longest game")}}) {
        const auto setUp = [](const SharedBatch& played, std::int64_t game) {
            const balance::Batch batch(*played->scenario, played->plan);
            return BotGame(batch.rules(), batch.setupOf(game));
        };
        const Work<BotGame()> make(setUp, std::tuple(result, gameOf(result->tally, example)));
        const QString notice =
            translated(Message::tr("%1 · %2").arg(title).arg(basisText(result->plan, result->tally.games)));
        fields.push_back(
            buttonField("watch." + qstring(nameOf(example)), title, [this, make, notice] { watch(make, notice); }));
    }
}

void LabContext::watchGame(const std::shared_ptr<const Scenario>& scenario, const ShownGame& game,
                           const Message& about) const
{
    const auto setUp = [](const std::shared_ptr<const Scenario>& played, const ShownGame& shown) {
        const balance::Batch batch(*played, {.lineup = {shown.bots, shown.heroes}});
        GameSetup setup = batch.setupOf(0);
        setup.seed = shown.seed;
        return BotGame(batch.rules(), setup);
    };
    watch(Work<BotGame()>(setUp, std::tuple(scenario, game)),
          translated(Message::tr("%1 · %2").arg(game.title).arg(about)));
}

void LabContext::watchPlaytest(const std::string& id, const Message& notice, int round, std::optional<Cell> at) const
{
    watchReplay({replayWithArt, std::tuple(id, LabSubject(document, files))}, translated(notice), round, at);
}

} // namespace hexwright
