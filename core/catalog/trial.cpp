#include "catalog/trial.h"

#include "catalog/all_rules.h"

namespace hexwright {

Scenario trialOf(const Project& project, Scenario onView, const TrialSubject& subject, const Card* version)
{
    if (onView.rules->makeTrial == nullptr)
        onView.rules = defaultRules();
    // Of two with one name, the first is taken.
    if (version != nullptr)
        onView.cards.insert(onView.cards.begin(), *version);
    onView.cards.insert(onView.cards.end(), project.cards->begin(), project.cards->end());
    onView.decks.insert(onView.decks.end(), project.decks->begin(), project.decks->end());
    return onView.rules->makeTrial(onView, subject);
}

} // namespace hexwright
