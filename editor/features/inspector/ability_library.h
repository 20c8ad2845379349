#pragma once

#include "edit/ability_edits.h"
#include "forms/field.h"
#include "lists/row_list.h"
#include "parts/exposed.h"
#include "project/document.h"

namespace hexwright {

/// The dialog in which an ability is picked for a card or a tile type.
class AbilityLibrary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns the library")
    Q_PROPERTY(hexwright::RowList* rows MEMBER m_rows CONSTANT)
    Q_PROPERTY(int chosen READ chosen WRITE choose NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(QList<QString> figures READ figures NOTIFY changed)
    Q_PROPERTY(int figure MEMBER m_figure NOTIFY changed)

public:
    explicit AbilityLibrary(Document& document) : m_document(document) {}

    /// `reveals` comes back with added().
    void open(const AbilityOwner& owner, const QString& reveals);

    Q_INVOKABLE void find(const QString& words);
    [[nodiscard]] int chosen() const { return m_chosen; }
    /// The nearest row that there is.
    void choose(int row);
    /// For the figure that the chosen ability needs. Empty if it needs none.
    [[nodiscard]] QString question() const;
    [[nodiscard]] QStringList figures() const { return m_figures.titles; }

    Q_INVOKABLE void addChosen();
    /// A plain one, to be rewritten.
    Q_INVOKABLE void addOwn();

signals:
    void opened();
    void changed();
    void added(const QString& key);

private:
    void apply(const Patch& patch);

    Document& m_document;
    AbilityOwner m_owner;
    QString m_reveals;
    std::vector<const ReadyAbility*> m_found;
    Exposed<RowList> m_rows;
    int m_chosen = 0;
    Choices m_figures;
    int m_figure = 0;
    Shared<std::vector<Card>> m_stock; ///< the figures, where the project has none to offer
};

} // namespace hexwright
