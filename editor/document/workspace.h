#pragma once

#include "document/file_actions.h"
#include "models/findings.h"
#include "models/outline.h"
#include "play/play_controller.h"
#include "tools/edit_controller.h"

namespace hexwright {

/// All that one window works on, and the switch between editing and playing.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given its workspace")
    Q_PROPERTY(hexwright::Document* document READ document CONSTANT)
    Q_PROPERTY(hexwright::FileActions* files READ files CONSTANT)
    Q_PROPERTY(hexwright::EditController* edit READ edit CONSTANT)
    Q_PROPERTY(hexwright::PlayController* play READ play CONSTANT)
    Q_PROPERTY(hexwright::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(hexwright::Outline* outline READ outline CONSTANT)
    Q_PROPERTY(hexwright::Findings* findings READ findings CONSTANT)
    Q_PROPERTY(hexwright::BoardController* board READ board NOTIFY playingChanged)
    Q_PROPERTY(bool playing READ playing NOTIFY playingChanged)

public:
    explicit Workspace(FileChooser chooser);

    Document* document() { return &m_document; }
    FileActions* files() { return &m_files; }
    EditController* edit() { return &m_edit; }
    PlayController* play() { return &m_play; }
    Inspector* inspector() { return &m_inspector; }
    Outline* outline() { return &m_outline; }
    Findings* findings() { return &m_findings; }
    /// What the canvas shows.
    BoardController* board();
    [[nodiscard]] bool playing() const { return m_play.active(); }

    /// A scenario that cannot be played is reported, and editing goes on.
    Q_INVOKABLE void setPlaying(bool wanted);

signals:
    void playingChanged();

private:
    Document m_document;
    Selection m_selection{m_document};
    FileActions m_files;
    EditController m_edit{m_document, m_selection};
    PlayController m_play;
    Inspector m_inspector{m_document, m_selection};
    Outline m_outline{m_document, m_selection, m_inspector};
    Findings m_findings{m_document};
};

} // namespace hexwright
