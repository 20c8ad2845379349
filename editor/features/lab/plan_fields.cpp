#include "lab/plan_fields.h"

#include "forms/binder.h"
#include "model/limits.h"
#include "sim/bots.h"
#include "view/rule_words.h"

namespace hexwright {

Choices botChoicesOf(Rules rules)
{
    Choices choices;
    for (const BotInfo& bot : rules->isPlayable() ? botsFor(rules) : std::vector<BotInfo>())
        choices.add(bot.name, qstring(bot.name));
    return choices;
}

void addNameList(Fields& fields, const QString& key, const NameListWords& words, const std::vector<std::string>& names,
                 const Choices& choices, const std::function<void(std::vector<std::string>)>& set)
{
    for (std::ptrdiff_t index = 0; index < std::ssize(names); ++index) {
        const auto replace = [=](const std::string& name) {
            std::vector<std::string> changed = names;
            changed[index] = name;
            set(changed);
        };
        fields.push_back(choiceField(key + QStringLiteral(".%1").arg(index), Message(words.numbered).arg(index + 1),
                                     names[index], choices, replace));
        fields.back().remove = [=] {
            std::vector<std::string> changed = names;
            changed.erase(changed.begin() + index);
            set(changed);
        };
    }
    fields.push_back(adderField(key + ":add", words.add, choices, [=](const std::string& name) {
        std::vector<std::string> changed = names;
        changed.push_back(name);
        set(changed);
    }));
}

void addPlanFields(Fields& fields, balance::Plan& plan, const Scenario& scenario, int mostGames)
{
    using balance::Lineup;
    const Binder<balance::Plan> batch = settingsBinder(fields, plan);
    batch.number("games", Message::tr("Games"), &balance::Plan::games, 1, mostGames)
        .explain(Message::tr("1,000 games tell a win rate to ±3 points, and 10,000 to ±1."));
    batch.number("seed", Message::tr("Seed"), &balance::Plan::seed, 0, limits::games)
        .explain(Message::tr("The same seed always gives the same games."));

    Lineup& lineup = plan.lineup;
    const Binder<Lineup> players = settingsBinder(fields, lineup);
    const Message rotating =
        Message::tr("Each bot takes every seat in turn, so that a stronger bot is not mistaken for a better seat.");
    players.add(sectionField("players", Message::tr("Who plays")));
    if (lineup.bots.empty())
        players.add(noteField("usualBots", Message::tr("The scenario’s default bots, until you name some.")));
    addNameList(fields, "bots", {Message::tr("Bot %1"), Message::tr("Name a bot…")}, lineup.bots,
                botChoicesOf(scenario.rules), [&lineup](std::vector<std::string> names) {
                    lineup.bots = std::move(names);
                    lineup.rotateBots = lineup.rotateBots && lineup.bots.size() > 1;
                });
    if (lineup.bots.size() > 1)
        players.toggle("rotateBots", Message::tr("Bots change seats"), &Lineup::rotateBots).explain(rotating);
    const Choices heroes = cardChoices(scenario.cards, scenario.rules->kindsOn(PieceKind::Start));
    if (heroes.keys.isEmpty())
        return;
    const Message kind = titleUnder(scenario.rules, CardKind::Hero);
    const bool pairedAnyway = lineup.heroes.empty() && scenario.targets.heroWinRate;
    if (pairedAnyway)
        players.add(noteField("usualHeroes", Message::tr("%1 take turns, as a target asks, until you name some.")
                                                 .arg(heroesTitleUnder(scenario.rules))));
    addNameList(fields, "heroes", {Message::tr("%1 %2").arg(kind), Message::tr("%1…").arg(kind)}, lineup.heroes, heroes,
                [&lineup](std::vector<std::string> names) { lineup.heroes = std::move(names); });
    if (!pairedAnyway)
        players
            .toggle("rotateHeroes", Message::tr("%1 take turns").arg(heroesTitleUnder(scenario.rules)),
                    &Lineup::rotateHeroes)
            .explain(rotating);
}

void fitLineup(balance::Lineup& lineup, const Scenario& scenario)
{
    const Choices bots = botChoicesOf(scenario.rules);
    const Choices heroes = cardChoices(scenario.cards, scenario.rules->kindsOn(PieceKind::Start));
    std::erase_if(lineup.bots, [&](const std::string& bot) { return !bots.keys.contains(qstring(bot)); });
    std::erase_if(lineup.heroes, [&](const std::string& hero) { return !heroes.keys.contains(qstring(hero)); });
    lineup.rotateBots = lineup.rotateBots && lineup.bots.size() > 1;
    lineup.rotateHeroes = lineup.rotateHeroes && !heroes.keys.isEmpty();
}

} // namespace hexwright
