#include "cards/card_table.h"

#include "base/typed_numbers.h"
#include "catalog/card_kinds.h"
#include "edit/ability_edits.h"
#include "edit/card_uses.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hexwright {

CardTable::CardTable(Document& document) : m_document(document), m_kinds(kindsOnOffer(document.project()))
{
    showColumns();
    connect(&document, &Document::scenarioReplaced, this, [this] { m_stale = true; });
    connect(&document, &Document::settled, this, &CardTable::follow);
    connect(&document, &Document::cardShown, this, &CardTable::revealCard);
}

void CardTable::setFilter(const QString& words)
{
    commit();
    m_query.words = words;
    rearrange();
}

QStringList CardTable::kinds() const
{
    return withNone(kindChoices(m_kinds), Message::tr("All kinds")).titles;
}

int CardTable::kind() const
{
    return m_query.kind ? static_cast<int>(std::ranges::find(m_kinds, *m_query.kind) - m_kinds.begin()) + 1 : 0;
}

const CardField& CardTable::field() const
{
    const CardField& column = *m_sheet.fields()[m_cursor.x()];
    return m_cursor.y() < m_sheet.rows().size() ? column.on(m_sheet.rows()[m_cursor.y()].exactKind()) : column;
}

void CardTable::showColumns()
{
    const std::vector<AnyKind> kinds = m_query.kind ? std::vector{*m_query.kind} : m_kinds;
    // The cursor must not be left beyond them for a moment.
    const int last = static_cast<int>(cardColumns(kinds).size()) - 1;
    m_cursor.setX(std::min(m_cursor.x(), last));
    m_anchor.setX(std::min(m_anchor.x(), last));
    emit cursorChanged();
    m_sheet.showColumnsFor(kinds);
}

void CardTable::setKind(int index)
{
    commit();
    m_query.kind = index == 0 ? std::nullopt : std::optional(m_kinds.at(index - 1));
    m_cursor.setX(0);
    m_anchor = m_cursor;
    showColumns();
    rearrange();
}

QStringList CardTable::scopes() const
{
    QStringList titles{tr("For all scenarios")};
    if (m_document.hasScenario())
        titles.append(tr("Only for “%1”").arg(qstring(m_document.viewpoint().scenario)));
    return titles;
}

void CardTable::setOwn(bool own)
{
    commit();
    m_own = own;
    emit ownCardsChosen(own);
    rearrange();
}

QString CardTable::sortedBy() const
{
    return m_query.sortedBy == nullptr ? QString() : qstring(m_query.sortedBy->id);
}

QString CardTable::tally() const
{
    return tr("%1 of %2").arg(m_sheet.rows().size()).arg(m_document.project().cards->size());
}

void CardTable::sortBy(int column)
{
    commit();
    const CardField* clicked = m_sheet.fields().at(column);
    const bool again = qstring(clicked->id) == sortedBy();
    m_query.sortedBy = again && m_query.descending ? nullptr : clicked;
    m_query.descending = again && !m_query.descending;
    rearrange();
}

QPoint CardTable::nearestCell(QPoint cell) const
{
    return {std::clamp(cell.x(), 0, m_sheet.columnTotal() - 1), std::clamp(cell.y(), 0, m_sheet.rows().size())};
}

void CardTable::moveTo(int column, int row, bool extend)
{
    commit();
    m_cursor = nearestCell({column, row});
    if (!extend)
        m_anchor = m_cursor;
    emit cursorChanged();

    if (!extend)
        m_document.showCard(m_cursor.y() < m_sheet.rows().size() ? m_sheet.rows()[m_cursor.y()].id : "");
}

void CardTable::takeKeys()
{
    if (m_own && m_sheet.rows().rowOf(m_document.viewpoint().card) < 0)
        setOwn(false);
    emit keysWanted();
}

void CardTable::selectAll()
{
    moveTo(0, 0, false);
    m_anchor = nearestCell({m_sheet.columnTotal(), m_sheet.rows().size() - 1});
    emit cursorChanged();
}

QString CardTable::cellText() const
{
    return m_cursor.y() < m_sheet.rows().size() ? m_sheet.rows().shownCell(m_sheet.rows()[m_cursor.y()], field())
                                                : QString();
}

Choices CardTable::choicesOfCell() const
{
    if (field().id == "layout")
        return layoutChoices(m_document.project());
    return field().holds<CardKind>() ? kindChoices(m_kinds) : fieldChoices(field(), *m_document.project().cards);
}

int CardTable::chosen() const
{
    if (m_cursor.y() == m_sheet.rows().size())
        return 0;
    return std::max(
        0, static_cast<int>(choicesOfCell().keys.indexOf(qstring(cellOf(m_sheet.rows()[m_cursor.y()], field())))));
}

void CardTable::pick(int choice)
{
    enter(choicesOfCell().keys.value(choice));
}

bool CardTable::toggle()
{
    if (!field().holds<bool>())
        return false;
    enter(cellText() == u"true" ? QStringLiteral("false") : QStringLiteral("true"));
    return true;
}

bool CardTable::enter(const QString& text)
{
    discardDraft();
    std::string cell = text.toStdString();
    // Pasted, "1.000" could be 1. Nobody types it for that.
    if (const std::optional<std::uint64_t> number = typedLargeNumber(cell); number && field().holds<int>())
        cell = std::to_string(*number);
    return write(Message::tr("Change “%1”").arg(field().title), {m_cursor, m_cursor}, {{cell}});
}

void CardTable::draft(const QString& text)
{
    m_document.setDraft([this, text] {
        enter(text);
        emit draftEnded();
    });
}

void CardTable::copy(bool withTitles)
{
    CellBlock cells = cellsIn(m_sheet, block());
    if (withTitles) {
        std::vector<std::string>& titles = *cells.emplace(cells.begin());
        for (int column = block().left(); column <= block().right(); ++column)
            titles.emplace_back(m_sheet.fields()[column]->id);
    }
    QGuiApplication::clipboard()->setText(qstring(writeCellBlock(cells)));
}

void CardTable::paste()
{
    // Far more than a table of the most cards that a project can have.
    constexpr int mostMiB = 16;
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    if (text.isEmpty())
        m_document.refuse(Message::tr("there is no text to paste"));
    else if (text.size() > mostMiB << 20)
        m_document.refuse(Message::tr("the text to paste is past the limit of %1 MiB").arg(mostMiB));
    else
        write(Message::tr("Paste cells"), block(), readCellBlock(text.toStdString()));
}

void CardTable::clear()
{
    write(Message::tr("Clear cells"), block(), {{""}});
}

bool CardTable::write(const Message& title, const QRect& target, CellBlock cells)
{
    // The card on view may be renamed, and is then known only by its place.
    Viewpoint after = m_document.viewpoint();
    Project edited = m_document.project();
    const auto place = std::ranges::find(*edited.cards, after.card, &Card::id) - edited.cards->begin();
    bool titled = false; // then new cards may land far from the cursor
    try {
        const std::size_t lines = cells.size();
        CardCells placed = placeCells(m_sheet, target, std::move(cells));
        titled = placed.rows.size() < lines;
        placed.scenario = after.scenario;
        placed.asOverrides = m_own;
        placed.newKind = m_query.kind.value_or(CardKind::Other);
        placed.kinds = allCardKinds();
        setCardCells(title, std::move(placed)).change(edited);
    } catch (const Error& error) {
        m_document.refuse(error.message());
        emit cellRefused(sentence(error.diagnostic().cause));
        return false;
    }
    if (titled && edited.cards->size() > m_document.project().cards->size())
        after.card = edited.cards->back().id;
    else if (place < std::ssize(*edited.cards))
        after.card = (*edited.cards)[place].id;
    return m_document.apply({title, [&edited](Project& project) { project = edited; }}, after);
}

void CardTable::follow()
{
    if (m_document.viewpoint().page != Viewpoint::Page::Cards) {
        m_stale = true;
    } else if (m_own && !m_document.hasScenario()) {
        setOwn(false);
    } else {
        refresh(std::exchange(m_stale, false));
        revealCard();
    }
}

void CardTable::rearrange()
{
    refresh(true);
    if (m_sheet.rows().rowOf(m_document.viewpoint().card) < 0)
        moveTo(m_cursor.x(), 0, false);
}

void CardTable::revealCard()
{
    const Viewpoint& viewpoint = m_document.viewpoint();
    if (viewpoint.page != Viewpoint::Page::Cards)
        return;
    const bool narrowed = m_query.kind || !m_query.words.isEmpty();
    if (narrowed && !viewpoint.card.empty() && m_sheet.rows().rowOf(viewpoint.card) < 0) {
        m_query.words.clear();
        m_query.kind.reset();
        showColumns();
        refresh(true);
    }
    followCard();
}

void CardTable::refresh(bool afresh)
{
    if (std::vector<AnyKind> kinds = kindsOnOffer(m_document.project()); kinds != m_kinds) {
        m_kinds = std::move(kinds);
        if (m_query.kind && std::ranges::count(m_kinds, *m_query.kind) == 0) {
            m_query.kind.reset();
            afresh = true;
        }
        showColumns();
    }
    const Shared<std::vector<Card>> cards = m_own ? Shared(m_document.scenario().cards) : m_document.project().cards;
    ShownCards rows = m_sheet.rows();
    rows.setGlossary(glossaryOf(m_document.project(), m_document.viewpoint().scenario));
    if (afresh)
        rows.arrange(cards, m_query);
    else
        rows.follow(cards, m_query);
    m_sheet.showRows(std::move(rows), m_document.heldScenario());
    if (afresh)
        m_anchor = m_cursor;
    followCard();
    emit changed();
}

void CardTable::followCard()
{
    const int row = m_sheet.rows().rowOf(m_document.viewpoint().card);
    const bool leaves = row >= 0 && (row < block().top() || row > block().bottom());
    m_cursor = nearestCell({m_cursor.x(), leaves ? row : m_cursor.y()});
    m_anchor = leaves ? m_cursor : nearestCell(m_anchor);
    emit cursorChanged();
}

} // namespace hexwright
