#include "edit/card_uses.h"
#include "edit/deck_edits.h"
#include "inspector/forms.h"

namespace hexwright {
namespace {

void addDeckEntries(const Binder<Deck>& deck, Document& document)
{
    const std::vector<Card>& cards = *document.project().cards;
    const auto indexOfCard = indexById(cards);
    deck.add(sectionField("entries", Message::tr("Cards and copies (%1 in all)").arg(deck->copies())));
    for (std::size_t index = 0; index < deck->cards.size(); ++index) {
        const std::string& id = deck->cards[index].card;
        const auto card = indexOfCard.find(id);
        const bool known = card != indexOfCard.end();
        const Message title =
            known ? Message::verbatim(cards[card->second].title()) : Message::tr("%1 (no such card)").arg(id);
        Field& copies = deck.element("cards", &Deck::cards, index)
                            .number("copies", title, &DeckEntry::copies, 0, limits::deckCopies);
        copies.remove = deck.removing(title, &Deck::cards, index);
        if (!deck->shuffle)
            copies.raise = deck.raising(title, &Deck::cards, index);
        if (known) {
            copies.isOpen = id == document.viewpoint().card;
            copies.open = [&document, id] { document.showCard(id); };
        }
    }
    const auto addCopy = [](Deck& edited, const std::string& id) {
        // In a deck that is not shuffled the order counts, so the copy goes to the bottom.
        const auto entry = std::ranges::find(edited.cards, id, &DeckEntry::card);
        if (edited.shuffle && entry != edited.cards.end())
            ++entry->copies;
        else
            edited.cards.push_back({id});
    };
    deck.add(adderField("addEntry", Message::tr("Add a card…"), cardChoices(cards),
                        deck.action(Message::tr("Add a card to the deck"), addCopy)));
}

} // namespace

Fields deckForm(Document& document, const Scope& scope)
{
    const std::string name = document.viewpoint().deck;
    const std::string scenario = document.viewpoint().scenario;
    const Deck* shared = document.project().findDeck(name);
    if (shared == nullptr)
        return {};
    const DeckUse* use = document.hasScenario() ? findDeckUse(*document.heldScenario(), name) : nullptr;
    const bool own = scope.own && use != nullptr;

    Fields fields{textField("deckName", Message::tr("Name"), name, [&document, name](const std::string& newName) {
        Viewpoint after = document.viewpoint();
        after.deck = newName;
        document.apply(renameDeck(name, newName), after);
    })};
    if (document.hasScenario()) {
        fields.push_back(
            switchField("used", Message::tr("Used by “%1”").arg(scenario), use != nullptr,
                        [&document, scenario, name](bool on) { document.apply(setDeckUsed(scenario, name, on)); }));
    }
    std::function<void()> dropOverride;
    if (use != nullptr && use->own) {
        dropOverride = [&document, name, scenario, original = *shared] {
            document.apply(changeDeck(name, scenario, Message::tr("Drop the override"),
                                      [original](Deck& edited) { edited = original; }));
        };
    }
    addScopeFields(fields, document, scope, use != nullptr, dropOverride);

    const std::optional<std::string> onlyIn = own ? std::optional(scenario) : std::nullopt;
    const Binder<Deck> deck(fields, own && use->own ? *use->own : *shared,
                            [&document, name, onlyIn](const Message& title, const auto& change) {
                                document.apply(changeDeck(name, onlyIn, title, change));
                            });
    deck.enumeration("role", Message::tr("Role"), &Deck::role).explain(Message::tr("When the rules draw from it."));
    deck.toggle("shuffle", Message::tr("Shuffle"), &Deck::shuffle)
        .explain(Message::tr("Otherwise cards are drawn in the order below."));
    addDeckEntries(deck, document);
    return fields;
}

} // namespace hexwright
