#include "catalog/card_kinds.h"

#include "catalog/all_rules.h"

namespace hexwright {

std::span<const AnyKind> allCardKinds()
{
    static const std::vector<AnyKind> all = [] {
        std::vector<AnyKind> kinds(builtInKinds().begin(), builtInKinds().end());
        for (const Rules rules : allRules()) {
            for (const AnyKind own : rules->ownKinds) {
                if (std::ranges::count(kinds, own) == 0)
                    kinds.push_back(own);
            }
        }
        return kinds;
    }();
    return all;
}

std::optional<AnyKind> findCardKind(std::string_view name)
{
    for (const AnyKind kind : allCardKinds()) {
        if (sameIgnoringCase(nameOf(kind), name))
            return kind;
    }
    return std::nullopt;
}

} // namespace hexwright
