#include "cards/shown_cards.h"

#include "forms/choices.h"

#include <QCollator>

namespace hexwright {

bool ShownCards::hasWords(const Card& card, const QStringList& words) const
{
    if (words.isEmpty())
        return true;
    QString text = translated(titleOf(card.exactKind())) + u'\t' + qstring(card.id);
    for (const CardField& field : fieldsOf(card)) {
        if (field.holds<std::string>() || field.holds<std::vector<Ability>>())
            text.append(u'\t').append(shownCell(card, field));
    }
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void ShownCards::sort(const CardField& column, bool descending)
{
    const std::vector<Card>& cards = *m_cards;
    // The C locale has no collation, and would put every capital first.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::vector<QString> cells(cards.size());
    std::vector<int> numbers(cards.size());
    for (const std::size_t index : m_order) {
        cells[index] = shownCell(cards[index], column);
        numbers[index] = cells[index].toInt();
    }
    std::ranges::sort(m_order, [&](std::size_t a, std::size_t b) {
        if (cells[a].isEmpty() != cells[b].isEmpty())
            return cells[b].isEmpty();
        const int sign = column.holds<int>() ? numbers[a] - numbers[b] : collator.compare(cells[a], cells[b]);
        return sign == 0 ? a < b : (sign > 0) == descending;
    });
}

QString ShownCards::shownCell(const Card& card, const CardField& column) const
{
    if (column.holds<CardKind>())
        return translated(titleOf(card.exactKind()));
    QString text = qstring(cell(card, column));
    if (column.stat == nullptr || column.names)
        return text;
    const Choices choices = fieldChoices(column.on(card.exactKind()), {});
    return choices.titles.value(choices.keys.indexOf(text), text);
}

int ShownCards::rowOf(std::string_view id) const
{
    const auto found = std::ranges::find_if(m_order, [&](std::size_t index) { return (*m_cards)[index].id == id; });
    return found == m_order.end() ? -1 : static_cast<int>(found - m_order.begin());
}

void ShownCards::arrange(Shared<std::vector<Card>> cards, const Query& query)
{
    m_cards = std::move(cards);
    m_order.clear();
    const QStringList words = query.words.split(u' ', Qt::SkipEmptyParts);
    for (std::size_t index = 0; index < m_cards->size(); ++index) {
        const Card& card = (*m_cards)[index];
        if (query.kind.value_or(card.exactKind()) == card.exactKind() && hasWords(card, words))
            m_order.push_back(index);
    }
    if (query.sortedBy != nullptr)
        sort(*query.sortedBy, query.descending);
}

void ShownCards::follow(Shared<std::vector<Card>> cards, const Query& query)
{
    const std::size_t known = m_cards->size();
    const bool onlyAppended = known > 0 && cards->size() > known && (*cards)[known - 1].id == m_cards->back().id;
    if (cards->size() != known && !onlyAppended) {
        arrange(std::move(cards), query);
        return;
    }
    m_cards = std::move(cards);
    for (std::size_t index = known; index < m_cards->size(); ++index)
        m_order.push_back(index);
}

} // namespace hexwright
