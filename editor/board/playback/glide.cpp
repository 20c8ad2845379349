#include "playback/glide.h"

#include "render/shapes.h"

namespace hexwright {
namespace {

const Token* sameUnitAmong(const std::vector<Token>& tokens, const Token& unit)
{
    const auto same =
        std::ranges::find_if(tokens, [&](const Token& token) { return token.id == unit.id && isUnit(token.kind); });
    return same == tokens.end() || !isUnit(unit.kind) ? nullptr : &*same;
}

} // namespace

void Glide::follow(const BoardView& board, Cues cues, int tick)
{
    const auto state = [](const Token& token) { return std::tie(token.id, token.at, token.hp); };
    m_tiling = board.tiling();
    if (std::ranges::equal(board.tokens, m_after, {}, state, state))
        return;
    std::map<int, std::array<QPointF, 3>> courses;
    for (const Token& old : m_after) {
        const Token* now = sameUnitAmong(board.tokens, old);
        const QPointF seen = placeOf(old);
        const QPointF to = pointOf(m_tiling, now == nullptr ? old.at : now->at);
        if (seen != to)
            courses[old.id] = {seen, (pointOf(m_tiling, old.at) + to) / 2, to};
    }
    m_courses = std::move(courses);
    m_before = std::exchange(m_after, board.tokens);
    m_cues = std::move(cues);
    m_tick = tick;
    m_clock.start();
}

Animation Glide::restOf(const std::vector<Token>& tokens) const
{
    const double passed = progress();
    if (passed >= 2)
        return {};
    std::vector<Token> before = m_before;
    for (Token& token : before) {
        if (const Token* now = sameUnitAmong(tokens, token))
            token.active = now->active;
    }
    Animation animation{{beatBetween(std::move(before), tokens, m_cues).value_or(Beat{tokens}), Beat{tokens}},
                        2 * m_tick,
                        static_cast<int>(passed * m_tick),
                        true};
    addCourses(animation.beats[0], 0);
    addCourses(animation.beats[1], 1);
    return animation;
}

QPointF Glide::placeOf(const Token& unit) const
{
    const auto course = m_courses.find(unit.id);
    const double passed = progress();
    if (course == m_courses.end() || !isUnit(unit.kind) || passed >= 2)
        return pointOf(m_tiling, unit.at);
    const int tick = passed < 1 ? 0 : 1;
    return QLineF(course->second.at(tick), course->second.at(tick + 1)).pointAt(passed - tick);
}

double Glide::progress() const
{
    return m_tick == 0 ? 2 : std::min(static_cast<double>(m_clock.elapsed()) / m_tick, 2.0);
}

void Glide::addCourses(Beat& beat, int tick) const
{
    const auto glides = [this](const Token& token) { return isUnit(token.kind) && m_courses.contains(token.id); };
    for (const Token& token : beat.still) {
        const Pose pose{token, placeInStack({&token, 1}, 0), true};
        if (glides(token))
            beat.motions.push_back({pose, pose, {token.at}});
    }
    std::erase_if(beat.still, glides);
    for (Motion& motion : beat.motions) {
        if (const Token& token = motion.last().token; glides(token))
            motion.course = QLineF(m_courses.at(token.id).at(tick), m_courses.at(token.id).at(tick + 1));
    }
    beat.milliseconds = m_tick;
}

} // namespace hexwright
