#pragma once

#include "edit/card_cells.h"

#include <QStringList>

namespace hexwright {

/// Which cards a table shows, and in what order.
class ShownCards {
public:
    struct Query {
        QString words; ///< each must be in some cell of text
        std::optional<AnyKind> kind;
        const CardField* sortedBy = nullptr; ///< null for the project's order
        bool descending = false;
    };

    [[nodiscard]] int size() const { return static_cast<int>(m_order.size()); }
    const Card& operator[](int row) const { return (*m_cards)[m_order[row]]; }
    [[nodiscard]] const std::vector<Card>& all() const { return *m_cards; }
    /// -1 if it is not shown.
    [[nodiscard]] int rowOf(std::string_view id) const;

    /// As files spell it.
    [[nodiscard]] std::string cell(const Card& card, const CardField& column) const
    {
        return cellOf(card, column, *m_glossary);
    }
    /// The same, but with the kind and a choice in the user's language.
    [[nodiscard]] QString shownCell(const Card& card, const CardField& column) const;

    /// What abilities call the things that they name.
    void setGlossary(Glossary glossary) { m_glossary = std::make_shared<Glossary>(std::move(glossary)); }
    void arrange(Shared<std::vector<Card>> cards, const Query& query);
    /// As in a spreadsheet, an edited row stays where it is and new ones come last, until the next arrange().
    void follow(Shared<std::vector<Card>> cards, const Query& query);

private:
    [[nodiscard]] bool hasWords(const Card& card, const QStringList& words) const;
    /// Empty cells come last either way, and ties keep the project's order.
    void sort(const CardField& column, bool descending);

    std::shared_ptr<const Glossary> m_glossary;
    Shared<std::vector<Card>> m_cards;
    std::vector<std::size_t> m_order;
};

} // namespace hexwright
