#include "project/document.h"

#include "qtbase/text.h"

namespace hexwright {

/// The only undo command. It holds the patch that leads to the other side of the step, and swaps it for its inverse.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, Patch inverse, Viewpoint after)
        : QUndoCommand(translated(inverse.title)), m_document(document), m_toOtherSide(std::move(inverse)),
          m_before(document.m_viewpoint), m_after(std::move(after)),
          m_gesture(document.m_inGesture ? document.m_gestures : -1)
    {
    }

    [[nodiscard]] int id() const override { return m_gesture; }
    /// The inverse of a gesture's first patch restores all that came before the gesture.
    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

    void undo() override { cross(m_before); }

    void redo() override
    {
        // QUndoStack redoes a command as it is pushed, but apply() has had to try the patch by then.
        if (std::exchange(m_pushed, true))
            cross(m_after);
    }

    void amend(const std::function<void(Project&)>& more) const
    {
        m_toOtherSide.change = [first = m_toOtherSide.change, more](Project& project) {
            first(project);
            more(project);
        };
    }

private:
    void cross(const Viewpoint& viewpoint)
    {
        m_toOtherSide = applyPatch(m_document.m_project, m_toOtherSide);
        m_document.refresh(viewpoint, false);
    }

    Document& m_document;
    mutable Patch m_toOtherSide; ///< the stack hands out its commands as const
    Viewpoint m_before;
    Viewpoint m_after;
    int m_gesture;
    bool m_pushed = false;
};

Document::Document()
{
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::historyChanged);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::historyChanged);
}

Document::~Document()
{
    // The stack signals as it empties itself.
    m_history.disconnect(this);
}

void Document::reset(Project project, bool modified)
{
    m_draft = nullptr;
    m_job.cancel();
    endGesture();
    m_project = std::move(project);
    m_large = false;
    m_history.clear();
    setModified(modified); // clear() does nothing to an empty stack
    refresh({}, true);
}

void Document::markSaved(const Project& joined, bool modified)
{
    if (joined != m_project) {
        endGesture();
        // Each step restores a whole earlier project, and so would take back the others' work too.
        m_history.clear();
        m_project = joined;
        refresh(m_viewpoint, false);
    }
    setModified(modified);
}

void Document::amendHistory(const std::function<void(Project&)>& change)
{
    amend(change);
    for (int step = 0; step < m_history.count(); ++step)
        dynamic_cast<const Step&>(*m_history.command(step)).amend(change);
}

void Document::show(Viewpoint viewpoint)
{
    endGesture();
    refresh(std::move(viewpoint), false);
}

void Document::showCard(const std::string& id)
{
    if (id == m_viewpoint.card)
        return;
    m_viewpoint.card = m_project.findCard(id) == nullptr ? std::string() : id;
    emit cardShown();
}

bool Document::apply(const Patch& patch, Viewpoint after)
{
    const Project before = m_project;
    Patch inverse;
    try {
        inverse = applyPatch(m_project, patch);
        if (hasScenario() && before.findScenario(m_viewpoint.scenario) != nullptr)
            m_layers.checkEdit(m_scenario, *heldScenario());
    } catch (const Error& error) {
        m_project = before;
        refuse(error.message());
        return false;
    }
    if (m_project == before) {
        m_project = before;
        return true;
    }
    m_history.push(new Step(*this, std::move(inverse), after));
    refresh(std::move(after), false);
    return true;
}

void Document::applyLarge(Patch patch, std::size_t cells, std::function<void()> then)
{
    if (cells >= cellsOfLongWork)
        endGesture();
    const Message title = patch.title;
    m_job.startIfLong(
        cells, translated(title),
        [](const Patch& edit, Project draft, const Progress& /*progress*/) {
            edit.change(draft);
            return draft;
        },
        std::tuple(std::move(patch), m_project),
        [this, title, before = m_project, then = std::move(then)](Project edited) {
            if (m_project != before)
                refuse(Message::tr("the project has changed meanwhile; try again"));
            else if (apply({title, [&](Project& project) { project = edited; }}) && then)
                then();
        },
        [this](const QString& cause) { emit refused(cause); });
}

void Document::applyToAllTiles(Patch patch, std::function<void()> then)
{
    std::size_t cells = 0;
    for (const Shared<ProjectScenario>& scenario : m_project.scenarios)
        cells += scenario->tiles.size();
    applyLarge(std::move(patch), cells, std::move(then));
}

void Document::refuse(const Message& cause)
{
    emit refused(sentence(cause));
}

void Document::beginGesture()
{
    ++m_gestures;
    m_inGesture = true;
}

void Document::endGesture()
{
    if (!std::exchange(m_inGesture, false))
        return;
    emit gestureEnded();
    emit settled();
}

void Document::commitDraft()
{
    if (const auto commit = std::exchange(m_draft, nullptr))
        commit();
}

void Document::interrupt()
{
    commitDraft();
    endGesture();
}

Viewpoint Document::committedViewpoint()
{
    commitDraft();
    return m_viewpoint;
}

void Document::undo()
{
    interrupt();
    m_history.undo();
}

void Document::redo()
{
    interrupt();
    m_history.redo();
}

void Document::goTo(int steps)
{
    interrupt();
    // As in a stroke, what waits for settled() is spared the states on the way.
    beginGesture();
    m_history.setIndex(steps);
    endGesture();
}

void Document::refresh(Viewpoint wanted, bool replaced)
{
    if (m_project.findScenario(wanted.scenario) == nullptr)
        wanted.scenario = m_project.scenarios.empty() ? std::string() : m_project.scenarios.front()->name;
    if (wanted.page == Viewpoint::Page::Deck && m_project.findDeck(wanted.deck) == nullptr)
        wanted.page = Viewpoint::Page::Map;
    if (m_project.findCard(wanted.card) == nullptr)
        wanted.card.clear();

    const bool sameCount = std::exchange(m_scenarioCount, m_project.scenarios.size()) == m_project.scenarios.size();
    const bool onlyRenamed = sameCount && !hasScenario();
    replaced = replaced || (wanted.scenario != m_viewpoint.scenario && !onlyRenamed);
    m_viewpoint = std::move(wanted);
    m_scenario = hasScenario() ? resolve(m_project, *heldScenario()) : Scenario();
    m_large = m_large || std::cmp_greater_equal(m_scenario.tiles.size(), cellsOfLongWork);
    if (replaced)
        m_layers.listDecorations({});
    m_layers.listDecorations(m_scenario.layers);
    if (replaced)
        emit scenarioReplaced();
    emit changed();
    if (!m_inGesture)
        emit settled();
}

} // namespace hexwright
