#include "document/workspace.h"

namespace hexwright {

Workspace::Workspace(FileChooser chooser) : m_files(m_document, std::move(chooser))
{
    connect(&m_findings, &Findings::chosen, &m_edit, &EditController::reveal);
    connect(&m_play, &PlayController::activeChanged, this, &Workspace::playingChanged);
    connect(&m_document, &Document::scenarioReplaced, this, [this] { setPlaying(false); });
}

BoardController* Workspace::board()
{
    return playing() ? static_cast<BoardController*>(&m_play) : &m_edit;
}

void Workspace::setPlaying(bool wanted)
{
    if (wanted == playing())
        return;
    if (!wanted) {
        m_play.stop();
        return;
    }
    m_outline.showMap();
    m_edit.pointerLeft();
    m_files.attempt(tr("The scenario cannot be played"), [this] { m_play.start(m_document.scenario()); });
}

} // namespace hexwright
