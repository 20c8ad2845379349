#include "rules/citadel/tower.h"

namespace hexwright::citadel {

Tower::Tower(const board::Layout& layout)
    : m_settings(optionTable().read(layout.scenario.options)), m_box(layout.box), m_width(m_box.width() + 2),
      m_steps{-m_width - 1, -m_width, -m_width + 1, -1, 1, m_width - 1, m_width, m_width + 1},
      m_spots(static_cast<std::size_t>(m_width) * (m_box.height() + 2)), m_mines{m_settings.mines, m_settings.mines}
{
    for (int index = 0; index < layout.size(); ++index) {
        const Cell cell = layout.cells[index];
        const board::Occupant holds = layout.opening[index];
        if (holds == board::Occupant::Blocked)
            continue;
        const int level = std::clamp<int>(layout.scenario.tiles.at(cell).level, 1, m_settings.levels);
        m_spots[spotOf(cell)] = {static_cast<std::uint8_t>(level), holds};
        if (holds != board::Occupant::Nothing)
            m_climbers[static_cast<int>(holds)].push_back(spotOf(cell));
    }
}

int Tower::spotOf(Cell cell) const
{
    return m_box.contains(cell) ? (cell.r - m_box.min.r + 1) * m_width + cell.q - m_box.min.q + 1 : 0;
}

int Tower::heightOf(int seat) const
{
    int height = 0;
    for (const int spot : climbersOf(seat))
        height = std::max(height, level(spot));
    return height;
}

void Tower::play(int seat, const Turn& turn)
{
    moveClimber(seat, turn.from, turn.to);
    doWork(seat, turn, 1);
}

void Tower::takeBack(int seat, const Turn& turn)
{
    doWork(seat, turn, -1);
    moveClimber(seat, turn.to, turn.from);
}

void Tower::moveClimber(int seat, int from, int to)
{
    std::swap(m_spots[from].holds, m_spots[to].holds);
    *std::ranges::find(m_climbers[board::sideOf(seat)], from) = to;
}

void Tower::doWork(int seat, const Turn& turn, int times)
{
    const auto lift = [&](int spot, int levels) {
        m_spots[spot].level = static_cast<std::uint8_t>(level(spot) + levels);
    };
    if (turn.work == Work::Raise) {
        lift(turn.target, times);
    } else if (turn.work == Work::Undermine) {
        lift(turn.target, -times);
        lift(turn.to, times);
        m_mines[board::sideOf(seat)] -= times;
    }
}

void Tower::addTo(Hasher& hasher) const
{
    constexpr std::size_t spotsAWord = 10;
    hasher.add(m_mines[0] * 256 + m_mines[1]);
    for (std::size_t first = 0; first < m_spots.size(); first += spotsAWord) {
        std::uint64_t word = 0;
        for (const Spot spot : std::span(m_spots).subspan(first, std::min(spotsAWord, m_spots.size() - first)))
            word = word << 6U | std::uint64_t{spot.level} << 2U | static_cast<std::uint64_t>(spot.holds);
        hasher.add(word);
    }
}

} // namespace hexwright::citadel
