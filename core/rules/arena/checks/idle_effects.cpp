#include "rules/arena/ability_rules.h"
#include "rules/arena/checks/foresight.h"

namespace hexwright::arena {
namespace {

bool isOneOf(const Effect& effect, std::initializer_list<EffectKind> kinds)
{
    return std::ranges::count(kinds, effect.kind) > 0;
}

/// Nothing for a set, and for an effect that falls on the game or on a fixed hex.
std::optional<Party> partyOf(const Effect& effect)
{
    if (effect.kind == EffectKind::Count)
        return effect.whose;
    const auto* party = std::get_if<Party>(&effect.to);
    return party != nullptr && takes(effect.kind, "to") && !hexLaidBy(effect) ? std::optional(*party) : std::nullopt;
}

/// It is between the bearer and somebody or somewhere else.
bool needsSecondParty(const Effect& effect)
{
    using enum EffectKind;
    return effect.after == 0 && isOneOf(effect, {Push, Move, Swap, Attack, Control});
}

Message whyItFallsOnNobody(const Site& site, const Effect& effect, const Foresight& foresight)
{
    using enum EffectKind;
    const std::optional<Party> party = partyOf(effect);
    const bool aimsAtSelf = site.firesOnOwn({Occasion::Use}) && site.ability->aim == Aiming::Self;
    if (party == Party::Other && !site.hasOther())
        return Foresight::noOther();
    if (site.firesOnOwn({Occasion::Death}) && effect.after == 0 &&
        (isOneOf(effect, {Move, Swap, Attack}) ||
         (party == Party::Self && isOneOf(effect, {Damage, Heal, Bonus, Status, Cure, Kill, Transform, Draw}))))
        return Message::tr("its bearer has died by then");
    if (needsSecondParty(effect) && (party == Party::Self || (party == Party::Other && aimsAtSelf)))
        return Message::tr("it falls on the very unit that does it");
    const auto* set = std::get_if<UnitSet>(&effect.to);
    if (set == nullptr || !takes(effect.kind, "to"))
        return {};
    return set->line && aimsAtSelf ? Message::tr("a line needs an aim") : foresight.whyEmpty(*set, site);
}

/// The bearer is to become a card of a kind that it cannot.
bool isBarredChange(const Scenario& scenario, const std::map<std::string_view, int>& cards, const Site& site,
                    const Effect& effect)
{
    if (effect.kind != EffectKind::Transform || !fallsOn(effect, Party::Self) || effect.after > 0 ||
        site.card == nullptr || !(isFigure(site.card->kind) || site.isOf(CardKind::Breeder)))
        return false;
    const auto wanted = cards.find(effect.card);
    return wanted != cards.end() && !canBecome(site.card->kind, scenario.cards[wanted->second].kind);
}

Message whyEffectIsMisplaced(const Site& site, const Effect& effect)
{
    using enum Occasion;
    if (effect.kind == EffectKind::Cancel && !site.firesOn({Attack, Defend, Harm}))
        return Message::tr("only an attack or damage that is about to come can be cancelled");
    if (effect.kind == EffectKind::Trait && !site.firesOn({Always}))
        return Message::tr("a trait is given only by an ability that holds always, such as a status's");
    if (site.ability != nullptr && takes(effect.kind, "amount") && effect.amount == Amount(0))
        return Message::tr("its amount is 0");
    const auto* reading = std::get_if<Reading>(&effect.amount);
    if (reading == nullptr || !takes(effect.kind, "amount"))
        return {};
    const Message why = Foresight::whyOutOfPlace(*reading, site, site.hasOther());
    return why.empty() ? why : Message::tr("its amount is always 0, since %1").arg(why);
}

Finding& reportIdle(const Report& report, const Site& site, const Effect& effect, Message cause)
{
    return reportAt(report, site,
                    Message::tr("in %1, the effect “%2” does nothing: %3")
                        .arg(site.title())
                        .arg(specOf(effect.kind).title)
                        .arg(std::move(cause)),
                    std::string(nameOf(effect.kind)));
}

std::optional<Patch> turningOnOther(const Scenario& scenario, const Site& site, const Effect& effect)
{
    const bool hasOneApart = site.hasOther() && (site.watches() || !site.firesOn({Occasion::Use, Occasion::Death}) ||
                                                 (site.firesOn({Occasion::Use}) && site.ability->aim != Aiming::Self));
    if (!hasOneApart || !needsSecondParty(effect) || !fallsOn(effect, Party::Self))
        return std::nullopt;
    const Message other = site.watches() ? Message::tr("the unit that it watches") : otherOf(site.ability->on);
    return mendEffect(scenario, site, effect, Message::tr("Let it fall on %1").arg(other),
                      [](Effect& edited) { edited.to = Party::Other; });
}

void reportIdleRounds(const Scenario& scenario, const Report& report, const Site& site, const Effect& bonus)
{
    if (!site.firesOn({Occasion::Always, Occasion::Attack, Occasion::Defend}))
        return;
    Message wording = site.firesOn({Occasion::Always})
                          ? Message::tr("in %1, a bonus lasts while the ability holds, whatever its rounds")
                          : Message::tr("in %1, a bonus lasts for that attack alone, whatever its rounds");
    reportAt(report, site, std::move(wording).arg(site.title()), "rounds",
             mendEffect(scenario, site, bonus, Message::tr("Clear “%1”").arg("rounds"),
                        [](Effect& edited) { edited.rounds = 0; }));
}

} // namespace

void effectNoTarget(const Scenario& scenario, const Report& report)
{
    const std::vector<Site> sites = sitesIn(scenario);
    const Foresight foresight(scenario, sites);
    const std::map<std::string_view, int> cards = indexById(scenario.cards);
    for (const Site& site : sites) {
        for (const Effect& effect : site.effects) {
            if (takes(effect.kind, "genus") && !effect.genus.empty() && !foresight.hasGenus(effect.genus)) {
                reportAt(
                    report, site,
                    Message::tr("%1 evolves the genus “%2”, which no card has").arg(site.title()).arg(effect.genus), {})
                    .isAbout({effect.genus});
            } else if (Message why = whyItFallsOnNobody(site, effect, foresight); !why.empty()) {
                reportIdle(report, site, effect, std::move(why)).fix = turningOnOther(scenario, site, effect);
            } else if (isBarredChange(scenario, cards, site, effect)) {
                reportIdle(
                    report, site, effect,
                    Message::tr(
                        "only a hero becomes a hero, and only a breeder a breeder, and neither becomes anything else"));
            }
        }
    }
}

void effectMisplaced(const Scenario& scenario, const Report& report)
{
    for (const Site& site : sitesIn(scenario)) {
        for (const Effect& effect : site.effects) {
            // "ability.forbidden" has all that does not belong in `always`.
            const bool isForbidden =
                site.firesOn({Occasion::Always}) && !isOneOf(effect, {EffectKind::Bonus, EffectKind::Trait});
            if (Message why = whyEffectIsMisplaced(site, effect); !why.empty() && !isForbidden)
                reportIdle(report, site, effect, std::move(why)).fix = removalOfEffect(scenario, site, effect);
            else if (effect.kind == EffectKind::Bonus && effect.rounds > 0 && effect.after == 0)
                reportIdleRounds(scenario, report, site, effect);
        }
        // One that 0 does not meet is a finding of "never-fires".
        for (int number = 0; const auto& [reading, atLeast, atMost] : site.conditions) {
            ++number;
            if (Message why = Foresight::whyOutOfPlace(reading, site, site.hasOther());
                !why.empty() && atLeast.value_or(0) <= 0 && atMost.value_or(0) >= 0)
                reportAt(report, site,
                         Message::tr("in %1, condition %2 always holds, since %3")
                             .arg(site.title())
                             .arg(number)
                             .arg(std::move(why)),
                         "if");
        }
    }
}

} // namespace hexwright::arena
