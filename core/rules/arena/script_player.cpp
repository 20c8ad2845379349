#include "rules/arena/script_player.h"

#include "base/word_lists.h"
#include "rules/arena/arena_match.h"
#include "rules/arena/text/notation.h"

namespace hexwright::arena {

ScriptPlayer::ScriptPlayer(const Definition& definition, const Script& script, int seat) : m_seat(seat)
{
    std::multimap<int, Line> byRound;
    for (std::size_t index = 0; index < script.size(); ++index) {
        const ScriptEntry& entry = script[index];
        if (entry.seat != seat)
            continue;
        const Verb verb = keywordIn<Verb>(entry.verb, scriptPlace(index));
        if (!entry.at && verb != Verb::Use && verb != Verb::End && verb != Verb::Ability)
            throw Error(Message::tr("“%1” needs the hex “at”").arg(entry.verb), scriptPlace(index));
        if (verb == Verb::Ability && entry.ability.empty())
            throw Error(Message::tr("“ability” needs the name of an “ability”"), scriptPlace(index));
        const Cell by = entry.by.value_or(Cell{});
        const Action action{static_cast<std::uint8_t>(verb),
                            static_cast<std::uint8_t>(seat),
                            definition.namedCard(entry.card),
                            by,
                            entry.at.value_or(by),
                            verb == Verb::Ability ? definition.abilityLabel(entry.ability) : 0};
        byRound.emplace(entry.round, Line{entry.round, action, !entry.by,
                                          verb == Verb::Use || (verb == Verb::Ability && !entry.at)});
    }
    for (const auto& [round, line] : byRound)
        m_lines.push_back(line);
}

Action ScriptPlayer::choose(const Match& match, int seat)
{
    const State& state = ArenaMatch::stateOf(match);
    const bool due = m_next < m_lines.size() && m_lines[m_next].round <= state.round;
    return due && (state.turn.unit == none || belongsToTurn(state)) ? takeNext(state) : endOfTurn(seat);
}

std::optional<Action> ScriptPlayer::overdue(const Match& match)
{
    const State& state = ArenaMatch::stateOf(match);
    if (m_next == m_lines.size() || m_lines[m_next].round > state.round || state.stage <= Stage::Commanded)
        return std::nullopt;
    return takeNext(state);
}

const Unit* ScriptPlayer::actorOfLine(const State& state, const Line& line) const
{
    const Unit* unit = line.byHero ? state.heroOf(m_seat) : state.unitAt(state.graph().hexAt(line.action.by));
    return unit != nullptr && unit->seat == m_seat ? unit : nullptr;
}

// Lines from a hex without a unit, as after a refused step, do not end the turn of a unit that acts again after them.
bool ScriptPlayer::belongsToTurn(const State& state)
{
    if (m_next < m_nextWithActor)
        return true;
    for (std::size_t line = m_next; line < m_lines.size() && m_lines[line].round <= state.round; ++line) {
        if (const Unit* actor = actorOfLine(state, m_lines[line])) {
            const bool sameUnit = actor == &state.units[state.turn.unit];
            m_nextWithActor = sameUnit ? line : m_next;
            return sameUnit;
        }
    }
    return false;
}

Action ScriptPlayer::takeNext(const State& state)
{
    const Line& line = m_lines[m_next++];
    Action action = line.action;
    if (const Unit* hero = state.heroOf(m_seat); line.byHero && hero != nullptr)
        action.by = state.cellOf(hero->hex);
    if (line.onItself)
        action.at = action.by;
    return action;
}

} // namespace hexwright::arena
