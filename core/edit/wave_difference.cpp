#include "base/word_lists.h"
#include "edit/difference_list.h"
#include "sentences/sentences.h"
#include "view/descriptions.h"

namespace hexwright {
namespace {

std::vector<Message> changedFields(const Wave& from, const Wave& to, const CardTitle& title)
{
    std::vector<Message> fields;
    const auto text = [&](Message name, const std::string& was, const std::string& now) {
        if (was != now)
            fields.push_back(changeText(std::move(name), was, now));
    };
    const auto number = [&](Message name, int Wave::* field) {
        const auto shown = [&](const Wave& wave) { return wave.*field == 0 ? "" : std::to_string(wave.*field); };
        text(std::move(name), shown(from), shown(to));
    };
    number(Message::tr("Round"), &Wave::round);
    number(Message::tr("Rounds between"), &Wave::every);
    number(Message::tr("Until round"), &Wave::until);
    text(Message::tr("Spawn point"), from.point, to.point);
    if (from.card != to.card)
        fields.push_back(changeText(Message::tr("Card"), title(from.card), title(to.card)));
    number(Message::tr("Count"), &Wave::count);
    number(Message::tr("More each time"), &Wave::grows);
    text(Message::tr("Lane"), from.lane, to.lane);
    return fields;
}

Message triggerText(const Trigger& trigger, const Glossary& glossary)
{
    std::vector<Message> effects;
    effects.reserve(trigger.effects.size());
    for (const Effect& effect : trigger.effects)
        effects.push_back(phraseOf(effect, glossary));
    return (trigger.repeat ? Message::tr("%1, each time: %2") : Message::tr("%1: %2"))
        .arg(sentenceOf(trigger, glossary))
        .arg(commaSeparated(effects));
}

} // namespace

void compareWaves(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list)
{
    if (from.waves == to.waves)
        return;
    const std::size_t foundBefore = list.found.size();
    const CardTitle title = [&](const std::string& id) {
        return std::string(list.glossary.titleOf(ReferenceKind::Card, id));
    };
    std::map<std::string, std::vector<Cell>> points;
    for (const ScenarioBody* version : {&from, &to}) {
        for (const Piece& point : version->piecesOf(PieceKind::Spawn))
            points[point.name] = {point.at};
    }
    const auto named = [&](const Wave& wave) { return Message::tr("the wave “%1”").arg(summaryOf(wave, title)); };
    const auto tell = [&](const Wave& was, const Wave& now) {
        if (was != now)
            list.add(Change::Changed, "wave", changeWithDetails(named(was), changedFields(was, now, title)),
                     points[now.point]);
    };
    Unpaired<Wave> waves(from.waves, to.waves);
    waves.pairBy(
        [](const Wave& wave) {
            return std::tie(wave.point, wave.card, wave.round, wave.count, wave.every, wave.until, wave.grows,
                            wave.lane);
        },
        tell);
    waves.pairBy([](const Wave& wave) { return std::tie(wave.point, wave.card, wave.round); }, tell);
    waves.pairBy([](const Wave& wave) { return std::tie(wave.point, wave.card); }, tell);
    waves.pairBy([](const Wave& wave) { return std::tie(wave.point, wave.round); }, tell);
    waves.pairBy([](const Wave& wave) { return std::tie(wave.card, wave.round); }, tell);
    for (const Wave* wave : waves.gone)
        list.addOrRemove(false, "wave", named(*wave), points[wave->point]);
    for (const Wave* wave : waves.fresh)
        list.addOrRemove(true, "wave", named(*wave), points[wave->point]);
    if (list.found.size() == foundBefore)
        list.add(Change::Changed, "wave", Message::tr("the order of the waves changes"));
}

void compareTriggers(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list)
{
    if (from.triggers == to.triggers)
        return;
    const std::size_t foundBefore = list.found.size();
    const auto english = [&](const Trigger& trigger) { return triggerText(trigger, list.glossary).english(); };
    const auto named = [&](const Trigger& trigger) {
        return Message::tr("the trigger “%1”").arg(triggerText(trigger, list.glossary));
    };
    const auto tell = [&](const Trigger& was, const Trigger& now) {
        if (was == now)
            return;
        list.add(Change::Changed, "trigger",
                 english(was) == english(now)
                     ? changeWithDetails(named(was), {})
                     : Message::tr("%1 becomes “%2”").arg(named(was)).arg(triggerText(now, list.glossary)));
    };
    Unpaired<Trigger> triggers(from.triggers, to.triggers);
    triggers.pairBy(english, tell);
    triggers.pairBy([](const Trigger& trigger) { return std::tie(trigger.when, trigger.subject, trigger.number); },
                    tell);
    triggers.pairBy([](const Trigger& trigger) { return std::tie(trigger.when, trigger.subject); }, tell);
    for (const Trigger* trigger : triggers.gone)
        list.addOrRemove(false, "trigger", named(*trigger));
    for (const Trigger* trigger : triggers.fresh)
        list.addOrRemove(true, "trigger", named(*trigger));
    if (list.found.size() == foundBefore)
        list.add(Change::Changed, "trigger", Message::tr("the order of the triggers changes"));
}

} // namespace hexwright
