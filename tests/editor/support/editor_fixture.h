#pragma once

#include "support/test.h"
#include "window/editor_window.h"

#include <QQuickItem>
#include <QTemporaryDir>

namespace hexwright {

/// The real window on the samples, driven with mouse and key events. Make one in each test function. Any warning, from
/// QML or elsewhere, fails the test, and a failed test leaves a picture of the window beside the test programs.
class EditorFixture {
public:
    /// It remembers its layout in a folder of its own, unless it is given one.
    explicit EditorFixture(const QString& preferences = {});
    ~EditorFixture();
    Q_DISABLE_COPY_MOVE(EditorFixture)

    Workspace& workspace() { return m_editor.workspace(); }
    QQuickWindow& window() { return *m_window; }
    Document& document() { return workspace().document; }
    const Project& project() { return document().project(); }
    const Scenario& scenario() { return document().scenario(); }

    /// In a folder of the test's own.
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    /// What the user picks in the next file dialog. Without it, the dialog is cancelled.
    void willChoose(const QString& path) { m_choice = {path}; }
    void willChooseAll(const QStringList& paths) { m_choice = paths; }
    /// Through the File menu's keys.
    void saveAs(const QString& path);
    void open(const QString& path);

    /// The visible item with this objectName, or null.
    QQuickItem* find(const QString& name);
    /// Its "text", or nothing if it is not visible.
    QString textOf(const QString& name);
    /// The text of the error or notices on show, which it then closes. Nothing if there are none.
    QString takeReport();

    /// A list makes only the rows that are on view.
    void scrollToEndOf(const QString& list);
    /// Scrolls the item into view first.
    void click(const QString& name);
    void clickCell(Cell cell);
    void hover(Cell cell);
    /// In a single move, as a fast hand would.
    void drag(Cell from, Cell to);
    void press(QKeyCombination keys);
    /// Into whatever has the focus.
    void typeKeys(const QString& text);
    /// Opens the menu of this mnemonic, and clicks through it.
    void useMenu(Qt::Key mnemonic, const QStringList& entries);
    /// Replaces a field's text, without Enter.
    void type(const QString& field, const QString& text);
    /// The same, with Enter.
    void enter(const QString& field, const QString& text);
    void choose(const QString& field, const QString& choice);

    /// Lets the window catch up with whatever has happened.
    void settle();

private:
    /// Takes the place of the user's settings and file dialog.
    FileChooser standIn(const QString& preferences);
    QPoint pointOf(Cell cell);

    QTemporaryDir m_folder;
    QStringList m_choice;
    EditorWindow m_editor;
    QQuickWindow* m_window = nullptr;
};

} // namespace hexwright
