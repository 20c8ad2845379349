#include "balance/tune/search.h"

#include "balance/tune/proposals.h"
#include "balance/tune/race.h"

namespace hexwright::balance {

ChainSearch::ChainSearch(ContenderPool& pool, const Aim& aim, TuneBudget& budget, const TuneRequest& request,
                         GridKind grid)
    : m_pool(pool), m_aim(aim), m_budget(budget), m_kept(request.kept), m_shard(request.shard), m_grid(grid),
      m_random(request.seed), m_root(&pool.original())
{
}

void ChainSearch::startFrom(const Diagnosis& diagnosis)
{
    constexpr int mostOfEach = 3;
    m_unevenSeats = m_pool.distanceFromAim(m_pool.original()).misses(DistanceFromAim::About::Rivals);
    if (diagnosis.ofWins)
        std::ranges::copy(causesOf(*diagnosis.ofWins) | std::views::take(mostOfEach), std::back_inserter(m_causes));
    if (diagnosis.ofLength) {
        std::ranges::copy(causesOfLengthOf(*diagnosis.ofLength) | std::views::take(mostOfEach),
                          std::back_inserter(m_causes));
    }
    makeRoom();
}

void ChainSearch::makeRoom()
{
    constexpr std::int64_t games = 64;
    Contender& original = m_pool.original();
    const std::optional<Proposal> room = roomForLongerGames(m_pool.scenarioOf(original), original.tally,
                                                            m_pool.distanceFromAim(original).lengthFactor());
    if (!room)
        return;
    Contender& roomy = m_pool.childOf(original, *room);
    m_pool.inspect({&original, &roomy}, TunePhase::Search);
    if (roomy.remaining && !roomy.remaining->addsFlaw() && m_pool.play({&roomy}, games, TunePhase::Search) &&
        roomy.remaining)
        m_root = &roomy;
}

/// Every shard has to make room and to mend the old errors, so that is no choice.
bool ChainSearch::choosesFirstEdit(const Contender& parent) const
{
    const Contender* before = parent.parent;
    return before == nullptr || &parent == m_root ||
           (before->remaining && parent.remaining &&
            parent.remaining->oldErrors.size() < before->remaining->oldErrors.size());
}

void ChainSearch::avoid(const Chain& chain)
{
    const bool beginsWithRoom = chain.size() > 1 && m_root->hasEditOverlapping(chain.front());
    m_avoided.push_back(chain[beginsWithRoom ? 1 : 0]);
}

bool ChainSearch::avoided(const Chain& chain) const
{
    const auto isAlike = [&](const Proposal& a, const Proposal& b) { return alike(m_grid, a, b); };
    return std::ranges::find_first_of(chain, m_avoided, isAlike) != chain.end();
}

bool ChainSearch::offerable(const Contender& contender, Strictness strictness) const
{
    return contender.remaining && (strictness == Strictness::Lenient || contender.remaining->empty()) &&
           !contender.turnedDown && !avoided(contender.chain);
}

/// A strict chain mends an old error with each edit until none is left.
bool ChainSearch::admits(const Contender& child, Strictness strictness) const
{
    if (!child.remaining || child.turnedDown || child.idle || avoided(child.chain) ||
        (child.remaining->breaksSymmetry && !m_unevenSeats))
        return false;
    const std::size_t errors = child.remaining->oldErrors.size();
    const bool mends =
        errors == 0 || (errors < child.parent->remaining->oldErrors.size() && child.chain.size() < longestChain);
    return strictness == Strictness::Lenient || (mends && !child.remaining->addsFlaw());
}

const std::vector<Proposal>& ChainSearch::proposalsAfter(const Contender& parent)
{
    const auto [place, added] = m_proposals.try_emplace(&parent);
    std::vector<Proposal>& proposals = place->second;
    if (!added)
        return proposals;
    const Scenario scenario = m_pool.scenarioOf(parent);
    if (const std::optional<Tally> tally = m_pool.observe(scenario)) {
        if (!parent.remaining->oldErrors.empty())
            proposals = startRingFixes(scenario);
        const DistanceFromAim figures = m_pool.distanceFromAim(parent);
        const Symptoms symptoms{*tally, m_aim.seats(), m_causes, figures.misses(DistanceFromAim::About::Rivals),
                                figures.lengthFactor()};
        const Shard part = choosesFirstEdit(parent) ? m_shard : Shard{};
        const std::vector<Proposal> all = proposalsFor(scenario, symptoms, m_kept, m_random);
        // An edit that is proposed twice goes to one shard.
        std::ranges::copy_if(all, std::back_inserter(proposals), [&](const Proposal& edit) {
            return part.count == 1 || (std::ranges::find(all, edit) - all.begin()) % part.count == part.index;
        });
    }
    std::erase_if(proposals, [&](const Proposal& next) { return parent.hasEditOverlapping(next); });
    return proposals;
}

Contenders ChainSearch::childrenOf(Contender& parent, std::size_t count, Strictness strictness)
{
    m_pool.inspect({&parent}, TunePhase::Search);
    if (!parent.remaining || m_budget.over(TunePhase::Search))
        return {};
    const bool oneSided =
        strictness == Strictness::Lenient && m_unevenSeats && !symmetriesOf(m_pool.scenarioOf(parent)).empty();
    Contenders children;
    // Twins, and a group of one, come to the same edit.
    std::set<std::string> titles;
    // Where the checks refuse nearly everything, it gives up.
    for (Proposal edit : proposalsAfter(parent) | std::views::take(10 * count)) {
        if (children.size() >= count || m_budget.over(TunePhase::Search))
            break;
        if (oneSided && edit.reach == Reach::Twins && edit.things.empty())
            edit.reach = Reach::OneSide;
        Contenders drawn{&m_pool.childOf(parent, edit)};
        if (edit.dial.otherWay != edit.dial.rest)
            drawn.push_back(&m_pool.childOf(parent, edit.at(edit.dial.otherWay)));
        m_pool.inspect(drawn, TunePhase::Search);
        std::ranges::copy_if(drawn, std::back_inserter(children), [&](const Contender* child) {
            return admits(*child, strictness) && titles.insert(child->last.title.english()).second;
        });
    }
    return children;
}

/// The best, and one that is not like it: the best at what needed an edit, whatever else it spoils.
Contenders ChainSearch::parentsOfLength(std::size_t length, Strictness strictness)
{
    if (length == 0)
        return {m_root};
    length += m_root->chain.size();
    const auto needed = [&](const Contender* each) { return m_pool.distanceFromAim(*each).withoutGuards(); };
    Contenders all = m_pool.tried();
    std::erase_if(all, [&](const Contender* each) {
        const bool helps = each->remaining->oldErrors.size() < m_pool.original().remaining->oldErrors.size() ||
                           needed(each).distance() < needed(&m_pool.original()).distance();
        return each->chain.size() != length || each->idle || !helps || avoided(each->chain) ||
               (strictness == Strictness::Strict && each->remaining->addsFlaw());
    });
    if (all.empty())
        return {};
    m_pool.rank(all);
    Contenders parents{all.front()};
    std::erase_if(all, [&](const Contender* each) {
        return alike(m_grid, parents[0]->chain.back(), each->chain.back()) || each == parents[0];
    });
    if (!all.empty())
        parents.push_back(std::ranges::min(
            all, {}, [&](const Contender* each) { return ContenderPool::scoreOf(*each, needed(each)); }));
    return parents;
}

std::int64_t ChainSearch::firstGames() const
{
    // A game tells more of the length than of who wins.
    return m_pool.distanceFromAim(m_pool.original()).misses(DistanceFromAim::About::Length) ? 8 : 16;
}

Contenders ChainSearch::race(std::size_t length, std::size_t width, Strictness strictness)
{
    if (length + m_root->chain.size() > longestChain)
        return {};
    const Contenders parents = parentsOfLength(length - 1, strictness);
    Contenders children;
    for (Contender* parent : parents)
        std::ranges::copy(childrenOf(*parent, width / parents.size(), strictness), std::back_inserter(children));
    return raceOf(std::move(children), strictness);
}

Contenders ChainSearch::turnFirstAgain(Strictness strictness)
{
    Contenders swapped;
    for (const Contender* pair : parentsOfLength(2, strictness)) {
        const std::span chain = std::span(pair->chain).last(2);
        if (!chain[0].dial.turns() || !chain[1].things.empty())
            continue;
        Contender& parent = m_pool.childOf(*m_root, chain[1]);
        Contender& child = m_pool.childOf(parent, chain[0]);
        m_pool.inspect({&parent, &child}, TunePhase::Search);
        if (parent.remaining && m_pool.play({&parent}, 4 * firstGames(), TunePhase::Search) && parent.remaining &&
            admits(child, strictness))
            swapped.push_back(&child);
    }
    return raceOf(std::move(swapped), strictness);
}

Contenders ChainSearch::raceOf(Contenders entrants, Strictness strictness)
{
    return Race(m_pool, [&](const Contender& child) { return admits(child, strictness); })
        .run(std::move(entrants), firstGames());
}

Contender* ChainSearch::best(Strictness strictness)
{
    Contenders all = m_pool.tried();
    std::erase_if(all, [&](const Contender* each) { return !offerable(*each, strictness); });
    m_pool.rank(all);
    return all.empty() ? nullptr : all.front();
}

Contender& ChainSearch::pruned(Contender& contender, Strictness strictness)
{
    const Chain& chain = contender.chain;
    Contenders shorter;
    // Things are known by their places, which an earlier edit may have moved.
    for (std::size_t dropped = chain.size(); chain.size() > 1 && dropped-- > 0;) {
        Contender* rest = &m_pool.original();
        for (std::size_t index = 0; index < chain.size(); ++index)
            rest = index == dropped ? rest : &m_pool.childOf(*rest, chain[index]);
        shorter.push_back(rest);
        if (!chain[dropped].things.empty())
            break;
    }
    m_pool.inspect(shorter, TunePhase::Confirm);
    const DistanceFromAim whole = m_pool.distanceFromAim(contender);
    const auto isAsGood = [&](const Contender* each, double doubt) {
        constexpr double trifle = 2;
        const DistanceFromAim part = m_pool.distanceFromAim(*each);
        return whole.promising() ? part.promising(doubt) : part.distance(doubt) <= whole.distance() + trifle;
    };
    const auto isOutOfRace = [&](const Contender* each) {
        return !offerable(*each, strictness) || (each->tally.games > 0 && !isAsGood(each, -1));
    };
    for (std::int64_t games = firstGames(); games <= contender.tally.games; games *= 2) {
        std::erase_if(shorter, isOutOfRace);
        if (!m_pool.play(shorter, games, TunePhase::Confirm))
            return contender;
    }
    std::erase_if(shorter, [&](const Contender* each) { return isOutOfRace(each) || !isAsGood(each, 0); });
    m_pool.rank(shorter);
    return shorter.empty() ? contender : pruned(*shorter.front(), strictness);
}

} // namespace hexwright::balance
