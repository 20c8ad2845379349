#include "store/art_merge.h"

#include "model/tile_type_members.h"
#include "serial/art_keys.h"
#include "store/card_merge.h"
#include "store/list_join.h"

namespace hexwright {
namespace {

LayoutBox joinLayoutBox(const LayoutBox& base, const LayoutBox& ours, const LayoutBox& theirs, const Clashes& clashes)
{
    using B = LayoutBox;
    return MemberJoin<B>(base, ours, theirs, clashes)
        .each({}, &B::kind, &B::field, &B::text, &B::icon, &B::picture, &B::place, &B::flows, &B::shape, &B::fill,
              &B::outline, &B::color, &B::font, &B::size, &B::bold, &B::italic, &B::across, &B::down)
        .finish();
}

/// Boxes have no names. One that was changed is known by what it shows, or else by where it is.
ListJoin<LayoutBox> layoutBoxListJoin()
{
    const auto byContent = [](const LayoutBox& box) {
        return objectJson(LayoutBox{.kind = box.kind, .field = box.field, .text = box.text});
    };
    const auto byPlace = [](const LayoutBox& box) { return objectJson(LayoutBox{.place = box.place}); };
    ListJoin<LayoutBox> join;
    join.identity.keys = {objectJson<LayoutBox>};
    join.identity.guesses = {byContent, byPlace};
    join.describe = [](const LayoutBox& box) {
        return Message::tr("the box “%1”").arg(box.field.empty() ? std::string(nameOf(box.kind)) : box.field);
    };
    join.joinItem = joinLayoutBox;
    return join;
}

/// A font's family may have several files.
ListJoin<LayoutFile> layoutFileListJoin(const Message& noun)
{
    ListJoin<LayoutFile> join = joinByName(&LayoutFile::name, noun);
    join.identity.keys.insert(join.identity.keys.begin(), objectJson<LayoutFile>);
    return join;
}

} // namespace

TileType joinTileTypes(const TileType& base, const TileType& ours, const TileType& theirs, const Clashes& clashes)
{
    TileType joined = ours;
    for (const TileTypeMember& member : tileTypeMembers()) {
        if (member.sameIn(base, theirs) || member.sameIn(ours, theirs))
            continue;
        if (member.sameIn(base, ours))
            member.copy(theirs, joined);
        else if (member.id == "abilities")
            joined.abilities = joinAbilities(base.abilities, ours.abilities, theirs.abilities, clashes);
        else if (member.id == "unknown")
            joined.unknown = joinMaps(base.unknown, ours.unknown, theirs.unknown, Message::tr("the key “%1”"), clashes);
        else
            member.copy(*clashes.pick(&base, &ours, &theirs, member.title), joined);
    }
    return joined;
}

CardLayout joinLayouts(const CardLayout& base, const CardLayout& ours, const CardLayout& theirs, const Clashes& clashes)
{
    using L = CardLayout;
    return MemberJoin<L>(base, ours, theirs, clashes)
        .each(Message::tr("the kinds of card"), &L::kinds)
        .each(Message::tr("the size"), &L::width, &L::height)
        .each(Message::tr("the paper"), &L::paper)
        .each(Message::tr("the frame"), &L::frame)
        .each(Message::tr("the back"), &L::back, &L::backColor)
        .each(Message::tr("the font"), &L::font)
        .with(&L::fonts, layoutFileListJoin(Message::tr("the font “%1”")))
        .with(&L::icons, layoutFileListJoin(Message::tr("the icon “%1”")))
        .with(&L::boxes, layoutBoxListJoin())
        .finish();
}

} // namespace hexwright
