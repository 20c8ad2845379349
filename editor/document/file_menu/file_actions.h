#pragma once

#include "file_menu/file_chooser.h"
#include "jobs/job.h"
#include "linked/file_link.h"
#include "project/document.h"
#include "store/project_file.h"

namespace hexwright {

/// The File menu: ties the document to its file, and asks before unsaved work is dropped. Files are read and written
/// by one job, a command after another, while editing goes on.
class FileActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the file actions")
    Q_PROPERTY(QString name READ name NOTIFY pathChanged)
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)

public:
    using Next = std::function<void()>;

    /// A project that is to take the place of the open one.
    struct Opened {
        Project project;
        QString path; ///< empty if it has no file
        Saved base;   ///< what that file holds
        bool modified = false;
        QString scenario; ///< the one to show, if not the first
    };

    FileActions(Document& document, FileChooser chooser);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString name() const;
    /// What the file held when it was last read or written.
    [[nodiscard]] const Saved& base() const { return m_base; }
    Job* job() { return &m_job; }

    // These ask no question.

    /// Opens a project, or an importable file as a new project, before it returns. Throws an Error that names the
    /// file, and then the document is as it was.
    void load(const QString& path);
    /// The same through the job. An error goes to a dialog.
    void startLoading(const QString& path);
    void loadSamples();
    void adopt(Opened opened);

    /// Calls `next` once leaving the project loses nothing, or the user has agreed to the loss.
    void afterQuestion(Next next);
    /// What leaving the project would cut short, besides unsaved work. Empty for nothing.
    void warnBeforeLeaving(const QString& warning) { m_leavingWarning = warning; }
    /// Has the job call `read`, and adopts the result. It asks again if the document was edited meanwhile.
    void replaceWith(const QString& title, Work<Opened()> read, Next next);
    /// Calls `next` once the project is saved, unless that fails, clashes or has something to report.
    void saveThen(const Next& next, const QString& revisionName = {},
                  IfReplaced ifReplaced = IfReplaced::JoinOutsideGit);
    /// The file now holds `saved`, after a write that began with the document as `written`.
    void markSaved(const Project& written, Saved saved);
    /// If `saved` is `known` but for games that were played in a browser, these join the document and all its undo
    /// steps, and it is the base. Otherwise it returns false, and nothing has changed.
    bool takePlayedGames(const Project& known, const Saved& saved);

    /// As Job::start(), once the file commands before it are done. What it throws is reported under `failure`.
    template <typename Function, typename Inputs, typename Done>
    void enqueue(const QString& title, Function work, const Inputs& inputs, const Done& done, const QString& failure)
    {
        m_job.whenIdle([=, this] { m_job.start(title, work, inputs, done, reporting(failure)); });
    }
    /// Asks for a path, and has the job call `write` with it.
    void saveOtherFile(FileRequest request, const Work<void(const QString&)>& write, const QString& failure);

    /// Runs `work`, and reports an Error that it throws under `title`.
    bool attempt(const QString& title, const std::function<void()>& work);
    /// The same for a job.
    Job::Failed reporting(const QString& title);

    /// Asks for a path, in the folder last used. `use` is not called if the user cancels.
    void choose(FileRequest request, const std::function<void(const QString&)>& use);
    void chooseAll(FileRequest request, const std::function<void(const QStringList&)>& use);
    /// Says that the user has chosen these files, so that each picture follows its file wherever the project shows it.
    /// It is no undo step, and may come before or after the edit that uses them.
    void linkPictures(std::span<const PictureFile> pictures);
    /// readPictureFile(), and links it.
    Picture readLinkedPicture(const QString& path);
    void report(const QString& title, const Notices& notices);
    static QString fileNameFor(std::string_view name);

    Q_INVOKABLE void newProject();
    Q_INVOKABLE void open();
    Q_INVOKABLE void openSamples()
    {
        afterQuestion([this] { loadSamples(); });
    }
    Q_INVOKABLE void save()
    {
        saveThen([] {});
    }
    Q_INVOKABLE void saveAs()
    {
        m_job.whenIdle([this] { saveAsThen([] {}); });
    }
    /// Whether the window may close now. If not, it asks, and closeAgreed() may follow.
    Q_INVOKABLE bool mayClose();

    // The answers to unsavedQuestion(). Cancel needs none.
    Q_INVOKABLE void saveAndGoOn();
    Q_INVOKABLE void discardAndGoOn();
    /// The answer to leavingQuestion().
    Q_INVOKABLE void leave() { afterUnsavedQuestion(std::exchange(m_afterQuestion, nullptr)); }

signals:
    /// Also after every save.
    void pathChanged();
    /// Another project has taken the place of the open one.
    void adopted();
    /// The playtests have changed, which the document has not signalled.
    void gamesArrived();
    void leavingQuestion(const QString& warning);
    void unsavedQuestion();
    void closeAgreed();
    /// For a dialog: an error, or notices.
    void reported(const QString& title, const QString& text);
    /// For a passing remark.
    void done(const QString& text);

private:
    using Write = Work<Saved(const Project&, const Progress&)>;

    void afterUnsavedQuestion(Next next);
    void saveAsThen(const Next& next, const QString& revisionName = {});
    void startSaving(const QString& path, Write write, const Next& next);

    Document& m_document;
    FileChooser m_chooser;
    QString m_path;
    QString m_folder;
    Saved m_base;
    QString m_leavingWarning;
    Next m_afterQuestion;
    bool m_closeAgreed = false;
    Job m_job;
};

} // namespace hexwright
