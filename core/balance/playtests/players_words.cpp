#include "balance/playtests/players_words.h"

#include "base/word_lists.h"
#include "sim/real_time.h"

namespace hexwright::balance {
namespace {

/// Of each list. The latest games come first.
constexpr std::size_t mostWordsShown = 200;
constexpr std::size_t mostQuestionsShown = 12;

/// A line break would let a player's text pass for a line of the report.
std::string onOneLine(std::string text)
{
    std::ranges::replace_if(text, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; }, ' ');
    return text;
}

Message quotedWords(const std::string& text, const StudiedGame& game, int seat, const PlaytestStudy& study)
{
    return (game.fingerprint == study.fingerprint ? Message::tr("“%1” · %2")
                                                  : Message::tr("“%1” · %2, earlier version"))
        .arg(onOneLine(text))
        .arg(playerText(game, seat));
}

void noteWordsLeftOut(ReportSection& section, std::int64_t all)
{
    if (const std::int64_t rest = all - std::ssize(section.statements); rest > 0)
        section.statements.push_back({Message::tr("Older ones that are left out here: %1.").arg(rest)});
}

ReportSection playersNotesSection(const PlaytestStudy& study, const Scenario& board)
{
    using Place = std::tuple<bool, int, std::optional<Cell>>;
    std::multimap<Place, Statement> notes;
    std::int64_t all = 0;
    for (auto game = study.games.rbegin(); game != study.games.rend(); ++game) {
        if (!game->account)
            continue;
        all += std::ssize(game->account->notes);
        for (const PlayerNote& note : game->account->notes) {
            if (notes.size() == mostWordsShown)
                break;
            const Message place =
                note.at ? Message::tr("%1, at %2").arg(roundTitle(board, note.round)).arg(cellText(*note.at))
                        : roundTitle(board, note.round);
            std::vector<Cell> cells;
            if (note.at && board.tiles.contains(*note.at))
                cells.push_back(*note.at);
            notes.emplace(
                Place(game->fingerprint != study.fingerprint, note.round, note.at),
                Statement{Message::tr("%1: %2").arg(place).arg(quotedWords(note.text, *game, note.seat, study)),
                          Tone::Plain, evidenceIn(*game, note.round, place, std::move(cells))});
        }
    }
    ReportSection section{Message::tr("Players’ notes")};
    for (auto& [place, statement] : notes)
        section.statements.push_back(std::move(statement));
    noteWordsLeftOut(section, all);
    return section;
}

class AnswersByQuestion {
public:
    void add(const StudiedGame& game, const PlayerAccount& player, const PlaytestStudy& study)
    {
        for (const PlayerAnswer& answer : player.answers) {
            auto asked = std::ranges::find(m_asked, answer.question, &Asked::question);
            if (answer.text.empty() || (asked == m_asked.end() && m_asked.size() == mostQuestionsShown))
                continue;
            if (asked == m_asked.end()) {
                ReportSection section{Message::tr("Answers: %1").arg(onOneLine(answer.question))};
                asked = m_asked.insert(asked, Asked{answer.question, std::move(section)});
            }
            ++asked->answers;
            if (asked->section.statements.size() < mostWordsShown)
                asked->section.statements.push_back({quotedWords(answer.text, game, player.seat, study)});
        }
    }

    void moveInto(std::vector<ReportSection>& sections)
    {
        for (Asked& asked : m_asked) {
            noteWordsLeftOut(asked.section, asked.answers);
            sections.push_back(std::move(asked.section));
        }
    }

private:
    struct Asked {
        std::string question;
        ReportSection section;
        std::int64_t answers = 0;
    };

    std::vector<Asked> m_asked;
};

} // namespace

Message playerText(const StudiedGame& game, int seat)
{
    std::vector<Message> parts;
    const std::vector<PlayerAccount>& players = game.account->players;
    if (const auto player = std::ranges::find(players, seat, &PlayerAccount::seat);
        player != players.end() && !player->name.empty())
        parts.push_back(Message::verbatim(onOneLine(player->name)));
    parts.push_back(Message::tr("seat %1").arg(seat));
    if (!game.playtest.date.empty())
        parts.push_back(Message::verbatim(game.playtest.date));
    return commaSeparated(parts);
}

std::shared_ptr<const Evidence> evidenceIn(const StudiedGame& game, int round, Message title, std::vector<Cell> cells)
{
    ShownGame shown{.title = Message::tr("Watch the game"), .playtest = game.playtest.replay.id, .round = round};
    return std::make_shared<const Evidence>(Evidence{std::move(title), std::move(cells), std::move(shown)});
}

std::vector<ReportSection> playersWordsSections(const PlaytestStudy& study, const Scenario& board)
{
    std::vector<ReportSection> sections;
    if (ReportSection notes = playersNotesSection(study, board); !notes.statements.empty())
        sections.push_back(std::move(notes));
    AnswersByQuestion answers;
    for (auto game = study.games.rbegin(); game != study.games.rend(); ++game) {
        if (!game->account)
            continue;
        for (const PlayerAccount& player : game->account->players)
            answers.add(*game, player, study);
    }
    answers.moveInto(sections);
    return sections;
}

} // namespace hexwright::balance
