#include "rules/gladius/presenter.h"

#include "rules/gladius/duel_match.h"
#include "rules/gladius/words.h"
#include "sim/objectives.h"
#include "view/fact_line.h"

namespace hexwright::gladius {
namespace {

/// In the order of the number keys. Steps are taken on the board.
constexpr std::array listedChoices{Choice::Strike, Choice::Heavy, Choice::Guard, Choice::Dodge, Choice::Special};

std::optional<int> sideAt(const Ring& ring, Cell cell)
{
    if (ring.fighters[0].at == cell)
        return 0;
    return ring.fighters[1].at == cell ? std::optional(1) : std::nullopt;
}

Message staminaText(const Fighter& fighter)
{
    return Message::tr("%1 of %2 stamina").arg(fighter.stamina).arg(fighter.kind->stamina);
}

} // namespace

std::vector<Message> DuelPresenter::primer() const
{
    const Settings& settings = m_definition.settings;
    return {
        Message::tr("On each beat both choose in secret. A strike stops a heavy blow, a heavy blow breaks a guard, and "
                    "a guard blocks a strike. A dodge escapes any blow, and leaves the rival off balance."),
        Message::tr("Blows, dodges and steps back take stamina. Guarding and advancing give it back. Keep your back "
                    "from the wall: being thrown against it hurts."),
        Message::tr("A round ends when one falls, or goes to the healthier after %1 beats. The duel is the best of %2.")
            .arg(settings.beatsPerRound)
            .arg(settings.rounds)};
}

std::vector<Objective> DuelPresenter::objectives(const Match& match) const
{
    const DuelMatch& duel = DuelMatch::of(match);
    const Settings& settings = duel.settings();
    const int needed = settings.roundsToWin();
    Objective rounds{Objective::Kind::Win, Message::tr("Take the best of %1 rounds").arg(settings.rounds)};
    for (const int side : {0, 1}) {
        const int won = duel.roundsWonBy(side);
        rounds.gauges.push_back(
            {Message::tr("Rounds won: %1 of %2").arg(won).arg(needed), won, needed, seatBit(side + 1)});
    }
    const Gauge beats{Message::tr("Beats left in the round: %1").arg(duel.ring().beatsLeft), duel.beat(),
                      settings.beatsPerRound};
    return {rounds, Objective{Objective::Kind::Limit, Message::tr("The healthier takes the round"), {beats}}};
}

std::vector<Standing> DuelPresenter::standings(const Match& match) const
{
    const DuelMatch& duel = DuelMatch::of(match);
    std::vector<Standing> rows;
    for (const int side : {0, 1}) {
        const Fighter& fighter = duel.ring().fighters[side];
        rows.push_back({Message::verbatim(duel.cardOf(side).title()),
                        Message::tr("%1 HP · %2 stamina").arg(fighter.health).arg(fighter.stamina)});
    }
    return rows;
}

std::vector<Facts> DuelPresenter::factsAt(const Match& match, Cell cell) const
{
    const DuelMatch& duel = DuelMatch::of(match);
    const std::optional<int> side = sideAt(duel.ring(), cell);
    if (!side)
        return {};
    const Fighter& fighter = duel.ring().fighters[*side];
    std::vector<Facts> lines(2);
    lines[0] = {Message::verbatim(duel.cardOf(*side).title()), Message::tr("seat %1").arg(*side + 1),
                Message::tr("rounds won: %1").arg(duel.roundsWonBy(*side))};
    lines[1] = {Message::tr("%1 of %2 HP").arg(fighter.health).arg(fighter.kind->health), staminaText(fighter)};
    if (fighter.offBalance)
        lines[1].push_back(Message::tr("off balance"));
    if (duel.beat() > 0)
        lines.push_back({Message::tr("Last beat: %1").arg(fighter.kind->titleOf(duel.lastChoiceOf(*side)))});
    return lines;
}

std::vector<Note> DuelPresenter::notesAt(const Match& match, Cell cell) const
{
    const Ring& ring = DuelMatch::of(match).ring();
    std::vector<Note> notes;
    if (const std::optional<int> side = sideAt(ring, cell)) {
        const Gladiator& kind = *ring.fighters[*side].kind;
        for (const Choice choice : {Choice::Strike, Choice::Heavy, Choice::Special})
            notes.push_back({kind.titleOf(choice), factLine(termsOf(kind[choice]))});
        notes.back().text = Message::tr("%1. %2").arg(notes.back().text).arg(textOf(kind, Choice::Special));
    }
    return notes;
}

TurnWords DuelPresenter::turnWords(const Match& match, int seat, std::optional<Cell> /*chosen*/) const
{
    const DuelMatch& duel = DuelMatch::of(match);
    const Fighter& fighter = duel.ring().fighters[sideOf(seat)];
    Message prompt = fighter.offBalance ? Message::tr("Seat %1, off balance: guard or step")
                                        : Message::tr("Seat %1: choose a move, or step");
    const Facts points{Message::tr("Beat %1 of %2").arg(duel.beat() + 1).arg(duel.settings().beatsPerRound),
                       staminaText(fighter), Message::tr("%1 apart").arg(duel.ring().gap())};
    return {std::move(prompt).arg(seat), factLine(points)};
}

ActionInfo DuelPresenter::info(const Match& match, const Action& action) const
{
    if (static_cast<Verb>(action.verb) == Verb::Resign)
        return {.offer = Offer::Button, .title = Message::tr("Resign")};
    const Ring& ring = DuelMatch::of(match).ring();
    const Gladiator& kind = *ring.fighters[sideOf(action.seat)].kind;
    const Choice choice = planOf(ring, action).choice;
    const Move& move = kind[choice];
    ActionInfo info{.offer = isStep(choice) ? Offer::OnHex : Offer::Aimed, .title = kind.titleOf(choice)};
    info.hostile = move.isBlow();
    info.label = Message::verbatim(move.cost > 0 ? "−" + std::to_string(move.cost) : '+' + std::to_string(move.rest));
    info.help = Message::tr("%1. %2").arg(factLine(termsOf(move))).arg(textOf(kind, choice));
    return info;
}

std::vector<AbilityOffer> DuelPresenter::abilityOffers(const Match& match, int seat, Cell /*by*/) const
{
    const DuelMatch& duel = DuelMatch::of(match);
    const Ring& ring = duel.ring();
    const int side = sideOf(seat);
    const Fighter& fighter = ring.fighters[side];
    std::vector<AbilityOffer> offers;
    for (const Choice choice : listedChoices) {
        const Move& move = (*fighter.kind)[choice];
        AbilityOffer& offer = offers.emplace_back();
        offer.action = actionOf(ring, side, {choice, fighter.at});
        offer.title = fighter.kind->titleOf(choice);
        offer.text = textOf(*fighter.kind, choice);
        offer.terms = termsOf(move);
        offer.atOnce = move.steps == 0;
        if (!offer.atOnce)
            offer.action.by = fighter.at;
        for (const Plan& plan : ring.plansOf(side)) {
            if (plan.choice == choice)
                offer.aims.push_back(offer.atOnce && move.isBlow() ? ring.fighters[1 - side].at : plan.to);
        }
        if (offer.aims.empty())
            offer.whyNot = narrate(duel.refusalOf(side, choice, ring.objectionTo(side, choice)));
    }
    return offers;
}

std::vector<Cell> DuelPresenter::reachOf(const Match& match, const Action& action) const
{
    const Ring& ring = DuelMatch::of(match).ring();
    const Fighter& fighter = ring.fighters[sideOf(action.seat)];
    const Plan plan = planOf(ring, action);
    const Move& move = (*fighter.kind)[plan.choice];
    const Cell from = move.quick ? fighter.at : plan.to;
    std::vector<Cell> cells;
    for (const Cell cell : m_definition.scenario.tiles.cells()) {
        if (cell != from && ring.floor->has(from) && ring.floor->gap(from, cell) <= move.reach)
            cells.push_back(cell);
    }
    return cells;
}

Message DuelPresenter::whyNothingAt(const Match& match, int seat, Cell /*by*/, Cell at) const
{
    const DuelMatch& duel = DuelMatch::of(match);
    const Ring& ring = duel.ring();
    const int side = sideOf(seat);
    if (sideAt(ring, at))
        return Message::tr("Choose a blow, a guard or a dodge from the list of moves");
    const bool isBeside = distance(GridKind::Square, ring.fighters[side].at, at) == 1 && ring.floor->has(at);
    const Plan step{ring.stepTo(side, at), at};
    const Objection objection = isBeside ? ring.objectionTo(side, step) : Objection::NoRoom;
    return objection == Objection::None ? Message() : narrate(duel.refusalOf(side, step.choice, objection));
}

} // namespace hexwright::gladius
