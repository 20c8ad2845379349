#include "model/tile_config.h"

#include "base/spelling.h"

#include <iomanip>
#include <sstream>

namespace hexwright {

std::string configFor(std::string_view cardId)
{
    return (std::ostringstream() << std::quoted(cardId)).str();
}

const Card* unitNamedBy(std::string_view config, std::span<const Card> cards)
{
    const Card* alike = nullptr;
    for (const Card& card : config.empty() ? std::span<const Card>() : cards) {
        if (card.kind != CardKind::Unit)
            continue;
        const std::string exact = configFor(card.id);
        if (config == exact)
            return &card;
        if (alike == nullptr && (sameIgnoringCase(config, exact) || sameIgnoringCase(config, configFor(card.name))))
            alike = &card;
    }
    return alike;
}

} // namespace hexwright
