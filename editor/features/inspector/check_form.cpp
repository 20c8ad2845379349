#include "catalog/event_kinds.h"
#include "catalog/expectations.h"
#include "edit/check_edits.h"
#include "inspector/forms.h"
#include "model/game_type.h"

namespace hexwright {
namespace {

void addExpectedSeatField(const Binder<Expectation>& wanted, const Scenario& scenario, bool onBoard)
{
    std::set<int> seats;
    for (auto& [team, members] : teamsOf(scenario))
        seats.merge(members);
    Choices choices;
    if (onBoard)
        choices.add(std::to_string(wildSeat), translated(Message::tr("The wild side")));
    for (const int seat : seats)
        choices.add(std::to_string(seat), translated(Message::tr("Seat %1").arg(seat)));
    const auto write = [](Expectation& edited, const std::string& seat) {
        edited.seat = seat.empty() ? std::nullopt : std::optional(std::stoi(seat));
    };
    const std::optional<int> seat = wanted->seat;
    wanted.choice("seat", Message::tr("Seat"), seat ? std::to_string(*seat) : "", withNone(choices, Message::tr("Any")),
                  write);
}

std::string_view firstEventToCheck(Rules rules)
{
    if (!rules->events || rules->events->worthChecking.empty())
        return allEventKinds().back().id;
    return (*rules->events)[rules->events->worthChecking.front()].id;
}

void addExpectationFields(const Binder<Expectation>& wanted, const Scenario& scenario, int rounds)
{
    wanted.number("round", Message::tr("In round"), &Expectation::round, 1, rounds);
    const auto reclaim = [event = firstEventToCheck(scenario.rules)](Expectation& edited, const std::string& word) {
        const Claim claim = fromName<Claim>(word).value_or(edited.claim);
        if (claim != edited.claim)
            edited = {.round = edited.round, .claim = claim, .event = std::string(claim == Claim::Event ? event : "")};
    };
    wanted.choice("claim", Message::tr("About"), nameOf(wanted->claim), enumChoices<Claim>(), reclaim);

    const bool onBoard = wanted->claim == Claim::Unit || wanted->claim == Claim::Egg || wanted->claim == Claim::Breeder;
    if (onBoard) {
        std::vector<AnyKind> kinds{CardKind::Breeder};
        if (wanted->claim != Claim::Breeder) {
            kinds = scenario.rules->kindsOn(PieceKind::Unit);
            std::ranges::copy(scenario.rules->kindsOn(PieceKind::Start), std::back_inserter(kinds));
        }
        wanted.choice("card", Message::tr("Card"), &Expectation::card,
                      withNone(cardChoices(scenario.cards, kinds), Message::tr("Any")));
    }
    if (wanted->claim == Claim::Event) {
        Choices events;
        for (const EventKind& kind : allEventKinds())
            events.add(kind.id, translated(eventTitle(kind.id, scenario.rules)));
        wanted.choice("event", Message::tr("Event"), &Expectation::event, events);
    } else {
        addExpectedSeatField(wanted, scenario, onBoard);
    }
    if (onBoard)
        addOptionalPlace(wanted.inside("at", &Expectation::at), scenario.grid, Message::tr("Otherwise, anywhere."));
    if (wanted->claim == Claim::Unit || wanted->claim == Claim::Event)
        wanted.number("count", Message::tr("At least"), &Expectation::count, 1);
    wanted.toggle("negated", Message::tr("The opposite"), &Expectation::negated);
}

Message checkHeading(const std::string& name, const std::vector<Message>* failures)
{
    if (failures == nullptr)
        return Message::tr("Check “%1”").arg(name);
    return (failures->empty() ? Message::tr("Check “%1” passes") : Message::tr("Check “%1” fails")).arg(name);
}

void addOneCheck(const Binder<ProjectScenario>& scenario, std::size_t index, Document& document,
                 const CheckAccess& access)
{
    const Binder<SavedCheck> check = scenario.element("checks", &ScenarioBody::checks, index);
    const std::vector<Message>* failures = access.failuresOf(index);
    const bool fails = failures != nullptr && !failures->empty();
    Field& section = check.add(sectionField(check.key("section"), checkHeading(check->name, failures), false));
    section.marked = fails;
    section.remove = scenario.removing(Message::verbatim(check->name), &ScenarioBody::checks, index);
    if (fails)
        check.add(noteField(check.key("failure"), Message::verbatim(sentence(failures->front()).toStdString()), true));

    check.add(textField(check.key("name"), Message::tr("Name"), check->name, [&document, index](const auto& name) {
        document.apply(renameCheck(document.viewpoint().scenario, index, name));
    }));
    check.add(buttonField(check.key("watch"), Message::tr("Watch its game"),
                          [watch = access.watch, index] { watch(index); }));

    const int rounds = std::max(1, static_cast<int>(check->game.rounds.size()));
    for (std::size_t place = 0; place < check->expectations.size(); ++place) {
        const Binder<Expectation> wanted = check.element("expect", &SavedCheck::expectations, place);
        const Message label = Message::verbatim(sentence(describe(*wanted, scenario->rules)).toStdString());
        check.add(headingField(wanted.key("heading"), label, check.removing(label, &SavedCheck::expectations, place)));
        addExpectationFields(wanted, document.scenario(), rounds);
    }
    const Message add = Message::tr("Add an expectation");
    const auto append = [rounds](SavedCheck& edited) { edited.expectations.push_back({.round = rounds}); };
    check.add(buttonField(check.key("add"), add, check.action(add, append)));
}

} // namespace

void addCheckFields(const Binder<ProjectScenario>& scenario, Document& document, const CheckAccess& access)
{
    for (std::size_t index = 0; index < scenario->checks.size(); ++index)
        addOneCheck(scenario, index, document, access);
}

} // namespace hexwright
