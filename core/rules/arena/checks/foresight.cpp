#include "rules/arena/checks/foresight.h"

#include "rules/arena/definition.h"

namespace hexwright::arena {
namespace {

/// More than any bound, and small enough to multiply.
constexpr std::int64_t boundless = std::int64_t{10} * limits::number;

Message nothingGives(std::string_view status)
{
    return Message::tr("nothing gives the status “%1”").arg(status);
}

Roll endsOf(const Amount& amount)
{
    if (const auto* number = std::get_if<int>(&amount))
        return {*number, *number};
    const auto* roll = std::get_if<Roll>(&amount);
    return roll != nullptr ? *roll : Roll{-1, 1};
}

} // namespace

Foresight::Foresight(const Scenario& scenario, std::span<const Site> sites)
{
    for (const Card& card : scenario.cards)
        m_genera.insert(card.genus);
    for (const Site& site : sites) {
        for (const Effect& effect : site.effects) {
            // A status that only spreads itself has no beginning.
            if (effect.kind == EffectKind::Status && (site.card == nullptr || site.card->id != effect.card))
                m_statuses.insert(effect.card);
            if (effect.kind != EffectKind::Count)
                continue;
            const Roll ends = endsOf(effect.amount);
            Span& span = m_counters[{effect.name, effect.whose.has_value()}];
            span.least = std::min(ends.least, ends.most) < 0 ? -boundless : span.least;
            span.most = std::max(ends.least, ends.most) > 0 ? boundless : span.most;
        }
    }
}

Message Foresight::whyOutOfPlace(const Reading& reading, const Site& site, bool hasOther)
{
    using enum Occasion;
    if (reading.of == Quantity::Dealt && !site.firesOn({Hit, Struck, Kill, Harm}))
        return Message::tr("damage is dealt only on a hit, on a kill, when struck and before taking damage");
    const bool readsOther = reading.whose == Party::Other && findParameter(parametersOf(reading), "whose") != nullptr;
    return !hasOther && (readsOther || reading.of == Quantity::Distance) ? noOther() : Message();
}

Foresight::Span Foresight::spanOf(const Reading& reading, const Site& site, bool hasOther) const
{
    if (Message why = whyOutOfPlace(reading, site, hasOther); !why.empty())
        return {.whyZero = std::move(why)};
    switch (reading.of) {
    case Quantity::Status: return isGiven(reading.card) ? Span{0, 1} : Span{.whyZero = nothingGives(reading.card)};
    case Quantity::Figures: return {0, largestSwarm};
    case Quantity::Seat: return {0, limits::seats};
    case Quantity::Round: return {1, boundless};
    case Quantity::Units: {
        Message why = whyEmpty(reading.set, site, hasOther);
        return why.empty() ? Span{0, reading.set.pick == Pick::All ? boundless : reading.set.count}
                           : Span{.whyZero = std::move(why)};
    }
    case Quantity::Counter: {
        const auto counted = m_counters.find({reading.name, reading.whose.has_value()});
        return counted != m_counters.end() ? counted->second
                                           : Span{.whyZero = Message::tr("nothing counts “%1”").arg(reading.name)};
    }
    default: return {0, boundless};
    }
}

Message Foresight::whyNeverHold(std::span<const Condition> conditions, const Site& site, bool hasOther) const
{
    struct Narrowed {
        const UnitSet* set = nullptr;
        Span span;
    };
    std::map<std::tuple<Quantity, std::optional<Party>, std::string_view, std::string_view, int>, Narrowed> earlier;
    for (int number = 0; const auto& [reading, atLeast, atMost] : conditions) {
        ++number;
        Span span = spanOf(reading, site, hasOther);
        const std::array ends{span.least * reading.times, span.most * reading.times};
        span.least = std::max<std::int64_t>(std::ranges::min(ends), atLeast.value_or(-boundless));
        span.most = std::min<std::int64_t>(std::ranges::max(ends), atMost.value_or(boundless));
        if (span.least > span.most) {
            const Message never = Message::tr("its condition %1 never holds").arg(number);
            return span.whyZero.empty() ? never : Message::tr("%1, since %2").arg(never).arg(span.whyZero);
        }
        const auto whose = reading.of == Quantity::Counter ? reading.whose : reading.whose.value_or(Party::Self);
        Narrowed& same = earlier[{reading.of, whose, reading.card, reading.name, reading.times}];
        if (same.set != nullptr && *same.set == reading.set)
            span = {std::max(span.least, same.span.least), std::min(span.most, same.span.most)};
        if (span.least > span.most)
            return Message::tr("its condition %1 contradicts an earlier one").arg(number);
        same = {&reading.set, span};
    }
    return {};
}

Message Foresight::whyEmpty(const UnitSet& set, const Site& site, bool hasOther) const
{
    if (!hasOther && (set.line || (set.within && set.around == Party::Other)))
        return noOther();
    if (!set.genus.empty() && !hasGenus(set.genus))
        return Message::tr("no card has the genus “%1”").arg(set.genus);
    if (!set.status.empty() && !isGiven(set.status))
        return nothingGives(set.status);
    const Message why = whyNeverHold(set.conditions, site, true);
    return why.empty() ? why : Message::tr("no unit fits the set: %1").arg(why);
}

} // namespace hexwright::arena
