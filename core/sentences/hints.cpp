#include "sentences/hints.h"

#include "base/typed_text.h"
#include "sentences/printer.h"

namespace hexwright::sentences {
namespace {

constexpr std::size_t mostCompletions = 100;
constexpr std::size_t mostNames = 30;
constexpr std::size_t mostListed = 8;

bool joinsWordBefore(std::string_view text)
{
    return text.find_first_of(".,:)%'") == 0;
}

/// What could be typed for it, of that which begins with the spelling `typed`.
std::vector<Completion> offersFor(const Expectation& expected, std::string_view typed, const Glossary& glossary,
                                  std::size_t most = mostNames)
{
    std::vector<Completion> offers;
    const auto fits = [&](std::string_view text) { return typed.empty() || spellingOf(text).starts_with(typed); };
    const auto offer = [&](const std::string& text, Completion::Kind kind) {
        if (fits(text))
            offers.push_back({text, 0, kind});
    };
    if (expected.slot == nullptr) {
        offer(expected.word->onward, Completion::Kind::Words);
        return offers;
    }
    const Referent& referent = expected.slot->referent;
    const std::string onward = expected.word == nullptr ? "" : expected.word->onward;
    const std::string unit = (onward.empty() || joinsWordBefore(onward) ? "" : " ") + onward;
    switch (expected.slot->atom) {
    case Atom::Number:
    case Atom::Negative: offer("1" + unit, Completion::Kind::Example); break;
    case Atom::Signed: offer("+1", Completion::Kind::Example); break;
    case Atom::Text: offer("“…”", Completion::Kind::Example); break;
    case Atom::Title: break;
    case Atom::Genus:
        for (const auto& [spelling, genus] : glossary.genera())
            offer(genus, Completion::Kind::Name);
        break;
    case Atom::Name:
        for (const Glossary::Entry& entry : glossary.entries()) {
            if (offers.size() < most && entry.is(referent.kind, referent.offered) && fits(entry.title))
                offers.push_back(
                    {printName(entry.id, referent, glossary, Quoting::None).english(), 0, Completion::Kind::Name});
        }
    }
    return offers;
}

/// Once each, though many phrases may look for the same.
std::vector<Expectation> expectedAt(std::span<const Expectation> expectations, std::size_t position)
{
    std::vector<Expectation> found;
    std::set<Expectation> seen;
    std::ranges::copy_if(expectations, std::back_inserter(found), [&](const Expectation& each) {
        return each.position == position && seen.insert(each).second;
    });
    return found;
}

/// Those that are worth offering.
std::vector<Expectation> mostUsual(std::vector<Expectation> expected)
{
    const Usage best =
        std::ranges::count(expected, Usage::Usual, &Expectation::usage) > 0 ? Usage::Usual : Usage::Possible;
    std::erase_if(expected, [&](const Expectation& each) { return each.usage != best; });
    // There are few statuses, and after "give" or "gain" they are the likeliest.
    const auto wantsStatus = [](const Expectation& each) {
        return each.slot != nullptr && each.slot->referent.offered == std::vector{CardKind::Status};
    };
    std::vector<Expectation> ordered;
    std::ranges::copy_if(expected, std::back_inserter(ordered), wantsStatus);
    std::ranges::remove_copy_if(expected, std::back_inserter(ordered), wantsStatus);
    return ordered;
}

bool wantsName(const Expectation& expected)
{
    return expected.slot != nullptr && (expected.slot->atom == Atom::Name || expected.slot->atom == Atom::Genus);
}

/// "“to”, “equal to”, a number"
std::string shortListOf(const std::vector<Expectation>& expected, const Glossary& glossary)
{
    std::vector<std::string> texts;
    for (const Expectation& each : mostUsual(expected)) {
        for (const Completion& offer : offersFor(each, "", glossary, 3)) {
            const std::string text = offer.text.starts_with("“") ? offer.text : "“" + offer.text + "”";
            if (std::ranges::count(texts, text) == 0)
                texts.push_back(text);
        }
    }
    if (texts.size() > mostListed) {
        texts.resize(mostListed);
        texts.emplace_back("…");
    }
    return joined(std::vector<std::string_view>(texts.begin(), texts.end()));
}

/// The known word or name that is nearest to the first tokens. A name may stand for several.
std::optional<Fault> slipIn(std::string_view text, std::span<const Token> tokens, std::span<const Expectation> expected,
                            const Glossary& glossary)
{
    std::map<std::size_t, std::vector<std::string_view>, std::greater<>> byTokens;
    for (const Expectation& each : expected) {
        if (each.slot == nullptr) {
            const std::string_view onward = each.word->onward;
            const Token word = tokensOf(onward).front();
            if (word.kind == Token::Kind::Word)
                byTokens[1].insert(each.usage == Usage::Usual ? byTokens[1].begin() : byTokens[1].end(),
                                   onward.substr(0, word.end));
        } else if (each.slot->atom == Atom::Name) {
            for (const Glossary::Entry& entry : glossary.entries()) {
                if (entry.is(each.slot->referent.kind, each.slot->referent.offered))
                    byTokens[std::clamp<std::size_t>(tokensOf(entry.title).size(), 1, tokens.size())].push_back(
                        entry.title);
            }
        }
    }
    const std::size_t start = tokens.front().start;
    for (const auto& [count, known] : byTokens) {
        const std::size_t end = tokens[count - 1].end;
        const std::string_view typed = text.substr(start, end - start);
        const auto swapped = std::ranges::find_if(known, [&](std::string_view word) {
            return std::ranges::is_permutation(word, typed, {}, lowered, lowered);
        });
        const std::optional<std::string_view> nearest = swapped != known.end() ? *swapped : nearestName(typed, known);
        const bool isOwnWord = count == 1 && isGrammarWord(tokens.front());
        if (nearest && !isOwnWord)
            return Fault{Message::tr("“%1” is not understood; did you mean “%2”?").arg(typed).arg(*nearest), start, end,
                         std::string(*nearest)};
    }
    return std::nullopt;
}

} // namespace

Fault faultIn(std::string_view text, std::span<const Token> tokens, std::span<const Expectation> expectations,
              const Glossary& glossary)
{
    const std::size_t position = std::ranges::max(expectations, {}, &Expectation::position).position;
    const std::vector<Expectation> expected = expectedAt(expectations, position);
    const std::string list = shortListOf(expected, glossary);
    if (position == tokens.size()) {
        return {list.empty() ? Message::tr("the sentence stops too early")
                             : Message::tr("the sentence stops too early; it can go on with %1").arg(list),
                text.size(), text.size()};
    }
    const Token& token = tokens[position];
    if (token.kind == Token::Kind::Word) {
        if (std::optional<Fault> slip = slipIn(text, tokens.subspan(position), expected, glossary))
            return std::move(*slip);
    }

    const std::string_view word = text.substr(token.start, token.end - token.start);
    Message cause = Message::tr("“%1” is not understood here; the sentence can go on with %2");
    if (std::ranges::any_of(expected, wantsName) && lowered(word.front()) != word.front() &&
        token.kind == Token::Kind::Word && !isGrammarWord(token))
        cause = Message::tr("“%1” is no known word or name; put a name that is still to come in quotes");
    else if (list.empty())
        cause = Message::tr("“%1” is not understood here");
    return {std::move(cause).arg(word).arg(list), token.start, token.end};
}

std::vector<Completion> completionsOf(std::string_view text, std::span<const Token> tokens,
                                      std::span<const Expectation> expectations, const Glossary& glossary)
{
    std::vector<Completion> completions;
    const bool touchesToken = !tokens.empty() && tokens.back().end == text.size();
    const auto add = [&](Completion completion, std::size_t start) {
        const bool needsSpace =
            start == text.size() && touchesToken && !text.ends_with('(') && !joinsWordBefore(completion.text);
        completion = {(needsSpace ? " " : "") + completion.text, start, completion.kind};
        if (completions.size() < mostCompletions &&
            !sameIgnoringCase(completion.text, withoutOuterBlanks(text.substr(start))) &&
            std::ranges::count(completions, completion) == 0)
            completions.push_back(std::move(completion));
    };
    for (std::size_t position = tokens.size() - std::min(tokens.size(), longestBareName); position <= tokens.size();
         ++position) {
        const std::size_t start = position < tokens.size() ? tokens[position].start : text.size();
        const bool isBeingTyped = position + 1 == tokens.size() && touchesToken;
        const std::string typed = spellingOf(spellingOf(text.substr(start)));
        for (const Expectation& each : mostUsual(expectedAt(expectations, position))) {

            if (!wantsName(each) && !isBeingTyped && position < tokens.size())
                continue;
            for (Completion& offer : offersFor(each, typed, glossary))
                add(std::move(offer), start);
        }
    }
    return completions;
}

} // namespace hexwright::sentences
