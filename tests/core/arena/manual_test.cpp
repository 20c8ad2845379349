#include "catalog/catalog.h"
#include "model/card_fields.h"
#include "qtbase/text.h"
#include "support/golden.h"

using namespace hexwright;

class ManualTest : public QObject {
    Q_OBJECT

    static QString row(const QStringList& cells) { return "| " + cells.join(" | ") + " |\n"; }
    static QString code(std::string_view text) { return '`' + qstring(text) + '`'; }
    static QString range(int min, int max)
    {
        return QLocale(QLocale::English).toString(min) + " to " + QLocale(QLocale::English).toString(max);
    }

    static QString optionTable()
    {
        QString table = row({"Option", "Default", "Values", "Meaning"}) + "|---|---|---|---|\n";
        for (const OptionSpec& option : optionsOf(Rules::Arena)) {
            QString values = option.choices.empty() ? range(option.min, option.max) : qstring(joined(option.choices));
            if (std::holds_alternative<bool>(option.defaultValue))
                values = "true, false";
            table += row({code(option.id), qstring(optionText(option.defaultValue)), values, translated(option.help)});
        }
        return table;
    }

    static QString cardTable()
    {
        QString table = row({"Field", "Kinds of card", "Values", "Meaning"}) + "|---|---|---|---|\n";
        for (const CardField& field : cardFields()) {
            QStringList kinds;
            for (const CardKind kind : field.kinds)
                kinds << qstring(nameOf(kind));
            QString values;
            if (const auto* number = std::get_if<int Card::*>(&field.member))
                values = range(field.min, field.max) + QString("; default %1").arg(Card{}.**number);
            else if (std::holds_alternative<CardKind Card::*>(field.member))
                values = qstring(joined(namesOf(CardKind{})));
            else if (std::holds_alternative<bool Card::*>(field.member))
                values = "true, false";
            else if (field.namesCard)
                values = "a card's id";
            table += row({code(field.id), kinds.empty() ? "all" : kinds.join(", "), values, translated(field.help)});
        }
        return table;
    }

private slots:
    void listsOptionsAndCardFieldsAsTheyAreDeclared()
    {
        compareWithGolden("docs/options-and-cards.md",
                          "# Options and card fields\n\n"
                          "<!-- Written by tests/core/arena/manual_test.cpp from the declarations in the code. -->\n\n"
                          "The [arena rules](rules.md) say how these work together.\n\n## Arena options\n\n"
                          "Set them in the scenario's inspector, under `options` in its JSON, or for one command with "
                          "`--set OPTION=VALUE`.\n\n" +
                              optionTable() +
                              "\n## Card fields\n\nEvery card also has an `id`, by which other things name it.\n\n" +
                              cardTable());
    }
};

HEXWRIGHT_TEST(ManualTest)
#include "manual_test.moc"
