#pragma once

#include "rules/arena/checks/sites.h"

namespace hexwright::arena {

/// The most that any bearer of some ability can do. In doubt, it can.
struct BearerLimits {
    static constexpr int anyAp = limits::number;

    int mostAp = anyAp; ///< with every bonus that can fall on it
    bool isUnit = true; ///< and no breeder
    bool attacks = true;
    bool swarms = true;
    bool hasRad = true;
    bool arrives = true; ///< other than in setup
};

/// Works those out for a whole scenario, which must outlive it.
class Bearers {
public:
    Bearers(const Scenario& scenario, std::span<const Site> sites);

    /// `site` is an ability.
    [[nodiscard]] BearerLimits of(const Site& site) const;

private:
    const Card* m_firstCard;
    std::vector<std::optional<BearerLimits>> m_ofCards; ///< of figures and breeders
    std::optional<BearerLimits> m_ofHeroes;
    std::optional<BearerLimits> m_ofAnybody;
};

} // namespace hexwright::arena
