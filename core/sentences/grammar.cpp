#include "sentences/grammar.h"

#include "model/ability_kinds.h"
#include "sentences/tokens.h"

namespace hexwright::sentences {
namespace {

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separator)
{
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        pieces.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(text.size(), pieces.back().size() + separator.size()));
    }
    return pieces;
}

class GrammarBuilder {
public:
    Grammar build() &&
    {
        for (const auto& [name, phrases] : phraseGroups()) {
            for (const Phrase& phrase : phrases)
                m_grammar.groups[name].push_back(ruleOf(phrase, {}, setParameters()));
        }
        addKinds<EffectKind>("effect", "do");
        addKinds<TriggerKind>("when", "when");
        return std::move(m_grammar);
    }

private:
    template <typename Kind>
    void addKinds(std::string_view group, std::string_view key)
    {
        for (std::size_t number = 0; const std::string_view id : namesOf(Kind{})) {
            const auto& spec = specOf(static_cast<Kind>(number++));
            const bool canWait = findParameter(spec.parameters, "after") != nullptr;
            for (const Phrase& phrase : spec.phrases) {
                Rule rule = ruleOf(phrase, canWait ? "delay?" : "", spec.parameters);
                rule.fixed.emplace(rule.fixed.begin(), key, id);
                m_grammar.groups[group].push_back(std::move(rule));
            }
        }
    }

    Rule ruleOf(const Phrase& phrase, std::string_view lastSlot, const auto& parameters)
    {
        Rule rule{phrase.pattern};
        std::vector<std::string_view> terms = piecesOf(phrase.meaning, " ");
        if (!lastSlot.empty())
            terms.push_back(lastSlot);
        for (const std::string_view term : terms) {
            if (const std::size_t equals = term.find('='); equals != std::string_view::npos) {
                rule.fixed.emplace_back(term.substr(0, equals), term.substr(equals + 1));
                continue;
            }
            Slot& slot = rule.blanks.emplace_back(slotOf(term));
            if (const auto* parameter = findParameter(parameters, slot.key); parameter && term.ends_with(":name"))
                slot.referent = parameter->names.value_or(Referent());
        }
        if (!phrase.pattern.empty() || phrase.alternatives.empty())
            rule.placeholders = addForm(rule, phrase.pattern.english(), true);
        for (const std::string_view alternative : piecesOf(phrase.alternatives, " / "))
            addForm(rule, alternative, false);
        return rule;
    }

    Slot slotOf(std::string_view term)
    {
        static const std::map<std::string_view, Slot> atoms{
            {"number", {.atom = Atom::Number}},
            {"signed", {.atom = Atom::Signed}},
            {"negative", {.atom = Atom::Negative}},
            {"name", {.atom = Atom::Name}},
            {"status", {.atom = Atom::Name, .referent = {.offered = {CardKind::Status}}}},
            {"counter", {.atom = Atom::Name, .referent = {ReferenceKind::Counter}}},
            {"lane", {.atom = Atom::Name, .referent = {ReferenceKind::Lane}}},
            {"genus", {.atom = Atom::Genus}},
            {"text", {.atom = Atom::Text}},
            {"title", {.atom = Atom::Title}}};
        const std::size_t start = term.find(':') + 1;
        const std::size_t end = std::min(term.find_first_of("?*+"), term.size());
        const std::string_view name = term.substr(start, end - start);
        Slot slot = atoms.contains(name) ? atoms.at(name) : Slot{.group = &m_grammar.groups[name]};
        slot.key = term.substr(0, start == 0 ? 0 : start - 1);
        slot.isOptional = term.ends_with('?') || term.ends_with('*');
        slot.repeats = end < term.size() && !term.ends_with('?');
        if (slot.repeats && !slot.isOptional)
            slot.joiner = &m_grammar.groups[term.substr(end + 1)];
        return slot;
    }

    /// Returns how many of the slots the pattern places.
    std::size_t addForm(Rule& rule, std::string_view pattern, bool isPrinted)
    {
        Form& form = rule.forms.emplace_back(Form{.isPrinted = isPrinted});
        const std::vector<Token> tokens = tokensOf(pattern);
        std::size_t placed = 0;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (isPlaceholder(tokens, at)) {
                const auto number = static_cast<std::size_t>(numberOf(tokens[++at]).value_or(1));
                form.elements.emplace_back(number - 1);
                placed = std::max(placed, number);
            } else {
                form.elements.emplace_back(wordAt(pattern, tokens, at));
            }
        }
        for (std::size_t slot = placed; slot < rule.blanks.size(); ++slot)
            form.elements.emplace_back(slot);
        return placed;
    }

    static bool isPlaceholder(std::span<const Token> tokens, std::size_t at)
    {
        return tokens[at].text == "%" && at + 1 < tokens.size() && tokens[at + 1].kind == Token::Kind::Number;
    }

    /// Moves `at` to the word's last token.
    Word wordAt(std::string_view pattern, std::span<const Token> tokens, std::size_t& at)
    {
        const Token& first = tokens[at];
        std::size_t last = at;
        while (last + 1 < tokens.size() && !isPlaceholder(tokens, last + 1))
            ++last;
        Word word{{first.stem}, false, std::string(pattern.substr(first.start, tokens[last].end - first.start))};
        for (; at + 2 < tokens.size() && tokens[at + 1].text == "|"; at += 2)
            word.stems.push_back(tokens[at + 2].stem);
        const bool isSmall = first.text == "the" || first.stem == "a" || first.text == "," || first.text == "'s";
        word.isOptional = isSmall && word.stems.size() == 1 && tokens.size() > 1;
        if (at + 1 < tokens.size() && tokens[at + 1].text == "?") {
            word.isOptional = true;
            ++at;
        }
        m_grammar.stems.insert(word.stems.begin(), word.stems.end());
        return word;
    }

    Grammar m_grammar;
};

} // namespace

const Grammar& grammar()
{
    static const Grammar built = GrammarBuilder().build();
    return built;
}

bool isGrammarWord(const Token& token)
{
    return grammar().stems.contains(token.stem) || numberOf(token);
}

} // namespace hexwright::sentences
