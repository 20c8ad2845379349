#include "playback/step_animation.h"

#include "playback/step_overlay.h"

namespace hexwright {
namespace {

// Past either of these, actions are too quick to follow or too costly to animate one by one, and all move at once.
constexpr std::size_t mostEventsInTurn = 300;
constexpr std::size_t mostTokensInTurn = 150;
/// Past this, nothing is animated.
constexpr std::size_t mostEventsAnimated = 3000;

} // namespace

Cues cuesOf(std::span<const LogEntry> entries)
{
    Cues cues{walksOf(entries)};
    for (const LogEntry& entry : entries) {
        if (entry.kind->has(EventKind::Strikes))
            cues.blows.emplace_back(entry.event.from, entry.event.at);
        if (entry.kind->has(EventKind::Invokes))
            cues.invocations.push_back(entry.event.from);
    }
    return cues;
}

std::vector<Beat> beatsSince(Playback& game, int since, const std::vector<Token>* tokensThen)
{
    const int end = game.position();
    const auto after = [](std::span<const LogEntry> log, int position) {
        return std::span(std::ranges::upper_bound(log, position, {}, &LogEntry::position), log.end());
    };
    std::span<const LogEntry> news = after(game.log(), since);
    if (news.empty() || news.size() > mostEventsAnimated)
        return {};
    const auto tokensAt = [&](int position) {
        game.seek(position);
        return game.match().view().tokens;
    };

    std::vector<Token> before = tokensThen != nullptr ? *tokensThen : tokensAt(since);
    const bool inTurn = news.size() <= mostEventsInTurn && before.size() <= mostTokensInTurn;
    std::vector<Beat> beats;
    while (!news.empty()) {
        const auto rest = after(news, inTurn ? news.front().position : end);
        std::vector<Token> now = tokensAt(rest.empty() ? end : news.front().position);
        if (auto beat = beatBetween(std::move(before), now, cuesOf(news.first(news.size() - rest.size()))))
            beats.push_back(std::move(*beat));
        before = std::move(now);
        news = rest;
    }
    return beats;
}

} // namespace hexwright
