#pragma once

#include "analysis/fairness_table.h"
#include "analysis/findings.h"
#include "analysis/map_overlay.h"
#include "analysis/solution_overlay.h"
#include "cards/card_details.h"
#include "cards/card_table.h"
#include "disk_watch/disk_watch.h"
#include "exports/exports.h"
#include "file_menu/file_actions.h"
#include "generator/map_maker.h"
#include "hand_play/hand_play.h"
#include "history/revisions.h"
#include "imports/imports.h"
#include "lab/lab.h"
#include "matches/match_play.h"
#include "outline/outline.h"
#include "playback/play_controller.h"
#include "recovery/recovery.h"
#include "replays/check_keeper.h"
#include "replays/replays.h"
#include "resize/resizer.h"
#include "seating/seating.h"
#include "sketch/sketch_placer.h"
#include "tools/edit_controller.h"
#include "tools/view_memory.h"
#include "welcome/welcome.h"

namespace hexwright {

/// All that one window works on, and the switch between editing and playing.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given its workspace")
    Q_PROPERTY(hexwright::Document* document READ document CONSTANT)
    Q_PROPERTY(hexwright::FileActions* files READ files CONSTANT)
    Q_PROPERTY(hexwright::Imports* imports READ imports CONSTANT)
    Q_PROPERTY(hexwright::Exports* exports READ exports CONSTANT)
    Q_PROPERTY(hexwright::Recovery* recovery READ recovery CONSTANT)
    Q_PROPERTY(hexwright::DiskWatch* disk READ disk CONSTANT)
    Q_PROPERTY(hexwright::Revisions* revisions READ revisions CONSTANT)
    Q_PROPERTY(hexwright::Resizer* resizer READ resizer CONSTANT)
    Q_PROPERTY(hexwright::MapMaker* maker READ maker CONSTANT)
    Q_PROPERTY(hexwright::EditController* edit READ edit CONSTANT)
    Q_PROPERTY(hexwright::PlayController* play READ play CONSTANT)
    Q_PROPERTY(hexwright::HandPlay* hand READ hand CONSTANT)
    Q_PROPERTY(hexwright::Seating* seating READ seating CONSTANT)
    Q_PROPERTY(hexwright::MatchPlay* match READ match CONSTANT)
    Q_PROPERTY(hexwright::Replays* recordings READ recordings CONSTANT)
    Q_PROPERTY(hexwright::CheckKeeper* keeper READ keeper CONSTANT)
    Q_PROPERTY(hexwright::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(hexwright::CardTable* cardTable READ cardTable CONSTANT)
    Q_PROPERTY(hexwright::CardDetails* cardDetails READ cardDetails CONSTANT)
    Q_PROPERTY(hexwright::Outline* outline READ outline CONSTANT)
    Q_PROPERTY(hexwright::SketchPlacer* tracing READ tracing CONSTANT)
    Q_PROPERTY(hexwright::Findings* findings READ findings CONSTANT)
    Q_PROPERTY(hexwright::FairnessTable* fairness READ fairness CONSTANT)
    Q_PROPERTY(hexwright::MapOverlay* mapOverlay READ mapOverlay CONSTANT)
    Q_PROPERTY(hexwright::SolutionOverlay* solution READ solution CONSTANT)
    Q_PROPERTY(hexwright::Meter* meter READ meter CONSTANT)
    Q_PROPERTY(hexwright::Lab* lab READ lab CONSTANT)
    Q_PROPERTY(hexwright::Welcome* desktop READ desktop CONSTANT)
    Q_PROPERTY(hexwright::BoardController* board READ board NOTIFY playingChanged)
    Q_PROPERTY(bool playing READ playing NOTIFY playingChanged)
    Q_PROPERTY(QString hint READ hint NOTIFY hintChanged)

public:
    explicit Workspace(FileChooser chooser);

    Document* document() { return &m_document; }
    FileActions* files() { return &m_files; }
    Imports* imports() { return &m_imports; }
    Exports* exports() { return &m_exports; }
    Recovery* recovery() { return &m_recovery; }
    DiskWatch* disk() { return &m_disk; }
    Revisions* revisions() { return &m_revisions; }
    Resizer* resizer() { return &m_resizer; }
    MapMaker* maker() { return &m_maker; }
    EditController* edit() { return &m_edit; }
    PlayController* play() { return &m_play; }
    HandPlay* hand() { return &m_hand; }
    Seating* seating() { return &m_seating; }
    MatchPlay* match() { return &m_match; }
    Replays* recordings() { return &m_recordings; }
    CheckKeeper* keeper() { return &m_keeper; }
    Selection* selection() { return &m_selection; }
    Inspector* inspector() { return &m_inspector; }
    CardTable* cardTable() { return &m_cardTable; }
    CardDetails* cardDetails() { return &m_cardDetails; }
    Outline* outline() { return &m_outline; }
    SketchPlacer* tracing() { return &m_tracing; }
    Findings* findings() { return &m_findings; }
    FairnessTable* fairness() { return &m_fairness; }
    MapOverlay* mapOverlay() { return &m_mapOverlay; }
    SolutionOverlay* solution() { return &m_solution; }
    Meter* meter() { return &m_meter; }
    Lab* lab() { return &m_lab; }
    Welcome* desktop() { return &m_desktop; }
    /// What the canvas shows.
    BoardController* board();
    [[nodiscard]] bool playing() const { return m_play.active(); }
    /// For the status bar.
    [[nodiscard]] QString hint() const;

    /// Opens a replay, or else does as FileActions::load().
    void load(const QString& path);
    /// The same without freezing the window. An error goes to a dialog.
    void openPath(const QString& path);
    /// Blocks until the work on other threads has arrived. For tests and screenshots.
    void wait();

    /// A scenario that cannot be played is reported, and editing goes on.
    Q_INVOKABLE void setPlaying(bool wanted);
    /// At one of Lab::Tab.
    Q_INVOKABLE void showLab(int tab);
    /// From a game, the lab or the cards.
    Q_INVOKABLE void showMap();

signals:
    void playingChanged();
    void hintChanged();

private:
    void leaveEditing();

    Document m_document;
    Selection m_selection{m_document};
    FileActions m_files;
    Imports m_imports{m_document, m_files};
    Exports m_exports{m_document, m_files};
    Recovery m_recovery{m_document, m_files};
    DiskWatch m_disk{m_document, m_files};
    Revisions m_revisions{m_document, m_files};
    Resizer m_resizer{m_document};
    MapMaker m_maker{m_document, m_files};
    EditController m_edit{m_document, m_selection};
    ViewMemory m_viewMemory{m_document, m_files, *m_edit.symmetry()};
    PlayController m_play;
    HandPlay m_hand{m_play};
    Seating m_seating{m_document, m_play};
    MatchPlay m_match{m_document, m_play};
    Replays m_recordings{m_files, m_play};
    CheckKeeper m_keeper{m_document, m_play};
    SketchPlacer m_tracing{m_document, m_files};
    Findings m_findings{m_document};
    FairnessTable m_fairness{m_document};
    Meter m_meter{m_document, m_files};
    Lab m_lab{m_document, m_files, m_meter, m_recordings};
    MapOverlay m_mapOverlay{m_document, m_meter};
    SolutionOverlay m_solution{m_document};
    Inspector m_inspector{m_document, m_selection, m_findings, m_files};
    CardTable m_cardTable{m_document, m_inspector};
    CardDetails m_cardDetails{m_document, m_selection, m_inspector};
    Outline m_outline{m_document, m_selection, m_inspector};
    Welcome m_desktop{*this};
    bool m_cameFromLab = false; ///< to the game on view
};

} // namespace hexwright
