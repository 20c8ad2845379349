#include "sentences/sentences.h"

#include "base/typed_text.h"
#include "sentences/hints.h"
#include "sentences/printer.h"

namespace hexwright {
namespace {

using sentences::Fault;
using sentences::Meaning;
using sentences::meaningOf;
using sentences::print;
using sentences::Quoting;

SentenceError errorOf(const Fault& fault, std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset + fault.start);
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; };
    const auto character = 1 + std::ranges::count_if(before.substr(before.rfind('\n') + 1), startsCharacter);
    Message place = withoutOuterBlanks(text).find('\n') == std::string_view::npos
                        ? Message::tr("character %1").arg(character)
                        : Message::tr("line %1, character %2").arg(1 + std::ranges::count(before, '\n')).arg(character);
    return {fault.cause, std::move(place), before.size(), fault.end - fault.start, fault.suggestion};
}

/// One that ends in a colon or a comma goes on in the next.
std::string_view lineAt(std::string_view text, std::size_t start)
{
    std::size_t end = start;
    for (bool goesOn = true; goesOn && end < text.size();) {
        const std::size_t next = std::min(text.find_first_of("\r\n", end + 1), text.size());
        const std::string_view line = withoutOuterBlanks(text.substr(end, next - end));
        goesOn = line.empty() || line.ends_with(':') || line.ends_with(',');
        end = next;
    }
    return text.substr(start, end - start);
}

/// Effects alone are understood, though not as an ability.
Fault clarified(Fault fault, std::string_view line, const Glossary& glossary)
{
    try {
        sentences::parse(line, "effectLine", glossary, Slips::Unexplained);
    } catch (const Fault&) {
        return fault;
    }
    return {Message::tr("say first when it fires, such as “Always:”, “On hit:” or “When used:”"), fault.start,
            fault.end};
}

/// Calls use(meaning) for each line that is not blank.
void forEachLine(std::string_view text, std::string_view group, const Glossary& glossary, Slips slips, const auto& use)
{
    if (text.size() > limits::sentences)
        throw errorOf(
            {Message::tr("the text is longer than the limit of %1 bytes").arg(std::int64_t{limits::sentences}), 0,
             text.size()},
            text, 0);
    for (std::size_t start = 0; start < text.size();) {
        const std::string_view line = lineAt(text, start);
        try {
            if (line.size() > limits::sentence || !sentences::tokensOf(line).empty())
                use(sentences::parse(line, group, glossary, slips));
        } catch (const Fault& fault) {
            throw errorOf(group == "line" ? clarified(fault, line, glossary) : fault, text, start);
        }
        start += line.size();
    }
}

/// Whether it offers a word for the other unit that the occasion has no use for, such as "the attacker" on a hit.
bool namesNobody(std::string_view line, const Completion& completion, const Glossary& glossary)
{
    static const std::vector<std::string_view> roles{"target", "victim",     "attacker", "other",
                                                     "bearer", "that enemy", "that unit"};
    const auto isOffered = [&](std::string_view role) { return completion.text.ends_with(role); };
    const auto role = std::ranges::find_if(roles, isOffered);
    if (completion.kind != Completion::Kind::Words || role == roles.end())
        return false;
    const std::optional<Meaning> opening = sentences::beginningOf(line, "opening", glossary);
    return opening && (*role == "other" || !role->ends_with(sentences::roleOfOther(*opening)));
}

/// With as few quotes as let it read back. `reread` gives the meaning of a text, or throws.
Message printSafely(const Meaning& meaning, std::string_view group, const Glossary& glossary, const auto& reread)
{
    Message bare = print(meaning, group, glossary, Quoting::None);
    Message wary = print(meaning, group, glossary, Quoting::WithKnownWords);
    if (bare.english() == wary.english())
        return bare;
    Message safest = print(meaning, group, glossary, Quoting::All);
    const auto readsBack = [&](const Message& text) {
        try {
            return print(reread(text.english()), group, glossary, Quoting::All).english() == safest.english();
        } catch (const SentenceError&) {
            return false;
        }
    };
    if (readsBack(bare))
        return bare;
    return readsBack(wary) ? wary : safest;
}

} // namespace

Message sentenceOf(const Ability& ability, const Glossary& glossary)
{
    const auto reread = [&](const std::string& text) { return meaningOf(readAbility(text, glossary)); };
    return sentences::glued(printSafely(meaningOf(ability), "ability", glossary, reread), ".", {});
}

Message rulesOf(const Ability& ability, const Glossary& glossary)
{
    Ability unnamed = ability;
    unnamed.name.clear();
    return sentenceOf(unnamed, glossary);
}

Message sentenceOf(const Trigger& trigger, const Glossary& glossary)
{
    return print(meaningOf(trigger), "trigger", glossary);
}

Message phraseOf(const Effect& effect, const Glossary& glossary)
{
    return print(meaningOf({&effect, 1}), "effects", glossary);
}

std::string textOf(std::span<const Ability> abilities, const Glossary& glossary)
{
    std::string text;
    for (const Ability& ability : abilities)
        text.append(text.empty() ? "" : "\n").append(sentenceOf(ability, glossary).english());
    return text;
}

std::string textOf(std::span<const Effect> effects, const Glossary& glossary)
{
    if (effects.empty())
        return {};
    const auto reread = [&](const std::string& text) { return meaningOf(readEffects(text, glossary)); };
    std::string text = printSafely(meaningOf(effects), "effects", glossary, reread).english() + '.';
    if (text.front() >= 'a' && text.front() <= 'z')
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

Ability readAbility(std::string_view text, const Glossary& glossary)
{
    try {
        const std::vector<Meaning> abilities = std::move(sentences::parse(text, "line", glossary).parts.front().parts);
        if (abilities.size() > 1)
            throw Fault{Message::tr("a second ability begins here"), abilities[1].start, abilities[1].end};
        return sentences::abilityOf(abilities.front());
    } catch (const Fault& fault) {
        throw errorOf(fault, text, 0);
    }
}

std::vector<Ability> readAbilities(std::string_view text, const Glossary& glossary, Slips slips)
{
    std::vector<Ability> abilities;
    forEachLine(text, "line", glossary, slips, [&](const Meaning& line) {
        std::ranges::transform(line.parts.front().parts, std::back_inserter(abilities), sentences::abilityOf);
    });
    return abilities;
}

std::vector<Effect> readEffects(std::string_view text, const Glossary& glossary)
{
    std::vector<Effect> effects;
    forEachLine(text, "effectLine", glossary, Slips::Explained, [&](const Meaning& line) {
        std::ranges::move(sentences::effectsOf(line), std::back_inserter(effects));
    });
    return effects;
}

bool looksLikeAbility(std::string_view text)
{
    return sentences::beginningOf(text, "opening", Glossary::ofAnyName()).has_value();
}

bool looksLikeEffects(std::string_view text)
{
    try {
        return !readEffects(text, Glossary::ofAnyName()).empty();
    } catch (const SentenceError& error) {
        return !error.suggestion.empty() && sentences::tokensOf(text.substr(0, error.start)).size() > 1;
    }
}

std::vector<Completion> completionsAt(std::string_view text, std::size_t cursor, const Glossary& glossary)
{
    text = text.substr(0, cursor);
    const std::size_t start = text.rfind('\n') + 1;
    text.remove_prefix(start);
    if (text.size() > limits::sentence)
        return {};
    const std::vector<sentences::Token> tokens = sentences::tokensOf(text);
    std::vector<Completion> completions =
        sentences::completionsOf(text, tokens, sentences::expectationsIn(text, tokens, "line", glossary), glossary);
    std::erase_if(completions, [&](const Completion& each) { return namesNobody(text, each, glossary); });
    for (Completion& completion : completions)
        completion.start += start;
    return completions;
}

} // namespace hexwright
