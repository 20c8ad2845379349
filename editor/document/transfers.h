#pragma once

#include "document/file_actions.h"

#include <QVariantMap>

namespace hexwright {

/// Imports and exports scenarios, and knows where each was last exported.
class Transfers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the transfers")
    Q_PROPERTY(QString lastExportName READ lastExportName NOTIFY lastExportChanged)

public:
    Transfers(Document& document, FileActions& files);

    /// Of the file that exportAgain() would write, or empty if it would ask.
    [[nodiscard]] QString lastExportName() const;

    void importFile(const QString& path);

    Q_INVOKABLE void importScenario();
    Q_INVOKABLE void exportScenario();
    Q_INVOKABLE void exportAgain();

signals:
    void lastExportChanged();

private:
    [[nodiscard]] QString lastExport() const;
    // A project that has a file keeps them from one run to the next.
    [[nodiscard]] QString memoryKey() const;
    [[nodiscard]] QVariantMap remembered() const;
    void remember() const;

    void exportTo(const QString& path);

    Document& m_document;
    FileActions& m_files;
    QVariantMap m_exports; ///< paths by scenario
};

} // namespace hexwright
