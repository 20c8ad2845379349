#include "search/command_search.h"

#include "qtbase/text.h"

#include <QKeySequence>
#include <QPointer>
#include <QQmlListReference>
#include <QQuickItem>
#include <QRegularExpression>

namespace hexwright {
namespace {

/// Without case or accents, so that "offnen" finds "Öffnen".
QString searchable(const QString& text)
{
    static const QRegularExpression accents(QStringLiteral(R"(\p{Mn})"));
    return text.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded();
}

/// Lower is better. Nothing if a word is missing.
std::optional<int> matchRank(const Row& row, const QString& query)
{
    const QString title = searchable(row.title);
    const QString whole = title + u' ' + searchable(row.text);
    int rank = query.isEmpty() || title.startsWith(query) ? 0 : 1;
    for (const QString& word : query.split(u' ', Qt::SkipEmptyParts)) {
        if (!whole.contains(word))
            return std::nullopt;
        if (!title.startsWith(word) && !title.contains(u' ' + word))
            rank = std::max(rank, title.contains(word) ? 2 : 3);
    }
    return row.inactive ? rank + 4 : rank;
}

QString shownKeys(const QVariant& shortcut)
{
    const QKeySequence keys = shortcut.typeId() == QMetaType::Int
                                  ? QKeySequence(static_cast<QKeySequence::StandardKey>(shortcut.toInt()))
                                  : QKeySequence(shortcut.toString());
    return keys.toString(QKeySequence::NativeText);
}

} // namespace

void CommandSearch::collect(QObject* menuBar)
{
    m_all.clear();
    const QQmlListReference menus(menuBar, "menus");
    for (qsizetype index = 0; index < menus.count(); ++index)
        collectMenu(*menus.at(index), {});
    collectScenarios();

    std::vector<Row> withKeys;
    for (const Entry& entry : m_all) {
        if (!entry.row.detail.isEmpty())
            withKeys.push_back(entry.row);
    }
    m_withKeys.setRows(withKeys);
    find({});
}

void CommandSearch::find(const QString& words)
{
    const QString query = searchable(words).simplified();
    std::multimap<int, const Entry*> ranked;
    for (const Entry& entry : m_all) {
        if (const auto rank = matchRank(entry.row, query))
            ranked.emplace(*rank, &entry);
    }
    m_found.clear();
    std::vector<Row> rows;
    for (const auto& [rank, entry] : ranked) {
        m_found.push_back(*entry);
        rows.push_back(entry->row);
    }
    setRows(rows);
}

bool CommandSearch::canRun(int row) const
{
    return row >= 0 && row < std::ssize(m_found) && !m_found[row].row.inactive;
}

void CommandSearch::run(int row)
{
    // A copy, since the command may well collect anew.
    if (const auto command = canRun(row) ? m_found[row].run : nullptr)
        command();
}

void CommandSearch::collectMenu(QObject& menu, const QString& outerPlace)
{
    const QString title = menu.property("title").toString().remove(u'&');
    const QString place = outerPlace.isEmpty() ? title : QStringLiteral("%1 › %2").arg(outerPlace, title);
    for (int index = 0; index < menu.property("count").toInt(); ++index) {
        QQuickItem* item = nullptr;
        QMetaObject::invokeMethod(&menu, "itemAt", Q_RETURN_ARG(QQuickItem*, item), Q_ARG(int, index));
        if (auto* inner = item->property("subMenu").value<QObject*>()) {
            collectMenu(*inner, place);
        } else if (const QPointer action = item->property("action").value<QObject*>()) {
            add({.title = item->property("text").toString(),
                 .detail = shownKeys(action->property("shortcut")),
                 .current = action->property("checked").toBool(),
                 .inactive = !action->property("enabled").toBool() || !menu.property("enabled").toBool(),
                 .text = place},
                [action] { QMetaObject::invokeMethod(action.data(), "trigger"); });
        }
    }
}

void CommandSearch::collectScenarios()
{
    for (const auto& scenario : m_document.project().scenarios) {
        const QString name = qstring(scenario->name);
        add({.title = name, .text = tr("Scenarios")}, [this, name] { m_navigator.showScenario(name); });
    }
}

void CommandSearch::add(Row row, std::function<void()> run)
{
    row.key = QString::number(m_all.size());
    m_all.push_back({std::move(row), std::move(run)});
}

} // namespace hexwright
