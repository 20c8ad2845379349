#pragma once

#include "file_menu/file_actions.h"
#include "parts/exposed.h"
#include "playback/play_controller.h"
#include "replays/check_keeper.h"
#include "serial/game_json.h"

namespace hexwright {

/// Saves the game on view as a replay, and puts replays and the games of saved checks on view.
class Replays : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hexwright::CheckKeeper* keeper MEMBER keeper CONSTANT)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY noticeChanged)
    Q_PROPERTY(bool diverges MEMBER m_diverges NOTIFY noticeChanged)

public:
    Replays(Document& document, FileActions& files, PlayController& play);

    /// Throws an Error that names the file, and then nothing has changed.
    void loadReplay(const QString& path);
    /// The same through the files' job. An error goes to a dialog.
    void startLoading(const QString& path);
    /// A file that was dropped. A game of this project that people played in a browser is a playtestFound(), and any
    /// other is opened.
    void receive(const QString& path);
    Q_INVOKABLE void openReplay();
    Q_INVOKABLE void saveReplay();
    /// Plays the bots' game that `make` gives on another thread, and shows it from its start under `notice`.
    void watchGame(const Work<BotGame()>& make, const QString& notice);
    /// Shows the replay that `make` gives on another thread, at the end of `round` and with that cell selected.
    void watchReplay(const Work<Replay()>& make, const QString& notice, int round, std::optional<Cell> at);
    void watchCheck(const Scenario& scenario, const SavedCheck& check);

    Exposed<CheckKeeper> keeper;

signals:
    void noticeChanged();
    void aboutToShow();
    void playtestFound(const QString& path);

private:
    struct PlayedReplay;

    static std::shared_ptr<PlayedReplay> playRecord(const Replay& replay, const Progress& progress);
    static std::shared_ptr<PlayedReplay> playThrough(const QString& path, const Progress& progress);
    void showReplay(PlayedReplay& replay);
    void showForeign(PlayedReplay& replay, const QString& notice);
    void show(const std::shared_ptr<const RuleSet>& rules, std::unique_ptr<Playback> game, const QString& notice);
    void forgetRecord();

    Document& m_document;
    FileActions& m_files;
    PlayController& m_play;
    QString m_notice; ///< says which recording is on view; empty for any other game
    bool m_diverges = false;
    int m_recordEnd = 0; ///< a position; 0 without a record
    int m_position = 0;
};

} // namespace hexwright
