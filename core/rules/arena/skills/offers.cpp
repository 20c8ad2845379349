#include "rules/arena/skills/offers.h"

namespace hexwright::arena::skills {
namespace {

/// The worth of the unit that one more would leave without a command point, or 0.
Points worthOfWeakestCommanded(const State& state, const Valuation& valuation, int seat)
{
    boost::container::small_vector<Points, 8> army;
    for (const int index : state.playerUnits) {
        if (const Unit& unit = state.units[index]; unit.seat == seat && !unit.hero && unit.profile.ap > 0)
            army.push_back(valuation.fighterOf(state, unit).worth);
    }
    for (const Spawner& spawner : state.spawners) {
        if (spawner.order != none && spawner.payer == seat)
            army.push_back(valuation.ofFresh(state, spawner.order, seat));
    }
    const int commandPoints = state.settings().commandPoints;
    std::ranges::sort(army, std::greater());
    return commandPoints == 0 || std::ssize(army) < commandPoints ? 0 : army[commandPoints - 1];
}

Points gainOfGear(const State& state, const Valuation& valuation, const Unit& hero, CardIndex card)
{
    const CardRule& gear = state.card(card);
    Unit equipped = hero;
    equipped.bonuses[Stat::Hp] += gear.hp;
    equipped.bonuses[Stat::Ap] += gear.ap;
    equipped.bonuses[Stat::Armour] += gear.armour;
    equipped.hp[0] += gear.hp;
    refreshProfile(state, equipped);
    return valuation.fighterOf(state, equipped, card).worth;
}

void addWares(const State& state, const Valuation& valuation, const Unit& hero, std::vector<Offer>& offers)
{
    const Points bare = valuation.fighterOf(state, hero).worth;
    for (const Holding& stock : holdingsOf(state, wildSeat)) {
        Points gain = valuation.ofItem(state, stock.card);
        if (state.card(stock.card).kind == CardKind::Equipment)
            gain += gainOfGear(state, valuation, hero, stock.card) - bare;
        else
            gain = percent(gain, valuation.weights().itemOnSale);
        offers.push_back({Verb::Buy, stock.card, none, priceFor(state, hero, stock.card), gain});
    }
}

/// If it goes quickly.
int roundsLeft(const State& state)
{
    constexpr int roundsOfARace = 2;
    const Settings& settings = state.settings();
    const int left = settings.roundLimit - state.round;
    return settings.goal == Goal::HoldNexus ? std::min(left, settings.holdRounds + roundsOfARace) : left;
}

} // namespace

void listOffers(const State& state, const Valuation& valuation, const Unit& hero, std::vector<Offer>& offers)
{
    offers.clear();
    if (state.spawners.empty())
        return;
    const Weights& weights = valuation.weights();
    const Points displaced = worthOfWeakestCommanded(state, valuation, hero.seat);
    const bool mayOrder = hero.profile.ap >= orderAp && state.round + 2 <= state.settings().roundLimit;
    const auto offerUnit = [&](CardIndex card, CardIndex breeder) {
        const auto isKnown = [&](const Offer& offer) { return offer.card == card && offer.breeder == breeder; };
        if (card == none || !mayOrder || (breeder != none && std::ranges::any_of(offers, isKnown)))
            return;
        if (state.settings().commandPoints == 0 && state.card(card).abilities.count == 0)
            return;
        const Points worth = valuation.ofFresh(state, card, hero.seat);
        const Points lost = state.card(card).ap == 0 ? 0 : percent(std::min(worth, displaced), 100 - weights.reserve);
        offers.push_back(
            {Verb::Order, card, breeder, priceFor(state, hero, card), percent(worth - lost, weights.order)});
    };
    bool hasMerchant = false;
    for (const Spawner& spawner : state.spawners) {
        if (spawner.isBreeder())
            offerUnit(state.card(spawner.card).spawns, spawner.card);
        hasMerchant = hasMerchant || (!spawner.isBreeder() && spawner.origin.hex != noHex);
    }
    if (hasMerchant) {
        for (const CardIndex drone : state.definition->drones)
            offerUnit(drone, none);
        addWares(state, valuation, hero, offers);
    }
    std::erase_if(offers, [](const Offer& offer) { return offer.gain <= 0; });
}

void priceRad(const State& state, Valuation& valuation, std::vector<Offer>& offers)
{
    const Unit* hero = state.heroOf(valuation.seat());
    if (hero == nullptr || !hero->able())
        return;
    // Never nothing, since a condition may ask for it.
    Points each = grainsOfARadRate * valuation.blow() / 8 / valuation.knacks().usualPrice;
    constexpr int roundsOfSaving = 8;
    // There is little to save for in a game that may soon be over.
    const int thrift = valuation.weights().rad * std::clamp(roundsLeft(state), 2, roundsOfSaving) / roundsOfSaving;
    int dearest = 0;
    const auto weigh = [&](Points gain, int price) {
        // What it could not afford for a long time must not keep it from spending.
        const std::int64_t means =
            state.seats[hero->seat].rad +
            roundsOfSaving * (std::int64_t{state.settings().income} + valuation.knacks().mostRadOfAnAbility) +
            2 * std::int64_t{valuation.knacks().usualPrice} + 2 * std::int64_t{state.settings().lootRad};
        if (price > 0 && price <= means && gain > 0) {
            each = std::max(each, percent(std::min(gain, valuation.game() / 4), thrift) * grainsOfARadRate / price);
            dearest = std::max(dearest, price);
        }
    };
    listOffers(state, valuation, *hero, offers);
    for (const Offer& offer : offers)
        weigh(offer.gain, offer.price);
    forEachAbility(state, unitSpot(state.seats[hero->seat].hero), ownBit(Occasion::Use),
                   [&](int ability, int /*copies*/) {
                       weigh(pointsOf(state.definition->appraisal.abilities[ability]) / 2, state.ability(ability).rad);
                   });
    valuation.setRadRate(each, tamed(dearest + dearest / 2));
}

} // namespace hexwright::arena::skills
