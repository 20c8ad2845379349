#pragma once

#include "base/error.h"
#include "document/document.h"
#include "document/file_chooser.h"

namespace hexwright {

/// The File menu: ties the document to its file, and asks before unsaved work is dropped.
class FileActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the file actions")
    Q_PROPERTY(QString name READ name NOTIFY pathChanged)

public:
    FileActions(Document& document, FileChooser chooser);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString name() const;

    /// Opens a project, or an importable file as a new project, without a question. Throws an Error that names the
    /// file, and then the document is as it was.
    void load(const QString& path);
    void loadSamples();

    /// Runs `work`, and reports an Error that it throws under `title`.
    bool attempt(const QString& title, const std::function<void()>& work);

    /// Asks for a path, in the folder last used. `use` is not called if the user cancels.
    void choose(FileRequest request, const std::function<void(const QString&)>& use);
    void report(const QString& title, const Notices& notices);
    static QString fileNameFor(std::string_view name);

    Q_INVOKABLE void newProject();
    Q_INVOKABLE void open();
    Q_INVOKABLE void openSamples();
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs();
    Q_INVOKABLE void importScenario();
    Q_INVOKABLE void exportScenario();
    /// Whether the window may close now. If not, it asks, and closeAgreed() may follow.
    Q_INVOKABLE bool mayClose();

    // The answers to unsavedQuestion(). Cancel needs none.
    Q_INVOKABLE void saveAndGoOn();
    Q_INVOKABLE void discardAndGoOn();

signals:
    void pathChanged();
    void unsavedQuestion();
    void closeAgreed();
    /// For a dialog: an error, or notices.
    void reported(const QString& title, const QString& text);
    /// For a passing remark.
    void done(const QString& text);

private:
    using Next = std::function<void()>;

    void afterQuestion(Next next);
    void adopt(Project project, const QString& path, bool modified);
    void saveThen(const Next& next);
    void saveAsThen(const Next& next);
    void markSaved(const QString& path, const Project& saved);

    Document& m_document;
    FileChooser m_chooser;
    QString m_path;
    QString m_folder;
    Project m_base; ///< what the file held when it was last read or written
    Next m_afterQuestion;
    bool m_closeAgreed = false;
};

} // namespace hexwright
