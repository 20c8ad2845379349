#pragma once

#include "navigation/navigator.h"
#include "parts/exposed.h"
#include "welcome/recent_files.h"
#include "welcome/scenario_starter.h"

#include <QUrl>

namespace hexwright {

/// The ways into a project: the welcome page, recent and dropped files, and New.
class Welcome : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    /// Keyed by id, with who plays as the detail.
    Q_PROPERTY(hexwright::KeyedList* starters MEMBER m_starterRows CONSTANT)
    /// Keyed by name, with the briefing's first sentence as the text.
    Q_PROPERTY(hexwright::KeyedList* samples MEMBER m_sampleRows CONSTANT)
    /// The catalogue, keyed by name, with the category as the detail, and the board and the clocks as lines of text.
    Q_PROPERTY(hexwright::KeyedList* boards MEMBER m_boardRows CONSTANT)
    Q_PROPERTY(hexwright::RecentFiles* recent READ recent CONSTANT)
    Q_PROPERTY(hexwright::ScenarioStarter* starter READ starter CONSTANT)

public:
    Welcome(Document& document, FileActions& files, Navigator& navigator, Seating& seating);

    RecentFiles* recent() { return &m_recent; }
    ScenarioStarter* starter() { return &m_starter; }

    // These ask before unsaved work is dropped.
    /// As a project of its own, in which the designer has seat 1.
    Q_INVOKABLE void openStarter(const QString& id, bool plays = false);
    Q_INVOKABLE void openSample(const QString& name);
    /// As a project of its own.
    Q_INVOKABLE void openBoard(const QString& name);
    Q_INVOKABLE void openRecent(const QString& path);
    /// Opens one project or replay, or imports scenario files.
    Q_INVOKABLE void drop(const QList<QUrl>& urls);

signals:
    void starterOpened();
    /// A project, a replay or a file to import as a project.
    void openRequested(const QString& path);
    /// Into the open project.
    void importRequested(const QString& path);
    void replayDropped(const QString& path);
    void artDropped(const QStringList& paths);

private:
    Navigator& m_navigator;
    FileActions& m_files;
    Seating& m_seating;
    Templates m_templates;
    Exposed<KeyedList> m_starterRows;
    Exposed<KeyedList> m_sampleRows;
    Exposed<KeyedList> m_boardRows;
    RecentFiles m_recent;
    ScenarioStarter m_starter;
};

} // namespace hexwright
