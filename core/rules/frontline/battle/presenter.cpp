#include "rules/frontline/battle/presenter.h"

#include "rules/frontline/battle/battle.h"
#include "rules/frontline/battle/battle_match.h"
#include "rules/frontline/battle/wording.h"
#include "rules/frontline/wording.h"
#include "sim/objectives.h"
#include "sim/real_time.h"
#include "view/fact_line.h"

namespace hexwright::frontline::battle {
namespace {

Message objectionText(const Battlefield& field, const Event& event)
{
    const int seat = event.subject.seat;
    switch (static_cast<Objection>(event.reason)) {
    case Objection::NotNow: return Message::tr("Seat %1 can give no order now").arg(seat);
    case Objection::NoTroop: return Message::tr("Seat %1 has no troop at %2").arg(seat).arg(cellText(event.from));
    case Objection::OffField: return Message::tr("%1 is not on the battlefield").arg(cellText(event.at));
    case Objection::NoEnemy: return Message::tr("There is no enemy at %1").arg(cellText(event.at));
    case Objection::NotOwnKind: return Message::tr("Seat %1 cannot build that troop").arg(seat);
    case Objection::NoOre: return Message::tr("Seat %1 has too little ore").arg(seat);
    case Objection::NoRoom: return Message::tr("A side may have only %1 troops").arg(field.battle.mostTroops);
    default: return Message::tr("These rules have no such action");
    }
}

Message orderPattern(Command command)
{
    switch (command) {
    case Command::Attack: return Message::tr("%1: sent at the enemy at %2");
    case Command::Retreat: return Message::tr("%1: called home to %2");
    case Command::Rally: return Message::tr("%1: new troops gather at %2");
    default: return Message::tr("%1: sent to %2");
    }
}

Message doingsOf(const BattleState& state, const Unit& unit)
{
    const StandingOrder& order = unit.latestOrder();
    const Cell goal = state.field->cellOf(order.goal);
    if (unit.isHeadquarters())
        return Message::tr("new troops gather at %1").arg(cellText(goal));
    if (order.retreats && !state.isAtHome(unit))
        return Message::tr("retreats");
    if (order.target != 0)
        return Message::tr("hunts the enemy at %1").arg(cellText(goal));
    return (state.hasArrived(unit) ? Message::tr("guards %1") : Message::tr("marches to %1")).arg(cellText(goal));
}

Facts factsOfTroop(const BattleState& state, const Troop& troop, int seat)
{
    const Battlefield& field = *state.field;
    Facts facts = battleFiguresOf(field.battle, troop, state.traitsOf(seat));
    if (Message counters = countersOf(field.scenario, field.army, troop, state.forceOf(rivalOf(seat)).builds);
        !counters.empty())
        facts.push_back(std::move(counters));
    return facts;
}

Facts factsOfMine(const BattleState& state, int index)
{
    const Holding& holding = state.holdings[index];
    const BattleSettings& battle = state.field->battle;
    Facts facts{holding.owner == 0 ? Message::tr("A free mine") : Message::tr("A mine of seat %1").arg(holding.owner),
                Message::tr("drains %1 morale a second").arg(state.field->mines[index].size())};
    if (holding.taker != 0)
        facts.push_back(Message::tr("seat %1 needs %2 s more to take it")
                            .arg(holding.taker)
                            .arg(battle.takeSeconds - holding.ticks / battle.ticksASecond));
    return facts;
}

} // namespace

Message BattlePresenter::narrate(const Event& event) const
{
    if (event.type == CommonEvent::Refused)
        return objectionText(m_field, event);
    const Message subject = nameOfActor(m_field.scenario, event.subject);
    switch (static_cast<EventType>(event.type.row)) {
    case EventType::Step:
        return Message::tr("%1: from %2 to %3").arg(subject).arg(cellText(event.from)).arg(cellText(event.at));
    case EventType::Shot:
        return Message::tr("%1: %2 damage from %3, %4 left")
            .arg(subject)
            .arg(event.amount)
            .arg(nameOfActor(m_field.scenario, event.object))
            .arg(event.detail);
    case EventType::Order: return orderPattern(static_cast<Command>(event.reason)).arg(subject).arg(cellText(event.at));
    case EventType::MoraleLost:
        return Message::tr("Seat %1 has %2 morale, and loses %3 a second")
            .arg(event.subject.seat)
            .arg(event.detail)
            .arg(event.amount);
    case EventType::Routed:
        if (std::max(event.amount, event.detail) > 0)
            return Message::tr("The army of seat %1 breaks").arg(event.amount > 0 ? 2 : 1);
        return Message::tr("Both armies break: morale stands at %1 to %2").arg(event.amount).arg(event.detail);
    case EventType::TimeUp:
        return Message::tr("Time is up: morale stands at %1 to %2").arg(event.amount).arg(event.detail);
    default: return sentenceOf(m_field.scenario, event);
    }
}

std::vector<Message> BattlePresenter::primer() const
{
    const Rulebook book = rulesOfBattle(m_field.scenario);
    std::vector<Message> paragraphs;
    for (const RuleSection* section : {&book.goal, &book.sections.front()})
        std::ranges::transform(section->entries, std::back_inserter(paragraphs), &RuleEntry::text);
    return paragraphs;
}

std::vector<Objective> BattlePresenter::objectives(const Match& match) const
{
    const BattleState& state = BattleMatch::stateOf(match);
    Objective rout{Objective::Kind::Win, Message::tr("Drain their morale by holding ore")};
    Objective ruin{Objective::Kind::Win, Message::tr("Destroy their headquarters")};
    for (const int seat : {1, 2}) {
        const int morale = std::max(state.side(seat).morale, 0);
        const int full = state.fullMoraleOf(seat);
        rout.gauges.push_back({Message::tr("Morale: %1 of %2").arg(morale).arg(full), morale, full, seatBit(seat)});
        const Unit& home = state.side(seat).headquarters();
        ruin.gauges.push_back(healthGauge(Message::tr("Headquarters"), home.hp, home.fullHp, seatBit(seat)));
    }
    const int last = m_field.battle.totalSeconds;
    const Gauge time{
        Message::tr("%1 of %2, then more morale wins").arg(gameTimeText(state.second)).arg(gameTimeText(last)),
        state.second, last};
    return {rout, ruin, Objective{Objective::Kind::Limit, {}, {time}}};
}

std::vector<Standing> BattlePresenter::standings(const Match& match) const
{
    const BattleState& state = BattleMatch::stateOf(match);
    std::vector<Standing> rows;
    for (const int seat : {1, 2}) {
        const int nation = state.forceOf(seat).nation;
        Facts figures{Message::tr("%1 morale").arg(std::max(state.side(seat).morale, 0))};
        if (const int drain = state.side(rivalOf(seat)).oreTiles; drain > 0 && !state.outcome.over())
            figures.push_back(Message::tr("−%1/s").arg(drain));

        rows.push_back({nation == none ? Message::tr("Seat %1").arg(seat)
                                       : Message::verbatim(m_field.scenario.cards[nation].title()),
                        factLine(figures)});
    }
    return rows;
}

std::vector<Facts> BattlePresenter::factsAt(const Match& match, Cell cell) const
{
    const BattleState& state = BattleMatch::stateOf(match);
    std::vector<Facts> lines;
    if (const Unit* unit = state.unitAt(cell)) {
        lines.push_back({nameOfActor(m_field.scenario, unit->actor()),
                         Message::tr("%1 of %2 HP").arg(unit->hp).arg(unit->fullHp), doingsOf(state, *unit)});
        if (!unit->isHeadquarters()) {
            const Facts facts = factsOfTroop(state, *unit->troop, unit->seat);
            lines.emplace_back(facts.begin() + 1, facts.end()); // its health is told above
        }
    }
    const int square = m_field.ground.indexOf(cell);
    for (const int mine : m_field.minesAt[square]) {
        if (std::ranges::count(m_field.mines[mine].squares, square) > 0)
            lines.push_back(factsOfMine(state, mine));
    }
    return lines;
}

std::vector<Note> BattlePresenter::notesAt(const Match& match, Cell cell) const
{
    const BattleState& state = BattleMatch::stateOf(match);
    const Unit* const unit = state.unitAt(cell);
    if (unit == nullptr || !unit->isHeadquarters() || state.forceOf(unit->seat).nation == none)
        return {};
    const Force& force = state.forceOf(unit->seat);
    return {Note{Message::verbatim(m_field.scenario.cards[force.nation].title()),
                 factLine(battleTraitsOf(m_field.battle, force.traits))}};
}

TurnWords BattlePresenter::turnWords(const Match& match, int seat, std::optional<Cell> /*chosen*/) const
{
    const BattleState& state = BattleMatch::stateOf(match);
    const Side& side = state.side(seat);
    const auto [end, winner] = state.forecast();
    Message prompt = Message::tr("The battle is even. Take mines to drain the other side’s morale.");
    if (winner != 0)
        prompt = (winner == seat ? Message::tr("Hold your mines, and you win at %1.")
                                 : Message::tr("Take more mines, or you lose at %1."))
                     .arg(gameTimeText(end));
    const int period = m_field.battle.paySeconds;
    const Facts points{
        Message::tr("%1 ore").arg(side.ore),
        Message::tr("+%1 in %2 s").arg(state.incomeOf(seat)).arg(period - std::max(state.second - 1, 0) % period),
        Message::tr("%1 of %2 troops").arg(side.troopCount()).arg(m_field.battle.mostTroops)};
    return {std::move(prompt), factLine(points)};
}

ActionInfo BattlePresenter::info(const Match& match, const Action& action) const
{
    switch (commandOf(action)) {
    case Command::Wait: return {.offer = Offer::EndTurn, .title = Message::tr("Wait")};
    case Command::Move: return {.title = action.by == action.at ? Message::tr("Stop") : Message::tr("March")};
    case Command::Attack: return {.title = Message::tr("Attack"), .hostile = true};
    case Command::Retreat: return {.title = Message::tr("Retreat and heal")};
    case Command::Rally: return {.title = Message::tr("Gather new troops here")};
    case Command::Build: break;
    default: return {.offer = Offer::Button, .title = Message::tr("Give up")};
    }
    const auto troop = std::ranges::find(m_field.army.troops, action.card, &Troop::card);
    if (troop == m_field.army.troops.end())
        return {.offer = Offer::Button};
    return {.offer = Offer::Button,
            .title = Message::verbatim(m_field.scenario.cards[troop->card].title()),
            .label = Message::tr("%1 ore").arg(troop->cost),
            .help = factLine(factsOfTroop(BattleMatch::stateOf(match), *troop, action.seat))};
}

std::vector<Action> BattlePresenter::offers(const Match& match, int seat, std::optional<Cell> /*chosen*/) const
{
    const BattleState& state = BattleMatch::stateOf(match);
    std::vector<Action> actions;
    if (!awaits(state, seat))
        return actions;
    for (const int troop : state.forceOf(seat).builds)
        actions.push_back(buildOrderOf(seat, m_field.army.troops[troop].card));
    actions.push_back(orderOf(Command::Wait, seat));
    return actions;
}

std::optional<Action> BattlePresenter::unlistedAction(const Match& match, int seat, Cell by, Cell at) const
{
    const BattleState& state = BattleMatch::stateOf(match);
    const Unit* const unit = state.unitAt(by);
    if (unit == nullptr || unit->seat != seat || (unit->isHeadquarters() && by == at))
        return std::nullopt;
    const Unit* const there = state.unitAt(at);
    Action action = orderOf(Command::Move, seat, by, at);
    if (unit->isHeadquarters())
        action = orderOf(Command::Rally, seat, at);
    else if (there != nullptr && there->seat != seat)
        action = orderOf(Command::Attack, seat, by, at);
    else if (there != nullptr && there->isHeadquarters())
        action = orderOf(Command::Retreat, seat, by);
    return objectionTo(state, action) == Objection::None ? std::optional(action) : std::nullopt;
}

std::vector<Cell> BattlePresenter::routeOf(const Match& match, const Action& action) const
{
    const Command command = commandOf(action);
    if (command == Command::Wait || command > Command::Rally ||
        objectionTo(BattleMatch::stateOf(match), action) != Objection::None)
        return {};
    const int home = m_field.homeOf(action.seat);
    const int from = command == Command::Rally ? home : m_field.ground.indexOf(action.by);
    const int wanted = command == Command::Retreat ? home : m_field.ground.indexOf(action.at);
    return m_field.route(action.seat, from, m_field.goalNear(action.seat, from, wanted));
}

} // namespace hexwright::frontline::battle
