#include "cards/layout_editor.h"

#include "cards/layout_forms.h"
#include "edit/layout_edits.h"
#include "forms/picture_choice.h"
#include "render/card_painter.h"

#include <QPainter>

namespace hexwright {
namespace {

/// For a project that has none yet.
Card standInCard()
{
    return {.name = LayoutEditor::tr("Scout").toStdString(),
            .kind = CardKind::Hero,
            .text = LayoutEditor::tr("A card's text, with icons such as {hp} and {ap}.").toStdString(),
            .cost = 2,
            .hp = 6,
            .ap = 3,
            .minDamage = 1,
            .maxDamage = 3};
}

/// In the middle of the card, and with something to show.
LayoutBox freshBox(BoxKind kind, const CardLayout& layout)
{
    LayoutBox box{.kind = kind, .place = {0, 0, 110, 110}, .across = Alignment::Middle, .down = Alignment::Middle};
    switch (kind) {
    case BoxKind::Text:
        box.text = LayoutEditor::tr("Text").toStdString();
        box.place = {0, 0, layout.width / 2, 70};
        box.shape = BoxShape::Rounded;
        box.fill = "kind-light";
        break;
    case BoxKind::Number:
        box.field = box.icon = "hp";
        box.size = 130;
        box.bold = true;
        break;
    case BoxKind::Icon: box.field = "emblem"; break;
    case BoxKind::Picture:
        box.field = std::ranges::count(layout.boxes, "picture", &LayoutBox::field) == 0 ? "picture" : "";
        box.place = {0, 0, layout.width / 2, layout.height / 4};
        break;
    }
    box.place.left = (layout.width - box.place.width) / 2;
    box.place.top = (layout.height - box.place.height) / 2;
    return box;
}

QString warningOf(const CardFit& fit)
{
    if (!fit.whole)
        return LayoutEditor::tr("Some of this card's text is cut off.");
    return fit.points < legiblePoints
               ? LayoutEditor::tr("Some of this card's text has to be smaller than %1 pt.").arg(legiblePoints)
               : QString();
}

} // namespace

LayoutEditor::LayoutEditor(Document& document, FileActions& files)
    : m_document(document), m_files(files), m_form(document, [this] { return describe(); })
{
    connect(&document, &Document::settled, this, &LayoutEditor::refresh);
    connect(&document, &Document::cardShown, this, &LayoutEditor::refresh);
    connect(&document, &Document::changed, this, &LayoutEditor::lookChanged);
    connect(&document, &Document::gestureEnded, this, [this] {
        m_drag.reset();
        m_dragged = {};
    });
    connect(&m_form, &FormModel::pictureWanted, this, [this](const QString& key) {
        m_document.commitDraft();
        choosePictureFile(m_files, [this, key](Picture picture, const QString& /*path*/) {
            // Unlike a portrait, a layout's own picture has no head to keep.
            picture.framing.y = 50;
            m_form.set(key, QVariant::fromValue(picture));
        });
    });
}

const CardLayout& LayoutEditor::layout() const
{
    return layoutOf({.layout = m_document.viewpoint().layout}, *m_document.project().layouts);
}

bool LayoutEditor::editable() const
{
    return std::ranges::count(*m_document.project().layouts, layout().name, &CardLayout::name) > 0;
}

QString LayoutEditor::title() const
{
    return m_selected < 0 ? tr("Layout") : tr("Box");
}

int LayoutEditor::shownCard() const
{
    const std::vector<Card>& all = *m_document.project().cards;
    const auto found = std::ranges::find(all, m_card.id, &Card::id);
    return found == all.end() ? -1 : static_cast<int>(found - all.begin());
}

QStringList LayoutEditor::boxKinds()
{
    return boxKindChoices().titles;
}

void LayoutEditor::setShowsBack(bool back)
{
    m_document.interrupt();
    m_showsBack = back;
    m_selected = -1;
    refresh();
}

void LayoutEditor::open()
{
    m_document.commitDraft();
    const Project& project = m_document.project();
    const Card* chosen = project.findCard(m_document.viewpoint().card);
    const bool hasOwn = chosen == nullptr && !project.layouts->empty();
    showLayout(qstring(hasOwn ? project.layouts->front().name
                              : layoutOf(chosen == nullptr ? Card() : *chosen, *project.layouts).name));
}

void LayoutEditor::showLayout(const QString& name)
{
    m_document.commitDraft();
    m_document.show(viewpointOf(name.toStdString()));
}

void LayoutEditor::showCard(int index)
{
    m_document.commitDraft();
    if (const std::vector<Card>& all = *m_document.project().cards; index >= 0 && index < std::ssize(all))
        m_document.showCard(all[index].id);
}

void LayoutEditor::copyLayout()
{
    m_document.interrupt();
    const std::string name = freeLayoutName(m_document.project(), layout().name);
    if (m_document.apply(hexwright::copyLayout(layout().name, name), viewpointOf(name)))
        m_form.reveal(QStringLiteral("name"));
}

void LayoutEditor::deleteLayout()
{
    m_document.interrupt();
    m_document.apply(hexwright::deleteLayout(layout().name), viewpointOf(shippedLayouts().front().name));
}

void LayoutEditor::select(int box)
{
    m_document.interrupt();
    m_selected = box;
    m_showsBack = m_showsBack && box < 0;
    refresh();
}

void LayoutEditor::addBox(int kind)
{
    add(freshBox(static_cast<BoxKind>(kind), layout()));
}

void LayoutEditor::duplicateBox()
{
    m_document.interrupt();
    if (m_selected < 0)
        return;
    LayoutBox copy = layout().boxes[m_selected];
    copy.place = dragBox(layout(), m_selected, {}, 20, 20, 0).place;
    copy.flows = false;
    add(copy);
}

void LayoutEditor::deleteBox()
{
    m_document.interrupt();
    if (const int box = std::exchange(m_selected, -1); box >= 0)
        change(Message::tr("Delete a box"), [box](CardLayout& edited) { eraseIndices(edited.boxes, std::array{box}); });
}

void LayoutEditor::restack(int by)
{
    m_document.interrupt();
    const int from = m_selected;
    const int to = from + by;
    if (from >= 0 && to >= 0 && to < std::ssize(layout().boxes) &&
        change(
            Message::tr("Reorder the boxes"),
            [from, to](CardLayout& edited) { std::swap(edited.boxes[from], edited.boxes[to]); }))
        select(to);
}

void LayoutEditor::nudge(BoxGrip grip, QPoint by)
{
    m_document.interrupt();
    if (m_selected >= 0)
        place(grip, dragBox(layout(), m_selected, grip, by.x(), by.y(), 0).place);
}

void LayoutEditor::beginDrag(BoxGrip grip)
{
    m_document.interrupt();
    if (m_selected < 0)
        return;
    m_document.beginGesture();
    m_drag = Drag{layout(), grip};
}

void LayoutEditor::dragBy(QPoint way, int reach)
{
    if (!m_drag)
        return;
    m_dragged = dragBox(m_drag->before, m_selected, m_drag->grip, way.x(), way.y(), reach);
    place(m_drag->grip, m_dragged.place);
}

void LayoutEditor::endDrag()
{
    if (m_drag)
        m_document.endGesture();
}

Fields LayoutEditor::describe()
{
    if (!onView())
        return {};
    Fields fields;
    const Binder<CardLayout> shown(fields, layout(), std::bind_front(&LayoutEditor::change, this));
    if (m_selected >= 0) {
        addBoxFields(shown, m_selected, *m_document.project().cards, m_card.kind);
    } else if (editable()) {
        addLayoutFields(shown, m_document, m_files, m_card);
    } else {
        fields.push_back(noteField("shipped", Message::tr("This layout comes with Hexwright. To change it, or to give "
                                                          "it to a kind of card, make a copy.")));
        fields.push_back(buttonField("copy", Message::tr("Make my own copy"), [this] { copyLayout(); }));
        addGivingFields(fields, m_document, layout().name, m_card);
    }
    return fields;
}

Viewpoint LayoutEditor::viewpointOf(const std::string& layout) const
{
    const Viewpoint& now = m_document.viewpoint();
    return {now.scenario, Viewpoint::Page::Layouts, {}, now.card, layout};
}

bool LayoutEditor::change(const Message& title, const std::function<void(CardLayout&)>& edit)
{
    return m_document.apply(changeLayout(layout().name, title, edit));
}

void LayoutEditor::add(const LayoutBox& box)
{
    m_document.interrupt();
    if (change(Message::tr("Add a box"), [&](CardLayout& edited) { edited.boxes.push_back(box); }))
        select(static_cast<int>(layout().boxes.size()) - 1);
}

void LayoutEditor::place(BoxGrip grip, const Box& where)
{
    change(grip == BoxGrip() ? Message::tr("Move a box") : Message::tr("Resize a box"),
           [&](CardLayout& edited) { edited.boxes.at(m_selected).place = where; });
}

void LayoutEditor::refresh()
{
    if (!onView() && m_shown.empty())
        return;
    const std::string name = onView() ? layout().name : std::string();
    if (std::exchange(m_shown, name) != name || !editable() || m_selected >= std::ssize(layout().boxes))
        m_selected = -1;
    if (onView()) {
        pickCard();
        listLayouts();
        listBoxes();
        QImage scrap(1, 1, QImage::Format_RGB32);
        QPainter painter(&scrap);
        m_warning = warningOf(paintCard(painter, m_card, layout(), m_glossary, scrap.rect()));
    }
    m_form.refresh();
    emit changed();
    emit lookChanged();
}

void LayoutEditor::pickCard()
{
    const Project& project = m_document.project();
    const std::vector<Card>& all = *project.cards;
    auto found = std::ranges::find(all, m_document.viewpoint().card, &Card::id);
    if (found == all.end())
        found = std::ranges::find_if(
            all, [&](const Card& card) { return layoutOf(card, *project.layouts).name == m_shown; });
    if (found == all.end())
        found = all.begin();
    m_card = all.empty() ? standInCard() : *found;
    m_glossary = Glossary(m_document.scenario(), all, *project.decks);
    const auto deck = std::ranges::find_if(*project.decks, [&](const Deck& each) {
        return std::ranges::count(each.cards, m_card.id, &DeckEntry::card) > 0;
    });
    m_deckName = deck == project.decks->end() ? QString() : qstring(deck->name);

    QStringList titles;
    for (const Card& card : all)
        titles.append(qstring(card.title()));
    if (std::exchange(m_cardTitles, titles) != titles)
        emit cardsChanged();
}

void LayoutEditor::listLayouts()
{
    const Project& project = m_document.project();
    std::map<const CardLayout*, int> users;
    for (const Card& card : *project.cards)
        ++users[&layoutOf(card, *project.layouts)];
    std::vector<Row> rows;
    for (const std::span<const CardLayout> list : {std::span(*project.layouts), shippedLayouts()}) {
        for (const CardLayout& each : list) {
            if (findLayout(each.name, *project.layouts) != &each)
                continue;
            rows.push_back({.key = qstring(each.name),
                            .title = qstring(each.name),
                            .detail = tr("%n card(s)", nullptr, users[&each]),
                            .current = each.name == m_shown,
                            .inactive = list.data() == shippedLayouts().data()});
        }
    }
    m_layouts.setRows(rows);
}

void LayoutEditor::listBoxes()
{
    const CardFace face(m_card, layout(), m_glossary, m_deckName);
    std::vector<Row> rows{{.key = QStringLiteral("-1"), .title = tr("The whole card"), .current = m_selected < 0}};
    for (auto index = static_cast<int>(layout().boxes.size()) - 1; index >= 0; --index) {
        const LayoutBox& box = layout().boxes[index];
        const bool vanishes = face.places()[index].isNull();
        rows.push_back({.key = QString::number(index),
                        .title = titleOfBox(box),
                        .detail = vanishes ? tr("empty") : QString(),
                        .current = index == m_selected,
                        .inactive = vanishes});
    }
    m_boxes.setRows(rows);
}

} // namespace hexwright
