#pragma once

#include "model/parameter_walk.h"
#include "rules/arena/checks/checks.h"

namespace hexwright::arena {

/// Where some effects stand: in an ability, on a card that is played, or in a trigger.
struct Site {
    Holder holder;
    std::span<const Effect> effects;
    std::span<const Condition> conditions;
    const Card* card = nullptr;
    const TileType* tileType = nullptr;
    const Ability* ability = nullptr;
    const Trigger* trigger = nullptr;

    /// "the ability “Venom” of the card “asp”", "trigger 2"
    [[nodiscard]] Message title() const;
    /// It is an ability of one of these, for its bearer or for one that it watches.
    [[nodiscard]] bool firesOn(std::initializer_list<Occasion> occasions) const;
    [[nodiscard]] bool watches() const;
    /// The same, for its bearer.
    [[nodiscard]] bool firesOnOwn(std::initializer_list<Occasion> occasions) const
    {
        return firesOn(occasions) && !watches();
    }
    [[nodiscard]] bool isOf(CardKind kind) const { return card != nullptr && card->kind == kind; }
    [[nodiscard]] bool hasOther() const { return watches() || (ability != nullptr && !otherOf(ability->on).empty()); }

    /// As forEachPart(), for its ability, its trigger or else its effects.
    void forEachOwnPart(const auto& visit) const
    {
        if (ability != nullptr)
            forEachPart(*ability, visit);
        else if (trigger != nullptr)
            forEachPart(*trigger, visit);
        else
            forEachPart(effects, visit);
    }
};

/// The triggers come first.
std::vector<Site> sitesIn(const Scenario& scenario);

/// `fault` tells it from the site's other findings of that check, in no language.
Finding& reportAt(const Report& report, const Site& site, Message message, std::string fault,
                  std::optional<Patch> fix = {});

inline bool fallsOn(const Effect& effect, Party party)
{
    return effect.to == Recipients(party);
}

Patch mendAbility(const Scenario& scenario, const Site& site, Message title, std::function<void(Ability&)> change);
Patch removalOfAbility(const Scenario& scenario, const Site& site);
// `effect` is one of the site's.
Patch mendEffect(const Scenario& scenario, const Site& site, const Effect& effect, Message title,
                 std::function<void(Effect&)> change);
Patch removalOfEffect(const Scenario& scenario, const Site& site, const Effect& effect);

} // namespace hexwright::arena
