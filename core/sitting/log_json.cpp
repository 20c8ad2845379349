#include "sitting/log_json.h"

#include "serial/json_writer.h"
#include "sitting/sitting_limits.h"

namespace hexwright {
namespace {

std::string_view cueOf(const EventKind& kind)
{
    using enum EventKind::Trait;
    constexpr auto cues = std::to_array<std::pair<unsigned, std::string_view>>({{Walks, "walk"},
                                                                                {Strikes, "strike"},
                                                                                {Kills, "kill"},
                                                                                {Harms, "harm"},
                                                                                {Heals, "heal"},
                                                                                {Spawns, "spawn"},
                                                                                {Invokes, "ability"},
                                                                                {Changes, "change"}});
    for (const auto& [trait, cue] : cues) {
        if (kind.has(trait))
            return cue;
    }
    return {};
}

std::string logLineJson(const RuleSet& rules, const LogEntry& entry, int index, const PageLanguage& language)
{
    const Event& event = entry.event;
    JsonLine line;
    line.add("index", index)
        .add("round", entry.round)
        .add("text", language.sentence(rules.describe(event)))
        .add("seat", event.subject.seat)
        .unlessDefault("routine", entry.kind->has(EventKind::Routine));
    if (event.onBoard) {
        line.add("at", event.at).unlessDefault("from", event.from, event.at).unlessDefault("cue", cueOf(*entry.kind));
        if (entry.kind->has(EventKind::Harms | EventKind::Heals))
            line.add("amount", event.amount);
    }
    return line.json();
}

} // namespace

std::string logJson(const SittingGame& game, int seat, int before, const PageLanguage& language)
{
    const int end = std::clamp(before, 0, game.linesFor(seat));
    std::vector<std::string> lines;
    for (int index = std::max(end - limits::logLinesOfACall, 0); index < end; ++index)
        lines.push_back(logLineJson(game.rules(), game.lineFor(seat, index), index, language));
    return jsonList(lines, std::identity());
}

std::string RecentLog::json(const SittingGame& game, int seat, const PageLanguage& language)
{
    if (m_undos != game.undos())
        *this = {};
    m_undos = game.undos();
    const int end = game.linesFor(seat);
    for (m_end = std::max(m_end, end - limits::logLinesOfACall); m_end < end; ++m_end) {
        m_lines.push_back(logLineJson(game.rules(), game.lineFor(seat, m_end), m_end, language));
        if (std::ssize(m_lines) > limits::logLinesOfACall)
            m_lines.pop_front();
    }
    return jsonList(m_lines, std::identity());
}

} // namespace hexwright
