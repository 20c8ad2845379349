#pragma once

#include "model/card_layout.h"
#include "sentences/glossary.h"

#include <QList>
#include <QString>

namespace hexwright {

/// Before the name of a property, in LayoutBox::field.
constexpr std::string_view propertyFieldPrefix = "properties.";

struct BoxField {
    std::string id;
    Message title;
};

/// What a box of this kind can be bound to, besides properties, with the stats of `cardKinds`.
std::vector<BoxField> boxFields(BoxKind kind, std::span<const AnyKind> cardKinds);

/// A text of several lines, which takes the room that it is given.
bool isProse(const LayoutBox& box);

/// What a card gives the boxes of a layout to show. All that it is made from must outlive it.
class CardContent {
public:
    CardContent(const Card& card, const CardLayout& layout, const Glossary& glossary, QString deckName);

    struct Paragraph {
        QString lead; ///< in bold
        QString rest;
    };

    struct Figure {
        QString icon; ///< empty for a stat that has none
        QString title;
        QString value;

        /// For where there is no room for the title under it.
        [[nodiscard]] QString inOneLine() const { return (icon.isEmpty() ? title + u' ' : u'{' + icon + u'}') + value; }
    };

    /// None if the card has nothing for that box.
    [[nodiscard]] QList<Paragraph> paragraphsOf(const LayoutBox& box) const;
    /// The same as one text.
    [[nodiscard]] QString textOf(const LayoutBox& box) const;
    /// The card's numbers, less those that have boxes of their own.
    [[nodiscard]] QList<Figure> stats() const;

private:
    [[nodiscard]] bool hasBox(std::string_view field) const;
    [[nodiscard]] QString valueOf(std::string_view field) const;
    [[nodiscard]] QList<Paragraph> linesOf(std::string_view field) const;
    /// All that is neither a number nor in a box of its own.
    [[nodiscard]] QList<Paragraph> rules() const;

    const Card& m_card;
    const CardLayout& m_layout;
    const Glossary& m_glossary;
    QString m_deckName;
};

} // namespace hexwright
