#pragma once

#include "search/command_search.h"
#include "undo/undo_list.h"
#include "welcome/recent_files.h"
#include "welcome/scenario_starter.h"

#include <QUrl>

namespace hexwright {

/// The ways into a project and around it: the welcome page, recent and dropped files, New, the search, the undo list.
class Welcome : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(bool welcoming READ welcoming WRITE setWelcoming NOTIFY welcomingChanged)
    Q_PROPERTY(hexwright::RowList* samples READ samples CONSTANT)
    Q_PROPERTY(hexwright::RowList* boards READ boards CONSTANT)
    Q_PROPERTY(hexwright::RowList* layouts READ layouts CONSTANT)
    Q_PROPERTY(hexwright::RecentFiles* recent READ recent CONSTANT)
    Q_PROPERTY(hexwright::ScenarioStarter* starter READ starter CONSTANT)
    Q_PROPERTY(hexwright::CommandSearch* search READ search CONSTANT)
    Q_PROPERTY(hexwright::UndoList* undoList READ undoList CONSTANT)

public:
    explicit Welcome(Workspace& workspace);

    /// The welcome page covers the window, until anything happens to the project beneath it.
    [[nodiscard]] bool welcoming() const { return m_welcoming; }
    void setWelcoming(bool welcoming);

    /// Keyed by name, with the briefing as the text.
    RowList* samples() { return &m_sampleRows; }
    /// The catalogue, keyed by name, with the category as the detail, and the board and the clocks as lines of text.
    RowList* boards() { return &m_boardRows; }
    RowList* layouts() { return &m_layoutRows; }
    RecentFiles* recent() { return &m_recent; }
    ScenarioStarter* starter() { return &m_starter; }
    CommandSearch* search() { return &m_search; }
    UndoList* undoList() { return &m_undoList; }

    /// For a Thumbnail.
    Q_INVOKABLE QVariant sampleBoard(const QString& name) const;
    Q_INVOKABLE QVariant catalogueBoard(const QString& name) const;

    // These ask before unsaved work is dropped.
    Q_INVOKABLE void openSample(const QString& name);
    /// As a project of its own.
    Q_INVOKABLE void openBoard(const QString& name);
    Q_INVOKABLE void openRecent(const QString& path);
    /// Opens one project or replay, or imports scenario files.
    Q_INVOKABLE void drop(const QList<QUrl>& urls);

signals:
    void welcomingChanged();
    void manualWanted();

private:
    Workspace& m_workspace;
    FileActions& m_files;
    bool m_welcoming = false;
    Project m_samples;
    Project m_boards;
    RowList m_sampleRows;
    RowList m_boardRows;
    RowList m_layoutRows;
    RecentFiles m_recent;
    ScenarioStarter m_starter;
    CommandSearch m_search;
    UndoList m_undoList;
};

} // namespace hexwright
