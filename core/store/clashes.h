#pragma once

#include "base/message.h"

#include <map>
#include <optional>
#include <set>

namespace hexwright {

enum class ClashChoice {
    AsItIs, ///< in a merge mine stands, and a change outweighs a deletion
    Mine,
    Theirs,
    Both,   ///< mine, and their whole scenario, card, deck, tile type or layout under another name
    Neither ///< what both began from
};

/// A part of the project that both sides changed, each in another way.
struct MergeClash {
    std::string key; ///< the same in every merge of the same three versions, whatever is chosen
    Message title;
    // What it lies in, if that can be shown.
    std::string scenario;
    std::string card;
    std::string deck;
    bool canKeepBoth = false;
};

/// How one merge settles its clashes, and which it has met.
struct ClashLog {
    ClashChoice choice = ClashChoice::AsItIs;
    std::optional<std::set<std::string>> only; ///< the keys of those that the choice is for, unless it is for all
    std::vector<MergeClash> met;
    std::set<std::string> keys; ///< of `met`
    int timesChosen = 0;
    std::map<std::string, std::string> cardTitles; ///< by their ids
};

/// Where in the project a join is at work, so that it can name a clash and learn how to settle it.
class Clashes {
public:
    explicit Clashes(ClashLog& log, MergeClash place = {}) : m_log(&log), m_place(std::move(place)) {}

    [[nodiscard]] ClashLog& log() const { return *m_log; }
    [[nodiscard]] std::string titleOfCard(const std::string& id) const;
    [[nodiscard]] Clashes in(const Message& part) const;

    /// Parts with the same title are one clash. Without a title it is the whole of this place.
    [[nodiscard]] ClashChoice meet(const Message& part = {}) const;

    template <typename Value>
    [[nodiscard]] Value pick(const Value& base, const Value& ours, const Value& theirs, const Message& part = {}) const
    {
        const ClashChoice choice = meet(part);
        if (choice == ClashChoice::Neither)
            return base;
        return choice == ClashChoice::Theirs ? theirs : ours;
    }

private:
    ClashLog* m_log;
    MergeClash m_place;
};

} // namespace hexwright
