#include "store/playtest_merge.h"

#include "edit/playtest_edits.h"
#include "serial/kept_replay.h"

namespace hexwright {
namespace {

Playtest joinPlayedGame(const Playtest& base, Playtest ours, const Playtest& theirs, const Clashes& clashes)
{
    const Message title = Message::tr("the playtest %1").arg(ours.replay.id);
    const auto join = [&](auto... members) {
        const auto same = [&](const Playtest& a, const Playtest& b) { return ((a.*members == b.*members) && ...); };
        if (same(theirs, ours) || same(theirs, base))
            return;
        if (same(ours, base) || clashes.meet(title) == ClashChoice::Theirs)
            ((ours.*members = theirs.*members), ...);
    };
    join(&Playtest::date);
    join(&Playtest::scenario);
    join(&Playtest::revision);
    join(&Playtest::seats, &Playtest::ending, &Playtest::winners);
    join(&Playtest::rounds);
    join(&Playtest::seconds);
    join(&Playtest::notes);
    if (ours.replay == base.replay ? !isFuller(ours.replay, theirs.replay) : isFuller(theirs.replay, ours.replay))
        ours.replay = theirs.replay;
    return ours;
}

/// A game with a replay is known by its id. One that both have becomes one in `ours`, and is in `base`. One that a side
/// has changed and the other removed leaves `base`, and so counts as added.
void joinPlayedGames(std::vector<Playtest>& base, std::vector<Playtest>& ours, const std::vector<Playtest>& theirs,
                     const Clashes& clashes)
{
    const auto inBase = placesOfReplays(base);
    const auto inOurs = placesOfReplays(ours);
    const auto inTheirs = placesOfReplays(theirs);
    std::vector<std::size_t> revived;
    for (const auto& [id, place] : inBase) {
        const auto our = inOurs.find(id);
        const auto their = inTheirs.find(id);
        if (our == inOurs.end() ? their != inTheirs.end() && theirs[their->second] != base[place]
                                : their == inTheirs.end() && ours[our->second] != base[place])
            revived.push_back(place);
    }
    for (const auto& [id, place] : inOurs) {
        const auto their = inTheirs.find(id);
        if (their == inTheirs.end())
            continue;
        const auto was = inBase.find(id);
        if (ours[place] != theirs[their->second]) {
            ours[place] = joinPlayedGame(was == inBase.end() ? Playtest() : base[was->second], ours[place],
                                         theirs[their->second], clashes);
        }
        if (was == inBase.end())
            base.push_back(ours[place]);
    }
    eraseIndices(base, revived);
}

} // namespace

std::vector<Playtest> mergePlaytests(const Project& base, const Project& ours, const Project& theirs, Notices& notices,
                                     const Clashes& clashes, AlikePlaytests alike)
{
    Renamings renamings = renamingsBetween(base, ours);
    renamings.merge(renamingsBetween(base, theirs));
    std::array lists{base.playtests, ours.playtests, theirs.playtests};
    for (auto& list : lists)
        followRenamings(list, renamings);
    auto& [before, our, their] = lists;
    joinPlayedGames(before.edit(), our.edit(), *their, clashes);

    const std::vector<Playtest> theyRemoved = playtestsWithout(*before, *their);
    const std::vector<Playtest> onlyTheyRemoved = playtestsWithout(theyRemoved, playtestsWithout(*before, *our));
    const std::size_t bothRemoved = theyRemoved.size() - onlyTheyRemoved.size();
    const std::vector<Playtest> weAdded = playtestsWithout(*our, *before);
    const std::vector<Playtest> theyAdded = playtestsWithout(*their, *before);
    const std::vector<Playtest> onlyTheyAdded = playtestsWithout(theyAdded, weAdded);

    // A correction is a removal and an addition. The same one on both sides is still one game.
    std::vector<Playtest> bothAdded = playtestsWithout(theyAdded, onlyTheyAdded);
    const std::size_t correctedAlike = std::min(bothRemoved, bothAdded.size());
    if (alike == AlikePlaytests::AreTwoGames && bothAdded.size() > correctedAlike) {
        notices.push_back({Message::tr("playtests that were also added elsewhere, and now count twice: %1")
                               .arg(static_cast<std::int64_t>(bothAdded.size() - correctedAlike))});
    }
    if (bothRemoved > correctedAlike && !onlyTheyAdded.empty() && weAdded.size() > bothAdded.size())
        notices.push_back({Message::tr("a playtest may also have been changed elsewhere; both versions are kept")});
    if (alike == AlikePlaytests::AreTwoGames)
        bothAdded.resize(correctedAlike);

    std::vector<Playtest> merged = playtestsWithout(*our, onlyTheyRemoved);
    std::ranges::move(playtestsWithout(theyAdded, bothAdded), std::back_inserter(merged));
    return merged;
}

} // namespace hexwright
