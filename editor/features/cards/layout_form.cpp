#include "cards/layout_forms.h"
#include "edit/card_uses.h"
#include "edit/layout_edits.h"
#include "forms/picture_choice.h"
#include "model/layout_choice.h"
#include "render/layout_style.h"

#include <QFileInfo>

namespace hexwright {
namespace {

Field layoutNameField(Document& document, const std::string& name)
{
    return textField("name", Message::tr("Name"), name, [&document, name](const std::string& newName) {
        Viewpoint after = document.viewpoint();
        after.layout = newName;
        document.apply(renameLayout(name, newName), after);
    });
}

void addKindFields(const Binder<CardLayout>& layout, const std::vector<AnyKind>& offered)
{
    std::set<AnyKind> kinds(offered.begin(), offered.end());
    kinds.insert(layout->kinds.begin(), layout->kinds.end());
    Choices others;
    for (const AnyKind kind : kinds) {
        const std::string_view word = nameOf(kind);
        if (std::ranges::count(layout->kinds, kind) == 0) {
            others.add(word, translated(titleOf(kind)));
            continue;
        }
        layout.add(noteField("kinds." + qstring(word), titleOf(kind))).remove =
            layout.action(Message::tr("Remove “%1”").arg(titleOf(kind)),
                          [kind](CardLayout& edited) { std::erase(edited.kinds, kind); });
    }
    if (others.keys.isEmpty())
        return;
    const auto give = [offered](CardLayout& edited, const std::string& chosen) {
        for (const AnyKind kind : offered) {
            if ((chosen.empty() || chosen == nameOf(kind)) && std::ranges::count(edited.kinds, kind) == 0)
                edited.kinds.push_back(kind);
        }
    };
    layout.add(adderField("giveToKind", Message::tr("Give it to a kind…"), withNone(others, Message::tr("Every kind")),
                          layout.action(Message::tr("Give cards the layout “%1”").arg(layout->name), give)));
}

void addCardSizeFields(const Binder<CardLayout>& layout)
{
    const std::array<std::pair<Message, QSize>, 6> usual{{{Message::tr("Poker"), {630, 880}},
                                                          {Message::tr("Poker, on its side"), {880, 630}},
                                                          {Message::tr("Bridge"), {570, 890}},
                                                          {Message::tr("Mini"), {440, 680}},
                                                          {Message::tr("Tarot"), {700, 1200}},
                                                          {Message::tr("Square"), {700, 700}}}};
    Choices choices;
    std::string chosen;
    for (const auto& [title, size] : usual) {
        const std::string key = std::to_string(choices.keys.size());
        choices.add(key, translated(title));
        if (size == QSize(layout->width, layout->height))
            chosen = key;
    }
    layout.choice("size", Message::tr("Size"), chosen,
                  chosen.empty() ? withNone(choices, Message::tr("My own")) : choices,
                  [usual](CardLayout& edited, const std::string& key) {
                      if (!key.empty()) {
                          const QSize size = usual.at(std::stoul(key)).second;
                          resizeLayout(edited, size.width(), size.height());
                      }
                  });
    const auto addSide = [&](const QString& key, const Message& label, int length, const auto& write) {
        layout.add(tenthsField(key, label, length, CardLayout::shortestSide, CardLayout::longestSide,
                               layout.changing(label, write)));
    };
    addSide("size.width", Message::tr("Width (mm)"), layout->width,
            [](CardLayout& edited, int width) { resizeLayout(edited, width, edited.height); });
    addSide("size.height", Message::tr("Height (mm)"), layout->height,
            [](CardLayout& edited, int height) { resizeLayout(edited, edited.width, height); });
}

/// Whatever has it returns to the usual font.
void removeLayoutFont(CardLayout& layout, const std::string& family)
{
    std::erase_if(layout.fonts, [&](const LayoutFile& font) { return font.name == family; });
    if (layout.font == family)
        layout.font.clear();
    for (LayoutBox& box : layout.boxes) {
        if (box.font == family)
            box.font.clear();
    }
}

void addFontFields(const Binder<CardLayout>& layout, FileActions& files)
{
    layout.choice("font", Message::tr("Font"), &CardLayout::font, fontChoices(*layout, Message::tr("The usual")));
    for (const std::string& family : namesIn(layout->fonts, &LayoutFile::name)) {
        const auto styles = std::ranges::count(layout->fonts, family, &LayoutFile::name);
        const Message label =
            styles == 1 ? Message::verbatim(family) : Message::tr("%1 (%2 files)").arg(family).arg(styles);
        layout.add(noteField("fonts." + qstring(family), label)).remove = layout.action(
            Message::tr("Remove “%1”").arg(family), [family](CardLayout& edited) { removeLayoutFont(edited, family); });
    }
    const auto add = layout.action(Message::tr("Add a font"), [](CardLayout& edited, const LayoutFile& font) {
        if (edited.fonts.empty() && edited.font.empty())
            edited.font = font.name;
        if (std::ranges::count(edited.fonts, font) == 0)
            edited.fonts.push_back(font);
    });
    layout.add(buttonField("addFont", Message::tr("Add a font file…"), [&files, add] {
        const FileKind fonts{translated(Message::tr("Fonts")), {"ttf", "otf"}};
        files.choose(
            {translated(Message::tr("Choose a Font")), false, {}, {fonts}}, [&files, add](const QString& path) {
                files.attempt(translated(Message::tr("Could not use the font")), [&] { add(readFontFile(path)); });
            });
    }));
}

/// The boxes that have it follow, and without a name it goes.
void renameLayoutIcon(CardLayout& layout, std::size_t index, const std::string& name)
{
    const std::string old = std::exchange(layout.icons.at(index).name, name);
    for (LayoutBox& box : layout.boxes) {
        if (box.icon == old)
            box.icon = name;
    }
    if (name.empty())
        eraseIndices(layout.icons, std::array{index});
}

std::string withoutBraces(QString name)
{
    return name.remove(u'{').remove(u'}').simplified().toStdString();
}

void addIconFields(const Binder<CardLayout>& layout, FileActions& files)
{
    QStringList builtIn;
    for (const std::string_view name : builtInIconNames())
        builtIn.append(u'{' + qstring(name) + u'}');
    layout.add(noteField(
        "builtIn", Message::tr("Any text can have %1, and the layout's own.").arg(builtIn.join(u' ').toStdString())));
    for (std::size_t index = 0; index < layout->icons.size(); ++index) {
        const LayoutFile& icon = layout->icons[index];
        const QString key = QStringLiteral("icons.%1.").arg(index);
        const auto replace = [index](CardLayout& edited, const Picture& picture) {
            if (picture.empty())
                renameLayoutIcon(edited, index, {});
            else
                edited.icons.at(index).file = picture;
        };
        const auto rename = [index](CardLayout& edited, const std::string& typed) {
            const std::string name = withoutBraces(qstring(typed));
            if (name != edited.icons.at(index).name)
                checkNewName(namesIn(edited.icons, &LayoutFile::name), name);
            renameLayoutIcon(edited, index, name);
        };
        const Message label = Message::verbatim('{' + icon.name + '}');
        layout.add(pictureField(key + "picture", label, {icon.file}, layout.changing(label, replace)));
        layout.add(textField(key + "name", Message::tr("Name"), icon.name, layout.changing(label, rename)));
    }
    const auto add =
        layout.action(Message::tr("Add an icon"), [](CardLayout& edited, const Picture& picture, const QString& path) {
            const std::string stem = withoutBraces(QFileInfo(path).completeBaseName());
            edited.icons.push_back(
                {freeName(namesIn(edited.icons, &LayoutFile::name), stem.empty() ? "icon" : stem), picture});
        });
    layout.add(buttonField("addIcon", Message::tr("Add an icon…"), [&files, add] { choosePictureFile(files, add); }));
}

} // namespace

void addGivingFields(Fields& fields, Document& document, const std::string& layout, const Card& card)
{
    const Project& project = document.project();
    if (project.findCard(card.id) != nullptr && layoutOf(card, *project.layouts).name != layout) {
        fields.push_back(buttonField("giveToCard", Message::tr("Give it to “%1”").arg(card.title()),
                                     [&document, layout, id = card.id] { document.apply(giveLayout(layout, {id})); }));
    }
    const auto giveToDeck = [&document, layout](const std::string& name) {
        // The scenario on view may have other cards in it.
        std::set<std::string> ids;
        for (const std::vector<Deck>* decks : {&*document.project().decks, &document.scenario().decks}) {
            if (const auto deck = std::ranges::find(*decks, name, &Deck::name); deck != decks->end())
                std::ranges::transform(deck->cards, std::inserter(ids, ids.end()), &DeckEntry::card);
        }
        document.apply(giveLayout(layout, ids));
    };
    fields.push_back(adderField("giveToDeck", Message::tr("Give it to a deck…"),
                                nameChoices(namesIn(*project.decks, &Deck::name)), giveToDeck));
}

void addLayoutFields(const Binder<CardLayout>& layout, Document& document, FileActions& files, const Card& card)
{
    layout.add(layoutNameField(document, layout->name));
    addCardSizeFields(layout);
    addColorFields(layout, "paper", Message::tr("Paper"), &CardLayout::paper, Message::tr("White"), card.kind);
    layout.picture("frame", Message::tr("Frame"), &CardLayout::frame, 0)
        .explain(Message::tr("It is stretched over the card, and the card's picture shows where it is transparent."));
    layout.picture("back", Message::tr("Back"), &CardLayout::back, static_cast<double>(layout->width) / layout->height)
        .explain(Message::tr("Without a picture, the back has a pattern and the deck's name."));
    addColorFields(layout, "backColor", Message::tr("Back's colour"), &CardLayout::backColor, Message::tr("The usual"),
                   {});

    layout.add(sectionField("users", Message::tr("Cards that have it")));
    addKindFields(layout, kindsOnOffer(document.project()));
    Fields giving;
    addGivingFields(giving, document, layout->name, card);
    for (Field& field : giving)
        layout.add(std::move(field));

    layout.add(sectionField("fonts", Message::tr("Fonts")));
    addFontFields(layout, files);
    layout.add(sectionField("icons", Message::tr("Icons")));
    addIconFields(layout, files);
}

} // namespace hexwright
