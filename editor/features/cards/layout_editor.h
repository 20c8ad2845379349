#pragma once

#include "edit/box_drag.h"
#include "file_menu/file_actions.h"
#include "forms/form_model.h"
#include "lists/row_list.h"
#include "parts/exposed.h"
#include "sentences/glossary.h"

namespace hexwright {

/// The page of card layouts: the layout on view, the card that it is tried on, and the box that is selected.
class LayoutEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the editor")
    Q_PROPERTY(bool onView READ onView NOTIFY changed)
    Q_PROPERTY(hexwright::RowList* layouts MEMBER m_layouts CONSTANT)
    Q_PROPERTY(hexwright::RowList* boxes MEMBER m_boxes CONSTANT)
    Q_PROPERTY(hexwright::FormModel* form MEMBER m_form CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool editable READ editable NOTIFY changed)
    Q_PROPERTY(int selected READ selected NOTIFY changed)
    Q_PROPERTY(QList<QString> cards READ cards NOTIFY cardsChanged)
    Q_PROPERTY(int shownCard READ shownCard NOTIFY changed)
    Q_PROPERTY(QList<QString> boxKinds READ boxKinds CONSTANT)
    Q_PROPERTY(QString warning READ warning NOTIFY changed)
    Q_PROPERTY(bool showsBack READ showsBack WRITE setShowsBack NOTIFY changed)

public:
    LayoutEditor(Document& document, FileActions& files);

    [[nodiscard]] bool onView() const { return m_document.viewpoint().page == Viewpoint::Page::Layouts; }
    [[nodiscard]] const CardLayout& layout() const;
    /// A shipped layout is not.
    [[nodiscard]] bool editable() const;
    /// Of the form.
    [[nodiscard]] QString title() const;
    [[nodiscard]] const Card& card() const { return m_card; }
    [[nodiscard]] const Glossary& glossary() const { return m_glossary; }
    [[nodiscard]] const QString& deckName() const { return m_deckName; }
    /// The titles of the project's cards.
    [[nodiscard]] QStringList cards() const { return m_cardTitles; }
    [[nodiscard]] int shownCard() const;
    [[nodiscard]] static QStringList boxKinds();
    /// What print would say of this card's text.
    [[nodiscard]] QString warning() const { return m_warning; }
    [[nodiscard]] bool showsBack() const { return m_showsBack; }
    void setShowsBack(bool back);

    /// Goes to the page, and there to the layout of the card on view.
    Q_INVOKABLE void open();
    Q_INVOKABLE void showLayout(const QString& name);
    Q_INVOKABLE void showCard(int index);
    Q_INVOKABLE void copyLayout();
    Q_INVOKABLE void deleteLayout();

    /// A box's index, or -1 for the card as a whole.
    [[nodiscard]] int selected() const { return m_selected; }
    Q_INVOKABLE void select(int box);
    /// By its place in boxKinds().
    Q_INVOKABLE void addBox(int kind);
    // Of the selected box.
    Q_INVOKABLE void duplicateBox();
    Q_INVOKABLE void deleteBox();
    /// Towards the top, or the bottom if `by` is negative.
    Q_INVOKABLE void restack(int by);
    void nudge(BoxGrip grip, QPoint by);

    // A drag is one undo step. Lengths are the layout's, and from where it began.
    void beginDrag(BoxGrip grip);
    void dragBy(QPoint way, int reach);
    void endDrag();
    /// Empty unless a box is being dragged.
    [[nodiscard]] const DraggedBox& dragged() const { return m_dragged; }

signals:
    void changed();
    void cardsChanged();
    /// Also at every step of a drag.
    void lookChanged();

private:
    struct Drag {
        CardLayout before;
        BoxGrip grip;
    };

    [[nodiscard]] Fields describe();
    [[nodiscard]] Viewpoint viewpointOf(const std::string& layout) const;
    bool change(const Message& title, const std::function<void(CardLayout&)>& edit);
    void add(const LayoutBox& box);
    void place(BoxGrip grip, const Box& where);
    void refresh();
    void pickCard();
    void listLayouts();
    void listBoxes();

    Document& m_document;
    FileActions& m_files;
    Exposed<RowList> m_layouts;
    Exposed<RowList> m_boxes;
    Exposed<FormModel> m_form;
    std::string m_shown; ///< the name of the layout that `m_selected` is of
    int m_selected = -1;
    bool m_showsBack = false;
    Card m_card;
    Glossary m_glossary;
    QString m_deckName;
    QStringList m_cardTitles;
    QString m_warning;
    std::optional<Drag> m_drag;
    DraggedBox m_dragged;
};

} // namespace hexwright
