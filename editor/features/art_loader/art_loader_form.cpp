#include "art_loader/art_loader.h"

#include "base/spelling.h"
#include "forms/choices.h"
#include "model/limits.h"

#include <QFileInfo>

namespace hexwright {
namespace {

std::string useOfPicture(const ArtPicture& picture)
{
    if (picture.leftOut)
        return "none";
    return picture.edge ? "edge" : "variant";
}

void addArtRemarks(Fields& fields, const ArtReading& reading)
{
    constexpr std::size_t mostShown = 20;
    Notices all = reading.skipped;
    all.insert(all.end(), reading.notices.begin(), reading.notices.end());
    for (Diagnostic remark : std::span(all).first(std::min(all.size(), mostShown))) {
        remark.file = QFileInfo(qstring(remark.file)).fileName().toStdString();
        fields.push_back(noteField(QStringLiteral("art.remark.%1").arg(fields.size()), remark.message(), true));
    }
    if (all.size() > mostShown)
        fields.push_back(noteField("art.moreRemarks", Message::tr("And %1 more.").arg(all.size() - mostShown), true));
}

} // namespace

Fields ArtLoader::describe()
{
    Fields fields;
    if (!asking())
        return fields;
    addSelectionFields(fields);
    fields.push_back(headingField("art.all", Message::tr("All pictures")));
    addSheetFields(fields);
    addTopsFields(fields);
    fields.push_back(switchField("art.blends", Message::tr("Blend the borders"), m_reading->plan.blends,
                                 [this](bool on) { m_reading->plan.blends = on; }));
    fields.back().explain(Message::tr("New types that have no edge pictures fade into their neighbours."));
    addArtRemarks(fields, *m_reading);
    return fields;
}

void ArtLoader::regroup(const std::function<std::string(const ArtPicture&)>& nameFor)
{
    ArtPlan& plan = m_reading->plan;
    for (const int index : m_selected) {
        ArtPicture& picture = plan.pictures[index];
        const std::string name = nameFor(picture);
        if (tileTypeCalled(m_document.project(), name) == nullptr)
            plan.roles.try_emplace(name, roleOfType(picture.type));
        picture.type = name;
    }
}

void ArtLoader::addSelectionFields(Fields& fields)
{
    if (m_selected.empty()) {
        fields.push_back(noteField("art.nothing", Message::tr("Click a picture to say what it is. Ctrl and Shift "
                                                              "select several, and Ctrl+A all.")));
        return;
    }
    std::vector<ArtPicture>& pictures = m_reading->plan.pictures;
    const ArtPicture& first = pictures[*m_selected.begin()];
    const auto differ = [&](const auto& part) {
        return std::ranges::any_of(
            m_selected, [&](int index) { return std::invoke(part, pictures[index]) != std::invoke(part, first); });
    };
    fields.push_back(headingField("art.selected", m_selected.size() == 1
                                                      ? Message::verbatim(first.title)
                                                      : Message::tr("%1 pictures").arg(std::ssize(m_selected))));

    const auto rename = [this, &pictures](const std::string& typed) {
        const auto namesake =
            std::ranges::find_if(pictures, [&](const ArtPicture& each) { return sameIgnoringCase(each.type, typed); });
        if (!typed.empty())
            regroup([name = namesake == pictures.end() ? typed : namesake->type](const ArtPicture&) { return name; });
    };
    fields.push_back(textField("art.type", Message::tr("Tile type"), first.type, rename));
    fields.back()
        .mixIf(differ(&ArtPicture::type))
        .explain(Message::tr("Pictures of one name are variants of one type."));

    Choices roles;
    for (const ArtRole& role : artRolesUnder(m_request.rules))
        roles.add(role.id, translated(role.title));
    fields.push_back(choiceField("art.role", Message::tr("Behaves as"), roleOfType(first.type), roles,
                                 [this, &pictures](const std::string& role) {
                                     for (const int index : m_selected)
                                         m_reading->plan.roles[pictures[index].type] = role;
                                 }));
    fields.back()
        .mixIf(differ([this](const ArtPicture& picture) { return roleOfType(picture.type); }))
        .explain(Message::tr("What the rules take the whole type for. They ignore decoration."));

    Choices uses;
    uses.add("variant", translated(Message::tr("Variant")));
    uses.add("edge", translated(Message::tr("Edge")));
    uses.add("none", translated(Message::tr("Leave out")));
    fields.push_back(choiceField("art.use", Message::tr("Use as"), useOfPicture(first), uses,
                                 [this, &pictures](const std::string& use) {
                                     for (const int index : m_selected) {
                                         pictures[index].leftOut = use == "none";
                                         pictures[index].edge = use == "edge";
                                     }
                                 }));
    fields.back().mixIf(differ(useOfPicture)).explain(Message::tr("An edge is drawn on the type’s neighbours."));

    if (differ(&ArtPicture::type)) {
        fields.push_back(buttonField("art.join", Message::tr("Make them variants of one type"),
                                     [rename, name = first.type] { rename(name); }));
    } else if (std::ranges::count(pictures, first.type, &ArtPicture::type) > 1) {
        const auto separate = [this, &pictures] {
            NameSet taken = namesIn(pictures, &ArtPicture::type);
            regroup([&](const ArtPicture& picture) { return *taken.insert(freeName(taken, picture.type)).first; });
        };
        fields.push_back(buttonField("art.separate",
                                     m_selected.size() == 1 ? Message::tr("Make it a type of its own")
                                                            : Message::tr("Make each a type of its own"),
                                     separate));
    }
}

void ArtLoader::addSheetFields(Fields& fields)
{
    if (!m_reading->mayBeSheet)
        return;
    const auto cutBy = [this](std::optional<SheetCut> cut) {
        m_request.guessesCut = false;
        m_request.cut = cut;
        read(m_request);
    };
    // What was asked for last may still be on its way.
    const std::optional<SheetCut> cut = m_request.guessesCut ? m_reading->cut : m_request.cut;
    fields.push_back(switchField("art.sheet", Message::tr("A sheet of tiles"), cut.has_value(),
                                 [cutBy](bool on) { cutBy(on ? std::optional(SheetCut()) : std::nullopt); }));
    if (!cut)
        return;
    const auto add = [&](const char* key, const Message& label, int SheetCut::* member, int least) {
        fields.push_back(numberField(key, label, *cut.*member, least, limits::pictureSide, [=](int pixels) {
            SheetCut changed = *cut;
            changed.*member = pixels;
            cutBy(changed);
        }));
    };
    add("art.width", Message::tr("Tile width"), &SheetCut::width, 1);
    add("art.height", Message::tr("Tile height"), &SheetCut::height, 1);
    add("art.margin", Message::tr("Margin"), &SheetCut::margin, 0);
    add("art.spacing", Message::tr("Spacing"), &SheetCut::spacing, 0);
}

void ArtLoader::addTopsFields(Fields& fields)
{
    const Tiling own = m_document.scenario().tiling();
    if (own.grid != GridKind::Hex || m_reading->pointy.value_or(own.pointy) == own.pointy)
        return;
    fields.push_back(
        switchField("art.tops", Message::tr("Turn the map to suit"), m_request.tiling != own, [this, own](bool on) {
            m_request.tiling = {GridKind::Hex, own.pointy != on};
            read(m_request);
        }));
    fields.push_back(noteField("art.topsNote",
                               own.pointy ? Message::tr("These hexes have flat tops, and the map has pointy ones. They "
                                                        "are cut to fit, unless the map is turned by 30°.")
                                          : Message::tr("These hexes have pointy tops, and the map has flat ones. They "
                                                        "are cut to fit, unless the map is turned by 30°."),
                               m_request.tiling == own));
}

} // namespace hexwright
