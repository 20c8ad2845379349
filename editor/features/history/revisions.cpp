#include "history/revisions.h"

#include <QLocale>

namespace hexwright {

Revisions::Revisions(Document& document, FileActions& files) : m_document(document), m_files(files) {}

void Revisions::list(const std::function<void()>& then)
{
    const auto arrive = [this, then](const std::vector<Revision>& revisions) {
        m_chosen = m_against = -1;
        m_revisions.assign(revisions.rbegin(), revisions.rend());
        if (m_document.modified() || revisions.empty() || revisions.back().hash != m_files.base().hash)
            m_revisions.insert(m_revisions.begin(), Revision{});
        showRows();
        emit opened();
        then();
    };
    m_files.job()->whenIdle([this, arrive] {
        m_document.commitDraft();
        if (m_files.path().isEmpty()) {
            emit m_files.done(tr("The history begins with the project's first save."));
            return;
        }
        m_files.enqueue(
            tr("Reading the history…"),
            [](const QString& path, const Progress& /*progress*/) { return listRevisions(path); },
            std::tuple(m_files.path()), arrive, tr("Could not read the history"));
    });
}

void Revisions::showRows()
{
    std::vector<Row> rows;
    rows.reserve(m_revisions.size());
    m_titles.clear();
    for (const Revision& revision : m_revisions) {
        const QString number = QString::number(revision.number);
        QString title =
            revision.name.isEmpty() ? tr("Revision %1").arg(number) : tr("%1: %2").arg(number, revision.name);
        if (revision.number == 0)
            title = tr("Open in the editor");
        m_titles << title;
        rows.push_back({.key = number,
                        .title = title,
                        .detail = QLocale().toString(revision.savedAt.toLocalTime(), QLocale::ShortFormat)});
    }
    setRows(rows);
    emit listed();
    emit choiceChanged();
}

void Revisions::choose(int row)
{
    if (row < 0 || row >= std::ssize(m_revisions))
        return;
    // After a merge, the row below may be the other side's work.
    const QString& parent = m_revisions[row].parent;
    const auto found = parent.isEmpty() ? m_revisions.end() : std::ranges::find(m_revisions, parent, &Revision::id);
    const auto below = std::min(m_revisions.begin() + row + 1, m_revisions.end() - 1);
    compare(row, static_cast<int>((found == m_revisions.end() ? below : found) - m_revisions.begin()));
}

void Revisions::compare(int chosen, int against)
{
    if (std::min(chosen, against) < 0 || std::max(chosen, against) >= std::ssize(m_revisions))
        return;
    m_chosen = chosen;
    m_against = against;
    m_comparison.compare(versionAt(against), versionAt(chosen), m_document.scenario().name);
    emit choiceChanged();
}

Comparison::Version Revisions::versionAt(int row) const
{
    if (const qint64 number = m_revisions[row].number; number > 0)
        return {loadRevision, std::tuple(m_files.path(), number)};
    return {std::identity(), std::tuple(m_document.project())};
}

void Revisions::nameChosen(const QString& name)
{
    if (!chosenIsSaved() || name.trimmed() == chosenName())
        return;
    const auto write = [](const QString& path, qint64 number, const QString& newName, const Progress& progress) {
        nameRevision(path, number, newName, progress);
        return Revision{.number = number, .name = newName};
    };
    const std::tuple inputs(m_files.path(), m_revisions[m_chosen].number, name.trimmed());
    const auto arrive = [this](const Revision& named) {
        std::ranges::find(m_revisions, named.number, &Revision::number)->name = named.name;
        showRows();
    };
    m_files.enqueue(tr("Saving %1…").arg(m_files.name()), write, inputs, arrive, tr("Could not name the revision"));
}

void Revisions::restoreChosen()
{
    if (chosenIsSaved())
        m_files.saveThen([this, number = m_revisions[m_chosen].number] { restore(number); });
}

void Revisions::restore(qint64 number)
{
    const auto arrive = [this, number, before = m_document.project()](Saved restored) {
        // As a step of its own, so that Undo still leads back through the edits before it.
        const bool untouched = m_document.project() == before;
        const Project project = restored.project;
        if (untouched) {
            m_document.layers()->showAndUnlockAll();
            m_document.apply(
                {Message::tr("Restore revision %1").arg(number), [project](Project& now) { now = project; }});
        }
        m_files.markSaved(untouched && m_document.project() == project ? project : before, std::move(restored));
        emit m_files.done(tr("Revision %1 is restored, as the newest.").arg(number));
    };
    m_files.enqueue(tr("Restoring revision %1…").arg(number), restoreRevision, std::tuple(m_files.path(), number),
                    arrive, tr("Could not restore the revision"));
}

} // namespace hexwright
