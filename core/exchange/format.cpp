#include "exchange/format.h"

#include <QFileInfo>

namespace hexwright {

QString WriteRequest::stem() const
{
    return QFileInfo(name).completeBaseName();
}

int WriteRequest::number(const OptionSpec& option) const
{
    return static_cast<int>(std::get<std::int64_t>(option.valueIn(choices.options)));
}

const Deck* WriteRequest::deck() const
{
    const auto found = std::ranges::find(scenario.decks, choices.deck, &Deck::name);
    return choices.deck.empty() || found == scenario.decks.end() ? nullptr : &*found;
}

} // namespace hexwright
