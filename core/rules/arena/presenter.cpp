#include "rules/arena/presenter.h"

#include "rules/arena/arena_match.h"
#include "rules/arena/engine/turns.h"
#include "rules/arena/engine/wild.h"
#include "rules/arena/text/phrases.h"
#include "rules/arena/view.h"

namespace hexwright::arena {
namespace {

/// The cheapest thing that the spawner could make, which is the last that a hero cannot pay for.
CardIndex cheapestOrder(const State& state, const Spawner& spawner)
{
    const auto& drones = state.definition->drones;
    if (spawner.isBreeder() || drones.empty())
        return none;
    return std::ranges::min(drones, {}, [&](CardIndex drone) { return state.card(drone).cost; });
}

Action likelyAction(const State& state, int seat, Cell by, Cell at)
{
    const Hex hex = state.graph().hexAt(at);
    const Unit* actor = state.unitAt(state.graph().hexAt(by));
    const auto meant = [&](Verb verb, CardIndex card = none) {
        return Action{static_cast<std::uint8_t>(verb), static_cast<std::uint8_t>(seat), card, by, at};
    };
    if (const Unit* unit = state.unitAt(hex)) {
        if (state.enemies(seat, unit->seat))
            return meant(Verb::Attack);
        if (unit->downed)
            return meant(Verb::Revive);
        const bool evolvable = actor != nullptr && actor->hero && state.cardOf(*unit).evolvesTo != none;
        return meant(evolvable ? Verb::Evolve : Verb::Move);
    }
    if (const Spawner* spawner = state.spawnerAt(hex)) {
        const bool orders = !spawner->isBreeder() || (actor != nullptr && actor->hero && hexDistance(by, at) == 1);
        return orders ? meant(Verb::Order, cheapestOrder(state, *spawner)) : meant(Verb::Attack);
    }
    return meant(Verb::Move);
}

// %1 whom it is after, %2 that unit's hex, %3 the log's own sentence
Message intentPattern(const Event& first)
{
    if (first.type == EventType::Attack)
        return Message::tr("it will attack %1 at %2. Rule 1: an enemy in range comes first.");
    if (first.type == EventType::Merge || static_cast<Reason>(first.reason) == Reason::Joining)
        return Message::tr("it will merge with %1. Rule 2: no enemy is in range, and kin is in reach.");
    if (static_cast<Reason>(first.reason) == Reason::FollowingLane)
        return Message::tr("it will follow its lane. Lane rule: no enemy is in sight, and no kin in reach.");
    if (first.type == EventType::Move)
        return Message::tr("it will hunt %1. Rule 3: no enemy is in range, and no kin in reach.");
    return Message::tr("%3.");
}

struct IntentRecorder final : EventSink {
    void record(const Event& event) override
    {
        if (!first)
            first = event;
        if (event.type == EventType::Move || event.type == EventType::Merge)
            intent.path.push_back(event.at);
        else if (event.type == EventType::Attack && !intent.target)
            intent.target = event.at;
    }

    std::optional<Event> first;
    Intent intent;
};

} // namespace

Message ArenaPresenter::phaseTitle(int phase) const
{
    switch (static_cast<Phase>(phase)) {
    case Phase::Update: return Message::tr("Update");
    case Phase::Waves: return Message::tr("Waves");
    case Phase::Event: return Message::tr("Event");
    case Phase::Heroes: return Message::tr("Heroes");
    case Phase::Commanded: return Message::tr("Commanded units");
    case Phase::Wild: return Message::tr("Wild units");
    }
    return {};
}

std::vector<Standing> ArenaPresenter::standings(const Match& match) const
{
    std::vector<Standing> rows;
    for (const int start : m_definition.starts) {
        const SeatView seat = seatView(ArenaMatch::stateOf(match), m_definition.scenario.pieces[start].seat);
        rows.push_back({Message::verbatim(seat.hero),
                        Message::tr("%1/%2 HP · %3 Rad").arg(seat.hp).arg(seat.maxHp).arg(seat.rad)});
    }
    return rows;
}

TurnWords ArenaPresenter::turnWords(const Match& match, int seat, std::optional<Cell> chosen) const
{
    const State& state = ArenaMatch::stateOf(match);
    const SeatView own = seatView(state, seat);
    TurnWords words{Message::tr("Seat %1, your turn: click a unit to command").arg(seat),
                    Message::tr("Rad %1 · Command points %2").arg(own.rad).arg(own.commandPoints)};
    const int unit = chosen ? state.places[state.graph().hexAt(*chosen)].unit : none;
    if (unit == none)
        return words;
    words.prompt = Message::tr("Seat %1, your turn: %2").arg(seat).arg(cardTitle(m_definition, state.units[unit].card));
    if (unit == state.turn.unit)
        words.points =
            Message::tr("AP %1 · Rad %2 · Command points %3").arg(own.ap).arg(own.rad).arg(own.commandPoints);
    return words;
}

ActionInfo ArenaPresenter::info(const Match& match, const Action& action) const
{
    const State& state = ArenaMatch::stateOf(match);
    const Verdict verdict = judge(state, action);
    const Hex at = state.graph().hexAt(action.at);
    const std::string& card = cardTitle(m_definition, action.card);
    const auto offered = [&](Offer offer, Message title) {
        return ActionInfo{offer, std::move(title), verdict.ap, verdict.rad, verbOf(action) == Verb::Attack};
    };
    switch (verbOf(action)) {
    case Verb::Move:
        return offered(Offer::OnHex, state.unitAt(at) == nullptr ? Message::tr("Move") : Message::tr("Merge"));
    case Verb::Attack:
        return offered(Offer::OnHex,
                       action.card == none ? Message::tr("Attack") : Message::tr("Attack with %1").arg(card));
    case Verb::Order: return offered(Offer::TimedMenu, Message::tr("Order %1").arg(card));
    case Verb::Buy: return offered(Offer::FromMenu, Message::tr("Buy %1").arg(card));
    case Verb::Evolve: {
        const Unit* critter = state.unitAt(at);
        const int next = critter == nullptr ? CardIndex{none} : state.cardOf(*critter).evolvesTo;
        return offered(Offer::FromMenu, Message::tr("Evolve into %1").arg(cardTitle(m_definition, next)));
    }
    case Verb::Use: return offered(Offer::Button, Message::tr("Use %1").arg(card));
    case Verb::Revive: return offered(Offer::OnHex, Message::tr("Revive"));
    case Verb::Timeout: return offered(Offer::Button, Message::tr("Run out of time"));
    case Verb::End: break;
    }
    return offered(Offer::EndTurn, state.turn.unit == none ? Message::tr("Pass") : Message::tr("End turn"));
}

Message ArenaPresenter::whyNothingAt(const Match& match, int seat, Cell by, Cell at) const
{
    const State& state = ArenaMatch::stateOf(match);
    const Action action = likelyAction(state, seat, by, at);
    const Verdict verdict = judge(state, action);
    return verdict.allowed() ? Message{} : refusalText(m_definition, refusalEvent(state, action, verdict));
}

std::optional<Action> ArenaPresenter::timeoutOf(const Match& match, const Action& offered) const
{
    const Action timeout{static_cast<std::uint8_t>(Verb::Timeout), offered.seat, none, offered.by, offered.at};
    return judge(ArenaMatch::stateOf(match), timeout).allowed() ? std::optional(timeout) : std::nullopt;
}

std::optional<Intent> ArenaPresenter::intentAt(const Match& match, Cell cell) const
{
    State state = ArenaMatch::stateOf(match);
    Chance chance = ArenaMatch::chanceOf(match);
    const int unit = state.places[state.graph().hexAt(cell)].unit;
    if (unit == none || state.units[unit].seat != wildSeat || state.outcome.over())
        return std::nullopt;
    if (state.units[unit].egg)
        return Intent{state.units[unit].flipped
                          ? Message::tr("it will hatch in the next update.")
                          : Message::tr("it will flip in the next update, and hatch in the one after.")};

    if (state.turn.unit != unit) {
        Game opening{state, chance};
        beginTurn(opening, unit);
        finishAction(opening);
    }
    state.turn.actions = 0;
    IntentRecorder recorder;
    Game game{state, chance, &recorder};
    while (state.turn.unit == unit && actWild(game)) {
        ++state.turn.actions;
        finishAction(game);
        game.beginAction();
    }
    if (!recorder.first)
        return Intent{Message::tr("it will do nothing: it has no AP.")};
    const Event& first = *recorder.first;
    recorder.intent.text =
        intentPattern(first).arg(actorName(m_definition, first.object)).arg(cellText(first.at)).arg(narrate(first));
    return recorder.intent;
}

} // namespace hexwright::arena
