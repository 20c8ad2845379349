#include "base/message.h"

namespace hexwright {

Message Message::tr(const char* pattern)
{
    Message message;
    message.m_pattern = pattern;
    return message;
}

Message Message::verbatim(std::string text)
{
    Message message;
    message.m_verbatim = std::move(text);
    return message;
}

Message Message::arg(Message value) &&
{
    m_arguments.push_back(std::move(value));
    return std::move(*this);
}

Message Message::arg(std::string_view value) &&
{
    return std::move(*this).arg(verbatim(std::string(value)));
}

Message Message::arg(std::int64_t value) &&
{
    return std::move(*this).arg(verbatim(std::to_string(value)));
}

std::string Message::english() const
{
    return render([](const char* pattern) { return std::string(pattern); });
}

std::string Message::render(const Translator& translate) const
{
    if (m_pattern == nullptr)
        return m_verbatim;
    const std::string pattern = translate(m_pattern);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && argument < m_arguments.size()) {
            text += m_arguments[argument].render(translate);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace hexwright
