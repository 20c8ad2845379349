#pragma once

#include "base/message.h"

namespace hexwright {

/// Words messages as the players are to read them.
class PageLanguage {
public:
    /// English without one.
    explicit PageLanguage(Message::Translator translate) : m_translate(std::move(translate)) {}

    [[nodiscard]] std::string text(const Message& message) const
    {
        return m_translate ? message.render(m_translate) : message.english();
    }

    /// With a capital first letter, if that is one of Latin-1.
    [[nodiscard]] std::string sentence(const Message& message) const
    {
        std::string words = text(message);
        constexpr char toCapital = 'a' - 'A';
        if (words >= "a" && words < "{")
            words[0] -= toCapital;
        else if (words >= "à" && words < "ÿ" && !words.starts_with("÷"))
            words[1] -= toCapital;
        return words;
    }

private:
    Message::Translator m_translate;
};

} // namespace hexwright
