#include "balance/tune/search.h"

namespace hexwright::balance {
namespace {

/// A strict chain mends an old error with each edit until none is left.
bool mayFollow(const Contender& child, const Contender& parent, Rigour rigour)
{
    if (!child.blemishes || rigour == Rigour::Lenient)
        return child.blemishes.has_value();
    const std::size_t errors = child.blemishes->oldErrors.size();
    return child.blemishes->newWarnings.empty() && (errors == 0 || (errors < parent.blemishes->oldErrors.size() &&
                                                                    child.chain.size() < ChainSearch::longestChain));
}

} // namespace

ChainSearch::ChainSearch(Racecourse& course, const Aim& aim, Allowance& allowance, const TuneRequest& request,
                         GridKind grid)
    : m_course(course), m_aim(aim), m_allowance(allowance), m_allowed(request.allowed), m_grid(grid),
      m_random(request.seed)
{
}

bool ChainSearch::avoided(const Chain& chain) const
{
    const auto isAlike = [&](const Proposal& a, const Proposal& b) { return alike(m_grid, a, b); };
    return std::ranges::find_first_of(chain, m_avoided, isAlike) != chain.end();
}

bool ChainSearch::offerable(const Contender& contender, Rigour rigour) const
{
    return contender.blemishes && (rigour == Rigour::Lenient || contender.blemishes->empty()) &&
           !avoided(contender.chain);
}

const std::vector<Proposal>& ChainSearch::proposalsAfter(const Contender& parent)
{
    const auto [place, added] = m_proposals.try_emplace(parent.chain);
    std::vector<Proposal>& proposals = place->second;
    if (!added)
        return proposals;
    const Scenario scenario = m_course.scenarioOf(parent);
    if (const std::optional<Tally> tally = m_course.observe(scenario)) {
        if (m_allowed.tiles && !parent.blemishes->oldErrors.empty())
            proposals = ringMends(scenario);
        std::ranges::move(proposalsFor(scenario, {*tally, m_aim.seats(), m_aim.aboutLength()}, m_allowed, m_random),
                          std::back_inserter(proposals));
    }
    std::erase_if(proposals, [&](const Proposal& next) {
        return std::ranges::any_of(parent.chain, [&](const Proposal& made) { return overlap(made, next); });
    });
    return proposals;
}

Contenders ChainSearch::childrenOf(Contender& parent, std::size_t count, Rigour rigour)
{
    m_course.inspect({&parent}, Errand::Search);
    if (!parent.blemishes || m_allowance.over(Errand::Search))
        return {};
    const std::vector<Proposal>& proposals = proposalsAfter(parent);
    Contenders children;
    // Where the checks refuse nearly everything, it gives up.
    std::size_t inspections = 10 * count;
    for (auto next = proposals.begin();
         next != proposals.end() && children.size() < count && inspections > 0 && !m_allowance.over(Errand::Search);) {
        Contenders drawn;
        for (; next != proposals.end() && children.size() + drawn.size() < count && inspections > 0; ++next) {
            Chain chain = parent.chain;
            chain.push_back(*next);
            Contender& child = m_course.contenderOf(chain);
            if (child.raced || avoided(chain) || std::ranges::count(drawn, &child) > 0)
                continue;
            inspections -= child.inspected ? 0 : 1;
            drawn.push_back(&child);
        }
        m_course.inspect(drawn, Errand::Search);
        for (Contender* child : drawn) {
            child->raced = mayFollow(*child, parent, rigour);
            if (child->raced)
                children.push_back(child);
        }
    }
    return children;
}

Contenders ChainSearch::raceChildren(const Contenders& parents, std::size_t width, Rigour rigour)
{
    Contenders children;
    for (Contender* parent : parents)
        std::ranges::copy(childrenOf(*parent, width / parents.size(), rigour), std::back_inserter(children));
    return m_course.race(std::move(children));
}

Contenders ChainSearch::extend(std::size_t length, std::size_t width, Rigour rigour)
{
    if (length == 1)
        return raceChildren({&m_course.original()}, width, rigour);
    Contenders shorter = m_course.tried();
    std::erase_if(shorter, [&](const Contender* each) {
        return each->chain.size() != length - 1 || avoided(each->chain) ||
               (rigour == Rigour::Strict && !each->blemishes->newWarnings.empty());
    });
    m_course.rank(shorter);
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
    return raceChildren(parents, width, rigour);
}

Contenders ChainSearch::vary(std::size_t width, Rigour rigour)
{
    const Contender* leader = best(rigour);
    return leader == nullptr ? Contenders() : raceChildren(shorterThan(*leader, Errand::Search), width, rigour);
}

Contender* ChainSearch::best(Rigour rigour)
{
    Contenders all = m_course.tried();
    std::erase_if(all, [&](const Contender* each) { return !offerable(*each, rigour); });
    m_course.rank(all);
    return all.empty() ? nullptr : all.front();
}

Contenders ChainSearch::shorterThan(const Contender& contender, Errand errand)
{
    Contenders shorter;
    for (std::size_t dropped = 0; contender.chain.size() > 1 && dropped < contender.chain.size(); ++dropped) {
        Chain chain = contender.chain;
        chain.erase(chain.begin() + static_cast<std::ptrdiff_t>(dropped));
        shorter.push_back(&m_course.contenderOf(chain));
    }
    m_course.inspect(shorter, errand);
    return shorter;
}

Contender& ChainSearch::pruned(Contender& contender, Rigour rigour)
{
    Contenders shorter = shorterThan(contender, Errand::Confirm);
    const Bearing whole = m_course.bearingOf(contender);
    std::erase_if(shorter, [&](const Contender* each) {
        return !offerable(*each, rigour) || (each->turnedDown && whole.promising());
    });
    if (shorter.empty() || !m_course.play(shorter, contender.tally.games, Errand::Confirm))
        return contender;
    m_course.rank(shorter);
    const Bearing part = m_course.bearingOf(*shorter.front());
    constexpr double trifle = 2;
    const bool asGood = whole.promising() ? part.promising() : part.distance() <= whole.distance() + trifle;
    return asGood ? pruned(*shorter.front(), rigour) : contender;
}

} // namespace hexwright::balance
