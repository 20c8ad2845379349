#include "base/error.h"
#include "rules/arena/arena_match.h"
#include "rules/arena/engine/turns.h"
#include "rules/arena/engine/wild.h"
#include "rules/arena/presenter.h"
#include "rules/arena/text/phrases.h"

namespace hexwright::arena {
namespace {

bool isFiring(const Event& event)
{
    return event.type == EventType::Ability || event.type == EventType::AbilityFailed;
}

// %1 whom it is after, %2 that unit's hex, %3 the log's own sentence, %4 the ability
Message intentPattern(const Event& first)
{
    const auto why = static_cast<Reason>(first.reason);
    // The same whether or not its chance will fail.
    if (isFiring(first))
        return first.at == first.from
                   ? Message::tr("it will use “%4”. An ability that it can pay for comes before its rules.")
                   : Message::tr(
                         "it will aim “%4” at %2. An ability that it can pay for and aim comes before its rules.");
    if (first.type == EventType::Attack)
        return Message::tr("it will attack %1 at %2. Rule 1: an enemy in range comes first.");
    if (first.type == EventType::Cancel)
        return Message::tr("it will attack at %2. Rule 1: an enemy in range comes first.");
    if (first.type == EventType::Merge || why == Reason::Joining)
        return Message::tr("it will merge with %1. Rule 2: no enemy is in range, and kin is in reach.");
    if (why == Reason::FollowingLane)
        return Message::tr("it will follow its lane. Lane rule: no enemy is in sight, and no kin in reach.");
    if (first.type == EventType::Move)
        return Message::tr("it will hunt %1. Rule 3: no enemy is in range, and no kin in reach.");
    if (why == Reason::Rooted)
        return Message::tr("it will stay: it is rooted, and no enemy is in range.");
    if (why == Reason::Held)
        return Message::tr("it will stay: an enemy that it has stepped next to holds it for this turn.");
    return Message::tr("%3.");
}

/// Keeps what the unit chooses, and leaves out what that sets off.
struct IntentRecorder final : EventSink {
    explicit IntentRecorder(const Definition& played) : definition(played) {}

    void record(const Event& event) override
    {
        const AbilityRule* fired = isFiring(event) ? &definition.abilities[event.ability] : nullptr;
        const bool used = fired != nullptr && fired->on == Occasion::Use && fired->watch == none;
        if (event.ability != none && !used)
            return;
        if (!first)
            first = event;
        if (event.type == EventType::Move || event.type == EventType::Merge)
            intent.path.push_back(event.at);
        else if ((event.type == EventType::Attack || (used && event.at != event.from)) && !intent.target)
            intent.target = event.at;
    }

    const Definition& definition;
    std::optional<Event> first;
    Intent intent;
};

void playWildTurn(State& state, Chance& chance, int unit, EventSink& sink)
{
    if (state.turn.unit != unit) {
        Game opening{state, chance};
        beginTurn(opening, unit);
        finishAction(opening);
    }
    state.turn.actions = 0;
    Game game{state, chance, &sink};
    while (state.turn.unit == unit && actWild(game)) {
        ++state.turn.actions;
        finishAction(game);
        game.beginAction();
    }
}

} // namespace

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
    if (state.units[unit].aura.has(Trait::Stunned))
        return Intent{Message::tr("it will do nothing: it is stunned.")};

    IntentRecorder recorder(m_definition);
    try {
        playWildTurn(state, chance, unit, recorder);
    } catch (const Error& error) {
        return Intent{Message::tr("%1.").arg(error.message())};
    }
    if (!recorder.first)
        return Intent{state.units[unit].profile.ap == 0
                          ? Message::tr("it will do nothing: it has no AP.")
                          : Message::tr("it will do nothing: an ability cuts its turn short.")};
    const Event& first = *recorder.first;
    recorder.intent.text = intentPattern(first)
                               .arg(actorName(m_definition, first.object))
                               .arg(cellText(first.at))
                               .arg(narrate(first))
                               .arg(first.ability == none ? "" : abilityTitle(m_sheet.abilities()[first.ability]));
    return recorder.intent;
}

} // namespace hexwright::arena
