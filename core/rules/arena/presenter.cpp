#include "rules/arena/presenter.h"

#include "rules/arena/ability_uses.h"
#include "rules/arena/arena_match.h"
#include "rules/arena/reach.h"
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

int abilityMeant(const State& state, const Action& action)
{
    const Unit* unit = state.unitAt(state.graph().hexAt(action.by));
    return unit == nullptr || verbOf(action) != Verb::Ability ? none : abilityOf(state, *unit, action);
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
    case Verb::Ability: {
        const int ability = abilityMeant(state, action);
        if (ability == none)
            return offered(Offer::Aimed, Message::tr("Ability"));
        const AbilityRule& rule = state.ability(ability);
        return {Offer::Aimed, Message::verbatim(abilityTitle(m_sheet.abilities()[ability])), rule.ap, rule.rad,
                rule.aim == Aiming::Enemy};
    }
    case Verb::End: break;
    }
    return offered(Offer::EndTurn, state.turn.unit == none ? Message::tr("Pass") : Message::tr("End turn"));
}

std::vector<Note> ArenaPresenter::notesAt(const Match& match, Cell cell) const
{
    const State& state = ArenaMatch::stateOf(match);
    const Hex hex = state.graph().hexAt(cell);
    return hex == noHex ? std::vector<Note>() : m_sheet.notesAt(state, hex);
}

std::vector<AbilityOffer> ArenaPresenter::abilityOffers(const Match& match, int seat, Cell by) const
{
    const State& state = ArenaMatch::stateOf(match);
    const Unit* unit = state.unitAt(state.graph().hexAt(by));
    return unit == nullptr || unit->seat != seat ? std::vector<AbilityOffer>() : m_sheet.offersOf(state, *unit);
}

std::vector<Cell> ArenaPresenter::reachOf(const Match& match, const Action& action) const
{
    const State& state = ArenaMatch::stateOf(match);
    const int ability = abilityMeant(state, action);
    if (ability == none)
        return {};
    return reachOfUse(state, *state.unitAt(state.graph().hexAt(action.by)), ability, state.graph().hexAt(action.at));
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

} // namespace hexwright::arena
