#include "rules/barrage/barrage_intuition.h"

#include "grid/bits.h"
#include "rules/barrage/barrage_match.h"

#include <bitset>

namespace hexwright::barrage {
namespace {

using board::Occupant;

/// On a board of up to `Most` squares.
template <std::size_t Most>
class BarrageIntuition final : public Intuition {
public:
    BarrageIntuition(const board::Layout& layout, Skill skill)
        : m_layout(layout), m_skill(skill), m_width(layout.box.width())
    {
        for (int index = 0; index < layout.size(); ++index) {
            m_pastLeft[index] = layout.cells[index].q > layout.box.min.q;
            m_beforeRight[index] = layout.cells[index].q < layout.box.max.q;
        }
    }

    [[nodiscard]] Reach reach() const override
    {
        // The largest boards take a thousand moves, each dear to weigh.
        constexpr std::array positions = Most <= 256 ? std::array{0, 4, 150} : std::array{0, 0, 20};
        return {.width = 4, .positions = positions[static_cast<int>(m_skill)]};
    }

    void guess(const Match& match, Random dice, std::vector<Guess>& guesses) override
    {
        const BarrageMatch& game = BarrageMatch::of(match);
        const int seat = game.mover();
        Position position;
        for (int index = 0; index < m_layout.size(); ++index) {
            const Occupant holds = game.at(m_layout.cells[index]);
            position.free[index] = holds == Occupant::Nothing;
            position.own[index] = holds == board::pieceOf(seat);
            position.rivals[index] = holds == board::pieceOf(board::rivalOf(seat));
        }

        m_moves.clear();
        forEachOf(position.own, [&](int from) {
            forEachOf(slideFrom(Squares().set(from), position.free), [&](int to) {
                m_moves.push_back({actionOf(volleyVerb, seat, m_layout.cells[from], m_layout.cells[to])});
            });
        });
        keepSome(m_moves, 0, mostMovesBySkill[static_cast<int>(m_skill)], dice);
        for (Guess& move : m_moves)
            move.worth = worthOf(afterMove(position, move.action));
        bringBestToFront(m_moves, movesWithShots);
        m_moves.resize(std::min<std::size_t>(m_moves.size(), movesWithShots));
        for (const Guess& move : m_moves)
            addShots(afterMove(position, move.action), move.action, dice, guesses);
    }

private:
    using Squares = std::bitset<Most>;

    struct Position {
        Squares free;
        Squares own;
        Squares rivals;
    };

    static constexpr std::array<std::size_t, 3> mostMovesBySkill{10, 32, 48};
    static constexpr int movesWithShots = 3;
    static constexpr std::size_t mostShots = 16; ///< for each move

    template <typename Visit>
    void forEachOf(const Squares& squares, Visit visit) const
    {
        constexpr int wordBits = 64;
        for (int first = 0; first < m_layout.size(); first += wordBits) {
            for (const int bit : EachBit((squares >> first & Squares(~Bits{0})).to_ullong()))
                visit(first + bit);
        }
    }

    /// Of those from `first` on. Chance picks them, which also varies the games.
    static void keepSome(std::vector<Guess>& guesses, std::size_t first, std::size_t most, Random& dice)
    {
        dice.shuffle(guesses.begin() + static_cast<std::ptrdiff_t>(first), guesses.end());
        guesses.resize(std::min(guesses.size(), first + most));
    }

    [[nodiscard]] Position afterMove(Position position, const Action& move) const
    {
        const Squares ends = Squares().set(m_layout.indexOf(move.by)).set(m_layout.indexOf(move.at));
        position.free ^= ends;
        position.own ^= ends;
        return position;
    }

    void addShots(Position moved, Action volley, Random& dice, std::vector<Guess>& guesses) const
    {
        const std::size_t first = guesses.size();
        forEachOf(slideFrom(Squares().set(m_layout.indexOf(volley.at)), moved.free), [&](int shot) {
            volley.extra = shot;
            guesses.push_back({volley});
        });
        keepSome(guesses, first, mostShots, dice);
        for (Guess& guess : std::span(guesses).subspan(first)) {
            moved.free.reset(guess.action.extra);
            guess.worth = worthOf(moved);
            moved.free.set(guess.action.extra);
        }
    }

    /// The free squares that one move reaches.
    [[nodiscard]] Squares slideFrom(const Squares& from, const Squares& free) const
    {
        Squares reached;
        const auto slide = [&](std::size_t shift, const Squares& openOnward, const Squares& openBack) {
            for (Squares on = from, back = from; (on | back).any(); reached |= on | back) {
                on = on << shift & openOnward;
                back = back >> shift & openBack;
            }
        };
        const Squares rightward = free & m_pastLeft;
        const Squares leftward = free & m_beforeRight;
        slide(1, rightward, leftward);
        slide(m_width - 1, leftward, rightward);
        slide(m_width, free, free);
        slide(m_width + 1, rightward, leftward);
        return reached;
    }

    /// The free squares that a move of one square reaches.
    [[nodiscard]] Squares stepFrom(const Squares& from, const Squares& free) const
    {
        const Squares row = from | (from << 1U & m_pastLeft) | (from >> 1U & m_beforeRight);
        return (row | row << m_width | row >> m_width) & free;
    }

    /// The squares that its own side reaches first, less those that the rival does.
    template <typename Spread>
    static int territoryOf(const Position& position, Spread spread)
    {
        Squares own = position.own;
        Squares rivals = position.rivals;
        Squares owned;
        Squares lost;
        for (Squares open = position.free; open.any() && (own | rivals).any(); open &= ~(own | rivals)) {
            own = spread(own) & open;
            rivals = spread(rivals) & open;
            owned |= own & ~rivals;
            lost |= rivals & ~own;
        }
        return static_cast<int>(owned.count()) - static_cast<int>(lost.count());
    }

    /// With the rival to move.
    [[nodiscard]] int worthOf(const Position& position) const
    {
        const auto steps = [&](const Squares& from) { return stepFrom(from, position.free); };
        const auto slides = [&](const Squares& from) { return slideFrom(from, position.free); };
        if (steps(position.rivals).none())
            return sureWorth;
        return 2 * territoryOf(position, slides) + territoryOf(position, steps);
    }

    const board::Layout& m_layout;
    Skill m_skill;
    std::size_t m_width;
    Squares m_pastLeft;
    Squares m_beforeRight;
    std::vector<Guess> m_moves;
};

} // namespace

std::unique_ptr<Intuition> makeBarrageIntuition(const board::Layout& layout, Skill skill)
{
    return board::withRoomFor(layout.size(), [&]<std::size_t Most>() -> std::unique_ptr<Intuition> {
        return std::make_unique<BarrageIntuition<Most>>(layout, skill);
    });
}

} // namespace hexwright::barrage
