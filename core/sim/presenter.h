#pragma once

#include "sim/match.h"

namespace hexwright {

/// How an action is offered to a person.
enum class Offer {
    OnHex,     ///< by a click on `at`
    Direct,    ///< the same, with nothing chosen first
    FromMenu,  ///< from a list at `at`, such as a shop's
    TimedMenu, ///< the same, under Presenter::menuSeconds()
    ForChosen, ///< by a button, while `by` is chosen
    Aimed,     ///< by a click on `at`, once its AbilityOffer is chosen
    Button,    ///< away from the board
    EndTurn,
};

struct ActionInfo {
    Offer offer = Offer::OnHex;
    Message title; ///< "Order a Lancer"
    int apCost = 0;
    int radCost = 0;
    bool hostile = false;
    Message label; ///< a few characters for its hex, in place of the cost
    Message help;
    std::optional<Cell> secondClick; ///< after that on `at`. `hostile` and `label` are then about this one
};

/// What a unit that the rules move would do if its turn came now.
struct Intent {
    Message text;           ///< with the rule that says so
    std::vector<Cell> path; ///< the hexes that it would step on
    std::optional<Cell> target;
};

/// A seat's row in a list, round a bar of SeatView::hp.
struct Standing {
    Message title;   ///< "Warden"
    Message figures; ///< "12/20 HP · 4 Rad"
};

/// What a person is told while the game waits for them.
struct TurnWords {
    Message prompt;
    Message points; ///< what is left to spend
};

/// Several steps of one unit, which a person can order with one click.
struct OfferedWalk {
    std::vector<Action> steps; ///< the last one's `at` is where it leads
    int apCost = 0;
    bool risky = false; ///< it cannot keep off harmful ground
    int apLeft = 0;
    bool attacks = false; ///< the last step is no move, but an attack from where the others lead
};

struct Objective;

/// Short phrases that make one line.
using Facts = std::vector<Message>;

/// An ability that a unit can be told to use, now or at another time.
struct AbilityOffer {
    Action action; ///< with any of `aims` as its `at`
    Message title;
    Message text;           ///< what it does
    Facts terms;            ///< its cost, aim, cooldown and uses
    std::vector<Cell> aims; ///< none while it cannot be used
    Message whyNot;
    bool atOnce = false; ///< choosing it plays `action`, with no aiming
};

/// An ability, a status or the like, for reading.
struct Note {
    Message title;
    Message text;
};

/// Shows the games of one RuleSet to a person. It may give away all that a match holds, so for one seat's eyes hand it
/// Match::seenBy(). A `seat` is one that is to act.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// The sentence for any event but the end.
    [[nodiscard]] virtual Message narrate(const Event& event) const = 0;
    [[nodiscard]] virtual Message phaseTitle(int /*phase*/) const { return {}; }
    /// How to play, in a few paragraphs, from rules whose setup leaves room for that.
    [[nodiscard]] virtual std::vector<Message> primer() const { return {}; }

    /// What wins and what loses, and how near each side is: see sim/objectives.h.
    [[nodiscard]] virtual std::vector<Objective> objectives(const Match& match) const;
    /// One for each of BoardView::seats.
    [[nodiscard]] virtual std::vector<Standing> standings(const Match& match) const;
    /// Lines about a hex, from rules that have more to say than its tokens do. They replace those of the tokens.
    [[nodiscard]] virtual std::vector<Facts> factsAt(const Match& /*match*/, Cell /*cell*/) const { return {}; }
    /// What is at work on a hex, besides what its tokens show.
    [[nodiscard]] virtual std::vector<Note> notesAt(const Match& /*match*/, Cell /*cell*/) const { return {}; }
    [[nodiscard]] virtual std::optional<Intent> intentAt(const Match& /*match*/, Cell /*cell*/) const { return {}; }

    [[nodiscard]] virtual TurnWords turnWords(const Match& match, int seat, std::optional<Cell> chosen) const;
    [[nodiscard]] virtual ActionInfo info(const Match& match, const Action& action) const = 0;
    /// The legal actions, for a person who has chosen what stands on a hex, or nothing yet. Rules with many actions
    /// need list only one for each of the other hexes that can be chosen.
    [[nodiscard]] virtual std::vector<Action> offers(const Match& match, int seat, std::optional<Cell> chosen) const;
    /// A legal action from `by` at `at`, of a kind that has too many to list them all.
    [[nodiscard]] virtual std::optional<Action> unlistedAction(const Match& match, int seat, Cell by, Cell at) const;
    /// The best walk to each hex that the seat's unit on `by` can reach in this turn, and
    /// to each enemy that it can walk to and attack.
    [[nodiscard]] virtual std::vector<OfferedWalk> walksFrom(const Match& /*match*/, int /*seat*/, Cell /*by*/) const
    {
        return {};
    }
    /// The hexes that an unlisted action would lead through, both ends included.
    [[nodiscard]] virtual std::vector<Cell> routeOf(const Match& /*match*/, const Action& /*action*/) const
    {
        return {};
    }
    /// Whether there are abilityOffers() even though the scenario holds no ability.
    [[nodiscard]] virtual bool hasOwnAbilities() const { return false; }
    /// Those of the seat's unit on `by`. They tell nothing that is hidden.
    [[nodiscard]] virtual std::vector<AbilityOffer> abilityOffers(const Match& /*match*/, int /*seat*/,
                                                                  Cell /*by*/) const
    {
        return {};
    }
    /// The hexes on which an Offer::Aimed may fall, however the dice go.
    [[nodiscard]] virtual std::vector<Cell> reachOf(const Match& /*match*/, const Action& /*action*/) const
    {
        return {};
    }
    /// Why the seat has no action from `by` at `at`, if the rules can say.
    [[nodiscard]] virtual Message whyNothingAt(const Match& /*match*/, int /*seat*/, Cell /*by*/, Cell /*at*/) const
    {
        return {};
    }

    /// How long a person has for an Offer::TimedMenu; 0 for as long as they like.
    [[nodiscard]] virtual int menuSeconds() const { return 0; }
    /// What is played for a person who lets that time run out on a menu that lists `offered`.
    [[nodiscard]] virtual std::optional<Action> timeoutOf(const Match& match, const Action& offered) const;
};

} // namespace hexwright
