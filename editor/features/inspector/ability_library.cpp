#include "inspector/ability_library.h"

#include "edit/card_uses.h"
#include "inspector/name_choices.h"
#include "samples/samples.h"

namespace hexwright {
namespace {

/// Its sentences, and then those of the statuses that it gives.
QString sentencesOf(const ReadyAbility& ready)
{
    const Glossary glossary(ready.statuses);
    QStringList lines;
    for (const Ability& ability : ready.abilities)
        lines.append(translated(rulesOf(ability, glossary)));
    for (const Card& status : ready.statuses) {
        for (const Ability& ability : status.abilities)
            lines.append(translated(Message::tr("%1 – %2").arg(status.title()).arg(rulesOf(ability, glossary))));
    }
    return lines.join(u'\n');
}

/// A hero or a breeder can become only another of its kind.
std::vector<CardKind> figuresFor(const ReadyAbility& ready, const Card* owner)
{
    const bool transforms =
        std::ranges::count(ready.abilities.front().effects, EffectKind::Transform, &Effect::kind) > 0;
    const bool isBound = owner != nullptr && (owner->kind == CardKind::Hero || owner->kind == CardKind::Breeder);
    return transforms && isBound ? std::vector{owner->kind} : std::vector{CardKind::Critter, CardKind::Drone};
}

} // namespace

void AbilityLibrary::open(const AbilityOwner& owner, const QString& reveals)
{
    m_owner = owner;
    m_reveals = reveals;
    m_stock = {};
    if (cardChoices(*m_document.project().cards, {CardKind::Critter, CardKind::Drone}).keys.isEmpty() &&
        m_document.hasScenario())
        m_stock = sampleProject().cards;
    find({});
    emit opened();
}

void AbilityLibrary::find(const QString& words)
{
    m_found = searchAbilities(words.toStdString(),
                              [](const char* pattern) { return translated(Message::tr(pattern)).toStdString(); });
    std::vector<Row> rows;
    rows.reserve(m_found.size());
    for (const ReadyAbility* ready : m_found) {
        rows.push_back({.key = qstring(ready->name),
                        .title = qstring(ready->name),
                        .detail = translated(ready->help),
                        .text = sentencesOf(*ready)});
    }
    m_rows.setRows(rows);
    choose(0);
}

void AbilityLibrary::choose(int row)
{
    m_chosen = std::max(0, std::min(row, static_cast<int>(m_found.size()) - 1));
    if (!question().isEmpty()) {
        const std::vector<CardKind> kinds = figuresFor(*m_found[m_chosen], m_document.project().findCard(m_owner.card));
        m_figures = NameChoices(m_document, m_stock).of({.offered = kinds});
        m_figure = m_figures.keys.size() > 1 && m_figures.keys.front() == qstring(m_owner.card) ? 1 : 0;
    }
    emit changed();
}

QString AbilityLibrary::question() const
{
    return m_found.empty() ? QString() : translated(m_found[m_chosen]->needs);
}

void AbilityLibrary::addChosen()
{
    if (m_found.empty())
        return;
    const std::string figure = question().isEmpty() ? "" : m_figures.keys.value(m_figure).toStdString();
    const Patch patch = addReadyAbility(m_owner, *m_found[m_chosen], figure);
    apply({patch.title, [&](Project& project) {
               if (!figure.empty() && project.findCard(figure) == nullptr)
                   bringCard(project, m_document.viewpoint().scenario, figure, *m_stock);
               patch.change(project);
           }});
}

void AbilityLibrary::addOwn()
{
    const std::string name = tr("New ability").toStdString();
    const Effect heal{.kind = EffectKind::Heal, .amount = 1};
    const Occasion on = m_owner.card.empty() ? Occasion::Enter : Occasion::Use;
    apply(changeAbilities(m_owner, Message::tr("Add an ability"), [&](std::vector<Ability>& abilities) {
        abilities.push_back({.name = freeName(namesIn(abilities, &Ability::name), name), .on = on, .effects = {heal}});
    }));
}

void AbilityLibrary::apply(const Patch& patch)
{
    if (m_document.apply(patch))
        emit added(m_reveals);
}

} // namespace hexwright
