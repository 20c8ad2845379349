#include "balance/tune/proposals.h"
#include "edit/named_numbers.h"
#include "model/ability_kinds.h"
#include "model/game_type.h"

#include <cmath>
#include <set>

namespace hexwright::balance {
namespace {

bool isOneOf(std::string_view id, std::initializer_list<std::string_view> ids)
{
    return std::ranges::count(ids, id) > 0;
}

/// It begins at about twice and half the number. A thing stays what it is: no cost or amount comes to 0, or turns its
/// sign.
Proposal dialOf(const NamedNumber& number, double lengthFactor)
{
    constexpr int farthest = 8;
    const bool isOption = number.holder.kind == HolderKind::Rules;
    const int smallest = isOption || isOneOf(number.id, {"armour", "cooldown", "copies", "rad"}) ? 0 : 1;
    const int now = number.value;
    const int least = std::max(number.min, now < 0 ? farthest * now : smallest);
    const int most = std::max(least, std::min(number.max, now < 0 ? -1 : farthest * std::max(now, 2)));
    // Fights are only a part of a game, so that twice the health is lost in the noise of a first heat.
    const int times = number.id == "hp" && lengthFactor > 1.25 ? 4 : 2;
    const bool onMap = number.holder.kind == HolderKind::Wave || number.holder.kind == HolderKind::Start;
    return {.kind = TweakKind::Number,
            .detail = isOption ? 1 : 0,
            .value = std::clamp(now < 0 ? 2 * now : std::max(times * now, now + (number.id == "round" ? 3 : 2)), least,
                                most),
            .paths = {number.path},
            .dial = {now, least, most, now == 0 ? 0 : std::clamp(now == 1 ? 0 : now - now / 2, least, most)},
            .reach = onMap ? Reach::Twins : Reach::NoPlace};
}

/// Says which numbers are worth trying, by what took part in the games.
class NumberScout {
public:
    NumberScout(const Scenario& scenario, const Symptoms& symptoms) : m_scenario(scenario), m_symptoms(symptoms)
    {
        const Tally& tally = symptoms.tally;
        const std::vector<HeldAbility> abilities = abilitiesIn(scenario);
        for (const auto& [index, counts] : tally.ledger.abilities) {
            if (isCommon(counts.games))
                m_firings[&abilities[index].ability] =
                    static_cast<double>(counts.firings) / static_cast<double>(tally.games);
        }
        for (const auto& [cell, counts] : tally.cells)
            m_trodden.insert(scenario.tiles.at(cell).type - firstCustomType);
    }

    /// 0 for one that is not.
    [[nodiscard]] double weightOf(const NamedNumber& number) const
    {
        if (number.isLeftOut && number.id != "cooldown")
            return 0;
        switch (number.holder.kind) {
        case HolderKind::Card:
        case HolderKind::TileType: return number.isField ? weightOfField(number) : weightOfAbility(number);
        case HolderKind::Deck: return number.value > 0 ? 0.5 : 0;
        case HolderKind::Wave: return number.id == "count" ? 2 : 1;
        case HolderKind::Trigger: return number.value != 0 ? 2 : 0;
        case HolderKind::Start: return number.value > 0 ? 2 : 0.2;
        case HolderKind::Rules: break;
        }
        if (isIdleOptionOf(m_scenario, number.id))
            return 0;
        // One that the designer has set is more likely to count.
        return m_scenario.options.contains(number.id) ? 3 : 0.2;
    }

    [[nodiscard]] bool isOfCause(const NumberHolder& holder) const
    {
        return std::ranges::any_of(m_symptoms.causes, [&](const Cause& cause) { return isOf(cause.thing, holder); }) ||
               (holder.kind == HolderKind::Card && isOfOutlier(m_scenario.cards[holder.index]));
    }

    /// The cards of one kind, all waves and all starts may also change as one, which favours no side.
    [[nodiscard]] std::optional<std::pair<HolderKind, CardKind>> groupOf(const NamedNumber& number) const
    {
        const HolderKind kind = number.holder.kind;
        if (number.value > 0 && kind == HolderKind::Card && number.isField)
            return std::pair(kind, m_scenario.cards[number.holder.index].kind);
        if (number.value > 0 && (kind == HolderKind::Wave || kind == HolderKind::Start))
            return std::pair(kind, CardKind::Other);
        return std::nullopt;
    }

private:
    [[nodiscard]] bool isCommon(std::int64_t games) const { return games * 10 >= m_symptoms.tally.games; }

    /// It is a hero that misses its target, or it names one, as a nation's own troop does.
    [[nodiscard]] bool isOfOutlier(const Card& card) const
    {
        const std::optional<Band>& band = m_scenario.targets.heroWinRate;
        return band && std::ranges::any_of(m_symptoms.tally.heroes, [&](const auto& hero) {
                   const double rate = 100 * rateOf(hero.second.wins, hero.second.games).value;
                   const auto namesIt = [&](const auto& stat) { return stat.second == OptionValue(hero.first); };
                   return (rate < band->least || rate > band->most) &&
                          (card.id == hero.first || std::ranges::any_of(card.stats, namesIt));
               });
    }

    [[nodiscard]] bool tookPart(const NumberHolder& holder) const
    {
        return holder.kind == HolderKind::Card ? isCommon(m_symptoms.tally.cardGames[holder.index])
                                               : m_trodden.contains(holder.index);
    }

    [[nodiscard]] double weightOfField(const NamedNumber& number) const
    {
        const Card* card = number.holder.kind == HolderKind::Card ? &m_scenario.cards[number.holder.index] : nullptr;
        const bool mayRise = number.value > 0 || (number.id == "armour" && card != nullptr && isFigure(card->kind));
        const bool isOwn = card != nullptr && card->ownKind != nullptr;
        if (!mayRise || !(isOwn || isOneOf(number.id, {"hp", "ap", "armour", "maxDamage", "cost", "moveCost"})))
            return 0;
        const bool isHero = card != nullptr && card->kind == CardKind::Hero;
        // Heroes that nobody picked must keep up with the others.
        if (!tookPart(number.holder))
            return isHero ? 0.01 : 0;
        // Only a large number can be set finely.
        const double weight = number.id == "hp" ? 4 : 1;
        return isHero ? 3 * weight : weight;
    }

    /// The more often one fires, the more its numbers are likely to matter.
    [[nodiscard]] double weightOfAbility(const NamedNumber& number) const
    {
        const Ability* ability = abilityOf(m_scenario, number);
        const bool mayGainCooldown = ability != nullptr && number.id == "cooldown" && ability->on == Occasion::Use;
        if ((number.value == 0 && !mayGainCooldown) || (number.id == "chance" && number.value == number.max))
            return 0;
        if (m_firings.contains(ability))
            return std::sqrt(m_firings.at(ability)) / 2;
        return tookPart(number.holder) && (ability == nullptr || ability->on == Occasion::Always) ? 0.5 : 0;
    }

    [[nodiscard]] bool isOf(const Thing& thing, const NumberHolder& holder) const
    {
        const auto hasPlace = [&] { return std::ranges::count(thing.places, holder.index) > 0; };
        switch (holder.kind) {
        case HolderKind::Card: {
            const Card& card = m_scenario.cards[holder.index];
            return card.id == thing.id || (thing.kind == ThingKind::Hero && card.kind == CardKind::Hero);
        }
        case HolderKind::TileType: return m_scenario.tileTypes[holder.index].id == thing.id;
        case HolderKind::Deck: return thing.kind == ThingKind::DeckCard;
        case HolderKind::Wave: return thing.kind == ThingKind::Wave && hasPlace();
        case HolderKind::Trigger: return thing.kind == ThingKind::Trigger && hasPlace();
        case HolderKind::Start: return thing.kind == ThingKind::Rad;
        case HolderKind::Rules: break;
        }
        return false;
    }

    const Scenario& m_scenario;
    const Symptoms& m_symptoms;
    std::map<const Ability*, double> m_firings; ///< a game, of those that are common
    std::set<int> m_trodden;                    ///< the scenario's own tile types
};

} // namespace

std::optional<Proposal> roomForLongerGames(const Scenario& scenario, const Tally& tally, double factor)
{
    constexpr int roundNumber = 5;
    const std::vector<NamedNumber> options = numbersOf(scenario, {.kind = HolderKind::Rules});
    const auto limit = std::ranges::find(options, "roundLimit", &NamedNumber::id);
    const int longGame = tally.rounds.percentile(0.95);
    if (limit == options.end() || longGame >= limit->value || longGame * factor < limit->value)
        return std::nullopt;
    Proposal room = dialOf(*limit, factor);
    room.value = std::min(
        roundNumber * static_cast<int>(std::ceil(std::min<double>(limit->value * factor, limit->max) / roundNumber)),
        limit->max);
    return room;
}

void addNumberChanges(ProposalMixer& mixer, const Scenario& scenario, const Symptoms& symptoms)
{
    const NumberScout scout(scenario, symptoms);
    ProposalFamily ofCauses;
    std::map<HolderKind, ProposalFamily> singles;
    std::map<std::pair<std::pair<HolderKind, CardKind>, std::string_view>, WeightedProposal> groups;
    for (const NumberHolder& holder : holdersIn(scenario)) {
        for (const NamedNumber& number : numbersOf(scenario, holder)) {
            const WeightedProposal single{dialOf(number, symptoms.lengthFactor), scout.weightOf(number)};
            if (single.weight == 0)
                continue;
            (scout.isOfCause(holder) ? ofCauses : singles[holder.kind]).push_back(single);
            if (const auto group = scout.groupOf(number)) {
                const auto [place, added] = groups.try_emplace({*group, number.id}, single);
                place->second.weight = std::max(place->second.weight, single.weight);
                if (!added)
                    place->second.proposal.paths.push_back(number.path);
            }
        }
    }
    ProposalFamily together;
    for (auto& [key, group] : groups)
        together.push_back(std::move(group));
    mixer.add(std::move(ofCauses), weightOfCause / 2);
    mixer.add(std::move(together), symptoms.unevenSeats ? 0.5 : weightOfCause);
    for (auto& [kind, family] : singles)
        mixer.add(std::move(family), (kind == HolderKind::Card ? 2 : 0.7) * (symptoms.unevenSeats ? 1 : 3));
}

} // namespace hexwright::balance
