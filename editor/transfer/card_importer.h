#pragma once

#include "exchange/cards/card_import.h"
#include "models/form_model.h"
#include "models/row_list.h"

namespace hexwright {

/// Shows what a card table would change, and then imports it, for one file after another.
class CardImporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The imports own the card importer")
    Q_PROPERTY(QString fileName READ fileName NOTIFY fileChanged)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY planned)
    Q_PROPERTY(bool ready READ ready NOTIFY planned)
    Q_PROPERTY(hexwright::FormModel* form READ form CONSTANT)
    Q_PROPERTY(hexwright::RowList* changes READ changes CONSTANT)
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)

public:
    explicit CardImporter(Document& document);

    void offer(const QString& path);
    /// Empty while there is nothing to ask.
    [[nodiscard]] QString fileName() const;
    [[nodiscard]] bool ready() const { return m_patch.has_value(); }
    FormModel* form() { return &m_form; }
    /// Remarks on the file come first, and are marked.
    RowList* changes() { return &m_changes; }
    Job* job() { return &m_job; }

    Q_INVOKABLE void accept();
    Q_INVOKABLE void skip();

signals:
    void fileChanged();
    void planned();

private:
    struct Plan {
        std::optional<Patch> patch; ///< nothing if it would change nothing
        std::vector<Row> rows;
    };

    void begin();
    Fields describe();
    void plan();
    void show(Plan plan, const QString& problem);

    Document& m_document;
    QStringList m_waiting;
    std::string m_deck;
    std::string m_encoding;
    std::optional<Patch> m_patch;
    QString m_problem;
    FormModel m_form;
    RowList m_changes;
    Job m_job;
};

} // namespace hexwright
