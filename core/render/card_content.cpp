#include "render/card_content.h"

#include "qtbase/text.h"
#include "render/layout_style.h"
#include "sentences/sentences.h"
#include "view/card_facts.h"
#include "view/descriptions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>

namespace hexwright {
namespace {

/// In the order in which "rules" has them.
constexpr auto fieldsOfRules =
    std::to_array<std::string_view>({"text", "abilities", "swarm", "evolvesTo", "spawns", "tempers", "effects"});

/// A list reads as its items, and a text is without its quotes.
QString propertyText(const std::string& json)
{
    const QJsonValue value = QJsonDocument::fromJson('[' + QByteArray::fromStdString(json) + ']')[0];
    const QVariantList items = value.toArray().toVariantList();
    if (!items.empty() && std::ranges::all_of(items, [](const QVariant& item) { return item.canConvert<QString>(); }))
        return value.toVariant().toStringList().join(QStringLiteral(", "));
    return value.isString() ? value.toString() : qstring(json);
}

CardContent::Paragraph bulleted(const QString& line)
{
    return {{}, QStringLiteral("• ") + line};
}

CardContent::Paragraph abilityParagraph(const Ability& ability, const Glossary& glossary)
{
    QString name = qstring(ability.name).trimmed();
    if (!name.isEmpty())
        name += QStringLiteral(".!?…").contains(name.back()) ? QStringLiteral(" ") : QStringLiteral(". ");
    return {name, translated(rulesOf(ability, glossary))};
}

/// A figure always has HP and AP.
bool statesNumber(const Card& card, const CardField& field)
{
    if (field.stat != nullptr)
        return isCommonNumber(field);
    return field.isSetIn(card) ||
           (isFigure(card.kind) && field.usedBy(card.exactKind()) && (field.id == "hp" || field.id == "ap"));
}

/// A box of its own also shows a default that counts, such as an attack's range of 1.
QString numberOnCard(const Card& card, const CardField& field)
{
    const int number = field.numberIn(card);
    const bool counts = number != 0 && field.usedBy(card.exactKind()) &&
                        (card.maxDamage > 0 || card.ownKind != nullptr || field.isParticular());
    return counts || statesNumber(card, field) ? QString::number(number) : QString();
}

QString damageOnCard(const Card& card)
{
    if (card.minDamage != card.maxDamage)
        return QStringLiteral("%1–%2").arg(card.minDamage).arg(card.maxDamage);
    return card.maxDamage == 0 ? QString() : QString::number(card.maxDamage);
}

} // namespace

std::vector<BoxField> boxFields(BoxKind kind, std::span<const AnyKind> cardKinds)
{
    if (kind == BoxKind::Picture)
        return {{"picture", Message::tr("Picture")}};
    std::vector<BoxField> fields;
    if (kind == BoxKind::Icon) {
        fields = {{"emblem", Message::tr("Emblem")}};
    } else {
        fields = {{"stats", Message::tr("All other numbers")}};
        if (kind == BoxKind::Text) {
            fields.insert(fields.begin(), {{"rules", Message::tr("All other rules")},
                                           {"kindLine", Message::tr("Kind and genus")},
                                           {"deck", Message::tr("Deck")},
                                           {"id", Message::tr("Id")}});
        }
        fields.push_back({"damage", titleOf(Stat::Damage)});
    }
    for (const CardField* each : fieldsAmong(cardKinds)) {
        const CardField& field = *each;
        const bool isWords = !field.holds<Picture>() && !field.holds<Properties>() && field.id != "layout";
        const bool namesIcon = kind == BoxKind::Icon && (field.id == "kind" || field.id == "genus");
        if (field.holds<int>() || namesIcon || (kind == BoxKind::Text && isWords))
            fields.push_back({std::string(field.id), field.title});
    }
    return fields;
}

bool isProse(const LayoutBox& box)
{
    return box.kind == BoxKind::Text && (box.field == "rules" || std::ranges::count(fieldsOfRules, box.field) > 0);
}

CardContent::CardContent(const Card& card, const CardLayout& layout, const Glossary& glossary, QString deckName)
    : m_card(card), m_layout(layout), m_glossary(glossary), m_deckName(std::move(deckName))
{
}

QList<CardContent::Paragraph> CardContent::paragraphsOf(const LayoutBox& box) const
{
    if (box.field == "rules")
        return rules();
    if (std::ranges::count(fieldsOfRules, box.field) > 0)
        return linesOf(box.field);
    const QString value = (box.field.empty() ? qstring(box.text) : valueOf(box.field)).trimmed();
    return value.isEmpty() ? QList<Paragraph>() : QList<Paragraph>{{{}, value}};
}

QString CardContent::textOf(const LayoutBox& box) const
{
    QStringList lines;
    for (const auto& [lead, rest] : paragraphsOf(box))
        lines.append(lead + rest);
    return lines.join(u'\n');
}

QList<CardContent::Figure> CardContent::stats() const
{
    QList<Figure> figures;
    for (const CardField& field : fieldsOf(m_card)) {
        if (m_glossary.isIdle(field.id))
            continue;
        if (field.id == "maxDamage") {
            if (const QString damage = damageOnCard(m_card);
                !damage.isEmpty() && !hasBox("damage") && !hasBox(field.id))
                figures.append({QStringLiteral("damage"), translated(titleOf(Stat::Damage)), damage});
        } else if (field.holds<int>() && field.id != "minDamage" && statesNumber(m_card, field) && !hasBox(field.id)) {
            const QString icon =
                field.stat == nullptr || iconCalled(qstring(field.id), m_layout) ? qstring(field.id) : QString();
            figures.append({icon, translated(field.title), numberOnCard(m_card, field)});
        }
    }
    return figures;
}

bool CardContent::hasBox(std::string_view field) const
{
    return std::ranges::count(m_layout.boxes, field, &LayoutBox::field) > 0;
}

QString CardContent::valueOf(std::string_view field) const
{
    if (field.starts_with(propertyFieldPrefix)) {
        const auto found = m_card.properties.find(field.substr(propertyFieldPrefix.size()));
        return found == m_card.properties.end() ? QString() : propertyText(found->second);
    }
    if (field == "stats") {
        QStringList figures;
        for (const Figure& figure : stats())
            figures.append(figure.inOneLine());
        return figures.join(QStringLiteral("  "));
    }
    if (field == "kindLine" && !m_card.genus.empty())
        return translated(Message::tr("%1 · %2").arg(titleOf(m_card.exactKind())).arg(m_card.genus));
    if (field == "kindLine" || field == "kind")
        return translated(titleOf(m_card.exactKind()));
    if (field == "damage")
        return damageOnCard(m_card);
    if (field == "deck")
        return m_deckName;
    if (field == "id" || field == "name")
        return qstring(field == "id" ? m_card.id : m_card.title());
    const CardField* plain = findParameter(fieldsOf(m_card), field);
    if (plain != nullptr && plain->holds<int>())
        return numberOnCard(m_card, *plain);
    for (const StatLine& line : statLinesOf(m_card, m_glossary)) {
        if (line.id == field)
            return translated(line.lead);
    }
    return plain != nullptr && plain->stat == nullptr && plain->holds<std::string>() ? qstring(plain->textIn(m_card))
                                                                                     : QString();
}

QList<CardContent::Paragraph> CardContent::linesOf(std::string_view field) const
{
    const auto titleOfCard = [&](const std::string& id) { return m_glossary.titleOf(ReferenceKind::Card, id); };
    QList<Paragraph> lines;
    if (field == "abilities") {
        for (const Ability& ability : m_card.abilities)
            lines.append(abilityParagraph(ability, m_glossary));
    } else if (field == "tempers") {
        for (const Temper& temper : m_card.tempers)
            lines.append(bulleted(translated(summaryOf(temper))));
    } else if (field == "effects") {
        for (const Effect& effect : m_card.effects)
            lines.append(bulleted(sentence(phraseOf(effect, m_glossary))));
    } else if (field == "swarm" && m_card.swarm) {
        lines.append(bulleted(translated(Message::tr("Swarms"))));
    } else if (field == "evolvesTo" && !m_card.evolvesTo.empty()) {
        lines.append(bulleted(translated(Message::tr("Evolves to %1").arg(titleOfCard(m_card.evolvesTo)))));
    } else if (field == "spawns" && !m_card.spawns.empty()) {
        lines.append(bulleted(translated(Message::tr("Spawns %1").arg(titleOfCard(m_card.spawns)))));
    } else if (const QString text = qstring(m_card.text).trimmed(); field == "text" && !text.isEmpty()) {
        lines.append({{}, text});
    }
    return lines;
}

QList<CardContent::Paragraph> CardContent::rules() const
{
    QList<Paragraph> lines;
    for (const std::string_view field : fieldsOfRules) {
        if (!hasBox(field))
            lines.append(linesOf(field));
    }
    for (const auto& [id, lead, rest] : statLinesOf(m_card, m_glossary)) {
        if (!hasBox(id))
            lines.append({translated(lead) + (rest.empty() ? "" : ". "), translated(rest)});
    }
    for (const auto& [name, json] : m_card.properties) {
        if (!hasBox(std::string(propertyFieldPrefix) + name))
            lines.append(bulleted(translated(Message::tr("%1: %2").arg(name).arg(propertyText(json).toStdString()))));
    }
    return lines;
}

} // namespace hexwright
