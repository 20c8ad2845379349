#include "catalog/card_kinds.h"

#include "catalog/all_rules.h"

namespace hexwright {

std::span<const AnyKind> allCardKinds()
{
    static const std::vector<AnyKind> all = [] {
        std::vector<AnyKind> kinds;
        for (const std::string_view name : namesOf(CardKind{}))
            kinds.emplace_back(*fromName<CardKind>(name));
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

AnyKind cardKindNamed(std::string_view name)
{
    if (const std::optional<AnyKind> kind = findCardKind(name))
        return *kind;
    std::vector<std::string_view> names;
    for (const AnyKind kind : allCardKinds())
        names.push_back(nameOf(kind));
    throw Error(Message::tr("“%1” is not one of %2").arg(name).arg(joined(names)));
}

} // namespace hexwright
