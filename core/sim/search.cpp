#include "sim/search.h"

#include "base/whole_root.h"

#include <limits>

namespace hexwright {
namespace {

/// A playout goes on to the end of so many more rounds, where the rules can judge an unfinished game.
constexpr int roundsAhead = 1;
/// A node is judged by playouts alone until it has had so many, or its mean would drown in untried bad actions.
constexpr int visitsBeforeGrowing = 40;
/// UCB1's constant, in hundredths of the spread of rewards seen.
constexpr std::int64_t exploration = 30;

/// Lets the rules go on until a seat must act. None has to if the game or `lastRound` ends first.
Moment reachChoice(Match& match, int lastRound)
{
    Moment now = match.moment();
    for (; now.seats == 0 && !(now.roundOver && (now.round >= lastRound || match.outcome().over()));
         now = match.moment())
        match.playOn(nullptr);
    return now;
}

} // namespace

Action SearchBot::choose(const Match& match, int seat)
{
    match.legalActions(seat, m_legal);
    if (m_legal.size() == 1)
        return m_legal.front();
    begin(match, seat);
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

std::optional<double> SearchBot::estimateChances(const Match& match)
{
    begin(match, match.moment().firstSeat());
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
    return static_cast<double>(reward) / fullProspects / m_simulations;
}

void SearchBot::begin(const Match& root, int seat)
{
    m_seat = seat;
    if (!m_world)
        m_world = root.clone();
    m_nodes.assign(1, {});
    m_futures = m_random.next();
    m_lowestReward = fullProspects;
    m_highestReward = 0;
}

void SearchBot::simulate(const Match& root)
{
    const int lastRound =
        m_hints.prospects(root, m_seat) ? root.moment().round + roundsAhead : std::numeric_limits<int>::max();
    m_world->copyFrom(root);
    int node = pickChild(0, m_seat);
    // Each first action meets the same series of futures, so that luck cancels out between them.
    const std::uint64_t future = deriveSeed(m_futures, m_nodes[node].visits);
    m_world->redrawHidden(m_seat, future);

    m_path.clear();
    try {
        while (true) {
            m_path.push_back(node);
            m_world->apply(m_nodes[node].action, nullptr);
            const int seat = m_nodes[node].visits < visitsBeforeGrowing ? 0 : nextSeatInTree(lastRound);
            if (seat == 0)
                break;
            node = pickChild(node, seat);
        }
        playOut(lastRound, deriveSeed(future, 0));
    } catch (const Error&) {
        // The rules have given up on this future only, so it is worth what the present is.
        m_world->copyFrom(root);
    }

    ++m_nodes[0].visits;
    for (const int visited : m_path) {
        const int reward = rewardFor(m_nodes[visited].action.seat);
        ++m_nodes[visited].visits;
        m_nodes[visited].reward += reward;
    }
    m_lowestReward = std::min(m_lowestReward, rewardFor(m_seat));
    m_highestReward = std::max(m_highestReward, rewardFor(m_seat));
}

/// A node below a secret choice would learn to answer it, so whoever chooses after one plays as in a playout.
int SearchBot::nextSeatInTree(int lastRound)
{
    Moment now = reachChoice(*m_world, lastRound);
    for (; now.secretChoices && now.seats != 0; now = reachChoice(*m_world, lastRound))
        m_world->apply(m_hints.playoutAction(*m_world, now.firstSeat(), m_random), nullptr);
    return now.awaits(m_seat) ? m_seat : now.firstSeat();
}

int SearchBot::pickChild(int parent, int seat)
{
    // The playout's own choice comes first, so that it wins a tie, and is tried even by a very short search.
    if (m_nodes[parent].firstChild == 0)
        return childFor(parent, m_hints.playoutAction(*m_world, seat, m_random));

    constexpr std::int64_t unit = 1024;
    const std::int64_t logVisits = std::bit_width(static_cast<unsigned>(m_nodes[parent].visits));
    const std::int64_t spread = std::max(m_highestReward - m_lowestReward, 1);
    m_world->legalActions(seat, m_legal);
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
    if (std::array dice{random, Random(deriveSeed(seed, 0))}; m_hints.playOutRandomly(*m_world, dice, nullptr))
        return;
    while (const int seat = reachChoice(*m_world, lastRound).firstSeat())
        m_world->apply(m_hints.playoutAction(*m_world, seat, random), nullptr);
}

int SearchBot::rewardFor(int seat) const
{
    const Outcome outcome = m_world->outcome();
    switch (outcome.result) {
    case Result::Open: return m_hints.prospects(*m_world, seat).value_or(fullProspects / 2);
    case Result::Draw:
    case Result::Limit: return fullProspects / 2;
    default: return outcome.wonBy(seat) ? fullProspects : 0;
    }
}

} // namespace hexwright
