#include "replays/replays.h"

#include "catalog/catalog.h"
#include "file_menu/file_kinds.h"
#include "formats/json/replay_file.h"
#include "playlog/played_games.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "sim/editions.h"
#include "sim/recording.h"

#include <QFileInfo>

namespace hexwright {

Replays::Replays(Document& document, FileActions& files, PlayController& play)
    : keeper(document, play), m_document(document), m_files(files), m_play(play)
{
    connect(&play, &PlayController::gameReplaced, this, &Replays::forgetRecord);
    connect(&play, &PlayController::activeChanged, this, [this] {
        if (!m_play.active())
            forgetRecord();
    });
    // Bots would go on from the end of the record without a sign.
    connect(&play, &PlayController::positionChanged, this, [this] {
        if (m_recordEnd == 0 || !m_play.active())
            return;
        const int position = m_play.game()->position();
        const int before = std::exchange(m_position, position);
        if (m_play.game()->setup().given.empty())
            forgetRecord();
        else if (before < m_recordEnd && position >= m_recordEnd)
            m_play.intervene([this](Playback& game) { game.seek(m_recordEnd); });
    });
}

struct Replays::PlayedReplay {
    QString name;
    Notices notices;
    std::shared_ptr<const RuleSet> rules;
    std::unique_ptr<Playback> game;
    std::optional<Divergence> divergence;
};

std::shared_ptr<Replays::PlayedReplay> Replays::playRecord(const Replay& replay, const Progress& progress)
{
    auto played = std::make_shared<PlayedReplay>();
    played->rules = makeRuleSet(replay.scenario);
    checkReadable(*played->rules, replay.game);
    played->game = std::make_unique<Playback>(played->rules, setupOf(*played->rules, replay.game));
    played->divergence = verify(*played->game, replay.game, progress);
    return played;
}

std::shared_ptr<Replays::PlayedReplay> Replays::playThrough(const QString& path, const Progress& progress)
{
    Notices notices;
    const Replay replay = readReplayFile(path, notices);
    auto played = namingFile(path, [&] { return playRecord(replay, progress); });
    played->name = QFileInfo(path).fileName();
    played->notices = std::move(notices);
    return played;
}

void Replays::showReplay(PlayedReplay& replay)
{
    const QString verdict =
        replay.divergence ? translated(replay.divergence->describe()) : tr("Every round agrees with the record.");
    showForeign(replay, tr("Replay %1. %2").arg(replay.name, verdict));
}

void Replays::showForeign(PlayedReplay& replay, const QString& notice)
{
    show(replay.rules, std::move(replay.game), notice);
    m_diverges = replay.divergence.has_value();
    emit noticeChanged();
    m_play.markForeign();
    m_files.report(tr("Opened, with remarks"), replay.notices);
}

void Replays::loadReplay(const QString& path)
{
    showReplay(*playThrough(path, {}));
}

void Replays::startLoading(const QString& path)
{
    m_files.enqueue(
        tr("Opening %1…").arg(QFileInfo(path).fileName()), playThrough, std::tuple(path),
        [this](const std::shared_ptr<PlayedReplay>& replay) { showReplay(*replay); }, tr("Could not open the replay"));
}

void Replays::receive(const QString& path)
{
    const auto isPlaytest = [](const QString& file, const Project& project, const Progress& /*progress*/) {
        Notices unread;
        const Replay replay = readReplayFile(file, unread);
        return replay.account && project.findScenario(presentNameOf(replay, project)) != nullptr;
    };
    const auto sort = [this, path](bool found) {
        if (found)
            emit playtestFound(path);
        else
            startLoading(path);
    };
    m_files.enqueue(tr("Opening %1…").arg(QFileInfo(path).fileName()), isPlaytest,
                    std::tuple(path, m_document.project()), sort, tr("Could not open the replay"));
}

void Replays::openReplay()
{
    const FileKind kind{tr("Hexwright replay"), {replayExtension, QStringLiteral("json")}};
    m_files.choose({tr("Open Replay"), false, {}, {kind}}, [this](const QString& path) { startLoading(path); });
}

void Replays::saveReplay()
{
    m_play.setRunning(false);
    const Replay replay = replayOf(*m_play.game());
    const FileKind kind{tr("Hexwright replay"), {replayExtension}};
    m_files.saveOtherFile({tr("Save Replay"), true, FileActions::fileNameFor(replay.scenario.name), {kind}},
                          {writeReplayFile, std::tuple(replay)}, tr("Could not save the replay"));
}

void Replays::watchGame(const Work<BotGame()>& make, const QString& notice)
{
    const auto play = [](const Work<BotGame()>& setUp, const Progress& progress) {
        auto played = std::make_shared<PlayedReplay>();
        GameSetup setup;
        std::tie(played->rules, setup) = setUp();
        Playback game(played->rules, setup);
        while (!game.isReadyWithin(std::chrono::milliseconds(50)) || game.stepOnce())
            progress.check();
        const RecordedGame record = recordOf(game);
        played->game = std::make_unique<Playback>(played->rules, setupOf(*played->rules, record));
        played->divergence = verify(*played->game, record, progress);
        return played;
    };
    m_files.enqueue(
        tr("Setting up the game…"), play, std::tuple(make),
        [this, notice](const std::shared_ptr<PlayedReplay>& played) { showForeign(*played, notice); },
        tr("The scenario cannot be played"));
}

void Replays::watchReplay(const Work<Replay()>& make, const QString& notice, int round, std::optional<Cell> at)
{
    const auto watch = [=, this](const std::shared_ptr<PlayedReplay>& played) {
        const std::optional<Divergence>& divergence = played->divergence;
        showForeign(*played, divergence ? notice + u'\n' + translated(divergence->describe()) : notice);
        m_play.stepper()->goToRound(round);
        if (at)
            m_play.pointAt(*at);
    };
    m_files.enqueue(
        tr("Setting up the game…"),
        [](const Work<Replay()>& read, const Progress& progress) { return playRecord(read(), progress); },
        std::tuple(make), watch, tr("Could not open the replay"));
}

void Replays::watchCheck(const Scenario& scenario, const SavedCheck& check)
{
    const auto play = [](const Scenario& checked, const RecordedGame& game, const Progress& progress) {
        auto played = std::make_shared<PlayedReplay>();
        played->rules = makeRuleSet(asRecorded(checked, game.edition));
        played->game = std::make_unique<Playback>(played->rules, setupOf(*played->rules, game));
        for (int round = 1; round <= std::ssize(game.rounds); ++round) {
            progress.report(round - 1, std::ssize(game.rounds));
            played->game->followGiven(round);
        }
        return played;
    };
    const auto watch = [this, name = qstring(check.name)](const std::shared_ptr<PlayedReplay>& played) {
        show(played->rules, std::move(played->game), tr("The game of the saved check “%1”.").arg(name));
        m_play.setRunning(true);
    };
    m_files.enqueue(tr("Setting up the game…"), play, std::tuple(scenario, check.game), watch,
                    tr("The check cannot be played"));
}

void Replays::show(const std::shared_ptr<const RuleSet>& rules, std::unique_ptr<Playback> game, const QString& notice)
{
    emit aboutToShow();
    game->seek(0);
    m_recordEnd = 0;
    m_play.adopt(rules, std::move(game));
    m_position = 0;
    m_recordEnd = m_play.game()->length();
    m_play.stepper()->setFence(m_recordEnd);
    m_notice = notice;
    emit noticeChanged();
}

void Replays::forgetRecord()
{
    m_notice.clear();
    m_diverges = false;
    m_recordEnd = 0;
    m_play.stepper()->setFence(0);
    emit noticeChanged();
}

} // namespace hexwright
