#include "rules/gladius/words.h"

#include "model/scenario.h"
#include "view/fact_line.h"

namespace hexwright::gladius {
namespace {

Message ownMoveText(const Move& move)
{
    Message text;
    const auto addIf = [&](bool applies, Message sentence) {
        if (applies)
            text = text.empty() ? std::move(sentence) : Message::tr("%1 %2").arg(text).arg(std::move(sentence));
    };
    addIf(move.guards, Message::tr("Blocks like a guard."));
    addIf(move.dodges, Message::tr("Dodges any blow."));
    addIf(move.isBlow(), move.quick ? Message::tr("A quick blow.") : Message::tr("A slow blow."));
    addIf(move.steps > 0, (move.isBlow() && move.quick ? Message::tr("Then goes up to %1 in a line.")
                                                       : Message::tr("First goes up to %1 in a line."))
                              .arg(move.steps));
    addIf(move.isBlow() && move.breaksGuard, Message::tr("No guard blocks it."));
    addIf(move.isBlow() && move.unbalances, Message::tr("Leaves the rival off balance."));
    return text;
}

void addBeat(Rulebook& book, const Settings& settings)
{
    RuleSection& beat = book.sections.emplace_back(RuleSection{Message::tr("A beat"), {}, true});
    beat.add(Message::tr("Choose"),
             Message::tr("Both choose in secret, show their choices, and pay the stamina. A blow can be chosen only if "
                         "it would reach the rival as things stand. Reach counts steps, round walls and never "
                         "diagonally."));
    beat.add(Message::tr("Quick blows"), Message::tr("They land now, even on a rival who means to step away."));
    beat.add(Message::tr("Steps"),
             Message::tr("Both step at once. A cell that both want goes to whoever had more stamina, or to neither."));
    beat.add(Message::tr("Slow blows"),
             Message::tr("They land if the rival is still in reach, and has not landed a quick blow."));
    beat.add(Message::tr("Throws"),
             Message::tr("A throw goes away from the rival, along the longer axis or else diagonally. Whoever meets a "
                         "wall or the edge loses %1 HP more.")
                 .arg(settings.wallDamage));
    beat.add(Message::tr("Rest"), Message::tr("Whoever was not hit regains the stamina that their choice gives."));
}

void addChoices(Rulebook& book, const Settings& settings)
{
    RuleSection& choices = book.sections.emplace_back(RuleSection{Message::tr("The choices")});
    const Gladiator any(Card(), settings);
    for (const Choice choice : std::span(allChoices).first(allChoices.size() - 1)) {
        choices.add(any.titleOf(choice),
                    Message::tr("%1. %2").arg(termsOf(any[choice]).front()).arg(textOf(any, choice)));
    }
    choices.add(Message::tr("Off balance"), Message::tr("For one beat, that gladiator can only guard or step."));
}

} // namespace

Facts termsOf(const Move& move)
{
    Facts terms{move.rest > 0 ? Message::tr("+%1 stamina").arg(move.rest) : Message::tr("−%1 stamina").arg(move.cost)};
    if (!move.isBlow())
        return terms;
    if (move.damage > 0)
        terms.push_back(Message::tr("%1 damage").arg(move.damage));
    terms.push_back(Message::tr("reach %1").arg(move.reach));
    if (move.push != 0)
        terms.push_back((move.push > 0 ? Message::tr("throws %1") : Message::tr("pulls %1")).arg(std::abs(move.push)));
    return terms;
}

Message textOf(const Gladiator& gladiator, Choice choice)
{
    switch (choice) {
    case Choice::Advance: return Message::tr("A step towards the rival.");
    case Choice::Retreat: return Message::tr("A step away. It can escape a slow blow, but not a quick one.");
    case Choice::Strike: return Message::tr("Quick: it stops a slow blow.");
    case Choice::Heavy: return Message::tr("Slow, but it breaks a guard.");
    case Choice::Guard: return Message::tr("Blocks a strike, not a heavy blow.");
    case Choice::Dodge: return Message::tr("Any blow misses, and leaves the rival off balance.");
    case Choice::Special: break;
    }
    return ownMoveText(gladiator[choice]);
}

void addTableRules(Rulebook& book, const Scenario& scenario)
{
    const Settings settings = optionTable().readUsable(scenario.options);
    book.goal.add(Message::tr("To win"), Message::tr("Win the best of %1 rounds.").arg(settings.rounds));
    book.goal.add(
        Message::tr("A round"),
        Message::tr("It ends when a gladiator falls, or after %1 beats. Whoever has the larger share of their "
                    "health left wins it, or else whoever has more stamina, or else nobody.")
            .arg(settings.beatsPerRound));
    book.setUp.add(
        Message::tr("Seats"),
        Message::tr("Two play, and each picks a gladiator. Every round begins on the starts, with full health "
                    "and stamina. Choose by laying one of your markers face down, turned the way you go."));
    addBeat(book, settings);
    addChoices(book, settings);

    RuleSection& gladiators = book.sections.emplace_back(RuleSection{gladiatorKind().plural});
    for (const Card& card : scenario.cards) {
        if (card.ownKind != &gladiatorKind())
            continue;
        const Gladiator gladiator(card, settings);
        gladiators.add(Message::verbatim(card.title()),
                       Message::tr("%1 HP and %2 stamina.").arg(gladiator.health).arg(gladiator.stamina));
        for (const Choice choice : {Choice::Strike, Choice::Heavy, Choice::Special}) {
            gladiators.continueIf(
                true, Message::tr("%1: %2.").arg(gladiator.titleOf(choice)).arg(factLine(termsOf(gladiator[choice]))));
        }
        gladiators.continueIf(true, textOf(gladiator, Choice::Special));
    }
}

} // namespace hexwright::gladius
