#include "sim/search.h"

#include <cmath>
#include <limits>

namespace hexwright {
namespace {

/// A playout goes on to the end of so many more rounds, where the rules can judge an unfinished game.
constexpr int roundsAhead = 1;
/// A node is judged by playouts alone until it has had so many, or its mean would drown in untried bad actions.
constexpr int visitsBeforeGrowing = 40;
/// UCB1's constant, in hundredths of the spread of rewards seen.
constexpr std::int64_t exploration = 30;

/// Exact, since a double holds these numbers and IEEE 754 fixes its square root.
std::int64_t wholeRoot(std::int64_t value)
{
    return static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
}

/// Lets the rules go on until a seat must act. Returns false if the game or `lastRound` ends first.
bool reachChoice(Match& match, int lastRound)
{
    for (Moment now = match.moment(); now.seat == 0; now = match.moment()) {
        if (now.roundOver && (now.round >= lastRound || match.outcome().over()))
            return false;
        match.advance(nullptr);
    }
    return true;
}

} // namespace

Action SearchBot::choose(const Match& match)
{
    match.legalActions(m_legal);
    if (m_legal.size() == 1)
        return m_legal.front();
    begin(match);
    for (int simulation = 0; simulation < m_simulations; ++simulation) {
        simulate(match);
        if (m_mustStop && m_mustStop())
            break;
    }

    const auto merit = [](const Node& node) { return std::pair(node.visits, node.reward); };
    const Node* best = &m_nodes[m_nodes[0].firstChild];
    for (int child = best->nextSibling; child != 0; child = m_nodes[child].nextSibling) {
        if (merit(m_nodes[child]) > merit(*best))
            best = &m_nodes[child];
    }
    return best->action;
}

std::optional<double> SearchBot::appraise(const Match& match)
{
    begin(match);
    for (int simulation = 0; simulation < m_simulations; ++simulation) {
        if (m_mustStop && m_mustStop())
            return std::nullopt;
        // Shared futures compare actions well, but their luck would stay in the mean.
        m_futures = m_random.next();
        simulate(match);
    }
    std::int64_t reward = 0;
    for (int child = m_nodes[0].firstChild; child != 0; child = m_nodes[child].nextSibling)
        reward += m_nodes[child].reward;
    return static_cast<double>(reward) / Match::fullProspects / m_simulations;
}

void SearchBot::begin(const Match& root)
{
    if (!m_world)
        m_world = root.clone();
    m_nodes.assign(1, {});
    m_futures = m_random.next();
    m_lowestReward = Match::fullProspects;
    m_highestReward = 0;
}

void SearchBot::simulate(const Match& root)
{
    const Moment now = root.moment();
    const int lastRound = root.prospects(now.seat) ? now.round + roundsAhead : std::numeric_limits<int>::max();
    m_world->copyFrom(root);
    int node = pickChild(0);
    // Each first action meets the same series of futures, so that luck cancels out between them.
    const std::uint64_t future = deriveSeed(m_futures, m_nodes[node].visits);
    m_world->redrawHidden(future);

    m_path.clear();
    while (true) {
        m_path.push_back(node);
        m_world->apply(m_nodes[node].action, nullptr);
        if (m_nodes[node].visits < visitsBeforeGrowing || !reachChoice(*m_world, lastRound))
            break;
        node = pickChild(node);
    }
    playOut(lastRound, deriveSeed(future, 0));

    ++m_nodes[0].visits;
    for (const int visited : m_path) {
        const int reward = rewardFor(m_nodes[visited].action.seat);
        ++m_nodes[visited].visits;
        m_nodes[visited].reward += reward;
    }
    m_lowestReward = std::min(m_lowestReward, rewardFor(now.seat));
    m_highestReward = std::max(m_highestReward, rewardFor(now.seat));
}

int SearchBot::pickChild(int parent)
{
    // The playout's own choice comes first, so that it wins a tie, and is tried even by a very short search.
    if (m_nodes[parent].firstChild == 0)
        return childFor(parent, m_world->playoutAction(m_random));

    constexpr std::int64_t unit = 1024;
    const std::int64_t logVisits = std::bit_width(static_cast<unsigned>(m_nodes[parent].visits));
    const std::int64_t spread = std::max(m_highestReward - m_lowestReward, 1);
    m_world->legalActions(m_legal);
    BestOf<int, std::int64_t> best(m_random);
    int child = 0;
    for (const Action& action : m_legal) {
        // Children mostly lie in the order of the legal actions, which spares a search among a thousand.
        const int next = m_nodes[child].nextSibling;
        child = next != 0 && m_nodes[next].action == action ? next : childFor(parent, action);
        const Node& node = m_nodes[child];
        if (node.visits == 0) {
            best.offer(child, std::numeric_limits<std::int64_t>::max());
            continue;
        }
        const std::int64_t doubt = wholeRoot(logVisits * unit * unit / node.visits);
        best.offer(child, node.reward * unit / node.visits + spread * exploration * doubt / 100);
    }
    return *best.item();
}

int SearchBot::childFor(int parent, const Action& action)
{
    int* link = &m_nodes[parent].firstChild;
    while (*link != 0 && m_nodes[*link].action != action)
        link = &m_nodes[*link].nextSibling;
    if (*link != 0)
        return *link;
    const int child = *link = static_cast<int>(m_nodes.size());
    m_nodes.push_back({action});
    return child;
}

void SearchBot::playOut(int lastRound, std::uint64_t seed)
{
    Random random(seed);
    if (std::array dice{random, Random(deriveSeed(seed, 0))}; m_world->playOutRandomly(dice, nullptr))
        return;
    while (reachChoice(*m_world, lastRound))
        m_world->apply(m_world->playoutAction(random), nullptr);
}

int SearchBot::rewardFor(int seat) const
{
    const Outcome outcome = m_world->outcome();
    switch (outcome.result) {
    case Result::Open: return m_world->prospects(seat).value_or(Match::fullProspects / 2);
    case Result::Draw:
    case Result::Limit: return Match::fullProspects / 2;
    default: return outcome.wonBy(seat) ? Match::fullProspects : 0;
    }
}

} // namespace hexwright
