#pragma once

#include "analysis/analysis.h"
#include "art_loader/art_loader.h"
#include "cards/card_details.h"
#include "cards/card_table.h"
#include "cards/layout_editor.h"
#include "clashes/clash_desk.h"
#include "disk_watch/disk_watch.h"
#include "disk_watch/link_watch.h"
#include "exports/exports.h"
#include "generator/map_evener.h"
#include "generator/map_generator.h"
#include "hand_play/hand_play.h"
#include "history/revisions.h"
#include "imports/imports.h"
#include "inspector/inspector.h"
#include "invite/invitations.h"
#include "lab/lab.h"
#include "matches/match_play.h"
#include "outline/outline.h"
#include "parts/exposed.h"
#include "recovery/recovery.h"
#include "replays/replays.h"
#include "resize/resizer.h"
#include "rules_offer/rules_offer.h"
#include "search/command_search.h"
#include "seating/seating.h"
#include "sketch/sketch_placer.h"
#include "timeline/timeline.h"
#include "tools/edit_controller.h"
#include "tools/view_memory.h"
#include "tour/tour.h"
#include "trial/trials.h"
#include "undo/undo_list.h"
#include "welcome/welcome.h"

namespace hexwright {

/// Makes the features of one window, hands each what it needs, and wires them to each other. No floor below knows it.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given its workspace")
    Q_PROPERTY(hexwright::Document* document MEMBER document CONSTANT)
    Q_PROPERTY(hexwright::FileActions* files MEMBER files CONSTANT)
    Q_PROPERTY(hexwright::PlayController* play MEMBER play CONSTANT)
    Q_PROPERTY(hexwright::Seating* seating MEMBER seating CONSTANT)
    Q_PROPERTY(hexwright::Navigator* navigator MEMBER navigator CONSTANT)
    Q_PROPERTY(hexwright::Imports* imports MEMBER imports CONSTANT)
    Q_PROPERTY(hexwright::ArtLoader* artLoader MEMBER artLoader CONSTANT)
    Q_PROPERTY(hexwright::Exports* exports MEMBER exports CONSTANT)
    Q_PROPERTY(hexwright::Recovery* recovery MEMBER recovery CONSTANT)
    Q_PROPERTY(hexwright::DiskWatch* disk MEMBER disk CONSTANT)
    Q_PROPERTY(hexwright::ClashDesk* clashes MEMBER clashes CONSTANT)
    Q_PROPERTY(hexwright::LinkWatch* links MEMBER links CONSTANT)
    Q_PROPERTY(hexwright::Revisions* revisions MEMBER revisions CONSTANT)
    Q_PROPERTY(hexwright::Resizer* resizer MEMBER resizer CONSTANT)
    Q_PROPERTY(hexwright::RulesOffer* rulesOffer MEMBER rulesOffer CONSTANT)
    Q_PROPERTY(hexwright::MapGenerator* generator MEMBER generator CONSTANT)
    Q_PROPERTY(hexwright::MapEvener* evener MEMBER evener CONSTANT)
    Q_PROPERTY(hexwright::EditController* edit MEMBER edit CONSTANT)
    Q_PROPERTY(hexwright::Timeline* timeline MEMBER timeline CONSTANT)
    Q_PROPERTY(hexwright::HandPlay* hand MEMBER hand CONSTANT)
    Q_PROPERTY(hexwright::MatchPlay* match MEMBER match CONSTANT)
    Q_PROPERTY(hexwright::Invitations* invitations MEMBER invitations CONSTANT)
    Q_PROPERTY(hexwright::Replays* replays MEMBER replays CONSTANT)
    Q_PROPERTY(hexwright::SketchPlacer* sketch MEMBER sketch CONSTANT)
    Q_PROPERTY(hexwright::Lab* lab MEMBER lab CONSTANT)
    Q_PROPERTY(hexwright::Analysis* analysis MEMBER analysis CONSTANT)
    Q_PROPERTY(hexwright::Inspector* inspector MEMBER inspector CONSTANT)
    Q_PROPERTY(hexwright::CardTable* cardTable MEMBER cardTable CONSTANT)
    Q_PROPERTY(hexwright::CardDetails* cardDetails MEMBER cardDetails CONSTANT)
    Q_PROPERTY(hexwright::LayoutEditor* layoutEditor MEMBER layoutEditor CONSTANT)
    Q_PROPERTY(hexwright::Trials* trials MEMBER trials CONSTANT)
    Q_PROPERTY(hexwright::Outline* outline MEMBER outline CONSTANT)
    Q_PROPERTY(hexwright::Welcome* welcome MEMBER welcome CONSTANT)
    Q_PROPERTY(hexwright::Tour* tour MEMBER tour CONSTANT)
    Q_PROPERTY(hexwright::CommandSearch* search MEMBER search CONSTANT)
    Q_PROPERTY(hexwright::UndoList* undoList MEMBER undoList CONSTANT)
    Q_PROPERTY(hexwright::BoardController* board READ board NOTIFY boardChanged)
    Q_PROPERTY(QString hint READ hint NOTIFY hintChanged)

public:
    explicit Workspace(FileChooser chooser);

    /// What the canvas shows.
    BoardController* board();
    /// For the status bar.
    [[nodiscard]] QString hint() const;

    /// Opens a replay, or else does as FileActions::load().
    void load(const QString& path);
    /// The same without freezing the window. An error goes to a dialog.
    void openPath(const QString& path);
    /// Blocks until the work on other threads has arrived. For tests and screenshots.
    void wait();

    // What features may be handed.
    Exposed<Document> document;
    Selection selection{document};
    Exposed<FileActions> files;
    Exposed<PlayController> play;
    Exposed<Seating> seating{document, play};
    Exposed<Navigator> navigator{document, selection, files, play, seating};

    // The features.
    Exposed<Imports> imports{document, files};
    Exposed<ArtLoader> artLoader{document, files};
    Exposed<Exports> exports{document, files};
    Exposed<Recovery> recovery{document, files};
    Exposed<DiskWatch> disk{document, files};
    Exposed<ClashDesk> clashes{document, files, navigator};
    Exposed<LinkWatch> links{document, files,
                             [this] { return navigator.playing() || !imports.tables()->fileName().isEmpty(); }};
    Exposed<Revisions> revisions{document, files};
    Exposed<Resizer> resizer{document};
    Exposed<RulesOffer> rulesOffer{document, navigator};
    Exposed<MapGenerator> generator{document, files};
    Exposed<MapEvener> evener{document};
    Exposed<EditController> edit{document, selection};
    ViewMemory viewMemory{document, files, *edit.symmetry()};
    Exposed<Timeline> timeline{document, selection, files};
    Exposed<HandPlay> hand{play};
    Exposed<MatchPlay> match{document, play};
    Exposed<Invitations> invitations{document, files};
    Exposed<Replays> replays{document, files, play};
    Exposed<SketchPlacer> sketch{document, files};
    Exposed<Lab> lab{document, files, navigator};
    Exposed<Analysis> analysis{
        document,
        [this] { return GamesSoFar{lab.meter.growingBatch(), lab.meter.playing(), !lab.meter.problem().isEmpty()}; }};
    Exposed<Inspector> inspector{document, selection, files,
                                 [this](std::size_t check) { return analysis.findings.failuresOf(check); }};
    Exposed<CardTable> cardTable{document};
    Exposed<CardDetails> cardDetails{document, selection, [this] { return inspector.showsOwnCard(); }};
    Exposed<LayoutEditor> layoutEditor{document, files};
    Exposed<Trials> trials{document, files, navigator, play, [this] { return inspector.showsOwnCard(); }};
    Exposed<Outline> outline{document, navigator};
    Exposed<Welcome> welcome{document, files, navigator, seating};
    Exposed<Tour> tour{document, navigator, play, seating};
    Exposed<CommandSearch> search{document, selection, navigator};
    Exposed<UndoList> undoList{document, files};

signals:
    void boardChanged();
    void hintChanged();
    /// Keys go back to the map, from whatever field or menu had them.
    void mapWantsKeys();
    /// For a passing remark.
    void noticed(const QString& text, bool warns);
    void manualWanted();

private:
    void wireMap();
    void wireTimeline();
    void wireForms();
    void wireGames();
    void wireFiles();
    void wireMessages();
};

} // namespace hexwright
