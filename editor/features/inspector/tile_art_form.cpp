#include "art/art_provider.h"
#include "edit/art_edits.h"
#include "inspector/forms.h"
#include "render/pictures.h"
#include "render/shapes.h"
#include "view/art.h"

#include <numeric>

namespace hexwright {
namespace {

Choices spriteChoices(std::span<const Sprite> sprites, Tiling tiling, const Message& numbered)
{
    Choices choices;
    for (const Sprite& sprite : sprites)
        choices.add(spriteArt(tiling, sprite).toStdString(),
                    translated(Message(numbered).arg(choices.keys.size() + 1)));
    return choices;
}

/// A sprite's place as a designer thinks of it, in per cent of the cell: its width, and how far the middle of its lower
/// edge is from the cell's. Each change leaves the others as they are.
class SpriteRuler {
public:
    explicit SpriteRuler(Tiling tiling) : m_cell(cellShape(tiling, Sprite::fineness).boundingRect()) {}

    [[nodiscard]] int size(const Sprite& sprite) const { return percent(sprite.place.width, m_cell.width()); }
    [[nodiscard]] int right(const Sprite& sprite) const { return percent(rectOf(sprite).center().x(), m_cell.width()); }
    [[nodiscard]] int up(const Sprite& sprite) const
    {
        return percent(m_cell.bottom() - rectOf(sprite).bottom(), m_cell.height());
    }

    void setSize(Sprite& sprite, int size) const
    {
        const QRectF old = rectOf(sprite);
        const QSizeF scaled = old.size() * (m_cell.width() * size / 100 / old.width());
        put(sprite, {QPointF(old.center().x() - scaled.width() / 2, old.bottom() - scaled.height()), scaled});
    }

    void setRight(Sprite& sprite, int right) const
    {
        const QRectF old = rectOf(sprite);
        put(sprite, old.translated(m_cell.width() * right / 100 - old.center().x(), 0));
    }

    void setUp(Sprite& sprite, int up) const
    {
        const QRectF old = rectOf(sprite);
        put(sprite, old.translated(0, m_cell.bottom() - m_cell.height() * up / 100 - old.bottom()));
    }

    void setCut(Sprite& sprite, bool cut) const
    {
        if (cut == sprite.place.empty())
            return;
        const QSizeF pixels = sprite.part.empty() ? imageOf(sprite.picture, limits::pictureSide).size()
                                                  : QSize(sprite.part.width, sprite.part.height);
        const double height = pixels.isEmpty() ? m_cell.height() : m_cell.width() * pixels.height() / pixels.width();
        put(sprite, cut ? QRectF() : QRectF(m_cell.left(), m_cell.bottom() - height, m_cell.width(), height));
    }

private:
    static int percent(double part, double whole) { return qRound(100 * part / whole); }

    static QRectF rectOf(const Sprite& sprite)
    {
        return QRect(sprite.place.left, sprite.place.top, sprite.place.width, sprite.place.height);
    }

    static void put(Sprite& sprite, const QRectF& place)
    {
        if (!place.isNull() && !grown({}, Sprite::farthest * Sprite::fineness).contains(place))
            throw Error(Message::tr("the picture would reach too far from its cell"));
        sprite.place = {qRound(place.left()), qRound(place.top()), qRound(place.width()), qRound(place.height())};
    }

    QRectF m_cell;
};

void addPlaceFields(const Binder<Sprite>& sprite, Tiling tiling)
{
    constexpr int mostPercent = 800;
    const SpriteRuler ruler(tiling);
    const auto isCut = [](const Sprite& each) { return each.place.empty(); };
    const Message cut = Message::tr("Cut to the cell");
    sprite
        .add(switchField(sprite.key("cut"), cut, isCut(*sprite),
                         sprite.changing(cut, [ruler](Sprite& edited, bool on) { ruler.setCut(edited, on); })))
        .mixIf(sprite.differ(isCut));
    if (isCut(*sprite) || sprite.differ(isCut))
        return;
    const auto add = [&](const char* key, const Message& label, auto read, auto write, int least) {
        const auto value = std::bind_front(read, ruler);
        sprite
            .add(numberField(sprite.key(key), label, value(*sprite), least, mostPercent,
                             sprite.changing(label, std::bind_front(write, ruler))))
            .mixIf(sprite.differ(value))
            .explain(Message::tr("In per cent of a cell."));
    };
    add("size", Message::tr("Size (%)"), &SpriteRuler::size, &SpriteRuler::setSize, 5);
    add("right", Message::tr("Shift right (%)"), &SpriteRuler::right, &SpriteRuler::setRight, -mostPercent);
    add("up", Message::tr("Shift up (%)"), &SpriteRuler::up, &SpriteRuler::setUp, -mostPercent);
}

void addVariantFields(const Binder<TileArt>& art, Document& document, const TileTypeVersion& version,
                      TileTypeDesk& desk)
{
    const Tiling tiling = document.scenario().tiling();
    const auto count = static_cast<int>(art->variants.size());
    const auto held = desk.variant.find(version.id);
    const int clicked = held == desk.variant.end() || held->second >= count ? -1 : held->second;
    const int chosen = count == 1 ? 0 : clicked;
    art.add(galleryField(art.key("variants"), Message::tr("Variants"),
                         spriteChoices(art->variants, tiling, Message::tr("Variant %1")), chosen,
                         [&desk, id = version.id](int index) { desk.variant[id] = index; }));
    std::vector<int> indices(chosen < 0 ? count : 1);
    std::iota(indices.begin(), indices.end(), std::max(chosen, 0));
    Field& heading = art.add(headingField(art.key("chosen"), chosen < 0 ? Message::tr("All variants")
                                                                        : Message::tr("Variant %1").arg(chosen + 1)));
    heading.explain(Message::tr("Click a picture to edit it alone, and again to edit all."));
    if (chosen >= 0)
        heading.remove = [&document, version, chosen] { document.applyToAllTiles(removeVariant(version, chosen)); };
    const Binder<Sprite> sprite = art.elements("sprite", &TileArt::variants, indices);
    if (count > 1) {
        sprite.number("weight", Message::tr("Weight"), &Sprite::weight, 0)
            .explain(Message::tr("How often it is picked at random, compared with the others. At 0 it never is."));
    }
    addPlaceFields(sprite, tiling);
}

void addBorderFields(const Binder<TileArt>& art, Tiling tiling, const TileTypeVersion& version, TileTypeDesk& desk)
{
    art.add(headingField(art.key("border"), Message::tr("Border")));
    art.number("rank", Message::tr("Rank"), &TileArt::rank, 0)
        .explain(Message::tr("Its border lies over each neighbour of a lower rank."));
    const Message blend = Message::tr("Blend (%)");
    const auto fade = [](TileArt& edited, int percent) {
        // At rank 0 it would lie over nothing.
        edited.rank = edited.blend == 0 && percent > 0 ? std::max(edited.rank, 1) : edited.rank;
        edited.blend = percent;
    };
    art.add(numberField(art.key("blend"), blend, art->blend, 0, 100, art.changing(blend, fade)))
        .explain(Message::tr("How far its picture fades out over them, in per cent of a cell."));
    if (!art->edges.empty()) {
        art.add(galleryField(art.key("edges"), Message::tr("Edge pictures"),
                             spriteChoices(art->edges, tiling, Message::tr("Edge %1")), -1, [](int /*index*/) {}))
            .remove =
            art.action(Message::tr("Remove the edge pictures"), [](TileArt& edited) { edited.edges.clear(); });
    }
    art.add(buttonField(art.key("chooseEdges"), Message::tr("Choose edge pictures…"),
                        [&desk, version] { desk.choosePictures(version, true); }))
        .explain(Message::tr("One that is turned to every side, or one for each side."));
}

} // namespace

void addTileArtFields(const Binder<TileType>& type, Document& document, const TileTypeVersion& version,
                      TileTypeDesk& desk)
{
    const Binder<TileArt> art = type.inside("art", &TileType::art);
    const Field adder = buttonField(art.key("addVariants"), Message::tr("Add art…"), [&desk, version] {
                            desk.choosePictures(version, false);
                        }).explain(Message::tr("Pictures for the art view. Each becomes a variant."));
    if (art->variants.empty()) {
        art.add(adder);
        return;
    }
    addVariantFields(art, document, version, desk);
    art.add(adder);
    art.toggle("turns", Message::tr("Random rotation"), &TileArt::turns)
        .explain(Message::tr("A variant that is picked at random is also rotated at random."));
    const Message decoration = Message::tr("Decoration");
    const auto decorate = [](TileArt& edited, bool on) {
        edited.decoration = on;
        edited.standsIn &= !on;
    };
    art.add(switchField(art.key("decoration"), decoration, art->decoration, art.changing(decoration, decorate)))
        .explain(Message::tr("The brush puts it on a decoration layer, which the rules ignore."));
    if (art->decoration)
        return;
    art
        .add(switchField(
            art.key("standsIn"), Message::tr("Stands in for %1").arg(titleOf(type->behavesAs)), art->standsIn,
            [&document, version](bool on) { document.apply(setStandsIn(version, on, document.viewpoint().scenario)); }))
        .explain(Message::tr("Tiles of that built-in type look like it, on generated maps too."));
    addBorderFields(art, document.scenario().tiling(), version, desk);
}

void addLookFields(const Binder<Tile>& tile, const ScenarioBody& scenario)
{
    const TileArt* art = artOf(scenario.tileTypes, tile->type);
    const auto isBare = [](const Tile* each) { return each->look.bare != 0; };
    if (art == nullptr || tile.differ(&Tile::type) || std::ranges::all_of(tile.all(), isBare))
        return;
    const auto variantOf = [](const Tile& each) { return int{each.look.variant}; };
    const Message variant = Message::tr("Variant");
    const auto choose = [](Tile& edited, int index) { edited.look.variant = static_cast<unsigned>(index + 1) & 1023U; };
    tile.add(galleryField(tile.key("variant"), variant,
                          spriteChoices(art->variants, scenario.tiling(), Message::tr("Variant %1")),
                          variantOf(*tile) - 1, tile.changing(variant, choose)))
        .mixIf(tile.differ(variantOf));

    const auto turnOf = [](const Tile& each) { return std::to_string(each.look.turn); };
    const auto steps = static_cast<int>(directions(scenario.grid).size());
    Choices turns;
    for (int turn = 0; turn < steps; ++turn)
        turns.add(std::to_string(turn), QStringLiteral("%1°").arg(turn * 360 / steps));
    tile.choice("turn", Message::tr("Turn"), turnOf(*tile), turns,
                [](Tile& edited, const std::string& turn) { edited.look.turn = std::stoul(turn) & 7U; })
        .mixIf(tile.differ(turnOf));

    const auto isFlipped = [](const Tile& each) { return each.look.flippedAcross != 0; };
    const Message flipped = Message::tr("Flipped");
    tile.add(switchField(tile.key("flipped"), flipped, isFlipped(*tile),
                         tile.changing(flipped, [](Tile& edited, bool on) { edited.look.flippedAcross = on ? 1 : 0; })))
        .mixIf(tile.differ(isFlipped));
}

} // namespace hexwright
