#pragma once

#include "lists/row_list.h"
#include "navigation/navigator.h"

namespace hexwright {

/// The project's scenarios, decks, cards and tile types: their lists, and the commands on the one that is on view.
class Outline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the outline")
    Q_PROPERTY(hexwright::RowList* scenarios READ scenarios CONSTANT)
    Q_PROPERTY(hexwright::RowList* decks READ decks CONSTANT)
    Q_PROPERTY(hexwright::RowList* tileTypes READ tileTypes CONSTANT)
    Q_PROPERTY(int cardCount READ cardCount NOTIFY changed)

public:
    Outline(Document& document, Navigator& navigator);

    RowList* scenarios() { return &m_scenarios; }
    RowList* decks() { return &m_decks; }
    RowList* tileTypes() { return &m_tileTypes; }
    [[nodiscard]] int cardCount() const { return static_cast<int>(m_document.project().cards->size()); }

    Q_INVOKABLE void addScenario();
    Q_INVOKABLE void duplicateScenario();
    Q_INVOKABLE void beginRenamingScenario();
    Q_INVOKABLE void deleteScenario();

    Q_INVOKABLE void addDeck();
    Q_INVOKABLE void deleteDeck();

    Q_INVOKABLE void addCard();
    Q_INVOKABLE void duplicateCard();
    Q_INVOKABLE void deleteCard();

signals:
    void changed();
    // By its key in the inspector or in the deck's form.
    void fieldWanted(const QString& key);
    void deckFieldWanted(const QString& key);

private:
    [[nodiscard]] const Viewpoint& viewpoint() const { return m_document.viewpoint(); }
    void addCardLike(Card card);
    void refresh();
    [[nodiscard]] std::vector<Row> deckRows() const;
    [[nodiscard]] std::vector<Row> tileTypeRows() const;

    Document& m_document;
    Navigator& m_navigator;
    RowList m_scenarios;
    RowList m_decks;
    RowList m_tileTypes;
};

} // namespace hexwright
