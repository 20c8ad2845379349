#include "inspector/sentence_help.h"

#include "qtbase/text.h"
#include "sentences/sentences.h"

namespace hexwright {

TypingHelp helpWithSentence(const QString& text, int cursor, const Glossary& glossary)
{
    const std::string typed = text.toStdString();
    const auto placeOf = [&](std::size_t byte) { return static_cast<int>(qstring(typed.substr(0, byte)).size()); };
    TypingHelp help{.text = text};
    const auto offer = [&help](int start, int end, const std::string& words) {
        if (const QString title = qstring(words).trimmed(); !help.offers.contains(title)) {
            help.offers.append(title);
            help.replacements.append({start, end, qstring(words)});
        }
    };
    const std::vector<Completion> completions =
        completionsAt(typed, static_cast<std::size_t>(text.left(cursor).toUtf8().size()), glossary);
    try {
        QStringList lines;
        for (const Ability& ability : readAbilities(typed, glossary))
            lines.append(translated(sentenceOf(ability, glossary)));
        help.understood = !lines.isEmpty();
        help.reading = help.understood ? QStringLiteral("✓ ") + lines.join(u'\n')
                                       : translated(Message::tr("Begin with a name and a full stop."));
    } catch (const SentenceError& error) {
        const int start = placeOf(error.start);
        const int end = placeOf(error.start + error.length);
        // The word that is being typed is no mistake while it can still become a known one.
        if (!completions.empty() && start <= cursor && cursor <= end) {
            help.reading = translated(Message::tr("Not finished yet. Tab takes the first of these:"));
        } else {
            help.reading = sentence(error.diagnostic().cause);
            help.faultStart = start;
            help.faultEnd = end;
            if (!error.suggestion.empty())
                offer(start, end, error.suggestion);
        }
    } catch (const Error& error) {
        help.reading = sentence(error.message());
    }
    if (help.understood && text.left(cursor).trimmed().endsWith(u'.'))
        return help;
    for (const Completion& completion : completions)
        offer(placeOf(completion.start), cursor, completion.text);
    return help;
}

} // namespace hexwright
