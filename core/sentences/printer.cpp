#include "sentences/printer.h"

#include "base/typed_text.h"
#include "sentences/grammar.h"
#include "sentences/parser.h"

#include <numeric>

namespace hexwright::sentences {
namespace {

Message inQuotes(std::string_view text)
{
    return Message::tr("“%1”").arg(escaped(text));
}

bool canStandBare(std::string_view name, Quoting quoting)
{
    const std::vector<Token> tokens = tokensOf(name);
    const auto isPlain = [&](const Token& token) {
        if (token.kind == Token::Kind::Word)
            return quoting == Quoting::None || !isGrammarWord(token);
        const bool isInside = token.start > 0;
        return isInside && (token.kind == Token::Kind::Number || token.stem == "-" || token.stem == "'s");
    };
    return quoting != Quoting::All && !tokens.empty() && tokens.size() <= longestBareName &&
           withoutOuterBlanks(name) == name && name.find_first_of("\t\r\n") == std::string_view::npos &&
           name.find("  ") == std::string_view::npos && std::ranges::all_of(tokens, isPlain);
}

/// By halves, so that a long list does not nest deeply.
Message listed(std::span<const Message> items)
{
    if (items.size() == 1)
        return items.front();
    return glued(listed(items.first(items.size() / 2)), ", ", listed(items.subspan(items.size() / 2)));
}

Message followedBy(Message first, Message second)
{
    if (first.empty() || second.empty())
        return first.empty() ? second : first;
    const bool needsSpace = !second.english().starts_with(',');
    return glued(std::move(first), needsSpace ? " " : "", std::move(second));
}

/// A meaning, and how much of it the phrases so far have said.
struct Telling {
    const Meaning* meaning;
    std::vector<bool> isSaid = std::vector<bool>(meaning->parts.size());

    /// Null if there is none.
    const Meaning* take(std::string_view key)
    {
        if (key.empty())
            return meaning;
        const auto found = std::ranges::find(meaning->parts, key, &Meaning::key);
        if (found == meaning->parts.end())
            return nullptr;
        isSaid[static_cast<std::size_t>(found - meaning->parts.begin())] = true;
        return &*found;
    }

    [[nodiscard]] int unsaid() const
    {
        int count = 0;
        for (std::size_t part = 0; part < isSaid.size(); ++part)
            count += isSaid[part] || meaning->parts[part].goesWithoutSaying ? 0 : 1;
        return count;
    }
};

class Printer {
public:
    Printer(const Glossary& glossary, Quoting quoting) : m_glossary(glossary), m_quoting(quoting) {}

    /// By the first rule that says all of it, or else the one that says most.
    [[nodiscard]] std::optional<Message> whole(const Meaning& meaning, const Group& group) const
    {
        std::optional<Message> best;
        int leastUnsaid = std::numeric_limits<int>::max();
        for (auto rule = group.begin(); rule != group.end() && leastUnsaid > 0; ++rule) {
            Telling telling{&meaning};
            std::optional<Message> text = byRule(telling, *rule);
            if (text && telling.unsaid() < leastUnsaid) {
                leastUnsaid = telling.unsaid();
                best = std::move(text);
            }
        }
        return best;
    }

private:
    /// By the first rule that fits.
    std::optional<Message> more(Telling& telling, const Group& group, bool mustBeNews) const
    {
        for (const Rule& rule : group) {
            Telling tried = telling;
            std::optional<Message> text = byRule(tried, rule, mustBeNews ? &telling : nullptr);
            if (text && (!mustBeNews || tried.unsaid() < telling.unsaid())) {
                telling = std::move(tried);
                return text;
            }
        }
        return std::nullopt;
    }

    /// It repeats no slot that was said `before`.
    std::optional<Message> byRule(Telling& telling, const Rule& rule, const Telling* before = nullptr) const
    {
        const auto holds = [&](const auto& fixed) {
            const Meaning* part = telling.take(fixed.first);
            return fixed.second.empty() ? part == nullptr : part != nullptr && part->value == fixed.second;
        };
        if (!rule.forms.front().isPrinted || !std::ranges::all_of(rule.fixed, holds))
            return std::nullopt;
        const auto isThere = [&](const Slot& slot) { return telling.take(slot.key) != nullptr; };
        const auto isKeyed = [](const Slot& slot) { return !slot.key.empty(); };
        if (!std::ranges::all_of(rule.blanks, isThere) ||
            (before != nullptr && std::ranges::all_of(rule.blanks, isKeyed) && telling.unsaid() == before->unsaid()))
            return std::nullopt;

        Message text = rule.pattern;
        for (std::size_t number = 0; const Slot& slot : rule.blanks) {
            std::optional<Message> filling = inSlot(telling, slot, before != nullptr && rule.blanks.size() == 1);
            if (!filling)
                return std::nullopt;
            text = number++ < rule.placeholders ? std::move(text).arg(std::move(*filling))
                                                : followedBy(std::move(text), std::move(*filling));
        }
        return text;
    }

    std::optional<Message> inSlot(Telling& telling, const Slot& slot, bool mustBeNews) const
    {
        const Meaning& meaning = *telling.take(slot.key);
        if (slot.group == nullptr)
            return meaning.parts.empty() ? atom(meaning.value, slot) : std::nullopt;
        if (!slot.repeats && !slot.isOptional)
            return slot.key.empty() ? more(telling, *slot.group, mustBeNews) : whole(meaning, *slot.group);

        std::vector<Message> items;
        if (slot.key.empty()) {
            while (std::optional<Message> item = more(telling, *slot.group, true))
                items.push_back(std::move(*item));
        } else {
            for (const Meaning& item : meaning.parts)
                items.push_back(whole(item, *slot.group).value_or(Message::verbatim("…")));
        }
        if (slot.joiner == nullptr)
            return std::accumulate(items.begin(), items.end(), Message(), followedBy);
        if (items.size() < 2)
            return items.empty() ? std::nullopt : std::optional(items.front());
        return followedBy(followedBy(listed(std::span(items).first(items.size() - 1)), slot.joiner->front().pattern),
                          items.back());
    }

    [[nodiscard]] std::optional<Message> atom(const std::string& value, const Slot& slot) const
    {
        const bool isNegative = value.starts_with('-');
        const auto number = [&](const std::string& text) {
            return parseInteger<int>(value) ? std::optional(Message::verbatim(text)) : std::nullopt;
        };
        switch (slot.atom) {
        case Atom::Number: return number(value);
        case Atom::Signed: return number(isNegative ? value : '+' + value);
        case Atom::Negative: return isNegative ? number(value.substr(1)) : std::nullopt;
        case Atom::Name: return printName(value, slot.referent, m_glossary, m_quoting);
        case Atom::Text: return inQuotes(value);
        case Atom::Genus:
        case Atom::Title: break;
        }
        if (value.empty())
            return std::nullopt;
        const bool isBare = canStandBare(value, m_quoting) && (slot.atom == Atom::Title || readsAsGenus(value));
        return isBare ? Message::verbatim(value) : inQuotes(value);
    }

    [[nodiscard]] bool readsAsGenus(const std::string& genus) const
    {
        const auto known = m_glossary.genera().find(spellingOf(genus));
        return known == m_glossary.genera().end() ? tokensOf(genus).size() == 1 : known->second == genus;
    }

    const Glossary& m_glossary;
    Quoting m_quoting;
};

} // namespace

Message print(const Meaning& meaning, std::string_view group, const Glossary& glossary, Quoting quoting)
{
    return Printer(glossary, quoting).whole(meaning, grammar().groups.at(group)).value_or(Message::verbatim("…"));
}

Message printName(std::string_view id, const Referent& referent, const Glossary& glossary, Quoting quoting)
{
    if (id.empty())
        return Message::verbatim("…");
    for (const std::string_view name : {glossary.titleOf(referent.kind, id), id}) {
        const std::vector<const Glossary::Entry*> meanings = glossary.meaningsOf(name, referent);
        if (meanings.empty() && name == id)
            return referent.kind == ReferenceKind::Counter && canStandBare(id, quoting) && spellingOf(id) == id
                       ? Message::verbatim(std::string(id))
                       : inQuotes(id);
        if (meanings.size() != 1 || meanings.front()->id != id)
            continue;
        if (!canStandBare(name, quoting) || !meanings.front()->is(referent.kind, referent.accepted))
            return inQuotes(name);
        const auto terrain = referent.kind == ReferenceKind::TileType ? fromName<Terrain>(id) : std::nullopt;
        return terrain && titleOf(*terrain).english() == name ? titleOf(*terrain)
                                                              : Message::verbatim(std::string(name));
    }
    return glued(Message::verbatim("#"), "", inQuotes(id));
}

Message glued(Message first, std::string_view between, Message second)
{
    // Not a literal in the call, since there is nothing to translate.
    constexpr const char* inARow = "%1%2%3";
    return Message::tr(inARow).arg(std::move(first)).arg(between).arg(std::move(second));
}

} // namespace hexwright::sentences
