#include "edit/recorded_abilities.h"

#include "base/typed_text.h"
#include "sentences/ability_labels.h"

#include <algorithm>
#include <iomanip>
#include <map>
#include <sstream>

namespace hexwright {
namespace {

/// By the id of the card, which is empty for tile types, each old label and its new one.
using NewLabels = std::map<std::string, std::vector<std::pair<std::string, std::string>>>;

/// As it ends the text of an action.
std::string quotedLabel(const std::string& label)
{
    std::ostringstream text;
    text << std::quoted(label);
    return text.str();
}

/// An ability is known again if it is unchanged, or else by its place if that has a label that is new.
void noteNewLabels(const std::vector<Ability>& was, const std::vector<Ability>& now, NewLabels::mapped_type& found)
{
    const std::vector<std::string> before = labelsOf(was);
    const std::vector<std::string> after = labelsOf(now);
    for (std::size_t place = 0; place < was.size(); ++place) {
        if (place < now.size() && was[place] == now[place] && before[place] == after[place])
            continue;
        if (const auto same = std::ranges::find(now, was[place]); same != now.end())
            found.emplace_back(before[place], after[static_cast<std::size_t>(same - now.begin())]);
        else if (was.size() == now.size() && std::ranges::count(after, before[place]) == 0 &&
                 std::ranges::count(before, after[place]) == 0)
            found.emplace_back(before[place], after[place]);
    }
}

template <typename Holder>
void noteNewLabelsOfAll(const std::vector<Holder>& was, const std::vector<Holder>& now, NewLabels& labels)
{
    std::map<std::string_view, const Holder*> earlier;
    for (const Holder& holder : was)
        earlier.emplace(holder.id, &holder);
    for (const Holder& holder : now) {
        if (const auto old = earlier.find(holder.id); old != earlier.end())
            noteNewLabels(old->second->abilities, holder.abilities,
                          labels[std::is_same_v<Holder, Card> ? holder.id : std::string()]);
    }
}

void relabel(RecordedAction& action, NewLabels& labels)
{
    const std::size_t quote = std::min(action.text.find('"'), action.text.size());
    for (const auto& [before, after] : labels[action.card]) {
        if (sameIgnoringCase(std::string_view(action.text).substr(quote), quotedLabel(before))) {
            action.text.replace(quote, std::string::npos, quotedLabel(after));
            return;
        }
    }
}

void followIn(Shared<ProjectScenario>& scenario, const Scenario& was, const Scenario& now)
{
    NewLabels labels;
    noteNewLabelsOfAll(was.cards, now.cards, labels);
    noteNewLabelsOfAll(was.tileTypes, now.tileTypes, labels);
    std::vector<SavedCheck> checks = scenario->checks;
    for (SavedCheck& check : checks) {
        for (RecordedRound& round : check.game.rounds) {
            for (RecordedAction& action : round.actions)
                relabel(action, labels);
        }
    }
    if (checks != scenario->checks)
        scenario.edit().checks = std::move(checks);
}

} // namespace

Patch keepingChecks(Patch patch)
{
    return {std::move(patch.title), [change = std::move(patch.change)](Project& project) {
                const Project before = project;
                change(project);
                for (Shared<ProjectScenario>& scenario : project.scenarios) {
                    const ProjectScenario* was = before.findScenario(scenario->name);
                    if (was != nullptr && !scenario->checks.empty())
                        followIn(scenario, resolve(before, *was), resolve(project, *scenario));
                }
            }};
}

} // namespace hexwright
