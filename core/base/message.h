#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hexwright {

/// Words for the user from code without Qt: an English pattern, which is also the id that Qt Linguist translates,
/// and the arguments for its %1 to %9.
class Message {
public:
    using Translator = std::function<std::string(const char* pattern)>;

    Message() = default;

    /// `pattern` must be a string literal, or lupdate cannot find it.
    static Message tr(const char* pattern);
    /// Text that is shown as it is, such as a name that the designer chose.
    static Message verbatim(std::string text);

    [[nodiscard]] Message arg(Message value) &&;
    [[nodiscard]] Message arg(std::string_view value) &&;
    [[nodiscard]] Message arg(std::int64_t value) &&;

    [[nodiscard]] bool empty() const { return m_pattern == nullptr && m_verbatim.empty(); }
    [[nodiscard]] std::string english() const;
    /// Arguments are filled in once, so a "%1" in a designer's own text stays as typed.
    [[nodiscard]] std::string render(const Translator& translate) const;

private:
    const char* m_pattern = nullptr;
    std::string m_verbatim;
    std::vector<Message> m_arguments;
};

} // namespace hexwright
