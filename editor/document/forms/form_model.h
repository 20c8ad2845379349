#pragma once

#include "forms/field.h"
#include "lists/keyed_list.h"
#include "project/document.h"

#include <QSet>

namespace hexwright {

/// The fields of one form, less those in folded sections and items.
class FormModel : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Forms are described in C++")

public:
    FormModel(Document& document, std::function<Fields()> describe);

    [[nodiscard]] Document& document() const { return m_document; }
    void refresh();
    /// For when its rows come to stand for something else.
    void forgetRefusals();
    /// Unfolds what a row is in, and gives it the focus. "waves.0.round" is in the section "waves".
    void reveal(const QString& key);

    Q_INVOKABLE void set(const QString& key, const QVariant& value);
    /// Text that is still being typed. It is set by commit(), or before anything else happens to the document.
    Q_INVOKABLE void draft(const QString& key, const QString& text);
    /// The same for the name of a Named field.
    Q_INVOKABLE void draftLabel(const QString& key, const QString& text);
    /// Sets that name, and goes on to the value.
    Q_INVOKABLE void relabel(const QString& key, const QString& text);
    Q_INVOKABLE hexwright::TypingHelp helpWith(const QString& key, const QString& text, int cursor) const;
    Q_INVOKABLE void commit() { m_document.commitDraft(); }
    /// Also what fields have refused.
    Q_INVOKABLE void discardDraft();
    Q_INVOKABLE void remove(const QString& key) { act(key, &Field::remove); }
    Q_INVOKABLE void raise(const QString& key) { act(key, &Field::raise); }
    Q_INVOKABLE void open(const QString& key) { act(key, &Field::open); }

signals:
    /// Controls should show their field's value again, since what was entered may have been refused.
    void entered();
    void focusRequested(const QString& key);
    /// The same, for the value of a Named field.
    void valueRequested(const QString& key);
    /// A Picture field asks for a file.
    void pictureWanted(const QString& key);

private:
    struct Refusal {
        QString typed;
        QString cause;
        QVariant value; ///< that the field kept. Once it has another, the refusal is over
    };

    [[nodiscard]] bool looksAlike(const QVariant& one, const QVariant& other) const override;
    /// Why it was refused, or nothing.
    QString trySetting(const Field& field, const QVariant& value);
    void markRefusals(Fields& fields);
    void unfoldInto(Fields& shown, Fields fields);
    /// Leaves out those that have not been asked for, and puts them on offer in their More fields.
    Fields withoutSpares(Fields fields);
    void askFor(const QString& key);
    /// Returns the key that the row has afterwards.
    QString setLabel(const QString& key, const QString& text);
    void act(const QString& key, std::function<void()> Field::* action);

    Document& m_document;
    std::function<Fields()> m_describe;
    QHash<QString, Refusal> m_refusals;
    QHash<QString, bool> m_isOpen; ///< sections and items that have been folded or unfolded
    QSet<QString> m_wanted; ///< rows that stay even while they are spare, so that none vanishes under the pointer
};

} // namespace hexwright
