#include "store/shared_names.h"

#include "edit/card_edits.h"
#include "edit/deck_edits.h"
#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "serial/card_json.h"

namespace hexwright {
namespace {

/// A thing that is gone was renamed if a new one is just like it.
template <typename Thing>
Renamings renamingsIn(const std::vector<Thing>& from, const std::vector<Thing>& to, std::string Thing::* name,
                      std::string (*json)(const Thing&))
{
    const auto content = [&](Thing thing) {
        (thing.*name).clear();
        return json(thing);
    };
    const NameSet before = namesIn(from, name);
    const NameSet after = namesIn(to, name);
    std::multimap<std::string, std::string> gone;
    for (const Thing& thing : from) {
        if (!after.contains(thing.*name))
            gone.emplace(content(thing), thing.*name);
    }
    Renamings renamings;
    for (const Thing& thing : to) {
        if (const auto was = before.contains(thing.*name) ? decltype(gone)::node_type() : gone.extract(content(thing)))
            renamings[was.mapped()] = thing.*name;
    }
    return renamings;
}

struct NamedKind {
    NameSet (*names)(const Project&);
    Renamings (*renamings)(const Project& from, const Project& to);
    void (*rename)(Project&, const Renamings&);
};

template <Patch (*rename)(std::string, std::string)>
void renameEach(Project& project, const Renamings& renamings)
{
    for (const auto& [was, now] : renamings)
        rename(was, now).change(project);
}

void shareNamesOf(const NamedKind& kind, Project& base, Project& ours, Project& theirs, Notices& notices)
{
    const Renamings byUs = kind.renamings(base, ours);
    const Renamings byThem = kind.renamings(base, theirs);
    const NameSet ourNames = kind.names(ours);
    const NameSet theirNames = kind.names(theirs);
    Renamings inBase;
    Renamings inOurs;
    Renamings inTheirs;
    for (const auto& [was, now] : byUs) {
        const std::string there = byThem.contains(was) ? byThem.at(was) : was;
        if (there != now && (!theirNames.contains(there) || theirNames.contains(now)))
            continue;
        inBase[was] = inTheirs[there] = now;
        if (there != was && there != now)
            notices.push_back(
                {Message::tr("you renamed “%1” to “%2”, and they to “%3”. Yours stands").arg(was).arg(now).arg(there)});
    }
    for (const auto& [was, now] : byThem) {
        if (ourNames.contains(was) && !ourNames.contains(now))
            inBase[was] = inOurs[was] = now;
    }
    if (inBase.empty())
        return;
    kind.rename(base, inBase);
    kind.rename(ours, inOurs);
    kind.rename(theirs, inTheirs);
}

} // namespace

void shareNames(Project& base, Project& ours, Project& theirs, Notices& notices)
{
    // Cards come first, since decks and scenarios are known again by content that names them.
    const auto kinds = std::to_array<NamedKind>({
        {[](const Project& project) { return namesIn(*project.cards, &Card::id); },
         [](const Project& from, const Project& to) {
             return renamingsIn(*from.cards, *to.cards, &Card::id, cardJson);
         },
         renameCards},
        {[](const Project& project) { return namesIn(*project.decks, &Deck::name); },
         [](const Project& from, const Project& to) {
             return renamingsIn(*from.decks, *to.decks, &Deck::name, deckJson);
         },
         renameEach<renameDeck>},
        {scenarioNames, renamingsBetween, renameEach<renameScenario>},
    });
    for (const NamedKind& kind : kinds)
        shareNamesOf(kind, base, ours, theirs, notices);
}

} // namespace hexwright
