#include "playlog/known_rows.h"

#include "playlog/row_memory.h"
#include "playlog/row_order.h"
#include "table/table.h"

#include <map>

namespace hexwright {
namespace {

/// Where a game of the project came from, as seen from the table at hand.
enum class Origin {
    Kept,      ///< this table, which still has most of its rows
    Rewritten, ///< this file, though many of its rows have changed or gone
    Copied,    ///< another file, most of whose rows this one has
    Listed,    ///< anywhere, but this table is an export that had it
    Unknown,   ///< the editor, or a table that may be this one
    Elsewhere, ///< another table
};

/// How many of two games' fields agree and disagree. One that either leaves empty does neither.
struct RowLikeness {
    int same = 0;
    int different = 0;
    bool sameDate = false;
    bool otherDate = false;

    RowLikeness(const PlaytestRow& row, const Playtest& game)
    {
        const Playtest& typed = row.playtest;
        compare(typed.date, game.date);
        sameDate = same > 0;
        otherDate = different > 0;
        compare(std::pair(typed.ending, typed.winners), std::pair(game.ending, game.winners));
        compare(typed.rounds, game.rounds);
        compare(typed.seconds, game.seconds);
        if (typed.notes == game.notes || (!typed.notes.starts_with(game.notes) && !game.notes.starts_with(typed.notes)))
            compare(typed.notes, game.notes);
        // That these agree says little.
        different += typed.scenario == game.scenario ? 0 : 1;
        different += typed.seats == game.seats || typed.seats == 0 || game.seats == 0 ? 0 : 1;
        different += row.revisionAssumed || typed.revision == game.revision ? 0 : 1;
    }

    /// In a table that is otherwise as it was, a row that has gone has most likely been edited.
    [[nodiscard]] bool showsEdit(RowDistance distance) const
    {
        if (distance == RowDistance::Moved)
            return different <= 1 && same >= (otherDate ? 3 : 2);
        const bool inItsPlace = distance == RowDistance::InItsPlace;
        if (otherDate)
            return different == 1 ? inItsPlace || same >= 2 : inItsPlace && same > different;
        return inItsPlace ? same > 0 || different <= 1 : same > 0 && same >= different;
    }

    /// A file may also be filled afresh for each evening.
    [[nodiscard]] bool provesEdit(bool inItsPlace) const
    {
        if (different == 0)
            return same >= (inItsPlace ? 1 : 2);
        return different == 1 && inItsPlace && (sameDate || same >= (otherDate ? 3 : 2));
    }

private:
    template <typename Value>
    void compare(const Value& a, const Value& b)
    {
        if (a != Value() && b != Value())
            ++(a == b ? same : different);
    }
};

/// Not a running number, which another table would use too.
bool isUniqueId(std::string_view id)
{
    constexpr std::ptrdiff_t fewestDigits = 5;
    return std::ranges::count_if(id, [](char letter) { return letter >= '0' && letter <= '9'; }) >= fewestDigits;
}

/// Games with a replay arrive by themselves, so one that an export lacks is no sign of an edited row. It takes the same
/// seconds, or else the same date, winner and rounds.
bool mayBeRowOf(const Playtest& row, const Playtest& game)
{
    if (game.replay.empty() || (game.seconds && row.seconds == game.seconds))
        return true;
    const bool isFinished = game.ending != Ending::Unknown;
    return row.date == game.date &&
           (isFinished ? row.winners == game.winners && row.rounds == game.rounds : row.revision == game.revision);
}

class RowMatcher {
public:
    RowMatcher(const PlaytestRows& table, const Project& project)
        : m_table(table), m_games(*project.playtests), m_origins(m_games.size(), Origin::Unknown),
          m_taken(m_games.size()), m_unchanged(table.rows.size())
    {
        m_matches.rows.resize(table.rows.size());
        recall(earlierTables(project, table));
    }

    RowMatches match()
    {
        matchAlike(true);
        m_matches.allAlike =
            std::ranges::all_of(m_matches.rows, [](const RowMatch& row) { return row.game.has_value(); });
        findUnchangedRows();
        claimUnrememberedGames();
        matchIds();
        for (const int mostDifferences : {0, 1, 3})
            matchEdited(mostDifferences, false);
        keepGamesOfRefilledFile();
        matchAlike(false);
        // What is left of the unchanged rows may be games that have been corrected in the editor.
        for (const int mostDifferences : {0, 1, 3})
            matchEdited(mostDifferences, true);
        for (std::size_t game = 0; game < m_games.size(); ++game)
            m_matches.withoutRow +=
                !m_taken[game] && (m_origins[game] == Origin::Kept || m_origins[game] == Origin::Copied) ? 1 : 0;
        return m_matches;
    }

private:
    [[nodiscard]] Origin originIn(const EarlierTable& earlier) const
    {
        if (earlier.isKept() && (earlier.isSameFile || m_table.isExported))
            return Origin::Kept;
        if (earlier.isSameFile)
            return Origin::Rewritten;
        if (2 * earlier.shared > earlier.rows.size())
            return Origin::Copied;
        return 2 * earlier.shared > m_table.rows.size() ? Origin::Unknown : Origin::Elsewhere;
    }

    void recall(const std::vector<EarlierTable>& tables)
    {
        using Key = std::pair<std::uint64_t, std::string_view>;
        std::map<Key, std::multiset<Origin>> origins;
        const bool knowsFile = std::ranges::any_of(tables, &EarlierTable::isSameFile);
        const EarlierTable* last = nullptr;
        for (const EarlierTable& earlier : tables) {
            for (const std::uint64_t print : earlier.rows)
                origins[{print, earlier.scenario}].insert(originIn(earlier));
            if (knowsFile ? earlier.isSameFile : earlier.isKept())
                last = &earlier;
        }
        for (std::size_t game = 0; game < m_games.size(); ++game) {
            m_prints.push_back(fingerprintOfGame(m_games[game]));
            auto& ofItsScenario = origins[{m_prints.back(), m_games[game].scenario}];
            auto& ofAny = origins[{m_prints.back(), std::string_view()}];
            const bool isOfAny = ofItsScenario.empty() || (!ofAny.empty() && *ofAny.begin() < *ofItsScenario.begin());
            if (auto& left = isOfAny ? ofAny : ofItsScenario; !left.empty())
                m_origins[game] = left.extract(left.begin()).value();
            else
                m_unremembered.insert(game);
        }
        if (last != nullptr)
            m_lastRows.insert(last->rows.begin(), last->rows.end());
        // An export has the order of the project.
        if (last != nullptr && (knowsFile || !m_table.isExported))
            m_lastOrder = last->rows;
    }

    [[nodiscard]] bool isOpen(std::size_t row) const { return !m_matches.rows[row].game; }

    void pair(std::size_t row, std::size_t game, bool corrects)
    {
        m_matches.rows[row] = {game, corrects};
        m_taken[game] = true;
    }

    /// An assumed revision does not count, since every import makes a newer one. Without `withNotes`, only games
    /// that have a date and minutes to tell them by are matched.
    void matchAlike(bool withNotes)
    {
        for (const bool withRevision : {true, false}) {
            const auto keyOf = [&](const Playtest& game) {
                return std::tuple(game.seconds, game.rounds, game.date, game.scenario, game.seats, game.ending,
                                  game.winners, withRevision ? game.revision : std::string(),
                                  withNotes ? trimmedText(game.notes) : idIn(game));
            };
            std::map<decltype(keyOf({})), std::set<std::pair<Origin, std::size_t>>> games;
            for (std::size_t game = 0; game < m_games.size(); ++game) {
                if (!m_taken[game] && isIdentifiable(game, withNotes, withRevision))
                    games[keyOf(m_games[game])].emplace(m_origins[game], game);
            }
            for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
                if (!isOpen(row) || m_table.rows[row].revisionAssumed == withRevision)
                    continue;
                if (const auto alike = games.find(keyOf(m_table.rows[row].playtest));
                    alike != games.end() && !alike->second.empty())
                    pair(row, alike->second.extract(alike->second.begin()).value().second, false);
            }
        }
    }

    [[nodiscard]] bool isIdentifiable(std::size_t game, bool withNotes, bool withRevision) const
    {
        const bool isDistinct = !m_games[game].date.empty() && m_games[game].seconds;
        if (m_origins[game] == Origin::Elsewhere)
            return withNotes && (isDistinct || (withRevision && m_table.isExported));
        return withNotes || isDistinct;
    }

    void findUnchangedRows()
    {
        for (const bool open : {false, true}) {
            for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
                if (isOpen(row) == open)
                    m_unchanged[row] = !m_lastRows.extract(fingerprintOfGame(m_table.rows[row].playtest)).empty();
            }
        }
    }

    /// A table that has most of some games is taken to be the list of them all.
    void claimUnrememberedGames()
    {
        std::set<std::string_view> scenarios;
        for (const PlaytestRow& row : m_table.rows)
            scenarios.insert(row.playtest.scenario);
        std::vector<std::size_t> games;
        for (std::size_t game = 0; game < m_games.size(); ++game) {
            const bool mayBeTyped = m_unremembered.contains(game) && m_games[game].replay.empty();
            if (scenarios.contains(m_games[game].scenario) && (m_table.isExported || mayBeTyped))
                games.push_back(game);
        }
        const auto taken = std::ranges::count_if(games, [&](std::size_t game) { return m_taken[game]; });
        if (2 * taken < std::ssize(games) && (!m_table.isExported || m_table.rows.size() < games.size()))
            return;
        const Origin claimed = 2 * taken > std::ssize(games) ? Origin::Kept : Origin::Rewritten;
        for (const std::size_t game : games) {
            if (m_origins[game] >= Origin::Unknown)
                m_origins[game] = m_table.isExported ? Origin::Listed : claimed;
        }
    }

    [[nodiscard]] std::string idIn(const Playtest& game) const
    {
        const std::string notes = "; " + game.notes;
        const std::string before = "; " + m_table.idHeading + ": ";
        const std::size_t at = m_table.idHeading.empty() ? std::string::npos : notes.rfind(before);
        if (at == std::string::npos)
            return {};
        const std::string rest = notes.substr(at + before.size());
        return rest.substr(0, rest.find("; "));
    }

    void matchIds()
    {
        std::map<std::string, std::size_t> games;
        for (std::size_t game = 0; game < m_games.size(); ++game) {
            if (!m_taken[game])
                games[idIn(m_games[game])] = game;
        }
        games.erase("");
        for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
            const PlaytestRow& typed = m_table.rows[row];
            const auto found = games.find(typed.id);
            if (!isOpen(row) || found == games.end() || m_taken[found->second])
                continue;
            const RowLikeness likeness(typed, m_games[found->second]);
            if (isUniqueId(typed.id) ||
                (likeness.sameDate && likeness.different <= 1 && m_origins[found->second] != Origin::Elsewhere))
                pair(row, found->second, !m_unchanged[row]);
        }
    }

    /// The games that a row may have been, found without comparing it to each.
    class Shortlist {
    public:
        void add(std::size_t place, const Playtest& game)
        {
            m_byDate[game.date].insert(place);
            m_byLength[{game.rounds, game.seconds}].insert(place);
        }
        void remove(std::size_t place, const Playtest& game)
        {
            m_byDate[game.date].erase(place);
            m_byLength[{game.rounds, game.seconds}].erase(place);
        }
        std::vector<std::size_t> like(const Playtest& game)
        {
            constexpr std::size_t enough = 16;
            std::vector<std::size_t> places;
            for (const auto* alike : {&m_byDate[game.date], &m_byLength[{game.rounds, game.seconds}]})
                std::copy_n(alike->begin(), std::min(enough, alike->size()), std::back_inserter(places));
            return places;
        }

    private:
        std::map<std::string, std::set<std::size_t>> m_byDate;
        std::map<std::pair<std::optional<int>, std::optional<int>>, std::set<std::size_t>> m_byLength;
    };

    [[nodiscard]] bool wasEditedInto(std::size_t game, std::size_t place, RowDistance distance, int most) const
    {
        const PlaytestRow& row = m_table.rows[place];
        const RowLikeness likeness(row, m_games[game]);
        if (m_taken[game] || likeness.different > most || (m_origins[game] == Origin::Listed && row.revisionAssumed))
            return false;
        if (!mayBeRowOf(row.playtest, m_games[game]))
            return false;
        if (isUniqueId(row.id) && !idIn(m_games[game]).empty())
            return false;
        if (row.scenarioAssumed && row.playtest.scenario != m_games[game].scenario && !m_unremembered.contains(game))
            return false;
        // Such a row replaces nothing, and the editor's change has left no trace of where its game stood.
        if (m_unchanged[place])
            return likeness.showsEdit(distance == RowDistance::InItsPlace ? distance : RowDistance::Near);
        if (distance == RowDistance::Apart)
            return false;
        if (m_origins[game] == Origin::Rewritten)
            return likeness.provesEdit(distance == RowDistance::InItsPlace);
        return likeness.showsEdit(m_origins[game] == Origin::Copied ? RowDistance::Moved : distance);
    }

    /// The games that may have come from this table, in the order that it had.
    [[nodiscard]] std::vector<std::size_t> ownGames(bool ofUnchangedRows) const
    {
        std::multimap<std::uint64_t, std::size_t> left;
        for (std::size_t game = 0; game < m_games.size(); ++game) {
            if (m_origins[game] < Origin::Unknown || (ofUnchangedRows && m_unremembered.contains(game)))
                left.emplace(m_prints[game], game);
        }
        std::vector<std::size_t> own;
        for (const std::uint64_t print : ofUnchangedRows ? std::span<const std::uint64_t>() : m_lastOrder) {
            if (const auto found = left.lower_bound(print); found != left.end() && found->first == print)
                own.push_back(left.extract(found).mapped());
        }
        const auto ordered = std::ssize(own);
        for (const auto& [print, game] : left)
            own.push_back(game);
        std::sort(own.begin() + ordered, own.end());
        return own;
    }

    void matchEdited(int mostDifferences, bool ofUnchangedRows)
    {
        const std::vector<std::size_t> own = ownGames(ofUnchangedRows);
        std::vector<RowOrder::Fingerprint> ownPrints(m_games.size());
        std::vector<std::uint64_t> before;
        Shortlist shortlist;
        for (const std::size_t game : own) {
            ownPrints[game] = before.emplace_back(m_prints[game]);
            if (!m_taken[game])
                shortlist.add(game, m_games[game]);
        }
        const auto printOf = [&](const RowMatch& row) { return row.game ? ownPrints[*row.game] : std::nullopt; };
        std::vector<RowOrder::Fingerprint> now;
        std::ranges::transform(m_matches.rows, std::back_inserter(now), printOf);
        RowOrder order(std::move(before), now);
        for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
            if (isOpen(row) && m_unchanged[row] == ofUnchangedRows)
                pairEdited(row, own, order, shortlist, mostDifferences);
            order.pass(printOf(m_matches.rows[row]));
        }
    }

    void pairEdited(std::size_t row, std::span<const std::size_t> own, const RowOrder& order, Shortlist& shortlist,
                    int mostDifferences)
    {
        std::vector<std::size_t> games = shortlist.like(m_table.rows[row].playtest);
        if (const std::optional<std::size_t> place = order.place())
            games.insert(games.begin(), own[*place]);
        for (const std::size_t game : games) {
            if (wasEditedInto(game, row, order.distanceTo(m_prints[game]), mostDifferences)) {
                pair(row, game, !m_unchanged[row]);
                shortlist.remove(game, m_games[game]);
                return;
            }
        }
    }

    /// Where half of a file's games have left no trace, a row that resembles one of the others does so by chance.
    void keepGamesOfRefilledFile()
    {
        std::int64_t balance = 0;
        for (std::size_t game = 0; game < m_games.size(); ++game) {
            if (m_origins[game] == Origin::Rewritten)
                balance += m_taken[game] ? 1 : -1;
        }
        for (std::size_t row = 0; row < m_table.rows.size() && balance <= 0; ++row) {
            const std::optional<std::size_t> game = m_matches.rows[row].game;
            if (game && m_origins[*game] == Origin::Rewritten && !isUniqueId(m_table.rows[row].id) &&
                RowLikeness(m_table.rows[row], m_games[*game]).different > 0) {
                m_taken[*game] = false;
                m_matches.rows[row] = {};
            }
        }
    }

    const PlaytestRows& m_table;
    const std::vector<Playtest>& m_games;
    std::vector<Origin> m_origins;
    std::vector<bool> m_taken;
    std::vector<bool> m_unchanged; ///< by row: it is as it was at the last import
    std::set<std::size_t> m_unremembered;
    std::vector<std::uint64_t> m_prints; ///< by game
    Fingerprints m_lastRows;
    std::vector<std::uint64_t> m_lastOrder;
    RowMatches m_matches;
};

} // namespace

RowMatches matchRows(const PlaytestRows& table, const Project& project)
{
    return RowMatcher(table, project).match();
}

} // namespace hexwright
