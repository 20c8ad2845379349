#include "replays/check_keeper.h"

#include "catalog/expectations.h"
#include "edit/check_edits.h"
#include "qtbase/text.h"
#include "sim/recording.h"

namespace hexwright {

CheckKeeper::CheckKeeper(Document& document, PlayController& play) : m_document(document), m_play(play)
{
    connect(&play, &PlayController::positionChanged, this, &CheckKeeper::availableChanged);
}

bool CheckKeeper::available() const
{
    return m_play.active() && std::ranges::any_of(m_play.game()->steps(), &Step::endsRound);
}

void CheckKeeper::propose()
{
    m_play.setRunning(false);
    m_record = recordOf(*m_play.game());
    if (!m_record.rounds.back().hash)
        m_record.rounds.pop_back();
    Playback game(m_play.rules(), setupOf(*m_play.rules(), m_record));
    game.followGiven(rounds());
    m_suggested = suggestExpectations(game);
    m_ticked.clear();
    showSuggestions();
    emit proposed(qstring(freeName(checkNames(m_document.scenario()), tr("Check").toStdString())));
}

void CheckKeeper::toggle(int row)
{
    if (m_ticked.erase(row) == 0)
        m_ticked.insert(row);
    showSuggestions();
}

QString CheckKeeper::keep(const QString& name)
{
    if (m_ticked.empty())
        return tr("Tick at least one thing that must hold.");
    SavedCheck check{name.trimmed().toStdString(), m_record};
    for (const int row : m_ticked)
        check.expectations.push_back(m_suggested[row]);
    try {
        checkNewName(checkNames(m_document.scenario()), check.name);
    } catch (const Error& error) {
        return sentence(error.message());
    }
    if (m_document.apply(addCheck(m_document.viewpoint().scenario, check)))
        emit kept(tr("Kept “%1” with the scenario").arg(qstring(check.name)));
    return {};
}

void CheckKeeper::showSuggestions()
{
    std::vector<Row> rows;
    for (const Expectation& suggested : m_suggested) {
        const auto row = static_cast<int>(rows.size());
        rows.push_back({.key = QString::number(row),
                        .title = sentence(describe(suggested, m_document.scenario().rules)),
                        .current = m_ticked.contains(row)});
    }
    m_suggestions.setRows(rows);
    emit draftChanged();
}

} // namespace hexwright
