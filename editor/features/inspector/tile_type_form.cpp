#include "edit/shared_tile_types.h"
#include "edit/tile_type_edits.h"
#include "inspector/forms.h"
#include "model/game_type.h"
#include "model/tile_numbering.h"
#include "render/colors.h"

namespace hexwright {
namespace {

/// Each follows the type that it behaves as until it is set to something else.
void addGroundFields(const Binder<TileType>& type, Rules rules)
{
    const TileBehaviour usual = specOf(type->behavesAs).behaviour;
    if (!usual.blocksWalking || type->moveCost) {
        const Message cost = Message::tr("Move cost");
        const auto write = [usual](TileType& edited, int ap) {
            edited.moveCost = ap == usual.moveCost ? std::nullopt : std::optional(ap);
        };
        type.add(numberField(type.key("moveCost"), cost, type->moveCost.value_or(usual.moveCost), 1, limits::moveCost,
                             type.changing(cost, write)))
            .explain(rules->board
                         ? Message::tr("What a step onto it costs.")
                         : Message::tr("The AP that a hero or a drone pays to step onto it. Critters always pay 1."));
    }
    const Message sight = Message::tr("Blocks sight");
    const auto block = [usual](TileType& edited, bool blocks) {
        edited.blocksSight = blocks == usual.blocksSight ? std::nullopt : std::optional(blocks);
    };
    type.add(switchField(type.key("blocksSight"), sight, type->blocksSight.value_or(usual.blocksSight),
                         type.changing(sight, block)))
        .explain(Message::tr("No attack or aimed ability passes through it."));
}

void addTileAbilities(Fields& fields, const Binder<TileType>& type, const TileTypeVersion& version,
                      const NameChoices& names, AbilityDesk& desk)
{
    type.add(headingField(type.key("abilities"), Message::tr("Abilities (%1)").arg(std::ssize(type->abilities))))
        .explain(Message::tr("Whoever stands on such a tile has them."));
    addAbilityList(fields, type.key({}), {{}, type->id, version.scenario.value_or("")}, type->abilities, names, desk);
    type.add(
        buttonField(type.key("tryIt"), Message::tr("Try it"), [&desk, shown = *type] { desk.tryTileType(shown); }));
}

void addReadyTerrain(Fields& fields, Document& document)
{
    Choices choices;
    for (const ReadyTileType* ready : tileTypesOnOffer(document.scenario()))
        choices.add(ready->type.id, translated(ready->title));
    if (choices.keys.isEmpty())
        return;
    const auto add = [&document, choices](const std::string& id) {
        const QString name = choices.titles.value(choices.keys.indexOf(qstring(id)));
        document.apply(addReadyTileType(document.viewpoint().scenario, id, name.toStdString()));
    };
    fields.push_back(adderField("addTerrain", Message::tr("Add ready-made terrain…"), choices, add));
    fields.back().reveals = QStringLiteral("tileTypes.%1.heading").arg(document.scenario().tileTypes.size());
}

void addBasicTypeFields(const Binder<TileType>& type, Document& document)
{
    type.text("name", Message::tr("Name"), &TileType::name);
    const auto rename = [&document, old = type->id](const std::string& id) {
        document.apply(renameSharedTileType(old, id));
    };
    type.add(textField(type.key("id"), Message::tr("Id"), type->id, rename))
        .explain(Message::tr("What files call it, in every scenario. Effects that lay it follow."));
    type.enumeration("behavesAs", Message::tr("Behaves as"), &TileType::behavesAs)
        .explain(Message::tr("What the rules take it for. If the type is deleted, its tiles become this."));
    addGroundFields(type, document.scenario().rules);
}

void addPlainLookFields(const Binder<TileType>& type)
{
    if (!type->art.variants.empty())
        type.add(headingField(type.key("plain"), Message::tr("In the rules view")));
    const Message color = Message::tr("Colour");
    const auto paint = [](TileType& edited, const std::string& typed) {
        const QColor chosen(qstring(typed));
        if (!typed.empty() && !chosen.isValid())
            throw Error(Message::tr("“%1” is not a colour such as #c9785f").arg(typed));
        edited.color = typed.empty() ? "" : chosen.name().toStdString();
    };
    Field& swatch = type.add(textField(type.key("color"), color, type->color, type.changing(color, paint)));
    swatch.control = Field::Control::Color;
    swatch.preview = tileColor(std::span(&*type, 1), firstCustomType).name();
    swatch.explain(Message::tr("If empty, it has the colour of the type that it behaves as."));
    type.picture("picture", Message::tr("Icon"), &TileType::picture)
        .explain(Message::tr("For the plain rules view, in place of that of the type that it behaves as."));
}

void addMergeField(const Binder<TileType>& type, Document& document)
{
    Choices others;
    for (const TileType* other : listedTileTypes(document)) {
        if (other->id != type->id && !other->art.variants.empty())
            others.add(other->id, qstring(other->title()));
    }
    if (type->art.variants.empty() || others.keys.isEmpty())
        return;
    const auto merge = [&document, id = type->id](const std::string& into) {
        document.applyToAllTiles(mergeTileTypeInto(id, into));
    };
    type.add(adderField(type.key("mergeInto"), Message::tr("Make it variants of…"), others, merge))
        .explain(Message::tr("Its pictures and its tiles go to that type, in every scenario."));
}

/// While another scenario has tiles of it, it first leaves only the one on view.
void removeTileType(Document& document, const std::string& id)
{
    const std::string shown = document.viewpoint().scenario;
    const auto ownIndexIn = [&](const ScenarioBody& scenario) {
        const TileTypeIndex type = findTileType(scenario.tileTypes, id).value_or(noTile);
        return type < firstCustomType ? noTile : type;
    };
    const bool isNeededElsewhere = std::ranges::any_of(document.project().scenarios, [&](const auto& other) {
        return other->name != shown && ownIndexIn(*other) != noTile && tileTypesInUse(*other)[ownIndexIn(*other)];
    });
    const bool leavesOnly = isNeededElsewhere && ownIndexIn(document.scenario()) != noTile;
    document.applyToAllTiles(
        leavesOnly ? setTileTypeUsed(shown, id, false) : deleteSharedTileType(id),
        [&document, isNeededElsewhere, leavesOnly] {
            if (!isNeededElsewhere)
                return;
            document.refuse(leavesOnly
                                ? Message::tr("other scenarios have tiles of this type, so it has left only this "
                                              "one; remove it again to delete it from all")
                                : Message::tr("other scenarios have lost their tiles of this type too; Undo brings "
                                              "them back"));
        });
}

Fields oneTileTypeFields(Document& document, FormAids& aids, const TileType& listed, bool used, const QString& prefix)
{
    const std::string& id = listed.id;
    const std::string& scenario = document.viewpoint().scenario;
    const TileType* shared = findSharedTileType(document.project(), id);
    const auto overrides = overridesOf(document.project(), listed);
    // It opens as the scenario plays it. From then on only the designer changes the scope.
    const bool own = aids.tileTypes.editsOwn.try_emplace(id, !overrides.empty()).first->second && used;
    const TileTypeVersion version{id, own ? std::optional(scenario) : std::nullopt};

    Fields fields;
    std::function<void()> dropOverride;
    if (!overrides.empty())
        dropOverride = [&document, scenario, id] { document.apply(resetTileType(scenario, id)); };
    addScopeFields(fields, document, {own, [&aids, id](bool wanted) { aids.tileTypes.editsOwn[id] = wanted; }}, used,
                   dropOverride, prefix);
    const auto commit = [&document, version](const Message& title, const Binder<TileType>::Change& change) {
        document.apply(changeTileType(version.id, version.scenario, title, change));
    };
    const Binder<TileType> type(fields, own || shared == nullptr ? listed : *shared, commit, prefix);
    addBasicTypeFields(type, document);
    addTileArtFields(type, document, version, aids.tileTypes);
    addPlainLookFields(type);
    addMergeField(type, document);
    if (playsAbilities(document.scenario().rules) || !type->abilities.empty())
        addTileAbilities(fields, type, version, NameChoices(document), aids.abilities);
    for (Field& field : fields) {
        field.marked |= std::ranges::any_of(overrides, [&](const TileTypeMember* member) {
            return field.key == prefix + qstring(member->id) || field.key == prefix + "art." + qstring(member->id);
        });
    }
    return fields;
}

} // namespace

void appendTileType(Document& document)
{
    document.apply(addTileType(document.viewpoint().scenario, translated(Message::tr("New type")).toStdString()));
}

std::vector<const TileType*> listedTileTypes(const Document& document)
{
    std::vector<const TileType*> types;
    for (const TileType& type : document.scenario().tileTypes)
        types.push_back(&type);
    std::ranges::copy(unusedTileTypes(document.project(), document.scenario()), std::back_inserter(types));
    return types;
}

Fields tileTypeFields(Document& document, FormAids& aids)
{
    Fields fields;
    const std::size_t used = document.scenario().tileTypes.size();
    for (const TileType* type : listedTileTypes(document)) {
        const QString prefix = QStringLiteral("tileTypes.%1.").arg(fields.size());
        Field item = itemField(prefix + "heading", Message::verbatim(type->title()));
        item.remove = [&document, id = type->id] { removeTileType(document, id); };
        item.contents = [&document, &aids, listed = *type, isUsed = fields.size() < used, prefix] {
            return oneTileTypeFields(document, aids, listed, isUsed, prefix);
        };
        fields.push_back(std::move(item));
    }
    addReadyTerrain(fields, document);
    fields.push_back(
        buttonField("addTileType", Message::tr("Add a tile type"), [&document] { appendTileType(document); }));
    fields.back().reveals = QStringLiteral("tileTypes.%1.name").arg(used);
    return fields;
}

} // namespace hexwright
