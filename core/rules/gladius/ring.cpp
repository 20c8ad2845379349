#include "rules/gladius/ring.h"

namespace hexwright::gladius {
namespace {

constexpr int signOf(int number)
{
    return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0);
}

/// A way in a straight line.
struct Course {
    Cell step;
    int cells = 0;
};

Course courseTo(Cell from, Cell to)
{
    const Cell way = to - from;
    return {{signOf(way.q), signOf(way.r)}, std::abs(way.q) + std::abs(way.r)};
}

/// As far as it gets before a wall or the rival.
Cell endOf(const Ring& ring, int side, Course course)
{
    Cell at = ring.fighters[side].at;
    for (; course.cells > 0 && ring.floor->has(at + course.step) && at + course.step != ring.fighters[1 - side].at;
         --course.cells)
        at = at + course.step;
    return at;
}

/// What speaks against a move, wherever it leads.
Objection bodilyObjection(const Fighter& fighter, Choice choice)
{
    if (choice == Choice::Special && !fighter.hasOwnMove)
        return Objection::Forbidden;
    if (fighter.offBalance && !isStep(choice) && choice != Choice::Guard)
        return Objection::OffBalance;
    return fighter.stamina < (*fighter.kind)[choice].cost ? Objection::Tired : Objection::None;
}

bool wouldReach(const Ring& ring, int side, const Move& move, Cell to)
{
    return !move.isBlow() ||
           ring.floor->gap(move.quick ? ring.fighters[side].at : to, ring.fighters[1 - side].at) <= move.reach;
}

void addPlans(Plans& plans, const Ring& ring, int side, Choice choice)
{
    const Fighter& fighter = ring.fighters[side];
    const Move& move = (*fighter.kind)[choice];
    if (move.steps == 0) {
        if (wouldReach(ring, side, move, fighter.at))
            plans.list[plans.size++] = {choice, fighter.at};
        return;
    }
    for (const Cell step : directions(GridKind::Square)) {
        const Cell to = endOf(ring, side, {step, move.steps});
        if (to != fighter.at && (isStep(choice) ? ring.stepTo(side, to) == choice : wouldReach(ring, side, move, to)))
            plans.list[plans.size++] = {choice, to};
    }
}

/// False if they would meet or pass each other. A free cell that both want then goes to whoever has more stamina.
bool stepBoth(Both<Fighter>& fighters, const Both<Cell>& next)
{
    auto& [first, second] = fighters;
    if (next[0] == next[1]) {
        if (first.stamina != second.stamina && next[0] != first.at && next[0] != second.at)
            (first.stamina > second.stamina ? first : second).at = next[0];
        return false;
    }
    if (next[0] == second.at && next[1] == first.at)
        return false;
    first.at = next[0];
    second.at = next[1];
    return true;
}

/// Both at once, cell by cell, until they get in each other's way. Returns who has met a wall.
Both<bool> moveBoth(Ring& ring, Both<Course> courses)
{
    Both<bool> metWall{};
    const auto nextCellOf = [&](int side) {
        Course& course = courses[side];
        const Cell at = ring.fighters[side].at;
        if (course.cells == 0)
            return at;
        metWall[side] = !ring.floor->leadsOn(at, course.step);
        course.cells = metWall[side] ? 0 : course.cells - 1;
        return metWall[side] ? at : at + course.step;
    };
    while (courses[0].cells + courses[1].cells > 0 && stepBoth(ring.fighters, {nextCellOf(0), nextCellOf(1)})) {
    }
    return metWall;
}

BlowResult resultOf(const Move& blow, const Move& answer)
{
    if (answer.dodges)
        return BlowResult::Dodged;
    if (answer.guards)
        return blow.breaksGuard ? BlowResult::BrokeGuard : BlowResult::Blocked;
    return BlowResult::Hit;
}

/// Returns what it has lost.
int wound(Fighter& fighter, int damage)
{
    const int lost = std::min(damage, fighter.health);
    fighter.health -= lost;
    return lost;
}

/// The steps of one beat, each for both sides at once.
struct BeatInPlay {
    void landBlows(bool quick)
    {
        const Both<bool> struck{deeds[1].hits(), deeds[0].hits()};
        for (const int side : {0, 1}) {
            const Move& move = *moves[side];
            if (!move.isBlow() || move.quick != quick)
                continue;
            if (struck[side])
                deeds[side].blow = BlowResult::Stopped;
            else
                deeds[side].blow = ring.gap() > move.reach ? BlowResult::FellShort : resultOf(move, *moves[1 - side]);
            if (deeds[side].hits())
                deeds[1 - side].wound = wound(ring.fighters[1 - side], move.damage);
        }
    }

    void step(const Both<Plan>& plans)
    {
        Both<Course> courses;
        for (const int side : {0, 1}) {
            if (ring.fighters[side].health > 0)
                courses[side] = courseTo(ring.fighters[side].at, plans[side].to);
        }
        moveBoth(ring, courses);
        for (const int side : {0, 1})
            deeds[side].stepped = ring.fighters[side].at;
    }

    void throwBack()
    {
        Both<Course> courses;
        for (const int side : {0, 1}) {
            if (const int push = moves[1 - side]->push; deeds[1 - side].hits() && ring.fighters[side].health > 0)
                courses[side] = {ring.backOf(side) * signOf(push), push > 0 ? push : std::min(-push, ring.gap() - 1)};
        }
        const Both<bool> metWall = moveBoth(ring, courses);
        for (const int side : {0, 1}) {
            if (metWall[side] && moves[1 - side]->push > 0)
                deeds[side].wallWound = wound(ring.fighters[side], ring.wallDamage);
        }
    }

    void recover()
    {
        for (const int side : {0, 1}) {
            Fighter& fighter = ring.fighters[side];
            const bool struck = deeds[1 - side].hits();
            deeds[side].regained = struck ? 0 : std::min(moves[side]->rest, fighter.kind->stamina - fighter.stamina);
            fighter.stamina += deeds[side].regained - moves[side]->cost;
            fighter.offBalance = deeds[side].blow == BlowResult::Dodged || (struck && moves[1 - side]->unbalances);
        }
    }

    Ring& ring;
    Both<const Move*> moves;
    Both<Deed> deeds{};
};

} // namespace

std::int64_t Ring::healthLead() const
{
    return std::int64_t{fighters[0].health} * fighters[1].kind->health -
           std::int64_t{fighters[1].health} * fighters[0].kind->health;
}

std::optional<int> Ring::leader() const
{
    const std::int64_t lead = healthLead() != 0 ? healthLead() : fighters[0].stamina - fighters[1].stamina;
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? 0 : 1);
}

Choice Ring::stepTo(int side, Cell to) const
{
    return floor->has(to) && floor->gap(to, fighters[1 - side].at) < gap() ? Choice::Advance : Choice::Retreat;
}

Objection Ring::objectionTo(int side, Choice choice) const
{
    if (const Objection objection = bodilyObjection(fighters[side], choice); objection != Objection::None)
        return objection;
    Plans plans;
    addPlans(plans, *this, side, choice);
    if (plans.size > 0)
        return Objection::None;
    const Move& move = (*fighters[side].kind)[choice];
    return gap() > move.reach && move.isBlow() ? Objection::OutOfReach : Objection::NoRoom;
}

Objection Ring::objectionTo(int side, const Plan& plan) const
{
    const Plans plans = plansOf(side);
    if (std::ranges::count(plans, plan) > 0)
        return Objection::None;
    const Objection objection = objectionTo(side, plan.choice);
    return objection == Objection::None ? Objection::NoRoom : objection;
}

Plans Ring::plansOf(int side) const
{
    Plans plans;
    for (const Choice choice : allChoices) {
        if (bodilyObjection(fighters[side], choice) == Objection::None)
            addPlans(plans, *this, side, choice);
    }
    return plans;
}

Cell Ring::backOf(int side) const
{
    const Cell way = fighters[side].at - fighters[1 - side].at;
    return {std::abs(way.q) < std::abs(way.r) ? 0 : signOf(way.q),
            std::abs(way.r) < std::abs(way.q) ? 0 : signOf(way.r)};
}

Both<Deed> Ring::play(const Both<Plan>& plans)
{
    BeatInPlay beat{*this, {&(*fighters[0].kind)[plans[0].choice], &(*fighters[1].kind)[plans[1].choice]}};
    beat.landBlows(true);
    beat.step(plans);
    beat.landBlows(false);
    beat.throwBack();
    beat.recover();
    --beatsLeft;
    return beat.deeds;
}

} // namespace hexwright::gladius
