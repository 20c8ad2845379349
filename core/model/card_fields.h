#pragma once

#include "model/parameter.h"

namespace hexwright {

using CardParameter = Parameter<Card, MemberOf<Card, int, bool, std::string, CardKind, std::vector<Temper>,
                                               std::vector<Effect>, std::vector<Ability>, Picture, Properties>>;

/// It also drives the store and a scenario's overrides.
struct CardField : CardParameter {
    std::vector<CardKind> kinds; ///< that use it; empty for all

    [[nodiscard]] bool usedBy(CardKind kind) const { return kinds.empty() || std::ranges::count(kinds, kind) > 0; }
    /// Other cards often have data of the designer's own by such a name.
    [[nodiscard]] bool isOnlyOfUnits() const { return kinds.size() == 1 && kinds.front() == CardKind::Unit; }
};

/// Every field but the id, in the order of files and forms.
const std::vector<CardField>& cardFields();
const CardField* findCardField(std::string_view id);

const Parameters<Temper>& temperParameters();

} // namespace hexwright
