#pragma once

#include "file_menu/file_actions.h"
#include "invite/host_thread.h"
#include "invite/table_form.h"
#include "lists/row_list.h"
#include "parts/exposed.h"

namespace hexwright {

/// Play > Invite: the open project's tables, which people play at in a browser. It listens only once it is asked to.
class Invitations : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the invitations")
    Q_PROPERTY(hexwright::TableForm* form MEMBER form CONSTANT)
    Q_PROPERTY(hexwright::RowList* tables MEMBER tables CONSTANT)
    /// Of the chosen table. A row's text is its URL.
    Q_PROPERTY(hexwright::RowList* links MEMBER links CONSTANT)
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(bool canOpen READ canOpen NOTIFY changed)
    Q_PROPERTY(bool hosting READ hosting NOTIFY changed)
    Q_PROPERTY(bool reachesOthers READ reachesOthers NOTIFY changed)
    Q_PROPERTY(bool reachDiffers READ reachDiffers NOTIFY changed)
    Q_PROPERTY(bool canGoOn READ canGoOn NOTIFY changed)
    Q_PROPERTY(bool offersToGoOn READ offersToGoOn NOTIFY changed)
    Q_PROPERTY(bool chosenIsUnderWay READ chosenIsUnderWay NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)

public:
    Invitations(Document& document, FileActions& files);

    Job* job() { return &m_job; }
    [[nodiscard]] bool canOpen() const { return form.rules() != nullptr; }
    [[nodiscard]] bool hosting() const { return m_state.options.has_value(); }
    [[nodiscard]] bool reachesOthers() const { return hosting() && !isPrivate(*m_state.options); }
    /// The form says otherwise than the host listens.
    [[nodiscard]] bool reachDiffers() const { return hosting() && !sameReach(*m_state.options, form.reach()); }
    [[nodiscard]] bool canGoOn() const { return !hosting() && m_kept.unfinished > 0 && !m_kept.held; }
    [[nodiscard]] bool offersToGoOn() const { return canGoOn() && !m_putOff; }
    [[nodiscard]] bool chosenIsUnderWay() const;
    /// What is hosted and for whom, or else what is kept.
    [[nodiscard]] QString status() const;

    /// Makes the form ready for the scenario on view, and signals proposed().
    Q_INVOKABLE void propose();
    /// Saves the project first, so that the game has a revision.
    Q_INVOKABLE void openTable();
    Q_INVOKABLE void choose(const QString& id);
    Q_INVOKABLE void closeChosen();
    /// Hosts the tables that there are, for those whom the form names.
    Q_INVOKABLE void goOn();
    Q_INVOKABLE void putOff();
    /// The tables are kept.
    Q_INVOKABLE void stop();
    Q_INVOKABLE static void copy(const QString& url);

    Exposed<TableForm> form;
    Exposed<RowList> tables;
    Exposed<RowList> links;

signals:
    void proposed();
    void changed();
    void troubled(const QString& cause);

private:
    using SharedHost = std::shared_ptr<HostThread>;

    /// As Job::start(), in its turn. What it throws is the problem.
    template <typename Function, typename Inputs, typename Done>
    void enqueue(Function work, const Inputs& inputs, const Done& done)
    {
        m_job.whenIdle(
            [=, this] { m_job.start({}, work, inputs, done, [this](const QString& cause) { fail(cause); }); });
    }
    void followFile();
    void lookForKeptTables();
    void listen(HostOptions options);
    void openSaved(const std::string& scenario, SittingTerms terms);
    [[nodiscard]] bool reachIsComplete();
    [[nodiscard]] int unfinished() const;
    void fail(const QString& cause);
    void show();

    Document& m_document;
    FileActions& m_files;
    QString m_source; ///< the file whose tables these are
    HostState m_state;
    KeptTables m_kept;
    bool m_putOff = false;
    QString m_chosen;
    QString m_problem;
    SharedHost m_host = std::make_shared<HostThread>();
    Job m_job; ///< last, since its work uses the host
};

} // namespace hexwright
