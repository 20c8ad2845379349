#pragma once

#include "balance/explain/causes.h"
#include "balance/tune/proposal.h"
#include "base/random.h"

namespace hexwright::balance {

/// What the games showed of a scenario.
struct Symptoms {
    const Tally& tally; ///< of TallyDetail::Full
    std::span<const SeatTeam> seats;
    std::span<const Cause> causes; ///< of the scenario before any edit
    bool unevenSeats = false;
    double lengthFactor = 1; ///< see DistanceFromAim
};

/// Edits worth trying: what restores a symmetry, then what is done to a cause, and then the rest, mixed so that any
/// first few are of many kinds.
std::vector<Proposal> proposalsFor(const Scenario& scenario, const Symptoms& symptoms, const KeptParts& kept,
                                   Random& random);

/// Raises the round limit in proportion, if it ends few of these games and would end games `factor` times as long.
std::optional<Proposal> roomForLongerGames(const Scenario& scenario, const Tally& tally, double factor);

/// Only such a thing can be given twins.
bool liesOnMap(const Thing& thing);
/// A scenario keeps its heroes, cards and triggers, and only their numbers change.
bool isRemovable(const Thing& thing);

// The rest is for the files that make them.

struct WeightedProposal {
    Proposal proposal;
    double weight = 1;
};

/// Edits of one sort: the moves of one piece, say.
using ProposalFamily = std::vector<WeightedProposal>;

/// Of a family whose edits are to a cause.
constexpr double weightOfCause = 8;

/// Draws from each family by its members' weights, and takes turns among the families by theirs.
class ProposalMixer {
public:
    explicit ProposalMixer(Random& random) : m_random(random) {}

    void add(ProposalFamily family, double weight);
    std::vector<Proposal> take();

private:
    /// Never near 0, so that luck alone does not put a poor edit first.
    double fraction() { return m_random.between(300, 1000) / 1000.0; }

    Random& m_random;
    std::multimap<double, Proposal> m_mixed;
};

/// Removing things, and giving them twins.
void addThingChanges(ProposalMixer& mixer, const Scenario& scenario, const Symptoms& symptoms);
void addNumberChanges(ProposalMixer& mixer, const Scenario& scenario, const Symptoms& symptoms);

} // namespace hexwright::balance
