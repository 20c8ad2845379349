#pragma once

#include "cards/card_paste.h"
#include "forms/choices.h"
#include "project/document.h"

namespace hexwright {

/// The project's cards as a spreadsheet: what it is narrowed to, the cursor and its block, and the edits.
class CardTable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the table")
    Q_PROPERTY(hexwright::CardSheet* sheet READ sheet CONSTANT)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(QList<QString> kinds READ kinds NOTIFY changed)
    Q_PROPERTY(int kind READ kind WRITE setKind NOTIFY changed)
    Q_PROPERTY(QList<QString> scopes READ scopes NOTIFY changed)
    Q_PROPERTY(bool own READ own WRITE setOwn NOTIFY changed)
    Q_PROPERTY(QString sortedBy READ sortedBy NOTIFY changed)
    Q_PROPERTY(bool descending READ descending NOTIFY changed)
    Q_PROPERTY(QString tally READ tally NOTIFY changed)
    Q_PROPERTY(QPoint cursor READ cursor NOTIFY cursorChanged)
    Q_PROPERTY(QRect block READ block NOTIFY cursorChanged)

public:
    explicit CardTable(Document& document);

    CardSheet* sheet() { return &m_sheet; }
    [[nodiscard]] const QString& filter() const { return m_query.words; }
    void setFilter(const QString& words);
    /// All of them first.
    [[nodiscard]] QStringList kinds() const;
    [[nodiscard]] int kind() const;
    void setKind(int index);
    /// The titles of the project's cards, and of the scenario's own versions if there is a scenario.
    [[nodiscard]] QStringList scopes() const;
    [[nodiscard]] bool own() const { return m_own; }
    void setOwn(bool own);
    [[nodiscard]] QString sortedBy() const;
    [[nodiscard]] bool descending() const { return m_query.descending; }
    [[nodiscard]] QString tally() const;
    /// x is the column, and y the row.
    [[nodiscard]] QPoint cursor() const { return m_cursor; }
    [[nodiscard]] QRect block() const { return QRect::span(m_anchor, m_cursor); }

    /// Up, then down, then not at all.
    Q_INVOKABLE void sortBy(int column);
    /// To the nearest cell that there is.
    Q_INVOKABLE void moveTo(int column, int row, bool extend);
    Q_INVOKABLE void moveBy(int columns, int rows, bool extend);
    void selectAll();
    /// At the card on view, even if the scenario has no version of it.
    void takeKeys();
    /// Whether it is one of a spreadsheet's keys, which then come before the window's shortcuts.
    Q_INVOKABLE bool takesKey(int key, int modifiers, const QString& text);
    /// False if it is not. `pageRows` are on view at once.
    Q_INVOKABLE bool pressKey(int key, int modifiers, const QString& text, int pageRows);

    // Of the cell under the cursor.
    Q_INVOKABLE QString cellText() const;
    /// What can be picked for it. Empty if it is typed.
    Q_INVOKABLE QStringList choices() const { return choicesOfCell().titles; }
    Q_INVOKABLE int chosen() const;
    Q_INVOKABLE void pick(int choice);
    /// False if it is no switch.
    Q_INVOKABLE bool toggle();
    /// False if it was refused.
    Q_INVOKABLE bool enter(const QString& text);
    /// Text that is still being typed. It is entered before anything else happens to the document.
    Q_INVOKABLE void draft(const QString& text);
    Q_INVOKABLE void commit() { m_document.commitDraft(); }
    Q_INVOKABLE void discardDraft() { m_document.setDraft(nullptr); }

    // Of the block.
    Q_INVOKABLE void copy(bool withTitles);
    Q_INVOKABLE void paste();
    Q_INVOKABLE void clear();

signals:
    void ownCardsChosen(bool own);
    void changed();
    void cursorChanged();
    /// What was being typed has been entered or refused.
    void draftEnded();
    void cellRefused(const QString& cause);
    void keysWanted();
    /// The cell under the cursor is to be edited, beginning with what was typed, if anything was.
    void editorWanted(const QString& typed);

private:
    /// As the card under the cursor has it.
    [[nodiscard]] const CardField& field() const;
    void showColumns();
    /// Null for a key that is not the table's.
    std::function<void()> actionOfKey(int key, int modifiers, const QString& text, int pageRows);
    [[nodiscard]] Choices choicesOfCell() const;
    [[nodiscard]] QPoint nearestCell(QPoint cell) const;
    bool write(const Message& title, const QRect& target, CellBlock cells);
    void refresh(bool afresh);
    /// After the designer has sorted or narrowed it.
    void rearrange();
    /// Drops a filter that hides the card on view.
    void revealCard();
    void follow();
    /// The cursor goes to the card on view, unless that is in the block already.
    void followCard();

    Document& m_document;
    CardSheet m_sheet;
    ShownCards::Query m_query;
    std::vector<AnyKind> m_kinds; ///< that the project has a use for
    bool m_own = false;
    bool m_stale = true; ///< the rows were not kept up while another page was on view
    QPoint m_cursor;
    QPoint m_anchor;
};

} // namespace hexwright
