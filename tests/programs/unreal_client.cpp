// A client in the midst of the macros of Unreal and Windows. The install test compiles it.

// NOLINTBEGIN
#define check(condition)                                                                                               \
    {                                                                                                                  \
        if (!(condition))                                                                                              \
            throw #condition;                                                                                          \
    }
#define verify(condition) check(condition)
#define ensure(condition) (!!(condition))
#define TEXT(text) u##text
#define PI (3.1415926535897932f)
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
// NOLINTEND

#include <hexwright.h>

#if !defined(check) || !defined(verify) || !defined(min) || !defined(max)
#error "hexwright.h has taken a macro away"
#endif

bool playsAsRecorded(const std::string& json, const hexwright::RecordedGame& record)
{
    hexwright::Notices notices;
    const auto rules = hexwright::makeRuleSet(hexwright::readScenarioJson(json, notices));
    check(rules != nullptr);
    verify(!rules->presenter().primer().empty());

    hexwright::Playback game(rules, {.seed = 1});
    if (ensure(game.isReadyWithin(std::chrono::milliseconds(max(1, min(2, 3))))))
        game.stepOnce();
    check(game.match().seenBy(hexwright::watcher) != nullptr);
    for (const hexwright::LogEntry& entry : game.logSeenBy(1))
        check(!rules->describe(entry.event).empty());
    return !(hexwright::verify)(game, record);
}
