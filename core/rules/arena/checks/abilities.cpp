#include "rules/arena/always_limits.h"
#include "rules/arena/checks/bearer_limits.h"
#include "rules/arena/checks/foresight.h"

namespace hexwright::arena {
namespace {

/// Why an ability never fires. With `mend` there is a fix.
struct Obstacle {
    const char* fault = "";
    Message cause;
    Message mendTitle;
    std::function<void(Ability&)> mend;
};

std::optional<Obstacle> obstacleInCost(const Site& site, const BearerLimits& bearer)
{
    const Ability& ability = *site.ability;
    if (ability.ap > bearer.mostAp) {
        const int usual = site.card != nullptr && isFigure(site.card->kind)
                              ? std::clamp(site.card->ap, 0, bearer.mostAp)
                              : bearer.mostAp;
        Message cause = usual == bearer.mostAp
                            ? Message::tr("it costs %1 AP, and its bearer has at most %2")
                            : Message::tr("it costs %1 AP, and even with every bonus its bearer has %2");
        return Obstacle{"ap", std::move(cause).arg(ability.ap).arg(bearer.mostAp),
                        Message::tr("Let it cost %1 AP").arg(usual), [usual](Ability& edited) { edited.ap = usual; }};
    }
    if (ability.rad > 0 && !bearer.hasRad) {
        return Obstacle{"rad", Message::tr("it costs Rad, and its bearer is always wild and so has none"),
                        Message::tr("Let it cost no Rad"), [](Ability& edited) { edited.rad = 0; }};
    }
    return std::nullopt;
}

std::optional<Obstacle> obstacleInBearer(const Site& site, const BearerLimits& bearer)
{
    using enum Occasion;
    if (!bearer.isUnit && site.firesOnOwn({Use, TurnStart, TurnEnd, Enter, Merge, Attack, Hit, Kill}))
        return Obstacle{"breeder", Message::tr("a breeder has no turn, and neither moves nor attacks")};
    if (!bearer.attacks && site.firesOnOwn({Attack, Hit, Kill}))
        return Obstacle{"attack", Message::tr("its bearer has no attack")};
    if (!bearer.swarms && site.firesOnOwn({Merge}))
        return Obstacle{"swarm", Message::tr("its bearer does not swarm")};
    if (!bearer.arrives && site.firesOnOwn({Arrive}))
        return Obstacle{"setup", Message::tr("its bearer is only placed in setup, which is no arrival")};
    return site.firesOnOwn({Use}) ? obstacleInCost(site, bearer) : std::nullopt;
}

std::optional<Obstacle> obstacleInAbility(const Site& site, const Foresight& foresight)
{
    using enum Occasion;
    const Ability& ability = *site.ability;
    if (ability.chance == 0 && ability.on != Always) {
        return Obstacle{"chance", Message::tr("its chance is 0"), Message::tr("Make the chance 100%"),
                        [](Ability& edited) { edited.chance = 100; }};
    }
    const bool aimsAway = site.firesOnOwn({Use}) && ability.aim != Aiming::Self && ability.aim != Aiming::Hex;
    if (ability.range == 0 && (aimsAway || ability.on == Approach))
        return Obstacle{"range", Message::tr("its range is 0"), Message::tr("Make it 1"),
                        [](Ability& edited) { edited.range = 1; }};
    if (site.tileType != nullptr && specOf(site.tileType->behavesAs).behaviour.blocksWalking)
        return Obstacle{"wall", Message::tr("nobody can stand on such a tile")};
    if (Message why = site.watches() ? foresight.whyEmpty(*ability.watch, site) : Message(); !why.empty())
        return Obstacle{"watch", Message::tr("it watches nobody, since %1").arg(std::move(why))};
    if (Message why = foresight.whyNeverHold(ability.conditions, site); !why.empty())
        return Obstacle{"if", std::move(why)};
    return std::nullopt;
}

/// The cards and tile types that stun whoever bears them.
std::set<std::pair<const Card*, const TileType*>> stunningHolders(std::span<const Site> sites)
{
    const auto stuns = [](const Effect& effect) {
        return effect.kind == EffectKind::Trait && effect.trait == Trait::Stunned && fallsOn(effect, Party::Self);
    };
    std::set<std::pair<const Card*, const TileType*>> holders;
    for (const Site& site : sites) {
        if (site.firesOn({Occasion::Always}) && site.conditions.empty() && std::ranges::any_of(site.effects, stuns))
            holders.emplace(site.card, site.tileType);
    }
    return holders;
}

void reportCountedAlways(const Scenario& scenario, const Report& report, const Site& site)
{
    for (const std::string_view id : {"chance", "cooldown", "uses"}) {
        const Parameter<Ability>& field = *findParameter(abilityParameters(), id);
        if (field.isSetIn(*site.ability)) {
            reportAt(report, site, Message::tr("%1 holds always, and so cannot have “%2”").arg(site.title()).arg(id),
                     std::string(id),
                     mendAbility(scenario, site, Message::tr("Clear “%1”").arg(id),
                                 [&field](Ability& edited) { field.copy(Ability(), edited); }));
        }
    }
}

} // namespace

void abilityNeverFires(const Scenario& scenario, const Report& report)
{
    const std::vector<Site> sites = sitesIn(scenario);
    const Bearers bearers(scenario, sites);
    const Foresight foresight(scenario, sites);
    const auto stunning = stunningHolders(sites);
    for (const Site& site : sites) {
        if (site.ability == nullptr)
            continue;
        if (site.effects.empty()) {
            reportAt(report, site, Message::tr("%1 has no effects").arg(site.title()), "effects",
                     removalOfAbility(scenario, site));
            continue;
        }
        std::optional<Obstacle> obstacle = obstacleInBearer(site, bearers.of(site));
        if (!obstacle)
            obstacle = obstacleInAbility(site, foresight);
        if (!obstacle && stunning.contains({site.card, site.tileType}) &&
            !site.firesOn({Occasion::Always, Occasion::Update, Occasion::Death}))
            obstacle = Obstacle{"stunned", Message::tr("its bearer is always stunned")};
        if (!obstacle)
            continue;
        Message wording =
            site.firesOn({Occasion::Always}) ? Message::tr("%1 never holds: %2") : Message::tr("%1 never fires: %2");
        Finding& finding =
            reportAt(report, site, std::move(wording).arg(site.title()).arg(obstacle->cause), obstacle->fault);
        if (obstacle->mend)
            finding.fix = mendAbility(scenario, site, obstacle->mendTitle, obstacle->mend);
    }
}

void abilityForbidden(const Scenario& scenario, const Report& report)
{
    for (const Site& site : sitesIn(scenario)) {
        if (!site.firesOn({Occasion::Always}))
            continue;
        reportCountedAlways(scenario, report, site);
        for (const Effect& effect : site.effects) {
            if (Message why = whyAlwaysCannotHold(effect, site.tileType != nullptr); !why.empty()) {
                reportAt(report, site,
                         Message::tr("%1 plays without its effect “%2”: %3")
                             .arg(site.title())
                             .arg(specOf(effect.kind).title)
                             .arg(std::move(why)),
                         std::string(nameOf(effect.kind)), removalOfEffect(scenario, site, effect));
            }
        }
    }
}

} // namespace hexwright::arena
