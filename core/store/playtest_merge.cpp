#include "store/playtest_merge.h"

#include "edit/playtest_edits.h"

namespace hexwright {

std::vector<Playtest> mergePlaytests(const Project& base, const Project& ours, const Project& theirs, Notices& notices,
                                     AlikePlaytests alike)
{
    Renamings renamings = renamingsBetween(base, ours);
    renamings.merge(renamingsBetween(base, theirs));
    std::array lists{base.playtests, ours.playtests, theirs.playtests};
    for (auto& list : lists)
        followRenamings(list, renamings);
    const auto& [before, our, their] = lists;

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
