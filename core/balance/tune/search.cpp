#include "balance/tune/search.h"

namespace hexwright::balance {
namespace {

/// A strict chain mends an old error with each edit until none is left.
bool mayFollow(const Contender& child, const Contender& parent, Strictness strictness)
{
    if (!child.remaining || strictness == Strictness::Lenient)
        return child.remaining.has_value();
    const std::size_t errors = child.remaining->oldErrors.size();
    return child.remaining->newWarnings.empty() && (errors == 0 || (errors < parent.remaining->oldErrors.size() &&
                                                                    child.chain.size() < ChainSearch::longestChain));
}

} // namespace

ChainSearch::ChainSearch(ContenderPool& pool, const Aim& aim, TuneBudget& budget, const TuneRequest& request,
                         GridKind grid)
    : m_pool(pool), m_aim(aim), m_budget(budget), m_allowed(request.allowed), m_grid(grid), m_random(request.seed)
{
}

bool ChainSearch::avoided(const Chain& chain) const
{
    const auto isAlike = [&](const Proposal& a, const Proposal& b) { return alike(m_grid, a, b); };
    return std::ranges::find_first_of(chain, m_avoided, isAlike) != chain.end();
}

bool ChainSearch::offerable(const Contender& contender, Strictness strictness) const
{
    return contender.remaining && (strictness == Strictness::Lenient || contender.remaining->empty()) &&
           !avoided(contender.chain);
}

const std::vector<Proposal>& ChainSearch::proposalsAfter(const Contender& parent)
{
    const auto [place, added] = m_proposals.try_emplace(parent.chain);
    std::vector<Proposal>& proposals = place->second;
    if (!added)
        return proposals;
    const Scenario scenario = m_pool.scenarioOf(parent);
    if (const std::optional<Tally> tally = m_pool.observe(scenario)) {
        if (m_allowed.tiles && !parent.remaining->oldErrors.empty())
            proposals = startRingFixes(scenario);
        std::ranges::move(proposalsFor(scenario, {*tally, m_aim.seats(), m_aim.aboutLength()}, m_allowed, m_random),
                          std::back_inserter(proposals));
    }
    std::erase_if(proposals, [&](const Proposal& next) {
        return std::ranges::any_of(parent.chain, [&](const Proposal& made) { return overlap(made, next); });
    });
    return proposals;
}

Contenders ChainSearch::childrenOf(Contender& parent, std::size_t count, Strictness strictness)
{
    m_pool.inspect({&parent}, TunePhase::Search);
    if (!parent.remaining || m_budget.over(TunePhase::Search))
        return {};
    const std::vector<Proposal>& proposals = proposalsAfter(parent);
    Contenders children;
    // Where the checks refuse nearly everything, it gives up.
    std::size_t inspections = 10 * count;
    for (auto next = proposals.begin();
         next != proposals.end() && children.size() < count && inspections > 0 && !m_budget.over(TunePhase::Search);) {
        Contenders drawn;
        for (; next != proposals.end() && children.size() + drawn.size() < count && inspections > 0; ++next) {
            Chain chain = parent.chain;
            chain.push_back(*next);
            Contender& child = m_pool.contenderOf(chain);
            if (child.raced || avoided(chain) || std::ranges::count(drawn, &child) > 0)
                continue;
            inspections -= child.inspected ? 0 : 1;
            drawn.push_back(&child);
        }
        m_pool.inspect(drawn, TunePhase::Search);
        for (Contender* child : drawn) {
            child->raced = mayFollow(*child, parent, strictness);
            if (child->raced)
                children.push_back(child);
        }
    }
    return children;
}

Contenders ChainSearch::raceChildren(const Contenders& parents, std::size_t width, Strictness strictness)
{
    Contenders children;
    for (Contender* parent : parents)
        std::ranges::copy(childrenOf(*parent, width / parents.size(), strictness), std::back_inserter(children));
    return m_pool.race(std::move(children));
}

Contenders ChainSearch::extend(std::size_t length, std::size_t width, Strictness strictness)
{
    if (length == 1)
        return raceChildren({&m_pool.original()}, width, strictness);
    Contenders shorter = m_pool.tried();
    std::erase_if(shorter, [&](const Contender* each) {
        return each->chain.size() != length - 1 || avoided(each->chain) ||
               (strictness == Strictness::Strict && !each->remaining->newWarnings.empty());
    });
    m_pool.rank(shorter);
    constexpr std::size_t childrenEach = 40;
    constexpr std::ptrdiff_t mostAlike = 2;
    Contenders parents;
    for (Contender* next : shorter) {
        const auto likeNext = [&](const Contender* had) {
            return alike(m_grid, had->chain.back(), next->chain.back());
        };
        if (parents.size() <= width / childrenEach && std::ranges::count_if(parents, likeNext) < mostAlike)
            parents.push_back(next);
    }
    return raceChildren(parents, width, strictness);
}

Contenders ChainSearch::vary(std::size_t width, Strictness strictness)
{
    const Contender* leader = best(strictness);
    return leader == nullptr ? Contenders() : raceChildren(shorterThan(*leader, TunePhase::Search), width, strictness);
}

Contender* ChainSearch::best(Strictness strictness)
{
    Contenders all = m_pool.tried();
    std::erase_if(all, [&](const Contender* each) { return !offerable(*each, strictness); });
    m_pool.rank(all);
    return all.empty() ? nullptr : all.front();
}

Contenders ChainSearch::shorterThan(const Contender& contender, TunePhase phase)
{
    Contenders shorter;
    for (std::size_t dropped = 0; contender.chain.size() > 1 && dropped < contender.chain.size(); ++dropped) {
        Chain chain = contender.chain;
        chain.erase(chain.begin() + static_cast<std::ptrdiff_t>(dropped));
        shorter.push_back(&m_pool.contenderOf(chain));
    }
    m_pool.inspect(shorter, phase);
    return shorter;
}

Contender& ChainSearch::pruned(Contender& contender, Strictness strictness)
{
    Contenders shorter = shorterThan(contender, TunePhase::Confirm);
    const DistanceFromAim whole = m_pool.distanceFromAim(contender);
    std::erase_if(shorter, [&](const Contender* each) {
        return !offerable(*each, strictness) || (each->turnedDown && whole.promising());
    });
    if (shorter.empty() || !m_pool.play(shorter, contender.tally.games, TunePhase::Confirm))
        return contender;
    std::erase_if(shorter, [](const Contender* each) { return !each->remaining; });
    if (shorter.empty())
        return contender;
    m_pool.rank(shorter);
    const DistanceFromAim part = m_pool.distanceFromAim(*shorter.front());
    constexpr double trifle = 2;
    const bool asGood = whole.promising() ? part.promising() : part.distance() <= whole.distance() + trifle;
    return asGood ? pruned(*shorter.front(), strictness) : contender;
}

} // namespace hexwright::balance
