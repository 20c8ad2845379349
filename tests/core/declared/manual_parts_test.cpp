#include "catalog/card_kinds.h"
#include "catalog/catalog.h"
#include "model/ability_kinds.h"
#include "model/card_fields.h"
#include "qtbase/text.h"
#include "support/golden.h"
#include "support/scratch.h"
#include "view/descriptions.h"

using namespace hexwright;

/// Writes the parts of the manual that restate a declaration.
class ManualPartsTest : public QObject {
    Q_OBJECT

    /// The page has the part between "<!-- Declared: NAME -->" and "<!-- End -->".
    static void comparePart(const QString& page, const QString& name, const QString& part)
    {
        QString text = bytesOfFile(sourcePath(page));
        const QString opening = "<!-- Declared: " + name + " -->\n";
        const qsizetype start = text.indexOf(opening);
        const qsizetype end = text.indexOf("<!-- End -->", start);
        QVERIFY2(start >= 0 && end >= 0, qPrintable(page + " has no part “" + name + "”"));
        compareWithGolden(page, text.replace(start, end - start, opening + '\n' + part + '\n'));
    }

    static QString row(const QStringList& cells) { return "| " + cells.join(" | ") + " |\n"; }
    static QString head(const QStringList& cells)
    {
        return row(cells) + QString("|---").repeated(cells.size()) + "|\n";
    }
    static QString code(std::string_view text) { return '`' + qstring(text) + '`'; }
    static QString range(int min, int max)
    {
        return QLocale(QLocale::English).toString(min) + " to " + QLocale(QLocale::English).toString(max);
    }

    static QString keywords(std::span<const std::string_view> names)
    {
        return '`' + qstring(joined(names)).replace(", ", "`, `") + '`';
    }

    static QString optionRows(std::span<const OptionSpec> options)
    {
        QString table;
        for (const OptionSpec& option : options) {
            QString values = option.choices.empty() ? range(option.min, option.max) : qstring(joined(option.choices));
            if (std::holds_alternative<bool>(option.defaultValue))
                values = "true, false";
            else if (std::holds_alternative<std::string>(option.defaultValue) && option.choices.empty())
                values = option.namesKind.empty() ? "any text" : "the id of a " + code(option.namesKind);
            table += row({code(option.id), qstring(optionText(option.defaultValue)), values, translated(option.help)});
        }
        return table;
    }

    template <typename Kind>
    static QString kindTable(const QString& key, const QString& meaning)
    {
        QString table = head({key, "Keys", meaning});
        for (const std::string_view name : namesOf(Kind{})) {
            const auto& kind = specOf(*fromName<Kind>(name));
            QStringList keys;
            for (const auto& parameter : kind.parameters)
                keys << (parameter.presence == Presence::Required || parameter.id == name
                             ? "**" + code(parameter.id) + "**"
                             : code(parameter.id));
            table += row({code(name), keys.join(", "), qstring(kind.help)});
        }
        return table;
    }

    // What a key may hold, by its value where it is left out.
    static QString valuesOf(int number, const auto& key)
    {
        return range(key.min, key.max) + QString("; default %1").arg(number);
    }
    static QString valuesOf(const std::optional<int>& /*number*/, const auto& key) { return range(key.min, key.max); }
    static QString valuesOf(const std::string& /*text*/, const auto& key)
    {
        return key.refersTo(ReferenceKind::Card) ? "a card's id" : key.names ? "a name" : "";
    }
    template <typename Value>
    static QString valuesOf(const Value& /*value*/, const auto& /*key*/)
    {
        if constexpr (std::is_same_v<Value, bool>)
            return "true, false";
        else if constexpr (std::is_enum_v<Value>)
            return qstring(joined(namesOf(Value{})));
        else if constexpr (requires { namesOf(*Value{}); })
            return qstring(joined(namesOf(typename Value::value_type{})));
        else if constexpr (std::is_convertible_v<UnitSet, Value>)
            return "a [set](#sets)";
        else
            return std::is_same_v<Value, std::vector<Condition>> ? "[conditions](#readings-and-conditions)" : "";
    }

    template <typename Thing, typename Member>
    static QString valuesOf(const Parameter<Thing, Member>& key)
    {
        const Thing blank;
        return key.visit(blank, [&](const auto& value) { return valuesOf(value, key); });
    }

    static QString keyRows(const auto& keys)
    {
        QString rows;
        for (const auto& key : keys)
            rows += row({code(key.id), translated(key.title), valuesOf(key), translated(key.help)});
        return rows;
    }

private slots:
    void listsThePartsOfAnAbility()
    {
        const QString page = "docs/options-and-cards.md";
        const QString keys = head({"Key", "In the editor", "Values", "Meaning"});
        comparePart(page, "ability keys", keys + keyRows(abilityParameters()));
        comparePart(page, "occasions", kindTable<Occasion>("`on`", "Fires"));
        comparePart(page, "set keys", keys + keyRows(setParameters()));
        comparePart(page, "readings", kindTable<Quantity>("`of`", "Reads"));
        comparePart(page, "reading keys", keys + keyRows(readingParameters()) + keyRows(conditionParameters()));
    }

    void listsTheEffectsAndTriggers()
    {
        comparePart("docs/rules.md", "effects", kindTable<EffectKind>("`do`", "Effect"));
        comparePart("docs/rules.md", "triggers", kindTable<TriggerKind>("`when`", "Fires when"));
    }

    void listsTheOptionsOfEachRuleSet()
    {
        QStringList sections;
        for (const Rules rules : allRules()) {
            if (!rules->options.empty())
                sections << "## " + translated(rules->title) + " options\n\n" +
                                head({"Option", "Default", "Values", "Meaning"}) + optionRows(rules->options);
        }
        comparePart("docs/options-and-cards.md", "options", sections.join('\n'));
    }

    void listsTheCardFields()
    {
        QString table = head({"Field", "Kinds of card", "Values", "Meaning"});
        for (const CardField& field : cardFields()) {
            QStringList kinds;
            for (const CardKind kind : field.kinds)
                kinds << qstring(nameOf(kind));
            table += row(
                {code(field.id), kinds.empty() ? "all" : kinds.join(", "), valuesOf(field), translated(field.help)});
        }
        comparePart("docs/options-and-cards.md", "card fields", table);
    }

    void listsTheOwnKinds()
    {
        QStringList sections;
        for (const AnyKind kind : allCardKinds().subspan(builtInKinds().size())) {
            QString table = head({"Field of a " + code(nameOf(kind)), "Default", "Values", "Meaning"});
            for (const auto& [id, help] : kind.own->fields) {
                const CardField& field = *findCardField(id);
                table += optionRows(std::array{OptionSpec{id, field.valueIn({}), {}, help, field.min, field.max}});
            }
            sections << "### " + translated(kind.own->plural) + "\n\n" + table + optionRows(kind.own->stats);
        }
        comparePart("docs/options-and-cards.md", "own kinds", sections.join('\n'));
    }

    void listsTheTileTypes()
    {
        QString table = head({"Type", "AP to enter", "Blocks sight", "Plays a card of", "Meaning"});
        for (const TerrainSpec& terrain : terrainSpecs()) {
            const TileBehaviour& does = terrain.behaviour;
            table += row({code(terrain.id), does.blocksWalking ? "No way in" : QString::number(does.moveCost),
                          does.blocksSight ? "Yes" : "",
                          does.drawsFrom ? "The " + code(nameOf(*does.drawsFrom)) + " deck" : QString(),
                          qstring(terrain.help)});
        }
        comparePart("docs/rules.md", "tile types", table);
    }

    void listsTheKeywords()
    {
        std::vector<std::string_view> cardKinds;
        for (const AnyKind kind : allCardKinds())
            cardKinds.push_back(nameOf(kind));
        comparePart(
            "docs/formats.md", "keywords",
            head({"Keyword", "Values"}) + row({"`rules`", keywords(namesOfAllRules())}) +
                row({"tile `type`", keywords(namesOf(Terrain{})) + ", or an id from `tileTypes`"}) +
                row({"piece `kind`", keywords(namesOf(PieceKind{}))}) + row({"card `kind`", keywords(cardKinds)}) +
                row({"deck `role`", keywords(namesOf(DeckRole{}))}) + row({"`do`", keywords(namesOf(EffectKind{}))}) +
                row({"`stat`", keywords(namesOf(Stat{}))}) + row({"`trait`", keywords(namesOf(Trait{}))}));
    }
};

HEXWRIGHT_TEST(ManualPartsTest)
