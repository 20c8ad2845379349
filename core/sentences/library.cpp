#include "sentences/library.h"

#include "model/parameter_walk.h"
#include "sentences/ready_abilities.h"
#include "sentences/sentences.h"
#include "sentences/tokens.h"

#include <set>

namespace hexwright {
namespace {

/// Calls use(id) for each card that they name.
void forEachCardNamed(auto& abilities, const auto& use)
{
    forEachParameter(abilities, [&](auto& thing, const auto& parameter) {
        if (parameter.refersTo(ReferenceKind::Card) &&
            (parameter.presence == Presence::Required || parameter.isSetIn(thing)))
            use(parameter.textIn(thing));
    });
}

ReadyAbility readyAbilityOf(const sentences::ReadyText& text, const Glossary& glossary)
{
    ReadyAbility ready{{}, text.keywords, text.help, text.needs, readAbilities(text.sentences, glossary)};
    ready.name = ready.abilities.front().name;
    std::set<std::string> named;
    forEachCardNamed(ready.abilities, [&](const std::string& id) { named.insert(id); });
    std::ranges::copy_if(readyStatuses(), std::back_inserter(ready.statuses),
                         [&](const Card& status) { return named.contains(status.id); });
    return ready;
}

using Words = std::vector<sentences::Token>;

/// Its words, from those that tell most about it to those that tell least.
std::array<Words, 3> wordsOf(const ReadyAbility& ready, const Message::Translator& translate)
{
    std::string texts = ready.help.english() + ' ' + (translate ? ready.help.render(translate) : "");
    for (const Card& status : ready.statuses)
        texts += ' ' + status.name;
    return {sentences::tokensOf(ready.name), sentences::tokensOf(ready.keywords), sentences::tokensOf(texts)};
}

/// 0 unless it has each word that is `sought`, or one that begins so.
int relevanceOf(std::span<const Words> words, const Words& sought)
{
    int relevance = 1;
    for (const sentences::Token& wanted : sought) {
        int best = 0;
        for (int weight = 2 * static_cast<int>(words.size()); const Words& some : words) {
            for (const sentences::Token& word : some) {
                if (word.stem == wanted.stem)
                    best = std::max(best, weight);
                else if (word.text.starts_with(wanted.text))
                    best = std::max(best, weight - 1);
            }
            weight -= 2;
        }
        if (best == 0)
            return 0;
        relevance += best;
    }
    return relevance;
}

} // namespace

const std::vector<Card>& readyStatuses()
{
    static const std::vector<Card> statuses = [] {
        const std::vector<sentences::StatusText> texts = sentences::statusTexts();
        std::vector<Card> cards;
        cards.reserve(texts.size());
        for (const sentences::StatusText& text : texts)
            cards.push_back({.id = std::string(text.id), .name = std::string(text.name), .kind = CardKind::Status});
        const Glossary glossary(cards);
        for (std::size_t i = 0; i < cards.size(); ++i)
            cards[i].abilities = readAbilities(texts[i].sentences, glossary);
        return cards;
    }();
    return statuses;
}

const std::vector<ReadyAbility>& readyAbilities()
{
    static const std::vector<ReadyAbility> abilities = [] {
        const Glossary glossary(readyStatuses());
        std::vector<ReadyAbility> read;
        for (const sentences::ReadyText& text : sentences::readyTexts())
            read.push_back(readyAbilityOf(text, glossary));
        return read;
    }();
    return abilities;
}

std::vector<const ReadyAbility*> searchAbilities(std::string_view query, const Message::Translator& translate)
{
    std::vector<std::array<Words, 3>> words;
    for (const ReadyAbility& ready : readyAbilities())
        words.push_back(wordsOf(ready, translate));
    std::vector<std::string_view> known;
    for (const auto& each : words) {
        for (const sentences::Token& word : each | std::views::join)
            known.push_back(word.text);
    }

    Words sought = sentences::tokensOf(query);
    std::erase_if(sought, [](const sentences::Token& word) { return word.kind == sentences::Token::Kind::Mark; });
    for (sentences::Token& word : sought) {
        if (std::ranges::none_of(words, [&](const auto& each) { return relevanceOf(each, {word}) > 0; }))
            word.text = nearestName(word.text, known).value_or(word.text);
    }

    std::multimap<int, const ReadyAbility*, std::greater<>> byRelevance;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (const int relevance = relevanceOf(words[i], sought); relevance > 0)
            byRelevance.emplace(relevance, &readyAbilities()[i]);
    }
    std::vector<const ReadyAbility*> found;
    std::ranges::copy(byRelevance | std::views::values, std::back_inserter(found));
    return found;
}

AdoptedAbility adopt(const ReadyAbility& ready, std::span<const Card> cards, std::string_view figure)
{
    AdoptedAbility adopted{ready.abilities};
    std::map<std::string, std::string> ids{{"", std::string(figure)}};
    const auto taken = indexById(cards);
    for (Card status : ready.statuses) {
        const auto existing = std::ranges::find_if(cards, [&](const Card& card) {
            return card.kind == CardKind::Status &&
                   (card.id == status.id || sameIgnoringCase(card.title(), status.name));
        });
        const std::string usual = status.id;
        for (int number = 2; taken.contains(status.id); ++number)
            status.id = usual + '-' + std::to_string(number);
        ids[usual] = existing == cards.end() ? status.id : existing->id;
        if (existing == cards.end())
            adopted.newCards.push_back(std::move(status));
    }
    const auto follow = [&](std::string& id) { id = ids.at(id); };
    forEachCardNamed(adopted.abilities, follow);
    for (Card& status : adopted.newCards)
        forEachCardNamed(status.abilities, follow);
    return adopted;
}

const std::vector<ReadyTileType>& readyTileTypes()
{
    const auto type = [](const char* id, const char* name, const char* color, Terrain terrain,
                         std::optional<bool> blocksSight, std::string_view abilities) {
        return TileType{.id = id,
                        .name = name,
                        .color = color,
                        .behavesAs = terrain,
                        .blocksSight = blocksSight,
                        .abilities = readAbilities(abilities, Glossary())};
    };
    static const std::vector<ReadyTileType> types{
        {Message::tr("Water"), Message::tr("Nobody walks on it, but all see and shoot across it."),
         type("water", "Water", "#6fa8dc", Terrain::Wall, false, "")},
        {Message::tr("Forest"), Message::tr("It slows heroes and drones, blocks the sight and gives 1 armour."),
         type("forest", "Forest", "#4f8a55", Terrain::Difficult, true, "Cover. Always: gain +1 armour.")},
        {Message::tr("Lava"), Message::tr("It deals 3 damage to whoever enters it, and 1 in each update."),
         type("lava", "Lava", "#e2583e", Terrain::Generic, {},
              "Scorch. On entering a hex: take 3 damage.\nBurn. Each update: take 1 damage.")},
        {Message::tr("Road"), Message::tr("A turn that starts on it has 1 AP more."),
         type("road", "Road", "#c2a878", Terrain::Generic, {}, "Good going. At turn start: gain +1 AP for 1 round.")},
        {Message::tr("Gate"),
         Message::tr("Wild units that reach it are gone, and each figure adds 1 to the counter “leaks”."),
         type("gate", "Gate", "#b04a8f", Terrain::Generic, {},
              "Leak. On entering a hex, if this unit is wild: add this unit's figures to the counter leaks and die.")},
    };
    return types;
}

} // namespace hexwright
