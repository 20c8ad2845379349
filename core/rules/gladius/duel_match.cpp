#include "rules/gladius/duel_match.h"

#include "rules/gladius/beat_events.h"

namespace hexwright::gladius {
namespace {

void tell(EventSink* sink, const Event& event)
{
    if (sink != nullptr)
        sink->record(event);
}

Verdict verdictOn(const Ring& ring)
{
    if (ring.healthLead() == 0)
        return ring.leader() ? Verdict::Stamina : Verdict::Drawn;
    return ring.fighters[0].health == 0 || ring.fighters[1].health == 0 ? Verdict::Standing : Verdict::Health;
}

} // namespace

DuelMatch::DuelMatch(const Definition& definition, Both<int> cards)
    : m_definition(&definition), m_cards(cards), m_ring(definition.ringOf(cards))
{
}

void DuelMatch::redrawHidden(int seat, std::uint64_t /*seed*/)
{
    for (const int side : {0, 1}) {
        if (side != sideOf(seat))
            m_waiting[side].reset();
    }
}

Moment DuelMatch::moment() const
{
    const std::uint32_t seats = seatBit(m_waiting[0] ? 0 : 1) | seatBit(m_waiting[1] ? 0 : 2);
    // The setup of a round is part of its first beat.
    return {m_round, m_fighting ? beat() : 0, m_fighting ? seats : 0, !m_fighting, m_waiting[0] || m_waiting[1]};
}

BoardView DuelMatch::view() const
{
    BoardView view = groundOf(m_definition->scenario);
    for (const int side : {0, 1}) {
        const Fighter& fighter = m_ring.fighters[side];
        const Card& card = cardOf(side);
        const int seat = side + 1;
        Token& token = view.tokens.emplace_back(figureOf(card, seat));
        token.at = fighter.at;
        token.id = side;
        token.hp = fighter.health;
        token.maxHp = fighter.kind->health;
        token.energy = fighter.stamina;
        token.maxEnergy = fighter.kind->stamina;
        token.downed = fighter.health == 0;
        token.active = m_fighting;
        token.spent = fighter.offBalance;

        SeatView& row = view.seats.emplace_back(SeatView{seat, seat, card.title(), token.hp, token.maxHp});
        row.role = side == 0 ? "first" : "second";
        row.counters.push_back({"roundsWon", m_roundsWon[side]});
        row.counters.push_back({"offBalance", fighter.offBalance ? 1 : 0});
        if (beat() > 0) {
            token.badge = iconOf(m_lastChoices[side]);
            row.counters.push_back({"last." + std::string(nameOf(m_lastChoices[side])), 1});
        }
        row.counters.push_back({"beatsLeft", m_ring.beatsLeft});
    }
    return view;
}

std::uint64_t DuelMatch::hash() const
{
    Hasher hasher;
    hasher.add(m_round, m_beatsPlayed, m_ring.beatsLeft, m_fighting, m_outcome.result, m_outcome.winners);
    for (const int side : {0, 1}) {
        const Fighter& fighter = m_ring.fighters[side];
        hasher.add(fighter.at.q, fighter.at.r, fighter.health, fighter.stamina, fighter.offBalance, m_roundsWon[side],
                   m_lastChoices[side], m_waiting[side].has_value());
        if (const std::optional<Plan>& plan = m_waiting[side])
            hasher.add(plan->choice, plan->to.q, plan->to.r);
    }
    return hasher.value();
}

void DuelMatch::advance(EventSink* sink)
{
    if (m_fighting || m_outcome.over())
        return;
    m_fighting = true;
    m_ring = m_definition->ringOf(m_cards);
    tell(sink, {.type = EventType::RoundBegins, .amount = ++m_round});
}

void DuelMatch::addLegalActions(int seat, std::vector<Action>& actions) const
{
    for (const Plan& plan : m_ring.plansOf(sideOf(seat)))
        actions.push_back(actionOf(m_ring, sideOf(seat), plan));
}

Event DuelMatch::refusalOf(int side, Choice choice, Objection objection) const
{
    return {.reason = static_cast<std::uint8_t>(objection),
            .subject = actors()[side],
            .amount = m_ring.gap(),
            .detail = static_cast<int>(choice)};
}

std::optional<Event> DuelMatch::whyRefused(const Action& action) const
{
    const auto verb = static_cast<Verb>(action.verb);
    if (action.seat > 2 || !moment().awaits(action.seat) || verb > Verb::Resign) {
        return Event{
            .reason = static_cast<std::uint8_t>(verb > Verb::Resign ? Objection::NoSuchAction : Objection::NotAwaited),
            .subject = {.seat = action.seat}};
    }
    if (verb == Verb::Resign)
        return std::nullopt;
    const int side = sideOf(action.seat);
    const Plan plan = planOf(m_ring, action);
    const Cell here = m_ring.fighters[side].at;
    const Objection objection =
        plan.to != here && action.by != here ? Objection::StandsElsewhere : m_ring.objectionTo(side, plan);
    return objection == Objection::None ? std::nullopt : std::optional(refusalOf(side, plan.choice, objection));
}

bool DuelMatch::apply(const Action& action, EventSink* sink)
{
    if (const std::optional<Event> refusal = whyRefused(action)) {
        tell(sink, *refusal);
        return false;
    }
    const int side = sideOf(action.seat);
    if (static_cast<Verb>(action.verb) == Verb::Resign) {
        tell(sink, {.type = EventType::Resign, .subject = actors()[side]});
        end(seatBit(board::rivalOf(action.seat)), sink);
        return true;
    }
    const Plan plan = planOf(m_ring, action);
    m_waiting[side] = plan;
    if (m_waiting[1 - side])
        playBeat(sink);
    else
        tell(sink, {.type = EventType::Choose, .subject = actors()[side], .detail = static_cast<int>(plan.choice)});
    return true;
}

Both<Actor> DuelMatch::actors() const
{
    return {Actor{static_cast<std::int16_t>(m_cards[0]), 1}, Actor{static_cast<std::int16_t>(m_cards[1]), 2}};
}

void DuelMatch::playBeat(EventSink* sink)
{
    BeatRecord record{actors(), {*m_waiting[0], *m_waiting[1]}, m_ring.fighters};
    record.deeds = m_ring.play(record.plans);
    record.after = m_ring.fighters;
    m_waiting = {};
    m_lastChoices = {record.plans[0].choice, record.plans[1].choice};
    ++m_beatsPlayed;
    if (sink != nullptr)
        record.tell(*sink);
    if (m_ring.isOver())
        endRound(sink);
}

void DuelMatch::endRound(EventSink* sink)
{
    m_fighting = false;
    const std::optional<int> winner = m_ring.leader();
    if (winner)
        ++m_roundsWon[*winner];
    tell(sink, {.type = EventType::RoundEnds,
                .reason = static_cast<std::uint8_t>(verdictOn(m_ring)),
                .subject = winner ? actors()[*winner] : Actor(),
                .amount = m_roundsWon[0],
                .detail = m_roundsWon[1]});
    const int lead = m_roundsWon[0] - m_roundsWon[1];
    if (const int left = settings().rounds - m_round; left == 0 || std::abs(lead) > left)
        end(lead == 0 ? 0 : seatBit(lead > 0 ? 1 : 2), sink);
}

void DuelMatch::end(std::uint32_t winners, EventSink* sink)
{
    m_fighting = false;
    m_waiting = {};
    m_outcome = {winners == 0 ? Result::Draw : Result::Win, winners, m_round};
    tell(sink, endEvent(m_outcome));
}

} // namespace hexwright::gladius
