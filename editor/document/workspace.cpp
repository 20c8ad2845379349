#include "document/workspace.h"

namespace hexwright {

Workspace::Workspace(FileChooser chooser) : m_files(m_document, std::move(chooser))
{
    connect(&m_findings, &Findings::chosen, &m_edit, &EditController::reveal);
}

BoardController* Workspace::board()
{
    return &m_edit;
}

bool Workspace::playing() const
{
    return false;
}

void Workspace::setPlaying(bool /*playing*/) {}

} // namespace hexwright
