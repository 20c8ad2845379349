#pragma once

#include "file_menu/file_actions.h"
#include "forms/form_model.h"
#include "inspector/ability_library.h"
#include "inspector/forms.h"
#include "parts/exposed.h"
#include "project/selection.h"

#include <QTimer>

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
    Q_PROPERTY(hexwright::FormModel* deckStatistics MEMBER m_statistics CONSTANT)
    Q_PROPERTY(hexwright::AbilityLibrary* library MEMBER m_library CONSTANT)

public:
    Inspector(Document& document, Selection& selection, FileActions& files, CheckFailures failuresOf);

    [[nodiscard]] QString title() const;
    FormModel* form() { return &m_form; }
    FormModel* deckFields() { return &m_deckForm; }

    /// Whether the card on view is shown as the scenario's own version.
    [[nodiscard]] bool showsOwnCard() const { return m_cardScope.own; }
    /// Cards then open as the scenario's own version even before it has one.
    void preferOwnCards(bool prefer);

    /// Adds one to the scenario on view, and goes to its fields.
    Q_INVOKABLE void addTileType();
    /// Goes to the fields of one of the project's.
    Q_INVOKABLE void showTileType(const QString& id);
    void refresh();

signals:
    void titleChanged();
    void cardScopeChanged();
    void watchRequested(std::size_t check);
    /// As the inspector shows it. The scenario on view need not use it.
    void cardTrialRequested(const hexwright::Card& card);
    void tileTrialRequested(const hexwright::TileType& type);

private:
    [[nodiscard]] Fields describe();
    [[nodiscard]] Fields describeStatistics();
    void choosePicture(const QString& key);
    void follow();

    Document& m_document;
    Selection& m_selection;
    FileActions& m_files;
    Exposed<AbilityLibrary> m_library;
    FormAids m_aids;
    Viewpoint m_scopedFor;
    Scope m_cardScope;
    Scope m_deckScope;
    bool m_prefersOwnCards = false;
    int m_horizon = 5; ///< the round or the draw that a deck's chances are for
    FormModel m_form;
    FormModel m_deckForm;
    Exposed<FormModel> m_statistics;
    QTimer m_nextTurn;
};

} // namespace hexwright
