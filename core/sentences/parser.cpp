#include "sentences/parser.h"

#include "sentences/atoms.h"
#include "sentences/hints.h"
#include "sentences/sentences.h"

#include <deque>

namespace hexwright::sentences {
namespace {

/// Only brackets let phrases hold their own like, so this bounds the depth of calls.
constexpr int deepestBrackets = 2 * limits::setNesting;

struct Filling;

/// Some tokens as an atom, or as a rule or the first part of one.
struct Fit {
    std::size_t start = 0;
    std::size_t end = 0;
    int cost = 0;
    const Rule* rule = nullptr;
    const Filling* last = nullptr;
    const AtomMatch* atom = nullptr;
};

/// What stands in a slot.
struct Filling {
    const Slot* slot;
    Fit inner;
    const Filling* before;
};

/// The cheapest for each end, and of those the first.
using Fits = std::map<std::size_t, Fit>;

void keepCheapest(Fits& fits, const Fit& fit)
{
    if (const auto [kept, isNew] = fits.emplace(fit.end, fit); !isNew && fit.cost < kept->second.cost)
        kept->second = fit;
}

class Chart {
public:
    Chart(std::string_view text, std::span<const Token> tokens, const Glossary& glossary,
          std::vector<Expectation>* expectations = nullptr)
        : m_text(text), m_tokens(tokens), m_glossary(glossary), m_expectations(expectations)
    {
    }

    const Fits& fitsOf(const Group& group, std::size_t position, Usage usage = Usage::Usual)
    {
        // Only expectations tell the usages apart.
        const bool isUsual = usage == Usage::Usual || m_expectations == nullptr;
        const auto [known, isNew] = m_fits.try_emplace({position, &group, isUsual});
        if (!isNew)
            return known->second;
        Fits fits;
        for (const Rule& rule : group) {
            for (const Form& form : rule.forms) {
                const Usage own = form.isPrinted ? std::min(usage, Usage::Possible) : Usage::Tolerated;
                if (!mayBegin(form, position, own))
                    continue;
                for (const auto& [end, fit] : fitsOf(form, {position, position, form.isPrinted ? 0 : 1, &rule}, own))
                    keepCheapest(fits, fit);
            }
        }
        return known->second = std::move(fits);
    }

    /// Of the first name that addMeaning() met, and that will not do.
    [[nodiscard]] const std::optional<Fault>& fault() const { return m_fault; }

    void addMeaning(const Fit& fit, Meaning& meaning)
    {
        if (fit.atom != nullptr) {
            if (!fit.atom->fault.empty() && !m_fault)
                m_fault = Fault{fit.atom->fault, m_tokens[fit.start].start, m_tokens[fit.end - 1].end};
            meaning.value = fit.atom->value;
            return;
        }
        for (const auto& [key, value] : fit.rule->fixed) {
            if (!value.empty())
                (key.empty() ? meaning : newPart(meaning, key, fit)).value = value;
        }
        std::vector<const Filling*> fillings;
        for (const Filling* each = fit.last; each != nullptr; each = each->before)
            fillings.push_back(each);
        std::ranges::reverse(fillings);
        for (const Slot* previous = nullptr; const Filling* filling : fillings) {
            const Slot& slot = *filling->slot;
            if (!slot.key.empty() && &slot != std::exchange(previous, &slot))
                newPart(meaning, slot.key, filling->inner);
            Meaning& part = slot.key.empty() ? meaning : meaning.parts.back();
            addMeaning(filling->inner, slot.repeats && !slot.key.empty() ? newPart(part, {}, filling->inner) : part);
        }
    }

private:
    Meaning& newPart(Meaning& whole, std::string_view key, const Fit& fit) const
    {
        Meaning& part = whole.parts.emplace_back(Meaning{key});
        if (fit.end > fit.start) {
            part.start = m_tokens[fit.start].start;
            part.end = m_tokens[fit.end - 1].end;
        }
        return part;
    }

    /// Most forms fail at their first word.
    bool mayBegin(const Form& form, std::size_t position, Usage usage)
    {
        const Word* first = std::get_if<Word>(&form.elements.front());
        return first == nullptr || passWord(*first, position, usage);
    }

    Fits fitsOf(const Form& form, const Fit& start, Usage usage)
    {
        Fits fits{{start.end, start}};
        Usage ofWord = usage;
        for (auto element = form.elements.begin(); element != form.elements.end() && !fits.empty(); ++element) {
            if (const std::size_t* slot = std::get_if<std::size_t>(&*element)) {
                const Word* next = element + 1 == form.elements.end() ? nullptr : std::get_if<Word>(&element[1]);
                fits = throughSlot(std::move(fits), {0, next, &start.rule->blanks[*slot], usage});
                ofWord = usage;
                continue;
            }
            // What is offered at the end begins with the small words that may be left out.
            const bool isAtEnd = fits.contains(m_tokens.size());
            for (auto [end, fit] : std::exchange(fits, {})) {
                if (passWord(std::get<Word>(*element), fit.end, ofWord))
                    keepCheapest(fits, fit);
            }
            ofWord = isAtEnd ? Usage::Tolerated : usage;
        }
        return fits;
    }

    /// A "the" or a comma too many does no harm.
    [[nodiscard]] bool isFiller(std::size_t position) const
    {
        return position < m_tokens.size() && (m_tokens[position].stem == "," || m_tokens[position].stem == m_the);
    }

    bool passWord(const Word& word, std::size_t& position, Usage usage)
    {
        for (std::size_t at = position; at < position + 3; ++at) {
            expect({at, &word, nullptr, at == position ? usage : Usage::Tolerated});
            if (at < m_tokens.size() && std::ranges::count(word.stems, m_tokens[at].stem) > 0) {
                position = at + 1;
                return true;
            }
            if (!isFiller(at))
                break;
        }
        return word.isOptional;
    }

    Fits throughSlot(Fits before, const Expectation& wanted)
    {
        const Slot& slot = *wanted.slot;
        Fits after;
        for (const auto& [end, fit] : before)
            fill(fit, wanted, after);
        // Each repeat ends later than the one before it, so the loop comes to what it adds.
        for (auto each = after.begin(); slot.repeats && each != after.end(); ++each) {
            if (slot.joiner == nullptr) {
                fill(each->second, wanted, after);
                continue;
            }
            for (const auto& [end, joint] : fitsOf(*slot.joiner, each->first, wanted.usage))
                fill({each->second.start, end, each->second.cost + joint.cost, each->second.rule, each->second.last},
                     wanted, after);
        }
        if (slot.isOptional)
            after.merge(before);
        return after;
    }

    void fill(const Fit& before, const Expectation& wanted, Fits& after)
    {
        const Slot& slot = *wanted.slot;
        const auto add = [&](const Fit& inner) {
            const Filling& filling = m_fillings.emplace_back(Filling{&slot, inner, before.last});
            keepCheapest(after, {before.start, inner.end, before.cost + inner.cost, before.rule, &filling});
        };
        if (slot.group != nullptr) {
            for (const auto& [end, inner] : fitsOf(*slot.group, before.end, wanted.usage))
                add(inner);
            return;
        }
        const bool mayPassFiller = slot.atom != Atom::Title && isFiller(before.end);
        for (std::size_t at = before.end; at <= before.end + (mayPassFiller ? 1 : 0); ++at) {
            expect({at, wanted.word, &slot, at == before.end ? wanted.usage : Usage::Tolerated});
            for (AtomMatch& match : matchAtom(m_text, m_tokens, at, slot, m_glossary)) {
                const AtomMatch& kept = m_atoms.emplace_back(std::move(match));
                add({at, kept.end, kept.cost + (at > before.end ? 1 : 0), nullptr, nullptr, &kept});
            }
        }
    }

    void expect(const Expectation& expectation)
    {
        if (m_expectations != nullptr)
            m_expectations->push_back(expectation);
    }

    std::string_view m_text;
    std::span<const Token> m_tokens;
    const Glossary& m_glossary;
    std::vector<Expectation>* m_expectations;
    std::string m_the = withoutEnding("the");
    std::map<std::tuple<std::size_t, const Group*, bool>, Fits> m_fits;
    std::deque<Filling> m_fillings;
    std::deque<AtomMatch> m_atoms;
    std::optional<Fault> m_fault;
};

/// The first bracket that lies too deep, if any.
const Token* tooDeepIn(std::span<const Token> tokens)
{
    int depth = 0;
    for (const Token& token : tokens) {
        depth = std::max(0, depth + (token.stem == "(" ? 1 : 0) - (token.stem == ")" ? 1 : 0));
        if (depth > deepestBrackets)
            return &token;
    }
    return nullptr;
}

} // namespace

Meaning parse(std::string_view text, std::string_view group, const Glossary& glossary, Slips slips)
{
    if (text.size() > limits::sentence)
        throw Fault{Message::tr("the line is longer than the limit of %1 bytes").arg(std::int64_t{limits::sentence}), 0,
                    text.size()};
    const std::vector<Token> tokens = tokensOf(text);
    if (!tokens.empty() && tokens.back().kind == Token::Kind::Unclosed)
        throw Fault{Message::tr("a quote is not closed"), tokens.back().start, text.size()};
    if (const Token* bracket = tooDeepIn(tokens))
        throw Fault{Message::tr("brackets lie within one another past the limit of %1 deep").arg(deepestBrackets),
                    bracket->start, bracket->end};

    Chart chart(text, tokens, glossary);
    const Fits& fits = chart.fitsOf(grammar().groups.at(group), 0);
    if (!fits.contains(tokens.size()) && slips == Slips::Unexplained)
        throw Fault{{}, 0, text.size()};
    if (!fits.contains(tokens.size()))
        throw faultIn(text, tokens, expectationsIn(text, tokens, group, glossary), glossary);
    Meaning meaning;
    chart.addMeaning(fits.at(tokens.size()), meaning);
    if (const std::optional<Fault>& fault = chart.fault())
        throw Fault(*fault);
    return meaning;
}

std::optional<Meaning> beginningOf(std::string_view text, std::string_view group, const Glossary& glossary)
{
    const std::vector<Token> tokens = tokensOf(text.substr(0, limits::sentence));
    if (tooDeepIn(tokens) != nullptr)
        return std::nullopt;
    Chart chart(text, tokens, glossary);
    const Fits& fits = chart.fitsOf(grammar().groups.at(group), 0);
    if (fits.empty())
        return std::nullopt;
    Meaning meaning;
    chart.addMeaning(fits.begin()->second, meaning);
    return meaning;
}

std::vector<Expectation> expectationsIn(std::string_view text, std::span<const Token> tokens, std::string_view group,
                                        const Glossary& glossary)
{
    std::vector<Expectation> expectations;
    if (tooDeepIn(tokens) == nullptr)
        Chart(text, tokens, glossary, &expectations).fitsOf(grammar().groups.at(group), 0);
    return expectations;
}

} // namespace hexwright::sentences
