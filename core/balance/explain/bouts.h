#pragma once

#include "balance/explain/explanation.h"

namespace hexwright::balance {

/// What is played against its like.
enum class Contest { Heroes, Plans };

constexpr auto namesOf(Contest /*tag*/)
{
    return std::to_array<std::string_view>({"heroes", "plans"});
}

/// Each two heroes that the starts offer, and each two plans, both ways round. A lone team plays each by itself.
/// A plan is a style of play, or the batch's bot without one kind of spending. That bot also plays as it likes.
std::vector<Bout> boutsOf(const Batch& batch);

/// What the bouts of one contest came to. Entrants are known by their place in `titles`.
class BoutStandings {
public:
    BoutStandings(const Explanation& explanation, Contest contest);

    /// Of those that have had games.
    [[nodiscard]] const std::vector<Message>& titles() const { return m_titles; }
    /// Of the entrant with this label, if it has had games.
    [[nodiscard]] std::optional<std::size_t> placeOf(const std::string& label) const;
    /// Every bout has had games.
    [[nodiscard]] bool allTookPart() const { return m_allTookPart; }
    [[nodiscard]] bool ofLoneTeam() const { return m_loneTeam; }
    /// The share of their games that `one` won. Nothing unless they have met both ways round.
    [[nodiscard]] std::optional<Estimate> rateAgainst(std::size_t one, std::size_t other) const;
    /// Of a lone team.
    [[nodiscard]] Estimate rateAlone(std::size_t one, double z = z95) const;
    /// By more than noise, allowing for so many such claims.
    [[nodiscard]] bool beats(std::size_t one, std::size_t other, int claims) const;

private:
    struct Score {
        std::int64_t games = 0;
        std::int64_t wins = 0;
        std::int64_t defeats = 0;
    };

    [[nodiscard]] std::optional<Score> scoreAgainst(std::size_t one, std::size_t other) const;

    bool m_loneTeam;
    bool m_allTookPart = true;
    std::vector<Message> m_titles;
    std::map<std::string, std::size_t> m_places; ///< by label
    /// By who had the first team, and who the second. Alone, an entrant is both.
    std::map<std::pair<std::size_t, std::size_t>, Score> m_scores;
};

} // namespace hexwright::balance
