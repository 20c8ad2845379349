#include "generate/base_places.h"
#include "generate/land_mask.h"
#include "generate/sizes.h"
#include "grid/footprints.h"

#include <utility>

namespace hexwright::generate {
namespace {

/// One of the rectangle's two directions, and the three lanes that lie across it.
struct Axis {
    int hexes = 0;
    int unit = 1; ///< steps of a Spot in one hex
    std::array<Span, 3> lanes;

    [[nodiscard]] int last() const { return hexes * unit - 1; }
    /// One of the four stretches that the lanes leave.
    [[nodiscard]] Span gap(int index) const
    {
        return {index == 0 ? 0 : lanes[index - 1].high + 1, index == 3 ? last() : lanes[index].low - 1};
    }
    [[nodiscard]] int fromEnd(bool farEnd, int depth) const { return farEnd ? last() - depth : depth; }
};

/// One try at a layout. Nothing here makes two draws in one expression, whose order C++ leaves open.
class Draft {
public:
    Draft(const Recipe& recipe, UnrealRandom& stream)
        : m_recipe(recipe), m_stream(stream), m_fold(recipe, {(recipe.width - 1) / 2 * 2, 2 * recipe.height - 2}),
          m_x{m_fold.flipsX ? m_fold.sum.x + 1 : recipe.width, 1}, m_y{recipe.height, 2}, m_land(m_x.hexes, m_y.hexes)
    {
    }

    Scenario draw()
    {
        drawLanes(m_x, m_fold.flipsX);
        drawLanes(m_y, m_fold.flipsY);
        for (const bool farEnd : {false, true})
            cutCoast(m_x, m_y, farEnd);
        for (const bool farEnd : {false, true})
            cutCoast(m_y, m_x, farEnd);
        // The first inner block is in the half that every symmetry keeps.
        const int sureHole = m_stream.between(0, m_recipe.symmetry == SymmetryKind::None ? 3 : 0);
        for (int column = 0; column < 4; ++column) {
            for (int row = 0; row < 4; ++row)
                cutBlock(column, row, column == 1 + sureHole / 2 && row == 1 + sureHole % 2);
        }
        m_land.makeSymmetric(m_fold);

        Scenario map;
        map.rules = m_recipe.rules;
        map.pointy = m_recipe.pointy;
        const Axis& down = map.pointy ? m_x : m_y;
        const Axis& across = map.pointy ? m_y : m_x;
        for (int index = 0; const char* name : {"West", "Centre", "East"})
            map.lanes.push_back(paveLane(name, down, across, index++));
        for (int index = 0; const char* name : {"North", "Middle", "South"})
            map.lanes.push_back(paveLane(name, across, down, index++));
        m_land.tidy();
        map.tiles = m_land.tiles(map.pointy);
        return map;
    }

private:
    [[nodiscard]] ScreenSpot spotAt(const Axis& first, int onFirst, int onOther) const
    {
        return &first == &m_x ? ScreenSpot{onFirst, onOther} : ScreenSpot{onOther, onFirst};
    }

    void drawLanes(Axis& axis, bool symmetric)
    {
        const int sway = (axis.hexes - 9) / 10;
        const int widest = std::min(m_recipe.laneWidth, 1 + std::min(m_x.hexes, m_y.hexes) / 20);
        const int outer = ((axis.hexes - 1) * 26 + 50) / 100;
        for (int index = 0; index < 3; ++index) {
            const int width = m_stream.between(std::max(widest - 1, 1), widest);
            const int reach = index == 1 ? sway / 2 : sway;
            const int middle = (index == 1 ? (axis.hexes - 1) / 2 : outer) + m_stream.between(-reach, reach);
            const int low = index == 2 ? axis.hexes - 1 - middle - width / 2 : middle - (width - 1) / 2;
            axis.lanes[index] = {low * axis.unit, (low + width) * axis.unit - 1};
        }
        if (symmetric) {
            const int centre = (axis.hexes - 1) * axis.unit / 2;
            const int half = std::max((axis.lanes[1].length() - 1) / 2, axis.unit - 1);
            axis.lanes[1] = {centre - half, centre + half};
            axis.lanes[2] = {2 * centre - axis.lanes[0].high, 2 * centre - axis.lanes[0].low};
        }
    }

    /// Cuts one side to a depth that runs straight from knot to knot.
    void cutCoast(const Axis& along, const Axis& inwards, bool farEnd)
    {
        const int deepest = inwards.hexes * inwards.unit * m_recipe.roughness / 500;
        const int stride = std::max(3, along.hexes / 9) * along.unit;
        int to = m_stream.between(0, deepest);
        for (int knot = 0; knot <= along.last(); knot += stride) {
            const int from = std::exchange(to, m_stream.between(0, deepest));
            for (int step = 0; step < stride; ++step) {
                for (int depth = 0; depth < (from * (stride - step) + to * step) / stride; ++depth) {
                    if (const ScreenSpot spot = spotAt(along, knot + step, inwards.fromEnd(farEnd, depth));
                        spot.isHex())
                        m_land.cut(spot);
                }
            }
        }
    }

    /// Between half and all of `percent` of a length.
    int drawShare(int length, int percent)
    {
        const int most = length * percent / 100;
        return m_stream.between(most / 2, most);
    }

    /// The lanes part the map into four by four blocks.
    void cutBlock(int column, int row, bool sureHole)
    {
        const bool atSide = column % 3 == 0;
        const bool atEnd = row % 3 == 0;
        if (atSide && atEnd)
            cutCorner(column, row);
        else if (atEnd)
            cutShore(m_x, column, m_y, row);
        else if (atSide)
            cutShore(m_y, row, m_x, column);
        else if (m_stream.chance(sureHole ? 100 : m_recipe.holes * 5 / 4) && m_recipe.holes > 0)
            cutHole(m_x.gap(column), m_y.gap(row));
    }

    void cutCorner(int column, int row)
    {
        const int wide = drawShare(m_x.gap(column).length(), m_recipe.roughness * 5 / 2);
        const int high = drawShare(m_y.gap(row).length(), m_recipe.roughness * 5 / 2);
        m_land.forEachIn(m_x.gap(column), m_y.gap(row), [&](ScreenSpot spot) {
            if (m_x.fromEnd(column == 3, spot.x) * high + m_y.fromEnd(row == 3, spot.y) * wide < wide * high)
                m_land.cut(spot);
        });
    }

    /// A bay or, if the block is deep enough to leave a base its room, a hole in its inner half.
    void cutShore(const Axis& along, int index, const Axis& inwards, int end)
    {
        const Span shore = along.gap(index);
        const Span block = inwards.gap(end);
        if (m_stream.chance(m_recipe.roughness * 3 / 4)) {
            const int wide = drawShare(shore.length(), 35);
            const int deep = drawShare(block.length(), m_recipe.roughness * 5 / 4);
            m_land.cutEllipse(spotAt(along, (shore.low + shore.high) / 2, inwards.fromEnd(end == 3, 0)),
                              spotAt(along, wide, deep));
        } else if (block.length() >= 10 * inwards.unit && m_stream.chance(m_recipe.holes)) {
            const int margin = block.length() * 3 / 5;
            const Span inner = end == 0 ? Span{margin, block.high} : Span{block.low, block.high - margin};
            const bool level = &along == &m_x;
            cutHole(level ? shore : inner, level ? inner : shore);
        }
    }

    /// Three ellipses that mostly overlap.
    void cutHole(Span xs, Span ys)
    {
        const auto drawCentre = [this](Span span, int radius) {
            const int margin = std::min(radius + span.length() / 6, (span.length() - 1) / 2);
            return m_stream.between(span.low + margin, span.high - margin);
        };
        for (int part = 0; part < 3; ++part) {
            const int wide = drawShare(xs.length(), 10 + m_recipe.holes / 3);
            const int high = std::max(drawShare(ys.length(), 10 + m_recipe.holes / 3), 1);
            const int x = drawCentre(xs, wide);
            const int y = drawCentre(ys, high);
            m_land.cutEllipse({x, y}, {wide, high});
        }
    }

    /// A lane runs from coast to coast, and at least over its three crossings. What was cut between comes back.
    Lane paveLane(const char* name, const Axis& along, const Axis& across, int index)
    {
        const Span band = across.lanes[index];
        const auto forEachAbreast = [&](int position, auto visit) {
            for (int side = band.low; side <= band.high; ++side) {
                if (const ScreenSpot spot = spotAt(along, position, side); spot.isHex())
                    visit(spot);
            }
        };
        Span run{along.lanes[0].low, along.lanes[2].high};
        for (int position = 0; position <= along.last(); ++position) {
            forEachAbreast(position, [&](ScreenSpot spot) {
                if (m_land.has(spot))
                    run = {std::min(run.low, position), std::max(run.high, position)};
            });
        }
        Lane lane{.name = name,
                  .axis = (&along == &m_y) != m_recipe.pointy ? LaneAxis::Vertical : LaneAxis::Horizontal,
                  .width = band.length() / across.unit};
        for (int position = run.low; position <= run.high; ++position) {
            forEachAbreast(position, [&](ScreenSpot spot) {
                m_land.keep(spot);
                lane.hexes.push_back(spot.hex(m_recipe.pointy));
            });
        }
        return lane;
    }

    Recipe m_recipe;
    UnrealRandom& m_stream;
    SeatSymmetry m_fold;
    Axis m_x;
    Axis m_y;
    LandMask m_land;
};

} // namespace

Scenario layOut(const Recipe& recipe)
{
    checkParameters(recipe);
    checkFit(recipe);
    // A layout that pushes a seat far from its place is drawn again. The later tries are smoother, the last a
    // rectangle.
    constexpr int lastTry = 15;
    constexpr int smootherTries = 10;
    const int tolerated = std::max(3, std::max(recipe.width, recipe.height) / 8);
    // Deep bays can leave a small map no room near its coast, and a base in the middle has enemies all round.
    const auto isInland = [&](Cell base) {
        const Cell middle = cellOnScreen({GridKind::Hex, recipe.pointy}, recipe.width / 2, recipe.height / 2);
        return recipe.players > 2 && hexDistance(base, middle) < std::min(recipe.width, recipe.height) * 3 / 10;
    };
    UnrealRandom stream = streamOf(recipe.seed, Step::Layout);
    for (int tries = 0;; ++tries) {
        Recipe smoother = recipe;
        smoother.roughness = recipe.roughness * std::min(lastTry - tries, smootherTries) / smootherTries;
        if (recipe.pointy) // see ScreenSpot
            std::swap(smoother.width, smoother.height);
        Scenario map = Draft(smoother, stream).draw();
        if (tries == lastTry)
            return map;
        if (const auto places = findBasePlaces(map, recipe, {}); places && !places->offLane &&
                                                                 places->worstMiss <= tolerated &&
                                                                 std::ranges::none_of(places->bases, isInland))
            return map;
    }
}

} // namespace hexwright::generate
