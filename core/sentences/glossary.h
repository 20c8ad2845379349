#pragma once

#include "model/parameter.h"

#include <map>

namespace hexwright {

/// The names that sentences may use: cards and tile types by their titles, and areas, decks and the like.
/// It keeps its own copy of them, so make one for many sentences.
class Glossary {
public:
    struct Entry {
        ReferenceKind kind = ReferenceKind::Card;
        std::string id;
        std::string title;
        CardKind cardKind = CardKind::Other;
        bool isPreferred = false;
        int stage = 0; ///< see evolutionStages()

        /// With no `cardKinds`, any card is.
        [[nodiscard]] bool is(ReferenceKind wanted, std::span<const CardKind> cardKinds) const;
    };

    /// Knows only the built-in tile types.
    Glossary();
    /// Without a scenario, any word may be the name of an area, a deck or the like.
    explicit Glossary(std::span<const Card> cards);
    explicit Glossary(const Scenario& scenario);
    Glossary(const ScenarioBody& scenario, std::span<const Card> cards, std::span<const Deck> decks);

    /// Takes any words for a name, to see whether a text is a sentence at all.
    static const Glossary& ofAnyName();

    // Of two with one id, the first stays.
    void add(Entry entry);
    void add(std::span<const Card> cards);
    void add(std::span<const Deck> decks);
    void add(const ScenarioBody& scenario);
    /// That card is meant where a name fits others as well.
    void prefer(const std::string& card);

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// Whether a name that it does not know may be one all the same.
    [[nodiscard]] bool isOpen(ReferenceKind kind) const;
    /// The id itself if it is unknown.
    [[nodiscard]] std::string_view titleOf(ReferenceKind kind, std::string_view id) const;
    [[nodiscard]] int stageOf(const std::string& card) const;
    /// See GameType::idleCardFields. Without a scenario, none is.
    [[nodiscard]] bool isIdle(std::string_view field) const { return std::ranges::count(m_idleFields, field) > 0; }
    /// Those that a title or an id fits best, however it is spaced or capitalised, and in the plural too.
    [[nodiscard]] std::vector<const Entry*> meaningsOf(std::string_view name, const Referent& referent) const;
    /// Quickly false if no name is, or begins with, the words of this spelling.
    [[nodiscard]] bool mayKnow(const std::string& spelling) const;
    /// By their spelling.
    [[nodiscard]] const std::map<std::string, std::string>& genera() const { return m_genera; }

private:
    void addCountersOf(const auto& parts);

    std::vector<Entry> m_entries;
    std::map<std::pair<ReferenceKind, std::string>, std::size_t> m_byId;
    std::multimap<std::string, std::size_t, std::less<>> m_bySpelling;
    std::map<std::string, std::string> m_genera;
    std::vector<std::string_view> m_idleFields;
    enum class Openness { Counters, AllButCards, All } m_openness = Openness::AllButCards;
};

} // namespace hexwright
