#pragma once

#include "edit/patch.h"
#include "grid/symmetry.h"
#include "jobs/job.h"
#include "project/layers.h"

#include <QObject>
#include <QUndoStack>
#include <QtQml/qqmlregistration.h>

namespace hexwright {

/// What the designer is looking at. Undo returns there, so that it never changes something out of sight.
struct Viewpoint {
    enum class Page { Map, Cards, Deck, Lab, Layouts };

    std::string scenario;
    Page page = Page::Map;
    std::string deck;
    std::string card;
    std::string layout;

    [[nodiscard]] bool onCards() const { return page == Page::Cards || page == Page::Deck || page == Page::Layouts; }
    bool operator==(const Viewpoint&) const = default;
};

/// The open project and its history. Every edit is a patch given to apply().
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the document")
    Q_PROPERTY(bool modified READ modified NOTIFY historyChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY historyChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY historyChanged)
    Q_PROPERTY(QString undoText READ undoText NOTIFY historyChanged)
    Q_PROPERTY(QString redoText READ redoText NOTIFY historyChanged)
    Q_PROPERTY(hexwright::Layers* layers READ layers CONSTANT)
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)
    Q_PROPERTY(bool hasScenario READ hasScenario NOTIFY changed)

public:
    Document();
    ~Document() override;

    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const Viewpoint& viewpoint() const { return m_viewpoint; }
    /// The scenario on view, as it sees its cards and decks. Empty if the project has none.
    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    /// The same as the project holds it, or null.
    [[nodiscard]] const ProjectScenario* heldScenario() const { return m_project.findScenario(m_viewpoint.scenario); }
    [[nodiscard]] bool hasScenario() const { return heldScenario() != nullptr; }

    /// Whether a map of very many tiles has been on view since the project was opened. Panels then fill gradually.
    [[nodiscard]] bool isLarge() const { return m_large; }
    /// apply() refuses to rearrange those that are locked or hidden.
    Layers* layers() { return &m_layers; }
    /// That the designer edits with. Whoever makes a patch for the map, a wave or a trigger hands it on.
    [[nodiscard]] const Symmetry& symmetry() const { return m_symmetry; }
    void setSymmetry(Symmetry symmetry) { m_symmetry = std::move(symmetry); }

    /// Begins again with another project and no history.
    void reset(Project project, bool modified);
    /// `joined` is the project with what others had saved. It is still `modified` if it was edited during the save.
    void markSaved(const Project& joined, bool modified);
    /// A change to how the project stands to other files, which is no undo step and alters nothing on view.
    void amend(const std::function<void(Project&)>& change) { change(m_project); }
    /// The same, and for every version that Undo and Redo lead to.
    void amendHistory(const std::function<void(Project&)>& change);
    /// Whether the file holds another project than this one.
    void setModified(bool modified) { modified ? m_history.resetClean() : m_history.setClean(); }
    void show(Viewpoint viewpoint);
    /// Another card on the same page, or none. It signals only cardShown(), so that a held arrow key keeps up.
    void showCard(const std::string& id);

    /// One undo step, unless nothing changes. If the patch refuses, it says why through refused() and returns false.
    bool apply(const Patch& patch) { return apply(patch, m_viewpoint); }
    bool apply(const Patch& patch, Viewpoint after);
    /// The same for a patch whose work grows with `cells`. With many it runs as job(), so it must hold copies of what
    /// it reads. `then` follows unless it is refused or cancelled.
    void applyLarge(Patch patch, std::size_t cells, std::function<void()> then = nullptr);
    /// The same for one that may go through every tile of the project.
    void applyToAllTiles(Patch patch, std::function<void()> then = nullptr);
    /// Long work on the project, during which the window takes no input but Cancel.
    Job* job() { return &m_job; }
    void refuse(const Message& cause);

    /// Patches between these two are one undo step.
    void beginGesture();
    void endGesture();
    [[nodiscard]] bool inGesture() const { return m_inGesture; }

    /// An edit that is still being typed. Whatever is about to read or leave the document commits it first.
    void setDraft(std::function<void()> commit) { m_draft = std::move(commit); }
    void commitDraft();
    /// Ends what is being typed or dragged, before a command.
    void interrupt();
    /// The viewpoint, once what is being typed has had its effect on it.
    Viewpoint committedViewpoint();

    [[nodiscard]] bool modified() const { return !m_history.isClean(); }
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    [[nodiscard]] QString undoText() const { return m_history.undoText(); }
    [[nodiscard]] QString redoText() const { return m_history.redoText(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// Undoes or redoes until this many steps are done.
    Q_INVOKABLE void goTo(int steps);
    [[nodiscard]] const QUndoStack& history() const { return m_history; }

signals:
    /// The project or the viewpoint, at every step of a gesture.
    void changed();
    /// The same, but only once a gesture is over. For work that a stroke should not wait on.
    void settled();
    /// Before changed(), when the scenario on view is another one.
    void scenarioReplaced();
    /// A gesture is over, also if undo or another project cut it short.
    void gestureEnded();
    void cardShown();
    void historyChanged();
    void refused(const QString& cause);

private:
    class Step;

    void refresh(Viewpoint wanted, bool replaced);

    Project m_project;
    Viewpoint m_viewpoint;
    Scenario m_scenario;
    std::size_t m_scenarioCount = 0;
    Layers m_layers;
    Symmetry m_symmetry;
    QUndoStack m_history;
    int m_gestures = 0;
    bool m_inGesture = false;
    bool m_large = false;
    std::function<void()> m_draft;
    Job m_job;
};

} // namespace hexwright
