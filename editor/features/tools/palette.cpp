#include "tools/palette.h"

#include "model/game_type.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "tools/tool.h"

namespace hexwright {

Ink Palette::ink() const
{
    switch (paints) {
    case Paints::Type: return {.type = tile.type};
    case Paints::Level: return {.level = tile.level};
    case Paints::Owner: return {.owner = tile.owner};
    case Paints::All: break;
    }
    return {tile.type, tile.level, tile.owner};
}

void Palette::pick(Tile picked)
{
    tile = picked;
    if (paints == Paints::Type && picked != Tile{picked.type})
        paints = Paints::All;
}

bool Palette::paintsOnlyTypes(Rules rules)
{
    return !rules->offers(TileField::Level) && !rules->offers(TileField::Owner);
}

Fields Palette::fields(Rules rules)
{
    if (paintsOnlyTypes(rules))
        return {};
    Fields fields{
        optionField("paints", Message::tr("Paint"), paints,
                    {Message::tr("Type"), Message::tr("Level"), Message::tr("Owner"), Message::tr("All three")})};
    if (ink().level) {
        fields.push_back(numberField("inkLevel", Message::tr("Level"), tile.level, 1, limits::tileLevel,
                                     [this](int level) { tile.level = static_cast<std::uint8_t>(level); }));
    }
    if (ink().owner) {
        fields.push_back(numberField("inkOwner", Message::tr("Owner"), tile.owner, 0, limits::seats, [this](int owner) {
                             tile.owner = static_cast<std::uint8_t>(owner);
                         }).explain(Message::tr("A seat, or 0 for nobody.")));
    }
    return fields;
}

Field indexField(QString key, const Message& label, int value, std::initializer_list<Message> titles,
                 std::function<void(int)> set)
{
    Choices choices;
    for (const Message& title : titles)
        choices.add(std::to_string(choices.keys.size()), translated(title));
    return choiceField(std::move(key), label, std::to_string(value), choices,
                       [set = std::move(set)](const std::string& index) { set(std::stoi(index)); });
}

} // namespace hexwright
