#include "rules/gladius/bots/valuation.h"

namespace hexwright::gladius {
namespace {

// In hundredths of a side's own usual blow.
constexpr int firstStamina = 34; ///< for each point that the next two blows need
constexpr int spareStamina = 18;
constexpr int rivalOffBalance = 35;
constexpr int freeReach = 65;
constexpr int longerReach = 55;
/// In hundredths of the wall's damage.
constexpr int rivalAtWall = 20;

/// Whether such a throw would end at a wall.
bool isPinned(const Ring& ring, int side, int push)
{
    const Cell back = ring.backOf(side);
    for (Cell at = ring.fighters[side].at; push > 0; --push, at = at + back) {
        if (!ring.floor->leadsOn(at, back))
            return true;
    }
    return false;
}

/// What a side will take off its rival thanks to how things stand, in hundredths of a point of health.
std::int64_t threatOf(const Ring& ring, int side, int gap)
{
    const Fighter& own = ring.fighters[side];
    const Fighter& rival = ring.fighters[1 - side];
    const Move& strike = (*own.kind)[Choice::Strike];
    const Move& heavy = (*own.kind)[Choice::Heavy];
    const int rivalsReach = (*rival.kind)[Choice::Strike].reach;

    // What cannot be spent before the end is of no use.
    const int stamina = std::min(own.stamina, ring.beatsLeft * std::max(heavy.cost, 1));
    const int needed = std::min(stamina, strike.cost + heavy.cost);
    int blows = (needed * firstStamina + (stamina - needed) * spareStamina) * 5 / std::max(strike.cost + heavy.cost, 5);
    const bool threatens = gap <= strike.reach && own.stamina >= strike.cost && !own.offBalance;
    if (threatens && rival.offBalance)
        blows += rivalOffBalance;
    if (strike.reach > rivalsReach && gap > rivalsReach)
        blows += threatens ? freeReach : longerReach;

    const bool pins = gap <= strike.reach + 2 && isPinned(ring, 1 - side, heavy.push);
    return std::int64_t{blows} * (strike.damage * 2 + heavy.damage) / 4 + (pins ? ring.wallDamage * rivalAtWall : 0);
}

} // namespace

int worthOf(const Ring& ring, int side)
{
    if (ring.isOver()) {
        const std::optional<int> winner = ring.leader();
        return !winner ? 0 : winner == side ? wonRound : -wonRound;
    }
    // Each side's strength is a share of its full health, and a lead counts for more as the end comes nearer.
    const int gap = ring.gap();
    std::int64_t lead = 0;
    std::int64_t atStake = 0;
    std::int64_t stillToCome = 0;
    for (const int each : {0, 1}) {
        const Fighter& fighter = ring.fighters[each];
        const int blow = std::max((*ring.fighters[1 - each].kind)[Choice::Strike].damage, 1);
        const auto shareOf = [&](std::int64_t hundredths) { return hundredths * wonRound / fighter.kind->health; };
        const std::int64_t health = std::int64_t{fighter.health} * 100;
        lead += (each == side ? 1 : -1) * shareOf(health - std::min(threatOf(ring, 1 - each, gap), health * 2));
        atStake += shareOf(health + blow * 250);
        stillToCome += shareOf(std::int64_t{blow} * (50 + ring.beatsLeft * 25));
    }
    return static_cast<int>(lead * wonRound / (std::abs(lead) + std::min(atStake, stillToCome) / 3 + 1));
}

} // namespace hexwright::gladius
