#pragma once

#include "links/card_links.h"
#include "lists/row_list.h"
#include "parts/exposed.h"
#include "project/selection.h"
#include "qtbase/text.h"
#include "sentences/glossary.h"

namespace hexwright {

/// What is shown beside the card on view: its face, its evolution chain and where it is used.
class CardDetails : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the details")
    Q_PROPERTY(hexwright::RowList* chain MEMBER m_chain CONSTANT)
    Q_PROPERTY(hexwright::RowList* uses MEMBER m_uses CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(double aspect READ aspect NOTIFY changed)
    Q_PROPERTY(bool hasPicture READ hasPicture NOTIFY changed)

public:
    /// `showsOwnCard` tells whether the card is being edited as the scenario's own version.
    CardDetails(Document& document, Selection& selection, std::function<bool()> showsOwnCard);

    /// Empty if no card is on view.
    [[nodiscard]] QString title() const { return m_card ? qstring(m_card->title()) : QString(); }
    /// The version that the inspector shows, or null.
    [[nodiscard]] const Card* card() const { return m_card ? &*m_card : nullptr; }
    [[nodiscard]] const CardLayout& layout() const;
    /// Its width by its height.
    [[nodiscard]] double aspect() const { return static_cast<double>(layout().width) / layout().height; }
    [[nodiscard]] bool hasPicture() const { return m_card && !m_card->picture.empty(); }
    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const Glossary& glossary() const { return m_glossary; }

    void refresh();
    /// Of its picture.
    void setFraming(const Framing& framing);
    // By a row's key.
    Q_INVOKABLE void goToStage(const QString& key);
    Q_INVOKABLE void goToUse(const QString& key);
    /// `in` names a scenario other than the one on view.
    void goTo(const Holder& holder, const std::string& in = {});

signals:
    void changed();
    /// Of the scenario's form.
    void fieldWanted(const QString& key);
    void revealRequested(hexwright::Cell cell);

private:
    void readCard();
    void listChain();
    void listUses();

    Document& m_document;
    Selection& m_selection;
    std::function<bool()> m_showsOwnCard;
    Shared<std::vector<Card>> m_cards;
    Glossary m_glossary;
    std::optional<Card> m_card;
    std::vector<CardMention> m_mentions;
    Exposed<RowList> m_chain;
    Exposed<RowList> m_uses;
};

} // namespace hexwright
