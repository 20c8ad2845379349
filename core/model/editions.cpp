#include "model/editions.h"

namespace hexwright {
namespace {

struct RuleChange {
    Rules rules;
    Message what; ///< ends the sentence "Since then, …"
    /// With these, an earlier record plays as it did. Without any, it may not.
    Options keptBy;
};

/// Oldest first. A released line is never changed or removed.
std::vector<RuleChange> changesSince(Rules rules, int edition)
{
    std::vector<RuleChange> changes;
    changes.push_back({Rules::Arena,
                       Message::tr("the seed orders what happens at once, and no longer the scenario's lists"),
                       Options{{"tieOrder", std::string("listed")}}});
    changes.push_back(
        {Rules::Territory, Message::tr("the oldest units march first, and no longer those at one end of the map")});

    std::erase_if(changes, [rules](const RuleChange& change) { return change.rules != rules; });
    changes.erase(changes.begin(), changes.begin() + std::clamp<std::ptrdiff_t>(edition - 1, 0, std::ssize(changes)));
    return changes;
}

std::optional<Message> remarkOn(const std::vector<RuleChange>& changes, bool isNewer)
{
    if (isNewer)
        return Message::tr("It was played under the rules of a newer Hexwright.");
    if (changes.empty())
        return std::nullopt;
    Message all = changes.front().what;
    for (const RuleChange& change : std::span(changes).subspan(1))
        all = Message::tr("%1; %2").arg(std::move(all)).arg(change.what);
    return Message::tr("It was played under older rules. Since then, %1.").arg(std::move(all));
}

} // namespace

int editionOf(Rules rules)
{
    return static_cast<int>(changesSince(rules, 1).size()) + 1;
}

Scenario asRecorded(Scenario scenario, int edition)
{
    for (const RuleChange& change : changesSince(scenario.rules, edition)) {
        for (const auto& [id, value] : change.keptBy)
            scenario.options[id] = value;
    }
    return scenario;
}

std::optional<Message> editionRemark(Rules rules, int edition)
{
    return remarkOn(changesSince(rules, edition), edition > editionOf(rules));
}

std::optional<Message> whyRecordMayDiffer(Rules rules, int edition)
{
    std::vector<RuleChange> changes = changesSince(rules, edition);
    std::erase_if(changes, [](const RuleChange& change) { return !change.keptBy.empty(); });
    return remarkOn(changes, edition > editionOf(rules));
}

} // namespace hexwright
