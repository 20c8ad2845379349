#pragma once

#include "document/selection.h"
#include "models/findings.h"
#include "models/form_model.h"
#include "models/forms.h"

namespace hexwright {

/// Keeps the forms in step with what is on view: the selection or the scenario on the map, and a card or a deck
/// elsewhere.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the inspector")
    Q_PROPERTY(QString title READ title NOTIFY titleChanged)
    Q_PROPERTY(hexwright::FormModel* form READ form CONSTANT)
    Q_PROPERTY(hexwright::FormModel* deckForm READ deckFields CONSTANT)

public:
    Inspector(Document& document, Selection& selection, const Findings& findings);

    [[nodiscard]] QString title() const;
    FormModel* form() { return &m_form; }
    FormModel* deckFields() { return &m_deckForm; }

signals:
    void titleChanged();
    void watchRequested(std::size_t check);

private:
    [[nodiscard]] Fields describe();
    void refresh();

    Document& m_document;
    Selection& m_selection;
    CheckAccess m_checks;
    Viewpoint m_scopedFor;
    Scope m_cardScope;
    Scope m_deckScope;
    FormModel m_form;
    FormModel m_deckForm;
};

} // namespace hexwright
