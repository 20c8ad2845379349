#pragma once

#include "exports/export_form.h"
#include "file_menu/file_actions.h"
#include "lists/row_list.h"
#include "parts/exposed.h"

#include <QSet>
#include <QVariantMap>

namespace hexwright {

/// Exports the scenario on view and the project's targets, and knows how each scenario was last exported.
class Exports : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the exports")
    Q_PROPERTY(QString lastExportName READ lastExportName NOTIFY changed)
    Q_PROPERTY(bool hasTargets READ hasTargets NOTIFY changed)
    Q_PROPERTY(hexwright::RowList* formats MEMBER m_formats CONSTANT)
    Q_PROPERTY(hexwright::RowList* targets MEMBER m_targets CONSTANT)
    Q_PROPERTY(hexwright::ExportForm* form MEMBER m_form CONSTANT)

public:
    Exports(Document& document, FileActions& files);

    /// Of the file that exportAgain() would write, or empty if it would ask.
    [[nodiscard]] QString lastExportName() const;
    [[nodiscard]] bool hasTargets() const { return m_targets.rowCount({}) > 0; }

    /// In the format of the chosen file's extension. The form follows only if that has something to choose.
    Q_INVOKABLE void exportScenario() { exportAs({}); }
    Q_INVOKABLE void exportAs(const QString& format);
    Q_INVOKABLE void exportAgain();
    /// Does what the form says.
    Q_INVOKABLE void confirm();

    Q_INVOKABLE void exportAll();
    // `file` is the key of a row of `targets`.
    Q_INVOKABLE void editTarget(const QString& file);
    Q_INVOKABLE void forget(const QString& file);
    /// The answer to consentNeeded(). Cancel needs none.
    Q_INVOKABLE void allowAndExport();

signals:
    void changed();
    /// Nothing has been written. `places` has a path on each line.
    void consentNeeded(const QString& places);

private:
    /// How an export came about.
    struct Occasion {
        bool chosen = false;  ///< the user picked its file, and not whoever made the project
        bool kept = false;    ///< as a target, so what the user has picked stays allowed
        bool routine = false; ///< it reports only what is left out for the first time, or it would take two keys
    };

    /// With a whole path as its file.
    [[nodiscard]] std::optional<ExportTarget> lastExport() const;
    void noteExport(const ExportTarget& target);
    // A project that has a file keeps its last exports from one run to the next.
    [[nodiscard]] QString memoryKey() const;
    [[nodiscard]] QVariantMap remembered() const;
    void remember() const;

    void offer(const QString& path, const QString& format);
    void exportOne(const ExportTarget& target, Occasion occasion);
    void write(const std::vector<ExportTarget>& targets, const QString& title, Occasion occasion,
               const std::function<void()>& then);
    void listTargets();

    Document& m_document;
    FileActions& m_files;
    QVariantMap m_exports; ///< by scenario: the name, value and deck of a target's Setting
    QSet<QString> m_toldLosses;
    bool m_formIsChosen = false;
    std::function<void()> m_afterConsent;
    Exposed<RowList> m_formats;
    Exposed<RowList> m_targets;
    Exposed<ExportForm> m_form{m_document};
};

} // namespace hexwright
