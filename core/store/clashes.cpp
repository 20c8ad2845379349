#include "store/clashes.h"

namespace hexwright {

std::string Clashes::titleOfCard(const std::string& id) const
{
    const auto found = m_log->cardTitles.find(id);
    return found == m_log->cardTitles.end() ? id : found->second;
}

Clashes Clashes::in(const Message& part) const
{
    MergeClash place = m_place;
    if (!part.empty()) {
        place.key.append(1, '\n').append(part.english());
        place.title = place.title.empty() ? part : Message::tr("%1: %2").arg(place.title).arg(part);
    }
    return Clashes(*m_log, std::move(place));
}

ClashChoice Clashes::meet(const Message& part) const
{
    const MergeClash clash = in(part).m_place;
    if (m_log->keys.insert(clash.key).second)
        m_log->met.push_back(clash);
    if (m_log->only && !m_log->only->contains(clash.key))
        return ClashChoice::AsItIs;
    ++m_log->timesChosen;
    return m_log->choice;
}

} // namespace hexwright
