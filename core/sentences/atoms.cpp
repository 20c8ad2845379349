#include "sentences/atoms.h"

namespace hexwright::sentences {
namespace {

/// So that the grammar's own words are never taken for a name.
constexpr int costOfBareToken = 2;
constexpr int costOfFault = 1000;

class AtomReader {
public:
    AtomReader(std::string_view text, std::span<const Token> tokens, std::size_t position, const Glossary& glossary)
        : m_text(text), m_tokens(tokens), m_position(position), m_glossary(glossary)
    {
    }

    [[nodiscard]] std::vector<AtomMatch> number(Atom atom) const
    {
        const std::string& sign = first().stem;
        const bool hasSign = (sign == "-" && atom != Atom::Negative) || (sign == "+" && atom == Atom::Signed);
        const std::size_t digits = m_position + (hasSign ? 1 : 0);
        const std::optional<int> size = digits < m_tokens.size() ? numberOf(m_tokens[digits]) : std::nullopt;
        if (!size || (atom == Atom::Signed && !hasSign))
            return {};
        return {{digits + 1, std::to_string(sign == "-" || atom == Atom::Negative ? -*size : *size)}};
    }

    [[nodiscard]] std::vector<AtomMatch> quoted() const
    {
        if (first().kind != Token::Kind::Quoted)
            return {};
        return {{m_position + 1, first().text}};
    }

    [[nodiscard]] std::vector<AtomMatch> name(const Referent& referent) const
    {
        if (first().stem == "…")
            return {{m_position + 1, ""}};
        if (first().stem == "#" && m_position + 1 < m_tokens.size() &&
            m_tokens[m_position + 1].kind == Token::Kind::Quoted)
            return {{m_position + 2, m_tokens[m_position + 1].text}};
        if (first().kind == Token::Kind::Quoted)
            return {known(first().text, m_position + 1, referent).value_or(quoted().front())};

        std::vector<AtomMatch> matches;
        for (std::size_t end = m_position + 1; end <= lastBareEnd() && m_glossary.mayKnow(spelling(end)); ++end) {
            if (std::optional<AtomMatch> match = known(typed(end), end, referent))
                matches.push_back(std::move(*match));
        }
        if (!matches.empty() || first().kind != Token::Kind::Word || !m_glossary.isOpen(referent.kind))
            return matches;
        if (referent.kind == ReferenceKind::Counter)
            return {{m_position + 1, first().text, costOfBareToken}};
        for (std::size_t end = m_position + 1; end <= lastBareEnd(); ++end) {
            matches.push_back({end, typed(end), bareCost(end)});
            if (end == m_tokens.size() || m_tokens[end].kind != Token::Kind::Word || isGrammarWord(m_tokens[end]))
                break;
        }
        return matches;
    }

    [[nodiscard]] std::vector<AtomMatch> genus() const
    {
        if (first().kind != Token::Kind::Word)
            return quoted();
        std::vector<AtomMatch> matches;
        for (std::size_t end = m_position + 1; end <= lastBareEnd(); ++end) {
            if (const auto found = m_glossary.genera().find(spelling(end)); found != m_glossary.genera().end())
                matches.push_back({end, found->second, bareCost(end)});
        }
        if (matches.empty())
            matches.push_back({m_position + 1, typed(m_position + 1), costOfBareToken});
        return matches;
    }

    /// An ability's name, up to the mark that ends it.
    [[nodiscard]] std::vector<AtomMatch> title() const
    {
        std::vector<AtomMatch> matches = quoted();
        const auto isColon = [](const Token& token) { return token.stem == ":"; };
        for (std::size_t end = m_position + 1; end < m_tokens.size() && end <= lastBareEnd(); ++end) {
            const Token& last = m_tokens[end - 1];
            if (last.stem.empty() || last.stem == "." || isColon(last))
                break;
            // Otherwise a slip in a sentence without a name would make a name of its first half.
            const bool isLikeName =
                end - m_position <= 4 && !isGrammarWord(first()) && (m_position == 0 || end + 1 < m_tokens.size());
            const bool moreFollows = m_tokens[end].stem == "." && end + 1 < m_tokens.size();
            const bool isEnded = m_tokens[end].stem == "." || m_tokens[end].stem == "-" || isColon(m_tokens[end]);
            const bool isAllSoFar = m_position == 0 && end <= 3 && m_tokens[end].stem == ".";
            const bool costFollows = m_tokens[end].stem == "(" && (isLikeName || end == m_position + 1);
            if (costFollows || (isEnded && (isLikeName || isAllSoFar || moreFollows ||
                                            std::ranges::any_of(m_tokens.subspan(end + 1), isColon))))
                matches.push_back({end, typed(end), bareCost(end)});
        }
        return matches;
    }

private:
    [[nodiscard]] const Token& first() const { return m_tokens[m_position]; }
    [[nodiscard]] std::size_t lastBareEnd() const { return std::min(m_tokens.size(), m_position + longestBareName); }
    [[nodiscard]] int bareCost(std::size_t end) const { return static_cast<int>(end - m_position) * costOfBareToken; }

    [[nodiscard]] std::string spelling(std::size_t end) const
    {
        std::string words = first().text;
        for (std::size_t at = m_position + 1; at < end; ++at)
            words += ' ' + m_tokens[at].text;
        return words;
    }

    /// With single spaces.
    [[nodiscard]] std::string typed(std::size_t end) const
    {
        std::string words;
        for (std::size_t at = m_position; at < end; ++at) {
            if (at > m_position && m_tokens[at].start > m_tokens[at - 1].end)
                words += ' ';
            words += m_text.substr(m_tokens[at].start, m_tokens[at].end - m_tokens[at].start);
        }
        return words;
    }

    [[nodiscard]] std::optional<AtomMatch> known(const std::string& name, std::size_t end,
                                                 const Referent& referent) const
    {
        const std::vector<const Glossary::Entry*> meanings = m_glossary.meaningsOf(name, referent);
        if (meanings.empty())
            return std::nullopt;
        const bool isBare = first().kind != Token::Kind::Quoted;
        Message fault;
        if (isBare && !meanings.front()->is(referent.kind, referent.accepted))
            fault = Message::tr("the card “%1” is not of a kind that fits here").arg(name);
        else if (meanings.size() > 1)
            fault = Message::tr("“%1” may be “%2” or “%3”: write one of those")
                        .arg(name)
                        .arg(meanings[0]->id)
                        .arg(meanings[1]->id);
        const int cost = (isBare ? bareCost(end) : 0) + (fault.empty() ? 0 : costOfFault);
        return AtomMatch{end, meanings.front()->id, cost, std::move(fault)};
    }

    std::string_view m_text;
    std::span<const Token> m_tokens;
    std::size_t m_position;
    const Glossary& m_glossary;
};

} // namespace

std::vector<AtomMatch> matchAtom(std::string_view text, std::span<const Token> tokens, std::size_t position,
                                 const Slot& slot, const Glossary& glossary)
{
    if (position == tokens.size())
        return {};
    const AtomReader reader(text, tokens, position, glossary);
    switch (slot.atom) {
    case Atom::Name: return reader.name(slot.referent);
    case Atom::Genus: return reader.genus();
    case Atom::Text: return reader.quoted();
    case Atom::Title: return reader.title();
    default: return reader.number(slot.atom);
    }
}

} // namespace hexwright::sentences
