#pragma once

#include "inspector/inspector.h"
#include "lists/row_list.h"

namespace hexwright {

/// The project's scenarios, decks and cards: their lists, and the commands on the one that is on view.
class Outline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the outline")
    Q_PROPERTY(hexwright::RowList* scenarios READ scenarios CONSTANT)
    Q_PROPERTY(hexwright::RowList* decks READ decks CONSTANT)
    Q_PROPERTY(bool onMap READ onMap NOTIFY changed)
    Q_PROPERTY(bool onCards READ onCards NOTIFY changed)
    Q_PROPERTY(bool inLab READ inLab NOTIFY changed)
    Q_PROPERTY(bool onDeck READ onDeck NOTIFY changed)
    Q_PROPERTY(QString card READ card NOTIFY changed)
    Q_PROPERTY(int cardCount READ cardCount NOTIFY changed)

public:
    Outline(Document& document, Selection& selection, Inspector& inspector);

    RowList* scenarios() { return &m_scenarios; }
    RowList* decks() { return &m_decks; }
    [[nodiscard]] bool onMap() const { return viewpoint().page == Viewpoint::Page::Map; }
    [[nodiscard]] bool onCards() const { return viewpoint().onCards(); }
    [[nodiscard]] bool inLab() const { return viewpoint().page == Viewpoint::Page::Lab; }
    [[nodiscard]] bool onDeck() const { return viewpoint().page == Viewpoint::Page::Deck; }
    [[nodiscard]] QString card() const;
    [[nodiscard]] int cardCount() const { return static_cast<int>(m_document.project().cards->size()); }

    Q_INVOKABLE void showMap();
    void showLab();
    /// On the map or, from the lab, there.
    Q_INVOKABLE void showScenario(const QString& name);
    Q_INVOKABLE void addScenario();
    Q_INVOKABLE void duplicateScenario();
    Q_INVOKABLE void beginRenamingScenario();
    Q_INVOKABLE void deleteScenario();

    Q_INVOKABLE void showDeck(const QString& name);
    Q_INVOKABLE void addDeck();
    Q_INVOKABLE void deleteDeck();

    /// The list of all cards, with this one chosen if there is such a card.
    Q_INVOKABLE void showCard(const QString& id);
    Q_INVOKABLE void addCard();
    Q_INVOKABLE void duplicateCard();
    Q_INVOKABLE void deleteCard();

signals:
    void changed();

private:
    [[nodiscard]] const Viewpoint& viewpoint() const { return m_document.viewpoint(); }
    /// The viewpoint, once what is being typed has had its effect on it.
    Viewpoint committedViewpoint();
    void addCardLike(Card card);
    void refresh();
    [[nodiscard]] std::vector<Row> deckRows() const;

    Document& m_document;
    Selection& m_selection;
    Inspector& m_inspector;
    RowList m_scenarios;
    RowList m_decks;
};

} // namespace hexwright
