#include "rules/citadel/citadel_intuition.h"

#include <numeric>

namespace hexwright::citadel {
namespace {

/// A seat's climbers that count, by their places in its list. Weighing a whole crowd after each of its turns would
/// grow with its square.
using Party = std::vector<int>;

void gatherParty(const Tower& tower, int seat, Party& party)
{
    constexpr std::size_t largest = 4;
    const std::vector<int>& climbers = tower.climbersOf(seat);
    party.resize(climbers.size());
    std::iota(party.begin(), party.end(), 0);
    if (party.size() <= largest)
        return;
    std::ranges::partial_sort(party, party.begin() + largest, std::greater(), [&](int climber) {
        return std::tuple(tower.canPlay(seat, climbers[climber]), tower.level(climbers[climber]), climber);
    });
    party.resize(largest);
}

/// The best climber counts twice.
int strengthOf(const Tower& tower, int seat, const Party& party, bool movesNext)
{
    constexpr int mineWorth = 80;
    constexpr int threatWorth = 150;
    int sum = mineWorth * tower.minesOf(seat);
    int best = 0;
    for (const int climber : party) {
        const int spot = tower.climbersOf(seat)[climber];
        const int level = tower.level(spot);
        int next = 0;
        int room = 0;
        for (const int step : tower.steps()) {
            if (tower.canStep(spot, spot + step)) {
                next = std::max(next, tower.level(spot + step));
                room += tower.level(spot + step) >= level ? 3 : 1;
            }
        }
        if (next == tower.settings().levels)
            sum += movesNext ? sureWorth / 8 : threatWorth;
        const int worth = 4 * level * level + (movesNext ? 4 : 3) * next * next + room;
        sum += worth;
        best = std::max(best, worth);
    }
    return sum + best;
}

class CitadelIntuition final : public Intuition {
public:
    CitadelIntuition(const board::Layout& layout, Skill skill) : m_tower(layout), m_skill(skill) {}

    [[nodiscard]] Reach reach() const override
    {
        constexpr std::array positions{0, 6, 400};
        return {.width = 6, .positions = positions[static_cast<int>(m_skill)]};
    }

    void guess(const Match& match, Random dice, std::vector<Guess>& guesses) override
    {
        constexpr int whim = 6; // varies the games
        const CitadelMatch& game = CitadelMatch::of(match);
        const int seat = game.mover();
        const int rival = board::rivalOf(seat);
        m_tower = game.tower();
        gatherParty(m_tower, seat, m_own);
        gatherParty(m_tower, rival, m_rivals);
        const auto weigh = [&](const Turn& turn) {
            m_tower.play(seat, turn);
            const int lead = strengthOf(m_tower, seat, m_own, false) - strengthOf(m_tower, rival, m_rivals, true);
            m_tower.takeBack(seat, turn);
            guesses.push_back(
                {game.actionOf(seat, turn), turn.work == Work::None ? sureWorth : lead + dice.below(whim)});
            return false;
        };
        for (const int climber : m_own)
            game.tower().anyTurnOf(seat, game.tower().climbersOf(seat)[climber], weigh);
    }

private:
    Tower m_tower; ///< on which turns are tried
    Skill m_skill;
    Party m_own;
    Party m_rivals;
};

} // namespace

std::unique_ptr<Intuition> makeCitadelIntuition(const board::Layout& layout, Skill skill)
{
    return std::make_unique<CitadelIntuition>(layout, skill);
}

std::optional<int> CitadelHints::prospects(const Match& match, int seat) const
{
    const CitadelMatch& game = CitadelMatch::of(match);
    const auto strength = [&](int whose) {
        Party party;
        gatherParty(game.tower(), whose, party);
        return std::int64_t{strengthOf(game.tower(), whose, party, whose == game.mover())} + 1;
    };
    const std::int64_t own = strength(seat);
    return static_cast<int>(own * fullProspects / (own + strength(board::rivalOf(seat))));
}

} // namespace hexwright::citadel
