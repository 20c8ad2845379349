#include "hand_play/ability_choice.h"

#include "qtbase/text.h"

namespace hexwright {

void AbilityChoice::offer(std::vector<AbilityOffer> offers)
{
    m_offers = std::move(offers);
    m_chosen.reset();
    show();
}

Message AbilityChoice::toggle(int row)
{
    if (row < 0 || row >= std::ssize(m_offers))
        return {};
    if (m_offers[row].aims.empty())
        return Message::tr("%1: %2").arg(m_offers[row].title).arg(m_offers[row].whyNot);
    m_chosen = m_chosen == row ? std::nullopt : std::optional(row);
    show();
    return {};
}

Action AbilityChoice::aimedAt(Cell cell) const
{
    Action action = chosen()->action;
    action.at = cell;
    return action;
}

void AbilityChoice::show()
{
    std::vector<AbilityEntry> entries;
    for (const AbilityOffer& offer : m_offers) {
        QStringList terms;
        std::ranges::transform(offer.terms, std::back_inserter(terms), translated);
        entries.push_back({.key = QString::number(entries.size()),
                           .title = translated(offer.title),
                           .terms = terms.join(QStringLiteral(" · ")),
                           .text = translated(offer.text),
                           .whyNot = sentence(offer.whyNot),
                           .chosen = &offer == chosen()});
    }
    m_entries.setEntries(entries);
}

} // namespace hexwright
