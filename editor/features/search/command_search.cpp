#include "search/command_search.h"

#include "links/references.h"
#include "qtbase/text.h"
#include "view/descriptions.h"

#include <QKeySequence>
#include <QPointer>
#include <QQmlListReference>
#include <QQuickItem>

namespace hexwright {
namespace {

/// Its words without case or accents, so that "offnen" finds "Öffnen". Each has a space before it.
QString searchable(const QString& text)
{
    QString words(u' ');
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD)) {
        if (letter.isMark() || letter == u'\'' || letter == u'’')
            continue;
        if (!letter.isSpace() && !letter.isPunct())
            words += letter.toCaseFolded();
        else if (!words.endsWith(u' '))
            words += u' ';
    }
    if (words.endsWith(u' '))
        words.chop(1);
    return words;
}

/// The best first.
enum class NameFit { Same, Start, WordStarts, Inside, Elsewhere };

/// Nothing if a word is missing.
std::optional<NameFit> nameFitOf(const QString& name, const QString& all, const QString& query,
                                 const QStringList& words)
{
    if (name.startsWith(query))
        return name == query ? NameFit::Same : NameFit::Start;
    NameFit worst = NameFit::WordStarts;
    for (const QString& word : words) {
        if (!all.contains(word))
            return std::nullopt;
        if (!name.contains(u' ' + word))
            worst = std::max(worst, name.contains(word) ? NameFit::Inside : NameFit::Elsewhere);
    }
    return worst;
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
    m_document.commitDraft();
    m_all.clear();
    const QQmlListReference menus(menuBar, "menus");
    for (qsizetype index = 0; index < menus.count(); ++index)
        collectMenu(*menus.at(index), {});
    collectProject();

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
    constexpr std::ptrdiff_t mostListed = 200;
    const QString query = searchable(words);
    const QStringList parts = query.split(u' ', Qt::SkipEmptyParts);
    // What cannot be used comes after its like, unless it is named in full. Ties keep the order of collecting.
    std::vector<std::tuple<bool, bool, NameFit, std::size_t>> ranked;
    for (std::size_t index = 0; index < m_all.size(); ++index) {
        const Entry& entry = m_all[index];
        if (const auto fit = nameFitOf(entry.name, entry.words, query, parts))
            ranked.emplace_back(fit >= NameFit::Inside, entry.row.inactive && fit != NameFit::Same, *fit, index);
    }
    const auto listed = std::span(ranked).first(std::min(std::ssize(ranked), mostListed));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(listed));
    m_found.clear();
    std::vector<Row> rows;
    for (const auto& rank : listed) {
        m_found.push_back(std::get<std::size_t>(rank));
        rows.push_back(m_all[m_found.back()].row);
    }
    setRows(rows);
    m_leftOut = static_cast<int>(ranked.size() - listed.size());
    emit found();
}

bool CommandSearch::canRun(int row) const
{
    return row >= 0 && row < std::ssize(m_found) && !m_all[m_found[row]].row.inactive;
}

void CommandSearch::run(int row)
{
    // A copy, since the command may well collect anew.
    if (const auto command = canRun(row) ? m_all[m_found[row]].run : nullptr)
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

void CommandSearch::collectProject()
{
    const Project& project = m_document.project();
    for (const auto& scenario : project.scenarios) {
        const QString name = qstring(scenario->name);
        addPlace({.title = name, .text = tr("Scenario")}, [this, name] { m_navigator.showScenario(name); });
    }
    for (const Deck& deck : *project.decks) {
        const QString name = qstring(deck.name);
        addPlace({.title = name, .text = tr("Deck")}, [this, name] { m_navigator.showDeck(name); });
    }
    std::map<std::string, QString> kinds;
    for (const Card& card : *project.cards) {
        const Message kind = titleOf(card.exactKind());
        QString& text = kinds[kind.english()];
        if (text.isEmpty())
            text = tr("Card · %1").arg(translated(kind));
        const QString id = qstring(card.id);
        const auto go = [this, id] {
            m_navigator.showCard(id);
            emit cardReached();
        };
        addPlace({.title = qstring(card.title()), .text = text}, go, id);
    }
    if (m_document.hasScenario())
        collectMap(*m_document.heldScenario());
    for (const auto& scenario : project.scenarios) {
        if (scenario->name != m_document.viewpoint().scenario)
            collectMap(*scenario);
    }
}

void CommandSearch::collectMap(const ProjectScenario& scenario)
{
    const QString map = qstring(scenario.name);
    const auto addThing = [&](const std::string& name, const QString& kind, const MapPart& part,
                              std::span<const Cell> cells) {
        if (name.empty() || cells.empty())
            return;
        addPlace({.title = qstring(name), .text = tr("%1 in “%2”").arg(kind, map)},
                 [this, map, part, at = cells[cells.size() / 2]] {
                     m_navigator.showMap();
                     m_navigator.showScenario(map);
                     m_selection.selectPart(part);
                     emit placeReached(at);
                 });
    };
    for (int index = 0; const Piece& piece : scenario.pieces)
        addThing(piece.name, translated(describe(piece)), {.pieces = {index++}}, {&piece.at, 1});
    for (int index = 0; const Lane& lane : scenario.lanes)
        addThing(lane.name, tr("Lane"), {.lanes = {index++}}, lane.hexes);
    for (int index = 0; const Area& area : scenario.areas)
        addThing(area.name, tr("Area"), {.areas = {index++}}, area.hexes);
}

void CommandSearch::add(Row row, std::function<void()> run, const QString& alias)
{
    row.key = QString::number(m_all.size());
    const QString name = searchable(row.title);
    const QString words = name + searchable(row.text + u' ' + alias);
    m_all.push_back({std::move(row), std::move(run), name, words});
}

void CommandSearch::addPlace(Row row, std::function<void()> go, const QString& alias)
{
    const auto leaveAndGo = [this, go = std::move(go)] {
        m_navigator.setWelcoming(false);
        m_navigator.setPlaying(false);
        go();
    };
    add(std::move(row), leaveAndGo, alias);
}

} // namespace hexwright
