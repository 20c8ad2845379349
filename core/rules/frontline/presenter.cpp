#include "rules/frontline/presenter.h"

#include "rules/frontline/events.h"
#include "rules/frontline/frontline_match.h"
#include "rules/frontline/notation.h"
#include "rules/frontline/wording.h"
#include "sim/objectives.h"
#include "view/fact_line.h"

namespace hexwright::frontline {
namespace {

Message causeOf(Hindrance hindrance)
{
    switch (hindrance) {
    case Hindrance::None: break;
    case Hindrance::NotYourTurn: return Message::tr("it is not this seat’s turn");
    case Hindrance::NoOwnTroop: return Message::tr("it has no troop there");
    case Hindrance::Spent: return Message::tr("this troop has had its order in this turn, or is newly built");
    case Hindrance::NoOrders: return Message::tr("no order is left in this turn");
    case Hindrance::Taken: return Message::tr("that square is not free");
    case Hindrance::TooFar: return Message::tr("this troop cannot get there with one order");
    case Hindrance::NoEnemy: return Message::tr("no enemy stands there");
    case Hindrance::OutOfRange: return Message::tr("that is out of this troop’s reach or sight");
    case Hindrance::NoCharge: return Message::tr("this troop cannot attack after such a move");
    case Hindrance::NotBuildable: return Message::tr("this side cannot build that");
    case Hindrance::NoSite: return Message::tr("troops are built on a free square beside the headquarters");
    case Hindrance::TooDear: return Message::tr("there is not enough ore to build a troop");
    }
    return {};
}

Message troopLine(const State& state, const Troop& troop, int seat)
{
    const Definition& definition = *state.definition;
    std::vector<Message> facts = figuresOf(troop, state.stepsOf(troop, seat));
    if (Message counters = countersOf(definition.scenario, definition.army, troop, state.force(rivalOf(seat)).builds);
        !counters.empty())
        facts.push_back(std::move(counters));
    return factLine(facts);
}

ActionInfo attackInfo(const State& state, const Command& command)
{
    const Scenario& scenario = state.definition->scenario;
    const Unit& unit = *state.unitOn(command.from);
    const Unit* victim = state.unitOn(command.target);
    const Clash clash = clashOf(state, unit, command.to, command.target);
    const Message name =
        nameOfActor(scenario, actorOf(rivalOf(unit.seat), victim == nullptr ? none : victim->troop->card));
    Facts facts{(clash.kills ? Message::tr("Deals %1, and destroys it") : Message::tr("Deals %1")).arg(clash.dealt)};
    if (victim != nullptr && unit.troop->beats(*victim->troop))
        facts.push_back(Message::tr("with the counter bonus"));
    if (clash.taken > 0)
        facts.push_back((clash.dies ? Message::tr("takes %1 back, and is destroyed") : Message::tr("takes %1 back"))
                            .arg(clash.taken));
    if (command.to != command.from)
        facts.push_back(Message::tr("moves to %1 first").arg(cellText(state.ground()[command.to].cell)));
    Message label = Message::verbatim("−" + std::to_string(clash.dealt) + (clash.kills ? " †" : "") +
                                      (clash.taken > 0 ? " (−" + std::to_string(clash.taken) + ')' : ""));
    return {.title = Message::tr("Attack %1").arg(name),
            .hostile = true,
            .label = std::move(label),
            .help = factLine(facts)};
}

/// The most damage, then the least in return, then ore or cover, and then the shortest walk.
auto meritOf(const State& state, const Command& attack)
{
    const Unit& unit = *state.unitOn(attack.from);
    const Clash clash = clashOf(state, unit, attack.to, attack.target);
    const int holder = state.holderOf(attack.to);
    return std::tuple(clash.dealt, -clash.taken, holder != none && holder != unit.seat, holder != none,
                      coverOn(state, unit.seat, attack.to), -state.ground().distance(attack.from, attack.to));
}

} // namespace

Message FrontlinePresenter::narrate(const Event& event) const
{
    if (event.type != CommonEvent::Refused)
        return sentenceOf(m_definition.scenario, event);
    return Message::tr("Seat %1 cannot do that: %2")
        .arg(event.subject.seat)
        .arg(causeOf(static_cast<Hindrance>(event.reason)));
}

std::vector<Message> FrontlinePresenter::primer() const
{
    const Rulebook book = rulesOfTurns(m_definition.scenario);
    std::vector<Message> paragraphs{Message::tr("Wear the other headquarters down: by holding more ore, or by force.")};
    for (const RuleEntry& entry : book.sections.front().entries)
        paragraphs.push_back(entry.text);
    for (const RuleEntry& entry : book.sections.at(1).entries)
        paragraphs.push_back(Message::tr("%1: %2").arg(entry.term).arg(entry.text));
    return paragraphs;
}

std::vector<Objective> FrontlinePresenter::objectives(const Match& match) const
{
    const State& state = FrontlineMatch::stateOf(match);
    Objective ruin{Objective::Kind::Win,
                   Message::tr("Bring down the other headquarters, by force or by holding more ore")};
    for (const int seat : {1, 2})
        ruin.gauges.push_back(healthGauge(Message::tr("Headquarters"), state.side(seat).hp,
                                          state.settings().headquartersHp, seatBit(seat)));
    const int last = state.settings().roundLimit;
    const Gauge rounds{Message::tr("Round %1 of %2, then more HP wins").arg(state.round).arg(last), state.round, last};
    return {ruin, Objective{Objective::Kind::Limit, {}, {rounds}}};
}

std::vector<Standing> FrontlinePresenter::standings(const Match& match) const
{
    const State& state = FrontlineMatch::stateOf(match);
    std::vector<Standing> rows;
    for (const int seat : {1, 2}) {
        const Side& side = state.side(seat);
        const int nation = state.force(seat).nation;
        const int drain = state.drainOf(seat);
        const Facts figures{drain > 0 ? Message::tr("%1 HP (−%2)").arg(side.hp).arg(drain)
                                      : Message::tr("%1 HP").arg(side.hp),
                            Message::tr("%1 ore (+%2)").arg(side.ore).arg(state.incomeOf(seat))};
        rows.push_back({nation == none ? Message::tr("Seat %1").arg(seat) : titleOf(nation), factLine(figures)});
    }
    return rows;
}

std::vector<Note> FrontlinePresenter::notesAt(const Match& match, Cell cell) const
{
    const State& state = FrontlineMatch::stateOf(match);
    std::vector<Note> notes;
    if (const Unit* unit = state.unitOn(m_definition.ground.indexOf(cell)))
        notes.push_back({titleOf(unit->troop->card), troopLine(state, *unit->troop, unit->seat)});
    for (const int seat : {1, 2}) {
        if (m_definition.ground.indexOf(cell) != state.headquarters(seat))
            continue;
        const Force& force = state.force(seat);
        if (force.nation != none)
            notes.push_back({titleOf(force.nation), factLine(traitsOf(force.traits))});
        for (const int index : force.builds) {
            const Troop& troop = m_definition.army.troops[index];
            notes.push_back({Message::tr("%1, for %2 ore").arg(titleOf(troop.card)).arg(troop.cost),
                             troopLine(state, troop, seat)});
        }
    }
    return notes;
}

TurnWords FrontlinePresenter::turnWords(const Match& match, int seat, std::optional<Cell> chosen) const
{
    const State& state = FrontlineMatch::stateOf(match);
    const Unit* unit = chosen ? state.unitOn(m_definition.ground.indexOf(*chosen)) : nullptr;
    Message prompt = Message::tr("Seat %1: pick a troop or headquarters");
    if (state.ordersLeft == 0)
        prompt = Message::tr("Seat %1: attack, or end the turn");
    else if (unit != nullptr)
        prompt = unit->readiness == Readiness::Moved ? Message::tr("Seat %1: choose its target")
                                                     : Message::tr("Seat %1: move it, or attack");
    else if (chosen)
        prompt = Message::tr("Seat %1: choose where to build");
    return {std::move(prompt).arg(seat),
            Message::tr("Orders: %1 · Ore: %2").arg(state.ordersLeft).arg(state.side(seat).ore)};
}

ActionInfo FrontlinePresenter::info(const Match& match, const Action& action) const
{
    const State& state = FrontlineMatch::stateOf(match);
    const Command command = commandOf(m_definition, action);
    if (command.deed == Deed::Attack && hindranceOf(state, command) == Hindrance::None)
        return attackInfo(state, command);
    if (command.troop != nullptr) {
        return {
            .offer = Offer::FromMenu,
            .title = Message::tr("%1, for %2 ore").arg(titleOf(command.troop->card)).arg(command.troop->cost),
            .label = Message::verbatim("+"),
            .help =
                Message::tr("%1 HP · %2").arg(command.troop->hp).arg(troopLine(state, *command.troop, state.mover))};
    }
    if (command.deed >= Deed::End)
        return {.offer = Offer::EndTurn, .title = Message::tr("End turn")};
    const int holder = state.holderOf(command.to);
    return {.title =
                holder == none || holder == action.seat ? Message::tr("Move") : Message::tr("Move, and take the ore")};
}

std::vector<Action> FrontlinePresenter::offers(const Match& match, int seat, std::optional<Cell> /*chosen*/) const
{
    const State& state = FrontlineMatch::stateOf(match);
    std::vector<Action> actions;
    if (!match.moment().awaits(seat))
        return actions;
    // The attacks of one troop on one target come in a row.
    Command last;
    for (const Command& command : commandsOf(state)) {
        if (command.deed == Deed::Attack && command.from == last.from && command.target == last.target) {
            if (meritOf(state, command) <= meritOf(state, last))
                continue;
            actions.pop_back();
        }
        actions.push_back(actionOf(m_definition, seat, command));
        last = command;
    }
    return actions;
}

Message FrontlinePresenter::whyNothingAt(const Match& match, int seat, Cell by, Cell at) const
{
    const State& state = FrontlineMatch::stateOf(match);
    const int from = m_definition.ground.indexOf(by);
    const int to = m_definition.ground.indexOf(at);
    if (to == state.headquarters(seat)) {
        if (state.ordersLeft == 0)
            return causeOf(Hindrance::NoOrders);
        return causeOf(sitesOf(state, seat).empty() ? Hindrance::NoSite : Hindrance::TooDear);
    }
    if (from == state.headquarters(seat))
        return causeOf(Hindrance::NoSite);
    const Unit* there = state.unitOn(to);
    if (there != nullptr && there->seat == seat) {
        const Hindrance hindrance = hindranceOf(state, {Deed::Move, to, to});
        return hindrance == Hindrance::Taken ? Message::tr("this troop has nowhere to go") : causeOf(hindrance);
    }
    const bool hostile = there != nullptr || to == state.headquarters(rivalOf(seat));
    return causeOf(hindranceOf(state, hostile ? Command{Deed::Attack, from, from, to} : Command{Deed::Move, from, to}));
}

} // namespace hexwright::frontline
